"""Memorising spells."""

from collections import Counter

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import Magic
from arbitre.rulesets.bx.magic.casters import EXAMPLE_MAGE, EXAMPLE_SPELL, magic_of, page_of
from arbitre.rulesets.bx.magic.memory import refuse_off_list
from arbitre.rulesets.bx.magic.spells import SPELLS, Spell, Spells
from arbitre.rulesets.bx.sheet import Character, overfull_level


class MemorizeInput(Input):
    """A caster preparing for the day."""

    character: Character
    """The caster's sheet."""
    spells: Spells
    """Everything that will be in memory. Give each as `{"id": "sleep"}`. Repeat a spell for a second copy."""
    slept: bool = True
    """Whether the night's sleep was unbroken."""
    book_at_hand: bool = True
    """Whether an arcane caster has their own book with them."""


class MemorizeResult(Result):
    """The caster, an hour later."""

    character: Character
    """The sheet."""
    free_slots: tuple[int, ...]
    """The slots left empty, from spell level 1."""
    room_in_book: tuple[int, ...]
    """For an arcane caster: the spells still to learn from a mentor or by research, from spell level 1."""


def _room(spells: tuple[Spell, ...], slots: tuple[int, ...]) -> tuple[int, ...]:
    held = Counter(spell.level for spell in spells)
    return tuple(max(0, most - held[level]) for level, most in enumerate(slots, 1))


def _has_own_effects(spell: Spell) -> bool:
    entry = SPELLS.find(spell.id) if spell.id else None
    usual = (entry.effects, entry.reversed_effects) if entry else ((), ())
    return (spell.effects, spell.reversed_effects) != usual


def _as_written(spell: Spell, book: tuple[Spell, ...]) -> Spell:
    """A spell that is only named has the effects of its page, where those or their name are the caster's own."""
    page = page_of(spell, book)
    if page is None or _has_own_effects(spell):
        return spell
    renamed = page.id and not spell.listed(Magic.ARCANE).id
    if not (renamed or _has_own_effects(page)):
        return spell
    reversed = spell.is_held_reversed(Magic.ARCANE) if page.id else spell.reversed
    if reversed and not page.reversible:
        return spell
    return page.changed(level=spell.level, reversed=reversed)


@ruleset.operation(
    rules=[
        "bx.memorise-spells",
        "bx.reversed-spells",
        "bx.spell-book",
        "bx.spell-lists",
        "bx.damage-and-death",
        "bx.condition",
    ],
    example=MemorizeInput(character=EXAMPLE_MAGE, spells=(EXAMPLE_SPELL,)),
)
def memorize(morning: MemorizeInput, play: Play) -> MemorizeResult:
    """Memorise the day's spells.

    Draws nothing.
    """
    caster = morning.character
    magic = magic_of(caster, "bx.memorise-spells")
    arcane, spells = magic is Magic.ARCANE, tuple(spell.as_cast_by(magic) for spell in morning.spells)
    spells = tuple(_as_written(spell, caster.spell_book) for spell in spells)
    refuse_off_list(spells, magic)
    if not morning.slept:
        raise ruleset.forbids("bx.memorise-spells", "sleep")
    if arcane and not morning.book_at_hand:
        raise ruleset.forbids("bx.memorise-spells", "book")
    if excess := overfull_level(spells, caster.spell_slots):
        raise ruleset.forbids("bx.memorise-spells", "slots", level=excess[0], most=excess[1])
    for spell in spells:
        page = page_of(spell, caster.spell_book)
        if arcane and (page is None or page.level != spell.level):
            raise ruleset.forbids("bx.spell-book", "missing", spell=spell.called())
        if spell.reversed and not arcane:
            raise ruleset.forbids("bx.reversed-spells", "divine")
        if spell.reversed and page and not (page.listed(magic) if spell.id else page).reversible:
            raise ruleset.forbids("bx.reversed-spells", "one-form", spell=spell.called())
        if spell.reversed:
            play.explain("bx.reversed-spells", "memorized", spell=spell.called())
    room = _room(caster.spell_book, caster.spell_slots) if arcane else ()
    if any(room):
        play.explain("bx.spell-book", "room", count=sum(room))
    names = [spell.called(spell.reversed) for spell in spells]
    play.explain("bx.memorise-spells", count=len(names), arcane=arcane)
    play.conclude("memorized", spells=names)
    return MemorizeResult(
        character=caster.changed(memorized=spells),
        free_slots=_room(spells, caster.spell_slots),
        room_in_book=room,
    )
