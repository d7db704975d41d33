"""Memorising and casting spells."""

from collections import Counter
from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.classes import Class, Magic
from arbitre.rulesets.bx.experience import refuse_the_dead
from arbitre.rulesets.bx.sheet import Alignment, Character, Spell, Spells, overfull

_LIGHT = Spell(name="Light", level=1, reversible=True)
EXAMPLE_MAGE = Character(character_class=Class.MAGIC_USER, max_hp=3, hp=3, spell_book=(_LIGHT,))


def refuse_overfull_book(book: tuple[Spell, ...], slots: tuple[int, ...]) -> None:
    """A book holds as many spells as its owner can memorise, and no more."""
    if excess := overfull(book, slots):
        raise ruleset.forbids("bx.spell-book", "full", level=excess[0], most=excess[1])


def magic_of(caster: Character, rule: str) -> Magic:
    """The caster's kind of magic. `rule` is the one that refuses a character who has none."""
    refuse_the_dead(caster)
    magic = caster.class_table().magic
    if magic is None:
        raise ruleset.forbids(rule, "no-magic")
    return magic


class MemorizeInput(Input):
    """A caster preparing for the day."""

    character: Character
    """The caster's sheet."""
    spells: Spells
    """Everything that will be in memory. Repeat a spell for a second copy."""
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


@ruleset.operation(
    rules=["bx.memorise-spells", "bx.reversed-spells", "bx.spell-book", "bx.damage-and-death"],
    example=MemorizeInput(character=EXAMPLE_MAGE, spells=(_LIGHT,)),
)
def memorize(morning: MemorizeInput, play: Play) -> MemorizeResult:
    """Memorise the day's spells.

    Draws nothing.
    """
    caster = morning.character
    arcane = magic_of(caster, "bx.memorise-spells") is Magic.ARCANE
    if not morning.slept:
        raise ruleset.forbids("bx.memorise-spells", "sleep")
    if arcane and not morning.book_at_hand:
        raise ruleset.forbids("bx.memorise-spells", "book")
    if excess := overfull(morning.spells, caster.spell_slots):
        raise ruleset.forbids("bx.memorise-spells", "slots", level=excess[0], most=excess[1])
    written = {(spell.name.casefold(), spell.level): spell for spell in caster.spell_book}
    for spell in morning.spells:
        page = written.get((spell.name.casefold(), spell.level))
        if arcane and page is None:
            raise ruleset.forbids("bx.spell-book", "missing", spell=spell.name)
        if spell.reversed and not arcane:
            raise ruleset.forbids("bx.reversed-spells", "divine")
        if spell.reversed and page and not page.reversible:
            raise ruleset.forbids("bx.reversed-spells", "one-form", spell=spell.name)
        if spell.reversed:
            play.explain("bx.reversed-spells", "memorized", spell=spell.name)
    room = _room(caster.spell_book, caster.spell_slots) if arcane else ()
    if any(room):
        play.explain("bx.spell-book", "room", count=sum(room))
    names = [spell.name for spell in morning.spells]
    play.explain("bx.memorise-spells", count=len(names), arcane=arcane)
    play.conclude("memorized", spells=names)
    return MemorizeResult(
        character=caster.changed(memorized=morning.spells),
        free_slots=_room(morning.spells, caster.spell_slots),
        room_in_book=room,
    )


class Hindrance(Choice):
    """Something in a caster's way. INTERRUPTED: hit, or failing a save, after losing the initiative."""

    BOUND = auto()
    GAGGED = auto()
    SILENCED = auto()
    MOVING = auto()
    OTHER_ACTION = auto()
    TARGET_UNSEEN = auto()
    UNSTABLE_FOOTING = auto()
    UNDECLARED = auto()
    INTERRUPTED = auto()


class Boon(Choice):
    """What a spell improves."""

    ATTACK = auto()
    DAMAGE = auto()
    ARMOR_CLASS = auto()
    SAVES = auto()
    MOVEMENT = auto()
    MORALE = auto()
    ABILITY_SCORE = auto()


_Boons = Annotated[tuple[Boon, ...], Field(max_length=7)]


