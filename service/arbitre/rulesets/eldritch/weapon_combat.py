"""A character's attack with a weapon."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Play, Result
from arbitre.rulesets.eldritch import armoury
from arbitre.rulesets.eldritch.armoury import BEST_ARMOR, WORST_ARMOR, Charge, Weapon
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.classes import Class, parent
from arbitre.rulesets.eldritch.measures import Modifier, Spread
from arbitre.rulesets.eldritch.modes import Range

ArmorClass = Annotated[int, Field(ge=BEST_ARMOR, le=WORST_ARMOR)]

MATRIX_RULES = ("eldritch.attack-matrix", "eldritch.thief-progression")


class DamageSystem(Input):
    """The book's optional variable damage. Its two halves are valid only together."""

    by_weapon: bool = True
    """Whether each weapon has its own damage, rather than 1d6."""
    by_monster: bool = True
    """Whether each monster has its own attacks and damage, rather than one attack for 1d6."""


def uses_variable_damage(system: DamageSystem | None) -> bool:
    """Whether variable damage is in force. Half of it is refused."""
    if system is None:
        return True
    if system.by_weapon != system.by_monster:
        raise ruleset.forbids("eldritch.variable-damage-pairing")
    return system.by_weapon


class AttackInput(Input):
    """A character's blow or shot."""

    character_class: Class
    """The attacker's class. A normal man is a fighter of level 1."""
    level: Annotated[int, Field(ge=1, le=100)]
    """The attacker's level."""
    armor_class: ArmorClass
    """The target's armour class. The book stops at 2: put anything better in `modifier`."""
    weapon: Weapon | None = None
    """The weapon. Absent: no weapon modifier, and 1d6 of damage."""
    range: Range = Range.SHORT
    """A missile's range band."""
    large_target: bool = False
    """Whether the target is larger than a man."""
    modifier: Modifier = 0
    """Anything else added to the d20."""
    damage_modifier: Modifier = 0
    """Anything added to the damage."""
    distance: Annotated[float, Field(ge=0, le=1000)] | None = None
    """In place of `range`: the distance of a shot, in the unit of the weapon's maximum range."""
    dismounted_target: bool = False
    """Whether the target has dismounted and stands ready."""
    against_charge: Charge | None = None
    """How a spear meets a charging target."""
    clearance: Annotated[float, Field(ge=0, le=100)] | None = None
    """The free metres on each side of the attacker. Absent: room enough."""
    in_dungeon: bool = False
    """Whether the fight is in a dungeon, where pole arms and pikes are too long."""
    weapon_modifiers: bool = True
    """Whether the optional table of weapons against armour is in force."""
    damage_system: DamageSystem | None = None
    """Which optional damage tables are in force. Absent: both."""

    @model_validator(mode="after")
    def _details_fit_the_weapon(self) -> Self:
        if self.against_charge and self.weapon is not Weapon.SPEAR:
            raise BadInput("againstCharge", "is for a spear only")
        if self.distance is not None and self.weapon not in armoury.MAXIMUM_RANGES:
            raise BadInput("distance", "is for a bow, a crossbow or an arquebus only")
        if self.range is not Range.SHORT:
            if self.distance is not None:
                raise BadInput("range", "follows from distance: give one of the two")
            if self.weapon in armoury.MELEE_MODIFIERS and (
                self.weapon is not Weapon.SPEAR or self.against_charge
            ):
                raise BadInput("range", f"has no bearing on a blow with {self.weapon}: leave it out")
        return self


class AttackResult(Result):
    """Whether the attack hits, and how hard."""

    needed: int
    """What the total must reach, from the attack matrix."""
    weapon_modifier: int
    """What the weapon adds against this armour."""
    total: int
    """The d20 with every modifier."""
    hit: bool
    """Whether it hits. Neither a 1 nor a 20 is automatic."""
    damage: int
    """The hit points lost. 0 on a miss."""


