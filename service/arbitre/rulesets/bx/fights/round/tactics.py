"""What a fighter does when no order says: turn undead, cast what suits, shoot from afar, or close and strike."""

from functools import partial
from math import inf

from arbitre.errors import NotAllowed
from arbitre.rulesets.bx.characters.classes import Magic
from arbitre.rulesets.bx.characters.equipment import WEAPONS, Gear, Weapon
from arbitre.rulesets.bx.combat.attack_input import MELEE_REACH
from arbitre.rulesets.bx.combat.defense import SHIELDED_FROM_MISSILES
from arbitre.rulesets.bx.effects.conditions import ConditionKind
from arbitre.rulesets.bx.effects.creature import Creature
from arbitre.rulesets.bx.effects.effect import Aim, CreatureKind, Effect
from arbitre.rulesets.bx.effects.targets import HINDERING, choose, is_wasted_on
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import ATTACKS, Fighter
from arbitre.rulesets.bx.fights.round.aiming import reach_of, wields_a_weapon
from arbitre.rulesets.bx.fights.round.blows import can_wound, is_of_use
from arbitre.rulesets.bx.fights.round.flasks import FLASKS
from arbitre.rulesets.bx.fights.round.foes import foes_within, opposite, range_of
from arbitre.rulesets.bx.fights.round.magic import source_of
from arbitre.rulesets.bx.fights.round.movement import stride
from arbitre.rulesets.bx.fights.round.turning import is_within_power, undead_facing
from arbitre.rulesets.bx.fights.sides import Action
from arbitre.rulesets.bx.items.wearing import refuse_another_weapon
from arbitre.rulesets.bx.magic.memory import Recalled
from arbitre.rulesets.bx.monsters.specials import can_reach, strikes_with
from arbitre.rulesets.bx.shortcuts import count_spell, plain_dice
from arbitre.rulesets.bx.states import Deed, Standing

TURNING = (Deed.USE_TALENT, Deed.REACH_OUT)
_Kind = ConditionKind
_HINDERING = HINDERING - {_Kind.WALLED_OFF}
_HELPING = frozenset(
    {_Kind.BLESSED, _Kind.HASTED, _Kind.STRIKING, _Kind.SHIELDED, _Kind.WARDED, _Kind.MIRRORED}
)
_URGENT = frozenset({_Kind.PARALYZED, _Kind.POISONED, _Kind.PETRIFIED})


def is_cleric(fighter: Fighter) -> bool:
    """Whether it can turn undead."""
    return fighter.kit.magic is Magic.DIVINE


def _can_turn(cleric: Fighter, combat: Combat) -> bool:
    undead = [] if cleric.turning_failed else undead_facing(cleric, combat)
    return bool(undead) and is_within_power(cleric, undead[0])


def _worth(effect: Effect, fighting: bool) -> int:
    """How soon it is cast: 3 saves a friend, 2 harms a foe, 1 prepares for melee, and 0 is never cast unbidden."""
    kind = effect.condition.kind if effect.condition else None
    if effect.aim is not Aim.FOE:
        if effect.heal or not _URGENT.isdisjoint(effect.cures):
            return 3
        return int(kind in _HELPING and not fighting)
    if _may_kill(effect):
        return 0 if effect.area and fighting and not effect.only else 2
    return 2 if effect.removes or kind in _HINDERING else 0


def _may_kill(effect: Effect) -> bool:
    burns = effect.condition and (effect.condition.damage_each_round or effect.condition.fatal)
    return bool(effect.damage or effect.damage_per_level or effect.kills or burns)


def _uses(caster: Fighter, fighting: bool) -> list[tuple[int, Recalled, Effect]]:
    """What it might cast unbidden: by worth, then ailments before wounds, then the highest first."""
    uses = []
    for spell in caster.memory:
        if spell.magic in (None, caster.kit.magic or spell.magic):
            allowed = [each for each in spell.form() if not (caster.camp.entry.subduing and _may_kill(each))]
            effects = tuple(each for each in allowed if _worth(each, fighting))
            recalled = Recalled(spell, spell, spell.reversed, effects)
            uses += [(_worth(effect, fighting), recalled, effect) for effect in effects]
    return sorted(uses, key=lambda use: (-use[0], bool(use[2].heal), -use[1].spell.level))


def _does_the_same(one: Effect, other: Effect) -> bool:
    if one.condition and other.condition:
        return one.condition.kind is other.condition.kind
    return bool(one.heal and other.heal) or not set(one.cures).isdisjoint(other.cures)


