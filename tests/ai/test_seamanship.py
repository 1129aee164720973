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


@pytest.mark.parametrize("admiral", ADMIRALS)
@pytest.mark.parametrize("rules", SHIPS)
def test_six_ships_pass_a_channel_one_hex_wide_without_harm(tmp_path, rules, admiral):
    sea = with_a_pond(["." * 13] * 10 + ["######.######"] * 3 + ["." * 13] * 9)
    blue = [(hex, "N") for hex in ("0716", "0517", "0917", "0719", "0520", "0920")]
    for view in voyage(
        tmp_path, admiral, rules, SHIPS[rules][0], sea, blue, "1702", turns=30, goal="0101-1306", wind="S"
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
