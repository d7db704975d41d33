"""A monster's round of attacks."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Play, Result, checks
from arbitre.rulesets.eldritch.book import STONE_GIANT_DAMAGE, ruleset
from arbitre.rulesets.eldritch.measures import DiceRange, Modifier, SaveTarget
from arbitre.rulesets.eldritch.monsters.bestiary import (
    BESTIARY,
    BREATHERS,
    HUG_DAMAGE,
    HUG_SCORE,
    MOST_LIMBS,
    Limb,
    NaturalAttack,
    Rider,
    Size,
)
from arbitre.rulesets.eldritch.monsters.names import Monster
from arbitre.rulesets.eldritch.weapons.damage import (
    BASIC_DAMAGE,
    DamageSystem,
    roll_damage,
    uses_variable_damage,
    weapon_damage,
)
from arbitre.rulesets.eldritch.weapons.names import Weapon

STORM_GIANT_BASIC = DiceRange(3, 18, bonus=3)
STONE_GIANT_IN_SERIES = NaturalAttack(Limb.BLOW, (DiceRange(3, 18),))


class MonsterAttackInput(Input):
    """A monster attacking one target for one round."""

    monster: Monster
    """The monster."""
    needed: Annotated[int, Field(ge=-10, le=30)]
    """What its d20 must reach. The monsters' attack matrix is not in the book."""
    modifier: Modifier = 0
    """What is added to each d20."""
    damage_modifier: Modifier = 0
    """What is added to the damage of each hit, as circumstances may require for an elemental."""
    size: Size | None = None
    """Required for a hydra, an ent, a roc or a sea monster, which is SMALL or LARGE."""
    count: Annotated[int, Field(ge=0, le=MOST_LIMBS)] | None = None
    """Required for a hydra's or a sea monster's limbs and a manticore's spikes. For a man or a medusa: 1 or 2."""
    weapon: Weapon | None = None
    """The weapon of a monster that may use one. Absent: its own damage, or else 1d6."""
    large_target: bool = False
    """Whether the target is larger than a man, which matters to a weapon."""
    breath: bool = False
    """Whether it uses its breath, whose effect the book does not give."""
    poison_save: SaveTarget | None = None
    """The target's save against poison on a d20. Absent: that save is only called for."""
    damage_system: DamageSystem | None = None
    """Which optional damage tables are in force. Absent: both."""

    @model_validator(mode="after")
    def _details_fit_the_monster(self) -> Self:
        naturals = BESTIARY[self.monster]
        varying = next((each for each in naturals if each.counts[0] < each.counts[1]), None)
        sized = next((each for each in naturals if len(each.damage) > 1), None)
        variable = self.damage_system is None or self.damage_system.by_monster or self.damage_system.by_weapon
        armed = any(each.by_weapon for each in naturals)
        poisonous = any(Rider.POISON in each.riders for each in naturals)
        with_variable = "with variable damage, to a monster"
        checks.only(self, variable and sized, f"{with_variable} that comes in several sizes", "size")
        checks.only(self, variable and varying, f"{with_variable} whose number of attacks varies", "count")
        checks.only(self, variable and armed, f"{with_variable} that can use a weapon", "weapon")
        checks.only(self, self.monster in BREATHERS, "to a monster that has a breath weapon", "breath")
        checks.only(self, poisonous, "to a poisonous monster", "poison_save")
        if variable and sized:
            sizes = [size for size, spread in zip(Size, sized.damage, strict=True) if spread]
            if self.size not in sizes:
                raise BadInput(
                    "size",
                    f"must be one of {', '.join(sizes)} for {self.monster}",
                    french=f"doit être l’une des valeurs {', '.join(sizes)} pour {self.monster}",
                )
        if variable and varying and (self.count is not None or varying.limb is not Limb.WEAPON):
            fewest, most = varying.counts
            if self.count is None or not fewest <= self.count <= most:
                raise BadInput(
                    "count",
                    f"must be from {fewest} to {most} for {self.monster}",
                    french=f"doit aller de {fewest} à {most} pour {self.monster}",
                )
        return self


class MonsterBlow(Result):
    """One of a monster's attacks."""

    limb: Limb
    """What it attacks with."""
    total: int
    """The d20 with its modifier."""
    hit: bool
    """Whether it hits."""
    damage: int = 0
    """The hit points lost, a hug's included."""
    hug: bool = False
    """Whether the claw became a hug."""
    riders: tuple[Rider, ...] = ()
    """What else the hit brings."""
    poisoned: bool | None = None
    """Whether the save against poison failed. Null: none was rolled."""


class MonsterAttackResult(Result):
    """What the round does."""

    hits: int
    """How many attacks hit."""
    damage: int
    """The hit points lost in all."""
    riders: tuple[Rider, ...]
    """Everything else that the target suffers, each once."""
    poisoned: bool
    """Whether a save against poison was rolled and failed."""
    blows: tuple[MonsterBlow, ...]
    """Each attack, in order."""


