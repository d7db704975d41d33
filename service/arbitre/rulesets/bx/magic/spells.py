"""A spell, and the compendium of the two lists."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from arbitre.engine import Entry, Name, Translated
from arbitre.engine.checks import only
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import SpellLevel
from arbitre.rulesets.bx.characters.classes import Magic
from arbitre.rulesets.bx.effects.effect import Effect, Effects
from arbitre.spelling import folded

# Nine spells are on both lists, with other figures. The plain id is the cleric's.
_ARCANE_TWIN = "-magic-user"


def same_name(one: str, other: str) -> bool:
    """Whether two names differ only in case, accents or spacing."""
    return one == other or folded(one).replace(" ", "") == folded(other).replace(" ", "")


class Spell(Entry):
    """A spell, in a book or in memory. Give its `id`, or else a name and a level."""

    level: SpellLevel
    """Its spell level. Required without `id`."""
    reversible: bool = False
    """Whether it has a reversed form."""
    reversed: bool = False
    """Whether an arcane caster has memorised the reversed form."""
    magic: Magic | None = None
    """The list that it is on. Absent: any caster may have it."""
    effects: Effects = ()
    """Its uses. The first that suits the target is the one cast."""
    reversed_name: Name | None = None
    """What its reversed form is called."""
    reversed_effects: Effects = ()
    """The uses of that form."""

    @model_validator(mode="before")
    @classmethod
    def _the_reversed_name_means_that_form(cls, given: Any) -> Any:
        name = given.get("id") if isinstance(given, dict) else None
        entry = SPELLS.find(name) if isinstance(name, str) else None
        reverses = entry and isinstance(name, str) and entry.is_reversed_name(name)
        return {"reversed": True} | given if reverses else given

    @model_validator(mode="after")
    def _only_a_reversible_spell_is_reversed(self) -> Self:
        only(self, self.reversible, "to a reversible spell", "reversed", "reversed_name", "reversed_effects")
        return self

    def form(self, reversed: bool | None = None, use: str | None = None) -> tuple[Effect, ...]:
        """The effects of one form, by default the one in memory, and of one use, by default its first."""
        effects = self.reversed_effects if (self.reversed if reversed is None else reversed) else self.effects
        uses = list(dict.fromkeys(each.use for each in effects if each.use))
        if not (uses or use):
            return effects
        chosen = next((each for each in uses if same_name(each, use)), None) if use else effects[0].use
        if use and not chosen:
            raise BadInput(
                "use",
                f"must be one of {', '.join(uses)}" if uses else "is not for this spell, which has no choice",
                french=f"doit être l’un de {', '.join(uses)}"
                if uses
                else "ne vaut pas pour ce sort, sans choix",
            )
        return tuple(each for each in effects if each.use == chosen)

    def called(self, reversed: bool = False) -> Translated | str:
        """The name of one form, for a sentence."""
        name = self.worded("reversed_name" if reversed and self.reversed_name else "name")
        if isinstance(name, str):
            return name
        return Translated(name.english.partition(" (")[0], name.french.partition(" (")[0])

    def is_reversed_name(self, name: str) -> bool:
        """Whether this is what its reversed form is called, in either language."""
        if not self.reversed_name:
            return False
        own = self.called(reversed=True)
        return any(
            same_name(name, each) for each in ([own] if isinstance(own, str) else [own.english, own.french])
        )

    def is_held_reversed(self, magic: Magic | None) -> bool:
        """Whether this copy is the reversed form: it says so, or it is only a level and the name of that form."""
        return self.reversed or (
            (entry := self.listed(magic)) is not self and entry.is_reversed_name(self.name)
        )

    def as_cast_by(self, magic: Magic | None) -> Self:
        """For a spell on both lists: the entry on this one, with whatever the caller changed."""
        if self.id is None or magic is None or self.magic in (None, magic):
            return self
        twin = self.id + _ARCANE_TWIN if magic is Magic.ARCANE else self.id.removesuffix(_ARCANE_TWIN)
        if twin == self.id or not SPELLS.find(twin):
            return self
        entry = SPELLS[self.id]
        changes = {name: value for name, value in self if value != getattr(entry, name)}
        return self.model_validate({"id": twin} | changes)

    def listed(self, magic: Magic | None) -> "Spell":
        """One that is only a name and a level is played as the entry of that name and level, if there is one."""
        entry = None if self.id or self.effects or self.reversed_effects else SPELLS.find(self.name)
        entry = entry and entry.as_cast_by(magic)
        return entry if entry and entry.level == self.level and entry.magic is magic else self


Spells = Annotated[tuple[Spell, ...], Field(max_length=54)]

SPELLS = ruleset.compendium(
    "spells", Spell, {"level": lambda spell: spell.level, "magic": lambda spell: spell.magic}
)
