"""Several characters at one task."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Play, Result, checks
from arbitre.rulesets.sixtheme.actor import Actor, require_distinct_names
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.bounds import Difficulty
from arbitre.rulesets.sixtheme.characters.characteristics import Advantage
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE, CIRCE
from arbitre.rulesets.sixtheme.characters.skills import MYSTIC_SKILLS, PRESENCE
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Knack
from arbitre.rulesets.sixtheme.health.energy import invoke, pay
from arbitre.rulesets.sixtheme.rolls.action_dice import Roll, make_roll, meets_difficulty, work_out
from arbitre.rulesets.sixtheme.rolls.attempts import (
    ATTEMPT_RULES,
    Attempt,
    must_name_its_roll,
    must_wield_magic,
    roll_of,
    with_task_of,
)
from arbitre.rulesets.sixtheme.rolls.circumstances import forgo_roll, prepare, twice_the_mean, with_conditions
from arbitre.rulesets.sixtheme.rolls.support import support
from arbitre.rulesets.sixtheme.rolls.terms import Term
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.ties import TIE_RULES, end_loans_of_the_fallen, together


class CooperateInput(Input):
    """A task attempted together."""

    members: Annotated[tuple[Attempt, ...], Field(min_length=2, max_length=10)]
    """The group. The first names the task's roll. Another who names a different skill forces cooperation."""
    difficulty: Difficulty | None = None
    """The total to reach. Absent: only the support is rolled, for the first to add to an attack or another call."""
    numbers_hinder: bool = False
    """Whether being many is a handicap, so that the worst of the group leads."""

    @model_validator(mode="after")
    def _shares_a_task(self) -> Self:
        must_name_its_roll(self.members[0], "members.0")
        require_distinct_names("members", (member.character for member in self.members))
        for index, member in enumerate(self.members[1:], 1):
            if member.advantage or (self.members[0].advantage and not member.skill):
                raise BadInput(f"members.{index}", "an assistant rolls a skill")
        checks.only(self, self.difficulty is not None, "with a difficulty", "numbers_hinder")
        return self


class CooperateResult(Result):
    """How the group did."""

    leader: str
    """Whose roll counts."""
    support: int
    """The sum of the assistants' modifiers."""
    total: int | None
    """The leader's total, with the support."""
    success: bool | None
    """Whether it reached the difficulty."""
    characters: tuple[Character, ...]
    """The members, in the order given."""


def _check_forced_cooperation(actor: Actor, roll: Roll, task: Roll) -> None:
    if isinstance(task.test, Advantage):
        if roll.test != PRESENCE:
            raise actor.forbidden("sixtheme.forced-cooperation")
        actor.require(Knack.INSPIRE)
    elif roll.test in MYSTIC_SKILLS:
        must_wield_magic(actor, roll.test)


@ruleset.operation(
    rules=ruleset.rule_ids(
        ATTEMPT_RULES, TIE_RULES, "cooperation forced-cooperation support-bonus", rules_giving(Knack.INSPIRE)
    ),
    example=CooperateInput(
        members=(Attempt(character=ACHILLE, skill="Vigilance"), Attempt(character=CIRCE)), difficulty=15
    ),
)
def cooperate(group: CooperateInput, play: Play) -> CooperateResult:
    """Have a group attempt one task, its leader rolling with everyone's support.

    Draws, for each assistant in turn, the energy of a forced cooperation and the roll; then the leader's roll.
    """
    task = group.members[0].test or Advantage.SAVE
    actors = together((member.character for member in group.members), play)
    rolls = [
        roll_of(actor, member if member.test else with_task_of(member, group.members[0]), member.test or task)
        for actor, member in zip(actors, group.members, strict=True)
    ]
    team = list(zip(actors, rolls, group.members, strict=True))
    for actor, roll, _ in team:
        if roll.test != task:
            _check_forced_cooperation(actor, roll, rolls[0])
    chances = {
        index: twice_the_mean(work_out(actor, with_conditions(actor, roll, member)))
        for index, (actor, roll, member) in enumerate(team)
        if roll.test == task
    }
    choose = min if group.numbers_hinder else max
    leader, lead, conditions = team.pop(
        0 if group.difficulty is None else choose(chances, key=chances.__getitem__)
    )
    leader.tell("sixtheme.cooperation", worst=group.numbers_hinder)
    backing = 0
    for actor, roll, member in team:
        if isinstance(task, Advantage):
            invoke(actor, Knack.INSPIRE)
        elif roll.test != task:
            pay(actor, "sixtheme.forced-cooperation", 1)
        backing += support(actor, prepare(actor, roll, member))
    rolled = success = None
    if group.difficulty is None:
        forgo_roll(leader, conditions, "shield")
        play.conclude("support", who=leader.name, support=backing)
    else:
        rolled = make_roll(
            leader, prepare(leader, lead.plus(Term("sixtheme.cooperation", backing)), conditions)
        )
        success = meets_difficulty(leader, rolled, group.difficulty)
        play.conclude(
            "sheet-check",
            who=leader.name,
            test=lead.label,
            total=rolled,
            difficulty=group.difficulty,
            success=success,
        )
    end_loans_of_the_fallen(actors)
    return CooperateResult(
        leader=leader.name,
        support=backing,
        total=rolled,
        success=success,
        characters=tuple(actor.sheet for actor in actors),
    )
