"""What one effect does to one creature. Spells, monsters and items all come through here."""

from arbitre.engine import Play
from arbitre.rulesets.bx.adventuring.falling import METERS_PER_FALLING_DIE, falling_damage
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import SaveCategory
from arbitre.rulesets.bx.effects.afflictions import afflict, relieve
from arbitre.rulesets.bx.effects.conditions import Condition, Element
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.creature import Creature, Harm, Source, form_of, hit_dice_rank
from arbitre.rulesets.bx.effects.cures import curable, cure, frees_of_an_item
from arbitre.rulesets.bx.effects.effect import Aim, Effect, OnSave
from arbitre.rulesets.bx.effects.resistance import after_resistance, is_poison, saves
from arbitre.rulesets.bx.effects.rolls import roll_duration, roll_for, roll_harm
from arbitre.rulesets.bx.effects.wounds import (
    destroy_gear,
    drain,
    heal,
    hurt,
    kill,
    sap,
    set_alight,
    take_damage,
)
from arbitre.rulesets.bx.items.wearing import identified
from arbitre.rulesets.bx.monsters.immunities import harm_of, is_harmed, is_immune, what_reaches
from arbitre.rulesets.bx.shortcuts import unchecked_copy
from arbitre.rulesets.bx.states import Deed, Standing, ban_on, states_under

EFFECT_RULES = ruleset.rule_ids(
    "effect condition saving-throw damage-and-death monster-immunities energy-drain subdual potions",
    "falling magic-item-use item-destruction cursed-scroll",
)
HOLDS = (Kind.GRABBED, Kind.SWALLOWED)
_LEFT_BEHIND = (*HOLDS, Kind.ENTANGLED, Kind.CHOKING, Kind.WALLED_OFF)


def can_take(effect: Effect, victim: Creature) -> bool:
    """Whether a creature is of a sort that the effect works on, and in a state to be worked on."""
    nature = victim.nature
    if effect.only and victim.kinds().isdisjoint(effect.only):
        return False
    if effect.spares and not victim.kinds().isdisjoint(effect.spares):
        return False
    if effect.most_hit_dice and nature.hit_dice > hit_dice_rank(effect.most_hit_dice):
        return False
    form = form_of([effect.condition]) if effect.condition and effect.condition.form else None
    if form and int(hit_dice_rank(form.hit_dice)) > int(2 * max(int(nature.hit_dice), 0.5)):
        return False
    if victim.standing is Standing.DEAD:
        revives = effect.revives and not victim.has(Kind.DISINTEGRATED)
        return revives and (not effect.cures or bool(curable(effect, victim)))
    if effect.revives and not effect.cures:
        return False
    stone = victim.conditions and victim.has(Kind.PETRIFIED)
    if (effect.cures or effect.dispels) and not (effect.heal or effect.condition):
        if stone and not (effect.dispels or Kind.PETRIFIED in effect.cures):
            return False
        return bool(curable(effect, victim)) or frees_of_an_item(effect, victim)
    return not stone


