"""What the moment adds to a roll, and rolls made against or with other characters."""

from typing import Annotated, NamedTuple, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Name, Phrase
from arbitre.rulesets.sixtheme.abilities import Advantage, Modifier
from arbitre.rulesets.sixtheme.actor import Actor, refusal
from arbitre.rulesets.sixtheme.book import cited
from arbitre.rulesets.sixtheme.feats.effects import Knack, Situation
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.picks import NAMED_SITUATIONS, choice_key
from arbitre.rulesets.sixtheme.injuries import ENERGY_RULES, pay
from arbitre.rulesets.sixtheme.pools import SKILL_RULES, Roll, adapted, judge, reckon, show, throw
from arbitre.rulesets.sixtheme.skills import Skill
from arbitre.rulesets.sixtheme.traits import Hand, Term

FIXED_SITUATIONS = (Situation.FOOTING, Situation.INTOXICATION, Situation.TERRAIN)
FIXED_PENALTY = 2
WORST_SUPPORT = -2

EFFORT_RULES = (*ENERGY_RULES, *cited("circumstance-modifiers prone feat.magie-figee feat.adaptation"))
SKILL_EFFORT_RULES = (*SKILL_RULES, *EFFORT_RULES)


class Circumstance(Input):
    """Something around a character that hampers a roll."""

    situation: Situation
    """Its kind. LOW_MAGIC on a Save is a bonus, against magic that needed no roll."""
    severity: Annotated[int, Field(ge=1, le=4)] | None = None
    """Its penalty. Footing, intoxication and terrain are 2 unless told; the others need it."""
    name: Name | None = None
    """Which TERRAIN or OTHER situation it is, for Adaptation."""

    @model_validator(mode="after")
    def _is_rated(self) -> Self:
        if self.severity is None and self.situation not in FIXED_SITUATIONS:
            raise BadInput("severity", f"is needed for {self.situation}")
        if self.name and self.situation not in NAMED_SITUATIONS:
            raise BadInput("name", "is only given for TERRAIN or OTHER")
        return self


class Conditions(Input):
    """What the referee and the player add to one roll."""

    circumstances: Annotated[tuple[Circumstance, ...], Field(max_length=8)] = ()
    """What hampers it."""
    modifier: Modifier = 0
    """Any other bonus or penalty, such as support already rolled."""
    extra_dice: Annotated[int, Field(ge=-10, le=10)] = 0
    """Action dice that the referee adds or takes away."""
    charm: Annotated[int, Field(ge=1, le=20)] | None = None
    """Which of the sheet's charms is used up, from 1."""
    pay_when_prone: bool = False
    """Whether a prone character pays 1D6 energy rather than lose a die."""


PLAIN = Conditions()


def conditioned(actor: Actor, roll: Roll, conditions: Conditions) -> Roll:
    """A roll with its conditions counted. Nothing is spent yet."""
    saving = roll.test is Advantage.SAVE
    prone = actor.state.scene.prone and not saving
    if conditions is PLAIN and not prone:
        return roll
    terms = [Term("sixtheme.circumstance-modifiers", conditions.modifier, conditions.extra_dice)]
    for circumstance in conditions.circumstances:
        severity = circumstance.severity or FIXED_PENALTY
        if saving and circumstance.situation is Situation.LOW_MAGIC:
            terms.append(Term("sixtheme.circumstance-modifiers", severity))
        else:
            key = choice_key(Feat.ADAPTATION, circumstance.name or "")
            penalty = Term("sixtheme.circumstance-modifiers", -severity)
            terms += adapted(actor.traits, penalty, circumstance.situation, key)
    if prone and not conditions.pay_when_prone:
        terms.append(Term("sixtheme.prone", dice=-1))
    if conditions.charm:
        if conditions.charm > len(actor.sheet.charms):
            raise refusal(
                Feat.MAGIE_FIGEE.rule, Phrase("no-such-charm", who=actor.name, number=conditions.charm)
            )
        charm = actor.sheet.charms[conditions.charm - 1]
        if isinstance(roll.test, Advantage) and not charm.for_advantages:
            raise refusal(Feat.MAGIE_FIGEE.rule, Phrase("charm-for-skills"))
        terms.append(Term(Feat.MAGIE_FIGEE.rule, charm.modifier))
    return roll.plus(*terms)


def prepare(actor: Actor, roll: Roll, conditions: Conditions = PLAIN) -> Roll:
    """Count a roll's conditions, and spend the charm and the energy that they call for."""
    if isinstance(roll.test, Skill) and roll.test.is_alias:
        actor.note(actor.require(Knack.ALIAS).rule, Knack.ALIAS)
    ready = conditioned(actor, roll, conditions)
    if conditions.charm:
        charms = actor.sheet.charms
        actor.mark(charms=charms[: conditions.charm - 1] + charms[conditions.charm :])
    if conditions.pay_when_prone and actor.state.scene.prone and roll.test is not Advantage.SAVE:
        pay(actor, "sixtheme.prone", 1)
    return ready


def exert(actor: Actor) -> None:
    """An action without a roll costs a prone character 1D6 of energy."""
    if actor.state.scene.prone:
        pay(actor, "sixtheme.prone", 1)


def passes(actor: Actor, roll: Roll, difficulty: int, conditions: Conditions = PLAIN) -> bool:
    """Roll against a difficulty."""
    return judge(actor, throw(actor, prepare(actor, roll, conditions)), difficulty)


def promise(hand: Hand) -> int:
    """Twice the mean of a roll, by which chances are compared."""
    return 7 * hand.dice + 2 * hand.modifier


def best(actor: Actor, *rolls: Roll) -> Roll:
    """The roll that a character would rather make."""
    return max(rolls, key=lambda roll: promise(reckon(actor, roll)))


def support_modifier(rolled: int) -> int:
    """-2 up to 4, then 1 more for every 5. It only compares, so that odds branch on the modifier."""
    modifier = WORST_SUPPORT
    while rolled >= 5 * (modifier - WORST_SUPPORT + 1):
        modifier += 1
    return modifier


def support(actor: Actor, roll: Roll) -> int:
    """Roll in support of someone, and give the modifier."""
    rolled = throw(actor, roll)
    modifier = support_modifier(rolled)
    actor.tell("sixtheme.support-bonus", total=rolled, modifier=modifier)
    return modifier


class Contest(NamedTuple):
    """How an opposed roll ended, seen from the first side."""

    won: bool
    margin: int
    first_total: int
    second_total: int


def oppose(
    first: Actor,
    ours: Roll,
    second: Actor,
    theirs: Roll,
    rolled: int | None = None,
    *,
    tied: bool = False,
) -> Contest:
    """Roll against each other.

    `rolled` is the first side's total, when one roll faces several. `tied` starts from a tie already rolled.
    """
    while True:
        mine = yours = 0
        if not tied:
            mine = throw(first, ours) if rolled is None else rolled
            yours = throw(second, theirs)
        margin = mine - yours
        if margin > 0:
            return Contest(True, margin, mine, yours)
        if margin < 0:
            return Contest(False, margin, mine, yours)
        players = first.state.player, second.state.player
        if all(players) and (
            first.planned(ours, show, ours).dice or second.planned(theirs, show, theirs).dice
        ):
            first.play.explain("sixtheme.opposed-check", "again")
            pay(first, "sixtheme.opposed-check", 1)
            pay(second, "sixtheme.opposed-check", 1)
            rolled, tied = None, False
            continue
        won = players == (True, False)
        (first if won else second).tell("sixtheme.opposed-check", "tie")
        return Contest(won, 0, mine, yours)
