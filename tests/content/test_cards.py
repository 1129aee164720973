import pytest
from battles import SLOOP

from gridnav import GridnavError
from gridnav.content.cards import build_card, shipped_cards
from gridnav.content.registry import ruleset, ruleset_names


@pytest.mark.parametrize("rules", ruleset_names())
def test_every_shipped_card_has_a_value_and_particulars(rules):
    cards = shipped_cards(ruleset(rules))
    assert cards
    for card in cards.values():
        assert card.value() > 0
        assert card.particulars()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"rules": "navarch"}, "`rules` should be 'acw' .found 'navarch'"),
        ({"knots": -3}, "knots: .*greater than 0 .found -3"),
        ({"knots": "fast"}, "knots: .*found 'fast'"),
        ({"knots": None}, "a ship needs `knots`"),
        ({"protection": "iron"}, "protection: .*'heavy' .found 'iron'"),
        ({"guns": {"bow": ["heavy", "huge"]}}, "guns.bow.2: .*found 'huge'"),
        ({"guns": {"mast": ["heavy"]}}, "guns.mast: .*'bow'.*found 'mast'"),
        ({"guns": {"bow": ["heavy"] * 99}}, "the guns throw over"),
        ({"drought": "deep"}, "drought: unknown key. Did you mean 'draught'"),
        ({"name": " "}, "name: is blank"),
        ({"name": "x" * 61}, "name: is over 60 characters long"),
    ],
)
def test_a_bad_card_is_refused_with_the_place_and_the_cause(keys, cause):
    with pytest.raises(GridnavError, match=f"^sloop.toml: {cause}"):
        build_card({"kind": "card", "format": 1, "rules": "acw", **SLOOP, **keys}, ruleset("acw"), "sloop.toml")
