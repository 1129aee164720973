"""Scripted tactics: the merit of each order, in victory points, from the facts that the rules give.

This is the whole of the navigator's judgement. The search uses it too, to rank its candidates
and to play its simulations.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gridnav.engine.counters import NOBODY, Counter, PieceNumber, Side
from gridnav.engine.dice import Dice, SeededDice
from gridnav.engine.doctrine import Doctrine
from gridnav.engine.orders import Code, piece_of
from gridnav.engine.state import State
from gridnav.engine.tactics import Forecast
from gridnav.engine.victory.exits import exit_at
from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import Cell
from gridnav_ai.fleet.plan import Plan, plan_for
from gridnav_ai.fleet.stations import DISCIPLINE, Station, guides_station, leader_of, squadron_of, station_on
from gridnav_ai.memo import Memo
from gridnav_ai.plans import errand_for
from gridnav_ai.prospects import Prospects
from gridnav_ai.routing.errands import UNREACHABLE, Errand
from gridnav_ai.stakes import Stakes

WHIM_STEPS: Final = 1000
# Of a piece's value.
TIE: Final = 0.0005


class Script:
    """It plans errands from one position, each when first needed, and judges any position that may follow.

    `plans` holds a plan for either side or both. A side that has none gets the one that its admiral would draw up.
    """

    def __init__(self, known: State, doctrine: Doctrine | None = None, plans: dict[Side, Plan] | None = None) -> None:
        self._known = known
        self.doctrine = doctrine or known.tactics().doctrine()
        self.stakes = Stakes(known.setup)
        self._errands: dict[int, Errand | None] = {}
        self._plans: list[Plan | None] = [plans.get(0), plans.get(1)] if plans else [None, None]
        self._stations: dict[int, Station | None] = {}
        self._hexes = Memo(known.chart.size)
        self._berths = Memo(known.chart.size * 6)
        self._forecast = Forecast()

    def plan(self, side: Side) -> Plan:
        plan = self._plans[side]
        if plan is None:
            plan = self._plans[side] = plan_for(self._known, side, self.doctrine, self.stakes)
        return plan

    def errand(self, piece: PieceNumber) -> Errand | None:
        if piece not in self._errands:
            ship = self._known.counters[piece]
            self._errands[piece] = errand_for(self._known, ship, self.doctrine, self.stakes, self.plan(ship.who.side))
        return self._errands[piece]

    def station(self, piece: PieceNumber) -> Station | None:
        """Her station for the move that she is to make from the known position, if she has one."""
        if piece not in self._stations:
            self._stations[piece] = self._find_station(self._known.counters[piece])
        return self._stations[piece]

    def _find_station(self, ship: Counter) -> Station | None:
        known, plan = self._known, self.plan(ship.who.side)
        squadron = squadron_of(known, ship, plan) if ship.due and self.doctrine.station > 0 else []
        if not squadron or known.tactics().destination(ship.who.number):
            return None
        if ship is squadron[0]:
            return guides_station(known, squadron, plan)
        leader, move = leader_of(ship, squadron, plan), Forecast()
        if leader.due:
            known.tactics().forecast(self.best(known, leader.who.number), move)
        else:
            move.ends_at(leader.cell, leader.facing)
            for code in known.sealed(ship.who.side):
                if piece_of(code) == leader.who.number:
                    known.tactics().forecast(code, move)
        return station_on(known, ship, squadron, plan, move.cell, move.facing) if move.moves else None

    def best(self, state: State, piece: PieceNumber) -> Code:
        codes = state.legal(piece)
        return codes[0] if len(codes) == 1 else self.best_of(state, piece, codes)

    def by_the_book(self, state: State, piece: PieceNumber, seed: i64) -> Code:
        """The navigator's order: the best, with chance left to part any that are as good as each other."""
        return self.on_a_whim(state, piece, SeededDice(seed), TIE)

    def on_a_whim(self, state: State, piece: PieceNumber, dice: Dice, whim: float) -> Code:
        return self.best_of(state, piece, state.legal(piece), dice, whim)

    def best_of(
        self, state: State, piece: PieceNumber, codes: list[Code], dice: Dice | None = None, whim: float = 0.0
    ) -> Code:
        """The best of these orders, after the dice have added up to `whim` of her value to the merit of each."""
        merits = self.merits(state, piece, codes)
        if dice is not None and whim > 0:
            step = whim * float(state.counters[piece].who.value) / WHIM_STEPS
            for index in range(len(codes)):
                merits[index] += step * float(dice.roll(WHIM_STEPS))
        return codes[_highest(merits)]

    def merits(self, state: State, number: PieceNumber, codes: list[Code]) -> vec[float]:
        piece, doctrine, forecast = state.counters[number], self.doctrine, self._forecast
        tactics, merits = state.tactics(), vec[float]([0.0] * len(codes))
        # This comes first, since it may weigh her leader's orders.
        unmoved = state.turn == self._known.turn and piece.cell == self._known.counters[number].cell
        plan, station = self.plan(piece.who.side), self.station(number) if unmoved else None
        # Many orders end alike. The danger in a hex does not even depend on her facing.
        hexes, berths = self._hexes, self._berths
        hexes.clear()
        berths.clear()
        prospects: Prospects | None = None
        errand: Errand | None = None
        stakes = self.stakes
        risk = doctrine.risk * stakes.wariness(piece)
        for index in range(len(codes)):
            forecast.clear()
            tactics.forecast(codes[index], forecast)
            gain = forecast.gain
            if stakes.any and forecast.target != NOBODY:
                gain *= stakes.weight(state.counters[forecast.target])
            merit = gain - risk * forecast.cost - doctrine.delay * forecast.delay * float(piece.who.value)
            if forecast.leaves:
                merit = self._leaving(state, piece, forecast.cell if forecast.moves else piece.cell)
            elif forecast.moves:
                if prospects is None:
                    prospects, errand = Prospects(state, piece, doctrine, stakes, plan), self.errand(number)
                cell, facing = forecast.cell, forecast.facing
                if not hexes.has(cell):
                    hexes.put(cell, prospects.standing(cell))
                if not berths.has(cell * 6 + facing):
                    remoteness = self._remoteness(state, piece, errand, cell, facing)
                    if station is not None:
                        remoteness += self._off_station(piece, station, cell, facing)
                    berths.put(cell * 6 + facing, prospects.offence(cell, facing) - remoteness)
                merit += hexes.get(cell) + berths.get(cell * 6 + facing)
                if errand is not None:
                    merit += max(doctrine.pull * float(piece.who.value), errand.haste) * errand.time_saved(
                        piece, forecast
                    )
            elif forecast.target != NOBODY:
                # Fire does more good on a target that is nearly finished.
                merit *= 1.0 + doctrine.urgency * (1.0 - state.counters[forecast.target].vigour())
                merit *= 1.0 + doctrine.focus if forecast.target == plan.target else 1.0
            merits[index] = merit
        return merits

    def _leaving(self, state: State, piece: Counter, cell: Cell) -> float:
        """To leave by an exit is the best that she can do, and otherwise the worst, unless she is bound for home."""
        way = self.errand(piece.who.number)
        wanted = exit_at(state, piece, cell) is not None or (way is not None and way.homeward)
        worth = float(piece.who.value) + self.stakes.points(piece)
        # Every other move is charged for her distance from her errand, and leaving must not escape that.
        return worth if wanted else -worth - self.remoteness(state, piece)

    def disorder(self, state: State, side: Side, minded: list[bool]) -> float:
        """What it costs the side's minded ships to be off station, once they have moved from the known position."""
        cost = 0.0
        for piece in state.counters:
            ours = piece.who.side == side and piece.on_chart() and minded[piece.who.number]
            station = self.station(piece.who.number) if ours else None
            if station is not None:
                cost += self._off_station(piece, station, piece.cell, piece.facing)
        return cost

    def _off_station(self, piece: Counter, station: Station, cell: Cell, facing: Facing) -> float:
        start = self._known.counters[piece.who.number]
        turns = station.hexes_off(self._known, start.cell, cell, facing) / float(start.pace())
        strictness = self.doctrine.station * (DISCIPLINE if self.plan(piece.who.side).formation else 1.0)
        return strictness * self._cost_of_a_turn(piece, self.errand(piece.who.number)) * turns

    def _cost_of_a_turn(self, piece: Counter, errand: Errand | None) -> float:
        return max(self.doctrine.pull * float(piece.who.value), 0.0 if errand is None else errand.haste)

    def remoteness(self, state: State, piece: Counter) -> float:
        """What it costs her to be so far from her errand."""
        return self._remoteness(state, piece, self.errand(piece.who.number), piece.cell, piece.facing)

    def _remoteness(self, state: State, piece: Counter, errand: Errand | None, cell: Cell, facing: Facing) -> float:
        if errand is None:
            return 0.0
        time = errand.route.time(cell, facing)
        if errand.quarry != NOBODY and state.counters[errand.quarry].on_chart():
            # The route leads only near him. If no water does even that, get as near as the shore allows.
            direct = float(state.chart.distance(cell, state.counters[errand.quarry].cell)) / float(max(1, piece.pace()))
            time = time + direct if time >= UNREACHABLE else max(time, direct)
        return self._cost_of_a_turn(piece, errand) * time


def _highest(merits: vec[float]) -> i64:
    best: i64 = 0
    for index in range(1, len(merits)):
        if merits[index] > merits[best]:
            best = index
    return best
