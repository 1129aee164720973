"""Galleys and units of troops: what their cards say, and how they stand now."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.counters import NOBODY, Counter, Identity, PieceNumber
from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import NOWHERE, Cell
from gridnav.rules.navarch.tables import FULL_OARS, LOADS_TO_SINK, REST, Quality, Troops
from gridnav.tabletop.bands import Bands
from gridnav.tabletop.course import AMIDSHIPS
from gridnav.tabletop.scale import Length
from gridnav.tabletop.turning import TurningCircle

PRESENT: Final = 0
SUNK: Final = 1
TAKEN: Final = 2
FLED: Final = 3
BROKEN: Final = 4
DROWNED: Final = 5
FATES: Final = ("present", "sunk", "taken", "fled", "broken", "drowned")

# House rule: one figure in so many of a unit fights or shoots.
RANKS: Final = 3


class Arms:
    """How a piece's figures are equipped. `missile` is empty if they have none."""

    def __init__(self, armoured: bool, dagger: bool, missile: str, bands: Bands | None) -> None:
        self.armoured = armoured
        self.dagger = dagger
        self.missile = missile
        self.bands = bands


class Piece(Counter):
    """`figures` are a unit's men, or a galley's marines."""

    def __init__(self, who: Identity, cell: Cell, facing: Facing, full_strength: i64, arms: Arms, figures: i64) -> None:
        super().__init__(who, cell, facing, full_strength)
        self.arms = arms
        self.figures = figures
        self.fate: i64 = PRESENT
        # What is left of its last move.
        self.carried: Length = 0

    def copy(self) -> "Piece":
        raise NotImplementedError

    def copy_into(self, twin: "Piece") -> None:
        twin.strength = self.strength
        twin.due = self.due
        twin.figures = self.figures
        twin.fate = self.fate
        twin.carried = self.carried

    def saved_fields(self) -> list[str]:
        return [*super().saved_fields(), "figures", "fate", "carried"]

    def shooters(self) -> i64:
        raise NotImplementedError

    def lose_figures(self, count: i64) -> None:
        self.figures -= count
        self.strength -= count

    def leave(self, fate: i64) -> None:
        self.fate = fate
        self.cell = NOWHERE
        self.due = False
        if fate != FLED:
            self.strength = 0

    def points_conceded(self) -> i64:
        """House rule: its value if it is lost, half if it flees, and otherwise half of the share of strength gone."""
        if self.fate == PRESENT:
            return self.who.value * (self.full_strength - self.strength) // (2 * self.full_strength)
        return self.who.value // 2 if self.fate == FLED else self.who.value

    def harm(self) -> str:
        return "hurt" if self.fate == PRESENT else FATES[self.fate]


class Build:
    """A galley's card, ready for play."""

    def __init__(
        self, nation: str, arms: Arms, marines: i64, energy: i64, ram: bool, circles: list[TurningCircle], pace: i64
    ) -> None:
        self.nation = nation
        self.arms = arms
        self.marines = marines
        self.energy = energy
        self.ram = ram
        # For each beat.
        self.circles = circles
        self.pace = pace


class Galley(Piece):
    """Her `strength` is her oar points, her marines and the loads of water that she can still take."""

    def __init__(self, who: Identity, cell: Cell, facing: Facing, build: Build, flagship: bool) -> None:
        super().__init__(who, cell, facing, FULL_OARS + build.marines + LOADS_TO_SINK, build.arms, build.marines)
        self.build = build
        self.flagship = flagship
        self.oars: i64 = FULL_OARS
        self.energy = build.energy
        self.water: i64 = 0
        self.holes: i64 = 0
        # The beat that she is keeping, the words of her last order, and her helm.
        self.beat: i64 = REST
        self.last_order = ""
        self.helm: i64 = AMIDSHIPS
        self.swing: Length = 0
        self.just_rammed = False
        # The galley that her grapple holds, and the one that her marines are aboard.
        self.grappling: PieceNumber = NOBODY
        self.boarding: PieceNumber = NOBODY

    def copy(self) -> "Galley":
        twin = Galley(self.who, self.cell, self.facing, self.build, self.flagship)
        self.copy_into(twin)
        twin.oars = self.oars
        twin.energy = self.energy
        twin.water = self.water
        twin.holes = self.holes
        twin.beat = self.beat
        twin.last_order = self.last_order
        twin.helm = self.helm
        twin.swing = self.swing
        twin.just_rammed = self.just_rammed
        twin.grappling = self.grappling
        twin.boarding = self.boarding
        return twin

    def saved_fields(self) -> list[str]:
        roster = ["oars", "energy", "water", "holes", "beat", "last_order", "helm", "swing"]
        return super().saved_fields() + roster + ["just_rammed", "grappling", "boarding"]

    def shooters(self) -> i64:
        """House rule: one die, while her marines are aboard her."""
        return 1 if self.figures > 0 and self.boarding == NOBODY else 0

    def stop_dead(self) -> None:
        self.beat = REST
        self.carried = 0

    def pace(self) -> i64:
        return self.build.pace

    def status(self) -> tuple[str, ...]:
        if self.fate != PRESENT:
            return (FATES[self.fate],)
        troubles = [
            ("sinking", self.water >= LOADS_TO_SINK),
            ("holed", self.holes > 0),
            ("no oars", self.oars == 0),
            ("boarding", self.boarding != NOBODY),
            ("grappling", self.grappling != NOBODY and self.boarding == NOBODY),
        ]
        return tuple([trouble for trouble, holds in troubles if holds])


class Kind:
    """A unit's card, ready for play."""

    def __init__(self, troops: Troops, quality: Quality, arms: Arms, figures: i64, pace: i64) -> None:
        self.troops = troops
        self.quality = quality
        self.arms = arms
        self.figures = figures
        self.pace = pace


class Unit(Piece):
    """Its `strength` is its figures. Aboard a galley it has no hex."""

    def __init__(self, who: Identity, cell: Cell, facing: Facing, kind: Kind) -> None:
        super().__init__(who, cell, facing, kind.figures, kind.arms, kind.figures)
        self.kind = kind
        self.leader = False
        self.aboard: PieceNumber = NOBODY
        # Since its last check of morale.
        self.bloodied = False
        self.overawed = False

    def copy(self) -> "Unit":
        twin = Unit(self.who, self.cell, self.facing, self.kind)
        self.copy_into(twin)
        twin.leader = self.leader
        twin.aboard = self.aboard
        twin.bloodied = self.bloodied
        twin.overawed = self.overawed
        return twin

    def saved_fields(self) -> list[str]:
        return [*super().saved_fields(), "leader", "aboard", "bloodied", "overawed"]

    def front_rank(self) -> i64:
        return (self.figures + RANKS - 1) // RANKS

    def shooters(self) -> i64:
        return self.front_rank()

    def lose_figures(self, count: i64) -> None:
        super().lose_figures(count)
        self.bloodied = self.bloodied or count > 0

    def pace(self) -> i64:
        return self.kind.pace

    def status(self) -> tuple[str, ...]:
        if self.fate != PRESENT:
            return (FATES[self.fate],)
        return ("aboard",) if self.aboard != NOBODY else ()
