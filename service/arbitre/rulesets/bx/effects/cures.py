"""Which conditions a cure or a dispelling can end, and whether it does."""

from arbitre.engine import Play
from arbitre.rulesets.bx.effects.afflictions import described, relieve
from arbitre.rulesets.bx.effects.conditions import MOST_ROUNDS, Condition, Element
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.creature import Creature, Source
from arbitre.rulesets.bx.effects.effect import Effect
from arbitre.rulesets.bx.items.wearing import freed_of_a_curse, is_bound_by_a_curse

DISPEL_PERCENT_A_LEVEL = 5


def _ailment(condition: Condition) -> Kind:
    """What a cure takes it for: the weakness or the sickness that a venom leaves is a poisoning."""
    poison = condition.element is Element.POISON and condition.kind is not Kind.RESISTANT
    return Kind.POISONED if poison else condition.kind


def curable(effect: Effect, victim: Creature) -> list[Condition]:
    found = [
        each
        for each in victim.conditions
        if (
            not {each.kind, _ailment(each)}.isdisjoint(effect.cures)
            if effect.cures
            else each.caster_level is not None
        )
        and (
            not effect.undoes or (each.cause in effect.undoes if each.cause else each.kind is not Kind.CURSED)
        )
        and not each.bed_rest
    ]
    if found and effect.cures == (Kind.CURSED,):  # curses come off one at a time
        return [max(found, key=lambda each: each.rounds or MOST_ROUNDS)]
    return found


def frees_of_an_item(effect: Effect, victim: Creature) -> bool:
    lifts = Kind.CURSED in effect.cures and not curable(effect, victim)
    return lifts and victim.sheet is not None and is_bound_by_a_curse(victim.sheet)


def cure(effect: Effect, source: Source, victim: Creature, play: Play) -> None:
    if frees_of_an_item(effect, victim):
        play.explain("bx.effect", "freed", who=victim.label)
        freed = freed_of_a_curse(victim.as_sheet())
        victim.take_sheet(freed)
        victim.conditions = freed.conditions
    for condition in curable(effect, victim):
        chance = DISPEL_PERCENT_A_LEVEL * ((condition.caster_level or 0) - source.level) * effect.dispels
        if chance > 0 and play.die(100, "dispel") <= chance:
            play.explain("bx.effect", "holds", who=victim.label, state=described(condition), chance=chance)
        else:
            relieve(victim, [condition], play)
