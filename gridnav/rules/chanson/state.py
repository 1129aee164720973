"""The rule set as the engine sees it. Each method hands on to the chapter that holds the rule."""

from typing import cast

from gridnav.engine.counters import NOBODY, Counter, PieceNumber, Side
from gridnav.engine.dice import Dice
from gridnav.engine.doctrine import Doctrine
from gridnav.engine.events import Log
from gridnav.engine.facts import Forecast, Helm
from gridnav.engine.marching import Guide
from gridnav.engine.orders import Code
from gridnav.engine.records import Order, Sheet
from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import Cell
from gridnav.rules.chanson import actions, display, facts, forecasts, refusals, sequence, sheets
from gridnav.rules.chanson.doctrine import DOCTRINE
from gridnav.rules.chanson.pieces import Piece
from gridnav.rules.chanson.position import TO_MOVE, Position
from gridnav.rules.chanson.ships import Ship
from gridnav.rules.chanson.tables import COST_OF_ROUGH_GROUND


class ChansonState(Position):
    def legal(self, piece: PieceNumber) -> list[Code]:
        return actions.orders_for(self, piece)

    def apply(self, side: Side, code: Code, dice: Dice, log: Log | None) -> None:
        for piece in self.pieces:
            piece.due = False
        actions.carry_out(self, code, dice, log)

    def advance(self, dice: Dice, log: Log | None) -> None:
        sequence.advance(self, dice, log)

    def copy(self) -> "ChansonState":
        twin = ChansonState(self.setup, [piece.copy() for piece in self.pieces], self.waters)
        self.copy_progress(twin)
        twin.acting = self.acting
        twin.active = self.active
        twin.stage = self.stage
        twin.answered = self.answered
        twin.cast_off = self.cast_off
        twin.boarder = self.boarder
        twin.boarded = self.boarded
        twin.taken = self.taken
        twin.captor = self.captor
        return twin

    def doctrine(self) -> Doctrine:
        return DOCTRINE

    def forecast(self, code: Code, forecast: Forecast) -> None:
        forecasts.forecast(self, code, forecast)

    def firepower(self, piece: Counter, cell: Cell, facing: Facing, target: Counter, at: Cell) -> float:
        return facts.firepower(self, cast(Piece, piece), cell, cast(Piece, target), at)

    def fires_all_round(self) -> bool:
        return True

    def shock(self, piece: Counter, target: Counter) -> float:
        return facts.shock(self, cast(Piece, piece), cast(Piece, target))

    def destination(self, piece: PieceNumber) -> list[Cell]:
        ship = self.pieces[piece]
        if not isinstance(ship, Ship):
            return []
        return self.waters.beaches[ship.who.side] if ship.strength else self.setup.fleets[ship.who.side].haven.cells

    def helm(self, piece: PieceNumber) -> Helm | None:
        ship = self.pieces[piece]
        if not isinstance(ship, Ship):
            return Guide(self.setup, self.unit(piece).kind.troops.move, COST_OF_ROUGH_GROUND)
        return None if ship.is_prize() else facts.Pilot(self, ship)

    def phase(self) -> str:
        if self.taken != NOBODY:
            return "A prize"
        if self.boarder != NOBODY:
            return f"{self.unit(self.boarder).kind.troops.short} board"
        return "Initiative" if self.stage == TO_MOVE else "Actions"

    def conditions(self) -> str:
        return "shifty" if self.waters.wind_changes else ""

    def describe(self, code: Code) -> Order:
        return display.describe(self, code)

    def sheet(self, piece: PieceNumber) -> Sheet:
        ship = self.pieces[piece]
        return sheets.ship_sheet(self, ship) if isinstance(ship, Ship) else sheets.unit_sheet(self, self.unit(piece))

    def arcs(self, piece: PieceNumber, cell: Cell, facing: Facing) -> dict[Cell, tuple[int, float]]:
        return sheets.arcs(self, self.pieces[piece], cell)

    def ties(self, piece: PieceNumber) -> list[PieceNumber]:
        ship = self.pieces[piece]
        return ship.grapples if isinstance(ship, Ship) else []

    def refusal(self, piece: PieceNumber, words: list[str]) -> str:
        return refusals.refusal(self, self.pieces[piece], words)

    def obstacle(self, piece: PieceNumber, cell: Cell) -> str:
        return refusals.obstacle(self, self.pieces[piece], cell)
