"""A plain function call that can be paused anywhere, and carried on later.

The call runs in a greenlet, which is a stack of its own in the same thread. To pause it, a signal handler, which
Python runs between two of the call's instructions, switches back to the stack that started it.
"""

from collections.abc import Callable
from time import thread_time
from types import FrameType
from typing import Any

from greenlet import getcurrent, greenlet

_NEVER_INSIDE = (
    "arbitre.turns.scheduler",  # On a job's stack it is the collector's callback, inside C code such as ast.parse.
    "importlib", "_frozen_importlib", "asyncio", "logging", "threading", "prometheus_client", "pydantic._internal",
    "arbitre.api.monitoring", "arbitre.unpaused",
)  # fmt: skip
"""These hold a lock, or leave something half built that the next call needs: a module, a validator, shared data."""


# Not attributes of the class: each write to one would empty the interpreter's caches of that class.
running: "Job | None" = None
ticked_at: float | None = None
"""The processor time at the timer's last tick, if there is a timer. Reading it afresh takes a system call."""
_spare_stack: Any = None
"""Making a greenlet costs more than a light call does, so the last one is used again."""


class Job:
    """One call. Once `is_done`, it has a `result` or an `error`."""

    __slots__ = (
        "_arguments", "_paused_seconds", "_stack", "_work", "error", "has_begun", "is_done", "result", "ticks",
    )  # fmt: skip

    def __init__(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        self._work = work
        self._arguments = arguments
        self._paused_seconds = 0.0
        self.has_begun = self.is_done = False
        self.error: Exception | None = None
        self.result: Any = None

    def run(self) -> bool:
        """Start the call, or carry it on, until it is paused or ends. True if it has ended."""
        global running, _spare_stack
        if not self.has_begun:
            self.has_begun = True
            self._stack, _spare_stack = _spare_stack or greenlet(Job._serve), None
        self.ticks = 0
        running = self
        try:
            self._stack.switch()
        finally:
            running = None
        if self.is_done:
            _spare_stack = self._stack
        return self.is_done

    def pause(self, frame: FrameType | None) -> None:
        """From a signal handler that interrupted `frame`: make `run` return, if this is a safe place."""
        is_in_the_call = (
            getcurrent() is self._stack and frame is not None and frame.f_globals is not globals()
        )
        if is_in_the_call and can_stop_at(frame):
            since = read_time()
            _go_back()
            self._paused_seconds += read_time() - since

    def drop(self) -> None:
        """End a paused call. Its `finally` blocks run."""
        if self.has_begun and not self.is_done:
            self._stack.throw()

    @staticmethod
    def _serve() -> None:
        while True:
            Job._call(running)
            _go_back()

    @staticmethod
    def _call(job: "Job | None") -> None:
        assert job
        try:
            job.result = job._work(*job._arguments)
        except Exception as error:
            job.error = error
        job.is_done = True


def clock() -> float:
    """Seconds of processor time, to within a tick, for timing one job. It stands still while that job is paused."""
    now = thread_time() if ticked_at is None else ticked_at
    return now - running._paused_seconds if running else now


def read_time() -> float:
    """Bring `ticked_at` up to date."""
    global ticked_at
    ticked_at = thread_time()
    return ticked_at


def can_stop_at(frame: FrameType | None) -> bool:
    """Whether code that was interrupted at `frame` leaves what it shares with others in working order."""
    while frame and not str(frame.f_globals.get("__name__")).startswith(_NEVER_INSIDE):
        frame = frame.f_back
    return frame is None


def _go_back() -> None:
    parent = getcurrent().parent
    assert parent is not None
    parent.switch()
