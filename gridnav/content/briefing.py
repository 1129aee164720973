"""A scenario's briefing: the story, each side's forces and aims, and how the battle is won."""

from gridnav.content.scenarios import Scenario
from gridnav.engine.setup import Objective
from gridnav.engine.victory import in_points
from gridnav.hexes.chart import Chart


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
        lines += [_reward(each, scenario.setup.chart) for each in scenario.setup.objectives if each.side == number]
        if side.handicap:
            lines.append(f"Starts with {in_points(side.handicap)}.")
        sections.append((side.name, "\n".join(line for line in lines if line)))
    lead = "More points" if file.margin == 1 else f"A lead of {file.margin} points"
    victory = (
        f"{file.turns} turns. Each side scores for the harm that it does, up to the values in brackets. "
        f"{lead} wins, and so does clearing the enemy from the chart."
    )
    return [*sections, ("Victory", victory)]


def _reward(objective: Objective, chart: Chart) -> str:
    ashore = {chart.ashore(cell) for cell in objective.zone.cells}
    piece = "ship or unit" if len(ashore) > 1 else "unit" if True in ashore else "ship"
    earned = "each turn that it alone holds" if objective.every_turn else f"each fit {piece} that ends in"
    return f"{in_points(objective.points)} for {earned} {objective.name}."


def _unwrapped(text: str) -> str:
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in text.strip().split("\n\n"))
