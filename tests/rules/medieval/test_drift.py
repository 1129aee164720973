import pytest

from gridnav.hexes.compass import FACINGS
from gridnav.rules.medieval.drifting import downwind, hexes_in_turn
from gridnav.tabletop.scale import Scale
from gridnav.tabletop.wind import POINTS


@pytest.mark.parametrize(
    ("scale", "hexes"),
    [(0.5, [2] * 6), (1.0, [1] * 6), (1.5, [0, 1, 1, 0, 1, 1]), (2.0, [0, 1] * 3), (3.0, [0, 0, 1] * 2)],
)
def test_an_inch_of_drift_a_turn_adds_up_to_whole_hexes(scale, hexes):
    assert [hexes_in_turn(Scale(scale), 1.0, turn) for turn in range(1, 7)] == hexes


@pytest.mark.parametrize(
    ("wind", "ways"),
    [
        ("N", {"S"}),
        ("NE", {"SW"}),
        ("E", {"SW", "NW"}),
        ("SE", {"NW"}),
        ("S", {"N"}),
        ("SW", {"NE"}),
        ("W", {"NE", "SE"}),
        ("NW", {"SE"}),
    ],
)
def test_things_drift_by_the_facing_nearest_downwind_or_by_two_in_turn(wind, ways):
    assert {FACINGS[downwind(POINTS.index(wind), turn)] for turn in (1, 2)} == ways
