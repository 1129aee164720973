"""Ships and obstacles that the enemy has not yet found: sighting them, concealing them, and guessing where they are."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.counters import PRESENT, Side, enemy_of
from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.hexes.grid import NOWHERE, Cell
from gridnav.rules.medieval.deployment import has_sketching_to_do
from gridnav.rules.medieval.position import DEPLOYING, MOVING, Obstacle, Position
from gridnav.rules.medieval.ships import SUNK, Ship

GUESSES: Final = 12


def reveal(position: Position, ship: Ship, log: Log | None) -> None:
    """She is put on the table, and stays there."""
    ship.hidden = False
    if log is not None and position.turn > 0:
        text = f"{ship.who.label} is sighted at {position.chart.name(ship.cell)}"
        log.add("Hidden ships", text, piece=ship.who.id, grave=True)


def look_out(position: Position, log: Log | None) -> None:
    """Call this whenever a piece has moved, arrived or changed sides."""
    for ship in position.ships:
        if ship.hidden and ship.on_chart() and position.watched(ship.who.side, ship.cell):
            reveal(position, ship, log)


def conceal(position: Position, side: Side) -> None:
    """Of a hidden ship the side knows only what the scenario lists, whatever has befallen her since."""
    for ship in position.ships:
        if ship.hidden and ship.who.side != side:
            unknown = position.ground.listed[ship.who.number].copy()
            unknown.cell = NOWHERE
            if position.step == DEPLOYING:
                unknown.due = has_sketching_to_do(position, unknown)
            else:
                unknown.due = position.step == MOVING and position.acting != side and not position.awaits(ship)
            position.ships[ship.who.number] = unknown
    position.obstacles = [
        each if each.found or each.side == side else Obstacle(each.side, NOWHERE, False) for each in position.obstacles
    ]


def guess(position: Position, dice: Dice) -> None:
    for ship in position.ships:
        if ship.hidden and ship.fate == PRESENT and not ship.on_chart() and not position.awaits(ship):
            listed = position.ground.listed[ship.who.number].cell
            ship.cell = listed if position.step == DEPLOYING else _hiding_place(position, ship, dice)
            if not ship.on_chart():
                ship.leave(SUNK)
    shallows = position.ground.shallows
    position.obstacles = [
        each if each.cell != NOWHERE else Obstacle(each.side, shallows[dice.roll(len(shallows)) - 1], False)
        for each in position.obstacles
    ]


def _hiding_place(position: Position, ship: Ship, dice: Dice) -> Cell:
    """Unwatched water, for choice near where she may have started; or NOWHERE if there is none."""
    chart, stations = position.chart, position.ground.stations[ship.who.side]
    for _ in range(i64(GUESSES)):
        cell = stations[dice.roll(len(stations)) - 1]
        for _ in range(dice.roll(position.turn * ship.design.pace + 1) - 1):
            onward = chart.neighbour(cell, dice.roll() - 1)
            cell = onward if chart.navigable(onward) else cell
        if _could_hide(position, ship, cell):
            return cell
    start = dice.roll(chart.size)
    for offset in range(chart.size):
        if _could_hide(position, ship, (start + offset) % chart.size):
            return (start + offset) % chart.size
    return NOWHERE


def _could_hide(position: Position, ship: Ship, cell: Cell) -> bool:
    free = position.chart.navigable(cell) and position.ship_at(cell) is None
    return free and not position.watched(ship.who.side, cell)


def hunting_ground(position: Position, ship: Ship) -> list[Cell]:
    """With no enemy in sight, where to look for one: where he may have started, if that is out of her sight."""
    stations = position.ground.stations[enemy_of(ship.who.side)]
    return [cell for cell in stations if not position.chart.in_sight(ship.cell, cell)] or stations
