"""House rule: all ships move at once, a hex at a time, in a way that favours neither side."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.shoals import grounds
from gridnav.hexes.compass import FACINGS
from gridnav.hexes.grid import NOWHERE, Cell
from gridnav.rules.ironclad.crossings import Crossing, rams_that_stand, time_of
from gridnav.rules.ironclad.damage import NEVER_EXPLODES, flood, wreck
from gridnav.rules.ironclad.position import Passage, Position
from gridnav.rules.ironclad.ramming import ram, torpedo
from gridnav.rules.ironclad.ships import RIGGED, WITHDRAWN
from gridnav.tabletop.angles import side_on
from gridnav.tabletop.course import AT_THE_EDGE, AT_THE_SHORE, RUN_OUT

# House rule: from this speed, a ship that runs ashore staves in her bow.
KNOTS_TO_STAVE: Final = 6
END_OF_TURN: Final = 2.0


class Mover:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.ship = passage.ship
        self.entered: i64 = 0
        # The hexes that she will enter, unless something stops her.
        self.hexes: i64 = len(passage.course.cells)
        self.stopped = False
        # The ship that she has chosen to ram with her last step, and where.
        self.victim: Mover | None = None
        self.ram_cell: Cell = NOWHERE
        # The ship that she ran into, and whether that was bow to bow.
        self.struck: Mover | None = None
        self.glancing = False
        self.rammed = False

    def moving(self) -> bool:
        return self.entered < self.hexes

    def next_cell(self) -> Cell:
        return self.passage.course.cells[self.entered]

    def next_time(self) -> float:
        return time_of(self.passage, self.entered)

    def waiting_to_ram(self) -> bool:
        return self.victim is not None and self.entered == self.hexes - 1 and self.victim.moving()

    def stand_on(self) -> None:
        """Take up her whole course again, unless she has already come to rest."""
        if self.moving():
            self.hexes = len(self.passage.course.cells)

    def stop(self, against: "Mover | None" = None, glancing: bool = False) -> None:
        self.hexes = self.entered
        self.stopped = True
        self.struck = against
        self.glancing = glancing


def move_all(position: Position, passages: list[Passage], rams: list[Crossing], dice: Dice, log: Log | None) -> None:
    movers = [Mover(passage) for passage in passages]
    for crossing in rams_that_stand(rams):
        rammer, victim = movers[passages.index(crossing.rammer)], movers[passages.index(crossing.victim)]
        rammer.hexes, rammer.victim = crossing.step + 1, victim
        rammer.ram_cell = crossing.rammer.course.cells[crossing.step]
        victim.hexes = crossing.victim_step + 1
    start = 0 if log is None else log.mark()
    _run_courses(position, movers, dice, log)
    for mover in movers:
        _carry_over(mover)
    if log is not None:
        for mover in movers[::-1]:
            _report(position, mover, start, log)
    for mover in movers:
        if mover.struck is not None:
            _contact(mover, mover.struck, dice, log)
    for mover in movers:
        if _ran_whole_course(mover) and not mover.rammed:
            _meet_the_shore(position, mover, dice, log)
    for mover in movers:
        flood(mover.ship, position.weather.heavy_seas, log)


def _run_courses(position: Position, movers: list[Mover], dice: Dice, log: Log | None) -> None:
    """Each ship's steps are spread evenly over the turn. One that is held up catches up as soon as she can."""
    holders = {mover.ship.cell: mover for mover in movers}
    now = 0.0
    while now < END_OF_TURN:
        soonest = END_OF_TURN
        for mover in movers:
            if mover.moving() and now < mover.next_time() < soonest:
                soonest = mover.next_time()
        now = soonest
        while _step_together(position, movers, holders, now, dice, log):
            pass
    # Ships that wait for each other, as two do that meet head on, stop. Any that waited for them then come on.
    while any(mover.moving() for mover in movers):
        for mover in [mover for mover in movers if _waits_for_herself(mover, holders)]:
            mover.stop(holders.get(mover.next_cell()), glancing=True)
        _call_off_rams(movers)
        while _step_together(position, movers, holders, now, dice, log):
            pass


def _waits_for_herself(mover: Mover, holders: dict[Cell, Mover]) -> bool:
    waiting = mover
    for _ in range(len(holders)):
        if not waiting.moving():
            return False
        awaited = waiting.victim if waiting.waiting_to_ram() else holders.get(waiting.next_cell())
        if awaited is None or awaited is mover:
            return awaited is mover
        waiting = awaited
    return False


def _call_off_rams(movers: list[Mover]) -> None:
    """If one ship of a chosen ram is stopped on her way to it, the other stands on."""
    for rammer in movers:
        victim = rammer.victim
        if victim is not None and (rammer.stopped or (victim.stopped and victim.ship.cell != rammer.ram_cell)):
            rammer.victim = None
            rammer.stand_on()
            victim.stand_on()


