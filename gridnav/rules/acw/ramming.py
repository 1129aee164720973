"""Rams and spar torpedoes. All house rules."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.dice import D6, Dice
from gridnav.engine.events import Log
from gridnav.engine.factors import Account, factor
from gridnav.hexes.compass import Facing, hexsides_apart
from gridnav.rules.acw.damage import damage_text, quarters_of, report_crippling, strike_below
from gridnav.rules.acw.ships import Ship

# Modifiers to the blow.
RUN_A_HEX: Final = 1
TARGET_FIXED: Final = 1
TARGET_UNDER_WAY: Final = -1
TWICE_THE_SIZE: Final = 1
HALF_THE_SIZE: Final = -1
END_ON: Final = -2
NO_RAM: Final = -2
SPAR_TORPEDO: Final = 1

# The attacker then throws a die for herself, and suffers on this or less.
RAM_LOST: Final = 1
RAM_LOST_IN_A_WRECK: Final = 2
BARE_STEM_STOVE: Final = 3
TORPEDO_BLAST: Final = 1


def ram_modifier(ship: Ship, facing: Facing, hexes: i64, target: Ship, account: Account | None = None) -> i64:
    """The modifier for a ram on a heading after a run of `hexes`, the target's own included."""
    apart = hexsides_apart(facing, target.facing)
    return (
        factor(account, "has run a hex", RUN_A_HEX, hexes > 1)
        + factor(account, "target aground" if target.aground else "target anchored", TARGET_FIXED, target.fixed())
        + factor(account, "target moving", TARGET_UNDER_WAY, target.under_way)
        + factor(account, "twice the hit points", TWICE_THE_SIZE, ship.full_strength >= 2 * target.full_strength)
        + factor(account, "half the hit points", HALF_THE_SIZE, 2 * ship.full_strength <= target.full_strength)
        + factor(account, "end on", END_ON, apart == 0 or apart == 3)
        + factor(account, "no ram", NO_RAM, not ship.ram)
    )


def recoil_limit(ship: Ship, torpedo: bool) -> i64:
    """The highest face on which the attacker loses a quarter of her own hit points."""
    if torpedo:
        return TORPEDO_BLAST
    return 0 if ship.ram else BARE_STEM_STOVE


def mean_recoil(ship: Ship, torpedo: bool) -> float:
    return ship.worth(float(quarters_of(ship, 1))) * float(recoil_limit(ship, torpedo)) / D6


def ram(ship: Ship, hexes: i64, target: Ship, dice: Dice, log: Log | None) -> None:
    """A blow below the waterline, which may cost the rammer her ram or stave in her stem."""
    account: Account | None = None if log is None else []
    damage = strike_below(target, ram_modifier(ship, ship.facing, hexes, target, account), dice)
    if log is not None:
        _report("Ramming", "rams", ship, target, damage, account or [], log)
    if not ship.ram:
        _recoil("Ramming", ship, False, dice, log)
        return
    ship.ram = dice.roll() > (RAM_LOST_IN_A_WRECK if target.strength == 0 else RAM_LOST)
    if log is not None:
        text = f"{ship.who.label} {'keeps' if ship.ram else 'loses'} her ram"
        log.add("Ramming", text, dice=["recoil"], piece=ship.who.id)


def torpedo(ship: Ship, target: Ship, dice: Dice, log: Log | None) -> None:
    """A blow below the waterline, once in a battle, from any angle. The blast may hurt the boat."""
    ship.spar_torpedo = False
    damage = strike_below(target, SPAR_TORPEDO, dice)
    if log is not None:
        _report("Spar torpedoes", "torpedoes", ship, target, damage, [("torpedo", SPAR_TORPEDO)], log)
    _recoil("Spar torpedoes", ship, True, dice, log)


def _recoil(rule: str, ship: Ship, torpedo: bool, dice: Dice, log: Log | None) -> None:
    damage = min(ship.strength, quarters_of(ship, 1)) if dice.roll() <= recoil_limit(ship, torpedo) else 0
    ship.lose(damage)
    if log is not None:
        text = f"{ship.who.label} takes the shock: {damage_text(ship, damage)}"
        log.add(rule, text, dice=["recoil"], piece=ship.who.id)
        report_crippling(ship, damage, log)


def _report(rule: str, verb: str, ship: Ship, target: Ship, damage: i64, account: Account, log: Log) -> None:
    text = f"{ship.who.label} {verb} {target.who.label}: {damage_text(target, damage)}"
    log.add(rule, text, dice=["blow"], modifiers=account, piece=ship.who.id, target=target.who.id, grave=True)
    report_crippling(target, damage, log)
