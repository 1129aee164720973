"""The chart in letters, for those who can see it, and a hex's surroundings in words, for those who cannot."""

from collections.abc import Iterator

from gridnav.battle.view import View
from gridnav.hexes.compass import FACINGS
from gridnav.plain.words import offset

SYMBOLS = {"water": ".", "shoal": ":", "land": "#", "rough": "^"}
OBJECTIVE, MARKER = "+", "?"
LEGEND = f"Water is ., shoal :, land #, rough ground ^, an objective {OBJECTIVE} and a marker {MARKER}."
LOOKOUT_HEXES = 8


def chart_lines(view: View) -> Iterator[str]:
    """Each row takes two lines, for the even columns lie half a hex lower."""
    chart = view.chart
    marks = {hex: SYMBOLS[chart.terrain(hex)] for hex in chart.hexes}
    marks |= {hex: OBJECTIVE for objective in view.objectives for hex in objective.hexes}
    marks |= {marker.hex: MARKER for marker in view.markers}
    marks |= {piece.hex: piece.id for piece in view.pieces if piece.hex}
    cells = list(marks.values())
    yield "    " + "".join(f"{column + 1:02}".ljust(3) for column in range(chart.width)).rstrip()
    for row in range(chart.height):
        for lower in (0, 1):
            line = [cells[row * chart.width + x] if x % 2 == lower else "" for x in range(chart.width)]
            yield ((" " * 4 if lower else f"{row + 1:02}".ljust(4)) + "".join(mark.ljust(3) for mark in line)).rstrip()
    yield LEGEND


def surroundings(view: View, hex: str) -> Iterator[str]:
    chart = view.chart
    facts = [chart.terrain(hex), *([f"flowing {flow}"] if (flow := chart.current(hex)) else [])]
    facts += [marker.label for marker in view.markers if marker.hex == hex]
    facts += dict.fromkeys(f"in {goal.name}" for goal in view.objectives if hex in goal.hexes)
    yield f"{hex}: {', '.join(facts)}."
    if sights := [sight for facing in FACINGS if (sight := _first_change(view, hex, facing))]:
        yield f"Around it: {'; '.join(sights)}."
    others = [(piece.hex, piece) for piece in view.pieces if piece.hex and piece.hex != hex]
    for place, piece in sorted(others, key=lambda other: chart.distance(hex, other[0])):
        behind = "" if chart.in_sight(hex, place) else ", behind land"
        yield f"{piece.id} {piece.name} of {piece.side}: {offset(view, hex, place)}{behind}."


def _first_change(view: View, start: str, facing: str) -> str:
    """The first thing met on going straight that way: other terrain, a marker or the chart's edge."""
    markers, hex = {marker.hex: marker.label for marker in view.markers}, start
    for distance in range(1, LOOKOUT_HEXES + 1):
        ahead = view.chart.neighbour(hex, facing)
        if ahead is None:
            return f"{facing} the edge at {distance}"
        if ahead in markers or view.chart.terrain(ahead) != view.chart.terrain(start):
            return f"{facing} {markers.get(ahead) or view.chart.terrain(ahead)} at {distance}"
        hex = ahead
    return ""
