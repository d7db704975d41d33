"""The quick ways of writing out a result, and of drawing dice, against the plain ones."""

import hmac
from enum import Enum
from random import Random

import pytest

import arbitre
from arbitre.dice.stream import hmac_sha256
from arbitre.engine import Input, Json, Result, derived, dump
from arbitre.engine.shapes import members


class Blow(Result):
    damage: int
    weapon: str = "fist"


class Note(Result):
    @derived
    def free(self) -> Json:
        return Json({"blows": (Blow(damage=1),)})


def test_models_inside_free_json_are_dumped():
    assert dump(Note()) == {"free": {"blows": [{"damage": 1, "weapon": "fist"}]}}


def plainly(value):
    if isinstance(value, Input | Result):
        return {name: plainly(getattr(value, each.attribute)) for name, each in members(type(value)).items()}
    if isinstance(value, tuple):
        return list(map(plainly, value))
    return value.value if isinstance(value, Enum) else value


def test_every_example_is_dumped_as_a_walk_over_its_fields_would():
    for operation in arbitre.operations():
        for model in (operation.example, operation(operation.example, seed="a").result):
            assert repr(dump(model)) == repr(plainly(model)), operation.name


@pytest.mark.parametrize(
    "notation", ["3d6!!kh2[fire]+2", "{2d6,1d8}kh1-1/2", "floor((1d4)d6ro<=2/2)", "6d10>=8f1"]
)
def test_a_rolls_terms_are_dumped_as_a_walk_over_their_fields_would(notation):
    for seed in "abcdef":
        result = arbitre.roll({"notation": notation, "repeat": 2}, seed=seed).result
        for term in dump(result)["terms"]:
            for die in term["dice"]:
                die.clear()  # What a caller does to one answer must not reach the next.
        assert repr(dump(result)["terms"]) == repr(plainly(result.terms))


@pytest.mark.parametrize("key_bytes", [0, 1, 63, 64, 65, 1024])
def test_the_hmac_is_the_standard_librarys(key_bytes):
    random = Random(key_bytes)
    key, message = random.randbytes(key_bytes), random.randbytes(100)
    assert hmac_sha256(key, message) == hmac.digest(key, message, "sha256")
