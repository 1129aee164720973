"""A scenario as the rules receive it: checked, with names turned into numbers."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.counters import Identity, PieceNumber, Side
from gridnav.hexes.chart import Chart
from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import Cell
from gridnav.tabletop.scale import Scale
from gridnav.tabletop.wind import Wind

# This kind of objective scores for each turn that ends with a fit piece in the zone, and none of the enemy's.
# The other kind, "reach", scores for each fit piece in the zone when the battle ends.
HOLD: Final = "hold"


class Zone:
    """A set of hexes."""

    def __init__(self, chart: Chart, cells: list[Cell]) -> None:
        self.cells = sorted(set(cells))
        self._inside = [False] * chart.size
        for cell in cells:
            self._inside[cell] = True

    def holds(self, cell: Cell) -> bool:
        return cell >= 0 and self._inside[cell]


class Objective:
    def __init__(self, side: Side, kind: str, name: str, zone: Zone, points: i64) -> None:
        self.side = side
        self.kind = kind
        self.name = name
        self.zone = zone
        self.points = points
        self.every_turn = kind == HOLD


class Fleet:
    """A side's standing in the scenario."""

    def __init__(self, name: str, haven: Zone, handicap: i64, deployment: Zone) -> None:
        self.name = name
        # Where its beaten ships leave the chart.
        self.haven = haven
        # Victory points that it starts with.
        self.handicap = handicap
        # Where it may rearrange its pieces before the first turn, under rules that allow it.
        self.deployment = deployment


class Placement:
    """A piece at the start. `card` and `options` are instances of the rule set's own schemas."""

    def __init__(
        self,
        who: Identity,
        cell: Cell,
        facing: Facing,
        card: object,
        options: object,
        aboard: PieceNumber,
        arrives: i64 = 1,
    ) -> None:
        self.who = who
        # The piece that carries it, if any. It then has no hex.
        self.aboard = aboard
        # The turn at whose start it comes on the chart.
        self.arrives = arrives
        self.cell = cell
        self.facing = facing
        self.card = card
        self.options = options


class Setup:
    def __init__(
        self,
        chart: Chart,
        scale: Scale,
        wind: Wind,
        turns: i64,
        margin: i64,
        fleets: list[Fleet],
        placements: list[Placement],
        objectives: list[Objective],
        options: object,
    ) -> None:
        self.chart = chart
        self.scale = scale
        self.wind = wind
        self.turns = turns
        # The lead in victory points that wins. Any less is a draw.
        self.margin = margin
        self.fleets = fleets
        self.placements = placements
        self.objectives = objectives
        self.options = options
