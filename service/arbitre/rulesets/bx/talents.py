"""The cleric's power over the undead, and the thief's skills."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Bands, Choice, Input, Play, Result
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.fields import MAX_LEVEL, Level, ThiefLevel, only
from arbitre.rulesets.bx.figures import FIGURES
from arbitre.rulesets.bx.hit_dice import PrintedHitDice, read_hit_dice

TURNING: Bands[list[int | str | None]] = Bands(
    {row["level"]: row["results"] for row in FIGURES["turn_undead"]["levels"]}
)
MIGHTIEST_UNDEAD = 9
SUREST_THEFT = 99


class Turning(Choice):
    """What becomes of the undead."""

    UNAFFECTED = auto()
    TURNED = auto()
    DESTROYED = auto()


class TurnUndeadInput(Input):
    """A cleric facing undead of one kind."""

    level: Level
    """The cleric's level."""
    hit_dice: PrintedHitDice
    """The undead's hit dice, as printed. The asterisk of `2*` counts."""
    count: Annotated[int, Field(ge=1, le=1000)] = 1
    """How many there are."""


class TurnUndeadResult(Result):
    """How the undead take it."""

    outcome: Turning
    """What becomes of those affected."""
    needed: int | None
    """What 2d6 had to reach. Null when the outcome is certain."""
    roll: int | None
    """That roll."""
    hit_dice_affected: int
    """The second 2d6, on a success."""
    affected: int
    """How many undead that covers: at least one on a success."""


@ruleset.operation(rules=["bx.turn-undead"], example=TurnUndeadInput(level=2, hit_dice="2", count=5))
def turn_undead(cleric: TurnUndeadInput, play: Play) -> TurnUndeadResult:
    """Turn or destroy undead.

    Draws 2d6 if the table gives a number, then 2d6 hit dice affected on a success.
    """
    undead = read_hit_dice(cleric.hit_dice)
    dice = max(1, undead.dice)
    column = min(dice, 7) if dice > 2 or (dice == 2 and undead.abilities) else dice - 1
    cell = TURNING[cleric.level][column] if dice <= MIGHTIEST_UNDEAD else None
    needed = cell if isinstance(cell, int) else None
    roll = None if needed is None else play.sum(2, 6, "turning")
    succeeds = cell is not None
    if needed is not None and roll is not None:
        succeeds = roll >= needed
        play.explain("bx.turn-undead", roll=roll, needed=needed, success=succeeds)
    else:
        play.explain("bx.turn-undead", "certain", success=succeeds)
    outcome, reach, affected = Turning.UNAFFECTED, 0, 0
    if succeeds:
        outcome = Turning.DESTROYED if cell == "D" else Turning.TURNED
        reach = play.sum(2, 6, "hit-dice-affected")
        affected = min(cleric.count, max(1, reach // dice))
        play.explain("bx.turn-undead", "reach", reach=reach, affected=affected)
    play.conclude("turning", affected=affected, destroyed=outcome is Turning.DESTROYED)
    return TurnUndeadResult(
        outcome=outcome, needed=needed, roll=roll, hit_dice_affected=reach, affected=affected
    )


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
    """A thief at work."""

    level: ThiefLevel
    """The thief's level."""
    skill: Skill
    """The skill used."""
    modifier: Annotated[int, Field(ge=-100, le=100)] = 0
    """The referee's change to the chance: in percent, or in sixths for HEAR_NOISE."""
    victim_level: Annotated[int, Field(ge=0, le=MAX_LEVEL)] = 0
    """PICK_POCKETS only: each level above the fifth takes 5% off."""

    @model_validator(mode="after")
    def _only_a_theft_has_a_victim(self) -> Self:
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


@ruleset.operation(rules=["bx.thief-skills"], example=ThiefSkillInput(level=3, skill=Skill.OPEN_LOCKS))
def thief_skill(thief: ThiefSkillInput, play: Play) -> ThiefSkillResult:
    """Use a thief's skill.

    Draws a d100, or a d6 to hear noise.
    """
    sides = 6 if thief.skill is Skill.HEAR_NOISE else 100
    stealing = thief.skill is Skill.PICK_POCKETS
    chance = skill_chance(thief.skill, thief.level) + thief.modifier - 5 * max(0, thief.victim_level - 5)
    chance = max(0, min(SUREST_THEFT if stealing else sides, chance))
    roll = play.die(sides, "thief-skill")
    success = roll <= chance
    noticed = stealing and roll > 2 * chance
    play.explain("bx.thief-skills", skill=thief.skill, roll=roll, chance=chance, success=success)
    play.conclude("thief-skill", skill=thief.skill, success=success, noticed=noticed)
    return ThiefSkillResult(chance=chance, roll=roll, success=success, noticed=noticed)


ruleset.table(
    "turn-undead",
    rules=["bx.turn-undead"],
    columns=["level", *FIGURES["turn_undead"]["monster_hd"]],
    rows=[[level, *cells] for level, cells in TURNING.items()],
)
ruleset.table(
    "thief-skills",
    rules=["bx.thief-skills"],
    columns=["level", "climb", "traps", "hearNoiseIn6", "hide", "moveSilently", "openLocks", "pickPockets"],
    rows=[[level, *(skill_chance(skill, level) for skill in Skill)] for level in range(1, 15)],
)
