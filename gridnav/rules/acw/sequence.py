"""The turn sequence, which is a house rule."""

from mypy_extensions import i64

from gridnav.engine.counters import NOBODY, Side, enemy_of
from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.shoals import floats_off
from gridnav.engine.turns import open_turn, toss_for_initiative
from gridnav.engine.victory import close_turn
from gridnav.rules.acw.damage import settle
from gridnav.rules.acw.gunnery import has_target
from gridnav.rules.acw.guns import NO_SECTOR
from gridnav.rules.acw.mines import LIVE
from gridnav.rules.acw.movement import can_move
from gridnav.rules.acw.position import FIRST_FIRE, FIRST_MOVE, OPENING, SECOND_FIRE, SECOND_MOVE, Position


def acting_side(position: Position) -> Side:
    if position.step == SECOND_MOVE or position.step == FIRST_FIRE:
        return position.initiative
    return enemy_of(position.initiative)


def advance(position: Position, dice: Dice, log: Log | None) -> None:
    """Initiative; one side moves, then the other; both fire; and the fire takes effect together."""
    while not position.over:
        if position.firing():
            _pass_over_idle_guns(position)
        if position.due(acting_side(position)) != NOBODY:
            return
        if position.step == OPENING:
            _lay_mines(position, dice, log)
            _begin_turn(position, dice, log)
        elif position.step == SECOND_FIRE:
            _end_turn(position, log)
            if not position.over:
                _begin_turn(position, dice, log)
        else:
            _begin_step(position, position.step + 1, dice, log)


def _pass_over_idle_guns(position: Position) -> None:
    for ship in position.ships:
        if ship.due and not has_target(position, ship):
            ship.due = False


def _lay_mines(position: Position, dice: Dice, log: Log | None) -> None:
    laid = []
    for field in position.minefields:
        laid.append(field.laid(dice))
        if log is not None:
            live = [position.chart.name(cell) for cell, marker in laid[-1].markers.items() if marker == LIVE]
            text = f"Your live mines: {', '.join(live) or 'none'}"
            owner = position.setup.fleets[field.owner].name
            log.add("Mines", text, dice=["lots"] * len(field.cells), secret_of=owner)
            log.add("Mines", f"{owner} has laid mines: {field.live} live, under {len(field.cells)} markers")
    position.minefields = laid


def _begin_turn(position: Position, dice: Dice, log: Log | None) -> None:
    open_turn(position, log)
    position.initiative = toss_for_initiative(position, "has the initiative and moves second", dice, log)
    _begin_step(position, FIRST_MOVE, dice, log)


def _begin_step(position: Position, step: i64, dice: Dice, log: Log | None) -> None:
    position.step = step
    side = acting_side(position)
    for ship in position.ships:
        if ship.who.side != side or not ship.on_chart():
            continue
        if ship.aground and not position.firing():
            ship.aground = not floats_off(ship, ship.design.draught, dice, log)
        ship.due = position.firing() or can_move(position, ship)


def _end_turn(position: Position, log: Log | None) -> None:
    for ship in position.ships:
        ship.first_sector = NO_SECTOR
        ship.first_range = 0
        settle(position, ship, log)
    close_turn(position, log)
