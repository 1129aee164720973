"""The rule set as the engine sees it. Each method hands on to the chapter that holds the rule."""

from typing import cast

from gridnav.engine.counters import PRESENT, Counter, PieceNumber, Side
from gridnav.engine.dice import Dice
from gridnav.engine.doctrine import Doctrine
from gridnav.engine.events import Log
from gridnav.engine.facts import Forecast, Helm
from gridnav.engine.orders import Code, action_of, piece_of, target_of
from gridnav.engine.records import Order, Sheet
from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import Cell
from gridnav.rules.ironclad import display, facts, gunnery, refusals, sequence
from gridnav.rules.ironclad.doctrine import DOCTRINE
from gridnav.rules.ironclad.plotting import course_orders, has_choice
from gridnav.rules.ironclad.position import CEASE, CROSSING, FIRE, RIG, Position
from gridnav.rules.ironclad.ships import Ship
from gridnav.tabletop.wind import CALM


class IroncladState(Position):
    def legal(self, piece: PieceNumber) -> list[Code]:
        ship = self.ships[piece]
        if self.firing():
            return gunnery.fire_orders(self, ship)
        return sequence.ram_orders(self, ship) if self.step == CROSSING else course_orders(self, ship)

    def apply(self, side: Side, code: Code, dice: Dice, log: Log | None) -> None:
        ship = self.ships[piece_of(code)]
        if action_of(code) == FIRE:
            target = self.ships[target_of(code)]
            gunnery.fire(self, ship, target, code, dice, log)
            gunnery.stand_down(self, [ship] if target.fate == PRESENT else self.ships)
            return
        ship.due = action_of(code) == RIG
        if action_of(code) != CEASE:
            self.write(side, [*self.written[side], code])

    def advance(self, dice: Dice, log: Log | None) -> None:
        sequence.advance(self, dice, log)

    def copy(self) -> "IroncladState":
        twin = IroncladState(self.setup, [ship.copy() for ship in self.ships], self.weather)
        self.copy_progress(twin)
        twin.step = self.step
        twin.written = self.written
        twin.revealed = self.revealed
        return twin

    def doctrine(self) -> Doctrine:
        return DOCTRINE

    def forecast(self, code: Code, forecast: Forecast) -> None:
        facts.forecast(self, code, forecast)

    def firepower(self, piece: Counter, cell: Cell, facing: Facing, target: Counter, at: Cell) -> float:
        return facts.firepower(self, cast(Ship, piece), cell, facing, cast(Ship, target), at)

    def shock(self, piece: Counter, target: Counter) -> float:
        return facts.shock(cast(Ship, piece), cast(Ship, target))

    def reckoning(self, piece: Counter) -> Cell:
        return facts.reckoning(self, cast(Ship, piece))

    def helm(self, piece: PieceNumber) -> Helm | None:
        return facts.Pilot(self, self.ships[piece]) if has_choice(self, self.ships[piece]) else None

    def phase(self) -> str:
        return "Gunnery" if self.firing() else "Ramming" if self.step == CROSSING else "Plotting"

    def conditions(self) -> str:
        wind = [self.weather.wind_strength] * (self.wind != CALM)
        return ", ".join(wind + ["heavy seas"] * self.weather.heavy_seas)

    def describe(self, code: Code) -> Order:
        return display.describe(self, code)

    def sheet(self, piece: PieceNumber) -> Sheet:
        return display.sheet(self, self.ships[piece])

    def tracks(self) -> dict[PieceNumber, list[Cell]]:
        return {passage.ship.who.number: list(passage.course.cells) for passage in sequence.revealed_passages(self)}

    def arcs(self, piece: PieceNumber, cell: Cell, facing: Facing) -> dict[Cell, tuple[int, float]]:
        return facts.arcs(self, self.ships[piece], cell, facing)

    def refusal(self, piece: PieceNumber, words: list[str]) -> str:
        return refusals.refusal(self, self.ships[piece], words)

    def obstacle(self, piece: PieceNumber, cell: Cell) -> str:
        return refusals.obstacle(self, self.ships[piece], cell)
