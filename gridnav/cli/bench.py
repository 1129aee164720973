"""`gridnav bench`: the speed of the rules and of the search, on one core."""

import time
from collections.abc import Callable

from ai.playout import play_at_random
from ai.script import Script
from ai.search import Search
from gridnav.battle.admirals import admiral
from gridnav.battle.battle import Battle
from gridnav.battle.build import compiled
from gridnav.battle.view import known_state
from gridnav.content.files import shipped
from gridnav.content.registry import ruleset_names
from gridnav.content.scenarios import load_scenario
from gridnav.engine.dice import SeededDice

SECONDS = 1.0
# The search is timed at every so many orders of one navigator's battle, the same on every build.
POSITION_EVERY = 20
SIMULATIONS = 50


def measure() -> list[dict[str, object]]:
    return [
        {
            "rules": rules,
            "compiled": compiled(),
            "steps_per_s": _random_steps(f"{rules}-skirmish"),
            "sims_per_s": _simulations(f"{rules}-skirmish"),
        }
        for rules in ruleset_names()
        if f"{rules}-skirmish" in shipped("scenario")
    ]


def _rate(work: Callable[[], int]) -> int:
    """Units of work a second, after one round to fill the tables that are built on demand."""
    work()
    done, started = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < SECONDS:
        done += work()
    return round(done / elapsed)


def _random_steps(name: str) -> int:
    opening, dice = load_scenario(name).new_state(), SeededDice(1)
    return _rate(lambda: play_at_random(opening.copy(), dice))


def _simulations(name: str) -> int:
    battle, navigator = Battle(name, seed=1), admiral("navigator")
    positions = []
    while battle.outcome is None:
        view = battle.view(battle.waiting_for[0])
        if len(battle.history.steps) % POSITION_EVERY == 0:
            state, side = known_state(view)
            positions.append((state, side, Script(state)))
        battle.play(view.side, navigator.choose(view))

    def search_all() -> int:
        for state, side, script in positions:
            Search(state, side, state.due(side), script, 1).simulate(SIMULATIONS)
        return len(positions) * SIMULATIONS

    return _rate(search_all)
