"""Under sealed orders the search looks wide, expects an enemy who answers its plan, and mixes its own orders."""

from collections import defaultdict

import ironclad_sea
import navarch_sea
import pytest
from navarch_sea import galley

import gridnav
from gridnav.battle.known import known_state
from gridnav.engine.counters import NOBODY
from gridnav.engine.dice import SeededDice
from gridnav.engine.orders import piece_of
from gridnav_ai.budget import Allowance
from gridnav_ai.choosing.halving import best_by_halving
from gridnav_ai.choosing.replies import replies, threats_to
from gridnav_ai.script import Script
from gridnav_ai.search import Search
from gridnav_ai.tree import Candidate, Node


class Known:
    """In place of a search: order n always comes to `results[n]`, and has the merit `merits[n]`."""

    def __init__(self, results, merits=None, moving=True, two_turns=False):
        self.results, self.merits, self.nodes = results, merits or [0.0] * len(results), defaultdict(Node)
        self.moving, self.looks_past_this_turn, self.long_trials = moving, lambda: two_turns, 0

    def candidates(self):
        return [Candidate(code, merit) for code, merit in enumerate(self.merits)]

    def fared(self, code):
        return self.nodes[code]

    def try_order(self, code, further):
        self.long_trials += further
        self.nodes[code].visits += 1
        self.nodes[code].total += self.results[code]

    def visits(self):
        return [self.nodes[code].visits for code in range(len(self.results))]


def test_halving_finds_an_order_far_down_the_list_and_spends_most_on_the_best_two():
    search = Known([0.0] * 13 + [2.0, 0.0, 1.0])
    assert best_by_halving(search, Allowance(sims=160)) == 13
    # 30% is 3 trials each of 16. A third of the other 112 is 5 each of 8; half of 72 is 9 each of 4; then 18 of 2.
    assert sorted(search.visits()) == [3] * 8 + [8] * 4 + [17] * 2 + [35] * 2


@pytest.mark.parametrize(("moving", "two_turns", "each"), [(True, False, 26), (True, True, 6), (False, False, 0)])
def test_a_moves_later_trials_play_a_turn_more(moving, two_turns, each):
    search = Known([0.0, 1.0], moving=moving, two_turns=two_turns)
    best_by_halving(search, Allowance(sims=60))
    assert (search.visits(), search.long_trials) == ([30, 30], 2 * each)


@pytest.mark.parametrize("sims", [1, 2, 3, 7, 30, 101])
@pytest.mark.parametrize("orders", [1, 2, 5, 40])
def test_halving_keeps_within_any_allowance(orders, sims):
    search = Known([1.0] + [0.0] * (orders - 1))
    assert best_by_halving(search, Allowance(sims=sims)) == 0
    assert 1 <= sum(search.visits()) <= sims


def test_with_no_time_halving_gives_the_scripts_favourite():
    assert best_by_halving(Known([0.0, 9.0]), Allowance(deadline=0.0)) == 0


def test_a_small_gain_does_not_outweigh_the_scripts_opinion_and_a_leaning_parts_equals():
    assert best_by_halving(Known([0.0, 0.1], merits=[5.0, 0.0]), Allowance(sims=50)) == 0
    assert best_by_halving(Known([0.0, 0.0]), Allowance(sims=50), {1: 0.01}) == 1


@pytest.fixture
def galleys(tmp_path):
    blue, red = [galley("0812", "N", "1/2B"), galley("1012", "N", "1/2B")], [galley("0906", "S", "1/2B")]
    return gridnav.Battle(navarch_sea.write_scenario(tmp_path, blue, [*red, galley("2121")]), seed=1)


def replies_to(battle):
    known, side = known_state(battle.view("Blue"))
    search, threats = Search(known, side, NOBODY, Script(known), 1), threats_to(known, known.counters[1])
    return known, replies(search, known, side, threats, 1, Allowance(sims=100))


def test_only_an_enemy_who_could_meet_her_is_a_threat(galleys):
    known, _ = known_state(galleys.view("Blue"))
    assert [known.counters[number].who.id for number in threats_to(known, known.counters[0])] == ["R1"]


def test_a_reply_is_a_legal_order_for_each_of_his_ships(galleys):
    known, (reply,) = replies_to(galleys)
    for code in reply:
        assert code in known.legal(piece_of(code))
        known.apply(1, code, SeededDice(0), None)
    assert known.due(1) == NOBODY


def test_the_enemys_reply_is_not_to_what_we_have_sealed(galleys):
    orders, found = [order for order in galleys.view("Blue").orders if order.piece == "B1"], []
    for order in orders[:: len(orders) // 3]:
        battle = galleys.copy()
        battle.play("Blue", order)
        found.append(replies_to(battle)[1])
    assert found[0] and found.count(found[0]) == len(found)


def test_bows_on_to_an_enemy_he_does_not_always_give_the_same_order(tmp_path):
    scenario = navarch_sea.write_scenario(tmp_path, [galley("1114", "N", "1/2B")], [galley("1108", "S", "1/2B")])
    view = gridnav.Battle(scenario, seed=1).view("Blue")
    assert len({gridnav.admiral("mcts:sims=30", seed).choose(view) for seed in range(6)}) > 1


@pytest.fixture
def steamers(tmp_path):
    blue, red = [ironclad_sea.ship("0812", "N")], [ironclad_sea.ship("0909", "S"), ironclad_sea.ship("1109", "S")]
    return gridnav.Battle(ironclad_sea.write_scenario(tmp_path, blue, red), seed=1)


@pytest.mark.parametrize("fleets", ["galleys", "steamers"])
def test_at_close_quarters_the_enemys_sealed_orders_and_the_dice_to_come_change_nothing(fleets, request):
    choices, written = set(), set()
    for seed in range(3):
        battle, enemy = request.getfixturevalue(fleets).copy(), gridnav.admiral("random", seed)
        battle._dice = SeededDice(seed)
        while "Red" in battle.waiting_for:
            battle.play("Red", enemy.choose(battle.view("Red")))
        known, _ = known_state(battle.view("Blue"))
        assert threats_to(known, known.counters[0])
        written.add(battle.view("Red").sealed)
        choices.add(gridnav.admiral("mcts:sims=20", seed=3).choose(battle.view("Blue")))
    assert (len(written), len(choices)) == (3, 1)
