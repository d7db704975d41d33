"""Targets that a spell reaches, but cannot affect."""

from arbitre.engine import Play
from arbitre.rulesets.srd35.measures import Who, same_name
from arbitre.rulesets.srd35.saves.effects import SaveKind
from arbitre.rulesets.srd35.saves.exposed_items import CarriedItem
from arbitre.rulesets.srd35.saves.objects import ObjectTarget
from arbitre.rulesets.srd35.schools.subschools import School
from arbitre.rulesets.srd35.spells.conditions import KEPT_AWAY_BY, Condition
from arbitre.rulesets.srd35.spells.creatures import TYPE_IMMUNITIES, CreatureType, Immunity, Subtype
from arbitre.rulesets.srd35.spells.descriptors import Descriptor
from arbitre.rulesets.srd35.spells.effects import SpellEffect
from arbitre.rulesets.srd35.spells.spell import Spell, deals_damage, is_mind_affecting
from arbitre.rulesets.srd35.spells.subjects import AFFECTS, Being, Subjects
from arbitre.rulesets.srd35.stacking.bonus_types import BonusType
from arbitre.rulesets.srd35.targets.filters import assumed_types, fits, is_eligible, missing_scores
from arbitre.rulesets.srd35.targets.states import (
    can_act,
    consents,
    has_mind,
    is_corpse_for,
    is_dead,
    may_resist,
    understands,
)
from arbitre.rulesets.srd35.targets.target import Target, kind_of, type_of

SUBTYPE_IMMUNITIES = {Subtype.COLD: Immunity.COLD, Subtype.FIRE: Immunity.FIRE}
ITEM = Target(kind=Being.OBJECT, object=ObjectTarget(attended=True))


def is_plain_homebrew(spell: Spell) -> bool:
    """Whether it has no id and no effects, and so is judged by the book without the reference document."""
    return not (spell.id or spell.effects)


def immunities_of(spell: Spell, target: Target) -> set[Immunity]:
    """Its own immunities, and those of its type and subtypes. A `kind` alone has none against plain homebrew."""
    creature_type = target.creature_type if is_plain_homebrew(spell) else type_of(target)
    types = [creature_type] if creature_type else assumed_types(spell, target)
    mindless = (Immunity.MIND_AFFECTING,) if target.intelligence == 0 else ()
    if not (types or target.subtypes or target.immunities or mindless):
        return set()
    by_type = set.intersection(*(set(TYPE_IMMUNITIES.get(each, ())) for each in types)) if types else ()
    by_subtype = (SUBTYPE_IMMUNITIES[each] for each in target.subtypes if each in SUBTYPE_IMMUNITIES)
    return {*target.immunities, *by_type, *by_subtype, *mindless}


def suffers_critical_hits(spell: Spell, target: Target) -> bool:
    """Whether a spell can score a critical hit on it. Only plain homebrew does on an object."""
    if target.kind is Being.OBJECT and not is_plain_homebrew(spell):
        return False
    return deals_damage(spell) and Immunity.CRITICAL_HITS not in immunities_of(spell, target)


def _stopping_immunity(spell: Spell, target: Target) -> Immunity | None:
    """The immunity that stops the whole spell, if the target has one."""
    immunities = immunities_of(spell, target)
    if not immunities or spell.observes:
        return None
    fortitude = spell.save is not None and spell.save.kind is SaveKind.FORTITUDE
    deceives = spell.school is School.ILLUSION and spell.save is not None and not spell.harmless
    implied = {
        Immunity.MIND_AFFECTING: is_mind_affecting(spell),
        Immunity.DEATH: Descriptor.DEATH in spell.descriptors,
        Immunity.FEAR: Descriptor.FEAR in spell.descriptors,
        Immunity.NECROMANCY: spell.school is School.NECROMANCY,
        Immunity.SIGHT: deceives and target.creature_type is CreatureType.OOZE,
        Immunity.FORTITUDE_EFFECTS: fortitude and not (spell.harmless or _affects_objects(spell)),
    }
    stoppers = (*(each for each, applies in implied.items() if applies), *spell.stopped_by)
    return next((each for each in stoppers if each in immunities), None)


def _on_its_scores(effect: SpellEffect, target: Target) -> SpellEffect | None:
    """What is left of an effect, if anything, without the ability scores that the target lacks."""
    missing = missing_scores(target)
    if any(effect.condition is Condition[f"{each}_DAMAGE"] for each in missing):
        return None
    if missing.isdisjoint(effect.modifies):
        return effect
    left = tuple(each for each in effect.modifies if each not in missing)
    return effect.model_copy(update={"modifies": left}) if left else None


