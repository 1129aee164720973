"""Ships that are grappled or lashed will not soon move, so a ship that is near them steers round them."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.counters import Counter
from gridnav.engine.state import State
from gridnav.engine.tactics import IMPASSABLE, Helm
from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import Cell

# She minds a throng of at least so many ships, once one of them is within so many hexes.
LEAST_SHIPS: Final = 7
NEAR_HEXES: Final = 3
# The turns that she may have to wait for one of their hexes to come clear.
WAIT: Final = 3.0


def throng_about(state: State, ship: Counter) -> list[Cell]:
    """The hexes of the ships that lie fast, or none if they are too few or too far off to be in her way."""
    if state.ties(ship.who.number) or not state.chart.navigable(ship.cell):
        return []
    cells = sorted({other.cell for other in state.counters if other.on_chart() and state.ties(other.who.number)})
    near = any(state.chart.distance(ship.cell, cell) <= NEAR_HEXES for cell in cells)
    return cells if near and len(cells) >= LEAST_SHIPS else []


def free_berths(state: State, ship: Counter, enemy: Counter) -> list[Cell]:
    """The water beside an enemy that no other ship has taken."""
    berths = [cell for cell in state.chart.within(enemy.cell, 1) if state.chart.navigable(cell)]
    for other in state.counters:
        if other.cell != ship.cell and not other.hidden and other.cell in berths:
            berths.remove(other.cell)
    return berths


class InAThrong(Helm):
    """Her own helm, with a wait at each of some hexes."""

    def __init__(self, helm: Helm, cells: list[Cell]) -> None:
        super().__init__(f"{helm.key} {cells}", helm.turning_time, helm.turning_run, helm.astern_time)
        self.turns_as_she_goes = helm.turns_as_she_goes
        self._helm = helm
        self._cells = cells

    def passage_time(self, cell: Cell, facing: Facing) -> float:
        time = self._helm.passage_time(cell, facing)
        return time + WAIT if time != IMPASSABLE and cell in self._cells else time

    def turning_runs(self) -> list[i64]:
        return self._helm.turning_runs()

    def pivot_time(self, cell: Cell, facing: Facing) -> float:
        return self._helm.pivot_time(cell, facing)

    def delay_in(self, cell: Cell) -> float:
        return self._helm.delay_in(cell) + (WAIT if cell in self._cells else 0.0)
