"""The battle screen: keys and clicks become orders, and the admiral's replies are played out one by one."""

import sys

from rich.text import Text
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Footer

from gridnav.battle.game import Game
from gridnav.content.mistakes import GridnavError
from gridnav.hexes.grid import NOWHERE
from gridnav.rules.book import rules_in
from gridnav.tui import keys, pages
from gridnav.tui.chartview import ChartView
from gridnav.tui.logbook import entries
from gridnav.tui.palette import Palette
from gridnav.tui.panel import card_lines, fleet_lines
from gridnav.tui.playback import Playback
from gridnav.tui.selection import Selection
from gridnav.tui.table import ARCS, Table
from gridnav.tui.thinking import think

# The player's own moves need less watching.
OWN_HASTE = 0.5
REFUSED = "bold #ff8787"
RIGHT_BUTTON = 3
FLEET_LIST_WIDTH, CARD_WIDTH = 36, 52


class BattleScreen(Screen[None]):
    BINDINGS = [*keys.BATTLE]  # noqa: RUF012
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-middling"), (132, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]  # noqa: RUF012

    def __init__(self, game: Game, palette: Palette, pace: float) -> None:
        super().__init__()
        self.game = game
        self.table = Table(Selection(game.view()), rules_in(game.battle.scenario.rules), palette)
        self._playback = Playback(self.table, pace, self._draw)
        # What the game is doing while it takes no orders.
        self.busy = ""

    @property
    def selection(self) -> Selection:
        return self.table.selection

    def compose(self) -> ComposeResult:
        yield self.table
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._look()
        self._begin(None)

    # Giving orders

    def action_give(self) -> None:
        if self.busy:
            self._playback.hurry.set()
        elif self.game.battle.outcome is not None:
            self._show_result()
        elif self.selection.order is None:
            self.table.prompt(self.selection.why_not(), REFUSED)
        else:
            self._begin(str(self.selection.order))

    def action_hold(self) -> None:
        if not self.busy and self.selection.piece is not None:
            orders = self.selection.orders
            self._begin(str(next((order for order in orders if order.kind == "hold"), orders[0])))

    def action_take_back(self) -> None:
        selection, sealed = self.selection, self.selection.view.sealed
        pointed_at = [
            order
            for order in sealed
            if selection.cursor in (selection.end_of(order), selection.cell_of(selection.pieces[order.piece]))
        ]
        piece = (pointed_at or sealed)[-1].piece
        self.game.take_back(piece)
        self.table.lay_out(Selection(self.game.view()))
        self.selection.select(piece)
        self.refresh_bindings()
        self._look()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "take_back" or (bool(self.selection.view.sealed) and not self.busy)

    def action_target(self) -> None:
        if not self.busy:
            self.selection.next_target(1)
            self._look()

    def action_nudge(self, columns: int, rows: int) -> None:
        self.selection.nudge(columns, rows)
        self.table.chart_view.follow(self.selection.cursor)
        self._draw()

    def action_option(self, step: int) -> None:
        if not self.busy:
            self.selection.next_option(step)
            self._look()

    def action_piece(self, step: int) -> None:
        if not self.busy:
            self.selection.next_piece(step)
            self._look()

    def on_chart_view_clicked(self, click: ChartView.Clicked) -> None:
        selection, piece = self.selection, self.selection.piece_at(click.cell)
        if not self.busy and piece is not None and piece != selection.piece and piece.id in selection.due:
            selection.select(piece.id)
        elif click.cell != selection.cursor:
            selection.point_at(click.cell)
        elif click.button == RIGHT_BUTTON:
            self.action_option(1)
        else:
            self.action_give()
            return
        self._draw()

    # Looking about

    def action_arcs(self) -> None:
        self.table.arcs = (self.table.arcs + 1) % len(ARCS)
        self._draw()
        self.table.prompt(f"Firing arcs: {ARCS[self.table.arcs][0]}")

    def action_zoom(self) -> None:
        self.table.chart_view.next_zoom()

    def action_help(self) -> None:
        self.app.push_screen(pages.help_page())

    def action_card(self) -> None:
        if piece := self.selection.piece_at(self.selection.cursor) or self.selection.piece:
            lines = card_lines(self.selection, piece, CARD_WIDTH, sys.maxsize)
            self.app.push_screen(pages.Page("Record card", Text("\n").join(lines)))

    def action_log(self) -> None:
        lines = entries(self.table.events, rules_in(self.game.battle.scenario.rules))
        self.app.push_screen(pages.Page("Log", Text("\n").join(lines), at_end=True))

    def action_briefing(self) -> None:
        fleets = Text("\n").join([Text(), *fleet_lines(self.game.side, self.table.pieces, FLEET_LIST_WIDTH), Text()])
        briefing = pages.briefing_text(self.game.battle.scenario)
        self.app.push_screen(
            pages.Page("Score and briefing", pages.score_table(self.selection.state), fleets, briefing)
        )

    def action_rules(self) -> None:
        self.app.push_screen(pages.rules_page(self.game.battle.scenario))

    def _show_result(self) -> None:
        if (outcome := self.game.battle.outcome) is not None:
            self.app.push_screen(pages.result_page(outcome, self.game.side, self.selection.state))

    def _look(self) -> None:
        """Bring the selected piece and the cursor into view."""
        selection = self.selection
        piece = [selection.cell_of(selection.piece)] if selection.piece else []
        self.table.chart_view.follow(*(cell for cell in piece if cell != NOWHERE), selection.cursor)
        self._draw()

    def _draw(self) -> None:
        self.table.draw()
        selection, outcome = self.selection, self.game.battle.outcome
        if self.game.save_trouble:
            self.table.prompt(f"Not saved: {self.game.save_trouble}", REFUSED)
        elif self.busy:
            self.table.prompt(self.busy)
        elif outcome is not None:
            self.table.prompt(f"{pages.verdict(outcome, self.game.side)}. Enter for the result, m for the menu.")
        elif selection.piece is not None:
            order = selection.order.label if selection.order else "point at a marked hex or a target"
            others = f" ({len(selection.due) - 1} more to order)" if len(selection.due) > 1 else ""
            if selection.view.sealed and not others:
                others = " (the last: it seals them all)"
            self.table.prompt(f"{selection.piece.id} {selection.piece.name}: {order}{others}")

    # Playing out

    def _begin(self, order: str | None) -> None:
        if order is not None:
            try:
                self.game.play(self.game.side, order)
            except GridnavError as error:
                self.table.prompt(str(error), REFUSED)
                return
        self.busy = " "
        self._playback.hurry.clear()
        self.run_worker(self._play_on())

    async def _play_on(self) -> None:
        """Show what has happened, and let the admiral give orders until the player must."""
        game = self.game
        await self._play_out(OWN_HASTE)
        while game.battle.waiting_for == (game.enemy,):
            self.busy = f"{game.enemy} ({game.opponent}) is giving orders…"
            self._draw()
            try:
                game.play(game.enemy, await think(game.admiral, game.battle.view(game.enemy)))
            except GridnavError as error:
                self.busy = "The admiral cannot go on. Quit, and continue the save with --vs another."
                self._draw()
                self.app.push_screen(pages.Page("The admiral has failed", Text(str(error))))
                return
            await self._play_out(1.0)
        self.busy = ""
        self.refresh_bindings()
        self._look()
        self._show_result()

    async def _play_out(self, haste: float) -> None:
        view = self.game.view()
        await self._playback.show(view.log[len(self.table.events) :], haste)
        self.table.lay_out(Selection(view, self.selection))
