"""Carrying out a move, with the shoals and mines that may cut it short. All house rules."""

from typing import Final

from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.orders import Code, action_of, detail_of, target_of
from gridnav.engine.shoals import grounds
from gridnav.hexes.compass import FACINGS, Facing
from gridnav.hexes.grid import Cell
from gridnav.rules.acw.damage import damage_text, report_crippling, settle, strike_below
from gridnav.rules.acw.helm import track_of
from gridnav.rules.acw.manoeuvres import MANOEUVRES
from gridnav.rules.acw.mines import CLEARED, FIRED
from gridnav.rules.acw.position import ANCHOR, ASTERN, MOVE, RAM, TORPEDO, WEIGH, Position
from gridnav.rules.acw.ramming import ram, torpedo
from gridnav.rules.acw.ships import Ship

# The modifier to a mine's blow.
MINE: Final = 1


def can_move(position: Position, ship: Ship) -> bool:
    if ship.anchored:
        return ship.on_chart() and position.turn >= ship.weighs_on
    return ship.on_chart() and not ship.fixed()


def move(position: Position, ship: Ship, code: Code, dice: Dice, log: Log | None) -> None:
    action = action_of(code)
    manoeuvre = MANOEUVRES[detail_of(code)]
    track = track_of(position, ship, code)
    start = 0 if log is None else log.mark()
    ship.due = False
    stopped = False
    for step in range(len(track)):
        cell, ship.facing = track[step]
        if cell != ship.cell:
            ship.cell = cell
            stopped = _hits_mine(position, ship, dice, log) or _grounds(position, ship, dice, log)
            if stopped:
                track = track[: step + 1]
                break
    if action == ANCHOR or action == WEIGH:
        ship.anchored = action == ANCHOR
    if log is not None:
        _report(position, ship, code, track, start, log)
    if not stopped and (action == RAM or action == TORPEDO):
        target = position.ships[target_of(code)]
        if action == RAM:
            ram(ship, manoeuvre.hexes, target, dice, log)
        else:
            torpedo(ship, target, dice, log)
        settle(position, target, log)
    ship.under_way = action == MOVE and manoeuvre.hexes > 0 and not stopped
    settle(position, ship, log)


def _grounds(position: Position, ship: Ship, dice: Dice, log: Log | None) -> bool:
    ship.aground = grounds(ship, ship.design.draught, position.chart, dice, log)
    return ship.aground


def _hits_mine(position: Position, ship: Ship, dice: Dice, log: Log | None) -> bool:
    """An enemy marker is turned over when she enters its hex. A live mine stops her and strikes below."""
    for field in position.minefields:
        if not field.threatens(ship.who.side, ship.cell):
            continue
        live = field.is_live(ship.cell, dice)
        turned_over = field.marked(ship.cell, FIRED if live else CLEARED)
        position.minefields = [turned_over if other is field else other for other in position.minefields]
        damage = strike_below(ship, MINE, dice) if live else 0
        if log is not None:
            where = position.chart.name(ship.cell)
            if live:
                text = f"{ship.who.label} strikes a mine at {where}: {damage_text(ship, damage)}"
                log.add("Mines", text, dice=["blow"], modifiers=[("mine", MINE)], target=ship.who.id, grave=True)
                report_crippling(ship, damage, log)
            else:
                log.add("Mines", f"{ship.who.label} finds that the mine at {where} is a dummy", piece=ship.who.id)
        return live
    return False


def _report(position: Position, ship: Ship, code: Code, track: list[tuple[Cell, Facing]], start: int, log: Log) -> None:
    action = action_of(code)
    manoeuvre = MANOEUVRES[detail_of(code)]
    where = f"{position.chart.name(ship.cell)} {FACINGS[ship.facing]}"
    if action == ANCHOR or action == WEIGH:
        rule, text = "Anchors", "anchors" if action == ANCHOR else "weighs anchor"
    elif len(track) > (1 if action == ASTERN else len(manoeuvre.steps)):
        rule, text = "Current", f"is set by the current to {where}"
    elif action == ASTERN:
        rule, text = "Going astern", f"backs to {where}"
    elif not track:
        rule, text = "Moving", "lies still" if action == MOVE else "drives on"
    elif manoeuvre.hexes == 0:
        rule, text = "Turning", f"swings to {FACINGS[ship.facing]}"
    elif ship.design.sail:
        rule, text = "Sail", f"sails to {where}"
    else:
        rule, text = "Moving", f"steams to {where}"
    names = [(position.chart.name(cell), FACINGS[facing]) for cell, facing in track]
    log.add(rule, f"{ship.who.label} {text}", piece=ship.who.id, track=names, before=start)
