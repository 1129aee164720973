"""A campaign's file: the shipped ones, a new one, and what `check` says of a faulty one."""

import json
import re
from pathlib import Path

import pytest
from making import refusal, succeeds
from wars import CARDS, campaign_data, write_campaign

from gridnav.content import campaignfile
from gridnav.content.campaigns import load_campaign, shipped_campaigns
from gridnav.content.files import shipped
from gridnav.content.registry import ruleset_names
from gridnav.session.autosave import saved_wars

PAGE = (Path(__file__).parents[2] / "docs/campaigns.md").read_text("utf-8")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_each_rule_set_has_a_campaign_with_its_sources_and_inventions():
    campaigns = shipped_campaigns()
    assert sorted(each.rules.name for each in campaigns) == ["acw", "chanson", "ironclad", "medieval", "navarch"]
    for each in campaigns:
        assert each.file.sources and each.file.invented and f"`{each.name}`" in PAGE
        assert {entry.side for entry in each.file.operations if entry.after == "defeat"} == set(each.sides)


@pytest.mark.slow
@pytest.mark.parametrize("name", shipped("campaign"))
def test_a_shipped_campaign_has_no_fault_or_warning(name):
    ended = succeeds("check", shipped("campaign")[name])
    assert "warning" not in ended.out + ended.err


@pytest.mark.slow
@pytest.mark.parametrize("name", shipped("campaign"))
@pytest.mark.parametrize("side", range(2))
def test_a_shipped_campaign_is_fought_to_its_end_from_either_side(name, side):
    sides = load_campaign(name).sides
    words = ("campaign", name, "--side", sides[side], "--auto", "navigator", "--seed", side, "--json")
    result = json.loads(succeeds(*words).out)
    assert result["side"] == sides[side] and result["winner"] in (*sides, None) and 3 <= len(result["battles"]) <= 8


@pytest.mark.parametrize("rules", ruleset_names())
def test_a_new_campaign_is_sound_as_it_is(rules):
    assert "gridnav campaign my-war.toml" in succeeds("new", "campaign", "my-war", "--rules", rules).out
    assert succeeds("check", "my-war.toml").out == f"my-war.toml: ok, a campaign for {rules}, with 6 places\n"
    assert "already there" in refusal("new", "campaign", "my-war", "--rules", rules)


def test_a_campaign_in_the_users_folder_is_listed_and_found_by_name():
    succeeds("new", "campaign", "my-war", "--rules", "acw", "--home")
    listed = json.loads(succeeds("list", "campaigns", "--json").out)
    assert [(each["name"], each["sides"]) for each in listed[5:]] == [("my-war", ["Blue", "Red"])]
    assert load_campaign("My War").file.title == "My war"
    assert "Did you mean 'mississippi'?" in refusal("campaign", "missisippi", "--auto", "random")


def test_an_automatic_war_is_told_in_words_is_the_same_from_one_seed_and_is_not_saved(tmp_path):
    words = ("campaign", write_campaign(tmp_path, turns=2, ships=1), "--auto", "navigator", "--seed", 3)
    told = succeeds(*words).out
    assert told == succeeds(*words).out and saved_wars() == []
    assert told.startswith("Turn 1. ") and re.search(r"wins the war|The war is drawn", told.splitlines()[-1])


def test_the_page_names_every_key_and_its_example_is_sound():
    schemas = [
        each for each in vars(campaignfile).values() if getattr(each, "__name__", "").endswith(("Entry", "File"))
    ]
    assert [key for schema in schemas for key in schema.model_fields if f"`{key}`" not in PAGE] == []
    Path("example.toml").write_text(re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1], encoding="utf-8")
    assert succeeds("check", "example.toml").out.startswith("example.toml: ok")


def place(number, **keys):
    return {"places": [each | keys if n == number else each for n, each in enumerate(campaign_data()["places"])]}


def operation(**keys):
    return {"operations": [{"title": "Sortie", "side": "Blue", "kind": "raid", "place": "Dock"} | keys]}


