"""Random play on the bare rules, as a measure of their speed."""

from mypy_extensions import i64

from gridnav.engine.counters import NOBODY, Side
from gridnav.engine.dice import Dice
from gridnav.engine.state import State


def play_at_random(state: State, dice: Dice) -> i64:
    """Play to the end, and return the number of orders given."""
    orders: i64 = 0
    state.advance(dice, None)
    while not state.over:
        side: Side = 0 if state.due(0) != NOBODY else 1
        codes = state.legal(state.due(side))
        state.apply(side, codes[dice.roll(len(codes)) - 1], dice, None)
        state.advance(dice, None)
        orders += 1
    return orders
