"""Becoming psionic, and gaining abilities level by level."""

from enum import auto
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Field, Input, Name, Play, Result
from arbitre.rulesets.eldritch.abilities import Ability, class_table
from arbitre.rulesets.eldritch.ability_draws import (
    DRAW_RULES,
    AbilityDraw,
    DrawMethod,
    draw_ability,
    open_abilities,
)
from arbitre.rulesets.eldritch.book import follows_translation, ruleset
from arbitre.rulesets.eldritch.classes import Class
from arbitre.rulesets.eldritch.matrices import GAIN_RATES, SurpriseOutcome
from arbitre.rulesets.eldritch.measures import MAX_LEVEL, Level, percentile
from arbitre.rulesets.eldritch.pregenerated import MAGIC_USER
from arbitre.rulesets.eldritch.psionic_attacks import Potential
from arbitre.rulesets.eldritch.sheet_reading import SHEET_RULES, explain_sheet, followers_lost
from arbitre.rulesets.eldritch.sheets import HeldAbility, Psionic, Scores

REQUIRED_SCORE = 15
LOWEST_PSIONIC_ROLL = 91

_CLASS_TABLE = AbilityDraw()
_GROWTH_RULES = (
    "eldritch.ability-gain",
    "eldritch.second-ability",
    "eldritch.ability-choice",
    *DRAW_RULES,
    *SHEET_RULES,
)


class Race(Choice):
    """A character's race. Only humans may be psionic."""

    HUMAN = auto()
    ELF = auto()
    DWARF = auto()
    HALFLING = auto()
    OTHER = auto()


class Plan(Input):
    """How the abilities to come are found. What the dice never call for goes unused."""

    draws: Annotated[tuple[AbilityDraw, ...], Field(max_length=20)] = ()
    """The method for each ability drawn in this call, in order."""
    otherwise: AbilityDraw | None = None
    """The method once `draws` runs out. Absent, or until an ability of its category is held: the class table."""
    choices: Annotated[tuple[Ability, ...], Field(max_length=20)] = ()
    """What the player picks when free to choose: the first of these that is allowed. With none, it is drawn."""


class _Career:
    """A character's abilities while levels go by."""

    def __init__(self, play: Play, sheet: Psionic, character_class: Class, plan: Plan) -> None:
        self.play = play
        self.potential = sheet.potential
        self.table = class_table(character_class)
        self.gained = {held.ability: held.level for held in sheet.abilities}
        self.plan = plan
        self.draws = iter(plan.draws)

    def reach(self, level: int) -> None:
        if self._complete():
            return
        chance = level * GAIN_RATES[self.potential]
        success, roll = percentile(self.play, chance, "ability-gain")
        self.play.explain("eldritch.ability-gain", level=level, chance=chance, roll=roll, success=success)
        if not success:
            return
        self._gain(level, chance)
        if self._complete():
            return
        success, roll = percentile(self.play, self.potential, "second-ability")
        self.play.explain("eldritch.second-ability", potential=self.potential, roll=roll, success=success)
        if success:
            self._gain(level, chance)

    def _complete(self) -> bool:
        return len(self.gained) == len(self.table.abilities)

    def _usual_draw(self, held: list[Ability]) -> AbilityDraw:
        draw = self.plan.otherwise or _CLASS_TABLE
        categories = {self.table.entries[ability].category for ability in held}
        return draw if draw.category is None or draw.category in categories else _CLASS_TABLE

    def _gain(self, level: int, chance: int) -> None:
        held = list(self.gained)
        allowed = open_abilities(self.table, held)
        wanted = next((ability for ability in self.plan.choices if ability in allowed), None)
        if wanted and _may_choose(self.play, chance):
            self.play.explain("eldritch.ability-choice", chance=chance, ability=wanted)
            self.gained[wanted] = level
        else:
            draw = next(self.draws, None) or self._usual_draw(held)
            self.gained[draw_ability(self.play, self.table, held, draw)] = level
        self.play.spend(20)


def _may_choose(play: Play, chance: int) -> bool:
    return chance > 100 or (chance == 100 and follows_translation(play))


def _check_plan(
    play: Play, plan: Plan, character_class: Class, *, first_ability: bool, best_chance: int
) -> None:
    for index, ability in enumerate(plan.choices):
        if ability not in class_table(character_class).entries:
            raise BadInput(f"plan.choices.{index}", f"{ability} is not open to {character_class}")
    if plan.choices and not _may_choose(play, best_chance):
        raise ruleset.forbids("eldritch.ability-choice", chance=best_chance)
    if first_ability and plan.draws and plan.draws[0].method is not DrawMethod.CLASS_TABLE:
        raise ruleset.forbids("eldritch.category-draw", "first")


def _grown(play: Play, sheet: Psionic, character_class: Class, levels: range, plan: Plan) -> Psionic:
    career = _Career(play, sheet, character_class, plan)
    if not sheet.suffers(SurpriseOutcome.CRIPPLED):
        for level in levels:
            career.reach(level)
    abilities = tuple(HeldAbility(ability=ability, level=level) for ability, level in career.gained.items())
    grown = sheet.changed(level=levels[-1], abilities=abilities)
    explain_sheet(play, grown)
    return grown


class CreateCharacterInput(Input):
    """A character who may turn out to be psionic."""

    name: Name | None = None
    """The character's name."""
    character_class: Class
    """The class."""
    race: Race = Race.HUMAN
    """The race."""
    scores: Scores
    """The unmodified scores. Intelligence, Wisdom or Charisma must be 15 or more."""
    level: Level = 1
    """The level at which the character is tested."""
    to_level: Level | None = None
    """The level to which the character then advances. Absent: `level`."""
    skip_test: bool = False
    """Whether the referee grants psionics without the test."""
    potential: Potential | None = None
    """The psychic potential, for a character already known to be psionic. Absent: it is rolled."""
    plan: Plan | None = None
    """How abilities are found. Absent: on the class table."""

    @model_validator(mode="after")
    def _levels_rise(self) -> Self:
        if self.to_level is not None and self.to_level < self.level:
            raise BadInput("toLevel", f"cannot be below level, {self.level}")
        return self


