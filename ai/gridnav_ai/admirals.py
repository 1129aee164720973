"""The three admirals. Each sees only a View, and keeps nothing between orders, so a resumed game plays the same."""

import random
import time
from collections import Counter

from gridnav.base.errors import GridnavError
from gridnav.battle.known import known_state, scenario_behind
from gridnav.battle.orders import legal_codes
from gridnav.battle.view import View
from gridnav.engine.counters import NOBODY, enemy_of
from gridnav.engine.dice import SeededDice, derive_seed
from gridnav.engine.records import Order
from gridnav.engine.state import State
from gridnav.engine.tactics import Forecast
from gridnav_ai.budget import Allowance, is_too_short, real_choices, share_of_turn
from gridnav_ai.choosing.decision import decide, votes
from gridnav_ai.choosing.poor_plans import order_under, poor_plan_for
from gridnav_ai.learning.weights import network_for
from gridnav_ai.script import Script
from gridnav_ai.search import Search
from gridnav_ai.simulation import Planner
from gridnav_ai.spare import ask_helpers, heard, lent

DEFAULT_TURN_SECONDS = 3.0


class RandomAdmiral:
    """Gives any legal order."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed

    def choose(self, view: View) -> Order:
        state, side = decision(view)
        return state.display().describe(
            random.Random(derive_seed(self._seed, view.seed)).choice(legal_codes(state, side))
        )


class Navigator:
    """Scripted tactics, with no looking ahead. Options: the share of poor_plans=, and of lapses= (careless orders)."""

    # What a view's simulators run on. They lie in a layer below, and reach it through this class's entry point.
    planner = Planner

    def __init__(self, seed: int = 0, lapses: float = 0.0, poor_plans: float = 0.0) -> None:
        for option, share in ("lapses", lapses), ("poor_plans", poor_plans):
            if not 0 <= share <= 1:
                raise GridnavError(f"navigator takes {option}= from 0 to 1.")
        self._seed = seed
        self._lapses = lapses
        self._poor_plans = poor_plans

    def choose(self, view: View) -> Order:
        state, side = decision(view)
        piece = first_to_act(state, side)
        script = Script(state)
        seed = derive_seed(self._seed, view.seed)
        if self._lapses:
            chance = random.Random(seed)
            if chance.random() < self._lapses:
                return state.display().describe(chance.choice(_better_half(script, state, piece)))
        if self._poor_plans and (poor := poor_plan_for(state, side, self._seed, self._poor_plans)):
            return state.display().describe(order_under(state, piece, poor))
        return state.display().describe(script.by_the_book(state, piece, seed))


class Searcher:
    """Searches ahead. Options: sims= or time= (seconds) for each decision, or turn= (seconds) for the fleet's turn."""

    def __init__(
        self,
        seed: int = 0,
        sims: int | None = None,
        time: float | None = None,
        turn: float | None = None,
        learned: int = 1,
    ) -> None:
        budgets = [budget for budget in (sims, time, turn) if budget is not None]
        if len(budgets) > 1:
            raise GridnavError("mcts takes one of sims=, time= and turn=, not several.")
        if any(budget <= 0 for budget in budgets) or not isinstance(sims, int | None):
            raise GridnavError("mcts needs a budget above zero, and sims= a whole number.")
        if learned not in (0, 1):
            raise GridnavError("mcts takes learned=0 to judge without its learned weights, or learned=1.")
        self._seed = seed
        self._learned = bool(learned)
        self._sims = sims
        self._seconds = time
        self._turn_seconds = turn or DEFAULT_TURN_SECONDS

    def choose(self, view: View) -> Order:
        started = time.perf_counter()
        state, side = decision(view)
        piece = state.due(side)
        choices, moving = real_choices(state, piece)
        if len(choices) == 1:
            return state.display().describe(choices[0])
        seed = derive_seed(self._seed, view.seed)
        search = Search(state, side, NOBODY, Script(state), seed, network_for(state) if self._learned else None)
        if self._sims is not None:
            return state.display().describe(decide(search, state, seed, Allowance(sims=self._sims)))
        seconds = self._seconds or self._turn_seconds * share_of_turn(state, piece, moving)
        if is_too_short(state, seconds):
            return state.display().describe(search.choice())
        deadline = started + seconds
        question = {
            "side": side,
            "seed": seed,
            "learned": self._learned,
            "deadline": time.time() + deadline - time.perf_counter(),
        }
        answers = ask_helpers(question | _position(view, state)) if lent() else []
        tally = Counter(votes(search, decide(search, state, seed, Allowance(deadline=deadline))))
        for answer in heard(answers):
            tally.update(answer)
        return state.display().describe(tally.most_common(1)[0][0])


def first_to_act(state: State, side: int) -> int:
    """The first due piece; or where moving one passes the turn to the enemy, the one with the best blow in hand."""
    first = state.due(side)
    if state.due(side, first) == NOBODY or state.due(enemy_of(side)) != NOBODY:
        return first
    after = state.copy()
    after.apply(side, state.legal(first)[0], SeededDice(0), None)
    if after.due(side, first) != NOBODY:
        return first
    due = [piece.who.number for piece in state.counters if piece.due and piece.who.side == side]
    return max(due, key=lambda number: _best_blow(state, number))


def _best_blow(state: State, piece: int) -> float:
    best = 0.0
    for code in state.legal(piece):
        state.tactics().forecast(code, forecast := Forecast())
        if forecast.target != NOBODY:
            best = max(best, forecast.gain - forecast.cost)
    return best


def _position(view: View, known: State) -> dict[str, object]:
    return {"scenario": scenario_behind(view).bundle.model_dump(mode="json"), "state": known.to_data()}


def _better_half(script: Script, state: State, piece: int) -> list[int]:
    """A careless order is seldom a mad one."""
    codes = state.legal(piece)
    merits = dict(zip(codes, script.merits(state, piece, codes), strict=True))
    return sorted(codes, key=merits.__getitem__, reverse=True)[: len(codes) // 2 + 1]


def decision(view: View) -> tuple[State, int]:
    state, side = known_state(view)
    if state.due(side) == NOBODY:
        raise GridnavError(f"No order is due from {view.side} now.")
    return state, side
