"""Chapter 4: orders to fire, loading, the throw to hit, and where a hit falls."""

import pytest
from ironclad_gunnery import HIT, MISS, GunneryTable, duel, gunboat, hull, ship

DECK = "[ ]" * 7
TARGET = hull(DECK, DECK, top=". (M) . . . . (68)")
BARGE = hull(DECK, DECK)


def hits(table, *faces):
    """Whether one gun is on target with these faces. The script runs out if she then wants a deck."""
    try:
        table.play("B1 fire R1 shot", *faces)
    except AssertionError as error:
        if "the script ran out" not in str(error):
            raise
        return True
    return False


def test_each_gun_throws_a_die_and_hits_on_5_or_more():
    table = duel("4*68", BARGE, hexes=5).play("B1 fire R1 shot", 4, 5, 6, 1, *(2, 2), *(3, 5))
    assert table.wrecked() == {(2, 3), (2, 5)}


# A 32-pounder's bands end at 4, 8, 12 and 16 inches.
@pytest.mark.parametrize(("hexes", "needed"), [(1, 4), (2, 4), (3, 5), (4, 5), (5, 6), (6, 6)])
def test_short_range_adds_1_to_hit_and_long_takes_1(hexes, needed):
    assert [face for face in range(1, 7) if hits(duel("32", BARGE, hexes), face)] == list(range(needed, 7))


@pytest.mark.parametrize(("hexes", "heavy_seas", "second"), [(7, False, 4), (8, False, 4), (6, True, 5), (8, True, 6)])
def test_a_needed_7_8_or_9_is_a_6_and_then_4_5_or_6(hexes, heavy_seas, second):
    def table():
        return duel("32", BARGE, hexes, heavy_seas=heavy_seas)

    assert not hits(table(), 5)
    assert not hits(table(), 6, second - 1)
    assert table().play("B1 fire R1 shot", 6, second, 6, 1).events[-1].rule == "Hit location"


def test_a_needed_10_always_misses():
    blue = ship(hull("[ ][ ][ ]", top=". (32) (F)"), "1120")
    table = GunneryTable([blue], [gunboat("8MLR", "1112", "S")], heavy_seas=True)
    table.firing("R1").play("R1 fire B1 shot", 6, 6, 2, 1).end_turn()
    assert table.wrecked("B1") == {(2, 3)}
    assert not hits(table.firing(), 6, 6)


def test_nothing_fires_beyond_twice_medium_range():
    table = GunneryTable([gunboat("32")])
    assert (table.guns_on("1112"), table.guns_on("1111")) == (1, 0)


@pytest.mark.parametrize(("decks", "needed"), [(2, 5), (1, 6)])
def test_heavy_seas_take_1_from_the_throw_or_2_from_a_ship_of_one_deck(decks, needed):
    def table():
        blue = ship(hull(*["[ ][ ]"] * decks, top=". (68)"), "1120")
        return GunneryTable([blue], [ship(BARGE, "1119", "NE")], heavy_seas=True).firing()

    assert (hits(table(), needed - 1), hits(table(), needed)) == (False, True)


@pytest.mark.parametrize(("mark", "rate"), [("68", 1), ("IX", 2), ("XI", 3), ("XV", 4), ("XX", 5)])
def test_a_gun_fires_once_in_so_many_turns(mark, rate):
    assert duel(mark, BARGE).play("B1 fire R1 shot", MISS).end_turn().firing().state.turn == 1 + rate


def test_a_gun_that_holds_its_fire_stays_loaded():
    assert duel("XV", BARGE).end_turn().firing().state.turn == 2


@pytest.mark.parametrize(("mark", "reach"), [("IX", 10), ("XI", 10), ("XV", 10), ("XX", 8), ("32", 8)])
def test_double_charges_lengthen_the_range_of_only_the_ix_xi_and_xv(mark, reach):
    table = GunneryTable([gunboat(mark, double_charges=True)])
    assert (table.guns_on(f"11{20 - reach:02}"), table.guns_on(f"11{18 - reach:02}")) == (1, 0)


