"""The seeded stream of dice. Its output is frozen: `docs/envelope.md` specifies it."""

import hmac
from struct import Struct

_WORDS = 2**32
_BLOCK = Struct(">8I")


class Stream:
    """The dice that a seed gives, in order."""

    __slots__ = ("_blocks", "_key", "_words")

    def __init__(self, seed: str) -> None:
        self._key = seed.encode()
        self._blocks = 0
        self._words: list[int] = []

    def faces(self, count: int, sides: int) -> list[int]:
        """Roll the next `count` dice."""
        # Words from here up would favour the low faces.
        fair = _WORDS - _WORDS % sides
        words = self._words
        faces: list[int] = []
        while len(faces) < count:
            if not words:
                block = hmac.digest(self._key, b"arbitre/1:%d" % self._blocks, "sha256")
                words.extend(_BLOCK.unpack(block)[::-1])
                self._blocks += 1
            word = words.pop()
            if word < fair:
                faces.append(word % sides + 1)
        return faces
