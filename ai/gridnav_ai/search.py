"""Monte Carlo tree search, guided by the script.

The tree is open-loop: a node stands for a series of orders, whatever the dice did between them.
Values are in victory points for the searching side. In a great battle, pieces far from the one
being ordered just give their most ordinary order.
"""

import math
from typing import Final

from mypy_extensions import i64

from gridnav.engine.counters import NOBODY, Counter, PieceNumber, Side, enemy_of
from gridnav.engine.dice import SeededDice
from gridnav.engine.orders import Code, piece_of
from gridnav.engine.state import State
from gridnav.hexes.grid import NOWHERE
from gridnav_ai.fleet.plan import is_quarry
from gridnav_ai.focus import minded_from
from gridnav_ai.habits import Habits
from gridnav_ai.judgement import worth_of_position
from gridnav_ai.learning.judge import Judge
from gridnav_ai.learning.network import Network
from gridnav_ai.luck import Luck
from gridnav_ai.script import Script
from gridnav_ai.tree import Candidate, Node, Trial, any_moves, ranked, ranked_for_side, varied

# A node considers the script's best FIRST_WIDTH orders, and more as the root of its visits grows.
FIRST_WIDTH: Final = 2.0
WIDENING: Final = 0.35
# A node branches only after this many visits. Until then the script speaks for it.
RIPE: Final = 24
# How far to explore, as a share of the mean value of a ship with all aboard her.
EXPLORATION: Final = 0.2
# The script's opinion of an order counts as so many simulations, and so many more for each real one:
# it knows of things that lie beyond a simulation's end, such as a slow gun's reloading.
PRIOR_VISITS: Final = 8.0
LASTING_PRIOR: Final = 0.4

# The enemy's sealed orders are drawn from so many sets. Chance sways his script more in each, up to this
# share of a piece's value.
PLANS: Final = 16
WHIM: Final = 0.2

# When a simulation plays more than one turn, the position after the first counts for this share of its value.
# It has had less luck in it.
FIRST_TURN: Final = 0.4

# A simulation gives at most so many orders a turn, and so many more for each piece.
ORDERS: Final = 24
ORDERS_A_PIECE: Final = 2
UNMOVED: Final = -1.0


def _sees_an_enemy(state: State, ship: Counter) -> bool:
    for other in state.counters:
        if ship.on_chart() and is_quarry(ship, other) and state.chart.in_sight(ship.cell, other.cell):
            return True
    return False


