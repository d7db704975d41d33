"""Catching fire, burning, and putting the flames out."""

from typing import Self

from pydantic import model_validator

from arbitre.engine import Input, Play, Result, checks
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.bounds import Difficulty
from arbitre.rulesets.sixtheme.characters.characteristics import DEX, Advantage
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE
from arbitre.rulesets.sixtheme.health.counters import HIT_POINTS
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import HARM_RULES, lose
from arbitre.rulesets.sixtheme.rolls.action_dice import Roll
from arbitre.rulesets.sixtheme.rolls.circumstances import (
    EFFORT_RULES,
    PLAIN_CONDITIONS,
    Conditions,
    forgo_roll,
    passes,
    save_as_action,
)
from arbitre.rulesets.sixtheme.rolls.terms import Term
from arbitre.rulesets.sixtheme.sheet import Character

EXTINGUISH_DIFFICULTY = 20
DODGE = Roll(Advantage.SAVE, DEX)
FIRE_RULES = ruleset.rule_ids(EFFORT_RULES, HARM_RULES, "fire extinguish")


class FireInput(Input):
    """Meeting flames, or one more turn on fire."""

    character: Character
    """Who is exposed."""
    difficulty: Difficulty | None = None
    """For a character not yet alight: from 10 for a small fire to 30 in a blaze."""
    extinguish: bool = False
    """Whether a burning character spends an action to put the flames out."""
    helped: bool = False
    """Whether someone helps with that."""
    in_water: bool = False
    """Whether the character dives into water for it."""
    conditions: Conditions = PLAIN_CONDITIONS
    """What is added to the Save."""

    @model_validator(mode="after")
    def _fits_the_moment(self) -> Self:
        burning = self.character.scene.burning
        checks.exactly_when(self, not burning, "for a character who is not yet burning", "difficulty")
        checks.only(self, burning, "to a character who is burning", "extinguish")
        checks.required(self, self.helped or self.in_water, "with helped or inWater", "extinguish")
        return self


class FireResult(Result):
    """What the flames did this turn."""

    burning: bool
    """Whether the character is alight."""
    damage: int
    """This turn's damage."""
    character: Character
    """The character."""


def extinguish(actor: Actor, conditions: Conditions, *terms: Term) -> bool:
    """Spend an action on a Save against the flames."""
    save = save_as_action(actor, DODGE, conditions).plus(*terms)
    out = passes(actor, save, EXTINGUISH_DIFFICULTY, conditions)
    actor.tell("sixtheme.extinguish", burning=not out)
    if out:
        actor.set_scene(burning=False, turns_burnt=0)
    return out


def burn(actor: Actor) -> int:
    """Take a turn's damage, which is 1D6 more than the last."""
    turns = min(100, actor.sheet.scene.turns_burnt + 1)
    actor.set_scene(burning=True, turns_burnt=turns)
    damage = actor.play.sum(turns, 6, "damage")
    actor.tell("sixtheme.fire", dice=turns, damage=damage)
    lose(actor, HIT_POINTS, damage)
    return damage


@ruleset.operation(
    rules=FIRE_RULES,
    example=FireInput(character=ACHILLE, difficulty=15),
)
def fire(flames: FireInput, play: Play) -> FireResult:
    """Play one turn of fire: catch it, burn, or put it out.

    Draws the energy of being prone while extinguishing, the Dexterity Save to avoid or to extinguish the
    flames, then the damage and a wound's Save. Someone asleep or out of action catches fire with no Save.
    """
    actor = Actor(flames.character, play)
    actor.must(Deed.ENDURE)
    if flames.extinguish:
        actor.must(Deed.TAKE_ACTION)
        if flames.in_water:
            actor.must(Deed.MOVE)
        aid = Term("sixtheme.extinguish", dice=flames.helped + flames.in_water)
        burning = not extinguish(actor, flames.conditions, aid)
    elif flames.difficulty is not None and actor.can(DODGE.deed):
        burning = not passes(actor, DODGE, flames.difficulty, flames.conditions)
    else:
        forgo_roll(actor, flames.conditions)
        burning = True
    damage = burn(actor) if burning else 0
    play.conclude("fire", who=actor.name, burning=burning, damage=damage)
    return FireResult(burning=burning, damage=damage, character=actor.sheet)
