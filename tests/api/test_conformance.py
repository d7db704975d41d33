"""Outside checkers, and spoiled input, against the real server."""

import json
import os
import resource
import shutil
import subprocess
import sys
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from arbitre.engine.shapes import members
from arbitre.engine.wire import dump_stored
from tests.api.asking import query_for
from tests.programs import ROOT, program
from tests.registry import each_ruleset
from tests.servers import Server

pytestmark = pytest.mark.xdist_group("conformance")

GIB = 2**30
SPOILS = (
    None,
    10**30,
    2**31 - 1,
    -(2**31),
    -1,
    1e308,
    "text",
    "\ud800",
    "x" * 100_000,
    [1] * 50_000,
    {"a": []},
    True,
)
THOROUGH = os.environ.get("THOROUGH") == "1"
"""`make test-fuzz` sets it: every route instead of a sample."""


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        if sys.platform == "linux":
            resource.prlimit(running.process.pid, resource.RLIMIT_AS, (GIB, GIB))
        yield running
        assert '"ERROR"' not in running.log


def test_all_61_graphql_over_http_audits_pass(server, tmp_path):
    shutil.copytree(Path(__file__).parent / "audits", tmp_path, dirs_exist_ok=True)
    node = program("node")
    environment = os.environ | {"PATH": f"{Path(node).parent}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run([program("npm"), "ci", "--silent"], cwd=tmp_path, env=environment, check=True)
    results = json.loads(subprocess.check_output([node, "audit.js", f"{server.url}/graphql"], cwd=tmp_path))
    assert [each for each in results if each["status"] != "ok"] == []
    assert len(results) == 61


def _check_with_schemathesis(server, folder, *options, settings=""):
    (folder / "schemathesis.toml").write_text(settings + (ROOT / "tests/api/schemathesis.toml").read_text())
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    command += ["--seed", "1", "--max-examples", "10", *options]
    ran = subprocess.run(
        command, cwd=folder, text=True, capture_output=True, env=os.environ | {"no_proxy": "*"}
    )
    assert ran.returncode == 0, "\n".join(line[:300] for line in ran.stdout.splitlines()) + ran.stderr


def test_schemathesis_finds_no_fault(server, tmp_path):
    routes = "^/(?!v1/rooms)" if THOROUGH else "^/v1/(roll|roll/odds|srd35/save)$|^/healthz$"
    _check_with_schemathesis(server, tmp_path, "--include-path-regex", routes)


def test_schemathesis_finds_no_fault_in_a_real_room(server, tmp_path):
    room = server.http.post("/v1/rooms").json()
    settings = f'[parameters]\n"path.id" = "{room["id"]}"\n'
    # An open room's events never end, and a deleted room would leave nothing to check.
    options = [
        "--include-path-regex",
        "^/v1/rooms",
        "--exclude-operation-id-regex",
        "^(roomEntries|deleteRoom)$",
    ]
    _check_with_schemathesis(
        server, tmp_path, *options, "-H", f"Room-Token: {room['refereeToken']}", settings=settings
    )


def _places(model, fields, above=()):
    """The path of each field of an input, given or not, and of the first item of each list."""
    for name, member in members(model).items():
        if member.is_derived:
            continue
        path, kind, value = (*above, name), member.kind, fields.get(name)
        yield path
        while kind.item and value:
            path, kind, value = (*path, 0), kind.item, value[0]
            yield path
        if kind.is_model and value is not None:
            yield from _places(kind.base, value, path)


def _spoiled(input, path, spoil):
    whole = part = deepcopy(input)
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = spoil
    return whole


@each_ruleset
def test_a_spoiled_example_is_never_a_fault_of_ours(server, ruleset):
    random = Random(ruleset.id)
    for operation in ruleset.operations.values():
        input = dump_stored(operation.example)
        query = query_for(operation, "{text steps {text}}")
        trials = [(path, spoil) for path in _places(operation.input_type, input) for spoil in SPOILS]
        for path, spoil in trials if THOROUGH else random.sample(trials, min(len(trials), 15)):
            call = {"input": _spoiled(input, path, spoil), "seed": "spoiled"}
            for route, body in ((operation.path, call), ("/graphql", {"query": query, "variables": call})):
                reply = server.http.post(
                    route, content=json.dumps(body), headers={"content-type": "application/json"}
                )
                assert reply.status_code < 500, (route, path, str(spoil)[:20])
                assert "INTERNAL" not in reply.text, (operation.name, path, str(spoil)[:20])
