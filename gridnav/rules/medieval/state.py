"""The rule set as the engine sees it. Each method hands on to the chapter that holds the rule."""

from typing import cast

from gridnav.engine.counters import Counter, PieceNumber, Side
from gridnav.engine.dice import Dice
from gridnav.engine.doctrine import Doctrine
from gridnav.engine.events import Log
from gridnav.engine.facts import Forecast, Helm
from gridnav.engine.orders import Code, action_of, detail_of, piece_of, target_of
from gridnav.engine.records import Marker, Order, Sheet
from gridnav.hexes.compass import Facing
from gridnav.hexes.grid import Cell
from gridnav.rules.medieval import (
    crews,
    deployment,
    display,
    drifting,
    facts,
    fire,
    grappling,
    hiding,
    missiles,
    movement,
    refusals,
    sequence,
)
from gridnav.rules.medieval import position as table
from gridnav.rules.medieval.doctrine import DOCTRINE
from gridnav.rules.medieval.position import Position
from gridnav.rules.medieval.ships import Ship
from gridnav.tabletop.bands import OUT_OF_RANGE


class MedievalState(Position):
    def legal(self, piece: PieceNumber) -> list[Code]:
        return sequence.orders_for(self, self.ships[piece])

    def apply(self, side: Side, code: Code, dice: Dice, log: Log | None) -> None:
        ship = self.ships[piece_of(code)]
        ship.due = False
        if self.step == table.DEPLOYING:
            deployment.sketch(self, ship, code)
        elif self.step == table.MOVING:
            self._manoeuvre(ship, code, dice, log)
        elif action_of(code) != table.HOLD:
            self._fight(ship, self.ships[target_of(code)], code, dice, log)

    def _manoeuvre(self, ship: Ship, code: Code, dice: Dice, log: Log | None) -> None:
        action = action_of(code)
        if action == table.HOLD:
            movement.hold(self, ship, log)
        elif action == table.WARP:
            movement.warp(self, ship, code, log)
        elif action == table.WITHDRAW:
            movement.withdraw(self, ship, log)
        elif action == table.TOW:
            drifting.tow(self, ship, code, log)
        elif action == table.LASH or action == table.LAND:
            grappling.make_fast(self, ship, self.ships[target_of(code)], log)
        elif action == table.CUT:
            grappling.cut_free(self, ship, self.ships[target_of(code)], dice, log)
        elif action == table.DUMP:
            fire.dump(self, ship, log)
            ship.due = True
        else:
            movement.move(self, ship, code, dice, log)

    def _fight(self, ship: Ship, target: Ship, code: Code, dice: Dice, log: Log | None) -> None:
        action = action_of(code)
        # She may have another weapon to shoot, or another ship to send crew to.
        ship.due = self.step != table.CLOSING
        if action == table.SHOOT:
            missiles.shoot(self, ship, target, dice, log)
        elif action == table.HURL:
            missiles.hurl(self, ship, target, detail_of(code), dice, log)
        elif action == table.HURL_FIRE:
            fire.hurl_fire(self, ship, target, dice, log)
        elif action == table.GRAPPLE:
            grappling.grapple(self, ship, target, dice, log)
        elif action == table.DROP_ROCKS:
            grappling.drop_rocks(self, ship, target, dice, log)
        elif action == table.SIPHON:
            fire.siphon(ship, target, dice, log)
        elif action == table.MAN:
            crews.man(self, ship, target, detail_of(code), log)
        else:
            crews.rescue(self, ship, target, log)

    def advance(self, dice: Dice, log: Log | None) -> None:
        sequence.advance(self, dice, log)

    def copy(self) -> "MedievalState":
        twin = MedievalState(self.setup, [ship.copy() for ship in self.ships], self.ground)
        self.copy_progress(twin)
        twin.written = self.written
        twin.step = self.step
        twin.first = self.first
        twin.acting = self.acting
        twin.last_wind = self.last_wind
        twin.storm = self.storm
        twin.losses = self.losses.copy()
        twin.obstacles = self.obstacles
        return twin

    def conceal(self, side: Side) -> None:
        if not self.over:
            super().conceal(side)
            hiding.conceal(self, side)

    def guess(self, side: Side, dice: Dice) -> None:
        hiding.guess(self, dice)

    def doctrine(self) -> Doctrine:
        return DOCTRINE

    def forecast(self, code: Code, forecast: Forecast) -> None:
        facts.forecast(self, code, forecast)

    def firepower(self, piece: Counter, cell: Cell, facing: Facing, target: Counter, at: Cell) -> float:
        return facts.firepower(self, cast(Ship, piece), cell, cast(Ship, target), at)

    def fires_all_round(self) -> bool:
        return True

    def shock(self, piece: Counter, target: Counter) -> float:
        return facts.shock(self, cast(Ship, piece), cast(Ship, target))

    def hiding_places(self, piece: PieceNumber) -> list[Cell]:
        return hiding.hunting_ground(self, self.ships[piece])

    def helm(self, piece: PieceNumber) -> Helm | None:
        ship = self.ships[piece]
        return None if ship.design.battery or not ship.in_the_fight() else facts.Pilot(self, ship)

    def phase(self) -> str:
        return table.STEP_NAMES[self.step]

    def conditions(self) -> str:
        return "storm" if self.storm else ""

    def describe(self, code: Code) -> Order:
        return display.describe(self, code)

    def sheet(self, piece: PieceNumber) -> Sheet:
        return display.sheet(self, self.ships[piece])

    def arcs(self, piece: PieceNumber, cell: Cell, facing: Facing) -> dict[Cell, tuple[int, float]]:
        ship = self.ships[piece]
        weapons = int(ship.design.engine != "") + int(ship.design.bows != "")
        if weapons == 0 or not ship.in_the_fight() or self.engaged(ship):
            return {}
        bands = {at: missiles.range_to(self, cell, at) for at in self.chart.within(cell, self.ground.ranges.reach)}
        return {at: (weapons, 1 / float(1 + band)) for at, band in bands.items() if band != OUT_OF_RANGE and at != cell}

    def ties(self, piece: PieceNumber) -> list[PieceNumber]:
        return self.ships[piece].tied

    def markers(self) -> list[Marker]:
        return display.markers(self)

    def refusal(self, piece: PieceNumber, words: list[str]) -> str:
        return refusals.refusal(self, self.ships[piece], words)

    def obstacle(self, piece: PieceNumber, cell: Cell) -> str:
        return refusals.obstacle(self, self.ships[piece], cell)
