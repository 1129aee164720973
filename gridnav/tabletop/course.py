"""A move in inches, with the helm over for part of it, laid out on the chart hex by hex."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from gridnav.hexes.chart import Chart
from gridnav.hexes.compass import Facing, reverse, turned
from gridnav.hexes.grid import NOWHERE, Cell
from gridnav.tabletop.angles import side_on
from gridnav.tabletop.scale import Length, Run
from gridnav.tabletop.turning import TurningCircle

PORT: Final = -1
AMIDSHIPS: Final = 0
STARBOARD: Final = 1
# In place of a number of hexsides: the helm stays over.
HARD_OVER: Final = 0

# The cost of an inch on a heading that cannot be sailed.
NO_WAY: Final = 0.0

USUAL_HEXES: Final = 8
# Ships on opposite headings meet if they pass one hex within this share of a turn.
HEAD_ON_WITHIN: Final = 0.5

# Why a course ends.
RUN_OUT: Final = 0
AT_THE_SHORE: Final = 1
AT_THE_EDGE: Final = 2
IN_IRONS: Final = 3
AT_A_BOOM: Final = 4


@mypyc_attr(free_list_len=1)
class Steering:
    """Run `after` hexes straight, then put the helm to one side until she has turned so many hexsides."""

    def __init__(self, side: i64, after: i64, hexsides: i64) -> None:
        self.side = side
        self.after = after
        self.hexsides = hexsides


@mypyc_attr(free_list_len=1)
class Course:
    """It starts where she is, and `run` extends it."""

    def __init__(self, cell: Cell, facing: Facing, helm: i64, swing: Length) -> None:
        self.start = cell
        # Each hex that she enters, and her heading as she enters it.
        self.cells = vec[i64](capacity=USUAL_HEXES)
        self.headings = vec[i64](capacity=USUAL_HEXES)
        # How she lies at the end, and what she carries into her next move.
        self.cell = cell
        self.facing = facing
        self.helm = helm
        self.swing = swing
        self.carried: Length = 0
        self.turned: i64 = 0
        self.ending: i64 = RUN_OUT
        # The helm is to this side from when she has entered so many hexes, until so many or to the end.
        self._side: i64 = AMIDSHIPS
        self._over_from: i64 = 0
        self._over_until: i64 = 0

    def facing_after(self, hexes: i64) -> Facing:
        """Her facing when she has entered so many of its hexes."""
        return self.headings[hexes] if hexes < len(self.cells) else self.facing

    def time_of(self, step: i64) -> float:
        """When she enters one of its hexes, as a share of the turn. Equal shares give equal floats."""
        return float(2 * step + 1) / float(2 * len(self.cells))

    def runs_into(self, other: "Course") -> i64:
        """The step at which she would meet another: at rest, entering one hex with her, or head on. Or -1."""
        ours, theirs = self.cells, other.cells
        # Once she has had to wait for the other to clear a hex, she cannot get by ahead of her.
        held_up = len(theirs) == 0
        for step in range(len(ours)):
            cell = ours[step]
            if cell == other.cell and (held_up or self.time_of(step) >= other.time_of(len(theirs) - 1)):
                return step
            held_up = held_up or (cell == other.start and self.time_of(step) < other.time_of(0))
            for their_step in range(len(theirs)):
                if cell == other.start and theirs[their_step] == self.start:
                    return step
                if self._changes_places(step, other, their_step):
                    return step
                if cell == theirs[their_step]:
                    apart = abs(self.time_of(step) - other.time_of(their_step))
                    if apart == 0 or (
                        apart < HEAD_ON_WITHIN and self.headings[step] == reverse(other.headings[their_step])
                    ):
                        return step
                    held_up = held_up or other.time_of(their_step) < self.time_of(step) < other.time_of(their_step + 1)
        return -1

    def _changes_places(self, step: i64, other: "Course", their_step: i64) -> bool:
        """Whether, at these steps, each would be making for the hex that the other is in."""
        if self.cells[step] != other._hex_before(their_step) or other.cells[their_step] != self._hex_before(step):
            return False
        he_is_there = their_step == 0 or other.time_of(their_step - 1) <= self.time_of(step)
        return he_is_there and (step == 0 or self.time_of(step - 1) <= other.time_of(their_step))

    def _hex_before(self, step: i64) -> Cell:
        return self.cells[step - 1] if step else self.start

    def cuts_wake(self, other: "Course") -> i64:
        """The step at which she would strike another side on, if that ship were stopped short on her course. Or -1."""
        for step in range(len(self.cells)):
            for entered in range(len(other.cells)):
                if self.cells[step] == other._hex_before(entered):
                    earlier = entered == 0 or other.time_of(entered - 1) <= self.time_of(step)
                    if earlier and side_on(self.headings[step], other.headings[entered]):
                        return step
        return -1

    def held_up_by(self, friend: "Course") -> bool:
        """Whether she must wait astern of a slower friend, who then comes to rest across her course."""
        waits = False
        for step in range(len(self.cells)):
            if waits and self.cells[step] == friend.cell:
                return True
            for entered in range(len(friend.cells)):
                if self.cells[step] == friend._hex_before(entered):
                    there = entered == 0 or friend.time_of(entered - 1) <= self.time_of(step)
                    waits = waits or (there and self.time_of(step) < friend.time_of(entered))
        return False

    def fouls(self, other: "Course") -> bool:
        """Whether either ship would run into the other."""
        return self.runs_into(other) >= 0 or other.runs_into(self) >= 0

    def turn_about(self) -> None:
        """Make a course that was run bow first into the same one run stern first."""
        self.headings = vec[i64]([reverse(heading) for heading in self.headings])
        self.facing = reverse(self.facing)

    def helm_after(self, hexes: i64) -> i64:
        """Her helm when she has entered so many of its hexes."""
        if hexes < self._over_from:
            return AMIDSHIPS
        return self._side if hexes < self._over_until else self.helm

    def run(
        self, chart: Chart, run: Run, circle: TurningCircle, steering: Steering, costs: list[float] | None = None
    ) -> None:
        """Go ahead. `costs` gives the cost of an inch on each facing, for a ship under sail."""
        if steering.side != self.helm or steering.after > 0:
            self.swing = 0 if steering.side == AMIDSHIPS else -circle.lag
        self.helm = self._side = steering.side
        self._over_from = steering.after
        while self._enter(chart, run, self.facing, 1.0 if costs is None else costs[self.facing]):
            if self.helm == AMIDSHIPS or len(self.cells) <= steering.after:
                continue
            hexsides, self.swing = circle.after_hex(self.swing)
            if steering.hexsides != HARD_OVER and self.turned + hexsides >= steering.hexsides:
                hexsides = steering.hexsides - self.turned
                self.helm = AMIDSHIPS
                self._over_until = len(self.cells)
                self.swing = 0
            self.turned += hexsides
            self.facing = turned(self.facing, steering.side * hexsides)

    def back(self, chart: Chart, run: Run) -> None:
        """Go straight astern."""
        self.swing = 0
        while self._enter(chart, run, reverse(self.facing), 1.0):
            pass

    def extend(self, cell: Cell, facing: Facing) -> None:
        """Enter one more hex, on a heading."""
        self.cell = cell
        self.facing = facing
        self.cells = append(self.cells, cell)
        self.headings = append(self.headings, facing)

    def _enter(self, chart: Chart, run: Run, towards: Facing, cost: float) -> bool:
        if cost == NO_WAY:
            self.ending = IN_IRONS
            return False
        if not run.enter_hex(cost):
            self.carried = run.left
            return False
        cell = chart.neighbour(self.cell, towards)
        if not chart.navigable(cell):
            self.ending = AT_THE_EDGE if cell == NOWHERE else AT_A_BOOM if chart.barred(cell) else AT_THE_SHORE
            return False
        self.extend(cell, self.facing)
        return True
