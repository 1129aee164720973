"""The three admirals. Each sees only a View, and keeps nothing between orders, so a resumed game plays the same."""

import random
import time

from ai.script import Script
from ai.search import Search
from gridnav.battle.orders import legal_codes
from gridnav.battle.view import View, known_state
from gridnav.content.mistakes import GridnavError
from gridnav.engine.counters import NOBODY
from gridnav.engine.dice import derive_seed
from gridnav.engine.facts import Forecast
from gridnav.engine.records import Order
from gridnav.engine.state import State
from gridnav.hexes.grid import NOWHERE

DEFAULT_TURN_SECONDS = 3.0
# Of a fleet's turn, the share that goes to moving; the rest goes to choosing targets.
MOVING_SHARE = 0.8


class RandomAdmiral:
    """Gives any legal order."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def choose(self, view: View) -> Order:
        state, side = _decision(view)
        return state.describe(random.Random(derive_seed(self._seed, view.seed)).choice(legal_codes(state, side)))


class Navigator:
    """Scripted tactics on planned routes, with no looking ahead. Option: lapses= (the share of careless orders)."""

    def __init__(self, seed: int = 0, lapses: float = 0.0) -> None:
        if not 0 <= lapses <= 1:
            raise GridnavError("navigator takes lapses= from 0 to 1.")
        self._seed = seed
        self._lapses = lapses

    def choose(self, view: View) -> Order:
        state, side = _decision(view)
        piece = state.due(side)
        script = Script(state)
        if self._lapses:
            chance = random.Random(derive_seed(self._seed, view.seed))
            if chance.random() < self._lapses:
                return state.describe(chance.choice(_better_half(script, state, piece)))
        return state.describe(script.best(state, piece))


class Searcher:
    """Searches ahead. Options: sims= or time= (seconds) for each decision, or turn= (seconds) for the fleet's turn."""

    def __init__(
        self, seed: int = 0, sims: int | None = None, time: float | None = None, turn: float | None = None
    ) -> None:
        budgets = [budget for budget in (sims, time, turn) if budget is not None]
        if len(budgets) > 1:
            raise GridnavError("mcts takes one of sims=, time= and turn=, not several.")
        if any(budget <= 0 for budget in budgets) or not isinstance(sims, int | None):
            raise GridnavError("mcts needs a budget above zero, and sims= a whole number.")
        self._seed = seed
        self._sims = sims
        self._seconds = time
        self._turn_seconds = turn or DEFAULT_TURN_SECONDS

    def choose(self, view: View) -> Order:
        started = time.perf_counter()
        state, side = _decision(view)
        piece = state.due(side)
        choices, moving = _real_choices(state, piece)
        if len(choices) == 1:
            return state.describe(choices[0])
        search = Search(state, side, piece, Script(state), derive_seed(self._seed, view.seed))
        # One simulation to a call: compiled code holds the interpreter, and the screen and Ctrl-C must get a turn.
        if self._sims is not None:
            for _ in range(self._sims):
                search.simulate(1)
        else:
            deadline = started + (self._seconds or self._share_of_turn(state, side, moving))
            while time.perf_counter() < deadline:
                search.simulate(1)
        return state.describe(search.choice())

    def _share_of_turn(self, state: State, side: int, moving: bool) -> float:
        fleet = sum(piece.who.side == side and piece.cell != NOWHERE for piece in state.counters)
        return self._turn_seconds * (MOVING_SHARE if moving else 1 - MOVING_SHARE) / max(1, fleet)


def _better_half(script: Script, state: State, piece: int) -> list[int]:
    """A careless order is seldom a mad one."""
    codes = state.legal(piece)
    merits = dict(zip(codes, script.merits(state, piece, codes), strict=True))
    return sorted(codes, key=merits.__getitem__, reverse=True)[: len(codes) // 2 + 1]


def _decision(view: View) -> tuple[State, int]:
    state, side = known_state(view)
    if state.due(side) == NOBODY:
        raise GridnavError(f"No order is due from {view.side} now.")
    return state, side


def _real_choices(state: State, piece: int) -> tuple[list[int], bool]:
    """Her orders, less any that does nothing when another does harm for free; and whether they move her."""
    forecasts = {code: Forecast() for code in state.legal(piece)}
    for code, forecast in forecasts.items():
        state.forecast(code, forecast)
    if any(forecast.moves for forecast in forecasts.values()):
        return list(forecasts), True
    gainful = [code for code, forecast in forecasts.items() if forecast.gain > 0]
    free = any(forecasts[code].cost == 0 for code in gainful)
    return gainful if free else list(forecasts), False
