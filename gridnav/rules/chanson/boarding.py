"""Grappled ships: who boards, who meets the boarders, and breaking away."""

from mypy_extensions import i64

from gridnav.engine.counters import NOBODY, PieceNumber
from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.orders import Code, encode, parts
from gridnav.hexes.compass import FACINGS
from gridnav.hexes.grid import Cell
from gridnav.rules.chanson.losses import release, throws_at_most
from gridnav.rules.chanson.melee import fight
from gridnav.rules.chanson.movement import clear_water
from gridnav.rules.chanson.position import (
    AFTER_MELEE,
    BOARD,
    BROKEN_FREE,
    JUST_GRAPPLED,
    MEET,
    PICK,
    RETIRE,
    SHEER_OFF,
    TO_ACT,
    Position,
)
from gridnav.rules.chanson.prizes import capture
from gridnav.rules.chanson.ships import Ship
from gridnav.rules.chanson.tables import RETIRES_ON
from gridnav.rules.chanson.units import Unit


def can_be_boarded(ship: Ship) -> bool:
    """A reading: an empty deck has one move for a unit to come up from the hold."""
    return ship.manned() or ship.defenceless()


def grapple_orders(position: Position, ship: Ship) -> list[Code]:
    """The melees that she owes: one across each grapple, by a unit that has not acted."""
    orders: list[Code] = []
    for enemy in ship.grapples:
        if enemy not in position.answered and can_be_boarded(position.ship(enemy)):
            for number in ship.muster.fighters:
                if not position.unit(number).acted:
                    orders.append(encode(BOARD, ship.who.number, enemy, parts(number)))
    return orders


def add_retirements(position: Position, ship: Ship, orders: list[Code]) -> None:
    """Instead of fighting across a grapple, a unit may try to break it."""
    for enemy in ship.grapples:
        for number in ship.muster.fighters:
            if enemy not in position.answered and not position.unit(number).acted:
                orders.append(encode(RETIRE, ship.who.number, enemy, parts(number)))


def defenders(position: Position, ship: Ship, attacker: Ship) -> list[PieceNumber]:
    """Those who may meet a boarder: a unit already fighting that ship, or else any not yet in a melee this turn."""
    fighting = [number for number in ship.muster.fighters if position.unit(number).foe == attacker.who.number]
    return fighting or [number for number in ship.muster.fighters if position.unit(number).foe == NOBODY]


def meeting_orders(position: Position) -> list[Code]:
    """The defender chooses who meets the boarders. If all his units are engaged, the attacker chooses."""
    ship, boarded = position.active, position.ship(position.boarded)
    free = defenders(position, boarded, position.ship(ship))
    if free:
        return [encode(MEET, position.boarded, ship, parts(number)) for number in free]
    return [encode(PICK, ship, position.boarded, parts(number)) for number in boarded.muster.fighters]


def board(position: Position, ship: Ship, unit: Unit, target: Ship, dice: Dice, log: Log | None) -> None:
    """A ship with nobody to fight for her is taken without a throw."""
    if target.defenceless():
        unit.acted, position.stage = True, AFTER_MELEE
        capture(position, target, ship, log)
        return
    position.boarder, position.boarded = unit.who.number, target.who.number
    candidates = defenders(position, target, ship) or target.muster.fighters
    if len(candidates) == 1:
        meet(position, position.unit(candidates[0]), dice, log)


def meet(position: Position, defender: Unit, dice: Dice, log: Log | None) -> None:
    """A ship whose last unit falls in melee is captured, whichever of the two attacked."""
    ship, target, boarder = position.ship(position.active), position.ship(position.boarded), position.boarder
    position.boarder = position.boarded = NOBODY
    fight(position, position.unit(boarder), defender, position.stage == JUST_GRAPPLED, dice, log)
    position.stage = AFTER_MELEE
    if target.defenceless():
        capture(position, target, ship, log)
    elif ship.defenceless():
        capture(position, ship, target, log)


def needs(position: Position, unit: Unit, unled: i64) -> i64:
    """House rule: a test of one die needs one less with a leader."""
    return unled - 1 if position.led(unit) else unled


def passes(position: Position, unit: Unit, unled: i64, dice: Dice) -> bool:
    return not throws_at_most(needs(position, unit, unled) - 1, dice)


def cast_off(position: Position, ship: Ship, unit: Unit, enemy: Ship, dice: Dice, log: Log | None) -> None:
    """Each grapple takes a Retire action by a different unit, and she is free only if all succeed in one turn."""
    success = passes(position, unit, RETIRES_ON, dice)
    if success:
        position.cast_off = [*position.cast_off, enemy.who.number]
    free = len([number for number in ship.grapples if number not in position.cast_off]) == 0
    if log is not None:
        text = f"{unit.who.label} {'cut' if success else 'fail to cut'} the grapple of {enemy.who.label}"
        text += f", and {ship.who.label} is free" if free else ""
        throw = f"needs {needs(position, unit, RETIRES_ON)}"
        log.add("Breaking away", text, dice=[throw], piece=ship.who.id, target=enemy.who.id)
    if free:
        release(position, ship)
        position.stage = BROKEN_FREE


def sheering_orders(position: Position, ship: Ship) -> list[Code]:
    """Once free she may move 2", keeping her heading, to where she touches none of those that held her."""
    orders: list[Code] = []
    for facing in range(6):
        cell = ship.cell
        for _ in range(position.waters.break_away_hexes):
            cell = position.chart.neighbour(cell, facing)
            if not clear_water(position, ship, cell):
                break
            if not [enemy for enemy in position.cast_off if position.beside(position.ship(enemy), cell)]:
                orders.append(encode(SHEER_OFF, ship.who.number, detail=cell))
    return orders


def sheer_off(position: Position, ship: Ship, cell: Cell, log: Log | None) -> None:
    ship.cell, position.stage = cell, TO_ACT
    if log is not None:
        place = position.chart.name(cell)
        track = [(place, FACINGS[ship.facing])]
        log.add("Breaking away", f"{ship.who.label} sheers off to {place}", piece=ship.who.id, track=track)
