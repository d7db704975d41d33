"""Reading a scroll, for better or worse."""

from collections.abc import Sequence
from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name, Play, Result
from arbitre.engine.checks import only, required
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import Class, Magic
from arbitre.rulesets.bx.characters.energy_drain import EnergyDrainInput, energy_drain
from arbitre.rulesets.bx.characters.equip import refuse_forbidden_equipment
from arbitre.rulesets.bx.effects.afflictions import afflict
from arbitre.rulesets.bx.effects.conditions import ENDED_BY_ACTING, Condition, ConditionKind
from arbitre.rulesets.bx.effects.creature import creature_of
from arbitre.rulesets.bx.effects.wounds import sap
from arbitre.rulesets.bx.items.item import answering_to, replaced
from arbitre.rulesets.bx.magic.targets import is_sealed
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able, states_of
from arbitre.rulesets.bx.states import Deed, State, refuse_unable
from arbitre.rulesets.bx.treasure.magic_items import Curse

WARD_METERS = 3
SLOW_HEALING = Condition(kind=ConditionKind.CURSED, cause="Cursed scroll", slows_healing=True)
_Names = Annotated[tuple[Name, ...], Field(max_length=50)]


class Scroll(Choice):
    """What a scroll holds."""

    ARCANE_SPELLS = auto()
    DIVINE_SPELLS = auto()
    PROTECTION = auto()
    CURSE = auto()


_MAGIC_OF = {Scroll.ARCANE_SPELLS: Magic.ARCANE, Scroll.DIVINE_SPELLS: Magic.DIVINE}


class ReadScrollInput(Input):
    """A character unrolling a scroll."""

    character: Character
    """The reader's sheet."""
    scroll: Scroll
    """What it holds."""
    in_darkness: bool = False
    """Whether there is too little light to read."""
    voiceless: bool = False
    """Whether the reader cannot speak."""
    deciphered: bool = True
    """ARCANE_SPELLS only: whether magic has made it readable."""
    spells: _Names = ()
    """The spells written on it."""
    spell: Name | None = None
    """The one that is read. Absent: the first."""
    attacks_from_circle: bool = False
    """PROTECTION only: whether someone inside then attacks a warded monster."""
    curse: Curse | None = None
    """CURSE only: which one. Absent: a d6 picks among the book's six."""
    magic_items: _Names = ()
    """CURSE only: the reader's magic items, of which one may vanish. Absent: the sheet's `items`."""

    @model_validator(mode="after")
    def _options_fit_the_scroll(self) -> Self:
        written = self.scroll in _MAGIC_OF
        only(self, written, "to a scroll of spells", "spells", "spell")
        only(self, self.scroll is Scroll.ARCANE_SPELLS, "to ARCANE_SPELLS", "deciphered")
        only(self, self.scroll is Scroll.PROTECTION, "to PROTECTION", "attacks_from_circle")
        only(self, self.scroll is Scroll.CURSE, "to a CURSE", "curse", "magic_items")
        required(self, written, "for a scroll of spells", "spells")
        if self.spell and self.spell not in self.spells:
            raise BadInput("spell", "is not among the scroll's spells")
        return self


class ReadScrollResult(Result):
    """What the reading does."""

    character: Character
    """The reader's sheet, as a curse leaves it. A summoning or a transformation is the referee's to play."""
    spell_cast: str | None = None
    """The spell that was cast."""
    spells_left: tuple[str, ...] = ()
    """The spells still on the scroll."""
    ward_meters: int = 0
    """The radius of the circle that now follows the reader. It stops neither missiles nor magic."""
    curse: Curse | None = None
    """The curse that strikes."""
    summoned_hit_dice: int | None = None
    """The hit dice of the monster that appears, and surprises the reader."""
    item_lost: str | None = None
    """The magic item that vanishes."""


def refuse_unable_reader(
    reader: Character, scroll: Scroll, hindrances: Sequence[State] = (), *, deciphered: bool = True
) -> None:
    """Refuse one who cannot read this scroll. A curse takes only a look."""
    states = [*states_of(reader), *hindrances]
    refuse_unable(Deed.USE_ITEM, states)
    refuse_unable(Deed.LOOK_AT_SCROLL, states)
    if scroll is not Scroll.CURSE:
        refuse_unable(Deed.READ_ALOUD, states)
    if magic := _MAGIC_OF.get(scroll):
        if reader.class_table().magic is not magic:
            raise ruleset.forbids("bx.scroll-use", "caster", divine=magic is Magic.DIVINE)
        refuse_unable(Deed.USE_TALENT, states)
        refuse_forbidden_equipment(reader.class_table(), reader.worn(), ())
        if magic is Magic.ARCANE and not deciphered:
            raise ruleset.forbids("bx.scroll-use", "cipher")


