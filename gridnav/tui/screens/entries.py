"""What the menu lists: saves, lessons, campaigns, scenarios and quick battles. Each loads only when looked at."""

import tomllib
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cached_property, partial
from importlib.resources import files
from pathlib import Path

from gridnav.base.errors import GridnavError
from gridnav.base.reading import read_text
from gridnav.base.text import one_line
from gridnav.battle.battle import Battle
from gridnav.content.files import shipped
from gridnav.content.generate.quick import DEFAULT_FIGHT, DEFAULT_SIZE, SIZES, QuickBattle
from gridnav.content.registry import ruleset, ruleset_names
from gridnav.content.scenarios import Scenario, load_scenario, user_scenarios
from gridnav.session.autosave import finished_saves, saved_wars, unfinished_saves
from gridnav.session.quick import QuickPlan
from gridnav.tui.host import Host
from gridnav.tui.tutorial.coach import Lesson
from gridnav.tui.tutorial.seat import LESSONS
from gridnav.tui.war.entries import SavedWar, WarEntry, is_over, new_wars

MOST_FINISHED = 10
NAME_WIDTH = 15


class Entry:
    """A scenario, to be fought from its start. Asking for it may raise GridnavError."""

    def __init__(self, label: str, load: Callable[[], Scenario], name: str = "", shipped: bool = False) -> None:
        self.label = label
        # What its medals are kept under.
        self.name, self.shipped = name, shipped
        self._load = load

    @cached_property
    def scenario(self) -> Scenario:
        return self._load()


class Tutorial(Entry):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.title, lesson.scenario)
        self.lesson = lesson.name


class Quick(Entry):
    def __init__(self, rules: str) -> None:
        super().__init__("Quick battle", lambda: self.plan.scenario())
        self._rules, self.size, self._fight = rules, DEFAULT_SIZE, DEFAULT_FIGHT

    @cached_property
    def plan(self) -> QuickPlan:
        return QuickPlan(QuickBattle(self._rules, self.size), fight=self._fight)

    def draw_again(self, resize: bool) -> None:
        """The kind of fight stays, and any ships that were bought do not."""
        sizes = list(SIZES)
        self.size, self._fight = sizes[(sizes.index(self.size) + resize) % len(sizes)], self.plan.fight
        del self.plan

    def take_side(self, side: int) -> None:
        """Call it before asking for the scenario, which follows the plan."""
        self.plan.side = side
        self.__dict__.pop("scenario", None)


class Editing(Entry):
    """The way into the editor. It has no scenario."""

    ABOUT = (
        "Draw a chart, and set out a battle on it: ships, havens, aims and events. Begin from open water, from a file "
        "of your own, or from a copy of a shipped one. One key plays it, and another playtests it."
    )

    def __init__(self) -> None:
        super().__init__("The editor", partial(_fail, self.ABOUT))


class Saved(Entry):
    def __init__(self, path: Path) -> None:
        super().__init__(_save_label(path), lambda: self.battle.scenario)
        self.path = path

    @cached_property
    def battle(self) -> Battle:
        return Battle.load(self.path)


def _written(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime)
    except (OSError, ValueError, OverflowError):
        return datetime.min


def _save_label(path: Path, suffix: str = "") -> str:
    """A war's battle is known by its turn."""
    name, _, turn = one_line(path.stem).partition("-turn-")
    suffix = f" {turn.partition('-')[0][:2]}" if turn else suffix
    name = name.rstrip("0123456789-")[: NAME_WIDTH - len(suffix)] + suffix
    when = "" if _written(path) == datetime.min else f"{_written(path):%d %b %H:%M}"
    return f"{name:{NAME_WIDTH}} {when}"


def menu_entries(host: Host, novice: bool) -> list[Entry | WarEntry | str]:
    """Entries under their headings. The first is what the player most likely wants."""
    remote = host.remote
    wars = [] if remote else [SavedWar(_save_label(path, " war"), path) for path in saved_wars()]
    ended = [war for war in wars if is_over(war.path)]
    saved: list[Saved | SavedWar] = [] if remote else list(map(Saved, unfinished_saves()))
    saved += [war for war in wars if war not in ended]
    learning: dict[str, Sequence[Entry]] = {
        "Learn": list(map(Tutorial, LESSONS.values())) if host.offers_lessons() else []
    }
    sections: dict[str, Sequence[Entry | WarEntry]] = {}
    sections["Continue"] = sorted(saved, key=lambda entry: _written(entry.path), reverse=True)
    sections |= learning if novice else {}
    sections["Campaigns"] = new_wars(remote) if host.has_campaigns else []
    for rules, entries in _shipped():
        sections[title_of(rules)] = [*entries, Quick(rules)]
    for heading, offers in host.own_scenarios().items():
        sections[heading] = [Entry(title, load) for title, load in offers]
    if not remote:
        scenarios, complaints = user_scenarios()
        sections["Your own scenarios"] = [
            *(Entry(each.file.title, partial(_same, each), each.name) for each in scenarios),
            *(Entry("(a file with a mistake)", partial(_fail, each)) for each in complaints),
        ]
        sections["Make your own"] = [Editing()]
        sections["Replay a finished battle"] = list(map(Saved, finished_saves()[:MOST_FINISHED]))
        sections["Finished wars"] = ended[:MOST_FINISHED]
    sections |= learning
    lines: list[Entry | WarEntry | str] = []
    for heading, listed in sections.items():
        lines += [heading, *listed] if listed else []
    return lines


def title_of(rules: str) -> str:
    """A shipped book gives it, which spares the menu the loading of every rule set."""
    book = files("gridnav.rulebooks") / f"{rules}.md"
    return read_text(Path(str(book))).partition("\n")[0].lstrip("# ") if book.is_file() else ruleset(rules).title


def _shipped() -> Iterator[tuple[str, list[Entry]]]:
    """Each rule set's scenarios, in order of date. The fleets are most of a file, and are left unread."""
    heads = {name: tomllib.loads(read_text(path).partition("\n[[")[0]) for name, path in shipped("scenario").items()}
    names = sorted(heads, key=lambda name: _date(heads[name].get("date", "")))
    for rules in ruleset_names():
        own = [name for name in names if heads[name]["rules"] == rules]
        yield rules, [Entry(heads[name]["title"], partial(load_scenario, name), name, shipped=True) for name in own]


def _date(text: str) -> tuple[float, datetime]:
    """The year, which is negative before Christ, and then the day."""
    years = [int(word) for word in text.split() if word.isdigit()]
    try:
        day = datetime.strptime(text, "%d %B %Y")
    except ValueError:
        day = datetime.max
    return years[-1] * (-1 if "BC" in text else 1) if years else float("inf"), day


def _same(scenario: Scenario) -> Scenario:
    return scenario


def _fail(complaint: str) -> Scenario:
    raise GridnavError(complaint)