class CastSpellInput(Input):
    """A caster letting a spell go."""

    character: Character
    """The caster's sheet."""
    spell: Name
    """The name of a memorised spell."""
    reversed: bool = False
    """Whether its reversed form is cast."""
    hindrances: Annotated[tuple[Hindrance, ...], Field(max_length=9)] = ()
    """Whatever is in the way."""
    improves: _Boons = ()
    """What this spell improves."""
    already_improved: _Boons = ()
    """What other spells already improve for the same target. Magic items do not count."""
    concentrating_on: Name | None = None
    """A spell that the caster is keeping up by concentration."""
    justified: bool = False
    """Whether the deity would excuse it: dire need for a lawful cleric, an ally of the faith for a chaotic one."""
    deity_prefers_reversed: bool = False
    """For a neutral cleric: which form the deity allows."""

    @model_validator(mode="after")
    def _hindrances_are_distinct(self) -> Self:
        if len(set(self.hindrances)) < len(self.hindrances):
            raise BadInput("hindrances", "names the same hindrance twice")
        return self


class CastSpellResult(Result):
    """What comes of it."""

    character: Character
    """The sheet, with one copy of the spell gone."""
    takes_effect: bool
    """False if it was interrupted."""
    improves: tuple[Boon, ...]
    """The improvements that count: those that no other spell already gives."""
    concentration_lost: bool
    """Whether the spell that was being kept up ends."""
    risks_disfavor: bool
    """Whether the deity may take offence. The penalty is the referee's, such as -1 to attack."""


def _refuse_the_hindered(hindrances: tuple[Hindrance, ...]) -> None:
    for hindrance in hindrances:
        if hindrance is Hindrance.UNSTABLE_FOOTING:
            raise ruleset.forbids("bx.unstable-footing")
        if hindrance is Hindrance.UNDECLARED:
            raise ruleset.forbids("bx.combat-sequence")
        if hindrance is Hindrance.OTHER_ACTION:
            raise ruleset.forbids("bx.round-actions", "casting")
        if hindrance is not Hindrance.INTERRUPTED:
            raise ruleset.forbids("bx.cast-spell", "hindered", hindrance=hindrance)


def _copy_to_spend(casting: CastSpellInput, magic: Magic) -> int:
    memory = casting.character.memorized
    copies = [at for at, spell in enumerate(memory) if spell.name.casefold() == casting.spell.casefold()]
    if not copies:
        raise ruleset.forbids("bx.cast-spell", "forgotten", spell=casting.spell)
    if casting.reversed and not any(memory[at].reversible for at in copies):
        raise ruleset.forbids("bx.reversed-spells", "one-form", spell=casting.spell)
    for at in copies:
        if magic is Magic.DIVINE or memory[at].reversed == casting.reversed:
            return at
    raise ruleset.forbids("bx.reversed-spells", "arcane")


def _offends(casting: CastSpellInput) -> bool:
    alignment = casting.character.alignment
    if alignment is Alignment.NEUTRAL:
        return casting.reversed != casting.deity_prefers_reversed
    return casting.reversed == (alignment is Alignment.LAWFUL) and not casting.justified


@ruleset.operation(
    rules=[
        *("bx.cast-spell", "bx.reversed-spells", "bx.spell-interruption", "bx.spell-stacking"),
        *("bx.spell-concentration", "bx.divine-disfavour", "bx.unstable-footing", "bx.combat-sequence"),
        *("bx.round-actions", "bx.damage-and-death"),
    ],
    example=CastSpellInput(character=EXAMPLE_MAGE.changed(memorized=(_LIGHT,)), spell="Light"),
)
def cast_spell(casting: CastSpellInput, play: Play) -> CastSpellResult:
    """Cast a memorised spell.

    Draws nothing.
    """
    caster = casting.character
    magic = magic_of(caster, "bx.cast-spell")
    _refuse_the_hindered(casting.hindrances)
    spent = _copy_to_spend(casting, magic)
    spell, works = caster.memorized[spent], Hindrance.INTERRUPTED not in casting.hindrances
    if casting.concentrating_on:
        play.explain("bx.spell-concentration", spell=casting.concentrating_on)
    play.explain("bx.cast-spell" if works else "bx.spell-interruption", spell=spell.name)
    if works and casting.reversed:
        play.explain("bx.reversed-spells", "cast")
    boons = tuple(dict.fromkeys(casting.improves)) if works else ()
    if wasted := [boon for boon in boons if boon in casting.already_improved]:
        play.explain("bx.spell-stacking", wasted=wasted)
    offends = works and magic is Magic.DIVINE and spell.reversible and _offends(casting)
    if offends:
        play.explain("bx.divine-disfavour")
    play.conclude("cast", spell=spell.name, works=works, reversed=casting.reversed)
    return CastSpellResult(
        character=caster.changed(memorized=caster.memorized[:spent] + caster.memorized[spent + 1 :]),
        takes_effect=works,
        improves=tuple(boon for boon in boons if boon not in wasted),
        concentration_lost=casting.concentrating_on is not None,
        risks_disfavor=offends,
    )
