"""Live entries. A subscriber holds a place in the ledger and reads on from it, so nothing is queued for it."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager
from contextvars import Context
from functools import partial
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
    size: int
    """How many entries the room is known to have."""
    entries: list[Entry]
    """Hidden ones in full."""


class _Reader(NamedTuple):
    token_hash: str
    news: asyncio.Future[_News]


_Round = dict[int, list[_Reader]]
"""The time between two changes of a room, with the subscribers who share a read at each place in the ledger."""


class _Audience:
    """A room's subscribers on this worker. Those who have caught up wait in the next round."""

    def __init__(self, read: Callable[[str, int], Coroutine[None, None, _News]]) -> None:
        self.members = 0
        self.round: _Round = {}
        self.next_round: _Round = {}
        self._read = read
        self._reads: set[asyncio.Task[None]] = set()
        self.recheck = asyncio.get_running_loop().call_later(_RECHECK_SECONDS, self._look_again)

    def wake(self, latest: _News | None = None) -> None:
        """Those who lack only the `latest` entry are given it. The others read the room."""
        self.round, self.next_round = self.next_round, {}
        if latest:
            _settle(self.round.pop(latest.size - 1, ()), latest)
        for after in self.round:
            self._begin(self.round, after)

    def shared_read(self, current: _Round, token_hash: str, after: int) -> asyncio.Future[_News]:
        reader = _Reader(token_hash, asyncio.get_running_loop().create_future())
        readers = current.setdefault(after, [])
        readers.append(reader)
        if len(readers) == 1 and current is self.round:
            self._begin(current, after)
        return reader.news

    def _look_again(self) -> None:
        self.wake()
        self.recheck = asyncio.get_running_loop().call_later(_RECHECK_SECONDS, self._look_again)

    def _begin(self, current: _Round, after: int) -> None:
        async def read() -> None:
            try:
                found: _News | Exception = await self._read(current[after][-1].token_hash, after)
            except Exception as error:
                found = error
            _settle(current.pop(after), found)

        # It goes on if its readers leave, since it may be finishing an entry.
        self._reads.add(task := asyncio.create_task(read(), context=Context()))
        task.add_done_callback(self._reads.remove)


def _settle(readers: Iterable[_Reader], found: _News | Exception) -> None:
    for _, news in readers:
        if news.done():
            continue
        if isinstance(found, Exception):
            news.set_exception(found)
        else:
            news.set_result(found)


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
            current = audience.round
            while True:
                try:
                    view, size, entries = await audience.shared_read(current, token_hash, after)
                    seat = view.head.seat(token_hash)
                except Unauthorized:
                    # The token that was refused may be another's, and this one may be newer than the shared read.
                    alone = asyncio.create_task(self._read(room, token_hash, after))
                    view, size, entries = await outlasting_its_caller(alone)
                    seat = view.seat
                if size_at_start is None:
                    size_at_start = size
                if size - max(after, size_at_start) > backlog:
                    message = f"You fell more than {backlog} entries behind. Subscribe again after {after}."
                    raise LimitExceeded("roomBacklog", message, maximum=backlog)
                for entry in entries:
                    yield view.shown(entry, seat)
                after += len(entries)
                if after >= size and view.is_sealed:
                    return
                has_caught_up = after >= size and current is audience.round
                current = audience.next_round if has_caught_up else audience.round

    def is_followed(self, room: str) -> bool:
        """Whether the room has a subscriber on this worker."""
        return room in self._audiences

    def tell(self, view: View, entry: Entry | None) -> None:
        """Pass on an entry that this worker has recorded, under the seats of `view`. None: that may have failed."""
        if audience := self._audiences.get(view.id):
            audience.wake(_News(view, entry["index"], [entry]) if entry else None)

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
        audience = self._audiences.get(room) or self._audiences.setdefault(
            room, _Audience(partial(self._read, room))
        )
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

    async def _read(self, room: str, token_hash: str, after: int) -> _News:
        view = await self._ledger.view(room, token_hash, after, _PAGE)
        return _News(view, view.state.size, await self._ledger.entries(view))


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
