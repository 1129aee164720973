"""The chart widget: flat-topped hexes drawn in half blocks, scrolled to follow the action."""

from dataclasses import dataclass
from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region, Size, clamp
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from gridnav.hexes.chart import Chart
from gridnav.hexes.grid import NOWHERE
from gridnav.tui.palette import Palette
from gridnav.tui.scene import Look, terrain_look


@dataclass(frozen=True)
class Zoom:
    # Characters from one column of hexes to the next.
    pitch: int
    # For each half line of a hex, how far in from its left corner it starts.
    insets: tuple[int, ...]

    @property
    def lines(self) -> int:
        return len(self.insets) // 2


OVERVIEW, NORMAL, CLOSE = Zoom(2, (0, 0)), Zoom(4, (1, 0, 0, 1)), Zoom(6, (2, 1, 0, 0, 1, 2))
ZOOMS = (NORMAL, OVERVIEW, CLOSE)
# The close zoom is chosen unasked when it would show this share of the chart each way.
ROOMY = 0.8
# Hexes kept in view round whatever the chart follows.
MARGIN = 2


@lru_cache(maxsize=1024)
def _style(ink: str, colour: str, bold: bool = False, italic: bool = False) -> Style:
    return Style(color=ink, bgcolor=colour, bold=bold, italic=italic)