def roll_to_hit(
    play: Play, character_class: Class, level: int, armor_class: int, modifier: int
) -> tuple[int, int]:
    """Read the attack matrix and roll the d20: the number needed, and the total."""
    if parent(character_class) is Class.THIEF:
        play.explain("eldritch.thief-progression")
    row = min((level - 1) // armoury.LEVELS_PER_ROW[parent(character_class)], len(armoury.ATTACK_MATRIX) - 1)
    needed = armoury.ATTACK_MATRIX[row][WORST_ARMOR - armor_class]
    total = play.die(20, "attack") + modifier
    play.explain(
        "eldritch.attack-matrix",
        character_class=character_class,
        level=level,
        armor=armor_class,
        needed=needed,
        total=total,
        hit=total >= needed,
    )
    return needed, total


def weapon_spread(weapon: Weapon, large_target: bool, charge: Charge | None = None) -> Spread:
    """The weapon's damage against a target of this size."""
    damage = armoury.SPEAR_AGAINST_CHARGE[charge] if charge else armoury.DAMAGE[weapon]
    return damage.larger if large_target else damage.man_sized


def roll_damage(play: Play, spread: Spread, modifier: int) -> int:
    """Roll damage, which stops at 0."""
    damage = spread.roll(play, "damage") + modifier
    return max(0, damage) if modifier < 0 else damage


@ruleset.operation(
    rules=[
        *MATRIX_RULES,
        "eldritch.basic-damage",
        "eldritch.melee-weapon-modifier",
        "eldritch.dismounted-modifier",
        "eldritch.missile-range",
        "eldritch.missile-weapon-modifier",
        "eldritch.weapon-damage",
        "eldritch.weapon-space",
        "eldritch.variable-damage-pairing",
    ],
    example=AttackInput(character_class=Class.FIGHTER, level=4, armor_class=5, weapon=Weapon.FLAIL),
)
def attack(blow: AttackInput, play: Play) -> AttackResult:
    """Resolve a character's attack with a weapon.

    Draws the d20, then on a hit the weapon's damage (1d6 without a weapon).
    """
    variable = uses_variable_damage(blow.damage_system)
    _check_room(blow)
    weapon_modifier = _weapon_modifier(play, blow, _band(play, blow))
    needed, total = roll_to_hit(
        play, blow.character_class, blow.level, blow.armor_class, weapon_modifier + blow.modifier
    )
    hit = total >= needed
    damage = 0
    if hit and variable and blow.weapon and blow.weapon is not Weapon.ARQUEBUS:
        spread = weapon_spread(blow.weapon, blow.large_target, blow.against_charge)
        damage = roll_damage(play, spread, blow.damage_modifier)
        play.explain(
            "eldritch.weapon-damage",
            weapon=blow.weapon,
            large=blow.large_target,
            spread=spread.printed,
            damage=damage,
        )
    elif hit:
        damage = roll_damage(play, armoury.BASIC_DAMAGE, blow.damage_modifier)
        play.explain("eldritch.basic-damage", damage=damage)
    play.conclude("attack", total=total, needed=needed, hit=hit, damage=damage)
    return AttackResult(needed=needed, weapon_modifier=weapon_modifier, total=total, hit=hit, damage=damage)


def _check_room(blow: AttackInput) -> None:
    if blow.in_dungeon and blow.weapon in armoury.TOO_LONG_FOR_DUNGEONS:
        raise ruleset.forbids("eldritch.weapon-space", "dungeon", weapon=blow.weapon)
    if blow.weapon and blow.clearance is not None:
        needed = armoury.CLEARANCE.get(blow.weapon, 0)
        if blow.clearance < needed:
            raise ruleset.forbids("eldritch.weapon-space", weapon=blow.weapon, needed=needed)


def _band(play: Play, blow: AttackInput) -> Range:
    if blow.distance is None or blow.weapon is None:
        return blow.range
    maximum = armoury.MAXIMUM_RANGES[blow.weapon]
    for thirds, band in enumerate(Range, 1):
        if blow.distance * 3 <= maximum * thirds:
            play.explain("eldritch.missile-range", distance=blow.distance, maximum=maximum, band=band)
            return band
    raise ruleset.forbids("eldritch.missile-range", weapon=blow.weapon, maximum=maximum)


def _weapon_modifier(play: Play, blow: AttackInput, band: Range) -> int:
    weapon, armor = blow.weapon, blow.armor_class
    if weapon is None or weapon is Weapon.SLING or not blow.weapon_modifiers:
        return 0
    if weapon in armoury.MISSILE_MODIFIERS:
        modifier = armoury.MISSILE_MODIFIERS[weapon][list(Range).index(band)][armor - BEST_ARMOR]
        play.explain(
            "eldritch.missile-weapon-modifier", weapon=weapon, band=band, armor=armor, modifier=modifier
        )
    elif (
        blow.dismounted_target
        and weapon in armoury.AGAINST_DISMOUNTED
        and armor in armoury.DISMOUNTED_MODIFIERS
    ):
        modifier = armoury.DISMOUNTED_MODIFIERS[armor]
        play.explain("eldritch.dismounted-modifier", weapon=weapon, armor=armor, modifier=modifier)
    else:
        modifier = armoury.MELEE_MODIFIERS[weapon][armor - BEST_ARMOR]
        play.explain("eldritch.melee-weapon-modifier", weapon=weapon, armor=armor, modifier=modifier)
    return modifier
