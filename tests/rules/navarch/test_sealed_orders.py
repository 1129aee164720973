import pytest
from battles import everything
from navarch_sea import galley, write_scenario

import gridnav

PLOTS = [["R1 MB"], ["R2 1/4B PT"], ["R2 sail", "R1 1/2B ST"]]


@pytest.fixture
def battle(tmp_path):
    """Each of Red's galleys is within reach of one of Blue's."""
    blue = [galley("0510", "N", "1/4B"), galley("0910", "N", "1/4B")]
    red = [galley("0308", "NE", "1/2B"), galley("0808", "NE", "1/4B")]
    return gridnav.Battle(write_scenario(tmp_path, blue, red, size=14, turns=2, wind="S"), seed=1)


def given(battle, *orders):
    battle = battle.copy()
    for order in orders:
        battle.play("Blue" if order[0] == "B" else "Red", order)
    return battle


def all_blue_can_learn(battle):
    view, refusals = battle.view("Blue"), []
    for text in ("R1 MB", "R2 RO", "B1 MB", "B1 grapple R1", "B1 shoot R2", "B1 move 0408", "B1 dance"):
        with pytest.raises(gridnav.IllegalOrder) as refusal:
            battle.play("Blue", text)
        refusals.append(str(refusal.value))
    odds = [view.odds(order) for order in view.orders[:4]]
    return view.to_dict(), view.log, odds, refusals, everything(view.imagine(1)), battle.score("Blue")


def test_nothing_moves_until_the_last_order_is_written(battle):
    written = given(battle, "B1 1/2B", "R1 MB", "B2 RO")
    assert written.waiting_for == ("Red",)
    assert written.view("Blue").pieces == battle.view("Blue").pieces
    assert given(written, "R2 RO").view("Blue").pieces != battle.view("Blue").pieces


@pytest.mark.parametrize("orders", PLOTS)
def test_no_view_log_odds_or_refusal_shows_the_enemys_orders(battle, orders):
    assert all_blue_can_learn(given(battle, *orders)) == all_blue_can_learn(battle)


@pytest.mark.parametrize("name", ["random", "navigator", "mcts:sims=8"])
def test_a_sealed_order_does_not_change_a_seeded_admirals_choice(battle, name):
    views = [given(battle, *orders).view("Blue") for orders in ([], *PLOTS)]
    assert len({str(gridnav.admiral(name, seed=3).choose(view)) for view in views}) == 1


def test_the_outcome_does_not_depend_on_how_the_orders_interleave(battle):
    orders = ["B1 1/2B", "B2 1/4B", "R1 MB", "R2 1/4B"]
    assert everything(given(battle, *orders)) == everything(given(battle, *orders[::-1]))


def test_a_side_may_take_its_orders_back_until_it_gives_its_last(battle):
    written = given(battle, "B1 1/2B")
    written.retract("Blue")
    assert written.view("Blue").orders == battle.view("Blue").orders
    with pytest.raises(gridnav.IllegalOrder, match="no sealed order"):
        given(battle, "B1 1/2B", "B2 RO").retract("Blue")
