from fractions import Fraction

import pytest
from chanson_table import Table, dice, ship

THREE = ("footmen", "footmen", "footmen")


def bearing_down(rate, hex="1110", facing="NE", **settings):
    return Table([ship("1111", rate, "footmen")], [ship(hex, "small cog", *THREE, facing=facing)], **settings)


@pytest.mark.parametrize("rate", ["small cog", "large cog"])
def test_a_cog_hurts_each_unit_aboard_on_a_one_the_hold_too(rate):
    table = bearing_down(rate, "1107").play("B1 ram R1 1108", 1, 2, 1)
    assert table.levels("R2", "R3", "R4") == ["shaken", "steady", "shaken"]


@pytest.mark.parametrize(
    ("facing", "verb"), [("N", "grapple"), ("NE", "ram"), ("SE", "ram"), ("S", "grapple"), ("SW", "ram"), ("NW", "ram")]
)
def test_only_a_blow_on_the_side_rams(facing, verb):
    assert bearing_down("small cog", facing=facing).verbs("B1") & {"ram", "grapple"} == {verb}


@pytest.mark.parametrize("rate", ["barge", "sailing craft"])
def test_small_craft_do_not_ram(rate):
    assert bearing_down(rate).play("B1 grapple R1 1111")["R1"].strength == 9


@pytest.mark.parametrize(("hexes", "score"), [(1, 2), (2, 3), (3, 4), (4, 5)])
def test_a_galley_adds_one_for_each_two_inches_rowed(hexes, score):
    table = bearing_down("galley", f"11{11 - hexes:02}").play(f"B1 ram R1 11{12 - hexes:02}", score, score + 1, 6)
    assert table.levels("R2", "R3", "R4") == ["shaken", "steady", "steady"]


def test_odd_inches_add_nothing():
    assert bearing_down("galley", "1106", scale=1).odds("B1 ram R1 1107").mean == 3 * Fraction(3, 6)


def test_a_galley_under_sail_rams_like_a_cog():
    assert bearing_down("galley", "1106").odds("B1 ram R1 1107").mean == 3 * Fraction(1, 6)


def test_a_cog_gains_nothing_by_rowing():
    assert bearing_down("small cog", "1109", wind="N").odds("B1 ram R1 1110").mean == 3 * Fraction(1, 6)


def test_a_melee_follows_the_ram():
    table = bearing_down("small cog").do("B1 ram R1 1111", 6, 6, 6)
    assert table["R1"].status() == ("grappled",)
    assert table.do("R1 meet B1 with R2", *dice(4, 1), *dice(4)).levels("R2") == ["shaken"]


def test_a_ship_that_the_ram_clears_is_taken_without_a_throw():
    table = Table([ship("1111", "galley", "footmen")], [ship("1110", "barge", "footmen", facing="NE")]).wear(R2=1)
    assert table.do("B1 ram R1 1111", 2, 6)["R1"].status() == ("prize",)
