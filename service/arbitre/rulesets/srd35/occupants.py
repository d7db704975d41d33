"""Who and what stands in an area, and which of them a spell catches."""

from enum import auto
from typing import Annotated

from pydantic import Field

from arbitre.engine import Choice
from arbitre.rulesets.srd35.grid import Spot, Square, block

Space = Annotated[int, Field(ge=1, le=8)]


class Being(Choice):
    """What a spell may find in its way."""

    LIVING = auto()
    UNDEAD = auto()
    CONSTRUCT = auto()
    OBJECT = auto()


class Subjects(Choice):
    """What a spell can affect."""

    ANYTHING = auto()
    CREATURES = auto()
    LIVING_CREATURES = auto()
    OBJECTS = auto()


AFFECTS = {
    Subjects.ANYTHING: tuple(Being),
    Subjects.CREATURES: (Being.LIVING, Being.UNDEAD, Being.CONSTRUCT),
    Subjects.LIVING_CREATURES: (Being.LIVING,),
    Subjects.OBJECTS: (Being.OBJECT,),
}


def footprint(square: Square, space: int) -> list[Spot]:
    """The squares of a creature, from its north-west one. An area needs only one of them."""
    return block(square.x, square.y, space, space)
