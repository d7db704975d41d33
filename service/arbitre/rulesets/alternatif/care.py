"""Tending wounds: bandages, splints, and the order in which several wounds heal."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import rules, ruleset
from arbitre.rulesets.alternatif.clock import Cycle
from arbitre.rulesets.alternatif.patient import LIVING, Patient
from arbitre.rulesets.alternatif.sheet import Health
from arbitre.rulesets.alternatif.wounds import MOST_WOUNDS, Effect, Wound, WoundIndex, WoundPoints

_CUT = Wound(points=4, effects=(Effect(name="Open flank", penalty=4, bleeding=True),))


class FirstAidInput(Input):
    """Someone bandaging or splinting a wounded character."""

    target: Health
    """The character."""
    wound: WoundIndex | None = None
    """Which of the sheet's wounds, from 0. Absent: all that need it."""
    healing_check_made: bool | None = None
    """To stop a haemorrhage: whether the helper made the healing skill check, whose DC the book leaves open."""
    splint: bool = False
    """Whether to put a fracture in a splint."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.healing_check_made is None and not self.splint:
            raise BadInput("healingCheckMade", "give it to stop a haemorrhage, or splint to set a fracture")
        return self


class FirstAidResult(Result):
    """A character after first aid."""

    target: Health
    """The character afterwards."""


@ruleset.operation(
    rules=rules("stop-bleeding healing-modifiers", LIVING),
    example=FirstAidInput(target=Health(endurance=0, body=2, wounds=(_CUT,)), healing_check_made=True),
)
def first_aid(aid: FirstAidInput, play: Play) -> FirstAidResult:
    """Stop a haemorrhage or splint a fracture. Lost points and other penalties stay.

    Draws nothing.
    """
    patient = Patient(aid.target, play)
    wounds = patient.wounds
    tended = dict(enumerate(wounds)) if aid.wound is None else {aid.wound: patient.wound_at(aid.wound)}
    if aid.healing_check_made is not None:
        bleeding = [index for index, wound in tended.items() if wound.bleeding]
        if not bleeding:
            raise ruleset.forbids("alternatif.stop-bleeding")
        for index in bleeding:
            wounds[index] = wounds[index].changed(bandaged=aid.healing_check_made)
        play.explain("alternatif.stop-bleeding", success=aid.healing_check_made)
    if aid.splint:
        broken = [index for index, wound in tended.items() if wound.fractured and not wound.splinted]
        if not broken:
            raise ruleset.forbids("alternatif.healing-modifiers")
        for index in broken:
            wounds[index] = wounds[index].changed(splinted=True)
        play.explain("alternatif.healing-modifiers", "splinted")
    still_bleeding = any(wound.bleeding for wound in wounds)
    if not still_bleeding:
        patient.timers.pop(Cycle.BLEEDING, None)
    play.conclude("first-aid", bleeding=still_bleeding)
    return FirstAidResult(target=patient.record())


class HealingShare(Input):
    """A wound's place in the order of healing."""

    wound: WoundIndex
    """Which of the sheet's wounds, from 0."""
    points: WoundPoints | None = None
    """The body points that heal it. Absent: those that it cost, or for the last wound all that remain."""


class OrderWoundsInput(Input):
    """The referee's arrangement for several wounds."""

    target: Health
    """The character."""
    order: Annotated[tuple[HealingShare, ...], Field(min_length=1, max_length=MOST_WOUNDS)]
    """Every wound once, the first to heal first."""

    @model_validator(mode="after")
    def _lists_each_wound(self) -> Self:
        if sorted(share.wound for share in self.order) != list(range(len(self.target.wounds))):
            raise BadInput("order", f"must name each of the sheet's {len(self.target.wounds)} wounds once")
        return self


class OrderWoundsResult(Result):
    """A sheet whose wounds heal in the referee's order."""

    target: Health
    """The character, with each wound's `points` and `healsAt` set."""


@ruleset.operation(
    rules=rules("multiple-wounds", LIVING),
    example=OrderWoundsInput(
        target=Health(endurance=0, body=-4, wounds=(Wound(points=3), Wound(points=7, heals_at=3))),
        order=(HealingShare(wound=0, points=3), HealingShare(wound=1)),
    ),
)
def order_wounds(arrangement: OrderWoundsInput, play: Play) -> OrderWoundsResult:
    """Choose which wound heals first, and for how many body points. Left alone, the newest heals first.

    Draws nothing.
    """
    patient = Patient(arrangement.target, play)
    body = patient.body
    for place, share in enumerate(arrangement.order):
        wound, missing = patient.wounds[share.wound], patient.max_body - body
        last = place == len(arrangement.order) - 1
        points = share.points or (missing if last else wound.points)
        if (points != missing if last else points >= missing) or points == 0:
            total = patient.max_body - patient.body
            raise BadInput(f"order.{place}.points", f"the wounds must share the {total} missing body points")
        body += points
        patient.wounds[share.wound] = wound.changed(points=points, heals_at=body)
        play.explain("alternatif.multiple-wounds", wound=share.wound, points=points, body=body)
    play.conclude("wounds-ordered", count=len(arrangement.order))
    return OrderWoundsResult(target=patient.record())
