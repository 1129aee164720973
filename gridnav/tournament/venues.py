"""Where games are played, and the usual place: this machine's cores."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import Protocol

from gridnav.tournament.games import Kit, Played
from gridnav.tournament.plan import Fixture
from gridnav.tournament.supervisor import Supervisor

# Gives a finished game, or raises whatever kept it from being played.
Result = Callable[[], Played]


class Venue(Protocol):
    # Results arrive here in whatever order the games end.
    results: SimpleQueue[Result]

    def places(self) -> int:
        """How many games it can play at once."""

    def submit(self, fixture: Fixture) -> None: ...

    def close(self) -> None:
        """Abandon the games in hand."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Crew:
    """Supervisors for as many threads as ask at once."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._all: list[Supervisor] = []
        self._free: list[Supervisor] = []
        self._dismissed = False
        self._lock = threading.Lock()

    def check(self) -> None:
        """Raise the mistake in any admiral's name, options or file."""
        supervisor = self._take()
        try:
            supervisor.ready()
        finally:
            self._free.append(supervisor)

    def play(self, fixture: Fixture) -> Played:
        supervisor = self._take()
        try:
            return supervisor.play(fixture)
        finally:
            self._free.append(supervisor)

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
            for supervisor in self._all:
                supervisor.dismiss()

    def _take(self) -> Supervisor:
        with self._lock:
            if self._free:
                return self._free.pop()
            self._all.append(Supervisor(self._kit))
            if self._dismissed:
                self._all[-1].dismiss()
            return self._all[-1]


class ThisMachine:
    def __init__(self, kit: Kit, jobs: int) -> None:
        self.results: SimpleQueue[Result] = SimpleQueue()
        self._jobs = min(jobs, kit.plan.games)
        self._crew = Crew(kit)
        self._threads = ThreadPoolExecutor(self._jobs)
        try:
            for check in [self._threads.submit(self._crew.check) for _ in range(self._jobs)]:
                check.result()
        except BaseException:
            self.close()
            raise

    def places(self) -> int:
        return self._jobs

    def submit(self, fixture: Fixture) -> None:
        self._threads.submit(self._crew.play, fixture).add_done_callback(lambda done: self.results.put(done.result))

    def close(self) -> None:
        self._crew.dismiss()
        self._threads.shutdown(cancel_futures=True)