def _most_healed(effect: Effect) -> float:
    dice = plain_dice(effect.heal) if effect.heal else None
    return dice[0] * dice[1] + dice[2] if dice else inf


def _seen_to(effect: Effect, caster: Fighter, combat: Combat) -> list[Creature]:
    """The friends who will get the same cure or help from spells that others have declared.

    One whose wounds are more than those could heal is not among them.
    """
    allies, foes = caster.camp.fighters, combat.foes_of(caster).fighters
    helped: dict[Creature, float] = {}
    for other in caster.camp.fighting:
        spell = other.casting if other is not caster and other.action is Action.CAST else None
        if not (spell and any(_does_the_same(effect, each) for each in spell.effects())):
            continue
        count_spell(len(combat.everyone), combat.play)
        effects, source = spell.effects(), source_of(other, spell.spell.name)
        spreads = other.order and other.order.target and any(each.area for each in effects)
        named = () if spreads else other.targets
        chosen = choose(effects, source, named, allies, foes, reach_of(other, other.order, combat))
        if chosen and _does_the_same(effect, chosen[0]):
            for friend in chosen[1] if chosen[0].area or chosen[0].targets else chosen[1][:1]:
                helped[friend] = helped.get(friend, 0) + _most_healed(chosen[0])
    return [friend for friend, most in helped.items() if int(friend.max_hp) - int(friend.hp) <= most]


def _would_tell(kind: ConditionKind, on: Fighter, combat: Combat) -> bool:
    """Whether a condition would change anything for a creature in this fight."""
    if on.has(kind):
        return False
    if kind is _Kind.STRIKING:
        return on.can(Deed.MELEE) and wields_a_weapon(on)
    if kind is _Kind.SHIELDED:
        rings = on.sheet.magic_protection() if on.sheet else 0
        return on.kit.usual.defense.armor_class + rings > SHIELDED_FROM_MISSILES
    if kind is _Kind.WARDED:
        foes, own = (each.nature for each in combat.foes_of(on).fighting), on.nature.alignment
        return any(not own or foe.alignment is not own or CreatureKind.ENCHANTED in foe.kinds for foe in foes)
    return not (kind is _Kind.AFRAID and on.camp.entry.cornered)


def _best_spell(
    caster: Fighter, combat: Combat, declared: Recalled | None = None
) -> tuple[Recalled, tuple[Fighter, ...]] | None:
    """The first of its uses, or of those of the `declared` spell, that has someone to work on."""
    allies, foes = caster.camp.fighters, combat.foes_of(caster).fighters
    fighting, reaches = any(map(combat.in_melee, caster.camp.fighting)), reach_of(caster, None, combat)
    for worth, spell, effect in _uses(caster, fighting):
        if declared and spell.spell is not declared.spell:
            continue
        count_spell(len(combat.everyone), combat.play)
        source = source_of(caster, spell.spell.name)
        chosen = choose([effect], source, (), allies, foes, reaches)
        side = {3: allies, 2: combat.foes_of(caster).fighting, 1: caster.camp.fighting}[worth]
        helped = _seen_to(effect, caster, combat) if chosen and effect.aim is not Aim.FOE else ()
        victims = [each for each in side if chosen and each in chosen[1] and each not in helped]
        victims = [each for each in victims if not is_wasted_on(each, effect, source)]
        if effect.hit_dice_per_level and not effect.hit_dice:
            most = effect.hit_dice_per_level * source.level
            victims = [each for each in victims if int(each.nature.hit_dice) <= most]
        if effect.heal:
            wounded = [each for each in victims if not any(ill.bars_magic() for ill in each.conditions)]
            victims = [each for each in wounded if 2 * each.hp <= each.max_hp]
            victims = victims or [each for each in wounded if declared and each.hp < each.max_hp]
            victims.sort(key=lambda each: int(each.hp) - int(each.max_hp))
        elif effect.condition:
            victims = [each for each in victims if _would_tell(effect.condition.kind, each, combat)]
        if victims:
            first = caster if worth == 1 else combat.target_of(caster)
            victims.sort(key=lambda each: bool(effect.heal) or each is not first)
            if effect.targets and worth == 2 and victims[0] is first:
                return spell, tuple(victims)
            spread = effect.area or effect.targets or effect.hit_dice or effect.hit_dice_per_level
            shared = effect.missiles and victims[0] is not first
            return spell, () if spread or shared else (victims[0],)
    return None


def _may_cast(fighter: Fighter) -> bool:
    in_vain = fighter.has(_Kind.ANTI_MAGIC) or fighter.has(_Kind.CONFUSED)
    return not (fighter.camp.entry.saves_spells or in_vain) and fighter.can(Deed.CAST)


