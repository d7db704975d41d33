"""A caster's sheet: spells known, spells prepared, and slots spent."""

from collections.abc import Sequence
from enum import auto
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name, Result, Sheet, derived
from arbitre.engine.checks import distinct, only
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.casters.classes import (
    CASTING,
    SPELL_LEVELS,
    Class,
    Magic,
    bonus_spells,
    minimum_score,
    save_dc,
)
from arbitre.rulesets.srd35.casters.domains import Domain
from arbitre.rulesets.srd35.casters.experience import Experience
from arbitre.rulesets.srd35.measures import Bonus, Hour, Score, SpellLevel, same_name
from arbitre.rulesets.srd35.schools.subschools import School
from arbitre.rulesets.srd35.spells.metamagic import Feats, check_feats, slot_needed
from arbitre.rulesets.srd35.spells.named import NamedSpell
from arbitre.rulesets.srd35.spells.spell import SPELLS, Spell, SpellFamily, domain_levels

PAGES_PER_BOOK = 100


class Morality(Choice):
    """Where an alignment stands between good and evil."""

    GOOD = auto()
    NEUTRAL = auto()
    EVIL = auto()


class KnownSpell(NamedSpell):
    """A spell in a spellbook or a repertoire, or a researched one that a divine caster has been taught."""

    school: School | None = None
    """Its school."""
    lost: bool = False
    """Whether a wizard knows it but has lost the book that it was in."""


class PreparedSpell(NamedSpell):
    """One prepared copy of a spell."""

    slot_level: SpellLevel | None = None
    """The level of the slot that holds it. Absent: the spell's own, with what its metamagic adds."""
    domain_slot: bool = False
    """Whether it is in a cleric's domain slot."""
    metamagic: Feats = ()
    """The feats that it was prepared with."""
    heighten_to: SpellLevel | None = None
    """With HEIGHTEN, the level that it was raised to."""

    @model_validator(mode="before")
    @classmethod
    def _takes_its_domains_level(cls, given: Any) -> Any:
        """In a domain slot, an `id` gives the spell's level in the domains, and not on the class lists."""
        if not isinstance(given, dict) or "level" in given or not isinstance(given.get("id"), str):
            return given
        entry = SPELLS.find(given["id"])
        if entry is None or not given.get("domainSlot", given.get("domain_slot")):
            return given
        levels = set(domain_levels(entry, tuple(Domain)))
        if len(levels) > 1:
            raise BadInput(
                "level",
                f"is required, since the level of {entry.name} depends on the domain",
                french="est requis, car le niveau de ce sort dépend du domaine",
            )
        return given | {"level": levels.pop()} if levels else given

    @model_validator(mode="after")
    def _fits_its_slot(self) -> Self:
        check_feats(self.metamagic, self.heighten_to)
        if self.heighten_to is not None and self.heighten_to <= self.level:
            raise BadInput(
                "heightenTo", "must be above the spell's level", french="doit dépasser le niveau du sort"
            )
        if slot_of(self) < slot_needed(self.level, self.metamagic, self.heighten_to):
            raise BadInput(
                "slotLevel", "is below the spell's level" + ", with its metamagic" * bool(self.metamagic)
            )
        return self


def slot_of(spell: PreparedSpell) -> int:
    """The level of the slot that holds a spell."""
    if spell.slot_level is None:
        return slot_needed(spell.level, spell.metamagic, spell.heighten_to)
    return spell.slot_level


class SpentSlot(Input):
    """A slot that has been used since spells were last renewed."""

    level: SpellLevel
    """Its level."""
    domain_slot: bool = False
    """Whether it is a cleric's domain slot."""
    hour: Hour | None = None
    """When it was used, on the caller's game clock. Absent: too long ago to count against the next day."""


class FailedStudy(Input):
    """A spell that a wizard failed to understand."""

    name: Name
    """Its name."""
    spellcraft: Bonus
    """The Spellcraft modifier at the time, which must be bettered before another try."""


class SlotLevel(Result):
    """A caster's slots of one spell level."""

    level: int
    """The spell level."""
    base: int
    """The slots that the class table gives."""
    bonus: int
    """Those for a high casting ability, and the sheet's `extraSlots`."""
    domain: int
    """A cleric's domain slot, on top of the others."""
    total: int
    """All of them."""
    prepared: int
    """How many hold a spell."""
    spent: int
    """How many are used."""
    open: int
    """How many are neither: a bard's or sorcerer's spells left, or slots that can still be filled."""
    castable: bool
    """Whether the casting ability allows spells of this level. If not, the slots take lower ones."""
    save_dc: int
    """The save DC of the caster's spells of this level."""


