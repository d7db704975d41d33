"""Paying for a spell out of a caster's sheet, and the caster level that it is cast at."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Name, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.classes import CASTING, SPELL_LEVELS, Class, minimum_score
from arbitre.rulesets.srd35.measures import CasterLevel, Hour, SpellLevel, same_name
from arbitre.rulesets.srd35.sheet import (
    Caster,
    KnownSpell,
    PreparedSpell,
    SpentSlot,
    converts_to,
    known_spell,
    room,
    slot_of,
)
from arbitre.rulesets.srd35.spells import Spell, SpellFamily, domain_levels, listed_level


class SpendSlotInput(Input):
    """A caster who casts a spell."""

    caster: Caster
    """The caster's sheet."""
    spell: Spell
    """The spell."""
    slot_level: SpellLevel | None = None
    """The level of the slot to use. Absent: the lowest that will do."""
    convert_from: Name | None = None
    """A prepared spell that a cleric or druid gives up, to cast this one in its place."""
    caster_level: CasterLevel | None = None
    """A caster level to cast at, lower than the caster's own."""
    caster_level_adjustment: Annotated[int, Field(ge=-10, le=10)] = 0
    """What a domain or other power adds to the caster level of this spell, on top of the sheet's."""
    hour: Hour | None = None
    """The time on the caller's game clock, so that the slot can count as recently used."""


class SpendSlotResult(Result):
    """The slot that was used."""

    caster: Caster
    """The sheet afterwards."""
    spell_level: int
    """The spell's level for this caster."""
    slot_level: int
    """The level of the slot."""
    caster_level: int
    """The caster level that the spell is cast at."""


def require_ability(caster: Caster, spell_level: int) -> None:
    """Refuse a spell whose level is beyond the casting ability."""
    if caster.ability_score < minimum_score(spell_level):
        ability = CASTING[caster.character_class].ability
        raise ruleset.forbids(
            "srd35.minimum-ability", ability=ability, needed=minimum_score(spell_level), level=spell_level
        )


def require_listing(caster: Caster, spell: Spell) -> int:
    """The spell's level on the caster's class list."""
    level = listed_level(spell, caster.character_class)
    if level is None:
        raise ruleset.forbids("srd35.spell-level", spell=spell.name, character_class=caster.character_class)
    return level


def is_untaught(caster: Caster, spell: Spell) -> bool:
    """Whether it is a researched divine spell that the caster has neither invented nor been taught."""
    return spell.researched and known_spell(caster, spell.name) is None


def check_level(caster: Caster, spell: Spell, on_sheet: int, field: str = "spell") -> None:
    """Refuse a description that contradicts the sheet about a spell's level."""
    given = [listed_level(spell, caster.character_class), *domain_levels(spell, caster.domains)]
    if on_sheet not in given and given != [None]:
        raise BadInput(f"{field}.level", f"differs from the sheet, which has this spell at level {on_sheet}")


def without(prepared: tuple[PreparedSpell, ...], copy: PreparedSpell) -> tuple[PreparedSpell, ...]:
    """The prepared spells, less one copy."""
    index = prepared.index(copy)
    return prepared[:index] + prepared[index + 1 :]


def use_up(caster: Caster, copy: PreparedSpell, hour: float | None) -> Caster:
    """The sheet once a prepared copy is gone, and its slot with it."""
    slot = SpentSlot(level=slot_of(copy), domain_slot=copy.domain_slot, hour=hour)
    return caster.changed(prepared=without(caster.prepared, copy), spent=(*caster.spent, slot))


def copies(caster: Caster, name: str, slot_level: int | None = None) -> list[PreparedSpell]:
    """The prepared copies of a spell, the least valuable first: a domain slot cannot be converted."""
    found = [
        each for each in caster.prepared if same_name(each.name, name) and slot_level in (None, slot_of(each))
    ]
    return sorted(found, key=lambda each: (slot_of(each), not each.domain_slot))


def _from_memory(order: SpendSlotInput, play: Play) -> tuple[Caster, int, int]:
    caster, spell = order.caster, order.spell
    ready = copies(caster, spell.name, order.slot_level)
    if not ready:
        raise ruleset.forbids("srd35.cast-prepared", spell=spell.name, slot=order.slot_level is not None)
    copy = next((each for each in ready if each.level == spell.level), ready[0])
    check_level(caster, spell, copy.level)
    play.explain("srd35.cast-prepared", spell=spell.name, left=len(copies(caster, spell.name)) - 1)
    return use_up(caster, copy, order.hour), copy.level, slot_of(copy)


