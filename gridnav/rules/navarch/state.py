"""The rule set as the engine sees it. Each method hands on to the chapter that holds the rule."""

from typing import cast

from mypy_extensions import i64

from gridnav.engine.counters import Counter, PieceNumber, Side
from gridnav.engine.dice import Dice
from gridnav.engine.doctrine import Doctrine
from gridnav.engine.events import Log
from gridnav.engine.facts import Forecast, Helm
from gridnav.engine.marching import Guide
from gridnav.engine.orders import Code, action_of, detail_of, encode, piece_of, target_of
from gridnav.engine.records import Order, Sheet
from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import Cell
from gridnav.rules.navarch import boarding, combat, display, facts, marching, melee, sequence
from gridnav.rules.navarch.doctrine import DOCTRINE
from gridnav.rules.navarch.galleys import Galley
from gridnav.rules.navarch.pieces import Piece
from gridnav.rules.navarch.position import (
    BOARD,
    BREAK_OFF,
    CHARGE,
    GRAPPLE,
    HOLD,
    LAND,
    MOVE,
    ROW,
    SHOOT,
    STEP_NAMES,
    WRITE_ORDERS,
    Position,
)
from gridnav.rules.navarch.rowing import rowing_orders


class NavarchState(Position):
    def legal(self, piece: PieceNumber) -> list[Code]:
        if self.step == WRITE_ORDERS:
            return rowing_orders(self, self.galley(piece))
        return [encode(HOLD, piece), *sequence.options(self, self.pieces[piece])]

    def apply(self, side: Side, code: Code, dice: Dice, log: Log | None) -> None:
        action, number, target = action_of(code), piece_of(code), target_of(code)
        self.pieces[number].due = False
        if action == ROW:
            self.write(side, [*self.written[side], code])
        elif action == SHOOT:
            combat.shoot(self, self.pieces[number], self.pieces[target], dice, log)
        elif action == GRAPPLE:
            boarding.grapple(self.galley(number), self.galley(target), dice, log)
        elif action == BOARD:
            boarding.board(self.galley(number), self.galley(target), log)
        elif action == LAND:
            marching.land(self, self.galley(number), detail_of(code), log)
        elif action == MOVE:
            marching.march(self, self.unit(number), detail_of(code), log)
        elif action == CHARGE:
            marching.charge(self, self.unit(number), self.unit(target), detail_of(code), dice, log)
        elif action == BREAK_OFF:
            melee.disengage(self, self.unit(number), dice, log)

    def advance(self, dice: Dice, log: Log | None) -> None:
        sequence.advance(self, dice, log)

    def copy(self) -> "NavarchState":
        twin = NavarchState(self.setup, [piece.copy() for piece in self.pieces], self.ground)
        self.copy_progress(twin)
        twin.written = self.written
        twin.step = self.step
        twin.round = self.round
        twin.attacker = self.attacker
        twin.acting = self.acting
        twin.tested = self.tested.copy()
        return twin

    def rounds(self) -> i64:
        return sequence.ROUNDS_WITH_TROOPS if self.units else 1

    def doctrine(self) -> Doctrine:
        return DOCTRINE

    def forecast(self, code: Code, forecast: Forecast) -> None:
        facts.forecast(self, code, forecast)

    def firepower(self, piece: Counter, cell: Cell, facing: Facing, target: Counter, at: Cell) -> float:
        return facts.firepower(self, cast(Piece, piece), cell, cast(Piece, target), at)

    def fires_all_round(self) -> bool:
        return True

    def shock(self, piece: Counter, target: Counter) -> float:
        return facts.shock(self, cast(Piece, piece), cast(Piece, target))

    def reckoning(self, piece: Counter) -> Cell:
        return facts.reckoning(self, cast(Piece, piece))

    def destination(self, piece: PieceNumber) -> list[Cell]:
        galley = self.pieces[piece]
        laden = isinstance(galley, Galley) and self.passengers(galley) is not None
        return self.ground.beaches[galley.who.side] if laden else []

    def helm(self, piece: PieceNumber) -> Helm | None:
        if isinstance(self.pieces[piece], Galley):
            return facts.Pilot(self, self.galley(piece))
        troops = self.unit(piece).kind.troops
        return Guide(self.setup, troops.clear, troops.cost_of_rough)

    def phase(self) -> str:
        return STEP_NAMES[self.step] + (f" {self.round + 1}/{sequence.ROUNDS_WITH_TROOPS}" if self.units else "")

    def describe(self, code: Code) -> Order:
        return display.describe(self, code)

    def sheet(self, piece: PieceNumber) -> Sheet:
        return display.sheet(self, self.pieces[piece])

    def arcs(self, piece: PieceNumber, cell: Cell, facing: Facing) -> dict[Cell, tuple[int, float]]:
        shooter, bands = self.pieces[piece], self.pieces[piece].arms.bands
        if bands is None or shooter.shooters() == 0:
            return {}
        cells = [at for at in self.chart.within(cell, bands.reach) if at != cell]
        return {at: (shooter.shooters(), 1 / float(1 + combat.missile_band(self, shooter, cell, at))) for at in cells}

    def ties(self, piece: PieceNumber) -> list[PieceNumber]:
        galley = self.pieces[piece]
        hers = [galley.grappling, galley.boarding] if isinstance(galley, Galley) else []
        return [
            other.who.number
            for other in self.galleys
            if other.who.number in hers or other.grappling == piece or other.boarding == piece
        ]

    def refusal(self, piece: PieceNumber, words: list[str]) -> str:
        return display.refusal(self, self.pieces[piece], words)

    def obstacle(self, piece: PieceNumber, cell: Cell) -> str:
        return display.obstacle(self, self.pieces[piece], cell)
