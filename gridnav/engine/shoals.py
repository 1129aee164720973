"""Grounding and floating off: a house rule for the rule sets that print none."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.counters import Counter
from gridnav.engine.dice import D6, Dice
from gridnav.engine.events import Log
from gridnav.hexes.chart import SHOAL, Chart
from gridnav.hexes.grid import Cell


class Draught:
    def __init__(self, name: str, grounds_on: i64, refloats_on: i64) -> None:
        self.name = name
        self.grounds_on = grounds_on
        self.refloats_on = refloats_on

    def turns_lost(self, chart: Chart, cell: Cell) -> float:
        """The time that she can expect to spend aground for entering a hex."""
        return float(self.grounds_on) / float(D6 + 1 - self.refloats_on) if chart.terrain(cell) == SHOAL else 0.0


# fmt: off
DRAUGHTS: Final = {row.name: row for row in [
    #        draught    grounds on up to  floats off from
    Draught("shallow",  0,                1),
    Draught("medium",   2,                4),
    Draught("deep",     4,                5),
]}
# fmt: on


def grounds(
    ship: Counter, draught: Draught, chart: Chart, dice: Dice, log: Log | None, secret_of: str | None = None
) -> bool:
    """In each shoal hex that she enters she throws against her draught."""
    if draught.grounds_on == 0 or chart.terrain(ship.cell) != SHOAL:
        return False
    aground = dice.roll() <= draught.grounds_on
    if log is not None:
        text = f"{ship.who.label} {'runs aground' if aground else 'scrapes over the shoal'} at {chart.name(ship.cell)}"
        log.add(
            "Grounding",
            text,
            dice=[f"grounds on 1-{draught.grounds_on}"],
            piece=ship.who.id,
            grave=aground,
            secret_of=secret_of,
        )
    return aground


def floats_off(ship: Counter, draught: Draught, dice: Dice, log: Log | None, secret_of: str | None = None) -> bool:
    """A ship aground throws once a turn, before she is due to move."""
    afloat = dice.roll() >= draught.refloats_on
    if log is not None:
        text = f"{ship.who.label} {'floats off' if afloat else 'is still aground'}"
        log.add("Grounding", text, dice=[f"needs {draught.refloats_on}"], piece=ship.who.id, secret_of=secret_of)
    return afloat
