from gridnav.hexes.chart import LAND, ROUGH, SHOAL, WATER, Chart
from gridnav.hexes.compass import NO_FACING
from gridnav.hexes.grid import NOWHERE

CHART = Chart(2, [WATER, SHOAL, LAND, WATER], [NO_FACING, NO_FACING, NO_FACING, 3], {})


def test_water_and_shoals_are_navigable_but_not_land_or_the_edge():
    assert [CHART.navigable(cell) for cell in (0, 1, 2, NOWHERE)] == [True, True, False, False]


def test_terrain_and_currents_are_given_in_reading_order():
    assert CHART.terrain(CHART.cell("0102")) == LAND
    assert [CHART.current(CHART.cell(name)) for name in ("0201", "0202")] == [NO_FACING, 3]


def test_a_beach_is_water_next_to_clear_land():
    assert CHART.beaches([CHART.cell("0102")]) == [0, 1, 3]
    assert Chart(2, [WATER, ROUGH], [NO_FACING] * 2, {}).beaches([0, 1]) == []


def test_the_edge_is_every_hex_that_lacks_a_neighbour():
    chart = Chart(5, [WATER] * 20, [NO_FACING] * 20, {})
    assert chart.edge() == [cell for cell in range(20) if NOWHERE in [chart.neighbour(cell, way) for way in range(6)]]
