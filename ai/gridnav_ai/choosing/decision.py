"""One decision of the searching admiral, from a search that has not yet begun to the order that he gives."""

import math

from gridnav.engine.orders import piece_of
from gridnav.engine.state import State
from gridnav_ai.budget import Allowance
from gridnav_ai.choosing.halving import best_by_halving
from gridnav_ai.choosing.replies import leanings, replies, threats_to
from gridnav_ai.search import Search

# A decision that is no move, such as a shot, gains nothing from more trials than so many for each order.
TRIALS_OF_A_BLOW = 100


def decide(search: Search, known: State, seed: int, allowance: Allowance) -> int:
    if not search.moving:
        return best_by_halving(search, allowance.share(1, most=TRIALS_OF_A_BLOW * len(search.candidates())))
    ship = known.counters[piece_of(search.candidates()[0].code)]
    threats = threats_to(known, ship)
    if not threats:
        return best_by_halving(search, allowance)
    search.expect(replies(search, known, ship.who.side, threats, seed, allowance))
    return best_by_halving(search, allowance, leanings(search, ship, seed))


def best_by_tree(search: Search, allowance: Allowance) -> int:
    while allowance.is_left() and not (math.isfinite(allowance.sims) and search.settled(int(allowance.sims))):
        allowance.spend()
        search.simulate(1)
    return int(search.choice())


def votes(search: Search, choice: int) -> dict[int, int]:
    """For adding up several searches: each order's trials, and for the search's choice twice the most of any."""
    trials = {trial.code: trial.visits for trial in search.trials()}
    return trials | {choice: 2 * max(trials.values(), default=1)}
