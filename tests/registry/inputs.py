"""Seeded variations on an operation's example, within the bounds of its fields."""

import math
from random import Random

from arbitre.engine import dump
from arbitre.engine.shapes import REQUIRED, members

TEXTS = ("1d6", "2d4+1", "1d4-6", "0", "3", "Élodie", "{x}", "a b")


def variations(operation, count):
    """Inputs that differ from the example in a few fields. Some break a rule that spans fields."""
    random = Random(operation.name)
    for _ in range(count):
        input = dump(operation.example)
        for _ in range(random.choice((1, 1, 2, 3, 5))):
            _vary(operation.input_type, input, random)
        yield input


def _vary(model, fields, random):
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
        fields[member.name] = _any(kind, random)


def _any(kind, random):
    if kind.optional and random.random() < 0.2:
        return None
    if kind.item:
        count = max(kind.min_length or 0, min(kind.max_length, random.choice((0, 1, 1, 2, 3))))
        return [_any(kind.item, random) for _ in range(count)]
    if kind.is_model:
        return {
            name: _any(member.kind, random)
            for name, member in members(kind.base).items()
            if not member.is_derived and (member.default is REQUIRED or random.random() < 0.25)
        }
    if kind.is_enum:
        return random.choice(list(kind.base)).name
    if kind.base is bool:
        return random.random() < 0.5
    if kind.base is str:
        return random.choice(TEXTS)
    low = kind.gt + (1 if kind.base is int else 0.01) if kind.ge is None else kind.ge
    high = kind.lt - (1 if kind.base is int else 0.01) if kind.le is None else kind.le
    small = random.randint(-2, 12) + (random.choice((0, 0.5)) if kind.base is float else 0)
    anywhere = random.randint(math.floor(low), math.ceil(high))
    return min(max(random.choice((low, high, small, small, anywhere)), low), high)
