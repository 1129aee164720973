"""A search remembers the script's moves, and tries moves that differ from each other."""

import pytest

import gridnav
from gridnav.battle.known import known_state
from gridnav.engine.tactics import Forecast
from gridnav_ai.habits import Habits
from gridnav_ai.script import Script
from gridnav_ai.search import Search
from gridnav_ai.tree import ranked, varied


def decisions(rules):
    """Each position of a battle between navigators, with the piece that is due."""
    battle, navigator = gridnav.Battle(f"{rules}-skirmish", seed=1), gridnav.admiral("navigator")
    while battle.outcome is None:
        view = battle.view(battle.waiting_for[0])
        state, side = known_state(view)
        yield state, state.due(side)
        battle.play(view.side, navigator.choose(view))


def forecast_of(state, code):
    state.tactics().forecast(code, forecast := Forecast())
    return forecast


def gap(state, piece):
    ship = state.counters[piece]
    enemies = [other for other in state.counters if other.who.side != ship.who.side and other.on_chart()]
    return min(state.chart.distance(ship.cell, enemy.cell) for enemy in enemies)


@pytest.fixture
def close_action():
    """An acw ship is to move, within three hexes of an enemy."""
    return next(
        (state, piece)
        for state, piece in decisions("acw")
        if gap(state, piece) <= 3 and len(state.legal(piece)) > 8 and forecast_of(state, state.legal(piece)[0]).moves
    )


def test_she_repeats_her_move_when_only_the_damage_differs_and_thinks_again_when_the_enemy_lies_otherwise(close_action):
    state, piece = close_action
    script, enemies = (
        Script(state),
        [each for each in state.counters if each.who.side != state.counters[piece].who.side],
    )
    habits = Habits(script, 1)
    first = habits.order(state, piece, 0)
    assert first == script.best(state, piece)
    for enemy in enemies:
        enemy.strength -= 1
    assert habits.order(state, piece, 1) == first
    moves = set()
    for _ in range(5):
        for enemy in enemies:
            enemy.facing = (enemy.facing + 1) % 6
        moves.add(move := habits.order(state, piece, 1))
        assert move == script.best(state, piece)
    assert moves != {first}


def test_later_trials_follow_variations_of_the_script_each_for_a_run_of_trials(close_action):
    state, piece = close_action
    habits = Habits(Script(state), 1)
    moves = [habits.order(state, piece, trial) for trial in range(2000)]
    assert [len(set(run)) for run in (moves[:8], moves[8:32], moves[32:72])] == [1, 1, 1]
    assert 1 < len(set(moves)) < len(state.legal(piece))


def test_the_first_moves_that_a_search_tries_end_in_more_hexes_than_the_scripts_first():
    state, piece = next(decisions("chanson"))
    ranking = ranked(Script(state), state, piece)
    before, after = ([each.code for each in orders] for orders in (ranking, varied(state, ranking)))
    assert (after[0], sorted(after)) == (before[0], sorted(before))
    hexes = [len({forecast_of(state, code).cell for code in codes[:6]}) for codes in (before, after)]
    assert hexes[0] < hexes[1] == 6


def test_a_search_knows_a_move_from_a_shot():
    kinds = {}
    for state, piece in decisions("acw"):
        search = Search(state, state.counters[piece].who.side, piece, Script(state), 1)
        kinds[state.display().describe(search.choice()).kind] = search.moving
        if "fire" in kinds:
            break
    assert (kinds["move"], kinds["fire"]) == (True, False)
