"""From a monster's printed line to the creatures that the party meets."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Notation, Play, Result
from arbitre.engine.checks import at_most_one, exactly_one, only, required, together
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Level, Percent
from arbitre.rulesets.bx.characters.classes import CLASSES, Class, Saves
from arbitre.rulesets.bx.combat.armor_class import to_ascending
from arbitre.rulesets.bx.effects.effect import CreatureKind
from arbitre.rulesets.bx.encounters.hit_dice import (
    MONSTER_SAVES,
    MOST_HIT_DICE,
    HitDice,
    PrintedHitDice,
    describe_hit_dice,
)
from arbitre.rulesets.bx.fights.sides import Combatant
from arbitre.rulesets.bx.monsters.groups import (
    TREASURE_RULES,
    as_foes,
    roll_count,
    roll_hit_points,
    roll_monster_treasure,
    with_alignment,
)
from arbitre.rulesets.bx.monsters.monster import Monster, Whereabouts
from arbitre.rulesets.bx.sheet import Alignment
from arbitre.rulesets.bx.treasure.hoards import Hoard
from arbitre.rulesets.bx.treasure.magic_items import Tier

SPEAKS_COMMON = 20
LARGEST_PERSON = (4, 1)


class Wits(Choice):
    """How clever a monster is. An UNINTELLIGENT one saves at half its hit dice."""

    UNINTELLIGENT = auto()
    INTELLIGENT = auto()


class Build(Choice):
    """What kind of body a creature has. HUMAN covers demi-humans."""

    HUMAN = auto()
    HUMANOID = auto()
    OTHER = auto()


class NumberAdvice(Choice):
    """How the referee should change a number appearing, for which the book gives no figure."""

    MORE = auto()
    FEWER = auto()


class MonstersInput(Input):
    """A monster, or its line from a book. Give `monster` or `hitDice`."""

    hit_dice: PrintedHitDice | None = None
    """As printed: `2`, `3+1**`, `1-1 (3hp)`, `½`, `1hp`, or `NH` for a normal human."""
    number_appearing: Notation | None = None
    """The first number appearing, for wanderers in a dungeon. `0`: none are found there. Absent: 1."""
    number_in_lair: Notation | None = None
    """The second, printed in brackets. Required anywhere else."""
    whereabouts: Whereabouts = Whereabouts.DUNGEON_WANDERING
    """Where they are met."""
    dungeon_level: Annotated[int, Field(ge=1, le=50)] | None = None
    """The level that they wander, to learn whether their number should change."""
    wits: Wits | None = None
    """How clever they are. Absent: they save at their own hit dice, and no language is rolled."""
    speaks_common_percent: Percent = SPEAKS_COMMON
    """INTELLIGENT only: the chance that they speak Common."""
    any_alignment: bool = False
    """Whether their alignment is printed as "any", and so is rolled."""
    build: Build = Build.OTHER
    """Their kind of body, to learn whether spells take them for persons."""
    save_as: Annotated[int, Field(ge=0, le=MOST_HIT_DICE)] | None = None
    """The hit dice that they save as, if printed. 0: a normal human."""
    save_as_class: Class | None = None
    """The class that they save as, if printed."""
    save_as_level: Level | None = None
    """The level in that class."""
    monster: Monster | None = None
    """A monster of the compendium or of your own, which brings its figures and its numbers."""
    treasure_tier: Tier | None = None
    """With `monster`: the column of the item tables on which to roll its treasure. Absent: none is rolled."""

    @model_validator(mode="after")
    def _line_is_complete(self) -> Self:
        wandering = self.whereabouts is Whereabouts.DUNGEON_WANDERING
        exactly_one(self, "hit_dice", "monster")
        printed = ("number_appearing", "number_in_lair", "any_alignment", "build", "save_as", "save_as_class")
        only(
            self,
            self.hit_dice,
            "with hitDice: a monster has its own, which can be given beside its id",
            *printed,
        )
        only(self, self.monster, "with monster", "treasure_tier")
        if self.monster and self.wits is Wits.UNINTELLIGENT:
            raise BadInput("wits", "cannot halve the saves of a monster, which has its own")
        required(self, self.hit_dice and not wandering, f"for {self.whereabouts}", "number_in_lair")
        only(self, wandering, "to DUNGEON_WANDERING", "dungeon_level")
        only(self, self.wits is Wits.INTELLIGENT, "to INTELLIGENT monsters", "speaks_common_percent")
        together(self, "save_as_class", "save_as_level")
        at_most_one(self, "save_as", "save_as_class")
        if self.save_as_class and (self.save_as_level or 0) > len(CLASSES[self.save_as_class].levels):
            raise BadInput("saveAsLevel", "is past the last level of that class")
        return self


class MonstersResult(Result):
    """The monsters met."""

    count: int
    """How many there are."""
    number_advice: NumberAdvice | None
    """Whether the dungeon level calls for more or fewer."""
    hit_points: tuple[int, ...]
    """Each one's hit points. A horde's are rolled only until 5,000 dice are used."""
    average_hp: int
    """The average for their hit dice, as books print it."""
    thac0: int
    """The roll that hits armour class 0."""
    attack_bonus: int
    """The same, against ascending armour class."""
    saves: Saves
    """Their saving throws."""
    special_abilities: int
    """The asterisks."""
    xp: int
    """What each is worth."""
    person: bool
    """Whether magic that affects persons affects them."""
    speaks_common: bool | None
    """For intelligent monsters: whether they speak Common."""
    alignment: Alignment | None
    """Their alignment, if it was rolled or a `monster` gave it."""
    foes: tuple[Combatant, ...]
    """With `monster`: the first 60 of them, as an encounter's `foes` or a side's `combatants`."""
    treasure: Hoard | None
    """With `treasureTier`: what they carry, and their hoard if they are found with it."""


def _as_monster(line: MonstersInput) -> Monster:
    """The monster that was named, or else the one that the printed line describes."""
    return line.monster or Monster(
        name="Monster",
        hit_dice=line.hit_dice or "",
        armor_class=None,
        number_appearing=line.number_appearing or "1",
        number_in_lair=line.number_in_lair or "0",
        alignments=tuple(Alignment) if line.any_alignment else (Alignment.NEUTRAL,),
    )


def _is_person(line: MonstersInput, dice: HitDice, play: Play) -> bool:
    if line.monster:
        return CreatureKind.PERSON in line.monster.kinds
    small = line.build is Build.HUMANOID and (dice.dice, dice.bonus) <= LARGEST_PERSON
    person = small or line.build is Build.HUMAN
    if line.build is not Build.OTHER:
        play.explain("bx.person", person=person)
    return person


def _advice(line: MonstersInput, dice: HitDice, play: Play) -> NumberAdvice | None:
    depth = (line.dungeon_level or 0) - max(1, dice.dice)
    if line.dungeon_level is None or depth == 0:
        return None
    play.explain("bx.number-appearing", "depth", deeper=depth > 0)
    return NumberAdvice.MORE if depth > 0 else NumberAdvice.FEWER


def _saves(line: MonstersInput, dice: HitDice, play: Play) -> Saves:
    if line.monster:
        return line.monster.saving_throws()
    if line.save_as_class and line.save_as_level:
        return CLASSES[line.save_as_class].at(line.save_as_level).saves
    save_as = dice.whole()
    if line.save_as is not None:
        save_as = line.save_as
    elif line.wits is Wits.UNINTELLIGENT and save_as > 1:
        save_as //= 2
    play.explain("bx.monster-saves", "as", dice=save_as)
    return MONSTER_SAVES[save_as]


@ruleset.operation(
    rules=ruleset.rule_ids(
        "number-appearing monster-hit-points monster-thac0 monster-saves monster-xp monster-traits person",
        "named-monsters",
        TREASURE_RULES,
    ),
    example=MonstersInput(hit_dice="3+1*", number_appearing="2d4", wits=Wits.INTELLIGENT),
)
def monsters(line: MonstersInput, play: Play) -> MonstersResult:
    """Roll a group of monsters, and work out their figures from their hit dice.

    Draws the number appearing, each one's hit points, a d100 for Common, a die for an alignment that is
    left open, then the treasure.
    """
    monster = _as_monster(line)
    dice, thac0, xp = monster.dice(), monster.attack_value(), monster.worth()
    who = monster.worded() if line.monster else describe_hit_dice(monster.hit_dice)
    saves = _saves(line, dice, play)
    play.explain("bx.monster-thac0", who=who, thac0=thac0, bonus=to_ascending(thac0))
    play.explain("bx.monster-xp", who=who, xp=xp)
    monster.explain_what_is_left("bx.named-monsters", play)
    person = _is_person(line, dice, play)
    wandering = line.whereabouts is Whereabouts.DUNGEON_WANDERING
    count = roll_count(
        monster.number_appearing if wandering else monster.number_in_lair, line.whereabouts, play
    )
    advice = _advice(line, dice, play)
    hit_points = roll_hit_points(monster, count, play)
    speaks = alignment = None
    if count and line.wits is Wits.INTELLIGENT:
        roll = play.die(100, "language")
        speaks = roll <= line.speaks_common_percent
        play.explain("bx.monster-traits", "common", roll=roll, speaks=speaks)
    if count and (line.monster or line.any_alignment):
        monster = with_alignment(monster, play)
        alignment = monster.alignments[0]
    tier = line.treasure_tier
    treasure = roll_monster_treasure(monster, count, line.whereabouts, tier, play) if tier else None
    play.conclude("monsters", count=count, who=who, thac0=thac0, xp=xp)
    return MonstersResult(
        count=count,
        number_advice=advice,
        hit_points=hit_points,
        average_hp=monster.hp or dice.average_hp(),
        thac0=thac0,
        attack_bonus=to_ascending(thac0),
        saves=saves,
        special_abilities=dice.abilities,
        xp=xp,
        person=person,
        speaks_common=speaks,
        alignment=alignment,
        foes=as_foes(monster, hit_points) if line.monster else (),
        treasure=treasure,
    )
