"""Several characters at one task."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Play, Result
from arbitre.rulesets.sixtheme.abilities import Advantage, Difficulty
from arbitre.rulesets.sixtheme.actor import Actor, tell_apart
from arbitre.rulesets.sixtheme.attempts import (
    ATTEMPT_RULES,
    Attempt,
    joining,
    must_name_its_roll,
    must_wield_magic,
    roll_of,
)
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.efforts import conditioned, prepare, promise, support
from arbitre.rulesets.sixtheme.feats.effects import Knack
from arbitre.rulesets.sixtheme.feats.roster import rules_giving
from arbitre.rulesets.sixtheme.injuries import invoke, pay
from arbitre.rulesets.sixtheme.pools import Roll, judge, reckon, throw
from arbitre.rulesets.sixtheme.samples import ACHILLE, CIRCE
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.skills import MYSTIC_SKILLS, PRESENCE
from arbitre.rulesets.sixtheme.traits import Term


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
        tell_apart("members", (member.character for member in self.members))
        for index, member in enumerate(self.members[1:], 1):
            if member.advantage or (self.members[0].advantage and not member.skill):
                raise BadInput(f"members.{index}", "an assistant rolls a skill")
        if self.numbers_hinder and self.difficulty is None:
            raise BadInput("numbersHinder", "needs a difficulty")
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


def _may_force(actor: Actor, roll: Roll, task: Roll) -> None:
    if isinstance(task.test, Advantage):
        if roll.test != PRESENCE:
            raise actor.forbidden("sixtheme.forced-cooperation")
        actor.require(Knack.INSPIRE)
    elif roll.test in MYSTIC_SKILLS:
        must_wield_magic(actor, roll.test)


@ruleset.operation(
    rules=[
        *ATTEMPT_RULES,
        *cited("cooperation forced-cooperation support-bonus"),
        *rules_giving(Knack.INSPIRE),
    ],
    example=CooperateInput(
        members=(Attempt(character=ACHILLE, skill="Vigilance"), Attempt(character=CIRCE)), difficulty=15
    ),
)
def cooperate(group: CooperateInput, play: Play) -> CooperateResult:
    """Have a group attempt one task, its leader rolling with everyone's support.

    Draws, for each assistant in turn, the energy of a forced cooperation and the roll; then the leader's roll.
    """
    task = group.members[0].test or Advantage.SAVE
    actors = [Actor(member.character, play) for member in group.members]
    rolls = [
        roll_of(actor, member if member.test else joining(member, group.members[0]), member.test or task)
        for actor, member in zip(actors, group.members, strict=True)
    ]
    team = list(zip(actors, rolls, group.members, strict=True))
    for actor, roll, _ in team:
        if roll.test != task:
            _may_force(actor, roll, rolls[0])
    chances = {
        index: promise(reckon(actor, conditioned(actor, roll, member)))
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
        play.conclude("support", who=leader.name, support=backing)
    else:
        rolled = throw(leader, prepare(leader, lead.plus(Term("sixtheme.cooperation", backing)), conditions))
        success = judge(leader, rolled, group.difficulty)
        play.conclude(
            "sheet-check",
            who=leader.name,
            test=lead.label,
            total=rolled,
            difficulty=group.difficulty,
            success=success,
        )
    return CooperateResult(
        leader=leader.name,
        support=backing,
        total=rolled,
        success=success,
        characters=tuple(actor.sheet for actor in actors),
    )
