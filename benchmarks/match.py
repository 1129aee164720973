"""Play one admiral against another in side-swapped pairs on the same dice, and print the first one's score.

python benchmarks/match.py acw-skirmish mcts:sims=500 navigator --pairs 50
"""

import argparse
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import gridnav
from gridnav.battle.admirals import fight


def game(scenario: str, first: str, second: str, seed: int, seat: int) -> float:
    """The first admiral's score when it commands the side at `seat`."""
    battle = gridnav.Battle(scenario, seed)
    ours, theirs = battle.sides[seat], battle.sides[1 - seat]
    fight(battle, {ours: gridnav.admiral(first, seed), theirs: gridnav.admiral(second, seed)})
    assert battle.outcome is not None
    return {ours: 1.0, None: 0.5, theirs: 0.0}[battle.outcome.winner]


def pair(scenario: str, first: str, second: str, seed: int) -> float:
    return statistics.mean(game(scenario, first, second, seed, seat) for seat in range(2))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("scenario", "first", "second"):
        parser.add_argument(name)
    parser.add_argument("--pairs", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1, help="the first pair's seed")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    started = time.perf_counter()
    with ProcessPoolExecutor(args.jobs) as pool:
        seeds = range(args.seed, args.seed + args.pairs)
        scores = list(pool.map(partial(pair, args.scenario, args.first, args.second), seeds))
    margin = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
    print(
        f"{args.scenario}: {args.first} scores {statistics.mean(scores):.1%} ± {margin:.1%} "
        f"against {args.second} over {args.pairs} pairs, in {time.perf_counter() - started:.0f} s"
    )


if __name__ == "__main__":
    main()