def effects_meant_for(spell: Spell, target: Target, caster_level: int) -> list[SpellEffect]:
    """The effects of the chosen version that name this target, whatever its save and its immunities."""
    return [
        left
        for each in spell.effects
        if (each.version is None or same_name(each.version, spell.version or ""))
        and fits(each.only, target, caster_level)
        and (left := _on_its_scores(each, target))
    ]


def immunity_to(effect: SpellEffect, spell: Spell, target: Target) -> Immunity | None:
    """The immunity that keeps one effect away, if the target has one."""
    stoppers = KEPT_AWAY_BY.get(effect.condition, ()) if effect.condition else ()
    if effect.type is BonusType.MORALE:
        stoppers = (Immunity.MIND_AFFECTING,)
    return next((each for each in stoppers if each in immunities_of(spell, target)), None)


def leaves_a_benefit(spell: Spell) -> bool:
    """Whether it does good that the referee settles, even to a subject that none of its effects name."""
    return spell.harmless and bool(spell.left_to_referee)


def _raises_the_dead(spell: Spell) -> bool:
    return any(Condition.DEAD in each.removes for each in spell.effects)


def _needs_life(spell: Spell) -> bool:
    """Whether it is for the living, or does something that is resolved, other than bringing the dead back."""
    acts = deals_damage(spell) or spell.healing or spell.effects or spell.strikes
    for_the_living = spell.subjects is Subjects.LIVING_CREATURES or is_mind_affecting(spell)
    return bool(acts or for_the_living) and not _raises_the_dead(spell)


def _is_in_no_state_for(spell: Spell, target: Target) -> bool:
    """Whether it is alive for a spell that raises the dead, or unconscious for one that has to be seen."""
    if _raises_the_dead(spell):
        return target.hit_points is not None and not is_dead(target)
    return Immunity.SIGHT in spell.stopped_by and not can_act(target)


def _why_unaffected(spell: Spell, target: Target, caster_level: int) -> tuple[str | None, Immunity | None]:
    if is_dead(target) and _needs_life(spell):
        return "srd35.dead-target", None
    if kind_of(target) not in AFFECTS[spell.subjects] and not is_corpse_for(spell, target):
        return "srd35.area-subjects", None
    if spell.willing_only and not consents(target):
        return "srd35.willing-target", None
    if is_mind_affecting(spell) and not has_mind(target):
        return "srd35.mind-affecting", None
    questions_a_corpse = is_dead(target) and may_resist(spell, target) and target.understands
    if Descriptor.LANGUAGE_DEPENDENT in spell.descriptors and not (understands(target) or questions_a_corpse):
        return "srd35.language-dependent", None
    if immunity := _stopping_immunity(spell, target):
        return "srd35.immunity", immunity
    if _is_in_no_state_for(spell, target) or not is_eligible(spell, target, caster_level):
        return "srd35.eligible-target", None
    if spell.effects and not (deals_damage(spell) or spell.healing or spell.strikes):
        stoppers = [
            immunity_to(each, spell, target) for each in effects_meant_for(spell, target, caster_level)
        ]
        if all(stoppers) and (stoppers or not leaves_a_benefit(spell)):
            return ("srd35.immunity", stoppers[0]) if stoppers else ("srd35.eligible-target", None)
    return None, None


def immunity_rule(spell: Spell, target: Target, caster_level: int) -> str | None:
    """The rule that makes a target immune to a spell, if one does."""
    return _why_unaffected(spell, target, caster_level)[0]


def check_immunity(spell: Spell, target: Target, caster_level: int, who: Who, play: Play) -> str | None:
    """The same as `immunity_rule`, with the step that explains it."""
    rule, immunity = _why_unaffected(spell, target, caster_level)
    if rule:
        play.explain(rule, who=who, subjects=spell.subjects, immunity=immunity)
    elif spell.willing_only and not (can_act(target) or target.willing):
        play.explain("srd35.willing-target", "unconscious", who=who)
    if not rule and assumed_types(spell, target):
        play.explain("srd35.eligible-target", "assumed", who=who)
    return rule


def _affects_objects(spell: Spell) -> bool:
    """Whether a spell can act on an item, which has no mind and knows no language."""
    needs_a_mind = is_mind_affecting(spell) or Descriptor.LANGUAGE_DEPENDENT in spell.descriptors
    return Being.OBJECT in AFFECTS[spell.subjects] and not needs_a_mind


def _as_target(item: CarriedItem) -> Target:
    return ITEM.changed(object=ObjectTarget(caster_level=item.caster_level, attended=True))


def items_at_risk(spell: Spell, target: Target) -> list[int]:
    """The places in `items` of those that the spell can harm. Disintegrate spares them all, and shatter the magical."""
    if not (target.items and _affects_objects(spell)) or spell.destroys_at_zero:
        return []
    return [
        index
        for index, item in enumerate(target.items)
        if spell.only is None or is_eligible(spell, _as_target(item), caster_level=0)
    ]
