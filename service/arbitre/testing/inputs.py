"""Seeded variations on an operation's example, within the bounds of its fields."""

import math
from collections.abc import Iterator
from random import Random
from typing import Any

from arbitre.engine import Operation, dump
from arbitre.engine.shapes import REQUIRED, Kind, members

UNBOUNDED = 1_000
TEXTS = ("1d6", "2d4+1", "1d4-6", "0", "3", "Élodie", "{x}", "a b")


def variations(operation: Operation[Any, Any], count: int) -> Iterator[dict[str, Any]]:
    """Inputs that differ from the example in a few fields. Some break a rule that spans fields."""
    random = Random(operation.name)
    for _ in range(count):
        input = dump(operation.example)
        for _ in range(random.choice((1, 1, 2, 3, 5))):
            _vary(operation.input_type, input, random)
        yield input


def _vary(model: type, fields: dict[str, Any], random: Random) -> None:
    stored = [member for member in members(model).values() if not member.is_derived]
    if not stored:
        return
    # Most of an input can sit in one nested sheet.
    member = random.choices(stored, [4 if each.kind.innermost.is_model else 1 for each in stored])[0]
    kind, value = member.kind, fields.get(member.name)
    if kind.item and kind.item.is_model and value and random.random() < 0.7:
        _vary(kind.item.base, random.choice(value), random)
    elif kind.is_model and value and random.random() < 0.9:
        _vary(kind.base, value, random)
    else:
        fields[member.name] = any_value(kind, random)
        # Of two faults, REST names the first as sent and GraphQL the first in the schema.
        fields.update({name: fields.pop(name) for name in members(model) if name in fields})


def any_value(kind: Kind, random: Random) -> Any:
    """A value within the bounds of a field. Small numbers and both ends are likelier than the rest."""
    if kind.optional and random.random() < 0.2:
        return None
    if kind.item:
        count = max(kind.min_length or 0, min(kind.max_length or 3, random.choice((0, 1, 1, 2, 3))))
        return [any_value(kind.item, random) for _ in range(count)]
    if kind.is_model:
        return {
            name: any_value(member.kind, random)
            for name, member in members(kind.base).items()
            if not member.is_derived and (member.default is REQUIRED or random.random() < 0.25)
        }
    if kind.is_enum:
        return random.choice(list(kind.base)).name
    if kind.base is bool:
        return random.random() < 0.5
    if kind.base is str:
        return random.choice(TEXTS)
    step = 1 if kind.base is int else 0.01
    low = kind.ge if kind.ge is not None else kind.gt + step if kind.gt is not None else -UNBOUNDED
    high = kind.le if kind.le is not None else kind.lt - step if kind.lt is not None else UNBOUNDED
    small = random.randint(-2, 12) + (random.choice((0, 0.5)) if kind.base is float else 0)
    anywhere = random.randint(math.floor(low), math.ceil(high))
    return min(max(random.choice((low, high, small, small, anywhere)), low), high)
