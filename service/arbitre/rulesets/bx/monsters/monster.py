"""A monster, from the compendium or of the caller's own."""

import re
from collections.abc import Mapping
from enum import auto
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Entry, Input, Name, Notation
from arbitre.engine.checks import distinct
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import ArmorClass, HitPoints, LivingHitPoints, Speed, Tally, Thac0
from arbitre.rulesets.bx.characters.classes import Saves
from arbitre.rulesets.bx.combat.defense import Immunity
from arbitre.rulesets.bx.effects.conditions import ConditionKind, Element
from arbitre.rulesets.bx.effects.effect import CreatureKind
from arbitre.rulesets.bx.encounters.hit_dice import HitDice, PrintedHitDice, read_hit_dice
from arbitre.rulesets.bx.monsters.attacks import Attacks, MonsterAttack, MonsterPower, Routine
from arbitre.rulesets.bx.sheet import Alignment
from arbitre.rulesets.bx.treasure.types import TreasureType

MOST_COUNTED = 1000
MOST_FOES = 60
Count = Annotated[int, Field(ge=0, le=MOST_COUNTED)]
Elements = Annotated[tuple[Element, ...], Field(max_length=len(Element))]
_RANK = re.compile(r"-(leader|chieftain|king|queen|bodyguard|guard|\d+-hd)$")


class Whereabouts(Choice):
    """Where monsters are met."""

    DUNGEON_WANDERING = auto()
    DUNGEON_LAIR = auto()
    WILDERNESS_WANDERING = auto()
    WILDERNESS_LAIR = auto()


class Trait(Choice):
    """A monster's way of fighting."""

    ALWAYS_FIRST = auto()
    """It acts before everyone else, whatever the initiative."""
    ALWAYS_LAST = auto()
    """It acts after them."""
    ATTACKS_ON_SIGHT = auto()
    """An encounter rolls no reaction for it."""
    DIES_ON_HIT = auto()
    """Its first hit kills it, as a bee's does."""
    DIVES = auto()
    """Its first attack has +2 to hit."""
    HALF_DAMAGE = auto()
    """It takes half of all damage."""
    HALF_FROM_SILVER = auto()
    """It takes half the damage of silver that is not magical."""
    MANY_HEADED = auto()
    """It loses one attack for each 8 hit points lost, and for each hit die drained."""
    PACK = auto()
    """A side of four or more of them has +2 to morale, while at least half still fight."""
    PINS = auto()
    """Once its first form of attack hits, the others have +2 to hit that round."""
    RAGE = auto()
    """It has +2 to hit persons."""
    UNSEEN = auto()
    """Against one who sees the invisible, it has only the usual chance to surprise, and no `displacement`."""


class Regeneration(Input):
    """How a monster's wounds close."""

    hp: Annotated[int, Field(ge=1, le=100)]
    """The hit points regained at the start of each round."""
    after_rounds: Annotated[int, Field(ge=1, le=100)] = 1
    """How many rounds after its first wound this begins."""
    rises_after: Notation | None = None
    """The rounds after which it gets up again, if it is slain. Absent: it stays dead."""
    stopped_by: Elements = ()
    """The damage that it never regains."""


