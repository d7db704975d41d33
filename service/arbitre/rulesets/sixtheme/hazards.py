"""Harm that is not a blow: plain losses, horror, falls, water and fire."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Play, Result
from arbitre.rulesets.sixtheme.abilities import (
    DEX,
    ENERGY,
    HIT_POINTS,
    WIS,
    Advantage,
    CounterKind,
    DiceCount,
    Difficulty,
    Points,
)
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.efforts import (
    EFFORT_RULES,
    PLAIN,
    SKILL_EFFORT_RULES,
    Conditions,
    exert,
    passes,
)
from arbitre.rulesets.sixtheme.injuries import HARM_RULES, injure, lose
from arbitre.rulesets.sixtheme.pools import Roll, skill_roll
from arbitre.rulesets.sixtheme.samples import ACHILLE
from arbitre.rulesets.sixtheme.sheet import Character, Stress
from arbitre.rulesets.sixtheme.skills import ACROBATICS, ATHLETICS
from arbitre.rulesets.sixtheme.traits import Term

STEPS_PER_FALL_DIE = 3
LANDING_DIFFICULTY = 15
EXTINGUISH_DIFFICULTY = 20


class HarmInput(Input):
    """A loss that the referee sets, after any armour."""

    character: Character
    """Who suffers it."""
    counter: CounterKind = CounterKind.HIT_POINTS
    """The counter that it comes off."""
    dice: DiceCount = 0
    """The D6 lost."""
    points: Points = 0
    """The points lost on top of them."""


class HarmResult(Result):
    """The loss."""

    loss: int
    """The points lost, those beyond 0 included."""
    injuries: int
    """The serious wounds or mental shocks that it caused."""
    character: Character
    """The character."""


@ruleset.operation(rules=HARM_RULES, example=HarmInput(character=ACHILLE, dice=3, points=8))
def harm(blow: HarmInput, play: Play) -> HarmResult:
    """Take hit points or energy off a sheet, with the wound or the shock that follows.

    Draws the dice of the loss, then the Save of each injury.
    """
    actor = Actor(blow.character, play)
    actor.must_live()
    loss = play.sum(blow.dice, 6, "damage") + blow.points
    lose(actor, blow.counter, loss)
    counter = actor.sheet.counter(blow.counter)
    play.conclude("harm", who=actor.name, loss=loss, counter=blow.counter, left=counter.current)
    return HarmResult(
        loss=loss,
        injuries=counter.injuries - blow.character.counter(blow.counter).injuries,
        character=actor.sheet,
    )


class HorrorInput(Input):
    """A sight that shakes the mind."""

    character: Character
    """Who sees it."""
    dice: Annotated[int, Field(ge=1, le=10)]
    """The D6 of energy that it costs."""
    conditions: Conditions = PLAIN
    """What is added to the Save."""


class HorrorResult(Result):
    """What the horror did."""

    energy_lost: int
    """The energy lost."""
    resisted: bool
    """Whether the Save kept stress away."""
    character: Character
    """The character."""


@ruleset.operation(rules=[*EFFORT_RULES, *cited("horror")], example=HorrorInput(character=ACHILLE, dice=2))
def horror(sight: HorrorInput, play: Play) -> HorrorResult:
    """Face a horror: lose energy, and save against stress.

    Draws the energy, a shock's Save, then the Wisdom Save against stress.
    """
    actor = Actor(sight.character, play)
    actor.must_be_able()
    lost = play.sum(sight.dice, 6, "energy")
    actor.tell("sixtheme.horror", lost=lost)
    lose(actor, ENERGY, lost)
    stress = Stress(penalty=1 + sight.dice, difficulty=10 + 5 * sight.dice)
    resisted = passes(actor, Roll(Advantage.SAVE, WIS), stress.difficulty, sight.conditions)
    if not resisted and (actor.sheet.stress is None or actor.sheet.stress.penalty < stress.penalty):
        actor.mark(stress=stress)
        actor.tell("sixtheme.horror", "stressed", penalty=stress.penalty)
    play.conclude("horror", who=actor.name, lost=lost, resisted=resisted)
    return HorrorResult(energy_lost=lost, resisted=resisted, character=actor.sheet)


class FallInput(Input):
    """A fall or a jump."""

    character: Character
    """Who falls."""
    steps: Annotated[int, Field(ge=0, le=300)]
    """The height, in steps."""
    deliberate: bool = False
    """Whether the character jumps."""
    conditions: Conditions = PLAIN
    """What is added to the Acrobatie roll."""


class FallResult(Result):
    """What the fall did."""

    dice: int
    """The damage dice left after the landing."""
    damage: int
    """The damage, which armour does not reduce."""
    character: Character
    """The character."""


@ruleset.operation(
    rules=[*SKILL_EFFORT_RULES, *HARM_RULES, *cited("falling")], example=FallInput(character=ACHILLE, steps=9)
)
def fall(drop: FallInput, play: Play) -> FallResult:
    """Take the damage of a fall.

    Draws Acrobatie if the character has a rank and a die to cancel, then the damage and a wound's Save.
    """
    actor = Actor(drop.character, play)
    actor.must_live()
    dice, ranks = max(0, drop.steps // STEPS_PER_FALL_DIE - drop.deliberate), actor.traits.ranks(ACROBATICS)
    alert = not actor.sheet.out_of_action and not actor.sheet.scene.asleep
    if (
        dice
        and ranks
        and alert
        and passes(actor, skill_roll(actor, ACROBATICS), LANDING_DIFFICULTY, drop.conditions)
    ):
        dice = max(0, dice - ranks)
    damage = play.sum(dice, 6, "damage")
    actor.tell("sixtheme.falling", steps=drop.steps, dice=dice, damage=damage)
    lose(actor, HIT_POINTS, damage)
    play.conclude(
        "harm", who=actor.name, loss=damage, counter=HIT_POINTS, left=actor.sheet.hit_points.current
    )
    return FallResult(dice=dice, damage=damage, character=actor.sheet)


class SwimInput(Input):
    """One roll to stay afloat. The sheet counts the failures."""

    character: Character
    """Who swims."""
    difficulty: Difficulty
    """From 10 in a calm pool to 30 in a raging sea."""
    conditions: Conditions = PLAIN
    """What is added to the Athlétisme roll."""


class SwimResult(Result):
    """How the swimmer fared."""

    success: bool
    """Whether the roll succeeded."""
    damage: int
    """The hit points that the failure cost."""
    drowning: bool
    """Whether it cost a serious wound instead."""
    character: Character
    """The character."""


@ruleset.operation(
    rules=[*SKILL_EFFORT_RULES, *HARM_RULES, *cited("drowning")],
    example=SwimInput(character=ACHILLE, difficulty=15),
)
def swim(water: SwimInput, play: Play) -> SwimResult:
    """Roll against drowning.

    Draws Athlétisme, unless the character is out of action. On a failure it draws the damage, or at 0 hit
    points the Save of a serious wound.
    """
    actor = Actor(water.character, play)
    actor.must_live()
    success = not actor.sheet.out_of_action and passes(
        actor, skill_roll(actor, ATHLETICS), water.difficulty, water.conditions
    )
    drowning, damage = not success and not actor.sheet.hit_points.current, 0
    if not success:
        failures = min(100, actor.sheet.scene.failed_swims + 1)
        actor.mark_scene(failed_swims=failures)
        damage = 0 if drowning else play.sum(failures, 6, "damage")
        actor.tell("sixtheme.drowning", drowning=drowning, dice=failures, damage=damage)
        lose(actor, HIT_POINTS, damage, injures=False)
    if drowning:
        injure(actor, HIT_POINTS)
    play.conclude("swim", who=actor.name, success=success, drowning=drowning, damage=damage)
    return SwimResult(success=success, damage=damage, drowning=drowning, character=actor.sheet)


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
    conditions: Conditions = PLAIN
    """What is added to the Save."""

    @model_validator(mode="after")
    def _fits_the_moment(self) -> Self:
        burning = self.character.scene.burning
        if (self.difficulty is None) != burning:
            raise BadInput("difficulty", "is given for a character who is not yet burning, and only then")
        if self.extinguish and not burning:
            raise BadInput("extinguish", "the character is not burning")
        if (self.helped or self.in_water) and not self.extinguish:
            raise BadInput("extinguish", "helped and inWater go with it")
        return self


class FireResult(Result):
    """What the flames did this turn."""

    burning: bool
    """Whether the character is alight."""
    damage: int
    """This turn's damage."""
    character: Character
    """The character."""


