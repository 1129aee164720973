"""What follows from the scenario alone, and is shared by every copy of a battle."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.setup import Setup
from gridnav.hexes.chart import SHOAL, Chart
from gridnav.hexes.grid import NOWHERE, Cell
from gridnav.rules.chanson.pieces import Build
from gridnav.rules.chanson.tables import BREAK_AWAY_INCHES
from gridnav.tabletop.bands import hexes_within

LANDLOCKED: Final = 9999
# An admiral will land so many hexes farther from his objective than he need.
SPREAD_OF_A_LANDING: Final = 2


class Waters:
    def __init__(self, setup: Setup, random_wind: bool, wind_changes: bool) -> None:
        self._chart = setup.chart
        self.random_wind = random_wind
        self.wind_changes = wind_changes
        self.break_away_hexes = hexes_within(setup.scale, BREAK_AWAY_INCHES)
        self._ways_out = [_hexes_to_the_edge(setup.chart, shoals) for shoals in (False, True)]
        # For each side, the water from which to land against its objectives; none if it has no need to land.
        self.beaches = [_beaches(setup, side) for side in range(2)]

    def floats(self, build: Build, cell: Cell) -> bool:
        return _floats(self._chart, build.floats_on_shoals, cell)

    def to_the_edge(self, build: Build, cell: Cell) -> i64:
        """The hexes of water between a hex and the nearest edge of the table."""
        return 0 if cell == NOWHERE else self._ways_out[int(build.floats_on_shoals)][cell]


def _floats(chart: Chart, on_shoals: bool, cell: Cell) -> bool:
    """Draughts are shallow: a shoal stops only the classes that the scenario names."""
    return chart.navigable(cell) and (on_shoals or chart.terrain(cell) != SHOAL)


def _neighbours(chart: Chart, cell: Cell) -> list[Cell]:
    return [chart.neighbour(cell, facing) for facing in range(6)]


def _hexes_to_the_edge(chart: Chart, on_shoals: bool) -> list[i64]:
    hexes: list[i64] = [LANDLOCKED] * chart.size
    frontier: list[Cell] = []
    for cell in range(chart.size):
        if _floats(chart, on_shoals, cell) and min(_neighbours(chart, cell)) == NOWHERE:
            hexes[cell] = 0
            frontier.append(cell)
    for here in frontier:
        for cell in _neighbours(chart, here):
            if _floats(chart, on_shoals, cell) and hexes[cell] == LANDLOCKED:
                hexes[cell] = hexes[here] + 1
                frontier.append(cell)
    return hexes


def _beaches(setup: Setup, side: int) -> list[Cell]:
    """A side must land if it has an objective ashore, and no unit that starts ashore."""
    chart = setup.chart
    zones = [objective.zone for objective in setup.objectives if objective.side == side]
    goals = [cell for zone in zones for cell in zone.cells if chart.ashore(cell)]
    if not goals or any(each.who.side == side and chart.ashore(each.cell) for each in setup.placements):
        return []
    distances: dict[int, int] = {}
    for cell in range(chart.size):
        if chart.navigable(cell) and any(chart.clear_land(beside) for beside in _neighbours(chart, cell)):
            distances[cell] = min([chart.distance(cell, goal) for goal in goals])
    farthest = min(distances.values(), default=0) + SPREAD_OF_A_LANDING
    return [beach for beach, hexes in distances.items() if hexes <= farthest]
