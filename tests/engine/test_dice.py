import hashlib
from collections import Counter
from itertools import pairwise

import pytest

from gridnav.engine.dice import ScriptedDice, SeededDice, derive_seed


def rolls(dice, count=40, sides=6):
    return [dice.roll(sides) for _ in range(count)]


def xoshiro128plus(s):
    """The published algorithm."""
    while True:
        yield (s[0] + s[3]) % 2**32
        t = s[1] * 2**9 % 2**32
        s[2] ^= s[0]
        s[3] ^= s[1]
        s[1] ^= s[2]
        s[0] ^= s[3]
        s[2] ^= t
        s[3] = s[3] * 2**11 % 2**32 + s[3] // 2**21


def test_one_seed_gives_one_stream():
    assert rolls(SeededDice(7)) == rolls(SeededDice(7))


def test_seeds_that_differ_in_any_one_bit_give_different_streams():
    seeds = [0, *(1 << bit for bit in range(62)), 2**62 - 1]
    assert len({tuple(rolls(SeededDice(seed))) for seed in seeds}) == len(seeds)


def test_seeded_dice_follow_xoshiro128plus():
    dice = SeededDice(2**62 - 1)
    words = xoshiro128plus(dice.position())
    assert rolls(dice, 500) == [next(words) * 6 // 2**32 + 1 for _ in range(500)]


def test_reseeding_starts_the_stream_again():
    dice = SeededDice(1)
    rolls(dice)
    dice.reseed(7)
    assert rolls(dice) == rolls(SeededDice(7))


def test_dice_resume_from_a_saved_position():
    dice, resumed = SeededDice(7), SeededDice(0)
    rolls(dice)
    resumed.resume(dice.position())
    assert rolls(resumed) == rolls(dice)


@pytest.mark.parametrize("sides", [1, 2, 6, 10])
def test_a_die_shows_each_of_its_faces_and_no_other(sides):
    assert set(rolls(SeededDice(3), 300, sides)) == set(range(1, sides + 1))


def test_each_pair_of_faces_is_as_likely_as_any_other():
    counts = Counter(list(pairwise(rolls(SeededDice(5), 14_400)))[::2])
    chi_squared = sum((count - 200) ** 2 / 200 for count in counts.values())
    assert len(counts) == 36
    assert chi_squared < 66.6  # the 0.1% point for 35 degrees of freedom


def test_a_derived_seed_is_the_first_62_bits_of_a_hash_of_its_parts():
    assert derive_seed("battle", 12) == int(hashlib.sha256(b"battle/12").hexdigest(), 16) >> (256 - 62)
    assert derive_seed(1, 23) != derive_seed(12, 3)


def test_scripted_dice_show_their_faces_in_turn():
    assert rolls(ScriptedDice(3, 1, 6), 3) == [3, 1, 6]


def test_scripted_dice_object_to_a_roll_too_many():
    with pytest.raises(AssertionError, match="script ran out"):
        rolls(ScriptedDice(3), 2)


def test_scripted_dice_object_to_a_roll_too_few():
    with pytest.raises(AssertionError, match=r"never rolled: \[3\]"):
        ScriptedDice(3).finish()


@pytest.mark.parametrize("face", [0, 7])
def test_scripted_dice_object_to_a_face_that_the_die_lacks(face):
    with pytest.raises(AssertionError, match=f"a d6 cannot show {face}"):
        ScriptedDice(face).roll()


def test_a_pool_counts_the_best_faces_among_the_good():
    assert ScriptedDice(1, 2, 3, 4, 5, 6).pool(6, 4, 6) == (3, 1)


def test_a_pool_with_no_best_face_counts_none():
    assert ScriptedDice(4, 5, 6).pool(3, 5) == (2, 0)


def test_an_empty_pool_throws_nothing():
    assert ScriptedDice().pool(0, 4, 6) == (0, 0)


def test_a_seeded_pool_is_the_same_dice_thrown_one_by_one():
    faces = rolls(SeededDice(9))
    assert SeededDice(9).pool(len(faces), 4, 6) == (sum(face >= 4 for face in faces), faces.count(6))
