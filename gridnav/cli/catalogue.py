"""`gridnav list` and `gridnav show`."""

import inspect
from collections.abc import Callable

from rich.markdown import Markdown
from rich.text import Text

from gridnav.battle.admirals import admiral_class, admiral_names
from gridnav.cli.output import console, print_records, print_table
from gridnav.content.briefing import briefing
from gridnav.content.cards import shipped_card_data, shipped_cards
from gridnav.content.files import shipped
from gridnav.content.mistakes import GridnavError, unknown
from gridnav.content.registry import ruleset, ruleset_names
from gridnav.content.scenarios import load_scenario, scale_for, shipped_scenarios
from gridnav.rules.reference import whole_book
from gridnav.rules.ruleset import Card, one_line

Records = list[dict[str, object]]


def _rules() -> Records:
    return [{"name": name, "title": ruleset(name).title, "credit": ruleset(name).credit} for name in ruleset_names()]


def _scenarios() -> Records:
    return [
        {"name": each.name, "rules": each.rules.name, "sides": list(each.sides), "title": each.file.title}
        for each in shipped_scenarios()
    ]


def _ships() -> Records:
    return [
        {"name": name, "rules": rules, "title": card.name, "value": card.value()}
        for rules in ruleset_names()
        for name, card in shipped_cards(ruleset(rules)).items()
    ]


def _admirals() -> Records:
    return [{"name": name, "about": one_line(inspect.getdoc(admiral_class(name)) or "")} for name in admiral_names()]


LISTS: dict[str, Callable[[], Records]] = {
    "rules": _rules,
    "scenarios": _scenarios,
    "ships": _ships,
    "admirals": _admirals,
}


def print_list(what: str, as_json: bool) -> None:
    if what not in LISTS:
        raise unknown("list of", what, LISTS)
    print_records(LISTS[what](), as_json)


def show(name: str, scale: float | None) -> None:
    """A rule book, a briefing or a card. A card that two rule sets both have is shown for each."""
    key = "-".join(name.lower().split())
    cards = {(rules, card) for rules in ruleset_names() for card in shipped_card_data(rules)}
    if key in ruleset_names():
        console().print(Markdown(whole_book(ruleset(key), scale_for(ruleset(key), scale, "--scale"))))
    elif scale is not None:
        raise GridnavError("--scale goes only with the name of a rule set.")
    elif key in shipped("scenario") or key.endswith(".toml"):
        for heading, text in briefing(load_scenario(name if key.endswith(".toml") else key)):
            console().print(Text(heading, style="bold"), Text(text + "\n"), sep="\n")
    elif matches := sorted(match for match in cards if key in (match[1], "/".join(match))):
        for rules, card in matches:
            _show_card(rules, shipped_cards(ruleset(rules))[card])
    else:
        names = [*ruleset_names(), *shipped("scenario"), *sorted(card for _, card in cards)]
        raise unknown("rule set, scenario or ship", name, names)


def _show_card(rules: str, card: Card) -> None:
    console().print(Text.assemble((card.name, "bold"), f" ({rules})\n", one_line(card.notes), "\n"))
    if card.drawing():
        console().print(Text(card.drawing() + "\n"), soft_wrap=True)
    sisters = [("Sisters", ", ".join(card.sisters))] if card.sisters else []
    print_table(["", ""], card.particulars() + sisters)
