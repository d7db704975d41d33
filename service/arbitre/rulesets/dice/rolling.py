"""Rolling dice text."""

import re
from typing import Annotated, Self

from pydantic import field_validator, model_validator

from arbitre.dice import Dialect, Expression, Rolled, Secrecy, problems
from arbitre.dice.parsing.message import MOST_REPEATS
from arbitre.dice.parsing.reader import parse_with_command
from arbitre.dice.rendering.chat import MARKDOWN, PLAIN, written
from arbitre.dice.rendering.foundry import foundry_roll
from arbitre.dice.tree.arithmetic import within_32_bits
from arbitre.engine import BadInput, Field, Input, Json, Play, Result, Sentence, derived
from arbitre.engine.checks import distinct, exactly_one
from arbitre.engine.models import PlainJson
from arbitre.errors import quoted
from arbitre.limits import INT_MAX, INT_MIN
from arbitre.rulesets.dice.book import ruleset
from arbitre.rulesets.dice.steps import explain
from arbitre.rulesets.dice.terms import RollTerm, flattened, flattened_as_json

_VARIABLE_NAME = re.compile(r"(?![@ ])[^{}\x00-\x1f]+")
_LONGEST_TEXTS = 5
"""Repeats may add up to this many times the longest text, which bounds the size of the tree."""


class VariableInput(Input):
    """What a name in dice text stands for, or the answer to a query."""

    name: Annotated[str, Field(min_length=1, max_length=100)]
    """Its name, without @ or braces: "str", "selected|init", or a query's prompt. Only ROLL20 ignores case."""
    value: Annotated[int, Field(ge=INT_MIN, le=INT_MAX)] | None = None
    """The number that it stands for. Give this or `text`."""
    text: Annotated[str, Field(max_length=200)] | None = None
    """The dice text that it stands for, such as "3d6", or the label of one of a query's options."""

    @model_validator(mode="after")
    def _can_be_written(self) -> Self:
        if not _VARIABLE_NAME.fullmatch(self.name):
            cause = f"{quoted(self.name)} is not a name such as str or selected|init, without the @ and the braces"
            raise BadInput("name", cause)
        exactly_one(self, "value", "text")
        return self


class RollInput(Input):
    """Dice text to roll."""

    notation: Annotated[str, Field(max_length=1_000_000)]
    """The text, such as "4d6kh3+2". Past the server's limit, 1,000 characters by default, it is LIMIT."""
    dialect: Dialect = Dialect.STANDARD
    """Whose notation it is written in."""
    variables: Annotated[tuple[VariableInput, ...], Field(max_length=500)] | None = None
    """The values of the text's variables, such as @str. Those that it does not name do no harm."""
    repeat: Annotated[int, Field(ge=1, le=MOST_REPEATS)] = 1
    """How many times to roll it: 6 for six ability scores. It multiplies a repeat in the text, such as 3#1d20."""

    @field_validator("variables")
    @classmethod
    def _each_once(cls, variables: tuple[VariableInput, ...] | None) -> tuple[VariableInput, ...] | None:
        distinct([variable.name for variable in variables or ()], "", "name")
        return variables


class RepeatedRoll(Result):
    """One of the rolls of a call."""

    total: int
    """Its total, rounded once."""
    _rolled: Rolled

    @derived
    def exact(self) -> str:
        """Its value before rounding: "15/2", or "7"."""
        return str(self._rolled.exact)

    @derived
    def natural20(self) -> bool:
        """Whether a kept d20 landed on 20."""
        return self._rolled.has_natural(20)

    @derived
    def natural1(self) -> bool:
        """Whether a kept d20 landed on 1."""
        return self._rolled.has_natural(1)

    @derived
    def text(self) -> Sentence:
        """Its dice and its total as plain text, without the comment."""
        return written((self._rolled,), PLAIN, with_comment=False)


