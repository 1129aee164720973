"""Crews that cross to an empty ship or from a doomed one, and crews that lose heart."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.orders import Code, encode
from gridnav.rules.medieval.damage import strike_off
from gridnav.rules.medieval.hiding import look_out
from gridnav.rules.medieval.position import MAN, RESCUE, Position
from gridnav.rules.medieval.ships import FLED, Ship
from gridnav.rules.medieval.tables import CREW

# House rule: the parties that may be sent, besides half her crew.
PARTIES: Final = (1, 5)


def crossing_orders(position: Position, ship: Ship) -> list[Code]:
    orders: list[Code] = []
    if ship.design.battery:
        return orders
    for other in position.ships:
        if not position.in_contact(ship, other):
            continue
        if other.crew() == 0 and not other.doomed():
            most = min(ship.crew() if ship.doomed() else ship.crew() - 1, other.design.crew)
            sizes = {*PARTIES, ship.crew() // 2, most if ship.doomed() else 0}
            orders += [
                encode(MAN, ship.who.number, other.who.number, size) for size in sorted(sizes) if 0 < size <= most
            ]
        elif other.who.side == ship.who.side and other.doomed() and not ship.doomed() and room_for(ship, other):
            orders.append(encode(RESCUE, ship.who.number, other.who.number))
    return orders


def man(position: Position, ship: Ship, hulk: Ship, crew: i64, log: Log | None) -> None:
    """An empty ship belongs to whoever puts crew into her."""
    hulk.who = hulk.who.under(ship.who.side)
    hulk.mark(CREW, crew)
    if log is not None:
        text = f"{ship.who.label} {'takes' if hulk.is_prize() else 'recovers'} {hulk.who.label} with {crew} crew"
        log.add("Prizes", text, piece=ship.who.id, target=hulk.who.id, grave=True)
    strike_off(position, ship, CREW, crew, log)
    look_out(position, log)


def room_for(ship: Ship, wreck: Ship) -> i64:
    return min(wreck.crew(), ship.design.crew - ship.crew())


def rescue(position: Position, ship: Ship, wreck: Ship, log: Log | None) -> None:
    """House rule: she takes off as many as make up her own crew."""
    saved = room_for(ship, wreck)
    ship.mark(CREW, saved)
    if log is not None:
        text = f"{ship.who.label} takes {saved} crew off {wreck.who.label}"
        log.add("Rescues", text, piece=ship.who.id, target=wreck.who.id)
    strike_off(position, wreck, CREW, saved, log)


def _counts_as_lost(ship: Ship) -> bool:
    """A hidden ship never does, or her fleet's wavering would tell the enemy of it."""
    return not ship.hidden and (ship.is_prize() or not ship.in_the_fight())


def check_morale(position: Position, dice: Dice, log: Log | None) -> None:
    """House rule: after a fresh loss, each ship that is free to run does so on a 1 with one reason, or 1-2 with two."""
    fleet: i64 = 0
    lost: i64 = 0
    admiral_lost = False
    for ship in position.ships:
        if ship.who.owner == position.acting and not ship.design.battery:
            fleet += 1
            if _counts_as_lost(ship):
                lost += 1
                admiral_lost = admiral_lost or ship.design.flagship
    if lost > position.losses[position.acting] and (admiral_lost or 2 * lost >= fleet):
        reasons = ["its admiral"] * admiral_lost + ["half its ships"] * (2 * lost >= fleet)
        # Those that flee are no fresh loss.
        lost += _waver(position, reasons, dice, log)
    position.losses[position.acting] = lost


def _waver(position: Position, reasons: list[str], dice: Dice, log: Log | None) -> i64:
    """How many ships flee."""
    fled: i64 = 0
    for ship in position.ships:
        free = ship.fit() and not (ship.tied or ship.aground or ship.design.battery or ship.is_prize())
        if ship.who.side != position.acting or not free:
            continue
        flees = dice.roll() <= len(reasons)
        if flees:
            position.remove(ship, FLED)
            fled += 1
        if log is not None:
            text = f"The fleet has lost {' and '.join(reasons)}: {ship.who.label} {'flees' if flees else 'stands'}"
            log.add("Morale", text, dice=[f"stands on {len(reasons) + 1}"], piece=ship.who.id, grave=flees)
    return fled
