"""Both thinking admirals in awkward waters, under every rule set. Red lies idle, so what happens is Blue's doing."""

import pytest
from battles import write_toml

import gridnav

ADMIRALS = ["navigator", "mcts:sims=6"]
# For each rule set: a ship, and one that goes by sail alone if it has any.
SHIPS = {
    "acw": ("kearsarge", "cumberland"),
    "chanson": ("small-cog", "small-cog"),
    "ironclad": ("monitor", None),
    "medieval": ("galley", "cog"),
    "navarch": ("athenian-trireme", None),
}
OPTIONS = {"medieval": {"weather": "steady"}}


def fleet(rules, letter, card, berths):
    ships = [{"card": card, "hex": hex, "facing": facing} for hex, facing in berths]
    troops = [{"card": "footmen", "aboard": f"{letter}{count + 1}"} for count in range(len(ships))]
    return ships + troops if rules == "chanson" else ships


def voyage(folder, admiral, rules, card, rows, blue, red, *, turns, goal=None, wind="N"):
    """Blue's views, one as each of its orders is due."""
    write_toml(folder / "sea.toml", {"kind": "chart", "format": 1, "map": "\n".join(rows)})
    objectives = [{"kind": "hold", "name": "the goal", "hexes": [goal], "points": 2}] if goal else []
    sides = [
        {
            "name": "Blue",
            "letter": "B",
            "haven": [red],
            "objectives": objectives,
            "pieces": fleet(rules, "B", card, blue),
        },
        {"name": "Red", "letter": "R", "haven": [red], "pieces": fleet(rules, "R", card, [(red, "N")])},
    ]
    scenario = {"kind": "scenario", "format": 1, "rules": rules, "title": "Trial", "chart": "sea.toml", "wind": wind}
    scenario |= {"turns": turns, "sides": sides, "options": OPTIONS.get(rules)}
    battle, commander = gridnav.Battle(write_toml(folder / "trial.toml", scenario), seed=1), gridnav.admiral(admiral)
    while battle.outcome is None:
        view = battle.view(battle.waiting_for[0])
        if view.side == "Blue":
            yield view
            battle.play("Blue", commander.choose(view))
        else:
            battle.play("Red", next((order for order in view.orders if not order.target), view.orders[0]))


def blue_ships(view):
    return [piece for piece in view.pieces if piece.side == "Blue" and piece.hex]


def column(piece):
    return int(piece.hex[:2])


def row(piece):
    return int(piece.hex[2:])


# The bay opens to the west, away from the enemy.
BAY = (
    ["." * 22] * 4
    + ["......########........"]
    + ["............##........"] * 5
    + ["......########........"]
    + ["." * 22] * 4
)


@pytest.mark.parametrize("admiral", ADMIRALS)
@pytest.mark.parametrize("rules", SHIPS)
def test_she_finds_her_way_out_of_a_bay_to_an_enemy_behind_the_headland(tmp_path, rules, admiral):
    views = voyage(tmp_path, admiral, rules, SHIPS[rules][0], BAY, [("1008", "SE")], "1608", turns=30)
    assert any(view.chart.in_sight(blue_ships(view)[0].hex, "1608") for view in views)


# Red is shut in a pond, out of reach and out of sight.
def with_a_pond(rows):
    return [line + ("###.#" if number == 1 else "#####") for number, line in enumerate(rows)]


@pytest.mark.parametrize("admiral", ADMIRALS)
@pytest.mark.parametrize("wind", ["N", "W"])
@pytest.mark.parametrize("rules", [rules for rules in SHIPS if SHIPS[rules][1]])
def test_a_sailing_ship_beats_to_a_goal_dead_upwind(tmp_path, rules, wind, admiral):
    start, goal = {"N": ("0710", "0703"), "W": ("1107", "0307")}[wind]
    sea = with_a_pond(["." * 13] * 13)
    views = voyage(
        tmp_path, admiral, rules, SHIPS[rules][1], sea, [(start, "S")], "1702", turns=30, goal=goal, wind=wind
    )
    assert any(view.chart.distance(blue_ships(view)[0].hex, goal) <= 1 for view in views)


