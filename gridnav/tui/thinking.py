"""Letting an admiral think while the screen goes on answering keys."""

import asyncio
import threading
from concurrent.futures import Future

from gridnav.battle.admirals import Admiral, ask
from gridnav.battle.view import View
from gridnav.content.mistakes import GridnavError


async def think(admiral: Admiral, view: View) -> str:
    """The admiral's order. The thread is a daemon, so that quitting never waits for a long search."""
    answer: Future[str] = Future()
    answer.set_running_or_notify_cancel()

    def work() -> None:
        try:
            answer.set_result(str(ask(admiral, view)))
        except GridnavError as error:
            answer.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(answer)
