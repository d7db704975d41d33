"""What a monster withstands, and how its wounds close."""

from arbitre.engine import Play
from arbitre.rulesets.bx.characters.classes import SaveCategory
from arbitre.rulesets.bx.combat.defense import harms
from arbitre.rulesets.bx.effects.conditions import ConditionKind, Element
from arbitre.rulesets.bx.effects.creature import Creature, Harm, Source
from arbitre.rulesets.bx.effects.effect import CreatureKind, Effect
from arbitre.rulesets.bx.monsters.attacks import AttackForm
from arbitre.rulesets.bx.monsters.monster import MOST_COUNTED, Monster, Trait

_ELEMENTS_OF_THE_LIVING = (Element.POISON, Element.GAS)
_DEADLY = (ConditionKind.CHOKING, ConditionKind.SAPPED)
_CONDITIONS_OF_THE_LIVING = frozenset(
    ConditionKind(name)
    for name in (
        *("ASLEEP", "CHARMED", "PARALYZED", "AFRAID", "CONFUSED", "FEEBLEMINDED", "COMPELLED"),
        *("UNCONSCIOUS", "CHOKING", "DISEASED", "POISONED", "SICKENED", "WEAK", "SAPPED"),
    )
)


def ignores(monster: Monster, element: Element | None, *, magical: bool) -> bool:
    """Whether an element does nothing to a monster."""
    return (
        element in monster.immune_to
        or (element in monster.immune_unless_magic and not magical)
        or (element in _ELEMENTS_OF_THE_LIVING and CreatureKind.UNDEAD in monster.kinds)
    )


def is_uncanny(save: SaveCategory | None, magical: bool) -> bool:
    """Whether harm counts as magical for those who resist it, as a breath does."""
    return magical or save is SaveCategory.BREATH


def harm_of(effect: Effect, source: Source) -> Harm:
    """What an effect's harm is made of."""
    mighty = source.user is not None and source.user.is_mighty()
    return Harm(effect.element, is_uncanny(effect.save, source.magical), mighty=mighty)


def _sucks_blood(effect: Effect) -> bool:
    """Whether it is a hold that feeds on the living."""
    hold = effect.condition
    return bool(hold and hold.kind is ConditionKind.GRABBED) and CreatureKind.UNDEAD in effect.spares


def _is_deadly(effect: Effect) -> bool:
    """Whether it kills or drains with no damage. One that names its prey, as Cure Disease does, is a bane apart."""
    ill = effect.condition
    drains = effect.drains > 0 or _sucks_blood(effect)
    return not effect.only and (effect.kills or drains or bool(ill and (ill.fatal or ill.kind in _DEADLY)))


def can_slay(monster: Monster) -> bool:
    """Whether any of its own attacks could end a life."""
    blows = monster.all_attacks()
    if any(each.damage for each in blows) or any(each.damage_is_hp for each in monster.all_powers()):
        return True
    effects = [each.effect for each in monster.all_powers()]
    effects += [rider.effect for blow in blows for rider in blow.riders]
    return any(
        each.damage or _is_deadly(each) or (each.condition and each.condition.damage_each_round)
        for each in effects
    )


def _breathes(monster: Monster, effect: Effect) -> bool:
    return any(power.form is AttackForm.BREATH and power.effect == effect for power in monster.all_powers())


def _is_proof(victim: Creature, harm: Harm) -> bool:
    """Whether a combatant's own `immunity` stops what is neither a blow nor magic, such as a hug or a venom."""
    if harm.weapon or harm.magical or harm.element is Element.HOLY:
        return False
    return not harms(victim.given_immunity(), silver=harm.silver, magical=harm.mighty)


def what_reaches(victim: Creature, effect: Effect) -> Effect:
    """An effect without the condition or the drain that a monster ignores. If it ignores neither, the same object."""
    monster = victim.monster
    if monster is None:
        return effect
    kind = effect.condition.kind if effect.condition else None
    lifeless = CreatureKind.UNDEAD in monster.kinds and CreatureKind.UNDEAD not in effect.only
    if kind in monster.never or (lifeless and kind in _CONDITIONS_OF_THE_LIVING):
        effect = effect.model_copy(update={"condition": None})
    if lifeless and effect.drains:
        effect = effect.model_copy(update={"drains": 0, "lowest_xp": False})
    return effect


def is_immune(victim: Creature, effect: Effect, source: Source) -> bool:
    """Whether an effect does nothing at all to a monster."""
    monster = victim.monster
    if victim.given_immunity() and _is_deadly(effect) and _is_proof(victim, harm_of(effect, source)):
        return True
    if monster is None:
        return False
    if ignores(monster, effect.element, magical=source.magical):
        return True
    if _is_deadly(effect) and not is_harmed(monster, harm_of(effect, source)):
        return True
    if effect.condition and monster.alternatives and _breathes(monster, effect):
        return True
    left = what_reaches(victim, effect)
    wounds = left.damage or left.damage_per_level or left.kills or left.drains
    return left is not effect and not (wounds or left.heal or left.condition)


def always_saves(victim: Creature, element: Element | None) -> bool:
    """Whether a monster saves against this without a roll."""
    return victim.monster is not None and element in victim.monster.always_saves_against


def save_bonus(victim: Creature) -> int:
    """What a monster adds to all its saves."""
    return victim.monster.save_bonus if victim.monster else 0


def is_harmed(monster: Monster, harm: Harm) -> bool:
    """Whether harm of this sort can hurt a monster."""
    if ignores(monster, harm.element, magical=harm.magical):
        return False
    if harm.element in monster.harmed_only_by:
        return True
    if harm.element is Element.HOLY:
        return CreatureKind.UNDEAD in monster.kinds
    if monster.immunity:  # a blow has already been tried against it, with the rule for mighty monsters
        return harm.weapon or harms(monster.immunity, silver=harm.silver, magical=harm.magical or harm.mighty)
    return not monster.harmed_only_by


def damage_taken(victim: Creature, damage: int, harm: Harm, play: Play, *, subdual: bool = False) -> int:
    """What is left of some damage once it reaches a monster. One that regenerates takes note of it."""
    monster = victim.monster
    if (monster and not is_harmed(monster, harm)) or (not harm.weapon and _is_proof(victim, harm)):
        play.explain("bx.monster-immunities", who=victim.label)
        return 0
    if monster is None:
        return damage
    plain_silver = harm.silver and not harm.magical
    if Trait.HALF_DAMAGE in monster.traits or (plain_silver and Trait.HALF_FROM_SILVER in monster.traits):
        damage = 1 if damage == 1 and harm.weapon else damage // 2  # a hit always deals 1
        play.explain("bx.monster-immunities", "half", who=victim.label, damage=damage)
    healing, state = None if subdual else monster.regeneration, victim.state
    if healing and harm.element in healing.stopped_by:
        victim.state = state.changed(lasting_damage=int(min(victim.max_hp, state.lasting_damage + damage)))
    elif healing and damage >= victim.hp:
        start_to_rise(victim, play)
    return damage


def start_to_rise(slain: Creature, play: Play) -> None:
    """Roll how long a monster that comes back from death will lie. One who dies in another's form does not."""
    healing = slain.monster.regeneration if slain.monster else None
    if healing and healing.rises_after and not slain.has(ConditionKind.POLYMORPHED):
        rounds = min(MOST_COUNTED, max(1, int(play.roll(healing.rises_after, "rising"))))
        slain.state = slain.state.changed(rises_in=rounds, rounds_hurt=0)
