"""Files of learned weights: where a rule set's are found, and reading and writing them."""

import json
from functools import cache, lru_cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from gridnav.base.errors import GridnavError
from gridnav.base.reading import MEGABYTE, read_text
from gridnav.base.text import one_line
from gridnav.content.files import home
from gridnav.content.formats import too_new
from gridnav.content.registry import outside_folders
from gridnav.engine.setup import DESTROY, Setup
from gridnav.engine.state import State
from gridnav.hexes.grid import NOWHERE
from gridnav_ai.learning.features import NAMES
from gridnav_ai.learning.judge import DOUBTS
from gridnav_ai.learning.network import Network

FORMAT = 1
MOST_UNITS, MOST_TURNS_AHEAD = 64, 3
SHIPPED = Path(__file__).with_name("shipped")

Weight = Annotated[float, Field(ge=-1e6, le=1e6)]
Row = Annotated[list[Weight], Field(min_length=len(NAMES), max_length=len(NAMES))]


class Weights(BaseModel):
    """A weights file. `Network` says what the figures are."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    kind: Literal["weights"] = "weights"
    format: int = FORMAT
    rules: str
    # How it was made, for the reader.
    games: int = 0
    seed: int = 0
    trust: Annotated[float, Field(ge=0, le=1)] = 0.5
    turns_ahead: Annotated[int | None, Field(ge=0, le=MOST_TURNS_AHEAD)] = None
    features: list[str]
    direct: Row
    hidden: Annotated[list[Row], Field(max_length=MOST_UNITS)]
    output: list[Weight]
    spread: Annotated[list[Annotated[float, Field(gt=0, le=1e6)]], Field(min_length=DOUBTS, max_length=DOUBTS)]

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.features != NAMES:
            raise ValueError("its features are not this version's")
        if len(self.output) != len(self.hidden) or len(self.hidden) % 4:
            raise ValueError("hidden and output must have the same number of units, a multiple of 4")
        return self

    def network(self) -> Network:
        network = Network(self.direct, self.hidden, self.output, self.spread)
        network.trust = self.trust
        if self.turns_ahead is not None:
            network.turns_ahead = self.turns_ahead
        return network

    def text(self) -> str:
        """JSON, with a line for each key."""
        lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in self.model_dump().items()]
        return "{\n" + ",\n".join(lines).replace("], [", "],\n  [") + "\n}\n"


def read_weights(path: Path) -> Weights:
    remedy = "Delete it, or make it again with `gridnav train`."
    text = read_text(path, MEGABYTE)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise GridnavError(f"{path}: cannot be used as weights (it is not JSON). {remedy}") from None
    if isinstance(data, dict) and isinstance(found := data.get("format"), int) and found > FORMAT:
        raise GridnavError(f"{path}: {too_new('weights', found, FORMAT)}")
    try:
        return Weights.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = ": ".join([*map(str, fault["loc"][:1]), fault["msg"].removeprefix("Value error, ")])
        raise GridnavError(f"{path}: cannot be used as weights ({one_line(cause)}). {remedy}") from None


def own_file(rules: str) -> Path:
    return home() / "weights" / f"{rules}.json"


def file_for(rules: str) -> Path | None:
    """The user's own weights, or else those that came with the rule set."""
    package = outside_folders().get(rules)
    shipped = package / "weights.json" if package else SHIPPED / f"{rules}.json"
    return next((path for path in (own_file(rules), shipped) if path.is_file()), None)


def network_for(state: State) -> Network | None:
    """For an admiral, who would only lose time over one that is not trusted."""
    network = advising_network(state)
    return network if network and network.trust else None


def advising_network(state: State) -> Network | None:
    """For the chances of winning that a player is shown."""
    rules = _rules_of(type(state).__module__)
    path = file_for(rules) if rules and _is_familiar(state.setup) else None
    return _network_in(path, rules, path.stat().st_mtime_ns) if path else None


def _is_familiar(setup: Setup) -> bool:
    """Training sees no fort, and no battle that hangs on reaching a place or keeping a ship safe."""
    forts = any(each.cell != NOWHERE and setup.chart.ashore(each.cell) for each in setup.placements)
    return not forts and all(aim.kind == DESTROY or not (aim.decides or aim.needed) for aim in setup.objectives)


@lru_cache(maxsize=16)
def _network_in(path: Path, rules: str, modified: int) -> Network:
    weights = read_weights(path)
    if weights.rules != rules:
        raise GridnavError(f"{path}: holds weights for {one_line(weights.rules)[:60]}, not for {rules}.")
    return weights.network()


@cache
def _rules_of(module: str) -> str:
    """The one rule set whose package holds a module, since a state does not know its rule set's name."""
    outside = outside_folders()
    names = [
        entry.name
        for entry in entry_points(group="gridnav.rules")
        if f"{module}.".startswith(f"{entry.module.partition('.')[0] if entry.name in outside else entry.module}.")
    ]
    return names[0] if len(names) == 1 else ""
