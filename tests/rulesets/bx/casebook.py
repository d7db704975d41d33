"""Declarative cases: a statement of the rule, an input, the dice, and what the book says comes of them."""

from functools import reduce

import pytest

from tests.referee import played


def _marks(rules):
    return [pytest.mark.rule(*(f"bx.{rule}" for rule in rules.split()))] if rules else []


def case(statement, rules, input, faces=(), **expected):
    """A double underscore in a keyword steps into a field, or into a list."""
    assert expected, statement
    return pytest.param(input, faces, expected, id=statement, marks=_marks(rules))


def cases(*rows):
    return pytest.mark.parametrize(("input", "faces", "expected"), rows)


def check(operation, input, faces, expected):
    result = played(operation, input, faces)
    assert {path: reduce(_step, path.split("__"), result) for path in expected} == expected


def _step(value, name):
    return value[int(name)] if name.isdigit() else getattr(value, name)


def refusals(*rows):
    """Each row is a statement, the rule that forbids, and the input."""
    params = [pytest.param(f"bx.{rule}", input, id=text, marks=_marks(rule)) for text, rule, input in rows]
    return pytest.mark.parametrize(("rule", "input"), params)


XP = {
    "FIGHTER": (0, 2000, 4000, 8000),
    "CLERIC": (0, 1500, 3000, 6000),
    "MAGIC_USER": (0, 2500, 5000, 10_000),
}


def sheet(calling="FIGHTER", level=1, hp=8, **fields):
    xp = XP[calling][level - 1] if 1 < level <= 4 else 0
    return {"characterClass": calling, "level": level, "xp": xp, "maxHp": hp or 8, "hp": hp} | fields
