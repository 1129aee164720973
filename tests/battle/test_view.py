import dataclasses
import json

import pytest
from battles import everything, hold_until_a_shot, play_on, write_duel

import gridnav


@pytest.fixture
def battle(tmp_path):
    chart = {"map": "\n".join([".:#>......", *["." * 10] * 7]), "currents": {">": "SE"}}
    return gridnav.Battle(write_duel(tmp_path, chart=chart, wind="NW", turns=6), seed=1)


def test_a_view_shows_the_scenario_by_name(battle):
    view = battle.view("blue")
    assert (view.side, view.turn, view.wind, view.objectives) == ("Blue", 1, "NW", ())
    assert [(piece.id, piece.name, piece.side, piece.hex, piece.facing) for piece in view.pieces] == [
        ("B1", "Sloop", "Blue", "0405", "N"),
        ("R1", "Sloop", "Red", "0605", "N"),
    ]


def test_a_view_shows_the_objectives():
    (bay,) = gridnav.Battle("mobile-bay", seed=1).view("Confederacy").objectives
    assert (bay.side, bay.kind, bay.name) == ("Union", "reach", "the bay")
    assert "0401" in bay.hexes


def test_the_chart_answers_by_the_names_of_hexes(battle):
    chart = battle.view("Blue").chart
    assert (chart.width, chart.height, len(chart.hexes)) == (10, 8, 80)
    assert [chart.terrain(hex) for hex in chart.hexes[:4]] == ["water", "shoal", "land", "water"]
    assert (chart.current("0401"), chart.current("0101")) == ("SE", None)
    assert (chart.neighbour("0101", "S"), chart.neighbour("0101", "N")) == ("0102", None)
    assert (chart.distance("0405", "0605"), chart.bearing("0405", "0605")) == (2, 90)
    with pytest.raises(gridnav.GridnavError, match="'1109' is not a hex of this chart, 0101 to 1008"):
        chart.terrain("1109")


def test_an_order_says_where_it_leads(battle):
    view = battle.view(battle.waiting_for[0])
    order = max((order for order in view.orders if order.kind == "move"), key=lambda order: len(order.path))
    battle.play(view.side, order)
    (piece,) = (piece for piece in battle.view(view.side).pieces if piece.id == order.piece)
    assert (piece.hex, piece.facing) == (order.path[-1], order.facing)


def test_a_side_that_is_not_due_has_no_orders(battle):
    (idle,) = set(battle.sides) - set(battle.waiting_for)
    assert battle.view(idle).orders == ()


def test_a_view_first_read_after_the_battle_still_shows_its_own_moment(battle):
    side = battle.waiting_for[0]
    unread, expected = battle.view(side), battle.view(side).to_dict()
    play_on(battle)
    assert unread.to_dict() == expected


def test_pieces_and_orders_cannot_be_changed(battle):
    view = battle.view(battle.waiting_for[0])
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.pieces[0].strength = 99
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.orders[0].facing = "S"


def test_a_view_goes_into_json(battle):
    data = json.loads(json.dumps(battle.view("Blue").to_dict()))
    assert {"side", "turn", "chart", "wind", "objectives", "pieces", "orders", "seed"} <= set(data)
    assert data["chart"]["currents"] == {"0401": "SE"}


def test_a_views_seed_repeats_with_the_battle_and_moves_only_with_its_own_sides_orders(battle):
    (side,), twin = battle.waiting_for, battle.copy()
    (other,) = set(battle.sides) - {side}
    play_on(battle, 1)
    assert len({battle.seed, twin.view(side).seed, twin.view(other).seed, battle.view(side).seed}) == 4
    assert battle.view(other).seed == twin.view(other).seed
    assert battle.view(side).seed == play_on(twin, 1).view(side).seed


def test_only_the_side_that_laid_the_mines_knows_which_are_live():
    battles = [gridnav.Battle("mobile-bay", seed) for seed in range(4)]
    assert len({battle.view("Union").markers for battle in battles}) == 1
    assert len({battle.view("Confederacy").markers for battle in battles}) > 1


def test_imagined_mines_owe_nothing_to_the_real_ones():
    imagined = [gridnav.Battle("mobile-bay", seed).view("Union").imagine(7) for seed in range(4)]
    assert len({battle.view("Confederacy").markers for battle in imagined}) == 1


def test_playing_an_imagined_battle_changes_neither_the_view_nor_the_real_one(battle):
    view, twin = battle.view("Blue"), battle.copy()
    assert play_on(view.imagine(1)).outcome is not None
    assert view.to_dict() == twin.view("Blue").to_dict()
    assert everything(play_on(battle)) == everything(play_on(twin))


def dice_to_the_end(battle):
    """The faces thrown from now on, if both ships lie still and hold their fire."""
    start = len(battle.view("Blue").log)
    while battle.outcome is None:
        side = battle.waiting_for[0]
        battle.play(side, f"{side[0]}1 hold")
    return [event.dice for event in battle.view("Blue").log[start:]]


def test_imagined_dice_repeat_with_their_seed_and_are_never_the_real_ones(battle):
    view = battle.view("Blue")
    real = dice_to_the_end(battle)
    for seed in (battle.seed, view.seed, 0, -1, 2**64):
        assert dice_to_the_end(view.imagine(seed)) == dice_to_the_end(view.imagine(seed)) != real


def test_the_odds_of_a_shot_are_exact_and_agree_with_firing_it(battle):
    view, shot = hold_until_a_shot(battle)
    odds = view.odds(shot)
    assert odds.exact
    assert sum(odds.outcomes.values()) == 1
    assert odds.mean == sum(loss * chance for loss, chance in odds.outcomes.items()) > 0

    losses = []
    for seed in range(200):
        imagined = view.imagine(seed)
        imagined.play(view.side, shot)
        (target,) = (piece for piece in imagined.view(view.side).pieces if piece.id == shot.target)
        losses.append(target.full_strength - target.strength)
    assert set(losses) <= set(odds.outcomes)
    assert sum(losses) / len(losses) == pytest.approx(float(odds.mean), rel=0.2)


def test_asking_the_odds_rolls_none_of_the_real_dice(battle):
    view, shot = hold_until_a_shot(battle)
    twin = battle.copy()
    assert view.odds(str(shot)) == view.odds(shot)
    assert play_on(battle).history == play_on(twin).history


def test_lying_still_is_certain_to_cost_nothing(battle):
    side = battle.waiting_for[0]
    odds = battle.view(side).odds(f"{side[0]}1 hold")
    assert (odds.outcomes, odds.mean, odds.exact) == ({0: 1}, 0, True)


def test_the_odds_of_an_illegal_order_are_refused(battle):
    with pytest.raises(gridnav.IllegalOrder, match="is not an order"):
        battle.view(battle.waiting_for[0]).odds(f"{battle.waiting_for[0][0]}1 dance")
