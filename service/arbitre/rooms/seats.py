"""Who sits at a table: seats, their tokens, and the tickets that stand in for a token in a URL."""

import hmac
import re
import secrets
import unicodedata
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

import orjson

from arbitre.errors import Conflict, LimitExceeded, NotFound, Unauthorized, Unavailable, quoted
from arbitre.rooms.proof import FORMAT_VERSIONS, PLAIN_FORMAT, WITH_DOCUMENTS

REFEREE = "referee"
PLAYER = "player"

_TICKET = re.compile(r"([0-9]{1,16})\.[0-9a-f]{64}")


class Seat(NamedTuple):
    """A name in the ledger, and the hash of the token that plays under it."""

    name: str
    token_hash: str

    @property
    def is_referee(self) -> bool:
        return self.name == REFEREE

    def must_be_referee(self, deed: str) -> None:
        if not self.is_referee:
            raise Unauthorized(f"Only the referee's token may {deed}.", status=403)


def new_token() -> str:
    return secrets.token_hex(24)


def hashed(token: str) -> str:
    """A token is random and long, so a fast hash is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


def stored_key(token_hash: str, key: str | None) -> str:
    """A call's idempotency key as the store holds it, so that no two seats share one. Empty without a key."""
    return hashed(token_hash + key) if key else ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Head:
    """All of a room but its ledger."""

    name: str | None
    allow_faces: bool
    secret: str = field(repr=False)
    seats: dict[str, str] = field(repr=False)
    """Each seat's token hash, by name."""
    ticket_key: str = field(repr=False)
    """Never shown, unlike the secret: whoever could sign a ticket would need no API key."""
    format_version: int = PLAIN_FORMAT
    continues: str | None = None
    """The digest of the ledger that it took its first documents from."""

    @staticmethod
    @lru_cache(maxsize=256)
    def load(stored: bytes) -> "Head":
        fields = orjson.loads(stored)
        if fields["format_version"] not in FORMAT_VERSIONS:
            raise Unavailable("This room was stored by a newer release than this server's.", retry_after=30)
        return Head(**fields)

    def stored(self) -> bytes:
        fields = asdict(self)
        if self.format_version == PLAIN_FORMAT:
            del fields["continues"]
        return orjson.dumps(fields)

    def upgrade(self) -> bytes | None:
        """What to store in its place with a first document, so that a release that knows none refuses the room."""
        return (
            replace(self, format_version=WITH_DOCUMENTS).stored()
            if self.format_version == PLAIN_FORMAT
            else None
        )

    def seat(self, token_hash: str) -> Seat:
        for name, known in self.seats.items():
            if hmac.compare_digest(known, token_hash):
                return Seat(name, known)
        raise Unauthorized("This token is not one of the room's, or has been revoked.")

    def ticket(self, seat: Seat, expires_at: int) -> str:
        """It signs the token's hash, so it needs no storage and dies with the seat."""
        signature = hmac.digest(
            self.ticket_key.encode(), f"{seat.token_hash}:{expires_at}".encode(), "sha256"
        )
        return f"{expires_at}.{signature.hex()}"

    def ticket_holder(self, ticket: str, now: int) -> Seat:
        if (parts := _TICKET.fullmatch(ticket)) and now < int(parts[1]):
            for seat in map(Seat._make, self.seats.items()):
                if hmac.compare_digest(self.ticket(seat, int(parts[1])), ticket):
                    return seat
        raise Unauthorized("This ticket is not one of the room's, or has expired. Ask for another.")

    def with_seat(self, seat: Seat, most: int) -> "Head":
        if folded(seat.name) in map(folded, self.seats):
            raise Conflict(f"The room already has a seat called {quoted(seat.name)}.")
        if len(self.seats) >= most:
            raise LimitExceeded("roomSeats", f"A room may have {most} seats. Revoke one.", maximum=most)
        return replace(self, seats=self.seats | {seat.name: seat.token_hash})

    def without_seat(self, name: str) -> "Head":
        if name == REFEREE:
            raise Conflict("The referee's seat cannot be revoked.")
        if name not in self.seats:
            raise NotFound(f"The room has no seat called {quoted(name)}.")
        return replace(self, seats={other: known for other, known in self.seats.items() if other != name})


def folded(name: str) -> str:
    """Two seats, or two documents, must not look alike in the ledger."""
    return " ".join(unicodedata.normalize("NFC", name.casefold()).split())
