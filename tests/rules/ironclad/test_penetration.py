"""Rules 4.10 to 4.12."""

from fractions import Fraction

import pytest
from ironclad_gunnery import AFT, duel, hull

from gridnav.engine.odds import exact_chances
from gridnav.rules.ironclad.gunnery import projectile_of
from gridnav.rules.ironclad.guns import SHELL, SHOT
from gridnav.rules.ironclad.hits import strike

SHORT, MEDIUM, LONG, EXTREME = range(4)


def plated(armour):
    return hull("[ ]" * 7, str(armour), "[ ]" * 7)


def chance(table, band, load=SHOT, deck=2, column=4):
    """That Blue's gun, having hit that box, wrecks it."""
    projectile = projectile_of(table["B1"], table["B1"].batteries[0], load, band)
    box = table["R1"].design.hull.box(deck - 1, column - 1)

    def trial(dice):
        target = table["R1"].copy()
        strike(target, box, projectile, dice, None)
        return target.wrecked(box)

    return exact_chances(trial).get(True, 0)


@pytest.mark.parametrize(
    ("steel_shot", "sixths"), [(False, [5, 1, 0, 0]), (True, [6, 5, 1, 0])], ids=["iron shot", "steel shot"]
)
def test_a_double_charged_xv_pierces_warriors_battery_only_at_close_range(steel_shot, sixths):
    table = duel("XV", "warrior", gunner={"double_charges": True, "steel_shot": steel_shot})
    assert [chance(table, band, deck=3, column=6) for band in range(4)] == [Fraction(each, 6) for each in sixths]


@pytest.mark.parametrize(("hexes", "fails", "pierces"), [(2, 1, 2), (5, 5, 6)])
def test_in_play_that_xv_needs_a_2_at_short_range_and_a_6_at_medium(hexes, fails, pierces):
    def table():
        return duel("XV", "warrior", hexes, gunner={"double_charges": True})

    assert table().hit(3, 6, fails).wrecked() == set()
    assert table().hit(3, 6, pierces, AFT).wrecked() == {(3, 5), (3, 6)}


@pytest.mark.parametrize(("band", "level"), [(SHORT, 6), (MEDIUM, 5), (LONG, 4), (EXTREME, 3)])
def test_penetration_falls_by_1_with_each_range_band(band, level):
    chances = [chance(duel("8MLR", plated(level + over)), band) for over in (-1, 0, 1, 2)]
    assert chances == [1, Fraction(5, 6), Fraction(1, 6), 0]


@pytest.mark.parametrize(("armour", "wrecked"), [(2, {(2, 4)}), (5, set())])
def test_no_die_is_thrown_when_the_result_is_certain(armour, wrecked):
    assert duel("68", plated(armour)).hit(2, 4).wrecked() == wrecked


@pytest.mark.parametrize("steel_shot", [False, True])
def test_shell_has_its_own_penetration_which_steel_shot_does_not_help(steel_shot):
    assert chance(duel("8MLR", plated(2), gunner={"steel_shot": steel_shot}), MEDIUM, SHELL) == Fraction(5, 6)


@pytest.mark.parametrize("steel_shot", [False, True])
@pytest.mark.parametrize(("face", "wrecked"), [(1, set()), (2, {(2, 4)})])
def test_hot_shot_pierces_a_level_less_than_plain_shot(steel_shot, face, wrecked):
    table = duel("68", plated(2), gunner={"hot_shot": True, "steel_shot": steel_shot})
    assert table.hit(2, 4, face, load="hot shot").wrecked() == wrecked


def test_hot_shot_does_1_more_damage_to_bare_wood():
    table = duel("68", plated(0), gunner={"hot_shot": True})
    assert table.hit(2, 4, AFT, load="hot shot").wrecked() == {(2, 3), (2, 4)}


def test_no_eleven_inch_shot_pierces_warriors_citadel():
    table = duel("XI", "warrior")
    assert [chance(table, band, deck=3, column=6) for band in range(4)] == [0, 0, 0, 0]
