import pytest
from battles import everything
from ironclad_sea import ship, write_scenario

import gridnav

PLOTS = [
    ["R1 rig"],
    ["R1 rig", "R1 steam 10 port"],
    ["R2 steam 6"],
    ["R2 steam 10 starboard", "R1 steam 6"],
]


@pytest.fixture
def battle(tmp_path):
    """If all hold their courses, B1's track crosses R1's and B2's crosses R2's."""
    blue = [ship("0510", knots=8), ship("1110", knots=8)]
    red = [ship("0408", "NE", knots=8, spar_torpedo=True), ship("1008", "NE", knots=8)]
    return gridnav.Battle(write_scenario(tmp_path, blue, red, size=14, turns=3), seed=1)


def given(battle, *orders):
    battle = battle.copy()
    for order in orders:
        battle.play("Blue" if order[0] == "B" else "Red", order)
    return battle


def tracks_crossing(battle):
    return given(battle, *[f"{id} steam 8" for id in ("B1", "B2", "R1", "R2")])


def sealed(battle, side):
    return [str(order) for order in battle.view(side).sealed]


def all_blue_can_learn(battle):
    view, refusals = battle.view("Blue"), []
    for text in ("R1 steam 8", "R1 rig", "B1 ram R2", "B1 steam 1", "B1 fire R1 shot", "B1 dance"):
        with pytest.raises(gridnav.IllegalOrder) as refusal:
            battle.play("Blue", text)
        refusals.append(str(refusal.value))
    odds = [view.odds(order) for order in view.orders[:2]]
    return view.to_dict(), odds, refusals, everything(view.imagine(1)), battle.score("Blue")


def test_both_sides_write_at_once_and_nothing_moves_until_the_last_order(battle):
    assert battle.waiting_for == ("Blue", "Red")
    written = given(battle, "B1 steam 6", "R1 steam 10", "B2 steam 6")
    assert written.waiting_for == ("Red",)
    assert written.view("Blue").pieces == battle.view("Blue").pieces


@pytest.mark.parametrize("orders", PLOTS)
def test_nothing_shows_the_enemys_plots_or_how_many_he_has_written(battle, orders):
    assert all_blue_can_learn(given(battle, *orders)) == all_blue_can_learn(battle)


@pytest.mark.parametrize("orders", [["R1 ram B1"], ["R1 hold"], ["R2 ram B2", "R1 ram B1"]])
def test_nothing_shows_the_enemys_choice_to_ram(battle, orders):
    battle = tracks_crossing(battle)
    assert all_blue_can_learn(given(battle, *orders)) == all_blue_can_learn(battle)


@pytest.mark.parametrize("name", ["random", "navigator", "mcts:sims=8"])
def test_a_sealed_order_does_not_change_a_seeded_admirals_choice(battle, name):
    views = [given(battle, *orders).view("Blue") for orders in ([], PLOTS[1], PLOTS[3])]
    assert len({str(gridnav.admiral(name, seed=3).choose(view)) for view in views}) == 1


def test_the_log_does_not_depend_on_how_the_orders_interleave(battle):
    orders = ["B1 steam 6", "B2 steam 10", "R1 steam 10", "R2 steam 6"]
    first, second = (given(battle, *each) for each in (orders, orders[::-1]))
    while first.view("Blue").turn == 1:
        hold = f"{first.view(first.waiting_for[0]).orders[0].piece} hold"
        first, second = given(first, hold), given(second, hold)
    assert first.view("Blue").log
    assert everything(first) == everything(second)


def test_a_side_sees_its_own_sealed_orders_and_takes_back_the_latest_first(battle):
    written = given(battle, "R1 rig", "R1 steam 10 port")
    assert sealed(written, "Red") == ["R1 rig", "R1 steam 10 port"]
    written.retract("Red")
    assert sealed(written, "Red") == ["R1 rig"]
    written.retract("Red")
    assert written.view("Red").orders == battle.view("Red").orders
    assert all_blue_can_learn(written) == all_blue_can_learn(battle)


def test_a_written_order_must_be_taken_back_to_be_changed(battle):
    with pytest.raises(gridnav.IllegalOrder, match="take it back"):
        given(battle, "B1 steam 6", "B1 steam 8")


@pytest.mark.parametrize("orders", [[], ["R1 steam 8"], ["B1 steam 8", "B2 steam 8"]])
def test_nothing_can_be_taken_back_before_the_first_order_or_after_the_last(battle, orders):
    with pytest.raises(gridnav.IllegalOrder, match="no sealed order"):
        given(battle, *orders).retract("Blue")


def test_a_choice_to_ram_can_be_taken_back_but_not_the_revealed_course(battle):
    battle = given(tracks_crossing(battle), "B1 ram R1")
    battle.retract("Blue")
    with pytest.raises(gridnav.IllegalOrder):
        battle.retract("Blue")
    played = given(battle, "B1 hold", "B2 hold", "R1 hold", "R2 hold")
    assert [piece.hex for piece in played.view("Blue").pieces] == ["0506", "1106", "0806", "1406"]


def test_sealed_orders_outlast_a_save_and_can_still_be_taken_back(battle, tmp_path):
    battle = given(battle, "B2 steam 6", "R1 rig", "R1 steam 6")
    battle.retract("Red")
    battle.save(tmp_path / "save.json")
    loaded = gridnav.Battle.load(tmp_path / "save.json")
    assert (sealed(loaded, "Blue"), sealed(loaded, "Red")) == (["B2 steam 6"], ["R1 rig"])
    for each in (battle, loaded):
        each.retract("Blue")
    assert sealed(loaded, "Blue") == []
    assert everything(loaded) == everything(battle)
