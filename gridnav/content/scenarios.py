"""Scenario files, and the battle that one sets up with its chart and cards."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from gridnav.content.cards import build_card, card_data
from gridnav.content.charts import FacingName, build_chart, cell_named, cells_named
from gridnav.content.files import body, locate_chart, read_toml, shipped
from gridnav.content.mistakes import GridnavError, checked, unknown
from gridnav.content.registry import ruleset
from gridnav.engine.counters import NOBODY, Identity
from gridnav.engine.setup import Fleet, Objective, Placement, Setup, Zone
from gridnav.engine.state import State
from gridnav.engine.turns import hold_back_reinforcements
from gridnav.hexes.chart import Chart
from gridnav.hexes.compass import FACINGS
from gridnav.hexes.grid import NOWHERE
from gridnav.rules.ruleset import Card, Name, Prose, RuleSet, Schema, one_line
from gridnav.tabletop.scale import Scale
from gridnav.tabletop.wind import CALM, POINTS

FINEST_SCALE, COARSEST_SCALE = 0.5, 8.0

Points = Annotated[int, Field(ge=0, le=99_999)]


class PieceEntry(Schema):
    # Further keys are for the rule set to check.
    model_config = ConfigDict(extra="allow")

    card: str
    # One or the other: where it stands, or the id of the piece that carries it.
    hex: str | None = None
    aboard: str | None = None
    facing: FacingName = "N"
    name: Name | None = None
    value: Annotated[Points, Field(ge=1)] | None = None


class ObjectiveEntry(Schema):
    kind: Literal["reach", "hold"]
    name: Name
    hexes: list[str] = Field(min_length=1)
    points: Points


class SideEntry(Schema):
    name: Name
    # Begins the id of each of its pieces.
    letter: Annotated[str, Field(pattern="^[A-Z]$")]
    aim: Prose = ""
    haven: list[str] = Field(min_length=1)
    deployment: list[str] = Field(default_factory=list)
    handicap: Points = 0
    objectives: list[ObjectiveEntry] = Field(default_factory=list)
    pieces: list[PieceEntry] = Field(min_length=1, max_length=99)


class ScenarioFile(Schema):
    rules: str
    title: Name
    date: Name | None = None
    briefing: Prose = ""
    chart: str
    scale: float | None = None
    turns: Annotated[int, Field(ge=1, le=999)]
    wind: Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW", "calm"] = "calm"
    margin: Annotated[Points, Field(ge=1)] = 1
    sides: list[SideEntry] = Field(min_length=2, max_length=2)
    options: dict[str, Any] = Field(default_factory=dict)


class Bundle(Schema):
    """A scenario with its chart and cards, each as its file held it. A save embeds one."""

    name: Name
    scenario: dict[str, Any]
    chart: dict[str, Any]
    cards: dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Scenario:
    bundle: Bundle
    file: ScenarioFile
    rules: RuleSet
    setup: Setup

    @property
    def name(self) -> str:
        return self.bundle.name

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(side.name for side in self.file.sides)

    def side_number(self, name: str) -> int:
        """A side's place in `sides`, whatever the letter case."""
        for number, side in enumerate(self.sides):
            if side.casefold() == str(name).casefold():
                return number
        raise unknown("side", str(name), self.sides)

    def new_state(self) -> State:
        state = self.rules.start(self.setup)
        hold_back_reinforcements(state)
        return state


def load_scenario(name: str | os.PathLike[str]) -> Scenario:
    """A shipped scenario by its name, or any scenario by its file."""
    known = shipped("scenario")
    if str(name) in known:
        return _shipped_scenario(known[str(name)])
    path = Path(name)
    if not (path.suffix or len(path.parts) > 1 or os.path.isfile(path)):  # noqa: PTH113 (Path.is_file can raise)
        raise unknown("scenario", str(name), known)
    return _read(path)


def shipped_scenarios() -> list[Scenario]:
    return [_shipped_scenario(path) for path in shipped("scenario").values()]


@cache
def _shipped_scenario(path: Path) -> Scenario:
    return _read(path)


def _read(path: Path) -> Scenario:
    data = read_toml(path)
    file = checked(ScenarioFile, body(data, "scenario", str(path)), str(path))
    rules = _ruleset_of(file, str(path))
    cards = dict.fromkeys(piece.card for side in file.sides for piece in side.pieces)
    bundle = Bundle(
        name=one_line(path.stem)[:60].strip() or "scenario",
        scenario=data,
        chart=read_toml(locate_chart(file.chart, path)),
        cards={card: card_data(card, rules, path) for card in cards},
    )
    return build_scenario(bundle, str(path))


