from gridnav.hexes.chart import LAND, SHOAL, WATER, Chart
from gridnav.hexes.compass import NO_FACING
from gridnav.hexes.grid import NOWHERE

CHART = Chart(2, [WATER, SHOAL, LAND, WATER], [NO_FACING, NO_FACING, NO_FACING, 3], {})


def test_water_and_shoals_are_navigable_but_not_land_or_the_edge():
    assert [CHART.navigable(cell) for cell in (0, 1, 2, NOWHERE)] == [True, True, False, False]


def test_terrain_and_currents_are_given_in_reading_order():
    assert CHART.terrain(CHART.cell("0102")) == LAND
    assert [CHART.current(CHART.cell(name)) for name in ("0201", "0202")] == [NO_FACING, 3]
