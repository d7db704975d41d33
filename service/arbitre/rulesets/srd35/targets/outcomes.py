"""A spell acting on each target in turn: attack, immunity, resistance, save, damage, then effects."""

from dataclasses import replace
from enum import auto
from typing import TypedDict, Unpack

from arbitre.engine import Automation, Choice, Phrase, Play, Result
from arbitre.rulesets.srd35.measures import Who
from arbitre.rulesets.srd35.saves.effects import Evasion, SaveEffect, SaveKind
from arbitre.rulesets.srd35.saves.exposed_items import ExposedItemResult
from arbitre.rulesets.srd35.saves.objects import MUNDANE_OBJECT
from arbitre.rulesets.srd35.saves.saving_throws import (
    SaveRoll,
    SavingSubject,
    exposes_an_item,
    roll_save,
    strike_item,
    take_damage,
)
from arbitre.rulesets.srd35.saves.spell_resistance import (
    UNCHECKED,
    SpellResistanceResult,
    overcome_resistance,
)
from arbitre.rulesets.srd35.schools.disbelief import roll_disbelief
from arbitre.rulesets.srd35.spells.conditions import WOUNDED, Condition
from arbitre.rulesets.srd35.spells.ranges import RangeKind
from arbitre.rulesets.srd35.spells.spell import Spell, deals_damage, has_range
from arbitre.rulesets.srd35.spells.subjects import Being
from arbitre.rulesets.srd35.stacking.bonuses import Modifier
from arbitre.rulesets.srd35.stacking.effects import Effect
from arbitre.rulesets.srd35.targets.afflictions import Afflictions, afflict, is_slain, save_matters
from arbitre.rulesets.srd35.targets.immunity import (
    ITEM,
    check_immunity,
    is_plain_homebrew,
    items_at_risk,
    suffers_critical_hits,
)
from arbitre.rulesets.srd35.targets.reach import is_spread, out_of_reach
from arbitre.rulesets.srd35.targets.release import DamageRoll, ReleasedSpell
from arbitre.rulesets.srd35.targets.shares import left_over, share_missiles, shared_among
from arbitre.rulesets.srd35.targets.states import (
    dies_at,
    doubts,
    evasion_of,
    feels,
    may_resist,
    needs_attack,
    resists_harmless,
)
from arbitre.rulesets.srd35.targets.strikes import pick_parts
from arbitre.rulesets.srd35.targets.target import (
    Target,
    as_met_by,
    is_targeted,
    on_self,
    save_bonus,
)
from arbitre.rulesets.srd35.targets.touch_attacks import AttackRoll, attack_rule, roll_touch_attack
from arbitre.rulesets.srd35.targets.wounds import (
    harm_to,
    healing_taken,
    most_damage,
    passes_through,
    state_at,
)


class Fate(Choice):
    """What became of a target. SAVED may still take damage, or a lesser effect."""

    AFFECTED = auto()
    SAVED = auto()
    RESISTED = auto()
    MISSED = auto()
    UNAFFECTED = auto()
    NOT_REACHED = auto()


class TargetOutcome(Result):
    """What the spell did to one target."""

    name: str | None
    """Its name, if it was given one."""
    fate: Fate
    """What became of it."""
    rule: str | None = None
    """The id of the rule that left it UNAFFECTED or NOT_REACHED."""
    attack_total: int | None = None
    """The touch attack, if one was rolled."""
    critical: bool = False
    """Whether that attack was a critical hit."""
    resistance_total: int | None = None
    """The caster level check, if one was rolled; of several, the last."""
    save_total: int | None = None
    """Its save, if one was rolled; of several, the last."""
    damage: int = 0
    """The damage that it takes."""
    exposed_item: ExposedItemResult | None = None
    """The item that a natural 1 exposed."""
    senses_attack: bool = False
    """Whether it saved against an unseen spell, and feels that something was tried without knowing what."""
    caster_knows: bool = False
    """Whether the caster knows that it saved, as with a targeted spell and no other."""
    missiles: int = 0
    """How many of the spell's missiles or rays were aimed at it."""
    hits: int = 0
    """How many of those hit."""
    healing: int = 0
    """The hit points that it gets back."""
    hit_points: int | None = None
    """The hit points that it has left, if they were given."""
    temporary_hit_points: int | None = None
    """What is left of the temporary ones that it had. New ones are among its `effects`."""
    effects: tuple[Effect, ...] = ()
    """Its new conditions and their durations, as `stackEffects` takes them. Keep a rolled one from the caster."""
    modifiers: tuple[Modifier, ...] = ()
    """Its new bonuses and penalties and their durations, as `stackBonuses` takes them."""
    removed: tuple[Condition, ...] = ()
    """The conditions that end, if it had them."""


