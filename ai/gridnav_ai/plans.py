"""Each piece's errand for this decision: an enemy to close with, a zone to make for, or home."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.counters import Counter
from gridnav.engine.doctrine import Doctrine
from gridnav.engine.setup import EXIT, PROTECT, Objective
from gridnav.engine.state import State
from gridnav.hexes.grid import NOWHERE, Cell
from gridnav_ai.fleet.plan import NO_PLAN, PATIENCE, RUN, WAIT, Plan, is_occupied, is_quarry, is_under_way, turns_to
from gridnav_ai.fleet.posts import is_engaged, post_for, screen_for
from gridnav_ai.routing.daring import haste_to_dare, hope_of
from gridnav_ai.routing.errands import UNREACHABLE, Errand
from gridnav_ai.routing.routes import Waterways, route_to
from gridnav_ai.routing.throng import InAThrong, free_berths, throng_about
from gridnav_ai.stakes import Stakes

# How many turns of gunfire one chance to ram or board is spread over.
SHOCK_TURNS: Final = 3.0
# Even an enemy that she cannot hurt is worth following in her own element, at this share of his value.
INTEREST: Final = 0.001
# What is left of the appeal of an enemy in a throng, with no room beside him.
SURROUNDED: Final = 0.05
# How far from an enemy in another element to look for a hex to fight from, in hexes.
FARTHEST_BERTH: Final = 8
# Of what hangs on a piece that has only to last: the cost of each turn's sailing from her station.
STATION_KEEPING: Final = 0.04
# The same, when her orders are to wait for him.
WAITING: Final = 0.2


def is_open_to(state: State, aim: Objective, piece: Counter) -> bool:
    """Whether she can gain anything in its zone. One held for long enough is done with, unless each turn scores."""
    done = aim.every_turn and aim.points == 0 and state.progress[aim.number] >= aim.count
    return aim.is_for(piece.who) and not done


def is_relieved(state: State, aim: Objective, piece: Counter) -> bool:
    """Whether a friend holds its zone, so that she is not needed there."""
    if aim.every_turn:
        for other in state.counters:
            if aim.zone.holds(other.cell) and other is not piece and other.fit() and aim.is_for(other.who):
                return True
    return False


def errand_for(state: State, piece: Counter, doctrine: Doctrine, stakes: Stakes, plan: Plan = NO_PLAN) -> Errand | None:
    helm = state.tactics().helm(piece.who.number) if piece.on_chart() else None
    if helm is None:
        return None
    waters = Waterways(state.chart, helm, piece.cell)
    errand = _errand(state, waters, piece, doctrine, stakes, plan)
    if errand is None:
        return None
    if not errand.homeward and errand.route.time(piece.cell, piece.facing) >= UNREACHABLE:
        errand = _boom_in_the_way(state, waters, piece, errand.haste) or errand
    errand.haste = max(errand.haste, haste_to_dare(state, piece, helm, errand, doctrine))
    return errand


def _errand(
    state: State, waters: Waterways, piece: Counter, doctrine: Doctrine, stakes: Stakes, plan: Plan
) -> Errand | None:
    haven = state.setup.fleets[piece.who.side].haven.cells
    if _spent(state, piece, doctrine) and not _is_depended_on(state, piece) and _admits_any(waters, haven):
        return Errand(route_to(waters, tuple(haven)), homeward=True)
    destination = state.tactics().destination(piece.who.number)
    if destination:
        return Errand(route_to(waters, tuple(destination)))
    quarry: Counter | None = None
    appeal = 0.0
    throng = throng_about(state, piece)
    for enemy in state.counters:
        rival = _appeal(state, waters, piece, enemy) if is_quarry(piece, enemy) else 0.0
        if enemy.cell in throng and not free_berths(state, piece, enemy):
            rival *= SURROUNDED
        if stakes.any and rival > 0:
            rival *= stakes.weight(enemy) + _menace(state, enemy, stakes)
        if enemy.who.number == plan.target:
            rival *= 1.0 + doctrine.focus
        if rival > appeal:
            quarry, appeal = enemy, rival
    duty = _duty(state, waters, piece, doctrine, stakes, 0.0 if plan.manner == RUN else appeal / doctrine.duty)
    if waters.admits(plan.waypoint) and (plan.manner == RUN or not is_engaged(state, piece)):
        onward = Errand(route_to(waters, (plan.waypoint,)))
        if duty is not None:
            onward.haste, onward.worth = duty.haste, duty.worth
        return onward
    if duty is not None:
        return duty
    station = state.setup.placements[piece.who.number].cell
    keeping = WAITING if plan.manner == WAIT else STATION_KEEPING
    # A ship that is lashed to such a piece would otherwise tow her off.
    for ward in [piece, *[state.counters[number] for number in state.ties(piece.who.number)]]:
        if ward.who.side == piece.who.side and _wins_by_lasting(state, ward) and waters.admits(station):
            return Errand(route_to(waters, (station,)), haste=keeping * stakes.points(ward))
    denied = None if stakes.sheltered(piece) else plan.denied
    if denied is not None and not is_occupied(state, denied, piece) and _admits_any(waters, denied.zone.cells):
        return Errand(route_to(waters, tuple(denied.zone.cells)))
    if plan.manner == WAIT and is_under_way(state, piece) and not is_engaged(state, piece) and waters.admits(station):
        return Errand(route_to(waters, (station,)))
    if quarry is None:
        hiding_places = state.tactics().hiding_places(piece.who.number)
        return Errand(route_to(waters, tuple(hiding_places))) if hiding_places else None
    posted = _to_her_post(state, waters, piece, quarry, stakes, plan)
    if posted is not None:
        return posted
    berths = _berths(state, waters, quarry)
    if throng:
        waters = Waterways(state.chart, InAThrong(waters.helm, throng), piece.cell)
        berths = [cell for cell in free_berths(state, piece, quarry) if waters.admits(cell)] or berths
    chase = Errand(route_to(waters, tuple(berths)), quarry.who.number)
    if chase.route.time(piece.cell, piece.facing) < UNREACHABLE:
        return chase
    return _duty(state, waters, piece, doctrine, stakes, 0.0) or chase


def _to_her_post(
    state: State, waters: Waterways, piece: Counter, quarry: Counter, stakes: Stakes, plan: Plan
) -> Errand | None:
    screen = screen_for(state, piece, quarry, stakes)
    post = post_for(state, piece, quarry, plan) if screen == NOWHERE else screen
    if not waters.admits(post):
        return None
    errand = Errand(route_to(waters, tuple(_rosette(state, waters, post)) if screen == NOWHERE else (post,)))
    errand.worth = hope_of(quarry)
    return errand if errand.route.time(piece.cell, piece.facing) < UNREACHABLE else None


def _duty(
    state: State, waters: Waterways, piece: Counter, doctrine: Doctrine, stakes: Stakes, rival_appeal: float
) -> Errand | None:
    for aim in state.setup.objectives:
        hers = is_open_to(state, aim, piece) and _admits_any(waters, aim.zone.cells)
        rival = rival_appeal / doctrine.relief if hers and is_relieved(state, aim, piece) else rival_appeal
        if hers and _calls(state, piece, aim, stakes, rival):
            errand = Errand(route_to(waters, tuple(aim.zone.cells)))
            spare = float(state.setup.turns - state.turn) - errand.route.time(piece.cell, piece.facing)
            errand.worth = stakes.of_step(aim) * (max(1.0, spare) if aim.every_turn else 1.0)
            if aim.decides or aim.needed or aim.kind == EXIT:
                # The less time she has to spare, the less she may stop to fight.
                spare -= float(aim.count - state.progress[aim.number]) if aim.every_turn else 0.0
                errand.haste = stakes.of_step(aim) / (max(0.0, spare) + PATIENCE)
            return errand
    return None


def _boom_in_the_way(state: State, waters: Waterways, piece: Counter, haste: float) -> Errand | None:
    """With no way to her goal, she makes for any boom that she can break."""
    booms = [boom for boom in state.setup.booms if boom.side != piece.who.side and boom.number not in state.broken]
    berths = [cell for boom in booms for cell in boom.beside.cells if waters.admits(cell)]
    return Errand(route_to(waters, tuple(berths)), haste=haste) if berths else None


def _is_depended_on(state: State, piece: Counter) -> bool:
    """Whether an aim of her side's names her, so that to withdraw her would be to give it up."""
    for aim in state.setup.objectives:
        if aim.side == piece.who.side and piece.who.number in aim.pieces:
            return True
    return False


