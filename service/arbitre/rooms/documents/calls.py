"""What a call may do with documents. All of this is settled before it is appended, and so before any die."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from arbitre.engine import Input, Locale, Operation, Sheet
from arbitre.errors import ArbitreError, BadInput, LimitExceeded, Unauthorized, quoted
from arbitre.rooms.documents.refs import Lookup, Ref, names_wanted, part_at, replaced
from arbitre.rooms.documents.state import Documents
from arbitre.rooms.seats import REFEREE


class Resolved(NamedTuple):
    """An input with its documents in place, and which they are."""

    input: Input
    refs: list[Ref]


class WithRefs(dict[str, Any]):
    """An input as JSON, and the documents that it names."""

    def __init__(self, given: Mapping[str, Any], names: list[str]) -> None:
        super().__init__(given)
        self.names = names


def read_input(operation: Operation[Any, Any], given: Any, locale: Locale) -> Input | Mapping[str, Any]:
    """The input of a room's call, validated. One that has refs stays as it is, until the room has been read."""
    if names := names_wanted(operation.input_type, given, "input"):
        return WithRefs(given, names)
    input: Input = operation.read(given, locale)
    return input


def resolve(
    operation: Operation[Any, Any],
    given: Any,
    documents: Documents,
    seat: str,
    *,
    hidden: bool,
    locale: Locale,
) -> Resolved:
    """Put the documents in an input, if this seat may use them so."""
    lookup = Lookup(documents, seat, hidden, "input")
    try:
        input = operation.read(replaced(operation.input_type, given, lookup))
        in_reach = _in_reach(operation, input, lookup.refs, seat)
    except ArbitreError as error:
        error.locale = locale
        raise
    refs = [
        ref | {"mayChange": ref["name"] in in_reach and document["hidden"] == hidden}
        for ref, document in zip(lookup.refs, lookup.used, strict=True)
    ]
    return Resolved(input, refs)


def check_space(documents: Documents, hidden: bool, most: int) -> None:
    """Refuse a document too many. The hidden ones are counted apart, or filling the room would count them."""
    if len(documents.contents[hidden].names) >= most:
        raise too_many_documents(most)


def too_many_documents(most: int) -> ArbitreError:
    return LimitExceeded("roomDocuments", f"A room may keep {most} documents. Delete one.", maximum=most)


def check_owned(refs: list[Ref], seat: str) -> None:
    """A player uses no sheet but their own."""
    for ref in refs if seat != REFEREE else ():
        if ref["owner"] != seat:
            owner = "the referee" if ref["owner"] == REFEREE else f"the seat {quoted(ref['owner'])}"
            raise Unauthorized(f"{quoted(ref['name'])} belongs to {owner}.", status=403)


def sheets_among(refs: list[Ref], input: Input) -> list[Ref]:
    return [ref for ref in refs if isinstance(part_at(input, ref["path"]), Sheet)]


def _in_reach(operation: Operation[Any, Any], input: Input, refs: list[Ref], seat: str) -> set[str]:
    """The sheets that this seat's call may change. It may use no other, unless in a fight where it acts."""
    sheets = sheets_among(refs, input)
    fight = None
    if seat != REFEREE and operation.on_behalf_of:
        try:
            acting = operation.on_behalf_of(input)
        except BadInput as error:
            raise error.under("input") from None
        own = [ref for ref in sheets if part_at(input, ref["path"]) is acting]
        check_owned(own, seat)
        around = [ref for ref in sheets for each in own if _holds(ref, each) and ref["owner"] == REFEREE]
        fight = around[0] if around else None
    check_owned([ref for ref in sheets if not (fight and (ref is fight or _holds(fight, ref)))], seat)
    return {ref["name"] for ref in sheets if seat in (REFEREE, ref["owner"]) or ref is fight}


def _holds(outer: Ref, inner: Ref) -> bool:
    return outer is not inner and (not outer["path"] or inner["path"].startswith(outer["path"] + "."))