def refit(**keys):
    return {"blue": {"refits": [{"name": "a refit", "fits": ["sloop"], "cost": 1} | keys]}}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2}, "format 2, but this gridnav reads up to format 1"),
        ({"rules": "acv"}, "Did you mean 'acw'?"),
        ({"tuns": 3}, "tuns: unknown key. Did you mean 'turns'?"),
        ({"ships": 7}, "ships: should be less than or equal to 6"),
        (place(1, lanes=["Cap"]), "There is no place 'Cap'. Did you mean 'Cape'?"),
        (place(2, lanes=[]), "no lane or river leads from West to Dock"),
        (place(1, side="Blu"), "There is no side 'Blu'"),
        (place(0, name="bar!"), "two places have the name 'Bar'"),
        (place(3, forts=["sloop"]), "sloop is a ship"),
        ({"blue": {"base": "Far"}}, "Far is not held by Blue"),
        ({"blue": {"letter": "R"}}, "two sides have the letter 'R'"),
        ({"blue": {"ships": ["wasp"]}}, "two ships have the name 'Wasp'"),
        ({"blue": {"ships": [{"name": "A", "card": "ciaro"}]}}, "Did you mean 'cairo'?"),
        ({"blue": {"ships": [{"name": "A", "card": "fort"}]}}, "fort is not a ship"),
        ({"blue": {"ships": [{"name": "A", "reserve": True}]}}, "Blue needs one that can sail on turn 1"),
        ({"blue": {"ships": ["A", {"name": "B", "reserve": True, "joins": 2}]}}, "leave out `joins`"),
        ({"blue": {"ships": ["A", {"name": "B", "options": {"beat": "MB"}}]}}, "beat: unknown key"),
        (refit(changes={"knots": "fast"}), "knots: should be a number"),
        (refit(options={"hot_shot": True}), "hot_shot: unknown key"),
        (operation(kind="assault", place="Far"), "Far is a base"),
        (operation(scenario="memphis"), "should be for acw, between Blue and Red"),
        (operation(keep=["R1"]), "names pieces of a `scenario`, and there is none"),
    ],
)
def test_a_fault_is_named_with_its_line_before_any_war_begins(tmp_path, changes, message):
    write_campaign(tmp_path, **changes)
    assert re.search(rf"small\.toml:\d+: .*{re.escape(message)}", refusal("check", "small.toml"))
    assert message in refusal("campaign", "small.toml", "--auto", "random")


def test_all_faults_are_told_at_once(tmp_path):
    write_campaign(tmp_path, **place(1, lanes=["Cap"]), **operation(side="Green"), blue={"transport": {"card": "ark"}})
    assert len(re.findall(r"small\.toml:\d+", refusal("check", "small.toml"))) == 3


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"blue": {"ships": ["A", {"name": "B", "joins": 9}]}}, "B: turn 9 is after the last of the war's 8 turns"),
        (operation(turn=9), "Sortie: turn 9 is after the last"),
        ({"cards": CARDS | {"spare": {}}}, "nothing uses the card 'spare'"),
    ],
)
def test_what_can_never_come_into_play_is_a_warning(tmp_path, changes, message):
    ended = succeeds("check", write_campaign(tmp_path, **changes))
    assert f"warning: {message}" in ended.out + ended.err


def test_two_places_at_one_point_are_a_warning(tmp_path):
    ended = succeeds("check", write_campaign(tmp_path, **place(2, at=campaign_data()["places"][0]["at"])))
    assert "warning: Cape is at the same point of the map as West" in ended.out + ended.err


def test_a_campaign_or_a_scenario_given_to_the_other_command_is_sent_to_its_own(tmp_path):
    write_campaign(tmp_path)
    for name in ("mississippi", "small", "small.toml"):
        assert "which `gridnav campaign` opens" in refusal("play", name, "--plain")
    assert "That is a scenario, which `gridnav play` opens" in refusal("campaign", "hampton-roads", "--auto", "random")


def test_names_may_be_in_any_letter_case_and_a_card_may_extend_another(tmp_path):
    cards = CARDS | {"sloop": {"extends": "cairo", "name": "Turtle"}}
    campaign = load_campaign(write_campaign(tmp_path, **place(2, side="BLUE", lanes=["dock"]), cards=cards))
    assert campaign.map.has_edge("Cape", "Dock") and campaign.file.places[2].side == "Blue"
    assert (campaign.cards["sloop"].name, campaign.cards["sloop"].knots) == ("Turtle", 4)