def declare(fighter: Fighter, combat: Combat) -> None:
    """Before initiative, settle on turning or a spell if either is called for."""
    if not combat.contested():
        return
    if is_cleric(fighter) and all(map(fighter.can, TURNING)) and _can_turn(fighter, combat):
        fighter.action = Action.TURN_UNDEAD
    elif fighter.memory and _may_cast(fighter) and (best := _best_spell(fighter, combat)):
        fighter.action, (fighter.casting, fighter.targets) = Action.CAST, best


def gives_up_turning(cleric: Fighter, combat: Combat) -> bool:
    """Turning is not declared, so one who meant to turn unbidden attacks if none is left within its power."""
    if cleric.order or cleric.plan or cleric.has(_Kind.CONFUSED) or _can_turn(cleric, combat):
        return False
    cleric.action, cleric.chooses = cleric.stats.usual_action, True
    return True


def aim_again(caster: Fighter, combat: Combat) -> None:
    """A spell that no one ordered goes to whoever suits as it is cast: a friend may have seen to the first."""
    if caster.targets and not caster.order and (best := _best_spell(caster, combat, caster.casting)):
        caster.targets = best[1] or caster.targets


def _has_no_attack(fighter: Fighter) -> bool:
    monster, entry = fighter.monster, fighter.kit.entry
    armed = not monster or monster.attacks or monster.alternatives or monster.powers
    return not (armed or entry.damage or entry.weapon)


def stays_back(fighter: Fighter, combat: Combat) -> bool:
    """With no order, an unarmoured caster or a harmless beast leaves the melee to others, while any can strike."""

    def is_frail(each: Fighter) -> bool:
        unarmoured = bool(each.kit.table and not each.kit.table.armor)
        return (CreatureKind.ARCANE_CASTER in each.nature.kinds and unarmoured) or _has_no_attack(each)

    others = (each.can(Deed.MELEE) for each in fighter.camp.fighting if not is_frail(each))
    spared = is_frail(fighter) and not fighter.order and any(others)
    return spared and combat.gap_to_strike(fighter) > MELEE_REACH


def keeps_its_place(fighter: Fighter, combat: Combat) -> bool:
    """Whether it will never follow a foe unbidden: it stays back, or shoots round after round."""
    if fighter.chooses:
        return stays_back(fighter, combat)
    return fighter.plan is Action.MISSILE is fighter.action


def missile_of_choice(fighter: Fighter, combat: Combat) -> Weapon | None:
    """What it shoots or throws when no weapon is named."""
    return fighter.kit.missile_for(combat.gap_to_shoot(fighter) / combat.scale)


def reach_farther(fighter: Fighter, combat: Combat) -> None:
    """One who means to shoot, and has named no weapon, changes one that falls short for one that does not."""
    if fighter.entry.weapon or (fighter.order and fighter.order.weapon):
        return
    weapon, gap = missile_of_choice(fighter, combat), combat.gap_to_shoot(fighter)
    falls_short = range_of(fighter.stats.weapon, combat) < gap
    if falls_short and gap <= range_of(weapon, combat) and weapon not in FLASKS.values():
        fighter.stats = fighter.kit.stats(Action.MISSILE, weapon)


def _other_attacks(fighter: Fighter, foe: Fighter, combat: Combat) -> list[tuple[Action, Weapon | None]]:
    """What it could turn to: the kind of attack that it means to make, then the other if that is its to choose."""
    shooting = fighter.action is Action.MISSILE
    gap = combat.gap(fighter, foe) if combat.placed else 0
    bows = () if fighter.chooses and fighter.camp.entry.subduing else fighter.kit.bows
    shots = [(Action.MISSILE, each) for each in bows if gap <= range_of(each, combat)]
    action = Action.MELEE if shooting else fighter.action
    torch = [Weapon.TORCH] if fighter.sheet and Gear.TORCH in fighter.sheet.equipment.gear else []
    arms = [each for each in (*fighter.kit.weapons, *torch) if "melee" in WEAPONS[each].qualities]
    own = [None] if fighter.monster and fighter.monster.attacks else []  # its blows, once a bow is put down
    blows = [(action, each) for each in (*arms, *own)]
    if shooting:
        closes = fighter.chooses and not (combat.is_behind(fighter) or stays_back(fighter, combat))
        return [*shots, *blows * closes]
    shoots = fighter.chooses and fighter.can(Deed.MISSILE) and not combat.is_too_close(fighter)
    return [*blows, *shots * shoots]


