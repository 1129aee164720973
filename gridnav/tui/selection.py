"""The order that the player is putting together: a piece, a hex under the cursor, and one of the orders there."""

from gridnav.battle.orders import due_pieces
from gridnav.battle.view import View, known_state
from gridnav.engine.facts import Forecast
from gridnav.engine.records import Odds, Order, Piece
from gridnav.hexes.compass import FACINGS, hexsides_apart
from gridnav.hexes.grid import NOWHERE


class Selection:
    def __init__(self, view: View, previous: "Selection | None" = None) -> None:
        self.view = view
        self.state, self.side = known_state(view)
        self.chart = self.state.chart
        self.pieces = {piece.id: piece for piece in view.pieces}
        self.due = [self.state.counters[number].who.id for number in due_pieces(self.state, self.side)]
        # The selected piece's orders, each with the harm that it should do where she lies.
        self._gains: dict[Order, float] = {}
        self._options: dict[int, list[Order]] = {}
        self._odds: dict[Order, Odds] = {}
        self._option = 0
        self.piece: Piece | None = None
        own = [self.cell_of(piece) for piece in view.pieces if piece.side == view.side and piece.hex]
        self.cursor: int = previous.cursor if previous else own[0] if own else 0
        if self.due:
            # A piece with more to do stays selected.
            last = previous.piece.id if previous and previous.piece and previous.view.turn == view.turn else ""
            self.select(last if last in self.due else self.due[0])

    @property
    def orders(self) -> list[Order]:
        return list(self._gains)

    @property
    def options(self) -> list[Order]:
        """Her orders that lead to the cursor's hex or aim at it: the most harm first, then the least turning."""
        return self._options.get(self.cursor, [])

    @property
    def order(self) -> Order | None:
        options = self.options
        return options[self._option % len(options)] if options else None

    def cell_of(self, piece: Piece) -> int:
        return self.chart.cell(piece.hex) if piece.hex else NOWHERE

    def number_of(self, piece: Piece) -> int:
        return list(self.pieces).index(piece.id)

    def piece_at(self, cell: int) -> Piece | None:
        return next((piece for piece in self.pieces.values() if self.cell_of(piece) == cell), None)

    def end_of(self, order: Order) -> int:
        """Where the order leaves her."""
        return self.chart.cell(order.path[-1]) if order.path else self.cell_of(self.pieces[order.piece])

    def spot(self, order: Order) -> int:
        """The hex that the player points at to give the order."""
        return self.cell_of(self.pieces[order.target]) if order.target else self.end_of(order)

    def odds(self, order: Order) -> Odds:
        if order not in self._odds:
            self._odds[order] = self.view.odds(order)
        return self._odds[order]

    def in_question(self) -> Piece | None:
        """Whose card to show: the target's, the selected piece's, or with no order in hand, any under the cursor."""
        if self.order is not None and self.order.target is None:
            return self.piece
        return self.piece_at(self.cursor) or self.piece

    def select(self, piece_id: str) -> None:
        """Take up a piece. The cursor goes to her best target, or else to her most ordinary order."""
        self.piece = self.pieces[piece_id]
        self._gains, self._options = {}, {}
        for code in self.state.legal(self.number_of(self.piece)):
            order, forecast = self.state.describe(code), Forecast()
            if order.facing is None:
                self.state.forecast(code, forecast)
            self._gains[order] = forecast.gain
        for order in sorted(self._gains, key=lambda order: (-self._gains[order], self._turning(order))):
            self._options.setdefault(self.spot(order), []).append(order)
        self.choose(max(self._gains, key=self._gains.__getitem__))

    def choose(self, order: Order) -> None:
        self.point_at(self.spot(order))
        self._option = self.options.index(order)

    def next_piece(self, step: int) -> None:
        if self.piece:
            self.select(self.due[(self.due.index(self.piece.id) + step) % len(self.due)])

    def point_at(self, cell: int) -> None:
        if cell != NOWHERE:
            self.cursor = cell
            self._option = 0

    def nudge(self, columns: int, rows: int) -> None:
        self.point_at(self.chart.at(self.chart.column(self.cursor) + columns, self.chart.row(self.cursor) + rows))

    def next_option(self, step: int) -> None:
        """The next order at this hex. With no other here, go on to the next target."""
        self._option += step
        if len(self.options) < 2:
            self.next_target(step)

    def next_target(self, step: int) -> None:
        targets = list(dict.fromkeys(self.spot(order) for order in self.orders if order.target))
        if targets:
            here = targets.index(self.cursor) if self.cursor in targets else -step
            self.point_at(targets[(here + step) % len(targets)])

    def why_not(self) -> str:
        """Why there is no order at the cursor."""
        assert self.piece is not None
        reason = self.state.obstacle(self.number_of(self.piece), self.cursor) or "she has no order for that hex"
        return f"{self.piece.id} {self.piece.name}: {reason}."

    def _turning(self, order: Order) -> int:
        start = self.pieces[order.piece].facing
        if start is None or order.facing is None:
            return 0
        return hexsides_apart(FACINGS.index(start), FACINGS.index(order.facing))
