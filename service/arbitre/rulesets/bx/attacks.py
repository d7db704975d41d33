"""One attack, by any of the three methods, and bombing from the air."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Notation, Play, Result
from arbitre.rulesets.bx.abilities import WORTH
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.classes import CLASSES
from arbitre.rulesets.bx.equipment import MIRROR, UNARMORED, WEAPONS, Weapon
from arbitre.rulesets.bx.experience import refuse_the_dead
from arbitre.rulesets.bx.hit_dice import described, read_hit_dice
from arbitre.rulesets.bx.load import OUTDOOR_SCALE
from arbitre.rulesets.bx.matrix import EASIEST, HARDEST, AttackMethod, lands, roll_needed
from arbitre.rulesets.bx.strike import MIGHTY_HIT_DICE, RETREAT_BONUS, AttackInput, Circumstance, Range, harms

MELEE_REACH = 2
BOMB_HITS_ON = 16
BOMBING_CEILING = 100
RANGE_MODIFIERS = {Range.SHORT: +1, Range.MEDIUM: 0, Range.LONG: -1}

# The rule, then what it adds to the attack and to its damage.
HINDRANCES = {
    Circumstance.MISSED_DUNGEON_REST: ("bx.dungeon-rest", -1, -1),
    Circumstance.MISSED_TRAVEL_REST: ("bx.wilderness-rest", -1, -1),
    Circumstance.EXHAUSTED: ("bx.running", -2, -2),
    Circumstance.BOARDING: ("bx.boarding", -2, 0),
    Circumstance.DISFAVORED: ("bx.divine-disfavour", -1, 0),
}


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


@dataclass(slots=True)
class _Bonuses:
    attack: int
    damage: int


def _refuse_the_impossible(blow: AttackInput) -> None:
    facts, missile = blow.circumstances, blow.is_missile()
    if blow.character:
        refuse_the_dead(blow.character)
    if Circumstance.BLIND in facts:
        raise ruleset.forbids("bx.round-actions", "blind")
    if Circumstance.CASTING in facts:
        raise ruleset.forbids("bx.round-actions", "casting")
    if Circumstance.ALREADY_ATTACKED in facts:
        raise ruleset.forbids("bx.round-actions", "again")
    if Circumstance.RETREATING in facts:
        raise ruleset.forbids("bx.retreat")
    if Circumstance.TARGET_IN_TOTAL_COVER in facts:
        raise ruleset.forbids("bx.cover")
    if missile and Circumstance.UNDERWATER in facts:
        raise ruleset.forbids("bx.water-combat")
    if blow.meters is not None and (blow.meters < MELEE_REACH if missile else blow.meters > MELEE_REACH):
        raise ruleset.forbids("bx.round-actions", "too-close" if missile else "too-far")
    if Circumstance.SUBDUING in facts:
        if Circumstance.TARGET_UNINTELLIGENT in facts:
            raise ruleset.forbids("bx.subdual", "unintelligent")
        if missile and not (blow.weapon and "blunt" in WEAPONS[blow.weapon].qualities):
            raise ruleset.forbids("bx.subdual", "missile")
    listed = CLASSES[blow.character_class] if blow.character_class else None
    table = blow.character.class_table() if blow.character else listed
    if table and blow.weapon and not table.wields(blow.weapon):
        raise ruleset.forbids("bx.class-eligibility", "item", item=blow.weapon)


def _thac0(blow: AttackInput, play: Play) -> int:
    if blow.hit_dice:
        thac0 = read_hit_dice(blow.hit_dice).thac0()
        play.explain("bx.monster-thac0", who=described(blow.hit_dice), thac0=thac0, bonus=MIRROR - thac0)
        return thac0
    if blow.character:
        return blow.character.thac0
    if blow.character_class and blow.level:
        return CLASSES[blow.character_class].at(blow.level).thac0
    return MIRROR - (blow.attack_bonus or 0) if blow.thac0 is None else blow.thac0


def _range_band(blow: AttackInput, play: Play) -> Range | None:
    if blow.meters is None or blow.weapon is None:
        return blow.range
    scale = OUTDOOR_SCALE if Circumstance.OUTDOORS in blow.circumstances else 1
    reach = [scale * meters for meters in WEAPONS[blow.weapon].reach]
    if blow.meters > reach[-1]:
        raise ruleset.forbids("bx.missile-range", reach=reach[-1])
    if scale > 1:
        play.explain("bx.outdoor-scale", reach=reach[-1])
    return next(band for band, end in zip(Range, reach, strict=True) if blow.meters <= end)


def _aim(blow: AttackInput, play: Play) -> int:
    """What a missile adds to the attack roll."""
    band = _range_band(blow, play)
    dexterity = blow.character.abilities.dexterity if blow.character else blow.dexterity
    aim = WORTH[dexterity].modifier if dexterity else 0
    if aim:
        play.explain("bx.dexterity", modifier=aim)
    if band and RANGE_MODIFIERS[band]:
        aim += RANGE_MODIFIERS[band]
        play.explain("bx.missile-range", band=band, modifier=RANGE_MODIFIERS[band])
    if blow.cover:
        aim -= blow.cover
        play.explain("bx.cover", modifier=-blow.cover)
    if Circumstance.UNSTABLE_FOOTING in blow.circumstances:
        aim -= 4
        play.explain("bx.unstable-footing")
    return aim


def _bonuses(blow: AttackInput, play: Play) -> _Bonuses:
    bonuses = _Bonuses(blow.modifier, blow.damage_modifier)
    both = -blow.water_penalty
    strength = blow.character.abilities.strength if blow.character else blow.strength
    if blow.is_missile():
        bonuses.attack += _aim(blow, play)
    elif strength and WORTH[strength].modifier:
        both += WORTH[strength].modifier
        play.explain("bx.strength", modifier=WORTH[strength].modifier)
    if enchantment := blow.weapon_bonus if blow.bonus_against_target is None else blow.bonus_against_target:
        both += enchantment
        play.explain("bx.magic-weapons", modifier=enchantment)
    if blow.water_penalty:
        play.explain("bx.water-combat", modifier=-blow.water_penalty)
    for circumstance, (rule, to_attack, to_damage) in HINDRANCES.items():
        if circumstance in blow.circumstances:
            bonuses.attack += to_attack
            bonuses.damage += to_damage
            play.explain(rule, "attacker")
    if Circumstance.TARGET_RETREATING in blow.circumstances:
        bonuses.attack += RETREAT_BONUS
        play.explain("bx.retreat", "target")
    return _Bonuses(bonuses.attack + both, bonuses.damage + both)


def _exposure(blow: AttackInput, play: Play) -> int:
    """How much worse than its own the target's armour class is against this attack."""
    facts = blow.circumstances
    worse = 0
    if Circumstance.TARGET_RETREATING in facts:
        worse += blow.target_shield
    elif Circumstance.FROM_BEHIND in facts and blow.target_shield:
        worse += blow.target_shield
        play.explain("bx.attack-from-behind")
    if Circumstance.TARGET_EXHAUSTED in facts:
        worse += 2
        play.explain("bx.running", "target")
    if Circumstance.TARGET_BOARDING in facts:
        worse += 2
        play.explain("bx.boarding", "target")
    return worse


