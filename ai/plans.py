"""Each piece's errand for this decision: an enemy to close with, or a zone to make for."""

from ai.routes import Waterways, route_to
from ai.script import Errand
from gridnav.engine.counters import NOBODY, Counter
from gridnav.engine.setup import Objective
from gridnav.engine.state import State
from gridnav.hexes.grid import NOWHERE

# Added to the turns needed to get there, so that a near, poor prize does not always beat a far, rich one.
PATIENCE = 3.0
# How many turns of gunfire one chance to ram or board is spread over.
SHOCK_TURNS = 3.0
# How far from an enemy in another element to look for a hex to fight from, in hexes.
FARTHEST_BERTH = 8


def errands(state: State, only: int = NOBODY) -> list[Errand | None]:
    """An errand for each piece that can move, or just for one."""
    return [
        _errand(state, piece) if piece.cell != NOWHERE and only in (NOBODY, piece.who.number) else None
        for piece in state.counters
    ]


def _errand(state: State, piece: Counter) -> Errand | None:
    helm = state.helm(piece.who.number)
    if helm is None:
        return None
    waters = Waterways(state.chart, helm)
    if destination := state.destination(piece.who.number):
        return Errand(route_to(waters, tuple(destination)), NOBODY, NOWHERE)
    enemies = [other for other in state.counters if other.who.side != piece.who.side and other.cell != NOWHERE]
    quarry = max(enemies, key=lambda enemy: _appeal(state, waters, piece, enemy), default=None)
    appeal = 0.0 if quarry is None else _appeal(state, waters, piece, quarry)
    for objective in state.setup.objectives:
        if (
            objective.side == piece.who.side
            and any(map(waters.admits, objective.zone.cells))
            and _calls(state, piece, objective, appeal)
        ):
            return Errand(route_to(waters, tuple(objective.zone.cells)), NOBODY, NOWHERE)
    if quarry is None:
        return None
    return Errand(route_to(waters, _berths(waters, quarry)), quarry.who.number, quarry.cell)


def _appeal(state: State, waters: Waterways, piece: Counter, enemy: Counter) -> float:
    """The harm that she could do to an enemy in a turn, discounted by the time to get there."""
    berth = _berths(waters, enemy)[0]
    if berth == enemy.cell:
        berth = next((cell for cell in state.chart.within(berth, 1) if cell != berth), berth)
    fire = max(state.firepower(piece, berth, facing, enemy, enemy.cell) for facing in range(6))
    harm = fire + state.shock(piece, enemy) / SHOCK_TURNS
    return harm / (_turns_to(state, piece, enemy.cell) + PATIENCE)


def _calls(state: State, piece: Counter, objective: Objective, rival_appeal: float) -> bool:
    """Whether she should make for a zone rather than for an enemy."""
    turns = min(_turns_to(state, piece, cell) for cell in objective.zone.cells)
    if objective.every_turn:
        return float(objective.points) / (turns + PATIENCE) > rival_appeal
    time_left = float(state.setup.turns - state.turn)
    return turns <= time_left and (turns > 0 or time_left <= PATIENCE)


def _turns_to(state: State, piece: Counter, cell: int) -> float:
    return float(state.chart.distance(piece.cell, cell)) / float(max(1, piece.pace()))


def _berths(waters: Waterways, enemy: Counter) -> tuple[int, ...]:
    """The enemy's own hex; or if she cannot go there, the nearest that she can, in sight of it if any is."""
    chart = waters.chart
    for radius in range(FARTHEST_BERTH):
        if near := tuple(filter(waters.admits, chart.within(enemy.cell, radius))):
            return tuple(cell for cell in near if chart.in_sight(cell, enemy.cell)) or near
    return (enemy.cell,)
