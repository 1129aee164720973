"""The wind, kept on the eight points of the compass although a ship has six facings."""

from typing import Final, TypeAlias

from mypy_extensions import i64

from gridnav.hexes.compass import Facing, off_the_bow
from gridnav.tabletop.scale import nearest

# The point that the wind blows from.
Wind: TypeAlias = i64

POINTS: Final = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
CALM: Final = -1
POINT_DEGREES: Final = 45.0

# No facing lies 45 degrees off an east or west wind. Unless 30 counts as close-hauled,
# no ship could work to windward in one.
CLOSE_HAULED_DEGREES: Final = 30.0


def off_the_wind(facing: Facing, wind: Wind) -> float:
    """Degrees between the heading and the wind's eye: 0 head to wind, 180 running."""
    return abs(off_the_bow(POINT_DEGREES * float(wind), facing))


def head_to_wind(facing: Facing, wind: Wind) -> bool:
    return off_the_wind(facing, wind) < CLOSE_HAULED_DEGREES


def points_off(facing: Facing, wind: Wind) -> i64:
    """The point of sail, by the true angle: 0 head to wind, 1 close-hauled, 2 abeam, 3 on the quarter, 4 running."""
    return 0 if head_to_wind(facing, wind) else max(1, nearest(off_the_wind(facing, wind) / POINT_DEGREES))
