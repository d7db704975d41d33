"""Touch spells and rays, and the dice of a spell's damage."""

from dataclasses import dataclass
from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Phrase, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.measures import Bonus, CasterLevel
from arbitre.rulesets.srd35.throws import Who

ArmorClass = Annotated[int, Field(ge=-20, le=100)]
Cover = Annotated[int, Field(ge=0, le=20)]


class Energy(Choice):
    """A kind of damage that a creature may resist."""

    ACID = auto()
    COLD = auto()
    ELECTRICITY = auto()
    FIRE = auto()
    SONIC = auto()


class SpellDamage(Input):
    """A spell's damage. "1d6 per level, at most 10d6" is sides 6, perLevels 1, maxLevel 10."""

    count: Annotated[int, Field(ge=0, le=40)] = 1
    """How many dice; with `perLevels`, how many each time."""
    sides: Annotated[int, Field(ge=2, le=100)] = 6
    """Their sides."""
    bonus: Bonus = 0
    """Added to the dice; with `perLevels`, each time."""
    per_levels: Annotated[int, Field(ge=1, le=10)] | None = None
    """The dice and bonus count once for every so many caster levels, and at least once."""
    round_up: bool = False
    """Whether a part of `perLevels` counts as a whole: one missile at level 1, two at level 3."""
    bonus_per_level: Annotated[int, Field(ge=0, le=20)] = 0
    """Added for each caster level."""
    max_level: CasterLevel | None = None
    """The caster level past which the damage stops growing."""

    @model_validator(mode="after")
    def _grows_if_capped(self) -> Self:
        if self.round_up and self.per_levels is None:
            raise BadInput("roundUp", "goes only with perLevels")
        if self.max_level and self.per_levels is None and not self.bonus_per_level:
            raise BadInput("maxLevel", "goes only with perLevels or bonusPerLevel")
        return self


def attack_rule(ray: bool) -> str:
    """The rule that calls for a touch attack."""
    return "srd35.ray" if ray else "srd35.range-touch"


def roll_damage(damage: SpellDamage, caster_level: int, critical: bool, rule: str, play: Play) -> int:
    """Roll a spell's damage. Its step cites `rule`, unless the caster level sets the amount."""
    level = min(caster_level, damage.max_level or caster_level)
    times = 1
    if damage.per_levels:
        counted = level + damage.per_levels - 1 if damage.round_up else level
        times = max(counted // damage.per_levels, 1)
    flat = damage.bonus * times + damage.bonus_per_level * level
    count = damage.count * times
    total = max((play.sum(count, damage.sides, "damage") if count else 0) + flat, 0)
    dice = f"{count}d{damage.sides}" + (f"{flat:+}" if flat else "")
    amount = Phrase("damage", amount=total)
    roll = Phrase("damage-roll", dice=dice, damage=amount) if count else amount
    if damage.per_levels or damage.bonus_per_level:
        play.explain("srd35.caster-level", "damage", level=caster_level, roll=roll)
    else:
        play.explain(rule, "damage", roll=roll)
    if not critical:
        return total
    play.explain("srd35.spell-critical", "damage", damage=Phrase("damage", amount=total * 2))
    return total * 2


@dataclass(frozen=True, slots=True)
class Strike:
    """A touch attack that was rolled."""

    total: int
    hit: bool
    critical: bool


def strike(bonus: int, armor_class: int, *, ray: bool, damaging: bool, who: Who, play: Play) -> Strike:
    """A touch attack. As with a weapon, a natural 1 misses and a natural 20 hits and threatens."""
    needed = min(max(armor_class - bonus, 2), 20)
    roll = play.die(20, "touch-attack")
    hit = roll >= needed
    play.explain(attack_rule(ray), "attack", who=who, roll=roll, total=roll + bonus, ac=armor_class, hit=hit)
    critical = False
    if hit and damaging and roll == 20:
        confirmation = play.die(20, "critical-confirmation")
        critical = confirmation >= needed
        play.explain("srd35.spell-critical", total=confirmation + bonus, ac=armor_class, confirmed=critical)
    return Strike(roll + bonus, hit, critical)


class TouchAttackInput(Input):
    """A touch spell or a ray, aimed at someone who would rather not be hit."""

    attack_bonus: Bonus
    """The caster's melee attack bonus for a touch, ranged for a ray."""
    touch_ac: ArmorClass
    """The target's armour class against touch attacks."""
    ray: bool = False
    """Whether the spell is a ray. Its target need not be seen."""
    cover: Cover = 0
    """What obstacles and creatures in the way add to the armour class."""
    several_subjects: bool = False
    """Whether it is a touch spell for several subjects, whose charge cannot be held."""
    damage: SpellDamage | None = None
    """The spell's damage. Only a spell that deals some can score a critical hit."""
    caster_level: CasterLevel | None = None
    """The caster level, for damage that grows with it."""

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.ray and self.several_subjects:
            raise BadInput("severalSubjects", "is for touch spells, not rays")
        if self.damage and (self.damage.per_levels or self.damage.bonus_per_level) and not self.caster_level:
            raise BadInput("casterLevel", "is needed for damage that grows with it")
        return self


class TouchAttackResult(Result):
    """Whether the spell lands."""

    total: int
    """The d20 plus the attack bonus."""
    hit: bool
    """Whether it hits."""
    critical: bool
    """Whether a critical hit was confirmed."""
    damage: int
    """The damage before any save, doubled on a critical hit."""
    charge_held: bool
    """Whether the caster keeps the charge, to try again next round."""


@ruleset.operation(
    rules=[
        "srd35.range-touch",
        "srd35.ray",
        "srd35.spell-critical",
        "srd35.caster-level",
        "srd35.holding-the-charge",
    ],
    example=TouchAttackInput(attack_bonus=4, touch_ac=12, ray=True, damage=SpellDamage(count=4)),
)
def touch_attack(attack: TouchAttackInput, play: Play) -> TouchAttackResult:
    """Roll the attack of a touch spell or a ray.

    Draws the d20, a second d20 to confirm a natural 20 if the spell deals damage, then the damage on a hit.
    """
    blow = strike(
        attack.attack_bonus,
        attack.touch_ac + attack.cover,
        ray=attack.ray,
        damaging=attack.damage is not None,
        who=Phrase("subject"),
        play=play,
    )
    damage = 0
    if blow.hit and attack.damage:
        damage = roll_damage(
            attack.damage, attack.caster_level or 1, blow.critical, attack_rule(attack.ray), play
        )
    held = not (blow.hit or attack.ray or attack.several_subjects)
    if held:
        play.explain("srd35.holding-the-charge", "held")
    play.conclude(
        "touch-attack",
        total=blow.total,
        hit=blow.hit,
        critical=blow.critical,
        damaging=blow.hit and attack.damage is not None,
        damage=Phrase("damage", amount=damage),
    )
    return TouchAttackResult(
        total=blow.total, hit=blow.hit, critical=blow.critical, damage=damage, charge_held=held
    )
