"""What a computer captain would tell a player. Like the admirals, he sees only the player's View."""

import time
from dataclasses import replace

from gridnav.base.errors import GridnavError
from gridnav.battle.known import known_state
from gridnav.battle.view import View
from gridnav.bots.advice import Advice
from gridnav.engine.dice import derive_seed
from gridnav.engine.records import Order
from gridnav.engine.state import State
from gridnav.engine.tactics import Forecast
from gridnav.hexes.grid import NOWHERE
from gridnav_ai.budget import Allowance
from gridnav_ai.choosing.decision import best_by_tree, decide
from gridnav_ai.judgement import winning_chance
from gridnav_ai.learning.weights import advising_network
from gridnav_ai.routing.errands import UNREACHABLE, Errand
from gridnav_ai.routing.routes import Waterways, route_to
from gridnav_ai.script import Script
from gridnav_ai.search import Search

__all__ = ["Advice", "hint", "suggestion", "towards", "winning_chance"]

HINT_SECONDS = 1.0
# A hint tries at least so many orders, so many times each.
ALTERNATIVES, LEAST_TRIALS = 4, 3
# On her way to a hex, a mishap that would cost all her value counts as so many turns.
TURNS_FOR_HER_LIFE = 30.0
# She can be sent towards a hex so far from the water. Each hex of her last move to the shore counts as so many turns.
FARTHEST_INLAND, GENTLY = 8, 0.01


def suggestion(view: View, piece_id: str) -> Order:
    """The navigator's order for a piece that awaits one."""
    state, _, piece = _awaiting(view, piece_id)
    return state.display().describe(Script(state).by_the_book(state, piece, derive_seed(0, view.seed)))


def hint(
    view: View, piece_id: str, seconds: float | None = None, sims: int | None = None, including: Order | None = None
) -> list[Advice]:
    """The orders that a search tries for a piece, its choice first. It is sure to try the one in `including`."""
    state, side, piece = _awaiting(view, piece_id)
    search = Search(state, side, piece, Script(state), view.seed, advising_network(state))
    if including is not None:
        search.insist_on(
            next(code for code in state.legal(piece) if state.display().describe(code).text == including.text)
        )
    search.survey(ALTERNATIVES, LEAST_TRIALS)
    deadline = time.perf_counter() + (seconds or HINT_SECONDS)
    allowance = Allowance(sims - int(search.simulations())) if sims else Allowance(deadline=deadline)
    # Halving might drop the order that is asked about after too few trials to judge it by.
    choice = best_by_tree(search, allowance) if including else decide(search, state, view.seed, allowance)
    trials = sorted(search.trials(), key=lambda trial: trial.code != choice)
    return [Advice(state.display().describe(each.code), each.chance) for each in trials]


def towards(view: View, piece_id: str, hex: str) -> Order | None:
    """Her best order on the way to a hex, or to the nearest that she can go to.

    None if she is in that very hex, cannot get there, or is not now deciding a move.
    It bears no warning if it can cost her nothing, as when a slow galley stops at the shore.
    """
    state, _, piece = _awaiting(view, piece_id)
    ship, goal, helm = state.counters[piece], state.chart.cell(hex), state.tactics().helm(piece)
    if helm is None or goal in (NOWHERE, ship.cell):
        return None
    waters = Waterways(state.chart, helm, ship.cell)
    laden = any(appearance.carrier == piece_id for appearance in view.appearances.values())
    berths = _berths_for(waters, goal, laden)
    errand, turns = Errand(route_to(waters, berths)), {}
    harmless = set()
    for code in state.legal(piece):
        forecast = Forecast()
        state.tactics().forecast(code, forecast)
        if forecast.moves and not forecast.leaves and errand.route.time(forecast.cell, forecast.facing) < UNREACHABLE:
            risk = TURNS_FOR_HER_LIFE * forecast.cost / float(ship.who.value)
            time = errand.route.time(forecast.cell, forecast.facing) - errand.time_saved(ship, forecast)
            turns[code] = time + forecast.delay + risk
            if goal not in berths and forecast.cell in berths:
                turns[code] += GENTLY * float(state.chart.distance(ship.cell, forecast.cell))
            if forecast.cost == forecast.delay == 0:
                harmless.add(code)
    if not turns:
        return None
    best = min(turns, key=turns.__getitem__)
    order = state.display().describe(best)
    return replace(order, warning="") if best in harmless else order


def _berths_for(waters: Waterways, goal: int, laden: bool) -> tuple[int, ...]:
    """The hex itself; or else the nearest that she can go to, which for a ship with troops are beaches."""
    for radius in range(FARTHEST_INLAND + 1):
        around = waters.chart.within(goal, radius)
        if nearest := tuple(filter(waters.admits, around)):
            beaches = waters.chart.beaches(around) if laden and radius else []
            return tuple(filter(waters.admits, beaches)) or nearest
    return ()


def _awaiting(view: View, piece_id: str) -> tuple[State, int, int]:
    state, side = known_state(view)
    for piece in state.counters:
        if piece.who.id == piece_id and piece.who.side == side and piece.due:
            return state, side, piece.who.number
    raise GridnavError(f"{piece_id} awaits no order from {view.side} now.")
