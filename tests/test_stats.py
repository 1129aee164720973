import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridnav
from gridnav.stats import LLR_BOUND, elo, llr
from gridnav.tournament.ratings import ratings

COUNTS = st.lists(st.integers(0, 3) | st.integers(0, 10**6), min_size=5, max_size=5)


def chances(difference, draws=0.2):
    """Of each kind of pair, for two unrelated games with so many draws."""
    score = 1 / (1 + 10 ** (-difference / 400))
    game = [1 - score - draws / 2, draws, score - draws / 2]
    return np.convolve(game, game)


def test_three_points_in_four_are_191_elo():
    assert elo([0, 10, 20, 30, 40])[0] == pytest.approx(400 * math.log10(3))


def test_the_margin_comes_from_the_spread_of_the_pairs():
    # Variance 1/8 over 1,000 pairs is a standard error of 0.01118, and at an even score 1% is 6.949 Elo.
    assert elo([250, 0, 500, 0, 250]) == pytest.approx((0, 1.96 * 1.118 * 6.949), abs=0.02)
    # The same games, when nearly every pair is split by its dice: the variance is 25 times smaller.
    assert elo([10, 0, 980, 0, 10])[1] == pytest.approx(1.96 * 1.118 * 6.949 / 5, rel=0.02)


def test_a_clean_sweep_is_rated_as_if_one_game_were_drawn():
    assert elo([0, 0, 0, 0, 50])[0] == pytest.approx(400 * math.log10(99.5 / 0.5))


def test_no_games_show_nothing():
    assert elo([0] * 5) == (0, 1200) and llr([0] * 5, 0, 10) == 0


@given(COUNTS)
def test_any_results_give_finite_figures_that_reverse_with_the_sides(pairs):
    difference, margin = elo(pairs)
    assert math.isfinite(difference) and 0 < margin <= 1200
    assert elo(pairs[::-1]) == pytest.approx((-difference, margin), abs=1e-6)
    assert llr(pairs, -5, 20) == pytest.approx(-llr(pairs[::-1], -20, 5), rel=1e-6, abs=1e-6)


def test_the_ratio_of_swept_pairs_alone_is_the_binomial_one():
    score = 1 / (1 + 10 ** (-20 / 400))
    expected = 600 * math.log(score / 0.5) + 400 * math.log((1 - score) / 0.5)
    assert llr([400, 0, 0, 0, 600], 0, 20) == pytest.approx(expected, rel=1e-3)


def test_the_ratio_of_many_pairs_is_near_the_normal_one():
    pairs, shares = np.array([500, 2400, 4000, 2550, 550]), np.linspace(0, 1, 5)
    mean = pairs @ shares / 10_000
    variance, score = pairs @ (shares - mean) ** 2 / 10_000, 1 / (1 + 10 ** (-5 / 400))
    expected = 10_000 * ((mean - 0.5) ** 2 - (mean - score) ** 2) / (2 * variance)
    assert llr(pairs, 0, 5) == pytest.approx(expected, rel=0.01)


@pytest.mark.parametrize("pairs", [[1, 2, 3], [1, 2, 3, 4, -1], [0, 0, 0, 0, math.nan], None, "abcde"])
def test_anything_but_five_counts_is_refused(pairs):
    with pytest.raises(gridnav.GridnavError, match="pairs must count"):
        elo(pairs)


@pytest.mark.parametrize(("difference", "pairs"), [(0, 20), (100, 50), (-250, 300)])
def test_intervals_cover_the_true_difference_19_times_in_20(difference, pairs):
    trials = [elo(counts) for counts in np.random.default_rng(1).multinomial(pairs, chances(difference), 3000)]
    assert 0.935 < np.mean([abs(found - difference) <= margin for found, margin in trials]) < 0.97


@pytest.mark.parametrize("truth", [0, 120])
def test_the_sequential_test_errs_at_most_once_in_20(truth):
    generator, errors = np.random.default_rng(1), 0
    for _ in range(200):
        pairs = np.zeros(5)
        while abs(ratio := llr(pairs, 0, 120)) < LLR_BOUND:
            pairs += generator.multinomial(1, chances(truth))
        errors += (ratio > 0) != (truth == 120)
    # Two standard errors above 10 in 200.
    assert errors <= 16


def test_ratings_recover_a_field_from_its_expected_results():
    field = [150, -30, -120]
    matches = {(a, b): 1000 * chances(field[a] - field[b]) for a, b in ((0, 1), (0, 2), (1, 2))}
    assert [rating for rating, _ in ratings(3, matches)] == pytest.approx(field)


@given(COUNTS.filter(any))
def test_two_admirals_stand_half_their_difference_either_side_of_zero(pairs):
    (first, margin), (second, _) = ratings(2, {(0, 1): pairs})
    assert (first, second) == pytest.approx((elo(pairs)[0] / 2, -elo(pairs)[0] / 2), abs=1e-3)
    assert min(2 * margin, 1200) == pytest.approx(elo(pairs)[1], rel=1e-4)


def test_importing_gridnav_loads_no_heavy_library():
    code = "import sys, gridnav; gridnav.stats.elo([1] * 5); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-P", "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "networkx", "matplotlib", "pettingzoo", "distributed", "sqlite3"} & set(loaded.split())
