from fractions import Fraction

import pytest
from chanson_table import Table, dice, land, ship, unit

from gridnav.rules.chanson.morale import morale_left


def aiming(shooter, target, **settings):
    return Table([ship("1111", "galley", shooter)], [target], **settings).do("B1 hold")


@pytest.mark.parametrize(
    ("rate", "thrown"), [("barge", 3), ("sailing craft", 3), ("galley", 3), ("small cog", 2), ("large cog", 2)]
)
def test_cogs_give_soft_cover_and_no_other_vessel_does(rate, thrown):
    table = aiming("archers", ship("1109", rate, "footmen")).do("B1 shoot R2 with B2", *dice(thrown, hits=1))
    assert table.levels("R2") == ["shaken"]


def test_the_shooter_names_a_unit_on_deck():
    table = aiming("archers", ship("1109", "small cog", "footmen", "irregulars", "footmen"))
    assert table.orders("B1") == {"hold", "shoot R2 with B2", "shoot R3 with B2"}
    assert table.do("B1 shoot R3 with B2", 6, 5).levels("R2", "R3", "R4") == ["steady", "wavering", "steady"]


def test_units_in_the_hold_do_not_shoot():
    blue = [ship("1111", "small cog", "footmen", "footmen", "archers")]
    assert Table(blue, [ship("1109", "barge", "footmen")]).do("B1 hold").due() == ["R1"]


@pytest.mark.parametrize(
    ("troops", "thrown"), [("archers", [3, 3, 3, 2, 2]), ("crossbowmen", [3, 3, 2, 2]), ("irregulars", [2, 1])]
)
def test_the_dice_at_each_range_are_the_same_afloat_and_ashore(troops, thrown):
    def dice_at(hexes, ashore):
        mark = f"11{11 - hexes:02}"
        if ashore:
            table = Table([unit(troops, "1111")], [ship(mark, "barge", "footmen")], terrain={"1111": "#"})
        else:
            table = aiming(troops, ship(mark, "barge", "footmen"))
        shots = [order for order in table.orders("B1") if order.startswith("shoot")]
        return sum(table.modifiers(f"B1 {shots[0]}").values()) if shots else 0

    for ashore in (False, True):
        assert [dice_at(hexes, ashore) for hexes in range(1, len(thrown) + 2)] == [*thrown, 0]


@pytest.mark.parametrize(("troops", "thrown"), [("archers", 2), ("crossbowmen", 3)])
def test_mail_turns_arrows_but_not_bolts(troops, thrown):
    table = aiming(troops, ship("1109", "barge", "foot knights"))
    assert table.odds("B1 shoot R2 with B2").mean == Fraction(thrown, 3)


def test_a_second_base_adds_two_dice_and_wavering_takes_one():
    table = aiming(unit("archers", bases=2), ship("1109", "barge", "footmen")).wear(B2=1)
    assert table.modifiers("B1 shoot R2 with B2") == {"archers": 3, "second base": 2, "wavering": -1}


def test_one_die_is_always_thrown():
    table = aiming("irregulars", ship("1109", "small cog", "foot knights")).do("B1 shoot R2 with B2", 5)
    assert table.levels("R2") == ["shaken"]


def test_land_between_two_ships_hides_them():
    assert aiming("archers", ship("1109", "barge", "footmen"), terrain={"1110": "^"}).due() == ["R1"]


def test_rough_ground_is_soft_cover():
    table = aiming("archers", unit("footmen", "1311"), terrain=land(12, 13) | {"1311": "^"})
    assert table.modifiers("B1 shoot R1 with B2") == {"archers": 3, "soft cover": -1}


def test_a_ship_cleared_by_shooting_is_removed_for_half_her_value():
    red = [ship("1109", "barge", "footmen"), ship("2121", "galley", "footmen", "footmen")]
    table = Table([ship("1111", "galley", "archers")], red).do("B1 hold").do("B1 shoot R3 with B2", *dice(3, 3), 6)
    assert (table.where("R1"), table["R1"].status()) == (None, ("surrendered",))
    assert (table["R1"].points_conceded(), table["R3"].points_conceded()) == (3, 5)


def test_a_deck_cleared_by_shooting_must_be_manned_before_she_moves():
    cog = ship("1109", "small cog", "footmen", unit("footmen", below=True))
    table = aiming("archers", cog).wear(R2=1).do("B1 shoot R2 with B2", *dice(2, 1), 6)
    assert table.orders("R1") == {"up R3"}
    assert "sail" in table.do("R1 up R3").verbs("R1")


@pytest.mark.parametrize(("face", "lives"), [(2, False), (3, True)])
def test_a_captain_may_fall_with_a_unit_and_does_not_count_against_morale(face, lives):
    table = aiming("archers", ship("1109", "galley", *["footmen"] * 3)).do("B1 shoot R2 with B2", *dice(3, 3), face)
    assert (table["R1"].captain, table.state.led(table["R3"])) == (lives, lives)
    assert morale_left(table.state, 1) == 1


@pytest.mark.parametrize(("face", "left"), [(1, 1), (2, 2)])
def test_a_field_commander_falls_on_a_one_and_counts_against_morale(face, left):
    table = aiming("archers", ship("1109", "galley", unit("footmen", commander="Count"), "footmen"))
    assert morale_left(table.do("B1 shoot R2 with B2", *dice(3, 1), face).state, 1) == left


def test_all_aboard_are_led_until_every_leader_is_dead():
    table = aiming("archers", ship("1109", "galley", unit("footmen", commander="Count"), "footmen"))
    table["R1"].captain = False
    assert table.state.led(table["R3"])
    assert not table.do("B1 shoot R2 with B2", *dice(3, 1), 1).state.led(table["R3"])
