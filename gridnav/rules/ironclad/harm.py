"""The harm to be expected of a hit or a ram, found by trying the real rules on a sound ship of the target's class."""

from collections.abc import Callable
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from gridnav.engine.dice import Dice
from gridnav.engine.odds import mean
from gridnav.engine.orders import parts
from gridnav.rules.ironclad.batteries import Battery
from gridnav.rules.ironclad.damage import flood
from gridnav.rules.ironclad.gunnery import projectile_of, roll_hits
from gridnav.rules.ironclad.guns import AMMUNITION, BANDS
from gridnav.rules.ironclad.hits import STERN_ON, Projectile, roll_column, roll_deck, strike
from gridnav.rules.ironclad.ramming import columns_crushed, columns_rammed, height_of, ram, torpedo
from gridnav.rules.ironclad.ships import FLOODING_SHARE, Ship

WHOLE: Final = 10_000
LOADS: Final[i64] = len(AMMUNITION)
RANGES: Final[i64] = len(BANDS)
ASPECTS: Final = STERN_ON + 1

# The first part of a key to `Design.mean_harm`, after the kinds of ammunition.
RAMMED: Final = 10
TORPEDOED: Final = 11
# Keeps penetration and modifiers above zero in keys and tables.
BIAS: Final = 8

_hit_chances: Final = vec[float]([-1.0] * (2 * BIAS))


def chance_to_hit(modifier: i64) -> float:
    if _hit_chances[modifier + BIAS] < 0:
        _hit_chances[modifier + BIAS] = _enumerate_hits(modifier)
    return _hit_chances[modifier + BIAS]


def _enumerate_hits(modifier: int) -> float:
    return float(mean(lambda dice: roll_hits(1, modifier, dice)))


def _sound_twin(ship: Ship) -> Ship:
    return Ship(ship.who, ship.cell, ship.facing, ship.design, [Battery(plan) for plan in ship.design.batteries])


def _learn(target: Ship, key: int, attack: Callable[[Ship, Dice], None]) -> float:
    sound = _sound_twin(target)

    def trial(dice: Dice) -> int:
        twin = sound.copy()
        attack(twin, dice)
        flood(twin, False, None)
        return round(WHOLE * (1 - twin.vigour()))

    target.design.mean_harm[key] = float(mean(trial)) / WHOLE
    return target.design.mean_harm[key]


def hit_harm(ship: Ship, battery: Battery, load: i64, band: i64, target: Ship, aspect: i64) -> float:
    """In victory points, for one die that is on target."""
    plan, number = battery.plan, target.who.number
    while len(plan.mean_harm) <= number:
        plan.mean_harm = append(plan.mean_harm, vec[float]())
    if len(plan.mean_harm[number]) == 0:
        plan.mean_harm[number] = vec[float]([-1.0] * (LOADS * RANGES * ASPECTS))
    known, slot = plan.mean_harm[number], (load * RANGES + band) * ASPECTS + aspect
    if known[slot] < 0:
        known[slot] = _projectile_harm(target, projectile_of(ship, battery, load, band), aspect)
    return known[slot]


def _projectile_harm(target: Ship, projectile: Projectile, aspect: i64) -> float:
    key = parts(projectile.ammunition, projectile.penetration + BIAS, projectile.damage + BIAS, aspect)
    share = target.design.mean_harm.get(key)
    return float(target.who.value) * (_learn_hit(target, key, projectile, aspect) if share is None else share)


def _learn_hit(target: Ship, key: int, projectile: Projectile, aspect: int) -> float:
    def attack(twin: Ship, dice: Dice) -> None:
        deck = roll_deck(twin, projectile.ammunition, dice)
        box = twin.design.hull.box(deck, roll_column(twin, aspect, dice)) if deck <= twin.design.hull.decks else None
        if box is not None:
            strike(twin, box, projectile, dice, None)

    return _learn(target, key, attack)


def ram_harm(ship: Ship, knots: i64, target: Ship) -> float:
    key = parts(RAMMED, columns_rammed(target, knots), height_of(ship))
    share = target.design.mean_harm.get(key)
    return float(target.who.value) * (_learn_ram(ship, knots, target, key) if share is None else share)


def _learn_ram(ship: Ship, knots: int, target: Ship, key: int) -> float:
    return _learn(target, key, lambda twin, dice: ram(ship.copy(), knots, twin, dice, None))


def torpedo_harm(ship: Ship, target: Ship) -> float:
    share = target.design.mean_harm.get(TORPEDOED)
    return float(target.who.value) * (_learn_torpedo(ship, target) if share is None else share)


def _learn_torpedo(ship: Ship, target: Ship) -> float:
    return _learn(target, TORPEDOED, lambda twin, dice: torpedo(ship.copy(), twin, dice, None))


def recoil_harm(ship: Ship, knots: i64) -> float:
    """What ramming costs her: the share of her length that is crushed, and the flooding that goes with it."""
    share = float(columns_crushed(ship, knots)) / float(ship.design.hull.columns)
    return float(ship.who.value) * min(1.0, share * (1.0 + 2.0 * FLOODING_SHARE))
