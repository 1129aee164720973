"""The six facings of a flat-topped hex, clockwise from north."""

from typing import Final, TypeAlias

from mypy_extensions import i64

Facing: TypeAlias = i64

FACINGS: Final = ("N", "NE", "SE", "S", "SW", "NW")
NO_FACING: Final = -1
HEXSIDE_DEGREES: Final = 60.0


def turned(facing: Facing, hexsides: i64) -> Facing:
    """The facing after turning to starboard, or to port if `hexsides` is negative."""
    return (facing + hexsides) % 6


def reverse(facing: Facing) -> Facing:
    return turned(facing, 3)


def hexsides_apart(first: Facing, second: Facing) -> i64:
    """From 0, the same heading, to 3, opposite headings."""
    apart = (first - second) % 6
    return apart if apart <= 3 else 6 - apart


def off_the_bow(bearing: float, facing: Facing) -> float:
    """A true bearing as seen from a ship: up to 180 degrees to starboard, or negative to port."""
    angle = bearing - HEXSIDE_DEGREES * float(facing)
    if angle > 180.0:
        return angle - 360.0
    if angle <= -180.0:
        return angle + 360.0
    return angle


def nearest_facing(bearing: float) -> Facing:
    """The facing that points most nearly along a true bearing. Half way between two, the clockwise one."""
    return int(bearing / HEXSIDE_DEGREES + 0.5) % 6