UNAFFLICTED = Afflictions()


def _cover_bonus(spell: Spell, target: Target, reflex: bool, who: Who, play: Play) -> int:
    """What cover adds to a save. It counts once: against the attack, if there is one."""
    if not target.cover or needs_attack(spell, target):
        return 0
    bonus = target.cover // 2 if reflex and not is_spread(spell) else 0
    if not bonus and (spell.save or not spell.strikes):
        play.explain("srd35.saving-throw", "no-cover", who=who)
    return bonus


def saver_of(spell: Spell, target: Target, who: Who, play: Play) -> SavingSubject:
    """What a target has against this spell's save and damage."""
    reflex = spell.save is not None and spell.save.kind is SaveKind.REFLEX
    return SavingSubject(
        who,
        (save_bonus(target, spell.save.kind) or 0) if spell.save else 0,
        willing=target.willing or spell.willing_only,
        resists_harmless=resists_harmless(target),
        object=(target.object or MUNDANE_OBJECT) if target.kind is Being.OBJECT else None,
        evasion=evasion_of(target) if reflex else Evasion.NONE,
        items=tuple(target.items[index] for index in items_at_risk(spell, target)),
        cover=_cover_bonus(spell, target, reflex, who, play),
    )


def first_save(
    release: ReleasedSpell, spell: Spell, target: Target, saver: SavingSubject, play: Play
) -> SaveRoll:
    """The save that a few spells allow before their main one."""
    if spell.first_save is None or on_self(spell, target) or not may_resist(spell, target):
        return SaveRoll()
    doubter = replace(saver, bonus=save_bonus(target, spell.first_save) or 0, cover=0)
    return roll_save(doubter, release.dc, spell.harmless, play)


def main_save(
    release: ReleasedSpell, spell: Spell, target: Target, saver: SavingSubject, play: Play
) -> SaveRoll:
    """The save of the spell's save line, if the target gets one."""
    if spell.save is None or on_self(spell, target) or not save_matters(spell, target, release.caster_level):
        return SaveRoll()
    if spell.save.effect is SaveEffect.DISBELIEF:
        return roll_disbelief(saver, *doubts(spell, target), release.dc, play, harmless=spell.harmless)
    return roll_save(saver, release.dc, spell.harmless, play)


def _awareness(spell: Spell, target: Target, save_roll: SaveRoll, who: Who, play: Play) -> tuple[bool, bool]:
    """Whether the target feels the spell that it saved against, and whether the caster knows that it saved."""
    saved = save_roll.success and save_roll.roll is not None
    senses = saved and not spell.visible_effect and feels(target)
    knows = saved and is_targeted(spell)
    if senses:
        play.explain("srd35.save-awareness", "subject", who=who)
    if knows:
        play.explain("srd35.save-awareness", "caster", who=who)
    return senses, knows


def _attacks(
    release: ReleasedSpell, spell: Spell, target: Target, count: int, who: Who, play: Play
) -> list[AttackRoll]:
    """The touch attacks against one target: none, or one for each ray."""
    if not needs_attack(spell, target):
        return []
    armor_class = (target.touch_ac or 0) + target.cover
    critical = suffers_critical_hits(spell, target)
    return [
        roll_touch_attack(release.attack_bonus, armor_class, who, play, ray=spell.ray, damaging=critical)
        for _ in range(count)
    ]


