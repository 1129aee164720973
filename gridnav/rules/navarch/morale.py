"""Morale: of units ashore, and of a fleet that has lost its flagship."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.counters import Side
from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.factors import Account, factor
from gridnav.rules.navarch.losses import remove
from gridnav.rules.navarch.marching import cornered, give_ground, report
from gridnav.rules.navarch.pieces import BROKEN, FLED, SUNK, TAKEN
from gridnav.rules.navarch.position import Position
from gridnav.rules.navarch.tables import FALL_BACK_DICE, LEADER_INCHES, LEADER_SAVES_ON, SHAKEN_UP_TO
from gridnav.rules.navarch.units import Unit

LEADER_NEAR: Final = 1
LEADER_FALLEN: Final = -1

# House rules.
LEADER_HIT_ON: Final = 1
BREAKS_AT_ONE_IN: Final = 4
LOST_WHEN_CORNERED: Final = 3
FLEET_ROUTS_UP_TO: Final = 1
FLEET_WAVERS_UP_TO: Final = 3
GALLEY_FLEES_UP_TO: Final = 2

LEADER_WITHIN: Final = f'leader within {LEADER_INCHES:g}"'


def check_units(position: Position, dice: Dice, log: Log | None) -> None:
    """A unit checks for casualties, for a charge by better troops, and for the panic of an equal or better friend."""
    waiting = [unit for unit in position.units if unit.on_chart() and (unit.bloodied or unit.overawed)]
    for unit in waiting:
        friends = [
            friend
            for friend in position.units
            if friend.who.side == unit.who.side
            and friend.on_chart()
            and friend.kind.quality.modifier <= unit.kind.quality.modifier
            and position.chart.distance(unit.cell, friend.cell) <= position.ground.panic_hexes
        ]
        if _panics(position, unit, dice, log):
            waiting += [friend for friend in friends if friend not in waiting]


def _panics(position: Position, unit: Unit, dice: Dice, log: Log | None) -> bool:
    bloodied, unit.bloodied, unit.overawed = unit.bloodied, False, False
    if _breaks(unit, log):
        return True
    leader_fell = bloodied and unit.leader and _leader_falls(unit, dice, log)
    account: Account | None = None if log is None else []
    modifier = (
        factor(account, "elite" if unit.kind.quality.modifier > 0 else "poor", unit.kind.quality.modifier)
        + factor(account, LEADER_WITHIN, LEADER_NEAR, _leader_near(position, unit))
        + factor(account, "leader's fall", LEADER_FALLEN, leader_fell)
    )
    shaken = dice.roll() + modifier <= SHAKEN_UP_TO
    throws = FALL_BACK_DICE[dice.roll() - 1] if shaken else 0.0
    if log is not None:
        text = f"{unit.who.label} {'panics' if throws else 'is shaken, but stands' if shaken else 'stands firm'}"
        log.add("Morale", text, dice=["check"] + ["shaken"] * shaken, modifiers=account or [], piece=unit.who.id)
    if throws:
        _fall_back(position, unit, throws, dice, log)
    return throws > 0


def _breaks(unit: Unit, log: Log | None) -> bool:
    """House rule: a unit that is down to a quarter of its figures is finished."""
    if unit.figures * BREAKS_AT_ONE_IN > unit.kind.figures:
        return False
    unit.leave(BROKEN)
    if log is not None:
        log.add("Broken units", f"{unit.who.label} breaks", piece=unit.who.id, grave=True)
    return True


def _leader_falls(unit: Unit, dice: Dice, log: Log | None) -> bool:
    hit = dice.roll() <= LEADER_HIT_ON
    unit.leader = not hit or dice.roll() >= LEADER_SAVES_ON
    if log is not None:
        text = f"The leader of {unit.who.label} {'is unhurt' if unit.leader else 'falls'}"
        throws = [f"hit on {LEADER_HIT_ON}"] + [f"save on {LEADER_SAVES_ON}"] * hit
        log.add("Leaders", text, dice=throws, piece=unit.who.id, grave=not unit.leader)
    return not unit.leader


def _leader_near(position: Position, unit: Unit) -> bool:
    for friend in position.units:
        led = friend.leader and friend.who.side == unit.who.side and friend.on_chart()
        if led and position.chart.distance(unit.cell, friend.cell) <= position.ground.leader_hexes:
            return True
    return False


def _fall_back(position: Position, unit: Unit, throws: float, dice: Dice, log: Log | None) -> None:
    """So many dice of inches. House rule: a unit with nowhere to go loses three figures instead."""
    count: i64 = max(1, int(throws))
    inches = float(sum([dice.roll() for _ in range(count)])) * throws / float(count)
    if not cornered(position, unit):
        cells = give_ground(position, unit, inches)
        verb = "falls back" if cells else "falls back less than a hex, and keeps"
        report(position, unit, cells, "Morale", verb, ["inches"] * count, log)
        return
    lost = min(unit.figures, LOST_WHEN_CORNERED)
    unit.lose_figures(lost)
    unit.bloodied = False
    if log is not None:
        text = f"{unit.who.label} has nowhere to go, and loses {lost} more"
        log.add("Giving ground", text, dice=["inches"] * count, piece=unit.who.id)
    _breaks(unit, log)


def check_fleet(position: Position, side: Side, dice: Dice, log: Log | None) -> None:
    """Once, when its flagship is lost. House rule: on 1 it routs, and on 2-3 each galley flees on 1-2.

    A grappled galley cannot flee.
    """
    fleet = [galley for galley in position.galleys if galley.who.side == side]
    if position.tested[side] or not any(galley.flagship and galley.fate in (SUNK, TAKEN) for galley in fleet):
        return
    position.tested[side] = True
    die = dice.roll()
    if log is not None:
        result = "routs" if die <= FLEET_ROUTS_UP_TO else "wavers" if die <= FLEET_WAVERS_UP_TO else "fights on"
        text = f"{position.setup.fleets[side].name} has lost its flagship: the fleet {result}"
        log.add("Fleet morale", text, dice=["fleet"], grave=True)
    for galley in fleet if die <= FLEET_WAVERS_UP_TO else []:
        if not galley.on_chart() or position.held_fast(galley):
            continue
        routed = die <= FLEET_ROUTS_UP_TO
        if routed or dice.roll() <= GALLEY_FLEES_UP_TO:
            remove(position, galley, FLED)
        if log is not None:
            text = f"{galley.who.label} {'stays' if galley.on_chart() else 'flees'}"
            throws = [] if routed else [f"flees on 1-{GALLEY_FLEES_UP_TO}"]
            log.add("Fleet morale", text, dice=throws, piece=galley.who.id)
