"""One attack, as an operation of its own."""

from arbitre.engine import Phrase, Play, Result
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.combat.armor_class import UNARMORED, to_ascending, to_descending
from arbitre.rulesets.bx.combat.attack_input import USUAL_DAMAGE, AttackInput, Circumstance
from arbitre.rulesets.bx.combat.attack_matrix import EASIEST, HARDEST, AttackMethod
from arbitre.rulesets.bx.combat.attack_modifiers import TO_ANY_ATTACK
from arbitre.rulesets.bx.combat.attacker import (
    UNARMED_DAMAGE,
    Attack,
    prepare_attack,
    refuse_impossible_attack,
    refuse_unfit_attacker,
    under_conditions,
)
from arbitre.rulesets.bx.combat.defense import Defense
from arbitre.rulesets.bx.combat.strike import Roll, damage_of_hit, roll_to_hit, wound
from arbitre.rulesets.bx.effects.conditions import ENDED_BY_ACTING, ConditionKind
from arbitre.rulesets.bx.effects.effect import CreatureKind
from arbitre.rulesets.bx.encounters.hit_dice import describe_hit_dice
from arbitre.rulesets.bx.items.use import after_attack
from arbitre.rulesets.bx.items.wearing import refuse_another_weapon
from arbitre.rulesets.bx.sheet import Character
from arbitre.rulesets.bx.states import Deed, Standing, refuse_unable, states_under


class AttackResult(Result):
    """How the attack went."""

    needed: int
    """What the d20 and its modifiers had to reach. 0 against a helpless target."""
    total: int
    """The d20 and its modifiers, without the attack bonus. 0 against a helpless target."""
    hit: bool
    """Whether it hit. With no target: whether it would hit armour class 9 [10]."""
    damage: int
    """The damage dealt: 0 on a miss or against an immune target, and otherwise at least 1."""
    armor_class_hit: int | None
    """The best armour class that the roll hits, in the method's scale. Null if it hits all, or none."""
    hits_any_armor_class: bool
    """True for a natural 20, a total of 20 on the matrix, or a helpless target."""
    target_hp: int | None
    """The target's hit points left, if they were given."""
    target_subdual_damage: int
    """All the subdual damage that the target has taken."""
    killed: bool
    """Whether the target dies."""
    subdued: bool
    """Whether it yields."""
    character: Character | None = None
    """The attacker's sheet, if one was given: a magic weapon is now identified, and a magic arrow is gone."""


def _defense(blow: AttackInput) -> Defense:
    facts, armor_class = blow.circumstances, blow.armor_class
    if armor_class is not None and blow.method is AttackMethod.ASCENDING:
        armor_class = to_descending(armor_class)
    return Defense(
        armor_class=UNARMORED if armor_class is None else armor_class,
        shield=blow.target_shield,
        immunity=blow.target_immunity,
        helpless=Circumstance.TARGET_HELPLESS in facts,
        retreating=Circumstance.TARGET_RETREATING in facts,
        exhausted=Circumstance.TARGET_EXHAUSTED in facts,
        boarding=Circumstance.TARGET_BOARDING in facts,
    )


def _explain_attacker(blow: AttackInput, ready: Attack, play: Play) -> None:
    if (weapon := blow.weapon_used()) and not blow.weapon:
        play.explain("bx.attack-roll", "weapon", weapon=weapon)
    if not ready.armed and ready.damage == UNARMED_DAMAGE:
        play.explain("bx.unarmed")
    elif blow.lacks_a_weapon() and ready.damage == USUAL_DAMAGE:
        play.explain("bx.unarmed", "no-weapon", melee=not ready.missile)
    for bonus in ready.bonuses:
        play.explain(bonus.rule, bonus.variant, modifier=bonus.attack, **dict(bonus.values))
    if blow.hit_dice:
        who = describe_hit_dice(blow.hit_dice)
        play.explain("bx.monster-thac0", who=who, thac0=ready.thac0, bonus=to_ascending(ready.thac0))


def _explain_method(method: AttackMethod, thac0: int, armor_class: int, needed: int, play: Play) -> None:
    if method is AttackMethod.MATRIX:
        play.explain("bx.attack-matrix", thac0=thac0, armor_class=armor_class, needed=needed)
    elif method is AttackMethod.THAC0:
        play.explain("bx.attack-thac0", thac0=thac0, armor_class=armor_class, needed=needed)
    else:
        play.explain(
            "bx.attack-ascending",
            bonus=to_ascending(thac0),
            armor_class=to_ascending(armor_class),
            needed=needed,
        )


def _explain_roll(ready: Attack, roll: Roll, play: Play) -> None:
    face, modifier, hit = roll.face, roll.modifier, roll.hit
    _explain_method(ready.method, ready.thac0, roll.armor_class, roll.needed, play)
    if face in (1, 20):
        play.explain("bx.attack-roll", "natural", face=face, hit=hit)
    else:
        play.explain("bx.attack-roll", face=face, modifier=modifier, total=face + modifier, hit=hit)


