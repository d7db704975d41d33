"""A spell's area line: its shape, its size, and how it fills."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input
from arbitre.engine.checks import exactly_when, only
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.measures import SQUARE, Distance, millimeters

LARGEST_AREA = 60


class Shape(Choice):
    """The form of an area. SHAPED is one that the caster builds out of blocks. A CUBE is centred on its origin."""

    SPHERE = auto()
    CONE = auto()
    CYLINDER = auto()
    LINE = auto()
    SHAPED = auto()
    CUBE = auto()


class Propagation(Choice):
    """How an area fills: at once in straight lines, the same but lastingly, or around corners."""

    BURST = auto()
    EMANATION = auto()
    SPREAD = auto()


class SpellArea(Input):
    """A spell's area line."""

    shape: Shape = Shape.SPHERE
    """Its form."""
    size: Distance | None = None
    """A sphere's or cylinder's radius, a cone's or line's length, or a cube's side: 1.5 to 90 m, or 5 to 300 feet."""
    propagation: Propagation = Propagation.BURST
    """How a sphere or cone fills. Another shape may be an EMANATION, but not a SPREAD."""
    height: Distance | None = None
    """The height of a cylinder."""
    blocks: Annotated[int, Field(ge=1, le=100)] | None = None
    """For SHAPED, how many cubes of 3 m the spell gives, if they are to be counted."""

    @model_validator(mode="after")
    def _fits_its_shape(self) -> Self:
        exactly_when(self, self.shape is not Shape.SHAPED, "for a shape other than SHAPED", "size")
        if self.size and not SQUARE <= millimeters(self.size) <= LARGEST_AREA * SQUARE:
            raise BadInput("size", "must be from 1.5 to 90 metres, or from 5 to 300 feet")
        if self.size and self.shape is Shape.CUBE and millimeters(self.size) % (2 * SQUARE):
            raise BadInput(
                "size",
                "must be a multiple of 3 metres, or 10 feet, for a CUBE",
                french="doit être un multiple de 3 mètres pour un CUBE",
            )
        if self.propagation is Propagation.SPREAD and self.shape not in (Shape.SPHERE, Shape.CONE):
            raise BadInput("propagation", "only a SPHERE or a CONE can be a SPREAD")
        only(self, self.shape is Shape.CYLINDER, "to a CYLINDER", "height")
        only(self, self.shape is Shape.SHAPED, "to a SHAPED area", "blocks")
        return self


def radius(area: SpellArea) -> int:
    """An area's size in whole squares. For a cube, that from its centre to a side."""
    squares = millimeters(area.size) // SQUARE if area.size else 0
    return squares // 2 if area.shape is Shape.CUBE else squares