def _from_quota(order: SpendSlotInput, play: Play) -> tuple[Caster, int, int]:
    caster, spell = order.caster, order.spell
    known = known_spell(caster, spell.name)
    if known is None:
        raise ruleset.forbids("srd35.cast-spontaneous", "unknown", spell=spell.name)
    check_level(caster, spell, known.level)
    if order.slot_level is not None and order.slot_level < known.level:
        raise ruleset.forbids("srd35.higher-slot", spell=spell.name, level=known.level)
    levels = SPELL_LEVELS[known.level :] if order.slot_level is None else [order.slot_level]
    slot = next((level for level in levels if room(caster, level, False) > 0), None)
    if slot is None:
        raise ruleset.forbids("srd35.cast-spontaneous", "exhausted", level=levels[0])
    if slot > known.level:
        play.explain("srd35.higher-slot", spell=spell.name, level=known.level, slot=slot)
    play.explain("srd35.cast-spontaneous", level=slot, left=room(caster, slot, False) - 1)
    return caster.changed(spent=(*caster.spent, SpentSlot(level=slot, hour=order.hour))), known.level, slot


def _by_conversion(order: SpendSlotInput, given_up: str, play: Play) -> tuple[Caster, int, int]:
    caster, spell = order.caster, order.spell
    if spell.family is None:
        raise BadInput("spell.family", "is needed to convert a prepared spell into this one")
    summons = spell.family is SpellFamily.SUMMON_NATURES_ALLY
    rule = "srd35.spontaneous-summon" if summons else "srd35.spontaneous-cure"
    if caster.character_class is not (Class.DRUID if summons else Class.CLERIC):
        raise ruleset.forbids(rule, "class")
    family = converts_to(caster)
    if family is None:
        raise BadInput("caster.conversion", "is needed, unless the cleric or the deity is good or evil")
    if family is not spell.family:
        raise ruleset.forbids("srd35.cure-or-inflict", family=family)
    level = require_listing(caster, spell)
    if is_untaught(caster, spell):
        raise ruleset.forbids("srd35.divine-spell-list", "researched", spell=spell.name)
    ready = copies(caster, given_up, order.slot_level)
    if not ready:
        raise ruleset.forbids("srd35.cast-prepared", spell=given_up, slot=order.slot_level is not None)
    copy = next((each for each in ready if not each.domain_slot), None)
    if copy is None:
        raise ruleset.forbids("srd35.spontaneous-cure", "domain")
    if copy.level < level:
        raise ruleset.forbids(rule, "level", level=level)
    play.explain(rule, given_up=copy.name, spell=spell.name)
    return use_up(caster, copy, order.hour), level, slot_of(copy)


def _caster_level(order: SpendSlotInput, spell_level: int, play: Play) -> int:
    caster = order.caster
    casting = CASTING[caster.character_class]
    adjustment = caster.caster_level_adjustment + order.caster_level_adjustment
    own = max(casting.caster_level(caster.level) + adjustment, 1)
    if adjustment:
        play.explain("srd35.caster-level-adjustment", adjustment=adjustment, level=own)
    if order.caster_level in (None, own):
        return own
    lowest = min(casting.caster_level(casting.first_level(spell_level) or caster.level), own)
    if not lowest <= (order.caster_level or own) <= own:
        raise ruleset.forbids("srd35.caster-level", lowest=lowest, highest=own)
    play.explain("srd35.caster-level", level=order.caster_level)
    return order.caster_level or own


def pay_for(order: SpendSlotInput, play: Play) -> SpendSlotResult:
    """Take a spell out of the sheet, by whichever way the class casts."""
    play.spend(100 + len(order.caster.known) + 5 * len(order.caster.prepared))
    if order.convert_from:
        caster, level, slot = _by_conversion(order, order.convert_from, play)
    elif order.caster.spontaneous:
        caster, level, slot = _from_quota(order, play)
    else:
        caster, level, slot = _from_memory(order, play)
    require_ability(caster, level)
    return SpendSlotResult(
        caster=caster, spell_level=level, slot_level=slot, caster_level=_caster_level(order, level, play)
    )


@ruleset.operation(
    rules=[
        "srd35.cast-prepared",
        "srd35.cast-spontaneous",
        "srd35.higher-slot",
        "srd35.minimum-ability",
        "srd35.spell-level",
        "srd35.caster-level",
        "srd35.caster-level-adjustment",
        "srd35.divine-spell-list",
        "srd35.cure-or-inflict",
        "srd35.spontaneous-cure",
        "srd35.spontaneous-summon",
    ],
    example=SpendSlotInput(
        caster=Caster(
            character_class=Class.SORCERER,
            level=4,
            ability_score=16,
            known=(KnownSpell(name="Web", level=2),),
        ),
        spell=Spell(name="Web", level=2),
    ),
)
def spend_slot(order: SpendSlotInput, play: Play) -> SpendSlotResult:
    """Take a spell out of a caster's sheet: a prepared copy, a use of the day's quota, or a conversion.

    Draws nothing.
    """
    paid = pay_for(order, play)
    play.conclude("spend-slot", spell=order.spell.name, slot=paid.slot_level, level=paid.caster_level)
    return paid
