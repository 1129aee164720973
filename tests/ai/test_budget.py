"""Where the searching admiral spends nothing, or less than he may."""

from battles import hold_until_a_shot, write_duel

import gridnav
from gridnav.battle.known import known_state
from gridnav.engine.counters import NOBODY
from gridnav_ai.budget import Allowance, is_too_short
from gridnav_ai.choosing.decision import decide
from gridnav_ai.script import Script
from gridnav_ai.search import Search


def opening(scenario):
    battle = gridnav.Battle(scenario, seed=1)
    return known_state(battle.view(battle.waiting_for[0]))[0]


def test_a_millisecond_is_time_enough_to_simulate_a_duel_but_not_two_fleets():
    assert not is_too_short(opening("cherbourg"), 0.001)
    assert is_too_short(opening("mobile-bay"), 0.001)


def test_to_fire_or_to_hold_gets_a_hundred_trials_each_and_no_more(tmp_path):
    view, shot = hold_until_a_shot(gridnav.Battle(write_duel(tmp_path), seed=1))
    known, side = known_state(view)
    search = Search(known, side, NOBODY, Script(known), 1)
    assert known.display().describe(decide(search, known, 1, Allowance(sims=5000))) == shot
    assert search.simulations() == 200
