import pytest
from battles import everything, hold_until_a_shot, play_on, write_duel

import gridnav


@pytest.fixture
def battle(tmp_path):
    return gridnav.Battle(write_duel(tmp_path), seed=1)


def test_the_documented_loop_plays_a_battle_to_its_end(tmp_path):
    battle = gridnav.Battle("cherbourg", seed=1)
    admirals = {side: gridnav.admiral("navigator", seed=1) for side in battle.sides}
    while battle.outcome is None:
        side = battle.waiting_for[0]
        battle.play(side, admirals[side].choose(battle.view(side)))
    battle.save(str(tmp_path / "end.json"))

    assert battle.sides == ("Union", "Confederacy")
    assert battle.outcome.winner in (*battle.sides, None)
    assert battle.outcome.scores == {side: battle.score(side) for side in battle.sides}
    assert gridnav.Battle.load(str(tmp_path / "end.json")).outcome == battle.outcome


def test_an_order_may_be_given_as_text_in_any_case_and_spacing(battle):
    twin, side = battle.copy(), battle.waiting_for[0]
    order = battle.view(side).orders[-1]
    battle.play(side, order)
    twin.play(side.upper(), "  " + str(order).swapcase().replace(" ", " \t") + "\n")
    assert twin.history == battle.history


def test_the_seed_decides_the_dice():
    first, again, other = (play_on(gridnav.Battle("cherbourg", seed), 12).digest for seed in (1, 1, 2))
    assert first == again != other


def test_without_a_seed_one_is_drawn_and_kept():
    first, second = gridnav.Battle("cherbourg"), gridnav.Battle("cherbourg")
    assert first.seed != second.seed
    assert everything(gridnav.Battle("cherbourg", first.seed)) == everything(first)


@pytest.mark.parametrize("seed", [0, -1, 2**63, 10**30])
def test_any_whole_number_is_a_seed_that_a_save_keeps(seed, tmp_path):
    gridnav.Battle("cherbourg", seed).save(tmp_path / "save.json")
    assert gridnav.Battle.load(tmp_path / "save.json").seed == seed


@pytest.mark.parametrize("seed", [1.5, "one"])
def test_a_seed_that_no_save_could_keep_is_refused_at_the_start(seed):
    with pytest.raises(gridnav.GridnavError, match="seed must be a whole number"):
        gridnav.Battle("cherbourg", seed)


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("{own} move FFFFFFFFF", "beyond her speed|edge"),
        ("{own} fire {enemy}", "guns fire after both sides have moved"),
        ("{own} weigh", "not at anchor"),
        ("{own} dance", "is not an order. Hers include: "),
        ("{own}", "is not an order"),
        ("{enemy} hold", "There is no .* piece"),
        ("", "There is no .* piece"),
    ],
)
def test_an_illegal_order_gives_its_reason_and_changes_nothing(battle, order, reason):
    twin, side = battle.copy(), battle.waiting_for[0]
    own, enemy = ("B1", "R1") if side == "Blue" else ("R1", "B1")
    with pytest.raises(gridnav.IllegalOrder, match=reason):
        battle.play(side, order.format(own=own, enemy=enemy))
    assert everything(battle) == everything(twin)
    assert play_on(battle).history == play_on(twin).history


def test_an_order_out_of_turn_is_refused(battle):
    (idle,) = set(battle.sides) - set(battle.waiting_for)
    with pytest.raises(gridnav.IllegalOrder, match=f"No order is due from {idle}"):
        battle.play(idle, f"{idle[0]}1 hold")


def test_an_order_after_the_end_is_refused(battle):
    with pytest.raises(gridnav.IllegalOrder, match="The battle is over"):
        play_on(battle).play("Blue", "B1 hold")


def test_an_order_that_is_carried_out_cannot_be_retracted(battle):
    side = battle.waiting_for[0]
    before = everything(play_on(battle, 1))
    with pytest.raises(gridnav.IllegalOrder, match="no sealed order"):
        battle.retract(side)
    assert everything(battle) == before


def test_an_unknown_side_suggests_the_nearest(battle):
    with pytest.raises(gridnav.GridnavError, match="Did you mean 'Blue'"):
        battle.view("Bleu")


def test_a_copy_is_independent_and_has_the_same_dice_to_come(battle):
    before = everything(battle)
    twin = play_on(battle.copy())
    assert everything(battle) == before
    assert play_on(battle).history == twin.history


def test_a_decision_with_one_option_is_not_asked():
    battle = gridnav.Battle("cherbourg", seed=3)
    while battle.outcome is None:
        assert len(battle.view(battle.waiting_for[0]).orders) > 1
        play_on(battle, 1)


def test_a_shot_is_logged_with_its_dice_for_both_sides(battle):
    view, shot = hold_until_a_shot(battle)
    battle.play(view.side, shot)
    for side in battle.sides:
        event = battle.view(side).log[len(view.log)]
        assert (event.piece, event.target) == (shot.piece, shot.target)
        assert len(event.dice[0][1]) == sum(amount for _, amount in shot.modifiers)
