"""Chapter 6."""

import pytest
from acw_table import BLUE_WINS, Table, ship

GUN = {"turret": ["light"]}


def crippled(hex, facing, friends=(), terrain=None, wind="calm", **particulars):
    """Blue's ship, shot down to 4 hit points of 12 in the first turn, is to move in the second."""
    gunner = f"{hex[:2]}{int(hex[2:]) + 3:02}"
    blue = [ship(hex, facing, damage=7, **particulars), *friends]
    table = Table(blue, [ship(gunner, guns=GUN)], terrain=terrain, wind=wind).moving().hold().advance().hold().advance()
    return table.play("R1 fire B1", 4).next_turn()


def test_a_ship_with_no_hit_points_sinks_and_leaves_her_hex_clear():
    table = Table([ship("0505", guns=GUN)], [ship("0504", hit_points=1), ship("1010")]).firing()
    table.play("B1 fire R1", 4).next_turn()
    assert (table["R1"].status(), table.where("R1")) == (("sunk",), None)
    assert table.play("B1 move F").where("B1") == "0504 N"


@pytest.mark.parametrize(("full", "left", "beaten"), [(12, 5, False), (12, 4, True), (14, 5, False), (14, 4, True)])
def test_a_ship_is_crippled_at_a_third_of_her_hit_points(full, left, beaten):
    table = Table([ship("0505", guns=GUN)], [ship("0504", hit_points=full, damage=full - left - 1)]).firing()
    assert table.play("B1 fire R1", 4)["R1"].status() == (("crippled",) if beaten else ())
    assert (table.events[-1].rule == "Critical point") == beaten


def test_a_crippled_ship_must_shorten_her_way_home():
    # Her way to the left column is a step for each column, and one more if she heads north.
    expected = {"move F", "move FF", "move LF", "move LFF", "move FL", "move FLF", "move FFL", "move FFR"}
    assert crippled("0505", "NW").orders("B1") == expected


def test_turns_count_towards_her_way_home():
    assert crippled("0505", "N", knots=5, handling="unwieldy").orders("B1") == {"move L"}


@pytest.mark.parametrize(("draught", "straight_on"), [("shallow", True), ("medium", False)])
def test_her_way_home_is_by_water_that_she_cannot_ground_in(draught, straight_on):
    bar = {f"03{row:02}": ":" for row in range(1, 11)}
    table = crippled("0505", "NW", terrain=bar, draught=draught, knots=5, handling="unwieldy")
    assert ("move F" in table.orders("B1")) == straight_on


@pytest.mark.parametrize(("wind", "orders"), [("NW", {"move L"}), ("SE", {"move F"})])
def test_a_sailing_ships_way_home_is_by_headings_that_the_wind_allows(wind, orders):
    # Head to a north-west wind, she must fall off to the south-west.
    table = crippled("0505", "NW", wind=wind, propulsion="sail", knots=5, handling="unwieldy")
    assert table.orders("B1") == orders


def test_a_crippled_ship_is_warned_that_she_leaves_the_battle_and_a_fit_one_is_not():
    table = crippled("0305", "NW")
    assert [table.order(f"B1 move {course}").warning for course in ("F", "FF")] == ["", "leaves the battle"]
    assert Table([ship("0305", "NW")]).moving().order("B1 move FF").warning == ""


def test_if_no_move_shortens_her_way_she_may_make_any():
    table = crippled("0505", "NW", [ship("0404")], knots=5, handling="unwieldy")
    assert table.orders("B1") == {"hold", "move L", "move R", "astern"}


def test_a_crippled_ship_may_not_ram_torpedo_or_anchor():
    # Land cuts her off from home, so the duty to withdraw forbids nothing.
    terrain = {"0505": "v", **{f"02{row:02}": "#" for row in range(1, 12)}}
    table = crippled("0505", "S", terrain=terrain, knots=15, ram=True, spar_torpedo=True)
    assert {order.split()[0] for order in table.orders("B1")} == {"hold", "move", "astern"}


def test_a_crippled_ship_still_fires():
    table = crippled("0505", "SW", guns=GUN).play("B1 move F").advance().hold().advance().hold().advance()
    assert table.play("B1 fire R1", 6)["R1"].strength == 10


def test_in_her_haven_a_crippled_ship_leaves_the_chart():
    table = crippled("0205", "NW").play("B1 move F")
    assert (table.where("B1"), table["B1"].status()) == (None, ("withdrawn",))


def test_a_fit_ship_stays_on_the_chart_in_her_haven():
    assert Table([ship("0205", "NW")]).moving().play("B1 move F").next_turn().where("B1") == "0105 NW"


def test_a_ship_crippled_at_anchor_strikes():
    table = crippled("0505", "N", [ship("0909")], anchored_until=1)
    assert (table.where("B1"), table["B1"].status()) == (None, ("struck",))


def test_a_ship_crippled_aground_strikes_when_the_fire_takes_effect():
    table = Table([ship("0505", guns=GUN)], [ship("0504", aground=True, damage=7)], terrain={"0504": ":"})
    table.advance(*BLUE_WINS, 1).hold().advance().play("B1 fire R1", 4)
    assert table.where("R1") == "0504 N"
    assert table.end_turn()["R1"].status() == ("struck",)


def test_a_crippled_ship_that_grounds_strikes():
    table = crippled("0505", "NW", terrain={"0404": ":"}).play("B1 move FF", 1)
    assert (table.where("B1"), table["B1"].status()) == (None, ("struck",))