def _draws_against(foe: Fighter, fighter: Fighter, combat: Combat) -> bool:
    """Take up the first weapon that can hurt a foe, if there is one."""
    for action, weapon in _other_attacks(fighter, foe, combat):
        try:
            if fighter.sheet and weapon and action is not Action.MISSILE:
                refuse_another_weapon(fighter.sheet, weapon)
            stats = fighter.kit.stats(action if action is Action.MISSILE else Action.MELEE, weapon)
        except NotAllowed:
            continue
        if can_wound(fighter, foe, stats):
            fighter.action, fighter.stats = action, stats
            return True
    return False


def draw_what_wounds(fighter: Fighter, combat: Combat) -> None:
    """One who has named no weapon changes one that cannot hurt its target, the foe opposite, or else any other."""
    has_a_choice = (fighter.monster and fighter.kit.bows) or (fighter.sheet and not fighter.entry.weapon)
    named = fighter.entry.damage or (fighter.order and fighter.order.weapon)
    if named or fighter.form or not has_a_choice or fighter.action not in ATTACKS:
        return
    if (target := combat.target_of(fighter)) and target.present():
        foes = [target]
    else:
        reach = range_of(fighter.stats.weapon, combat) if fighter.action is Action.MISSILE else 0
        foes = (
            foes_within(fighter, reach, combat) or combat.foes_of(fighter).fighting or combat.prey_of(fighter)
        )
    facing = opposite(fighter, foes)
    if not facing or can_wound(fighter, facing) or _draws_against(facing, fighter, combat):
        return
    if not any(can_wound(fighter, foe) for foe in foes):
        unlike = {id(foe.kit): foe for foe in foes if foe.kit is not facing.kit}
        any(_draws_against(foe, fighter, combat) for foe in unlike.values())


def _is_shut_out(fighter: Fighter, combat: Combat) -> bool:
    """Whether a full rank of friends is already in the melee, and leaves it no room there."""
    return combat.is_behind(fighter) and sum(map(combat.in_melee, fighter.camp.front)) == combat.abreast


def _gap_to_the_seen(fighter: Fighter, combat: Combat) -> float:
    """The metres to the nearest foe or mark whom it can aim at or, with none, to the nearest foe."""
    foes = filter(None, (*combat.foes_of(fighter).fighting, combat.mark_of(fighter)))
    gaps = [combat.gap(fighter, each) for each in foes if combat.sees(fighter, each)]
    return min(gaps) if gaps else combat.gap_to_strike(fighter)


def pick_attack(fighter: Fighter, combat: Combat) -> None:
    """When its turn comes, choose between shooting and closing in, now that it sees where the foe is."""
    gap, kit = combat.gap_to_strike(fighter), fighter.kit
    if fighter.monster and not (kit.entry.damage or kit.entry.weapon or _has_no_attack(fighter)):
        wanted, foes = fighter.ordered_attack(), combat.foes_of(fighter).fighting
        afar = (
            gap > MELEE_REACH
            and not (wanted and strikes_with(fighter.monster, wanted))
            and fighter.can(Deed.MISSILE)
            and can_reach(fighter, foes, combat.gaps_of(fighter), partial(is_of_use, fighter, None, combat))
        )
        afar = afar and (bool(wanted) or gap > stride(fighter, combat) or _is_shut_out(fighter, combat))
        fighter.action = Action.MISSILE if afar else Action.MELEE
        return
    if fighter.stats.usual_action is Action.WAIT and fighter.standing is Standing.FIGHTING:
        fighter.action = Action.WAIT
        return
    holds_back = stays_back(fighter, combat)
    too_far = gap > stride(fighter, combat) + MELEE_REACH or _is_shut_out(fighter, combat)
    bow = missile_of_choice(fighter, combat) if kit.bows and gap > MELEE_REACH else None
    shoots = bow and fighter.can(Deed.MISSILE) and _gap_to_the_seen(fighter, combat) <= range_of(bow, combat)
    spares = shoots and fighter.camp.entry.subduing and not kit.stats(Action.MISSILE, bow).attack.can_subdue
    if shoots and not spares and (holds_back or too_far or kit.usual.weapon in kit.bows):
        fighter.action, fighter.stats = Action.MISSILE, kit.stats(Action.MISSILE, bow)
    elif holds_back:
        fighter.action = Action.WAIT
    else:
        fighter.action = Action.MELEE
        fighter.stats = kit.stats(Action.MELEE) if kit.usual.attack.missile else kit.usual
