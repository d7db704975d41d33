"""The recorded answers that hold a seed to the same dice and result in every release.

`python -m tests.registry.answers RULESET` records them anew. Once released, an answer may change
only to correct a wrong result: read the diff.
"""

import json
import sys
from pathlib import Path

from arbitre.engine import dump
from arbitre.engine.wire import dump_stored
from arbitre.errors import ArbitreError
from arbitre.rulesets import ruleset as ruleset_called
from tests.registry.inputs import variations

MOST_BYTES = 6_000


def contains(got, expected):
    """Whether `got` has all of `expected`. An object may have more fields; a list may not have more items."""
    if isinstance(expected, dict):
        return isinstance(got, dict) and all(
            key in got and contains(got[key], expected[key]) for key in expected
        )
    if isinstance(expected, list):
        return isinstance(got, list) and len(got) == len(expected) and all(map(contains, got, expected))
    return got == expected


def answer(operation, input, seed):
    resolution = operation(input, seed=seed)
    draws = " ".join(f"{draw.face}/{draw.sides}" for draw in resolution.draws)
    result = dump(resolution.result)
    return {"operation": operation.name, "seed": seed, "input": input, "draws": draws, "result": result}


def recorded(ruleset):
    return json.loads(_file(ruleset).read_text())


def _file(ruleset):
    return Path(__file__).parents[1] / "rulesets" / ruleset.id / "answers.json"


def _fresh(operation):
    yield answer(operation, dump_stored(operation.example), "first")
    kept = 0
    for index, input in enumerate(variations(operation, 20)):
        try:
            found = answer(operation, dump_stored(operation.read(input)), f"variation {index}")
        except ArbitreError:
            continue
        if kept < 3 and len(json.dumps(found)) < MOST_BYTES:
            kept += 1
            yield found


if __name__ == "__main__":
    for book in map(ruleset_called, sys.argv[1:]):
        found = [each for operation in book.operations.values() for each in _fresh(operation)]
        lines = (json.dumps(each, ensure_ascii=False, separators=(",", ":")) for each in found)
        _file(book).write_text("[\n" + ",\n".join(lines) + "\n]\n")
