"""The search's dice are fair within a trial, even over its trials, and the same for every order."""

from collections import Counter
from itertools import product

import pytest

from gridnav_ai.luck import Luck


def throw(luck, trial, count=1, sides=6, thrower=0, turn=1):
    luck.begin(trial)
    luck.hand_to(thrower, turn)
    return [luck.roll(sides) for _ in range(count)]


@pytest.mark.parametrize("trials", [2, 4, 8, 64])
def test_over_the_first_trials_each_die_shows_each_face_once(trials):
    for seed in range(20):
        luck = Luck(seed, 1)
        for faces in zip(*[throw(luck, trial, 3, trials) for trial in range(trials)], strict=True):
            assert sorted(faces) == list(range(1, trials + 1))


def is_fair(pairs):
    """Chi-squared with 35 degrees of freedom is under 66.6 in 999 cases of 1,000."""
    seen, expected = Counter(map(tuple, pairs)), len(pairs) / 36
    return sum((seen[pair] - expected) ** 2 / expected for pair in product(range(1, 7), repeat=2)) < 66.6


@pytest.mark.parametrize("trial", [0, 1, 6, 1001])
def test_two_dice_of_one_trial_are_independent(trial):
    assert is_fair([throw(Luck(seed, 1), trial, 2) for seed in range(1800)])


def test_two_dice_do_not_keep_step_from_trial_to_trial():
    luck = Luck(1, 1)
    assert is_fair([throw(luck, trial, 2) for trial in range(1800)])


def test_one_pieces_throws_change_neither_anothers_nor_her_own_next_turn():
    def later_throws(she_throws):
        luck = Luck(5, 2)
        throw(luck, 3, count=she_throws)
        assert luck.take_back() == bool(she_throws)
        faces = []
        for thrower, turn in (1, 1), (0, 2):
            luck.hand_to(thrower, turn)
            faces += [luck.roll() for _ in range(8)]
        return faces

    assert later_throws(0) == later_throws(5)


def test_her_second_throw_in_a_turn_is_not_her_first_again():
    luck = Luck(5, 1)
    first = throw(luck, 0, 8)
    luck.take_back()
    luck.hand_to(0, 1)
    assert [luck.roll() for _ in range(8)] != first


def test_a_handful_scores_its_average_in_the_steady_trials_and_by_chance_after_them():
    def scores(trial):
        dice = [Luck(seed, 1, steady_trials=4) for seed in range(600)]
        for luck in dice:
            throw(luck, trial, count=0)
        return [luck.pool(8, 5, 6) for luck in dice]

    # Eight dice average 2.67 fives and sixes, and 1.33 sixes.
    steady = scores(3)
    assert set(steady) == {(2, 1), (3, 1), (3, 2)}
    assert [sum(counts) / 600 for counts in zip(*steady, strict=True)] == pytest.approx([8 / 3, 4 / 3], abs=0.06)
    assert {goods for goods, _ in scores(4)} >= {0, 1, 2, 3, 4, 5}
