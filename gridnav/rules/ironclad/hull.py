"""A hull as its diagram draws it: decks of boxes from stern to bow, with the upperworks above."""

from typing import Final

from mypy_extensions import i64

from gridnav.rules.ironclad.guns import Gun

# What a box holds, by its letter on the screen.
EMPTY: Final = ""
BOILER: Final = "B"
MAGAZINE: Final = "X"
RUDDER: Final = "R"
MAST: Final = "M"
FUNNEL: Final = "F"
PILOTHOUSE: Final = "P"
GUN: Final = "G"
TURRET: Final = "T"

HOLD: Final = 0


class Mounting:
    """So many guns of one kind in a box. `mount` is empty unless the diagram gives them a special one."""

    def __init__(self, count: i64, gun: Gun, mount: str) -> None:
        self.count = count
        self.gun = gun
        self.mount = mount


class Box:
    def __init__(self, number: i64, deck: i64, column: i64, holds: str, guns: list[Mounting]) -> None:
        self.number = number
        self.deck = deck
        self.column = column
        self.holds = holds
        self.guns = guns
        self.armour: i64 = 0
        self.bulkhead_forward = False


class Hull:
    def __init__(self, rows: list[list[Box | None]]) -> None:
        """`rows` run from the hold up; the last is the upperworks."""
        self.rows = rows
        self.decks: i64 = len(rows) - 1
        self.columns: i64 = len(rows[HOLD])
        self.boxes = [box for row in rows for box in row if box is not None]
        self.boxes.sort(key=_number_of)
        self.boilers = self.holding(BOILER)
        self.magazines = self.holding(MAGAZINE)
        self.funnels = self.holding(FUNNEL)
        self.masts = self.holding(MAST)
        self.turrets = self.holding(TURRET)

    def holding(self, what: str) -> list[Box]:
        return [box for box in self.boxes if box.holds == what]

    def box(self, deck: i64, column: i64) -> Box | None:
        """None where there is only empty space."""
        return self.rows[deck][column] if deck <= self.decks and 0 <= column < self.columns else None


def _number_of(box: Box) -> int:
    return box.number
