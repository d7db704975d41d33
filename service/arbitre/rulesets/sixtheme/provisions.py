"""Survie at work: finding food, and finding something in one's pack."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Duration, Field, Input, Name, Play, Result, TimeUnit
from arbitre.rulesets.sixtheme.abilities import Difficulty
from arbitre.rulesets.sixtheme.actor import Actor, tell_apart
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.efforts import PLAIN, SKILL_EFFORT_RULES, Conditions, passes, prepare, support
from arbitre.rulesets.sixtheme.feats.effects import Chosen, Knack, Stat, Task
from arbitre.rulesets.sixtheme.feats.picks import about
from arbitre.rulesets.sixtheme.feats.roster import rules_giving
from arbitre.rulesets.sixtheme.gear import Gear, Item
from arbitre.rulesets.sixtheme.injuries import invoke
from arbitre.rulesets.sixtheme.pools import skill_roll
from arbitre.rulesets.sixtheme.samples import ACHILLE, CIRCE
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.skills import SURVIVAL
from arbitre.rulesets.sixtheme.traits import Term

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
    conditions: Conditions = PLAIN
    """What is added to the leader's search."""

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        tell_apart("assistants", (self.character, *self.assistants))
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
    rules=[
        *SKILL_EFFORT_RULES,
        *cited("foraging preserve-rations cooperation support-bonus"),
        *rules_giving(Stat.RATIONS_FOUND, Knack.INSTANT_FORAGING),
    ],
    example=ForageInput(character=CIRCE, difficulty=15),
)
def forage(search: ForageInput, play: Play) -> ForageResult:
    """Hunt and gather for rations, alone or together.

    Draws the energy of Manne, each assistant's Survie, the leader's, then the roll to preserve the rations.
    """
    leader, region = Actor(search.character, play), about(Chosen.REGION, search.region)
    assistants = [Actor(sheet, play) for sheet in search.assistants]
    for actor in (leader, *assistants):
        actor.must_be_able()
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
        preserved = passes(leader, skill_roll(leader, SURVIVAL), PRESERVING_DIFFICULTY)
        play.explain("sixtheme.preserve-rations", preserved=preserved)
    if preserved:
        leader.change(gear=(*leader.sheet.gear, Gear(item=Item.RATION, quantity=rations)))
    play.conclude("forage", who=leader.name, rations=rations)
    duration = Duration(amount=0 if search.manna else FORAGING_MINUTES, unit=TimeUnit.MINUTES)
    return ForageResult(
        success=success, rations=rations, preserved=preserved, duration=duration, character=leader.sheet
    )


class SearchPackInput(Input):
    """An everyday item that the character may have thought to bring."""

    character: Character
    """Whose pack it is."""
    uncommon: bool = False
    """Whether the item is less than common."""
    difficulty: Annotated[int, Field(ge=10, le=30)]
    """From 10 to 20 for a basic item, from 20 to 30 for an uncommon one."""
    small: bool = False
    """Whether its load is 0."""
    conditions: Conditions = PLAIN
    """What is added to the roll."""

    @model_validator(mode="after")
    def _fits_the_item(self) -> Self:
        if self.difficulty < 20 if self.uncommon else self.difficulty > 20:
            raise BadInput("difficulty", "is 10 to 20 for a basic item, and 20 to 30 for an uncommon one")
        return self


class SearchPackResult(Result):
    """Whether the item is there."""

    found: bool
    """Whether the character has it."""
    character: Character
    """The character."""


@ruleset.operation(
    rules=[*SKILL_EFFORT_RULES, *cited("pack-check")],
    example=SearchPackInput(character=ACHILLE, difficulty=12),
)
def search_pack(need: SearchPackInput, play: Play) -> SearchPackResult:
    """Find out whether a character packed an everyday item.

    Draws Survie.
    """
    actor = Actor(need.character, play)
    actor.must_be_able()
    roll = skill_roll(actor, SURVIVAL, *([Task.FIND_SMALL_ITEM] if need.small else []))
    found = passes(actor, roll, need.difficulty, need.conditions)
    actor.tell("sixtheme.pack-check", found=found)
    play.conclude("search-pack", who=actor.name, found=found)
    return SearchPackResult(found=found, character=actor.sheet)
