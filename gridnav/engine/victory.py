"""Objectives, the score and the end of a battle, which every rule set reckons alike."""

from mypy_extensions import i64

from gridnav.engine.counters import NEITHER, Counter, Side, enemy_of
from gridnav.engine.events import Log
from gridnav.engine.records import Credit
from gridnav.engine.setup import Objective
from gridnav.engine.state import State


def in_points(points: i64) -> str:
    return "1 point" if points == 1 else f"{points} points"


def score(state: State, side: Side, credits: list[Credit] | None = None) -> i64:
    """Victory points if the battle ended now, itemised into `credits` if that is given."""
    handicap = state.setup.fleets[side].handicap
    points = handicap + state.held[side]
    if credits is not None and handicap:
        credits.append(Credit("Handicap", handicap))
    if credits is not None and state.held[side]:
        credits.append(Credit("Zones held", state.held[side]))
    for objective in state.setup.objectives:
        if objective.side == side and not objective.every_turn:
            arrived = _inside(objective, side, state.counters)
            points += arrived * objective.points
            if credits is not None and arrived:
                credits.append(Credit(f"{arrived} in {objective.name}", arrived * objective.points))
    for piece in state.counters:
        if piece.who.owner != side:
            conceded = piece.points_conceded()
            points += conceded
            if credits is not None and conceded:
                credits.append(Credit(f"{piece.who.label} {piece.harm()}", conceded))
    return points


def close_turn(state: State, log: Log | None) -> None:
    """Score the zones that are held, and end the battle if time is up or a side has nothing left.

    Such a side loses, unless it has a handicap: then it was expected to, and the points decide.
    """
    for objective in state.setup.objectives:
        if objective.every_turn and _held(objective, state.counters):
            state.held[objective.side] += objective.points
            if log is not None:
                holder = state.setup.fleets[objective.side].name
                log.add("Objectives", f"{holder} holds {objective.name}: {in_points(objective.points)}")
    first, second = _in_the_fight(state, 0), _in_the_fight(state, 1)
    state.over = state.turn == state.setup.turns or not (first and second)
    if not state.over:
        return
    master: Side = NEITHER if first == second else 0 if first else 1
    if master != NEITHER:
        _take_every_objective(state, master)
    lead = score(state, 0) - score(state, 1)
    if master != NEITHER and state.setup.fleets[enemy_of(master)].handicap == 0:
        state.winner = master
    elif abs(lead) >= state.setup.margin:
        state.winner = 0 if lead > 0 else 1
    if log is not None:
        verdict = "A draw" if state.winner == NEITHER else f"{state.setup.fleets[state.winner].name} wins"
        log.add("Victory", f"{verdict}: {why_over(state)}", grave=True)


def _take_every_objective(state: State, master: Side) -> None:
    """A side that is left alone has its objectives: for every turn to come, or for every piece that could get there."""
    for objective in state.setup.objectives:
        if objective.side == master and objective.every_turn:
            state.held[master] += objective.points * (state.setup.turns - state.turn)
        elif objective.side == master:
            ashore = state.chart.ashore(objective.zone.cells[0])
            for piece in state.counters:
                able = piece.who.side == master and piece.fit() and state.chart.ashore(piece.cell) == ashore
                state.held[master] += objective.points if able and not objective.zone.holds(piece.cell) else 0


def why_over(state: State) -> str:
    beaten = [state.setup.fleets[side].name for side in range(2) if not _in_the_fight(state, side)]
    ending = "neither side can fight on" if beaten else "the last turn is played"
    if len(beaten) == 1:
        ending = f"{beaten[0]} cannot fight on"
        if not any(fleet.handicap for fleet in state.setup.fleets if fleet.name == beaten[0]):
            return ending
    scores = sorted([score(state, side) for side in range(2)])
    return f"{ending}, with {in_points(scores[1])} to {scores[0]}"


def _in_the_fight(state: State, side: Side) -> bool:
    for piece in state.counters:
        if piece.who.side == side and (piece.in_the_fight() or state.awaits(piece)):
            return True
    return False


def _held(objective: Objective, pieces: list[Counter]) -> bool:
    """A side holds a zone with a fit piece in it and none of the enemy's."""
    return _inside(objective, objective.side, pieces) > 0 and _inside(objective, enemy_of(objective.side), pieces) == 0


def _inside(objective: Objective, side: Side, pieces: list[Counter]) -> i64:
    count: i64 = 0
    for piece in pieces:
        if piece.who.side == side and objective.zone.holds(piece.cell) and piece.fit():
            count += 1
    return count
