"""Driving the game through Textual's pilot."""

import asyncio
import functools

PATIENCE_SECONDS = 30


def asynchronous(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def shown(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.002)


async def settle(pilot):
    """Wait until the player's turn, or a page."""
    await pilot.pause()
    await until(lambda: not getattr(pilot.app.screen, "busy", ""))
    await pilot.pause()


async def press(pilot, *keys):
    for key in keys:
        await pilot.press(key)
        await settle(pilot)


async def click_hex(pilot, hex):
    view = pilot.app.screen.table.chart_view
    x, y = view.region_of(view.chart.cell(hex)).center
    await pilot.click(view, offset=(int(x), int(y)))
    await settle(pilot)