def meet_resistance(
    release: ReleasedSpell, spell: Spell, target: Target, who: Who, play: Play
) -> SpellResistanceResult:
    """The caster level check, if the target calls for one."""
    if on_self(spell, target):
        if spell.save or target.spell_resistance:
            play.explain("srd35.targeting", "self")
    elif target.spell_resistance and (spell.spell_resistance or not spell.strikes):
        if target.is_caster and not is_plain_homebrew(release.spell):
            play.explain("srd35.spell-resistance-applies", "own-spell")
            return UNCHECKED
        return overcome_resistance(
            target.spell_resistance,
            release.caster_level + release.penetration,
            who,
            play,
            applies=spell.spell_resistance,
            lowered=target.lowers_resistance,
        )
    return UNCHECKED


def _with_hit_points(
    outcome: TargetOutcome, spell: Spell, target: Target, slain: bool, who: Who, play: Play
) -> TargetOutcome:
    """The outcome with the hit points left, and the condition that they or a deadly effect bring."""
    if target.hit_points is None and not slain:
        return outcome
    state = Condition.DEAD if slain else None
    if target.hit_points is not None:
        absorbed = min(outcome.damage, target.temporary_hit_points) if target.temporary_hit_points else 0
        left = target.hit_points - (outcome.damage - absorbed) + outcome.healing
        wounded = deals_damage(spell) and outcome.damage > absorbed
        if slain or (wounded and spell.destroys_at_zero and left <= 0):
            state, left = Condition.DEAD, min(left, dies_at(target))
        elif wounded:
            state = state_at(left, target)
        elif left == 0 and outcome.healing > 0:
            state = Condition.DISABLED
        before = state_at(target.hit_points, target)
        if before and before is not state and (state or outcome.healing > 0):
            ended = (before, Condition.DISABLED) if target.hit_points < 0 < left else (before,)
            outcome = replace(outcome, removed=(*outcome.removed, *ended))
        if slain or deals_damage(spell) or spell.healing:
            play.explain("srd35.hit-points", who=who, left=left, state=state)
        outcome = replace(
            outcome, hit_points=left, temporary_hit_points=target.temporary_hit_points - absorbed
        )
    if state is None or any(each.condition is state for each in outcome.effects):
        return outcome
    return replace(outcome, effects=(*outcome.effects, Effect(spell=spell.name, condition=state)))


class Approach(TypedDict, total=False):
    """What an outcome has to tell of the steps before the save."""

    attack_total: int
    critical: bool
    missiles: int
    hits: int
    resistance_total: int | None


