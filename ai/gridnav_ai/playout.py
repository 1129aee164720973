"""Random play on the bare rules, as a measure of their speed and for comparing our search with others."""

from mypy_extensions import i64

from gridnav.engine.counters import NOBODY, Side
from gridnav.engine.dice import Dice, SeededDice
from gridnav.engine.state import State
from gridnav_ai.search import Search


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


class RandomSearch(Search):
    """Our tree with the textbook's playouts: at random, to the end of the battle."""

    def play_on(self, state: State, turn: i64) -> None:
        play_at_random(state, SeededDice(self.simulations()))
