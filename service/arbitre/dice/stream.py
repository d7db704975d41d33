"""The seeded stream of dice. Its output is frozen: `docs/envelope.md` specifies it."""

from collections.abc import Iterator
from hashlib import sha256
from struct import Struct

_WORDS = 2**32
_BLOCK = Struct(">8I")
_KEY_BYTES = 64
_INNER_PAD, _OUTER_PAD = (bytes(byte ^ pad for byte in range(256)) for pad in (0x36, 0x5C))


def hmac_sha256(key: bytes, message: bytes) -> bytes:
    """RFC 2104. `hmac.digest` gives the same, but has OpenSSL look the algorithm up at each call."""
    key = (sha256(key).digest() if len(key) > _KEY_BYTES else key).ljust(_KEY_BYTES, b"\0")
    return sha256(key.translate(_OUTER_PAD) + sha256(key.translate(_INNER_PAD) + message).digest()).digest()


class Stream:
    """The dice that a seed gives, in order."""

    __slots__ = ("_blocks", "_key", "_words")

    def __init__(self, seed: str) -> None:
        self._key = seed.encode()
        self._blocks = 0
        self._words: Iterator[int] = iter(())

    def faces(self, count: int, sides: int) -> list[int]:
        """Roll the next `count` dice."""
        # Words from here up would favour the low faces.
        fair = _WORDS - _WORDS % sides
        faces: list[int] = []
        while len(faces) < count:
            for word in self._words:
                if word < fair:
                    faces.append(word % sides + 1)
                    if len(faces) == count:
                        return faces
            self._words = iter(_BLOCK.unpack(hmac_sha256(self._key, b"arbitre/1:%d" % self._blocks)))
            self._blocks += 1
        return faces
