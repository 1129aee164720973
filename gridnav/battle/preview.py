"""The odds of an order, from carrying it out on copies of the state."""

from collections import defaultdict
from fractions import Fraction

from gridnav.engine.counters import NOBODY
from gridnav.engine.dice import Dice
from gridnav.engine.odds import exact_chances, sampled_chances
from gridnav.engine.orders import piece_of, target_of
from gridnav.engine.records import Odds
from gridnav.engine.state import State


def odds_of(state: State, side: int, code: int) -> Odds:
    concerned = [number for number in (target_of(code), piece_of(code)) if number != NOBODY]
    sufferer = state.counters[concerned[0]]
    before = {number: state.counters[number].status() for number in concerned}

    def trial(dice: Dice) -> tuple[int, tuple[tuple[str, str], ...]]:
        after = state.copy()
        after.apply(side, code, dice, None)
        effects = tuple(
            (after.counters[number].who.id, status)
            for number in concerned
            for status in after.counters[number].status()
            if status not in before[number]
        )
        return sufferer.strength - after.counters[concerned[0]].strength, effects

    exact = exact_chances(trial)
    outcomes: dict[int, Fraction] = defaultdict(Fraction)
    effects: dict[tuple[str, str], Fraction] = defaultdict(Fraction)
    for (loss, changes), chance in (exact or sampled_chances(trial)).items():
        outcomes[loss] += chance
        for change in changes:
            effects[change] += chance
    mean = sum((loss * chance for loss, chance in outcomes.items()), Fraction(0))
    return Odds(dict(sorted(outcomes.items())), mean, exact is not None, dict(effects))