def _cast(reading: ReadScrollInput, play: Play) -> ReadScrollResult:
    spell, left = reading.spell or reading.spells[0], list(reading.spells)
    left.remove(spell)
    play.explain("bx.scroll-use", spell=spell, left=len(left))
    if is_sealed(reading.character, spell, play):
        play.conclude("cast-sealed", spell=spell)
    else:
        play.conclude("cast", spell=spell, works=True, reversed=False)
    reader = reading.character.without(*ENDED_BY_ACTING)
    return ReadScrollResult(character=reader, spell_cast=spell, spells_left=tuple(left))


def _apply_curse(reading: ReadScrollInput, play: Play) -> ReadScrollResult:
    reader = reading.character
    curse = reading.curse or play.pick(tuple(Curse), "curse")
    play.explain("bx.cursed-scroll", curse=curse)
    held, lost = {at: item.name for at, item in enumerate(reader.items) if item.is_magical()}, None
    if curse is Curse.ENERGY_DRAIN:
        reader = energy_drain.rule(EnergyDrainInput(character=reader), play).character
    elif curse is Curse.SLOW_HEALING:
        victim = creature_of(reader)
        afflict(victim, SLOW_HEALING, play)
        reader = victim.as_sheet()
    elif curse is Curse.LOST_ITEM and (reading.magic_items or held):
        if reading.magic_items:
            lost = play.pick(reading.magic_items, "lost-item")
            place = next((at for at in answering_to(lost, reader.items) if at in held), None)
        else:
            place = play.pick(list(held), "lost-item")
            lost = held[place]
        if place is not None:
            reader = reader.holding(replaced(reader.items, place, None))
        play.explain("bx.cursed-scroll", "lost", item=lost)
    elif curse is Curse.PRIME_REQUISITE_REROLLED:
        primes = reader.class_table().prime_requisites
        prime = play.pick(primes, "prime-requisite") if len(primes) > 1 else primes[0]
        score = int(play.sum(3, 6, "ability"))
        victim = creature_of(reader.changed(abilities=reader.abilities.changed(**{prime.lower(): score})))
        play.explain("bx.cursed-scroll", "rerolled", ability=prime, score=score)
        if victim.as_sheet().scores().strength != reader.scores().strength:
            sap(victim, play)
        reader = victim.as_sheet()
    play.conclude("cursed", curse=curse)
    summoned = reader.level if curse is Curse.SUMMONING else None
    return ReadScrollResult(character=reader, curse=curse, summoned_hit_dice=summoned, item_lost=lost)


@ruleset.operation(
    rules=ruleset.rule_ids(
        "scroll-use condition protection-scroll cursed-scroll class-eligibility", energy_drain.rules
    ),
    example=ReadScrollInput(
        character=Character(character_class=Class.ELF, max_hp=5, hp=5), scroll=Scroll.CURSE
    ),
)
def read_scroll(reading: ReadScrollInput, play: Play) -> ReadScrollResult:
    """Read a scroll of spells, of protection, or with a curse on it.

    Draws only for a curse: a d6 unless it is given, then whatever that curse rolls.
    """
    hindrances = [State.IN_DARKNESS] * reading.in_darkness + [State.SILENCED] * reading.voiceless
    refuse_unable_reader(reading.character, reading.scroll, hindrances, deciphered=reading.deciphered)
    reading = reading.changed(character=reading.character.without(ConditionKind.CONCENTRATING))
    if reading.scroll is Scroll.CURSE:
        return _apply_curse(reading, play)
    refuse_unless_able(reading.character, Deed.CHOOSE)
    if reading.scroll is not Scroll.PROTECTION:
        return _cast(reading, play)
    play.explain("bx.protection-scroll", broken=reading.attacks_from_circle)
    play.conclude("ward", broken=reading.attacks_from_circle)
    return ReadScrollResult(
        character=reading.character, ward_meters=0 if reading.attacks_from_circle else WARD_METERS
    )
