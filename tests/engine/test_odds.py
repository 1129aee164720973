from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gridnav.engine.odds import exact_chances, mean, sampled_chances


def brute_force(count, result_of):
    counts = Counter(result_of(faces) for faces in product(range(1, 7), repeat=count))
    return {result: Fraction(ways, 6**count) for result, ways in counts.items()}


def two_dice(dice):
    return dice.roll() + dice.roll()


def test_a_trial_without_dice_is_certain():
    assert exact_chances(lambda dice: "calm") == {"calm": 1}


def test_two_dice_fall_in_36_ways():
    assert exact_chances(two_dice) == brute_force(2, sum)


def test_dice_may_have_any_number_of_sides():
    chances = exact_chances(lambda dice: dice.roll(dice.roll(2)))
    assert chances == {1: Fraction(3, 4), 2: Fraction(1, 4)}


@pytest.mark.parametrize("count", [0, 1, 4])
@pytest.mark.parametrize(("good", "best"), [(4, 6), (5, 7), (1, 3), (6, 6), (7, 7)])
def test_a_pool_has_the_odds_of_its_dice_thrown_one_by_one(count, good, best):
    expected = brute_force(count, lambda faces: (sum(f >= good for f in faces), sum(f >= best for f in faces)))
    assert exact_chances(lambda dice: dice.pool(count, good, best)) == expected


def test_a_throw_may_depend_on_the_one_before():
    def trial(dice):
        hits, _ = dice.pool(2, 4)
        return sum(dice.roll() for _ in range(hits))

    assert exact_chances(trial) == brute_force(
        4, lambda faces: sum(faces[2 + die] for die in (0, 1) if faces[die] >= 4)
    )


def test_a_pool_is_followed_by_its_counts_and_not_its_faces():
    # Ten dice fall in 6**10 ways, but give only 11 * 12 / 2 pairs of counts.
    assert len(exact_chances(lambda dice: dice.pool(10, 4, 6), most_paths=66)) == 66


def test_exact_odds_give_up_beyond_the_limit_on_paths():
    assert exact_chances(two_dice, most_paths=36) is not None
    assert exact_chances(two_dice, most_paths=35) is None


def test_an_estimate_is_close_repeatable_and_sums_to_one():
    estimate = sampled_chances(two_dice)
    assert estimate == sampled_chances(two_dice)
    assert sum(estimate.values()) == 1
    assert all(abs(estimate[total] - chance) < 0.03 for total, chance in brute_force(2, sum).items())


def test_a_mean_is_exact_when_it_can_be():
    assert mean(lambda dice: max(dice.roll(), dice.roll())) == Fraction(161, 36)


def test_a_mean_falls_back_on_an_estimate():
    # Ten million paths. The standard error of the estimate is under 0.1.
    assert abs(mean(lambda dice: sum(dice.pool(9, 4)[0] for _ in range(7))) - 31.5) < 0.5
