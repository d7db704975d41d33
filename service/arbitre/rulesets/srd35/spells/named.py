"""A spell of which only the name and the level matter, as on a sheet."""

from typing import Self

from pydantic import ValidationInfo, field_validator

from arbitre.engine import Name
from arbitre.engine.models import Overridable
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.measures import SpellLevel
from arbitre.rulesets.srd35.spells.spell import SPELLS


class NamedSpell(Overridable):
    """The base of an input that names a spell, and may take its figures from the compendium."""

    id: Name | None = None
    """A spell of the compendium, by its id or its English or French name, in place of `name`."""
    name: Name
    """Its name. Required without `id`."""
    level: SpellLevel
    """Its level for this caster, without any metamagic. An `id` gives it, unless the class lists disagree."""

    @classmethod
    def named(cls, name: str) -> Self:
        """What the compendium gives. There is no level if it depends on the class."""
        spell = SPELLS[name]
        levels = {each.level for each in spell.levels if each.character_class} or {spell.levels[0].level}
        level = levels.pop() if len(levels) == 1 else None
        return cls.model_construct(id=spell.id, name=spell.name, level=level, school=spell.school)

    @field_validator("level", mode="before")
    @classmethod
    def _is_known(cls, level: object, earlier: ValidationInfo) -> object:
        if level is None and earlier.data.get("id"):
            raise BadInput(
                "",
                f"is required, since the level of {earlier.data.get('name')} depends on the class",
                french="est requis, car le niveau de ce sort dépend de la classe",
            )
        return level
