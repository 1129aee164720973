"""Ships that come late to a melee go round it, to an enemy with room beside him."""

import runpy
from collections import Counter
from pathlib import Path

import pytest

import gridnav
from gridnav.battle.known import known_state
from gridnav.content.scenarios import load_scenario
from gridnav_ai.routing.throng import WAIT, InAThrong, free_berths, throng_about

SEAMANSHIP = Path(__file__).parents[2] / "benchmarks" / "seamanship.py"


def test_a_free_berth_is_water_beside_him_that_no_ship_has_taken():
    view = gridnav.Battle("svolder", seed=1).view("Allies")
    state, _ = known_state(view)
    pieces, taken = {piece.who.id: piece for piece in state.counters}, {piece.hex for piece in view.pieces}
    around = {view.chart.neighbour(view.piece("N2").hex, way) for way in ("N", "NE", "SE", "S", "SW", "NW")}
    assert around & taken
    assert set(map(state.chart.name, free_berths(state, pieces["A1"], pieces["N2"]))) == around - taken


def test_only_the_hexes_of_a_throng_cost_her_a_wait():
    state, _ = known_state(gridnav.Battle("svolder", seed=1).view("Allies"))
    ship = next(piece for piece in state.counters if piece.who.id == "A1")
    helm, ahead = state.tactics().helm(ship.who.number), state.chart.neighbour(ship.cell, ship.facing)
    hemmed = InAThrong(helm, [ahead])
    waits = [hemmed.passage_time(cell, 0) - helm.passage_time(cell, 0) for cell in (ship.cell, ahead)]
    assert waits == pytest.approx([0, WAIT])
    assert throng_about(state, ship) == []


@pytest.mark.slow
@pytest.mark.parametrize(("scenario", "seed"), [("svolder", 1), ("sluys", 2), ("sluys", 3)])
def test_no_sound_ship_of_the_second_rank_lies_idle(scenario, seed):
    tally, idlers = Counter(), []
    runpy.run_path(str(SEAMANSHIP))["measure"](load_scenario(scenario), seed, tally, idlers)
    assert (tally["ships"] > 10, idlers) == (True, [])
