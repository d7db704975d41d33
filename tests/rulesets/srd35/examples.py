"""Casters, spells and short ways to state a case."""

import pytest

from arbitre import dump
from arbitre.errors import BadInput
from tests.referee import refused


def caster(character_class, level, score=18, **more):
    return {"characterClass": character_class, "level": level, "abilityScore": score, **more}


def spell(name, level, **more):
    return {"name": name, "level": level, **more}


def ready(described, level=9, character_class="WIZARD", **more):
    """A caster who has this spell prepared."""
    return caster(character_class, level, prepared=[spell(described["name"], described["level"])], **more)


def at(x, y):
    return {"x": x, "y": y}


def feet(length):
    return {"feet": length}


def meters(length):
    return {"meters": length}


FIREBALL = spell(
    "Fireball",
    3,
    descriptors=["FIRE"],
    components={"verbal": True, "somatic": True, "material": True},
    range={"kind": "LONG"},
    area={"size": feet(20), "propagation": "SPREAD"},
    save={"kind": "REFLEX", "effect": "HALF"},
    damage={"sides": 6, "perLevels": 1, "maxLevel": 10},
)


PERCENTILE = ("armor-failure", "deafened-failure")
ANY_DIE = ("damage", "duration", "exposed-item", "tie")
"""Every other roll of the book is a d20."""


def case(about, rules, operation, input, faces, expected):
    """`expected` maps paths of the result to values, or is the rule that refuses, or is "!" and a bad field."""
    marks = pytest.mark.rule(*(f"srd35.{rule}" for rule in rules.split()))
    return pytest.param(operation, input, faces, expected, id=about, marks=marks)


def cases(*rows):
    return pytest.mark.parametrize(("operation", "input", "faces", "expected"), rows)


def _at_path(value, path):
    for part in path.split("."):
        value = len(value) if part == "#" else value[int(part) if part.isdigit() else part]
    return value


def answer(operation, input, faces, expected):
    """What the operation says, in the form of `expected`."""
    if isinstance(expected, dict):
        resolution = operation(input, faces=faces)
        assert resolution.unused_faces == ()
        for draw in resolution.draws:
            assert draw.purpose in ANY_DIE or draw.sides == (100 if draw.purpose in PERCENTILE else 20), draw
        result = dump(resolution.result)
        return {path: _at_path(result, path) for path in expected}
    if expected.startswith("!"):
        with pytest.raises(BadInput) as error:
            operation(input, faces=faces)
        return "!" + error.value.details["path"].removeprefix("input.")
    return refused(operation, input, faces).removeprefix("srd35.")
