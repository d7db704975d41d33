"""What rooms ask of a store. It keeps bytes and makes each step atomic; it knows no rule and no token."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from arbitre.errors import ArbitreError, Conflict, LimitExceeded, NotFound
from arbitre.rooms.limits import RoomLimits

READ_BYTES = 256 * 1024
"""A read stops once it holds this much, so that one large room does not hold up the others."""


class Row(NamedTuple):
    """An entry as stored. It is pending until it has an outcome."""

    number: int
    time: int
    call: bytes
    outcome: bytes | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Snapshot:
    """A room at one instant. Times are milliseconds since 1970, by the store's clock."""

    head: bytes = field(repr=False)
    """The room's settings, secret and seats."""
    revision: int
    """How many times the head was replaced."""
    now: int
    opened_at: int
    expires_at: int
    """When the room closes if it stays idle."""
    closed_at: int | None
    digest: str | None
    size: int
    rows: list[Row] = field(repr=False)


class Outdated(Exception):
    """The head has changed since it was read: read it again."""


class Store(Protocol):
    """Every method but `create` raises `NotFound` for a room that is not there.

    A durable step returns only once a failover could not undo what it wrote or read.
    """

    limits: RoomLimits

    async def create(self, room: str, head: bytes) -> None:
        """Add a room, durably."""

    async def read(self, room: str, after: int = 0, count: int = 0, *, durable: bool = False) -> Snapshot:
        """The room, with up to `count` rows that follow `after`."""

    async def replace_head(self, room: str, revision: int, head: bytes) -> None:
        """Change the seats, durably."""

    async def append(
        self, room: str, revision: int, call: bytes, *, key: str, hidden: bool
    ) -> tuple[Row, bool]:
        """Give a call the next index, durably. A known `key` gives its first row instead, and True."""

    async def finish(self, room: str, row: Row, outcome: bytes, *, hidden: bool) -> bytes:
        """Record a row's outcome, unless it has one. Returns the one that stands."""

    async def close(self, room: str) -> None:
        """Take no more calls, durably."""

    async def seal(self, room: str, digest: str) -> None:
        """Record a closed room's digest, durably."""

    async def delete(self, room: str) -> None:
        """Forget a room."""

    def changes(self) -> AsyncIterator[str | None]:
        """The id of each room that changes, on any replica. None: any room may have changed."""


def no_such_room() -> ArbitreError:
    return NotFound("There is no room with this id. It may have been deleted, or have expired.")


def closed_room() -> ArbitreError:
    return Conflict("The room is closed, and takes no more calls.")


def too_many_rooms(limits: RoomLimits) -> ArbitreError:
    message = f"The server holds {limits.count} rooms, which is its limit. Delete one, or try later."
    return LimitExceeded("roomCount", message, maximum=limits.count)


def too_many_entries(limits: RoomLimits) -> ArbitreError:
    message = f"The room holds {limits.entries} entries, which is its limit. Close it and open another."
    return LimitExceeded("roomEntries", message, maximum=limits.entries)


def byte_limit(limits: RoomLimits, hidden: bool) -> int:
    return limits.hidden_bytes if hidden else limits.bytes


def too_many_bytes(limits: RoomLimits, hidden: bool) -> ArbitreError:
    limit, entries = ("roomHiddenBytes", "hidden entries") if hidden else ("roomBytes", "entries")
    maximum = byte_limit(limits, hidden)
    message = f"This call would take the room's {entries} past {maximum} bytes. Close it and open another."
    return LimitExceeded(limit, message, maximum=maximum)
