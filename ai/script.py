"""Scripted tactics: the merit of each order, in victory points, from the facts that the rules give.

This is the whole of the navigator's judgement. The search uses it too, to rank its candidates
and to play its simulations.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from gridnav.engine.counters import NOBODY, Counter, PieceNumber
from gridnav.engine.facts import Forecast
from gridnav.engine.orders import Code
from gridnav.engine.state import State
from gridnav.hexes.chart import Chart
from gridnav.hexes.compass import Facing, off_the_bow
from gridnav.hexes.grid import NOWHERE, Cell

UNREACHABLE: Final = 99.0

# Weights, against a point of expected damage by our own guns.
CAUTION: Final = 0.4  # the enemy's fire on the hex, which he may well aim elsewhere
THREAT: Final = 0.15  # being placed to ram next turn
DANGER: Final = 0.3  # being placed to be rammed
PULL: Final = 0.012  # a turn's sailing from her errand, as a share of her value
DELAY: Final = 0.03  # a turn lost aground, likewise
ZONE: Final = 0.5  # lying in an objective

# A ship threatens to ram whatever is within her pace and this angle of her bow.
CHARGE_DEGREES: Final = 61.0


class Route:
    """The turns needed to reach a goal from each hex and facing."""

    def __init__(self, times: list[float]) -> None:
        self._times = vec[float](times)

    def time(self, cell: Cell, facing: Facing) -> float:
        return self._times[cell * 6 + facing]


class Errand:
    def __init__(self, route: Route, quarry: PieceNumber, last_seen: Cell) -> None:
        self.route = route
        # The enemy that the route leads to, and where he was when it was planned.
        self.quarry = quarry
        self.last_seen = last_seen


class Memo:
    """Figures by index, for the length of one decision. Clearing it costs nothing."""

    def __init__(self, size: i64) -> None:
        self._figures = vec[float]([0.0] * size)
        self._written = vec[i64]([0] * size)
        self._decision: i64 = 1

    def clear(self) -> None:
        self._decision += 1

    def has(self, index: i64) -> bool:
        return self._written[index] == self._decision

    def get(self, index: i64) -> float:
        return self._figures[index]

    def put(self, index: i64, figure: float) -> None:
        self._figures[index] = figure
        self._written[index] = self._decision


class Script:
    def __init__(self, chart: Chart, errands: list[Errand | None]) -> None:
        self._hexes = Memo(chart.size)
        self._berths = Memo(chart.size * 6)
        self._errands = errands
        self._forecast = Forecast()

    def best(self, state: State, piece: PieceNumber) -> Code:
        codes = state.legal(piece)
        merits = self.merits(state, piece, codes)
        best = 0
        for index in range(1, len(codes)):
            if merits[index] > merits[best]:
                best = index
        return codes[best]

    def merits(self, state: State, number: PieceNumber, codes: list[Code]) -> vec[float]:
        piece = state.counters[number]
        enemies = vec[Counter]([other for other in state.counters if is_quarry(piece, other)])
        expected = vec[i64]([state.reckoning(enemy) for enemy in enemies])
        merits = vec[float]([0.0] * len(codes))
        forecast = self._forecast
        # Many orders end alike. The danger in a hex does not even depend on her facing.
        hexes, berths = self._hexes, self._berths
        hexes.clear()
        berths.clear()
        for index in range(len(codes)):
            forecast.clear()
            state.forecast(codes[index], forecast)
            merit = forecast.gain - forecast.cost - DELAY * forecast.delay * float(piece.who.value)
            if forecast.moves:
                cell, facing = forecast.cell, forecast.facing
                if not hexes.has(cell):
                    hexes.put(cell, _zone_merit(state, piece, cell) - _danger(state, piece, cell, enemies, expected))
                if not berths.has(cell * 6 + facing):
                    offence = _offence(state, piece, cell, facing, enemies, expected)
                    berths.put(cell * 6 + facing, offence - self.remoteness(state, piece, cell, facing))
                merit += hexes.get(cell) + berths.get(cell * 6 + facing)
            elif forecast.target != NOBODY:
                merit *= _urgency(state.counters[forecast.target])
            merits[index] = merit
        return merits

    def remoteness(self, state: State, piece: Counter, cell: Cell, facing: Facing) -> float:
        """What it costs her to be so far from her errand."""
        errand = self._errands[piece.who.number]
        if errand is None:
            return 0.0
        time = errand.route.time(cell, facing)
        if time >= UNREACHABLE and errand.quarry != NOBODY:
            # No water leads there, so get as near as the shore allows.
            time += float(state.chart.distance(cell, errand.last_seen))
        return PULL * float(piece.who.value) * time


def is_quarry(piece: Counter, other: Counter) -> bool:
    """Whether the other is an enemy in plain view. A simulation gives a hidden ship a hex, but nobody sees her."""
    return other.who.side != piece.who.side and other.cell != NOWHERE and not other.hidden


def _urgency(target: Counter) -> float:
    """Fire does more good on a target that is nearly finished."""
    return 2.0 - target.vigour()


def _offence(
    state: State, piece: Counter, cell: Cell, facing: Facing, enemies: vec[Counter], expected: vec[i64]
) -> float:
    """Her best shot from a place, and her best chance to ram from it next turn."""
    fire = 0.0
    shock = 0.0
    pace = piece.pace()
    for index in range(len(enemies)):
        enemy, there = enemies[index], expected[index]
        fire = max(fire, state.firepower(piece, cell, facing, enemy, there))
        if state.chart.distance(cell, there) <= pace and _bows_on(state, cell, facing, there):
            shock = max(shock, state.shock(piece, enemy))
    return fire + THREAT * shock


def _danger(state: State, piece: Counter, cell: Cell, enemies: vec[Counter], expected: vec[i64]) -> float:
    danger = 0.0
    for index in range(len(enemies)):
        enemy, there = enemies[index], expected[index]
        danger += CAUTION * state.firepower(enemy, there, enemy.facing, piece, cell)
        if state.chart.distance(there, cell) <= enemy.pace() and _bows_on(state, there, enemy.facing, cell):
            danger += DANGER * state.shock(enemy, piece)
    return min(danger, piece.worth(float(piece.strength)))


def _bows_on(state: State, cell: Cell, facing: Facing, target: Cell) -> bool:
    return abs(off_the_bow(state.chart.bearing(cell, target), facing)) < CHARGE_DEGREES


def _zone_merit(state: State, piece: Counter, cell: Cell) -> float:
    merit = 0.0
    for objective in state.setup.objectives:
        if objective.side == piece.who.side and objective.zone.holds(cell):
            turns_to_wait = 0 if objective.every_turn else state.setup.turns - state.turn
            merit += ZONE * float(objective.points) / float(1 + turns_to_wait)
    return merit
