"""Rule sets, found through their entry points."""

from functools import cache
from importlib.metadata import entry_points

from gridnav.content.mistakes import unknown
from gridnav.rules.ruleset import RuleSet


@cache
def ruleset_names() -> tuple[str, ...]:
    return tuple(sorted(entry_points(group="gridnav.rules").names))


@cache
def ruleset(name: str) -> RuleSet:
    if name not in ruleset_names():
        raise unknown("rule set", name, ruleset_names())
    rules: RuleSet = entry_points(group="gridnav.rules")[name].load()
    return rules
