"""A poison as the referee defines it, and as a sheet carries it."""

from enum import auto
from typing import Annotated, Self
from unicodedata import normalize

from pydantic import Field, model_validator

from arbitre.engine import Choice, Duration, Input, Name, Notation, checks
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.healing.healing_index import Indices
from arbitre.rulesets.alternatif.saves.dc import DEFAULT_DC
from arbitre.rulesets.alternatif.time.clock import YEAR, Seconds, check_duration

MOST_PURGATIVES = 12


class PoisonKind(Choice):
    """What a poison does: kill at once, hurt again and again, or disable."""

    DEADLY = auto()
    TOXIC = auto()
    INCAPACITATING = auto()


class Delivery(Choice):
    """How a poison must enter the body."""

    INJECTED = auto()
    INGESTED = auto()
    CONTACT = auto()
    INHALED = auto()


class IncapacityKind(Choice):
    """What an incapacity does. SLEEP and PARALYSIS stop all action, and OTHER is left to the referee."""

    SLEEP = auto()
    PARALYSIS = auto()
    OTHER = auto()


KINDS_BY_NAME = {
    name: kind
    for kind, names in {
        IncapacityKind.SLEEP: "sleep asleep sleeping unconscious sommeil endormi endormie inconscient inconsciente",
        IncapacityKind.PARALYSIS: "paralysis paralysed paralyzed paralysie paralysé paralysée paralyse paralysee",
    }.items()
    for name in names.split()
}


def folded(name: str) -> str:
    """A name, whatever its case, the spaces around it and the encoding of its accents."""
    return normalize("NFC", name).strip().casefold()


class Dose(Input):
    """A poison's full or reduced effect."""

    indices: Indices = 0
    """Wear damage, in healing indices of the victim."""
    dice: Notation | None = None
    """Wear damage on top of the indices."""
    incapacity: Name | None = None
    """What the victim suffers while the poison lasts: sleep, blindness, drowsiness."""
    incapacity_kind: IncapacityKind | None = None
    """What it does. Absent: SLEEP or PARALYSIS if that word is its whole name, in English or French, else OTHER."""

    @model_validator(mode="after")
    def _kind_has_an_incapacity(self) -> Self:
        checks.only(self, self.incapacity, "with an incapacity", "incapacity_kind")
        return self

    @property
    def hurts(self) -> bool:
        return self.indices > 0 or self.dice is not None


class Poison(Input):
    """A poison, as the referee defines it."""

    name: Name
    """What it is called."""
    kind: PoisonKind = PoisonKind.TOXIC
    """What it does."""
    delivery: Delivery = Delivery.INJECTED
    """How it must enter the body."""
    dc: Annotated[int, Field(ge=8, le=25)] = DEFAULT_DC
    """The DC of the fortitude save."""
    full: Dose | None = None
    """The effect of a failed save. Absent for a deadly poison, which kills."""
    reduced: Dose | None = None
    """The effect of a successful save. Absent: none."""
    period: Duration | None = None
    """The time between two doses of damage. Absent: damage is dealt once, at the start."""
    duration: Duration | None = None
    """How long the body takes to clear it. Absent: an incapacity is permanent."""
    has_antidote: bool = True
    """Whether an antidote exists."""
    penalty_per_body_point: Annotated[int, Field(ge=0, le=5)] = 0
    """Its fixed critical effect: the penalty to all rolls for each body point that it costs."""
    paralyses_at_zero: bool = False
    """Its fixed critical effect: paralysis once it leaves 0 body points or fewer."""

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        check_duration("period", self.period)
        check_duration("duration", self.duration)
        deadly, toxic = self.kind is PoisonKind.DEADLY, self.kind is PoisonKind.TOXIC
        checks.only(
            self, not deadly, "to a poison that is not DEADLY, which kills or hurts once", "full", "period"
        )
        if toxic and not (self.full and self.full.hurts):
            raise BadInput("full", "a toxic poison needs indices or dice")
        if self.kind is PoisonKind.INCAPACITATING and not (self.full and self.full.incapacity):
            raise BadInput("full", "an incapacitating poison needs an incapacity")
        checks.required(self, toxic, "for a toxic poison", "period")
        checks.required(self, self.period, "for a poison with a period", "duration")
        checks.only(self, self.hurts, "to a poison that deals damage", "period")
        return self

    @property
    def hurts(self) -> bool:
        return any(dose.hurts for dose in (self.full, self.reduced) if dose is not None)

    def lingers(self, dose: Dose | None) -> bool:
        """Whether this dose goes on acting after the save."""
        return dose is not None and (dose.incapacity is not None or (dose.hurts and self.period is not None))


class Poisoning(Input):
    """A poison at work."""

    poison: Poison
    """The poison."""
    reduced: bool = False
    """Whether a save has cut it to its reduced effect."""
    seconds_left: Annotated[Seconds, Field(ge=1)] | None = None
    """The time that it still has to run. Absent: for good."""
    seconds_into_period: Seconds = 0
    """The time since its last dose of damage."""
    seconds_suspended: Seconds = 0
    """The time for which a spell still holds it back."""
    purgatives: Annotated[tuple[Name, ...], Field(max_length=MOST_PURGATIVES)] = ()
    """The purgatives already tried."""
    seconds_to_antidote: Seconds | None = None
    """The time until an antidote ends it, which runs even while a spell holds it back. Absent: none was given."""

    @model_validator(mode="after")
    def _ends_if_its_poison_does(self) -> Self:
        checks.required(self, self.poison.duration, "for a poison with a duration", "seconds_left")
        checks.required(self, self.seconds_to_antidote, "with secondsToAntidote", "seconds_left")
        ends_in = self.seconds_suspended + (self.seconds_left or 1)
        if self.seconds_to_antidote is not None and self.seconds_to_antidote < ends_in:
            raise BadInput("secondsToAntidote", "must be at least secondsLeft plus secondsSuspended")
        return self

    def treated(self, *, suspended: int, to_antidote: int | None) -> Self | None:
        """The poisoning under a spell and an antidote, or None if the antidote ends it before it can act again."""
        if to_antidote is None:
            return self.changed(seconds_suspended=suspended)
        left = min(to_antidote - suspended, self.seconds_left or YEAR)
        if left <= 0:
            return None
        return self.changed(seconds_left=left, seconds_suspended=suspended, seconds_to_antidote=to_antidote)

    @property
    def dose(self) -> Dose | None:
        return self.poison.reduced if self.reduced else self.poison.full

    @property
    def incapacity(self) -> str | None:
        """What it now inflicts besides damage, unless a spell holds it back."""
        return None if self.dose is None or self.seconds_suspended else self.dose.incapacity

    @property
    def incapacity_kind(self) -> IncapacityKind | None:
        if self.dose is None or self.incapacity is None:
            return None
        return self.dose.incapacity_kind or KINDS_BY_NAME.get(folded(self.incapacity), IncapacityKind.OTHER)
