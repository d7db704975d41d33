"""The attacker's half of an attack: whether it is allowed, and what it brings whoever the target is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE
from arbitre.rulesets.bx.characters.classes import CLASSES, Class
from arbitre.rulesets.bx.characters.equip import refuse_forbidden_equipment
from arbitre.rulesets.bx.characters.equipment import WEAPONS, Equipment, Weapon
from arbitre.rulesets.bx.combat.armor_class import to_descending
from arbitre.rulesets.bx.combat.attack_input import MELEE_REACH, AttackInput, Circumstance
from arbitre.rulesets.bx.combat.attack_matrix import AttackMethod
from arbitre.rulesets.bx.combat.attack_modifiers import Bonus, attack_bonuses
from arbitre.rulesets.bx.combat.defense import MIGHTY_HIT_DICE
from arbitre.rulesets.bx.effects.conditions import Condition, ConditionKind, bonus_from
from arbitre.rulesets.bx.encounters.hit_dice import read_hit_dice
from arbitre.rulesets.bx.items.item import arms_for, in_use
from arbitre.rulesets.bx.items.wearing import refuse_unfit_user
from arbitre.rulesets.bx.sheet import refuse_the_dead
from arbitre.rulesets.bx.states import Deed, refuse_unable, states_among

UNARMED_DAMAGE = "1d2"
RAIN_PENALTY = 2
_FOR_A_WEAPON = (ConditionKind.STRIKING, ConditionKind.GIANT_STRENGTH)
_ONLY_FOR = {Circumstance.BACKSTAB: Class.THIEF, Circumstance.HALFLING_AIM: Class.HALFLING}


@dataclass(frozen=True, slots=True)
class Attack:
    """An attack, ready to be made. A fight works it out once for each combatant."""

    method: AttackMethod
    thac0: int
    to_hit: int
    to_damage: int
    damage: str
    damage_times: int
    bonuses: tuple[Bonus, ...]
    missile: bool
    from_behind: bool
    can_subdue: bool
    silver: bool
    magical: bool
    mighty: bool
    armed: bool
    girded: bool
    """Whether an item already gives it a giant's strength."""
    lent_strength: int
    """How much of `to_hit` and `to_damage` comes from an item that raises Strength."""
    extra_damage: tuple[str, ...] = ()


def _can_subdue(blow: AttackInput) -> bool:
    weapon = blow.weapon_used()
    return not blow.is_missile() or (weapon is not None and "blunt" in WEAPONS[weapon].qualities)


def refuse_unfit_attacker(blow: AttackInput) -> None:
    """Refuse arms, armour and talents that the attacker's class lacks."""
    sheet = blow.character
    listed = sheet.character_class if sheet else blow.character_class
    if sheet:
        arms = arms_for(blow.weapon_used(), sheet.items) if sheet.items else ()
        for item in arms:
            refuse_unfit_user(sheet, item)
        weapons = [] if any(item.weapon for item in arms) else [blow.weapon_used()]
        refuse_forbidden_equipment(sheet.class_table(), sheet.worn(), weapons)
    elif listed:
        refuse_forbidden_equipment(CLASSES[listed], Equipment(), [blow.weapon])
    for talent, owner in _ONLY_FOR.items():
        if listed and talent in blow.circumstances and listed is not owner:
            raise ruleset.forbids("bx.class-eligibility", "talent", owner=owner)


def refuse_impossible_attack(blow: AttackInput) -> None:
    """Refuse an attack that the attacker's state or the target's position rules out."""
    facts, missile = blow.circumstances, blow.is_missile()
    if blow.character:
        refuse_the_dead(blow.character)
    refuse_unable(Deed.MISSILE if missile else Deed.MELEE, states_among(facts))
    if Circumstance.TARGET_IN_TOTAL_COVER in facts:
        raise ruleset.forbids("bx.cover")
    if blow.meters is not None and (blow.meters < MELEE_REACH if missile else blow.meters > MELEE_REACH):
        raise ruleset.forbids("bx.round-actions", "too-close" if missile else "too-far")
    if Circumstance.SUBDUING in facts:
        if Circumstance.TARGET_UNINTELLIGENT in facts:
            raise ruleset.forbids("bx.subdual", "unintelligent")
        if not _can_subdue(blow):
            raise ruleset.forbids("bx.subdual", "missile")


