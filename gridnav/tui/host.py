"""What the screens ask of the machine that they run on. A club supplies a host of its own."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import TypeVar

from textual.screen import Screen

from ai.levels import LEVELS, Level
from gridnav.battle.battle import Battle
from gridnav.tui.seat import Seat

Answer = TypeVar("Answer")


class Host:
    """As it stands, this touches no file and remembers nothing."""

    # A remote player is shown no path, traceback, save, export or scenario file.
    remote = True

    def home(self) -> Screen[None] | None:
        """The screen to open on, and to come back to from a battle, if that is not the menu of scenarios."""
        return None

    def opponents(self) -> Sequence[Level]:
        return LEVELS

    def start(self, battle: Battle, side: str, opponent: Level) -> Seat | None:
        """Begin a battle that was chosen in the menu. None goes home instead, as after a challenge."""
        raise NotImplementedError

    def load_settings(self) -> str:
        return ""

    def store_settings(self, text: str) -> None:
        pass

    async def think(self, work: Callable[[], Answer], searching: bool) -> Answer:
        """Do an admiral's work while keys are still answered. It may be cancelled, or refused with GridnavError.

        A search takes seconds, and other work milliseconds. The thread is a daemon, so that quitting never waits.
        """
        answer: Future[Answer] = Future()
        answer.set_running_or_notify_cancel()

        def run() -> None:
            try:
                answer.set_result(work())
            except Exception as error:
                answer.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return await asyncio.wrap_future(answer)
