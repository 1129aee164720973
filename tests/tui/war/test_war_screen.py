import threading

import pytest
from screens import PATIENCE_SECONDS, asynchronous, pick, press, send, settle, shown, until, until_shown, veterans_app
from wars import marked_up, seat_at, write_campaign

from gridnav.base.errors import GridnavError
from gridnav.session.autosave import saved_wars
from gridnav.session.campaign import resumed_campaign
from gridnav.tui.screens.battle import BattleScreen
from gridnav.tui.screens.menu import MenuScreen
from gridnav.tui.war.screen import WarScreen


def app_at(seat, **settings):
    app = veterans_app(seen=["acw", "tutorial", "campaign"], **settings)
    app.war = seat
    return app


def ship(seat, name):
    return next(each for each in seat.view().ships if each.name == name)


@asynchronous
async def test_a_war_is_begun_from_the_menu_as_the_second_side_and_continued_from_it(home):
    home.mkdir()
    write_campaign(home)
    app = veterans_app(opponent="Friend", seen=["tutorial", "campaign"])
    async with app.run_test(size=(80, 24)) as pilot:
        await pick(pilot, "small")
        assert "Dock 3" in shown(app) and "Friend" not in shown(app)
        await press(pilot, "s", "enter")
        assert app.war.view().side == "Red" and "Admiral Blue is " in shown(app)
        await press(pilot, "down", "enter", "y")
        assert "Admiral Red did not give battle" in shown(app)
        await press(pilot, "enter", "m")
        assert isinstance(app.screen, MenuScreen) and "Turn 2 of 8, as Red" in shown(app)
        await press(pilot, "enter", "enter")
        assert isinstance(app.screen, WarScreen) and app.war.view().turn == 2 and len(saved_wars()) == 1


@asynchronous
async def test_the_ships_that_are_ticked_sail_and_breaking_off_brings_them_home(tmp_path):
    seat = seat_at(tmp_path)
    app = app_at(seat)
    async with app.run_test(size=(80, 24)) as pilot:
        await press(pilot, "enter", "down", "down", "down", "space")
        assert "No more than" in shown(app)
        await press(pilot, "down", "space", "up", "f")
        assert "Next turn you will have 1, worth 40" in shown(app)
        await press(pilot, "enter")
        assert seat.view().squadron == ("Dart", "Brisk", "Comet")
        await press(pilot, "enter")
        assert isinstance(app.screen, BattleScreen)
        await press(pilot, "enter", "m")
        assert "Go on with the battle" in shown(app) and resumed_campaign(seat.game.path).battle_begun
        await press(pilot, "enter", "R", "y")
        await until_shown(app, "Back to the campaign")
        await press(pilot, "enter")
        assert "Defeat" in shown(app) and "Your ships" in shown(app)
        assert (seat.view().turn, ship(seat, "Dart").battles, ship(seat, "Ajax").battles) == (2, 1, 0)


@asynchronous
async def test_the_dockyard_asks_first_and_refuses_what_cannot_be_paid_for(tmp_path):
    builds = [{"name": "Eagle", "card": "sloop", "cost": 25}, {"name": "Falcon", "card": "sloop", "cost": 10}]
    seat = seat_at(tmp_path, blue={"builds": builds})
    app = app_at(seat)
    async with app.run_test(size=(80, 24)) as pilot:
        await press(pilot, "y", "enter", "n")
        assert seat.view().money == 30
        await press(pilot, "enter", "y", "enter")
        assert "That costs 10, and you have 5" in shown(app)
        await press(pilot, "escape")
        assert "Money 5" in shown(app) and "Eagle" in shown(app)


