"""Arcs of fire and angles of contact."""

from gridnav.hexes.compass import Facing, hexsides_apart


class Arc:
    """So many degrees wide, about a line so many degrees off the bow: to starboard, or negative to port."""

    def __init__(self, centre: float, width: float) -> None:
        self.centre = centre
        self.width = width

    def covers(self, off_the_bow: float) -> bool:
        """By the true bearing between hex centres. A target on the line between two arcs is in both."""
        apart = abs(off_the_bow - self.centre)
        return min(apart, 360.0 - apart) <= self.width / 2


def side_on(first: Facing, second: Facing) -> bool:
    """Ships that meet on headings 60 or 120 degrees apart ram. On the same or opposite ones they rake or scrape."""
    apart = hexsides_apart(first, second)
    return apart == 1 or apart == 2
