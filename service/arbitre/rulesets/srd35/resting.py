"""A night's rest, and the slots that it gives back."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.classes import Class
from arbitre.rulesets.srd35.measures import Hour
from arbitre.rulesets.srd35.sheet import Caster, SpentSlot

REST_HOURS = 8
RECENT_HOURS = 8
SHORTEST_SESSION = 15

Hours = Annotated[float, Field(ge=0, le=1_000)]


class Rest(Input):
    """The rest that an arcane caster has had, asleep or not."""

    hours: Hours = REST_HOURS
    """The hours spent resting, interruptions left out."""
    interruptions: Annotated[int, Field(ge=0, le=50)] = 0
    """How many times it was broken."""
    hours_since_interruption: Hours | None = None
    """The hours of rest since the last interruption. Absent: at least one."""

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        since = self.hours_since_interruption
        if since is not None and (not self.interruptions or since > self.hours):
            raise BadInput("hoursSinceInterruption", "needs an interruption, and cannot exceed hours")
        return self


def require_rest(rest: Rest, rule: str, play: Play) -> None:
    """Eight hours, one more for each interruption, and the last one unbroken."""
    needed = REST_HOURS + rest.interruptions
    last_hour = 0 if rest.hours_since_interruption is None else 1 - rest.hours_since_interruption
    missing = max(needed - rest.hours, last_hour)
    if missing > 0:
        raise ruleset.forbids(rule, "rest", missing=missing)
    play.explain(rule, needed=needed)


def still_spent(caster: Caster, hour: float | None, play: Play) -> tuple[SpentSlot, ...]:
    """The slots used in the last eight hours, which the new day does not give back."""
    recent = []
    for slot in caster.spent:
        if slot.hour is None:
            continue
        if hour is None or hour < slot.hour:
            raise BadInput(
                "hour", "is needed, no earlier than the last casting, since spent slots have an hour"
            )
        if round(hour - slot.hour, 6) < RECENT_HOURS:
            recent.append(slot)
    if recent:
        play.explain("srd35.recent-casting", count=len(recent))
    return tuple(recent)


class RecoverInput(Input):
    """A bard or a sorcerer at the start of the day."""

    caster: Caster
    """The sheet."""
    rest: Rest = Rest()
    """The rest just had."""
    minutes: Annotated[int, Field(ge=0, le=1_440)] = SHORTEST_SESSION
    """The time then spent concentrating."""
    can_perform: bool = True
    """Whether a bard can sing or play meanwhile."""
    hour: Hour | None = None
    """The time on the caller's game clock when the concentration starts, needed if spent slots have one."""


class RecoverResult(Result):
    """The day's quota."""

    caster: Caster
    """The sheet afterwards."""
    recovered: int
    """How many slots came back."""
    still_spent: int
    """How many did not, having been used in the last 8 hours."""


@ruleset.operation(
    rules=["srd35.spontaneous-recovery", "srd35.recent-casting", "srd35.caster-classes"],
    example=RecoverInput(
        caster=Caster(
            character_class=Class.SORCERER,
            level=4,
            ability_score=16,
            spent=(SpentSlot(level=2, hour=15), SpentSlot(level=1, hour=26)),
        ),
        rest=Rest(hours=9, interruptions=1),
        hour=31,
    ),
)
def recover(morning: RecoverInput, play: Play) -> RecoverResult:
    """Restore a bard's or a sorcerer's daily spells after rest.

    Draws nothing.
    """
    caster = morning.caster
    if not caster.spontaneous:
        raise ruleset.forbids("srd35.caster-classes", "prepares")
    require_rest(morning.rest, "srd35.spontaneous-recovery", play)
    if morning.minutes < SHORTEST_SESSION:
        raise ruleset.forbids("srd35.spontaneous-recovery", "minutes")
    if caster.character_class is Class.BARD and not morning.can_perform:
        raise ruleset.forbids("srd35.spontaneous-recovery", "music")
    recent = still_spent(caster, morning.hour, play)
    recovered = len(caster.spent) - len(recent)
    play.conclude("recover", count=recovered)
    return RecoverResult(caster=caster.changed(spent=recent), recovered=recovered, still_spent=len(recent))