@pytest.mark.slow
@pytest.mark.parametrize("admiral", [*ADMIRALS, "mcts:sims=30"])
@pytest.mark.parametrize("rules", SHIPS)
def test_six_ships_pass_a_channel_one_hex_wide_without_harm(tmp_path, rules, admiral):
    sea = with_a_pond(["." * 13] * 10 + ["######.######"] * 3 + ["." * 13] * 9)
    blue = [(hex, "N") for hex in ("0716", "0517", "0917", "0719", "0520", "0920")]
    for view in voyage(
        tmp_path, admiral, rules, SHIPS[rules][0], sea, blue, "1702", turns=15, goal="0101-1306", wind="S"
    ):
        assert all(ship.strength == ship.full_strength for ship in blue_ships(view))
        if all(row(ship) < 11 for ship in blue_ships(view)):
            assert len(blue_ships(view)) == 6
            return
    pytest.fail(f"these never got through: {[ship.hex for ship in blue_ships(view) if row(ship) >= 11]}")


@pytest.mark.parametrize("admiral", ADMIRALS)
@pytest.mark.parametrize("rules", SHIPS)
def test_she_comes_round_once_and_then_gains_on_a_distant_goal_in_every_two_turns(tmp_path, rules, admiral):
    columns = {}
    sea = with_a_pond(["." * 30] * 11)
    for view in voyage(
        tmp_path, admiral, rules, SHIPS[rules][0], sea, [("0606", "NW")], "3402", turns=30, goal="2701-3011"
    ):
        columns.setdefault(view.turn, column(blue_ships(view)[0]))
        if columns[view.turn] >= 26:
            break
    assert max(columns.values()) >= 26
    assert all(columns[turn] > columns[turn - 2] for turn in columns if turn > 6)


def sail(folder, rules, rows, blue, red, *, turns, aim, brief=None, haven=None, options=None):
    """A battle with one aim for Blue, under the navigator, while Red gives his most peaceable orders."""
    write_toml(folder / "sea.toml", {"kind": "chart", "format": 1, "map": "\n".join(rows)})
    sides = [
        {"name": "Blue", "letter": "B", "haven": [haven or blue[0]["hex"]], "pieces": blue, "brief": brief},
        {"name": "Red", "letter": "R", "haven": [red[0]["hex"]], "pieces": red},
    ]
    sides[0] = {key: value for key, value in sides[0].items() if value} | {
        "objectives": [{"kind": "reach", "name": "the goal", **aim}]
    }
    scenario = {"kind": "scenario", "format": 1, "rules": rules, "title": "Trial", "chart": "sea.toml", "wind": "N"}
    scenario |= {"turns": turns, "sides": sides, "options": options}
    battle = gridnav.Battle(write_toml(folder / "trial.toml", scenario), seed=1)
    navigator = gridnav.admiral("navigator")
    while battle.outcome is None:
        view = battle.view(battle.waiting_for[0])
        peaceable = next((order for order in view.orders if not order.target), view.orders[0])
        battle.play(view.side, navigator.choose(view) if view.side == "Blue" else peaceable)
    return battle


def log_of(battle):
    return " ".join(event.text for step in battle.history.steps for event in step.events)


BAR = ["." * 9] * 8 + [":" * 9] * 2 + ["." * 9] * 14


def test_a_ship_crosses_a_bar_for_an_aim_that_is_worth_it(tmp_path):
    blue, red = [{"card": "kearsarge", "hex": "0502", "facing": "S"}], [{"card": "tyler", "hex": "0924", "facing": "N"}]
    battle = sail(tmp_path, "acw", BAR, blue, red, turns=20, aim={"hexes": ["0112-0914"], "points": 100})
    assert battle.outcome.scores["Blue"] >= 100


