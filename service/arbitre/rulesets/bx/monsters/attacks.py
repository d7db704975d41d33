"""A monster's attacks, and what they do beyond damage."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Notation
from arbitre.engine.checks import at_least_one, only
from arbitre.errors import BadInput
from arbitre.rulesets.bx.bounds import Modifier
from arbitre.rulesets.bx.effects.effect import Effect

_FOR_A_CASTER = (
    *("use", "aim", "outdoors", "out_of_melee", "attack_roll", "missiles", "concentration", "revives"),
    *("hit_dice_per_level", "damage_per_level", "duration.per_level", "radius", "from_user"),
)
_FOR_A_POWER = ("meters", "targets", "area", "hit_dice", "lone_save_modifier")


def _refuse(holder: Input, fields: tuple[str, ...], when: str) -> None:
    """Refuse the parts of an effect that a monster would ignore."""
    only(holder, False, when, *(f"effect.{field}" for field in fields))


class AttackForm(Choice):
    """What a monster attacks with. TRAMPLE has +4 to hit a foe of human size or less."""

    WEAPON = auto()
    BITE = auto()
    CLAW = auto()
    BEAK = auto()
    HORN = auto()
    TUSK = auto()
    HOOF = auto()
    TAIL = auto()
    STING = auto()
    SPIKE = auto()
    TENTACLE = auto()
    TOUCH = auto()
    BLOW = auto()
    TRAMPLE = auto()
    ROCK = auto()
    SPRAY = auto()
    BREATH = auto()
    GAZE = auto()
    SONG = auto()
    AURA = auto()
    SWARM = auto()
    MAGIC = auto()


class Eyes(Choice):
    """How a creature looks at a monster that has a gaze."""

    OPEN = auto()
    """It meets the gaze."""
    AVERTED = auto()
    """It is safe from the gaze, at -4 to hit the monster, which has +2 to hit it."""
    MIRROR = auto()
    """It is safe from the gaze, at -1 to hit the monster."""


class Rider(Input):
    """What a hit does beyond its damage: poison, paralysis, a grip."""

    effect: Effect
    """What it does. While a victim is GRABBED, the attack that holds it is not made again.

    Attacks whose holds have the same figures cannot be told apart: give them as one, with a `count`.
    """
    on_face: Annotated[int, Field(ge=2, le=20)] | None = None
    """It takes an attack die that shows this or more."""
    on_margin: Annotated[int, Field(ge=1, le=19)] | None = None
    """It takes an attack roll that is this far above the need. With `onFace`, either will do."""
    one_in: Annotated[int, Field(ge=1, le=100)] = 1
    """It follows only one hit in so many."""

    @model_validator(mode="after")
    def _it_takes_only_the_one_who_is_hit(self) -> Self:
        _refuse(self, _FOR_A_CASTER, "to a spell or an item")
        _refuse(self, _FOR_A_POWER, "to a spell, an item or a power")
        return self


Group = Annotated[int, Field(ge=1, le=60)]


class MonsterAttack(Input):
    """One attack that takes a roll to hit, or several alike."""

    form: AttackForm = AttackForm.WEAPON
    """What it attacks with."""
    count: Annotated[int, Field(ge=1, le=12)] = 1
    """How many times in a round."""
    damage: Notation | None = None
    """Its damage. Absent: none."""
    meters: Annotated[int, Field(ge=0, le=1000)] = 0
    """Its range. 0: melee."""
    modifier: Modifier = 0
    """Added to its attack roll."""
    hug: Notation | None = None
    """More damage for a victim whom all of these attacks hit in one round."""
    charge: bool = False
    """Whether its damage is doubled after a run of 18 m or more."""
    group: Group = 1
    """How many of the monsters it takes to make it once."""
    riders: Annotated[tuple[Rider, ...], Field(max_length=3)] = ()
    """What else a hit does."""

    @model_validator(mode="after")
    def _only_a_blow_charges(self) -> Self:
        only(self, self.damage and not self.meters, "to a melee attack that deals damage", "charge")
        return self


class MonsterPower(Input):
    """An attack that takes no roll to hit: a breath, a gaze, an aura."""

    form: AttackForm = AttackForm.MAGIC
    """What it is. Wisdom counts against MAGIC, a GAZE and a SONG."""
    effect: Effect
    """What it does, how far, and to how many."""
    damage_is_hp: bool = False
    """Whether its damage is the hit points that the monster has left, as for a dragon's breath."""
    once: bool = False
    """Whether each foe faces it only once in a fight, however many monsters have it. It takes an `area`."""
    group: Group = 1
    """How many of the monsters it takes to use it once."""

    @model_validator(mode="after")
    def _its_parts_fit(self) -> Self:
        _refuse(self, _FOR_A_CASTER, "to a spell or an item")
        only(self, self.effect.area, "to an effect with an area", "once")
        only(self, not self.effect.damage, "to an effect without damage", "damage_is_hp")
        return self

    def takes_several(self) -> bool:
        """Whether one use can take more than one foe."""
        return bool(self.effect.area or self.effect.targets or self.effect.hit_dice)


Attacks = Annotated[tuple[MonsterAttack, ...], Field(max_length=6)]


class Routine(Input):
    """What a monster may do in place of its usual attacks: by chance, by order, or to reach a distant foe."""

    attacks: Attacks = ()
    """The attacks."""
    power: MonsterPower | None = None
    """The power that it uses, before any attacks."""
    chance: Annotated[int, Field(ge=0, le=100)] = 0
    """It is chosen in a round when `chanceDie` shows this or less."""
    chance_die: Annotated[int, Field(ge=2, le=100)] = 6
    """The sides of that die."""
    opens: bool = False
    """Whether the monster always uses it first."""
    uses: Annotated[int, Field(ge=1, le=100)] | None = None
    """How many times it can be used in a fight. Absent: no limit."""

    @model_validator(mode="after")
    def _its_parts_fit(self) -> Self:
        at_least_one(self, "attacks", "power")
        only(self, False, "among a monster's powers: an alternative has uses", "power.once")
        only(self, self.chance, "with chance", "chance_die")
        if self.chance > self.chance_die:
            raise BadInput("chance", f"is more than a d{self.chance_die} can show")
        return self

    def forms(self) -> list[AttackForm]:
        """What it attacks with, by which an order can name it."""
        return [each.form for each in (self.power, *self.attacks) if each]
