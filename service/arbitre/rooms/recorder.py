"""A call is checked against the room as it was read, appended unless the room has changed since, then resolved."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol
from weakref import WeakValueDictionary

import orjson

from arbitre.errors import ArbitreError, Conflict
from arbitre.rooms.documents.actions import Play
from arbitre.rooms.entries import Entry, Move, RecordedFailure, Warned, WithInput
from arbitre.rooms.inputs import RoomCall
from arbitre.rooms.ledger import Ledger, OwnCall, View
from arbitre.rooms.live import Broadcast, outlasting_its_caller
from arbitre.rooms.seats import hashed, stored_key
from arbitre.rooms.store import Appended, Basis, Outdated, Records, Row, Store, closed_room, stamp_after
from arbitre.turns import in_turns

_CALLS_AT_ONCE = 4
"""For one room on one worker. An outcome is recorded whatever its size, so this bounds the overshoot."""
_CALLS_OF_AN_OWNER = 8
"""The same, for all the rooms that one caller opened."""
_LIGHT_BYTES = 16 * 1024
"""A call with a smaller outcome no longer counts among those while it is being stored, so more go to Redis together."""
_ROOMS_REMEMBERED = 1_000
_BYTES_REMEMBERED = 32 * 1024
"""Of one room's documents."""
_LAST_IN_LINE = 2**53
"""The `since` of a call that has not read the room, and so gives way to any claim."""


class Action(Protocol):
    """Something that makes an entry."""

    @property
    def names(self) -> Sequence[str] | None:
        """The documents to read for it. None if it has nothing to do with documents."""

    async def recorded(self, view: View) -> dict[str, Any]:
        """The call to append, or else its refusal."""

    def is_retry_of(self, first: dict[str, Any]) -> bool:
        """Whether it asks the same as the call that first had its key."""


@dataclass(frozen=True)
class PlainPlay:
    """An operation that neither uses nor keeps a document."""

    call: RoomCall
    move: Move
    names: None = None

    async def recorded(self, view: View) -> dict[str, Any]:
        view.check_may_play(self.call, self.move)
        await in_turns(self.move.check_well_formed)
        return self.move.recorded(view.seat.name, self.call)

    def is_retry_of(self, first: dict[str, Any]) -> bool:
        again = self.move.recorded(first["seat"], self.call)
        return "documents" not in first and "refs" not in first and self.move.is_retried_by(first, again)


