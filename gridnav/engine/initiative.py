"""The toss with which many rule sets open a turn."""

from mypy_extensions import i64

from gridnav.engine.counters import Side
from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.state import State


def toss_for_initiative(state: State, prize: str, dice: Dice, log: Log | None) -> Side:
    """Each side throws a die, again if they tie. `prize` says in the log what the higher has won."""
    first: i64 = 0
    second: i64 = 0
    throws: i64 = 0
    while first == second:
        first, second = dice.roll(), dice.roll()
        throws += 1
    winner: Side = 0 if first > second else 1
    if log is not None:
        names = [fleet.name for fleet in state.setup.fleets]
        log.add("Initiative", f"{names[winner]} {prize}", dice=names * throws)
    return winner
