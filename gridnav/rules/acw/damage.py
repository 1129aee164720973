"""What becomes of a damaged ship. All house rules."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.dice import D6, Dice
from gridnav.engine.events import Log
from gridnav.hexes.grid import Cell
from gridnav.rules.acw.position import Position
from gridnav.rules.acw.ships import SILENCED, STRUCK, SUNK, WITHDRAWN, Ship

# A blow below the waterline: quarters of her full hit points lost, by the modified die.
#                                  1  2  3  4  5  6
QUARTERS_LOST: Final[list[i64]] = [0, 0, 1, 2, 2, 4]


def quarters_of(ship: Ship, quarters: i64) -> i64:
    """So many quarters of her full hit points, rounded up."""
    return (ship.full_strength * quarters + 3) // 4


def blow_damage(ship: Ship, modified_die: i64) -> i64:
    """Rams, torpedoes and mines strike below the armour, and there is no saving throw."""
    return quarters_of(ship, QUARTERS_LOST[max(1, min(D6, modified_die)) - 1])


def strike_below(ship: Ship, modifier: i64, dice: Dice) -> i64:
    """Throw for a blow below the waterline, and return the hit points that she loses."""
    damage = min(ship.strength, blow_damage(ship, dice.roll() + modifier))
    ship.lose(damage)
    return damage


def mean_blow(ship: Ship, modifier: i64) -> float:
    """The harm to be expected of such a blow, in victory points."""
    total = 0.0
    for face in range(1, i64(D6) + 1):
        total += ship.worth(float(blow_damage(ship, face + modifier)))
    return total / D6


def damage_text(ship: Ship, damage: i64) -> str:
    return f"{damage} damage, {ship.strength} left" if damage else "no harm"


def report_crippling(ship: Ship, damage: i64, log: Log) -> None:
    if 0 < ship.strength <= ship.design.critical_point < ship.strength + damage and not ship.fixed():
        log.add("Critical point", f"{ship.who.label} is crippled and must withdraw", piece=ship.who.id, grave=True)


def withdraws_from(position: Position, ship: Ship, cell: Cell) -> bool:
    return ship.crippled() and position.setup.fleets[ship.who.side].haven.holds(cell)


def settle(position: Position, ship: Ship, log: Log | None) -> None:
    """She sinks at no hit points. Crippled, she leaves from her haven, and strikes if she cannot move."""
    if not (ship.on_chart() and ship.crippled()):
        return
    if ship.design.fort:
        _leave(ship, SILENCED, "Forts", "is silenced", log)
    elif ship.strength == 0:
        _leave(ship, SUNK, "Sinking", "sinks", log)
    elif ship.fixed():
        _leave(ship, STRUCK, "Striking", "is crippled and cannot move: she strikes her colours", log)
    elif withdraws_from(position, ship, ship.cell):
        _leave(ship, WITHDRAWN, "Critical point", "withdraws from the battle", log)


def _leave(ship: Ship, fate: i64, rule: str, text: str, log: Log | None) -> None:
    ship.leave(fate)
    if log is not None:
        log.add(rule, f"{ship.who.label} {text}", piece=ship.who.id, grave=True)
