"""The battle as it is laid out on the screen: title bar, chart, panel, log and prompt."""

import math
from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container
from textual.widget import Widget
from textual.widgets import Static

from gridnav.engine.events import Event
from gridnav.engine.records import Piece
from gridnav.engine.victory import score
from gridnav.hexes.chart import TERRAINS
from gridnav.hexes.compass import FACINGS, NO_FACING
from gridnav.rules.book import Rule
from gridnav.tui.chartview import ChartView
from gridnav.tui.logbook import entries
from gridnav.tui.pages import HOW_TO_ORDER
from gridnav.tui.palette import ACCENT, FAINT, Palette
from gridnav.tui.panel import panel_lines
from gridnav.tui.scene import Scene
from gridnav.tui.selection import Selection

# Ways to show arcs, each with the share of a ship's heaviest fire that a hex must get. Whole arcs can cover the screen.
ARCS = (("where her fire is heavy", 0.55), ("out to her longest range", 0.0), ("hidden", math.inf))


class Lines(Widget):
    """Text that is made afresh for the room that there is."""

    def __init__(self, id: str, make: Callable[[int, int], list[Text]]) -> None:
        super().__init__(id=id)
        self._make = make

    def render(self) -> Text:
        return Text("\n").join(self._make(max(1, self.size.width), max(1, self.size.height)))


class Table(Container):
    """What is shown may lag behind the battle, while moves are played out one at a time."""

    def __init__(self, selection: Selection, rules: dict[str, Rule], palette: Palette) -> None:
        super().__init__()
        self.chart_view = ChartView(selection.chart, palette)
        self.arcs = 0
        self._rules = rules
        self._palette = palette
        self.lay_out(selection)

    def lay_out(self, selection: Selection) -> None:
        """Catch up with the battle."""
        self.selection = selection
        self.pieces: dict[str, Piece] = dict(selection.pieces)
        self.events: list[Event] = list(selection.view.log)
        self.choosing = selection.piece is not None
        self.playing_out = False
        self.flash: tuple[int, ...] = ()

    def compose(self) -> ComposeResult:
        yield Lines("title", self._title)
        with Container(id="board"):
            yield self.chart_view
            yield Lines("panel", lambda *size: panel_lines(self.selection, self.pieces, self.choosing, *size))
            yield Lines("log", self._log)
        yield Static(id="prompt", markup=False)

    def draw(self) -> None:
        scene = Scene(self.selection, self._palette)
        scene.add_zones()
        if self.choosing:
            scene.add_arcs(ARCS[self.arcs][1])
            scene.add_reach()
        if not self.playing_out:
            scene.add_tracks()
        scene.add_markers()
        scene.add_pieces(self.pieces.values(), self.choosing)
        if self.choosing:
            scene.add_ghost()
        scene.light(self.selection.cursor, self._palette.cursor)
        for cell in self.flash:
            scene.light(cell, self._palette.flash)
        self.chart_view.show(scene.looks)
        for lines in self.query(Lines):
            lines.refresh()

    def prompt(self, message: str, style: str = "") -> None:
        """Without a style this is routine, and follows the name of the hex under the cursor."""
        text = Text(message, style) if style else Text.assemble((self._hex_text() + "  ", FAINT), message)
        self.query_one("#prompt", Static).update(text)

    def _hex_text(self) -> str:
        chart, cell = self.selection.chart, self.selection.cursor
        words = [f"{chart.name(cell)} {TERRAINS[chart.terrain(cell)]}"]
        if chart.current(cell) != NO_FACING:
            words.append(f"flows {FACINGS[chart.current(cell)]}")
        words += [marker.label for marker in self.selection.view.markers if marker.hex == chart.name(cell)]
        return ", ".join(words)

    def _title(self, width: int, _: int) -> list[Text]:
        state, view, side = self.selection.state, self.selection.view, self.selection.side
        names = [fleet.name for fleet in state.setup.fleets]
        points = f"{names[side]} {score(state, side)} : {score(state, 1 - side)} {names[1 - side]}"
        phase = "Battle over" if state.over else state.phase()
        wind = f"Wind {view.wind}" if view.wind else "Calm"
        if weather := state.conditions():
            wind += f", {weather}"
        left = Text.assemble((f"Turn {view.turn}/{state.setup.turns}", "bold"), "  ", (phase, ACCENT), "  ", wind)
        left.truncate(max(0, width - len(points)), pad=True)
        return [left + Text(points)]

    def _log(self, width: int, height: int) -> list[Text]:
        recent = entries(self.events[-height - 1 :], self._rules) or [Text(HOW_TO_ORDER, FAINT)]
        return [line for entry in recent for line in entry.wrap(self.app.console, width)][-height:]
