"""Rolls made from a sheet: alone, against someone, or together."""

from collections.abc import Hashable
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Duration, Field, Input, Play, Result, TimeUnit
from arbitre.rulesets.sixtheme.abilities import CHA, Advantage, Difficulty
from arbitre.rulesets.sixtheme.actor import Actor, tell_apart
from arbitre.rulesets.sixtheme.attempts import (
    ATTEMPT_RULES,
    Attempt,
    must_name_its_roll,
    roll_of,
)
from arbitre.rulesets.sixtheme.basics import TAKE_RULES, Take, taken
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.efforts import best, oppose, prepare, support
from arbitre.rulesets.sixtheme.feats.effects import Chosen, Knack, Situation, Task
from arbitre.rulesets.sixtheme.feats.picks import about
from arbitre.rulesets.sixtheme.feats.roster import rules_giving
from arbitre.rulesets.sixtheme.pools import Roll, judge, show, skill_roll, throw
from arbitre.rulesets.sixtheme.samples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.skills import (
    DISGUISE,
    EXPERT,
    INVESTIGATION,
    PRESENCE,
    REPUTATION,
    SLEIGHT_OF_HAND,
    STEALTH,
    VIGILANCE,
    Skill,
    SkillFamily,
    SkillName,
    skill_named,
)
from arbitre.rulesets.sixtheme.traits import Term

SOCIAL_SKILLS = (
    SkillFamily.INVESTIGATION,
    SkillFamily.PRESENCE,
    SkillFamily.PERFORMANCE,
    SkillFamily.INFLUENCE,
)
HALF_DAY_MINUTES = 12 * 60
OPPOSITIONS: dict[Skill, tuple[Skill | Advantage, ...]] = {
    STEALTH: (VIGILANCE,),
    SLEIGHT_OF_HAND: (VIGILANCE,),
    PRESENCE: (Advantage.SAVE, PRESENCE),
    DISGUISE: (VIGILANCE, INVESTIGATION),
}


class Fame(Input):
    """A Réputation roll made before a social roll."""

    skill: SkillName = "Réputation"
    """The Réputation rolled. That of a secret identity has its name in brackets."""
    handicap: bool = False
    """Whether this fame works against the character, which reverses the modifier."""

    @model_validator(mode="after")
    def _is_a_reputation(self) -> Self:
        if skill_named(self.skill).family is not REPUTATION.family:
            raise BadInput("skill", "must be a Réputation")
        return self


class SheetCheckInput(Attempt):
    """A skill or an advantage, rolled from a sheet against a difficulty."""

    difficulty: Difficulty
    """The total to reach."""
    take: Take | None = None
    """Take 10 or 15 in a skill, and roll nothing."""
    hurried: bool = False
    """Whether the character lacks calm, as in a fight."""
    reputation: Fame | None = None
    """A Réputation roll in support of a social skill."""
    minutes: Annotated[int, Field(ge=1, le=100_000)] | None = None
    """How long the task usually takes. Gathering information takes half a day unless told."""

    @model_validator(mode="after")
    def _fits_the_roll(self) -> Self:
        must_name_its_roll(self, "skill")
        if self.reputation and not (self.skill and skill_named(self.skill).family in SOCIAL_SKILLS):
            raise BadInput("reputation", "supports Investigation, Présence, Représentation or Influence")
        return self


class SheetCheckResult(Result):
    """How the roll went."""

    total: int
    """The dice, or the value taken, plus the modifier."""
    success: bool
    """Whether the total reached the difficulty."""
    margin: int
    """The total less the difficulty."""
    dice: int
    """The action dice."""
    modifier: int
    """The sum of all modifiers."""
    duration: Duration | None
    """How long it took, when the task has a length."""
    character: Character
    """The character."""


def _may_take(actor: Actor, roll: Roll, action: SheetCheckInput) -> None:
    ranks = actor.traits.ranks(roll.test) if isinstance(roll.test, Skill) else 0
    if action.take is Take.FIFTEEN:
        if ranks < EXPERT or action.hurried:
            raise actor.forbidden("sixtheme.take-15")
        return
    stressed = actor.sheet.stress or any(
        about.situation is Situation.STRESS for about in action.circumstances
    )
    if not ranks or ((action.hurried or stressed) and not actor.uses(Knack.TAKE_TEN_UNDER_STRESS)):
        raise actor.forbidden("sixtheme.take-10")


def _duration(actor: Actor, action: SheetCheckInput) -> Duration | None:
    minutes = action.minutes
    if action.task is Task.GATHER_INFORMATION:
        minutes = minutes or HALF_DAY_MINUTES
        if minutes > 30 and actor.uses(Knack.QUICK_INQUIRY):
            minutes = 30
    if minutes is None:
        return None
    if action.task is Task.LIBRARY_RESEARCH and actor.uses(Knack.QUICK_READING):
        minutes = (minutes + 1) // 2
    return Duration(amount=minutes * (10 if action.take is Take.FIFTEEN else 1), unit=TimeUnit.MINUTES)


