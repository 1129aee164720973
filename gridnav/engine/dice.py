"""Dice, which are always passed in: seeded for play, scripted for tests, and in `odds` enumerated."""

import hashlib
from typing import Final

from mypy_extensions import i64

D6: Final = 6
NEVER: Final = D6 + 1
WORD: Final = 0xFFFFFFFF


def derive_seed(*parts: object) -> int:
    """A 62-bit seed from anything printable. Seeds from different parts say nothing of each other."""
    digest = hashlib.sha256("/".join([str(part) for part in parts]).encode()).digest()
    return int.from_bytes(digest[:8], "big") >> 2


class Dice:
    """A subclass says where the faces come from."""

    def __init__(self) -> None:
        # With a log attached, the faces of each throw wait here until an event takes them.
        self.throws: list[list[int]] | None = None

    def face(self, sides: i64) -> i64:
        raise NotImplementedError

    def roll(self, sides: i64 = D6) -> i64:
        """Throw one die."""
        face = self.face(sides)
        if self.throws is not None:
            self.throws.append([face])
        return face

    def pool(self, count: i64, good: i64, best: i64 = NEVER) -> tuple[i64, i64]:
        """Throw a handful of d6. Return how many show `good` or more, and how many `best` or more.

        Exact odds need only follow these two counts, not every face of every die.
        """
        throws = self.throws
        if throws is not None:
            throws.append([])
        goods: i64 = 0
        bests: i64 = 0
        for _ in range(count):
            face = self.face(D6)
            if face >= good:
                goods += 1
            if face >= best:
                bests += 1
            if throws is not None:
                throws[-1].append(face)
        return goods, bests


class SeededDice(Dice):
    """The xoshiro128+ generator of Blackman and Vigna.

    It works in 32-bit words, so nothing overflows and both builds roll the same.
    """

    def __init__(self, seed: i64) -> None:
        super().__init__()
        self._a: i64 = 0
        self._b: i64 = 0
        self._c: i64 = 0
        self._d: i64 = 0
        # Whether any die has been thrown since the last seed.
        self.thrown = False
        self.reseed(seed)

    def reseed(self, seed: i64) -> None:
        """Start again from a seed of up to 62 bits."""
        self.thrown = False
        self._a = _scramble(seed + 1)
        self._b = _scramble((seed >> 32) + self._a + 2)
        self._c = _scramble(self._a + self._b + 3)
        self._d = _scramble(self._b + self._c + 4) | 1

    def face(self, sides: i64) -> i64:
        self.thrown = True
        drawn = (self._a + self._d) & WORD
        shifted = (self._b << 9) & WORD
        self._c ^= self._a
        self._d ^= self._b
        self._b ^= self._c
        self._a ^= self._d
        self._c ^= shifted
        self._d = ((self._d << 11) | (self._d >> 21)) & WORD
        return ((drawn * sides) >> 32) + 1

    def position(self) -> list[int]:
        """Where the stream has got to, for a save."""
        return [self._a, self._b, self._c, self._d]

    def resume(self, position: list[int]) -> None:
        self._a, self._b, self._c, self._d = [word & WORD for word in position]


def _scramble(word: i64) -> i64:
    word &= WORD
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & WORD
    return word ^ (word >> 15)


class ScriptedDice(Dice):
    """Dice that show the given faces in turn, and object if too many or too few are rolled."""

    def __init__(self, *faces: int) -> None:
        super().__init__()
        self._script = list(faces)

    def face(self, sides: i64) -> i64:
        if not self._script:
            raise AssertionError("a die was rolled after the script ran out")
        face = self._script.pop(0)
        if not 1 <= face <= sides:
            raise AssertionError(f"a d{sides} cannot show {face}")
        return face

    def finish(self) -> None:
        if self._script:
            raise AssertionError(f"these scripted dice were never rolled: {self._script}")
