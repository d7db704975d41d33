"""Which of a spell's or an item's effects is used, and on whom."""

from collections.abc import Callable, Collection, Sequence

from arbitre.engine import Play
from arbitre.rulesets.bx.effects.afflictions import afflict, is_same
from arbitre.rulesets.bx.effects.conditions import DISABLING, Condition, ConditionKind
from arbitre.rulesets.bx.effects.creature import Creature, Source
from arbitre.rulesets.bx.effects.cures import curable
from arbitre.rulesets.bx.effects.effect import Aim, CreatureKind, Effect
from arbitre.rulesets.bx.effects.inflict import can_take, inflict, shrugs_off
from arbitre.rulesets.bx.effects.rolls import roll_duration, roll_for, roll_harm
from arbitre.rulesets.bx.monsters.immunities import harm_of, is_harmed
from arbitre.rulesets.bx.states import Standing

LEVELS_FOR_MORE_MISSILES = 5
HINDERING = DISABLING | {
    ConditionKind.AFRAID,
    ConditionKind.CONFUSED,
    ConditionKind.BLIND,
    ConditionKind.CHOKING,
    ConditionKind.FEEBLEMINDED,
}
_UNWELCOME = HINDERING | {
    ConditionKind.CURSED,
    ConditionKind.COMPELLED,
    ConditionKind.DISEASED,
    ConditionKind.SILENCED,
    ConditionKind.DARKENED,
    ConditionKind.POLYMORPHED,
    ConditionKind.SLOWED,
    ConditionKind.WINDSWEPT,
    ConditionKind.DRENCHED,
}

Reach = Callable[[Effect, Creature], bool]


def _anywhere(effect: Effect, creature: Creature) -> bool:
    return True


def _adds_nothing(effect: Effect, source: Source, victim: Creature) -> bool:
    if effect.condition is None or not victim.conditions:
        return False
    pattern = effect.condition.model_copy(update={"cause": source.cause()})
    return any(is_same(pattern, each) for each in victim.conditions)


def is_wasted_on(victim: Creature, effect: Effect, source: Source) -> bool:
    """Whether a creature is immune to an effect, already under all that it does, or has no spell to silence."""
    silences = effect.condition is not None and effect.condition.kind is ConditionKind.SILENCED
    if shrugs_off(victim, effect, source) or (silences and CreatureKind.SPELL_USER not in victim.kinds()):
        return True
    if effect.damage or effect.damage_per_level:
        return bool(victim.monster and not is_harmed(victim.monster, harm_of(effect, source)))
    kind = effect.condition.kind if effect.condition else None
    return bool(kind and kind in HINDERING and victim.has(kind)) or _adds_nothing(effect, source, victim)


def is_in_the_way(creature: Creature, effect: Effect) -> bool:
    """Whether an effect takes one whom no one has named. An area catches the helpless."""
    if creature.standing is Standing.FIGHTING:
        return True
    if effect.dispels:
        return creature.present()
    return effect.area and creature.helpless()


def works_on(creature: Creature, effect: Effect, source: Source) -> bool:
    """Whether an effect can take a creature as it now stands. No area drives off one who cannot run."""
    return (
        (creature.present() or creature.standing is Standing.DEAD)
        and (effect.aim is not Aim.SELF or creature is source.user)
        and not (effect.area and effect.removes and creature.standing is Standing.DISABLED)
        and can_take(effect, creature)
    )


def _does_a_favour(effect: Effect, foe: Creature) -> bool:
    """Whether dispelling would free a foe to fight, or end only spells that harm it."""
    ended = {each.kind for each in curable(effect, foe)} if effect.dispels else set()
    return bool(ended) and (ended <= _UNWELCOME or not ended.isdisjoint(HINDERING))


def _candidates(
    effect: Effect, source: Source, allies: Sequence[Creature], foes: Sequence[Creature]
) -> list[Creature]:
    """Whom an effect goes to when no one is named: foes who still fight, or the friend who most needs it."""
    if effect.aim is Aim.FOE:
        return [foe for foe in foes if is_in_the_way(foe, effect) and not _does_a_favour(effect, foe)]
    if effect.aim is Aim.ALL:
        return [each for each in (*allies, *foes) if each is not source.user]
    user = [source.user] if source.user else []
    if effect.aim is Aim.SELF:
        return user
    friends = user + [ally for ally in allies if ally is not source.user]
    return sorted(friends, key=lambda ally: int(ally.hp) - int(ally.max_hp)) if effect.heal else friends


def _in_most_need(effect: Effect, source: Source, friends: list[Creature]) -> list[Creature]:
    """A help for one goes to those whom it can heal, whose life hangs on it, or who lack it, if there are any."""
    if effect.aim is not Aim.ALLY or effect.area or effect.targets:
        return friends
    needy = [each for each in friends if not shrugs_off(each, effect, source)]
    if effect.heal:
        needy = [each for each in needy if not any(ill.bars_magic() for ill in each.conditions)]
        return [each for each in needy if each.hp < each.max_hp] or friends
    if effect.cures:
        doomed = [each for each in needy if not each.hp or any(ill.fatal for ill in curable(effect, each))]
        return doomed or needy or friends
    return [each for each in needy if not _adds_nothing(effect, source, each)] or friends


def frees_a_friend(
    effect: Effect, allies: Sequence[Creature], reaches: Reach, of: Collection[ConditionKind] = HINDERING
) -> bool:
    """Whether it would rid a friend `of` a spell: by default, one that keeps it from fighting."""
    held = (each for each in allies if any(ill.kind in of for ill in curable(effect, each)))
    return effect.dispels and effect.aim is Aim.ALLY and any(reaches(effect, each) for each in held)


