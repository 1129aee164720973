import pytest
from medieval_sea import Sea, long_ship

SAFE = 5
STANDS = 6
SPARE = long_ship("2121")


def carrier(*red, face=SAFE):
    return Sea([long_ship("0515", engine="artillery", combustibles=True)], list(red), opening=(6, 1, face))


def greek_fire(*others, blue=()):
    return Sea([long_ship("0510", siphon=True), *blue], [long_ship("0509"), SPARE, *others]).until("Grapples")


def test_combustibles_catch_on_a_six_in_each_of_their_own_sides_turns():
    sea = carrier().reds_turn().blues_turn(SAFE).reds_turn()
    assert sea.status("B1") == ()
    assert sea.reds_turn(6, 6).status("B1") == ("burning",)


def test_dumping_combustibles_ends_the_risk_and_the_fire_missiles_and_costs_no_move():
    sea = carrier(long_ship("0510")).play("B1 dump")
    assert sea.reach("B1") == 4
    assert sea.blues_turn().until("Missiles").verbs("B1") == {"hold", "hurl"}


@pytest.mark.parametrize(
    ("target", "faces", "status"),
    [
        ("0511", (6,), ()),
        ("0511", (5, 5), ()),
        ("0511", (5, 6, 3), ("burning",)),
        ("0510", (4,), ()),
        ("0510", (3, 6, 3), ("burning",)),
    ],
)
def test_a_fire_missile_hits_as_artillery_and_ignites_on_a_six(target, faces, status):
    sea = carrier(long_ship(target)).until("Missiles").play("B1 burn R1", *faces)
    assert (sea.status("R1"), sea.lost("R1"), sea.orders("B1")) == (status, {}, {"hold"})


def test_greek_fire_ignites_the_ship_dead_ahead_with_no_throw_and_only_once():
    sea = greek_fire(long_ship("0610"))
    assert "siphon R3" not in sea.orders("B1")
    assert sea.play("B1 siphon R1", 1).status("R1") == ("burning",)
    sea["B1"].facing = 2
    assert sea.until("Grapples").orders("B1") == {"hold", "grapple R3"}


def test_a_tied_ship_cannot_use_her_siphon():
    assert "siphon" not in greek_fire(blue=[long_ship("0511")]).tie("B1", "B2").verbs("B1")


@pytest.mark.parametrize(
    ("damage", "turns"),
    [({}, 4), ({"bow": 4, "port": 4, "crew": 10}, 4), ({"bow": 5}, 3), ({"port": 9, "masts": 10}, 1)],
)
def test_she_floats_a_die_of_turns_less_one_for_each_five_points_lost_in_a_sector(damage, turns):
    sea = greek_fire(long_ship("2119")).damage("R1", **damage).play("B1 siphon R1", 4)
    sea["B1"].cell = sea.state.chart.cell("1510")
    for turn in range(turns):
        assert sea.status("R1") == ("burning",)
        sea.until("Movement", side=1 - turn % 2)
    assert sea.status("R1") == ("burnt",)


def test_a_burning_ship_cannot_move_or_attack_and_drifts_an_inch():
    sea = Sea([long_ship("0510", bows="archers"), long_ship("1510")], [long_ship("0609")]).tie("B1", "R1")
    sea["B1"].burning = 6
    sea.reds_turn()
    assert sea.lost("R1") == {}
    sea.play("R1 cut B1", 4).play("R1 move 0607 N").blues_turn(STANDS)
    assert (sea.where("B1"), sea.due()) == ("0511 N", ["B2"])
    assert sea.until("Movement", side=1).told("Archers") == []


@pytest.mark.parametrize(("faces", "status"), [((3,), ()), ((4, 6), ("burning",))])
def test_fire_spreads_on_four_to_a_ship_that_touches_it_when_her_side_has_moved(faces, status):
    sea = Sea([long_ship("1510")], [long_ship("0510"), long_ship("0509"), long_ship("0508")])
    sea["R1"].burning = 6
    sea.reds_turn().blues_turn(*faces)
    assert (sea.status("R2"), sea.status("R3")) == (status, ())


