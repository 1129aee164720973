"""Routes round land, shoals and wind: networkx over (hex, facing) nodes, so that turning takes time too."""

from functools import lru_cache
from itertools import product

import networkx as nx

from ai.errands import UNREACHABLE, Route
from gridnav.engine.facts import IMPASSABLE, Helm
from gridnav.hexes.chart import Chart
from gridnav.hexes.compass import reverse, turned
from gridnav.hexes.grid import NOWHERE

Node = tuple[int, int]


class Waterways:
    """A chart as one kind of helm finds it. Equal waterways share their graph and their routes."""

    def __init__(self, chart: Chart, helm: Helm) -> None:
        self.chart = chart
        self.helm = helm

    def admits(self, cell: int) -> bool:
        return cell != NOWHERE and any(self.helm.passage_time(cell, facing) != IMPASSABLE for facing in range(6))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Waterways) and other.chart is self.chart and other.helm.key == self.helm.key

    def __hash__(self) -> int:
        return hash(self.helm.key)


@lru_cache(maxsize=32)
def _backward_graph(waters: Waterways) -> "nx.DiGraph[Node]":
    """Every step that a piece can make, reversed, so that one search from the goal serves every start."""
    chart, helm = waters.chart, waters.helm
    graph: nx.DiGraph[Node] = nx.DiGraph()
    for cell, facing in product(filter(waters.admits, range(chart.size)), range(6)):
        start = (cell, facing)
        if ahead := _run_ahead(waters, cell, facing, 1):
            graph.add_edge((ahead[0], facing), start, weight=ahead[1])
        if ahead := _run_ahead(waters, cell, facing, helm.turning_run):
            for side in (-1, 1):
                graph.add_edge((ahead[0], turned(facing, side)), start, weight=ahead[1] + helm.turning_time)
        astern = chart.neighbour(cell, reverse(facing))
        if helm.astern_time != IMPASSABLE and waters.admits(astern):
            graph.add_edge((astern, facing), start, weight=helm.astern_time)
    return graph


def _run_ahead(waters: Waterways, cell: int, facing: int, hexes: int) -> tuple[int, float] | None:
    """Where a straight run ends and how long it takes, if it can be made."""
    total = 0.0
    for _ in range(hexes):
        cell = waters.chart.neighbour(cell, facing)
        time = IMPASSABLE if cell == NOWHERE else waters.helm.passage_time(cell, facing)
        if time == IMPASSABLE:
            return None
        total += time
    return cell, total


@lru_cache(maxsize=1024)
def route_to(waters: Waterways, goal: tuple[int, ...]) -> Route:
    """The time from every hex and facing to the nearest of the goal's hexes."""
    graph = _backward_graph(waters)
    times = [UNREACHABLE] * (waters.chart.size * 6)
    if sources := [(cell, facing) for cell in goal for facing in range(6) if (cell, facing) in graph]:
        for (cell, facing), time in nx.multi_source_dijkstra_path_length(graph, sources).items():
            times[cell * 6 + facing] = time
    return Route(times)
