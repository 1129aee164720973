"""The orders that a player has left to his captains: for a ship, for a voyage, for the turn or for the battle."""

from dataclasses import dataclass

from gridnav.engine.facts import Forecast
from gridnav.engine.records import Order, Piece
from gridnav.hexes.compass import FACINGS
from gridnav.tui.selection import Selection
from gridnav.tui.staff import Staff

# An enemy within so many hexes is met, whether or not her guns bear.
CLOSE_ABOARD = 3


@dataclass
class Voyage:
    hex: str
    # The piece, and the enemies that she had met, when she was sent.
    piece: Piece
    met: set[str]
    under_way: bool = False


class Captains:
    def __init__(self, staff: Staff) -> None:
        self._staff = staff
        self.ships: set[str] = set()
        self.voyages: dict[str, Voyage] = {}
        # They command the whole fleet until this turn is over.
        self.until_turn = -1
        # After an undo they wait for the player's next order, or they would only do it all again.
        self.waiting = False
        # Why a voyage has ended, for the player to be told.
        self.news: dict[str, str] = {}

    def duties(self) -> dict[str, str]:
        bound = {piece: f"bound for {voyage.hex}" for piece, voyage in self.voyages.items()}
        return dict.fromkeys(self.ships, "under her captain") | bound

    def send(self, selection: Selection, piece: Piece, hex: str) -> None:
        self.voyages[piece.id] = Voyage(hex, piece, _met(selection, piece))
        self.waiting = False

    def relieve(self, piece: str) -> bool:
        """Take a piece back, and say whether she was theirs."""
        theirs = piece in self.duties()
        self.ships.discard(piece)
        self.voyages.pop(piece, None)
        return theirs

    def dismiss(self) -> None:
        self.ships.clear()
        self.voyages.clear()
        self.until_turn = -1

    def next_piece(self, selection: Selection) -> str | None:
        """A piece whose order is theirs to give. On a voyage, that is only her moves."""
        for id in [id for id in self.voyages if selection.pieces[id].hex is None]:
            del self.voyages[id]
        for id in () if self.waiting else selection.due:
            if id in self.ships or selection.view.turn <= self.until_turn:
                return id
            if id in self.voyages and is_to_move(selection, selection.pieces[id]):
                return id
        return None

    async def order(self, selection: Selection, id: str) -> Order | None:
        """None if her voyage has ended, and she is the player's again."""
        voyage = self.voyages.get(id)
        if voyage is None or not is_to_move(selection, selection.pieces[id]):
            return await self._staff.suggestion(selection.view, id)
        news = _interruption(selection, voyage)
        order = None if news else await self._staff.towards(selection.view, id, voyage.hex)
        if order is None:
            news = news or f"can find no way to {voyage.hex}"
        elif order.warning:
            news = f"stops short: her way on {order.warning}"
        elif voyage.under_way and voyage.hex not in order.path and _distance(selection, id, voyage.hex) <= 1:
            news = f"is as near {voyage.hex} as she can steer"
        if news:
            self.voyages.pop(id, None)
            self.news[id] = news
            return None
        voyage.under_way = True
        if order is not None and voyage.hex in order.path:
            self.voyages.pop(id, None)
        return order


def is_to_move(selection: Selection, piece: Piece) -> bool:
    for code in selection.state.legal(selection.number_of(piece)):
        forecast = Forecast()
        selection.state.forecast(code, forecast)
        if forecast.moves:
            return True
    return False


def _interruption(selection: Selection, voyage: Voyage) -> str:
    now = selection.pieces[voyage.piece.id]
    if now.hex == voyage.hex:
        return f"has reached {voyage.hex}"
    if troubles := [status for status in now.status if status not in voyage.piece.status]:
        return f"is {troubles[0]}"
    if now.strength < voyage.piece.strength:
        return "has been hit"
    if strangers := sorted(_met(selection, now) - voyage.met):
        return f"has come up with {strangers[0]}"
    return ""


def _met(selection: Selection, piece: Piece) -> set[str]:
    """The enemies that are under her guns or close aboard."""
    arcs = selection.arcs(piece, selection.cell_of(piece), piece.facing or FACINGS[0])
    return {
        other.id
        for other in selection.pieces.values()
        if other.side != piece.side and other.hex
        if selection.cell_of(other) in arcs or _distance(selection, piece.id, other.hex) <= CLOSE_ABOARD
    }


def _distance(selection: Selection, id: str, hex: str) -> int:
    return selection.chart.distance(selection.cell_of(selection.pieces[id]), selection.chart.cell(hex))
