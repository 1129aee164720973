"""How a turn opens: the count, the reinforcements, and the toss that many rule sets make."""

from mypy_extensions import i64

from gridnav.engine.counters import Counter, Side
from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.state import State
from gridnav.hexes.compass import FACINGS
from gridnav.hexes.grid import NOWHERE, Cell


def hold_back_reinforcements(state: State) -> None:
    """Take off the chart of a new battle the pieces that come later."""
    state.awaited = [placement.who.number for placement in state.setup.placements if placement.arrives > 1]
    for number in state.awaited:
        state.counters[number].cell = NOWHERE


def open_turn(state: State, log: Log | None) -> None:
    """Begin the next turn. House rule: a reinforcement takes her hex, or the nearest like it that is free."""
    state.turn += 1
    if log is not None:
        log.turn = state.turn
    if not state.awaited:
        return
    for number in state.awaited:
        piece, placement = state.counters[number], state.setup.placements[number]
        if placement.arrives <= state.turn:
            piece.cell = _free_hex_near(state, placement.cell)
            if log is not None and piece.on_chart():
                _announce(state, piece, log)
    state.awaited = [number for number in state.awaited if not state.counters[number].on_chart()]


def _free_hex_near(state: State, wanted: Cell) -> Cell:
    chart, taken = state.chart, {piece.cell for piece in state.counters}
    for radius in range(3):
        for cell in chart.within(wanted, radius):
            if cell not in taken and chart.terrain(cell) == chart.terrain(wanted):
                return cell
    return NOWHERE


def _announce(state: State, piece: Counter, log: Log) -> None:
    place = state.chart.name(piece.cell)
    text, track = f"{piece.who.label} arrives at {place}", [(place, FACINGS[piece.facing])]
    log.add("Reinforcements", text, piece=piece.who.id, track=track, grave=True, secret_of=state.keeper_of(piece))


def toss_for_initiative(state: State, prize: str, dice: Dice, log: Log | None) -> Side:
    """Each side throws a die, again if they tie. `prize` says in the log what the higher has won."""
    first: i64 = 0
    second: i64 = 0
    throws: i64 = 0
    while first == second:
        first, second = dice.roll(), dice.roll()
        throws += 1
    winner: Side = 0 if first > second else 1
    if log is not None:
        names = [fleet.name for fleet in state.setup.fleets]
        log.add("Initiative", f"{names[winner]} {prize}", dice=names * throws)
    return winner
