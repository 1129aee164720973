import pytest
from battles import everything, hold_until_a_shot, play_on, write_duel

import gridnav


def test_with_a_number_of_simulations_the_search_repeats_even_across_a_save(tmp_path):
    straight = play_on(gridnav.Battle("cherbourg", seed=1), 8, "mcts:sims=30")
    play_on(gridnav.Battle("cherbourg", seed=1), 4, "mcts:sims=30").save(tmp_path / "half.json")
    assert play_on(gridnav.Battle.load(tmp_path / "half.json"), 4, "mcts:sims=30").history == straight.history


@pytest.mark.parametrize("budget", ["sims=1", "time=1e-9", "turn=1e-9"])
def test_the_least_budget_still_gives_a_legal_order_and_changes_nothing(budget):
    battle = gridnav.Battle("cherbourg", seed=1)
    view, before = battle.view(battle.waiting_for[0]), everything(battle)
    assert gridnav.admiral(f"mcts:{budget}").choose(view) in view.orders
    assert everything(battle) == before


def test_the_search_takes_a_free_shot(tmp_path):
    view, shot = hold_until_a_shot(gridnav.Battle(write_duel(tmp_path), seed=1))
    assert gridnav.admiral("mcts:sims=5").choose(view) == shot


@pytest.mark.parametrize(
    ("budget", "cause"),
    [
        ("sims=0", "above zero"),
        ("sims=-5", "above zero"),
        ("time=0", "above zero"),
        ("turn=-1", "above zero"),
        ("sims=2.5", "whole number"),
        ("sims=5,time=1", "one of sims=, time= and turn="),
    ],
)
def test_a_bad_budget_is_refused(budget, cause):
    with pytest.raises(gridnav.GridnavError, match=cause):
        gridnav.admiral(f"mcts:{budget}")


@pytest.mark.parametrize("name", ["random", "navigator", "mcts:sims=1"])
def test_an_admiral_asked_out_of_turn_says_so(name):
    battle = gridnav.Battle("cherbourg", seed=1)
    (idle,) = set(battle.sides) - set(battle.waiting_for)
    with pytest.raises(gridnav.GridnavError, match=f"No order is due from {idle}"):
        gridnav.admiral(name).choose(battle.view(idle))


@pytest.mark.slow
def test_the_search_does_not_lash_two_ships_and_cast_them_off_in_one_turn():
    battle, admiral = gridnav.Battle("medieval-skirmish", seed=3), gridnav.admiral("mcts:sims=100")
    given = set()
    while battle.outcome is None:
        view = battle.view(battle.waiting_for[0])
        battle.play(view.side, order := admiral.choose(view))
        given.add((order.text.split()[1], view.turn, frozenset((order.piece, order.target))))
    cuts = [(turn, pair) for verb, turn, pair in given if verb == "cut"]
    assert cuts and not any(("lash", turn, pair) in given for turn, pair in cuts)