def test_a_deep_ship_with_a_wide_turn_crosses_a_bar_too(tmp_path):
    blue = [{"card": "napoleon", "hex": "0502", "facing": "SE", "knots": 0}]
    red = [{"card": "monitor", "hex": "1302", "facing": "N", "knots": 0}]
    aim = {"hexes": ["0114-0922"], "points": 100}
    assert sail(tmp_path, "ironclad", with_a_pond(BAR), blue, red, turns=16, aim=aim).outcome.scores["Blue"] >= 100


def dares(folder, hazard, points, boldness):
    """Whether a sloop goes into a strait that is mined, or that a fort commands, for an aim beyond it."""
    rows = with_a_pond(["." * 9] * 14 + ["###...###"] * 3 + ["." * 9] * 12)
    blue, red = [{"card": "kearsarge", "hex": "0502", "facing": "S"}], [{"card": "tyler", "hex": "1302", "facing": "N"}]
    red += [{"card": "fort-morgan", "hex": "0716"}] if hazard == "fort" else []
    mines = {"mines": [{"side": "Red", "hexes": ["0416", "0516", "0616"], "live": 2}]} if hazard == "mines" else None
    aim, brief = {"hexes": ["0127-0929"], "points": points}, {"boldness": boldness}
    battle = sail(folder, "acw", rows, blue, red, turns=14, aim=aim, brief=brief, options=mines)
    ship = battle.view("Blue").piece("B1")
    return ship.hex is None or row(ship) >= 15


@pytest.mark.parametrize("hazard", ["mines", "fort"])
def test_a_hazard_is_dared_for_a_rich_aim_and_not_for_a_trifle(tmp_path, hazard):
    assert dares(tmp_path, hazard, 200, 1)
    assert not dares(tmp_path, hazard, 1, 1)


@pytest.mark.parametrize("hazard", ["mines", "fort"])
def test_a_bold_admiral_dares_what_a_timid_one_will_not(tmp_path, hazard):
    assert dares(tmp_path, hazard, 10, 4)
    assert not dares(tmp_path, hazard, 10, 0.25)


def test_a_ship_whose_goal_is_her_haven_stops_there(tmp_path):
    blue = [{"card": "atlanta", "hex": "1206", "facing": "SW"}]
    red = [{"card": "atlanta", "hex": "3001", "facing": "N", "knots": 0}]
    aim = {"hexes": ["0101-0212"], "points": 50}
    battle = sail(tmp_path, "ironclad", ["." * 30] * 12, blue, red, turns=12, aim=aim, haven="0101-0112")
    assert battle.outcome.scores == {"Blue": 50, "Red": 0}


@pytest.mark.slow
def test_six_ironclads_file_through_a_channel_and_none_strikes_a_friend_or_the_shore(tmp_path):
    sea, strait = "...........########....", "#####.#############...."
    blue = [{"card": "atlanta", "hex": hex, "facing": "S"} for hex in ("0602", "0404", "0804", "0402", "0802", "0604")]
    red = [{"card": "atlanta", "hex": "2209", "facing": "N", "knots": 0}]
    aim = {"hexes": ["0114-1118"], "points": 30}
    battle = sail(
        tmp_path, "ironclad", [sea] * 6 + [strait] * 5 + [sea] * 7, blue, red, turns=30, aim=aim, haven="0101-0118"
    )
    assert battle.outcome.scores == {"Blue": 6 * 30, "Red": 0}
    assert "ashore" not in log_of(battle) and " rams " not in log_of(battle)


# The strait runs east, which no line of hexes does, and is one hex wide.
CROOKED = with_a_pond(["......####......"] * 5 + ["." * 16] + ["......####......"] * 5)


@pytest.mark.parametrize("rules", ["acw", "chanson", "medieval", "navarch"])
def test_she_works_through_a_strait_that_follows_no_line_of_hexes(tmp_path, rules):
    views = voyage(
        tmp_path, "navigator", rules, SHIPS[rules][0], CROOKED, [("0303", "S")], "2002", turns=30, goal="1301-1611"
    )
    assert any(column(blue_ships(view)[0]) > 10 for view in views)
