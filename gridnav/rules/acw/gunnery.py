"""Gunfire: hits, saves and damage."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.factors import Account
from gridnav.engine.odds import mean
from gridnav.engine.orders import Code, encode
from gridnav.hexes.chart import Chart
from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import Cell
from gridnav.rules.acw.damage import damage_text, report_crippling
from gridnav.rules.acw.guns import NO_SECTOR, dice_at_range, sector_of
from gridnav.rules.acw.position import CEASE, FIRE, Position
from gridnav.rules.acw.ships import Ship
from gridnav.rules.acw.tables import LONGEST_RANGE, ONE_POINT, PROTECTIONS, TWO_POINTS, WEIGHTS, Protection

# No card's guns may throw more dice than this between them.
MOST_DICE: Final = 40


def throw(count: i64, dice: Dice) -> tuple[i64, i64]:
    """A 4 or 5 is one point and a 6 two. Return the dice that scored, and their points."""
    scoring, sixes = dice.pool(count, ONE_POINT, TWO_POINTS)
    return scoring, scoring + sixes


def saving_dice(hits: i64, protection: Protection) -> i64:
    """One for each die that hit: one fewer with medium protection, two with light, and none unprotected."""
    return max(0, hits - protection.fewer_saves)


def salvo(count: i64, protection: Protection, dice: Dice) -> tuple[i64, i64]:
    """Throw to hit, then to save. Return the points scored, and the damage that is left after saves."""
    hits, points = throw(count, dice)
    _, saved = throw(saving_dice(hits, protection), dice)
    return points, max(0, points - saved)


_mean_damage: Final = vec[float]([-1.0] * ((MOST_DICE + 1) * len(PROTECTIONS)))


def mean_damage(count: i64, protection: Protection) -> float:
    slot = protection.number * (MOST_DICE + 1) + count
    if _mean_damage[slot] < 0:
        _mean_damage[slot] = _enumerate_damage(count, protection)
    return _mean_damage[slot]


def _enumerate_damage(count: int, protection: Protection) -> float:
    return float(mean(lambda dice: salvo(count, protection, dice)[1]))


def dice_from(chart: Chart, ship: Ship, cell: Cell, facing: Facing, at: Cell) -> i64:
    """The dice that her unfired guns would throw from one hex at another. Land blocks fire."""
    hexes = chart.distance(cell, at)
    if hexes > LONGEST_RANGE or hexes == 0:
        return 0
    sector = sector_of(chart, cell, facing, at)
    if ship.first_sector == NO_SECTOR:
        count = ship.design.armament.fresh_dice(sector, hexes)
    else:
        count = ship.design.armament.dice(sector, hexes, ship.first_sector, ship.first_range)
    return count if count > 0 and chart.in_sight(cell, at) else 0


def dice_against(position: Position, ship: Ship, target: Ship) -> i64:
    if target.who.side == ship.who.side or not target.on_chart() or target.strength == 0:
        return 0
    return dice_from(position.chart, ship, ship.cell, ship.facing, target.cell)


def has_target(position: Position, ship: Ship) -> bool:
    for target in position.ships:
        if dice_against(position, ship, target) > 0:
            return True
    return False


def fire_orders(position: Position, ship: Ship) -> list[Code]:
    orders: list[Code] = []
    for target in position.ships:
        if dice_against(position, ship, target) > 0:
            orders.append(encode(FIRE, ship.who.number, target.who.number))
    orders.append(encode(CEASE, ship.who.number))
    return orders


def dice_account(position: Position, ship: Ship, target: Ship) -> Account:
    """Where her dice come from, and what the range costs her."""
    hexes = position.chart.distance(ship.cell, target.cell)
    sector = sector_of(position.chart, ship.cell, ship.facing, target.cell)
    lines: Account = []
    lost = 0
    for weight in WEIGHTS:
        guns = ship.design.armament.bearing(weight, sector, hexes, ship.first_sector, ship.first_range)
        if guns:
            lines.append((f"{guns} {weight.name} {'gun' if guns == 1 else 'guns'}", guns * weight.dice))
            lost += guns * weight.dice - dice_at_range(guns * weight.dice, hexes)
    return [*lines, (f"range {hexes}", -lost)] if lost else lines


def fire(position: Position, ship: Ship, target: Ship, dice: Dice, log: Log | None) -> None:
    """Every gun that bears fires. House rule: her other guns may then engage a second target."""
    protection = target.design.protection
    points, damage = salvo(dice_against(position, ship, target), protection, dice)
    taken = min(damage, target.strength)
    target.lose(taken)
    if log is not None:
        saved = f"{points} scored, {points - damage} saved, " if points > damage else ""
        log.add(
            "Saves" if saved else "Hits",
            f"{ship.who.label} fires on {target.who.label}: {saved}{damage_text(target, taken)}",
            dice=["to hit", f"{protection.name} saves"],
            modifiers=dice_account(position, ship, target),
            piece=ship.who.id,
            target=target.who.id,
        )
        report_crippling(target, taken, log)
    ship.due = ship.first_sector == NO_SECTOR
    ship.first_sector = sector_of(position.chart, ship.cell, ship.facing, target.cell)
    ship.first_range = position.chart.distance(ship.cell, target.cell)