@asynchronous
async def test_the_captains_end_a_war_whose_authors_markup_stays_text_on_every_page(tmp_path, home):
    text = "[b]x[/] [@a"
    seat = seat_at(tmp_path, turns=1, **marked_up(text))
    app = app_at(seat)
    async with app.run_test(size=(80, 24)) as pilot:
        await settle(pilot)
        assert f"{text} 2" in shown(app)
        await press(pilot, "enter", "enter", "down", "enter")
        await until(lambda: seat.game.war.state.reports and not isinstance(app.screen, WarScreen))
        assert f"Blue sent {text}" in shown(app)
        await press(pilot, "enter")
        for key in "fepvl":
            await press(pilot, key)
            assert shown(app).count(text) > 2
            await press(pilot, "escape")
        await press(pilot, "x")
        assert text in (home / "reports/small-chronicle.html").read_text("utf-8")


@asynchronous
async def test_the_captains_are_stopped_between_orders_and_nothing_else_is_done_meanwhile(tmp_path):
    seat, may_go_on = seat_at(tmp_path), threading.Event()
    orders = seat.captains_fight
    seat.captains_fight = lambda: (turn for turn in orders() if may_go_on.wait(PATIENCE_SECONDS))
    app = app_at(seat)
    async with app.run_test(size=(80, 24)) as pilot:
        await press(pilot, "enter", "enter", "down")
        send(app, "enter")
        await until_shown(app, "The captains are fighting.")
        send(app, "m", "enter", "escape")
        await until(lambda: app.screen._stopping)
        may_go_on.set()
        await until_shown(app, "Go on with the battle")
        assert len(seat.game.game().battle.history.steps) == 1


@asynchronous
async def test_a_war_that_cannot_be_saved_says_so_and_is_not_left_unasked(tmp_path):
    def refuse(text):
        raise GridnavError("The disk is full.")

    seat = seat_at(tmp_path)
    seat.game.keeper.keep = refuse
    app = app_at(seat)
    async with app.run_test(size=(80, 24)) as pilot:
        await press(pilot, "enter", "enter")
        assert "Not saved: The disk is full." in shown(app)
        await press(pilot, "m")
        assert "The war is not saved" in shown(app)
        seat.save_as(str(tmp_path / "elsewhere.json"))
        await press(pilot, "t")
        assert isinstance(app.screen, MenuScreen)
    assert resumed_campaign(tmp_path / "elsewhere.json").view().phase == "battle"


@asynchronous
async def test_a_damaged_war_is_listed_with_its_cause_and_left_as_it_is(tmp_path):
    seat = seat_at(tmp_path)
    seat.game.save()
    damaged = seat.game.path.read_text("utf-8").replace("Ajax", "Ajux")
    seat.game.path.write_text(damaged, "utf-8")
    app = veterans_app()
    async with app.run_test(size=(80, 24)) as pilot:
        await press(pilot, "enter")
        assert isinstance(app.screen, MenuScreen) and "damaged" in shown(app)
    assert seat.game.path.read_text("utf-8") == damaged


@asynchronous
async def test_the_last_ship_of_the_largest_fleet_can_be_seen_in_every_list(tmp_path):
    refits = [{"name": "iron", "fits": ["sloop"], "cost": 1, "changes": {"protection": "heavy"}}]
    app = app_at(seat_at(tmp_path, blue={"ships": [f"Ship {n}" for n in range(1, 31)], "refits": refits}))
    async with app.run_test(size=(80, 24)) as pilot:
        await settle(pilot)
        assert "and 19 more" in shown(app)
        for key in ("enter", "y", "f"):
            await press(pilot, key, "up")
            assert "Ship 30" in shown(app)
            await press(pilot, "escape")


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
@asynchronous
async def test_without_colours_or_blocks_the_map_still_tells_who_holds_what(tmp_path, size):
    app = app_at(seat_at(tmp_path), colours="none", characters="ascii")
    async with app.run_test(size=size) as pilot:
        await settle(pilot)
        screen = "\n".join(line.text for line in app.screen.query_one("#map").render_lines(app.screen.region))
        assert screen.isascii() and [screen.count(port) for port in "@*O"] == [1, 2, 1]
