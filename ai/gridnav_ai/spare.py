"""Spare cores, for an admiral who faces a human. Each runs a search of its own, and their votes are added up.

A helper is a plain child process that speaks lines of JSON, and ends when its input closes. It is sent only the
concealed state, so it knows no more than the admiral does.
"""

import json
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

MOST_HELPERS = 3
# How long after the deadline an answer is still awaited, in seconds.
GRACE = 0.02

_helpers: list["Helper"] = []


class Helper:
    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._answer: Future[dict[int, int]] | None = None

    def ask(self, question: dict[str, Any]) -> "Future[dict[int, int]] | None":
        """The votes for each order's code. A helper that is still starting, or still busy, is not asked."""
        if self._answer is not None and not self._answer.done():
            return None
        self._answer = Future()
        threading.Thread(target=self._converse, args=(question, self._answer), daemon=True).start()
        return self._answer

    def _converse(self, question: dict[str, Any], answer: "Future[dict[int, int]]") -> None:
        visits: dict[int, int] = {}
        # The admiral can do without a helper that fails.
        with suppress(OSError, ValueError):
            if self._process is None:
                command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
                self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True)
            assert self._process.stdin is not None and self._process.stdout is not None
            print(json.dumps(question), file=self._process.stdin, flush=True)
            visits = dict(json.loads(self._process.stdout.readline()))
        answer.set_result(visits)


def lend_cores(count: int | None = None) -> None:
    """From now on, let searches against the clock use so many more cores, or all that are spare."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    _helpers[:] = [Helper() for _ in range(min(MOST_HELPERS, cores - 1) if count is None else count)]


def lent() -> bool:
    return bool(_helpers)


def ask_helpers(question: dict[str, Any]) -> "list[Future[dict[int, int]]]":
    asked = [helper.ask({**question, "seed": question["seed"] ^ (2 << index)}) for index, helper in enumerate(_helpers)]
    return [answer for answer in asked if answer is not None]


def heard(answers: "list[Future[dict[int, int]]]") -> list[dict[int, int]]:
    """The answers that come in time."""
    deadline, visits = time.monotonic() + GRACE, []
    for answer in answers:
        with suppress(TimeoutError):
            visits.append(answer.result(max(0.0, deadline - time.monotonic())))
    return visits


def _listen(questions: SimpleQueue[str]) -> None:
    """When the admiral has gone, end at once, even in the middle of a long search."""
    for line in sys.stdin:
        questions.put(line)
    os._exit(0)


def _serve() -> None:
    from gridnav.battle.saves import shared_scenario
    from gridnav.content.scenarios import Bundle
    from gridnav.engine.counters import NOBODY
    from gridnav_ai.budget import Allowance
    from gridnav_ai.choosing.decision import decide, votes
    from gridnav_ai.learning.weights import network_for
    from gridnav_ai.script import Script
    from gridnav_ai.search import Search

    if hasattr(os, "nice"):
        os.nice(10)
    questions: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=(questions,), daemon=True).start()
    while True:
        question = json.loads(questions.get())
        known = shared_scenario(Bundle.model_validate(question["scenario"]), "the scenario").new_state()
        known.restore(question["state"])
        known.forget_surprises(question["side"])
        network = network_for(known) if question.get("learned", True) else None
        search = Search(known, question["side"], NOBODY, Script(known), question["seed"], network)
        allowance = Allowance(deadline=time.perf_counter() + question["deadline"] - time.time())
        choice = decide(search, known, question["seed"], allowance)
        print(json.dumps(list(votes(search, choice).items() if search.simulations() else [])), flush=True)


if __name__ == "__main__":
    _serve()