def _wins_by_lasting(state: State, piece: Counter) -> bool:
    """Whether her side wins by keeping her safe. She then keeps her station, and fights only what comes to her."""
    for aim in state.setup.objectives:
        if aim.kind == PROTECT and aim.decides and aim.is_for(piece.who):
            return True
    return False


def _menace(state: State, enemy: Counter, stakes: Stakes) -> float:
    """How much more an enemy tempts for being near a piece that an aim hangs on."""
    menace = 0.0
    for ward in state.counters:
        if ward.who.side != enemy.who.side and ward.on_chart():
            menace = max(menace, (stakes.weight(ward) - 1.0) / (1.0 + turns_to(state, enemy, ward.cell)))
    return menace


def _admits_any(waters: Waterways, cells: list[Cell]) -> bool:
    for cell in cells:
        if waters.admits(cell):
            return True
    return False


def _spent(state: State, piece: Counter, doctrine: Doctrine) -> bool:
    """A cripple withdraws, so long as a friend is left to keep the sea."""
    if piece.vigour() >= doctrine.cripple:
        return False
    for other in state.counters:
        if other.who.side == piece.who.side and other.in_the_fight() and other.vigour() >= doctrine.cripple:
            return True
    return False


def _appeal(state: State, waters: Waterways, piece: Counter, enemy: Counter) -> float:
    """The harm that she could do to an enemy in a turn, discounted by the time to get there."""
    berth = _nearest_berths(state, waters, enemy, 1)[0]
    tactics, fire = state.tactics(), 0.0
    for facing in range(i64(6)):
        fire = max(fire, tactics.firepower(piece, berth, facing, enemy, enemy.cell))
    harm = fire + tactics.shock(piece, enemy) / SHOCK_TURNS
    if state.chart.ashore(piece.cell) == state.chart.ashore(enemy.cell):
        harm += INTEREST * float(enemy.who.value) * enemy.vigour()
    return harm / (turns_to(state, piece, enemy.cell) + PATIENCE)


