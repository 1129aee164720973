import pytest

from gridnav.engine.counters import NEITHER, Counter, Identity
from gridnav.engine.records import Credit
from gridnav.engine.setup import HOLD, REACH, Fleet, Objective, Setup, Zone
from gridnav.engine.victory import points_held, scenario_points, winner_on_points
from gridnav.hexes.chart import WATER, Chart
from gridnav.hexes.compass import NO_FACING
from gridnav.hexes.grid import NOWHERE
from gridnav.tabletop.wind import CALM

CHART = Chart(6, [WATER] * 6, [NO_FACING] * 6, {})
FAIRWAY, BAY = Zone(CHART, [0, 1]), Zone(CHART, [5, 4, 3, 4])
SETUP = Setup(
    CHART,
    CALM,
    9,
    5,
    [Fleet("Blue", BAY, 7), Fleet("Red", BAY, 0)],
    [],
    [Objective(0, HOLD, "the fairway", FAIRWAY, 3), Objective(0, REACH, "the bay", BAY, 10)],
    None,
)


def pieces(blue=(), red=()):
    return [
        Counter(Identity(0, side, "X1", "Ship", 1), cell, 0, 1)
        for side, cells in enumerate((blue, red))
        for cell in cells
    ]


def test_a_zone_is_a_set_of_hexes_that_holds_no_lost_piece():
    assert BAY.cells == [3, 4, 5]
    assert [BAY.holds(cell) for cell in (2, 3, NOWHERE)] == [False, True, False]


@pytest.mark.parametrize(
    ("blue", "red", "points"), [([0], [2], 3), ([0, 1], [], 3), ([0], [1], 0), ([], [], 0), ([3], [], 0)]
)
def test_a_zone_is_held_by_a_piece_in_it_and_no_enemy(blue, red, points):
    assert points_held(SETUP, 0, pieces(blue, red)) == points


def test_an_objective_scores_only_for_its_own_side():
    assert points_held(SETUP, 1, pieces(red=[0])) == 0
    assert scenario_points(SETUP, 1, 0, pieces(red=[3]), None) == 0


def test_scenario_points_are_the_handicap_the_zones_held_and_each_arrival():
    credits = []
    assert scenario_points(SETUP, 0, 6, pieces(blue=[0, 3, 4], red=[5]), credits) == 7 + 6 + 2 * 10
    assert credits == [Credit("Handicap", 7), Credit("Zones held", 6), Credit("2 in the bay", 20)]


@pytest.mark.parametrize(("blue", "red", "winner"), [(15, 10, 0), (14, 10, NEITHER), (10, 14, NEITHER), (10, 15, 1)])
def test_a_lead_of_the_margin_wins(blue, red, winner):
    assert winner_on_points(SETUP, blue, red) == winner


def test_harm_is_worth_its_share_of_the_value_up_to_the_strength_that_is_left():
    piece = Counter(Identity(0, 0, "B1", "Ship", 30), 0, 0, 10)
    piece.strength = 4
    assert (piece.worth(2.0), piece.worth(9.0)) == (6, 12)
