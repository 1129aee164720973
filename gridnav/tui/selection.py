"""The order that the player is putting together: a piece, a hex under the cursor, and one of the orders there."""

from gridnav.battle.view import View, known_state
from gridnav.engine.records import Odds, Order, Piece
from gridnav.hexes.compass import FACINGS, hexsides_apart
from gridnav.hexes.grid import NOWHERE


class Selection:
    def __init__(self, view: View, previous: "Selection | None" = None) -> None:
        self.view = view
        self.state, self.side = known_state(view)
        self.chart = self.state.chart
        self.pieces = {piece.id: piece for piece in view.pieces}
        self._orders: dict[str, list[Order]] = {}
        for order in view.orders:
            self._orders.setdefault(order.piece, []).append(order)
        self._odds: dict[Order, Odds] = {}
        self._option = 0
        self.piece: Piece | None = None
        own = [self.cell_of(piece) for piece in view.pieces if piece.side == view.side and piece.hex]
        self.cursor: int = previous.cursor if previous else own[0] if own else 0
        if self._orders:
            # A piece with more to do stays selected.
            last = previous.piece.id if previous and previous.piece and previous.view.turn == view.turn else ""
            self.select(last if last in self._orders else next(iter(self._orders)))

    @property
    def due(self) -> list[str]:
        return list(self._orders)

    @property
    def orders(self) -> list[Order]:
        return self._orders[self.piece.id] if self.piece else []

    @property
    def options(self) -> list[Order]:
        """Her orders that lead to the cursor's hex or aim at it, the least change of heading first."""
        return sorted((order for order in self.orders if self.spot(order) == self.cursor), key=self._turning)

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

    def select(self, piece_id: str) -> None:
        """Take up a piece. The cursor goes to the target that she has most dice for, or else stays by her."""
        self.piece = self.pieces[piece_id]
        shots = [order for order in self.orders if order.target and order.facing is None]
        heaviest = max(shots, key=lambda order: sum(dice for _, dice in order.modifiers), default=self.orders[0])
        self.point_at(self.spot(heaviest))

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
        """The next order at this hex. After the last one on a target, go on to the next target."""
        order, targets = (
            self.order,
            list(dict.fromkeys(self.spot(order) for order in self.orders if order.target)),
        )
        self._option += step
        if targets and (order is None or (order.target and not 0 <= self._option < len(self.options))):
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
