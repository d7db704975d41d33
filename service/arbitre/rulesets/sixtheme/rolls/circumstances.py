"""What the moment adds to a roll: circumstances, being prone, and charms."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import Field, Input, Name, Phrase, checks
from arbitre.rulesets.sixtheme.actor import Actor, refusal
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.bounds import Modifier
from arbitre.rulesets.sixtheme.characters.characteristics import Advantage, Characteristic
from arbitre.rulesets.sixtheme.characters.skills import Skill
from arbitre.rulesets.sixtheme.feats.effects import Knack, Situation
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.picks import NAMED_SITUATIONS, choice_key
from arbitre.rulesets.sixtheme.health.energy import pay
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import ENERGY_RULES
from arbitre.rulesets.sixtheme.rolls.action_dice import (
    SKILL_RULES,
    Roll,
    adapted,
    make_roll,
    meets_difficulty,
    work_out,
)
from arbitre.rulesets.sixtheme.rolls.terms import Formula, Term

FIXED_SITUATIONS = (Situation.FOOTING, Situation.INTOXICATION, Situation.TERRAIN)
FIXED_PENALTY = 2

EFFORT_RULES = ruleset.rule_ids(ENERGY_RULES, "circumstance-modifiers prone feat.magie-figee feat.adaptation")
SKILL_EFFORT_RULES = ruleset.rule_ids(SKILL_RULES, EFFORT_RULES)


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
        checks.required(self, self.situation not in FIXED_SITUATIONS, f"for {self.situation}", "severity")
        checks.only(self, self.situation in NAMED_SITUATIONS, "to TERRAIN or OTHER", "name")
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


PLAIN_CONDITIONS = Conditions()


def _charm_place(actor: Actor, number: int) -> int:
    """Where a charm now is on the sheet, once those that the call has used are gone."""
    return number - 1 - sum(used < number for used in actor.charms_used)


def with_conditions(actor: Actor, roll: Roll, conditions: Conditions) -> Roll:
    """A roll with its conditions counted. Nothing is spent yet."""
    saving = roll.test is Advantage.SAVE
    prone = actor.sheet.scene.prone and not saving
    if conditions is PLAIN_CONDITIONS and not prone:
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
        if (place := _charm_place(actor, conditions.charm)) >= len(actor.sheet.charms):
            raise refusal(
                Feat.MAGIE_FIGEE.rule, Phrase("no-such-charm", who=actor.name, number=conditions.charm)
            )
        charm = actor.sheet.charms[place]
        if isinstance(roll.test, Advantage) and not charm.for_advantages:
            raise refusal(Feat.MAGIE_FIGEE.rule, Phrase("charm-for-skills"))
        terms.append(Term(Feat.MAGIE_FIGEE.rule, charm.modifier))
    return roll.plus(*terms)


def prepare(actor: Actor, roll: Roll, conditions: Conditions = PLAIN_CONDITIONS) -> Roll:
    """Count a roll's conditions, spend the charm and the energy that they call for, and end what lasted one roll."""
    if isinstance(roll.test, Skill) and roll.test.is_alias:
        actor.note(actor.require(Knack.ALIAS).rule, Knack.ALIAS)
    ready = with_conditions(actor, roll, conditions)
    if conditions.charm:
        charms, place = actor.sheet.charms, _charm_place(actor, conditions.charm)
        actor.set_fields(charms=charms[:place] + charms[place + 1 :])
        actor.charms_used.add(conditions.charm)
    if conditions.pay_when_prone and actor.sheet.scene.prone and roll.test is not Advantage.SAVE:
        pay(actor, "sixtheme.prone", 1)
    if roll.test is Advantage.DEFENSE and actor.sheet.scene.off_guard:
        actor.set_scene(off_guard=False)
    if roll.test is Advantage.ATTACK and actor.sheet.scene.numb_wrist:
        actor.set_scene(numb_wrist=0)
    return ready


def forgo_roll(actor: Actor, conditions: Conditions, *more: str) -> None:
    """Say that what was declared for a roll does not count, since it is not made. `more` names other fields."""
    if checks.given(conditions, *Conditions.model_fields, *more):
        actor.tell("sixtheme.circumstance-modifiers", "unused")


def pay_if_prone(actor: Actor) -> None:
    """An action without a roll costs a prone character 1D6 of energy."""
    if actor.sheet.scene.prone:
        pay(actor, "sixtheme.prone", 1)


def save_as_action(actor: Actor, save: Roll, conditions: Conditions) -> Roll:
    """A Save that is an action: being prone costs energy or a die, and being held costs a die."""
    if conditions.pay_when_prone:
        pay_if_prone(actor)
    elif actor.sheet.scene.prone:
        save = save.plus(Term("sixtheme.prone", dice=-1))
    return save.plus(Term("sixtheme.grapple-round", dice=-1)) if actor.sheet.scene.held else save


def passes(actor: Actor, roll: Roll, difficulty: int, conditions: Conditions = PLAIN_CONDITIONS) -> bool:
    """Roll against a difficulty."""
    return meets_difficulty(actor, make_roll(actor, prepare(actor, roll, conditions)), difficulty)


def twice_the_mean(formula: Formula) -> int:
    """Twice the mean of a roll: a whole number by which to compare two rolls."""
    return 7 * formula.dice + 2 * formula.modifier


def is_better_with(actor: Actor, advantage: Advantage, one: Characteristic, other: Characteristic) -> bool:
    """Whether one characteristic gives a better roll than another, once traps are counted."""
    first, second = (twice_the_mean(work_out(actor, Roll(advantage, score))) for score in (one, other))
    return first > second


def best_roll(actor: Actor, *rolls: Roll, conditions: Conditions = PLAIN_CONDITIONS) -> Roll:
    """The roll that a character would rather make."""
    return max(
        rolls, key=lambda roll: twice_the_mean(work_out(actor, with_conditions(actor, roll, conditions)))
    )
