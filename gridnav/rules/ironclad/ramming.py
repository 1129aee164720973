"""Rams and spar torpedoes. Armour is no help against either."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.rules.ironclad.damage import ALWAYS_EXPLODES, NEVER_EXPLODES, split, spread, spread_throws, wreck
from gridnav.rules.ironclad.hits import SIDE_ON, place_of, roll_column
from gridnav.rules.ironclad.ships import NO_TORPEDO, Ship

KNOTS_FOR_A_COLUMN: Final = 3
KNOTS_FOR_HER_OWN_COLUMN: Final = 6
MISFIRE: Final = 1


def columns_rammed(target: Ship, knots: i64) -> i64:
    """One column, and another for every 3 knots."""
    return min(target.design.hull.columns, 1 + knots // KNOTS_FOR_A_COLUMN)


def columns_crushed(ship: Ship, knots: i64) -> i64:
    """Without an iron ram she loses her foremost column, and another for every 6 knots."""
    return 0 if ship.design.iron_ram else min(ship.design.hull.columns, 1 + knots // KNOTS_FOR_HER_OWN_COLUMN)


def height_of(ship: Ship) -> i64:
    return ship.design.hull.decks - ship.waterline


def ram(ship: Ship, knots: i64, target: Ship, dice: Dice, log: Log | None) -> None:
    """The columns round the point of impact are wrecked, for as many decks as the rammer has."""
    count = columns_rammed(target, knots)
    impact = roll_column(target, SIDE_ON, dice)
    aft, _ = split(count - 1, dice)
    first = max(0, min(impact - aft, target.design.hull.columns - count))
    if log is not None:
        text = f"{ship.who.label} rams {target.who.label} at {knots} knots: {_columns(first, count)} stove in"
        throws = ["column"] + ["odd column"] * (1 - count % 2)
        log.add("Ram damage", text, dice=throws, piece=ship.who.id, target=target.who.id, grave=True)
    _wreck_columns(target, first, count, target.waterline + height_of(ship), dice, log)

    crushed = columns_crushed(ship, knots)
    first = ship.design.hull.columns - crushed
    if log is not None and crushed:
        text = f"{ship.who.label} has no iron ram: {_columns(first, crushed)} crushed"
        log.add("Ram damage", text, piece=ship.who.id)
    _wreck_columns(ship, first, crushed, ship.design.hull.decks + 1, dice, log)


def _wreck_columns(ship: Ship, first: i64, count: i64, below_deck: i64, dice: Dice, log: Log | None) -> None:
    """A magazine that is rammed does not explode."""
    for box in ship.design.hull.boxes:
        if first <= box.column < first + count and ship.waterline <= box.deck < below_deck:
            wreck(ship, box, NEVER_EXPLODES, dice, log)


def _columns(first: i64, count: i64) -> str:
    return f"column {first + 1}" if count == 1 else f"columns {first + 1}-{first + count}"


def torpedo(ship: Ship, target: Ship, dice: Dice, log: Log | None) -> None:
    """Once only: d6 - 1 damage as a shell below the waterline. In a magazine it always explodes her."""
    ship.torpedo = NO_TORPEDO
    box = target.design.hull.box(target.waterline, roll_column(target, SIDE_ON, dice))
    assert box is not None
    damage = dice.roll() - MISFIRE
    boxes = spread(target, box, damage, dice) if damage else []
    if log is not None:
        result = f"{damage} damage in the {place_of(target, box)}" if damage else "it fails to go off"
        throws = ["column", "charge", *spread_throws(target, box, damage)]
        text = f"{ship.who.label} torpedoes {target.who.label}: {result}"
        log.add("Spar torpedoes", text, dice=throws, piece=ship.who.id, target=target.who.id, grave=True)
    for each in boxes:
        wreck(target, each, ALWAYS_EXPLODES, dice, log)
