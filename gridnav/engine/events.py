"""The log: what happened, with the dice, the modifiers and the rule behind it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from gridnav.engine.dice import Dice


@dataclass(frozen=True, slots=True)
class Event:
    turn: int
    # The title of a rule in the rule book.
    rule: str
    text: str
    # Each throw as (what it was for, its faces).
    dice: tuple[tuple[str, tuple[int, ...]], ...] = ()
    modifiers: tuple[tuple[str, int], ...] = ()
    # The id of the piece that acted, and of the one she acted on.
    piece: str | None = None
    target: str | None = None
    # Each (hex, facing) that the piece passed through, if she moved.
    track: tuple[tuple[str, str], ...] = ()
    # Whether this changes the course of the battle, as a sinking does.
    grave: bool = False
    # The one side that may see this, or None for both.
    secret_of: str | None = None


class Log:
    """Collects the events of one order. The rules write to it and never read it."""

    def __init__(self, turn: int, dice: Dice) -> None:
        self.turn = turn
        self.events: list[Event] = []
        self._throws: list[list[int]] = []
        dice.throws = self._throws

    def add(
        self,
        rule: str,
        text: str,
        *,
        dice: Sequence[str] = (),
        modifiers: Sequence[tuple[str, int]] = (),
        piece: str | None = None,
        target: str | None = None,
        track: Sequence[tuple[str, str]] = (),
        grave: bool = False,
        secret_of: str | None = None,
        before: int | None = None,
    ) -> None:
        """Record an event. `dice` names every throw since the last event, so that none goes unshown.

        `before` is an earlier `mark()`: a move is told before its mishaps, though it is known only after them.
        """
        thrown = [(name, face) for name, faces in zip(dice, self._throws, strict=True) for face in faces]
        throws = tuple((name, tuple(face for _, face in faces)) for name, faces in groupby(thrown, itemgetter(0)))
        self._throws.clear()
        event = Event(self.turn, rule, text, throws, tuple(modifiers), piece, target, tuple(track), grave, secret_of)
        self.events.insert(len(self.events) if before is None else before, event)

    def mark(self) -> int:
        return len(self.events)
