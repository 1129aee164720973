"""How a position stands: as a lead in victory points, and as a chance of winning."""

import math
from typing import Final

from gridnav.engine.counters import NEITHER, Side, enemy_of
from gridnav.engine.state import State
from gridnav.engine.victory import score
from gridnav.hexes.grid import NOWHERE

# Strength that is left fights on, so it counts beyond what the score gives for it.
STRENGTH: Final = 0.5
# How far the lead may yet swing, as a share of both fleets' value, with the whole battle to come.
SWING: Final = 0.12


def lead(state: State, side: Side) -> float:
    """The side's lead in points, with what the strength still in the fight promises to add."""
    points = float(score(state, side) - score(state, enemy_of(side)))
    if not state.over:
        for piece in state.counters:
            if piece.cell != NOWHERE:
                promise = STRENGTH * piece.vigour() * float(piece.who.value)
                points += promise if piece.who.side == side else -promise
    return points


def winning_chance(state: State, side: Side) -> float:
    """From 0 to 1. A draw counts as half."""
    if state.over:
        return 0.5 if state.winner == NEITHER else 1.0 if state.winner == side else 0.0
    at_stake = float(sum([piece.who.value for piece in state.counters]))
    to_come = float(state.setup.turns - state.turn + 1) / float(state.setup.turns + 1)
    return 0.5 + 0.5 * math.tanh(lead(state, side) / (2 * SWING * at_stake * math.sqrt(to_come)))
