"""Grapples, boarding and the melee on deck."""

from typing import Final

from mypy_extensions import i64

from gridnav.engine.counters import NOBODY
from gridnav.engine.dice import Dice
from gridnav.engine.events import Log
from gridnav.engine.orders import Code, encode
from gridnav.rules.navarch.combat import casualties, melee_hits_on, saves_on, throw_names, toll
from gridnav.rules.navarch.galleys import Galley
from gridnav.rules.navarch.losses import remove
from gridnav.rules.navarch.pieces import TAKEN
from gridnav.rules.navarch.position import BOARD, GRAPPLE, Position
from gridnav.rules.navarch.tables import BEATS, QUARTER

# House rules.
CUTS_ON: Final = 4
FOR_EACH_LEVEL_OF_SPEED: Final = -2


def joined(first: Galley, second: Galley) -> bool:
    return first.grappling == second.who.number or second.grappling == first.who.number


def boarders_of(position: Position, galley: Galley) -> list[Galley]:
    return [other for other in position.galleys if other.boarding == galley.who.number]


def free_to_board(position: Position, galley: Galley) -> bool:
    """House rule: not while her own deck is in dispute, nor in the turn in which she is rammed."""
    return (
        galley.figures > 0 and galley.boarding == NOBODY and not (galley.just_rammed or boarders_of(position, galley))
    )


def _enemies_alongside(position: Position, galley: Galley) -> list[Galley]:
    return [
        other for other in position.galleys if other.who.side != galley.who.side and position.adjacent(galley, other)
    ]


def grapple_orders(position: Position, galley: Galley) -> list[Code]:
    others = [other for other in _enemies_alongside(position, galley) if not joined(galley, other)]
    if not others or galley.grappling != NOBODY or not free_to_board(position, galley):
        return []
    return [encode(GRAPPLE, galley.who.number, other.who.number) for other in others]


def boarding_orders(position: Position, galley: Galley) -> list[Code]:
    others = [other for other in _enemies_alongside(position, galley) if joined(galley, other)]
    if not others or not free_to_board(position, galley):
        return []
    return [encode(BOARD, galley.who.number, other.who.number) for other in others]


def wins_toss(dice: Dice, modifier: i64 = 0) -> bool:
    """Each throws a die, and the first must be the higher."""
    return dice.roll() + modifier > dice.roll()


def grapple_modifier(beat: i64) -> i64:
    """House rule: two less for each level that the target is rowing above quarter beat."""
    return FOR_EACH_LEVEL_OF_SPEED * max(0, BEATS[beat].level - QUARTER)


def grapple(galley: Galley, target: Galley, dice: Dice, log: Log | None) -> None:
    """A roll-off. House rule: if it holds, both ships stop and her marines cross at once."""
    modifier = grapple_modifier(target.beat)
    holds = wins_toss(dice, modifier)
    if log is not None:
        text = f"{galley.who.label} {'grapples' if holds else 'fails to grapple'} {target.who.label}"
        who, whom = galley.who.id, target.who.id
        account = [(f"enemy at {BEATS[target.beat].name}", int(modifier))] if modifier else []
        log.add("Grapples", text, dice=[who, whom], modifiers=account, piece=who, target=whom)
    if holds:
        galley.grappling = target.who.number
        galley.stop_dead()
        target.stop_dead()
        board(galley, target, log)


def board(galley: Galley, target: Galley, log: Log | None) -> None:
    """All her marines cross. If the target's own are away, they come back to defend her."""
    galley.boarding, target.boarding = target.who.number, NOBODY
    if log is not None:
        log.add("Moving crews", f"{galley.figures} of {galley.who.label} board {target.who.label}", piece=galley.who.id)


def fight_on_deck(position: Position, galley: Galley, dice: Dice, log: Log | None) -> None:
    """Every figure on the deck throws, all at once. The defenders' blows fall on the first boarders first."""
    boarders = boarders_of(position, galley)
    if not boarders:
        return
    defenders = galley.figures
    for boarder in boarders:
        galley.lose_figures(_exchange(boarder, boarder.figures, galley, galley.figures, dice, log))
    lost = _exchange(galley, defenders, boarders[0], _marines(boarders), dice, log)
    for boarder in boarders:
        share = min(lost, boarder.figures)
        boarder.lose_figures(share)
        lost -= share


def _marines(galleys: list[Galley]) -> i64:
    return sum([galley.figures for galley in galleys])


def _exchange(galley: Galley, figures: i64, target: Galley, opponents: i64, dice: Dice, log: Log | None) -> i64:
    needed = melee_hits_on(galley, target, 0)
    lost = min(opponents, casualties(figures, needed, saves_on(target), dice))
    if log is not None:
        text = f"{figures} of {galley.who.label} fight {target.who.label}: {toll(lost)}"
        log.add("Melee", text, dice=throw_names(needed, target), piece=galley.who.id, target=target.who.id)
    return lost


def settle_deck(position: Position, galley: Galley, log: Log | None) -> None:
    """With more boarders than defenders she surrenders; with fewer they retreat. House rule: equals fight on."""
    boarders = boarders_of(position, galley)
    attackers = _marines(boarders)
    for boarder in boarders:
        if boarder.figures == 0:
            boarder.boarding = NOBODY
    if not boarders or (attackers == galley.figures and attackers > 0):
        return
    if log is not None:
        result = "surrenders" if attackers > galley.figures else "drives the boarders off"
        text = f"{galley.who.label} {result}, with {galley.figures} against {attackers}"
        log.add("Melee morale", text, piece=galley.who.id, grave=attackers > galley.figures)
    if attackers > galley.figures:
        remove(position, galley, TAKEN)
    for boarder in boarders:
        boarder.boarding = NOBODY


def cut_grapple(position: Position, galley: Galley, dice: Dice, log: Log | None) -> None:
    """House rule: once nobody is fighting across her grapple, the crew that fears it most tries to cut it."""
    target = position.galley(galley.grappling)
    if galley.boarding == target.who.number or target.boarding == galley.who.number:
        return
    cutter = galley if galley.figures < target.figures else target
    if dice.roll() >= CUTS_ON:
        galley.grappling = NOBODY
    if log is not None:
        text = f"{cutter.who.label} {'cuts' if galley.grappling == NOBODY else 'fails to cut'} the grapple"
        log.add("Cutting grapples", text, dice=[f"cut on {CUTS_ON}"], piece=cutter.who.id)
