"""Using any of the 36 abilities from a sheet, and fighting with body weaponry."""

from collections.abc import Callable

from arbitre.engine import Input, Play, Result
from arbitre.engine.shapes import camel
from arbitre.rulesets.eldritch import matter_abilities, mind_abilities, sense_abilities, travel_abilities
from arbitre.rulesets.eldritch.abilities import Ability, class_table
from arbitre.rulesets.eldritch.ability_requests import DETAILS, UseAbilityInput
from arbitre.rulesets.eldritch.armoury import (
    BEST_ARMOR,
    DISMOUNTED_MODIFIERS,
    MELEE_MODIFIERS,
    WORST_ARMOR,
    Weapon,
)
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.classes import Class
from arbitre.rulesets.eldritch.matrices import SurpriseOutcome
from arbitre.rulesets.eldritch.measures import Modifier
from arbitre.rulesets.eldritch.minds import Mind
from arbitre.rulesets.eldritch.pregenerated import FIGHTER
from arbitre.rulesets.eldritch.reaches import BODY_WEAPONS, Reach, reach_of
from arbitre.rulesets.eldritch.sheets import Psionic
from arbitre.rulesets.eldritch.uses import Effect, Use
from arbitre.rulesets.eldritch.weapon_combat import (
    MATRIX_RULES,
    ArmorClass,
    AttackResult,
    roll_damage,
    roll_to_hit,
    weapon_spread,
)

HOLDING_RULES = ("eldritch.ability-gain", "eldritch.special-matrix-effects")

_EFFECTS: dict[Ability, Callable[[Use], Effect]] = {
    Ability.REDUCTION: matter_abilities.reduction,
    Ability.EXPANSION: matter_abilities.expansion,
    Ability.LEVITATION: matter_abilities.levitation,
    Ability.MIND_OVER_BODY: matter_abilities.mind_over_body,
    Ability.INVISIBILITY: matter_abilities.invisibility,
    Ability.SUSPEND_ANIMATION: matter_abilities.suspend_animation,
    Ability.BODY_EQUILIBRIUM: matter_abilities.body_equilibrium,
    Ability.BODY_WEAPONRY: matter_abilities.body_weaponry,
    Ability.ENERGY_CONTROL: matter_abilities.energy_control,
    Ability.TELEKINESIS: matter_abilities.telekinesis,
    Ability.MOLECULAR_REARRANGEMENT: matter_abilities.molecular_rearrangement,
    Ability.MOLECULAR_MANIPULATION: matter_abilities.molecular_manipulation,
    Ability.BODY_CONTROL: matter_abilities.body_control,
    Ability.MOLECULAR_AGITATION: matter_abilities.molecular_agitation,
    Ability.SHAPE_ALTERATION: matter_abilities.shape_alteration,
    Ability.CELL_ADJUSTMENT: matter_abilities.cell_adjustment,
    Ability.DOMINATION: mind_abilities.domination,
    Ability.MASS_DOMINATION: mind_abilities.mass_domination,
    Ability.MIND_BAR: mind_abilities.mind_bar,
    Ability.ESP: mind_abilities.esp,
    Ability.HYPNOSIS: mind_abilities.hypnosis,
    Ability.TELEPATHIC_PROJECTION: mind_abilities.telepathic_projection,
    Ability.EMPATHY: mind_abilities.empathy,
    Ability.ANIMAL_TELEPATHY: mind_abilities.animal_telepathy,
    Ability.AURA_ALTERATION: mind_abilities.aura_alteration,
    Ability.PRECOGNITION: sense_abilities.precognition,
    Ability.CLAIRAUDIENCE: sense_abilities.far_sense,
    Ability.CLAIRVOYANCE: sense_abilities.far_sense,
    Ability.DETECT_EVIL_GOOD: sense_abilities.detect_evil_good,
    Ability.DETECT_MAGIC: sense_abilities.detect_magic,
    Ability.DIMENSION_WALKING: travel_abilities.dimension_walking,
    Ability.ASTRAL_PROJECTION: travel_abilities.astral_projection,
    Ability.DIMENSION_DOOR: travel_abilities.dimension_door,
    Ability.TELEPORTATION: travel_abilities.teleportation,
    Ability.ETHEREALNESS: travel_abilities.etherealness,
    Ability.PROBABILITY_TRAVEL: travel_abilities.probability_travel,
}

ruleset.table(
    "ability-inputs",
    rules=[],
    columns=["ability", "needs", "mayTake"],
    rows=[
        [ability, [camel(name) for name in needs], [camel(name) for name in takes]]
        for ability, (needs, takes) in DETAILS.items()
    ],
)


def check_holds(sheet: Psionic, ability: Ability) -> Class:
    """Refuse an ability that the sheet lacks or is past using. Gives the class that holds it."""
    for outcome in (SurpriseOutcome.DEAD, SurpriseOutcome.IDIOCY, SurpriseOutcome.CRIPPLED):
        if sheet.suffers(outcome):
            raise ruleset.forbids("eldritch.special-matrix-effects", "abilities", condition=outcome)
    if sheet.character_class is None or ability not in sheet.masteries:
        raise ruleset.forbids("eldritch.ability-gain", ability=ability)
    return sheet.character_class


