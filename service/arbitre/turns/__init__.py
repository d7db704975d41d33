"""Run plain functions on the event loop without holding it: one that lasts is paused, and callers take turns.

A light call is simply made. Nobody has to know beforehand which calls are heavy, and a rule needs no code for it.
"""

import asyncio
import gc
import signal
import sys
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import Context, ContextVar
from typing import Any, TypeVar

from arbitre.turns import jobs
from arbitre.turns.jobs import Job, clock
from arbitre.turns.scheduler import Asker, Scheduler

__all__ = ["ASKER", "clock", "in_turns", "once_in_turns", "taking_turns"]

T = TypeVar("T")

TICK_SECONDS = 0.004
"""Of processor time, so that an idle server gets no signal, and a busy machine makes no call look heavy."""


ASKER: ContextVar[Asker | None] = ContextVar("asker", default=None)
"""Whom the current task works for."""

_scheduler: Scheduler | None = None
_shared_calls: dict[Hashable, asyncio.Task[Any]] = {}


async def in_turns(work: Callable[..., T], *arguments: Any, may_refuse: bool = False) -> T:
    """`work(*arguments)`. Other code may run in the middle of it, as beside a thread, and it must take no lock.

    With `may_refuse`, a long call raises `Unavailable` if its caller has too many others waiting.
    """
    if _scheduler is None:
        return work(*arguments)
    job = Job(work, arguments)
    if not (_scheduler.is_free() and job.run()):
        await _scheduler.finish(job, ASKER.get(), may_refuse=may_refuse)
    if job.error:
        try:
            raise job.error
        finally:
            # Its traceback holds the job: without this, only the collector could free either.
            job.error = None
    result: T = job.result
    return result


async def once_in_turns(work: Callable[..., T], *arguments: Hashable) -> T:
    """`in_turns` for a long call whose result never changes. All who ask share one call, which is for no caller.

    One that fails is made again for the next to ask.
    """
    loop = asyncio.get_running_loop()
    task = _shared_calls.get(key := (loop, work, arguments))
    if task is None or (task.done() and (task.cancelled() or task.exception())):
        task = _shared_calls[key] = loop.create_task(in_turns(work, *arguments), context=Context())
    result: T = await asyncio.shield(task)
    return result


@contextmanager
def taking_turns() -> Iterator[None]:
    """Pause jobs within this block. Off the main thread, and on Windows, no timer can: each runs to its end."""
    global _scheduler
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    scheduler = _scheduler = Scheduler()
    jobs.read_time()
    gc.callbacks.append(scheduler.on_collection)
    signal.signal(signal.SIGVTALRM, scheduler.on_tick)
    signal.siginterrupt(signal.SIGVTALRM, False)
    signal.setitimer(signal.ITIMER_VIRTUAL, TICK_SECONDS, TICK_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, signal.SIG_IGN)
        gc.callbacks.remove(scheduler.on_collection)
        _scheduler = jobs.ticked_at = None