class Recorder:
    """The calls under way on one worker."""

    def __init__(self, store: Store, ledger: Ledger, broadcast: Broadcast) -> None:
        self._store = store
        self._ledger = ledger
        self._broadcast = broadcast
        self._turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._owners_turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._documents_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._views: dict[str, View] = {}
        self._calls: set[asyncio.Task[Entry]] = set()

    def is_busy(self, room: str) -> bool:
        """Whether a call to this room would have to wait for others."""
        turns = self._turns.get(room)
        return turns is not None and turns.locked()

    async def record(self, room: str, token: str, key: str | None, action: Action) -> Entry:
        """The action's entry. Raises `RecordedFailure` if it holds an error."""
        turns = self._turns.get(room) or self._turns.setdefault(room, asyncio.Semaphore(_CALLS_AT_ONCE))
        await turns.acquire()
        token_hash = hashed(token)
        # A caller who hangs up must not leave the entry pending, with its bytes uncounted.
        entry = await self.to_its_end(
            self._record(room, token_hash, stored_key(token_hash, key), action), turns.release
        )
        if entry["error"]:
            raise RecordedFailure(room, entry)
        return entry

    def to_its_end(
        self, call: Coroutine[None, None, Entry], then: Callable[[], None] | None = None
    ) -> Awaitable[Entry]:
        """Make a call that goes on if its caller leaves."""
        recording = asyncio.create_task(call)
        self._calls.add(recording)

        def end() -> None:
            self._calls.discard(recording)
            if then:
                then()

        return outlasting_its_caller(recording, end)

    async def aclose(self) -> None:
        """Finish the calls under way."""
        await asyncio.gather(*self._calls, return_exceptions=True)

    async def _record(self, room: str, token_hash: str, key: str, action: Action) -> Entry:
        if action.names is None:
            entry = await self._record_unread(room, token_hash, key, action)
            return entry or await self._record_plain(room, token_hash, key, action)
        # Each starts from what the last one left, so those of one worker would only race each other.
        async with self._documents_turns.setdefault(room, asyncio.Lock()):
            entry = await self._record_unread(room, token_hash, key, action)
            return entry or await self._record_in_order(room, token_hash, key, action)

    async def _record_unread(self, room: str, token_hash: str, key: str, action: Action) -> Entry | None:
        """Try an operation on the room as it was last seen, which the store checks. None: the room must be read."""
        if not ((known := self._views.get(room)) and isinstance(action, PlainPlay | Play)):
            return None
        try:
            view, basis = View(room, known.state, known.head, known.head.seat(token_hash)), None
            if (names := action.names) is not None:
                if view.documents.lacking(names):
                    return None
                basis = Basis(view.state.stamp, _LAST_IN_LINE, view.head.upgrade())
            call = await action.recorded(view)
        except ArbitreError:
            return None  # The seats or the documents may have changed, and with them the right refusal.
        try:
            return await self._append(view, key, action, call, basis, is_remembered=True)
        except Outdated:
            return None

    async def _record_plain(self, room: str, token_hash: str, key: str, action: Action) -> Entry:
        while True:
            view = await self._ledger.view(room, token_hash)
            self._remember(view)
            with suppress(Outdated):
                return await self._append(view, key, action, await action.recorded(view))

    def _remember(self, view: View) -> None:
        self._views.pop(view.id, None)
        self._views[view.id] = view
        if len(self._views) > _ROOMS_REMEMBERED:
            del self._views[next(iter(self._views))]

    def _remember_documents(self, view: View, stamp: str, written: Records) -> None:
        """They are not kept if another worker has changed any since our last call: it may well do so again."""
        known, records = self._views.get(view.id), {**view.state.records, **written}
        is_alone = known and known.state.stamp == view.state.stamp
        is_kept = is_alone and sum(map(len, filter(None, records.values()))) <= _BYTES_REMEMBERED
        view.state.stamp, view.state.records = stamp, records if is_kept else {}
        self._remember(view)

    async def _record_in_order(self, room: str, token_hash: str, key: str, action: Action) -> Entry:
        since = 0
        while True:
            view = await self._ledger.view_of_documents(room, token_hash, action.names or (), key)
            state = view.state
            since = since or state.now
            # Looked for first, since what the first try changed could now get the call refused.
            if state.repeated:
                await _check_retry(action, state.repeated)
                found = Appended(state.repeated, True, state.used_bytes, state.hidden_bytes)
                return self._with_warning(view, found, await self._ledger.entry(view, state.repeated.number))
            if state.closed_at is not None:
                raise closed_room()
            if not state.pending:
                basis = Basis(state.stamp, since, view.head.upgrade())
                with suppress(Outdated):
                    return await self._append(view, key, action, await action.recorded(view), basis)
            await self._store.claim_turn(room, since)
            if state.pending:
                await self._ledger.entry(view, state.pending)

    async def _append(
        self,
        view: View,
        key: str,
        action: Action,
        call: dict[str, Any],
        basis: Basis | None = None,
        *,
        is_remembered: bool = False,
    ) -> Entry:
        owner, known = view.state.owner or view.id, self._owners_turns
        held = [known.get(owner) or known.setdefault(owner, asyncio.Semaphore(_CALLS_OF_AN_OWNER))]
        await held[0].acquire()

        def on_resolved(outcome: bytes, records: Records | None) -> None:
            if len(outcome) < _LIGHT_BYTES:
                held.pop().release()
            if documents:
                self._remember_documents(view, stamp_after(appended.row.number, outcome), records or {})

        is_news, entry = False, None
        try:
            appended = await self._store.append(
                view.id, view.state.head, orjson.dumps(call), key=key, hidden=call["hidden"], basis=basis
            )
            if appended.is_retry:
                if is_remembered:
                    raise Outdated  # The room may have closed since, which a retry is not told.
                await _check_retry(action, appended.row)
            documents = view.documents if basis and not appended.is_retry else None
            with_input = call if documents and isinstance(call, WithInput) else None
            is_news = not appended.is_retry and self._broadcast.is_followed(view.id)
            own = OwnCall(with_input, documents, is_news, on_resolved)
            entry = await self._ledger.finish(view, appended.row, own)
        finally:
            if held:
                held.pop().release()
            if is_news:
                self._broadcast.tell(view, entry)
        return self._with_warning(view, appended, entry)

    def _with_warning(self, view: View, call: Appended, entry: Entry) -> Entry:
        warning = view.warning(self._store.limits, call)
        return Warned(entry, warning) if warning else entry


async def _check_retry(action: Action, first: Row) -> None:
    if not await in_turns(lambda: action.is_retry_of(orjson.loads(first.call))):
        raise Conflict(f"room.key was already used for another call, entry {first.number}.")