def rocks(dropper, facing="N", **target):
    return Sea([long_ship("0510", **dropper)], [long_ship("0509", facing, **target)]).until("Grapples")


@pytest.mark.parametrize(
    ("dropper", "decks", "may"),
    [
        ({}, "low", False),
        ({"decks": "middling"}, "low", True),
        ({"decks": "high"}, "high", False),
        ({"fighting_tops": True}, "high", True),
    ],
)
def test_rocks_need_higher_decks_or_fighting_tops(dropper, decks, may):
    assert ("rocks R1" in rocks(dropper, decks=decks).orders("B1")) == may


def test_a_dismasted_ship_has_no_fighting_tops():
    assert "rocks R1" not in rocks({"fighting_tops": True}).damage("B1", masts=10).orders("B1")


@pytest.mark.parametrize(
    ("facing", "reinforced", "loss"),
    [("N", False, {"stern": 5}), ("N", True, {"stern": 3}), ("S", True, {"bow": 3}), ("NE", True, {"starboard": 5})],
)
def test_rocks_fall_on_the_nearest_sector_at_two_less_on_a_reinforced_end(facing, reinforced, loss):
    assert rocks({"decks": "high"}, facing, reinforced=reinforced).play("B1 rocks R1", 5).lost("R1") == loss


def test_a_ship_has_two_loads_of_rocks():
    sea = rocks({"decks": "high"}).play("B1 rocks R1", 1).until("Grapples").play("B1 rocks R1", 1)
    assert sea.until("Grapples").orders("B1") == {"hold", "grapple R1"}


def holed(sector=1, blue=(), red=()):
    """A cannon takes the last point from a sector of R1, in Blue's first turn."""
    sea = Sea(
        [long_ship("0515", engine="cannon"), *blue],
        [long_ship("0510"), SPARE, long_ship("2119"), long_ship("2117"), long_ship("2115"), *red],
    )
    sea.damage("R1", **{["bow", "stern", "port", "starboard", "masts"][sector - 1]: 9})
    return sea.until("Missiles").play("B1 hurl R1", 1, sector, 1)


@pytest.mark.parametrize(("sector", "sinks"), [(1, True), (2, True), (3, True), (4, True), (5, False)])
def test_she_begins_to_sink_when_any_sector_but_the_masts_is_gone(sector, sinks):
    assert holed(sector).status("R1") == (("sinking",) if sinks else ())


def test_she_goes_down_at_the_end_of_the_third_turn_after():
    sea = holed().reds_turn()
    assert "R1" not in sea.due()
    assert sea.reds_turn().status("R1") == ("sinking",)
    assert sea.blues_turn().status("R1") == ("sunk",)


def test_one_ship_tied_to_her_goes_down_with_her():
    sea = holed(red=[long_ship("0610")]).tie("R1", "R6").blues_turn().blues_turn()
    assert [sea.status("R1"), sea.status("R6")] == [("sunk",), ("sunk",)]


def test_two_hold_her_up_for_as_long_as_both_stay():
    sea = holed(red=[long_ship("0610"), long_ship("0410")]).tie("R1", "R6", "R7").blues_turn().blues_turn().reds_turn()
    assert sea.status("R1") == ("sinking", "tied")
    sea.play("R6 cut R1").play("R7 cut R1").blues_turn()
    assert [sea.status(id) for id in ("R1", "R6", "R7")] == [("sunk",), (), ()]


def test_a_friend_may_lash_to_a_ship_that_was_holed_at_full_speed():
    sea = Sea([long_ship("0515", engine="cannon")], [long_ship("0510"), long_ship("0610"), SPARE]).damage("R1", bow=9)
    sea["R1"].full_way = True
    assert "lash R1" in sea.until("Missiles").play("B1 hurl R1", 1, 1, 1).reds_turn().orders("R2")
