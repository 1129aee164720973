"""Which decisions deserve thought, what share of a fleet's turn each gets, and how much of that is left."""

import math
import time

from gridnav.base.precedence import give_way
from gridnav.engine.counters import Counter
from gridnav.engine.state import State
from gridnav.engine.tactics import Forecast
from gridnav_ai.fleet.geometry import are_near
from gridnav_ai.fleet.plan import is_quarry
from gridnav_ai.tree import any_moves

# Of a fleet's turn, the share that goes to moving. The rest goes to a few other decisions for each piece.
MOVING_SHARE = 0.8
OTHER_DECISIONS = 2
# A move counts for this much of a usual one if no enemy is near.
FAR_OFF_SHARE = 0.3
# A first simulation takes at least so many seconds for each piece in the battle, and cannot be stopped half way.
SECONDS_A_PIECE = 0.0001


class Allowance:
    """So many simulations, or the time until a reading of `time.perf_counter`. A share is spent from its whole."""

    def __init__(self, sims: float = math.inf, deadline: float = math.inf, whole: "Allowance | None" = None) -> None:
        self.sims = sims
        self._deadline = deadline
        self._whole = whole

    def share(self, fraction: float, most: float = math.inf) -> "Allowance":
        """A fraction of what is left, and at most so many simulations."""
        now = time.perf_counter()
        return Allowance(min(most, fraction * self.sims), now + fraction * (self._deadline - now), self)

    def covers(self, sims: int) -> bool:
        """Nobody knows how long they will take, so any time that is left covers any number."""
        return self.sims >= sims and time.perf_counter() < self._deadline

    def is_left(self) -> bool:
        return self.covers(1)

    def spend(self) -> None:
        """Count one simulation, after letting the screen have its turn. Time that is given up to a key is made good.

        Run them one to a call: compiled code holds the interpreter, and the screen and Ctrl-C must get a turn.
        """
        self._count(give_way())

    def _count(self, rest: float) -> None:
        self.sims -= 1
        self._deadline += rest
        if self._whole is not None:
            self._whole._count(rest)


def real_choices(state: State, piece: int) -> tuple[list[int], bool]:
    """Her orders, less any that does nothing when another does harm for free; and whether they move her."""
    codes = state.legal(piece)
    if any_moves(state, codes):
        return codes, True
    forecasts = {code: Forecast() for code in codes}
    for code, forecast in forecasts.items():
        state.tactics().forecast(code, forecast)
    gainful = [code for code, forecast in forecasts.items() if forecast.gain > 0]
    free = any(forecasts[code].cost == 0 for code in gainful)
    return gainful if free else codes, False


def share_of_turn(state: State, number: int, moving: bool) -> float:
    """It depends on the position alone, for an admiral may be built afresh for every order."""
    piece = state.counters[number]
    fleet = sum(other.who.side == piece.who.side and other.on_chart() for other in state.counters)
    share = (
        (MOVING_SHARE if moving else (1 - MOVING_SHARE) / OTHER_DECISIONS)
        / max(1, fleet)
        / int(state.tactics().rounds())
    )
    return share * FAR_OFF_SHARE if moving and not _has_an_enemy_near(state, piece) else share


def is_too_short(state: State, seconds: float) -> bool:
    """Whether one simulation, which could change no choice, would overrun a decision's time."""
    return seconds < SECONDS_A_PIECE * len(state.counters)


def _has_an_enemy_near(state: State, piece: Counter) -> bool:
    return piece.on_chart() and any(
        is_quarry(piece, other) and are_near(state.chart, piece, other) for other in state.counters
    )
