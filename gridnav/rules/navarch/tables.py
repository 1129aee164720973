"""The player aid chart. Figures marked * are house rules; the rest are printed."""

from typing import Final

from mypy_extensions import i64

from gridnav.tabletop.course import NO_WAY


class Beat:
    def __init__(
        self, code: str, name: str, level: i64, inches: float, energy: i64, circles: str, rake: i64, ram: i64
    ) -> None:
        self.code = code
        self.name = name
        self.level = level
        self.inches = inches
        self.energy = energy
        self.circles = circles
        self.rake = rake
        self.ram = ram


class Troops:
    def __init__(self, name: str, clear: float, rough: float, charge: float, die: bool, disengage: i64) -> None:
        self.name = name
        self.clear = clear
        self.rough = rough
        # An inch of rough ground costs what the table's shorter move implies.
        self.cost_of_rough = NO_WAY if rough == NO_WAY else clear / rough
        self.charge = charge
        self.charge_has_a_die = die
        self.disengage = disengage


class Quality:
    def __init__(self, name: str, modifier: i64) -> None:
        self.name = name
        # To morale and to disengaging alike.
        self.modifier = modifier


BACK: Final = 0
REST: Final = 1
QUARTER: Final = 2
HALF: Final = 3
MAXIMUM: Final = 4
SAIL: Final = 5

# In place of a move, or of a modifier to a blow.
NOT_ALLOWED: Final = NO_WAY
HARMLESS: Final = -9

# fmt: off
BEATS: Final = [
    #     order   name            level    inches  energy  circles: Athens, Sparta  rake      ram
    Beat("BO",    "back oars",    BACK,    9.0,    0,      "AC",                    HARMLESS, HARMLESS),
    Beat("RO",    "rest oars",    REST,    0.0,    0,      "AC",                    HARMLESS, HARMLESS),
    Beat("1/4B",  "quarter beat", QUARTER, 9.0,    0,      "AC",                    -5,       -2),
    Beat("1/2B",  "half beat",    HALF,    15.0,   1,      "BD",                    -4,       -1),
    Beat("MB",    "maximum beat", MAXIMUM, 24.0,   2,      "CE",                    -3,       0),
    # Of sailing, only the circles are printed.
    Beat("sail",  "sail",         QUARTER, 12.0,   0,      "DF",                    -5,       -2),
]
NATIONS: Final = ["athens", "sparta"]
DIAMETERS: Final = {"A": 5.0, "B": 7.0, "C": 9.0, "D": 11.0, "E": 14.0, "F": 17.0}  # *

TROOPS: Final = {row.name: row for row in [
    #       troops                 clear  rough        charge  and a die  to disengage
    Troops("unarmoured infantry",  8.0,   6.0,         12.0,   False,     1),
    Troops("armoured infantry",    6.0,   4.0,         9.0,    False,     0),
    Troops("cavalry",              12.0,  6.0,         16.0,   False,     2),
    Troops("formed hoplites",      4.0,   NOT_ALLOWED, 4.0,    True,      -1),
]}
QUALITIES: Final = {row.name: row for row in [Quality("elite", 1), Quality("regular", 0), Quality("militia", -1)]}

RANGES: Final = ["short", "medium", "long"]
MISSILE_HITS_ON: Final[list[i64]] = [4, 5, 6]
MISSILES: Final = {
    "bows":     [6.0, 12.0, 18.0],
    "javelins": [2.0, 4.0,  6.0],
}
# fmt: on

FULL_OARS: Final = 5
INCHES_FOR_AN_OAR_POINT: Final = 3.0  # *
LOADS_TO_SINK: Final = 4  # *

HITS_ARMOURED_ON: Final = 5
HITS_UNARMOURED_ON: Final = 3
DAGGER: Final = -1
RIGHT_FLANK: Final = 1
REAR: Final = 2

LEADER_SAVES_ON: Final = 3
ARMOURED_SAVES_ON: Final = 4
UNARMOURED_SAVES_ON: Final = 5

ARMOURED_SWIMS_ON: Final = 5
UNARMOURED_SWIMS_ON: Final = 3

SHAKEN_UP_TO: Final = 3
LEADER_INCHES: Final = 6.0
PANIC_INCHES: Final = 12.0
# Dice of inches to fall back, by the second toss from 1 to 6.
FALL_BACK_DICE: Final = [3.0, 2.0, 1.0, 0.5, 0.0, 0.0]
