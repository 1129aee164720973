import pytest
from ironclad_sea import Sea, ship

from gridnav.tabletop.course import AMIDSHIPS

BOILER = (0, 4)


def test_a_knot_is_an_inch_with_the_remainder_carried():
    sea = Sea([ship("0520", knots=9)])
    assert [sea.move().where("B1") for _ in range(4)] == ["0516 N", "0511 N", "0507 N", "0502 N"]


def test_the_remainder_outlasts_a_stop():
    sea = Sea([ship("0520")])
    for knots in (1, 0, 1, 0):
        sea.move(f"B1 steam {knots}")
    assert sea.where("B1") == "0519 N"


@pytest.mark.parametrize(("knots", "slowest", "fastest"), [(7, 5, 9), (13, 11, 14), (1, -1, 3), (0, -2, 2)])
def test_speed_changes_by_up_to_two_knots(knots, slowest, fastest):
    assert Sea([ship("0520", knots=knots)]).speeds("B1") == list(range(slowest, fastest + 1))


def test_too_great_a_change_is_refused_with_the_speeds_allowed():
    assert "5 to 9 knots" in Sea([ship("0520", knots=7)]).refusal("B1 steam 10")


def test_she_backs_straight_and_at_no_more_than_two_knots():
    sea = Sea([ship("0510")]).move("B1 astern 2")
    assert (sea.where("B1"), sea.speeds("B1")) == ("0511 N", [-2, -1, 0])
    assert "straight line" in sea.refusal("B1 astern 2 port")


def test_a_remainder_ahead_does_not_count_astern():
    assert Sea([ship("0510")]).move("B1 steam 1").move("B1 astern 1").where("B1") == "0510 N"


def test_losing_her_boilers_while_backing_leaves_her_no_steam():
    sea = Sea([ship("0510", sail=6)], wind="S").move("B1 astern 2").wreck("B1", BOILER)
    assert sea.speeds("B1") == [0]


@pytest.mark.parametrize(("turn", "hexes"), [(3, 1), (4, 2), (7, 2), (8, 3)])
def test_a_hexside_takes_a_sixth_of_her_circle(turn, hexes):
    path = Sea([ship("1115", knots=14, turn=turn)]).order("B1 steam 14 starboard 1").path
    assert sum(hex.startswith("11") for hex in path) == hexes


def test_the_helm_may_go_over_after_some_hexes_and_for_some_hexsides():
    sea = Sea([ship("1115", knots=12, turn=3)])
    assert sea.order("B1 steam 12 port 2 after 1").path == ("1114", "1113", "1012", "0913", "0813", "0714")
    assert sea.move("B1 steam 12 port 2 after 1").where("B1") == "0714 SW"


@pytest.mark.parametrize(("second", "facing"), [(" port", "NW"), (" starboard", "N"), ("", "N")])
def test_a_helm_left_over_keeps_its_run_only_if_she_goes_on_turning_that_way(second, facing):
    sea = Sea([ship("1115", knots=2, turn=7)]).move("B1 steam 2 port").move(f"B1 steam 2{second}")
    assert sea.where("B1") == f"1113 {facing}"


@pytest.mark.parametrize(("helm", "facing"), [(" port", "SW"), ("", "N")])
def test_a_jammed_rudder_holds_her_turning_or_straight(helm, facing):
    sea = Sea([ship("1115", knots=4, turn=7)]).move(f"B1 steam 4{helm}")
    sea["B1"].rudder_jammed = True
    assert sea.speeds("B1") == [2, 3, 4, 5, 6]
    assert "rudder is jammed" in sea.refusal("B1 steam 4 starboard")
    assert sea.move(dice=[5]).where("B1").split()[1] == facing


def test_a_rudder_is_freed_on_a_six():
    sea = Sea([ship("1115", knots=4)])
    sea["B1"].rudder_jammed = True
    assert "steam 4 port" not in sea.move(dice=[5]).orders("B1")
    assert "steam 4 port" in sea.move(dice=[6]).orders("B1")


def test_backing_centres_the_helm():
    assert Sea([ship("1115")]).move("B1 steam 1 port").move("B1 astern 1")["B1"].helm == AMIDSHIPS
