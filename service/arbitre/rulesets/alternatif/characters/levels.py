"""Gaining a level."""

from arbitre.engine import Input, Play, Result, checks
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.characters.examine import SHEET_RULES, explain_sheet
from arbitre.rulesets.alternatif.characters.scores import TOP_LEVEL, standard_bonus
from arbitre.rulesets.alternatif.examples import RANDALL
from arbitre.rulesets.alternatif.patient import ALIVE_RULES, Patient
from arbitre.rulesets.alternatif.sheet import MOST_ENDURANCE, Health

LARGEST_GAIN = 40
"""A d20 for a hit die, with the bonus of Constitution 50."""


def roll_level(level: int, hit_die: int, constitution: int, play: Play) -> int:
    """Roll the endurance that one level adds."""
    roll, bonus = play.die(hit_die, "hit-die"), standard_bonus(constitution)
    gained = max(0, roll + bonus)
    play.explain("alternatif.endurance-per-level", level=level, roll=roll, bonus=bonus, gained=gained)
    return gained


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
    rules=ruleset.rule_ids("endurance-per-level", SHEET_RULES, ALIVE_RULES),
    example=GainLevelInput(target=RANDALL),
)
def gain_level(character: GainLevelInput, play: Play) -> GainLevelResult:
    """Raise a character one level, which adds endurance and never body points.

    Draws the hit die.
    """
    patient = Patient(character.target, play)
    sheet, why = patient.sheet, "to gain a level"
    level = checks.needed(sheet.level, "target.level", why) + 1
    if level > TOP_LEVEL:
        raise BadInput(
            "target.level",
            f"the book's tables stop at level {TOP_LEVEL}",
            french=f"les tables du livre s’arrêtent au niveau {TOP_LEVEL}",
        )
    full = checks.needed(sheet.max_endurance, "target.max_endurance", why)
    hit_die = checks.needed(sheet.hit_die, "target.hit_die", why)
    if full > MOST_ENDURANCE - LARGEST_GAIN:
        raise BadInput("target.maxEndurance", f"leaves no room for a level under {MOST_ENDURANCE}")
    gained = int(
        roll_level(level, hit_die, checks.needed(sheet.constitution, "target.constitution", why), play)
    )
    raised = sheet.changed(level=level, max_endurance=full + gained, endurance=0)
    if sheet.body >= 0:
        missing = patient.max_endurance - sheet.endurance
        raised = raised.changed(endurance=max(0, (raised.current_max_endurance or 0) - missing))
    if sheet.resources is not None:
        raised = raised.changed(resources=(raised.resource_threshold or 0) - patient.missing_resources)
    explain_sheet(raised, play)
    return GainLevelResult(target=raised, endurance_gained=gained)