@ruleset.operation(
    rules=ruleset.rule_ids(
        "monster-attacks monster-riders monster-hug storm-giant basic-damage variable-damage-pairing"
    ),
    example=MonsterAttackInput(monster=Monster.OWLBEAR, needed=12),
)
def monster_attack(action: MonsterAttackInput, play: Play) -> MonsterAttackResult:
    """Resolve all of a monster's attacks for one round, with their riders.

    Draws for each attack, in the book's order, the d20; then on a hit its damage, a hug's 2d8, and the d20 of a
    save against poison.
    """
    variable = uses_variable_damage(action.damage_system)
    naturals = _naturals(action.monster, play) if variable else [_basic_attack(action.monster, play)]
    if action.breath:
        naturals = [natural for natural in naturals if natural.limb is not Limb.DRAGON_BITE]
        play.explain(
            "eldritch.monster-riders", "breath", instead=variable and action.monster is Monster.CHIMERA
        )
    if action.large_target and not action.weapon:
        play.explain("eldritch.monster-attacks", "any-size")
    if action.damage_modifier and not any(_damage_range(action, natural) for natural in naturals):
        play.explain("eldritch.monster-attacks", "harmless")
    blows = tuple(
        _blow(action, natural, play) for natural in naturals for _ in range(_count(action, natural))
    )
    breath = [Rider.BREATH] if action.breath else []
    riders = tuple(dict.fromkeys([*breath, *(rider for blow in blows for rider in blow.riders)]))
    hits, damage = sum(blow.hit for blow in blows), sum(blow.damage for blow in blows)
    play.conclude(
        "monster-attack",
        monster=action.monster,
        hits=hits,
        attacks=len(blows),
        damage=damage,
        riders=riders,
    )
    return MonsterAttackResult(
        hits=hits, damage=damage, riders=riders, poisoned=any(blow.poisoned for blow in blows), blows=blows
    )


def _naturals(monster: Monster, play: Play) -> list[NaturalAttack]:
    if monster is Monster.STONE_GIANT and play.ruling(STONE_GIANT_DAMAGE) == "3-18":
        return [STONE_GIANT_IN_SERIES]
    return BESTIARY[monster]


def _basic_attack(monster: Monster, play: Play) -> NaturalAttack:
    """Without variable damage: one attack for 1d6, with the monster's riders. A harmless touch stays harmless."""
    naturals = BESTIARY[monster]
    riders = tuple(dict.fromkeys(rider for natural in naturals for rider in natural.riders))
    if monster is Monster.STORM_GIANT:
        play.explain("eldritch.storm-giant")
        return NaturalAttack(Limb.BLOW, (STORM_GIANT_BASIC,))
    if not any(natural.damage or natural.by_weapon for natural in naturals):
        return NaturalAttack(Limb.BLOW, riders=riders)
    play.explain("eldritch.basic-damage", "monster")
    return NaturalAttack(Limb.BLOW, (BASIC_DAMAGE,), riders=riders)


def _count(action: MonsterAttackInput, natural: NaturalAttack) -> int:
    fewest, most = natural.counts
    return action.count if fewest < most and action.count is not None else fewest


def _damage_range(action: MonsterAttackInput, natural: NaturalAttack) -> DiceRange | None:
    if natural.by_weapon and action.weapon:
        return weapon_damage(action.weapon, action.large_target)
    if not natural.damage:
        return BASIC_DAMAGE if natural.by_weapon else None
    return natural.damage[list(Size).index(action.size) if action.size else 0]


def _blow(action: MonsterAttackInput, natural: NaturalAttack, play: Play) -> MonsterBlow:
    total = play.die(20, "attack") + action.modifier
    hit = total >= action.needed
    spread = _damage_range(action, natural)
    damage = roll_damage(spread, action.damage_modifier, play) if hit and spread else 0
    play.explain(
        "eldritch.monster-attacks",
        limb=natural.limb,
        total=total,
        needed=action.needed,
        hit=hit,
        spread=spread.printed if spread else None,
        damage=damage,
    )
    if not hit:
        return MonsterBlow(limb=natural.limb, total=total, hit=False)
    hug = natural.hugs and total >= HUG_SCORE
    if hug:
        crushed = HUG_DAMAGE.roll("hug", play)
        play.explain("eldritch.monster-hug", damage=crushed)
        damage = damage + crushed
    if natural.riders:
        play.explain("eldritch.monster-riders", riders=natural.riders)
    poisoned = None
    if action.poison_save and Rider.POISON in natural.riders:
        roll = play.die(20, "save")
        poisoned = roll < action.poison_save
        play.explain(
            "eldritch.monster-riders", "poison", roll=roll, target=action.poison_save, poisoned=poisoned
        )
    return MonsterBlow(
        limb=natural.limb,
        total=total,
        hit=True,
        damage=damage,
        hug=hug,
        riders=natural.riders,
        poisoned=poisoned,
    )