class UseAbilityResult(Result):
    """What the ability did, and what it cost."""

    cost: int
    """The points paid."""
    effect: Effect
    """What it did."""
    reach: Reach
    """What it can do at this mastery."""
    alert_meters: float | None
    """How far away other psionics sense it. Null where its range is unlimited, or the book gives none."""
    sheet: Psionic
    """The user afterwards."""


@ruleset.operation(
    rules=[
        *(ability.rule for ability in Ability),
        *HOLDING_RULES,
        "eldritch.point-spending",
        "eldritch.detection-range",
        "eldritch.precognition-difficulty",
        "eldritch.precognition-cost",
        "eldritch.psychic-wind",
        "eldritch.psychic-wind-effect",
        "eldritch.ethereal-wind",
        "eldritch.telepathic-projection-cleric",
        "eldritch.telepathic-projection-helm",
        "eldritch.spell.teleport",
    ],
    example=UseAbilityInput(sheet=FIGHTER, ability=Ability.PRECOGNITION, turns=3, unknowns=6),
)
def use_ability(asked: UseAbilityInput, play: Play) -> UseAbilityResult:
    """Use one of the 36 abilities at the sheet's mastery, and pay for it.

    Draws a d100 for precognition, for a mind bar and its locating, and to tell a kind of magic; a d20 for a save
    against hypnosis; a d12 for dimension walking; a d100 and then any fall for teleportation. Astral projection
    and probability travel draw a d100 for the wind, and etherealness one each turn: if it strikes, a d100 for
    its effect, then a d100 of days lost. A chance of 0% or 100% is not rolled.
    """
    table = class_table(check_holds(asked.sheet, asked.ability))
    use = Use(play, asked, table, reach_of(play, asked.sheet, asked.ability), Mind(asked.sheet))
    effect = _EFFECTS[asked.ability](use)
    alert = use.reach.meters
    if alert is not None:
        alert *= 2 if asked.ability in table.superior else 1
        play.explain("eldritch.detection-range", "ability", meters=alert)
    sheet = use.mind.written()
    if use.wait:
        others = [wait for wait in sheet.waits if wait.ability is not asked.ability]
        sheet = sheet.changed(waits=(*others, use.wait))
    play.conclude(
        "use-ability",
        ability=asked.ability,
        mastery=use.mastery,
        success=effect.success,
        fate=effect.fate,
        duration=effect.duration,
        cost=use.paid,
        points=sheet.total_points,
    )
    return UseAbilityResult(cost=use.paid, effect=effect, reach=use.reach, alert_meters=alert, sheet=sheet)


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
    rules=[
        *MATRIX_RULES,
        *HOLDING_RULES,
        "eldritch.body-weaponry-attack",
        "eldritch.body-weaponry-speed",
        "eldritch.dismounted-modifier",
        "eldritch.weapon-damage",
    ],
    example=BodyWeaponryAttackInput(sheet=FIGHTER, armor_class=4),
)
def body_weaponry_attack(blow: BodyWeaponryAttackInput, play: Play) -> AttackResult:
    """Strike with body weaponry.

    Draws the d20, then on a hit the damage of the equivalent weapon.
    """
    character_class = check_holds(blow.sheet, Ability.BODY_WEAPONRY)
    reach = reach_of(play, blow.sheet, Ability.BODY_WEAPONRY)
    weapons, bonus = BODY_WEAPONS[: reach.mastery], reach.weapon_bonus or 0
    column = blow.armor_class
    if blow.speed_matters and column < WORST_ARMOR:
        column += 1
        play.explain("eldritch.body-weaponry-speed", armor=column)
    best = max(weapons, key=lambda weapon: MELEE_MODIFIERS[weapon][column - BEST_ARMOR])
    against_armor = MELEE_MODIFIERS[best][column - BEST_ARMOR]
    if blow.dismounted_target and column in DISMOUNTED_MODIFIERS:
        best, against_armor = Weapon.DAGGER, DISMOUNTED_MODIFIERS[column]
        play.explain("eldritch.dismounted-modifier", weapon=best, armor=column, modifier=against_armor)
    modifier = against_armor + bonus
    play.explain(
        "eldritch.body-weaponry-attack", best=best, modifier=modifier, weapon=weapons[-1], bonus=bonus
    )
    needed, total = roll_to_hit(
        play, character_class, blow.sheet.level, blow.armor_class, modifier + blow.modifier
    )
    hit = total >= needed
    damage = 0
    if hit:
        spread = weapon_spread(weapons[-1], blow.large_target)
        damage = roll_damage(play, spread, bonus + blow.damage_modifier)
        play.explain(
            "eldritch.weapon-damage",
            weapon=weapons[-1],
            large=blow.large_target,
            spread=spread.printed,
            damage=damage,
        )
    play.conclude("attack", total=total, needed=needed, hit=hit, damage=damage)
    return AttackResult(needed=needed, weapon_modifier=modifier, total=total, hit=hit, damage=damage)
