"""Card files. What they hold beyond the header belongs to their rule set."""

from typing import Any

from gridnav.content.files import body, read_toml, shipped
from gridnav.content.mistakes import GridnavError, checked, quoted
from gridnav.rules.ruleset import Card, RuleSet


def build_card(data: dict[str, Any], rules: RuleSet, source: str) -> Card:
    fields = body(data, "card", source)
    if (stated := fields.pop("rules", None)) != rules.name:
        raise GridnavError(f"{source}: `rules` should be {rules.name!r} (found {quoted(stated)})")
    return checked(rules.card, fields, source)


def shipped_cards(rules: RuleSet) -> dict[str, Card]:
    return {name: build_card(read_toml(path), rules, str(path)) for name, path in shipped("card", rules.name).items()}
