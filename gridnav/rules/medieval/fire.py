"""Combustibles, fire missiles, Greek fire, and ships that burn."""

from typing import Final

from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.factors import Account, factor
from gridnav.rules.medieval.missiles import aim_modifier, hits, range_to
from gridnav.rules.medieval.position import Position
from gridnav.rules.medieval.ships import BURNT, SOUND, Ship, turns_in_words
from gridnav.rules.medieval.tables import HITS_UP_TO, MASTS

IGNITES_ON: Final = 6
SPREADS_ON: Final = 4


def ignite(ship: Ship, dice: Dice, log: Log | None) -> None:
    """She floats for a die of turns, less one for each five points lost in a sector. Her smoke gives her away."""
    account: Account | None = None if log is None else []
    damage = factor(account, "points lost", -ship.hull_lots_lost() - ship.lots_lost(MASTS))
    ship.burning, ship.hidden, ship.combustibles = max(0, dice.roll() + damage), False, False
    ship.stop()
    if log is not None:
        text = f"{ship.who.label} is on fire, with {turns_in_words(ship.burning)} to float"
        log.add("Burning", text, dice=["turns"], modifiers=account or [], piece=ship.who.id, grave=True)


def risk_combustibles(position: Position, ship: Ship, dice: Dice, log: Log | None) -> None:
    if not ship.combustibles:
        return
    catches = dice.roll() >= IGNITES_ON
    if log is not None:
        text = f"{ship.who.label}'s combustibles {'catch' if catches else 'are safe'}"
        throw = [f"catch on {IGNITES_ON}"]
        log.add("Combustibles", text, dice=throw, piece=ship.who.id, secret_of=position.keeper_of(ship))
    if catches:
        ignite(ship, dice, log)


def dump(position: Position, ship: Ship, log: Log | None) -> None:
    ship.combustibles = False
    if log is not None:
        text = f"{ship.who.label} dumps her combustibles"
        log.add("Combustibles", text, piece=ship.who.id, secret_of=position.keeper_of(ship))


def hurl_fire(position: Position, ship: Ship, target: Ship, dice: Dice, log: Log | None) -> None:
    """A fire missile hits as artillery does, and then ignites on a 6."""
    account: Account | None = None if log is None else []
    band, ship.engine_shot = range_to(position, ship.cell, target.cell), True
    hit = hits(dice, band, aim_modifier(ship, target, account))
    catches = hit and dice.roll() >= IGNITES_ON
    if log is not None:
        news = "it catches" if catches else "it is put out" if hit else "it misses"
        log.add(
            "Fire missiles",
            f"{ship.who.label} hurls fire at {target.who.label}: {news}",
            dice=[f"hits on 1-{HITS_UP_TO[band]}"] + [f"ignites on {IGNITES_ON}"] * hit,
            modifiers=account or [],
            piece=ship.who.id,
            target=target.who.id,
        )
    if catches:
        ignite(target, dice, log)


def may_siphon(position: Position, ship: Ship, target: Ship) -> bool:
    """House rule: a siphon has one charge, and plays only on a ship dead ahead."""
    ahead = position.chart.neighbour(ship.cell, ship.facing) == target.cell
    return ship.greek_fire and ahead and not (ship.tied or target.doomed() or target.design.battery)


def siphon(ship: Ship, target: Ship, dice: Dice, log: Log | None) -> None:
    """Greek fire ignites on contact."""
    ship.greek_fire = False
    if log is not None:
        text = f"{ship.who.label} plays Greek fire on {target.who.label}"
        log.add("Greek fire", text, piece=ship.who.id, target=target.who.id)
    ignite(target, dice, log)


def spread(position: Position, dice: Dice, log: Log | None) -> None:
    """A reading: a ship throws for each fire that she still touches when her side has moved."""
    # Listed first, so that a fire does not pass down a whole line at once.
    for fire in [ship for ship in position.ships if ship.burning != SOUND]:
        for ship in position.ships:
            exposed = ship.who.side == position.acting and ship.burning == SOUND and not ship.design.battery
            if not exposed or not position.in_contact(fire, ship):
                continue
            catches = dice.roll() >= SPREADS_ON
            if log is not None:
                text = f"The fire in {fire.who.label} {'spreads' if catches else 'does not spread'} to {ship.who.label}"
                log.add("Burning", text, dice=[f"spreads on {SPREADS_ON}"], piece=fire.who.id, target=ship.who.id)
            if catches:
                ignite(ship, dice, log)


def burn(position: Position, ship: Ship, log: Log | None) -> None:
    """Nothing can save her."""
    ship.burning = max(0, ship.burning - 1)
    if ship.burning == 0:
        position.remove(ship, BURNT)
        if log is not None:
            log.add("Burning", f"{ship.who.label} burns out and sinks", piece=ship.who.id, grave=True)
