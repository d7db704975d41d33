"""In REST, `fields` asks for part of an answer."""

from types import SimpleNamespace

import pytest

from arbitre.api.rest.fields import picker_of_a_call
from arbitre.engine.shapes import members
from arbitre.engine.wire import dump_stored
from arbitre.rulesets import operation
from tests.registry import each_ruleset

ROLL = {"input": {"notation": "2d6+1"}, "faces": [3, 5]}


@pytest.mark.parametrize(
    ("fields", "answer"),
    [
        (["result.total"], {"result": {"total": 9}}),
        (["seed", "unusedFaces", "operation"], {"seed": None, "unusedFaces": [], "operation": "roll"}),
        (["draws.face", "draws.sides"], {"draws": [{"face": 3, "sides": 6}, {"face": 5, "sides": 6}]}),
    ],
)
def test_only_the_fields_asked_for_come_back(client, fields, answer):
    assert client.post("/v1/roll", json=ROLL | {"fields": fields}).json() == answer


@pytest.mark.parametrize("fields", [["draws", "draws.face"], ["draws.face", "draws"]])
def test_a_field_asked_for_whole_and_in_part_comes_whole(client, fields):
    whole = client.post("/v1/roll", json=ROLL).json()
    assert client.post("/v1/roll", json=ROLL | {"fields": fields}).json() == {"draws": whole["draws"]}


@pytest.mark.parametrize("fields", [["odds", "result.total"], ["result.total"]])
def test_odds_come_with_their_own_argument(client, fields):
    answer = client.post("/v1/roll", json=ROLL | {"fields": fields, "odds": ["total"]}).json()
    assert (answer["result"], answer["odds"]["total"]["mean"]) == ({"total": 9}, 8)


def test_a_url_takes_them_between_commas(client):
    answer = client.get("/v1/roll?notation=1d20+5&seed=rustik&fields=result.total, seed").json()
    assert answer == {"result": {"total": 17}, "seed": "rustik"}


def test_what_is_not_asked_for_is_not_read():
    pick = picker_of_a_call(["result.total"], operation("roll").result_type, in_room=False, has_odds=False)
    nothing_else = SimpleNamespace(result=SimpleNamespace(total=9))
    assert pick(nothing_else) == {"result": {"total": 9}}


@pytest.mark.parametrize(
    ("fields", "path", "cause"),
    [
        (["text", "result.totl"], "fields.1", "'totl' in result. Did you mean total"),
        (["total"], "fields.0", "Valid: draws, odds, operation, receipt, result"),
        (["result."], "fields.0", "unknown field ''"),
        (["result.__class__"], "fields.0", "unknown field"),
        (["text.upper"], "fields.0", "text can only be asked for whole"),
        (["receipt"], "fields", "room"),
        (["odds"], "fields", "odds"),
        ([], "fields", "1"),
        (["text"] * 101, "fields", "100"),
        ("text", "fields", "list"),
        ([["text"]], "fields.0", "must be"),
    ],
)
def test_a_wrong_field_is_refused_before_any_die(client, fields, path, cause):
    problem = client.post("/v1/roll", json=ROLL | {"faces": [], "fields": fields}).json()
    assert (problem["code"], problem["path"]) == ("BAD_INPUT", path)
    assert cause in problem["detail"]


def test_odds_alone_take_no_fields(client):
    body = {"input": ROLL["input"], "odds": ["total"], "fields": ["text"]}
    assert client.post("/v1/roll/odds", json=body).json()["path"] == "fields"


@each_ruleset
def test_asking_for_every_field_by_name_gives_the_whole_answer(client, ruleset):
    for each in ruleset.operations.values():
        call = {"input": dump_stored(each.example), "seed": "fields"}
        whole = client.post(each.path, json=call).json()
        fields = [*whole.keys() - {"result"}, *(f"result.{name}" for name in members(each.result_type))]
        assert client.post(each.path, json=call | {"fields": fields}).json() == whole


def _paths(model, above):
    for name, member in members(model).items():
        inner = member.kind.innermost
        yield from _paths(inner.base, f"{above}.{name}") if inner.is_model else [f"{above}.{name}"]


@each_ruleset
def test_any_fields_of_a_resolution_are_those_of_its_whole_json(ruleset):
    for each in ruleset.operations.values():
        resolution, paths = each(each.example, seed="fields"), list(_paths(each.result_type, "result"))
        for start in range(0, len(paths), 100):
            of_json, of_resolution = (
                picker_of_a_call(
                    paths[start : start + 100], each.result_type, in_room=in_room, has_odds=False
                )
                for in_room in (True, False)
            )
            assert of_resolution(resolution) == of_json(resolution.as_json())
