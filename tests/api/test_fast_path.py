"""The fast path must be invisible: generated queries, good and bad, get the reply that Strawberry gives."""

import asyncio
import json
from random import Random

import pytest

from arbitre.api.graphql import http
from arbitre.engine import Odds
from arbitre.engine.shapes import members, type_name
from arbitre.engine.wire import dump_stored
from arbitre.rulesets import operation, operations
from arbitre.testing.inputs import variations
from tests.api.asking import graphql

pytestmark = pytest.mark.unwatched
SPOILED = (None, 2**31, -1, 1.5, 2.0, "", "7", True, [], [1], {}, {"unknown": 1})


class Writer:
    """One random document, with its variables."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.declared, self.variables, self.fragments = [], {}, []

    def request(self):
        roots = " ".join(self.root(index) for index in range(self.random.choice((1, 1, 2, 3))))
        if self.chance(0.2):
            roots = self.fragment("Query", roots)
        declared = f"({' '.join(self.declared)})" if self.declared else ""
        query = f"query Q{declared} {{{roots}}} {' '.join(self.fragments)}"
        if self.chance(0.1):
            return {
                "query": query + " query Other {__typename}",
                "variables": self.variables,
                "operationName": "Q",
            }
        return {"query": query, "variables": self.variables}

    def chance(self, share):
        return self.random.random() < share

    def root(self, index):
        chosen = operation("roll") if self.chance(0.3) else self.random.choice(operations())
        input = dump_stored(chosen.example)
        if self.chance(0.3):
            input = self.random.choice(list(variations(chosen, 4)))
        if chosen.name == "roll":
            input = {"notation": self.random.choice(("4d6kh3+2", "1/(1d2-1)", "2d", "1d20"))}
        if input and self.chance(0.1):
            input[self.random.choice(list(input))] = self.random.choice(SPOILED)
        name = type_name(chosen.input_type, as_input=True)
        given = (
            self.variable(name + "!", input) if self.chance(0.6) else self.literal(chosen.input_type, input)
        )
        dice = self.random.choice(
            [
                lambda: 'seed: "s"',
                lambda: f"seed: {self.variable('String', 'v')}",
                lambda: f"faces: [1, {self.variable('Int!', 2)}]",
                lambda: f'faces: {self.variable("[Int!]", [1])} seed: "s"',
                lambda: 'faces: 1 seed: "s"',
                lambda: f'locale: {self.variable("Locale", "FR")} seed: "s"',
            ]
        )()
        resolution = name.removesuffix("Input") + "Resolution"
        selection = self.envelope(chosen, resolution)
        return f"r{index}: {chosen.name}(input: {given} {dice}) {self.directive()} {{{selection}}}"

    def variable(self, kind, value):
        name = f"v{len(self.declared)}"
        has_default = kind in ("Boolean!", "Int!") and self.chance(0.3)
        self.declared.append(
            f"${name}: {kind.rstrip('!')} = {json.dumps(value)}" if has_default else f"${name}: {kind}"
        )
        if self.chance(0.04):
            # A seed that is null would be drawn afresh, and differ.
            self.variables[name] = self.random.choice(SPOILED[kind == "String" :])
        elif not has_default:
            self.variables[name] = value
        return f"${name}"

    def literal(self, model, fields):
        known = members(model)
        return (
            "{"
            + " ".join(f"{name}: {self.value(known[name].kind, value)}" for name, value in fields.items())
            + "}"
        )

    def value(self, kind, value):
        if kind.is_model and isinstance(value, dict) and "unknown" not in value:
            return self.literal(kind.base, value)
        if kind.item and isinstance(value, list):
            return f"[{' '.join(self.value(kind.item, item) for item in value)}]"
        if kind.base is int and self.chance(0.1):
            return self.variable("Int!", value)
        return value if kind.is_enum and isinstance(value, str) else json.dumps(value)

    def directive(self):
        if self.chance(0.9):
            return ""
        condition = (
            self.variable("Boolean!", self.chance(0.5)) if self.chance(0.6) else json.dumps(self.chance(0.5))
        )
        return f"@{self.random.choice(('skip', 'include'))}(if: {condition})"

    def fragment(self, on, fields):
        if self.chance(0.5):
            return f"... {self.random.choice(('', f'on {on}'))} {self.directive()} {{{fields}}}"
        self.fragments.append(f"fragment F{len(self.fragments)} on {on} {{{fields}}}")
        return f"...F{len(self.fragments) - 1} {self.directive()}"

    def envelope(self, chosen, name):
        common = [
            "seed",
            "text",
            "operation",
            "__typename",
            "unusedFaces",
            "draws {face}",
            "draws {sides f: face}",
        ]
        common += ["steps {rule text}", "rulings {id}", "receipt {index}"]
        fields = self.random.sample(common, self.random.randint(1, 4))
        if self.chance(0.3):
            fields = [self.fragment(self.random.choice((name, "Resolution")), " ".join(fields))]
        for _ in range(self.random.choice((0, 1, 1, 2))):
            fields.append(f"result {self.directive()} {{{self.selection(chosen.result_type)}}}")
        if chosen.name == "roll" and self.chance(0.4):
            fields.append(
                f'odds(of: "{self.random.choice(("total", "exact", "no"))}") {{{self.selection(Odds)}}}'
            )
        self.random.shuffle(fields)
        return " ".join(fields)

    def selection(self, model, depth=0):
        fields = ["__typename"] * self.chance(0.2)
        known = list(members(model).values())
        for member in self.random.sample(known, min(len(known), 3)):
            kind = member.kind.innermost
            inner = self.selection(kind.base, depth + 1) if kind.is_model and depth < 4 else "__typename"
            below = f"{{{inner}}}" * kind.is_model
            alias = f"as_{member.name}: " * self.chance(0.2)
            fields.append(f"{alias}{member.name} {self.directive()} {below}")
        return self.fragment(type_name(model), " ".join(fields)) if self.chance(0.2) else " ".join(fields)


def _reply(client, request):
    reply = client.post("/graphql", json=request)
    body = json.loads(reply.content, object_pairs_hook=tuple)
    errors = sorted(map(repr, dict(body).get("errors", [])))
    return reply.status_code, dict(body).get("data", "absent"), errors


@pytest.mark.parametrize("batch", range(6))
def test_a_generated_query_gets_the_same_reply_from_both_executors(client, plain_client, monkeypatch, batch):
    planned = []

    async def counted(*arguments, run_planned=http.run_planned):
        planned.append(await run_planned(*arguments))
        return planned[-1]

    monkeypatch.setattr(http, "run_planned", counted)
    for seed in range(batch * 100, batch * 100 + 100):
        request = Writer(seed).request()
        # Again with every switch thrown, so that a cached plan meets other variables.
        thrown = {
            name: not value if type(value) is bool else value for name, value in request["variables"].items()
        }
        for each in (request, request | {"variables": thrown}):
            assert _reply(client, each) == _reply(plain_client, each), each
    assert sum(reply is not None for reply in planned) > 50
    assert any(reply and "errors" in reply for reply in planned)
    assert None in planned


@pytest.mark.parametrize(
    "query",
    [
        'query($v: String = "total") {roll(input: {notation: "1d4"}) {odds(of: $v) {mean}}}',
        'query($v: Int = 2) {roll(input: {notation: "1d1", repeat: $v}) {result {total}}}',
    ],
)
def test_null_for_a_variable_with_a_default_is_refused_alike(client, plain_client, query):
    request = {"query": query, "variables": {"v": None}}
    assert _reply(client, request) == _reply(plain_client, request)
    assert "INTERNAL" not in str(_reply(client, request))


def test_a_failed_roll_is_not_rolled_again(client):
    query = (
        "{"
        + " ".join(f'r{index}: roll(input: {{notation: "1/(1d2-1)"}}) {{text}}' for index in range(100))
        + "}"
    )
    failures = sum(len(graphql(client, query)["errors"]) for _ in range(10))
    assert 400 < failures < 600  # six standard deviations each way; a second try would give 250


def test_a_stream_of_new_documents_neither_grows_the_cache_nor_evicts_one_in_use(client):
    documents = client.app.endpoints["/graphql"].answer.__self__.documents
    in_use = '{roll(input: {notation: "1d6"}) {text}}'
    first = asyncio.run(documents.get(in_use))
    asyncio.run(documents.get(in_use))
    before = documents.cache.weight
    for index in range(1_500):
        asyncio.run(documents.get(f"{{a{index}: __typename}} #{'.' * 5_000}"))
    assert documents.cache.weight - before <= 20_000
    assert asyncio.run(documents.get(in_use)) is first
