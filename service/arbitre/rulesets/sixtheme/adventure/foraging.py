"""Finding food, and making it keep."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import Duration, Field, Input, Name, Play, Result, TimeUnit
from arbitre.rulesets.sixtheme.actor import require_distinct_names
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.bounds import Difficulty
from arbitre.rulesets.sixtheme.characters.examples import CIRCE
from arbitre.rulesets.sixtheme.characters.skills import SURVIVAL
from arbitre.rulesets.sixtheme.equipment.gear import Gear, Item
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Chosen, Knack, Stat
from arbitre.rulesets.sixtheme.feats.picks import about
from arbitre.rulesets.sixtheme.health.energy import invoke
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.rolls.action_dice import skill_roll
from arbitre.rulesets.sixtheme.rolls.circumstances import (
    PLAIN_CONDITIONS,
    SKILL_EFFORT_RULES,
    Conditions,
    passes,
    prepare,
)
from arbitre.rulesets.sixtheme.rolls.support import support
from arbitre.rulesets.sixtheme.rolls.terms import Term
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.ties import TIE_RULES, end_loans_of_the_fallen, together

PRESERVING_DIFFICULTY = 15
FORAGING_MINUTES = 120


class ForageInput(Input):
    """A search for food."""

    character: Character
    """Who leads it."""
    assistants: Annotated[tuple[Character, ...], Field(max_length=9)] = ()
    """Who helps."""
    difficulty: Difficulty
    """From 15 in a hospitable land to 30 in the worst desert."""
    region: Name | None = None
    """Where it takes place, for Gars du coin."""
    preserve: bool = False
    """Whether the leader then tries to make the rations keep, and packs them."""
    manna: bool = False
    """Whether the leader uses Manne."""
    conditions: Conditions = PLAIN_CONDITIONS
    """What is added to the leader's search."""

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        require_distinct_names("assistants", (self.character, *self.assistants))
        return self


class ForageResult(Result):
    """What was found."""

    success: bool
    """Whether the roll succeeded."""
    rations: int
    """The rations found. Unless preserved, they are for the same day."""
    preserved: bool
    """Whether they keep, and are on the leader's sheet."""
    duration: Duration
    """How long the search took."""
    character: Character
    """The leader."""


@ruleset.operation(
    rules=ruleset.rule_ids(
        SKILL_EFFORT_RULES,
        TIE_RULES,
        "foraging preserve-rations cooperation support-bonus",
        rules_giving(Stat.RATIONS_FOUND, Knack.INSTANT_FORAGING),
    ),
    example=ForageInput(character=CIRCE, difficulty=15),
)
def forage(search: ForageInput, play: Play) -> ForageResult:
    """Hunt and gather for rations, alone or together.

    Draws the energy of Manne, each assistant's Survie, the leader's, then the roll to preserve the rations.
    """
    leader, *assistants = together((search.character, *search.assistants), play)
    region = about(Chosen.REGION, search.region)
    for actor in (leader, *assistants):
        actor.must(Deed.TAKE_ACTION, Deed.ACT if search.manna else Deed.MOVE)
    if search.manna:
        invoke(leader, Knack.INSTANT_FORAGING)
    modifiers = [support(actor, prepare(actor, skill_roll(actor, SURVIVAL, *region))) for actor in assistants]
    roll = skill_roll(leader, SURVIVAL, *region).plus(Term("sixtheme.cooperation", sum(modifiers)))
    success, rations = passes(leader, roll, search.difficulty, search.conditions), 0
    if success:
        useful = [actor for actor, modifier in zip(assistants, modifiers, strict=True) if modifier > 0]
        rations = sum(
            actor.traits.ranks(SURVIVAL) + actor.boost(Stat.RATIONS_FOUND) for actor in (leader, *useful)
        )
    leader.tell("sixtheme.foraging", rations=rations)
    preserved = False
    if search.preserve and rations:
        preserved = leader.can(Deed.ACT) and passes(
            leader, skill_roll(leader, SURVIVAL), PRESERVING_DIFFICULTY
        )
        play.explain("sixtheme.preserve-rations", preserved=preserved)
    if preserved:
        leader.change(gear=(*leader.sheet.gear, Gear(item=Item.RATION, quantity=rations)))
    play.conclude("forage", who=leader.name, rations=rations)
    duration = Duration(amount=0 if search.manna else FORAGING_MINUTES, unit=TimeUnit.MINUTES)
    end_loans_of_the_fallen(leader.company)
    return ForageResult(
        success=success, rations=rations, preserved=preserved, duration=duration, character=leader.sheet
    )
