"""The bounds that many inputs share, and the checks that keep an input from contradicting itself."""

from typing import Annotated

from pydantic import Field
from pydantic.alias_generators import to_camel

from arbitre.engine import Input
from arbitre.errors import BadInput

MAX_LEVEL = 36
MAX_HP = 10_000
MAX_GOLD = 100_000_000
MAX_XP = 1_000_000_000

Score = Annotated[int, Field(ge=3, le=18)]
Level = Annotated[int, Field(ge=1, le=MAX_LEVEL)]
ThiefLevel = Annotated[int, Field(ge=1, le=14)]
SpellLevel = Annotated[int, Field(ge=1, le=6)]
Modifier = Annotated[int, Field(ge=-30, le=30)]
Enchantment = Annotated[int, Field(ge=-5, le=5)]
Thac0 = Annotated[int, Field(ge=-10, le=30)]
ArmorClass = Annotated[int, Field(ge=-20, le=40)]
SaveTarget = Annotated[int, Field(ge=1, le=30)]
HitPoints = Annotated[int, Field(ge=0, le=MAX_HP)]
LivingHitPoints = Annotated[int, Field(ge=1, le=MAX_HP)]
Gold = Annotated[int, Field(ge=0, le=MAX_GOLD)]
Speed = Annotated[int, Field(ge=0, le=1000)]
Meters = Annotated[float, Field(ge=0, le=10_000)]
Percent = Annotated[int, Field(ge=0, le=100)]
Headcount = Annotated[int, Field(ge=1, le=100_000)]
Tally = Annotated[int, Field(ge=0, le=1_000_000)]


def given(model: Input, *fields: str) -> list[str]:
    """Those of the fields that differ from their default, spelled as callers spell them."""
    declared = type(model).model_fields
    return [to_camel(field) for field in fields if getattr(model, field) != declared[field].default]


def at_most_one(model: Input, *fields: str) -> None:
    """Refuse two answers to the same question."""
    found = given(model, *fields)
    if len(found) > 1:
        raise BadInput(found[1], f"cannot be given with {found[0]}")


def exactly_one(model: Input, *fields: str) -> None:
    """Refuse two answers to the same question, or none."""
    at_most_one(model, *fields)
    if not given(model, *fields):
        raise BadInput(to_camel(fields[0]), "give one of " + ", ".join(map(to_camel, fields)))


def together(model: Input, *fields: str) -> None:
    """Refuse some of the fields without the others."""
    if found := given(model, *fields):
        required(model, f"with {found[0]}", *fields)


def required(model: Input, when: str, *fields: str) -> None:
    """Refuse the absence of fields that this case needs."""
    for field in fields:
        if not given(model, field):
            raise BadInput(to_camel(field), f"is required {when}")


def only(model: Input, applies: object, when: str, *fields: str) -> None:
    """Refuse fields that this case would ignore."""
    if not applies and (found := given(model, *fields)):
        raise BadInput(found[0], f"applies only {when}")
