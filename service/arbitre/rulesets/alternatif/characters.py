"""Making a sheet, raising it a level, and reading it out."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif import scores
from arbitre.rulesets.alternatif.book import rules, ruleset
from arbitre.rulesets.alternatif.patient import LIVING, Patient, endurance_kept
from arbitre.rulesets.alternatif.scores import TOP_LEVEL, Ability, Level, standard_bonus
from arbitre.rulesets.alternatif.sheet import MOST_ENDURANCE, RANDALL, Health, Traits, needed

LARGEST_GAIN = 40
"""A d20 for a hit die, with the bonus of Constitution 50."""

READING = (
    "hit-point-pools health-state healing-index resource-threshold"
    " resource-bonus-sorcerer resource-bonus-folk-healer"
)


def _roll_level(play: Play, level: int, hit_die: int, constitution: int) -> int:
    roll, bonus = play.die(hit_die, "hit-die"), standard_bonus(constitution)
    gained = max(0, roll + bonus)
    play.explain("alternatif.endurance-per-level", level=level, roll=roll, bonus=bonus, gained=gained)
    return gained


def _read_out(play: Play, sheet: Health) -> None:
    play.explain(
        "alternatif.hit-point-pools", endurance=sheet.endurance, body=sheet.body, total=sheet.hit_points
    )
    play.explain("alternatif.health-state", body=sheet.body, condition=scores.condition_at(sheet.body))
    if sheet.healing_index is not None:
        play.explain("alternatif.healing-index", index=sheet.healing_index)
    if sheet.resource_threshold is not None:
        bonus = sheet.resource_bonus()
        if sheet.sorcerer:
            play.explain("alternatif.resource-bonus-sorcerer", level=sheet.level, bonus=bonus)
        elif bonus:
            play.explain(
                "alternatif.resource-bonus-folk-healer", degree=sheet.folk_healer_degree, bonus=bonus
            )
        play.explain("alternatif.resource-threshold", threshold=sheet.resource_threshold)
    play.conclude("sheet", endurance=sheet.endurance, body=sheet.body, condition=sheet.condition)


class CreateCharacterInput(Traits):
    """A new character."""

    level: Level = 1
    """The level to start at."""
    hit_die: Annotated[int, Field(ge=2, le=20)]
    """The sides of the class's hit die."""
    constitution: Ability
    """The Constitution score."""


class CreateCharacterResult(Result):
    """A fresh sheet."""

    target: Health
    """The character, in full health."""


@ruleset.operation(
    rules=rules("endurance-per-level", READING),
    example=CreateCharacterInput(level=3, hit_die=10, constitution=15, wisdom=12, saves=RANDALL.saves),
)
def create_character(traits: CreateCharacterInput, play: Play) -> CreateCharacterResult:
    """Roll a character's endurance and fill in the sheet.

    Draws one hit die for each level.
    """
    levels = range(1, traits.level + 1)
    endurance = int(sum(_roll_level(play, level, traits.hit_die, traits.constitution) for level in levels))
    sheet = Health(
        **dict(traits), endurance=endurance, max_endurance=endurance, resources=traits.threshold_under(())
    )
    _read_out(play, sheet)
    return CreateCharacterResult(target=sheet)


class GainLevelInput(Input):
    """A character who goes up a level."""

    target: Health
    """The character."""


class GainLevelResult(Result):
    """What a level brought."""

    target: Health
    """The character afterwards."""
    endurance_gained: int
    """The rise in full endurance."""


@ruleset.operation(
    rules=rules("endurance-per-level", READING, LIVING), example=GainLevelInput(target=RANDALL)
)
def gain_level(character: GainLevelInput, play: Play) -> GainLevelResult:
    """Raise a character one level, which adds endurance and never body points.

    Draws the hit die.
    """
    patient = Patient(character.target, play)
    sheet, why = patient.sheet, "to gain a level"
    level = needed(sheet.level, "level", why) + 1
    if level > TOP_LEVEL:
        raise BadInput("target.level", f"the book's tables stop at level {TOP_LEVEL}")
    full = needed(sheet.max_endurance, "maxEndurance", why)
    hit_die = needed(sheet.hit_die, "hitDie", why)
    if full > MOST_ENDURANCE - LARGEST_GAIN:
        raise BadInput("target.maxEndurance", f"leaves no room for a level under {MOST_ENDURANCE}")
    gained = int(_roll_level(play, level, hit_die, needed(sheet.constitution, "constitution", why)))
    raised = sheet.changed(level=level, max_endurance=full + gained, endurance=0)
    if sheet.body >= 0:
        missing = patient.max_endurance - sheet.endurance
        raised = raised.changed(endurance=max(0, (raised.current_max_endurance or 0) - missing))
    _read_out(play, raised)
    return GainLevelResult(target=raised, endurance_gained=gained)


class ExamineInput(Input):
    """A sheet to check."""

    target: Health
    """The character."""


class ExamineResult(Result):
    """A sheet with everything that follows from it."""

    target: Health
    """The character, unchanged but for the endurance that a coma takes."""
    healing_dc: int | None
    """The DC of the next healing roll, for a living character who lacks body points."""


@ruleset.operation(rules=rules("healing-dc coma", READING), example=ExamineInput(target=RANDALL))
def examine(character: ExamineInput, play: Play) -> ExamineResult:
    """Check a sheet and work out its derived scores.

    Draws nothing.
    """
    sheet = character.target.changed(endurance=endurance_kept(character.target, play))
    _read_out(play, sheet)
    dc = None
    if sheet.condition is not scores.Condition.DEAD and sheet.body < sheet.max_body:
        dc = scores.healing_dc(sheet.body)
        play.explain("alternatif.healing-dc", body=sheet.body, dc=dc)
    return ExamineResult(target=sheet, healing_dc=dc)
