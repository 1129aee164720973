"""Luck: the damage that was done, against what the same orders do on average."""

import math
from dataclasses import dataclass
from statistics import NormalDist, fmean, pvariance

from gridnav.battle.orders import IllegalOrder, parse, play_on
from gridnav.battle.timeline import Timeline
from gridnav.battle.view import concealed
from gridnav.engine.dice import SeededDice, derive_seed
from gridnav.engine.state import State

THROWS = 48
# The verdicts, each with the share of like battles that must have gone worse.
VERDICTS = ((0.95, "very lucky"), (0.75, "lucky"), (0.25, "about even"), (0.05, "unlucky"), (0.0, "very unlucky"))


@dataclass(frozen=True)
class Luck:
    """Strength that the side's enemy lost, from any cause, in the rule set's own unit."""

    side: str
    done: int = 0
    expected: float = 0.0
    variance: float = 0.0

    @property
    def rank(self) -> float:
        """The share of battles with these orders in which the dice would have done less for the side."""
        return NormalDist(self.expected, math.sqrt(self.variance)).cdf(self.done) if self.variance else 0.5

    @property
    def verdict(self) -> str:
        return next(words for least, words in VERDICTS if self.rank >= least)

    def plus(self, done: int, trials: list[int]) -> "Luck":
        return Luck(self.side, self.done + done, self.expected + fmean(trials), self.variance + pvariance(trials))


def with_step(luck: list[Luck], timeline: Timeline, position: int, throws: int = THROWS) -> list[Luck]:
    """Both sides' luck, with that of the step from a position added.

    The whole step is thrown again, and not the order alone, so that rams and melees count as well as shots.
    """
    step, before = timeline.steps[position], timeline.state(position)
    done = _damage(before, timeline.state(position + 1))
    trials = [done]
    if step.rolled and step.order is not None:
        side = timeline.scenario.side_number(step.side)
        try:
            code = parse(concealed(before, side), side, step.order)
        except IllegalOrder:
            # The rules have been corrected since, and can no longer say what to expect.
            return luck
        dice, trials = SeededDice(derive_seed("luck", position)), []
        for _ in range(throws):
            after = before.copy()
            after.apply(side, code, dice, None)
            play_on(after, dice, None)
            trials.append(_damage(before, after))
    return [each.plus(done[number], [trial[number] for trial in trials]) for number, each in enumerate(luck)]


def _damage(before: State, after: State) -> list[int]:
    done = [0, 0]
    for was, now in zip(before.counters, after.counters, strict=True):
        done[1 - was.who.side] += max(0, was.strength - now.strength)
    return done
