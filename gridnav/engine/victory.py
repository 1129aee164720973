"""Objectives and the verdict on points, which every rule set reckons alike."""

from mypy_extensions import i64

from gridnav.engine.counters import NEITHER, Counter, Side, enemy_of
from gridnav.engine.records import Credit
from gridnav.engine.setup import Objective, Setup


def holds(objective: Objective, fit: list[Counter]) -> bool:
    """A side holds a zone with a fit piece in it and none of the enemy's."""
    return _inside(objective, objective.side, fit) > 0 and _inside(objective, enemy_of(objective.side), fit) == 0


def points_held(setup: Setup, side: Side, fit: list[Counter]) -> i64:
    """What the side earns for the zones that it holds at the end of a turn."""
    points: i64 = 0
    for objective in setup.objectives:
        if objective.side == side and objective.every_turn and holds(objective, fit):
            points += objective.points
    return points


def scenario_points(setup: Setup, side: Side, held: i64, fit: list[Counter], credits: list[Credit] | None) -> i64:
    """The side's handicap, what it has earned by holding zones, and its pieces in zones to be reached."""
    handicap = setup.fleets[side].handicap
    points = handicap + held
    if credits is not None and handicap:
        credits.append(Credit("Handicap", handicap))
    if credits is not None and held:
        credits.append(Credit("Zones held", held))
    for objective in setup.objectives:
        if objective.side == side and not objective.every_turn:
            arrived = _inside(objective, side, fit)
            points += arrived * objective.points
            if credits is not None and arrived:
                credits.append(Credit(f"{arrived} in {objective.name}", arrived * objective.points))
    return points


def winner_on_points(setup: Setup, first: i64, second: i64) -> Side:
    if abs(first - second) < setup.margin:
        return NEITHER
    return 0 if first > second else 1


def _inside(objective: Objective, side: Side, fit: list[Counter]) -> i64:
    count: i64 = 0
    for piece in fit:
        if piece.who.side == side and objective.zone.holds(piece.cell):
            count += 1
    return count
