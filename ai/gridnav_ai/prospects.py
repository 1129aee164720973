"""What a piece stands to give and to take in the places that she might move to."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from gridnav.engine.counters import Counter
from gridnav.engine.doctrine import Doctrine
from gridnav.engine.setup import REACH
from gridnav.engine.state import State
from gridnav.hexes.compass import Facing, off_the_bow
from gridnav.hexes.grid import Cell
from gridnav_ai.fleet.geometry import are_near
from gridnav_ai.fleet.plan import NO_PLAN, Plan, is_occupied, is_quarry
from gridnav_ai.plans import is_open_to, is_relieved
from gridnav_ai.routing.throng import free_berths
from gridnav_ai.stakes import Stakes

# She minds only the nearest few, so that a decision costs no more in a great fleet than in a small one.
ENEMIES_MINDED: Final = 5
FRIENDS_MINDED: Final = 3
# A ship threatens to ram whatever is within her pace and this angle of her bow.
CHARGE_DEGREES: Final = 61.0
# Friends within this many hexes are near enough.
STATION_HEXES: Final = 3
# What is left of the worth of denying a zone, when a friend is there who may yet leave it or be beaten.
SECOND_DENIER: Final = 0.15


def _nearest(state: State, piece: Counter, others: vec[Counter], most: i64) -> vec[Counter]:
    if len(others) <= most:
        return others
    kept = others[:most]
    ranges = vec[i64]([state.chart.distance(piece.cell, other.cell) for other in kept])
    farthest = _greatest(ranges)
    for index in range(most, len(others)):
        hexes = state.chart.distance(piece.cell, others[index].cell)
        if hexes < ranges[farthest]:
            kept[farthest], ranges[farthest] = others[index], hexes
            farthest = _greatest(ranges)
    return kept


def _greatest(ranges: vec[i64]) -> i64:
    greatest: i64 = 0
    for index in range(1, len(ranges)):
        if ranges[index] > ranges[greatest]:
            greatest = index
    return greatest


class Prospects:
    def __init__(self, state: State, piece: Counter, doctrine: Doctrine, stakes: Stakes, plan: Plan = NO_PLAN) -> None:
        self._state = state
        self._tactics = tactics = state.tactics()
        self._piece = piece
        self._doctrine = doctrine
        self._stakes = stakes
        enemies, friends = vec[Counter](), vec[Counter]()
        for other in state.counters:
            if is_quarry(piece, other):
                enemies = append(enemies, other)
            elif other is not piece and _keeps_company(state, piece, other):
                friends = append(friends, other)
        self._enemies = enemies = _nearest(state, piece, enemies, ENEMIES_MINDED)
        self._friends = _nearest(state, piece, friends, FRIENDS_MINDED)
        self._pace = piece.pace()
        self._all_round = tactics.fires_all_round()
        # For each enemy: where to expect him, his pace, and what a charge by her on him, or by him on her, is worth.
        self._expected = vec[i64]([tactics.reckoning(enemy) for enemy in enemies])
        self._paces = vec[i64]([enemy.pace() for enemy in enemies])
        self._ours = vec[float]([-1.0] * len(enemies))
        self._theirs = vec[float]([-1.0] * len(enemies))
        self._berths: dict[int, list[Cell]] = {}
        # What her chances against each count for, and his against her.
        self._weights = vec[float]([0.0] * len(enemies))
        self._dreads = vec[float]([1.0] * len(enemies))
        # The hexes from each to the nearest of her friends, who may draw his attack.
        self._covered = vec[i64]([state.chart.size] * len(enemies))
        for index in range(len(enemies)):
            enemy = enemies[index]
            for friend in self._friends:
                hexes = state.chart.distance(friend.cell, self._expected[index])
                self._covered[index] = min(self._covered[index], hexes)
            weight = stakes.weight(enemy) * (1.0 + doctrine.prey * (1.0 - enemy.vigour()))
            if tactics.moves_after(enemy):
                weight, self._dreads[index] = weight * doctrine.unsure, doctrine.pounce
            self._weights[index] = weight * (1.0 + doctrine.focus) if enemy.who.number == plan.target else weight
        closed_up = doctrine.close_order > 0 and not stakes.any and self._sees_one_coming()
        self._company = doctrine.company + (doctrine.close_order if closed_up else 0.0)
        self._fear = (1.0 + doctrine.frailty * (1.0 - piece.vigour())) * stakes.wariness(piece) / plan.boldness
        # The zone that the enemy must not hold alone, and what it is worth for her to lie in it.
        self._denied = denied = None if stakes.sheltered(piece) else plan.denied
        self._denial = 0.0 if denied is None else doctrine.zone * stakes.of_step(denied)
        if denied is not None and is_occupied(state, denied, piece):
            self._denial *= SECOND_DENIER

    def _sees_one_coming(self) -> bool:
        """Whether she is afloat, with an enemy near and in sight who can move."""
        chart, piece = self._state.chart, self._piece
        for enemy in self._enemies:
            near = enemy.pace() > 0 and are_near(chart, piece, enemy)
            if near and chart.navigable(piece.cell) and chart.in_sight(piece.cell, enemy.cell):
                return True
        return False

    def offence(self, cell: Cell, facing: Facing) -> float:
        """Her best chance to ram or board from a place next turn; and her best shot, if that hangs on her facing."""
        state, piece = self._state, self._piece
        shock = 0.0
        for index in range(len(self._enemies)):
            enemy, there = self._enemies[index], self._expected[index]
            if state.chart.distance(cell, there) <= self._pace and self._bows_on(cell, facing, there):
                if self._is_screened(enemy, cell):
                    continue
                if self._ours[index] < 0:
                    self._ours[index] = self._tactics.shock(piece, enemy) * self._weights[index]
                faced = self._doctrine.flank == 0 or self._bows_on(there, enemy.facing, cell)
                shock = max(shock, self._ours[index] * (1.0 if faced else 1.0 + self._doctrine.flank))
        return self._doctrine.threat * shock + (0.0 if self._all_round else self._fire(cell, facing))

    def _is_screened(self, enemy: Counter, cell: Cell) -> bool:
        """Whether he lies fast, with other ships in every berth on her side of him."""
        state, chart = self._state, self._state.chart
        if not state.ties(enemy.who.number):
            return False
        berths = self._berths.get(enemy.who.number)
        if berths is None:
            berths = self._berths[enemy.who.number] = free_berths(state, self._piece, enemy)
        return not any(chart.distance(cell, berth) < chart.distance(cell, enemy.cell) for berth in berths)

    def _fire(self, cell: Cell, facing: Facing) -> float:
        fire = 0.0
        for index in range(len(self._enemies)):
            harm = self._tactics.firepower(self._piece, cell, facing, self._enemies[index], self._expected[index])
            fire = max(fire, harm * self._weights[index])
        return self._doctrine.fire * fire

    def standing(self, cell: Cell) -> float:
        """What a hex is worth to her, whatever her facing."""
        fire = self._fire(cell, self._piece.facing) if self._all_round else 0.0
        return fire + self._zones(cell) + self._close_quarters(cell) - self._danger(cell) - self._loneliness(cell)

    def _danger(self, cell: Cell) -> float:
        state, piece = self._state, self._piece
        danger = 0.0
        for index in range(len(self._enemies)):
            enemy, there = self._enemies[index], self._expected[index]
            harm = self._doctrine.caution * self._tactics.firepower(enemy, there, enemy.facing, piece, cell)
            hexes = state.chart.distance(there, cell)
            if hexes <= self._paces[index] + 1 and self._paces[index] > 0:
                charges = hexes <= self._paces[index] and self._bows_on(there, enemy.facing, cell)
                weight = self._doctrine.sweep + (self._doctrine.danger if charges else 0.0)
                if weight > 0 and self._theirs[index] < 0:
                    self._theirs[index] = self._tactics.shock(enemy, piece)
                harm += weight * self._theirs[index]
            danger += self._dreads[index] * harm * (self._doctrine.cover if hexes > self._covered[index] else 1.0)
        return min(self._fear * danger, float(piece.who.value))

    def _close_quarters(self, cell: Cell) -> float:
        """Within an enemy's reach, she wants more friends about her than he has, and way on her."""
        chart, piece, doctrine = self._state.chart, self._piece, self._doctrine
        ours, theirs = _power(piece), 0.0
        for index in range(len(self._enemies)):
            there = self._expected[index]
            if chart.distance(there, cell) <= self._paces[index] + 1 and chart.in_sight(there, cell):
                theirs += _power(self._enemies[index])
        if theirs == 0:
            return 0.0
        for friend in self._friends:
            if chart.distance(friend.cell, cell) <= friend.pace() + 1:
                ours += _power(friend)
        way = float(chart.distance(piece.cell, cell)) / float(max(1, self._pace))
        return float(piece.who.value) * (doctrine.numbers * (ours - theirs) / (ours + theirs) + doctrine.way * way)

    def _loneliness(self, cell: Cell) -> float:
        hexes: i64 = 0
        for friend in self._friends:
            hexes += max(0, self._state.chart.distance(cell, friend.cell) - STATION_HEXES)
        turns = float(hexes) / float(max(1, self._pace) * FRIENDS_MINDED)
        return self._company * float(self._piece.who.value) * turns

    def _zones(self, cell: Cell) -> float:
        setup, merit = self._state.setup, 0.0
        for aim in setup.objectives:
            if aim.zone.holds(cell) and is_open_to(self._state, aim, self._piece):
                turns_to_wait = setup.turns - self._state.turn if aim.kind == REACH and not aim.decides else 0
                need = self._doctrine.relief if is_relieved(self._state, aim, self._piece) else 1.0
                merit += need * self._doctrine.zone * self._stakes.of_step(aim) / float(1 + turns_to_wait)
        return merit + (self._denial if self._denied is not None and self._denied.zone.holds(cell) else 0.0)

    def _bows_on(self, cell: Cell, facing: Facing, target: Cell) -> bool:
        chart = self._state.chart
        return abs(off_the_bow(chart.bearing(cell, target), facing)) < CHARGE_DEGREES and chart.in_sight(cell, target)


def _power(piece: Counter) -> float:
    return float(piece.who.value) * piece.vigour()


def _keeps_company(state: State, piece: Counter, other: Counter) -> bool:
    """A friend who is fit, able to move, and in her own element."""
    friend = other.who.side == piece.who.side and other.fit() and other.pace() > 0
    return friend and state.chart.ashore(other.cell) == state.chart.ashore(piece.cell)
