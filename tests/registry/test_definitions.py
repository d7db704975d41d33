import re
from collections import Counter
from enum import Enum
from importlib import import_module
from pathlib import Path

import orjson

from arbitre.engine import dump
from arbitre.engine.shapes import members, models_under, type_name
from tests.registry import each_operation, each_ruleset

DOCS = Path(__file__).parents[2] / "docs"


def _is_bounded(kind):
    if kind.item:
        return kind.max_length is not None and _is_bounded(kind.item)
    if kind.base in (int, float):
        return (kind.ge, kind.gt) != (None, None) and (kind.le, kind.lt) != (None, None)
    return kind.base is not str or kind.max_length is not None


def _unbounded(model):
    for member in members(model).values():
        if not member.is_derived:
            if not _is_bounded(member.kind):
                yield f"{model.__name__}.{member.attribute}"
            if member.kind.innermost.is_model:
                yield from _unbounded(member.kind.innermost.base)


def _models(operation):
    return {*models_under(operation.input_type), *models_under(operation.result_type)}


@each_operation
def test_every_type_and_field_is_described(operation):
    assert operation.summary
    models = _models(operation)
    assert [model.__name__ for model in models if not vars(model).get("__doc__")] == []
    fields = [member for model in models if not issubclass(model, Enum) for member in members(model).values()]
    assert [f"{field.owner.__name__}.{field.attribute}" for field in fields if not field.meaning] == []


@each_operation
def test_every_number_text_and_list_of_an_input_is_bounded(operation):
    assert list(_unbounded(operation.input_type)) == []


@each_operation
def test_an_input_is_named_after_its_operation(operation):
    expected = operation.name[0].upper() + operation.name[1:] + "Input"
    assert type_name(operation.input_type, as_input=True) == expected


@each_operation
def test_the_example_survives_the_wire(operation):
    assert operation.read(orjson.loads(orjson.dumps(dump(operation.example)))) == operation.example


@each_ruleset
def test_no_two_types_share_a_name(ruleset):
    models = {model for operation in ruleset.operations.values() for model in _models(operation)}
    inputs = {
        model for operation in ruleset.operations.values() for model in models_under(operation.input_type)
    }
    named = {(type_name(model), model) for model in models}
    named |= {(type_name(model, as_input=True), model) for model in inputs}
    twice = [name for name, count in Counter(name for name, _ in named).items() if count > 1]
    assert twice == [], "inside an input, class X takes the name XInput: rename X or the operation"


@each_ruleset
def test_the_package_exports_every_operation_with_its_input(ruleset):
    package = import_module(ruleset.package)
    for operation in ruleset.operations.values():
        assert getattr(package, operation.rule.__name__) is operation
        assert {operation.rule.__name__, operation.input_type.__name__} <= set(package.__all__)


@each_ruleset
def test_tables_are_json(ruleset):
    for table in ruleset.tables.values():
        assert len(orjson.loads(orjson.dumps(dump(table.rows)))) == len(table.rows) > 0


@each_ruleset
def test_the_docs_list_exactly_the_rules_and_rulings_of_the_catalog(ruleset):
    page = DOCS / ("notation.md" if ruleset.id == "dice" else f"rulesets/{ruleset.id}.md")
    named = set(re.findall(rf"`({ruleset.id}\.[a-z0-9.-]+)`", page.read_text()))
    assert ruleset.rules | ruleset.rulings.keys() <= named
    assert named - ruleset.rules - ruleset.rulings.keys() - ruleset.tables.keys() <= {
        f"{ruleset.id}.{operation.rule.__name__}" for operation in ruleset.operations.values()
    }
