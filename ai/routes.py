"""Routes round land, shoals and wind: networkx over (hex, facing) nodes, so that turning takes time too."""

from functools import lru_cache

import networkx as nx

from ai.script import UNREACHABLE, Route
from gridnav.engine.facts import IMPASSABLE, Helm
from gridnav.hexes.chart import Chart
from gridnav.hexes.compass import turned
from gridnav.hexes.grid import NOWHERE

Node = tuple[int, int]


class Waterways:
    """A chart as one kind of helm finds it. Equal waterways share their graph and their routes."""

    def __init__(self, chart: Chart, helm: Helm) -> None:
        self.chart = chart
        self.helm = helm

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Waterways) and other.chart is self.chart and other.helm.key == self.helm.key

    def __hash__(self) -> int:
        return hash(self.helm.key)


@lru_cache(maxsize=32)
def _backward_graph(waters: Waterways) -> "nx.DiGraph[Node]":
    """Every step that a piece can make, reversed, so that one search from the goal serves every start."""
    chart, helm = waters.chart, waters.helm
    graph: nx.DiGraph[Node] = nx.DiGraph()
    for cell in range(chart.size):
        times = [helm.passage_time(cell, facing) for facing in range(6)]
        if all(time == IMPASSABLE for time in times):
            continue
        for facing, time in enumerate(times):
            for side in (-1, 1):
                graph.add_edge((cell, facing), (cell, turned(facing, side)), weight=helm.turning_time)
            astern = chart.neighbour(cell, turned(facing, 3))
            if time != IMPASSABLE and astern != NOWHERE:
                graph.add_edge((cell, facing), (astern, facing), weight=time)
    return graph


@lru_cache(maxsize=1024)
def route_to(waters: Waterways, goal: tuple[int, ...]) -> Route:
    """The time from every hex and facing to the nearest of the goal's hexes."""
    graph = _backward_graph(waters)
    times = [UNREACHABLE] * (waters.chart.size * 6)
    if sources := [(cell, facing) for cell in goal for facing in range(6) if (cell, facing) in graph]:
        for (cell, facing), time in nx.multi_source_dijkstra_path_length(graph, sources).items():
            times[cell * 6 + facing] = time
    return Route(times)