def _damage(blow: AttackInput, bonus: int, play: Play) -> int:
    facts = blow.circumstances
    silver = Circumstance.SILVER_WEAPON in facts or blow.weapon is Weapon.SILVER_DAGGER
    huge = blow.hit_dice is not None and read_hit_dice(blow.hit_dice).dice >= MIGHTY_HIT_DICE
    mighty = blow.mighty_monsters_harm and (huge or Circumstance.INVULNERABLE in facts)
    magical = bool(blow.weapon_bonus or blow.bonus_against_target)
    if not harms(blow.target_immunity, silver=silver, magical=magical or mighty):
        play.explain("bx.invulnerability", "immune")
        return 0
    if not harms(blow.target_immunity, silver=silver, magical=magical):
        play.explain("bx.invulnerability", "mighty")
    dice = WEAPONS[blow.weapon].damage if blow.weapon and blow.variable_damage else blow.damage
    if Circumstance.UNARMED in facts:
        dice = "1d2"
        play.explain("bx.unarmed")
    damage = max(1, play.roll(dice, "damage") + bonus)
    play.explain("bx.damage-roll", dice=dice, bonus=bonus, damage=damage)
    return damage


def _explain_method(method: AttackMethod, thac0: int, armor_class: int, needed: int, play: Play) -> None:
    if method is AttackMethod.MATRIX:
        play.explain("bx.attack-matrix", thac0=thac0, armor_class=armor_class, needed=needed)
    elif method is AttackMethod.THAC0:
        play.explain("bx.attack-thac0", thac0=thac0, armor_class=armor_class, needed=needed)
    else:
        play.explain(
            "bx.attack-ascending", bonus=MIRROR - thac0, armor_class=MIRROR - armor_class, needed=needed
        )


@dataclass(slots=True)
class _Swing:
    needed: int = 0
    total: int = 0
    hit: bool = True
    best: int | None = None
    hits_any: bool = True