class Caster(Sheet):
    """A spellcaster of one class. A character with two casting classes has two sheets."""

    character_class: Class
    """The class."""
    level: Annotated[int, Field(ge=1, le=20)]
    """The level in that class."""
    ability_score: Score
    """The casting ability: Intelligence for a wizard, Charisma for a bard or sorcerer, otherwise Wisdom."""
    name: Name | None = None
    """The character's name."""
    caster_level_adjustment: Annotated[int, Field(ge=-10, le=10)] = 0
    """What a class feature or other power adds to the caster level of every spell."""
    concentration: Bonus = 0
    """The Concentration modifier."""
    spellcraft: Bonus = 0
    """The Spellcraft modifier."""
    experience: Experience | None = None
    """Experience points, needed only for spells that cost some."""
    domains: Annotated[tuple[Domain, ...], Field(max_length=2)] = ()
    """A cleric's two domains."""
    alignment: Morality | None = None
    """The caster's alignment, which sets a cleric's spontaneous spells."""
    deity_alignment: Morality | None = None
    """That of the caster's deity."""
    conversion: SpellFamily | None = None
    """CURE or INFLICT: the choice made at creation by a neutral cleric of a neutral deity."""
    specialty: School | None = None
    """A specialist wizard's school."""
    prohibited_schools: Annotated[tuple[School, ...], Field(max_length=7)] = ()
    """The schools that the specialist gave up."""
    extra_slots: Annotated[tuple[SpellLevel, ...], Field(max_length=30)] = ()
    """The level of each slot from another source, such as specialisation. It counts once that level is open."""
    spellbooks: Annotated[int, Field(ge=1, le=30)] = 1
    """How many books of 100 pages a wizard writes in."""
    known: Annotated[tuple[KnownSpell, ...], Field(max_length=500)] = ()
    """A wizard's spellbook, a bard's or sorcerer's repertoire, or a divine caster's researched spells."""
    prepared: Annotated[tuple[PreparedSpell, ...], Field(max_length=200)] = ()
    """The spells prepared and not yet cast, one entry for each copy."""
    spent: Annotated[tuple[SpentSlot, ...], Field(max_length=200)] = ()
    """The slots used."""
    failed_studies: Annotated[tuple[FailedStudy, ...], Field(max_length=200)] = ()
    """The spells that a wizard failed to understand."""
    spell_focus: Annotated[tuple[School, ...], Field(max_length=8)] = ()
    """The schools of the feat Spell Focus, which adds 1 to their DCs."""
    greater_spell_focus: Annotated[tuple[School, ...], Field(max_length=8)] = ()
    """Those of them that Greater Spell Focus adds 1 more to."""
    spell_penetration: bool = False
    """The feat that adds 2 to checks against spell resistance."""
    greater_spell_penetration: bool = False
    """The feat that adds 2 more."""

    @derived
    def magic(self) -> Magic:
        """Whether the caster's spells are arcane or divine."""
        return CASTING[self.character_class].magic

    @derived
    def spontaneous(self) -> bool:
        """Whether spells are picked at casting rather than prepared."""
        return CASTING[self.character_class].spontaneous

    @derived
    def caster_level(self) -> int:
        """The caster level, adjustment included; 0 for a paladin or ranger below level 4."""
        return adjusted_level(self, 0)

    @derived
    def slots(self) -> tuple[SlotLevel, ...]:
        """The slots of each spell level that the class level opens."""
        return tuple(_slot_level(self, level) for level in SPELL_LEVELS if has_spell_level(self, level))

    @derived
    def spellbook_pages(self) -> int:
        """The pages written in a wizard's books."""
        if self.character_class is not Class.WIZARD:
            return 0
        return sum(pages(spell.level) for spell in self.known if not spell.lost)

    @model_validator(mode="after")
    def _suits_its_class(self) -> Self:
        cleric, wizard = self.character_class is Class.CLERIC, self.character_class is Class.WIZARD
        only(self, cleric, "to a cleric", "domains", "conversion")
        only(self, wizard, "to a wizard", "specialty", "prohibited_schools", "spellbooks", "failed_studies")
        only(self, not self.spontaneous, "to a class that prepares its spells", "prepared")
        if not wizard and any(spell.lost for spell in self.known):
            raise BadInput("known", "only a wizard has spells in a book that can be lost")
        distinct(self.domains, "domains")
        distinct(self.prohibited_schools, "prohibited_schools")
        distinct([spell.name.casefold() for spell in self.known], "known")
        if self.specialty is School.UNIVERSAL:
            raise BadInput("specialty", "UNIVERSAL is no school to specialise in")
        if School.UNIVERSAL in self.prohibited_schools:
            raise BadInput("prohibitedSchools", "UNIVERSAL is no school to give up")
        if self.specialty in self.prohibited_schools:
            raise BadInput("prohibitedSchools", "holds the wizard's own specialty")
        if cleric:
            _check_faith(self)
        return self

    @model_validator(mode="after")
    def _has_its_feats_in_order(self) -> Self:
        distinct(self.spell_focus, "spell_focus")
        distinct(self.greater_spell_focus, "greater_spell_focus")
        if School.UNIVERSAL in self.spell_focus:
            raise BadInput("spellFocus", "UNIVERSAL is no school to focus on")
        if not set(self.greater_spell_focus) <= set(self.spell_focus):
            raise BadInput("greaterSpellFocus", "holds a school that is not in spellFocus")
        only(self, self.spell_penetration, "with spellPenetration", "greater_spell_penetration")
        return self

    @model_validator(mode="after")
    def _fits_its_slots(self) -> Self:
        for level, domain in dict.fromkeys((slot_of(each), each.domain_slot) for each in self.prepared):
            if free_slots(self, level, domain) < 0:
                slots = f"{'domain ' if domain else ''}slots of level {level}"
                raise BadInput(
                    "prepared",
                    f"holds more spells than the unspent {slots}",
                    french=f"compte plus de sorts que d’emplacements libres de niveau {level}",
                )
        return self


