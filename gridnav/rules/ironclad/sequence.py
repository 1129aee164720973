"""House rule: the turn. Write orders; choose rams; move together; fire together; repair."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.counters import NOBODY, PRESENT, enemy_of
from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.orders import Code, action_of, encode, piece_of, target_of
from gridnav.engine.shoals import floats_off
from gridnav.engine.turns import open_turn
from gridnav.engine.victory import close_turn
from gridnav.rules.ironclad.crossings import Crossing, crossing_of
from gridnav.rules.ironclad.damage import repair
from gridnav.rules.ironclad.gunnery import has_target
from gridnav.rules.ironclad.movement import move_all
from gridnav.rules.ironclad.plotting import carry_on, has_choice, passage_of
from gridnav.rules.ironclad.position import (
    CROSSING,
    FIRST_FIRE,
    OPENING,
    PLOTTING,
    RAM,
    RIG,
    SECOND_FIRE,
    STAND_ON,
    Passage,
    Position,
)
from gridnav.rules.ironclad.ships import RIGGED, STRUCK, SUNK, WITHDRAWN, Ship
from gridnav.rules.ironclad.speed import sail_points, top_speed

STRIKES_ON: Final = 5


def advance(position: Position, dice: Dice, log: Log | None) -> None:
    while not position.over:
        if position.due(0) != NOBODY or position.due(1) != NOBODY:
            return
        if position.step == PLOTTING:
            _reveal(position, log)
        elif position.step == CROSSING:
            _move(position, dice, log)
        elif position.step == FIRST_FIRE:
            _open_fire(position, SECOND_FIRE)
        else:
            if position.step != OPENING:
                _end_turn(position, dice, log)
            if not position.over:
                _begin_turn(position, dice, log)


def _begin_turn(position: Position, dice: Dice, log: Log | None) -> None:
    open_turn(position, log)
    position.step = PLOTTING
    position.expected = [None, None]
    for ship in position.ships:
        ship.hurt_this_turn = False
        if ship.on_chart():
            ship.aground = ship.aground and not floats_off(ship, ship.design.draught, dice, log)
            ship.due = has_choice(position, ship)


def _reveal(position: Position, log: Log | None) -> None:
    courses: dict[int, Code] = {}
    for code in position.unseal():
        ship = position.ships[piece_of(code)]
        if action_of(code) != RIG:
            courses[ship.who.number] = code
            continue
        ship.torpedo = RIGGED
        if log is not None:
            log.add("Spar torpedoes", f"{ship.who.label} rigs her spar torpedo", piece=ship.who.id)
    position.revealed = [
        courses[ship.who.number] if ship.who.number in courses else carry_on(position, ship)
        for ship in position.ships
        if ship.on_chart()
    ]
    position.step = CROSSING
    passages = revealed_passages(position)
    for passage in passages:
        passage.ship.due = not passage.ship.confused and len(crossings_for(passage, passages)) > 0
        passage.ship.confused = False


def revealed_passages(position: Position) -> list[Passage]:
    return [passage_of(position, position.ships[piece_of(code)], code) for code in position.revealed]


def crossings_for(rammer: Passage, passages: list[Passage]) -> list[Crossing]:
    crossings = []
    for victim in passages:
        crossing = crossing_of(rammer, victim) if victim.ship.who.side != rammer.ship.who.side else None
        if crossing is not None:
            crossings.append(crossing)
    return crossings


def chances_to_ram(ship: Ship, passages: list[Passage]) -> list[Crossing]:
    return crossings_for(next(passage for passage in passages if passage.ship is ship), passages)


def chosen_ram(position: Position, code: Code, passages: list[Passage]) -> Crossing:
    chances = chances_to_ram(position.ships[piece_of(code)], passages)
    return next(crossing for crossing in chances if crossing.victim.ship.who.number == target_of(code))


def ram_orders(position: Position, ship: Ship) -> list[Code]:
    orders = [encode(STAND_ON, ship.who.number)]
    for crossing in chances_to_ram(ship, revealed_passages(position)):
        orders.append(encode(RAM, ship.who.number, crossing.victim.ship.who.number))
    return orders


def _move(position: Position, dice: Dice, log: Log | None) -> None:
    passages = revealed_passages(position)
    rams = [chosen_ram(position, code, passages) for code in position.unseal() if action_of(code) == RAM]
    position.revealed = []
    if log is not None:
        for crossing in rams:
            who, whom = crossing.rammer.ship.who, crossing.victim.ship.who
            log.add("Crossing tracks", f"{who.label} steers to ram {whom.label}", piece=who.id, target=whom.id)
    move_all(position, passages, rams, dice, log)
    _clear_the_lost(position, log)
    _open_fire(position, FIRST_FIRE)


def _open_fire(position: Position, step: i64) -> None:
    position.step = step
    # Fire takes effect together, so the order matters only for what each side has seen. Take it in turns.
    first = position.turn % 2
    side = first if step == FIRST_FIRE else enemy_of(first)
    for ship in position.ships:
        ship.due = ship.on_chart() and ship.who.side == side and has_target(position, ship)


def _clear_the_lost(position: Position, log: Log | None) -> None:
    for ship in position.ships:
        if not ship.on_chart():
            continue
        if ship.fate == PRESENT:
            if ship.hurt_this_turn or ship.design.hull.turrets:
                ship.take_stock()
            continue
        ship.leave(ship.fate)
        if log is not None and ship.fate == SUNK:
            log.add("Flooding", f"{ship.who.label} goes down", piece=ship.who.id, grave=True)
        elif log is not None and ship.fate == WITHDRAWN:
            log.add("The shore", f"{ship.who.label} withdraws from the battle", piece=ship.who.id, grave=True)


def _end_turn(position: Position, dice: Dice, log: Log | None) -> None:
    for ship in position.ships:
        if ship.fate == PRESENT:
            repair(ship, dice, log)
    _clear_the_lost(position, log)
    for ship in position.ships:
        if ship.on_chart() and (ship.aground or (top_speed(ship) == 0 and sail_points(position, ship) == 0)):
            _think_of_striking(ship, dice, log)
    close_turn(position, log)


def _think_of_striking(ship: Ship, dice: Dice, log: Log | None) -> None:
    """A ship that cannot move strikes if she cannot fire either; if she can, on 5 or 6 in a turn when she is hurt."""
    if ship.armed() and not ship.hurt_this_turn:
        return
    throws = [f"strikes on {STRIKES_ON}"] if ship.armed() else []
    if not ship.armed() or dice.roll() >= STRIKES_ON:
        ship.leave(STRUCK)
    if log is not None:
        struck = ship.fate == STRUCK
        text = f"{ship.who.label} cannot move, {'and strikes her colours' if struck else 'but fights on'}"
        log.add("Striking", text, dice=throws, piece=ship.who.id, grave=struck)
