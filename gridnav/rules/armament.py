"""A steam warship's guns and draught as a history gives them, for the rule sets that rate real ships."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator

from gridnav.rules.measures import FEET, FEET_A_SECOND, INCHES, POUNDS, number, plainly

EXAMPLE = "2 x 8in bow, 4 x 32pdr broadside, 1 x 7in rifle aft pivot"
MOST_GUNS = 150

# A comma between digits is a decimal one.
SEPARATOR = re.compile(r"[;+\n]|,(?!\d)|(?<!\d),| and ")
# The x of "2 XI" is no sign of multiplication, and the 9 of "9 in" is no count.
COUNT = re.compile(r"(\d{1,3})(?:x ?| ?\* ?| x | x(?=\d)| (?!\d/|in\b|inch|mm|cm|p[dor]))")
FIGURE = r"(?<![\w.,])(\d+(?:[.,]\d+)?(?: \d/\d)?)[ -]?"
BORE = re.compile(FIGURE + r'("|(?:inches|inch|in|mm|cm)\b\.?)')
POUNDER = re.compile(FIGURE + r"(?:pounders?|pdrs?|pr)\b\.?")
CHARGE = re.compile(FIGURE + r"(lbs?|kg)\b\.?(?: charge)?")
VELOCITY = re.compile(FIGURE + r"(fps|ft/s|m/s)\b")
PLACES = {
    "fore pivot": "fore pivot|forward pivot|bow pivot",
    "aft pivot": "aft pivot|after pivot|stern pivot",
    "pivot": "midships pivot|pivot",
    "bow": "bow|forward|fore",
    "stern": "stern|aft",
    "broadside": "broadside|side",
    "turret": "turret",
}
RIFLES = {"rifle", "rifled", "mlr", "brooke", "parrott", "armstrong", "whitworth", "blakely", "breech"}
SMOOTHBORES = {"smoothbore", "smooth", "sb", "dahlgren", "columbiad", "rodman", "somerset", "howitzer", "shell"}
FILLERS = {"gun", "chaser", "chase", "bore", "loader", "loading", "muzzle", "in", "on", "a", "at", "the"}
DAHLGRENS = {"viii": 8.0, "ix": 9.0, "x": 10.0, "xi": 11.0, "xv": 15.0, "xx": 20.0}

# House rule: the draught in feet from which a ship is medium, and deep.
MEDIUM_FROM, DEEP_FROM = 10, 15


@dataclass(frozen=True)
class Guns:
    """So many guns of one kind in one place. Broadside guns are counted for both sides together."""

    text: str
    count: int
    place: str
    # In inches. For a gun known by the weight of its shot, an estimate.
    bore: float | None
    pounder: float | None
    charge: float | None
    velocity: float | None
    # What else was said of them.
    words: frozenset[str]

    @property
    def rifled(self) -> bool:
        return bool(self.words & RIFLES) and not self.words & {"smoothbore", "smooth", "sb"}

    def refuse_strange_words(self, also: set[str]) -> None:
        if strange := self.words - RIFLES - SMOOTHBORES - DAHLGRENS.keys() - also:
            known = f"a gun is a rifle or a smoothbore, and its place is {', '.join(PLACES)}"
            raise ValueError(f"`guns`: cannot read {min(strange)[:30]!r} in {self.text!r}: {known}")


def read_guns(text: str) -> list[Guns]:
    """Raises ValueError, naming the entry at fault."""
    entries = [entry for part in SEPARATOR.split(text.lower()) if (entry := plainly(part)) not in ("", "none", "-")]
    try:
        guns = [_read_entry(entry) for entry in entries]
    except ValueError as error:
        raise ValueError(f"`guns`: {error}") from None
    if sum(each.count for each in guns) > MOST_GUNS:
        raise ValueError(f"`guns`: there are over {MOST_GUNS}")
    return guns


def _read_entry(entry: str) -> Guns:
    text, counted = entry[:60], COUNT.match(entry)
    count = int(counted[1]) if counted else 1
    rest, figures = entry[counted.end() if counted else 0 :], []
    for pattern, unit in ((BORE, INCHES), (POUNDER, None), (CHARGE, POUNDS), (VELOCITY, FEET_A_SECOND)):
        found = pattern.search(rest)
        figures.append(found and (number(f"{found[1]} {found[2]}", unit) if unit else number(found[1])))
        rest = pattern.sub(" ", rest, count=1)
    bore, pounder, charge, velocity = figures
    rest = " ".join(re.sub(r"(?<=[a-z]{3})s$", "", word) for word in re.split(r"[\s_()-]+", rest))
    place = next((place for place, words in PLACES.items() if re.search(rf"\b(?:{words})\b", rest)), None)
    words = frozenset((re.sub(rf"\b(?:{PLACES[place]})\b", "", rest, count=1) if place else rest).split()) - FILLERS
    if count == 0 or (place == "broadside" and count % 2):
        raise ValueError(f"{text!r} should count at least one gun, and broadside guns on both sides: an even number")
    if pounder and not bore:
        # The bore of an iron ball of that weight, or of a bolt some three times as heavy as the ball.
        bore = (1.38 if words & RIFLES else 2.0) * pounder ** (1 / 3)
    bore = bore or next((DAHLGRENS[word] for word in sorted(words) if word in DAHLGRENS), None)
    if words & DAHLGRENS.keys():
        words -= {"inch"}
    return Guns(text, count, place or ("pivot" if count % 2 else "broadside"), bore, pounder, charge, velocity, words)


def _draught_class(found: object) -> object:
    if isinstance(found, str) and plainly(found) in ("shallow", "medium", "deep"):
        return plainly(found)
    try:
        feet = number(str(found), FEET)
    except ValueError:
        feet = 0
    if not 0 < feet < 50:
        raise ValueError("should be a number of feet under 50, or shallow, medium or deep")
    return "deep" if feet >= DEEP_FROM else "medium" if feet >= MEDIUM_FROM else "shallow"


DraughtClass = Annotated[str, BeforeValidator(_draught_class)]
