import pytest

from gridnav.hexes.compass import off_the_bow
from gridnav.hexes.grid import Grid
from gridnav.tabletop.angles import Arc, side_on
from gridnav.tabletop.wind import POINTS, head_to_wind, points_off

GRID = Grid(9, 9)
QUADRANTS = {"ahead": Arc(0, 90), "starboard": Arc(90, 90), "astern": Arc(180, 90), "port": Arc(-90, 90)}

# fmt: off
# 0 head to wind, 1 close-hauled, 2 abeam, 3 on the quarter, 4 running.
POINTS_OF_SAIL = {
    #      N  NE SE S  SW NW
    "N":  [0, 1, 3, 4, 3, 1],
    "NE": [1, 0, 2, 3, 4, 2],
    "E":  [2, 1, 1, 2, 3, 3],
    "SE": [3, 2, 0, 1, 2, 4],
    "S":  [4, 3, 1, 0, 1, 3],
    "SW": [3, 4, 2, 1, 0, 2],
    "W":  [2, 3, 3, 2, 1, 1],
    "NW": [1, 2, 4, 3, 2, 0],
}
# fmt: on


def angle(facing, target):
    return off_the_bow(GRID.bearing(GRID.at(4, 4), target), facing)


@pytest.mark.parametrize("facing", range(6))
def test_the_six_neighbours_lie_one_ahead_two_each_side_and_one_astern(facing):
    neighbours = [GRID.neighbour(GRID.at(4, 4), (facing + step) % 6) for step in range(6)]
    found = [name for cell in neighbours for name, arc in QUADRANTS.items() if arc.covers(angle(facing, cell))]
    assert found == ["ahead", "starboard", "starboard", "astern", "port", "port"]


@pytest.mark.parametrize("facing", range(6))
def test_a_target_on_the_line_between_two_arcs_is_in_both(facing):
    abeam = GRID.neighbour(GRID.neighbour(GRID.at(4, 4), (facing + 1) % 6), (facing + 2) % 6)
    assert Arc(0, 180).covers(angle(facing, abeam))
    assert Arc(180, 180).covers(angle(facing, abeam))


def test_an_arc_astern_reaches_equally_to_both_sides():
    assert [QUADRANTS["astern"].covers(each) for each in (134.9, 135.0, -135.0, -134.9)] == [False, True, True, False]


@pytest.mark.parametrize("facing", range(6))
def test_headings_60_or_120_degrees_apart_are_side_on(facing):
    assert [60 * step for step in range(6) if side_on(facing, (facing + step) % 6)] == [60, 120, 240, 300]


@pytest.mark.parametrize(("wind", "points"), POINTS_OF_SAIL.items())
def test_the_point_of_sail_is_the_nearest_to_the_true_angle_and_30_degrees_is_close_hauled(wind, points):
    assert [points_off(facing, POINTS.index(wind)) for facing in range(6)] == points
    assert [head_to_wind(facing, POINTS.index(wind)) for facing in range(6)] == [point == 0 for point in points]
