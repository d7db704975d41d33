"""Opposed rolls, their ties, and which roll answers which skill."""

from collections.abc import Callable
from typing import NamedTuple, Self

from pydantic import model_validator

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.sixtheme.actor import Actor, require_distinct_names
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.characteristics import CHA, Advantage
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.characters.skills import (
    DISGUISE,
    INVESTIGATION,
    PRESENCE,
    SLEIGHT_OF_HAND,
    STEALTH,
    VIGILANCE,
    Skill,
)
from arbitre.rulesets.sixtheme.combat.attack_roll import challenge_terms, foe_tags
from arbitre.rulesets.sixtheme.feats.effects import Task
from arbitre.rulesets.sixtheme.health.energy import pay
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.rolls.action_dice import Roll, make_roll, work_out
from arbitre.rulesets.sixtheme.rolls.attempts import ATTEMPT_RULES, Attempt, must_name_its_roll, roll_of
from arbitre.rulesets.sixtheme.rolls.circumstances import (
    PLAIN_CONDITIONS,
    Conditions,
    best_roll,
    forgo_roll,
    prepare,
)
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.surprise import wake_sleeper
from arbitre.rulesets.sixtheme.turns.ties import TIE_RULES, end_loans_of_the_fallen, together

UNAWARE_DIFFICULTY = 10
OPPOSITIONS: dict[Skill, tuple[Skill | Advantage, ...]] = {
    STEALTH: (VIGILANCE,),
    SLEIGHT_OF_HAND: (VIGILANCE,),
    PRESENCE: (Advantage.SAVE, PRESENCE),
    DISGUISE: (VIGILANCE, INVESTIGATION),
}


class Contest(NamedTuple):
    """How an opposed roll ended, seen from the first side."""

    won: bool
    margin: int
    first_total: int
    second_total: int


def roll_off(roll_both: Callable[[], tuple[int, int]], settle_tie: Callable[[], bool | None]) -> Contest:
    """The higher total wins. Both roll again for as long as a tie is not settled."""
    while True:
        mine, yours = roll_both()
        margin = mine - yours
        if margin > 0:
            return Contest(True, margin, mine, yours)
        if margin < 0:
            return Contest(False, margin, mine, yours)
        if (won := settle_tie()) is not None:
            return Contest(won, 0, mine, yours)


def wins_tie(first_is_player: bool, second_is_player: bool, dice: int) -> bool | None:
    """Whether the first side wins a tie. None between two players with dice to roll again."""
    if first_is_player and second_is_player:
        return None if dice else False
    return first_is_player


def oppose(first: Actor, ours: Roll, second: Actor, theirs: Roll, rolled: int | None = None) -> Contest:
    """Roll against each other. `rolled` is the first side's total, when one roll faces several."""
    known = [] if rolled is None else [rolled]
    return roll_off(
        lambda: (known.pop() if known else make_roll(first, ours), make_roll(second, theirs)),
        lambda: _settle_tie(first, ours, second, theirs),
    )


def _settle_tie(first: Actor, ours: Roll, second: Actor, theirs: Roll) -> bool | None:
    dice = work_out(first, ours).dice + work_out(second, theirs).dice
    won = wins_tie(first.sheet.player, second.sheet.player, dice)
    if won is None:
        first.play.explain("sixtheme.opposed-check", "again")
        pay(first, "sixtheme.opposed-check", 1)
        pay(second, "sixtheme.opposed-check", 1)
    else:
        (first if won else second).tell("sixtheme.opposed-check", "tie")
    return won


def unopposed(actor: Actor, roll: Roll, foe: Actor, difficulty: int | None, rolled: int | None) -> Contest:
    """Roll against someone who makes no roll in answer."""
    total = make_roll(actor, roll) if rolled is None else rolled
    difficulty = UNAWARE_DIFFICULTY if difficulty is None else difficulty
    margin = total - difficulty
    won = bool(margin >= 0)
    foe.tell("sixtheme.ranged-attack", difficulty=difficulty, hit=won)
    return Contest(won, margin, total, difficulty)


