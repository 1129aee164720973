"""One hit: where it strikes, and whether it goes through."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.rules.ironclad.batteries import JAMMED
from gridnav.rules.ironclad.damage import NEVER_EXPLODES, jam, spread, spread_throws, wreck
from gridnav.rules.ironclad.guns import CANISTER, HOT_SHOT
from gridnav.rules.ironclad.hull import GUN, TURRET, Box
from gridnav.rules.ironclad.ships import Ship

# How the target lies to the guns.
SIDE_ON: Final = 0
BOWS_ON: Final = 1
STERN_ON: Final = 2

# Added to penetration at short, medium, long and extreme range.
RANGE_PENETRATION: Final[list[i64]] = [1, 0, -1, -2]
# Added to penetration by the die, from 1 to 6.
LUCK: Final[list[i64]] = [-1, 0, 0, 0, 0, 1]
JAMS_ON: Final = 6
# House rule: heated shot sets bare wood alight.
HOT_SHOT_DAMAGE: Final = 1
# House rule: end on, one column in so many can be struck.
END_ON_ONE_IN: Final = 3

DECK_NAMES: Final = ["hold", "second deck", "third deck", "fourth deck", "fifth deck"]


@mypyc_attr(free_list_len=1)
class Projectile:
    """`penetration` already allows for the range."""

    def __init__(self, ammunition: i64, penetration: i64, damage: i64) -> None:
        self.ammunition = ammunition
        self.penetration = penetration
        self.damage = damage


def roll_deck(target: Ship, ammunition: i64, dice: Dice) -> i64:
    """A 1 is the deck on the waterline, and each pip one deck up. House rule: canister sweeps the upperworks."""
    return target.design.hull.decks if ammunition == CANISTER else target.waterline + dice.roll() - 1


def roll_column(target: Ship, aspect: i64, dice: Dice) -> i64:
    """A die with a side for each column, from the stern. House rule: end on, only the nearest third is struck."""
    columns = target.design.hull.columns
    if aspect == SIDE_ON:
        return dice.roll(columns) - 1
    inward = dice.roll((columns + END_ON_ONE_IN - 1) // END_ON_ONE_IN) - 1
    return inward if aspect == STERN_ON else columns - 1 - inward


def in_doubt(margin: i64) -> bool:
    """Penetration that beats the armour always goes through, and two or more short of it never does."""
    return -1 <= margin <= 0


def strike(target: Ship, box: Box, projectile: Projectile, dice: Dice, log: Log | None) -> None:
    """The armour is pierced if penetration, with the die's luck, is at least equal to it."""
    if projectile.ammunition == CANISTER:
        _sweep(target, box, dice, log)
        return
    margin = projectile.penetration - box.armour
    throws = ["penetration"] if in_doubt(margin) else []
    if in_doubt(margin):
        margin += LUCK[dice.roll() - 1]
    if margin < 0:
        if log is not None:
            _report(target, box, projectile, "does not pierce", throws, log)
        if margin == -1:
            _shake_turret(target, box, dice, log)
        return
    damage = projectile.damage + (HOT_SHOT_DAMAGE if projectile.ammunition == HOT_SHOT and box.armour == 0 else 0)
    boxes = spread(target, box, damage, dice)
    if log is not None:
        fresh = len(boxes) - target.count_wrecked(boxes)
        result = f"pierces, and wrecks {fresh or 'no more'} {'box' if fresh == 1 else 'boxes'}"
        _report(target, box, projectile, result, throws + spread_throws(target, box, damage), log)
    for each in boxes:
        wreck(target, each, damage, dice, log)


def _shake_turret(target: Ship, box: Box, dice: Dice, log: Log | None) -> None:
    """A hit that fails by one jams an Ericsson turret on a 6."""
    if box.holds != TURRET or target.design.coles_turrets or target.wrecked(box):
        return
    jammed = dice.roll() >= JAMS_ON
    if jammed:
        jam(target, box, JAMMED)
    if log is not None:
        text = f"{target.who.label}: the turret {'jams' if jammed else 'still turns'}"
        log.add("Turrets", text, dice=[f"jams on {JAMS_ON}"], piece=target.who.id)


def open_to_canister(target: Ship, box: Box) -> bool:
    return box.holds == GUN and box.armour == 0 and not target.wrecked(box)


def _sweep(target: Ship, box: Box, dice: Dice, log: Log | None) -> None:
    """House rule: canister kills the crew of a gun in the open, and harms nothing else."""
    if open_to_canister(target, box):
        if log is not None:
            text = f"{target.who.id}'s {place_of(target, box)}: canister sweeps the gun's crew"
            log.add("Hot shot and canister", text, piece=target.who.id)
        wreck(target, box, NEVER_EXPLODES, dice, log)


def place_of(target: Ship, box: Box) -> str:
    deck = "upperworks" if box.deck == target.design.hull.decks else DECK_NAMES[box.deck]
    return f"{deck}, column {box.column + 1}"


def _report(target: Ship, box: Box, projectile: Projectile, result: str, throws: list[str], log: Log) -> None:
    modifiers = [("penetration", int(projectile.penetration)), ("armour", -int(box.armour))]
    text = f"{target.who.id}'s {place_of(target, box)}: {result}"
    log.add("Penetration", text, dice=throws, modifiers=modifiers, piece=target.who.id)
