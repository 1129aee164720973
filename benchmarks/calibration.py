"""Simulate matches of known strength: how often the 95% intervals hold the truth, and how often SPRT errs.

python benchmarks/calibration.py --trials 20000 --tests 2000
"""

import argparse
from itertools import combinations, product

import numpy as np

from gridnav.stats import LLR_BOUND, elo, expected_score, llr
from gridnav.tournament.ratings import ratings

# The share of pairs in which the dice decide both games, so that each admiral wins one.
SPLIT_BY_DICE = {"unrelated games": 0.0, "half the pairs split by their dice": 0.5}
FIELD = (150, 40, -60, -130)
HYPOTHESES = ((0, 50), (0, 150))


def chances(difference: float, split: float) -> np.ndarray:
    """Of each kind of pair. At even strength a fifth of the games that the dice do not decide are drawn."""
    score = (expected_score(difference) - split / 2) / (1 - split)
    draws = 0.8 * score * (1 - score)
    game = [1 - score - draws / 2, draws, score - draws / 2]
    return (1 - split) * np.convolve(game, game) + split * np.eye(5)[2]


def coverage(generator: np.random.Generator, difference: float, split: float, pairs: int, trials: int) -> float:
    found = map(elo, generator.multinomial(pairs, chances(difference, split), trials))
    return np.mean([abs(estimate - difference) <= margin for estimate, margin in found])


def field_coverage(generator: np.random.Generator, pairs: int, trials: int) -> float:
    held = []
    for _ in range(trials):
        matches = {
            (a, b): generator.multinomial(pairs, chances(FIELD[a] - FIELD[b], 0))
            for a, b in combinations(range(len(FIELD)), 2)
        }
        rated = ratings(len(FIELD), matches)
        held += [abs(estimate - truth) <= margin for (estimate, margin), truth in zip(rated, FIELD, strict=True)]
    return np.mean(held)


def sprt(generator: np.random.Generator, truth: np.ndarray, elo0: float, elo1: float) -> tuple[bool, int]:
    """Whether H1 was accepted, and after how many pairs."""
    pairs = [0] * 5
    while abs(ratio := llr(pairs, elo0, elo1)) < LLR_BOUND:
        pairs[generator.multinomial(1, truth).argmax()] += 1
    return ratio > 0, sum(pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=20_000, help="matches for each figure of coverage")
    parser.add_argument("--tests", type=int, default=2000, help="sequential tests for each error rate")
    args = parser.parse_args()
    generator = np.random.default_rng(1)
    for pairs in (10, 50, 500):
        for name, split in SPLIT_BY_DICE.items():
            figures = [f"{coverage(generator, gap, split, pairs, args.trials):.1%} at {gap}" for gap in (0, 50, 150)]
            print(f"{pairs} pairs, {name}: covered {', '.join(figures)} Elo")
        print(f"{pairs} pairs, a field of four: covered {field_coverage(generator, pairs, args.trials // 10):.1%}")
    for (elo0, elo1), (name, split) in product(HYPOTHESES, SPLIT_BY_DICE.items()):
        (false, length0), (true, length1) = (
            np.mean([sprt(generator, chances(truth, split), elo0, elo1) for _ in range(args.tests)], axis=0)
            for truth in (elo0, elo1)
        )
        print(
            f"SPRT {elo0} {elo1}, {name}: H1 wrongly accepted {false:.1%}, H0 {1 - true:.1%}, "
            f"after {(length0 + length1) / 2:.0f} pairs on average"
        )


if __name__ == "__main__":
    main()
