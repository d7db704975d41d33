"""An entry: the call, recorded before any die is derived, and the outcome that follows from it."""

import logging
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from operator import itemgetter
from typing import Any

import orjson

from arbitre.engine import Envelope, Input, Operation, dump
from arbitre.engine.tabletop import DiceBudget
from arbitre.errors import ArbitreError, BadInput, BadNotation
from arbitre.limits import DEFAULT_LIMITS, Limits
from arbitre.locale import Locale
from arbitre.release import release
from arbitre.rooms.documents import by_hand
from arbitre.rooms.documents.changes import changes_of
from arbitre.rooms.documents.lineage import noting_copies
from arbitre.rooms.inputs import RoomCall
from arbitre.rooms.proof import canonical
from arbitre.rooms.store import Row
from arbitre.rulesets import operation

Entry = dict[str, Any]
"""An entry as the API shows it and the export holds it."""

RECORDED_LIMITS = {
    "dice": "dice",
    "sides": "sides",
    "notationLength": "notation_length",
    "notationDepth": "notation_depth",
}
"""The limits that can change an outcome. They go with the call, so that every replica finishes it alike."""

CALL_FIELDS = (
    "seat",
    "actor",
    "hidden",
    "salt",
    "operation",
    "input",
    "faces",
    "chosenRulings",
    "locale",
    "limits",
)
_ANSWER_FIELDS = ("draws", "result", "text", "steps", "unusedFaces", "rulings")
_NO_ERROR = {"error": None, "errorMessage": None, "errorDetails": None}
OUTCOME_FIELDS = ("release", "seed", *_ANSWER_FIELDS, *_NO_ERROR)
ENTRY_FIELDS = ("index", "time", *CALL_FIELDS, *OUTCOME_FIELDS)
CHANGE_FIELDS = ("changed", "documents")
DOCUMENT_FIELDS = ("byHand", "refs", "keep", "previousChange", *CHANGE_FIELDS)
"""What an entry has besides, if it uses or changes documents."""

_BYTES_PER_OBJECT = 250
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_STATUSES = {"INTERNAL": 500, "NOT_FOUND": 404, "UNAUTHORIZED": 403}

log = logging.getLogger("arbitre.rooms")


@dataclass(frozen=True, slots=True)
class Move:
    """A call to an operation. An input that has refs is given as JSON."""

    operation: Operation[Any, Any]
    input: Input | Mapping[str, Any]
    envelope: Envelope = Envelope()  # noqa: RUF009 - a tuple
    limits: Limits = DEFAULT_LIMITS

    def check_well_formed(self) -> None:
        """Play up to the first die that the room would give: a mistake found by then reveals nothing."""
        rehearsal = self.envelope._replace(faces=self.envelope.faces or ())
        try:
            self.operation.resolve(self.operation.read(self.input), rehearsal, self.limits)
        except (BadInput, BadNotation):
            raise
        except ArbitreError:
            return

    def recorded(self, seat: str, call: RoomCall) -> dict[str, Any]:
        """Everything that decides the outcome, but for the index and the secret."""
        rulings = sorted(self.envelope.rulings.items())
        return {
            "seat": seat,
            "actor": call.actor,
            "hidden": call.hidden,
            "salt": call.salt,
            "operation": self.operation.name,
            "input": dump(self.input),
            "faces": list(self.envelope.faces or ()),
            "chosenRulings": [{"id": id, "option": option} for id, option in rulings],
            "locale": self.envelope.locale.value,
            "limits": _recorded_limits(self.limits),
        }

    def is_retried_by(self, first: dict[str, Any], again: dict[str, Any]) -> bool:
        """Whether two recorded calls ask the same. The salt may differ: clients draw one for each attempt."""
        if any(
            first[name] != again[name] for name in ("operation", "actor", "hidden", "faces", "chosenRulings")
        ):
            return False
        try:
            # Read again, since a later release may have added fields with defaults.
            return canonical(dump(self.operation.read(first["input"]))) == canonical(again["input"])
        except ArbitreError:
            return False


def recorded_by_hand(seat: str, operation: str, input: dict[str, Any], locale: Locale) -> dict[str, Any]:
    """A call that no rule resolves, but for the documents that it changes."""
    return {
        "seat": seat,
        "actor": None,
        "hidden": False,
        "salt": "",
        "operation": operation,
        "input": input,
        "faces": [],
        "chosenRulings": [],
        "locale": locale.value,
        "limits": _recorded_limits(DEFAULT_LIMITS),
        "byHand": True,
        "refs": [],
        "keep": None,
    }


def _recorded_limits(limits: Limits) -> dict[str, int]:
    return {name: getattr(limits, field) for name, field in RECORDED_LIMITS.items()}


class WithInput(dict[str, Any]):
    """A recorded call that this worker has just made, with the validated input that its JSON would give again."""

    def __init__(self, call: dict[str, Any], input: Input) -> None:
        super().__init__(call)
        self.input = input


class Warned(Entry):
    """An entry that was made in a room that is nearly full."""

    def __init__(self, entry: Entry, warning: str) -> None:
        super().__init__(entry)
        self.warning = warning


