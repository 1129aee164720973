"""Ratings for a whole field: the Bradley-Terry model, which is Elo's, fitted to every match at once."""

from collections.abc import Mapping, Sequence

import numpy as np

from gridnav.stats import ELO_PER_LOGIT, WIDEST, Z95, score_and_variance

MOST_STEPS = 200


def ratings(admirals: int, matches: Mapping[tuple[int, int], Sequence[int]]) -> list[tuple[float, float]]:
    """Each admiral's Elo above the mean of the field, and its 95% margin. A match is the first admiral's `pairs`."""
    played = {match: pairs for match, pairs in matches.items() if any(pairs)}
    if not played:
        return [(0.0, WIDEST)] * admirals
    # A row for each match: 1 for its first admiral, and -1 for its second.
    sides = np.zeros((len(played), admirals))
    for row, (first, second) in enumerate(played):
        sides[row, first], sides[row, second] = 1, -1
    counts = np.array([sum(pairs) for pairs in played.values()])
    scores, variances = np.array([score_and_variance(pairs) for pairs in played.values()]).T
    strengths = np.zeros(admirals)
    # Newton's method. The pseudo-inverse keeps the mean at zero.
    for _ in range(MOST_STEPS):
        expected = 1 / (1 + np.exp(-sides @ strengths))
        inverse = np.linalg.pinv(sides.T * (counts * expected * (1 - expected)) @ sides, rcond=1e-12, hermitian=True)
        step = inverse @ sides.T @ (counts * (scores - expected))
        strengths += step / max(1.0, np.abs(step).max())
        if np.abs(step).max() < 1e-10:
            break
    # The spread is that of the pairs themselves, not the model's: draws and shared dice make it smaller.
    errors = np.sqrt((inverse @ sides.T * counts) ** 2 @ variances)
    margins = np.where(sides.any(axis=0), np.minimum(Z95 * ELO_PER_LOGIT * errors, WIDEST), WIDEST)
    return [(float(ELO_PER_LOGIT * elo), float(margin)) for elo, margin in zip(strengths, margins, strict=True)]
