"""Tune a rule set's doctrine by navigator self-play, and print it with its score against the one in use.

python benchmarks/tuning.py acw --pairs 3000

The method is SPSA: nudge every weight up or down at random, play that doctrine against its mirror image in one
side-swapped pair, and step towards the winner. Half the pairs are on the skirmish, and half on the other scenarios.
"""

import argparse
import math
import random
import statistics

from gridnav.content.scenarios import Scenario, shipped_scenarios
from gridnav.engine.counters import NEITHER, NOBODY
from gridnav.engine.dice import SeededDice, derive_seed
from gridnav.engine.doctrine import Doctrine
from gridnav.engine.victory.score import score
from gridnav_ai.admirals import first_to_act
from gridnav_ai.script import Script

WEIGHTS = [
    "fire",
    "caution",
    "threat",
    "danger",
    "risk",
    "frailty",
    "urgency",
    "pull",
    "company",
    "close_order",
    "delay",
    "zone",
    "duty",
    "relief",
    "focus",
    "numbers",
    "way",
    "sweep",
    "flank",
    "prey",
    "unsure",
    "pounce",
    "cover",
    "prudence",
    "cripple",
]
# In natural logarithms of a weight.
NUDGE, STEP = 0.5, 0.07
# A weight that is not in use starts from this.
UNUSED = 0.03
# A win counts for this share of a fleet's value, beside the lead in points.
WIN = 0.15


def game(scenario: Scenario, doctrines: list[Doctrine], seed: int) -> tuple[float, float]:
    """The first side's result from 0 to 1, and its lead as a share of a fleet's value."""
    state, dice = scenario.new_state(), SeededDice(derive_seed(seed))
    state.advance(dice, None)
    while not state.over:
        side = 0 if state.due(0) != NOBODY else 1
        known = state.copy()
        known.conceal(side)
        state.apply(side, Script(known, doctrines[side]).best(known, first_to_act(known, side)), dice, None)
        state.advance(dice, None)
    fleet = sum(piece.who.value for piece in state.counters) / 2
    return 0.5 if state.winner == NEITHER else 1.0 - state.winner, (score(state, 0) - score(state, 1)) / fleet


def pair(scenario: Scenario, ours: Doctrine, theirs: Doctrine, seed: int) -> tuple[float, float]:
    (result, lead), (reverse, deficit) = game(scenario, [ours, theirs], seed), game(scenario, [theirs, ours], seed)
    return (result + 1 - reverse) / 2, (lead - deficit) / 2


def doctrine(logs: list[float]) -> Doctrine:
    return Doctrine(**{name: math.exp(log) for name, log in zip(WEIGHTS, logs, strict=True)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules")
    parser.add_argument("--pairs", type=int, default=3000)
    args, chance = parser.parse_args(), random.Random(1)
    scenarios = [each for each in shipped_scenarios() if each.rules.name == args.rules]
    skirmish = next(each for each in scenarios if each.name.endswith("-skirmish"))
    in_use = skirmish.new_state().tactics().doctrine()
    logs, history = [math.log(getattr(in_use, name) or UNUSED) for name in WEIGHTS], []
    for seed in range(args.pairs):
        signs = [chance.choice((-1, 1)) for _ in logs]
        up, down = ([log + way * NUDGE * sign for log, sign in zip(logs, signs, strict=True)] for way in (1, -1))
        result, lead = pair(skirmish if seed % 2 else chance.choice(scenarios), doctrine(up), doctrine(down), seed)
        logs = [log + STEP * (lead + WIN * (2 * result - 1)) * sign for log, sign in zip(logs, signs, strict=True)]
        history.append(logs)
    tuned = doctrine([statistics.mean(column) for column in zip(*history[-args.pairs // 4 :], strict=True)])
    print(", ".join(f"{name}={getattr(tuned, name):.2g}" for name in WEIGHTS))
    results = [pair(skirmish, tuned, in_use, args.pairs + seed)[0] for seed in range(args.pairs // 10)]
    margin = 1.96 * statistics.stdev(results) / math.sqrt(len(results))
    print(f"{skirmish.name}: scores {statistics.mean(results):.0%} ± {margin:.0%} against the doctrine in use")


if __name__ == "__main__":
    main()