@ruleset.operation(
    rules=[*EFFORT_RULES, *HARM_RULES, *cited("fire extinguish")],
    example=FireInput(character=ACHILLE, difficulty=15),
)
def fire(flames: FireInput, play: Play) -> FireResult:
    """Play one turn of fire: catch it, burn, or put it out.

    Draws the energy of being prone while extinguishing, the Dexterity Save to avoid or to extinguish the
    flames, then the damage and a wound's Save.
    """
    actor, dodge = Actor(flames.character, play), Roll(Advantage.SAVE, DEX)
    actor.must_live()
    burning = True
    if flames.difficulty is not None:
        burning = not passes(actor, dodge, flames.difficulty, flames.conditions)
    elif flames.extinguish:
        actor.must_be_ready()
        aid = Term("sixtheme.extinguish", dice=flames.helped + flames.in_water)
        # This Save is an important action, so being prone costs energy or a die.
        if flames.conditions.pay_when_prone:
            exert(actor)
        elif actor.state.scene.prone:
            dodge = dodge.plus(Term("sixtheme.prone", dice=-1))
        burning = not passes(actor, dodge.plus(aid), EXTINGUISH_DIFFICULTY, flames.conditions)
        actor.tell("sixtheme.extinguish", burning=burning)
    turns = min(100, actor.sheet.scene.turns_burnt + 1) if burning else 0
    actor.mark_scene(burning=burning, turns_burnt=turns)
    damage = play.sum(turns, 6, "damage")
    if burning:
        actor.tell("sixtheme.fire", dice=turns, damage=damage)
    lose(actor, HIT_POINTS, damage)
    play.conclude("fire", who=actor.name, burning=burning, damage=damage)
    return FireResult(burning=burning, damage=damage, character=actor.sheet)
