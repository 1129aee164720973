"""Monte Carlo tree search, guided by the script.

The tree is open-loop: a node stands for a series of orders, whatever the dice did between them.
Values are in victory points for the searching side.
"""

import math
from typing import Final

from mypy_extensions import i64

from ai.judgement import lead, winning_chance
from ai.prospects import Prospects
from ai.script import Script
from ai.tree import Candidate, Node, Trial, ranked
from gridnav.engine.counters import NEITHER, NOBODY, PieceNumber, Side, enemy_of
from gridnav.engine.dice import SeededDice
from gridnav.engine.orders import Code, piece_of
from gridnav.engine.state import State


class Knobs:
    def __init__(self) -> None:
        self.first_width = 2.0
        self.widening = 0.35
        self.ripe: i64 = 24
        self.exploration = 0.25
        self.victory = 1.0
        self.prior_visits = 8.0
        self.prior_scale = 1.0
        self.ahead: i64 = 1
        self.glance: i64 = 999
        self.whim = 0.0
        self.plans: i64 = 1
        self.readiness = 0.0
        self.standing = 0.0
        self.remote = 1.0
        self.strength = 1.0
        self.by_value = False


# A simulation gives at most so many orders, and so many more for each piece.
ORDERS: Final = 24
ORDERS_A_PIECE: Final = 2


