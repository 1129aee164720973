from battles import play_on

import gridnav


def test_the_navigator_lands_troops_on_sphacteria_and_fights_ashore():
    battle = play_on(gridnav.Battle("sphacteria", seed=1), admiral="navigator")
    log = battle.view("Athens").log
    landed = {event.piece for event in log if event.rule == "Landing troops"}
    assert len(landed) >= 2
    assert {event.rule for event in log if event.piece in landed and event.target} >= {"Missiles", "Melee"}
