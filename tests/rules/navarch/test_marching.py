"""Rules 6.1 to 6.3: the move table, mixed ground and charges."""

import pytest
from navarch_land import ARMOURED, CAVALRY, HOPLITES, LIGHT, TAPE, Field, beside, row, unit

ALL_ROUGH = [row(number) for number in range(1, 25)]


def farthest(field):
    return max(field.marches("B1"))


@pytest.mark.parametrize(("troops", "inches"), [(LIGHT, 8), (ARMOURED, 6), (CAVALRY, 12), (HOPLITES, 4)])
def test_the_move_on_clear_ground(troops, inches):
    assert farthest(Field([unit(row(1), "S", troops)], **TAPE).marching()) == row(1 + inches)


@pytest.mark.parametrize(("troops", "inches"), [(LIGHT, 6), (ARMOURED, 4), (CAVALRY, 6)])
def test_the_move_on_rough_ground(troops, inches):
    assert farthest(Field([unit(row(1), "S", troops)], rough=ALL_ROUGH, **TAPE).marching()) == row(1 + inches)


def test_formed_hoplites_never_enter_rough_ground():
    field = Field([unit(row(1), "S", HOPLITES)], [unit(row(5))], rough=[row(3)], **TAPE).marching()
    assert field.orders("B1") == {"hold", "move 0502"}
    assert "cannot enter rough ground" in field.refusal("B1 move 0503")


@pytest.mark.parametrize(("troops", "inches"), [(LIGHT, 12), (ARMOURED, 9), (CAVALRY, 16), (HOPLITES, 4 + 6)])
def test_the_longest_charge(troops, inches):
    def charges(gap):
        field = Field([unit(row(1), "S", troops)], [unit(row(2 + gap))], **TAPE).marching()
        return {order for order in field.orders("B1") if order.startswith("charge")}

    assert charges(inches) == {f"charge R1 {row(1 + inches)}"}
    assert charges(inches + 1) == set()


@pytest.mark.parametrize(("die", "inches"), [(1, 5), (2, 6), (3, 7), (6, 7)])
def test_formed_hoplites_charge_four_inches_and_a_die_and_may_stop_short(die, inches):
    field = Field([unit(row(1), "S", HOPLITES)], [unit(row(9))], **TAPE).marching()
    assert field.play("B1 charge R1 0508", die).hex("B1") == row(1 + inches)
    assert ("falls short" in field.told("Charges")[0]) == (inches < 7)


def test_a_rough_hex_costs_in_the_ratio_of_the_two_moves():
    # Two rough inches cost cavalry four of its twelve.
    field = Field([unit(row(1), "S", CAVALRY)], rough=[row(2), row(3)], **TAPE).marching()
    assert farthest(field) == row(1 + 2 + 8)


@pytest.mark.parametrize(("gap", "reaches"), [(6, True), (7, False)])
def test_rough_ground_shortens_a_charge_in_the_same_ratio(gap, reaches):
    field = Field([unit(row(1), "S")], [unit(row(2 + gap))], rough=ALL_ROUGH, **TAPE).marching()
    assert (f"charge R1 {row(1 + gap)}" in field.orders("B1")) == reaches


@pytest.mark.parametrize(
    ("troops", "rough", "inches"), [(LIGHT, [], 8), (HOPLITES, [], 4), (ARMOURED, ALL_ROUGH, 4), (LIGHT, ALL_ROUGH, 6)]
)
def test_odd_inches_are_carried_so_that_three_moves_at_three_inches_a_hex_lose_nothing(troops, rough, inches):
    field = Field([unit(row(1), "S", troops)], [unit("0701")], land=[5, 7], rough=rough).marching()
    for _ in range(3):
        field.play(f"B1 move {farthest(field)}").next_round()
    assert field.hex("B1") == row(1 + inches)


def test_a_unit_that_stops_early_saves_nothing_up():
    field = Field([unit(row(1), "S")], **TAPE).marching().play("B1 move 0502").next_round()
    assert farthest(field) == row(2 + 6)


def test_a_move_is_at_least_one_hex_at_any_scale():
    assert Field([unit(row(1), "S", HOPLITES)], land=[5], scale=8).marching().marches("B1") == {row(2)}


def test_troops_keep_to_the_land():
    field = Field([unit(row(5))], land=[5]).marching()
    assert field.marches("B1") == {row(3), row(4), row(6), row(7)}


def test_no_unit_enters_or_passes_through_another():
    assert Field([unit(row(1)), unit(row(3))], **TAPE).marching().marches("B1") == {row(2)}


def test_only_a_charge_ends_next_to_an_enemy():
    field = Field([unit(row(1))], [unit(row(4))], **TAPE).marching()
    assert field.orders("B1") == {"hold", "move 0502", "charge R1 0503"}


def test_a_charge_ends_at_the_first_hex_next_to_an_enemy():
    field = Field([unit(row(1), "S", CAVALRY)], [unit("0604"), unit(row(8))], land=[5], rough=["0604"]).marching()
    first = min(beside("0604", "NW"), beside("0604", "SW"))
    assert {order for order in field.orders("B1") if order.startswith("charge")} == {f"charge R1 {first}"}


def test_a_unit_in_melee_cannot_march():
    field = Field([unit("0510"), unit("0520")], [unit("0509")]).marching()
    assert field.due() == ["B2"]


def test_a_charger_faces_its_target():
    field = Field([unit("0510", "N")], [unit("0513")], land=[5]).marching()
    assert field.play("B1 charge R1 0512").where("B1") == "0512 S"


def test_a_unit_that_marches_faces_the_nearest_enemy_ashore():
    field = Field([unit("0510", "N")], [unit("0501"), unit("0514")], land=[5]).marching()
    assert field.play("B1 move 0509").where("B1") == "0509 S"
