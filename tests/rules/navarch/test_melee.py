"""Rules 5.2 to 5.5: the melee ashore."""

import pytest
from navarch_land import ARMOURED, CAVALRY, HOPLITES, LIGHT, Field, beside, unit

STANDS = 6


def strike(needed, *, troops=ARMOURED, side="N", **attacker):
    """Blue throws one short of `needed`, and `needed`. Red fails one save, stands, and misses."""
    field = Field([unit(beside("0510", side), figures=6, **attacker)], [unit("0510", "N", troops, figures=4)])
    return field.marching().carry_on(needed - 1, needed, 1, STANDS, 1)


@pytest.mark.parametrize(("troops", "needed"), [(ARMOURED, 5), (HOPLITES, 5), (LIGHT, 3), (CAVALRY, 3)])
def test_a_spear_hits_the_armoured_on_five_and_the_unarmoured_on_three(troops, needed):
    assert strike(needed, troops=troops)["R1"].figures == 3


@pytest.mark.parametrize(("troops", "needed"), [(ARMOURED, 6), (LIGHT, 4)])
def test_a_dagger_is_at_minus_one(troops, needed):
    assert strike(needed, troops=troops, dagger=True)["R1"].figures == 3


@pytest.mark.parametrize(("side", "needed"), [("NE", 4), ("SE", 4), ("S", 3), ("SW", 5), ("NW", 5)])
def test_the_right_flank_is_at_plus_one_the_rear_at_plus_two_and_the_left_as_the_front(side, needed):
    assert strike(needed, side=side)["R1"].figures == 3


def test_modifiers_add_up_and_are_shown():
    blow = next(event for event in strike(4, side="S", dagger=True).events if event.rule == "Melee")
    assert dict(blow.modifiers) == {"rear": 2, "dagger": -1}


@pytest.mark.parametrize(("troops", "save"), [(ARMOURED, 4), (LIGHT, 5)])
def test_saves_follow_melee_hits(troops, save):
    field = Field([unit("0511", figures=6)], [unit("0510", "S", troops, figures=4)]).marching()
    assert field.carry_on(6, 6, save - 1, save, STANDS, 1)["R1"].figures == 3


def test_a_third_of_the_figures_fight_and_the_fallen_do_not_strike_back():
    field = Field([unit("0511")], [unit("0510", "S")]).marching()
    field.carry_on(*[6] * 8, *[1] * 8, STANDS, *[6] * 6, *[1] * 6, STANDS)
    assert (field["R1"].figures, field["B1"].figures) == (16, 18)


def test_a_defender_that_falls_back_does_not_strike():
    field = Field([unit("0511", figures=3)], [unit("0510", "S")]).marching().carry_on(6, 1, 1, 3, 3)
    assert (field.hex("R1"), field.actors("Melee")) == ("0509", ["B1"])


def test_a_unit_strikes_the_enemy_in_front_of_it():
    field = Field([unit("0510", figures=3)], [unit("0511", figures=3), unit("0509", figures=3)])
    field.marching().carry_on(1, 1, 1)
    assert next(event.target for event in field.events if event.rule == "Melee") == "R2"


def test_with_no_enemy_in_front_a_unit_turns_to_one_next_to_it():
    assert strike(3, side="S").where("R1") == "0510 S"
