"""Healing by rest and by magic."""

from collections.abc import Sequence
from math import ceil
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Notation, Play, Result
from arbitre.engine.checks import at_most_one, exactly_one, together
from arbitre.errors import BadInput
from arbitre.rulesets.bx.adventuring.party import PARTY_RULES, pass_turns
from arbitre.rulesets.bx.adventuring.protections import with_lasting_wounds
from arbitre.rulesets.bx.adventuring.time import ROUNDS_PER_DAY, TURNS_PER_DAY
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import HitPoints, LivingHitPoints
from arbitre.rulesets.bx.effects.conditions import MOST_ROUNDS, Condition
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.effects.time import settled
from arbitre.rulesets.bx.sheet import Character, RestCarried, states_of
from arbitre.rulesets.bx.states import Deed, State, refuse_unable

CURSED_REST_DAYS = 2

_Days = Annotated[int, Field(ge=0, le=365)]


class HealInput(Input):
    """Someone recovering. Give `hp` and `maxHp`, or `character`."""

    hp: HitPoints | None = None
    """Hit points now."""
    max_hp: LivingHitPoints | None = None
    """Hit points when unhurt."""
    character: Character | None = None
    """The patient's sheet."""
    days: _Days = 0
    """Days of rest."""
    interrupted_days: _Days = 0
    """How many of them were interrupted, and so heal nothing."""
    magic: Notation | None = None
    """Magical healing, as dice or a number."""
    slowed: bool = False
    """Whether a curse makes rest take twice as long, and halves magical healing. A sheet keeps its own."""
    rest_carried: RestCarried = 0
    """Without a sheet: the `restCarried` of the last slowed rest."""

    @model_validator(mode="after")
    def _one_patient(self) -> Self:
        together(self, "hp", "max_hp")
        exactly_one(self, "hp", "character")
        at_most_one(self, "character", "rest_carried")
        if (self.hp or 0) > (self.max_hp or 0):
            raise BadInput("hp", "cannot be above maxHp")
        if self.interrupted_days > self.days:
            raise BadInput("interruptedDays", "cannot be more than days")
        return self


class HealResult(Result):
    """The patient, mended."""

    healed: int
    """Hit points regained."""
    hp: int
    """Hit points now."""
    fully_healed: bool
    """Whether they are back to the maximum."""
    character: Character | None
    """The sheet, if one was given."""
    rest_carried: int
    """With slowed healing: the days of rest left over, which count toward the next roll."""


def _days_left(ill: Condition) -> int:
    """How many of the coming days begin under a condition."""
    return ceil((ill.rounds or MOST_ROUNDS) / ROUNDS_PER_DAY)


def _days_a_roll(ill: Condition) -> int:
    return max(ill.rest_days * ill.bars_magic(), CURSED_REST_DAYS * ill.slows_healing)


def _rolls(days: range, carried: int, ills: Sequence[Condition], *, slowed: bool) -> tuple[int, int]:
    """The rolls that these days of rest earn, and the days left over."""
    rolls = 0
    for day in days:
        carried += 1
        needs = [_days_a_roll(each) for each in ills if day < _days_left(each)]
        if carried >= max([CURSED_REST_DAYS if slowed else 1, *needs]):
            rolls, carried = rolls + 1, 0
    return rolls, carried


@ruleset.operation(rules=ruleset.rule_ids("healing", PARTY_RULES), example=HealInput(hp=2, max_hp=9, days=3))
def heal(patient: HealInput, play: Play) -> HealResult:
    """Recover hit points by rest, by magic, or both.

    Draws the magical healing; whatever a sheet's conditions roll as the days pass; then, if the patient lives,
    a d3 for each full day of rest, or for every few if slowed.
    """
    leave_to_referee([patient.character], play)
    return recover(patient, play)


def recover(patient: HealInput, play: Play, *, is_settled: bool = False) -> HealResult:
    """Heal by magic at once. A cloud or a fire then does its harm, before any night's rest can make up for it."""
    sheet = patient.character
    before, most = (sheet.hp, sheet.max_hp) if sheet else (patient.hp or 0, patient.max_hp or 0)
    refuse_unable(Deed.LIVE, states_of(sheet) if sheet else [State.DEAD] * (not before))
    carried = sheet.rest_carried if sheet else patient.rest_carried
    full_days, gain = patient.days - patient.interrupted_days, 0
    ills = [each for each in sheet.conditions if each.bars_magic()] if sheet else []
    weak_days = max((_days_left(each) for each in ills if each.bed_rest), default=0)
    if ills:
        play.explain(
            "bx.condition", "heals-badly", weak=weak_days > 0, days=max(each.rest_days for each in ills)
        )
    curses = [each for each in sheet.conditions if each.slows_healing] if sheet else []
    if patient.slowed or curses:
        play.explain("bx.cursed-scroll", "slow-healing")
    if patient.magic and not ills:
        gain = max(0, play.roll(patient.magic, "healing"))
        gain = gain // 2 if patient.slowed or curses else gain
        play.explain("bx.healing", "magic", gain=gain)
    hp = min(most, before + gain)
    if sheet:
        sheet = with_lasting_wounds(sheet.changed(hp=int(hp)))
        if patient.days and not is_settled:
            sheet = settled(sheet, patient.days * ROUNDS_PER_DAY, play)
        sheet = pass_turns(sheet, patient.days * TURNS_PER_DAY, play, resting=True, full_days=full_days)
        hp = sheet.hp
    if patient.days and (not sheet or sheet.hp):
        days = range(weak_days, full_days)
        dice, carried = _rolls(days, carried, ills + curses, slowed=patient.slowed)
        rested = play.sum(dice, 3, "healing") if dice else 0
        play.explain("bx.healing", "rest", days=len(days), gain=rested)
        hp = min(most, hp + rested)
    if carried and hp == most:
        carried = 0
    sheet = sheet and with_lasting_wounds(sheet.changed(hp=int(hp), rest_carried=carried))
    if sheet and not sheet.hp:
        play.conclude("died-resting")
    else:
        play.conclude("heal", healed=max(0, hp - before), hp=hp, most=most)
    return HealResult(
        healed=max(0, hp - before),
        hp=hp,
        fully_healed=hp == most,
        character=sheet,
        rest_carried=carried,
    )
