"""Finding the rule behind an order or a modifier, and the parts of a rule book."""

import re
from functools import cache
from typing import NamedTuple

from gridnav.battle.view import View, known_state
from gridnav.engine.dice import SeededDice
from gridnav.engine.events import Log
from gridnav.engine.records import Order
from gridnav.rules.book import rules_in
from gridnav.rules.ruleset import RuleSet

FIRST_BATTLE = "First battle"
# An order is tried with this many throws of the dice, since a miss cites fewer rules than a hit.
TRIALS = 4
# Words are compared by so many letters, which makes "ramming" of "rammed".
STEM = 4
SMALL_WORDS = frozenset({"the", "and", "her", "his", "own", "for"})


class Section(NamedTuple):
    heading: str
    text: str
    # Whether it is a chapter, rather than one of a chapter's rules.
    chapter: bool


@cache
def sections_of(rules: RuleSet) -> list[Section]:
    parts = re.split(r"^(#{1,3}) (.+)$", rules.book.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return [
        Section(heading, text.strip(), len(marks) < len("###"))
        for marks, heading, text in zip(parts[1::3], parts[2::3], parts[3::3], strict=True)
    ]


def first_battle_note(rules: RuleSet) -> str:
    return next((section.text for section in sections_of(rules) if section.heading == FIRST_BATTLE), "")


def place_of(rules: RuleSet, title: str) -> int | None:
    """A rule's place among the sections. A save may cite one that a later book has renamed."""
    rule = rules_in(rules).get(title)
    headings = [section.heading.partition(" ")[0] for section in sections_of(rules)]
    return headings.index(rule.number) if rule and rule.number in headings else None


def rules_behind(view: View, order: Order) -> list[str]:
    """The titles of the rules that the log would cite, from carrying the order out on copies with other dice."""
    titles: dict[str, None] = {}
    for seed in range(TRIALS):
        (state, side), dice = known_state(view), SeededDice(seed)
        state.guess(side, dice)
        piece = next(counter.who.number for counter in state.counters if counter.who.id == order.piece)
        code = next(code for code in state.legal(piece) if state.describe(code).text == order.text)
        log = Log(state.turn, dice)
        state.apply(side, code, dice, log)
        titles |= dict.fromkeys(event.rule for event in log.events)
    return list(titles)


def rule_for(rules: RuleSet, modifier: str, context: str) -> str:
    """The rule that speaks most of a modifier's words, nearest to the rule in whose throw it counted."""
    words, book = _stems(modifier), rules_in(rules)
    chapter = book[context].number.partition(".")[0] if context in book else ""

    def fitness(title: str) -> tuple[float, bool]:
        text = sections_of(rules)[place_of(rules, title) or 0].text
        named, mentioned = len(words & _stems(title)), len(words & _stems(f"{title} {text}"))
        near = book[title].number.partition(".")[0] == chapter
        return mentioned and mentioned + near + named / (1 + len(_stems(title))), title == context

    best = max(book, key=fitness, default=context)
    return best if best in book and fitness(best)[0] else context


@cache
def _stems(text: str) -> frozenset[str]:
    return frozenset(word[:STEM] for word in re.findall(r"[a-z]{3,}", text.lower()) if word not in SMALL_WORDS)
