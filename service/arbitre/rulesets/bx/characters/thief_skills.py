"""The thief's skills."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Play, Result
from arbitre.engine.checks import exactly_one, only
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import MAX_LEVEL, ThiefLevel
from arbitre.rulesets.bx.characters.classes import Class
from arbitre.rulesets.bx.characters.figures import FIGURES
from arbitre.rulesets.bx.characters.talents import TALENT_RULES, thief_level_of
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed

BEST_PICKPOCKET_CHANCE = 99


class Skill(Choice):
    """A thief's skill. TRAPS finds or removes a treasure trap."""

    CLIMB = auto()
    TRAPS = auto()
    HEAR_NOISE = auto()
    HIDE = auto()
    MOVE_SILENTLY = auto()
    OPEN_LOCKS = auto()
    PICK_POCKETS = auto()


def skill_chance(skill: Skill, level: int) -> int:
    """A percentage, or for hearing a chance in 6."""
    column = "hear_noise_in_6" if skill is Skill.HEAR_NOISE else skill.lower()
    chance: int = FIGURES["thief_skills"]["levels"][level - 1][column]
    return chance


class ThiefSkillInput(Input):
    """A thief at work. Give one of `level` and `character`."""

    level: ThiefLevel | None = None
    """The thief's level."""
    skill: Skill
    """The skill used."""
    modifier: Annotated[int, Field(ge=-100, le=100)] = 0
    """The referee's change to the chance: in percent, or in sixths for HEAR_NOISE."""
    victim_level: Annotated[int, Field(ge=0, le=MAX_LEVEL)] = 0
    """PICK_POCKETS only: each level above the fifth takes 5% off."""
    character: Character | None = None
    """A thief's sheet, which gives the level."""

    @model_validator(mode="after")
    def _only_a_theft_has_a_victim(self) -> Self:
        exactly_one(self, "level", "character")
        only(self, self.skill is Skill.PICK_POCKETS, "to PICK_POCKETS", "victim_level")
        return self


class ThiefSkillResult(Result):
    """How the attempt went."""

    chance: int
    """The highest roll that succeeds."""
    roll: int
    """The d100, or the d6 for HEAR_NOISE."""
    success: bool
    """Whether it worked."""
    noticed: bool
    """Whether a pickpocket is caught, on a roll of more than twice the chance."""


@ruleset.operation(
    rules=ruleset.rule_ids("thief-skills", TALENT_RULES),
    example=ThiefSkillInput(level=3, skill=Skill.OPEN_LOCKS),
)
def thief_skill(thief: ThiefSkillInput, play: Play) -> ThiefSkillResult:
    """Use a thief's skill.

    Draws a d100, or a d6 to hear noise.
    """
    if thief.character:
        refuse_unless_able(thief.character, Deed.USE_TALENT, Deed.EXPLORE)
        if thief.skill in (Skill.CLIMB, Skill.MOVE_SILENTLY):
            refuse_unless_able(thief.character, Deed.MOVE)
    level = thief_level_of(thief.character) if thief.character else thief.level
    if level is None:
        raise ruleset.forbids("bx.class-eligibility", "talent", owner=Class.THIEF)
    sides = 6 if thief.skill is Skill.HEAR_NOISE else 100
    stealing = thief.skill is Skill.PICK_POCKETS
    chance = skill_chance(thief.skill, level) + thief.modifier - 5 * max(0, thief.victim_level - 5)
    chance = max(0, min(BEST_PICKPOCKET_CHANCE if stealing else sides, chance))
    roll = play.die(sides, "thief-skill")
    success = roll <= chance
    noticed = stealing and roll > 2 * chance
    play.explain("bx.thief-skills", skill=thief.skill, roll=roll, chance=chance, success=success)
    play.conclude("thief-skill", skill=thief.skill, success=success, noticed=noticed)
    return ThiefSkillResult(chance=chance, roll=roll, success=success, noticed=noticed)


ruleset.table(
    "thief-skills",
    rules=["bx.thief-skills"],
    columns=["level", "climb", "traps", "hearNoiseIn6", "hide", "moveSilently", "openLocks", "pickPockets"],
    rows=[[level, *(skill_chance(skill, level) for skill in Skill)] for level in range(1, 15)],
)
