"""Where tracks cross, either ship may choose to ram."""

from typing import Final

from mypy_extensions import i64

from gridnav.rules.ironclad.position import Passage
from gridnav.tabletop.angles import side_on

# A reading: tracks cross only if both ships pass the hex within this share of a turn of each other.
# A hair is added so that exactly a third counts, however the floats round.
NEAR_IN_TIME: Final = 1 / 3 + 1e-9


class Crossing:
    """The hex where one ship could ram another, as a step of each one's course."""

    def __init__(self, rammer: Passage, step: i64, victim: Passage, victim_step: i64) -> None:
        self.rammer = rammer
        self.step = step
        self.victim = victim
        self.victim_step = victim_step
        self.knots = rammer.knots_on(rammer.course.headings[step])
        ours, theirs = rammer.course.time_of(step), victim.course.time_of(victim_step)
        # The blow falls when both are there. Of two that would ram each other, the later comer strikes.
        self.precedence = (max(ours, theirs), ours < theirs)

    def involves(self, other: "Crossing") -> bool:
        ships = (other.rammer.ship, other.victim.ship)
        return self.rammer.ship in ships or self.victim.ship in ships


def crossing_of(rammer: Passage, victim: Passage) -> Crossing | None:
    """The first hex that both courses enter, near in time and side on."""
    ours, theirs = rammer.course, victim.course
    if rammer.knots < 0:
        return None
    for step in range(len(ours.cells)):
        for victim_step in range(len(theirs.cells)):
            if (
                ours.cells[step] == theirs.cells[victim_step]
                and abs(rammer.course.time_of(step) - victim.course.time_of(victim_step)) < NEAR_IN_TIME
                and side_on(ours.headings[step], theirs.facing_after(victim_step + 1))
            ):
                return Crossing(rammer, step, victim, victim_step)
    return None


def rams_that_stand(chosen: list[Crossing]) -> list[Crossing]:
    """House rule: a ship takes part in one chosen ram, the earliest. Two that tie for a ship both fail."""
    standing: list[Crossing] = []
    for moment in sorted({crossing.precedence for crossing in chosen}):
        rivals = [
            crossing
            for crossing in chosen
            if crossing.precedence == moment and not any(crossing.involves(earlier) for earlier in standing)
        ]
        standing += [each for each in rivals if not any(other is not each and each.involves(other) for other in rivals)]
    return standing
