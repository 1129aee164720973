"""Ships and units: what their cards say, and how they stand now."""

from typing import Any, Final

from mypy_extensions import i64

from gridnav.engine.counters import NOBODY, Counter, Identity, PieceNumber
from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import NOWHERE, Cell
from gridnav.rules.chanson.tables import STATUSES, STEADY, ShipClass, Troops
from gridnav.tabletop.bands import Bands
from gridnav.tabletop.scale import Length

PRESENT: Final = 0
DESTROYED: Final = 1
CAPTURED: Final = 2
SUNK: Final = 3
SURRENDERED: Final = 4
WITHDRAWN: Final = 5
FATES: Final = ("present", "destroyed", "captured", "sunk", "surrendered", "withdrawn")

# Lists of piece numbers are replaced and never changed, so copies of a battle share them.
NONE: Final[list[PieceNumber]] = []


class Piece(Counter):
    def __init__(self, who: Identity, cell: Cell, facing: Facing, full_strength: i64) -> None:
        super().__init__(who, cell, facing, full_strength)
        self.fate: i64 = PRESENT
        # What is left of its last move.
        self.carried: Length = 0
        # This turn: whether a ship has had the initiative, or a unit has acted.
        self.acted = False
        # Whether its army has broken.
        self.routed = False

    def copy(self) -> "Piece":
        raise NotImplementedError

    def copy_into(self, twin: "Piece") -> None:
        twin.strength = self.strength
        twin.due = self.due
        twin.fate = self.fate
        twin.carried = self.carried
        twin.acted = self.acted
        twin.routed = self.routed

    def saved_fields(self) -> list[str]:
        return [*super().saved_fields(), "fate", "carried", "acted", "routed"]

    def fit(self) -> bool:
        return self.on_chart() and not self.routed and self.who.side == self.who.owner

    def in_the_fight(self) -> bool:
        return self.fit()

    def leave(self, fate: i64) -> None:
        self.fate = fate
        self.cell = NOWHERE
        if fate != WITHDRAWN:
            self.strength = 0


class Kind:
    """A unit's card, ready for play. `commander` is the name of the one who starts with it, if any does."""

    def __init__(
        self, troops: Troops, bases: i64, bands: Bands | None, pace: i64, commander: str, exceptional: bool
    ) -> None:
        self.troops = troops
        self.bases = bases
        self.bands = bands
        self.pace = pace
        self.commander = commander
        self.exceptional = exceptional
        self.levels = STEADY + bases - 1


class Unit(Piece):
    """Its `strength` is its Levels of Status. Aboard a ship it has no hex."""

    def __init__(self, who: Identity, cell: Cell, facing: Facing, kind: Kind) -> None:
        super().__init__(who, cell, facing, kind.levels)
        self.kind = kind
        self.aboard: PieceNumber = NOBODY
        self.below = False
        # In the hold of a ship that the enemy has taken.
        self.trapped = False
        self.commander = len(kind.commander) > 0
        # The ship, or the unit ashore, that it first met in melee this turn.
        self.foe: PieceNumber = NOBODY

    def copy(self) -> "Unit":
        twin = Unit(self.who, self.cell, self.facing, self.kind)
        self.copy_into(twin)
        twin.aboard = self.aboard
        twin.below = self.below
        twin.trapped = self.trapped
        twin.commander = self.commander
        twin.foe = self.foe
        return twin

    def saved_fields(self) -> list[str]:
        return [*super().saved_fields(), "aboard", "below", "trapped", "commander", "foe"]

    def can_fight_afloat(self) -> bool:
        """Horses are kept tied up, so mounted units do not fight aboard."""
        return not self.kind.troops.mounted and not self.trapped

    def exceptionally_led(self) -> bool:
        return self.commander and self.kind.exceptional

    def lost(self) -> bool:
        return self.trapped or self.strength == 0

    def points_conceded(self) -> i64:
        """House rule: its value if it is lost, and otherwise half of the share of its levels gone."""
        if self.lost():
            return self.who.value
        return self.who.value * (self.full_strength - self.strength) // (2 * self.full_strength)

    def harm(self) -> str:
        return "trapped" if self.trapped else STATUSES[self.strength] if self.strength else FATES[self.fate]

    def pace(self) -> i64:
        return self.kind.pace

    def status(self) -> tuple[str, ...]:
        if self.fate != PRESENT:
            return (FATES[self.fate],)
        if self.aboard != NOBODY:
            return ("aboard", "trapped") if self.trapped else ("aboard",)
        if self.routed:
            return ("routed",)
        return (STATUSES[self.strength],) if self.strength < STEADY else ()