def _check_faith(cleric: Caster) -> None:
    sides = (cleric.alignment, cleric.deity_alignment)
    if Morality.GOOD in sides and Morality.EVIL in sides:
        raise BadInput("deityAlignment", "a cleric and a deity cannot be one good and the other evil")
    if cleric.conversion is SpellFamily.SUMMON_NATURES_ALLY:
        raise BadInput("conversion", "must be CURE or INFLICT")
    if cleric.conversion and cleric.conversion is not converts_to(cleric):
        raise BadInput("conversion", f"the alignments impose {converts_to(cleric)}")


def converts_to(caster: Caster) -> SpellFamily | None:
    """The spells that a caster may trade a prepared one for."""
    if caster.character_class is Class.DRUID:
        return SpellFamily.SUMMON_NATURES_ALLY
    if caster.character_class is not Class.CLERIC:
        return None
    sides = (caster.alignment, caster.deity_alignment)
    if Morality.GOOD in sides:
        return SpellFamily.CURE
    return SpellFamily.INFLICT if Morality.EVIL in sides else caster.conversion


def adjusted_level(caster: Caster, adjustment: int) -> int:
    """The caster level, with the sheet's adjustment and one spell's own."""
    base = CASTING[caster.character_class].caster_level(caster.level)
    return max(base + caster.caster_level_adjustment + adjustment, 1) if base else 0


def pages(spell_level: int) -> int:
    """The room that a spell takes in a book."""
    return max(spell_level, 1)


def has_spell_level(caster: Caster, spell_level: int) -> bool:
    """Whether the class level gives spells of this level, if only bonus ones."""
    return CASTING[caster.character_class].base_slots(caster.level, spell_level) is not None


def slot_count(caster: Caster, level: int, domain: bool) -> int:
    """How many slots of a level a caster has: domain slots, or the others."""
    base = CASTING[caster.character_class].base_slots(caster.level, level)
    if base is None:
        return 0
    if domain:
        return int(caster.character_class is Class.CLERIC and level > 0)
    return base + bonus_spells(caster.ability_score, level) + caster.extra_slots.count(level)


def free_slots(caster: Caster, level: int, domain: bool) -> int:
    """The slots that are neither prepared nor spent. Negative if lost ability has taken some away."""
    filled = sum(slot_of(each) == level and each.domain_slot == domain for each in caster.prepared)
    spent = sum(each.level == level and each.domain_slot == domain for each in caster.spent)
    return slot_count(caster, level, domain) - filled - spent


def known_spell(caster: Caster, name: str) -> KnownSpell | None:
    """The entry of `known` for a spell, under any of its names."""
    listed = name_in(caster.known, name)
    return next((spell for spell in caster.known if same_name(spell.name, listed)), None)


def spell_key(name: str) -> str:
    """What all the names of a spell share. One of the compendium has an id, an English name and a French one."""
    entry = SPELLS.find(name)
    return (entry.name if entry else name).casefold()


def same_spell(one: str, other: str) -> bool:
    """Whether two names are those of one spell."""
    return same_name(one, other) or spell_key(one) == spell_key(other)


def name_in(listed: Sequence[NamedSpell], name: str) -> str:
    """What a list of the sheet calls a spell."""
    if any(same_name(each.name, name) for each in listed):
        return name
    return next((each.name for each in listed if same_spell(name, each.name)), name)


def as_listed(listed: Sequence[NamedSpell], spell: Spell) -> Spell:
    """A spell, under the name that a list of the sheet has it by."""
    name = name_in(listed, spell.name)
    return spell if name == spell.name else spell.model_copy(update={"name": name})


def school_of(caster: Caster, spell: Spell) -> School | None:
    """A spell's school, as the sheet has it, or else as it is described."""
    known = known_spell(caster, spell.name)
    return known.school if known and known.school else spell.school


def _slot_level(caster: Caster, level: int) -> SlotLevel:
    base = CASTING[caster.character_class].base_slots(caster.level, level) or 0
    ordinary, domain = slot_count(caster, level, False), slot_count(caster, level, True)
    return SlotLevel(
        level=level,
        base=base,
        bonus=ordinary - base,
        domain=domain,
        total=ordinary + domain,
        prepared=sum(slot_of(each) == level for each in caster.prepared),
        spent=sum(each.level == level for each in caster.spent),
        open=max(free_slots(caster, level, False), 0) + max(free_slots(caster, level, True), 0),
        castable=caster.ability_score >= minimum_score(level),
        save_dc=save_dc(level, caster.ability_score),
    )
