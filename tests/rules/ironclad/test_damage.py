"""Rules 5.1 and 5.2: how damage spreads."""

import pytest
from ironclad_gunnery import AFT, FORWARD, duel, hull

DECK = "[ ]" * 7


def columns(mark, deck, column, *faces, load="shell"):
    """Those wrecked by a hit on the upper of two decks."""
    wrecked = duel(mark, hull(deck, DECK)).hit(2, column, *faces, load=load).wrecked()
    assert {deck for deck, _ in wrecked} == {2}
    return {column for _, column in wrecked}


def test_damage_of_1_wrecks_only_the_box_that_is_hit():
    assert columns("68", DECK, 4, load="shot") == {4}


@pytest.mark.parametrize(("mark", "wrecked"), [("68", {3, 4, 5}), ("XX", {2, 3, 4, 5, 6})])
def test_further_damage_spreads_evenly_along_the_deck(mark, wrecked):
    assert columns(mark, DECK, 4) == wrecked


@pytest.mark.parametrize(("face", "odd"), [(1, 2), (3, 2), (4, 6), (6, 6)])
def test_an_odd_box_goes_aft_on_1_to_3_and_forward_on_4_to_6(face, odd):
    assert columns("XV", DECK, 4, face) == {3, 4, 5, odd}


@pytest.mark.parametrize(("column", "wrecked"), [(3, {1, 2, 3}), (4, {4, 5, 6}), (5, {4, 5, 6, 7})])
def test_what_a_bulkhead_stops_is_lost(column, wrecked):
    assert columns("XX", "[ ][ ][ ]/[ ][ ][ ][ ]", column) == wrecked


@pytest.mark.parametrize(("column", "wrecked"), [(1, {1, 2, 3}), (7, {5, 6, 7})])
def test_what_passes_the_end_of_the_ship_is_lost(column, wrecked):
    assert columns("XX", DECK, column) == wrecked


@pytest.mark.parametrize(("column", "wrecked"), [(3, {1, 2, 3}), (5, {5, 6, 7})])
def test_damage_does_not_spread_into_or_past_a_magazine(column, wrecked):
    assert columns("XX", "[ ][ ][ ][X][ ][ ][ ]", column) == wrecked


def test_damage_does_not_spread_out_of_a_magazine():
    assert columns("XX", "[X][ ][ ][X][ ][ ][ ]", 4, 6) == {4}


def test_the_armour_of_the_next_box_does_not_stop_the_spread():
    table = duel("68", hull(DECK, "9 9 9 0 9 9 9", DECK)).hit(2, 4, load="shell")
    assert table.wrecked() == {(2, 3), (2, 4), (2, 5)}


def test_a_wrecked_box_still_takes_its_share():
    table = duel("XI", hull(DECK, DECK)).hit(2, 2, FORWARD).hit(2, 4, AFT)
    assert (table.wrecked(), table["R1"].strength) == ({(2, 2), (2, 3), (2, 4)}, 11)


def test_damage_does_not_spread_in_the_upperworks():
    assert duel("XX", hull("[ ][ ][ ]", top="(M)(F)(M)")).hit(2, 2, load="shell").wrecked() == {(2, 2)}
