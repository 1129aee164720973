"""The move at sea, and what comes of it: rakes, rams, holes and water."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.factors import Account, factor
from gridnav.engine.orders import piece_of
from gridnav.engine.shoals import DRAUGHTS
from gridnav.engine.traffic import Mover, move_together
from gridnav.hexes.compass import FACINGS
from gridnav.rules.navarch.galleys import Galley
from gridnav.rules.navarch.losses import remove, sink_the_swamped
from gridnav.rules.navarch.pieces import FLED
from gridnav.rules.navarch.position import Passage, Position
from gridnav.rules.navarch.rowing import carry_on, order_words, passage_of, spend_energy
from gridnav.rules.navarch.tables import BEATS, FULL_OARS, HARMLESS, LOADS_TO_SINK, QUARTER, SAIL
from gridnav.tabletop.angles import side_on
from gridnav.tabletop.course import AT_THE_EDGE, AT_THE_SHORE, RUN_OUT

# House rules.
NO_RAM: Final = -3
PLUGS_ON: Final = 4


def blow_modifier(galley: Galley, beat: i64, ramming: bool, account: Account | None = None) -> i64:
    """By her speed, and less one for each oar point that she has lost."""
    return (
        factor(account, BEATS[beat].name, BEATS[beat].ram if ramming else BEATS[beat].rake)
        + factor(account, "oar points lost", galley.oars - FULL_OARS)
        + factor(account, "no ram", NO_RAM, ramming and not galley.build.ram)
    )


def blow_result(target: Galley, ramming: bool, modified_die: i64) -> i64:
    """The modified die is loads of water let in, or oar points sheared."""
    return max(0, min(modified_die, LOADS_TO_SINK - target.water if ramming else target.oars))


def take_water(galley: Galley, loads: i64) -> None:
    loads = min(loads, LOADS_TO_SINK - galley.water)
    galley.water += loads
    galley.strength -= loads


def move_all(position: Position, dice: Dice, log: Log | None) -> None:
    written = {piece_of(code): code for code in position.unseal()}
    passages: list[Passage] = []
    for galley in position.galleys:
        if galley.on_chart():
            code = written[galley.who.number] if galley.who.number in written else carry_on(position, galley)
            passages.append(passage_of(position, galley, code))
            galley.last_order, galley.just_rammed = order_words(code), False
    movers = [Mover(each.galley, each.course, DRAUGHTS["shallow"], gives_way=False) for each in passages]
    move_together(position.chart, movers, dice, log)
    moves = list(zip(passages, movers, strict=True))
    for passage, mover in moves:
        _carry_over(position, passage, mover, log)
    # Every blow is struck as the ships stood before any, so that the order in which they are thrown does not matter.
    blows = [_blow_of(position, passage, mover) for passage, mover in moves if mover.struck is not None]
    for blow in blows:
        _strike(blow, dice, log)
    for passage, mover in moves:
        if mover.ran_whole_course():
            _meet_the_shore(position, passage, log)
    sink_the_swamped(position, dice, log)


def _carry_over(position: Position, passage: Passage, mover: Mover, log: Log | None) -> None:
    galley, course = passage.galley, passage.course
    moved = mover.entered > 0 or (mover.ran_whole_course() and galley.facing != course.facing)
    spend_energy(galley, passage.beat)
    galley.beat, galley.carried, galley.helm, galley.swing = passage.beat, 0, course.helm, 0
    if mover.ran_whole_course():
        galley.facing, galley.carried, galley.swing = course.facing, course.carried, course.swing
        if course.ending != RUN_OUT:
            galley.stop_dead()
    if log is not None and moved:
        where = f"{position.chart.name(galley.cell)} {FACINGS[galley.facing]}"
        text = f"{galley.who.label}: {galley.last_order}, to {where}"
        log.add("Written orders", text, piece=galley.who.id, track=mover.track(position.chart))


class Blow:
    def __init__(self, galley: Galley, target: Galley, beat: i64, ramming: bool, harmless: bool) -> None:
        self.galley = galley
        self.target = target
        self.ramming = ramming
        self.harmless = harmless
        self.account: Account = []
        self.modifier = blow_modifier(galley, beat, ramming, self.account)


def _blow_of(position: Position, passage: Passage, mover: Mover) -> Blow:
    """A blow side on is a ram, and any other a rake. House rule: backing, or bow to bow at an angle, is only a bump."""
    assert mover.struck is not None
    galley, target = passage.galley, position.galley(mover.struck.ship.who.number)
    # A raked ship may row on and turn, so it is her heading at the blow that counts. One at rest has pivoted by then.
    ramming = side_on(galley.facing, mover.struck_facing if len(mover.struck.course.cells) else target.facing)
    harmless = BEATS[passage.beat].ram == HARMLESS or (mover.glancing and ramming)
    return Blow(galley, target, passage.beat, ramming, harmless)


def _strike(blow: Blow, dice: Dice, log: Log | None) -> None:
    """House rules: a ram stops both ships dead, and holes the target if it lets in any water.

    A galley that is raked of her last oar point loses her way, unless she is under sail.
    """
    galley, target = blow.galley, blow.target
    if blow.harmless:
        galley.stop_dead()
        if log is not None:
            text = f"{galley.who.label} bumps {target.who.label}"
            log.add("Collisions", text, piece=galley.who.id, target=target.who.id)
        return
    result = blow_result(target, blow.ramming, dice.roll() + blow.modifier)
    if blow.ramming:
        galley.stop_dead()
        target.stop_dead()
        target.just_rammed = True
        target.holes += min(1, result)
        take_water(target, result)
    else:
        target.oars -= result
        target.strength -= result
        if target.oars == 0 and target.beat != SAIL:
            target.stop_dead()
    if log is not None:
        rule, verb, what = ("Ramming", "rams", "load") if blow.ramming else ("Raking", "rakes", "oar point")
        harm = "no harm" if result == 0 else f"1 {what}" if result == 1 else f"{result} {what}s"
        text = f"{galley.who.label} {verb} {target.who.label}: {harm}"
        who, whom = galley.who.id, target.who.id
        log.add(rule, text, dice=["blow"], modifiers=blow.account, piece=who, target=whom, grave=result > 0)


def stove_by_the_shore(passage: Passage) -> bool:
    return passage.course.ending == AT_THE_SHORE and BEATS[passage.beat].level > QUARTER


def flees(position: Position, passage: Passage) -> bool:
    haven = position.setup.fleets[passage.galley.who.side].haven
    return passage.course.ending == AT_THE_EDGE and haven.holds(passage.course.cell)


def _meet_the_shore(position: Position, passage: Passage, log: Log | None) -> None:
    """House rules: a galley beaches safely at quarter beat, and is holed any faster. From her haven she may flee."""
    galley = passage.galley
    if stove_by_the_shore(passage):
        galley.holes += 1
        take_water(galley, 1)
        if log is not None:
            log.add("The shore", f"{galley.who.label} is holed on the shore", piece=galley.who.id, grave=True)
    elif flees(position, passage) and not galley.just_rammed:
        remove(position, galley, FLED)
        if log is not None:
            log.add("The shore", f"{galley.who.label} rows out of the battle", piece=galley.who.id, grave=True)


def plug_holes(galley: Galley, dice: Dice, log: Log | None) -> None:
    """Each hole that is not plugged lets in another load."""
    plugged, _ = dice.pool(galley.holes, PLUGS_ON)
    galley.holes -= plugged
    take_water(galley, galley.holes)
    if log is not None:
        text = f"{galley.who.label} {f'takes more water: {galley.water} loads' if galley.holes else 'stops her leaks'}"
        log.add("Plugging holes", text, dice=[f"plug on {PLUGS_ON}"], piece=galley.who.id)
