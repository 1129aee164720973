"""Rules 4.8, 4.13, 4.14, 5.3 and 5.4."""

import pytest
from ironclad_gunnery import HIT, duel, hull

from gridnav.rules.ironclad.speed import top_speed


def holed(places, columns=6, decks=3, **settings):
    """Each place is the two dice that locate a hit of 1 damage."""
    table = duel("68", hull(*["[ ]" * columns] * decks), **settings)
    for place in places:
        table.hit(*place)
    return table


def along(deck, count):
    return [(deck, column) for column in range(1, count + 1)]


@pytest.mark.parametrize(("columns", "half"), [(6, 3), (7, 4), (12, 6)])
def test_she_settles_when_half_her_hold_rounded_up_is_wrecked(columns, half):
    table = holed(along(1, half - 1), columns)
    assert (table.status(), top_speed(table["R1"])) == (set(), 12)
    table.hit(1, half)
    assert (table.status(), top_speed(table["R1"])) == ({"settled"}, 6)


def test_boxes_above_the_waterline_do_not_flood():
    assert holed(along(2, 5) + along(1, 2)).status() == set()


def test_once_she_has_settled_a_1_is_her_new_waterline_deck():
    assert holed([*along(1, 3), (1, 5), (2, 4)]).wrecked() == {*along(1, 3), (2, 5), (3, 4)}


def test_she_settles_between_one_battery_and_the_next():
    table = duel("68+110", hull("[ ]" * 4, "[ ]" * 4)).play("B1 fire R1 shot", HIT, 1, 1, 1)
    table.firing().play("B1 fire R1 shot", HIT, 1, 2, HIT, 1, 3)
    assert table.wrecked() == {(1, 1), (1, 2), (2, 3)}


def test_she_sinks_when_half_of_the_next_deck_is_flooded():
    table = holed(along(1, 3) + along(1, 2))
    assert table.status() == {"settled"}
    assert table.hit(1, 3).status() == {"sunk"}
    assert table.end_turn().where("R1") is None


def test_boxes_already_wrecked_on_the_next_deck_flood_as_she_settles():
    assert holed(along(2, 3) + along(1, 3)).status() == {"sunk"}


def test_monitor_sinks_at_the_first_stage():
    table = duel("68", "monitor").hit(1, 2).hit(1, 5)
    assert table.status() == set()
    assert table.hit(1, 6).status() == {"sunk"}


@pytest.mark.parametrize(("heavy_seas", "status"), [(False, set()), (True, {"settled"})])
def test_in_heavy_seas_the_deck_above_floods_with_the_hold(heavy_seas, status):
    assert holed([(1, 1), (2, 2), (2, 3)], heavy_seas=heavy_seas).status() == status


def test_heavy_seas_reach_only_one_deck_up():
    assert holed(along(3, 5) + along(1, 2), heavy_seas=True).status() == set()


def test_heavy_seas_rise_with_her_new_waterline():
    table = holed([*along(1, 3), (1, 1), (2, 1)], heavy_seas=True)
    assert table.status() == {"settled"}
    assert table.hit(2, 2).status() == {"sunk"}


def test_heavy_seas_do_not_flood_the_upperworks():
    table = duel("68", hull("[ ]" * 4, top="(M)(M)(M)(M)"), heavy_seas=True)
    assert table.hit(2, 1).hit(2, 2).hit(1, 1).status() == set()


def test_heavy_seas_leave_the_bow_at_the_true_waterline():
    assert top_speed(holed([(2, 6)], heavy_seas=True)["R1"]) == 12
