"""The game as a player meets it: keys and clicks in, the text on the screen out."""

import random
import threading

import pytest
from battles import MARKUP, hold_until_a_shot, play_on, write_bot, write_duel
from screens import PATIENCE_SECONDS, asynchronous, click_hex, press, settle, shown, until
from textual import events

import gridnav
from gridnav.battle.autosave import saves_folder, unfinished_saves
from gridnav.battle.game import new_game
from gridnav.tui.app import GridnavApp
from gridnav.tui.battlescreen import BattleScreen
from gridnav.tui.menu import MenuScreen


def duel(folder, *, moving_first=True, opponent="navigator", **changes):
    """A game of two sloops in which the player moves first, or else second."""
    path = write_duel(folder, **changes)
    (first,) = gridnav.Battle(path, seed=1).waiting_for
    side = first if moving_first else {"Blue": "Red", "Red": "Blue"}[first]
    return new_game(str(path), side, opponent, 1)


def orders_of(game, side):
    return [step.order for step in game.battle.history.steps if step.side == side]


class SlowAdmiral:
    """Gives the order, or else the first legal one, but not until the test lets him."""

    def __init__(self, order=None):
        self.order = order
        self.thinking, self.may_answer = threading.Event(), threading.Event()

    def choose(self, view):
        self.thinking.set()
        self.may_answer.wait(PATIENCE_SECONDS)
        return self.order or view.orders[0]


@asynchronous
async def test_a_battle_is_played_from_the_menu_to_its_result_and_back():
    app = GridnavApp(pace=0)
    async with app.run_test() as pilot:
        for _ in range(50):
            if "19 June 1864" in shown(app):
                break
            await press(pilot, "down")
        await press(pilot, "s", "o", "o", "enter")
        game = app.game
        assert (game.battle.scenario.name, game.side, game.opponent) == ("cherbourg", "Confederacy", "random")

        for _ in range(4 * game.battle.scenario.file.turns):
            if game.battle.outcome is None:
                await press(pilot, "enter")
        assert "The battle is over" in shown(app)
        assert game.battle.outcome.reason[:30] in shown(app)

        await press(pilot, "escape", "m")
        assert isinstance(app.screen, MenuScreen)
        assert "Continue" not in shown(app)


@asynchronous
async def test_the_menu_continues_a_battle_where_it_was_left():
    left = new_game("cherbourg", "Confederacy", "random", 1)
    play_on(left.battle, 6)
    while left.battle.waiting_for != (left.side,):
        play_on(left.battle, 1)
    left.save()
    app = GridnavApp(pace=0)
    async with app.run_test() as pilot:
        await settle(pilot)
        assert f"Turn {left.view().turn} of 14" in shown(app)
        await press(pilot, "enter")
        assert f"Turn {left.view().turn}/14" in shown(app)
    assert (app.game.side, app.game.opponent, app.game.path) == (left.side, "random", left.path)
    assert app.game.battle.history == left.battle.history


@asynchronous
async def test_the_menu_says_why_a_damaged_save_cannot_be_continued_and_leaves_it():
    saves_folder().mkdir(parents=True)
    (saves_folder() / "cut.json").write_text('{"kind": "sa')
    app = GridnavApp(pace=0)
    async with app.run_test(size=(240, 24)) as pilot:
        await press(pilot, "enter")
        assert isinstance(app.screen, MenuScreen)
        assert "it is cut short" in shown(app)
    assert [path.read_text() for path in unfinished_saves()] == ['{"kind": "sa']


@asynchronous
async def test_one_click_points_at_a_hex_and_a_second_moves_there(tmp_path):
    game = duel(tmp_path)
    hex = "0403" if game.side == "Blue" else "0603"
    async with GridnavApp(game, pace=0).run_test() as pilot:
        await settle(pilot)
        await click_hex(pilot, hex)
        assert f"{hex} water" in shown(pilot.app)
        assert orders_of(game, game.side) == []
        await click_hex(pilot, hex)
    assert orders_of(game, game.side) == [f"{game.side[0]}1 move FF"]


@asynchronous
async def test_a_refused_order_says_why_and_changes_nothing(tmp_path):
    game = duel(tmp_path, chart={"map": "\n".join(["." * 10] * 3 + ["...#.#...."] + ["." * 10] * 4)})
    async with GridnavApp(game, pace=0).run_test() as pilot:
        await press(pilot, "up", "enter")
        assert "Sloop: that is land." in shown(pilot.app)
    assert game.battle.history.steps == ()


@asynchronous
async def test_the_odds_are_shown_before_firing_and_the_dice_after(tmp_path):
    game = duel(tmp_path)
    view, shot = hold_until_a_shot(game.battle, game.side)
    async with GridnavApp(game, pace=0).run_test() as pilot:
        await settle(pilot)
        (line,) = (line for line in shown(pilot.app).splitlines() if "Mean damage" in line)
        assert line.split()[-1] == f"{float(view.odds(shot).mean):.1f}"

        await press(pilot, "enter", "l")
        assert orders_of(game, game.side)[-1] == str(shot)
        name, faces = game.view().log[len(view.log)].dice[0]
        assert " ".join([f"{name}:", *map(str, faces)]) in " ".join(shown(pilot.app).replace("│", "").split())


