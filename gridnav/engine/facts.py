"""Facts that the rules hand to an admiral, as cheap numbers. What to make of them is left to `ai`."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from gridnav.engine.counters import NOBODY, PieceNumber
from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import NOWHERE, Cell


class Forecast:
    """What an order is expected to do. One is filled in again and again, to spare the allocator."""

    def __init__(self) -> None:
        # Whether the order decides where the piece will lie; if so, where that is.
        self.moves = False
        self.cell: Cell = NOWHERE
        self.facing: Facing = 0
        # Whether it takes her out of the battle.
        self.leaves = False
        self.target: PieceNumber = NOBODY
        # Expected harm to the enemy and to ourselves, in victory points.
        self.gain = 0.0
        self.cost = 0.0
        # Turns that she can expect to lose, as by grounding.
        self.delay = 0.0

    def clear(self) -> None:
        self.moves = False
        self.leaves = False
        self.target = NOBODY
        self.gain = 0.0
        self.cost = 0.0
        self.delay = 0.0

    def ends_at(self, cell: Cell, facing: Facing) -> None:
        self.moves = True
        self.cell = cell
        self.facing = facing


IMPASSABLE: Final = -1.0


@mypyc_attr(allow_interpreted_subclasses=True)
class Helm:
    """How a piece gets about the chart, in game turns, for planning routes."""

    def __init__(self, key: str, turning_time: float, turning_run: i64 = 0, astern_time: float = IMPASSABLE) -> None:
        # On one chart, helms with equal keys give equal times, and can share their routes.
        self.key = key
        # The time lost in turning one hexside.
        self.turning_time = turning_time
        # The hexes that she must run before each turn. With none, she can turn where she lies.
        self.turning_run = turning_run
        # The time to back one hex.
        self.astern_time = astern_time

    def passage_time(self, cell: Cell, facing: Facing) -> float:
        """The time to enter a hex on a heading, with the delay to be feared there; or IMPASSABLE."""
        raise NotImplementedError
