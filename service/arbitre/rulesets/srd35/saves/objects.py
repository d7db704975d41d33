"""The saves of objects and magic items."""

from arbitre.engine import Input, Play
from arbitre.rulesets.srd35.measures import CasterLevel


class ObjectTarget(Input):
    """An object that a spell is cast on."""

    caster_level: CasterLevel | None = None
    """Its caster level, if it is magical."""
    attended: bool = False
    """Whether someone who resists the spell wears or holds it. The save bonus given is then theirs."""


MUNDANE_OBJECT = ObjectTarget()


def object_bonus(caster_level: int | None, bearer: int | None, play: Play) -> int | None:
    """An object's save bonus, or None for one that is neither magical nor attended."""
    if caster_level is None:
        return bearer
    own = 2 + caster_level // 2
    if bearer is not None and bearer >= own:
        return bearer
    play.explain("srd35.magic-item-save-bonus", level=caster_level, bonus=own)
    return own