class RollResult(Result):
    """Dice text, rolled once or several times."""

    total: int
    """The total, rounded once: down, or toward zero in AVRAE. With `repeat`, the sum of the rolls' totals."""
    comment: str | None
    """The words around the dice, on one line."""
    secret: Secrecy | None = None
    """Who may see the roll, if a command such as /gmroll makes it secret. It is for the caller to hide it."""
    whisper_to: str | None = None
    """With WHISPER: the name written after /w."""
    successes: int | None = None
    """With Avrae's !rrr: how many of the rolls reach its DC."""
    _rolls: tuple[Rolled, ...]

    @derived
    def exact(self) -> str:
        """The value before rounding: "15/2", or "7". With `repeat`, the same as `total`."""
        return str(self._rolls[0].exact if len(self._rolls) == 1 else self.total)

    @derived
    def natural20(self) -> bool:
        """Whether a kept d20 landed on 20, in any of the rolls."""
        return _has_natural(self._rolls, 20)

    @derived
    def natural1(self) -> bool:
        """Whether a kept d20 landed on 1, in any of the rolls."""
        return _has_natural(self._rolls, 1)

    @derived
    def text(self) -> Sentence:
        """Every roll with its dice, as one line of plain text of 2,000 characters at most."""
        return written(self._rolls, PLAIN)

    @derived
    def markdown(self) -> Sentence:
        """The same in Markdown, a line for each roll. A label or a comment cannot format, link or mention."""
        return written(self._rolls, MARKDOWN)

    @derived
    def rolls(self) -> tuple[RepeatedRoll, ...]:
        """Each roll, in order: one, unless `repeat` asks for more."""
        return tuple([RepeatedRoll(total=rolled.total, _rolled=rolled) for rolled in self._rolls])

    @derived
    def terms(self) -> tuple[RollTerm, ...]:
        """The tree of each roll in turn, as a list in which a term names its parent."""
        return flattened(self._rolls)

    terms.as_json = lambda self: flattened_as_json(self._rolls)

    @derived
    def foundry(self) -> Json:
        """What Foundry VTT's `Roll.fromData` takes: the same faces and total, unrounded in FOUNDRY."""
        return Json(PlainJson(foundry_roll(self._rolls)))


def _has_natural(rolls: tuple[Rolled, ...], face: int) -> bool:
    for rolled in rolls:  # noqa: SIM110 - a generator costs more than the test
        if rolled.has_natural(face):
            return True
    return False


class _Written:
    """Rolls in a message, written out only when it is read."""

    __slots__ = ("rolls",)

    def __init__(self, rolls: tuple[Rolled, ...]) -> None:
        self.rolls = rolls

    def __str__(self) -> str:
        return written(self.rolls, PLAIN)


@ruleset.operation(
    rules=ruleset.rule_ids("total keep reroll explode clamp count round repeat"),
    example=RollInput(notation="4d6kh3+2"),
)
def roll(asked: RollInput, play: Play) -> RollResult:
    """Roll dice text, such as 4d6kh3+2.

    Terms are drawn from left to right, a term's dice together. Each modifier then goes through them from
    first to last, and a new die joins the end of the line. Repeats follow one another.
    """
    variables = tuple([(each.name, _meaning(each)) for each in asked.variables]) if asked.variables else ()
    expression = parse_with_command(asked.notation, asked.dialect, variables, play.limits)
    command = expression.command
    repeat = asked.repeat * command.repeat
    if repeat > 1:
        _check_repeat(expression, repeat)

    rolls = tuple(map(play.notation, (expression,) * repeat))
    for rolled in rolls:
        play.explain_later(explain, rolled)
    total, successes = rolls[0].total, None
    if repeat > 1:
        total = within_32_bits(sum(rolled.total for rolled in rolls))
        play.explain("dice.repeat", times=repeat, total=total)
    if command.difficulty is not None:
        successes = sum(1 for rolled in rolls if rolled.total >= command.difficulty)
    play.conclude("roll", rolls=_Written(rolls))
    return RollResult(
        total=total,
        comment=expression.comment,
        secret=command.secret,
        whisper_to=command.whisper_to,
        successes=successes,
        _rolls=rolls,
    )


def _meaning(variable: VariableInput) -> int | str:
    return (variable.text or "") if variable.value is None else variable.value


def _check_repeat(expression: Expression, repeat: int) -> None:
    limits = expression.limits
    length = max(len(expression.text), len(expression.origins) - 1)
    most = min(_LONGEST_TEXTS * limits.notation_length // length, MOST_REPEATS)
    if repeat > most:
        raise problems.TOO_MANY_REPEATS.past(most)
    if repeat * expression.fewest_dice > limits.dice:
        raise problems.TOO_MANY_DICE.past(limits.dice)
