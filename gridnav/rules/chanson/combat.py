"""House rules: how many dice a unit throws, and what they do. Each 5 or 6 takes a Level of Status."""

from typing import TypeAlias

from mypy_extensions import i64

from gridnav.engine.dice import Dice
from gridnav.rules.chanson.pieces import Unit
from gridnav.rules.chanson.tables import FEWEST_DICE, HITS_ON, SECOND_BASE, WAVERING, WHEN_WAVERING

# Where the dice came from, kept only when somebody is to read it.
Account: TypeAlias = list[tuple[str, int]] | None


def count(account: Account, reason: str, dice: i64, applies: bool = True) -> i64:
    if not applies or dice == 0:
        return 0
    if account is not None:
        account.append((reason, dice))
    return dice


def own_dice(unit: Unit, for_its_type: i64, account: Account) -> i64:
    """What a unit brings to any throw: its type, its size and its status."""
    dice = count(account, unit.kind.troops.name, for_its_type)
    dice += count(account, "second base", SECOND_BASE, unit.kind.bases > 1)
    return dice + count(account, "wavering", WHEN_WAVERING, unit.strength == WAVERING)


def at_least_one(dice: i64, account: Account) -> i64:
    return dice + count(account, "always one die", FEWEST_DICE - dice, dice < FEWEST_DICE)


def hits(number: i64, dice: Dice) -> i64:
    scored, _ = dice.pool(number, HITS_ON)
    return scored
