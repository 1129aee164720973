import pytest

from gridnav.hexes.compass import FACINGS, hexsides_apart, off_the_bow, reverse, turned


@pytest.mark.parametrize(
    ("start", "hexsides", "end"), [("N", 1, "NE"), ("N", -1, "NW"), ("NW", 1, "N"), ("S", -4, "NW")]
)
def test_starboard_is_clockwise(start, hexsides, end):
    assert FACINGS[turned(FACINGS.index(start), hexsides)] == end


def test_the_reverse_of_a_facing_is_its_opposite():
    assert [FACINGS[reverse(facing)] for facing in range(6)] == ["S", "SW", "NW", "N", "NE", "SE"]


def test_headings_are_compared_the_short_way_round():
    assert [hexsides_apart(1, facing) for facing in range(6)] == [1, 0, 1, 2, 3, 2]


@pytest.mark.parametrize(
    ("bearing", "facing", "angle"), [(90, "N", 90), (270, "N", -90), (0, "NW", 60), (330, "NE", -90), (0, "S", 180)]
)
def test_a_bearing_off_the_bow_is_negative_to_port(bearing, facing, angle):
    assert off_the_bow(float(bearing), FACINGS.index(facing)) == angle
