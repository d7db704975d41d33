"""Adding experience to a sheet, and gaining a level."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import MAX_GOLD, MAX_HP
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE, Abilities
from arbitre.rulesets.bx.characters.classes import Class, ClassTable
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed

LEVEL_RULES = ruleset.rule_ids("prime-requisite-xp retainer-xp xp-cap level-up constitution")


def roll_level_hit_points(table: ClassTable, level: int, scores: Abilities, play: Play) -> int:
    """What one level adds. Constitution counts for each die, and never for a flat bonus."""
    line = table.at(level)
    gain = line.flat_hit_points
    if line.rolls_hit_die:
        bonus = ABILITY_TABLE[scores.constitution].modifier
        gain += max(1, play.die(table.hit_die, "hit-points") + bonus)
        if bonus:
            play.explain("bx.constitution", modifier=bonus)
    play.explain("bx.level-up", level=level, gain=gain)
    return int(gain)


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


def gain_experience(before: Character, award: int, retainer: bool, play: Play) -> LevelUpResult:
    """Adjust an award, add it to the sheet, and raise the level if it is enough."""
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
    bedridden = any(each.bed_rest for each in before.conditions)
    after = before.changed(
        xp=xp,
        level=before.level + rises,
        max_hp=min(MAX_HP, before.max_hp + gain),
        hp=before.hp if bedridden else min(MAX_HP, before.hp + gain),
        hp_by_level=(*before.hp_by_level, gain) if rises and before.hp_by_level else before.hp_by_level,
    )
    return LevelUpResult(
        character=after, xp_gained=award - lost, xp_lost=lost, level_gained=rises, hp_gained=gain
    )


@ruleset.operation(
    rules=ruleset.rule_ids(LEVEL_RULES, "damage-and-death condition"),
    example=LevelUpInput(character=Character(character_class=Class.THIEF, max_hp=3, hp=3), xp=1500),
)
def level_up(award: LevelUpInput, play: Play) -> LevelUpResult:
    """Give a character experience, and a new level if it is enough.

    Draws a hit die if the new level has one.
    """
    refuse_unless_able(award.character, Deed.LIVE)
    advanced = gain_experience(award.character, award.xp, award.retainer, play)
    play.conclude(
        "level-up",
        xp=advanced.xp_gained,
        rises=advanced.level_gained,
        level=advanced.character.level,
        hp=advanced.hp_gained,
    )
    return advanced
