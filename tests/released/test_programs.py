"""A program written against a release keeps working, and its seeds keep giving the same answers."""

import gzip
import json
from hashlib import sha256

import graphql
import pytest
import yaml

import arbitre
from arbitre.api.graphql.schema import schema
from arbitre.api.rest.openapi import openapi
from arbitre.engine import dump
from arbitre.engine.shapes import members, models_under, type_name
from tests.helm.chart import manifests
from tests.referee import contains
from tests.released import RELEASES, answer, each_release, fingerprint, json_lines
from tests.released.surface import surface

ANSWERS = [path for release in RELEASES for path in sorted(release.glob("answers/*.jsonl"))]
each_file_of_answers = pytest.mark.parametrize(
    "path", ANSWERS, ids=lambda path: f"{path.parts[-3]} {path.stem}"
)


@each_release
def test_the_fixtures_are_as_they_were_frozen(release):
    for name, digest in json.loads((release / "manifest.json").read_text()).items():
        content = (release / name).read_bytes()
        if name.startswith("answers/"):
            lines = json_lines(release / name)
            content = "".join(line["fingerprint"] for line in lines).encode()
            edited = [line for line in lines if fingerprint(line) != line["fingerprint"]]
            assert [line["fingerprint"] for line in edited if not line.get("corrected")] == []
        assert sha256(content).hexdigest() == digest, name


@each_file_of_answers
def test_a_seed_gives_the_same_dice_and_result(path):
    changed = []
    for line in json_lines(path):
        try:
            now = answer(arbitre.operation(line["operation"]), line)
        except arbitre.ArbitreError as error:
            now = {"error": error.code}
        expected = {name: line[name] for name in ("draws", "result", "error") if name in line}
        if not contains(now, expected):
            changed.append(f"{line['fingerprint']} {line['operation']}")
    assert changed == []


@each_release
@pytest.mark.unwatched
def test_every_name_is_still_there(release):
    assert sorted(set((release / "surface.txt").read_text("utf-8").splitlines()) - set(surface())) == []


@each_release
def test_the_graphql_schema_has_only_grown(release):
    old = graphql.build_schema(gzip.decompress((release / "schema.graphql.gz").read_bytes()).decode())
    new = graphql.build_schema(graphql.print_schema(schema()._schema))
    assert [change.description for change in graphql.find_breaking_changes(old, new)] == []


@each_release
def test_every_route_keeps_its_parameters_and_every_json_schema_its_fields(release):
    old = json.loads(gzip.decompress((release / "openapi.json.gz").read_bytes()))
    assert sorted(set(_offered(old)) - set(_offered(openapi()))) == []


@each_release
def test_every_input_field_keeps_its_default(release):
    old = json.loads(gzip.decompress((release / "openapi.json.gz").read_bytes()))["components"]["schemas"]
    changed = set()
    for model in {model for each in arbitre.operations() for model in models_under(each.input_type)}:
        name = type_name(model, as_input=True)
        for field, was in old.get(name, {}).get("properties", {}).items():
            if "default" in was and not contains(dump(members(model)[field].default), was["default"]):
                changed.add(f"{name}.{field}")
    # These two still apply, unless a newer field gives the same thing.
    assert changed == {"BxMonstersInput.numberAppearing", "BxTravelDayInput.speeds"}


def _offered(document):
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            if method == "parameters":
                yield from (f"{path} {parameter['name']}" for parameter in route)
                continue
            yield f"{method} {path} {route['operationId']}"
            yield from (f"{method} {path} {parameter['name']}" for parameter in route.get("parameters", ()))
    for name, model in document["components"]["schemas"].items():
        yield from (f"{name}.{field}" for field in model.get("properties", ()))


@each_release
def test_the_chart_still_takes_every_value(release):
    assert "Deployment/dice-arbitre" in manifests(yaml.safe_load((release / "values.yaml").read_text()))