def _swing(blow: AttackInput, modifier: int, play: Play) -> _Swing:
    ascending, matrix = blow.method is AttackMethod.ASCENDING, blow.method is AttackMethod.MATRIX
    thac0, exposure = _thac0(blow, play), _exposure(blow, play)
    armor_class = UNARMORED
    if blow.armor_class is not None:
        armor_class = MIRROR - blow.armor_class if ascending else blow.armor_class
    needed = roll_needed(blow.method, thac0, armor_class + exposure)
    _explain_method(blow.method, thac0, armor_class + exposure, needed, play)
    face = play.die(20, "attack")
    total = face + modifier
    hit = lands(face, modifier, needed)
    if face == 20 or face == 1:
        play.explain("bx.attack-roll", "natural", face=face, hit=hit)
    else:
        play.explain("bx.attack-roll", face=face, modifier=modifier, total=total, hit=hit)
    if face == 1 or (matrix and face < 20 and total < EASIEST):
        return _Swing(needed, total, hit, None, hits_any=False)
    if face == 20 or (matrix and total >= HARDEST):
        return _Swing(needed, total, hit, None, hits_any=True)
    best = thac0 - exposure - total
    return _Swing(needed, total, hit, MIRROR - best if ascending else best, hits_any=False)


@ruleset.operation(
    rules=[
        *("bx.attack-roll", "bx.attack-matrix", "bx.attack-thac0", "bx.attack-ascending", "bx.monster-thac0"),
        *("bx.strength", "bx.dexterity", "bx.missile-range", "bx.outdoor-scale", "bx.cover"),
        *("bx.magic-weapons", "bx.attack-from-behind", "bx.retreat", "bx.helpless-target", "bx.unarmed"),
        *("bx.unstable-footing", "bx.water-combat", "bx.round-actions", "bx.class-eligibility"),
        *("bx.damage-roll", "bx.invulnerability", "bx.subdual", "bx.damage-and-death"),
        *(rule for rule, _, _ in HINDRANCES.values()),
    ],
    example=AttackInput(thac0=17, armor_class=5),
)
def attack(blow: AttackInput, play: Play) -> AttackResult:
    """Make one attack, and roll its damage.

    Draws the d20, unless the target is helpless in melee; then the damage, on a hit that can hurt.
    """
    _refuse_the_impossible(blow)
    bonuses = _bonuses(blow, play)
    helpless = Circumstance.TARGET_HELPLESS in blow.circumstances and not blow.is_missile()
    if helpless:
        play.explain("bx.helpless-target")
    swing = _Swing() if helpless else _swing(blow, bonuses.attack, play)
    damage = _damage(blow, bonuses.damage, play) if swing.hit else 0

    hp, bruises = blow.target_hp, blow.target_subdual_damage
    if Circumstance.SUBDUING in blow.circumstances and swing.hit:
        bruises += damage
        play.explain("bx.subdual", "tally", total=bruises)
    elif hp is not None:
        hp = max(0, hp - damage)
    killed = hp is not None and hp == 0
    subdued = hp is not None and not killed and bruises >= hp
    if killed:
        play.explain("bx.damage-and-death", "dies")
    if subdued:
        play.explain("bx.subdual", "yields")

    if blow.armor_class is None and swing.hit and swing.best is not None:
        play.conclude("attack-open", total=swing.total, armor_class=swing.best, damage=damage)
    elif helpless or (blow.armor_class is None and swing.hit):
        play.conclude("attack-sure", damage=damage, killed=killed)
    else:
        play.conclude(
            "attack", total=swing.total, needed=swing.needed, hit=swing.hit, damage=damage, killed=killed
        )
    return AttackResult(
        needed=swing.needed,
        total=swing.total,
        hit=swing.hit,
        damage=damage,
        armor_class_hit=swing.best,
        hits_any_armor_class=swing.hits_any,
        target_hp=hp,
        target_subdual_damage=bruises,
        killed=killed,
        subdued=subdued,
    )


class BombingInput(Input):
    """A flyer dropping something on those below."""

    altitude_meters: Annotated[int, Field(ge=1, le=10_000)]
    """The height of the drop. Bombs can be aimed from 100 m at most."""
    damage: Notation = "2d6"
    """The bomb's damage. The default suits a flyer that can lift a human, over a 3 m square."""


class BombingResult(Result):
    """Where the bomb fell."""

    roll: int
    """The d20."""
    hit: bool
    """Whether it struck, on 16 or more."""
    damage: int
    """The damage to everyone in its area."""


@ruleset.operation(rules=["bx.bombing"], example=BombingInput(altitude_meters=60))
def bombing(drop: BombingInput, play: Play) -> BombingResult:
    """Drop a bomb from the air.

    Draws the d20, then the damage on a hit.
    """
    if drop.altitude_meters > BOMBING_CEILING:
        raise ruleset.forbids("bx.bombing")
    roll = play.die(20, "attack")
    hit = roll >= BOMB_HITS_ON
    damage = max(1, play.roll(drop.damage, "damage")) if hit else 0
    play.explain("bx.bombing", roll=roll, hit=hit)
    play.conclude("bombing", hit=hit, damage=damage)
    return BombingResult(roll=roll, hit=hit, damage=damage)
