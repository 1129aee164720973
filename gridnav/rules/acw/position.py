"""Everything on the table at one moment, and how it is saved and hidden."""

from typing import Any, Final, cast

from mypy_extensions import i64

from gridnav.engine.counters import PRESENT, Counter, Side
from gridnav.engine.dice import Dice
from gridnav.engine.setup import Setup
from gridnav.engine.state import State
from gridnav.hexes.chart import SHOAL
from gridnav.hexes.grid import Cell
from gridnav.rules.acw.mines import Minefield
from gridnav.rules.acw.ships import Ship
from gridnav.rules.acw.withdrawal import WaysHome

# The phases of a turn. The side with the initiative moves second, and so stays at the table to fire first.
OPENING: Final = 0
FIRST_MOVE: Final = 1
SECOND_MOVE: Final = 2
FIRST_FIRE: Final = 3
SECOND_FIRE: Final = 4

# What an order's code can say.
MOVE: Final = 0
ASTERN: Final = 1
RAM: Final = 2
TORPEDO: Final = 3
ANCHOR: Final = 4
WEIGH: Final = 5
FIRE: Final = 6
CEASE: Final = 7


class Position(State):
    def __init__(self, setup: Setup, ships: list[Ship], minefields: list[Minefield], ways_home: WaysHome) -> None:
        super().__init__(setup, cast(list[Counter], ships))
        self.ships = ships
        self.minefields = minefields
        self.ways_home = ways_home
        self.step: i64 = OPENING
        self.initiative: Side = 0

    def firing(self) -> bool:
        return self.step >= FIRST_FIRE

    def ship_at(self, cell: Cell) -> Ship | None:
        for ship in self.ships:
            if ship.cell == cell:
                return ship
        return None

    def conceal(self, side: Side) -> None:
        self.minefields = [field if field.owner == side else field.concealed() for field in self.minefields]

    def guess(self, side: Side, dice: Dice) -> None:
        self.minefields = [field if field.owner == side else field.laid(dice) for field in self.minefields]

    def to_data(self) -> dict[str, Any]:
        return super().to_data() | {
            "step": self.step,
            "initiative": self.initiative,
            "mines": [list(field.markers.values()) for field in self.minefields],
        }

    def restore(self, data: dict[str, Any]) -> None:
        super().restore(data)
        self.step = data["step"]
        self.initiative = data["initiative"]
        self.minefields = [
            Minefield(field.owner, field.live, dict(zip(field.markers, markers, strict=True)))
            for field, markers in zip(self.minefields, data["mines"], strict=True)
        ]

    def faults(self) -> list[str]:
        faults = super().faults()
        if not all(field.sound() for field in self.minefields):
            faults.append("a minefield has the wrong number of live mines")
        return faults

    def checks(self, piece: Counter) -> list[tuple[str, bool]]:
        ship = self.ships[piece.who.number]
        checks = [
            (
                "is both lost and on the chart, or neither",
                (ship.on_chart() or self.awaits(ship)) == (ship.fate == PRESENT),
            ),
        ]
        if ship.on_chart():
            terrain = self.chart.terrain(ship.cell)
            checks += [
                ("is in the wrong element", self.chart.ashore(ship.cell) == ship.design.fort),
                ("is aground off the shoals", terrain == SHOAL or not ship.aground),
                ("floats with no hit points", ship.strength > 0 or self.firing()),
            ]
        return checks
