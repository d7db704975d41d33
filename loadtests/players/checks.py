"""Whether an answer is right, from the published definitions of the stream, the odds and the ledger."""

import hmac
import json
import struct
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from hashlib import sha256
from itertools import count

from loadtests.players.questions import Json, Question


class WrongAnswer(Exception):
    """Fails the run."""


class _NextDie(Exception):
    pass


@dataclass(frozen=True)
class Played:
    """A call made in a room, and what its caller was told."""

    question: Question
    salt: str
    answer: Json


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise WrongAnswer(f"{what}: {found!r:.300}, not {wanted!r:.300}")


def _words(seed: str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(seed.encode(), b"arbitre/1:%d" % block, "sha256"))


def check_answer(question: Question, answer: Json, seed: str) -> None:
    """The dice must follow from the seed, and the result from the dice."""
    words, draws = _words(seed), []

    def die(sides: int) -> int:
        face = next(word for word in words if word < 2**32 - 2**32 % sides) % sides + 1
        draws.append((sides, face))
        return face

    wanted = question.rule(die)
    about = f"{question.operation} {question.input} from seed {seed}"
    expect(f"the dice of {about}", [(draw["sides"], draw["face"]) for draw in answer["draws"]], draws)
    expect(f"{question.fields} of {about}", tuple(answer["result"][name] for name in question.fields), wanted)


_CHANCES: dict[str, dict[str, Fraction]] = {}


def chances(question: Question) -> dict[str, Fraction]:
    """The odds of its first field, by trying every face of every die."""

    def explore(faces: list[int], ways: int) -> None:
        left = iter(faces)

        def die(sides: int) -> int:
            if face := next(left, None):
                return face
            raise _NextDie(sides)

        try:
            value = json.dumps(question.rule(die)[0])
            found[value] = found.get(value, 0) + Fraction(1, ways)
        except _NextDie as needed:
            (sides,) = needed.args
            for face in range(1, sides + 1):
                explore([*faces, face], ways * sides)

    name = f"{question.operation} {question.input}"
    if name not in _CHANCES:
        found: dict[str, Fraction] = {}
        explore([], 1)
        _CHANCES[name] = found
    return _CHANCES[name]


@cache
def _ways(dice: int, sides: int) -> Mapping[int, int]:
    if not dice:
        return {0: 1}
    ways: Counter[int] = Counter()
    for total, before in _ways(dice - 1, sides).items():
        for face in range(1, sides + 1):
            ways[total + face] += before
    return ways


def chances_of_a_sum(dice: int, sides: int, bonus: int) -> dict[str, Fraction]:
    return {str(total + bonus): Fraction(ways, sides**dice) for total, ways in _ways(dice, sides).items()}


def check_odds(about: str, odds: Json, wanted: Mapping[str, Fraction]) -> None:
    expect(
        f"the odds of {about}",
        {each["value"]: Fraction(each["fraction"]) for each in odds["outcomes"]},
        wanted,
    )


def check_ledger(export: Json, commitment: str, played: Sequence[Played]) -> None:
    """Every call must be there once, in order, as its caller was told it, and as the secret fixes it."""
    secret, entries = export["secret"].encode(), export["entries"]
    expect("the commitment", sha256(secret).hexdigest(), commitment)
    indexes = list(range(1, len(played) + 1))
    expect("the ledger's indexes", [entry["index"] for entry in entries], indexes)
    expect("the receipts", [call.answer["receipt"]["index"] for call in played], indexes)
    for entry, call in zip(entries, played, strict=True):
        seed = hmac.new(secret, f"{entry['index']}:{call.salt}".encode(), "sha256").hexdigest()
        check_answer(call.question, entry, seed)
        check_answer(call.question, call.answer, seed)
    # For ASCII keys and whole numbers, this is RFC 8785.
    lines = [
        json.dumps(each, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        for each in (export["room"], *entries)
    ]
    expect(
        "the digest", export["digest"], sha256("".join(f"{line}\n" for line in lines).encode()).hexdigest()
    )


def check_subscriber(name: str, seen: Sequence[Json], export: Json) -> None:
    """It must have had every entry, once and in order."""
    for field in ("index", "result"):
        expect(
            f"each {field} sent by {name}",
            [each[field] for each in seen],
            [each[field] for each in export["entries"]],
        )
