"""The numbered rules of a rule book, which log entries cite by title."""

import re
from dataclasses import dataclass
from functools import cache

from gridnav.rules.ruleset import RuleSet

HEADING = re.compile(r"^### (\d+\.\d+) (.+?) \((printed|reading|house rule)\)$", re.MULTILINE)


@dataclass(frozen=True)
class Rule:
    number: str
    title: str
    standing: str


@cache
def rules_in(ruleset: RuleSet) -> dict[str, Rule]:
    """The book's rules, by title."""
    headings = HEADING.findall(ruleset.book.read_text(encoding="utf-8"))
    return {title: Rule(number, title, standing) for number, title, standing in headings}
