"""A scenario's briefing: the story, each side's forces and aims, and how the battle is won."""

from gridnav.content.scenarios import Scenario
from gridnav.engine.setup import HOLD


def briefing(scenario: Scenario) -> list[tuple[str, str]]:
    """Sections of (heading, plain text)."""
    file = scenario.file
    sections = [(file.title + (f", {file.date}" if file.date else ""), _unwrapped(file.briefing))]
    for number, side in enumerate(file.sides):
        pieces = [placement for placement in scenario.setup.placements if placement.who.side == number]
        lines = [_unwrapped(side.aim)]
        for turn in sorted({placement.arrives for placement in pieces}):
            names = ", ".join(f"{each.who.name} ({each.who.value})" for each in pieces if each.arrives == turn)
            lines.append(f"Arriving on turn {turn}: {names}." if turn > 1 else f"{names}.")
        for objective in side.objectives:
            earned = "each turn that it alone holds" if objective.kind == HOLD else "each fit ship that ends in"
            lines.append(f"{objective.points} points for {earned} {objective.name}.")
        if side.handicap:
            lines.append(f"Starts with {side.handicap} points.")
        sections.append((side.name, "\n".join(line for line in lines if line)))
    lead = "More points" if file.margin == 1 else f"A lead of {file.margin} points"
    victory = (
        f"{file.turns} turns. Each side scores for the harm that it does, up to the values in brackets. "
        f"{lead} wins, and so does clearing the enemy from the chart."
    )
    return [*sections, ("Victory", victory)]


def _unwrapped(text: str) -> str:
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in text.strip().split("\n\n"))