def _best_armor_class(ready: Attack, defense: Defense, roll: Roll | None) -> tuple[int | None, bool]:
    """The best armour class that the roll hits, if there is one, and whether it hits them all."""
    if roll is None:
        return None, True
    total, matrix = roll.face + roll.modifier, ready.method is AttackMethod.MATRIX
    if roll.face == 1 or (matrix and roll.face < 20 and total < EASIEST):
        return None, False
    if roll.face == 20 or (matrix and total >= HARDEST):
        return None, True
    best = ready.thac0 - (roll.armor_class - defense.armor_class) - total
    return to_ascending(best) if ready.method is AttackMethod.ASCENDING else best, False


def _sheet_after(blow: AttackInput, sheet: Character, play: Play) -> Character:
    """An attack ends invisibility and concentration, and a blow at an enchanted creature breaks a ward."""
    sheet = sheet.without(*ENDED_BY_ACTING)
    enchanted = any(kind.upper() == CreatureKind.ENCHANTED for kind in blow.target_kinds)
    wards = [each for each in sheet.conditions if each.kind is ConditionKind.WARDED]
    if wards and enchanted and not blow.is_missile():
        play.explain("bx.condition", "ward-broken", who=sheet.name or Phrase("the-character"))
        left = (
            each.changed(kind=ConditionKind.WARD_BROKEN) if each in wards else each
            for each in sheet.conditions
        )
        sheet = sheet.changed(conditions=tuple(left))
    return after_attack(sheet, blow.weapon_used(), play)


@ruleset.operation(
    rules=ruleset.rule_ids(
        "attack-roll attack-matrix attack-thac0 attack-ascending monster-thac0 strength dexterity",
        "missile-range outdoor-scale cover magic-weapons attack-from-behind retreat helpless-target",
        "unarmed unstable-footing water-combat round-actions class-eligibility damage-roll",
        "condition invulnerability subdual damage-and-death magic-item-use charges",
        (bonus.rule for bonus in TO_ANY_ATTACK.values()),
    ),
    example=AttackInput(thac0=17, armor_class=5),
)
def attack(blow: AttackInput, play: Play) -> AttackResult:
    """Make one attack, and roll its damage.

    Draws the d20, unless the target is helpless in melee; then the damage, on a hit that can hurt.
    """
    refuse_impossible_attack(blow)
    refuse_unfit_attacker(blow)
    if blow.character and blow.weapon and not blow.is_missile():
        refuse_another_weapon(blow.character, blow.weapon)
    ready, defense = prepare_attack(blow), _defense(blow)
    if conditions := blow.character and blow.character.conditions:
        refuse_unable(Deed.MISSILE if ready.missile else Deed.MELEE, states_under(conditions))
        refuse_unable(Deed.ACT, states_under(conditions))
        plain, ready = ready, under_conditions(ready, conditions)
        if ready.to_hit != plain.to_hit:
            play.explain("bx.condition", "attack", modifier=ready.to_hit - plain.to_hit)
    play.explain_later(_explain_attacker, blow, ready)
    roll = roll_to_hit(ready, defense, play)
    needed, total, hit = 0, 0, True
    if roll:
        needed, total, hit = roll.needed, roll.face + roll.modifier, roll.hit
        play.explain_later(_explain_roll, ready, roll)
    best, hits_any = _best_armor_class(ready, defense, roll)
    dealt = damage_of_hit(ready, ready.damage, defense, play) if hit else None
    damage = 0 if dealt is None else dealt
    hp, subdual_damage, fate = blow.target_hp, blow.target_subdual_damage, None
    subdual = Circumstance.SUBDUING in blow.circumstances
    if dealt is not None and hp is not None:
        hp, subdual_damage, fate = wound(hp, subdual_damage, damage, Phrase("target"), play, subdual=subdual)
    elif dealt is not None and subdual:
        subdual_damage = damage
        play.explain("bx.subdual", "tally", total=damage)
    killed = fate is Standing.DEAD
    if blow.armor_class is None and hit and best is not None:
        play.conclude("attack-open", total=total, armor_class=best, damage=damage)
    elif roll is None or (blow.armor_class is None and hit):
        play.conclude("attack-sure", damage=damage, killed=killed)
    else:
        play.conclude("attack", total=total, needed=needed, hit=hit, damage=damage, killed=killed)
    return AttackResult(
        needed=needed,
        total=total,
        hit=hit,
        damage=damage,
        armor_class_hit=best,
        hits_any_armor_class=hits_any,
        target_hp=hp,
        target_subdual_damage=subdual_damage,
        killed=killed,
        subdued=fate is Standing.SUBDUED,
        character=blow.character and _sheet_after(blow, blow.character, play),
    )
