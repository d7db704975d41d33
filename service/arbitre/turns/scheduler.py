"""Which job runs next, and when it is paused."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, Protocol

from arbitre.errors import Unavailable
from arbitre.turns import jobs
from arbitre.turns.jobs import Job

SLICE = 2
"""The ticks after which a job is paused."""
LONGEST_PASS = 4
"""The ticks after which the event loop must look at its sockets before it starts another job."""
SHORT_SLICES = 3
"""A job that needs more is long. Long jobs grow large, so few run at once, and a caller's run one after another."""
LONG_AT_ONCE = 4
LONG_WAITING = 64
"""The places for long jobs, shared equally between the callers who want them. Each may have one at least."""
JOBS_OF_A_CALLER = 128
"""A caller's further jobs are not started yet, and so take no memory."""
PASSES = 4
"""The passes of the event loop between two slices: enough for a light request to be read and answered."""


class Asker(Protocol):
    """Whom a job is for."""

    @property
    def caller(self) -> str:
        """The name under which it takes turns."""

    def expect_to_wait(self) -> None:
        """Called when one of its jobs has turned out to need more than one slice."""


@dataclass(slots=True)
class _Caller:
    jobs: int = 0
    long_jobs: int = 0
    places: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(JOBS_OF_A_CALLER))
    long_turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Scheduler:
    """The jobs of one event loop."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._ticks = 0
        self._ticks_this_pass = 0
        self._is_collecting = False
        self._jobs = 0
        self._not_begun = 0
        self._callers: dict[str, _Caller] = {}
        self._long_places = asyncio.Semaphore(LONG_AT_ONCE)
        self._lines: dict[str, deque[tuple[Job, asyncio.Future[None]]]] = {}
        """Each caller's jobs that are ready for a slice. The first caller is the next to be served."""
        self._serving: asyncio.Task[None] | None = None

    def is_free(self) -> bool:
        """Whether a new job may start on the spot."""
        return self._ticks_this_pass < LONGEST_PASS and not self._not_begun and self._jobs < JOBS_OF_A_CALLER

    def on_tick(self, _: int, frame: FrameType | None) -> None:
        """The timer's signal handler."""
        jobs.read_time()
        self._ticks += 1
        self._ticks_this_pass += 1
        if self._ticks_this_pass == 1:
            self._loop.call_soon(self._on_next_pass)
        if job := jobs.running:
            job.ticks += 1
            if job.ticks >= SLICE and not self._is_collecting:
                job.pause(frame)

    def on_collection(self, phase: str, _: Any) -> None:
        """The garbage collector keeps lists on the stack, so a finalizer that it calls must not be paused."""
        self._is_collecting = phase == "start"

    async def finish(self, job: Job, asker: Asker | None, *, may_refuse: bool) -> None:
        """Give slices to a job until it is done. If cancelled, drop it."""
        name = asker.caller if asker else ""
        caller = self._callers.get(name) or self._callers.setdefault(name, _Caller())
        caller.jobs += 1
        self._jobs += 1
        try:
            async with caller.places:
                if not job.has_begun and await self._slice(job, name):
                    return
                if asker:
                    asker.expect_to_wait()
                for _ in range(SHORT_SLICES - 1):
                    if await self._slice(job, name):
                        return
                await self._finish_long(job, name, caller, may_refuse)
        finally:
            self._jobs -= 1
            caller.jobs -= 1
            if not caller.jobs:
                del self._callers[name]
            job.drop()

    async def _finish_long(self, job: Job, name: str, caller: _Caller, may_refuse: bool) -> None:
        rivals = sum(each.long_jobs > 0 for each in self._callers.values())
        if may_refuse and caller.long_jobs * rivals >= LONG_WAITING:
            raise Unavailable("Too many of your heavy requests are waiting.", retry_after=2)
        caller.long_jobs += 1
        try:
            async with caller.long_turn, self._long_places:
                while not await self._slice(job, name):
                    pass
        finally:
            caller.long_jobs -= 1

    async def _slice(self, job: Job, name: str) -> bool:
        given = self._loop.create_future()
        self._lines.setdefault(name, deque()).append((job, given))
        if self._serving is None or self._serving.done():
            self._serving = self._loop.create_task(self._serve())
        self._not_begun += not job.has_begun
        await given
        return job.is_done

    async def _serve(self) -> None:
        while self._lines:
            for _ in range(PASSES):
                await asyncio.sleep(0)
            until = self._ticks + SLICE
            while self._lines and self._ticks < until:
                name = next(iter(self._lines))
                line = self._lines.pop(name)
                job, given = line.popleft()
                if line:
                    self._lines[name] = line
                self._not_begun -= not job.has_begun
                if not given.cancelled():
                    job.run()
                    given.set_result(None)

    def _on_next_pass(self) -> None:
        self._ticks_this_pass = 0
