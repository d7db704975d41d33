"""Every step on one room, within a transaction. `Store` says what each does, and `room.lua` does the same in Redis."""

import sqlite3
from collections.abc import Collection
from contextlib import closing

from arbitre.rooms import store
from arbitre.rooms.sqlite_store.space import Space
from arbitre.rooms.store import Appended, Basis, Outdated, Records, Row, Snapshot

_ROWS = "SELECT number, time, call, outcome FROM entries WHERE room = ?"


class Room:
    """A room as it stands at `now`. Raises `NotFound` if it is not there."""

    def __init__(self, sql: sqlite3.Connection, space: Space, room: str, now: int) -> None:
        self._sql, self._space, self._limits, self._id, self._now = sql, space, space.limits, room, now
        self._kept = sql.execute("SELECT * FROM rooms WHERE id = ? AND gone_at > ?", (room, now)).fetchone()
        if not self._kept:
            raise store.no_such_room()
        self._closed_at: int | None = self._kept["closed_at"]
        if self._closed_at is None and now >= self._kept["expires_at"]:
            self._closed_at = self._kept["expires_at"]

    def read(self, after: int, count: int, records: Collection[str], key: str) -> Snapshot:
        kept = self._kept
        return Snapshot(
            head=kept["head"],
            revision=kept["revision"],
            owner=kept["owner"],
            now=self._now,
            opened_at=kept["opened_at"],
            expires_at=kept["expires_at" if self._closed_at is None else "gone_at"],
            closed_at=self._closed_at,
            digest=kept["digest"],
            size=kept["size"],
            used_bytes=kept["bytes"],
            hidden_bytes=kept["hidden_bytes"],
            rows=self._rows(after, count) if count and after < kept["size"] else [],
            records={name: self._record(name) for name in records},
            stamp=kept["stamp"],
            pending=kept["pending"],
            repeated=self._row_of(key),
        )

    def renew(self) -> int:
        if self._closed_at is None:
            self._set(**self._dates_from_now())
        else:
            self._set(gone_at=self._now + self._limits.idle_seconds * 1000)
        return self._now + self._limits.idle_seconds * 1000

    def replace_head(self, revision: int, head: bytes) -> None:
        if self._kept["revision"] != revision:
            raise Outdated
        if (growth := len(head) - len(self._kept["head"])) > 0:
            self._space.make(self._sql, self._now, self._kept["owner"], "bytes", growth)
        self._set(head=head, revision=revision + 1)

    def append(self, head: bytes, call: bytes, key: str, hidden: bool, basis: Basis | None) -> Appended:
        kept, counter = self._kept, _counter(hidden)
        if kept["head"] != head:
            raise Outdated
        if first := self._row_of(key):
            return Appended(first, True, kept["bytes"], kept["hidden_bytes"])
        if self._closed_at is not None:
            raise store.closed_room()
        if basis and (kept["pending"] or basis.stamp != kept["stamp"] or self._is_claimed(basis.since)):
            raise Outdated
        if kept["size"] >= self._limits.entries:
            raise store.too_many_entries(self._limits)
        if (used := kept[counter] + len(call)) > store.byte_limit(self._limits, hidden):
            raise store.too_many_bytes(self._limits, hidden)
        self._space.make(self._sql, self._now, kept["owner"], counter, len(call))
        row = Row(kept["size"] + 1, self._now, call, None)
        self._sql.execute(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, NULL)",
            (self._id, row.number, row.time, key or None, call),
        )
        self._set(size=row.number, **{counter: used}, **self._dates_from_now())
        if basis:
            self._set(pending=row.number, claim_until=0)
        if basis and basis.head:
            self._set(head=basis.head, revision=kept["revision"] + 1)
        return Appended(row, False, kept["bytes"], kept["hidden_bytes"])

    def claim_turn(self, since: int) -> None:
        if not self._is_claimed(since):
            self._set(claim_since=since, claim_until=self._now + store.CLAIM_MILLISECONDS)

    def finish(self, number: int, outcome: bytes, hidden: bool, records: Records) -> bytes:
        if recorded := self._rows(number - 1, 1)[0].outcome:
            return recorded
        self._sql.execute(
            "UPDATE entries SET outcome = ? WHERE room = ? AND number = ?", (outcome, self._id, number)
        )
        growth = len(outcome)
        if self._kept["pending"] == number:
            growth += sum(self._write_record(name, record) for name, record in records.items())
            self._set(pending=0, stamp=store.stamp_after(number, outcome))
        self._set(**{_counter(hidden): self._kept[_counter(hidden)] + growth})
        return outcome

    def close(self) -> None:
        if self._kept["closed_at"] is not None:
            return
        closed_at = self._closed_at = self._closed_at or self._now
        gone_at = min(self._kept["gone_at"], closed_at + self._limits.grace_seconds * 1000)
        self._set(closed_at=closed_at, gone_at=gone_at)
        if self._kept["size"] and self._limits.renews_closed_rooms:
            self.renew()

    def seal(self, digest: str) -> None:
        self._set(digest=digest)

    def delete(self) -> None:
        self._sql.execute("DELETE FROM rooms WHERE id = ?", (self._id,))
        self._space.is_full = False

    def _set(self, **columns: bytes | str | int) -> None:
        assignments = ", ".join(f"{name} = ?" for name in columns)
        self._sql.execute(f"UPDATE rooms SET {assignments} WHERE id = ?", (*columns.values(), self._id))

    def _dates_from_now(self) -> dict[str, int]:
        expires_at = self._now + self._limits.idle_seconds * 1000
        return {"expires_at": expires_at, "gone_at": expires_at + self._limits.grace_seconds * 1000}

    def _is_claimed(self, since: int) -> bool:
        """Whether a call older than `since` holds the next turn."""
        return bool(self._kept["claim_since"] < since and self._now < self._kept["claim_until"])

    def _rows(self, after: int, count: int) -> list[Row]:
        rows, weight = [], 0
        query = f"{_ROWS} AND number > ? ORDER BY number LIMIT ?"
        with closing(self._sql.execute(query, (self._id, after, count))) as found:
            for columns in found:
                rows.append(row := Row(*columns))
                if (weight := weight + len(row.call) + len(row.outcome or b"")) >= store.READ_BYTES:
                    break
        return rows

    def _row_of(self, key: str) -> Row | None:
        found = key and self._sql.execute(f"{_ROWS} AND key = ?", (self._id, key)).fetchone()
        return Row(*found) if found else None

    def _record(self, name: str) -> bytes | None:
        query = "SELECT record FROM records WHERE room = ? AND name = ?"
        found = self._sql.execute(query, (self._id, name)).fetchone()
        return found[0] if found else None

    def _write_record(self, name: str, record: bytes | None) -> int:
        """Returns by how many bytes the room grows."""
        before = self._record(name)
        if record:
            self._sql.execute("REPLACE INTO records VALUES (?, ?, ?)", (self._id, name, record))
        else:
            self._sql.execute("DELETE FROM records WHERE room = ? AND name = ?", (self._id, name))
        return len(record or b"") - len(before or b"")


def _counter(hidden: bool) -> str:
    return "hidden_bytes" if hidden else "bytes"
