"""What each hex of the chart should look like: terrain, then arcs, reach, pieces and the cursor."""

from collections.abc import Iterable
from typing import NamedTuple

from gridnav.engine.records import Piece
from gridnav.hexes.chart import LAND, ROUGH, SHOAL, Chart
from gridnav.hexes.compass import FACINGS, NO_FACING
from gridnav.tui.palette import Palette
from gridnav.tui.selection import Selection

# These arrows are one column wide in every terminal; the single diagonal ones are not.
ARROWS = dict(zip(FACINGS, "⇑⇗⇘⇓⇙⇖", strict=True))
# Which line of a counter its bow is on, and where in the line.
BOWS = {"N": (0, 1), "NE": (0, 2), "SE": (1, 2), "S": (1, 1), "SW": (1, 0), "NW": (0, 0)}
ZONE_MARK, HAVEN_MARK, REACH_MARK, PATH_MARK, TROUBLE_MARK = "+", "h", "o", "•", "!"
WAVE, WAVE_EVERY = "~", 7


class Look(NamedTuple):
    """A hex's colour, and two lines of three characters written on it."""

    colour: str
    ink: str
    top: str = ""
    bottom: str = ""
    # Two characters for the overview.
    brief: str = ""
    # Whether this matters more than the name of a place that runs across it.
    bold: bool = False


def tone(chart: Chart, cell: int) -> int:
    """One of three, and never the same as a neighbour's."""
    return chart.half_row(cell) % 3


def terrain_look(chart: Chart, cell: int, palette: Palette) -> Look:
    terrain, flow = chart.terrain(cell), chart.current(cell)
    look = Look(palette.terrain[terrain][tone(chart, cell)], palette.terrain_ink[terrain])
    if terrain == LAND:
        return look._replace(bottom=' " ')
    if terrain == ROUGH:
        return look._replace(top="^ ^", bottom=" ^ ", brief="^")
    if terrain == SHOAL:
        return look._replace(top=": :", bottom=" : ", brief=":")
    if flow != NO_FACING:
        return look._replace(top=f" {ARROWS[FACINGS[flow]]} ") if tone(chart, cell) == 0 else look
    return look._replace(top=f" {WAVE} ") if (chart.column(cell) * 3 + chart.row(cell) * 5) % WAVE_EVERY == 0 else look


def counter_look(piece: Piece, facing: str | None, colour: str, ink: str) -> Look:
    """Her id on one line and her bow on the other. A piece with no facing shows a rampart."""
    if facing is None:
        return Look(colour, ink, "▙▟▟", piece.id, piece.id[-2:], bold=True)
    line, place = BOWS[facing]
    marks = [" ", " ", " "]
    if piece.status:
        marks[2 if place == 0 else 0] = TROUBLE_MARK
    marks[place] = ARROWS[facing]
    lines = ["".join(marks), piece.id] if line == 0 else [piece.id, "".join(marks)]
    return Look(colour, ink, lines[0], lines[1], piece.id[0] + ARROWS[facing], bold=True)


