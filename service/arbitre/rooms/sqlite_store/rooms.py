"""The store itself."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from arbitre.errors import Unavailable
from arbitre.rooms.limits import RoomLimits
from arbitre.rooms.sqlite_store.database import Database
from arbitre.rooms.sqlite_store.room import Room
from arbitre.rooms.sqlite_store.space import EVERYONE, Space, held
from arbitre.rooms.store import Appended, Basis, Health, Records, Row, Snapshot, Summary

T = TypeVar("T")

_POLL_SECONDS = 0.1
"""SQLite tells no process of another's writes, so one that has had a subscriber looks this often."""


class SqliteStore:
    """The store without Redis. With no `folder` it writes nothing, and its rooms end with it."""

    def __init__(
        self, limits: RoomLimits, folder: Path | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self.limits = limits
        self._database = Database(folder)
        self._space = Space(limits, self._database.file)
        self._clock = clock
        self._listeners: set[asyncio.Queue[str | None]] = set()

    async def create(self, room: str, head: bytes, owner: str) -> None:
        def create(sql: sqlite3.Connection) -> None:
            now, limits = self._now(), self.limits
            self._space.make(sql, now, owner, "rooms", 1)
            self._space.make(sql, now, owner, "bytes", len(head))
            expires_at = now + min(limits.idle_seconds, limits.unplayed_seconds) * 1000
            gone_at = now + min(limits.idle_seconds + limits.grace_seconds, limits.unplayed_seconds) * 1000
            sql.execute(
                "INSERT INTO rooms (id, head, owner, opened_at, expires_at, gone_at) VALUES (?, ?, ?, ?, ?, ?)",
                (room, head, owner, now, expires_at, gone_at),
            )

        await self._database.run(create, writes=True)

    async def read(
        self,
        room: str,
        after: int = 0,
        count: int = 0,
        *,
        durable: bool = False,
        records: Collection[str] = (),
        key: str = "",
    ) -> Snapshot:
        if count:
            # A long ledger is read in many steps, and other requests get their turn between them.
            await asyncio.sleep(0)
        return await self._step(room, lambda kept: kept.read(after, count, records, key), writes=False)

    async def renew(self, room: str) -> int:
        return await self._step(room, Room.renew)

    async def replace_head(self, room: str, revision: int, head: bytes) -> None:
        await self._announced_step(room, lambda kept: kept.replace_head(revision, head))

    async def append(
        self, room: str, head: bytes, call: bytes, *, key: str, hidden: bool, basis: Basis | None = None
    ) -> Appended:
        return await self._step(room, lambda kept: kept.append(head, call, key, hidden, basis))

    async def claim_turn(self, room: str, since: int) -> None:
        await self._step(room, lambda kept: kept.claim_turn(since))

    async def finish(
        self,
        room: str,
        row: Row,
        outcome: bytes,
        *,
        hidden: bool,
        records: Records | None = None,
        quietly: bool = False,
    ) -> bytes:
        step = self._step if quietly else self._announced_step
        return await step(room, lambda kept: kept.finish(row.number, outcome, hidden, records or {}))

    async def close(self, room: str) -> None:
        await self._step(room, Room.close)

    async def seal(self, room: str, digest: str) -> None:
        await self._announced_step(room, lambda kept: kept.seal(digest))

    async def delete(self, room: str) -> None:
        await self._announced_step(room, Room.delete)

    async def summaries(self) -> AsyncIterator[Summary]:
        query = """
            SELECT id, owner, opened_at, gone_at, closed_at IS NOT NULL OR expires_at <= :now,
                size, weight, hidden_bytes
            FROM rooms WHERE gone_at > :now
        """
        now = {"now": self._now()}
        for columns in await self._database.run(lambda sql: sql.execute(query, now).fetchall(), writes=False):
            yield Summary(*columns)._replace(is_closed=bool(columns[4]))

    async def upkeep(self) -> Health:
        def check(sql: sqlite3.Connection) -> tuple[list[int], bool]:
            self._space.sweep(sql, self._now())
            totals = [held(sql, EVERYONE, counter) for counter in ("rooms", "bytes", "hidden_bytes")]
            return totals, self._space.is_full or self._space.lacks_disk()

        try:
            (rooms, *used), is_full = await self._database.run(check, writes=True)
        except Unavailable:
            return Health(faults=["disk"])
        faults = ["full"] * is_full + ["disk"] * self._database.is_failing
        return Health(
            rooms=rooms, used_bytes=max(used), size_bytes=self._space.size, missing_replicas=0, faults=faults
        )

    async def changes(self) -> AsyncIterator[str | None]:
        changed: asyncio.Queue[str | None] = asyncio.Queue()
        self._listeners.add(changed)
        watching = asyncio.create_task(self._watch_other_processes(changed))
        try:
            yield None
            while True:
                yield await changed.get()
        finally:
            watching.cancel()
            self._listeners.remove(changed)

    async def aclose(self) -> None:
        await self._database.aclose()

    def _now(self) -> int:
        return int(self._clock() * 1000)

    async def _step(self, room: str, step: Callable[[Room], T], *, writes: bool = True) -> T:
        return await self._database.run(
            lambda sql: step(Room(sql, self._space, room, self._now())), writes=writes
        )

    async def _announced_step(self, room: str, step: Callable[[Room], T]) -> T:
        try:
            return await self._step(room, step)
        finally:
            # A step that has begun goes through even if its caller is cancelled.
            for listener in self._listeners:
                listener.put_nowait(room)

    async def _watch_other_processes(self, changed: asyncio.Queue[str | None]) -> None:
        seen = None
        while self._database.file:
            with suppress(Unavailable):
                version = await self._database.run(
                    lambda sql: sql.execute("PRAGMA data_version").fetchone()[0], writes=False
                )
                if version != seen:
                    seen = version
                    changed.put_nowait(None)
            await asyncio.sleep(_POLL_SECONDS)
