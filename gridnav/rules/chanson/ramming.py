"""Contact: the grapple that it always brings, and the ram that it may."""

from mypy_extensions import i64

from gridnav.engine.dice import D6, Dice
from gridnav.engine.events import Log
from gridnav.engine.orders import Code, action_of, target_of
from gridnav.rules.chanson.losses import after_losing, lose_levels, throws_at_most
from gridnav.rules.chanson.movement import hexes_paid_for, last_facing, move
from gridnav.rules.chanson.position import JUST_GRAPPLED, ROW, Position
from gridnav.rules.chanson.ships import Ship
from gridnav.rules.chanson.tables import INCHES_FOR_A_RAM_POINT, RAM_HURTS_ON
from gridnav.tabletop.angles import side_on
from gridnav.tabletop.scale import length_of


def ram_score(position: Position, ship: Ship, code: Code) -> i64:
    """The highest throw that hurts, for a move into contact; 0 if it is no ram. A galley adds 1 for each 2" rowed."""
    target = position.ship(target_of(code))
    if not ship.build.rate.rams or target.is_prize() or not side_on(last_facing(ship, code), target.facing):
        return 0
    rowed = hexes_paid_for(code) * position.setup.scale.hex if ship.build.rate.galley and action_of(code) == ROW else 0
    return min(D6, RAM_HURTS_ON + rowed // length_of(INCHES_FOR_A_RAM_POINT))


def close_with(position: Position, ship: Ship, code: Code, dice: Dice, log: Log | None) -> None:
    """A ship that moves into contact with an enemy has grappled her."""
    target, score = position.ship(target_of(code)), ram_score(position, ship, code)
    move(position, ship, code, log)
    ship.grapples = [target.who.number]
    target.grapples = [*target.grapples, ship.who.number]
    target.carried = 0
    position.stage = JUST_GRAPPLED
    if score:
        _ram(position, ship, target, score, dice, log)
    elif log is not None:
        log.add("Grappling", f"{ship.who.label} grapples {target.who.label}", piece=ship.who.id, target=target.who.id)


def _ram(position: Position, ship: Ship, target: Ship, score: i64, dice: Dice, log: Log | None) -> None:
    """A die for each unit aboard, those in the hold too."""
    units = target.muster.units
    hurt = [position.unit(number) for number in units if throws_at_most(score, dice)]
    if log is not None:
        harm = ", ".join([after_losing(unit, 1) for unit in hurt]) or "nobody is hurt"
        throws = [f"hurts on 1-{score}" if score > 1 else "hurts on 1"] * len(units)
        text = f"{ship.who.label} rams and grapples {target.who.label}: {harm}"
        log.add("Ramming", text, dice=throws, piece=ship.who.id, target=target.who.id)
    for unit in hurt:
        lose_levels(position, unit, 1, dice, log)