class CreateCharacterResult(Result):
    """The character, if psionic."""

    psionic: bool
    """Whether the character is psionic, and so exposed to psionic monsters."""
    sheet: Psionic | None = None
    """The sheet. Null if the test failed."""
    ability_count: int = 0
    """How many abilities the character holds."""
    followers_lost: int = 0
    """How many followers they cost."""


@ruleset.operation(
    rules=["eldritch.eligibility", "eldritch.psionic-test", "eldritch.psychic-potential", *_GROWTH_RULES],
    example=CreateCharacterInput(
        character_class=Class.FIGHTER,
        scores=Scores(strength=16, intelligence=15, wisdom=9, dexterity=10, charisma=8),
        to_level=6,
        potential=77,
    ),
)
def create_character(candidate: CreateCharacterInput, play: Play) -> CreateCharacterResult:
    """Test a character for psionics, and advance the sheet to any level.

    Draws the test's d100 (unless `skipTest` or `potential` is given), the potential's d100, then for each level
    the dice of `advance`, starting with the level of the test.
    """
    _check_eligibility(play, candidate)
    plan, last_level = candidate.plan or Plan(), candidate.to_level or candidate.level
    best_chance = last_level * GAIN_RATES[candidate.potential or 100]
    _check_plan(play, plan, candidate.character_class, first_ability=True, best_chance=best_chance)
    if not candidate.skip_test and candidate.potential is None:
        roll = play.die(100, "psionic-test")
        psionic = roll >= LOWEST_PSIONIC_ROLL
        play.explain("eldritch.psionic-test", roll=roll, psionic=psionic)
        if not psionic:
            play.conclude("not-psionic", roll=roll)
            return CreateCharacterResult(psionic=False)
    potential = candidate.potential or int(play.die(100, "potential"))
    play.explain("eldritch.psychic-potential", potential=potential, rate=GAIN_RATES[potential])
    novice = Psionic(
        name=candidate.name,
        character_class=candidate.character_class,
        level=candidate.level,
        potential=potential,
        scores=candidate.scores,
    )
    sheet = _grown(play, novice, candidate.character_class, range(candidate.level, last_level + 1), plan)
    count = len(sheet.abilities)
    play.conclude(
        "psionic", level=sheet.level, potential=potential, count=count, strength=sheet.total_strength
    )
    return CreateCharacterResult(
        psionic=True, sheet=sheet, ability_count=count, followers_lost=followers_lost(play, sheet)
    )


def _check_eligibility(play: Play, candidate: CreateCharacterInput) -> None:
    scores = candidate.scores
    if candidate.race is not Race.HUMAN:
        raise ruleset.forbids("eldritch.eligibility", "race")
    if max(scores.intelligence, scores.wisdom, scores.charisma) < REQUIRED_SCORE:
        raise ruleset.forbids("eldritch.eligibility", "scores")
    if candidate.character_class in (Class.MONK, Class.DRUID) and follows_translation(play):
        raise ruleset.forbids("eldritch.eligibility", "class")


class AdvanceInput(Input):
    """A psionic character who gains levels."""

    sheet: Psionic
    """The sheet."""
    to_level: Level | None = None
    """The level reached. Absent: the next one."""
    plan: Plan | None = None
    """How abilities are found. Absent: on the class table."""


class AdvanceResult(Result):
    """The character at the new level."""

    sheet: Psionic
    """The sheet."""
    gained: tuple[HeldAbility, ...]
    """The abilities gained in this call."""
    ability_count: int
    """How many abilities the character now holds."""
    followers_lost: int
    """How many followers they have cost in all."""


@ruleset.operation(
    rules=[*_GROWTH_RULES, "eldritch.special-matrix-effects"], example=AdvanceInput(sheet=MAGIC_USER)
)
def advance(climb: AdvanceInput, play: Play) -> AdvanceResult:
    """Advance a psionic character by one level or more.

    Draws for each level the d100 of the gain; on a success the ability's dice, rerolls included, then the d100
    of a second ability, and its dice. A chance of 100% or more is not rolled, nor is a chosen ability.
    """
    sheet, plan = climb.sheet, climb.plan or Plan()
    last_level = climb.to_level or sheet.level + 1
    if sheet.character_class is None:
        raise BadInput("sheet.monster", "only a character gains levels")
    if not sheet.level < last_level <= MAX_LEVEL:
        raise BadInput("toLevel", f"must be above the sheet's level, {sheet.level}, and at most {MAX_LEVEL}")
    if sheet.suffers(SurpriseOutcome.DEAD):
        raise ruleset.forbids("eldritch.special-matrix-effects", "dead")
    best_chance = last_level * GAIN_RATES[sheet.potential]
    _check_plan(play, plan, sheet.character_class, first_ability=not sheet.abilities, best_chance=best_chance)
    grown = _grown(play, sheet, sheet.character_class, range(sheet.level + 1, last_level + 1), plan)
    gained = grown.abilities[len(sheet.abilities) :]
    play.conclude(
        "advance", level=last_level, gained=[held.ability for held in gained], strength=grown.total_strength
    )
    return AdvanceResult(
        sheet=grown,
        gained=gained,
        ability_count=len(grown.abilities),
        followers_lost=followers_lost(play, grown),
    )
