"""Turning circles: a sixth of the circumference must be run for each hexside turned."""

import math

from mypy_extensions import i64

from gridnav.tabletop.scale import INCH, Length, Scale


class TurningCircle:
    def __init__(self, scale: Scale, diameter: float) -> None:
        self._hex = scale.hex
        # Rounded down, or six roundings could put a full circle more than a hex over its circumference.
        self._hexside: Length = math.floor(math.pi * diameter / 6 * INCH)
        # The most hexes that she must run, from putting the helm over to her first hexside.
        self.first_turn_after: i64 = (self._hexside + scale.hex - 1) // scale.hex

    def after_hex(self, swing: Length) -> tuple[i64, Length]:
        """Run a hex with the helm over. Return the hexsides turned, and the run carried towards the next.

        A tight circle on a coarse scale turns more than once in a hex.
        """
        run = swing + self._hex
        return run // self._hexside, run % self._hexside
