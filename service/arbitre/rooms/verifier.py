"""Check an exported ledger offline."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from arbitre.dice.stream import Stream
from arbitre.engine.tabletop import DiceBudget
from arbitre.errors import quoted
from arbitre.limits import DEFAULT_LIMITS
from arbitre.release import release
from arbitre.rooms.entries import OUTCOME_FIELDS, Entry, outcome_of
from arbitre.rooms.export_file import entry_fault
from arbitre.rooms.proof import Digest, canonical, commitment_of, seed_of
from arbitre.rooms.seats import REFEREE

LONGEST_REPLAYED = 10_000
"""A replay's time grows with the square of its notation's length, and the recorded limit may be forged."""


class Standing(StrEnum):
    """What a check concluded."""

    VERIFIED = "VERIFIED"
    UNVERIFIED = "UNVERIFIED"
    """Nothing is known to be wrong, but something could not be checked."""
    FAILED = "FAILED"


@dataclass(frozen=True, slots=True)
class Finding:
    """Something that does not hold, or could not be checked. `index` is its entry, if it has one."""

    standing: Standing
    index: int | None
    reason: str


@dataclass(frozen=True, slots=True)
class Verdict:
    """What the verifier found. It stops at the first thing that does not hold, which comes last."""

    findings: tuple[Finding, ...]

    @property
    def standing(self) -> Standing:
        return self.findings[-1].standing if self.findings else Standing.VERIFIED


def verify(export: dict[str, Any], *, commitment: str | None = None, digest: str | None = None) -> Verdict:
    """Check what `read_export` gave, and that it matches the commitment and digest that the table kept."""
    findings = []
    for finding in _findings(export, commitment, digest):
        findings.append(finding)
        if finding.standing is Standing.FAILED:
            break
    return Verdict(tuple(findings))


def _findings(export: dict[str, Any], commitment: str | None, digest: str | None) -> Iterator[Finding]:
    room, secret, entries = export["room"], export["secret"], export["entries"]
    if commitment_of(secret) != room["commitment"]:
        yield _failed(None, "the secret does not match the file's commitment")
    if commitment is not None and commitment != room["commitment"]:
        yield _failed(None, "the secret does not match the commitment that the table kept")

    lines = Digest(room)
    for index, entry in enumerate(entries, 1):
        if fault := entry_fault(entry) or _fault(entry, index, room, secret):
            yield _failed(index, fault)
        elif finding := _replay(entry, index):
            yield finding
        lines.add(entry)

    if len(entries) < room["size"]:
        yield _failed(len(entries) + 1, f"it is missing: the room had {room['size']} entries")
    if lines.hex() != export["digest"]:
        yield _failed(None, "the ledger does not match the file's digest: it was changed after closing")
    if digest is not None and digest != export["digest"]:
        yield _failed(None, "the ledger does not match the digest that the table kept")


def _fault(entry: Entry, index: int, room: dict[str, Any], secret: str) -> str | None:
    """What is wrong with an entry, whichever release resolved it."""
    if entry["index"] != index:
        return f"entry {entry['index']} stands in its place"
    if index > room["size"]:
        return f"the room had only {room['size']} entries"
    if entry["seed"] != seed_of(secret, index, entry["salt"]):
        return "its seed does not follow from the secret, its index and its salt"
    if entry["faces"] and not room["allowFaces"]:
        return "it has supplied faces, which the room did not allow"
    if entry["hidden"] and entry["seat"] != REFEREE:
        return "it is hidden, yet not the referee's"
    stream, faces = Stream(entry["seed"]), entry["faces"]
    for place, draw in enumerate(entry["draws"]):
        supplied = place < len(faces)
        face = faces[place] if supplied else stream.faces(1, draw["sides"])[0]
        if draw["supplied"] != supplied:
            return f"die {place + 1} is wrongly marked as {'rolled' if supplied else 'supplied'}"
        if draw["face"] != face:
            source = "the call supplied" if supplied else "the seed gives"
            return f"die {place + 1}, a d{draw['sides']}, shows {draw['face']} where {source} {face}"
    return None


class _Overdrawn(BaseException):
    """Not an `Exception`, which would become the outcome, and which a forged entry could then match."""


class _ReplayBudget(DiceBudget):
    """An entry's recorded limit may be billions: its replay stops once far past the dice that it lists."""

    def __init__(self, entry: Entry) -> None:
        self._left: int = entry["limits"]["dice"]
        self._floor = self._left - len(entry["draws"]) - DEFAULT_LIMITS.dice

    @property
    def left(self) -> int:
        return self._left

    @left.setter
    def left(self, dice: int) -> None:
        if dice < self._floor:
            raise _Overdrawn
        self._left = dice


def _differences(entry: Entry) -> list[str]:
    try:
        replayed = outcome_of(entry, entry["seed"], _ReplayBudget(entry)) | {"release": entry["release"]}
    except _Overdrawn:
        return ["draws"]
    return [name for name in OUTCOME_FIELDS if canonical(entry[name]) != canonical(replayed[name])]


def _replay(entry: Entry, index: int) -> Finding | None:
    notation = entry["input"].get("notation") if isinstance(entry["input"], dict) else None
    if isinstance(notation, str) and LONGEST_REPLAYED < len(notation) <= entry["limits"]["notationLength"]:
        reason = f"its dice hold, but a notation of over {LONGEST_REPLAYED:,} characters is not replayed"
        return Finding(Standing.UNVERIFIED, index, reason)
    differing = ", ".join(_differences(entry))
    if not differing:
        return None
    if entry["release"] == release():
        return _failed(index, f"the rules give another outcome (differing in: {differing})")
    reason = (
        f"its dice hold, but this release ({release()}) does not reproduce its outcome "
        f"(differing in: {differing}). Check it with release {quoted(entry['release'])}"
    )
    return Finding(Standing.UNVERIFIED, index, reason)


def _failed(index: int | None, reason: str) -> Finding:
    return Finding(Standing.FAILED, index, reason)
