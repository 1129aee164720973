"""The application: the menu, or one battle."""

import os
import sys

from rich.text import Text
from textual.app import App
from textual.screen import Screen

from gridnav.battle.game import Game
from gridnav.content.mistakes import GridnavError
from gridnav.rules.ruleset import printable
from gridnav.tui import keys
from gridnav.tui.battlescreen import BattleScreen
from gridnav.tui.menu import MenuScreen
from gridnav.tui.pages import Page
from gridnav.tui.palette import palette_for


class GridnavApp(App[None]):
    CSS_PATH = "gridnav.tcss"
    BINDINGS = keys.APP
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    TITLE = "gridnav"

    def __init__(self, game: Game | None = None, pace: float = 1.0) -> None:
        """`pace` multiplies every pause in the showing of moves."""
        super().__init__()
        self.game = game
        self._pace = pace

    def on_mount(self) -> None:
        self.push_screen(MenuScreen() if self.game is None else self._battle_screen(self.game))

    def on_menu_screen_chosen(self, chosen: MenuScreen.Chosen) -> None:
        if any(isinstance(screen, MenuScreen) for screen in self.screen_stack):
            self.game = chosen.game
            self._go_to(self._battle_screen(chosen.game))

    def action_menu(self) -> None:
        if self.game is not None and self.game.save_trouble:
            self.game.save()
            if self.game.save_trouble:
                # The menu could not bring this battle back.
                trouble = f"{self.game.save_trouble}\n\nMend that and try again, or quit and lose the latest orders."
                self.push_screen(Page("The battle is not saved", Text(printable(trouble))))
                return
        self._go_to(MenuScreen())

    def _go_to(self, screen: Screen[None]) -> None:
        """A key typed ahead may have opened a page. Close it, or the old screen would live on under the new."""
        while isinstance(self.screen, Page):
            self.pop_screen()
        self.switch_screen(screen)

    def _battle_screen(self, game: Game) -> BattleScreen:
        return BattleScreen(game, palette_for(self.console.color_system), self._pace)


def run_game(game: Game | None) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise GridnavError("The game needs a terminal. For a battle without one, see `gridnav battle --help`.")
    app = GridnavApp(game)
    app.run()
    if app.game is not None and app.game.save_trouble:
        app.game.save()
    if app.game is not None and app.game.save_trouble:
        raise GridnavError(f"The latest orders are not saved. {app.game.save_trouble}")
    if app.game is not None and app.game.path and os.path.lexists(app.game.path):
        print(printable(f"Saved in {app.game.path}"))
    sys.exit(app.return_code)
