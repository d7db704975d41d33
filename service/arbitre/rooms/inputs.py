"""What callers send to rooms."""

from typing import Annotated

from arbitre.engine import Field, Input, Name
from arbitre.limits import INT_MAX


class RoomSettings(Input):
    """A room to open."""

    name: Name | None = None
    """What the table calls it."""
    allow_faces: bool = False
    """Whether calls may bring dice rolled at the table. The ledger marks those dice."""


class RoomCall(Input):
    """The room in which to play a call, and as whom."""

    id: Annotated[str, Field(max_length=256)]
    """The room."""
    token: Annotated[str, Field(max_length=256, repr=False)]
    """The token of the referee, of the players or of a seat."""
    key: Annotated[str, Field(min_length=1, max_length=256)] | None = None
    """An idempotency key: the same call with the same token and key returns the first answer."""
    salt: Annotated[str, Field(max_length=256)] = ""
    """Mixed into the seed. Send a random one, so that the secret cannot have been picked to favour anyone."""
    actor: Name | None = None
    """Who acts, as a label only. The entry's seat says whose token was used."""
    hidden: bool = False
    """Keep the entry from players until the room closes. For the referee only."""


class NewSeat(Input):
    """A seat to issue."""

    name: Name
    """What the ledger calls whoever plays with its token."""


class Page(Input):
    """A stretch of a ledger."""

    after: Annotated[int, Field(ge=0, le=INT_MAX)] = 0
    """The index of the last entry already seen."""
    first: Annotated[int, Field(ge=0, le=1000)] = 100
    """How many entries to return at most."""
