"""A skill or an advantage that someone is about to roll from a sheet."""

from collections.abc import Hashable
from typing import Self

from pydantic import model_validator

from arbitre.engine import BadInput, Name, checks
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.characteristics import DEX, STR, Advantage, Characteristic
from arbitre.rulesets.sixtheme.characters.skills import (
    MYSTIC_SKILLS,
    Skill,
    SkillFamily,
    SkillName,
    skill_named,
)
from arbitre.rulesets.sixtheme.equipment.armour import masterwork_terms, shield_terms
from arbitre.rulesets.sixtheme.equipment.gear import Modification
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Chosen, Knack, Task
from arbitre.rulesets.sixtheme.feats.picks import about
from arbitre.rulesets.sixtheme.rolls.action_dice import ADVANTAGE_RULES, Roll
from arbitre.rulesets.sixtheme.rolls.circumstances import SKILL_EFFORT_RULES, Conditions
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.mounts import rider_terms
from arbitre.rulesets.sixtheme.turns.surprise import off_guard_terms

ATTEMPT_RULES = ruleset.rule_ids(
    SKILL_EFFORT_RULES,
    ADVANTAGE_RULES,
    "armour-and-shields masterwork-arms main-gauche mounted-bonuses mystic-skill-uses",
    rules_giving(Knack.LIGHT_SLEEP, Knack.HIDE_BULKY, Knack.IGNORE_SURPRISE),
)

USUAL_CHARACTERISTICS = {Advantage.ATTACK: STR, Advantage.DEFENSE: DEX, Advantage.SAVE: DEX}
TASK_SKILLS = {
    Task.FIND_GEAR_OR_HIDEOUT: (SkillFamily.INFLUENCE,),
    Task.GATHER_INFORMATION: (SkillFamily.INVESTIGATION,),
    Task.LIBRARY_RESEARCH: (SkillFamily.INVESTIGATION, SkillFamily.KNOWLEDGE),
    Task.SET_SNARES: (SkillFamily.CRAFT,),
    Task.SEE_THROUGH_DISGUISE: (SkillFamily.VIGILANCE, SkillFamily.INVESTIGATION),
    Task.BLEND_INTO_CROWD: (SkillFamily.STEALTH,),
    Task.FIND_SMALL_ITEM: (SkillFamily.SURVIVAL,),
    Task.HIDE_BULKY_ITEM: (SkillFamily.SLEIGHT_OF_HAND,),
    Task.PICK_POCKET: (SkillFamily.SLEIGHT_OF_HAND,),
    Task.INTIMIDATE: (SkillFamily.PRESENCE,),
    Task.TRACK: (SkillFamily.SURVIVAL,),
    Task.MINOR_TRICK: (SkillFamily.KNOWLEDGE,),
}


class Attempt(Conditions):
    """A character, and what it rolls."""

    character: Character
    """Its sheet."""
    skill: SkillName | None = None
    """The skill, by its French name: "Vigilance", "Artisanat (Cuisine)"."""
    advantage: Advantage | None = None
    """The advantage, in place of a skill. It is rolled bare: `strike` counts weapons."""
    characteristic: Characteristic | None = None
    """Needed for a Save. Absent: the skill's own, Strength for Attack, Dexterity for Defence."""
    task: Task | None = None
    """What the skill is used for."""
    foe_kind: Name | None = None
    """The kind of creature concerned, for Ennemi juré."""
    region: Name | None = None
    """The region or town concerned, for Gars du coin."""
    shield: bool = False
    """Whether the shield counts in a Defence or a Dexterity Save."""

    @model_validator(mode="after")
    def _names_one_roll(self) -> Self:
        checks.at_most_one(self, "skill", "advantage")
        checks.required(self, self.advantage is Advantage.SAVE, "for a Save", "characteristic")
        if self.task:
            families = TASK_SKILLS[self.task]
            fits = self.skill and skill_named(self.skill).family in families
            checks.only(self, fits, f"to {' or '.join(families)} when it is {self.task}", "task")
        dodging = self.advantage is Advantage.SAVE and self.characteristic is DEX
        defending = self.advantage is Advantage.DEFENSE
        checks.only(self, defending or dodging, "to a Defence or a Dexterity Save", "shield")
        return self

    @property
    def test(self) -> Skill | Advantage | None:
        return skill_named(self.skill) if self.skill else self.advantage


def with_task_of(attempt: Attempt, task: Attempt) -> Attempt:
    """An attempt that names no roll, made at the same task as another."""
    shared = ("skill", "characteristic", "task", "foe_kind", "region")
    return attempt.changed(**{field: getattr(attempt, field) or getattr(task, field) for field in shared})


def must_name_its_roll(attempt: Attempt, field: str) -> None:
    if attempt.test is None:
        raise BadInput(field, "needs a skill or an advantage")


def must_wield_magic(actor: Actor, skill: Skill | Advantage) -> None:
    """An amateur in a mystic skill can only sense and identify."""
    if not (skill in MYSTIC_SKILLS and isinstance(skill, Skill) and actor.traits.ranks(skill)):
        raise actor.forbidden("sixtheme.mystic-skill-uses")
    actor.tell("sixtheme.mystic-skill-uses", skill=skill.label)


def roll_of(actor: Actor, attempt: Attempt, test: Skill | Advantage, *tags: Hashable) -> Roll:
    """An attempt as a roll, before its conditions. Refuses one that the character cannot make."""
    usual = actor.traits.characteristic_of(test) if isinstance(test, Skill) else USUAL_CHARACTERISTICS[test]
    tags += (attempt.task, *about(Chosen.FOE, attempt.foe_kind), *about(Chosen.REGION, attempt.region))
    roll = Roll(test, attempt.characteristic or usual, tags)
    actor.must(roll.deed)
    if attempt.task is Task.MINOR_TRICK:
        must_wield_magic(actor, test)
    if attempt.task is Task.HIDE_BULKY_ITEM:
        actor.note(actor.require(Knack.HIDE_BULKY).rule, Knack.HIDE_BULKY)
    if attempt.shield:
        if not shield_terms(actor):
            raise actor.forbidden("sixtheme.armour-and-shields")
        roll = roll.plus(*shield_terms(actor))
    if test is Advantage.ATTACK and roll.characteristic is STR:
        roll = roll.plus(*rider_terms(actor))
    if test is Advantage.DEFENSE:
        roll = roll.plus(*masterwork_terms(actor.traits.armor, Modification.DEFENSE), *off_guard_terms(actor))
    return roll
