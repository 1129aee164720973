"""A voyage on a large chart is taken a leg at a time, along a coarse route that networkx finds from region to region.

A region is a connected patch of one kind of terrain within one block of the chart.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Any

import networkx as nx

from gridnav.engine.tactics import IMPASSABLE
from gridnav.hexes.chart import Chart
from gridnav.hexes.compass import nearest_facing
from gridnav.hexes.grid import NOWHERE
from gridnav_ai.routing.waterways import HELMS_KEPT, Waterways

# In hexes: the side of a block, the least length of a leg, and the sea room on every side of one.
BLOCK, LEG, SEA_ROOM = 8, 18, 10
# The rest of a voyage counts for at most so many turns, so that no length of it looks like no way at all.
LONGEST_REST = 50.0
# On a heading that she cannot steer, she makes good a hex in the time of so many on her slowest.
TACKING = 2.0
CHARTS_KEPT, COARSE_ROUTES_KEPT = 4, 256


@dataclass(frozen=True)
class Leg:
    """The hexes to make for, the turns that will then be left to go, and the part of the chart to keep to."""

    goal: tuple[int, ...]
    rest: float
    columns: range
    rows: range


class Regions:
    """A region goes by the hex at its middle."""

    def __init__(self, chart: Chart) -> None:
        self.cells: dict[int, tuple[int, ...]] = {}
        self.of = [NOWHERE] * chart.size
        for left, top in product(range(0, chart.width, BLOCK), range(0, chart.height, BLOCK)):
            for cells in _patches(chart, left, top):
                middle = _middle(chart, cells)
                self.cells[middle] = cells
                for cell in cells:
                    self.of[cell] = middle
        steps = ((cell, chart.neighbour(cell, facing)) for cell in range(chart.size) for facing in range(3))
        borders = {(self.of[cell], self.of[next_door]) for cell, next_door in steps if next_door != NOWHERE}
        # An edge leads back from a region to its neighbour, and holds the heading and the hexes of the way forward.
        self.graph: nx.DiGraph[int] = nx.DiGraph()
        self.graph.add_nodes_from(self.cells)
        self.graph.add_edges_from(
            (end, start, {"way": (nearest_facing(chart.bearing(start, end)), math.sqrt(chart.span(start, end)))})
            for start, end in sorted(borders | {(second, first) for first, second in borders})
            if start != end
        )


def _patches(chart: Chart, left: int, top: int) -> list[tuple[int, ...]]:
    kinds = defaultdict(list)
    for row, column in product(range(top, top + BLOCK), range(left, left + BLOCK)):
        if (cell := chart.at(column, row)) != NOWHERE:
            kinds[chart.terrain(cell), chart.navigable(cell)].append(cell)
    if len(kinds) == 1:
        return [tuple(cells) for cells in kinds.values()]
    graph: nx.Graph[int] = nx.Graph()
    for cells in map(set, kinds.values()):
        graph.add_nodes_from(cells)
        steps = ((cell, chart.neighbour(cell, facing)) for cell in cells for facing in range(3))
        graph.add_edges_from(step for step in steps if step[1] in cells)
    return [tuple(sorted(patch)) for patch in nx.connected_components(graph)]


def _middle(chart: Chart, cells: tuple[int, ...]) -> int:
    mean = chart.at(sum(map(chart.column, cells)) // len(cells), sum(map(chart.row, cells)) // len(cells))
    return mean if mean in cells else min(cells, key=lambda cell: chart.span(cell, mean))


_regions = lru_cache(maxsize=CHARTS_KEPT)(Regions)


class Crossings:
    """How long one kind of helm takes from region to region."""

    def __init__(self, waters: Waterways) -> None:
        # For each region that she can enter, the time of a hex on each heading.
        self.rates: dict[int, tuple[float, ...]] = {}
        for region in filter(waters.admits, _regions(waters.chart).cells):
            times = [waters.helm.passage_time(region, facing) for facing in range(6)]
            self.rates[region] = tuple([TACKING * max(times) if time == IMPASSABLE else time for time in times])

    def time(self, end: int, start: int, edge: Any) -> Any:
        """An edge's weight, as networkx asks for it: None if she cannot be at its start."""
        facing, hexes = edge["way"]
        return hexes * (self.rates[start][facing] + self.rates[end][facing]) / 2 if start in self.rates else None


_crossings = lru_cache(maxsize=HELMS_KEPT)(Crossings)


@lru_cache(maxsize=COARSE_ROUTES_KEPT)
def _coarse_times(waters: Waterways, goal: frozenset[int]) -> dict[int, float]:
    graph, weight = _regions(waters.chart).graph, _crossings(waters).time
    return nx.multi_source_dijkstra_path_length(graph, sorted(goal), weight=weight) if goal else {}


def next_leg(waters: Waterways, origin: int, goal: tuple[int, ...]) -> Leg | None:
    """The same for every hex of her region. None if no water leads to the goal."""
    chart, regions, crossings = waters.chart, _regions(waters.chart), _crossings(waters)
    times = _coarse_times(waters, frozenset(regions.of[cell] for cell in goal if regions.of[cell] in crossings.rates))
    path, hexes = [regions.of[origin]], 0
    if path[0] not in times:
        return None
    while times[here := path[-1]] > 0 and hexes < LEG:
        ways = {end: edge for end, edge in regions.graph.pred[here].items() if end in times}
        path.append(min(ways, key=lambda end: times[end] + crossings.time(end, here, ways[end])))
        hexes += chart.distance(here, path[-1])
    columns = _with_sea_room([chart.column(region) for region in path], chart.width)
    rows = _with_sea_room([chart.row(region) for region in path], chart.height)
    if times[here] > 0:
        return Leg(regions.cells[here], min(times[here], LONGEST_REST), columns, rows)
    return Leg(
        tuple(cell for cell in goal if chart.column(cell) in columns and chart.row(cell) in rows), 0, columns, rows
    )


def _with_sea_room(places: list[int], limit: int) -> range:
    """The columns or rows of the blocks that hold these, and some more."""
    first, last = min(places) // BLOCK * BLOCK, (max(places) // BLOCK + 1) * BLOCK
    return range(max(0, first - SEA_ROOM), min(limit, last + SEA_ROOM))