class Build:
    """A ship's card, ready for play."""

    def __init__(self, rate: ShipClass, bases: i64, element: i64, pace: i64) -> None:
        self.rate = rate
        self.bases = bases
        self.deck = min(bases, rate.deck)
        self.element = element
        self.pace = pace


class Muster:
    """Who is aboard a ship, and what follows from that. It is made afresh after any change, so copies share it."""

    def __init__(self) -> None:
        self.units: list[PieceNumber] = []
        # Those who can fight for her: on deck, and in the hold.
        self.fighters: list[PieceNumber] = []
        self.reserves: list[PieceNumber] = []
        # Those on deck who can shoot, and who can be shot at.
        self.shooters: list[PieceNumber] = []
        self.marks: list[PieceNumber] = []
        self.bases: i64 = 0
        self.bases_on_deck: i64 = 0
        self.commander = False
        # For admirals: her longest range in hexes, her best unit's dice and its support, the Levels
        # of Status that she can fight with, and the victory points that her units stand for.
        self.reach: i64 = 0
        self.might: i64 = 0
        self.stamina: i64 = 0
        self.stake = 0.0


EMPTY: Final = Muster()


class Ship(Piece):
    """Her `strength` is the Levels of Status of the units that hold her, for a hull takes no damage."""

    def __init__(self, who: Identity, cell: Cell, facing: Facing, build: Build) -> None:
        super().__init__(who, cell, facing, 1)
        self.build = build
        self.muster = EMPTY
        self.captain = True
        self.activations: i64 = 0
        self.grapples = NONE

    def copy(self) -> "Ship":
        twin = Ship(self.who, self.cell, self.facing, self.build)
        self.copy_into(twin)
        twin.full_strength = self.full_strength
        twin.muster = self.muster
        twin.captain = self.captain
        twin.activations = self.activations
        twin.grapples = self.grapples
        return twin

    def saved_fields(self) -> list[str]:
        return [*super().saved_fields(), "full_strength", "captain", "activations"]

    def to_data(self) -> dict[str, Any]:
        return super().to_data() | {"grapples": list(self.grapples)}

    def restore(self, data: dict[str, Any]) -> None:
        super().restore(data)
        self.grapples = list(data["grapples"])

    def prize(self) -> bool:
        return self.who.side != self.who.owner

    def grappled(self) -> bool:
        return len(self.grapples) > 0

    def manned(self) -> bool:
        """Whether anybody on deck can fight."""
        return len(self.muster.fighters) > 0

    def defenceless(self) -> bool:
        return not self.manned() and len(self.muster.reserves) == 0

    def led(self) -> bool:
        """Every unit aboard has a leader attached, until all her leaders are killed."""
        return self.captain or self.muster.commander

    def points_conceded(self) -> i64:
        """House rule: her value as a prize, and half of it if she is sunk or surrenders to missiles."""
        if self.fate == SUNK or self.fate == SURRENDERED:
            return self.who.value // 2
        return self.who.value if self.prize() else 0

    def harm(self) -> str:
        return "captured" if self.fate == PRESENT else FATES[self.fate]

    def worth(self, strength: float) -> float:
        if self.prize() or self.strength == 0:
            return 0.0
        return min(1.0, strength / float(self.strength)) * self.muster.stake

    def vigour(self) -> float:
        return 0.0 if self.prize() else super().vigour()

    def pace(self) -> i64:
        return 0 if self.grappled() else self.build.pace

    def status(self) -> tuple[str, ...]:
        if self.fate != PRESENT:
            return (FATES[self.fate],)
        cleared = not self.manned() and not self.defenceless()
        troubles = [
            ("prize", self.prize()),
            ("grappled", self.grappled()),
            ("deck empty", cleared),
            ("routed", self.routed),
        ]
        return tuple([trouble for trouble, holds in troubles if holds])
