"""The plan that an admiral draws up for his fleet, and how the historical commanders fight."""

import pytest
from signalling import write_squadron

import gridnav
from gridnav.battle.known import known_state
from gridnav_ai.prospects import Prospects
from gridnav_ai.script import Script


def fought(scenario, turns, seed=1):
    """The battle between navigators, once so many turns are played."""
    battle, navigator = gridnav.Battle(scenario, seed=seed), gridnav.admiral("navigator")
    while battle.outcome is None and (view := battle.view(battle.waiting_for[0])).turn <= turns:
        battle.play(view.side, navigator.choose(view))
    return battle


def orders_of(battle, side):
    return [step.order for step in battle.history.steps if step.side == side]


def plan_of(scenario, side):
    state, number = known_state(gridnav.Battle(scenario, seed=1).view(side))
    return Script(state).plan(number)


def test_broadside_ships_mean_to_cross_his_bows_and_galleys_to_charge(tmp_path):
    assert plan_of("acw-skirmish", "Blue").manner == "cross"
    assert plan_of("navarch-skirmish", "Blue").manner == "charge"
    assert plan_of(write_squadron(tmp_path), "Red").manner == "melee"


def test_a_convoy_runs_for_its_exit():
    assert plan_of("sandwich", "France").manner == "run"


def test_a_zone_that_would_win_the_enemy_the_battle_is_denied_once_he_is_near():
    assert plan_of("potomac", "Union").denied is None
    state, side = known_state(gridnav.Battle("potomac", seed=1).view("Union"))
    state.counters[0].cell = state.chart.cell("1405")
    assert Script(state).plan(side).denied.name == "the anchorage off Alexandria"


@pytest.mark.slow
def test_tegetthoff_leads_his_wedge_in():
    view = fought("lissa", 1).view("Austria")
    ironclads = [view.piece(f"A{number}") for number in range(1, 8)]
    assert (ironclads[0].hex, ironclads[0].facing) == ("1611", "SE")
    # Each lies within a few hexes of the one that leads her, on her own side of the wedge.
    for leader, follower in [(0, 1), (1, 3), (3, 5), (0, 2), (2, 4), (4, 6)]:
        assert 2 <= view.chart.distance(ironclads[leader].hex, ironclads[follower].hex) <= 4


def test_olaf_stays_lashed():
    view = fought("svolder", 3).view("Norway")
    assert [view.piece(ship).hex for ship in ("N1", "N2", "N3")] == ["1012", "1112", "1212"]


def test_a_dromon_uses_her_siphon_before_her_grapples():
    orders = orders_of(fought("hieron", 3), "Byzantium")
    first_blows = {}
    for ship, verb, *_ in map(str.split, orders):
        if verb in ("siphon", "grapple"):
            first_blows.setdefault(ship, verb)
    assert set(first_blows.values()) == {"siphon"}


def test_monitor_stands_out_to_meet_virginia():
    view = fought("monitor-virginia", 5).view("Union")
    monitor, minnesota, virginia = (view.piece(ship).hex for ship in ("U1", "U2", "C1"))
    assert view.chart.distance(monitor, virginia) <= 2
    assert view.chart.distance(monitor, minnesota) < view.chart.distance(virginia, minnesota)


def test_cogs_close_up_only_with_an_enemy_in_sight_and_not_in_a_chase():
    def cost_of_straying(scenario, side, enemy_in_view=True):
        """For each point of her value, in the hex that is farthest from her."""
        state, number = known_state(gridnav.Battle(scenario, seed=1).view(side))
        for piece in state.counters:
            piece.hidden = piece.who.side != number and not enemy_in_view
        ship, script = next(piece for piece in state.counters if piece.who.side == number), Script(state)
        far = max(range(state.chart.size), key=lambda cell: state.chart.distance(cell, ship.cell))
        return -Prospects(state, ship, script.doctrine, script.stakes).standing(far) / ship.who.value

    assert cost_of_straying("chanson-skirmish", "Blue") > 10 * cost_of_straying("chanson-skirmish", "Blue", False) > 0
    assert cost_of_straying("sandwich", "England") == pytest.approx(cost_of_straying("sandwich", "England", False))