def _only_harms_friends(effect: Effect, allies: Sequence[Creature], reaches: Reach) -> bool:
    """Whether a use on friends would hinder them, put out their light, or end only spells that help them."""
    if effect.aim is not Aim.ALLY:
        return False
    if effect.dispels and not effect.cures:
        return not frees_a_friend(effect, allies, reaches, _UNWELCOME)
    return effect.condition.kind in _UNWELCOME if effect.condition else ConditionKind.LIT in effect.cures


def choose(
    effects: Sequence[Effect],
    source: Source,
    named: Sequence[Creature],
    allies: Sequence[Creature],
    foes: Sequence[Creature],
    reaches: Reach = _anywhere,
) -> tuple[Effect, list[Creature]] | None:
    """The first effect that suits someone, and those whom it could take.

    For a named target, an effect meant for its side comes first. One that it is already under comes last.
    With no one named, it is wasted on a foe only if none of its uses against foes could do better,
    and dispelling frees a friend first.
    """
    if named and len(effects) > 1:
        first, hostile = named[0], named[0] in foes
        effects = sorted(effects, key=lambda each: each.aim is Aim.SELF and list(named) != [source.user])
        effects.sort(key=lambda each: ((each.aim is Aim.FOE) != hostile, _adds_nothing(each, source, first)))
    elif len(effects) > 1:
        effects = sorted(effects, key=lambda each: not frees_a_friend(each, allies, reaches))
        effects = [each for each in effects if not (foes and _only_harms_friends(each, allies, reaches))]
    in_vain = None
    for effect in effects:
        if in_vain and effect.aim is not Aim.FOE:
            continue
        victims = [
            each
            for each in named or _candidates(effect, source, allies, foes)
            if works_on(each, effect, source) and reaches(effect, each)
        ]
        if not victims:
            continue
        if named or effect.aim is not Aim.FOE:
            return effect, _in_most_need(effect, source, victims)
        if open_to_it := [each for each in victims if not is_wasted_on(each, effect, source)]:
            spreads = effect.area or effect.hit_dice or effect.hit_dice_per_level
            return effect, victims if spreads else open_to_it
        in_vain = in_vain or (effect, victims)
    return in_vain


def _taken(effect: Effect, source: Source, victims: list[Creature], play: Play) -> list[Creature]:
    if effect.hit_dice or effect.hit_dice_per_level:
        left = int(roll_for("hit-dice-affected", effect.hit_dice or "0", source, play))
        left += effect.hit_dice_per_level * source.level
        play.explain("bx.effect", "hit-dice", cause=source.name, dice=left)
        taken = []
        for victim in sorted(
            victims, key=lambda each: (shrugs_off(each, effect, source), each.nature.hit_dice)
        ):
            left -= max(1, int(victim.nature.hit_dice))
            if left >= 0:
                taken.append(victim)
        if not (taken and (effect.targets or effect.missiles)):
            return taken
        victims = taken
    if effect.missiles:
        missiles = 1 + 2 * (max(0, source.level - 1) // LEVELS_FOR_MORE_MISSILES)
        return [victims[missile % len(victims)] for missile in range(missiles)]
    if effect.area or len(victims) == 1:
        return victims
    return victims[: max(0, int(roll_for("targets", effect.targets, source, play))) if effect.targets else 1]


def unleash(
    effects: Sequence[Effect],
    source: Source,
    named: Sequence[Creature],
    allies: Sequence[Creature],
    foes: Sequence[Creature],
    play: Play,
    *,
    reaches: Reach = _anywhere,
    touches: Callable[[Creature], bool] | None = None,
) -> None:
    """Use the effect that suits, on those `named` or else on those it is meant for.

    In a fight, `reaches` says who is in range, and `touches` makes the attack roll that some effects take.
    """
    chosen = choose(effects, source, named, allies, foes, reaches)
    if chosen is None:
        if effects:
            play.explain("bx.effect", "no-one", cause=source.name)
        return
    effect, victims = chosen
    taken = _taken(effect, source, victims, play)
    if spared := [each.label for each in dict.fromkeys(named) if each not in taken]:
        play.explain("bx.effect", "spared", who=spared, cause=source.name)
    if source.level and len(taken) > 1 and effect.condition and effect.duration:
        lasting = effect.condition.model_copy(update={"rounds": roll_duration(effect.duration, source, play)})
        effect = effect.model_copy(update={"condition": lasting, "duration": None})
    together = effect.area or (len(taken) > 1 and not effect.missiles)
    damage, harm = roll_harm(effect, source, play) if together else (None, None)
    alone = len(victims if effect.area else named or victims) == 1  # an area adds bystanders to those named
    for victim in taken:
        if victim.standing is Standing.DEAD and not effect.revives:
            if effect.missiles:
                play.explain("bx.effect", "missile-lost", who=victim.label, cause=source.name)
            continue
        if effect.attack_roll and touches and not touches(victim):
            continue
        inflict(effect, source, victim, play, damage=damage, harm=harm, alone=alone)
    user = source.user
    if (
        effect.concentration
        and user
        and user.present()
        and not (source.level and user.has(ConditionKind.ANTI_MAGIC))
    ):
        afflict(user, Condition(kind=ConditionKind.CONCENTRATING, cause=source.cause()), play)
