"""Chart files: a picture of the water in text, one symbol to a hex."""

from typing import Any, Literal

from pydantic import Field

from gridnav.content.files import body
from gridnav.content.mistakes import GridnavError, checked, quoted
from gridnav.hexes.chart import LAND, ROUGH, SHOAL, WATER, Chart
from gridnav.hexes.compass import FACINGS, NO_FACING
from gridnav.hexes.grid import NOWHERE, Cell
from gridnav.rules.ruleset import Name, Schema

FacingName = Literal["N", "NE", "SE", "S", "SW", "NW"]

SYMBOLS = {".": WATER, ":": SHOAL, "#": LAND, "^": ROUGH}
LARGEST_SIDE = 200


class ChartFile(Schema):
    map: str
    # Further symbols, each for open water that flows one way.
    currents: dict[str, FacingName] = Field(default_factory=dict)
    places: dict[Name, str] = Field(default_factory=dict)


def build_chart(data: dict[str, Any], source: str) -> Chart:
    file = checked(ChartFile, body(data, "chart", source), source)
    rows = ["".join(line.split()) for line in file.map.splitlines() if line.strip()]
    if not rows or max(len(rows), len(rows[0])) > LARGEST_SIDE:
        raise GridnavError(f"{source}: the map must be from 1 to {LARGEST_SIDE} hexes each way")
    if unfit := [symbol for symbol in file.currents if len(symbol.strip()) != 1 or symbol in SYMBOLS]:
        raise GridnavError(
            f"{source}: currents: {quoted(unfit[0])} cannot mark a current: use one character, not {' '.join(SYMBOLS)}"
        )
    legend = [*SYMBOLS, *file.currents]
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise GridnavError(f"{source}: map row {number} has {len(row)} hexes, but row 1 has {len(rows[0])}")
        if strange := [symbol for symbol in row if symbol not in legend]:
            raise GridnavError(f"{source}: map row {number} has {strange[0]!r}; the symbols are {' '.join(legend)}")
    symbols = "".join(rows)
    flows = {symbol: FACINGS.index(facing) for symbol, facing in file.currents.items()}
    terrain = [SYMBOLS.get(symbol, WATER) for symbol in symbols]
    chart = Chart(len(rows[0]), terrain, [flows.get(symbol, NO_FACING) for symbol in symbols], {})
    chart.places.update({place: cell_named(chart, name, f"{source}: {place}") for place, name in file.places.items()})
    return chart


def cell_named(chart: Chart, name: str, source: str) -> Cell:
    cell = chart.cell(name.strip())
    if cell == NOWHERE:
        last = chart.name(chart.size - 1)
        raise GridnavError(f"{source}: {quoted(name)} is not a hex of this chart, {chart.name(0)} to {last}")
    return cell


def cells_named(chart: Chart, names: list[str], source: str) -> list[Cell]:
    """The hexes in a list of single hexes ("0903") and blocks from corner to corner ("0101-0416")."""
    cells = []
    for name in names:
        corners = [cell_named(chart, corner, source) for corner in name.split("-", 1)]
        columns, rows = sorted(map(chart.column, corners)), sorted(map(chart.row, corners))
        cells += [
            chart.at(column, row)
            for row in range(rows[0], rows[-1] + 1)
            for column in range(columns[0], columns[-1] + 1)
        ]
    return cells
