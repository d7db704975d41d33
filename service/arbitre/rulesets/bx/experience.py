"""Earning experience, gaining a level, and losing one."""

from collections import Counter
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Name, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.bx.abilities import WORTH, Abilities
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.classes import Class, ClassTable
from arbitre.rulesets.bx.fields import MAX_GOLD, MAX_HP, Gold, only
from arbitre.rulesets.bx.hit_dice import PrintedHitDice, described, read_hit_dice
from arbitre.rulesets.bx.sheet import Character

LEVEL_RULES = ["bx.prime-requisite-xp", "bx.retainer-xp", "bx.xp-cap", "bx.level-up", "bx.constitution"]


def roll_level_hit_points(table: ClassTable, level: int, scores: Abilities, play: Play) -> int:
    """What one level adds. Constitution counts for each die, and never for a flat bonus."""
    line = table.at(level)
    gain = line.flat_hit_points
    if line.rolls_hit_die:
        bonus = WORTH[scores.constitution].modifier
        gain += max(1, play.die(table.hit_die, "hit-points") + bonus)
        if bonus:
            play.explain("bx.constitution", modifier=bonus)
    play.explain("bx.level-up", level=level, gain=gain)
    return int(gain)


def refuse_the_dead(character: Character) -> None:
    """Nothing in the core rules acts on a character at 0 hit points."""
    if character.hp == 0:
        raise ruleset.forbids("bx.damage-and-death")


class LevelUpInput(Input):
    """A character at the end of an adventure."""

    character: Character
    """The sheet."""
    xp: Annotated[int, Field(ge=0, le=MAX_GOLD)] = 0
    """The experience awarded, before prime requisites."""
    retainer: bool = False
    """Whether the character is a retainer, who earns half."""


class LevelUpResult(Result):
    """The character, more experienced."""

    character: Character
    """The sheet."""
    xp_gained: int
    """The experience kept, after every adjustment."""
    xp_lost: int
    """The experience that would have brought a second level."""
    level_gained: bool
    """Whether the character went up a level."""
    hp_gained: int
    """The hit points that it brought."""


def _advance(before: Character, award: int, retainer: bool, play: Play) -> LevelUpResult:
    table = before.class_table()
    if retainer:
        award //= 2
        play.explain("bx.retainer-xp", xp=award)
    if percent := before.xp_percent:
        award = award * (100 + percent) // 100
        play.explain("bx.prime-requisite-xp", percent=percent, xp=award)
    xp = min(before.xp + award, before.xp_ceiling())
    lost = before.xp + award - xp
    if lost:
        play.explain("bx.xp-cap", lost=lost)
    rises = before.level < len(table.levels) and xp >= table.at(before.level + 1).xp
    gain = roll_level_hit_points(table, before.level + 1, before.abilities, play) if rises else 0
    after = before.changed(
        xp=xp,
        level=before.level + rises,
        max_hp=min(MAX_HP, before.max_hp + gain),
        hp=min(MAX_HP, before.hp + gain),
        hp_by_level=(*before.hp_by_level, gain) if rises and before.hp_by_level else before.hp_by_level,
    )
    play.spend(40)
    return LevelUpResult(
        character=after, xp_gained=award - lost, xp_lost=lost, level_gained=rises, hp_gained=gain
    )


@ruleset.operation(
    rules=[*LEVEL_RULES, "bx.damage-and-death"],
    example=LevelUpInput(character=Character(character_class=Class.THIEF, max_hp=3, hp=3), xp=1500),
)
def level_up(award: LevelUpInput, play: Play) -> LevelUpResult:
    """Give a character experience, and a new level if it is enough.

    Draws a hit die if the new level has one.
    """
    refuse_the_dead(award.character)
    advanced = _advance(award.character, award.xp, award.retainer, play)
    play.conclude(
        "level-up",
        xp=advanced.xp_gained,
        rises=advanced.level_gained,
        level=advanced.character.level,
        hp=advanced.hp_gained,
    )
    return advanced


class Defeated(Input):
    """Monsters of one kind that were slain, outwitted, captured or put to flight."""

    hit_dice: PrintedHitDice
    """As printed, with an asterisk for each special ability: `3+1**`."""
    count: Annotated[int, Field(ge=1, le=100)] = 1
    """How many."""
    perilous: bool = False
    """Whether the victory was perilous enough to count one row higher."""


class Adventurer(Input):
    """One member of the party."""

    name: Name | None = None
    """Who it is."""
    character: Character | None = None
    """The sheet, to have it adjusted and levelled. At 0 hit points it takes no share."""
    survived: bool = True
    """Whether the member came back alive."""
    retainer: bool = False
    """Whether this is a retainer, who takes a full share and earns half of it."""
    normal_human: bool = False
    """Whether this retainer has no class yet."""
    bonus_xp: Annotated[int, Field(ge=-1_000_000, le=1_000_000)] = 0
    """The referee's bonus or penalty."""

    @model_validator(mode="after")
    def _a_normal_human_has_no_sheet(self) -> Self:
        only(self, self.retainer and not self.character, "to a retainer without a sheet", "normal_human")
        return self

    def alive(self) -> bool:
        """Whether the member takes a share."""
        return self.survived and (self.character is None or self.character.hp > 0)


