"""The calls that use or change documents, as `Recorder` takes them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any

import orjson

from arbitre.engine import Document, Locale, Operation, dump
from arbitre.errors import ArbitreError, BadInput, Conflict, quoted
from arbitre.rooms.documents import by_hand
from arbitre.rooms.documents.calls import Resolved, WithRefs, check_space, resolve, sheets_among
from arbitre.rooms.documents.lineage import sheet_fields
from arbitre.rooms.documents.refs import names_wanted, overridden, part_at, replaced
from arbitre.rooms.documents.state import CONTINUE, DELETE, UNDO, WRITE, Change, Kept, change
from arbitre.rooms.entries import Move, WithInput, outcome_of, recorded_by_hand
from arbitre.rooms.inputs import NewDocument, RoomCall
from arbitre.rooms.ledger import Ledger, View
from arbitre.rooms.limits import RoomLimits
from arbitre.rooms.seats import folded
from arbitre.rooms.store import Snapshot, byte_limit, too_many_bytes, too_many_entries
from arbitre.turns import in_turns

Call = dict[str, Any]

_REHEARSAL_SEEDS = "12345678"


@dataclass(frozen=True)
class Play:
    """An operation that has refs, or whose sheet is to be kept."""

    call: RoomCall
    move: Move
    limits: RoomLimits

    @property
    def names(self) -> list[str]:
        given, model = self.move.input, self.move.operation.input_type
        refs = given.names if isinstance(given, WithRefs) else names_wanted(model, given, "input")
        return [*refs, self.call.keep] if self.call.keep else refs

    def resolved(self, view: View) -> Resolved:
        operation, given, locale = self.move.operation, self.move.input, self.move.envelope.locale
        return resolve(
            operation, given, view.documents, view.seat.name, hidden=self.call.hidden, locale=locale
        )

    async def recorded(self, view: View) -> Call:
        view.check_may_play(self.call, self.move)
        return await in_turns(self._recorded, view)

    def is_retry_of(self, first: Call) -> bool:
        """The documents may have changed since, so it is compared with those that the first call found."""
        refs = {ref["path"]: folded(ref["name"]) for ref in first.get("refs", ())}

        def as_it_was(model: type[Document], given: Mapping[str, Any], path: str) -> Mapping[str, Any]:
            if refs.pop(path, None) != folded(given["ref"]):
                raise BadInput(path, "names another document")
            return overridden(model, part_at(first["input"], path), given)

        operation = self.move.operation
        if (first["operation"], folded(first.get("keep") or "")) != (
            operation.name,
            folded(self.call.keep or ""),
        ):
            return False
        try:
            move = replace(
                self.move, input=operation.read(replaced(operation.input_type, self.move.input, as_it_was))
            )
        except ArbitreError:
            return False
        return move.is_retried_by(first, move.recorded(first["seat"], self.call))

    def _recorded(self, view: View) -> Call:
        call, documents, resolved = self.call, view.documents, self.resolved(view)
        if call.keep:
            if documents.find(call.keep):
                raise Conflict(f"The room already has a document called {quoted(call.keep)}.")
            check_space(documents, call.hidden, self.limits.documents)
        move = Move(self.move.operation, resolved.input, self.move.envelope, self.move.limits)
        move.check_well_formed()
        recorded = move.recorded(view.seat.name, call)
        # A program's own input may hold one sheet in two places, which JSON cannot.
        if isinstance(self.move.input, WithRefs):
            recorded = WithInput(recorded, resolved.input)
        recorded |= {
            "limits": recorded["limits"] | {"documentBytes": self.limits.document_bytes},
            "byHand": False,
            "refs": resolved.refs,
            "keep": call.keep,
            "previousChange": documents.contents[call.hidden].last_change,
        }
        if call.keep:
            _rehearse_keep(recorded, move.operation)
        if call.hidden and not all(ref["mayChange"] for ref in sheets_among(resolved.refs, resolved.input)):
            _rehearse_hidden(recorded)
        return recorded


def _rehearse_keep(call: Call, operation: Operation[Any, Any]) -> None:
    """Refuse `keep` unless the call makes one sheet, or may with other dice."""
    outcome = _rehearsed(call, _REHEARSAL_SEEDS[0], "room.keep")
    may_make_one = sheet_fields(operation.result_type) - sheet_fields(operation.input_type)
    if not (call["keep"] in outcome["changed"] or outcome["error"] or may_make_one):
        advice = " A document that it changes is stored without keep." if call["refs"] else ""
        raise BadInput("room.keep", f"this call to {operation.name} makes no sheet to keep.{advice}")


def _rehearse_hidden(call: Call) -> None:
    """Refuse a hidden call that is seen to change a visible sheet. If only the room's dice make it, it fails then."""
    for seed in _REHEARSAL_SEEDS:
        _rehearsed(call, seed, "room.hidden")