def inflict(
    effect: Effect,
    source: Source,
    victim: Creature,
    play: Play,
    *,
    damage: int | None = None,
    harm: Harm | None = None,
    alone: bool = False,
) -> bool:
    """Let an effect reach one creature, and say whether it took hold. `damage` is given if it is already known."""
    if not can_take(effect, victim) or shrugs_off(victim, effect, source):
        play.explain("bx.effect", "unaffected", who=victim.label, cause=source.name)
        if effect.element is Element.FIRE and can_take(effect, victim) and not victim.has(Kind.ANTI_MAGIC):
            set_alight(victim, play)
        return False
    if (part := what_reaches(victim, effect)) is not effect:
        play.explain("bx.effect", "in-part", who=victim.label, cause=source.name)
        effect = part
    if damage is None:
        damage, harm = roll_harm(effect, source, play)
    harm = harm or harm_of(effect, source)
    if damage is not None:
        damage = after_resistance(victim, damage, harm)
    saved = False
    if effect.save:
        bonus = effect.save_modifier + alone * effect.lone_save_modifier
        helps = effect.on_save is OnSave.TAKES_EFFECT
        bonus += source.level * helps
        saved = saves(victim, effect.save, source, play, bonus=bonus, element=effect.element) != helps
    if damage is not None and not (saved and effect.on_save is not OnSave.HALVES):
        poisoned = is_poison(effect.save, effect.element)
        struck = victim.struck
        take_damage(victim, damage // 2 if saved and not poisoned else damage, harm, play)
        if saved and not effect.attack_roll:  # only a hit or a failed save spoils a spell
            victim.struck = struck
        blast = effect.element or effect.save is SaveCategory.BREATH
        if victim.standing is Standing.DEAD and harm.magical and blast:
            destroy_gear(effect, victim, play)
    if saved:
        if effect.on_save is OnSave.FLEES and victim.standing is Standing.FIGHTING:
            _remove(victim, Standing.ROUTED, play)
    elif victim.standing is not Standing.DEAD or effect.revives:
        _take_hold(effect, source, victim, play)
    return not saved


def shrugs_off(victim: Creature, effect: Effect, source: Source) -> bool:
    """Whether an immunity, or an anti-magic shell at either end, stops an effect."""
    if source.level and (victim.has(Kind.ANTI_MAGIC) or (source.user and source.user.has(Kind.ANTI_MAGIC))):
        return True
    if victim.monster and effect.condition and effect.condition.kind is Kind.DOUSED:
        return not is_harmed(victim.monster, harm_of(effect, source))
    return is_immune(victim, effect, source)


def _remove(victim: Creature, standing: Standing, play: Play) -> None:
    play.explain("bx.effect", "removed", who=victim.label)
    victim.stand(standing)


def _take_hold(effect: Effect, source: Source, victim: Creature, play: Play) -> None:
    if victim.standing is Standing.DEAD:
        victim.hp, victim.subdual_damage, victim.conditions = 1, 0, ()
        victim.stand(Standing.FIGHTING)
        play.explain("bx.effect", "revived", who=victim.label)
    if effect.cures or effect.dispels:
        cure(effect, source, victim, play)
    if effect.heal and any(each.bars_magic() for each in victim.conditions):
        play.explain("bx.effect", "unaffected", who=victim.label, cause=source.name)
    elif effect.heal:
        gain = roll_for("healing", effect.heal, source, play)
        if any(each.slows_healing for each in victim.conditions):
            play.explain("bx.cursed-scroll", "slow-healing")
            gain //= 2
        heal(victim, gain, play)
    for _ in range(effect.drains):
        if victim.standing is not Standing.DEAD:
            drain(victim, play)
    if victim.standing is Standing.DEAD:
        return
    if effect.lowest_xp and victim.sheet:
        victim.sheet = victim.sheet.changed(xp=victim.sheet.class_table().at(victim.sheet.level).xp)
        play.explain("bx.effect", "lowest-xp", who=victim.label, xp=victim.sheet.xp)
    if effect.kills:
        healing = victim.monster and victim.monster.regeneration
        for_good = effect.destroys_gear or bool(healing and effect.element in healing.stopped_by)
        kill(
            victim,
            play,
            poison=source.cause() if effect.element is Element.POISON else None,
            for_good=for_good,
        )
        if effect.destroys_gear:
            victim.conditions = (Condition(kind=Kind.DISINTEGRATED, cause=source.cause()),)
            destroy_gear(effect, victim, play)
    elif effect.condition:
        afflict(victim, _condition_from(effect, effect.condition, source, play), play)
        if effect.condition.kind is Kind.SAPPED:
            sap(victim, play)
    if effect.deciphers and victim.sheet:
        _decipher(victim, play)
    if effect.removes and not effect.area:  # it is carried off by magic, where a swarm only drives it away
        relieve(victim, [each for each in victim.conditions if each.kind in _LEFT_BEHIND], play)
    if effect.too_high or effect.too_low:
        _arrive(effect, victim, play)
    if effect.removes and victim.present():
        _remove(victim, Standing.ROUTED if effect.aim is Aim.FOE else Standing.RETREATED, play)


def _decipher(reader: Creature, play: Play) -> None:
    sheet = reader.as_sheet()
    if ban_on(Deed.LOOK_AT_SCROLL, states_under(sheet.conditions)):
        play.explain("bx.effect", "unread", who=reader.label)
        return
    items = tuple(identified(item, play) if item.is_in_cipher() else item for item in sheet.items)
    reader.take_sheet(sheet.changed(items=items))


def _arrive(effect: Effect, traveller: Creature, play: Play) -> None:
    roll, safe = play.die(100, "arrival"), 100 - effect.too_high - effect.too_low
    high, low = roll > safe, roll > 100 - effect.too_low
    play.explain("bx.effect", "arrival", who=traveller.label, roll=roll, safe=safe, high=high, low=low)
    if low:
        kill(traveller, play, for_good=True)
    elif high:
        meters = METERS_PER_FALLING_DIE * int(play.die(10, "height"))
        hurt(traveller, falling_damage(meters, play), Harm(), play)


def _condition_from(effect: Effect, pattern: Condition, source: Source, play: Play) -> Condition:
    held = effect.concentration or pattern.kind in HOLDS
    rounds = roll_duration(effect.duration, source, play) if effect.duration else pattern.rounds
    images = int(roll_for("images", effect.images, source, play)) if effect.images else pattern.count
    return unchecked_copy(
        pattern,
        cause=pattern.cause or source.cause(),
        rounds=rounds,
        by=source.user.name if held and source.user else pattern.by,
        caster_level=source.level or pattern.caster_level,
        count=min(100, max(1, images)),
    )
