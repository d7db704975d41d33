"""What rooms answer, described once for GraphQL and OpenAPI."""

from arbitre.engine import Draw, Json, Locale, Result, RulingUsed, Step


class OpenedRoom(Result):
    """A new room. Its tokens are shown here and never again."""

    id: str
    """The room's id."""
    commitment: str
    """The hex SHA-256 of the room's secret. Give it to the table before the first roll."""
    referee_token: str
    """Plays, makes and reads hidden entries, issues and revokes seats, closes and deletes."""
    player_token: str
    """Plays and reads, as the seat called player."""


class Room(Result):
    """A table's committed secret and its ledger."""

    id: str
    """The room's id."""
    name: str | None
    """What the table calls it."""
    allow_faces: bool
    """Whether calls may bring dice rolled at the table."""
    commitment: str
    """The hex SHA-256 of the secret."""
    secret: str | None
    """Once closed: the key from which every seed was derived."""
    digest: str | None
    """Once closed: the hex SHA-256 of the whole ledger. Give it to the table."""
    size: int
    """How many entries it has."""
    opened_at: str
    """When it was opened, in RFC 3339."""
    closed_at: str | None
    """When it was closed, in RFC 3339."""
    expires_at: str
    """When it closes if it stays idle; once closed, when it is forgotten."""
    seat: str
    """The seat of the token that asked."""
    seats: tuple[str, ...]
    """The seats whose tokens are valid."""
    format_version: int
    """The version of the ledger's format."""


class RoomEntry(Result):
    """One call in a ledger. Of a hidden one, a player gets only index and hidden until the room closes."""

    index: int
    """Its place, from 1, without gaps."""
    hidden: bool
    """Whether the referee hid it."""
    time: str | None
    """When it was appended, in RFC 3339."""
    seat: str | None
    """The seat whose token made it."""
    actor: str | None
    """Who acted, by the caller's word."""
    salt: str | None
    """The caller's part of the seed."""
    operation: str | None
    """The operation, by its GraphQL name."""
    input: Json | None
    """Its input, with the defaults filled in."""
    faces: tuple[int, ...] | None
    """The faces that the caller supplied."""
    chosen_rulings: tuple[RulingUsed, ...] | None
    """The rulings that the caller chose."""
    locale: Locale | None
    """The language of its steps and text."""
    limits: Json | None
    """The limits under which it was resolved: dice, sides, notationLength and notationDepth."""
    release: str | None
    """The release that resolved it."""
    seed: str | None
    """The hex HMAC-SHA256, keyed by the secret, of index:salt."""
    draws: tuple[Draw, ...] | None
    """Every die, in the order drawn, even if the call then failed."""
    result: Json | None
    """The outcome, unless the call failed."""
    text: str | None
    """The outcome in one line, unless the call failed."""
    steps: tuple[Step, ...] | None
    """How the result came about."""
    rulings: tuple[RulingUsed, ...] | None
    """The rulings that it consulted."""
    unused_faces: tuple[int, ...] | None
    """Supplied faces that no die needed."""
    error: str | None
    """The code, for a call that failed."""
    error_message: str | None
    """Why it failed."""
    error_details: Json | None
    """What that code carries."""


class IssuedSeat(Result):
    """A new seat. Its token is shown here and never again."""

    name: str
    """What the ledger calls it."""
    token: str
    """Plays and reads, as this seat."""


class Ticket(Result):
    """A short-lived stand-in for a token and an API key, good only for a room's events."""

    ticket: str
    """To send as the query parameter of that name."""
    expires_at: str
    """Until when it may start a stream, in RFC 3339."""


class Receipt(Result):
    """Where a call stands in its room's ledger."""

    room: str
    """The room's id."""
    index: int
    """The entry's place, from 1."""
