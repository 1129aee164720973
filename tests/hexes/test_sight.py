import math
import random
from itertools import combinations

import pytest

from gridnav.hexes.chart import LAND, SHOAL, WATER, Chart
from gridnav.hexes.compass import NO_FACING
from gridnav.hexes.grid import NOWHERE, Grid


def chart_with(*names, kind=LAND, width=9, height=7):
    grid = Grid(width, height)
    terrain = [kind if grid.name(cell) in names else WATER for cell in range(grid.size)]
    return Chart(width, terrain, [NO_FACING] * grid.size, {})


def sight_each_way(chart, first, second):
    one, other = chart.cell(first), chart.cell(second)
    return {chart.in_sight(one, other), chart.in_sight(other, one)}


def archipelago(seed, width, height):
    lots = random.Random(seed)
    terrain = [LAND if lots.random() < 0.15 else WATER for _ in range(width * height)]
    return Chart(width, terrain, [NO_FACING] * len(terrain), {})


def test_land_between_blocks_sight():
    assert sight_each_way(chart_with("0503"), "0501", "0506") == {False}


def test_a_shoal_does_not_block_sight():
    assert sight_each_way(chart_with("0503", kind=SHOAL), "0501", "0506") == {True}


def test_land_at_either_end_does_not_block_sight():
    assert sight_each_way(chart_with("0501", "0506"), "0501", "0506") == {True}


@pytest.mark.parametrize(
    ("first", "second", "left", "right"),
    [("0304", "0504", "0403", "0404"), ("0504", "0602", "0503", "0603"), ("0504", "0605", "0604", "0505")],
)
def test_a_line_along_a_hexside_needs_land_on_both_hands_to_block_it(first, second, left, right):
    assert sight_each_way(chart_with(left), first, second) == {True}
    assert sight_each_way(chart_with(right), first, second) == {True}
    assert sight_each_way(chart_with(left, right), first, second) == {False}


def test_beyond_the_edge_counts_as_land():
    assert sight_each_way(chart_with(), "0101", "0301") == {True}
    assert sight_each_way(chart_with("0201"), "0101", "0301") == {False}


def test_land_blocks_a_line_too_long_to_be_remembered():
    chart = chart_with("0110", width=2, height=30)
    assert sight_each_way(chart, "0101", "0130") == {False}
    assert sight_each_way(chart, "0201", "0230") == {True}


@pytest.mark.parametrize(("seed", "width", "height"), [(1, 9, 7), (2, 20, 3), (3, 3, 19)])
def test_sight_is_symmetric_and_the_same_when_remembered(seed, width, height):
    chart = archipelago(seed, width, height)
    pairs = list(combinations(range(chart.size), 2))
    outward = [chart.in_sight(one, other) for one, other in pairs]
    assert set(outward) == {True, False}
    assert [chart.in_sight(other, one) for one, other in pairs] == outward
    assert [chart.in_sight(one, other) for one, other in pairs] == outward


def test_a_line_is_blocked_where_every_centre_nearest_to_one_of_its_steps_is_land():
    width, height = 8, 6
    chart = archipelago(4, width, height)

    def centre(column, row):
        return complex(column * math.sqrt(3) / 2, row + column % 2 / 2)

    def on_land(point):
        column, row = round(point.real / (math.sqrt(3) / 2)), round(point.imag)
        near = {
            (c, r): abs(centre(c, r) - point) for c in range(column - 1, column + 2) for r in range(row - 1, row + 2)
        }
        nearest = [chart.at(*place) for place in near if near[place] < min(near.values()) + 1e-9]
        return all(cell == NOWHERE or chart.terrain(cell) == LAND for cell in nearest)

    for one, other in combinations(range(chart.size), 2):
        start, end = centre(one % width, one // width), centre(other % width, other // width)
        steps = chart.distance(one, other)
        blocked = any(on_land(start + (end - start) * step / steps) for step in range(1, steps))
        assert chart.in_sight(one, other) != blocked, (chart.name(one), chart.name(other))
