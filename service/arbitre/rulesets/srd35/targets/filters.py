"""Whether a target is among those that a spell, or one of its effects, names."""

from collections.abc import Iterator

from arbitre.rulesets.srd35.spells.creatures import UNLIVING, CreatureType, Side, Subtype, TargetFilter
from arbitre.rulesets.srd35.spells.effects import Statistic
from arbitre.rulesets.srd35.spells.spell import Spell
from arbitre.rulesets.srd35.spells.subjects import Being
from arbitre.rulesets.srd35.targets.states import can_act, has_mind
from arbitre.rulesets.srd35.targets.target import Target, type_of

TYPE_INTELLIGENCE = {CreatureType.ANIMAL: 2, CreatureType.OOZE: 0, CreatureType.VERMIN: 0}
ORDINARY_INTELLIGENCE = 10


def side_of(target: Target) -> Side | None:
    """Its side, if that is known."""
    return Side.ALLY if target.is_caster else target.side


def _intelligence(target: Target) -> int:
    if target.intelligence is not None:
        return target.intelligence
    if target.creature_type in TYPE_INTELLIGENCE:
        return TYPE_INTELLIGENCE[target.creature_type]
    return ORDINARY_INTELLIGENCE if has_mind(target) else 0


def missing_scores(target: Target) -> set[Statistic]:
    """The ability scores that a creature does not have, and that no spell can raise, lower or damage."""
    lacks = {
        Statistic.STRENGTH: Subtype.INCORPOREAL in target.subtypes,
        Statistic.CONSTITUTION: type_of(target) in UNLIVING,
        Statistic.INTELLIGENCE: _intelligence(target) == 0,
    }
    return {score for score, missing in lacks.items() if missing}


def _between(value: float | None, lowest: int | None, highest: int | None) -> bool:
    if value is None:
        return lowest is None and highest is None
    return (lowest is None or value >= lowest) and (highest is None or value <= highest)


def fits(only: TargetFilter | None, target: Target, caster_level: int) -> bool:
    """Whether a target meets every field of a filter."""
    if only is None:
        return True
    leanings = (target.alignment or "").split("_")
    return (
        (not only.types or type_of(target) in only.types)
        and type_of(target) not in only.except_types
        and (only.subtype is None or only.subtype in target.subtypes)
        and only.except_subtype not in target.subtypes
        and (only.leaning is None or only.leaning in leanings)
        and only.except_leaning not in leanings
        and only.side in (None, side_of(target))
        and only.is_caster in (None, target.is_caster)
        and only.is_object in (None, target.kind is Being.OBJECT)
        and not (only.except_magic_items and target.object and target.object.caster_level)
        and not (only.unattended and target.object and target.object.attended)
        and (can_act(target) or not only.conscious)
        and _between(target.hit_dice, only.min_hit_dice, only.max_hit_dice)
        and (only.levels_below is None or _between(target.hit_dice, None, caster_level - only.levels_below))
        and _between(target.hit_points, only.min_hit_points, only.max_hit_points)
        and _between(_intelligence(target), only.min_intelligence, only.max_intelligence)
    )


def assumed_types(spell: Spell, target: Target) -> list[CreatureType]:
    """The types of living creature that the spell needs, if this one's is not given."""
    if spell.only is None or target.kind is not Being.LIVING or target.creature_type:
        return []
    return [each for each in spell.only.types if each not in UNLIVING]


def is_eligible(spell: Spell, target: Target, caster_level: int) -> bool:
    """Whether a spell can affect a target. For a type or a side that is not given, it takes the caller's word."""
    only = spell.only
    if only is None:
        return True
    if assumed := assumed_types(spell, target):
        target = target.model_copy(update={"creature_type": assumed[0]})
    if only.side and side_of(target) is None:
        only = only.changed(side=None)
    return fits(only, target, caster_level)


def figures_needed(spell: Spell, target: Target, *, on_grid: bool) -> Iterator[str]:
    """The fields of a target that the spell cannot do without."""
    if spell.capacity:
        yield "hit_points" if spell.capacity.in_hit_points else "hit_dice"
    if not (spell.only or spell.effects or spell.special_damage):
        return
    if spell.only and spell.only.max_intelligence and target.creature_type in spell.only.types:
        yield from () if target.creature_type in TYPE_INTELLIGENCE else ("intelligence",)
    parts = [each.only for each in spell.effects] + [each.only for each in spell.special_damage]
    for only in filter(None, (spell.only, *parts)):
        if only.min_hit_dice or only.max_hit_dice or only.levels_below is not None:
            yield "hit_dice"
        if only.min_hit_points is not None or only.max_hit_points is not None:
            yield "hit_points"
        if only.leaning or only.except_leaning:
            yield "alignment"
        if only.side and not target.is_caster and (on_grid or only is not spell.only):
            yield "side"
