"""Live entries. A subscriber holds a place in the ledger and reads on from it, so nothing is queued for it."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar

from arbitre.errors import LimitExceeded, Unauthorized, Unavailable
from arbitre.rooms.entries import Entry
from arbitre.rooms.ledger import Ledger, View
from arbitre.rooms.store import Store, is_crowded, share_of

T = TypeVar("T")

_PAGE = 100
_RECHECK_SECONDS = 10
"""No message announces an expiry, or an entry whose replica died before finishing it."""


class _News(NamedTuple):
    view: View
    entries: list[Entry]
    """Hidden ones in full."""


class _Round:
    """The time between two changes of a room. Subscribers at the same place share one read."""

    def __init__(self) -> None:
        self.over = asyncio.Event()
        self.reads: dict[int, asyncio.Task[_News]] = {}


class _Audience:
    """A room's subscribers on this worker."""

    def __init__(self) -> None:
        self.members = 0
        self.round = _Round()
        self.recheck = asyncio.get_running_loop().call_later(_RECHECK_SECONDS, self.wake)

    def wake(self) -> None:
        self.round.over.set()
        self.round = _Round()
        self.recheck.cancel()
        self.recheck = asyncio.get_running_loop().call_later(_RECHECK_SECONDS, self.wake)


class Broadcast:
    """Every subscriber of a worker, woken through one connection to the store."""

    def __init__(self, store: Store, ledger: Ledger) -> None:
        self._store = store
        self._ledger = ledger
        self._audiences: dict[str, _Audience] = {}
        self._listener: asyncio.Task[None] | None = None
        self._of_caller = Counter[str]()
        self.subscribers = 0

    def check_space(self, caller: str) -> None:
        """Refuse a subscriber too many. The second half of the places is for callers within their share."""
        most = self._store.limits.subscribers
        if self.subscribers >= most:
            raise Unavailable("This server has all the subscribers that it can take.", retry_after=5)
        share = max(1, share_of(self._store.limits, most))
        if caller and is_crowded(self.subscribers, most) and self._of_caller[caller] >= share:
            raise Unavailable(
                f"This server is busy with subscribers, and your API key or address has its share of {share:,}.",
                retry_after=5,
            )

    async def follow(
        self, room: str, token_hash: str, after: int, caller: str
    ) -> AsyncGenerator[Entry, None]:
        """Each entry that follows `after`, once and in order, until the room closes."""
        backlog = self._store.limits.backlog
        size_at_start = None
        with self._joined(room, caller) as audience:
            while True:
                current = audience.round
                view, entries = await self._shared_read(current, room, token_hash, after)
                size = view.state.size
                if size_at_start is None:
                    size_at_start = size
                if size - max(after, size_at_start) > backlog:
                    message = f"You fell more than {backlog} entries behind. Subscribe again after {after}."
                    raise LimitExceeded("roomBacklog", message, maximum=backlog)
                for entry in entries:
                    yield view.shown(entry)
                after += len(entries)
                if after < size:
                    continue
                if view.is_sealed:
                    return
                await current.over.wait()

    async def aclose(self) -> None:
        """Stop listening to the store."""
        if self._listener:
            self._listener.cancel()
            await asyncio.gather(self._listener, return_exceptions=True)

    @contextmanager
    def _joined(self, room: str, caller: str) -> Iterator[_Audience]:
        self.check_space(caller)
        if self._listener is None or self._listener.done():
            self._listener = asyncio.create_task(self._listen())
        audience = self._audiences.get(room) or self._audiences.setdefault(room, _Audience())
        audience.members += 1
        self.subscribers += 1
        self._of_caller[caller] += 1
        try:
            yield audience
        finally:
            audience.members -= 1
            self.subscribers -= 1
            self._of_caller[caller] -= 1
            if not self._of_caller[caller]:
                del self._of_caller[caller]
            if not audience.members:
                self._audiences.pop(room).recheck.cancel()

    async def _listen(self) -> None:
        async for room in self._store.changes():
            if room is None:
                for audience in self._audiences.values():
                    audience.wake()
            elif room in self._audiences:
                self._audiences[room].wake()

    async def _shared_read(self, current: _Round, room: str, token_hash: str, after: int) -> _News:
        """The news, with this token's own seat in its view."""
        if after not in current.reads:
            current.reads[after] = asyncio.create_task(self._read(room, token_hash, after))
            current.reads[after].add_done_callback(lambda _: current.reads.pop(after))
        with suppress(Unauthorized):
            view, entries = await outlasting_its_caller(current.reads[after])
            return _News(replace(view, seat=view.head.seat(token_hash)), entries)
        # The token that was refused may be another's, and this one may be newer than the shared read.
        return await outlasting_its_caller(asyncio.create_task(self._read(room, token_hash, after)))

    async def _read(self, room: str, token_hash: str, after: int) -> _News:
        view = await self._ledger.view(room, token_hash, after, _PAGE)
        return _News(view, await self._ledger.entries(view))


async def outlasting_its_caller(task: asyncio.Task[T], at_its_end: Callable[[], None] | None = None) -> T:
    """Await a task that goes on if the caller is cancelled. Unlike `shield`, this logs no error of its."""
    ended = asyncio.get_running_loop().create_future()

    def end(_: object) -> None:
        if at_its_end:
            at_its_end()
        if not task.cancelled():
            task.exception()
        if not ended.done():
            ended.set_result(None)

    task.add_done_callback(end)
    await ended
    return task.result()
