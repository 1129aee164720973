"""From an order's text to its code, or to the reason why it cannot be given."""

from collections.abc import Iterator

from gridnav.content.mistakes import GridnavError, quoted, unknown
from gridnav.engine.counters import NOBODY
from gridnav.engine.state import State

EXAMPLES = 4


class IllegalOrder(GridnavError):
    """An order that the rules do not allow now. The message says why."""


def due_pieces(state: State, side: int) -> Iterator[int]:
    piece = state.due(side)
    while piece != NOBODY:
        yield piece
        piece = state.due(side, piece)


def legal_codes(state: State, side: int) -> list[int]:
    return [code for piece in due_pieces(state, side) for code in state.legal(piece)]


def only_order(state: State, side: int) -> int | None:
    """The side's order, if it has just one and so nothing to decide."""
    pieces = list(due_pieces(state, side))
    codes = state.legal(pieces[0]) if len(pieces) == 1 else []
    return codes[0] if len(codes) == 1 else None


def parse(known: State, side: int, text: str) -> int:
    """The code of a side's order. `known` is the state as that side knows it, so a refusal gives nothing away."""
    if known.over:
        raise IllegalOrder("The battle is over.")
    name = known.setup.fleets[side].name
    if known.due(side) == NOBODY:
        raise IllegalOrder(f"No order is due from {name} now.")
    first, *words = text.lower().split() or [""]
    own = {counter.who.id.lower(): counter for counter in known.counters if counter.who.side == side}
    if first not in own:
        raise IllegalOrder(str(unknown(f"{name} piece", first.upper(), [piece.who.id for piece in own.values()])))
    who = own[first].who
    if own[first].cell < 0 and who.number not in due_pieces(known, side):
        raise IllegalOrder(f"{who.label} is not on the chart.")
    texts = []
    for code in known.legal(who.number) if who.number in due_pieces(known, side) else ():
        texts.append(known.describe(code).text)
        if texts[-1].lower().split() == [first, *words]:
            return code
    if reason := known.refusal(who.number, words):
        raise IllegalOrder(f"{who.label}: {reason}.")
    if not texts:
        raise IllegalOrder(f"{who.label} awaits no order now.")
    raise IllegalOrder(f"{quoted(text)} is not an order. Hers include: {', '.join(texts[:EXAMPLES])}.")
