"""The requests that arrive in one pass of the event loop are answered in one task, and then written out together.

A task for each costs a tenth of a plain roll, and system calls between two requests slow the interpreter. The first
request that has to wait keeps the task, and those behind it get one each.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any

from arbitre.api.monitoring.logs import log

Answering = Coroutine[Any, Any, None]
Tasks = set[asyncio.Task[None]]
"""Those that the server waits for before it stops."""

_arrived: deque[Answering] | None = None
_writes: list[Callable[[], None]] | None = None
"""A list from the start of a convoy's task until `_end`, which is the event loop's very next callback."""


def answer_soon(answering: Answering, tasks: Tasks) -> None:
    """Begin a request in the next pass."""
    global _arrived
    if _arrived is None:
        _arrived = deque()
        _start(_answer_in_a_row(_arrived), tasks)
        asyncio.get_running_loop().call_soon(_end, _arrived, tasks)
    _arrived.append(answering)


def write_soon(write: Callable[[], None]) -> None:
    """Do this now, or else before anything but the other requests of this convoy."""
    if _writes is None:
        write()
    else:
        _writes.append(write)


async def _answer_in_a_row(requests: deque[Answering]) -> None:
    global _arrived, _writes
    _arrived, _writes = None, []
    while requests:
        await requests.popleft()


def _end(requests: deque[Answering], tasks: Tasks) -> None:
    global _arrived, _writes
    writes, _writes = _writes, None
    if _arrived is requests:  # Its task was cancelled before it began.
        _arrived = None
    while requests:
        _start(requests.popleft(), tasks)
    for write in writes or ():
        try:
            write()
        except Exception:
            log.exception("A reply could not be written.")  # The others' must still be.


def _start(answering: Answering, tasks: Tasks) -> None:
    task = asyncio.get_running_loop().create_task(answering, context=Context())
    tasks.add(task)
    task.add_done_callback(tasks.discard)