def _thac0(blow: AttackInput) -> int:
    if blow.thac0 is not None:
        return blow.thac0
    if blow.hit_dice:
        return read_hit_dice(blow.hit_dice).thac0()
    if blow.character:
        return blow.character.thac0
    if blow.character_class and blow.level:
        return CLASSES[blow.character_class].at(blow.level).thac0
    return to_descending(blow.attack_bonus or 0)


def _counts_only_in_melee(condition: Condition) -> bool:
    """Lost Strength does, and so does the stench of a foe."""
    stench = condition.kind is ConditionKind.SICKENED and condition.by and not condition.caster_level
    return condition.kind is ConditionKind.SAPPED or bool(stench)


def under_conditions(attack: Attack, conditions: Sequence[Condition]) -> Attack:
    """An attack, with what the attacker's conditions change of it."""
    if attack.missile:
        conditions = [each for each in conditions if not _counts_only_in_melee(each)]
    if not attack.armed:
        conditions = [each for each in conditions if each.kind not in _FOR_A_WEAPON]
    kinds = {each.kind for each in conditions}
    if ConditionKind.POLYMORPHED in kinds:  # a form's attacks owe nothing to Strength
        conditions = [each for each in conditions if each.kind is not ConditionKind.SAPPED]
    rained_on = attack.missile and ConditionKind.DRENCHED in kinds
    # A giant's strength adds to no other magical strength: it yields to a girdle, and replaces gauntlets.
    giant = ConditionKind.GIANT_STRENGTH in kinds and not attack.girded
    replaced = attack.lent_strength * giant
    doubled = giant or (ConditionKind.ENLARGED in kinds and not attack.missile)
    # A spell that adds dice to damage leaves no room for another spell's dice or bonus.
    by_spell = [each.extra_damage for each in conditions if each.extra_damage and each.caster_level][:1]
    otherwise = [each.extra_damage for each in conditions if each.extra_damage and not each.caster_level]
    hurting = [each for each in conditions if not (by_spell and each.caster_level and each.damage > 0)]
    return replace(
        attack,
        to_hit=attack.to_hit + bonus_from(conditions, "attack") - RAIN_PENALTY * rained_on - replaced,
        to_damage=attack.to_damage + bonus_from(hurting, "damage") - replaced,
        damage_times=attack.damage_times * (2 if doubled else 1),
        magical=attack.magical or ConditionKind.STRIKING in kinds,
        extra_damage=(*by_spell, *otherwise),
    )


def _lent_strength(blow: AttackInput) -> int:
    sheet = blow.character
    if not (sheet and sheet.items) or blow.is_missile():
        return 0
    own, now = ABILITY_TABLE[sheet.abilities.strength], ABILITY_TABLE[sheet.scores().strength]
    return max(0, now.modifier - own.modifier)


def prepare_attack(blow: AttackInput) -> Attack:
    """Work out all that does not depend on the target."""
    facts, weapon = blow.circumstances, blow.weapon_used()
    bonuses = tuple(attack_bonuses(blow))
    dice = WEAPONS[weapon].damage if weapon and blow.variable_damage else blow.damage
    if Circumstance.UNARMED in facts:
        dice = UNARMED_DAMAGE
    worn = in_use(blow.character.items) if blow.character and not blow.has_own_damage() else ()
    might = next((item.damage for item in worn if item.damage), None)
    doubled = bool(might and blow.variable_damage)
    huge = blow.hit_dice is not None and read_hit_dice(blow.hit_dice).dice >= MIGHTY_HIT_DICE
    enchanted = blow.character and any(item.is_magical() for item in arms_for(weapon, blow.character.items))
    backstab = Circumstance.BACKSTAB in facts
    return Attack(
        method=blow.method,
        thac0=_thac0(blow),
        to_hit=blow.modifier + sum(bonus.attack for bonus in bonuses),
        to_damage=blow.damage_modifier + sum(bonus.damage for bonus in bonuses),
        damage=might if might and not doubled else dice,
        damage_times=(2 if backstab else 1) * (2 if doubled else 1),
        bonuses=bonuses,
        missile=blow.is_missile(),
        from_behind=backstab or Circumstance.FROM_BEHIND in facts,
        can_subdue=_can_subdue(blow),
        silver=Circumstance.SILVER_WEAPON in facts or weapon is Weapon.SILVER_DAGGER,
        magical=bool(blow.weapon_bonus or blow.enchantment() or enchanted),
        mighty=blow.mighty_monsters_harm and (huge or Circumstance.INVULNERABLE in facts),
        armed=Circumstance.UNARMED not in facts,
        girded=bool(might),
        lent_strength=_lent_strength(blow),
    )
