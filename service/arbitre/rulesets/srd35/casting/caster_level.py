"""The caster level that a spell is cast at."""

from arbitre.engine import Play
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import CASTING
from arbitre.rulesets.srd35.sheet import Caster, adjusted_level


def caster_level_for(
    caster: Caster, spell_level: int, adjustment: int, chosen: int | None, play: Play
) -> int:
    """The caster's own level, with the sheet's adjustment and this spell's, or a lower one that was `chosen`."""
    casting = CASTING[caster.character_class]
    own = adjusted_level(caster, adjustment)
    adjustment += caster.caster_level_adjustment
    if adjustment:
        play.explain("srd35.caster-level-adjustment", adjustment=adjustment, level=own)
    if chosen is None or chosen == own:
        return own
    lowest = min(casting.caster_level(casting.first_level(spell_level) or caster.level), own)
    if not lowest <= chosen <= own:
        raise ruleset.forbids("srd35.caster-level", lowest=lowest, highest=own)
    play.explain("srd35.caster-level", level=chosen)
    return chosen
