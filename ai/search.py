"""Monte Carlo tree search, guided by the script.

The tree is open-loop: a node stands for a series of orders, whatever the dice did between them.
Values are in victory points for the searching side.
"""

import math
from typing import Final

from mypy_extensions import i64

from ai.judgement import lead, winning_chance
from ai.script import Script
from gridnav.engine.counters import NEITHER, NOBODY, PieceNumber, Side, enemy_of
from gridnav.engine.dice import SeededDice
from gridnav.engine.orders import Code
from gridnav.engine.state import State
from gridnav.hexes.grid import NOWHERE

# A node considers the script's best FIRST_WIDTH orders, and more as the root of its visits grows.
FIRST_WIDTH: Final = 2.0
WIDENING: Final = 0.35
# A node branches only after this many visits. Until then the script speaks for it.
RIPE: Final = 24
# As shares of the mean value of a piece: how far to explore, and how much a win adds to the score.
EXPLORATION: Final = 0.25
VICTORY: Final = 1.0
# The script's opinion of an order counts as this many simulations.
PRIOR_VISITS: Final = 8.0

# A simulation plays to the end of the next turn, but no more orders than this, so that its
# cost grows no faster than the fleets.
TURNS_AHEAD: Final = 1
MOST_ORDERS: Final = 40


class Node:
    def __init__(self) -> None:
        self.visits: i64 = 0
        self.total = 0.0
        self.chances = 0.0
        self.children: dict[int, Node] = {}

    def child(self, code: Code) -> "Node":
        node = self.children.get(code)
        if node is None:
            node = self.children[code] = Node()
        return node


class Candidate:
    def __init__(self, code: Code, merit: float) -> None:
        self.code = code
        self.merit = merit


class Trial:
    """How an order at the root has fared."""

    def __init__(self, code: Code, node: Node) -> None:
        self.code = code
        self.visits = node.visits
        self.chance = node.chances / float(node.visits)


def _visits_of(trial: Trial) -> int:
    return trial.visits


def _merit_of(candidate: Candidate) -> float:
    return candidate.merit


class Search:
    """One decision: an order for `piece`, from a state with the enemy's secrets concealed."""

    def __init__(self, known: State, side: Side, piece: PieceNumber, script: Script, seed: i64) -> None:
        self._known = known
        self._side = side
        self._script = script
        self._seed = seed >> 1
        self._dice = SeededDice(seed)
        self._root = Node()
        self._candidates = self._ranked(known, piece)
        self._scale = float(sum([piece.who.value for piece in known.counters])) / len(known.counters)

    def simulate(self, count: i64) -> None:
        for _ in range(count):
            self._simulate()

    def simulations(self) -> i64:
        return self._root.visits

    def insist_on(self, code: Code) -> None:
        """Try an order as readily as the script's favourite."""
        others = [candidate for candidate in self._candidates if candidate.code != code]
        self._candidates = [Candidate(code, self._candidates[0].merit), *others]

    def trials(self) -> list[Trial]:
        """The orders that were tried, the most tried first."""
        nodes = [(candidate.code, self._root.child(candidate.code)) for candidate in self._candidates]
        return sorted([Trial(code, node) for code, node in nodes if node.visits], key=_visits_of, reverse=True)

    def choice(self) -> Code:
        """The order that was tried most; among equals, the script's favourite."""
        best = self._candidates[0].code
        for candidate in self._candidates:
            if self._root.child(candidate.code).visits > self._root.child(best).visits:
                best = candidate.code
        return best

    def _simulate(self) -> None:
        # 1. Choose at the root. The nth trial of every candidate meets the same secrets and the
        #    same dice, so that they differ by their merits more than by their luck.
        side = self._side
        code = self._select(self._root, self._candidates, side)
        node = self._root.child(code)
        path = [self._root, node]
        luck = self._seed + (node.visits << 32)

        # 2. Guess what is hidden.
        state = self._known.copy()
        self._dice.reseed(luck)
        state.guess(side, self._dice)
        self._play(state, side, NOBODY, code, luck)

        # 3. Go down the tree while it is ripe, then let the script play on.
        in_tree = True
        for _ in range(i64(MOST_ORDERS)):
            if state.over or state.turn > self._known.turn + TURNS_AHEAD:
                break
            side = self._side if state.due(self._side) != NOBODY else enemy_of(self._side)
            piece = state.due(side)
            # An enemy who chose from the tree would be answering a sealed order that he cannot have seen.
            in_tree = in_tree and node.visits >= RIPE and (side == self._side or not state.sealed(self._side))
            if in_tree:
                code = self._select(node, self._ranked(state, piece), side)
                node = node.child(code)
                path.append(node)
            else:
                code = self._script.best(state, piece)
            self._play(state, side, piece, code, luck)

        # 4. Judge where that led, and tell every node on the way.
        value = self._evaluate(state)
        for node in path:
            node.visits += 1
            node.total += value
        path[1].chances += winning_chance(state, self._side)

    def _play(self, state: State, side: Side, piece: PieceNumber, code: Code, luck: i64) -> None:
        """Each piece has its own dice for each turn, so one changed order does not reshuffle everyone's luck."""
        self._dice.reseed(luck + (state.turn << 20) + ((piece + 2) << 1))
        state.apply(side, code, self._dice, None)
        self._dice.reseed(luck + (state.turn << 20) + 1)
        state.advance(self._dice, None)

    def _ranked(self, state: State, piece: PieceNumber) -> list[Candidate]:
        codes = state.legal(piece)
        merits = self._script.merits(state, piece, codes)
        candidates = [Candidate(codes[index], merits[index]) for index in range(len(codes))]
        candidates.sort(key=_merit_of, reverse=True)
        return candidates

    def _select(self, node: Node, candidates: list[Candidate], side: Side) -> Code:
        """UCB among the script's favourites, each starting from the script's opinion of it."""
        width = min(len(candidates), int(FIRST_WIDTH + WIDENING * math.sqrt(float(node.visits))))
        sign = 1.0 if side == self._side else -1.0
        usual = sign * node.total / float(max(1, node.visits))
        curiosity = EXPLORATION * self._scale * math.sqrt(math.log(float(node.visits + 1)))
        best = candidates[0].code
        best_bound = -math.inf
        for index in range(width):
            candidate = candidates[index]
            child = node.child(candidate.code)
            prior = usual + candidate.merit - candidates[0].merit
            value = (sign * child.total + PRIOR_VISITS * prior) / (float(child.visits) + PRIOR_VISITS)
            bound = value + curiosity / math.sqrt(float(child.visits + 1))
            if bound > best_bound:
                best, best_bound = candidate.code, bound
        return best

    def _evaluate(self, state: State) -> float:
        value = lead(state, self._side)
        if state.over:
            if state.winner != NEITHER:
                value += VICTORY * self._scale * (1.0 if state.winner == self._side else -1.0)
            return value
        for piece in state.counters:
            if piece.cell != NOWHERE:
                promise = -self._script.remoteness(state, piece, piece.cell, piece.facing)
                value += promise if piece.who.side == self._side else -promise
        return value
