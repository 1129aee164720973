"""The keys of a scenario file."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field

from gridnav.content.charts import FacingName
from gridnav.rules.measures import Inches
from gridnav.rules.ruleset import Name, Prose, Schema

MOST_PIECES = 200
MOST_OBJECTIVES = 20
MOST_BLOCKS = 2000

# What takes the place of a faulty value that is required, so that the rest of the file can be checked.
STAND_INS: dict[str, object] = {
    **dict.fromkeys(("rules", "title", "chart", "name", "card"), "?"),
    "turns": 999,
    "letter": "X",
    "haven": ["?"],
    "kind": "reach",
    "hexes": ["?"],
    "points": 0,
}


def _one_letter(text: str) -> str:
    if not (len(text) == 1 and text.isascii() and text.isalpha()):
        raise ValueError("should be one letter from A to Z")
    return text.upper()


Points = Annotated[int, Field(ge=0, le=99_999)]
Hexes = Annotated[list[str], Field(max_length=MOST_BLOCKS)]


class PieceEntry(Schema):
    # Further keys are for the rule set to check.
    model_config = ConfigDict(extra="allow")

    card: str
    # One or the other: where it stands, or the id of the piece that carries it.
    hex: str | None = None
    aboard: str | None = None
    facing: FacingName = "N"
    # The turn on which it comes on the chart.
    arrives: Annotated[int, Field(ge=1, le=999)] = 1
    name: Name | None = None
    value: Annotated[Points, Field(ge=1)] | None = None


class ObjectiveEntry(Schema):
    kind: Literal["reach", "hold"]
    name: Name
    hexes: Hexes = Field(min_length=1)
    points: Points


class SideEntry(Schema):
    name: Name
    # Begins the id of each of its pieces.
    letter: Annotated[str, AfterValidator(_one_letter)]
    aim: Prose = ""
    haven: Hexes = Field(min_length=1)
    deployment: Hexes = Field(default_factory=list)
    handicap: Points = 0
    objectives: list[ObjectiveEntry] = Field(default_factory=list, max_length=MOST_OBJECTIVES)
    pieces: list[PieceEntry] = Field(min_length=1, max_length=MOST_PIECES)


class ScenarioFile(Schema):
    rules: str
    title: Name
    date: Name | None = None
    briefing: Prose = ""
    chart: str
    scale: Inches | None = None
    turns: Annotated[int, Field(ge=1, le=999)]
    wind: Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW", "calm"] = "calm"
    margin: Annotated[Points, Field(ge=1)] = 1
    sides: list[SideEntry] = Field(min_length=2, max_length=2)
    options: dict[str, Any] = Field(default_factory=dict)


class Bundle(Schema):
    """A scenario with its chart and cards, each card with all that it inherits. A save embeds one."""

    name: Name
    scenario: dict[str, Any]
    chart: dict[str, Any]
    cards: dict[str, dict[str, Any]]
