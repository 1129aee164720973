"""Rules 6.5 and 6.6: getting out of a melee."""

import pytest
from navarch_land import ARMOURED, CAVALRY, HOPLITES, LIGHT, TAPE, Field, archers, beside, row, unit

MODIFIERS = [
    ({}, 0),
    ({"troops": CAVALRY}, 2),
    ({"troops": LIGHT}, 1),
    ({"quality": "elite"}, 1),
    ({"quality": "militia"}, -1),
    ({"troops": HOPLITES}, -1),
    ({"troops": LIGHT, "quality": "elite"}, 2),
    ({"troops": HOPLITES, "quality": "militia"}, -2),
]


def gets_away(blue, red, *toss):
    return Field(blue, [red]).marching().play("R1 disengage", *toss).hex("R1") != "0510"


@pytest.mark.parametrize(("card", "modifier"), MODIFIERS)
def test_a_unit_gets_away_with_the_higher_modified_toss_and_a_tie_holds_it(card, modifier):
    blue, red = [unit("0511")], unit("0510", "S", **card)
    assert gets_away(blue, red, 4 - modifier, 3)
    assert not gets_away(blue, red, 3 - modifier, 3)


@pytest.mark.parametrize(("card", "modifier"), MODIFIERS)
def test_the_enemy_modifies_his_toss_alike(card, modifier):
    blue, red = [unit("0511", **card)], unit("0510", "S")
    assert gets_away(blue, red, 4, 3 - modifier)
    assert not gets_away(blue, red, 4, 4 - modifier)


def test_the_toss_is_against_the_nimblest_enemy():
    blue, red = [unit("0511"), unit(beside("0510", "SE"), troops=CAVALRY)], unit("0510", "S")
    assert gets_away(blue, red, 6, 3)
    assert not gets_away(blue, red, 5, 3)


@pytest.mark.parametrize(("troops", "inches"), [(LIGHT, 8), (ARMOURED, 6), (CAVALRY, 12), (HOPLITES, 4)])
def test_it_goes_back_a_whole_move_and_faces_the_enemy(troops, inches):
    field = Field([unit(row(21))], [unit(row(20), "N", troops)], **TAPE).marching()
    assert field.play("R1 disengage", 6, 1).where("R1") == f"{row(20 - inches)} S"


def test_it_gets_clear_at_any_scale():
    field = Field([unit("0511")], [unit("0510", "S", HOPLITES)], scale=8).marching()
    assert field.play("R1 disengage", 6, 1).hex("R1") == "0509"


def test_it_goes_round_an_obstacle_by_a_hexside():
    field = Field([unit("0511")], [unit("0510", "S", HOPLITES)], rough=["0509"]).marching()
    assert field.play("R1 disengage", 6, 1).hex("R1") in (beside("0510", "NE"), beside("0510", "NW"))


def test_it_never_gives_ground_next_to_an_enemy():
    field = Field([unit(row(21)), unit(row(17))], [unit(row(20))], **TAPE).shooting()
    assert field.play("R1 disengage", 6, 1).hex("R1") == row(19)


def test_a_unit_with_nowhere_to_go_cannot_disengage():
    field = Field([unit(row(2), figures=3)], [unit(row(1), "S", figures=3)], **TAPE).advance(6, 1, 1, 1)
    assert (field.step(), field.actors("Melee")) == ("Orders", ["B1", "R1"])


def test_a_unit_that_gets_away_may_shoot_and_is_not_struck():
    field = Field([unit("0511")], [archers("0510", "S")]).marching().play("R1 disengage", 6, 1).advance()
    assert field.orders("R1") == {"hold", "shoot B1"}
    assert field.until("Orders").actors("Melee") == []


def test_the_log_names_each_modifier_as_the_chart_does():
    field = Field([unit("0511", troops=HOPLITES, quality="elite")], [unit("0510", "S", CAVALRY)]).marching()
    expected = {"cavalry": 2, "enemy formed hoplites": 1, "enemy elite": -1}
    assert dict(field.order("R1 disengage").modifiers) == expected
    assert dict(field.play("R1 disengage", 1, 6).events[-1].modifiers) == expected
