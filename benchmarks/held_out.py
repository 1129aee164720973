"""Battles that training has not seen, for measuring what was learned."""

from collections.abc import Iterator

from gridnav.content.generate.quick import FIGHTS, quick_scenario
from gridnav.content.scenarios import Scenario, load_scenario

# A new coast's routes are slow to plan, so each battle serves for so many games or pairs.
REPEATS = 4
# Training uses seeds from a million up, and the search's settings were chosen on those below this.
FIRST_SEED = 10_000


def battles(rules: str, size: str, count: int) -> Iterator[tuple[int, Scenario]]:
    """A seed for the dice, and a scenario: by turns a quick battle of each kind of fight, and the skirmish."""
    skirmish, fights = load_scenario(f"{rules}-skirmish"), [*FIGHTS, None]
    for number in range(count):
        if number % REPEATS == 0:
            fight = fights[number // REPEATS % len(fights)]
            scenario = quick_scenario(rules, size, FIRST_SEED + number, fight) if fight else skirmish
        yield FIRST_SEED + number, scenario
