"""The cards, scenarios and rule book that come with the rule set."""

import pytest

import gridnav
from gridnav.content.cards import shipped_cards
from gridnav.content.scenarios import load_scenario, shipped_scenarios
from gridnav.rules.acw import RULES
from gridnav.rules.book import rules_in

SCENARIOS = [scenario for scenario in shipped_scenarios() if scenario.rules.name == "acw"]
SKIRMISH = load_scenario("acw-skirmish").setup
CHART = SKIRMISH.chart


def opposite(cell):
    """Reading order, turned half round, is reading order backwards."""
    return CHART.size - 1 - cell


def test_at_least_25_cards_load_and_each_is_armed():
    cards = shipped_cards(RULES).values()
    assert len(cards) >= 25
    assert [card.name for card in cards if not (card.guns or card.ram or card.spar_torpedo)] == []


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.name)
def test_no_fleet_has_over_twelve_pieces(scenario):
    assert max(len(side.pieces) for side in scenario.file.sides) <= 12


def test_a_half_turn_maps_the_skirmish_grid_onto_itself():
    for cell in range(CHART.size):
        for facing in range(6):
            if (neighbour := CHART.neighbour(cell, facing)) >= 0:
                assert CHART.neighbour(opposite(cell), (facing + 3) % 6) == opposite(neighbour)


def test_the_skirmish_chart_is_the_same_after_a_half_turn():
    terrain = [CHART.terrain(cell) for cell in range(CHART.size)]
    assert terrain == terrain[::-1]
    assert all(CHART.current(cell) < 0 for cell in range(CHART.size))


def test_the_skirmish_fleets_change_places_in_a_half_turn():
    blue, red = ([piece for piece in SKIRMISH.placements if piece.who.side == side] for side in (0, 1))
    turned = [(opposite(p.cell), (p.facing + 3) % 6, p.card, p.options, p.who.value) for p in blue]
    assert turned == [(p.cell, p.facing, p.card, p.options, p.who.value) for p in red]
    assert {piece.card.propulsion for piece in blue} == {"steam"}
    assert SKIRMISH.options.mines == []


def test_the_skirmish_havens_change_places_in_a_half_turn():
    blue, red = SKIRMISH.fleets
    assert (sorted(map(opposite, blue.haven.cells)), blue.handicap) == (red.haven.cells, red.handicap)


def test_the_skirmish_objective_is_the_same_for_both_sides_and_after_a_half_turn():
    blue, red = SKIRMISH.objectives
    assert (blue.side, red.side) == (0, 1)
    assert (blue.kind, blue.points) == (red.kind, red.points)
    assert blue.zone.cells == red.zone.cells == sorted(map(opposite, blue.zone.cells))


def test_the_book_marks_as_printed_only_what_the_source_gives():
    printed = {title for title, rule in rules_in(RULES).items() if rule.standing == "printed"}
    assert printed == {"The record card", "Speed", "Gun dice", "Hits", "Saves"}


def test_the_log_cites_only_rules_that_are_in_the_book():
    battle, admiral = gridnav.Battle("plymouth", seed=1), gridnav.admiral("navigator", seed=1)
    while battle.outcome is None:
        side = battle.waiting_for[0]
        battle.play(side, admiral.choose(battle.view(side)))
    assert (
        {"Initiative", "Moving", "Victory"} <= {event.rule for event in battle.history.events()} <= set(rules_in(RULES))
    )
