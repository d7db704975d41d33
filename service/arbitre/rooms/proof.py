"""The commitment, the seeds and the digest. They are frozen: `docs/rooms.md` specifies them."""

from decimal import Decimal
from hashlib import sha256
from typing import Any

import orjson

from arbitre.dice.stream import hmac_sha256

FORMAT = "arbitre-ledger"
FORMAT_VERSIONS = PLAIN_FORMAT, WITH_DOCUMENTS = 1, 2
"""A room takes the second with its first document. Until then, a release that knows only the first can serve it."""


def commitment_of(secret: str) -> str:
    """What a room publishes when it opens."""
    return sha256(secret.encode()).hexdigest()


def seed_of(secret: str, index: int, salt: str) -> str:
    """The seed that entry `index` resolves with."""
    return hmac_sha256(secret.encode(), f"{index}:{salt}".encode()).hex()


class Digest:
    """SHA-256 of the room's description and then of each entry, each as one line of canonical JSON."""

    def __init__(self, room: dict[str, Any]) -> None:
        self._lines = sha256()
        self.add(room)

    def add(self, line: dict[str, Any]) -> None:
        self._lines.update(canonical(line) + b"\n")

    def hex(self) -> str:
        return self._lines.hexdigest()


def canonical(value: Any) -> bytes:
    """JSON as RFC 8785 writes it, which is what `JSON.stringify` gives once keys are sorted.

    Keys are field names, all ASCII, so sorting them by byte agrees with JavaScript.
    """
    return orjson.dumps(_with_javascript_numbers(value), option=orjson.OPT_SORT_KEYS)


def _with_javascript_numbers(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _with_javascript_numbers(part) for name, part in value.items()}
    if isinstance(value, list):
        return [_with_javascript_numbers(part) for part in value]
    return orjson.Fragment(_javascript_number(value)) if isinstance(value, float) else value


def _javascript_number(number: float) -> str:
    """Both languages print the shortest digits that read back; they differ on when to use an exponent."""
    if number == 0:
        return "0"
    digits = Decimal(repr(number)).normalize()
    return format(digits, "f" if 1e-6 <= abs(number) < 1e21 else "e")