class Monster(Entry):
    """A kind of monster. Give `id`, or at least `name`, `hitDice` and `armorClass`."""

    replaces: ClassVar[Mapping[str, tuple[str, ...]]] = {"hit_dice": ("hp", "thac0", "saves", "xp")}

    hit_dice: PrintedHitDice
    """As printed: `2`, `3+1**`, `½` or `1hp`. Beside `id`, it gives new hit points, THAC0, saves and XP."""
    armor_class: ArmorClass | None
    """Descending armour class. Null: it is hit without a roll."""
    hp: LivingHitPoints | None = None
    """Its full hit points. Absent: they are rolled."""
    thac0: Thac0 | None = None
    """The roll that hits armour class 0. Absent: by hit dice."""
    saves: Saves | None = None
    """Its saving throws. Absent: by hit dice."""
    xp: Tally | None = None
    """What defeating one is worth. Absent: by hit dice."""
    morale: Annotated[int, Field(ge=2, le=12)] | None = None
    """Its morale score. Absent: it never checks."""
    speed: Speed = 36
    """Base movement in metres: on the ground, or in water for a creature that only swims."""
    fly_speed: Speed = 0
    """The same in the air."""
    swim_speed: Speed = 0
    """The same in water, for a creature that is at home there."""
    alignments: Annotated[tuple[Alignment, ...], Field(min_length=1, max_length=3)] = (Alignment.NEUTRAL,)
    """Its alignment. Among several, one is rolled for each group."""
    kinds: Annotated[tuple[CreatureKind, ...], Field(max_length=len(CreatureKind))] = ()
    """What spells, magic weapons and other monsters take it for."""

    number_appearing: Notation = "1"
    """How many wander a dungeon together. `0`: none are found there."""
    number_in_lair: Notation = "1"
    """How many live in a dungeon lair, or wander the wilderness."""
    surprises_on: Annotated[int, Field(ge=0, le=6)] = 2
    """Its chance in 6 of surprising a party."""
    surprised_on: Annotated[int, Field(ge=0, le=6)] = 2
    """Its chance in 6 of being surprised."""
    hates: Name | None = None
    """The people whom it attacks on sight, by a monster's id. `dwarf` also covers that class."""
    treasure: Annotated[tuple[TreasureType, ...], Field(max_length=5)] = ()
    """Its treasure types. A to O are its hoard, and P to V are carried."""
    hoard_in: Annotated[tuple[Whereabouts, ...], Field(max_length=4)] = (
        Whereabouts.DUNGEON_LAIR,
        Whereabouts.WILDERNESS_LAIR,
    )
    """Where it is found with its hoard."""
    hoard_gp: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    """Gold that its hoard holds, on top of the types."""
    carried_gp: Notation | None = None
    """Gold that a group carries away from its hoard."""

    attacks: Attacks = (MonsterAttack(damage="1d6"),)
    """Its usual attacks in a round."""
    by_weapon: Annotated[int, Field(ge=-10, le=10)] = 0
    """Added to its damage when its combatant has a `weapon`, in place of those attacks."""
    alternatives: Annotated[tuple[Routine, ...], Field(max_length=3)] = ()
    """What it may do in their place."""
    powers: Annotated[tuple[MonsterPower, ...], Field(max_length=3)] = ()
    """What works on its foes each round, on top of its attacks. At most one works only `once`."""
    traits: Annotated[tuple[Trait, ...], Field(max_length=len(Trait))] = ()
    """Its ways of fighting."""
    regeneration: Regeneration | None = None
    """How its wounds close."""
    displacement: Annotated[int, Field(ge=0, le=10)] = 0
    """The penalty to attack rolls against it."""
    save_bonus: Annotated[int, Field(ge=0, le=10)] = 0
    """Added to all its saves."""
    immunity: Immunity | None = None
    """Whether it takes silver or magic to hurt it."""
    immune_to: Elements = ()
    """What never affects it. The UNDEAD also ignore poison and gas."""
    immune_unless_magic: Elements = ()
    """What hurts it only by magic."""
    harmed_only_by: Elements = ()
    """If any are given, nothing else damages it, but for what gets past its `immunity`."""
    always_saves_against: Elements = ()
    """What it saves against without a roll."""
    never: Annotated[tuple[ConditionKind, ...], Field(max_length=10)] = ()
    """The conditions that it cannot be put under. The UNDEAD also ignore those that take a mind or a life."""

    @model_validator(mode="after")
    def _it_remembers_one_power(self) -> Self:
        distinct(("once" if each.once else place for place, each in enumerate(self.powers)), "powers", "once")
        return self

    def dice(self) -> HitDice:
        """Its hit dice, once read."""
        return read_hit_dice(self.hit_dice)

    def attack_value(self) -> int:
        """Its THAC0."""
        return self.dice().thac0() if self.thac0 is None else self.thac0

    def saving_throws(self) -> Saves:
        """Its saves."""
        return self.saves or self.dice().saves()

    def worth(self, *, perilous: bool = False) -> int:
        """Its experience. A perilous victory adds what the next row of the table would."""
        dice = self.dice()
        return dice.xp(perilous=perilous) + (0 if self.xp is None else self.xp - dice.xp())

    def drained(self) -> "Monster":
        """The monster with one hit die less. No figure improves by it, and it is worth as much."""
        less = self.dice().less_one()
        dice, saves = read_hit_dice(less), self.saving_throws()
        worse = {name: max(target, getattr(saves, name)) for name, target in dice.saves()}
        figures = {"thac0": max(dice.thac0(), self.attack_value()), "saves": Saves(**worse)}
        changes = {"hit_dice": less, "hp": None, "xp": self.worth(), "attacks": self._attacks_once_drained()}
        return self.model_copy(update=figures | changes)

    def _attacks_once_drained(self) -> tuple[MonsterAttack, ...]:
        """One with many heads loses a head with a hit die, but not its last."""
        if Trait.MANY_HEADED not in self.traits or not self.attacks:
            return self.attacks
        first, others = self.attacks[0], self.attacks[1:]
        return (first.changed(count=first.count - 1), *others) if first.count > 1 else others or self.attacks

    def people(self) -> str:
        """The id of the kind that it belongs to, whatever its rank or size: `goblin` for a goblin king."""
        return _RANK.sub("", self.id) if self.id else self.name

    def fights_like(self, other: "Monster | None") -> bool:
        """Whether the two can act as one group, whatever their hit dice or alignment."""
        return other is self or (
            other is not None
            and (self.id, self.name) == (other.id, other.name)
            and (self.attacks, self.alternatives, self.powers)
            == (other.attacks, other.alternatives, other.powers)
        )

    def all_attacks(self) -> list[MonsterAttack]:
        """Its usual blows and shots, then those of its alternatives."""
        return [*self.attacks, *(each for routine in self.alternatives for each in routine.attacks)]

    def all_powers(self) -> list[MonsterPower]:
        """Its powers, with those of its alternatives."""
        return [*self.powers, *(routine.power for routine in self.alternatives if routine.power)]

    def attacks_with_fire(self) -> bool:
        """Whether it has a breath or an aura of fire, and so is not harmed by burning oil."""
        return any(power.effect.element is Element.FIRE for power in self.all_powers())

    def top_speed(self) -> int:
        """Its base movement on the ground or in the air, whichever is faster."""
        return max(self.speed, self.fly_speed)


class MonsterState(Input):
    """What a monster's powers carry from one round to the next. A round fills it in."""

    used: Annotated[tuple[Count, ...], Field(max_length=6)] = ()
    """How often it has used each of its `alternatives`, then each of those of a form that it is changed into."""
    has_attacked: bool = False
    """Whether it has made its first attack."""
    rounds_hurt: Count = 0
    """The rounds since its first wound."""
    lasting_damage: HitPoints = 0
    """The damage that it cannot regenerate."""
    rises_in: Count | None = None
    """The rounds until it gets up again."""
    faced_by: Annotated[tuple[Count, ...], Field(max_length=MOST_FOES)] = ()
    """The places of the foes who have faced a power that works only once."""


MONSTERS = ruleset.compendium(
    "monsters",
    Monster,
    {
        "hitDice": lambda monster: monster.hit_dice.rstrip("*"),
        "kind": lambda monster: monster.kinds,
        "alignment": lambda monster: monster.alignments,
    },
)