def _calls(state: State, piece: Counter, aim: Objective, stakes: Stakes, rival_appeal: float) -> bool:
    """Whether she should make for a zone rather than for an enemy."""
    turns = min([turns_to(state, piece, cell) for cell in aim.zone.cells])
    if aim.every_turn:
        return stakes.of_step(aim) / (turns + PATIENCE) > rival_appeal
    time_left = float(state.setup.turns - state.turn)
    if aim.kind == EXIT or aim.decides:
        return turns <= time_left + 1.0
    # Once there she leaves it only for an enemy at hand, and only with time to come back.
    tempted = turns == 0 and time_left > PATIENCE and rival_appeal > 0 and is_engaged(state, piece)
    return turns <= time_left and not tempted


def _nearest_berths(state: State, waters: Waterways, enemy: Counter, least: i64) -> list[Cell]:
    """The hexes nearest to an enemy that she can go to, in sight of him if any is."""
    chart = state.chart
    for radius in range(least, i64(FARTHEST_BERTH)):
        near = [cell for cell in chart.within(enemy.cell, radius) if cell != enemy.cell and waters.admits(cell)]
        if near:
            return [cell for cell in near if chart.in_sight(cell, enemy.cell)] or near
    return [enemy.cell]


def _berths(state: State, waters: Waterways, enemy: Counter) -> list[Cell]:
    return (
        _rosette(state, waters, enemy.cell) if waters.admits(enemy.cell) else _nearest_berths(state, waters, enemy, 1)
    )


def _rosette(state: State, waters: Waterways, goal: Cell) -> list[Cell]:
    """The chart is tiled with rosettes of seven hexes. A route to one serves wherever in it her goal lies."""
    chart = state.chart
    for centre in chart.within(goal, 1):
        column = chart.column(centre)
        if (column + 3 * (chart.row(centre) - column // 2)) % 7 == 0 and waters.admits(centre):
            return [cell for cell in chart.within(centre, 1) if waters.admits(cell)]
    return [goal]
