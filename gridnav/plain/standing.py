"""Standing orders: what one side's player has left to a captain, and the hexes that pieces are bound for."""

from collections.abc import Callable

from gridnav.battle.view import View
from gridnav.engine.records import Order, Piece


class StandingOrders:
    def __init__(self) -> None:
        self.whole_battle = False
        self.whole_turn: int | None = None
        self.captains: set[str] = set()
        # Each piece's goal, and how she was when she set out.
        self._voyages: dict[str, tuple[str, Piece]] = {}
        self._reports: list[str] = []

    def send(self, piece: Piece, hex: str) -> None:
        self._voyages[piece.id] = hex, piece

    def release(self, piece: str) -> None:
        self.whole_turn = None
        self.captains.discard(piece)
        self._voyages.pop(piece, None)

    def order_for(
        self,
        view: View,
        piece: str,
        suggest: Callable[[View, str], Order],
        towards: Callable[[View, str, str], Order | None],
    ) -> Order | None:
        """A due piece's order, or None if it is for the player to give."""
        if self.whole_battle or self.whole_turn == view.turn or piece in self.captains:
            return suggest(view, piece)
        if piece not in self._voyages:
            return None
        goal, was = self._voyages[piece]
        now = next(each for each in view.pieces if each.id == piece)
        order = towards(view, piece, goal)
        if now.hex == goal:
            why = "she is there"
        elif now.strength < was.strength or not set(now.status) <= set(was.status):
            why = "something has happened to her"
        elif order is None:
            why = "she has something else to decide"
        elif order.warning:
            why = order.warning
        elif order.facing in (None, now.facing) and not order.path:
            why = "she can get no nearer for now"
        else:
            return order
        del self._voyages[piece]
        self._reports.append(f"{piece} is no longer bound for {goal}: {why}.")
        return None

    def reports(self) -> list[str]:
        """Why voyages have ended since this was last asked."""
        reports, self._reports = self._reports, []
        return reports
