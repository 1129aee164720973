"""What an order is expected to do, in victory points and turns."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.orders import Code, action_of, detail_of, piece_of, target_of
from gridnav.engine.tactics import Forecast
from gridnav.rules.medieval import position as table
from gridnav.rules.medieval.crews import room_for
from gridnav.rules.medieval.damage import sector_facing
from gridnav.rules.medieval.deployment import berth_of, off_the_approach
from gridnav.rules.medieval.drifting import COLLISION_POINTS
from gridnav.rules.medieval.fire import IGNITES_ON, SPREADS_ON
from gridnav.rules.medieval.grappling import (
    CUTS_FREE_ON,
    GRAPPLES_ON,
    GRAPPLES_WITH_A_RAM_ON,
    grapples_on,
    rocks_modifier,
)
from gridnav.rules.medieval.helm import course_of, peril_in
from gridnav.rules.medieval.missiles import (
    archery_modifier,
    range_to,
)
from gridnav.rules.medieval.movement import BLOW_AT_ATTACK_SPEED, at_attack_speed, fetches_up
from gridnav.rules.medieval.position import Position
from gridnav.rules.medieval.ships import SOUND, Ship
from gridnav.rules.medieval.tables import BOW, CREW
from gridnav.rules.medieval.tactics.harm import (
    PRIZE,
    boarding_balance,
    can_be_kept,
    chance_of,
    engine_harm,
    harm,
    hit_chance,
    shock,
    siphon_harm,
    stake,
    throw_harm,
)

# Of a ship's value: a dash held in hand, a hex off her listed station, and an ambush kept.
DASH: Final = 0.01
STATION: Final = 0.002
AMBUSH: Final = 0.1
# Likewise, what a hidden ship gives up by stirring too soon; and the last bound for which she will wait.
SPRUNG_EARLY: Final = 0.5
PATIENCE: Final = 4
# Likewise, what she gives up by lashing to a friend. It keeps a search from tying and casting off for a chance trifle.
LASHING: Final = 0.5
# Of her stake: the risk of lying beside a friend whom a siphon can reach, since fire spreads.
HUDDLING: Final = 0.15
# A prize crew of fewer than this is likely to be shot down, and she retaken.
SAFE_PRIZE_CREW: Final = 5


def forecast(position: Position, code: Code, into: Forecast) -> None:
    ship = position.ships[piece_of(code)]
    if position.step == table.DEPLOYING:
        _forecast_sketch(position, ship, code, into)
    elif position.step == table.MOVING:
        _forecast_manoeuvre(position, ship, code, into)
    elif action_of(code) != table.HOLD:
        _forecast_fight(position, ship, position.ships[target_of(code)], code, into)


def _forecast_sketch(position: Position, ship: Ship, code: Code, into: Forecast) -> None:
    value = float(ship.who.value)
    if action_of(code) == table.OBSTACLE:
        into.cost = STATION * value * float(off_the_approach(position, ship, detail_of(code)))
        return
    cell, facing = berth_of(code)
    into.ends_at(cell, facing)
    into.cost = STATION * value * float(position.chart.distance(ship.cell, cell) ** 2)
    into.delay = ship.design.draught.turns_lost(position.chart, cell)
    for enemy in position.ground.listed:
        if enemy.who.side != ship.who.side and position.chart.in_sight(enemy.cell, cell):
            return
    into.gain = AMBUSH * value


def _forecast_manoeuvre(position: Position, ship: Ship, code: Code, into: Forecast) -> None:
    action = action_of(code)
    into.ends_at(ship.cell, ship.facing)
    if action == table.WITHDRAW:
        into.leaves = True
    elif action == table.WARP:
        into.facing = detail_of(code)
    elif action == table.TOW:
        into.ends_at(position.chart.neighbour(ship.cell, detail_of(code)), detail_of(code))
    elif action == table.HOLD:
        into.cost = harm(ship, BOW, COLLISION_POINTS) if fetches_up(position, ship) else 0.0
    elif action == table.DUMP:
        into.gain = chance_of(IGNITES_ON) * stake(ship)
    elif action == table.LASH:
        into.delay, into.cost = 1.0, LASHING * float(ship.who.value)
    elif action == table.CUT:
        into.gain = _freedom(position, ship, position.ships[target_of(code)])
    elif action == table.LAND:
        into.gain = boarding_balance(position, ship, position.ships[target_of(code)])
    else:
        _forecast_passage(position, ship, code, into)
    if ship.hidden and into.cell != ship.cell and _lies_in_wait(position, ship):
        into.cost += SPRUNG_EARLY * float(ship.who.value)
    if into.moves and not ship.tied:
        _forecast_contact(position, ship, GRAPPLES_WITH_A_RAM_ON if action == table.RAM else GRAPPLES_ON, into)


def _lies_in_wait(position: Position, ship: Ship) -> bool:
    """Whether friends in view are still drawing the enemy on, and have yet to come to grips with him."""
    if position.turn > PATIENCE:
        return False
    lure = False
    for friend in position.ships:
        if friend.who.side != ship.who.side or friend.design.battery or not friend.fit():
            continue
        lure = True
        for enemy in position.ships:
            if enemy.who.side != ship.who.side and position.in_contact(friend, enemy):
                return False
    return lure


def _freedom(position: Position, ship: Ship, other: Ship) -> float:
    """What trying to cut free from another is worth."""
    if other.doomed() and not ship.doomed():
        return stake(ship)
    if other.who.side != ship.who.side:
        return chance_of(CUTS_FREE_ON) * -boarding_balance(position, ship, other)
    if position.briefs[ship.who.side].manner == "wait":
        return -stake(ship)
    # A line holds while the enemy is upon it or has yet to come. A ship with nothing to do there goes to find work.
    busy = False
    for member in position.raft(ship):
        busy = busy or (member.who.side != ship.who.side and position.chart.distance(ship.cell, member.cell) > 2)
    return DASH * float(ship.who.value) * (1.0 if busy and not position.engaged(ship) else -1.0)


def _forecast_passage(position: Position, ship: Ship, code: Code, into: Forecast) -> None:
    course, attacking = course_of(position, ship, code), at_attack_speed(position, ship, code)
    hexes = len(course.cells) - (1 if action_of(code) == table.RAM else 0)
    into.ends_at(course.cells[hexes - 1], course.facing)
    into.cost = DASH * float(ship.who.value) if attacking else 0.0
    for step in range(hexes):
        into.delay += ship.design.draught.turns_lost(position.chart, course.cells[step])
        if peril_in(position, ship, course.cells[step]):
            into.cost += throw_harm(ship, BOW, 0)
    if action_of(code) == table.RAM:
        victim, modifier = position.ships[target_of(code)], BLOW_AT_ATTACK_SPEED if attacking else 0
        into.gain = 0.0 if victim.tied else throw_harm(victim, sector_facing(position, victim, into.cell), modifier)


def _forecast_contact(position: Position, ship: Ship, grapples: i64, into: Forecast) -> None:
    """The best that she could do to a ship that she will be touching, and the risk from any that burns."""
    best = 0.0
    for other in position.ships:
        if other is ship or other.hidden or not other.on_chart() or position.chart.distance(into.cell, other.cell) != 1:
            continue
        if other.burning != SOUND:
            into.cost += chance_of(SPREADS_ON) * stake(ship)
        elif other.crew() == 0:
            best = max(best, shock(position, ship, other))
        elif other.who.side != ship.who.side:
            if siphon_harm(ship, other) == 0:
                best = max(best, chance_of(grapples) * shock(position, ship, other))
            if ship.greek_fire and position.chart.neighbour(into.cell, into.facing) == other.cell and not other.tied:
                best = max(best, siphon_harm(ship, other))
        elif _siphon_threatens(position, other):
            into.cost += HUDDLING * stake(ship)
    into.gain += best


def _siphon_threatens(position: Position, ship: Ship) -> bool:
    for enemy in position.ships:
        loaded = enemy.greek_fire and enemy.who.side != ship.who.side and enemy.fit() and not enemy.tied
        if loaded and position.chart.distance(enemy.cell, ship.cell) <= enemy.pace() + 1:
            return True
    return False


def _forecast_fight(position: Position, ship: Ship, target: Ship, code: Code, into: Forecast) -> None:
    action, band = action_of(code), range_to(position, ship.cell, target.cell)
    into.target = target.who.number
    if action == table.SHOOT:
        into.gain = throw_harm(target, CREW, archery_modifier(ship, target, band))
    elif action == table.HURL:
        into.gain = engine_harm(ship, target, band, detail_of(code))
    elif action == table.HURL_FIRE:
        into.gain = hit_chance(ship, target, band) * chance_of(IGNITES_ON) * stake(target)
    elif action == table.GRAPPLE:
        balance = chance_of(grapples_on(ship, target)) * boarding_balance(position, ship, target)
        into.gain, into.cost = max(0.0, balance), max(0.0, -balance)
        # Once grappled, she cannot use her siphon.
        into.cost += siphon_harm(ship, target)
    elif action == table.MAN:
        kept = 0.5 + 0.5 * min(1.0, float(detail_of(code)) / SAFE_PRIZE_CREW)
        prize, party = kept * PRIZE * float(target.who.value), harm(ship, CREW, float(detail_of(code)))
        if ship.doomed():
            into.gain = prize + party
        else:
            into.gain, into.cost = prize if can_be_kept(position, ship, target) else 0.0, party / 4
    elif action == table.RESCUE:
        into.gain = float(ship.who.value * room_for(ship, target)) / float(ship.design.crew)
    else:
        sector = sector_facing(position, target, ship.cell)
        blow = throw_harm(target, sector, rocks_modifier(target, sector))
        into.gain = stake(target) if action == table.SIPHON else blow
        # A wreck is no prize, and takes with her whoever is tied to her.
        if target.crew() == 0:
            into.cost = PRIZE * float(target.who.value)
        elif _wanted(position, ship, target):
            into.cost = 2 * into.gain


def _wanted(position: Position, ship: Ship, target: Ship) -> bool:
    """Whether her side is grappled to the target, and winning."""
    for number in target.tied:
        other = position.ships[number]
        if other.who.side == ship.who.side and boarding_balance(position, other, target) > 0:
            return True
    return False
