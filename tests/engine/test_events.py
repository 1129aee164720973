import pytest

from gridnav.engine.dice import ScriptedDice
from gridnav.engine.events import Event, Log


def test_an_event_holds_its_turn_rule_modifiers_and_audience():
    log = Log(3, ScriptedDice())
    log.add("Mines", "Bang", modifiers=[("mine", 1)], piece="B1", target="R1", grave=True, secret_of="Red")
    assert log.events == [
        Event(3, "Mines", "Bang", modifiers=(("mine", 1),), piece="B1", target="R1", grave=True, secret_of="Red")
    ]


def test_an_event_takes_the_throws_made_since_the_last():
    dice = ScriptedDice(2, 4, 6, 5)
    log = Log(1, dice)
    dice.roll()
    dice.pool(2, 4)
    log.add("Hits", "First", dice=["aim", "to hit"])
    dice.roll()
    log.add("Hits", "Second", dice=["recoil"])
    assert [event.dice for event in log.events] == [(("aim", (2,)), ("to hit", (4, 6))), (("recoil", (5,)),)]


def test_an_empty_pool_is_named_but_not_shown():
    dice = ScriptedDice()
    log = Log(1, dice)
    dice.pool(0, 4)
    log.add("Saves", "None", dice=["saves"])
    assert log.events[0].dice == ()


@pytest.mark.parametrize("names", [[], ["one", "two"]])
def test_an_event_must_name_each_throw(names):
    dice = ScriptedDice(2)
    log = Log(1, dice)
    dice.roll()
    with pytest.raises(ValueError):
        log.add("Hits", "Miscounted", dice=names)


def test_an_event_can_be_told_before_those_since_a_mark():
    log = Log(1, ScriptedDice())
    log.add("Initiative", "turn")
    mark = log.mark()
    log.add("Grounding", "mishap")
    log.add("Moving", "move", before=mark)
    assert [event.text for event in log.events] == ["turn", "move", "mishap"]