def test_one_order_fires_every_battery_that_bears():
    table = duel("68+110", BARGE).play("B1 fire R1 shot", HIT, 2, 1, HIT, 2, 7)
    assert table.wrecked() == {(2, 1), (2, 7)}


def test_a_battery_that_is_left_may_take_another_target():
    table = GunneryTable([gunboat("68+110")], [ship(BARGE, "1119", "NE"), ship(BARGE, "1118", "NE")]).firing()
    table.play("B1 fire R1 shot battery 1", HIT, 2, 1).advance().play("B1 fire R2 shot", HIT, 2, 7)
    assert (table.wrecked("R1"), table.wrecked("R2")) == ({(2, 1)}, {(2, 7)})


def test_once_the_target_is_lost_the_other_batteries_stay_loaded():
    table = duel("68+3*110", hull("[ ][ ]")).hit(1, 1)
    assert (table.status(), table.guns_on("1118")) == ({"sunk"}, 3)


def test_a_shell_gun_has_no_shot():
    assert duel("8S", BARGE).orders("B1") == {"fire R1 shell", "hold"}


def test_a_shell_gun_fires_shell_when_the_rest_fire_shot():
    table = duel("68+8S", BARGE).play("B1 fire R1 shot", HIT, 2, 1, HIT, 2, 5)
    assert table.wrecked() == {(2, 1), (2, 4), (2, 5), (2, 6)}


@pytest.mark.parametrize("place", [(1, 1), (1, 7), (2, 4), (3, 2)])
def test_the_dice_count_decks_from_the_hold_and_columns_from_the_stern(place):
    assert duel("68", TARGET).hit(*place).wrecked() == {place}


@pytest.mark.parametrize("place", [(3, 1), (4, 2), (6, 7)])
def test_a_hit_on_empty_space_is_a_miss(place):
    assert duel("68", TARGET).hit(*place).wrecked() == set()


def test_passaic_takes_a_seven_sided_die():
    assert duel("68", "passaic").hit(1, 7).wrecked() == {(1, 7)}


@pytest.mark.parametrize(("facing", "columns"), [("N", {1, 2, 3}), ("S", {5, 6, 7})])
def test_end_on_only_the_nearest_third_of_her_columns_can_be_hit(facing, columns):
    struck = {column for face in (1, 2, 3) for _, column in duel("68", BARGE, facing=facing).hit(2, face).wrecked()}
    assert struck == columns
    with pytest.raises(AssertionError, match="a d3 cannot show 4"):
        duel("68", BARGE, facing=facing).hit(2, 4)


@pytest.mark.parametrize(("column", "wrecked"), [(7, {(3, 7)}), (2, set()), (1, set())])
def test_canister_throws_no_deck_and_wrecks_only_guns_in_the_open(column, wrecked):
    assert duel("68", TARGET).play("B1 fire R1 canister", HIT, column).wrecked() == wrecked


def test_the_log_says_what_canister_does():
    def cited(column):
        table = duel("68", hull("[ ][ ]", top="(M) (32)")).play("B1 fire R1 canister", HIT, column)
        return [event.rule for event in table.events]

    assert cited(2)[-2:] == ["Hot shot and canister", "Guns wrecked"]
    assert cited(1)[-1] == "Hit location"


@pytest.mark.parametrize(
    ("design", "hexes", "offered"), [(TARGET, 2, True), (TARGET, 3, False), ("monitor", 2, False)], ids=range(3)
)
def test_canister_needs_short_range_and_a_gun_in_the_open(design, hexes, offered):
    assert ("fire R1 canister" in duel("32", design, hexes).orders("B1")) == offered


def test_only_a_ship_that_is_given_hot_shot_may_fire_it():
    orders = [duel("68", BARGE, gunner={"hot_shot": given}).orders("B1") for given in (False, True)]
    assert ["fire R1 hot shot" in each for each in orders] == [False, True]


def test_a_ship_sunk_by_the_first_side_to_fire_still_replies():
    table = GunneryTable([gunboat("68")], [gunboat("68", "1119", "S")])
    table.firing("R1").play("R1 fire B1 shot", HIT, 1, 1).hit(1, 1)
    assert (table.status("B1"), table.status("R1"), table.state.turn) == ({"sunk"}, {"sunk"}, 1)
