"""Card files. What they hold beyond the header belongs to their rule set."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from gridnav.content.files import body, read_toml, shipped
from gridnav.content.mistakes import GridnavError, checked, quoted, unknown
from gridnav.rules.ruleset import Card, RuleSet


def build_card(data: dict[str, Any], rules: RuleSet, source: str) -> Card:
    fields = body(data, "card", source)
    if (stated := fields.pop("rules", None)) != rules.name:
        raise GridnavError(f"{source}: `rules` should be {rules.name!r} (found {quoted(stated)})")
    return checked(rules.card, fields, source)


@cache
def shipped_card_data(rules: str) -> dict[str, dict[str, Any]]:
    """Every shipped card by its name, with one of her own for each sister ship."""
    cards = {name: read_toml(path) for name, path in shipped("card", rules).items()}
    for data in list(cards.values()):
        ships = [data["name"], *data.get("sisters", ())]
        for sister in ships[1:]:
            renamed = data | {"name": sister, "sisters": [ship for ship in ships if ship != sister]}
            cards[re.sub(r"\W+", "-", sister.lower())] = renamed
    return dict(sorted(cards.items()))


def card_data(name: str, rules: RuleSet, scenario: Path) -> dict[str, Any]:
    """The card that a scenario names: a file beside the scenario, or a shipped one."""
    if name.endswith(".toml"):
        return read_toml(scenario.parent / name)
    cards = shipped_card_data(rules.name)
    if name not in cards:
        raise GridnavError(f"{scenario}: {unknown('card', name, cards)}")
    return cards[name]


def shipped_cards(rules: RuleSet) -> dict[str, Card]:
    return {name: build_card(data, rules, name) for name, data in shipped_card_data(rules.name).items()}
