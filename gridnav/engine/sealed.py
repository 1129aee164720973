"""A state in which both sides write orders at once, and neither sees the other's until all are written."""

from typing import Any

from mypy_extensions import mypyc_attr

from gridnav.engine.counters import NOBODY, Counter, Side, enemy_of
from gridnav.engine.orders import Code, piece_of
from gridnav.engine.setup import Setup
from gridnav.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class SealedState(State):
    def __init__(self, setup: Setup, counters: list[Counter]) -> None:
        super().__init__(setup, counters)
        # Replaced, never changed in place, so that copies can share it.
        self.written: list[list[Code]] = [[], []]

    def sealed(self, side: Side) -> list[Code]:
        return self.written[side]

    def write(self, side: Side, orders: list[Code]) -> None:
        """Every change to a side's sealed orders comes through here."""
        self.written = [orders, self.written[1]] if side == 0 else [self.written[0], orders]

    def unseal(self) -> list[Code]:
        """Take both sides' orders, in an order that does not depend on how they were written."""
        orders = sorted(self.written[0] + self.written[1], key=_piece_number)
        self.write(0, [])
        self.write(1, [])
        return orders

    def retract(self, side: Side) -> bool:
        if not self.written[side] or self.due(side) == NOBODY:
            return False
        self.counters[piece_of(self.written[side][-1])].due = True
        self.write(side, self.written[side][:-1])
        return True

    def conceal(self, side: Side) -> None:
        """For all that a side knows, the enemy has yet to write. So there is nothing to guess: he writes afresh."""
        for code in self.written[enemy_of(side)]:
            self.counters[piece_of(code)].due = True
        self.write(enemy_of(side), [])

    def to_data(self) -> dict[str, Any]:
        return super().to_data() | {"written": [list(orders) for orders in self.written]}

    def restore(self, data: dict[str, Any]) -> None:
        super().restore(data)
        for side in range(2):
            self.write(side, list(data["written"][side]))


def _piece_number(code: int) -> int:
    return piece_of(code)
