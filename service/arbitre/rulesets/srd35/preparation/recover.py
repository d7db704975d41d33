"""A bard or a sorcerer getting the day's spells back."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import Class
from arbitre.rulesets.srd35.measures import Hour
from arbitre.rulesets.srd35.preparation.rest import SHORTEST_SESSION, Rest, require_rest, still_spent
from arbitre.rulesets.srd35.sheet import Caster, SpentSlot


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
    rested = caster.changed(spent=recent)
    recovered = sum(row.open for row in rested.slots) - sum(row.open for row in caster.slots)
    play.conclude("recover", count=recovered)
    return RecoverResult(caster=rested, recovered=recovered, still_spent=len(recent))
