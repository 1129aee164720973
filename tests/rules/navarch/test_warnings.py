"""An order that would foul a friend's plotted course says so beforehand."""

import pytest
from navarch_sea import Sea, galley


@pytest.mark.parametrize(("order", "fouls"), [("B2 1/4B ST", True), ("B2 1/4B PT 1", False)])
def test_two_friends_that_turn_towards_each_other_are_warned_of_meeting_head_on(order, fouls):
    # B1 goes by 0505 and 0405 to 0406. Hard to starboard, B2 goes by 0507 and 0406 to 0405.
    sea = Sea([galley("0605", "NW", "1/4B"), galley("0606", "SW", "1/4B")]).play("B1 1/4B PT 2")
    assert sea.order(order).warning.startswith("fouls B1") == fouls
    sea.move(order, dice=[1, 1] * fouls)
    assert any("by accident" in event.text for event in sea.events) == fouls
