"""Checks that a call gives the same answer again, and one that every transport can carry."""

from collections.abc import Iterator
from typing import Any

import orjson
import pytest

from arbitre.engine import Input, Json, Locale, Operation, Resolution, Result, dump
from arbitre.engine.shapes import Kind, members
from arbitre.engine.wire import read
from arbitre.errors import ArbitreError, NeedDice
from arbitre.limits import INT_MAX, INT_MIN
from arbitre.testing.inputs import variations


def any_input_is_refused_or_replays(operation: Operation[Any, Any]) -> None:
    """From its seed, and from its faces and its input as a room records it. What it returns can be sent in again."""
    answered = 0
    for index, input in enumerate([operation.example, *variations(operation, 25)]):
        locale = Locale.FR if index % 2 else Locale.EN
        try:
            first = operation(input, seed=f"replay {index}", locale=locale)
        except ArbitreError:
            continue
        answered += 1
        check_answer(operation, first)
        assert operation(input, seed=first.seed, locale=locale).as_json() == first.as_json()
        recorded = orjson.loads(orjson.dumps(dump(operation.read(input))))
        again = operation(recorded, faces=[draw.face for draw in first.draws], locale=locale)
        assert (dump(again.result), again.steps, again.unused_faces) == (dump(first.result), first.steps, ())
        for returned in inputs_in(first.result):
            assert read(type(returned), orjson.loads(orjson.dumps(dump(returned)))) == returned
    assert answered


def a_call_one_face_short_asks_for_that_die(operation: Operation[Any, Any]) -> None:
    draws = operation(operation.example, seed="short").draws
    if not draws:
        assert operation(operation.example, faces=[]).seed is None
        return
    *drawn, last = draws
    with pytest.raises(NeedDice) as need:
        operation(operation.example, faces=[draw.face for draw in drawn])
    assert (need.value.sides, need.value.count, need.value.purpose) == (last.sides, 1, last.purpose)


def check_answer(operation: Operation[Any, Any], resolution: Resolution[Any]) -> None:
    """Fail on a step that cites an unlisted rule, or a field that does not hold what its type says."""
    unlisted = {step.rule for step in resolution.steps} - set(operation.rules)
    assert not unlisted, f"{operation.name} cites {sorted(unlisted)}, which its rules do not list"
    _check_value(Kind(type(resolution.result), is_model=True), resolution.result, "result")


def inputs_in(value: object) -> Iterator[Input]:
    """The sheets, and whatever else in a result can be sent in again."""
    if isinstance(value, Input):
        yield value
    elif isinstance(value, Result):
        for member in members(type(value)).values():
            yield from inputs_in(getattr(value, member.attribute))
    elif isinstance(value, tuple):
        for item in value:
            yield from inputs_in(item)


def _check_value(kind: Kind, value: Any, path: str) -> None:
    if kind.base is Json or (value is None and kind.optional):
        return
    allowed = (int, float) if kind.base is float else (kind.base,)
    is_text = kind.base is str and isinstance(value, str)
    assert type(value) in allowed or is_text, f"{path} is {value!r}, not {kind.base.__name__}"
    if kind.base is int:
        assert INT_MIN <= value <= INT_MAX, f"{path} is beyond 32 bits"
    elif kind.item:
        for index, item in enumerate(value):
            _check_value(kind.item, item, f"{path}.{index}")
    elif kind.is_model:
        for name, member in members(type(value)).items():
            _check_value(member.kind, getattr(value, member.attribute), f"{path}.{name}")
