"""The dice of a search, arranged so that a few trials say as much about an order as many would by plain chance."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gridnav.engine.dice import D6, NEVER, SeededDice

# A die is first drawn as a point on a circle of so many steps.
CIRCLE: Final = 1 << 24


def _faces_from(least: i64) -> i64:
    return max(0, min(i64(D6), NEVER - least))


class Luck(SeededDice):
    """The nth trial of every order meets the same dice.

    Each die is fair, and over the first 2, 4, 8... trials it falls evenly on its low and high faces. Each thrower has
    his own run of dice in each turn, so one changed order does not reshuffle everyone's luck.
    """

    def __init__(self, seed: i64, throwers: i64, steady_trials: i64 = 0) -> None:
        super().__init__(seed)
        self._seed = seed
        self._steady_trials = steady_trials
        self._trial: i64 = 0
        self._turn: i64 = 0
        self._thrower: i64 = 0
        # How often each has thrown in this turn.
        self._throws = vec[i64]([0] * throwers)

    def begin(self, trial: i64) -> None:
        """Start a trial. The dice are nobody's until they are handed over."""
        self._trial, self._turn = trial, -1
        self.reseed(self._seed)

    def hand_to(self, thrower: i64, turn: i64) -> None:
        if turn != self._turn:
            self._turn, self._throws = turn, vec[i64]([0] * len(self._throws))
        self._thrower = thrower
        self.reseed(self._seed + (turn << 24) + (self._throws[thrower] << 12) + thrower + 1)

    def take_back(self) -> bool:
        """Return whether he threw any."""
        self._throws[self._thrower] += 1 if self.thrown else 0
        return self.thrown

    def pool(self, count: i64, good: i64, best: i64 = NEVER) -> tuple[i64, i64]:
        """In the first `steady_trials`, a handful scores its average, and one die rounds that up or down."""
        if self._trial >= self._steady_trials or count == 0:
            return super().pool(count, good, best)
        rounding = self.face(D6) - 1
        return (count * _faces_from(good) + rounding) // D6, (count * _faces_from(best) + rounding) // D6

    def face(self, sides: i64) -> i64:
        # The bits of the trial's number turn the point by an odd number of halves, quarters, eighths... of the circle.
        point, odd = super().face(CIRCLE), super().face(CIRCLE)
        bits, step = self._trial, i64(CIRCLE // 2)
        while bits:
            point += (bits & 1) * step * (odd | 1)
            bits, step, odd = bits >> 1, step >> 1, odd >> 1
        return (point % CIRCLE) * sides // CIRCLE + 1