def _strike(
    release: ReleasedSpell,
    target: Target,
    index: int,
    rolls: list[DamageRoll],
    approach: Approach,
    who: Who,
    play: Play,
    *,
    earlier: tuple[Effect, ...] = (),
) -> TargetOutcome:
    """All that follows spell resistance: saves, the damage of each hit or the healing, effects, then strikes."""
    spell = as_met_by(release.spell, target)
    saver = saver_of(spell, target, who, play)
    if spell.first_save and (doubt := first_save(release, spell, target, saver, play)).success:
        senses, knows = _awareness(spell, target, doubt, who, play)
        spared = untouched(target, Fate.SAVED, **approach)
        return replace(spared, save_total=doubt.total, senses_attack=senses, caster_knows=knows)
    save_roll = main_save(release, spell, target, saver, play)
    damage, healing, exposed = 0, 0, None
    for roll in rolls if deals_damage(spell) else ():
        if not passes_through(spell, target, who, play):
            damage += take_damage(saver, save_roll, harm_to(spell, target, index > 0, roll, who, play), play)
            if not exposed and exposes_an_item(saver, save_roll):
                harm = harm_to(spell, ITEM, index > 0, roll, Phrase("item"), play)
                struck = strike_item(saver, release.dc, harm, play)
                exposed = replace(struck, index=items_at_risk(spell, target)[struck.index])
    if (most := most_damage(spell, target)) is not None:
        damage = min(damage, most)
    if spell.healing and (not save_roll.success or (spell.save and spell.save.effect is SaveEffect.HALF)):
        cured = rolls[0].of("main", spell.healing, heals=True)
        healing = healing_taken(cured // 2 if save_roll.success else cured, target)
        play.explain("srd35.healing", who=who, amount=healing)
    left = afflict(release, spell, target, save_roll.success, who, play) if spell.effects else UNAFFLICTED
    senses, knows = _awareness(spell, target, save_roll, who, play)
    outcome = TargetOutcome(
        name=target.name,
        fate=Fate.SAVED if save_roll.success else Fate.AFFECTED,
        save_total=None if save_roll.roll is None else save_roll.total,
        damage=damage,
        healing=healing,
        effects=tuple(left.effects),
        modifiers=tuple(left.modifiers),
        removed=tuple(left.removed),
        exposed_item=exposed,
        senses_attack=senses,
        caster_knows=knows,
        **approach,
    )
    slain = bool(left.effects) and is_slain((*earlier, *left.effects), target)
    outcome = _with_hit_points(outcome, spell, target, slain, who, play)
    return _with_strikes(release, target, outcome, who, play) if spell.strikes else outcome


def untouched(
    target: Target, fate: Fate, rule: str | None = None, **approach: Unpack[Approach]
) -> TargetOutcome:
    """The outcome of a target that the spell leaves as it was."""
    temporary = None if target.hit_points is None else target.temporary_hit_points
    return TargetOutcome(
        name=target.name,
        fate=fate,
        rule=rule,
        hit_points=target.hit_points,
        temporary_hit_points=temporary,
        **approach,
    )


def _resolve_target(
    release: ReleasedSpell, target: Target, index: int, count: int, shared: DamageRoll, play: Play
) -> TargetOutcome:
    spell, who = as_met_by(release.spell, target), label(target, index)
    if rule := out_of_reach(spell, target, release.reach, who, play):
        return untouched(target, Fate.NOT_REACHED, rule)
    approach, rolls = Approach(), [shared]
    if attacks := _attacks(release, spell, target, count, who, play):
        hits = [each for each in attacks if each.hit]
        approach["attack_total"] = (hits or attacks)[0].total
        rolls = [DamageRoll(release, attack_rule(spell.ray), each.critical, play) for each in hits]
    elif spell.missiles:
        rolls = [DamageRoll(release, "srd35.missiles", False, play) for _ in range(count)]
    if spell.missiles:
        approach["missiles"], approach["hits"] = count, len(rolls)
    if not rolls:
        return untouched(target, Fate.MISSED, **approach)
    if rule := check_immunity(spell, target, release.caster_level, who, play):
        return untouched(target, Fate.UNAFFECTED, rule, **approach)
    check = meet_resistance(release, spell, target, who, play)
    approach["resistance_total"] = check.total
    if not check.overcome:
        return untouched(target, Fate.RESISTED, **approach)
    if attacks:
        approach["critical"] = any(each.critical for each in rolls)
    return _strike(release, target, index, rolls, approach, who, play)


def _meet_part(
    release: ReleasedSpell, target: Target, earlier: tuple[Effect, ...], who: Who, play: Play
) -> TargetOutcome:
    part = release.spell
    if rule := check_immunity(part, target, release.caster_level, who, play):
        return untouched(target, Fate.UNAFFECTED, rule)
    check = meet_resistance(release, part, target, who, play) if part.spell_resistance else UNCHECKED
    approach = Approach(resistance_total=check.total)
    if not check.overcome:
        return untouched(target, Fate.RESISTED, **approach)
    roll = DamageRoll(release, "srd35.saving-throw", False, play)
    return _strike(release, target, 0, [roll], approach, who, play, earlier=earlier)


def _with_strikes(
    release: ReleasedSpell, target: Target, outcome: TargetOutcome, who: Who, play: Play
) -> TargetOutcome:
    """The outcome once the spell's strikes have followed, until the target is dead. Its worst fate stands."""
    changed = outcome.damage or outcome.healing or outcome.effects or outcome.modifiers or outcome.removed
    if outcome.fate is Fate.AFFECTED and not changed:
        outcome = replace(outcome, fate=Fate.UNAFFECTED)
    if outcome.attack_total is not None:
        target = target.model_copy(update={"cover": 0})
    for number, part in pick_parts(release.spell, who, play):
        if any(each.condition is Condition.DEAD for each in outcome.effects):
            break
        play.explain("srd35.spell-effect", "strike", who=who, number=number)
        if outcome.hit_points is not None:
            left = {"hit_points": outcome.hit_points, "temporary_hit_points": outcome.temporary_hit_points}
            target = target.model_copy(update=left)
        outcome = _merged(
            outcome, _meet_part(replace(release, spell=part), target, outcome.effects, who, play)
        )
    return outcome


def _merged(first: TargetOutcome, then: TargetOutcome) -> TargetOutcome:
    fate = min(first.fate, then.fate, key=list(Fate).index)
    worsened = any(each.condition in WOUNDED for each in then.effects)
    return replace(
        first,
        fate=fate,
        rule=then.rule if fate is Fate.UNAFFECTED else None,
        resistance_total=first.resistance_total if then.resistance_total is None else then.resistance_total,
        save_total=first.save_total if then.save_total is None else then.save_total,
        damage=first.damage + then.damage,
        exposed_item=first.exposed_item or then.exposed_item,
        senses_attack=first.senses_attack or then.senses_attack,
        caster_knows=first.caster_knows or then.caster_knows,
        hit_points=then.hit_points,
        temporary_hit_points=then.temporary_hit_points,
        effects=(
            *(each for each in first.effects if not (worsened and each.condition in WOUNDED)),
            *then.effects,
        ),
        modifiers=first.modifiers + then.modifiers,
        removed=first.removed + then.removed,
    )


def label(target: Target, index: int) -> Who:
    """How sentences name a target."""
    return target.name or Phrase("target", number=index + 1)


def subjects_of(spell: Spell, targets: tuple[Target, ...]) -> tuple[Target, ...]:
    """The targets given. Without any, a personal spell that heals or has effects is on its caster."""
    personal = has_range(spell, RangeKind.PERSONAL) and is_targeted(spell)
    return targets or ((Target(is_caster=True),) if personal and (spell.effects or spell.healing) else ())


def resolve_targets(
    release: ReleasedSpell, targets: tuple[Target, ...], play: Play
) -> tuple[TargetOutcome, ...]:
    """Each target's outcome. Those that need no attack roll and take no missile share one roll of the damage."""
    release.spell = shared_among(release.spell, len(targets))
    shared = DamageRoll(release, "srd35.saving-throw", False, play)
    shares, spared = share_missiles(release, targets, play), left_over(release, targets, play)
    outcomes = []
    for index, (target, count) in enumerate(zip(targets, shares, strict=True)):
        if count and index not in spared:
            outcomes.append(_resolve_target(release, target, index, count, shared, play))
        else:
            play.explain("srd35.target-limit", who=label(target, index))
            outcomes.append(untouched(target, Fate.NOT_REACHED, "srd35.target-limit"))
    if release.spell.automation is Automation.NONE:
        play.explain("srd35.spell-effect", "none")
    release.spell.explain_what_is_left("srd35.spell-effect", play)
    return tuple(outcomes)


def holds_charge(spell: Spell, outcomes: tuple[TargetOutcome, ...], play: Play) -> bool:
    """Whether it is a touch spell for one subject that has touched nobody, and is kept for another try."""
    touch = has_range(spell, RangeKind.TOUCH) and is_targeted(spell) and not spell.several_subjects
    held = touch and all(outcome.fate in (Fate.MISSED, Fate.NOT_REACHED) for outcome in outcomes)
    if held:
        play.explain("srd35.holding-the-charge", "held")
    return held


def summarize(spell: Spell, targets: tuple[Target, ...], outcomes: tuple[TargetOutcome, ...]) -> list[Phrase]:
    """Each target's outcome in a few words."""
    return [
        Phrase(
            "fate",
            who=label(target, index),
            fate=outcome.fate,
            left_out=outcome.rule == "srd35.target-limit",
            damaging=outcome.fate in (Fate.AFFECTED, Fate.SAVED)
            and (deals_damage(as_met_by(spell, target)) or outcome.damage > 0),
            healed=outcome.healing,
            conditions=[each.condition for each in outcome.effects],
            damage=Phrase("damage", amount=outcome.damage),
        )
        for index, (target, outcome) in enumerate(zip(targets, outcomes, strict=True))
    ]
