"""The cap on thinking. Every admiral's order, hint and captain's order waits here for one of a few processes."""

import asyncio
import itertools
import json
import logging
import math
import socket
import time
from asyncio.subprocess import PIPE
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from gridnav.club.hatch import Hatch, is_quick
from gridnav.club.processes import LONGEST_MESSAGE, Child

log = logging.getLogger("gridnav.club")

# Each second of thought puts the asker's next job this many seconds back in the queue, so that quick jobs go first.
QUEUE_PENALTY = 5
LONGEST_JOB_SECONDS = 120
RETRY_SECONDS = 30
# How long a process outlasts its work: with members connected, and with none.
IDLE_SECONDS, DESERTED_SECONDS = 300, 0.5
FAILED = json.dumps({"refusal": "The admirals cannot answer just now."}).encode() + b"\n"


@dataclass(order=True)
class Job:
    rank: tuple[float, int]
    asker: str = field(compare=False)
    question: bytes = field(compare=False)
    answer: asyncio.Future[bytes] = field(compare=False)


class Admiralty:
    def __init__(self, folder: Path, cores: float) -> None:
        self.folder = folder
        self._size = math.ceil(cores)
        # A process rests after each job, for so many times its length, to keep to a part of a core.
        self._rest = self._size / cores - 1
        self._queue: asyncio.PriorityQueue[Job] = asyncio.PriorityQueue()
        self._count = itertools.count()
        self._last_cost: dict[str, float] = {}
        self._desks: set[asyncio.Task[None]] = set()
        self._free_desks = 0
        self._hatches: set[Hatch] = set()
        self._turns: dict[int, asyncio.Task[None]] = {}
        self._patience: float = IDLE_SECONDS

    def attend(self, battles: Iterable[int], expecting_more: bool) -> None:
        """See that the admirals who are due in these battles give their orders."""
        self._patience = IDLE_SECONDS if expecting_more else DESERTED_SECONDS
        for number in battles:
            if number not in self._turns:
                self._turns[number] = asyncio.create_task(self._take_turn(number))

    async def _take_turn(self, number: int) -> None:
        try:
            question = json.dumps({"subject": "turn", "battle": number}).encode() + b"\n"
            if refusal := json.loads(await self._ask(f"battle {number}", question)).get("refusal"):
                log.error("The admiral in battle %d failed, and will try again: %s", number, refusal)
                await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._turns[number]

    async def advise(self, member: str, line: socket.socket) -> None:
        """Answer the questions of a player's process, one at a time."""
        reader, writer = await asyncio.open_connection(sock=line.dup(), limit=LONGEST_MESSAGE)
        try:
            while (question := await reader.readline()).endswith(b"\n"):
                writer.write(await self._ask(member, question))
                await writer.drain()
        finally:
            writer.close()

    async def _ask(self, asker: str, question: bytes) -> bytes:
        if is_quick(question) and not self._free_desks:
            hatch = next((hatch for hatch in self._hatches if hatch.is_open), None)
            if hatch and (answer := await hatch.ask(question)):
                return answer
        rank = time.monotonic() + QUEUE_PENALTY * self._last_cost.pop(asker, 0), next(self._count)
        job = Job(rank, asker, question, asyncio.get_running_loop().create_future())
        self._queue.put_nowait(job)
        if self._queue.qsize() > self._free_desks and len(self._desks) < self._size:
            self._desks.add(asyncio.create_task(self._keep_desk()))
        return await job.answer

    async def _keep_desk(self) -> None:
        """A desk has one process at a time, and only while there is work."""
        while True:
            job = await self._next_job(patient=True)
            try:
                await self._employ_a_process(job)
            except OSError as error:
                log.error("An admiral could not be started: %s", error)
                _settle(job, FAILED)

    async def _employ_a_process(self, job: Job | None) -> None:
        hatch = Hatch()
        self._hatches.add(hatch)
        try:
            line = hatch.far_end.fileno()
            thinker = await Child.start(
                "An admiral", "thinker", self.folder, str(line), stdin=PIPE, stdout=PIPE, pass_fds=[line]
            )
            hatch.far_end.close()
            try:
                while job is not None and await self._work(thinker, hatch, job):
                    job = await self._next_job(patient=False)
            finally:
                thinker.kill()
                await thinker.finished()
        finally:
            self._hatches.remove(hatch)
            await hatch.close()

    async def _next_job(self, patient: bool) -> Job | None:
        since = time.monotonic()
        self._free_desks += 1
        try:
            while patient or time.monotonic() - since < self._patience:
                try:
                    async with asyncio.timeout(DESERTED_SECONDS):
                        job = await self._queue.get()
                except TimeoutError:
                    continue
                if not job.answer.cancelled():
                    return job
            return None
        finally:
            self._free_desks -= 1

    async def _work(self, thinker: Child, hatch: Hatch, job: Job) -> bool:
        """False if the process is fit for no more."""
        process, started = thinker.process, time.monotonic()
        assert process.stdin is not None and process.stdout is not None
        process.stdin.write(job.question)
        hatch.is_open = True
        try:
            async with asyncio.timeout(LONGEST_JOB_SECONDS):
                answer = await process.stdout.readline()
        except TimeoutError:
            answer = b""
        hatch.is_open = False
        sound = answer.endswith(b"\n")
        if not sound:
            thinker.kill()
            log.error("An admiral gave no answer for %s", job.asker)
        cost = self._last_cost[job.asker] = time.monotonic() - started
        _settle(job, answer if sound else FAILED)
        await asyncio.sleep(cost * self._rest)
        return sound and not json.loads(answer).get("bloated")

    async def close(self) -> None:
        tasks = [*self._turns.values(), *self._desks]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _settle(job: Job | None, answer: bytes) -> None:
    if job is not None and not job.answer.done():
        job.answer.set_result(answer)
