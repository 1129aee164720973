"""The script's moves within one search, remembered by how the pieces lie.

To weigh a piece's moves takes most of a simulation's time, and most simulations differ only in the damage done.
"""

import math
from typing import Final

from mypy_extensions import i64

from gridnav.engine.counters import Counter, PieceNumber
from gridnav.engine.dice import SeededDice
from gridnav.engine.orders import Code
from gridnav.engine.state import State
from gridnav.engine.tactics import Forecast
from gridnav_ai.script import Script

# Her move is weighed afresh if a friend or an enemy lies otherwise, within so many times her pace and one hex more.
FRIENDS_REACH: Final = 0.8
ENEMIES_REACH: Final = 2.4
# An order's first so many trials follow the script. Ever longer runs of trials then each follow a variation, in which
# chance sways every move by up to this share of her value. So no order wins by one quirk of the script.
PLAIN_TRIALS: Final = 8.0
WHIM: Final = 0.06
# A key is a hash, short enough never to overflow a machine word. Two that clash cost only a poor move.
KEY_MASK: Final = (1 << 42) - 1
KEY_FACTOR: Final = 1_000_003


class Habits:
    def __init__(self, script: Script, seed: i64) -> None:
        self._script = script
        self._seed = seed
        self._dice = SeededDice(seed)
        self._forecast = Forecast()
        # By key: the move's place among her legal orders.
        self._moves: dict[int, int] = {}

    def order(self, state: State, piece: PieceNumber, trial: i64) -> Code:
        """Her order in the nth trial. One that is no move, such as a shot, hangs on damage and is always weighed."""
        codes = state.legal(piece)
        if len(codes) == 1:
            return codes[0]
        if not self._is_a_move(state, codes[0]):
            return self._script.best_of(state, piece, codes)
        variation: i64 = int(math.sqrt(float(trial) / PLAIN_TRIALS))
        key = _mixed(_key_of(state, state.counters[piece], codes), variation)
        if key not in self._moves:
            self._dice.reseed(self._seed + (variation << 24) + (state.turn << 12) + piece)
            code = self._script.best_of(state, piece, codes, self._dice, WHIM if variation else 0.0)
            self._moves[key] = codes.index(code)
        return codes[self._moves[key] % len(codes)]

    def _is_a_move(self, state: State, code: Code) -> bool:
        self._forecast.clear()
        state.tactics().forecast(code, self._forecast)
        return self._forecast.moves


def _key_of(state: State, piece: Counter, codes: list[Code]) -> i64:
    key = _mixed(state.turn, state.wind)
    for code in codes:
        key = _mixed(key, code)
    for code in state.sealed(piece.who.side):
        key = _mixed(key, code)
    hexes = float(piece.pace() + 1)
    for other in state.counters:
        if other.on_chart() and piece.on_chart():
            reach = FRIENDS_REACH if other.who.side == piece.who.side else ENEMIES_REACH
            if float(state.chart.distance(piece.cell, other.cell)) <= reach * hexes:
                key = _mixed(_mixed(key, other.who.number), other.cell * 6 + other.facing)
                key = _mixed(key, (2 if other.due else 0) + (1 if other.fit() else 0))
    return key


def _mixed(key: i64, figure: i64) -> i64:
    return (key * KEY_FACTOR + (figure & KEY_MASK)) & KEY_MASK
