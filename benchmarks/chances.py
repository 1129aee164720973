"""Do the winning chances mean what they say?

python benchmarks/chances.py [RULES ...] --games 400

The navigator plays both sides. The chance given at the start of each turn is sorted into tenths, and the script prints
how many points more the side really scored in each.
"""

import argparse
import math
import statistics

import numpy as np
from held_out import REPEATS, battles
from versions import ours

from gridnav.battle.fog import concealed
from gridnav.content.registry import ruleset_names
from gridnav.content.scenarios import Scenario
from gridnav.engine.counters import NOBODY
from gridnav.engine.dice import SeededDice, derive_seed
from gridnav_ai.judgement import winning_chance
from gridnav_ai.learning.judge import Judge
from gridnav_ai.learning.weights import advising_network
from gridnav_ai.script import Script


def forecasts(scenario: Scenario, seed: int) -> list[tuple[float, float, float]]:
    """For each turn: the first side's chance with the weights and without them, and its score in the end."""
    state, dice, given, orders = scenario.new_state(), SeededDice(derive_seed(seed)), {}, 0
    state.advance(dice, None)
    while not state.over:
        if state.turn not in given:
            known = state.copy()
            given[state.turn] = (
                Judge(known, Script(known), advising_network(known)).chance(known, 0),
                winning_chance(known, 0),
            )
        side, orders = 0 if state.due(0) != NOBODY else 1, orders + 1
        state.apply(side, ours(scenario.name, concealed(state, side), side, derive_seed(seed, orders)), dice, None)
        state.advance(dice, None)
    return [(*chances, winning_chance(state, 0)) for chances in given.values()]


def calibration(name: str, games: list[list[tuple[float, float, float]]]) -> None:
    """A chance of 20% for one side is 80% for the other, so five tenths tell all. Intervals are by whole battles."""
    table = np.array([(number // REPEATS, *row) for number, game in enumerate(games) for row in game])
    for column, judge in ((1, "learned"), (2, "by doctrine")):
        behind = table[:, column] < 0.5
        chance, score = (np.where(behind, 1 - table[:, at], table[:, at]) for at in (column, 3))
        tenths, gaps = np.minimum(chance * 10, 9).astype(int), []
        for tenth in np.unique(tenths):
            errors, numbers = (score - chance)[tenths == tenth], table[tenths == tenth, 0].astype(int)
            margin = 1.96 * math.hypot(*np.bincount(numbers, errors - errors.mean())) / len(errors)
            gaps.append(f"{tenth}0s {100 * errors.mean():+.0f} ± {100 * margin:.0f}")
        print(f"{name:9} {judge:12} Brier {statistics.fmean((score - chance) ** 2):.3f}  {', '.join(gaps)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rules", nargs="*", default=ruleset_names())
    parser.add_argument("--games", type=int, default=400)
    args, everything = parser.parse_args(), []
    for rules in args.rules:
        games = [forecasts(scenario, seed) for seed, scenario in battles(rules, "medium", args.games)]
        calibration(rules, games)
        everything += games
    calibration("all", everything)


if __name__ == "__main__":
    main()
