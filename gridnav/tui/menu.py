"""The menu: a battle to continue, or a scenario with its briefing, a side and an opponent."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from gridnav.battle.autosave import unfinished_saves
from gridnav.battle.build import SLOW_NOTE, compiled
from gridnav.battle.game import Game, new_game, resumed_game
from gridnav.content.mistakes import GridnavError
from gridnav.content.scenarios import Scenario, shipped_scenarios
from gridnav.rules.ruleset import one_line
from gridnav.tui import keys, pages
from gridnav.tui.palette import ACCENT, CRITICAL, FAINT

OPPONENTS = {
    "navigator": "a sound, scripted seaman",
    "mcts": "looks ahead; the strongest",
    "random": "has no plan",
}


def _in_order_of_date(scenario: Scenario) -> tuple[str, datetime]:
    try:
        return scenario.rules.name, datetime.strptime(scenario.file.date or "", "%d %B %Y")
    except ValueError:
        return scenario.rules.name, datetime.max


class Choices(OptionList):
    """A first click shows an entry, and only a second starts it."""

    def on_click(self, event: events.Click) -> None:
        clicked = event.style.meta.get("option")
        if clicked is not None and clicked != self.highlighted and not self.get_option_at_index(clicked).disabled:
            event.prevent_default()
            self.highlighted = clicked


class MenuScreen(Screen[None]):
    BINDINGS = keys.MENU

    @dataclass
    class Chosen(Message):
        game: Game

    def __init__(self) -> None:
        super().__init__()
        self._side = 0
        self._opponent = 0
        self._entries: list[Scenario | Path | str] = []
        if saves := unfinished_saves():
            self._entries += ["Continue", *saves]
        for scenario in sorted(shipped_scenarios(), key=_in_order_of_date):
            if scenario.rules.title not in self._entries:
                self._entries.append(scenario.rules.title)
            self._entries.append(scenario)

    def compose(self) -> ComposeResult:
        yield Static(Text.assemble(("gridnav", f"bold {ACCENT}"), "  naval battles on hexes"), id="title")
        with Horizontal():
            yield Choices(*map(self._option, self._entries))
            with VerticalScroll(can_focus=False):
                yield Static(id="briefing", markup=False)
        yield Static(id="side", markup=False)
        yield Static(id="opponent", markup=False)
        if not compiled():
            yield Static(SLOW_NOTE.partition(". ")[0] + ".", id="note", markup=False)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.query_one(Choices).action_first()

    @property
    def _entry(self) -> Scenario | Path | str:
        return self._entries[self.query_one(Choices).highlighted or 0]

    def on_option_list_option_highlighted(self) -> None:
        self.query_one(VerticalScroll).scroll_home(animate=False)
        self._show()

    def on_option_list_option_selected(self) -> None:
        self.action_start()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.query_one("#side"):
            self.action_side()
        elif event.widget is self.query_one("#opponent"):
            self.action_opponent()

    def action_side(self) -> None:
        self._side = 1 - self._side
        self._show()

    def action_opponent(self) -> None:
        self._opponent = (self._opponent + 1) % len(OPPONENTS)
        self._show()

    def action_read(self, step: int) -> None:
        scroll = self.query_one(VerticalScroll)
        scroll.scroll_relative(y=step * (scroll.size.height - 2), animate=False)

    def action_help(self) -> None:
        self.app.push_screen(pages.help_page())

    def action_rules(self) -> None:
        if game := self._game():
            self.app.push_screen(pages.rules_page(game.battle.scenario))

    def action_start(self) -> None:
        if game := self._game():
            self.post_message(self.Chosen(game))

    def _game(self) -> Game | None:
        """The game that the highlighted entry would start. If it cannot, the briefing says why."""
        entry = self._entry
        try:
            if isinstance(entry, Scenario):
                return new_game(entry.name, entry.sides[self._side], list(OPPONENTS)[self._opponent], None)
            return resumed_game(entry) if isinstance(entry, Path) else None
        except GridnavError as error:
            self._write(Text(one_line(str(error)), CRITICAL), Text(), Text())
            return None

    def _show(self) -> None:
        entry = self._entry
        if isinstance(entry, Scenario):
            opponent = list(OPPONENTS)[self._opponent]
            about = Text(f"  {OPPONENTS[opponent]}", FAINT)
            sides = _choice("Side", list(entry.sides), entry.sides[self._side])
            self._write(pages.briefing_text(entry), sides, _choice("Opponent", list(OPPONENTS), opponent) + about)
        elif game := self._game():
            battle = game.battle
            scores = ", ".join(f"{side} {battle.score(side)}" for side in battle.sides)
            progress = Text(f"Turn {game.view().turn} of {battle.scenario.file.turns}. {scores}.\n\n")
            self._write(
                progress + pages.briefing_text(battle.scenario),
                _choice("Side", [game.side], game.side),
                _choice("Opponent", [game.opponent], game.opponent),
            )

    def _write(self, briefing: Text, side: Text, opponent: Text) -> None:
        for name, text in (("#briefing", briefing), ("#side", side), ("#opponent", opponent)):
            self.query_one(name, Static).update(text)

    @staticmethod
    def _option(entry: Scenario | Path | str) -> Option:
        if isinstance(entry, str):
            return Option(Text(entry, f"bold {FAINT}"), disabled=True)
        if isinstance(entry, Scenario):
            return Option(Text(f" {entry.file.title}"))
        saved = datetime.fromtimestamp(entry.stat().st_mtime)
        return Option(Text(f" {one_line(entry.stem).rstrip('0123456789-')[:16]:16} {saved:%d %b %H:%M}"))


def _choice(heading: str, choices: list[str], chosen: str) -> Text:
    marked = [(f"[{each}]", f"bold {ACCENT}") if each == chosen else (f" {each} ", FAINT) for each in choices]
    return Text.assemble(f"{heading:10}", *marked)