class ChartView(Widget):
    @dataclass
    class Clicked(Message):
        cell: int
        button: int

    def __init__(self, chart: Chart, palette: Palette) -> None:
        super().__init__()
        self.chart = chart
        self._palette = palette
        self._terrain = [terrain_look(chart, cell, palette) for cell in range(chart.size)]
        self._looks: dict[int, Look] = {}
        self._zoom = NORMAL
        self._zoom_chosen = False
        self._followed = 0
        self._corner = Offset(0, 0)
        self._places = self._lettered_places()

    def show(self, looks: dict[int, Look]) -> None:
        """Redraw only the hexes that change: over a slow line that is a twentieth of the screen."""
        before, self._looks = self._looks, looks
        changed = [cell for cell in before.keys() | looks.keys() if before.get(cell) != looks.get(cell)]
        places, self._places = self._places, self._lettered_places()
        if places != self._places:
            self.refresh(*(Region(x, y, 1, 1).translate(-self._corner) for x, y in places.keys() ^ self._places.keys()))
        if changed:
            self.refresh(*(self.region_of(cell) for cell in changed))

    def follow(self, *cells: int) -> None:
        """Scroll as little as will bring the hexes into view, the last one for certain."""
        x, y = self._corner
        width, height = self.size
        zoom = self._zoom
        for cell in cells:
            self._followed = cell
            box = self._box(cell)
            across = clamp(MARGIN * zoom.pitch, 0, max(0, (width - box.width) // 2))
            down = clamp(MARGIN * zoom.lines, 0, max(0, (height - box.height) // 2))
            x = min(max(x, box.right + across - width), box.x - across)
            y = min(max(y, box.bottom + down - height), box.y - down)
        self._move_corner(x, y)

    def centre_on(self, cell: int) -> None:
        self._followed = cell
        x, y = self._box(cell).center
        self._move_corner(int(x) - self.size.width // 2, int(y) - self.size.height // 2)

    def next_zoom(self) -> None:
        self._zoom_chosen = True
        self._set_zoom(ZOOMS[(ZOOMS.index(self._zoom) + 1) % len(ZOOMS)])

    def region_of(self, cell: int) -> Region:
        """Where a hex is in the widget."""
        return self._box(cell).translate(-self._corner)

    def on_resize(self) -> None:
        columns, rows = self.size.width // CLOSE.pitch, self.size.height // CLOSE.lines
        roomy = columns >= ROOMY * int(self.chart.width) and rows >= ROOMY * int(self.chart.height)
        self._set_zoom(self._zoom if self._zoom_chosen else CLOSE if roomy else NORMAL)

    def on_click(self, event: events.Click) -> None:
        x, y = event.offset + self._corner
        if (cell := self._owner(x, 2 * y)) != NOWHERE:
            self.post_message(self.Clicked(cell, event.button))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._pan(1, event.shift or event.ctrl)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._pan(-1, event.shift or event.ctrl)

    def render_line(self, y: int) -> Strip:
        line = y + self._corner.y
        segments = [self._segment(x + self._corner.x, line) for x in range(self.size.width)]
        return Strip(segments, self.size.width).simplify()

    def _segment(self, x: int, line: int) -> Segment:
        upper, lower = self._owner(x, 2 * line), self._owner(x, 2 * line + 1)
        above, below = self._look(upper), self._look(lower)
        if letter := self._places.get((x, line)):
            return Segment(letter, _style(self._palette.place_ink, below.colour, italic=True))
        if lower != NOWHERE and (upper == lower or (self._zoom is OVERVIEW and below.bold)):
            return Segment(self._letter(lower, below, x, line), _style(below.ink, below.colour, below.bold))
        return Segment("▀" if above.colour != below.colour else " ", _style(above.colour, below.colour))

    def _letter(self, cell: int, look: Look, x: int, line: int) -> str:
        box, zoom = self._box(cell), self._zoom
        if zoom is OVERVIEW:
            return look.brief[x - box.x : x - box.x + 1] or " "
        first_line = (self.chart.half_row(cell) * zoom.lines + 1) // 2
        text = {0: look.top, 1: look.bottom}.get(line - first_line, "")
        place = x - box.x - (box.width - 2) // 2
        return text[place] if 0 <= place < len(text) else " "

    def _look(self, cell: int) -> Look:
        if cell == NOWHERE:
            return Look(self._palette.off_chart, self._palette.off_chart)
        return self._looks.get(cell) or self._terrain[cell]

    def _owner(self, x: int, half_line: int) -> int:
        """The hex that covers a half block of the whole chart."""
        zoom = self._zoom
        column, across = divmod(x, zoom.pitch)
        row, down = divmod(half_line - column % 2 * zoom.lines, len(zoom.insets))
        if across < zoom.insets[down]:
            column -= 1
            row = (half_line - column % 2 * zoom.lines) // len(zoom.insets)
        return self.chart.at(column, row)

    def _box(self, cell: int) -> Region:
        zoom = self._zoom
        top = self.chart.half_row(cell) * zoom.lines
        return Region(self.chart.column(cell) * zoom.pitch, top // 2, zoom.pitch + zoom.insets[0], zoom.lines + top % 2)

    def _extent(self) -> Size:
        zoom = self._zoom
        return Size(
            self.chart.width * zoom.pitch + zoom.insets[0],
            ((2 * self.chart.height + 1) * zoom.lines + 1) // 2,
        )

    def _pan(self, step: int, sideways: bool) -> None:
        x, y = self._corner
        self._move_corner(x + step * self._zoom.pitch * sideways, y + step * self._zoom.lines * (not sideways))

    def _move_corner(self, x: int, y: int) -> None:
        """A chart smaller than the widget is centred in it."""
        spare_x, spare_y = (extent - size for extent, size in zip(self._extent(), self.size, strict=True))
        corner = Offset(
            clamp(x, 0, spare_x) if spare_x > 0 else spare_x // 2,
            clamp(y, 0, spare_y) if spare_y > 0 else spare_y // 2,
        )
        if corner != self._corner:
            self._corner = corner
            self.refresh()

    def _set_zoom(self, zoom: Zoom) -> None:
        self._zoom = zoom
        self._places = self._lettered_places()
        self.centre_on(self._followed)
        self.refresh()

    def _lettered_places(self) -> dict[tuple[int, int], str]:
        """The letters of each name that nothing more important covers any part of."""
        letters: dict[tuple[int, int], str] = {}
        for name, cell in self.chart.places.items() if self._zoom is not OVERVIEW else ():
            box = self._box(cell)
            start = clamp(box.x + (box.width - len(name)) // 2, 1, max(1, self._extent().width - len(name) - 1))
            columns, line = range(start, start + len(name)), box.y + 1
            if not any(self._look(self._owner(x, 2 * line + half)).bold for x in columns for half in (0, 1)):
                letters |= {
                    (x, line): letter if cell_len(letter) == 1 else "?" for x, letter in zip(columns, name, strict=True)
                }
        return letters