def _step_together(
    position: Position, movers: list[Mover], holders: dict[Cell, Mover], now: float, dice: Dice, log: Log | None
) -> bool:
    """Decide every step that is due from how the ships lie, and only then take them. Return whether any was."""
    ready = [mover for mover in movers if mover.moving() and mover.next_time() <= now and not mover.waiting_to_ram()]
    blocked: list[tuple[Mover, Mover, bool]] = []
    clear: list[Mover] = []
    for mover in ready:
        holder = holders.get(mover.next_cell())
        if holder is None:
            rival = _rival_of(mover, ready)
            if rival is None:
                clear.append(mover)
            else:
                blocked.append((mover, rival, True))
        elif not holder.moving():
            blocked.append((mover, holder, False))
    for mover, other, glancing in blocked:
        mover.stop(other, glancing)
    for mover in clear:
        ship = mover.ship
        del holders[ship.cell]
        ship.cell = mover.next_cell()
        holders[ship.cell] = mover
        mover.entered += 1
        ship.facing = mover.passage.course.facing_after(mover.entered)
        if grounds(ship, ship.design.draught, position.chart, dice, log):
            ship.aground = True
            mover.stop()
    if blocked or clear:
        _call_off_rams(movers)
    return len(blocked) + len(clear) > 0


def _rival_of(mover: Mover, ready: list[Mover]) -> Mover | None:
    for other in ready:
        if other is not mover and other.next_cell() == mover.next_cell():
            return other
    return None


def _ran_whole_course(mover: Mover) -> bool:
    return not mover.stopped and mover.entered == len(mover.passage.course.cells)


def _carry_over(mover: Mover) -> None:
    """She keeps her way and her remainders only if nothing has brought her up short."""
    ship, course = mover.ship, mover.passage.course
    ship.under_sail = mover.passage.under_sail
    ship.knots, ship.carried = mover.passage.knots, course.carried
    if _ran_whole_course(mover):
        ship.facing, ship.helm, ship.swing = course.facing, course.helm, course.swing
    else:
        ship.helm, ship.swing = course.helm_after(mover.entered), 0
    if not _ran_whole_course(mover) or course.ending != RUN_OUT:
        ship.halt()


def _contact(mover: Mover, struck: Mover, dice: Dice, log: Log | None) -> None:
    """A blow side on is a ram, friend or foe, and both ships halt. At any other angle the hulls only scrape."""
    ship, other = mover.ship, struck.ship
    if mover.glancing or mover.passage.knots < 0 or not side_on(ship.facing, other.facing):
        if log is not None:
            text = f"{ship.who.label} scrapes against {other.who.label}, and stops"
            log.add("Contact", text, piece=ship.who.id, target=other.who.id)
        return
    other.halt()
    struck.rammed = True
    if ship.torpedo == RIGGED and other.who.side != ship.who.side:
        torpedo(ship, other, dice, log)
    else:
        ram(ship, mover.passage.knots_on(ship.facing), other, dice, log)


def _meet_the_shore(position: Position, mover: Mover, dice: Dice, log: Log | None) -> None:
    """House rules: land and the chart's edge stop her, but from her own haven she may leave the chart."""
    ship, ending = mover.ship, mover.passage.course.ending
    if ending == AT_THE_SHORE:
        if log is not None:
            log.add("The shore", f"{ship.who.label} runs her bow ashore", piece=ship.who.id)
        bow = ship.design.hull.box(ship.waterline, ship.design.hull.columns - 1)
        if bow is not None and mover.passage.knots >= KNOTS_TO_STAVE:
            wreck(ship, bow, NEVER_EXPLODES, dice, log)
    elif withdraws(position, mover.passage):
        ship.fate = WITHDRAWN
    elif ending == AT_THE_EDGE and log is not None:
        log.add("The shore", f"{ship.who.label} is stopped by the edge of the chart", piece=ship.who.id)


def withdraws(position: Position, passage: Passage) -> bool:
    haven = position.setup.fleets[passage.ship.who.side].haven
    return passage.course.ending == AT_THE_EDGE and haven.holds(passage.course.cell)


def _report(position: Position, mover: Mover, start: int, log: Log) -> None:
    ship, passage = mover.ship, mover.passage
    name, course = position.chart.name, passage.course
    track = [(name(course.cells[step]), FACINGS[course.facing_after(step + 1)]) for step in range(mover.entered)]
    where = f"{name(ship.cell)} {FACINGS[ship.facing]}"
    if passage.under_sail:
        rule, text = "Sail", f"sails to {where}"
    elif passage.knots < 0:
        rule, text = "Going astern", f"backs to {where}"
    elif passage.knots > 0:
        rule, text = "Turning" if course.turned else "Steam", f"steams at {passage.knots} knots to {where}"
    else:
        return
    track = track or [(name(ship.cell), FACINGS[ship.facing])]
    log.add(rule, f"{ship.who.label} {text}", piece=ship.who.id, track=track, before=start)
