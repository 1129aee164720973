"""The numbers that more than one chapter uses, or that go on the quick-reference sheet. All are printed."""

from typing import Final

# The tally card's headings, in the order in which a die picks them.
BOW: Final = 0
STERN: Final = 1
PORT_SIDE: Final = 2
STARBOARD_SIDE: Final = 3
MASTS: Final = 4
CREW: Final = 5
SECTORS: Final = ("bow", "stern", "port", "starboard", "masts", "crew")

STRUCTURE_POINTS: Final = 10
CREW_POINTS: Final = 20
FLAGSHIP_CREW_POINTS: Final = 25
# Several modifiers count losses in lots of so many points.
LOT: Final = 5

# Inches.
ROWING: Final = 4.0
BACKING: Final = 2.0
ATTACKING: Final = 5.0
SAILING: Final = 3.0
SAILING_AND_TURNING: Final = 2.0
FAIR_WIND: Final = 1.0
DRIFT: Final = 1.0
FURL_WITHIN: Final = 6.0

RANGES: Final = ["short", "long"]
RANGE_INCHES: Final = [4.0, 8.0]
LONG_RANGE: Final = 1
# Artillery and cannon hit on this or less, at each range.
HITS_UP_TO: Final = [5, 3]

# By the face of a die.
OPENING_WINDS: Final = ["N", "N", "S", "S", "E", "W"]
WEATHER: Final = ["shift", "drastic shift", "constant", "constant", "calm", "storm"]
OBSTACLE_STRIKES: Final = [BOW, STERN, PORT_SIDE, PORT_SIDE, STARBOARD_SIDE, STARBOARD_SIDE]
