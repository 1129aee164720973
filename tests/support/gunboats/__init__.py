"""A whole rule set in small, as a third party would write one. `book.md` has its rules."""

from importlib.resources import files

from pydantic import Field

from gridnav.rules.ruleset import Card, Reference, RuleSet, Schema
from gunboats.state import Boat, GunboatState


class BoatCard(Card):
    hull: int = Field(ge=1, le=9)
    guns: int = Field(ge=1, le=4)

    def value(self):
        return self.hull * self.guns

    def particulars(self):
        return [("Hull", str(self.hull)), ("Guns", str(self.guns))]


def start(setup):
    return GunboatState(setup, [Boat(each.who, each.cell, each.facing, each.card) for each in setup.placements])


RULES = RuleSet(
    name="gunboats",
    title="Gunboats",
    credit="An example",
    version=1,
    book=files(__name__) / "book.md",
    card=BoatCard,
    piece_options=Schema,
    options=Schema,
    start=start,
    reference=lambda: Reference(tables=[]),
)
