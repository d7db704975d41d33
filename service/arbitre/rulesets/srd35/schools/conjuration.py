"""Calling, summoning, creating and teleporting."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Play, Result
from arbitre.engine.checks import exactly_when, only
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.measures import CasterLevel, Distance
from arbitre.rulesets.srd35.schools.subschools import Subschool
from arbitre.rulesets.srd35.spells.ranges import RANGE_RULES, Range, RangeKind, is_in_range, range_length

REFORMING_HOURS = 24
BRINGS_SOMETHING = (Subschool.CALLING, Subschool.SUMMONING, Subschool.CREATION)


class Arrival(Input):
    """The spot where something conjured appears."""

    distance: Distance | None = None
    """How far it is from the caster. Absent: within range."""
    located: bool = True
    """Whether the caster sees it, or can define it precisely."""
    line_of_effect: bool = True
    """Whether nothing solid stands between the caster and it. A teleportation does without."""
    occupied: bool = False
    """Whether someone or something is already there."""
    supported: bool = True
    """Whether it is on a surface that can bear what appears."""


class ConjuredEvent(Choice):
    """What later happens to something conjured. KILLED covers a summoned creature at 0 hit points."""

    KILLED = auto()
    SPELL_ENDS = auto()
    DISPELLED = auto()
    ASKED_TO_SUMMON = auto()
    ASKED_TO_SPEND_XP = auto()


class ConjureInput(Input):
    """A conjuration, and what then befalls the thing that it brings."""

    subschool: Subschool
    """CALLING, SUMMONING, CREATION or TELEPORTATION."""
    is_object: bool = False
    """Whether it brings an object rather than a creature."""
    instantaneous: bool = False
    """Whether a CREATION is instantaneous. A calling and a teleportation always are."""
    arrival: Arrival = Arrival()
    """Where it appears."""
    range: Range | None = None
    """The spell's range."""
    caster_level: CasterLevel | None = None
    """The caster level, needed with `range`."""
    hours_since_slain: Annotated[float, Field(ge=0, le=10_000_000)] | None = None
    """For a SUMMONING, how long ago this same creature was killed while summoned."""
    astral_blocked: bool = False
    """For a TELEPORTATION, whether anything bars astral travel."""
    event: ConjuredEvent | None = None
    """What happens afterwards. Absent: it has only just appeared."""

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.subschool not in (*BRINGS_SOMETHING, Subschool.TELEPORTATION):
            raise BadInput("subschool", "must be one of CALLING, SUMMONING, CREATION, TELEPORTATION")
        exactly_when(self, self.range, "with range", "caster_level")
        only(self, self.range, "with range", "arrival.distance")
        summoning = self.subschool is Subschool.SUMMONING
        only(self, summoning and not self.is_object, "to a summoned creature", "hours_since_slain")
        only(self, not summoning, "outside SUMMONING, which lasts for a time", "instantaneous")
        only(self, self.subschool is Subschool.TELEPORTATION, "to TELEPORTATION", "astral_blocked")
        if self.is_object and self.event not in (None, ConjuredEvent.SPELL_ENDS, ConjuredEvent.DISPELLED):
            raise BadInput("event", f"{self.event} is for a creature")
        return self


class ConjuredFate(Choice):
    """Where something conjured now is."""

    PRESENT = auto()
    SENT_BACK = auto()
    VANISHED = auto()
    DEAD = auto()


class ConjureResult(Result):
    """What becomes of the thing conjured."""

    fate: ConjuredFate
    """Where it now is."""
    dispellable: bool
    """Whether a dispel can end the spell. A summoned object stays all the same."""
    its_spells_end: bool
    """Whether the spells that it cast end now."""
    hours_to_reform: int
    """How long before it can be summoned again."""


def _check_arrival(spell: ConjureInput, play: Play) -> None:
    arrival = spell.arrival
    if not arrival.located:
        raise ruleset.forbids("srd35.effect-placement")
    if spell.range and not is_in_range(
        range_length(spell.range, spell.caster_level or 1, play), arrival.distance
    ):
        raise ruleset.forbids("srd35.conjuration-placement", "range")
    if not (arrival.line_of_effect or spell.subschool is Subschool.TELEPORTATION):
        raise ruleset.forbids("srd35.line-of-effect")
    if arrival.occupied:
        raise ruleset.forbids("srd35.conjuration-placement", "occupied")
    if not arrival.supported:
        raise ruleset.forbids("srd35.conjuration-placement", "unsupported")
    if spell.astral_blocked:
        raise ruleset.forbids("srd35.teleportation")
    if spell.hours_since_slain is not None and spell.hours_since_slain < REFORMING_HOURS:
        raise ruleset.forbids("srd35.summoning-end", hours=REFORMING_HOURS - spell.hours_since_slain)


def _summoned(spell: ConjureInput, play: Play) -> ConjuredFate:
    if spell.event in (ConjuredEvent.ASKED_TO_SUMMON, ConjuredEvent.ASKED_TO_SPEND_XP):
        raise ruleset.forbids("srd35.summoning-limits", summons=spell.event is ConjuredEvent.ASKED_TO_SUMMON)
    if spell.event is None:
        return ConjuredFate.PRESENT
    if spell.is_object:
        play.explain("srd35.summoning-end", "object")
        return ConjuredFate.PRESENT
    play.explain("srd35.summoning-end", "creature", slain=spell.event is ConjuredEvent.KILLED)
    return ConjuredFate.SENT_BACK


@ruleset.operation(
    rules=ruleset.rule_ids(
        "effect-placement conjuration-placement calling summoning-end summoning-limits creation",
        "teleportation line-of-effect",
        RANGE_RULES,
    ),
    example=ConjureInput(
        subschool=Subschool.SUMMONING,
        arrival=Arrival(distance=Distance(feet=30)),
        range=Range(kind=RangeKind.CLOSE),
        caster_level=3,
        event=ConjuredEvent.KILLED,
    ),
)
def conjure(spell: ConjureInput, play: Play) -> ConjureResult:
    """Check where something may be conjured, and say what becomes of it.

    Draws nothing.
    """
    _check_arrival(spell, play)
    killed = spell.event is ConjuredEvent.KILLED
    fate = ConjuredFate.DEAD if killed else ConjuredFate.PRESENT
    dispellable = False
    if spell.subschool is Subschool.SUMMONING:
        fate, dispellable = _summoned(spell, play), True
    elif spell.subschool is Subschool.CREATION:
        dispellable = not spell.instantaneous
        play.explain("srd35.creation", instantaneous=spell.instantaneous)
        if dispellable and spell.event in (ConjuredEvent.SPELL_ENDS, ConjuredEvent.DISPELLED):
            fate = ConjuredFate.VANISHED
    else:
        play.explain("srd35.calling" if spell.subschool is Subschool.CALLING else "srd35.teleportation")
    sent_back = fate is ConjuredFate.SENT_BACK
    play.conclude("conjure", subschool=spell.subschool, is_object=spell.is_object, fate=fate)
    return ConjureResult(
        fate=fate,
        dispellable=dispellable,
        its_spells_end=sent_back,
        hours_to_reform=REFORMING_HOURS if sent_back and killed else 0,
    )