def receipt_of(room: str, entry: Entry) -> dict[str, Any]:
    """What a caller is told of the entry that their call made."""
    receipt = {"room": room, "index": entry["index"], "changed": entry.get("changed", [])}
    return receipt | {"warning": entry.warning} if isinstance(entry, Warned) else receipt


class RecordedFailure(ArbitreError):
    """A call that failed after it took its place in the ledger."""

    def __init__(self, room: str, entry: Entry) -> None:
        super().__init__(entry["errorMessage"], **entry["errorDetails"], receipt=receipt_of(room, entry))
        self.weight = weight_of(entry)
        self.code = entry["error"]  # type: ignore[misc]
        self.status = _STATUSES.get(self.code, 422)

    def message_in(self, locale: Locale) -> str:
        return self.message


def outcome_of(call: dict[str, Any], seed: str, budget: DiceBudget | None = None) -> dict[str, Any]:
    """Resolve a recorded call. Whatever happens is an outcome, or one entry would block its ledger."""
    outcome: dict[str, Any] = {
        "release": release(), "seed": seed, "draws": [], "result": None, "text": None, "steps": [],
        "unusedFaces": [], "rulings": [], **_NO_ERROR,
    }  # fmt: skip
    if call.get("byHand"):
        return outcome | {"text": by_hand.text_of(call)}
    if "refs" in call:
        outcome |= {"changed": [], "documents": []}
    try:
        answer = _resolve(call, seed, budget)
    except ArbitreError as error:
        locale = Locale(call["locale"])
        return outcome | {
            "draws": dump(error.draws),
            "error": error.code,
            "errorMessage": error.message_in(locale),
            "errorDetails": dump(error.details_in(locale)),
        }
    except Exception as fault:
        # Without its message, which could quote a hidden entry.
        where = "".join(traceback.format_tb(fault.__traceback__))
        log.error("A room call raised %s.\n%s", type(fault).__name__, where)
        message = "The server failed while resolving this call."
        return outcome | {"error": "INTERNAL", "errorMessage": message, "errorDetails": {}}
    del answer["operation"]
    return outcome | answer


def _resolve(call: dict[str, Any], seed: str, budget: DiceBudget | None) -> dict[str, Any]:
    played = operation(call["operation"])
    envelope = Envelope.read(seed, call["faces"] or None, call["chosenRulings"] or None, call["locale"])
    limits = _limits(_figures_of_limits(call["limits"]))
    input = call.input if isinstance(call, WithInput) else played.read(call["input"])
    if "refs" not in call:
        return played.resolve(input, envelope, limits, budget).as_json()
    with noting_copies() as copies:
        resolution = played.resolve(input, envelope, limits, budget)
        try:
            changes = changes_of(
                call, input, resolution.result, (answer := resolution.as_json())["result"], copies
            )
        except ArbitreError as error:
            error.draws = resolution.draws
            raise
    return answer | {"changed": [each["name"] for each in changes], "documents": changes}


_figures_of_limits = itemgetter(*RECORDED_LIMITS)


@lru_cache(maxsize=16)
def _limits(figures: tuple[int, ...]) -> Limits:
    limits = replace(DEFAULT_LIMITS, **dict(zip(RECORDED_LIMITS.values(), figures, strict=True)))
    return DEFAULT_LIMITS if limits == DEFAULT_LIMITS else limits


def entry_of(row: Row, outcome: bytes) -> Entry:
    return entry_from(row, orjson.loads(row.call), orjson.loads(outcome))


def entry_from(row: Row, call: dict[str, Any], outcome: dict[str, Any]) -> Entry:
    return {"index": row.number, "time": timestamp(row.time), **call, **outcome}


def text_of(row: Row) -> bytes:
    """The JSON of a finished row's entry, put together without being parsed."""
    assert row.outcome is not None
    place = b'{"index":%d,"time":"%s"' % (row.number, timestamp(row.time).encode())
    return b",".join((place, row.call[1:-1], row.outcome[1:]))


def veiled(entry: Entry) -> Entry:
    """A hidden entry as a player sees it while the room is open."""
    return dict.fromkeys(ENTRY_FIELDS) | {"index": entry["index"], "hidden": True}


def weight_of(entry: Entry) -> int:
    """How many objects a reply needs for an entry."""
    return 1 + len(entry["draws"] or ()) + len(entry["steps"] or ())


def bulk_of(entry: Entry) -> int:
    """What an entry costs to read. Its input, result and faces can be large with few dice and steps."""
    faces = len(entry["faces"] or ()) + len(entry["unusedFaces"] or ())
    return max(weight_of(entry) + faces, len(orjson.dumps(entry)) // _BYTES_PER_OBJECT)


def timestamp(milliseconds: int) -> str:
    """RFC 3339, in UTC."""
    seconds, rest = divmod(milliseconds, 1000)
    return f"{_second(seconds)}.{rest:03}Z"


@lru_cache(maxsize=16)
def _second(seconds: int) -> str:
    return (_EPOCH + timedelta(seconds=seconds)).isoformat().removesuffix("+00:00")