def build_scenario(bundle: Bundle, source: str) -> Scenario:
    file = checked(ScenarioFile, body(bundle.scenario, "scenario", source), source)
    first, second = file.sides
    if first.name.casefold() == second.name.casefold() or first.letter == second.letter:
        raise GridnavError(f"{source}: the two sides need different names and different letters")
    rules = _ruleset_of(file, source)
    if (first.deployment or second.deployment) and not rules.deploys:
        raise GridnavError(f"{source}: under the {rules.name} rules pieces start as listed: no `deployment`")
    chart = build_chart(bundle.chart, f"{source}: chart {file.chart}")

    def zone(names: list[str]) -> Zone:
        return Zone(chart, cells_named(chart, names, source))

    setup = Setup(
        chart,
        scale_for(rules, file.scale, source),
        CALM if file.wind == "calm" else POINTS.index(file.wind),
        file.turns,
        file.margin,
        [Fleet(side.name, zone(side.haven), side.handicap, zone(side.deployment)) for side in file.sides],
        _placements(bundle, file, rules, chart, source),
        [
            Objective(number, entry.kind, entry.name, zone(entry.hexes), entry.points)
            for number, side in enumerate(file.sides)
            for entry in side.objectives
        ],
        checked(rules.options, file.options, f"{source}: options"),
    )
    try:
        rules.start(setup)
    except ValueError as error:
        raise GridnavError(f"{source}: {error}") from None
    return Scenario(bundle, file, rules, setup)


def _ruleset_of(file: ScenarioFile, source: str) -> RuleSet:
    try:
        return ruleset(file.rules)
    except GridnavError as error:
        raise GridnavError(f"{source}: {error}") from None


def scale_for(rules: RuleSet, inches: float | None, source: str) -> Scale:
    """The scale asked for, or else the rule set's own."""
    if inches is not None and rules.scale is None:
        raise GridnavError(f"{source}: the {rules.name} rules are written in hexes, and take no scale")
    if inches is not None and not FINEST_SCALE <= inches <= COARSEST_SCALE:
        raise GridnavError(f"{source}: a scale is from {FINEST_SCALE:g} to {COARSEST_SCALE:g} inches a hex")
    return Scale(inches or rules.scale or 1.0)


def _placements(bundle: Bundle, file: ScenarioFile, rules: RuleSet, chart: Chart, source: str) -> list[Placement]:
    cards = {name: build_card(data, rules, f"{source}: card {name}") for name, data in bundle.cards.items()}
    placements: list[Placement] = []
    for side_number, side in enumerate(file.sides):
        for count, entry in enumerate(side.pieces, start=1):
            if entry.card not in cards:
                raise GridnavError(f"{source}: {unknown('card', entry.card, cards)}")
            card = cards[entry.card]
            name, value = entry.name or card.name, entry.value or card.worth()
            who = Identity(len(placements), side_number, f"{side.letter}{count}", name, value)
            place = f"{source}: {who.label}"
            if (entry.hex is None) == (entry.aboard is None) or (entry.aboard and not rules.carries_troops):
                raise GridnavError(f"{place}: needs a `hex`" + ", or else `aboard`" * rules.carries_troops)
            cell = NOWHERE if entry.hex is None else _free_hex(chart, entry.hex, card, placements, place)
            carrier = NOBODY if entry.aboard is None else _carrier(entry.aboard, side_number, placements, place)
            options = checked(rules.piece_options, entry.model_extra, place)
            placements.append(Placement(who, cell, FACINGS.index(entry.facing), card, options, carrier))
    return placements


def _free_hex(chart: Chart, name: str, card: Card, placed: list[Placement], place: str) -> int:
    cell = cell_named(chart, name, place)
    if chart.navigable(cell) == card.stands_ashore():
        element = "land" if card.stands_ashore() else "the water"
        raise GridnavError(f"{place}: must be on {element}, and {name} is not")
    if any(other.cell == cell for other in placed):
        raise GridnavError(f"{place}: {name} is already taken")
    return cell


def _carrier(id: str, side: int, placed: list[Placement], place: str) -> int:
    friends = {other.who.id: other.who.number for other in placed if other.who.side == side}
    if id not in friends:
        raise GridnavError(f"{place}: {unknown('friend listed before it called', id, friends)}")
    return friends[id]