class AwardExperienceInput(Input):
    """What a party achieved in one adventure."""

    party: Annotated[tuple[Adventurer, ...], Field(min_length=1, max_length=50)]
    """Everyone who set out, retainers included."""
    monsters: Annotated[tuple[Defeated, ...], Field(max_length=100)] = ()
    """The monsters defeated."""
    treasure_gp: Gold = 0
    """The value of the treasure brought back, leaving out magic items."""

    @model_validator(mode="after")
    def _someone_came_back(self) -> Self:
        if not any(member.alive() for member in self.party):
            raise BadInput("party", "has no survivor to earn the experience")
        return self


class Award(Result):
    """What one member earns."""

    name: str | None
    """Who it is."""
    xp: int
    """The experience kept. Without a sheet, prime requisites and the cap are still to apply."""
    must_choose_class: bool
    """Whether a normal human now takes a class."""
    advancement: LevelUpResult | None
    """The new sheet, for a survivor who came with one."""


class AwardExperienceResult(Result):
    """The experience, divided."""

    monster_xp: int
    """From monsters."""
    total_xp: int
    """From monsters and treasure."""
    share: int
    """Each survivor's equal share, rounded down."""
    awards: tuple[Award, ...]
    """Each member, in order."""


def _award(member: Adventurer, share: int, who: str, play: Play) -> Award:
    name = member.name or (member.character.name if member.character else None)
    xp, advancement = max(0, share + member.bonus_xp) if member.alive() else 0, None
    if member.alive():
        play.explain("bx.xp-division", "member", who=name or who, xp=xp)
        if member.character:
            advancement = _advance(member.character, xp, member.retainer, play)
            xp = advancement.xp_gained
        elif member.retainer:
            xp //= 2
            play.explain("bx.retainer-xp", xp=xp)
    chooses = member.normal_human and xp > 0
    if chooses:
        play.explain("bx.retainer-xp", "class")
    return Award(name=name, xp=xp, must_choose_class=chooses, advancement=advancement)


@ruleset.operation(
    rules=["bx.monster-xp", "bx.treasure-xp", "bx.xp-division", *LEVEL_RULES],
    example=AwardExperienceInput(
        party=(Adventurer(name="Morgan"), Adventurer(name="Pip", retainer=True)),
        monsters=(Defeated(hit_dice="2+2", count=4),),
        treasure_gp=900,
    ),
)
def award_experience(adventure: AwardExperienceInput, play: Play) -> AwardExperienceResult:
    """Total an adventure's experience, divide it, and level up the sheets given.

    Draws a hit die for each member who gains a level that has one, in order.
    """
    monster_xp = 0
    for kind in adventure.monsters:
        each = read_hit_dice(kind.hit_dice).xp(perilous=kind.perilous)
        monster_xp += each * kind.count
        play.explain("bx.monster-xp", who=described(kind.hit_dice), xp=each)
    if adventure.treasure_gp:
        play.explain("bx.treasure-xp", xp=adventure.treasure_gp)
    total = monster_xp + adventure.treasure_gp
    survivors = sum(member.alive() for member in adventure.party)
    share = total // survivors
    play.explain("bx.xp-division", total=total, survivors=survivors, share=share)
    awards = tuple(
        _award(member, share, f"#{place}", play) for place, member in enumerate(adventure.party, 1)
    )
    play.conclude("experience", total=total, survivors=survivors, share=share)
    return AwardExperienceResult(monster_xp=monster_xp, total_xp=total, share=share, awards=awards)


class EnergyDrainInput(Input):
    """A character losing a level for good."""

    character: Character
    """The sheet."""


class EnergyDrainResult(Result):
    """What is left of the character."""

    character: Character
    """The sheet."""
    hp_lost: int
    """The hit points lost with the level."""
    dead: bool
    """Whether there was no level left to lose."""


@ruleset.operation(
    rules=["bx.energy-drain", "bx.damage-and-death"],
    example=EnergyDrainInput(
        character=Character(character_class=Class.FIGHTER, level=3, xp=5000, max_hp=15, hp=15)
    ),
)
def energy_drain(victim: EnergyDrainInput, play: Play) -> EnergyDrainResult:
    """Drain one level from a character.

    Draws the lost level's hit die, unless the sheet records what that level brought.
    """
    before = victim.character
    refuse_the_dead(before)
    if before.level == 1:
        play.explain("bx.energy-drain", "dies")
        play.conclude("drained-dead")
        return EnergyDrainResult(character=before.changed(hp=0), hp_lost=before.hp, dead=True)
    table = before.class_table()
    lost, kept = table.at(before.level), table.at(before.level - 1)
    loss = before.hp_by_level[-1] if before.hp_by_level else lost.flat_hit_points
    if lost.rolls_hit_die and not before.hp_by_level:
        loss += max(1, int(play.die(table.hit_die, "hit-points")) + before.modifiers.hit_points)
    loss = min(loss, before.max_hp - 1)
    room = Counter(dict(enumerate(kept.spell_slots, 1)))
    remembered = []
    for spell in before.memorized:
        room[spell.level] -= 1
        if room[spell.level] >= 0:
            remembered.append(spell)
    after = before.changed(
        level=before.level - 1,
        xp=(kept.xp + lost.xp) // 2,
        max_hp=before.max_hp - loss,
        hp=max(1, before.hp - loss),
        hp_by_level=before.hp_by_level[:-1],
        memorized=tuple(remembered),
    )
    play.explain("bx.energy-drain", level=after.level, loss=loss, xp=after.xp)
    play.conclude("drained", level=after.level, loss=loss)
    return EnergyDrainResult(character=after, hp_lost=loss, dead=False)
