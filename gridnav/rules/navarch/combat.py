"""Missiles, blows and saves, which are the same on land and at sea."""

from mypy_extensions import i64

from gridnav.engine.dice import D6, Dice
from gridnav.engine.events import Log
from gridnav.engine.orders import Code, encode
from gridnav.hexes.grid import Cell
from gridnav.rules.navarch.pieces import Piece
from gridnav.rules.navarch.position import SHOOT, Position
from gridnav.rules.navarch.tables import (
    ARMOURED_SAVES_ON,
    DAGGER,
    HITS_ARMOURED_ON,
    HITS_UNARMOURED_ON,
    MISSILE_HITS_ON,
    RANGES,
    UNARMOURED_SAVES_ON,
)
from gridnav.rules.navarch.units import Unit
from gridnav.tabletop.bands import OUT_OF_RANGE


def saves_on(target: Piece) -> i64:
    return ARMOURED_SAVES_ON if target.arms.armoured else UNARMOURED_SAVES_ON


def casualties(count: i64, hits_on: i64, save: i64, dice: Dice) -> i64:
    """A die for each figure that fights or shoots, then a saving die for each hit."""
    hits, _ = dice.pool(count, hits_on)
    saved, _ = dice.pool(hits, save)
    return hits - saved


def throw_names(hits_on: i64, target: Piece) -> list[str]:
    return [f"hit on {max(1, min(D6, hits_on))}", f"save on {saves_on(target)}"]


def melee_hits_on(attacker: Piece, target: Piece, modifier: i64) -> i64:
    """Sword or spear hits armour on 5 and the unarmoured on 3. A dagger takes one from the die."""
    needed = HITS_ARMOURED_ON if target.arms.armoured else HITS_UNARMOURED_ON
    return needed - modifier - (DAGGER if attacker.arms.dagger else 0)


def missile_band(position: Position, shooter: Piece, cell: Cell, at: Cell) -> i64:
    bands = shooter.arms.bands
    return OUT_OF_RANGE if bands is None or cell == at else bands.at(position.chart.distance(cell, at))


def in_melee(position: Position, piece: Piece) -> bool:
    return position.engaged(piece) if isinstance(piece, Unit) else position.held_fast(position.galley(piece.who.number))


def shooting_orders(position: Position, shooter: Piece) -> list[Code]:
    """House rule: nobody shoots out of a melee or into one."""
    if shooter.arms.bands is None or shooter.shooters() == 0 or in_melee(position, shooter):
        return []
    return [
        encode(SHOOT, shooter.who.number, target.who.number)
        for target in position.pieces
        if target.who.side != shooter.who.side
        and target.on_chart()
        and target.figures > 0
        and missile_band(position, shooter, shooter.cell, target.cell) != OUT_OF_RANGE
        and not in_melee(position, target)
    ]


def shoot(position: Position, shooter: Piece, target: Piece, dice: Dice, log: Log | None) -> None:
    """Missiles hit on 4 at short range, 5 at medium and 6 at long."""
    band = missile_band(position, shooter, shooter.cell, target.cell)
    lost = min(target.figures, casualties(shooter.shooters(), MISSILE_HITS_ON[band], saves_on(target), dice))
    target.lose_figures(lost)
    if log is not None:
        text = f"{shooter.who.label} shoots at {target.who.label}, at {RANGES[band]} range: {toll(lost)}"
        throws = throw_names(MISSILE_HITS_ON[band], target)
        log.add("Missiles", text, dice=throws, piece=shooter.who.id, target=target.who.id)


def toll(lost: i64) -> str:
    return "no loss" if lost == 0 else "1 falls" if lost == 1 else f"{lost} fall"
