"""Rules 4.3 and 4.4: where each gun can fire."""

import pytest
from ironclad_gunnery import GunneryTable, gunboat, hull, ship

# Seen from 0606 facing north, two hexes off, by degrees clockwise from the bow.
HEXES = ["0604", "0705", "0805", "0806", "0807", "0708", "0608", "0508", "0407", "0406", "0405", "0505"]
RING = dict(zip(range(0, 360, 30), HEXES, strict=True))
AHEAD, ASTERN = {330, 0, 30}, {150, 180, 210}
ABEAM = {60, 90, 120, 240, 270, 300}
PLAIN = "[ ][ ][ ][ ]"


def guns_by_bearing(design, facing="N", **particulars):
    table = GunneryTable([ship(design, "0606", facing, **particulars)])
    return {bearing: guns for bearing, hex in RING.items() if (guns := table.guns_on(hex))}


def ahead_abeam_astern(ahead, abeam, astern):
    arcs = [(AHEAD, ahead), (ABEAM, abeam), (ASTERN, astern)]
    return {bearing: guns for arc, guns in arcs for bearing in arc if guns}


@pytest.mark.parametrize(
    ("top", "bearings"),
    [
        (". . (68) .", AHEAD),
        (". (68) . .", ASTERN),
        (". . . (68:swivel)", {270, 300, 330, 0, 30, 60, 90}),
        ("(68:swivel) . . .", {90, 120, 150, 180, 210, 240, 270}),
        (". . . (68:pivot)", AHEAD | ABEAM),
        ("(68:pivot) . . .", ASTERN | ABEAM),
    ],
)
def test_a_gun_in_the_open_covers_its_mounts_arc_at_the_nearer_end(top, bearings):
    assert guns_by_bearing(hull(PLAIN, top=top)) == dict.fromkeys(bearings, 1)


@pytest.mark.parametrize(("facing", "turned"), [("N", 0), ("SE", 120), ("NW", 300)])
def test_hull_guns_stand_on_both_broadsides_and_turn_with_the_ship(facing, turned):
    expected = {(bearing + turned) % 360: 3 for bearing in ABEAM}
    assert guns_by_bearing(hull("[2*68][68]", "[ ][ ]"), facing) == expected


def test_a_chase_arc_ends_45_degrees_off_the_bow():
    table = GunneryTable([gunboat("68", "0610")])
    # Three columns over and 2.5 or 3.5 rows up lie at 46.1 and 36.6 degrees.
    assert (table.guns_on("0908"), table.guns_on("0907")) == (0, 1)


def test_a_lone_turret_fires_all_round():
    assert guns_by_bearing("monitor") == ahead_abeam_astern(2, 2, 2)


def test_of_two_turrets_each_is_blind_towards_the_other():
    assert guns_by_bearing(hull(PLAIN, top="{XI} . . {2*XI}")) == ahead_abeam_astern(2, 3, 1)


def test_a_turret_between_others_fires_only_on_the_broadsides():
    assert guns_by_bearing(hull(PLAIN, top="{XI} {4*XI} . {2*XI}")) == ahead_abeam_astern(2, 7, 1)


def test_turrets_on_a_high_hull_fire_only_on_the_broadsides():
    assert guns_by_bearing("onondaga", high_freeboard=True) == ahead_abeam_astern(0, 4, 0)


def test_galenas_rifles_fire_in_their_chase_arc_and_on_either_side():
    assert guns_by_bearing("galena") == ahead_abeam_astern(1, 4, 1)


def test_warrior_has_nineteen_guns_a_side_and_a_chaser_at_each_end():
    assert guns_by_bearing("warrior") == ahead_abeam_astern(1, 19, 1)


def test_guns_of_a_kind_that_share_an_arc_are_one_battery():
    batteries = GunneryTable([ship("warrior", "0606")])["B1"].batteries
    port = {battery.plan.gun.mark: battery.guns for battery in batteries if battery.plan.mount == "port"}
    assert (port, len(batteries)) == ({"68": 15, "110": 4}, 6)


def test_land_blocks_fire():
    table = GunneryTable([gunboat("68")], land=["1118"])
    assert (table.guns_on("1119"), table.guns_on("1117")) == (1, 0)


def test_ships_do_not_block_fire():
    table = GunneryTable([gunboat("68"), ship("warrior", "1119")], [ship(hull(PLAIN), "1118", "NE")])
    assert table.hit(1, 2).wrecked() == {(1, 2)}