class Search:
    """One decision: an order for `piece`, or with NOBODY for any, from a state with the enemy's secrets concealed.

    With no `network`, positions are judged by the rule set's doctrine alone.
    """

    def __init__(
        self, known: State, side: Side, piece: PieceNumber, script: Script, seed: i64, network: Network | None = None
    ) -> None:
        self._known = known
        self._side = side
        self._script = script
        # Each piece throws for her own orders, and the umpire throws between them.
        self._umpire: i64 = len(known.counters)
        self._dice = Luck(seed >> 1, self._umpire + 1, script.doctrine.steady_trials)
        # What our ships' being off station cost in this simulation, once they have made their first move.
        self._disorder = UNMOVED
        self._root = Node()
        self._trial: i64 = 0
        self._habits = Habits(script, seed >> 1)
        ranking = ranked_for_side(script, known, side) if piece == NOBODY else ranked(script, known, piece)
        self._candidates = varied(known, ranking)
        # Whether it decides where a piece will lie.
        self.moving = any_moves(known, [candidate.code for candidate in ranking])
        ship = known.counters[piece_of(self._candidates[0].code)]
        self._minded = minded_from(known, ship.who.number)
        companies = len([placement for placement in known.setup.placements if placement.cell != NOWHERE])
        self._scale = float(sum([piece.who.value for piece in known.counters])) / max(1, companies)
        # The weights know of fighting and not of pilotage. With no enemy in sight, they keep her out of straits.
        self._judge = Judge(known, script, network, trusting=_sees_an_enemy(known, ship))
        self._first_turn = max(1, known.turn)
        self._last_turn = self._first_turn + self._judge.turns_ahead()
        self._most_orders = ORDERS + ORDERS_A_PIECE * len([piece for piece in known.counters if piece.on_chart()])
        # Whether the enemy is writing his orders now, and what he might write.
        self._simultaneous = known.due(enemy_of(side)) != NOBODY
        self._plans: list[list[Code]] = []
        # Sets that he is expected to write instead, in one trial of every so many.
        self._expected: list[list[Code]] = []
        self._expected_every: i64 = 2

    def simulate(self, count: i64) -> None:
        for _ in range(count):
            self._simulate(self._select(self._root, self._candidates, self._side), self._last_turn)

    def survey(self, orders: i64, trials: i64) -> None:
        """Try each of the script's first few orders so many times."""
        for candidate in self._candidates[:orders]:
            for _ in range(trials):
                self.try_order(candidate.code)

    def try_order(self, code: Code, further: bool = False) -> None:
        """`further` plays one turn more than usual."""
        self._simulate(code, self._last_turn + 1 if further else self._last_turn)

    def looks_past_this_turn(self) -> bool:
        return self._last_turn > self._first_turn

    def candidates(self) -> list[Candidate]:
        """The script's favourite first."""
        return self._candidates

    def fared(self, code: Code) -> Node:
        return self._root.child(code)

    def expect(self, plans: list[list[Code]]) -> None:
        """Before any simulation: have the enemy seal one of these sets of orders in every other trial."""
        self._expected = plans

    def for_the_enemy(self, table: State, piece: PieceNumber, seed: i64, ours: list[Code]) -> "Search":
        """His search for a piece's order, if he were sure what we would seal."""
        his = Search(table, enemy_of(self._side), piece, self._script, seed)
        his._expected, his._expected_every = [ours], 1
        his._judge, his._last_turn, his._habits = self._judge, self._last_turn, self._habits
        return his

    def likely_orders(self, table: State, side: Side, dice: SeededDice, whim: float) -> list[Code]:
        """What the script, swayed by chance, would seal for the side's due pieces. The table is not changed."""
        state = table.copy()
        plan: list[Code] = []
        while state.due(side) != NOBODY:
            piece = state.due(side)
            minded = self._minded[piece]
            plan.append(self._script.on_a_whim(state, piece, dice, whim) if minded else state.legal(piece)[0])
            state.apply(side, plan[-1], dice, None)
        return plan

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
        return self._root.visits > to_come and self._root.leader_ahead_by() > to_come

    def _simulate(self, first: Code, last_turn: i64) -> None:
        # 1. The nth trial of every order at the root meets the same secrets and the same dice, so
        #    that they differ by their merits more than by their luck.
        path = [self._root, self._root.child(first)]
        trial = self._trial = path[1].visits
        self._dice.begin(trial)
        self._disorder = UNMOVED

        # 2. Guess what is hidden, the enemy's sealed orders among it.
        state = self._known.copy()
        state.guess(self._side, self._dice)
        certain = not self._dice.thrown
        plan = self._plan(state, trial, certain) if self._simultaneous else []

        # 3. Go down the tree, and then let the script play on.
        certain = self._play(state, self._side, piece_of(first), first) and certain
        self._descend(state, path, plan, certain)
        self.play_on(state, self._first_turn)

        # 4. Judge where that led, and tell every node on the way.
        value = self._outcome(state, last_turn) - max(0.0, self._disorder)
        for node in path:
            node.visits += 1
            node.total += value
        path[1].chances += self._judge.last_chance

    def _outcome(self, state: State, last_turn: i64) -> float:
        """The value of a simulation that has played its first turn. It plays any others."""
        if last_turn == self._first_turn:
            return self._judge.worth(state, self._side, self._scale, self._minded)
        early = worth_of_position(state, self._side, self._script, self._scale, self._minded)
        for turn in range(self._first_turn + 1, last_turn + 1):
            self.play_on(state, turn)
        return FIRST_TURN * early + (1.0 - FIRST_TURN) * self._judge.worth(state, self._side, self._scale, self._minded)

    def _plan(self, guessed: State, trial: i64, certain: bool) -> list[Code]:
        """The enemy writes his orders on a table from which all our secrets are gone, so he cannot answer them."""
        if certain and self._expected:
            rounds = trial // self._expected_every
            if (trial + 1) % self._expected_every == 0:
                return self._expected[rounds % len(self._expected)]
            trial -= rounds
        slot = trial % PLANS
        if certain and slot < len(self._plans):
            return self._plans[slot]
        state, enemy = guessed.copy(), enemy_of(self._side)
        state.conceal(enemy)
        plan = self.likely_orders(state, enemy, self._dice, WHIM * (float(slot) / PLANS) ** 2)
        if certain:
            self._plans.append(plan)
        return plan

    def _descend(self, state: State, path: list[Node], plan: list[Code], certain: bool) -> None:
        """Until a die is thrown, one series of orders always gives one position, so its ranking can be kept."""
        while len(path) < self._most_orders and not self._is_past(state, self._last_turn):
            node, side = path[-1], self._next_side(state)
            if plan and side != self._side:
                for code in plan:
                    self._play(state, side, piece_of(code), code)
                plan, certain = [], False
                continue
            # An enemy who chose from the tree would be answering a sealed order that he cannot have seen.
            ripe = node.visits >= RIPE and (side == self._side or not state.sealed(self._side))
            if not (ripe or certain or plan):
                return
            piece = state.due(side)
            if not (certain and node.candidates):
                minded = self._minded[piece]
                node.candidates = (
                    ranked(self._script, state, piece) if minded else [Candidate(state.legal(piece)[0], 0)]
                )
            code = self._select(node, node.candidates, side) if ripe else node.candidates[0].code
            path.append(node.child(code))
            certain = self._play(state, side, piece, code) and certain

    def play_on(self, state: State, turn: i64) -> None:
        for _ in range(self._most_orders):
            if self._is_past(state, turn):
                return
            side = self._next_side(state)
            piece = state.due(side)
            code = self._habits.order(state, piece, self._trial) if self._minded[piece] else state.legal(piece)[0]
            self._play(state, side, piece, code)

    def _next_side(self, state: State) -> Side:
        return self._side if state.due(self._side) != NOBODY else enemy_of(self._side)

    def _is_past(self, state: State, turn: i64) -> bool:
        """A turn is played up to our first decision after it, so the enemy always has his answer."""
        if state.over or state.turn <= turn:
            return state.over
        return state.turn > turn + 1 or state.due(self._side) != NOBODY

    def _play(self, state: State, side: Side, piece: PieceNumber, code: Code) -> bool:
        """Return whether no die was thrown."""
        dice = self._dice
        dice.hand_to(piece, state.turn)
        state.apply(side, code, dice, None)
        thrown = dice.take_back()
        dice.hand_to(self._umpire, state.turn)
        state.advance(dice, None)
        if self._disorder == UNMOVED and state.turn > self._known.turn:
            self._disorder = self._script.disorder(state, self._side, self._minded)
        return not dice.take_back() and not thrown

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
            weight = PRIOR_VISITS + LASTING_PRIOR * float(child.visits)
            value = (sign * child.total + weight * prior) / (float(child.visits) + weight)
            bound = value + curiosity / math.sqrt(float(child.visits + 1))
            if bound > best_bound:
                best, best_bound = candidate.code, bound
        return best
