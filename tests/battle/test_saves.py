import json
import os
import stat

import pytest
from battles import everything, play_on, rewrite_save, write_duel

import gridnav


@pytest.fixture
def battle(tmp_path):
    return play_on(gridnav.Battle(write_duel(tmp_path), seed=1), 3)


@pytest.fixture
def save(battle, tmp_path):
    (tmp_path / "saves").mkdir()
    battle.save(tmp_path / "saves" / "duel.json")
    return tmp_path / "saves" / "duel.json"


def refusal(path):
    """Why the file is refused. The message must name it, and the file must be left as it was."""
    before = path.read_bytes()
    with pytest.raises(gridnav.GridnavError) as error:
        gridnav.Battle.load(path)
    assert str(error.value).startswith(f"{path}: ")
    assert path.read_bytes() == before
    return str(error.value)


def test_a_loaded_battle_shows_the_same_and_plays_on_the_same(battle, save):
    loaded = gridnav.Battle.load(save)
    assert everything(loaded) == everything(battle)
    assert play_on(loaded).history == play_on(battle).history


def test_saving_a_loaded_battle_gives_the_same_file(save, tmp_path):
    gridnav.Battle.load(save).save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == save.read_bytes()


def test_saving_overwrites_and_leaves_no_other_file(battle, save):
    play_on(battle).save(save)
    assert gridnav.Battle.load(save).outcome == battle.outcome
    assert list(save.parent.iterdir()) == [save]


def test_saving_through_a_link_writes_the_file_behind_it(battle, save, tmp_path):
    (tmp_path / "link.json").symlink_to(save)
    play_on(battle).save(tmp_path / "link.json")
    assert gridnav.Battle.load(save).outcome == battle.outcome


def test_a_new_save_has_the_permissions_of_any_new_file(save, tmp_path):
    (tmp_path / "other").touch()
    assert save.stat().st_mode == (tmp_path / "other").stat().st_mode


def test_overwriting_keeps_the_files_permissions(battle, save):
    save.chmod(0o640)
    battle.save(save)
    assert stat.S_IMODE(save.stat().st_mode) == 0o640


def test_a_save_may_have_the_longest_name_that_a_file_can(battle, tmp_path):
    path = tmp_path / ("x" * 250 + ".json")
    battle.save(path)
    assert gridnav.Battle.load(path).digest == battle.digest


def test_a_failed_write_leaves_the_old_save_whole(battle, save, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    before = save.read_bytes()
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(gridnav.GridnavError, match="cannot be written: No space left"):
        play_on(battle).save(save)
    assert save.read_bytes() == before
    assert list(save.parent.iterdir()) == [save]


@pytest.mark.parametrize(
    ("name", "cause"), [("nowhere/x.json", "there is no folder"), ("saves", "not an ordinary file")]
)
def test_a_save_that_cannot_be_written_says_why(battle, save, tmp_path, name, cause):
    with pytest.raises(gridnav.GridnavError, match=f"cannot be written: .*{cause}"):
        battle.save(tmp_path / name)


def test_an_edited_card_or_a_deleted_chart_breaks_no_old_save(battle, save, tmp_path):
    write_duel(tmp_path, card={"tons": 100, "knots": 3, "guns": {}})
    (tmp_path / "sea.toml").unlink()
    assert everything(play_on(gridnav.Battle.load(save))) == everything(play_on(battle))


def test_loading_trusts_the_record_and_replays_no_order(battle, save):
    rewrite_save(save, lambda data: data["history"]["steps"][0].update(order="B1 an order since abolished"))
    assert everything(gridnav.Battle.load(save)) == everything(battle)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_laid_out_afresh_by_an_editor_still_loads(battle, save, encoding):
    text = json.dumps(json.loads(save.read_text()), indent=2, sort_keys=True)
    save.write_text(text + "\n", encoding=encoding, newline="\r\n")
    assert everything(gridnav.Battle.load(save)) == everything(battle)


def test_a_save_cut_short_anywhere_is_refused_as_cut_short(save):
    whole = save.read_bytes()
    for length in [*range(1, len(whole), 13), len(whole) - 1]:
        save.write_bytes(whole[:length])
        assert refusal(save).endswith("is damaged: it is cut short")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b" \r\n", "is empty"),
        (b"Dear diary", "is not a gridnav save"),
        (b"[1, 2]", "is not a gridnav save"),
        (b"{}", "it has no `kind`"),
        (b'{"kind": "chart"}', "its kind is 'chart'"),
        (b'{"kind": "save", "format": "1"}', "`format` should be a version number"),
        (b"\x89PNG\r\n", "is not UTF-8 text"),
        pytest.param(b'{"a":' * 100_000, "is not a gridnav save", id="nested"),
    ],
)
def test_a_file_that_is_no_save_is_refused_with_the_cause(save, content, cause):
    save.write_bytes(content)
    assert cause in refusal(save)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"seed":1', '"seed":2', "do not match its checksum"),
        ('"checksum"', '"cheksum"', "do not match its checksum"),
        ('"seed":1', '"seed"?1', "not valid JSON at character"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(save, old, new, cause):
    save.write_text(save.read_text().replace(old, new))
    assert cause in refusal(save)


def test_a_slip_near_the_end_of_a_save_is_not_taken_for_truncation(save):
    save.write_text(save.read_text().removesuffix("}") + ",}")
    assert "not valid JSON at character" in refusal(save)


def test_a_newer_format_is_refused_with_both_version_numbers(save):
    save.write_text(json.dumps({"kind": "save", "format": 99, "unheard-of": True}))
    assert "is in save format 99, but this gridnav reads up to format 1" in refusal(save)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.update(rules_version=99), "version 99 of the acw rules, but this gridnav has version"),
        (lambda data: data.pop("dice"), "is damaged: dice"),
        (lambda data: data.update(dice=[1, 2, 3, 2**70]), "is damaged: dice"),
        (lambda data: data.update(snapshot={}), "its position does not fit its scenario"),
        (lambda data: data["snapshot"].update(turn=500), "turn 500 is outside the battle"),
        (lambda data: data["snapshot"].update(turn="one"), "its position does not fit its scenario"),
        (lambda data: data["scenario"]["cards"].clear(), "There is no card"),
    ],
)
def test_a_sound_checksum_does_not_excuse_impossible_contents(save, change, cause):
    rewrite_save(save, change)
    assert cause in refusal(save)


def test_a_missing_save_is_named(tmp_path):
    with pytest.raises(gridnav.GridnavError, match=r"gone\.json: cannot be read: No such file"):
        gridnav.Battle.load(tmp_path / "gone.json")
