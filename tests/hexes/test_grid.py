import math
from collections import deque
from itertools import product

import pytest

from gridnav.hexes.compass import FACINGS
from gridnav.hexes.grid import NOWHERE, Grid

GRID = Grid(9, 7)
SHAPES = [(9, 7), (8, 3), (2, 9), (1, 5), (6, 1)]


def centre(grid, cell):
    """East and south, in hexes, worked out from the name alone."""
    column, row = int(grid.name(cell)[:2]), int(grid.name(cell)[2:])
    return column * math.sqrt(3) / 2, row + (0.5 if column % 2 == 0 else 0)


def steps_from(grid, origin):
    """A breadth-first search in which hexes touch if their centres are one hex apart."""
    steps, frontier = {origin: 0}, deque([origin])
    while frontier:
        here = frontier.popleft()
        for cell in range(grid.size):
            if cell not in steps and math.isclose(math.dist(centre(grid, here), centre(grid, cell)), 1):
                steps[cell] = steps[here] + 1
                frontier.append(cell)
    return steps


def test_a_hex_is_named_by_column_then_row_from_the_top_left():
    assert [GRID.name(cell) for cell in (0, 1, 9, 62)] == ["0101", "0201", "0102", "0907"]
    assert GRID.cell("0903") == GRID.at(8, 2) == 26


def test_a_chart_of_a_hundred_columns_has_six_figure_names():
    assert Grid(100, 2).name(199) == "100002"


@pytest.mark.parametrize("shape", [*SHAPES, (120, 2)])
def test_every_name_leads_back_to_its_hex(shape):
    grid = Grid(*shape)
    assert [grid.cell(grid.name(cell)) for cell in range(grid.size)] == list(range(grid.size))


@pytest.mark.parametrize("name", ["", "101", "01010", "0001", "0100", "1001", "0108", "01a1", "-101", "０１０１"])
def test_a_name_that_is_not_on_the_chart_is_nowhere(name):
    assert GRID.cell(name) == NOWHERE


@pytest.mark.parametrize(
    ("name", "clockwise_from_north"),
    [
        ("0303", "0302 0402 0403 0304 0203 0202"),
        ("0403", "0402 0503 0504 0404 0304 0303"),
        ("0101", "- - 0201 0102 - -"),
        ("0807", "0806 0907 - - - 0707"),
    ],
)
def test_even_columns_sit_half_a_hex_lower(name, clockwise_from_north):
    cells = [GRID.neighbour(GRID.cell(name), facing) for facing in range(6)]
    assert " ".join("-" if cell == NOWHERE else GRID.name(cell) for cell in cells) == clockwise_from_north


@pytest.mark.parametrize("shape", SHAPES)
def test_distance_is_the_fewest_steps(shape):
    grid = Grid(*shape)
    for origin in range(grid.size):
        assert {cell: grid.distance(origin, cell) for cell in range(grid.size)} == steps_from(grid, origin)


@pytest.mark.parametrize(("name", "radius"), [("0504", 0), ("0504", 2), ("0101", 3), ("0807", 20)])
def test_within_lists_the_hexes_in_reach_in_reading_order(name, radius):
    steps = steps_from(GRID, GRID.cell(name))
    assert GRID.within(GRID.cell(name), radius) == sorted(cell for cell in steps if steps[cell] <= radius)


def test_each_neighbour_bears_sixty_degrees_from_the_last():
    middle = GRID.cell("0504")
    bearings = {name: GRID.bearing(middle, GRID.neighbour(middle, facing)) for facing, name in enumerate(FACINGS)}
    assert bearings == {"N": 0, "NE": 60, "SE": 120, "S": 180, "SW": 240, "NW": 300}


def test_a_bearing_along_a_hexside_is_exact():
    names = ["0602", "0704", "0605", "0405", "0304", "0402"]
    assert [GRID.bearing(GRID.cell("0504"), GRID.cell(name)) for name in names] == [30, 90, 150, 210, 270, 330]


def test_a_bearing_runs_from_centre_to_centre():
    for origin, target in product(range(GRID.size), repeat=2):
        (x0, y0), (x1, y1) = centre(GRID, origin), centre(GRID, target)
        expected = math.degrees(math.atan2(x1 - x0, y0 - y1)) % 360
        assert abs(GRID.bearing(origin, target) - expected) < 1e-5
