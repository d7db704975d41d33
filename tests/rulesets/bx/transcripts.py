"""A call followed from its dice to its last sentence, so that a wrong die or a wrong step fails like a wrong result."""

from functools import reduce

import pytest

from arbitre.engine import dump
from arbitre.errors import ArbitreError


def told(statement, operation, input, dice="", steps=None, text="", result=None):
    """`dice` is each die with its faces, in order: `d6:3,4 d20:15`.

    `steps` is every step, with `|` between: its rule, then words that its English sentence must hold.
    `text` is words of the summary, and `result` holds values by their path.
    """
    return pytest.param(operation, input, dice, steps, text, result or {}, (), id=statement)


def says(operation, input, faces, sides, rules, *pieces):
    """A row like `told`, whose `pieces` may be in any step or in the summary, which ends in `$`.

    `sides` and `rules` are in order, with spaces between. A piece that starts with `!` must be absent.
    """
    dice = " ".join(f"d{die}:{face}" for die, face in zip(sides.split(), faces, strict=True))
    steps = rules and rules.replace(" ", "|")
    return pytest.param(operation, input, dice, steps, "", {}, pieces, id=f"{operation.name}: {pieces[0]}")


def _inside(value, name):
    return len(value) if name == "length" else value[int(name) if isinstance(value, list) else name]


def transcripts(*rows):
    """A test that plays each row of `told`."""

    @pytest.mark.parametrize(("operation", "input", "dice", "steps", "text", "result", "pieces"), rows)
    def test(operation, input, dice, steps, text, result, pieces):
        groups = [group.removeprefix("d").split(":") for group in dice.split()]
        draws = [(int(sides), int(face)) for sides, faces in groups for face in faces.split(",")]
        answer = operation(input, faces=[face for _, face in draws])
        assert [(draw.sides, draw.face) for draw in answer.draws] == draws, answer.draws
        if steps is not None:
            expected = [step.strip().partition(" ")[::2] for step in steps.split("|") if step]
            assert [step.rule for step in answer.steps] == [f"bx.{rule}" for rule, _ in expected], (
                answer.steps
            )
            for step, (_, words) in zip(answer.steps, expected, strict=True):
                assert words in step.text, step.text
        assert text in answer.text, answer.text
        said = " ".join([*(step.text for step in answer.steps), answer.text]) + "$"
        assert [each for each in pieces if (each.removeprefix("!") in said) == each.startswith("!")] == [], (
            said
        )
        values = dump(answer.result)
        got = {path: reduce(_inside, path.split("."), values) for path in result}
        assert got == result, got

    return test


def refusals(*rows):
    """A test that each row of an operation, an input and some words is refused in those words."""

    @pytest.mark.parametrize(("operation", "input", "words"), rows, ids=[row[2] for row in rows])
    def test(operation, input, words):
        with pytest.raises(ArbitreError) as raised:
            operation(input, faces=[])
        assert words in str(raised.value), raised.value

    return test
