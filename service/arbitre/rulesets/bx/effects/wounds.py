"""What a creature loses and gets back: hit points, levels, Strength and its life."""

from arbitre.engine import Play
from arbitre.rulesets.bx.characters.energy_drain import lose_level
from arbitre.rulesets.bx.combat.strike import wound
from arbitre.rulesets.bx.effects.afflictions import relieve
from arbitre.rulesets.bx.effects.conditions import (
    ENDED_BY_A_WOUND,
    MOST_ROUNDS,
    ROUNDS_TO_UNDO_POISON,
    Element,
    just_poisoned,
    with_sapping_costed,
)
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.creature import Creature, Harm
from arbitre.rulesets.bx.effects.effect import Effect
from arbitre.rulesets.bx.effects.resistance import after_resistance
from arbitre.rulesets.bx.items.destruction import ItemSaves
from arbitre.rulesets.bx.monsters.immunities import damage_taken, start_to_rise
from arbitre.rulesets.bx.states import Standing

ROUNDS_TO_BURN_A_WEB = 2


def hurt(victim: Creature, damage: int, harm: Harm, play: Play, *, subdual: bool = False) -> None:
    """Wound a creature, for as much as it does not resist."""
    take_damage(victim, after_resistance(victim, damage, harm), harm, play, subdual=subdual)


def take_damage(victim: Creature, damage: int, harm: Harm, play: Play, *, subdual: bool = False) -> None:
    damage = damage_taken(victim, damage, harm, play, subdual=subdual)
    if not harm.weapon:
        play.explain("bx.effect", "damage", who=victim.label, damage=damage)
    burn = _burn_webs(victim, play) if harm.element is Element.FIRE else 0  # a real wound, even in subduing
    if harm.weapon or damage + burn > 0:
        victim.struck = True
    victim.hp, victim.subdual_damage, fate = wound(
        victim.hp - burn, victim.subdual_damage, damage, victim.label, play, subdual=subdual
    )
    if fate is Standing.DEAD:
        victim.conditions = ()
        if harm.element is Element.POISON:
            leave_poisoned(victim, None)
    if fate:
        victim.stand(fate)
    if victim.conditions and damage + burn > 0:
        relieve(victim, [each for each in victim.conditions if each.kind in ENDED_BY_A_WOUND], play)


def set_alight(victim: Creature, play: Play) -> None:
    """Fire that does nothing to a creature still burns the web that it is in."""
    if victim.has(Kind.ENTANGLED):
        take_damage(victim, 0, Harm(Element.FIRE, weapon=True), play)


def destroy_gear(effect: Effect, victim: Creature, play: Play) -> None:
    """A destructive death ruins what the victim was carrying."""
    if victim.sheet and effect.save:
        play.explain("bx.item-destruction")
        victim.sheet = ItemSaves(victim.nature.saves.against(effect.save)).sheet_left(victim.sheet, play)


def _burn_webs(victim: Creature, play: Play) -> int:
    """Set webs alight. One that was about to be torn holds no longer for it."""
    webs = [
        each for each in victim.conditions if each.kind is Kind.ENTANGLED and each.element is not Element.FIRE
    ]
    if not webs:
        return 0
    for web in webs:
        left = web.rounds or MOST_ROUNDS
        burning = web.changed(rounds=min(left, ROUNDS_TO_BURN_A_WEB), element=Element.FIRE)
        victim.conditions = tuple(burning if each is web else each for each in victim.conditions)
        if left > ROUNDS_TO_BURN_A_WEB or any(each is web for each in victim.fresh):
            victim.fresh.append(burning)
    flames = Harm(Element.FIRE)
    damage = damage_taken(victim, after_resistance(victim, play.die(6, "damage"), flames), flames, play)
    play.explain("bx.condition", "web-burns", who=victim.label, damage=damage)
    return damage


def leave_poisoned(victim: Creature, cause: str | None, rounds_ago: int = 0) -> None:
    """One who has died of a poison stays POISONED for as long as that can be undone."""
    if rounds_ago < ROUNDS_TO_UNDO_POISON:
        victim.conditions = (just_poisoned(cause, rounds_ago),)
        victim.fresh += victim.conditions


def kill(
    victim: Creature, play: Play, *, poison: str | None = None, rounds_ago: int = 0, for_good: bool = False
) -> None:
    """Kill outright, perhaps by a `poison`. A troll will rise, unless it is killed `for_good`."""
    play.explain("bx.damage-and-death", "named", who=victim.label)
    _die(victim, play, for_good=for_good)
    if poison:
        leave_poisoned(victim, poison, rounds_ago)


def _die(victim: Creature, play: Play, *, for_good: bool = False) -> None:
    if not for_good:
        start_to_rise(victim, play)
    victim.hp, victim.conditions = 0, ()
    victim.stand(Standing.DEAD)


def heal(creature: Creature, hp: int, play: Play) -> None:
    """Give hit points back, up to the most that it has."""
    gained = max(0, min(hp, creature.max_hp - creature.hp))
    creature.hp = creature.hp + gained
    if creature.state.lasting_damage and creature.state.lasting_damage > creature.max_hp - creature.hp:
        creature.state = creature.state.changed(lasting_damage=int(creature.max_hp - creature.hp))
    if creature.state.rounds_hurt and creature.hp + creature.state.lasting_damage >= creature.max_hp:
        creature.state = creature.state.changed(rounds_hurt=0)
    if creature.sheet and creature.sheet.rest_carried and creature.hp == creature.max_hp:
        creature.sheet = creature.sheet.changed(rest_carried=0)
    play.explain("bx.effect", "heal", who=creature.label, hp=gained)


def drain(victim: Creature, play: Play) -> None:
    if victim.sheet:
        victim.take_sheet(lose_level(victim.as_sheet(), victim.label, play))
    else:
        dice = max(1, int(victim.nature.hit_dice))
        loss = victim.max_hp // dice
        victim.hp, victim.max_hp = max(1, victim.hp - loss) if dice > 1 else 0, max(1, victim.max_hp - loss)
        if dice > 1:
            victim.lose_hit_die()
        play.explain("bx.effect", "drained", who=victim.label, hp=loss)
    if victim.hp <= 0:
        (_die if victim.sheet else kill)(victim, play)  # `lose_level` has told of a sheet's death
    elif victim.hp <= victim.subdual_damage and victim.present():
        play.explain("bx.subdual", "yields")
        victim.stand(Standing.SUBDUED)


def sap(victim: Creature, play: Play) -> None:
    """Turn the points of Strength that a character has lost into penalties. With none left, it dies."""
    sapped = [each for each in victim.conditions if each.kind is Kind.SAPPED]
    if not (victim.sheet and sapped):
        return
    full = victim.sheet.scores().strength
    left = full - len(sapped)
    play.explain("bx.condition", "sapped", who=victim.label, strength=max(0, left))
    if left <= 0:
        kill(victim, play)
        return
    before, victim.conditions = victim.conditions, with_sapping_costed(victim.conditions, full)
    costed = dict(zip(map(id, before), victim.conditions, strict=True))
    victim.fresh[:] = [costed.get(id(each), each) for each in victim.fresh]
