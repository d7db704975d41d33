"""Rooms that live in the process. A step is atomic because it awaits nothing once begun."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field

from arbitre.errors import LimitExceeded
from arbitre.rooms import store
from arbitre.rooms.limits import RoomLimits
from arbitre.rooms.store import Outdated, Row, Snapshot


@dataclass(slots=True, repr=False)
class _Room:
    head: bytes
    opened_at: int
    expires_at: int
    revision: int = 0
    closed_at: int | None = None
    digest: str | None = None
    rows: list[Row] = field(default_factory=list)
    keys: dict[str, int] = field(default_factory=dict)
    used: Counter[bool] = field(default_factory=Counter)
    """Bytes, by whether they are hidden."""


class MemoryStore:
    """The store of a single worker without Redis."""

    def __init__(self, limits: RoomLimits, clock: Callable[[], float] = time.time) -> None:
        self.limits = limits
        self._clock = clock
        self._rooms: dict[str, _Room] = {}
        self._used: Counter[bool] = Counter()
        self._listeners: set[asyncio.Queue[str]] = set()

    async def create(self, room: str, head: bytes) -> None:
        if len(self._rooms) >= self.limits.count:
            self._sweep()
        if len(self._rooms) >= self.limits.count:
            raise store.too_many_rooms(self.limits)
        now = self._now()
        self._rooms[room] = _Room(head, opened_at=now, expires_at=now + self.limits.idle_seconds * 1000)

    async def read(self, room: str, after: int = 0, count: int = 0, *, durable: bool = False) -> Snapshot:
        if count:
            # A long ledger is read in many steps, and other requests get their turn between them.
            await asyncio.sleep(0)
        kept = self._find(room)
        rows: list[Row] = []
        weight = 0
        for row in kept.rows[after : after + count]:
            rows.append(row)
            weight += len(row.call) + len(row.outcome or b"")
            if weight >= store.READ_BYTES:
                break
        return Snapshot(
            head=kept.head,
            revision=kept.revision,
            now=self._now(),
            opened_at=kept.opened_at,
            expires_at=kept.expires_at,
            closed_at=kept.closed_at,
            digest=kept.digest,
            size=len(kept.rows),
            rows=rows,
        )

    async def replace_head(self, room: str, revision: int, head: bytes) -> None:
        kept = self._find(room)
        if kept.revision != revision:
            raise Outdated
        kept.head = head
        kept.revision += 1
        self._announce(room)

    async def append(
        self, room: str, revision: int, call: bytes, *, key: str, hidden: bool
    ) -> tuple[Row, bool]:
        kept = self._find(room)
        if kept.revision != revision:
            raise Outdated
        if key in kept.keys:
            return kept.rows[kept.keys[key] - 1], True
        if kept.closed_at is not None:
            raise store.closed_room()
        if len(kept.rows) >= self.limits.entries:
            raise store.too_many_entries(self.limits)
        if kept.used[hidden] + len(call) > store.byte_limit(self.limits, hidden):
            raise store.too_many_bytes(self.limits, hidden)
        self._make_space(len(call), hidden)
        row = Row(len(kept.rows) + 1, self._now(), call, None)
        kept.rows.append(row)
        if key:
            kept.keys[key] = row.number
        kept.expires_at = row.time + self.limits.idle_seconds * 1000
        self._count(kept, len(call), hidden)
        return row, False

    async def finish(self, room: str, row: Row, outcome: bytes, *, hidden: bool) -> bytes:
        kept = self._find(room)
        if recorded := kept.rows[row.number - 1].outcome:
            return recorded
        kept.rows[row.number - 1] = row._replace(outcome=outcome)
        self._count(kept, len(outcome), hidden)
        self._announce(room)
        return outcome

    async def close(self, room: str) -> None:
        kept = self._find(room)
        if kept.closed_at is None:
            kept.closed_at = self._now()

    async def seal(self, room: str, digest: str) -> None:
        self._find(room).digest = digest
        self._announce(room)

    async def delete(self, room: str) -> None:
        self._find(room)
        self._forget(room)

    async def changes(self) -> AsyncIterator[str | None]:
        changed: asyncio.Queue[str] = asyncio.Queue()
        self._listeners.add(changed)
        try:
            yield None
            while True:
                yield await changed.get()
        finally:
            self._listeners.remove(changed)

    def _now(self) -> int:
        return int(self._clock() * 1000)

    def _find(self, room: str) -> _Room:
        self._age(room)
        if room not in self._rooms:
            raise store.no_such_room()
        return self._rooms[room]

    def _age(self, room: str) -> None:
        if kept := self._rooms.get(room):
            now = self._now()
            if kept.closed_at is None and now >= kept.expires_at:
                kept.closed_at = kept.expires_at
            if kept.closed_at is not None and now >= kept.closed_at + self.limits.keep_seconds * 1000:
                self._forget(room)

    def _sweep(self) -> None:
        for room in list(self._rooms):
            self._age(room)

    def _forget(self, room: str) -> None:
        self._used -= self._rooms.pop(room).used
        self._announce(room)

    def _make_space(self, size: int, hidden: bool) -> None:
        maximum = self.limits.memory_bytes
        if self._used[hidden] + size > maximum:
            self._sweep()
        if self._used[hidden] + size > maximum:
            message = f"The server's rooms hold {maximum} bytes, which is its limit. Delete one."
            raise LimitExceeded("roomMemoryBytes", message, maximum=maximum)

    def _count(self, kept: _Room, size: int, hidden: bool) -> None:
        kept.used[hidden] += size
        self._used[hidden] += size

    def _announce(self, room: str) -> None:
        for listener in self._listeners:
            listener.put_nowait(room)
