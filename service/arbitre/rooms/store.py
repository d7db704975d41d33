"""What rooms ask of a store. It keeps bytes and makes each step atomic; it knows no rule and no token."""

from collections.abc import AsyncIterator, Collection, Mapping
from dataclasses import dataclass, field
from hashlib import sha1
from typing import NamedTuple, Protocol

from arbitre.errors import ArbitreError, Conflict, LimitExceeded, NotFound
from arbitre.rooms.limits import RoomLimits

READ_BYTES = 256 * 1024
"""A read stops once it holds this much, so that one large room does not hold up the others."""
ROW_BYTES = 300
"""About what a store spends on an entry besides its text: its time, its key and their place in a table."""
CLAIM_MILLISECONDS = 500
"""How long a claim to the next turn holds the other calls back."""


class Row(NamedTuple):
    """An entry as stored. It is pending until it has an outcome."""

    number: int
    time: int
    call: bytes
    outcome: bytes | None


@dataclass(slots=True, kw_only=True)
class Snapshot:
    """A room at one instant. Times are milliseconds since 1970, by the store's clock."""

    head: bytes = field(repr=False)
    """The room's settings, secret and seats."""
    revision: int
    """How many times the head was replaced."""
    owner: str
    """The caller who opened it, and whose share it counts in. Empty: nobody's."""
    now: int
    opened_at: int
    expires_at: int
    """When the room ends if it stays idle. Once it is closed, when it is forgotten."""
    closed_at: int | None
    digest: str | None
    size: int
    used_bytes: int
    """What counts toward its limit of bytes."""
    hidden_bytes: int
    rows: list[Row] = field(repr=False)
    records: "Records" = field(repr=False)
    """Those that were asked for."""
    stamp: str
    """It differs whenever the records may: see `stamp_after`."""
    pending: int
    """The row that was appended on a `Basis` and has no outcome yet, or 0. The records are those before it."""
    repeated: Row | None = field(repr=False)
    """The row of the idempotency key that was asked for."""


Records = Mapping[str, bytes | None]
"""What a room's documents are stored as, by key. None stands for no record."""


def stamp_after(row: int, outcome: bytes) -> str:
    """The stamp that a pending row leaves with this outcome."""
    return f"{row}:{sha1(outcome, usedforsecurity=False).hexdigest()}"


class Basis(NamedTuple):
    """What a call that uses documents was made from."""

    stamp: str
    since: int
    """When it first read the room."""
    head: bytes | None
    """A head to store with it, as `replace_head` would."""


class Appended(NamedTuple):
    """A call's place in the ledger, and what the room held before it."""

    row: Row
    is_retry: bool
    """Whether its key was known. The row is then that of the first call."""
    used_bytes: int
    hidden_bytes: int


class Summary(NamedTuple):
    """A room as its operator sees it."""

    id: str
    owner: str
    opened_at: int
    gone_at: int
    """When it is forgotten if it stays idle."""
    is_closed: bool
    size: int
    bytes: int
    """What it takes in the store, hidden entries aside."""
    hidden_bytes: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Health:
    """How a store is doing. A figure is None while the store cannot be asked."""

    rooms: int | None = None
    used_bytes: int | None = None
    size_bytes: int | None = None
    missing_replicas: int | None = None
    faults: Collection[str] = ()
    """What is wrong, by the names in `FAULTS`."""


FAULTS = ("away", "password", "refused", "disk", "full", "replicas", "evicts")


class Outdated(Exception):
    """The head or the records have changed since they were read: read them again."""


class Store(Protocol):
    """A method that takes a room raises `NotFound` if it is not there.

    A durable step returns only once a failover could not undo what it wrote or read. That goes for its refusals too.
    A store that is full, or an owner who is over their share, stops `create`, `append` and a longer head, and no more.
    """

    limits: RoomLimits

    async def create(self, room: str, head: bytes, owner: str) -> None:
        """Add a room, durably."""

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
        """The room, with up to `count` rows that follow `after`, some records, and the row of a `key`."""

    async def renew(self, room: str) -> int:
        """Make a room last `idle_seconds` from now, and return its `expires_at`. A closed room stays closed."""

    async def replace_head(self, room: str, revision: int, head: bytes) -> None:
        """Change the seats, durably."""

    async def append(
        self, room: str, head: bytes, call: bytes, *, key: str, hidden: bool, basis: Basis | None = None
    ) -> Appended:
        """Give a call the next index, durably. It is `Outdated` unless the room still has this `head`.

        The head is compared, and not its revision: after a failover, one revision may name other seats.

        A call with a `basis` becomes the pending row. It is `Outdated` if there is one already, if the stamp has
        changed, or if an older call has claimed the turn.
        """

    async def claim_turn(self, room: str, since: int) -> None:
        """Hold back the calls whose basis is younger than `since`, until this one is appended or the claim lapses.

        Without it, a replica with a queue of calls would win every race against another.
        """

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
        """Record a row's outcome, unless it has one. Returns the one that stands.

        The pending row writes its `records` in the same step. They count toward the same bytes as the row.

        `quietly` leaves the change out of this store's own `changes`: the caller tells its subscribers.
        """

    async def close(self, room: str) -> None:
        """Take no more calls, durably."""

    async def seal(self, room: str, digest: str) -> None:
        """Record a closed room's digest, durably."""

    async def delete(self, room: str) -> None:
        """Forget a room, durably."""

    def summaries(self) -> AsyncIterator[Summary]:
        """Every room, in no order."""

    async def upkeep(self) -> Health:
        """Free the places of some rooms that are gone, and check the store. To be called every few seconds."""

    def changes(self) -> AsyncIterator[str | None]:
        """The id of each room that changes, on any replica. None: any room may have changed."""

    async def aclose(self) -> None:
        """Let go of what the store itself opened."""


def no_such_room() -> ArbitreError:
    return NotFound("There is no room with this id. It may have been deleted, or have expired.")


def closed_room() -> ArbitreError:
    return Conflict("The room is closed, and takes no more calls.")


def too_many_rooms(limits: RoomLimits) -> ArbitreError:
    message = f"The server holds {limits.count} rooms, which is its limit. Delete one, or try later."
    return LimitExceeded("roomCount", message, maximum=limits.count)


def share_of(limits: RoomLimits, whole: int) -> int:
    return whole * limits.share_percent // 100


def is_crowded(used: int, whole: int) -> bool:
    """Whether shares apply."""
    return 2 * used >= whole


def over_share(limits: RoomLimits, whole: int, unit: str) -> ArbitreError:
    share = share_of(limits, whole)
    message = (
        f"The server is more than half full, and the API key or address that opens these rooms holds more than "
        f"its share of {share} {unit}. Delete some of them, or try later."
    )
    return LimitExceeded("roomShare", message, maximum=share)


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
