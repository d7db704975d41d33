"""Finding a spell in a caster's memory, by any of its names."""

from collections.abc import Iterable
from typing import NamedTuple

from arbitre.engine import Play, Translated
from arbitre.engine.checks import under
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import Magic
from arbitre.rulesets.bx.effects.effect import Effect
from arbitre.rulesets.bx.magic.spells import SPELLS, Spell, same_name
from arbitre.rulesets.bx.monsters.monster import Monster


class Recalled(NamedTuple):
    """A spell about to be cast."""

    copy: Spell | None
    """The copy in memory that it spends, if the caster's memory is known."""
    spell: Spell
    reversed: bool
    chosen: tuple[Effect, ...] | None = None
    """Its effects, if the caster has made a choice."""

    def choosing(self, use: str | None, form: str | None) -> "Recalled":
        """The same, for one of its uses, or to change a creature into this monster."""
        effects = self.spell.form(self.reversed, use)
        if form is None:
            return self._replace(chosen=effects)
        with under("form"):
            monster = Monster.named(form)
        shaped = tuple(
            each.changed(condition=each.condition.changed(form=monster.id))
            for each in effects
            if each.condition and each.condition.form
        )
        if not shaped:
            raise BadInput(
                "form",
                "applies only to a spell that changes a body",
                french="ne vaut que pour une métamorphose",
            )
        return self._replace(chosen=shaped)

    def effects(self) -> tuple[Effect, ...]:
        """The uses of the form that is cast."""
        return self.chosen or self.spell.form(self.reversed)

    def called(self) -> Translated | str:
        """The name of that form."""
        return self.spell.called(self.reversed)

    def spent_from(self, memory: tuple[Spell, ...]) -> tuple[Spell, ...]:
        """Memory without one copy of it."""
        if self.copy not in memory:
            return memory
        at = memory.index(self.copy)
        return memory[:at] + memory[at + 1 :]

    def explain_what_is_left(self, play: Play) -> None:
        """Say what the referee has to settle of it."""
        self.spell.explain_what_is_left("bx.cast-spell", play)


def refuse_off_list(spells: Iterable[Spell], magic: Magic | None) -> None:
    """Refuse a spell of the other kind of magic."""
    for spell in spells:
        if magic and spell.magic not in (None, magic):
            raise ruleset.forbids("bx.spell-lists", spell=spell.called(), arcane=magic is Magic.ARCANE)


def _copies(memory: tuple[Spell, ...], name: str, entry: Spell | None) -> list[Spell]:
    found = [each for each in memory if each.name.casefold() == name.casefold()]
    return found or [
        each
        for each in memory
        if same_name(each.name, name)
        or each.is_reversed_name(name)
        or (entry and (each.id or each.listed(entry.magic).id) == entry.id)
    ]


def recall(
    memory: tuple[Spell, ...], name: str, magic: Magic | None, *, reversed: bool | None = None
) -> Recalled:
    """The spell of this name, or the refusal that says why it cannot be cast.

    Without `reversed`, the name alone gives the form. With it, a copy that has only this name must agree.
    """
    entry = SPELLS.find(name)
    entry = entry and entry.as_cast_by(magic)
    copies = _copies(memory, name, entry)
    if not copies:
        refuse_off_list([entry] if entry else [], magic)
        raise ruleset.forbids("bx.cast-spell", "forgotten", spell=entry.called() if entry else name)
    refuse_off_list(copies, magic)
    by_name = any(each.listed(magic).is_reversed_name(name) for each in copies)
    if reversed and not any(each.reversible for each in copies):
        raise ruleset.forbids("bx.reversed-spells", "one-form", spell=name)
    form = reversed or by_name
    for copy in copies:
        by_flag = reversed is not None and not copy.id and copy.name.casefold() == name.casefold()
        held = copy.reversed == reversed if by_flag else copy.is_held_reversed(magic) == form
        if held or magic is Magic.DIVINE:
            return Recalled(copy, copy.listed(magic), form)
    raise ruleset.forbids("bx.reversed-spells", "arcane")
