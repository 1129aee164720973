"""Pages that open over the battle: help, the log, the briefing, the rule book and the result."""

from collections.abc import Iterable

from rich.console import RenderableType
from rich.markdown import Markdown
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Footer, Static

from gridnav.content.briefing import briefing
from gridnav.content.scenarios import Scenario
from gridnav.engine.records import Credit, Outcome
from gridnav.engine.state import State
from gridnav.engine.victory import score
from gridnav.rules.reference import whole_book
from gridnav.tui import keys, scene
from gridnav.tui.palette import ACCENT, FAINT

HOW_TO_ORDER = "Point at a marked hex or a target, press space until the order suits you, then press enter."
LEGEND = [
    (
        f"C1 {scene.ARROWS['NE']}",
        "A ship and her bow. Yours are white, or grey with no order due; the enemy's are red",
    ),
    (scene.TROUBLE_MARK, "Something is the matter with her: point at her and read her card"),
    (f"{scene.REACH_MARK}  {scene.PATH_MARK}", "A hex that she can reach; the path of the order in hand"),
    ("1 2 3", "Her arcs: the dice that she would throw at each hex, from the end of that path"),
    (f"c1 {scene.ARROWS['SE']}", "Where a sealed order will take her; once orders are revealed, every ship's track"),
    (':  "  ^', "Shoal; land; rough ground. Faint arrows show a current"),
    (f"{scene.ZONE_MARK}  {scene.HAVEN_MARK}  (?)", "An objective; your haven; a marker, such as a mine"),
]
CARD_LEGEND = [
    ("G 5", "In a damage diagram: what a box holds, and its armour. Paler boxes are thicker"),
    ("x  ~  ┃", "A wrecked box; a flooded one; a bulkhead"),
    ("ok  t5", "A battery is loaded, or will be on turn 5"),
    (f"{scene.ARROWS['NW']} 7.5", "In the wind rose: her speed under sail on that heading"),
]
MOUSE = [
    ("click", "Point at a hex, or select a ship. Click the hex again to give the order"),
    ("right click", "The next order at that hex"),
    ("wheel", "Scroll the chart; sideways with shift or ctrl"),
]


class Page(ModalScreen[None]):
    BINDINGS = keys.PAGE

    def __init__(self, title: str, *parts: RenderableType, at_end: bool = False) -> None:
        super().__init__()
        self._title = title
        self._parts = parts
        self._at_end = at_end

    def compose(self) -> ComposeResult:
        with VerticalScroll() as scroll:
            scroll.border_title = Text(self._title)
            yield from (Static(part, markup=False) for part in self._parts)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        if self._at_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)


def help_page() -> Page:
    how = Text(HOW_TO_ORDER + "\n")
    rows = [(binding.key_display or binding.key, binding.tooltip) for binding in keys.BATTLE if binding.tooltip]
    return Page(
        "Help",
        how,
        _table([*rows, *MOUSE]),
        Text("\nThe chart", "bold"),
        _table(LEGEND),
        Text("\nThe record card", "bold"),
        _table(CARD_LEGEND),
    )


def rules_page(scenario: Scenario) -> Page:
    return Page("Rule book", Markdown(whole_book(scenario.rules, scenario.setup.scale)))


def briefing_text(scenario: Scenario) -> Text:
    sections = [Text.assemble((heading, f"bold {ACCENT}"), "\n", text) for heading, text in briefing(scenario)]
    return Text("\n\n").join(sections)


def score_table(state: State) -> Table:
    """Each side's points, with the reason for every one."""
    table = Table.grid(padding=(0, 3))
    columns = []
    for side, fleet in enumerate(state.setup.fleets):
        credits: list[Credit] = []
        lines = [Text(f"{score(state, side, credits):>4} {fleet.name}", f"bold {ACCENT}")]
        lines += [Text.assemble((f"{credit.points:>4} ", FAINT), credit.reason) for credit in credits]
        columns.append(Text("\n").join(lines))
    table.add_row(*columns)
    return table


def verdict(outcome: Outcome, side: str) -> str:
    if outcome.winner is None:
        return "A draw"
    return f"{'Victory' if outcome.winner == side else 'Defeat'}: {outcome.winner} wins"


def result_page(outcome: Outcome, side: str, state: State) -> Page:
    text = Text.assemble((verdict(outcome, side), "bold"), f"\nOn turn {outcome.turns}, {outcome.reason}.\n")
    if outcome.winner is None:
        text.append(f"It takes a lead of {state.setup.margin} to win.\n")
    return Page("The battle is over", text, score_table(state))


def _table(rows: Iterable[tuple[str, str]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True, min_width=11)
    for key, meaning in rows:
        table.add_row(Text(key, ACCENT), Text(meaning))
    return table
