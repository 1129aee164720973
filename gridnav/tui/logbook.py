"""Log entries as text: what happened, then every die and modifier, then the rule."""

from collections.abc import Iterable

from rich.text import Text

from gridnav.engine.events import Event
from gridnav.rules.book import Rule
from gridnav.tui.palette import ACCENT, FAINT


def entry(event: Event, rules: dict[str, Rule]) -> Text:
    text = Text()
    text.append(event.text, f"bold {ACCENT}" if event.grave else "")
    details = [f"{reason} {amount:+}" for reason, amount in event.modifiers]
    details += [f"{name}: {' '.join(map(str, faces))}" for name, faces in event.dice]
    if details:
        text.append(f" ({'; '.join(details)})", "#87afd7")
    # A save may cite a rule that a later book has renamed.
    text.append(f" §{rules[event.rule].number}" if event.rule in rules else f" §{event.rule}", FAINT)
    return text


def entries(events: Iterable[Event], rules: dict[str, Rule]) -> list[Text]:
    """The events, with a heading at each new turn."""
    lines, turn = [], 0
    for event in events:
        if event.turn != turn:
            turn = event.turn
            lines.append(Text(f"── Turn {turn} ──", FAINT))
        lines.append(entry(event, rules))
    return lines