@ruleset.operation(
    rules=[
        *ATTEMPT_RULES,
        *TAKE_RULES,
        *cited("reputation support-bonus"),
        *rules_giving(Knack.TAKE_TEN_UNDER_STRESS, Knack.QUICK_INQUIRY, Knack.QUICK_READING),
    ],
    example=SheetCheckInput(character=ACHILLE, skill="Vigilance", difficulty=15),
)
def sheet_check(action: SheetCheckInput, play: Play) -> SheetCheckResult:
    """Roll a skill or an advantage from a sheet, with its ranks, load, wounds, tools and feats.

    Draws the Réputation roll if there is one, the energy of being prone, then the action dice.
    """
    actor = Actor(action.character, play)
    roll = roll_of(actor, action, action.test or Advantage.SAVE)
    if action.take:
        _may_take(actor, roll, action)
    if action.reputation:
        fame = support(actor, prepare(actor, skill_roll(actor, skill_named(action.reputation.skill))))
        roll = roll.plus(Term("sixtheme.reputation", -fame if action.reputation.handicap else fame))
    roll = prepare(actor, roll, action)
    hand = show(actor, roll)
    rolled = taken(play, action.take, hand.dice) + hand.modifier if action.take else throw(actor, roll)
    success = judge(actor, rolled, action.difficulty)
    play.conclude(
        "sheet-check",
        who=actor.name,
        test=roll.label,
        total=rolled,
        difficulty=action.difficulty,
        success=success,
    )
    return SheetCheckResult(
        total=rolled,
        success=success,
        margin=rolled - action.difficulty,
        dice=hand.dice,
        modifier=hand.modifier,
        duration=_duration(actor, action),
        character=actor.sheet,
    )


class OpposedCheckInput(Input):
    """Two characters who roll against each other."""

    first: Attempt
    """The one who acts."""
    second: Attempt
    """The one who resists. Without a skill or an advantage: its best answer, or else the same skill."""

    @model_validator(mode="after")
    def _names_the_rolls(self) -> Self:
        must_name_its_roll(self.first, "first")
        if self.first.advantage:
            must_name_its_roll(self.second, "second")
        tell_apart("second", (self.first.character, self.second.character))
        return self


class OpposedCheckResult(Result):
    """Who won."""

    first_wins: bool
    """Whether the first won."""
    margin: int
    """The first's total less the second's, on the roll that settled it."""
    first_total: int
    """The first's total."""
    second_total: int
    """The second's total."""
    first: Character
    """The first character."""
    second: Character
    """The second character."""


def _facing(foe: Actor, test: Skill | Advantage | None) -> tuple[Hashable, ...]:
    return (*about(Chosen.FOE, foe.sheet.kind), *([Task.SEE_THROUGH_DISGUISE] if test == DISGUISE else []))


def answer_to(actor: Actor, attempt: Attempt, skill: Skill, foe: Actor) -> Roll:
    """The best roll with which a character opposes a skill."""
    tags = _facing(foe, skill)
    rolls = [
        roll_of(
            actor,
            attempt.changed(characteristic=attempt.characteristic or CHA)
            if test is Advantage.SAVE
            else attempt,
            test,
            *tags,
        )
        for test in OPPOSITIONS.get(skill, (skill,))
    ]
    roll = best(actor, *rolls)
    if skill in OPPOSITIONS:
        actor.tell("sixtheme.skill-oppositions", skill=skill.label, answer=roll.label)
    return roll


@ruleset.operation(
    rules=[*ATTEMPT_RULES, *cited("opposed-check skill-oppositions")],
    example=OpposedCheckInput(
        first=Attempt(character=BRIGAND, skill="Discrétion"), second=Attempt(character=ACHILLE)
    ),
)
def opposed_check(contest: OpposedCheckInput, play: Play) -> OpposedCheckResult:
    """Oppose two rolls made from sheets.

    Draws the first's dice, then the second's. On a tie between two players it draws a d6 of energy for
    each, and both roll again.
    """
    first, second = Actor(contest.first.character, play), Actor(contest.second.character, play)
    test = contest.first.test or Advantage.SAVE
    answer = contest.second
    ours = roll_of(first, contest.first, test, *_facing(second, answer.test))
    if answer.test is None and isinstance(test, Skill):
        if test not in OPPOSITIONS:
            answer = answer.changed(characteristic=answer.characteristic or contest.first.characteristic)
        theirs = answer_to(second, answer, test, first)
    else:
        theirs = roll_of(second, answer, answer.test or test, *_facing(first, test))
    outcome = oppose(
        first, prepare(first, ours, contest.first), second, prepare(second, theirs, contest.second)
    )
    winner = first if outcome.won else second
    winner.tell("sixtheme.opposed-check", first=outcome.first_total, second=outcome.second_total)
    play.conclude("opposed-check", who=winner.name, first=outcome.first_total, second=outcome.second_total)
    return OpposedCheckResult(
        first_wins=outcome.won,
        margin=outcome.margin,
        first_total=outcome.first_total,
        second_total=outcome.second_total,
        first=first.sheet,
        second=second.sheet,
    )


ruleset.table(
    "oppositions",
    rules=cited("skill-oppositions"),
    columns=["skill", "opposedBy"],
    rows=[
        [skill.name, [test.name if isinstance(test, Skill) else "Sauvegarde (Charisme)" for test in answers]]
        for skill, answers in OPPOSITIONS.items()
    ],
)
