"""The rule set as the engine sees it. Each method hands on to the chapter that holds the rule."""

from typing import cast

from gridnav.engine.counters import Counter, PieceNumber, Side
from gridnav.engine.dice import Dice
from gridnav.engine.doctrine import Doctrine
from gridnav.engine.events import Log
from gridnav.engine.facts import Forecast, Helm
from gridnav.engine.orders import Code, action_of, piece_of, target_of
from gridnav.engine.records import Marker, Order, Sheet
from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import Cell
from gridnav.rules.acw import display, facts, gunnery, refusals, sequence
from gridnav.rules.acw.doctrine import DOCTRINE
from gridnav.rules.acw.helm import move_orders
from gridnav.rules.acw.movement import can_move, move
from gridnav.rules.acw.position import CEASE, FIRE, Position
from gridnav.rules.acw.ships import Ship
from gridnav.rules.acw.tables import LONGEST_RANGE


class AcwState(Position):
    def legal(self, piece: PieceNumber) -> list[Code]:
        ship = self.ships[piece]
        return gunnery.fire_orders(self, ship) if self.firing() else move_orders(self, ship)

    def apply(self, side: Side, code: Code, dice: Dice, log: Log | None) -> None:
        ship = self.ships[piece_of(code)]
        if action_of(code) == FIRE:
            gunnery.fire(self, ship, self.ships[target_of(code)], dice, log)
        elif action_of(code) == CEASE:
            ship.due = False
        else:
            move(self, ship, code, dice, log)

    def advance(self, dice: Dice, log: Log | None) -> None:
        sequence.advance(self, dice, log)

    def copy(self) -> "AcwState":
        twin = AcwState(self.setup, [ship.copy() for ship in self.ships], self.minefields, self.ways_home)
        self.copy_progress(twin)
        twin.step = self.step
        twin.initiative = self.initiative
        return twin

    def doctrine(self) -> Doctrine:
        return DOCTRINE

    def forecast(self, code: Code, forecast: Forecast) -> None:
        facts.forecast(self, code, forecast)

    def firepower(self, piece: Counter, cell: Cell, facing: Facing, target: Counter, at: Cell) -> float:
        return facts.firepower(self, cast(Ship, piece), cell, facing, cast(Ship, target), at)

    def shock(self, piece: Counter, target: Counter) -> float:
        return facts.shock(cast(Ship, piece), cast(Ship, target))

    def helm(self, piece: PieceNumber) -> Helm | None:
        return facts.Pilot(self, self.ships[piece]) if can_move(self, self.ships[piece]) else None

    def phase(self) -> str:
        return "Gunnery" if self.firing() else "Movement"

    def describe(self, code: Code) -> Order:
        return display.describe(self, code)

    def sheet(self, piece: PieceNumber) -> Sheet:
        return display.sheet(self, self.ships[piece])

    def arcs(self, piece: PieceNumber, cell: Cell, facing: Facing) -> dict[Cell, tuple[int, float]]:
        arcs: dict[Cell, tuple[int, float]] = {}
        for at in self.chart.within(cell, LONGEST_RANGE):
            if count := gunnery.dice_from(self.chart, self.ships[piece], cell, facing, at):
                arcs[at] = (count, float(count))
        return arcs

    def markers(self) -> list[Marker]:
        return display.markers(self)

    def refusal(self, piece: PieceNumber, words: list[str]) -> str:
        return refusals.refusal(self, self.ships[piece], words)

    def obstacle(self, piece: PieceNumber, cell: Cell) -> str:
        return refusals.obstacle(self, self.ships[piece], cell)
