"""Reading a room. Whoever reads finishes what another replica left undone: a pending entry, a seal."""

import re
from collections.abc import AsyncIterator, Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import orjson

from arbitre.errors import BadInput, Unavailable
from arbitre.rooms.documents.state import Documents, keys_for
from arbitre.rooms.entries import Entry, Move, WithInput, entry_from, entry_of, outcome_of, timestamp, veiled
from arbitre.rooms.inputs import RoomCall
from arbitre.rooms.limits import RoomLimits
from arbitre.rooms.proof import Digest, commitment_of, seed_of
from arbitre.rooms.seats import Head, Seat
from arbitre.rooms.store import READ_BYTES, Appended, Records, Row, Snapshot, Store, no_such_room
from arbitre.turns import in_turns

_ROOM_ID = re.compile(r"[0-9a-f]{24}")
_WARNING_PERCENT = 90
_RENEWAL_MILLISECONDS = 60_000
"""A room's end is moved only by this much or more, so that most reads write nothing."""


@dataclass(frozen=True)
class View:
    """A room at one instant, as one of its seats may see it."""

    id: str
    state: Snapshot
    head: Head
    seat: Seat

    @property
    def is_sealed(self) -> bool:
        """Only then may the secret be shown: the digest is recorded after closing has become durable."""
        return self.state.digest is not None

    @cached_property
    def documents(self) -> Documents:
        """Those that were read with it, hidden ones included."""
        return Documents(self.state.records)

    @property
    def sees_hidden(self) -> bool:
        return self._shows_hidden_to(self.seat)

    def _shows_hidden_to(self, seat: Seat) -> bool:
        return self.is_sealed or seat.is_referee

    def check_may_play(self, call: RoomCall, move: Move) -> None:
        if call.hidden:
            self.seat.must_be_referee("make a hidden entry")
        if move.envelope.faces is not None and not self.head.allow_faces:
            raise BadInput("faces", "this room rolls its own dice: it was not opened with allowFaces")

    def warning(self, limits: RoomLimits, call: Appended | None = None) -> str | None:
        """What to tell the table of an open room that is nearly full, as it was read or as a call has found it."""
        found, size = (call, call.row.number) if call else (self.state, self.state.size)
        percent = max(100 * size // limits.entries, 100 * found.used_bytes // limits.bytes)
        if self.seat.is_referee:
            percent = max(percent, 100 * found.hidden_bytes // limits.hidden_bytes)
        if percent < _WARNING_PERCENT or self.state.closed_at is not None:
            return None
        return f"The room is {min(100, percent)}% full. Close it, and open another that continues it."

    def shown(self, entry: Entry, seat: Seat | None = None) -> Entry:
        """An entry as the viewer, or another `seat`, may see it."""
        if entry["hidden"] and not self._shows_hidden_to(seat or self.seat):
            return veiled(entry)
        return entry

    def description(self) -> dict[str, Any]:
        """What the digest covers besides the entries."""
        closed_at = self.state.closed_at
        return {
            "formatVersion": self.head.format_version,
            "id": self.id,
            "name": self.head.name,
            "allowFaces": self.head.allow_faces,
            "commitment": commitment_of(self.head.secret),
            "openedAt": timestamp(self.state.opened_at),
            "closedAt": None if closed_at is None else timestamp(closed_at),
            "size": self.state.size,
        } | ({"continues": self.head.continues} if self.head.continues else {})


class OwnCall(NamedTuple):
    """What the worker that has just appended a call brings to finishing it."""

    call: WithInput | None = None
    documents: Documents | None = None
    """Those that it starts from."""
    is_quiet: bool = False
    """Whether this worker will tell its own subscribers."""
    on_resolved: Callable[[bytes, Records | None], None] | None = None
    """Given the outcome and the records that it writes, before they are stored."""


_ANOTHERS = OwnCall()


class Ledger:
    """The entries of every room in a store."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def snapshot(
        self,
        room: str,
        after: int = 0,
        count: int = 0,
        *,
        durable: bool = False,
        records: Collection[str] = (),
        key: str = "",
    ) -> Snapshot:
        """The room, for anyone. A caller's text goes no further unless it has the form of an id."""
        if not _ROOM_ID.fullmatch(room):
            raise no_such_room()
        return await self._store.read(room, after, count, durable=durable, records=records, key=key)

    async def view(
        self,
        room: str,
        token_hash: str,
        after: int = 0,
        count: int = 0,
        *,
        records: Collection[str] = (),
        key: str = "",
    ) -> View:
        """The room, for one of its seats, which counts as a use. A room that has closed is sealed first."""
        while True:
            state = await self.snapshot(room, after, count, records=records, key=key)
            head = Head.load(state.head)
            view = View(room, state, head, head.seat(token_hash))
            if state.closed_at is None or view.is_sealed:
                return await self._renewed(view)
            await self._seal(view)

    async def view_of_documents(
        self, room: str, token_hash: str, names: Iterable[str] | None, key: str = ""
    ) -> View:
        """The same with some documents, or with all, and those that they refer to. All are of one instant."""
        records = keys_for(names or ())
        while True:
            view = await self.view(room, token_hash, records=records, key=key)
            wanted = view.documents.names(with_hidden=view.sees_hidden) if names is None else ()
            if not (lacking := await in_turns(view.documents.lacking, wanted)):
                return view
            records |= lacking

    async def entry(self, view: View, index: int) -> Entry:
        """One entry, in full."""
        (found,) = [entry async for entry in self.stretch(view, index - 1, index)]
        return found

    async def entries(self, view: View) -> list[Entry]:
        """The entries that a view has read, hidden ones in full."""
        return [await self.finish(view, row) for row in await self._settled(view, view.state.rows)]

    async def stretch(self, view: View, after: int, last: int) -> AsyncIterator[Entry]:
        """The entries that follow `after`, up to index `last`, hidden ones in full."""
        async for rows in self.batches(view, after, last):
            for row in rows:
                yield await self.finish(view, row)

    async def batches(self, view: View, after: int, last: int) -> AsyncIterator[list[Row]]:
        """The same as rows, a read at a time. Each has its outcome."""
        while after < last:
            rows = await self._settled(view, (await self._store.read(view.id, after, last - after)).rows)
            if not rows:
                raise Unavailable("Redis lost its latest writes during this call. Try again.")
            yield rows
            after += len(rows)

    async def finish(self, view: View, row: Row, own: OwnCall = _ANOTHERS) -> Entry:
        """The entry of a durable row."""
        outcome, entry = await self._outcome(view, row, own)
        return entry or await in_turns(entry_of, row, outcome)

    async def _outcome(self, view: View, row: Row, own: OwnCall = _ANOTHERS) -> tuple[bytes, Entry | None]:
        """The outcome, and the entry if it was made here. This is the only place where a room's dice are derived."""
        if row.outcome is not None:
            return row.outcome, None
        call, documents = own.call or orjson.loads(row.call), own.documents
        seed = seed_of(view.head.secret, row.number, call["salt"])
        if "refs" in call and not documents:
            documents = Documents((await self._store.read(view.id, records=keys_for(()))).records)

        def resolved() -> tuple[bytes, Entry, Records | None]:
            outcome = outcome_of(call, seed)
            entry = entry_from(row, call, outcome)
            records = documents.records_after(row.number, entry) if documents else None
            return orjson.dumps(outcome), entry, records

        ours, entry, records = await in_turns(resolved)
        if own.on_resolved:
            own.on_resolved(ours, records)
        outcome = await self._store.finish(
            view.id, row, ours, hidden=call["hidden"], records=records, quietly=own.is_quiet
        )
        return outcome, entry if outcome is ours else None

    async def _settled(self, view: View, rows: list[Row]) -> list[Row]:
        if all(row.outcome is not None for row in rows):
            return rows
        # The call's author may not have seen it reach Redis's replicas.
        rows = (await self._store.read(view.id, rows[0].number - 1, len(rows), durable=True)).rows
        settled, weight = [], 0
        for row in rows:
            outcome, _ = await self._outcome(view, row)
            settled.append(row._replace(outcome=outcome))
            # An outcome can be a thousand times longer than its call, so the read's own bound no longer holds.
            if (weight := weight + len(outcome)) >= READ_BYTES:
                break
        return settled

    async def _renewed(self, view: View) -> View:
        state, limits = view.state, self._store.limits
        life = limits.idle_seconds * 1000
        is_due = state.now + life - state.expires_at >= min(_RENEWAL_MILLISECONDS, life // 100)
        if not (state.size and is_due and (state.closed_at is None or limits.renews_closed_rooms)):
            return view
        try:
            return replace(view, state=replace(state, expires_at=await self._store.renew(view.id)))
        except Unavailable:
            # A store that cannot write can still be read.
            return view

    async def _seal(self, view: View) -> None:
        await self._store.close(view.id)
        closed = View(view.id, await self._store.read(view.id), view.head, view.seat)
        digest = Digest(closed.description())
        async for entry in self.stretch(closed, 0, closed.state.size):
            await in_turns(digest.add, entry)
        await self._store.seal(view.id, digest.hex())
