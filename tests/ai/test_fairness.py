"""Changing only what a side cannot see never changes its seeded admiral's choice."""

import pytest
from battles import play_on

import gridnav
from gridnav.content.registry import ruleset_names
from gridnav.engine.dice import SeededDice

ADMIRALS = ["navigator", "mcts:sims=8"]


def choice(battle, side, admiral):
    return gridnav.admiral(admiral, seed=3).choose(battle.view(side))


@pytest.mark.parametrize("admiral", ADMIRALS)
@pytest.mark.parametrize("rules", ruleset_names())
def test_the_dice_to_come_change_nothing(rules, admiral):
    battle = play_on(gridnav.Battle(f"{rules}-skirmish", seed=1), 30)
    other, side = battle.copy(), battle.waiting_for[0]
    other._dice = SeededDice(99)
    assert choice(other, side, admiral) == choice(battle, side, admiral)


@pytest.mark.parametrize("admiral", ADMIRALS)
@pytest.mark.parametrize("scenario", ["ironclad-skirmish", "navarch-skirmish", "medieval-skirmish"])
def test_the_enemys_sealed_orders_change_nothing(scenario, admiral):
    choices, written = set(), set()
    for seed in range(3):
        battle, enemy = gridnav.Battle(scenario, seed=1), gridnav.admiral("random", seed)
        while "Red" in battle.waiting_for:
            battle.play("Red", enemy.choose(battle.view("Red")))
        written.add(battle.view("Red").sealed)
        choices.add(choice(battle, "Blue", admiral))
    assert (len(written), len(choices)) == (3, 1)
