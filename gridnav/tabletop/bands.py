"""Range bands in whole hexes, chosen to agree best with a tape measure."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gridnav.tabletop.scale import Scale, length_of

OUT_OF_RANGE: Final = -1


def hexes_within(scale: Scale, inches: float) -> i64:
    """The farthest ring of hexes that a tape would find mostly within a distance.

    The hexes of a ring are not equally far: those between its corners are up to 13% nearer.
    A distance of under one hex applies in contact.
    """
    limit, hex = int(length_of(inches)), int(scale.hex)
    ring = 1
    while True:
        out = ring + 1
        within = [step for step in range(out) if (out * out - out * step + step * step) * hex * hex <= limit * limit]
        if 2 * len(within) < out:
            return ring
        ring = out


class Bands:
    """Bands that end at the given distances, nearest first."""

    def __init__(self, scale: Scale, inches: list[float]) -> None:
        self.limits = [hexes_within(scale, limit) for limit in inches]
        self.reach = self.limits[-1]
        self._bands = vec[i64](
            [len([limit for limit in self.limits if limit < hexes]) for hexes in range(self.reach + 1)]
        )

    def at(self, hexes: i64) -> i64:
        """Which band a range falls in, counting from 0; or OUT_OF_RANGE."""
        return self._bands[hexes] if hexes <= self.reach else OUT_OF_RANGE
