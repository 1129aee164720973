"""The turn sequence and the end of the battle. All house rules."""

from mypy_extensions import i64

from gridnav.engine.counters import NEITHER, NOBODY, Side, enemy_of
from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.records import Credit
from gridnav.engine.victory import points_held, scenario_points, winner_on_points
from gridnav.rules.acw.damage import points_conceded, settle
from gridnav.rules.acw.gunnery import has_target
from gridnav.rules.acw.guns import NO_SECTOR
from gridnav.rules.acw.mines import LIVE
from gridnav.rules.acw.movement import can_move, try_to_refloat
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
    """Each side throws a die for the initiative, again if they tie."""
    position.turn += 1
    first: i64 = 0
    second: i64 = 0
    throws: i64 = 0
    while first == second:
        first, second = dice.roll(), dice.roll()
        throws += 1
    position.initiative = 0 if first > second else 1
    if log is not None:
        log.turn = position.turn
        names = [fleet.name for fleet in position.setup.fleets]
        log.add(
            "Initiative",
            f"{names[position.initiative]} has the initiative and moves second",
            dice=names * throws,
        )
    _begin_step(position, FIRST_MOVE, dice, log)


def _begin_step(position: Position, step: i64, dice: Dice, log: Log | None) -> None:
    position.step = step
    side = acting_side(position)
    for ship in position.ships:
        if ship.who.side != side or not ship.on_chart():
            continue
        if ship.aground and not position.firing():
            try_to_refloat(ship, dice, log)
        ship.due = position.firing() or can_move(position, ship)


def _end_turn(position: Position, log: Log | None) -> None:
    for ship in position.ships:
        ship.first_sector = NO_SECTOR
        ship.first_range = 0
        settle(position, ship, log)
    fit = position.fit()
    for side in range(i64(2)):
        points = points_held(position.setup, side, fit)
        position.held[side] += points
        if log is not None and points:
            log.add("Objectives", f"{position.setup.fleets[side].name} holds its zone: {points} points")
    first, second = in_the_fight(position, 0), in_the_fight(position, 1)
    position.over = position.turn == position.setup.turns or not (first and second)
    if not position.over:
        return
    if first != second:
        position.winner = 0 if first else 1
    else:
        position.winner = winner_on_points(position.setup, score(position, 0, None), score(position, 1, None))
    if log is not None:
        verdict = "A draw" if position.winner == NEITHER else f"{position.setup.fleets[position.winner].name} wins"
        log.add("Victory", f"{verdict}: {why_over(position)}", grave=True)


def in_the_fight(position: Position, side: Side) -> bool:
    """A side fights on while it has a ship or fort on the chart."""
    for ship in position.ships:
        if ship.who.side == side and ship.on_chart():
            return True
    return False


def why_over(position: Position) -> str:
    beaten = [position.setup.fleets[side].name for side in range(2) if not in_the_fight(position, side)]
    if len(beaten) == 1:
        return f"{beaten[0]} has nothing left on the chart"
    ending = "nothing is left on the chart" if beaten else "the last turn is played"
    scores = sorted([score(position, side, None) for side in range(2)])
    return f"{ending}, with {scores[1]} points to {scores[0]}"


def score(position: Position, side: Side, credits: list[Credit] | None) -> i64:
    points = scenario_points(position.setup, side, position.held[side], position.fit(), credits)
    for ship in position.ships:
        if ship.who.side != side:
            conceded = points_conceded(ship)
            points += conceded
            if credits is not None and conceded:
                harm = ship.status()[0] if ship.crippled() else "damaged"
                credits.append(Credit(f"{ship.who.label} {harm}", conceded))
    return points