class Scene:
    """The hexes that differ from bare terrain."""

    def __init__(self, selection: Selection, palette: Palette) -> None:
        self.looks: dict[int, Look] = {}
        self._selection = selection
        self._chart = selection.chart
        self._palette = palette

    def look(self, cell: int) -> Look:
        return self.looks.get(cell) or terrain_look(self._chart, cell, self._palette)

    def add_zones(self) -> None:
        setup, palette = self._selection.state.setup, self._palette
        zones = [(setup.fleets[self._selection.side].haven, HAVEN_MARK, palette.haven_ink)]
        zones += [(objective.zone, ZONE_MARK, palette.zone_ink) for objective in setup.objectives]
        for zone, mark, ink in zones:
            afloat = list(filter(self._chart.navigable, zone.cells))
            for cell in afloat or zone.cells:
                self.looks[cell] = self.look(cell)._replace(ink=ink, top=f" {mark} ", brief=mark)

    def add_arcs(self, least_share: float) -> None:
        """The dice of the piece under the cursor, or of the selected one from where her order would leave her.

        Hexes that get less than `least_share` of her heaviest fire are left plain.
        """
        selection, order = self._selection, self._selection.order
        piece = selection.piece if order else selection.in_question()
        if piece is None:
            return
        origin = selection.end_of(order) if order else selection.cell_of(piece)
        facing = FACINGS.index((order and order.facing) or piece.facing or FACINGS[0])
        arcs = selection.state.arcs(selection.number_of(piece), origin, facing)
        least = least_share * max((weight for _, weight in arcs.values()), default=0)
        for cell, (dice, weight) in arcs.items():
            if weight >= least and (self._chart.navigable(cell) or self._chart.ashore(origin)):
                colour = self._palette.under_fire[self._chart.terrain(cell)][tone(self._chart, cell)]
                look = self.look(cell)
                ink = self._palette.arc_ink if look.ink in self._palette.terrain_ink else look.ink
                top = "" if look.top.strip() == WAVE else look.top
                self.looks[cell] = look._replace(colour=colour, ink=ink, top=top, bottom=f"{dice:^3}")

    def add_reach(self) -> None:
        selection, palette = self._selection, self._palette
        for cell in {selection.end_of(order) for order in selection.orders if order.path}:
            shoal = ": :" if self._chart.terrain(cell) == SHOAL else ""
            colour = palette.reach[tone(self._chart, cell)]
            self.looks[cell] = Look(colour, palette.light_ink, f" {REACH_MARK} ", shoal, REACH_MARK, bold=True)
        for name in selection.order.path if selection.order else ():
            look = Look(palette.path, palette.dark_ink, f" {PATH_MARK} ", "", PATH_MARK, bold=True)
            self.looks[self._chart.cell(name)] = look

    def add_tracks(self) -> None:
        """The courses that the player has plotted, or everyone's once they are revealed."""
        selection, palette = self._selection, self._palette
        for number, cells in selection.state.tracks().items():
            who = selection.state.counters[number].who
            self._add_track(who.id, cells, "", palette.plotted if who.side == selection.side else palette.enemy_track)
        for order in selection.view.sealed:
            cells = [self._chart.cell(name) for name in order.path]
            self._add_track(order.piece, cells, ARROWS.get(order.facing or "", ""), palette.plotted)

    def _add_track(self, piece: str, cells: list[int], bow: str, ink: str) -> None:
        for cell in cells:
            look, last = self.look(cell), cell == cells[-1]
            if look.colour != self._palette.path:
                top, bottom = (piece.lower(), f" {bow}") if last else (f" {PATH_MARK} ", "")
                self.looks[cell] = look._replace(ink=ink, top=top, bottom=bottom, brief=PATH_MARK, bold=True)

    def add_markers(self) -> None:
        for marker in self._selection.view.markers:
            cell, symbol = self._chart.cell(marker.hex), marker.symbol
            look = self.look(cell)._replace(top=f"({symbol})", brief=symbol, bold=True)
            self.looks[cell] = look if look.colour == self._palette.path else look._replace(ink=self._palette.mine_ink)

    def add_pieces(self, pieces: Iterable[Piece], choosing: bool) -> None:
        selection, palette = self._selection, self._palette
        for piece in pieces:
            if piece.hex is None:
                continue
            cell = self._chart.cell(piece.hex)
            shade = tone(self._chart, cell)
            colour, ink = palette.own[shade], palette.dark_ink
            if piece.side != selection.view.side:
                colour, ink = palette.enemy[shade], palette.light_ink
            elif choosing and selection.piece and piece.id == selection.piece.id:
                colour = palette.selected
            elif choosing and piece.id not in selection.due:
                colour = palette.own_done[shade]
            self.looks[cell] = counter_look(piece, piece.facing, colour, ink)

    def add_ghost(self) -> None:
        """Her bow, where and as the chosen order would leave it."""
        order, piece = self._selection.order, self._selection.piece
        if order and piece and order.facing:
            cell = self._selection.end_of(order)
            self.looks[cell] = counter_look(piece, order.facing, self.look(cell).colour, self._palette.dark_ink)

    def light(self, cell: int, colour: str) -> None:
        look = self.look(cell)
        if not look.bold:
            # Brackets show the cursor where colour cannot.
            look = look._replace(top="[ ]", bottom=look.bottom, brief="[]")
        self.looks[cell] = look._replace(colour=colour, ink=self._palette.dark_ink, bold=True)
