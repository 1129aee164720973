"""Sequential halving: try many orders a little, drop the worse half, and try the rest twice as much."""

import math

from gridnav_ai.budget import Allowance
from gridnav_ai.search import Search
from gridnav_ai.tree import Candidate

# At most so many of the script's favourites are tried, and no more than can be tried once in the first round's share.
WIDEST, FIRST_ROUND = 36, 0.3
# The script knows of things that lie beyond a simulation's end, such as a slow gun's reloading. An order's merit counts
# for this much of its mean result, and for as much as so many simulations besides.
LASTING_PRIOR, PRIOR_TRIALS = 0.2, 4.0
# Short trials weed out poor moves cheaply. After so many, a move's trials play one turn more: a second, or a third.
SECOND_TURN_AFTER, THIRD_TURN_AFTER = 4, 24


def best_by_halving(search: Search, allowance: Allowance, leanings: dict[int, float] | None = None) -> int:
    """The order that is left. Each meets the same dice and the same enemy. `leanings` are points added to some."""
    candidates, leanings = search.candidates()[:WIDEST], leanings or {}

    def standing(candidate: Candidate) -> float:
        node = search.fared(candidate.code)
        prior = (LASTING_PRIOR * float(node.visits) + PRIOR_TRIALS) * (candidate.merit - candidates[0].merit)
        return float(node.total + prior) / float(node.visits) + leanings.get(candidate.code, 0.0)

    share = allowance.share(FIRST_ROUND)
    field: list[Candidate] = []
    for candidate in candidates:
        if share.is_left() or (len(field) < 2 and allowance.is_left()):
            _try(search, candidate, share)
            field.append(candidate)
    while len(field) > 1:
        while share.is_left() and allowance.covers(len(field)):
            for candidate in field:
                if allowance.is_left():
                    _try(search, candidate, share)
        field.sort(key=standing, reverse=True)
        if len(field) == 2 and not allowance.covers(2):
            break
        field = field[: max(2, (len(field) + 1) // 2)]
        share = allowance.share(1 / math.ceil(math.log2(len(field))))
    return int((field or candidates)[0].code)


def _try(search: Search, candidate: Candidate, allowance: Allowance) -> None:
    allowance.spend()
    enough = THIRD_TURN_AFTER if search.looks_past_this_turn() else SECOND_TURN_AFTER
    search.try_order(candidate.code, search.moving and search.fared(candidate.code).visits >= enough)