def _rehearsed(call: Call, seed: str, field: str) -> dict[str, Any]:
    """A call's outcome with dice that are not the room's, and so reveal nothing. An error in `field` is raised."""
    outcome = outcome_of(call, seed)
    if (outcome["errorDetails"] or {}).get("path") == field:
        raise BadInput(field, outcome["errorMessage"].removeprefix(f"{field}: "))
    return outcome


class OtherKind(Exception):
    """A write would hide a visible document, or show a hidden one. No one entry changes both kinds."""


@dataclass(frozen=True)
class Write:
    """A document written by hand."""

    new: NewDocument
    value: Any
    locale: Locale
    limits: RoomLimits

    @cached_property
    def names(self) -> list[str]:
        return [self.new.name, *names_wanted(by_hand.model_named(self.new.type), self.value, "value")]

    async def recorded(self, view: View) -> Call:
        seats = list(view.head.seats)
        arguments = self.new, self.value, view.documents, view.seat, seats, self.limits
        changed = await in_turns(by_hand.written, *arguments)
        call = _recorded(view, WRITE, self._input(), [changed], self.locale)
        if (old := view.documents.find(self.new.name)) and old["hidden"] != changed["hidden"]:
            self._check_space_after_a_deletion(view.state, call)
            raise OtherKind
        return call

    def _check_space_after_a_deletion(self, room: Snapshot, call: Call) -> None:
        if room.size + 2 > self.limits.entries:
            raise too_many_entries(self.limits)
        used = room.hidden_bytes if call["hidden"] else room.used_bytes
        if used + len(orjson.dumps(call)) > byte_limit(self.limits, call["hidden"]):
            raise too_many_bytes(self.limits, call["hidden"])

    def is_retry_of(self, first: Call) -> bool:
        return (first["operation"], first["input"]) == (WRITE, self._input())

    def _input(self) -> dict[str, Any]:
        """The value is in the entry's documents. This is enough to know a retry."""
        new = self.new
        try:
            text = orjson.dumps([new.type, new.owner, new.hidden, self.value], dump, orjson.OPT_SORT_KEYS)
        except TypeError:
            raise BadInput("value", "holds a number or a depth of nesting that JSON cannot carry") from None
        return {"name": new.name, "request": sha256(text).hexdigest()}


@dataclass(frozen=True)
class Delete:
    """A document deleted."""

    name: str
    locale: Locale

    @property
    def names(self) -> list[str]:
        return [self.name]

    async def recorded(self, view: View) -> Call:
        view.seat.must_be_referee("delete a document")
        old = by_hand.existing(view.documents, self.name, with_hidden=True)
        return _recorded(view, DELETE, {"name": old["name"]}, [change(old, None, old["index"])], self.locale)

    def is_retry_of(self, first: Call) -> bool:
        return first["operation"] == DELETE and folded(first["input"]["name"]) == folded(self.name)


@dataclass(frozen=True)
class Undo:
    """The last standing change put back."""

    ledger: Ledger
    locale: Locale
    names: tuple[str, ...] = ()

    async def recorded(self, view: View) -> Call:
        view.seat.must_be_referee("undo")
        if not (index := by_hand.last_change(view.documents)):
            raise Conflict("No change to a document is left to undo.")
        undone = await self.ledger.entry(view, index)
        versions = {each["previous"] for each in undone["documents"]} - {None}
        earlier = {each: await self.ledger.entry(view, each) for each in versions}
        # Should they have changed since `view`, the store will refuse the call as outdated.
        now = await self.ledger.view_of_documents(view.id, view.seat.token_hash, undone["changed"])
        changes = by_hand.put_back(undone, earlier, now.documents)
        recorded = _recorded(view, UNDO, {"index": index}, changes, self.locale)
        return recorded | {"previousChange": undone["previousChange"]}

    def is_retry_of(self, first: Call) -> bool:
        return bool(first["operation"] == UNDO)


@dataclass(frozen=True)
class Continue:
    """The visible documents of the last room, or its hidden ones, brought into a new room."""

    digest: str
    documents: list[Kept]
    locale: Locale
    names: tuple[str, ...] = ()

    async def recorded(self, view: View) -> Call:
        changes = [change(each, each["value"], None) for each in self.documents]
        return _recorded(view, CONTINUE, {"digest": self.digest}, changes, self.locale)

    def is_retry_of(self, first: Call) -> bool:
        return False


def _recorded(
    view: View, operation: str, input: dict[str, Any], changes: list[Change], locale: Locale
) -> Call:
    hidden = changes[0]["hidden"]
    return recorded_by_hand(view.seat.name, operation, input, locale) | {
        "hidden": hidden,
        "previousChange": view.documents.contents[hidden].last_change,
        "changed": [each["name"] for each in changes],
        "documents": changes,
    }
