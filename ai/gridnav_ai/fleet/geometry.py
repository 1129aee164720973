"""The geometry of formations, for admirals and for signals. A place is a complex number, in hexes east and north."""

import math
from typing import Final

from gridnav.engine.counters import Counter
from gridnav.hexes.chart import Chart
from gridnav.hexes.grid import Cell

COLUMN_WIDTH: Final = math.sqrt(3) / 2
# A step from ship to ship abreast is this times a step ahead. It is to starboard.
ABEAM: Final = complex(0.0, -math.sqrt(3))
# Two pieces are near if they could meet in so many turns.
NEAR_TURNS: Final = 3


def towards(degrees: float) -> complex:
    """A step of one hex on a true bearing."""
    return complex(math.sin(math.radians(degrees)), math.cos(math.radians(degrees)))


# A step on each facing.
AHEAD: Final = [towards(60.0 * facing) for facing in range(6)]


def place_of(chart: Chart, cell: Cell) -> complex:
    return complex(float(chart.column(cell)) * COLUMN_WIDTH, -float(chart.half_row(cell)) / 2)


def cell_at(chart: Chart, place: complex) -> Cell:
    """The hex in the nearest column that is nearest to a place, which may lie off the chart."""
    column = max(0, min(int(chart.width) - 1, math.floor(place.real / COLUMN_WIDTH + 0.501)))
    row = math.floor(place_of(chart, chart.at(column, 0)).imag - place.imag + 0.501)
    return chart.at(column, max(0, min(int(chart.height) - 1, row)))


def are_near(chart: Chart, one: Counter, other: Counter) -> bool:
    return chart.distance(one.cell, other.cell) <= NEAR_TURNS * (one.pace() + other.pace())


def along(offset: complex, direction: complex) -> float:
    """How far an offset goes in a direction, in lengths of that direction. It is rounded, so that equals tie."""
    return round((offset * direction.conjugate()).real, 6)
