"""Paying for a spell out of a caster's sheet."""

from collections.abc import Callable
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Name, Play, Result
from arbitre.errors import NotAllowed
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import SPELL_LEVELS, Class, Magic
from arbitre.rulesets.srd35.casters.spell_lists import (
    check_level,
    divine_levels,
    require_access,
)
from arbitre.rulesets.srd35.casting.caster_level import caster_level_for
from arbitre.rulesets.srd35.casting.conversion import convert
from arbitre.rulesets.srd35.casting.feats import require_feats
from arbitre.rulesets.srd35.dry_run import dry
from arbitre.rulesets.srd35.measures import CasterLevel, Hour, SpellLevel
from arbitre.rulesets.srd35.preparation.prepared_spells import prepared_copies, use_up
from arbitre.rulesets.srd35.sheet import (
    Caster,
    KnownSpell,
    PreparedSpell,
    SpentSlot,
    as_listed,
    free_slots,
    known_spell,
    slot_of,
)
from arbitre.rulesets.srd35.spells.metamagic import Feats, Metamagic, check_feats, slot_needed
from arbitre.rulesets.srd35.spells.spell import Spell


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
    metamagic: Feats = ()
    """The feats to cast it with. Of a prepared spell's copies, they pick the one that was prepared so."""
    heighten_to: SpellLevel | None = None
    """With HEIGHTEN, the level to raise it to."""

    @model_validator(mode="after")
    def _has_each_feat_once(self) -> Self:
        check_feats(self.metamagic, self.heighten_to)
        return self


class SpendSlotResult(Result):
    """The slot that was used."""

    caster: Caster
    """The sheet afterwards."""
    spell_level: int
    """The spell's level for this caster, with any heightening."""
    slot_level: int
    """The level of the slot."""
    caster_level: int
    """The caster level that the spell is cast at."""
    metamagic: tuple[Metamagic, ...] = ()
    """The feats that it is cast with."""


def _copies_to_try(order: SpendSlotInput) -> list[PreparedSpell]:
    """The different prepared copies that fit the order, the best first: those without feats, then the lowest."""
    spell = as_listed(order.caster.prepared, order.spell)
    copies = prepared_copies(order.caster, spell.name)
    ready = [each for each in dict.fromkeys(copies) if order.slot_level in (None, slot_of(each))]
    if not ready:
        raise ruleset.forbids("srd35.cast-prepared", spell=spell.name, slot=order.slot_level is not None)
    if order.metamagic:
        asked = (set(order.metamagic), order.heighten_to)
        ready = [each for each in ready if (set(each.metamagic), each.heighten_to) == asked]
        if not ready:
            raise ruleset.forbids("srd35.metamagic", "unprepared", spell=spell.name)
    ready = [each for each in ready if each.level == spell.level] or ready
    return sorted(ready, key=lambda each: bool(each.metamagic))


def _check_copy(caster: Caster, spell: Spell, copy: PreparedSpell, play: Play) -> None:
    """Refuse a prepared copy that its slot cannot hold."""
    check_level(caster, spell, copy.level, domain_slot=copy.domain_slot)
    # A domain slot is checked only if both the spell's level line and the cleric's domains are given.
    if caster.magic is Magic.DIVINE and spell.levels and (caster.domains or not copy.domain_slot):
        lowest = slot_needed(
            divine_levels(caster, spell, copy.domain_slot)[0], copy.metamagic, copy.heighten_to
        )
        if slot_of(copy) < lowest:
            raise ruleset.forbids("srd35.higher-slot", spell=spell.name, level=lowest)
    play.explain("srd35.cast-prepared", spell=spell.name, left=len(prepared_copies(caster, spell.name)) - 1)


def _from_quota(order: SpendSlotInput, spell: Spell, play: Play) -> tuple[Caster, int, int]:
    """Spend a bard's or sorcerer's slot. Gives the sheet afterwards, the spell's level and the slot's."""
    caster = order.caster
    known = known_spell(caster, spell.name)
    if known is None:
        raise ruleset.forbids("srd35.cast-spontaneous", "unknown", spell=spell.name)
    check_level(caster, spell, known.level)
    lowest = require_feats(
        caster, spell, known.level, order.metamagic, order.heighten_to, play, spontaneous=True
    )
    if order.slot_level is not None and order.slot_level < lowest:
        raise ruleset.forbids("srd35.higher-slot", spell=spell.name, level=lowest)
    levels = SPELL_LEVELS[lowest:] if order.slot_level is None else [order.slot_level]
    slot = next((level for level in levels if free_slots(caster, level, False) > 0), None)
    if slot is None:
        raise ruleset.forbids("srd35.cast-spontaneous", "exhausted", level=levels[0])
    if slot > lowest:
        play.explain("srd35.higher-slot", spell=spell.name, level=lowest, slot=slot)
    play.explain("srd35.cast-spontaneous", level=slot, left=free_slots(caster, slot, False) - 1)
    return caster.changed(spent=(*caster.spent, SpentSlot(level=slot, hour=order.hour))), known.level, slot


def _pay(order: SpendSlotInput, copy: PreparedSpell | None, play: Play) -> SpendSlotResult:
    """Spend this prepared copy of the spell or, without one, a converted spell or a slot of the day's quota."""
    caster = order.caster
    spell = as_listed(caster.known if caster.spontaneous else caster.prepared, order.spell)
    feats, heighten_to = order.metamagic, order.heighten_to
    if order.convert_from:
        copy, level = convert(caster, spell, order.convert_from, order.slot_level, feats, heighten_to, play)
        caster, slot = use_up(caster, copy, order.hour), slot_of(copy)
    elif copy is None:
        caster, level, slot = _from_quota(order, spell, play)
    else:
        _check_copy(caster, spell, copy, play)
        feats, heighten_to, level, slot = copy.metamagic, copy.heighten_to, copy.level, slot_of(copy)
        require_feats(caster, spell, level, feats, heighten_to, play, spontaneous=False)
        caster = use_up(caster, copy, order.hour)
    level = heighten_to or level
    require_access(caster, spell, level)
    caster_level = caster_level_for(caster, level, order.caster_level_adjustment, order.caster_level, play)
    return SpendSlotResult(
        caster=caster, spell_level=level, slot_level=slot, caster_level=caster_level, metamagic=feats
    )


def pay_for(
    order: SpendSlotInput,
    play: Play,
    *,
    rest_of_casting: Callable[[SpendSlotResult, Play], object] | None = None,
) -> SpendSlotResult:
    """Take a spell out of the sheet. Of several copies, take the best with which the casting is not refused."""
    if order.convert_from or order.caster.spontaneous:
        return _pay(order, None, play)
    copies = _copies_to_try(order)

    def is_allowed(copy: PreparedSpell) -> bool:
        try:
            paid = _pay(order, copy, dry(play))
            if rest_of_casting:
                rest_of_casting(paid, dry(play))
        except NotAllowed:
            return False
        return True

    best = next(filter(is_allowed, copies), copies[0]) if len(copies) > 1 else copies[0]
    return _pay(order, best, play)


@ruleset.operation(
    rules=ruleset.rule_ids(
        "cast-prepared cast-spontaneous higher-slot minimum-ability spell-level caster-level",
        "caster-level-adjustment divine-spell-list cure-or-inflict spontaneous-cure spontaneous-summon",
        "domain-slot learn-spell metamagic",
    ),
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
    play.conclude("spend-slot", spell=order.spell.worded(), slot=paid.slot_level, level=paid.caster_level)
    return paid