class Search:
    """One decision: an order for `piece`, from a state with the enemy's secrets concealed."""

    def __init__(
        self, known: State, side: Side, piece: PieceNumber, script: Script, seed: i64, knobs: Knobs | None = None
    ) -> None:
        self._k = knobs or Knobs()
        self._known = known
        self._side = side
        self._script = script
        self._seed = seed >> 1
        self._dice = SeededDice(seed)
        self._whims = SeededDice(seed)
        self._root = Node()
        self._candidates = ranked(script, known, piece)
        self._scale = float(sum([piece.who.value for piece in known.counters])) / len(known.counters)
        self._most_orders = ORDERS + ORDERS_A_PIECE * len([piece for piece in known.counters if piece.on_chart()])
        # Whether the enemy is writing his orders now, and sets of orders that he might write.
        self._simultaneous = known.due(enemy_of(side)) != NOBODY
        self._plans: list[list[Code]] = []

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
        """The orders that were tried, the most tried first; among equals, the script's favourite."""
        return self._root.trials(self._candidates)

    def choice(self) -> Code:
        trials = self.trials()
        return trials[0].code if trials else self._candidates[0].code

    def settled(self, to_come: i64) -> bool:
        """Whether so many more simulations could not change the choice."""
        trials = self.trials()
        return len(trials) > 0 and trials[0].visits - (trials[1].visits if len(trials) > 1 else 0) > to_come

    def _simulate(self) -> None:
        # 1. Choose at the root. The nth trial of every candidate meets the same secrets and the
        #    same dice, so that they differ by their merits more than by their luck.
        code = self._select(self._root, self._candidates, self._side)
        node = self._root.child(code)
        path = [self._root, node]
        trial = node.visits
        luck = self._seed + (trial << 32)

        # 2. Guess what is hidden. Until a die is thrown, one series of orders always gives one position.
        state = self._known.copy()
        self._dice.reseed(luck)
        self._whims.reseed(luck + 1)
        state.guess(self._side, self._dice)
        certain = not self._dice.thrown
        plan = self._plan(state, trial, certain) if self._simultaneous else []
        certain = self._play(state, self._side, NOBODY, code, luck) and certain

        # 3. Go down the tree while it is ripe or certain, then let the script play on.
        in_tree = True
        for _ in range(self._most_orders):
            side = self._side if state.due(self._side) != NOBODY else enemy_of(self._side)
            if state.over or state.turn > max(1, self._known.turn) + self._k.ahead + (0 if side == self._side else 1):
                break
            if plan and side != self._side:
                for code in plan:
                    self._play(state, side, piece_of(code), code, luck)
                plan, certain = [], False
                continue
            piece = state.due(side)
            # An enemy who chose from the tree would be answering a sealed order that he cannot have seen.
            ripe = node.visits >= self._k.ripe and (side == self._side or not state.sealed(self._side))
            in_tree = in_tree and (ripe or certain)
            if in_tree:
                candidates = node.candidates if certain and node.candidates else ranked(self._script, state, piece)
                node.candidates = candidates
                code = self._select(node, candidates, side) if ripe else candidates[0].code
                node = node.child(code)
                path.append(node)
            else:
                code = self._script.best_of(state, piece, self._glance(state.legal(piece), luck, state.turn, piece))
            certain = self._play(state, side, piece, code, luck) and certain

        # 4. Judge where that led, and tell every node on the way.
        value = self._evaluate(state)
        for node in path:
            node.visits += 1
            node.total += value
        path[1].chances += winning_chance(state, self._side)

    def _plan(self, guessed: State, trial: i64, certain: bool) -> list[Code]:
        """The enemy's sealed orders for a trial. He writes them before ours are on the table."""
        slot = trial % self._k.plans
        if certain and slot < len(self._plans):
            return self._plans[slot]
        state, enemy = guessed.copy(), enemy_of(self._side)
        state.conceal(enemy)
        plan: list[Code] = []
        while state.due(enemy) != NOBODY:
            plan.append(self._script.on_a_whim(state, state.due(enemy), self._whims, self._k.whim if slot else 0.0))
            state.apply(enemy, plan[-1], self._whims, None)
        if certain:
            self._plans.append(plan)
        return plan

    def _glance(self, codes: list[Code], luck: i64, turn: i64, piece: PieceNumber) -> list[Code]:
        """Far down a simulation, a captain considers only the most ordinary order and a few others."""
        if len(codes) <= self._k.glance:
            return codes
        self._whims.reseed(luck + (turn << 20) + piece + 2)
        few = [codes[0]]
        for index in range(self._k.glance - 1):
            start, end = (
                1 + index * (len(codes) - 1) // (self._k.glance - 1),
                1 + (index + 1) * (len(codes) - 1) // (self._k.glance - 1),
            )
            few.append(codes[start + self._whims.roll(end - start) - 1])
        return few

    def _play(self, state: State, side: Side, piece: PieceNumber, code: Code, luck: i64) -> bool:
        """Return whether no die was thrown.

        Each piece has its own dice for each turn, so one changed order does not reshuffle everyone's luck.
        """
        self._dice.reseed(luck + (state.turn << 20) + ((piece + 2) << 1))
        state.apply(side, code, self._dice, None)
        thrown = self._dice.thrown
        self._dice.reseed(luck + (state.turn << 20) + 1 + (side << 12))
        state.advance(self._dice, None)
        return not (thrown or self._dice.thrown)

    def _select(self, node: Node, candidates: list[Candidate], side: Side) -> Code:
        """UCB among the script's favourites, each starting from the script's opinion of it."""
        k = self._k
        width = min(len(candidates), int(k.first_width + k.widening * math.sqrt(float(node.visits))))
        sign = 1.0 if side == self._side else -1.0
        usual = sign * node.total / float(max(1, node.visits))
        curiosity = k.exploration * self._scale * math.sqrt(math.log(float(node.visits + 1)))
        best = candidates[0].code
        best_bound = -math.inf
        for index in range(width):
            candidate = candidates[index]
            child = node.child(candidate.code)
            prior = usual + k.prior_scale * (candidate.merit - candidates[0].merit)
            value = (sign * child.total + k.prior_visits * prior) / (float(child.visits) + k.prior_visits)
            bound = value + curiosity / math.sqrt(float(child.visits + 1))
            if bound > best_bound:
                best, best_bound = candidate.code, bound
        return best

    def _evaluate(self, state: State) -> float:
        k = self._k
        value = lead(state, self._side)
        if state.over:
            if state.winner != NEITHER:
                value += k.victory * self._scale * (1.0 if state.winner == self._side else -1.0)
            return value
        for piece in state.counters:
            if piece.on_chart():
                promise = -k.remote * self._script.remoteness(state, piece)
                if k.readiness > 0:
                    prospects = Prospects(state, piece, self._script.doctrine)
                    promise += k.readiness * prospects.offence(piece.cell, piece.facing)
                    if k.standing > 0:
                        promise += k.standing * prospects.standing(piece.cell)
                value += promise if piece.who.side == self._side else -promise
        return value
