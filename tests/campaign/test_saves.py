"""A war is saved after every choice and every order, and goes on from any of them as it would have."""

import json
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from battles import rewrite_save, write_bot
from making import refusal, succeeds
from tournaments import GRIDNAV
from wars import write_campaign

from gridnav.base.errors import GridnavError
from gridnav.campaign import saves
from gridnav.session.autosave import finished_saves, saved_wars, unfinished_saves
from gridnav.session.campaign import CampaignGame, new_campaign, resumed_campaign


class Notebook:
    """A keeper of every text."""

    path = None

    def __init__(self):
        self.texts = []

    def keep(self, text):
        self.texts.append(text)

    def file_away(self, battle):
        pass


def begun(folder, side="Blue", opponent="navigator", seed=1, **changes):
    """A war that has come to its first battle."""
    game = new_campaign(str(write_campaign(folder, **{"turns": 2, "ships": 2} | changes)), side, opponent, seed)
    game.choose(game.view().choices[0].id, [ship.name for ship in game.view().ships[:2]])
    return game


def test_nothing_is_saved_until_the_first_choice_and_then_everything_is(tmp_path):
    builds = [{"name": "Newt", "card": "sloop", "cost": 25, "turns": 1}]
    path = write_campaign(tmp_path, blue={"builds": builds})
    game = new_campaign(str(path), None, "random", None)
    assert saved_wars() == []
    path.unlink()
    for step in (lambda: game.order("build Newt"), lambda: game.choose("assault-dock", ["Ajax"])):
        step()
        assert saved_wars() == [game.path] and resumed_campaign(game.path).view() == game.view()
    assert resumed_campaign(game.path).game().battle.seed == game.game().battle.seed


def test_the_second_side_begins_by_answering_the_enemy(tmp_path):
    view = new_campaign(str(write_campaign(tmp_path)), "red", "random", 1).view()
    assert (view.side, view.phase, view.attacking) == ("Red", "choose", False)
    assert [choice.id for choice in view.choices] == ["defend", "withdraw"]


def test_a_battle_is_kept_in_its_war_order_by_order_and_filed_when_it_ends(tmp_path):
    war = begun(tmp_path)
    game = war.game()
    for _ in range(5):
        side = game.battle.waiting_for[0]
        game.play(side, game.battle.view(side).orders[0].text)
    again = resumed_campaign(war.path)
    assert again.battle_begun and again.game().battle.digest == game.battle.digest
    game.resign()
    # The program died before it could settle the battle.
    assert resumed_campaign(war.path).view().chapters[0].winner == "Red"
    assert (len(finished_saves()), unfinished_saves()) == (1, [])


@pytest.mark.slow
@pytest.mark.parametrize("side", ["Blue", "Red"])
def test_from_any_save_the_war_comes_to_the_same_end(tmp_path, side):
    game = begun(tmp_path, side)
    game.keeper = notebook = Notebook()
    game.play_out("navigator")
    for text in notebook.texts[:: len(notebook.texts) // 3]:
        again = CampaignGame(saves.loads(text))
        again.play_out("navigator")
        assert again.dumps() == game.dumps()


@pytest.mark.slow
def test_a_war_that_is_killed_again_and_again_ends_as_one_that_is_not(tmp_path):
    game = begun(tmp_path, turns=4)
    twin, kills = shutil.copy(game.path, tmp_path / "twin.json"), 0
    for _ in range(4):
        before = game.path.read_bytes()
        with subprocess.Popen(
            [GRIDNAV, "campaign", game.path, "--auto", "navigator"], stdout=subprocess.DEVNULL
        ) as run:
            while game.path.read_bytes() == before and run.poll() is None:
                time.sleep(0.02)
            run.kill()
        kills += run.returncode != 0
    ends = [succeeds("campaign", path, "--auto", "navigator", "--json").out for path in (game.path, twin)]
    assert kills and ends[0] == ends[1] and game.path.read_text("utf-8") == Path(twin).read_text("utf-8")


def test_a_battles_seed_does_not_give_away_the_next(tmp_path):
    first, second = (begun(tmp_path, seed=None) for _ in range(2))
    assert first.war.battle_seed != second.war.battle_seed
    assert first.war.state.secret not in first.game().battle.dumps() + repr(first.view())


def cut_short(path):
    path.write_bytes(path.read_bytes()[:2000])


def edited(path):
    path.write_text(path.read_text("utf-8").replace('"money":30', '"money":99'), encoding="utf-8")


def resealed(change):
    return lambda path: rewrite_save(path, change)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (cut_short, "is damaged"),
        (edited, "do not match its checksum"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (resealed(lambda data: data.update(format=2)), "format 2, but this gridnav reads up to format 1"),
        (resealed(lambda data: data.update(side="Green")), "does not fit its campaign"),
        (resealed(lambda data: data["war"]["ships"][0].update(card="ghost")), "does not fit its campaign"),
        (resealed(lambda data: data["war"]["holders"].pop("Dock")), "does not fit its campaign"),
        (resealed(lambda data: data["war"].update(turn="one")), "is damaged"),
        (resealed(lambda data: data["war"].update(secret="2")), "its battle is not that of this turn"),
    ],
)
def test_a_damaged_or_newer_save_is_refused_with_the_cause_and_left_as_it_is(tmp_path, spoil, cause):
    game = begun(tmp_path)
    next(game.captains_fight())
    spoil(game.path)
    before = game.path.read_bytes()
    message = refusal("campaign", game.path, "--auto", "navigator")
    assert cause in " ".join(message.split()) and game.path.name in message
    assert game.path.read_bytes() == before and saved_wars() == [game.path]
    refusal("check", game.path)


def test_a_war_and_a_battle_are_each_sent_to_their_own_command(tmp_path):
    game = begun(tmp_path)
    game.game().battle.save(tmp_path / "battle.json")
    assert "gridnav play" in refusal("campaign", tmp_path / "battle.json", "--auto", "random")
    assert "gridnav campaign" in refusal("play", game.path, "--plain")
    assert "a saved war of A small war" in succeeds("check", game.path).out


def test_a_save_never_names_a_file_to_be_run(tmp_path):
    bot = write_bot(tmp_path)
    game = begun(tmp_path, opponent=bot)
    assert json.loads(game.path.read_text("utf-8"))["opponent"] == ""
    rewrite_save(game.path, lambda data: data.update(opponent=bot))
    with pytest.raises(GridnavError, match="--vs"):
        resumed_campaign(game.path)
    assert resumed_campaign(game.path, opponent="random").opponent == "random"


@pytest.mark.parametrize(("option", "message"), [("--side=Red", "cannot change hands"), ("--seed=2", "its own dice")])
def test_a_saved_war_keeps_its_side_and_its_dice(tmp_path, option, message):
    assert message in refusal("campaign", begun(tmp_path).path, option, "--auto", "random")


def test_play_goes_on_when_the_war_cannot_be_saved_and_says_why(tmp_path, home):
    home.write_text("in the way")
    game = begun(tmp_path)
    assert "cannot be written" in game.save_trouble and game.view().phase == "battle"
    home.unlink()
    next(game.captains_fight())
    assert not game.save_trouble and resumed_campaign(game.path).battle_begun


def test_two_sittings_at_one_war_overwrite_neither(tmp_path):
    first = begun(tmp_path)
    second = resumed_campaign(first.path)
    for game in (first, second):
        next(game.captains_fight())
    assert first.path != second.path and len(saved_wars()) == 2