@asynchronous
async def test_the_battle_is_saved_after_every_order_of_either_side(tmp_path):
    game = duel(tmp_path)
    game.admiral = slow = SlowAdmiral()
    async with GridnavApp(game, pace=0).run_test() as pilot:
        await settle(pilot)
        await pilot.press("h")
        await until(slow.thinking.is_set)
        assert [step.side for step in gridnav.Battle.load(game.path).history.steps] == [game.side]
        slow.may_answer.set()
        await settle(pilot)
        assert orders_of(game, game.enemy)
        assert gridnav.Battle.load(game.path).history == game.battle.history


@asynchronous
async def test_an_unsaved_battle_is_not_left_for_the_menu_until_it_is_saved(tmp_path, home):
    home.write_text("a file where the folder should be")
    game = duel(tmp_path)
    async with GridnavApp(game, pace=0).run_test() as pilot:
        await press(pilot, "h")
        assert "Not saved" in shown(pilot.app)
        await press(pilot, "m")
        assert "The battle is not saved" in shown(pilot.app)
        home.unlink()
        await press(pilot, "escape", "m")
        assert "Continue" in shown(pilot.app)


@asynchronous
async def test_keys_are_answered_while_the_admiral_thinks(tmp_path):
    game = duel(tmp_path, moving_first=False)
    game.admiral = slow = SlowAdmiral()
    app = GridnavApp(game, pace=0)
    async with app.run_test() as pilot:
        await until(slow.thinking.is_set)
        await pilot.press("up", "h", "enter")
        assert "04 water" in shown(app)
        assert "is giving orders" in shown(app)
        await press(pilot, "question_mark")
        assert "Move the cursor" in shown(app)
        await pilot.press("escape", "q")
        assert app.return_code == 0
    slow.may_answer.set()
    assert game.battle.history.steps == ()


@asynchronous
async def test_an_enemy_move_is_shown_hex_by_hex(tmp_path):
    game = duel(tmp_path, moving_first=False)
    enemy, column = ("B1", "04") if game.enemy == "Blue" else ("R1", "06")
    game.admiral = slow = SlowAdmiral(f"{enemy} move FF")
    app, drawn = GridnavApp(game, pace=0.01), []
    async with app.run_test() as pilot:
        await until(slow.thinking.is_set)
        view = app.screen.table.chart_view
        show = view.show

        def watch(looks):
            drawn.extend(view.chart.name(cell) for cell, look in looks.items() if enemy in (look.top, look.bottom))
            show(looks)

        view.show = watch
        slow.may_answer.set()
        await settle(pilot)
    assert list(dict.fromkeys(drawn)) == [column + row for row in ("05", "04", "03")]


@asynchronous
async def test_a_failed_admiral_is_reported_and_the_players_order_is_kept(tmp_path):
    game = duel(tmp_path, opponent=write_bot(tmp_path, r"raise ValueError('[/ \x1b[2J lost')"))
    async with GridnavApp(game, pace=0).run_test(size=(100, 24)) as pilot:
        await press(pilot, "h")
        assert "failed: ValueError: [/ [2J lost" in shown(pilot.app)
    assert len(gridnav.Battle.load(game.path).history.steps) == 1


@asynchronous
async def test_a_ship_named_in_markup_stays_text_wherever_it_appears(tmp_path):
    game = duel(tmp_path, card={"name": MARKUP}, title=MARKUP)
    app = GridnavApp(game, pace=0)
    async with app.run_test(size=(100, 30)) as pilot:
        await press(pilot, "h")
        for keys in (["a"], ["l"], ["escape", "b"], ["escape", "m"]):
            await press(pilot, *keys)
            places = [(line.find(MARKUP), y) for y, line in enumerate(shown(app).splitlines()) if MARKUP in line]
            assert places
            x, y = places[0]
            await pilot.click(offset=(x + MARKUP.index("x"), y))
            assert app.return_code is None


@asynchronous
async def test_leaving_a_battle_under_a_page_that_has_just_opened_closes_both(tmp_path):
    app = GridnavApp(duel(tmp_path), pace=0)
    async with app.run_test() as pilot:
        await press(pilot, "l")
        await app.run_action("menu")
        await settle(pilot)
        assert [type(screen) for screen in app.screen_stack[1:]] == [MenuScreen]


KEYS = [*["up", "down", "left", "right", "enter", "escape"] * 4, "space", "backspace", "tab", "shift+tab"]
KEYS += [*"hazlbrsom", "question_mark", "pagedown", "pageup", "home", "end", "f1", "é"]
STROKES = 20
SIZES = [(80, 24), (1, 1), (20, 5), (40, 12), (100, 32), (140, 45)]


@pytest.mark.parametrize(("scenario", "seed"), [(None, 1), ("plymouth", 2), ("cherbourg", 3)])
@asynchronous
async def test_random_keys_clicks_and_resizes_never_crash(scenario, seed):
    chance = random.Random(seed)
    app = GridnavApp(scenario and new_game(scenario, None, "random", seed), pace=0)
    async with app.run_test() as pilot:
        for _ in range(STROKES):
            kind = chance.random()
            if kind < 0.1:
                await pilot.resize_terminal(*chance.choice(SIZES))
            elif kind < 0.3:
                # The bottom line is spared, for Quit is there.
                spot = chance.randrange(app.size.width), chance.randrange(max(1, app.size.height - 1))
                await pilot.click(offset=spot, times=chance.choice([1, 2]), button=chance.choice([1, 3]))
            else:
                # Posted without waiting, as from a player who types ahead.
                for key in chance.choices(KEYS, k=4):
                    app.post_message(events.Key(key, None))
                await pilot.pause()
        assert app.return_code is None
        assert sum(isinstance(screen, BattleScreen | MenuScreen) for screen in app.screen_stack) == 1