def overcome(
    actor: Actor,
    roll: Roll,
    foe: Actor,
    answer: Roll,
    rolled: int | None = None,
    conditions: Conditions = PLAIN_CONDITIONS,
) -> Contest:
    """Roll against a foe's answer, or against 10 if it is in no state to make it."""
    if foe.can(answer.deed):
        return oppose(actor, roll, foe, prepare(foe, answer, conditions), rolled)
    forgo_roll(foe, conditions)
    return unopposed(actor, roll, foe, None, rolled)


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
        require_distinct_names("second", (self.first.character, self.second.character))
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


def _roll_against(
    actor: Actor, attempt: Attempt, test: Skill | Advantage, foe: Actor, theirs: Skill | Advantage | None
) -> Roll:
    """An attempt as a roll against a foe, who rolls `theirs`."""
    disguise = [Task.SEE_THROUGH_DISGUISE] if theirs == DISGUISE else []
    roll = roll_of(actor, attempt, test, *foe_tags(actor, foe), *disguise)
    return roll.plus(*challenge_terms(actor, foe)) if test is Advantage.ATTACK else roll


def _answers_open(actor: Actor, attempt: Attempt, skill: Skill) -> tuple[Skill | Advantage, ...]:
    tests = OPPOSITIONS.get(skill, (skill,))
    if not actor.can(Deed.ACT):
        return tests[:1]  # Vigilance or a Save: no other answer can be open to one who cannot act
    if any(
        place == attempt.charm and not charm.for_advantages
        for place, charm in enumerate(actor.sheet.charms, 1)
    ):
        return tuple(test for test in tests if isinstance(test, Skill))
    return tests


def answer_to(actor: Actor, attempt: Attempt, skill: Skill, foe: Actor) -> Roll:
    """The best roll with which a character opposes a skill."""
    rolls = [
        _roll_against(
            actor,
            attempt.changed(characteristic=attempt.characteristic or CHA)
            if test is Advantage.SAVE
            else attempt,
            test,
            foe,
            skill,
        )
        for test in _answers_open(actor, attempt, skill)
    ]
    roll = best_roll(actor, *rolls, conditions=attempt)
    if skill in OPPOSITIONS:
        actor.tell("sixtheme.skill-oppositions", skill=skill.label, answer=roll.label)
    return roll


@ruleset.operation(
    rules=ruleset.rule_ids(ATTEMPT_RULES, TIE_RULES, "opposed-check skill-oppositions"),
    example=OpposedCheckInput(
        first=Attempt(character=BRIGAND, skill="Discrétion"), second=Attempt(character=ACHILLE)
    ),
)
def opposed_check(contest: OpposedCheckInput, play: Play) -> OpposedCheckResult:
    """Oppose two rolls made from sheets.

    Draws the first's dice, then the second's. On a tie between two players it draws a d6 of energy for
    each, and both roll again.
    """
    first, second = together((contest.first.character, contest.second.character), play)
    test = contest.first.test or Advantage.SAVE
    answer = contest.second
    ours = _roll_against(first, contest.first, test, second, answer.test)
    if answer.test is None and isinstance(test, Skill):
        if test not in OPPOSITIONS:
            answer = answer.changed(characteristic=answer.characteristic or contest.first.characteristic)
        theirs = answer_to(second, answer, test, first)
    else:
        theirs = _roll_against(second, answer, answer.test or test, first, test)
    outcome = oppose(
        first, prepare(first, ours, contest.first), second, prepare(second, theirs, contest.second)
    )
    if test is Advantage.ATTACK:
        wake_sleeper(second)
    if theirs.test is Advantage.ATTACK:
        wake_sleeper(first)
    winner = first if outcome.won else second
    winner.tell("sixtheme.opposed-check", first=outcome.first_total, second=outcome.second_total)
    play.conclude("opposed-check", who=winner.name, first=outcome.first_total, second=outcome.second_total)
    end_loans_of_the_fallen(first.company)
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
    rules=ruleset.rule_ids("skill-oppositions"),
    columns=["skill", "opposedBy"],
    rows=[
        [skill.name, [test.name if isinstance(test, Skill) else "Sauvegarde (Charisme)" for test in answers]]
        for skill, answers in OPPOSITIONS.items()
    ],
)
