"""Rules 1.1 and 1.3: the ten steps, and the toss."""

import pytest
from acw_table import BLUE_WINS, RED_WINS
from navarch_land import Field, archers, galley, unit


@pytest.mark.parametrize(("toss", "attacker"), [((4, 3), "B1"), ((3, 4), "R1"), ((5, 5, 2, 2, 1, 2), "R1")])
def test_the_higher_die_attacks_and_alone_moves_and_ties_are_thrown_again(toss, attacker):
    field = Field([unit("0510")], [unit("0502")]).advance(*toss)
    assert (field.step(), field.due()) == ("Marching", [attacker])
    assert field.carry_on().step() == "Orders"


def test_the_steps_ashore_come_in_the_order_of_the_chart_and_then_the_sea():
    field = Field([archers("0510"), unit("0320", figures=3)], [archers("0507"), unit("0319", "S", figures=3)])
    field.marching()
    assert (field.step(), field.due()) == ("Marching", ["B1"])
    assert (field.carry_on().step(), field.due()) == ("Missiles", ["B1"])
    assert (field.carry_on().step(), field.due()) == ("Disengaging", ["R2"])
    assert (field.carry_on().step(), field.due()) == ("Missiles", ["R1"])
    assert field.actors("Melee") == []
    assert (field.carry_on(1, 1).step(), field.due()) == ("Orders", ["B3", "R3"])
    assert field.actors("Melee") == ["B2", "R2"]


def test_the_steps_are_repeated_once_with_a_new_toss_and_then_the_turn_ends():
    field = Field([unit("0510")], [unit("0502")]).marching()
    assert (field.state.turn, field.due()) == (1, ["B1"])
    assert (field.next_round(RED_WINS).state.turn, field.due()) == (1, ["R1"])
    assert (field.next_round(BLUE_WINS).state.turn, field.due()) == (2, ["B1"])


def test_the_last_turn_ends_only_after_the_repeat():
    field = Field([unit("0510")], [unit("0502")], turns=1).marching().next_round()
    assert not field.state.over
    assert field.next_round(toss=()).state.over


def test_without_troops_a_turn_is_one_turn_at_sea():
    assert Field([], []).marching().next_round().state.turn == 2


@pytest.mark.parametrize(("toss", "order"), [(BLUE_WINS, ["B1", "R1"]), (RED_WINS, ["R1", "B1"])])
def test_at_sea_the_attacker_goes_first_in_each_step(toss, order):
    field = Field([galley("0105", missile="bows")], [galley("0106", missile="bows")]).advance(*toss)
    steps = [(field.carry_on().step(), *field.due()) for _ in range(4)]
    assert steps == [(step, id) for step in ("Grapples", "Missiles") for id in order]
