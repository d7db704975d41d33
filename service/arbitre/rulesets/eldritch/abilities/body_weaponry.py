"""Body weaponry, and a blow struck with it."""

from arbitre.engine import Input, Play
from arbitre.rulesets.eldritch.abilities.class_tables import Ability
from arbitre.rulesets.eldritch.abilities.effects import HOLDING_RULES, AbilityUse, Effect, check_holds
from arbitre.rulesets.eldritch.abilities.mastery import BODY_WEAPONS, reach_of
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.examples import FIGHTER
from arbitre.rulesets.eldritch.measures import Modifier
from arbitre.rulesets.eldritch.sheet import Psionic
from arbitre.rulesets.eldritch.weapons.armor_modifiers import (
    gains_against_dismounted,
    melee_modifier,
)
from arbitre.rulesets.eldritch.weapons.attack import AttackResult
from arbitre.rulesets.eldritch.weapons.attack_matrix import (
    MATRIX_RULES,
    WORST_ARMOR,
    ArmorClass,
    roll_to_hit,
)
from arbitre.rulesets.eldritch.weapons.damage import roll_weapon_damage


def body_weaponry(use: AbilityUse) -> Effect:
    """The body stands in for weapon and armour, and for nothing while either is used."""
    if use.asked.armed:
        raise use.refusal()
    use.explain(armor=use.reach.armor_class, weapon=use.reach.weapon, bonus=use.reach.weapon_bonus)
    return Effect()


class BodyWeaponryAttackInput(Input):
    """A bare-handed blow by a psionic with body weaponry."""

    sheet: Psionic
    """The attacker, without weapon or armour."""
    armor_class: ArmorClass
    """The target's armour class."""
    large_target: bool = False
    """Whether the target is larger than a man."""
    speed_matters: bool = False
    """Whether weapon speed comes into play, which reads the modifier one column to the right."""
    modifier: Modifier = 0
    """Anything else added to the d20."""
    damage_modifier: Modifier = 0
    """Anything else added to the damage."""
    dismounted_target: bool = False
    """Whether the target has dismounted and stands ready, which favours a blow as a dagger."""


@ruleset.operation(
    rules=ruleset.rule_ids(
        MATRIX_RULES,
        HOLDING_RULES,
        "body-weaponry-attack body-weaponry-speed dismounted-modifier weapon-damage",
    ),
    example=BodyWeaponryAttackInput(sheet=FIGHTER, armor_class=4),
)
def body_weaponry_attack(blow: BodyWeaponryAttackInput, play: Play) -> AttackResult:
    """Strike with body weaponry.

    Draws the d20, then on a hit the damage of the equivalent weapon.
    """
    character_class = check_holds(blow.sheet, Ability.BODY_WEAPONRY, play)
    reach = reach_of(blow.sheet, Ability.BODY_WEAPONRY, play)
    weapons, bonus = BODY_WEAPONS[: reach.mastery], reach.weapon_bonus or 0
    column = blow.armor_class
    if blow.speed_matters and column < WORST_ARMOR:
        column += 1
        play.explain("eldritch.body-weaponry-speed", armor=column)
    elif blow.speed_matters:
        play.explain("eldritch.body-weaponry-speed", "last-column")
    best = max(weapons, key=lambda weapon: melee_modifier(weapon, column, blow.dismounted_target))
    against_armor = melee_modifier(best, column, blow.dismounted_target)
    if blow.dismounted_target and gains_against_dismounted(best, column):
        play.explain("eldritch.dismounted-modifier", weapon=best, armor=column, modifier=against_armor)
    elif blow.dismounted_target:
        play.explain("eldritch.dismounted-modifier", "none")
    modifier = against_armor + bonus
    play.explain(
        "eldritch.body-weaponry-attack", best=best, modifier=modifier, weapon=weapons[-1], bonus=bonus
    )
    needed, total = roll_to_hit(
        character_class, blow.sheet.level, blow.armor_class, modifier + blow.modifier, play
    )
    hit = total >= needed
    damage = 0
    if hit:
        damage = roll_weapon_damage(weapons[-1], blow.large_target, None, bonus + blow.damage_modifier, play)
    play.conclude("attack", total=total, needed=needed, hit=hit, damage=damage)
    return AttackResult(needed=needed, weapon_modifier=modifier, total=total, hit=hit, damage=damage)
