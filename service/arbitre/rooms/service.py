"""Everything a table does with a room. Answers are JSON, spelled as the API spells them."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson

from arbitre.engine import Input, Locale
from arbitre.errors import ArbitreError, BadInput, Conflict, quoted
from arbitre.rooms.documents import actions, by_hand
from arbitre.rooms.documents.calls import WithRefs, read_input
from arbitre.rooms.documents.carrying import Legacy, check_fits, legacy_of
from arbitre.rooms.documents.state import Kept, kept
from arbitre.rooms.entries import Entry, Move, bulk_of, receipt_of, text_of, timestamp
from arbitre.rooms.inputs import ClosedRoom, NewDocument, NewSeat, Page, RoomCall, RoomSettings
from arbitre.rooms.ledger import Ledger, View
from arbitre.rooms.limits import RoomLimits
from arbitre.rooms.live import Broadcast
from arbitre.rooms.proof import FORMAT, WITH_DOCUMENTS, commitment_of
from arbitre.rooms.recorder import PlainPlay, Recorder
from arbitre.rooms.redis_store.rooms import RedisStore
from arbitre.rooms.seats import PLAYER, REFEREE, Head, Seat, hashed, new_token, stored_key
from arbitre.rooms.sqlite_store.rooms import SqliteStore
from arbitre.rooms.store import Health, Outdated, Store
from arbitre.turns import ASKER, in_turns

if TYPE_CHECKING:
    from arbitre.rooms.link import RedisLink

PAGE_WEIGHT = 20_000
"""A page of large entries ends early, once it weighs this much."""


class Rooms:
    """The rooms of one store. Any number of these, in any number of processes, may share a Redis or a folder."""

    def __init__(self, store: Store) -> None:
        self.limits = store.limits
        self._store = store
        self._ledger = Ledger(store)
        self._broadcast = Broadcast(store, self._ledger)
        self._recorder = Recorder(store, self._ledger, self._broadcast)
        self._whole_export = asyncio.Lock()

    @classmethod
    def on(cls, link: "RedisLink | None", limits: RoomLimits, data: Path | str | None = None) -> "Rooms":
        """Rooms in Redis, or in the folder `data`, or with neither in the process."""
        if link and data:
            raise BadInput("data", "cannot go with Redis: rooms are kept in one or the other")
        return cls(RedisStore(link, limits) if link else SqliteStore(limits, Path(data) if data else None))

    @property
    def subscribers(self) -> int:
        """How many follow a room through this worker."""
        return self._broadcast.subscribers

    async def open(
        self, settings: RoomSettings, owner: str = "", *, export: object = None, locale: Locale = Locale.EN
    ) -> dict[str, Any]:
        """Open a room, which counts in the share of `owner`. Its tokens are shown here and never again.

        It starts with the documents of the room that it continues, or of an `export`.
        """
        legacy = await self._legacy(settings.continues, export)
        room, secret = secrets.token_hex(12), secrets.token_hex(32)
        referee, player = new_token(), new_token()
        seats = {REFEREE: hashed(referee), PLAYER: hashed(player)}
        head = Head(
            name=settings.name,
            allow_faces=settings.allow_faces,
            secret=secret,
            seats=seats,
            ticket_key=new_token(),
        )
        if legacy:
            head = replace(head, format_version=WITH_DOCUMENTS, continues=legacy.digest)
        await self._store.create(room, head.stored(), owner)
        if legacy:
            await self._bring(legacy, room, referee, locale)
        return {
            "id": room,
            "commitment": commitment_of(secret),
            "refereeToken": referee,
            "playerToken": player,
        }

    async def play(self, call: RoomCall, move: Move) -> Entry:
        """Record a call, then resolve it. Raises `RecordedFailure` if its entry holds an error."""
        if move.envelope.seed is not None:
            raise BadInput("seed", "cannot be chosen in a room, which derives it from its secret")
        if not isinstance(move.input, (Input, WithRefs)):
            move = replace(
                move, input=await in_turns(read_input, move.operation, move.input, move.envelope.locale)
            )
        is_plain = isinstance(move.input, Input) and not call.keep
        action = PlainPlay(call, move) if is_plain else actions.Play(call, move, self.limits)
        if self._recorder.is_busy(call.id) and (asker := ASKER.get()):
            asker.expect_to_wait()
        return await self._recorder.record(call.id, call.token, call.key, action)

    async def input_of(self, call: RoomCall, move: Move) -> Input:
        """A call's input with its documents in place, for odds. It leaves no entry."""
        action = actions.Play(call, move, self.limits)
        view = await self._settled(call.id, hashed(call.token), action.names, call.key)
        if view.state.repeated and action.is_retry_of(first := orjson.loads(view.state.repeated.call)):
            recorded: Input = await in_turns(move.operation.read, first["input"])
            return recorded
        return (await in_turns(action.resolved, view)).input

    async def documents(self, view: View) -> list[Kept]:
        """Every document that the viewer may see, by name."""
        view = await self._settled(view.id, view.seat.token_hash, None)
        names = view.documents.names(with_hidden=view.sees_hidden)
        return await in_turns(lambda: list(filter(None, map(view.documents.find, names))))

    async def document(self, view: View, name: str) -> Kept:
        """One document, whatever the case of its name."""
        view = await self._settled(view.id, view.seat.token_hash, [name])
        return await in_turns(by_hand.existing, view.documents, name, view.sees_hidden)

    async def write_document(
        self, room: str, token: str, new: NewDocument, value: object, locale: Locale = Locale.EN
    ) -> Kept:
        """Write a document by hand, and return it with its `receipt`. A player may only bring in a new one."""

        async def write(action: actions.Write) -> Entry:
            try:
                return await self._recorder.record(room, token, new.key, action)
            except actions.OtherKind:
                return await self._recorder.to_its_end(write_anew(action))

        async def write_anew(action: actions.Write) -> Entry:
            index = (await self.delete_document(room, token, new.name, locale=locale))["receipt"]["index"]
            try:
                return await write(replace(action, new=new.changed(index=None)))
            except ArbitreError as error:
                error.message += (
                    f" Entry {index} has deleted {quoted(new.name)}: write it again, or undo that."
                )
                raise

        entry = await write(actions.Write(new, value, locale, self.limits))
        return kept(entry["documents"][0], entry["index"]) | {"receipt": receipt_of(room, entry)}

    async def delete_document(
        self, room: str, token: str, name: str, key: str | None = None, locale: Locale = Locale.EN
    ) -> dict[str, Any]:
        """Delete a document. Its history stays in the ledger."""
        entry = await self._recorder.record(room, token, key, actions.Delete(name, locale))
        return {"text": entry["text"], "receipt": receipt_of(room, entry)}

    async def undo(
        self, room: str, token: str, key: str | None = None, locale: Locale = Locale.EN
    ) -> dict[str, Any]:
        """Put back what the last standing change changed, in a new entry."""
        entry = await self._recorder.record(room, token, key, actions.Undo(self._ledger, locale))
        return {"text": entry["text"], "receipt": receipt_of(room, entry)}

    async def view(self, room: str, token: str) -> View:
        """The room as it stands, for `describe` and `entries`."""
        return await self._ledger.view(room, hashed(token))

    async def refreshed(self, view: View) -> View:
        """The same room for the same seat, as it stands now."""
        return await self._ledger.view(view.id, view.seat.token_hash)

    def describe(self, view: View) -> dict[str, Any]:
        """A room without its entries."""
        state, warning = view.state, view.warning(self.limits)
        return view.description() | {
            "expiresAt": timestamp(state.expires_at),
            "secret": view.head.secret if view.is_sealed else None,
            "digest": state.digest,
            "seat": view.seat.name,
            "seats": list(view.head.seats),
            **({"warning": warning} if warning else {}),
        }

    async def entries(self, view: View, page: Page) -> list[Entry]:
        """A page of the ledger."""
        entries = []
        weight = 0
        last = min(page.after + page.first, view.state.size)
        async for entry in self._ledger.stretch(view, page.after, last):
            entries.append(view.shown(entry))
            # Weighed as shown, or the length of a page would measure its hidden entries.
            weight += bulk_of(entries[-1])
            if weight >= PAGE_WEIGHT:
                break
        return entries

    async def close(self, room: str, token: str) -> View:
        """Close a room, which reveals its secret and its hidden entries. Closing twice changes nothing."""
        (await self.view(room, token)).seat.must_be_referee("close the room")
        await self._store.close(room)
        return await self.view(room, token)

    async def delete(self, room: str, token: str) -> None:
        """Forget a room and its ledger."""
        # Durable, since a retry takes "no such room" to mean that the first try went through.
        state = await self._ledger.snapshot(room, durable=True)
        Head.load(state.head).seat(hashed(token)).must_be_referee("delete the room")
        await self._store.delete(room)

    async def export(self, view: View) -> dict[str, Any]:
        """A closed room's whole ledger, for orjson to write. These take turns; `export_text` needs no such care."""
        envelope = self._envelope(view)
        async with self._whole_export:
            entries = b"".join([part async for part in self._entries_text(view)])
        return envelope | {"entries": orjson.Fragment(entries)}

    def export_text(self, view: View) -> AsyncGenerator[bytes, None]:
        """The same as JSON, read from the store only as fast as it is taken."""
        envelope = orjson.dumps(self._envelope(view))
        return self._entries_text(view, envelope[:-1] + b',"entries":', b"}")

    async def issue_seat(self, room: str, token: str, new: NewSeat) -> dict[str, Any]:
        """Give a player a token of their own. It is shown here and never again."""
        issued = new_token()
        seat = Seat(new.name, hashed(issued))
        await self._change_seats(room, token, lambda head: head.with_seat(seat, self.limits.seats))
        return {"name": new.name, "token": issued}

    async def revoke_seat(self, room: str, token: str, name: str) -> None:
        """End a seat's token, its tickets and its subscriptions. Its entries stay."""
        await self._change_seats(room, token, lambda head: head.without_seat(name))

    def ticket(self, view: View) -> dict[str, Any]:
        """A short-lived stand-in for the viewer's token, good only for following the room."""
        expires_at = view.state.now + self.limits.ticket_seconds * 1000
        return {"ticket": view.head.ticket(view.seat, expires_at), "expiresAt": timestamp(expires_at)}

    async def redeem(self, room: str, ticket: str) -> View:
        """The view of whoever a ticket was issued to, for `follow`."""
        state = await self._ledger.snapshot(room)
        seat = Head.load(state.head).ticket_holder(ticket, state.now)
        return await self._ledger.view(room, seat.token_hash)

    def follow(self, view: View, after: int, caller: str = "") -> AsyncGenerator[Entry, None]:
        """Each entry that follows `after`, once and in order, until the room closes. `caller` is who subscribes."""
        self._broadcast.check_space(caller)
        return self._broadcast.follow(view.id, view.seat.token_hash, after, caller)

    async def upkeep(self) -> Health:
        """Tidy the store a little, and say how it is doing. To be called every few seconds."""
        return await self._store.upkeep()

    async def aclose(self) -> None:
        """Finish the calls under way, stop listening, and let go of the store."""
        await self._recorder.aclose()
        await self._broadcast.aclose()
        await self._store.aclose()

    def _envelope(self, view: View) -> dict[str, Any]:
        if not view.is_sealed:
            raise Conflict("The room is still open. It can be exported once it is closed.")
        return {
            "format": FORMAT,
            "room": view.description(),
            "secret": view.head.secret,
            "digest": view.state.digest,
        }

    async def _entries_text(
        self, view: View, before: bytes = b"", after: bytes = b""
    ) -> AsyncGenerator[bytes, None]:
        yield before + b"["
        async for rows in self._ledger.batches(view, 0, view.state.size):
            yield (b"," if rows[0].number > 1 else b"") + b",".join(map(text_of, rows))
        yield b"]" + after

    async def _settled(
        self, room: str, token_hash: str, names: list[str] | None, key: str | None = None
    ) -> View:
        """The documents after every call that was made before now, even one whose replica died."""
        key = stored_key(token_hash, key)
        view = await self._ledger.view_of_documents(room, token_hash, names, key)
        if not view.state.pending:
            return view
        await self._ledger.entry(view, view.state.pending)
        return await self._ledger.view_of_documents(room, token_hash, names, key)

    async def _legacy(self, closed: ClosedRoom | None, export: object) -> Legacy | None:
        if closed and export is not None:
            raise BadInput("export", "cannot go with continues: give one of them")
        if closed:
            view = await self.view(closed.id, closed.token)
            view.seat.must_be_referee("go on in a new room")
            if view.state.digest is None:
                raise Conflict("The room is still open. Another can continue it once it is closed.")
            legacy = Legacy(view.state.digest, await self.documents(view))
        elif export is not None:
            legacy = await in_turns(legacy_of, export)
        else:
            return None
        await in_turns(check_fits, legacy, self.limits)
        return legacy

    async def _bring(self, legacy: Legacy, room: str, token: str, locale: Locale) -> None:
        try:
            for hidden in (False, True):
                if documents := [each for each in legacy.documents if each["hidden"] == hidden]:
                    await self._recorder.record(
                        room, token, None, actions.Continue(legacy.digest, documents, locale)
                    )
        except ArbitreError:
            # Nobody has its tokens.
            with suppress(ArbitreError):
                await self._store.delete(room)
            raise

    async def _change_seats(self, room: str, token: str, change: Callable[[Head], Head]) -> None:
        while True:
            # Durable, since a retry takes "no such seat" to mean that the first try went through.
            state = await self._ledger.snapshot(room, durable=True)
            head = Head.load(state.head)
            head.seat(hashed(token)).must_be_referee("issue or revoke a seat")
            with suppress(Outdated):
                return await self._store.replace_head(room, state.revision, change(head).stored())
