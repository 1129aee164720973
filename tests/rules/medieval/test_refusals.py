import pytest
from medieval_sea import WALL, Sea, long_ship


@pytest.mark.parametrize(
    ("phase", "order", "words"),
    [
        ("Movement", "move 0503 N", "beyond her move"),
        ("Movement", "move 0511 S", "a friend lies there"),
        ("Movement", "move 0509 N", "to grapple, move next to her"),
        ("Movement", "move 0410 SW", "that is land"),
        ("Movement", "move 0510 NE", "go ahead to turn"),
        ("Movement", "ram R1 0510", "beak"),
        ("Movement", "attack 0505 N", "four times"),
        ("Movement", "lash R1", "manned friend"),
        ("Movement", "cut R1", "not tied"),
        ("Movement", "withdraw", "haven"),
        ("Movement", "grapple R1", "for Grapples, and this is Movement"),
        ("Missiles", "shoot R2", "out of range"),
        ("Missiles", "hurl R1", "an engine"),
        ("Grapples", "grapple R2", "not in contact"),
        ("Grapples", "rocks R1", "higher decks"),
    ],
)
def test_a_refusal_names_its_cause(phase, order, words):
    blue, red = [long_ship("0510", bows="archers"), long_ship("0511")], [long_ship("0509"), long_ship("2121")]
    assert words in Sea(blue, red, terrain={"0410": "#"}).until(phase).refusal(f"B1 {order}")


def test_her_obstacle_is_laid_in_the_shallows_before_she_is_placed():
    zone = {"deployment": ["0509-0511"]}
    sea = Sea([long_ship("0510", obstacles=1)], terrain={"0808": ":"}, blue_side=zone, opening=())
    assert "first lay an obstacle" in sea.refusal("B1 deploy 0510 N")
    assert "shoal" in sea.refusal("B1 obstacle 0809")
    assert "no obstacle left" in sea.play("B1 obstacle 0808").refusal("B1 obstacle 0808")
    assert "zone" in sea.refusal("B1 deploy 0512 N")


def test_a_berth_that_no_enemy_can_start_in_sight_of_is_labelled_as_hiding():
    sea = Sea(
        [long_ship("1010")], [long_ship("0510")], terrain=WALL, blue_side={"deployment": ["1010", "1210"]}, opening=()
    )
    assert [sea.order(f"B1 deploy {hex} N").label for hex in ("1010", "1210")] == ["Start at 1010 N", "Hide at 1210 N"]
