"""The search's tree: series of orders, and how each has fared."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.counters import NOBODY, PieceNumber, Side
from gridnav.engine.dice import SeededDice
from gridnav.engine.orders import Code, piece_of
from gridnav.engine.state import State
from gridnav.engine.tactics import Forecast
from gridnav_ai.script import Script

# A move drops so many places in the ranking for each better one that ends in the same hex.
PUT_BACK: Final = 6


class Candidate:
    def __init__(self, code: Code, merit: float) -> None:
        self.code = code
        self.merit = merit


class Trial:
    """How an order at the root has fared."""

    def __init__(self, code: Code, visits: i64, chance: float) -> None:
        self.code = code
        self.visits = visits
        self.chance = chance


class Node:
    def __init__(self) -> None:
        self.visits: i64 = 0
        self.total = 0.0
        self.chances = 0.0
        self.children: dict[int, Node] = {}
        # The script's ranking when it was last here. It holds good if no die was thrown on the way.
        self.candidates: list[Candidate] = []

    def child(self, code: Code) -> "Node":
        node = self.children.get(code)
        if node is None:
            node = self.children[code] = Node()
        return node

    def leader_ahead_by(self) -> i64:
        """The visits of its most tried order, less those of the next."""
        most: i64 = 0
        next_most: i64 = 0
        for node in self.children.values():
            most, next_most = max(most, node.visits), max(next_most, min(most, node.visits))
        return most - next_most

    def trials(self, candidates: list[Candidate]) -> list[Trial]:
        trials = []
        for candidate in candidates:
            node = self.children.get(candidate.code)
            if node is not None and node.visits:
                trials.append(Trial(candidate.code, node.visits, node.chances / float(node.visits)))
        return sorted(trials, key=_visits_of, reverse=True)


def ranked(script: Script, state: State, piece: PieceNumber) -> list[Candidate]:
    """A piece's orders, the script's favourite first."""
    codes = state.legal(piece)
    merits = script.merits(state, piece, codes)
    return sorted([Candidate(codes[index], merits[index]) for index in range(len(codes))], key=_merit_of, reverse=True)


def ranked_for_side(script: Script, state: State, side: Side) -> list[Candidate]:
    """The orders of the side's first due piece; or of all, where to move one is to pass the turn to the enemy.

    Each piece's merits are then counted from her own best, so that every piece gets a hearing.
    """
    piece = state.due(side)
    candidates = ranked(script, state, piece)
    other, after = state.due(side, piece), state.copy()
    if other == NOBODY:
        return candidates
    after.apply(side, candidates[0].code, SeededDice(0), None)
    if after.due(side, piece) != NOBODY:
        return candidates
    candidates = []
    while piece != NOBODY:
        hers = ranked(script, state, piece)
        candidates += [Candidate(each.code, each.merit - hers[0].merit) for each in hers]
        piece = state.due(side, piece)
    return sorted(candidates, key=_merit_of, reverse=True)


def any_moves(state: State, codes: list[Code]) -> bool:
    forecast = Forecast()
    for code in codes:
        state.tactics().forecast(code, forecast)
        if forecast.moves:
            return True
        forecast.clear()
    return False


def varied(state: State, candidates: list[Candidate]) -> list[Candidate]:
    """The same ranking, changed so that its first moves end in many different hexes."""
    forecast = Forecast()
    alike: dict[tuple[int, int, int], int] = {}
    places: list[tuple[int, int]] = []
    for index in range(len(candidates)):
        code = candidates[index].code
        forecast.clear()
        state.tactics().forecast(code, forecast)
        end = (piece_of(code), forecast.cell, forecast.target) if forecast.moves else (NOBODY, code, NOBODY)
        better = alike.get(end, 0)
        alike[end] = better + 1
        places.append((len(alike) + PUT_BACK * better, index))
    return [candidates[index] for _, index in sorted(places)]


def _visits_of(trial: Trial) -> int:
    return trial.visits


def _merit_of(candidate: Candidate) -> float:
    return candidate.merit
