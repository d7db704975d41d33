"""A caster's feats: metamagic, Spell Focus and Spell Penetration."""

from dataclasses import replace

from arbitre.engine import Play
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.areas.shapes import LARGEST_AREA, Propagation, Shape, SpellArea
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import SPELL_LEVELS, Class
from arbitre.rulesets.srd35.casting.casting_time import Action, CastingTimeResult, SpellCastingTime
from arbitre.rulesets.srd35.measures import SQUARE, Distance, in_meters, millimeters
from arbitre.rulesets.srd35.sheet import Caster, school_of
from arbitre.rulesets.srd35.spells.metamagic import Feats, Metamagic, slot_needed
from arbitre.rulesets.srd35.spells.ranges import RangeKind
from arbitre.rulesets.srd35.spells.spell import Spell

PENETRATION_BONUS = 2


def require_feats(
    caster: Caster,
    spell: Spell,
    level: int,
    feats: Feats,
    heighten_to: int | None,
    play: Play,
    *,
    spontaneous: bool,
) -> int:
    """The lowest slot for a spell of this level with these feats. Refuses those that the caster cannot apply."""
    if not feats:
        return level
    if Metamagic.QUICKEN in feats and spontaneous:
        raise ruleset.forbids("srd35.metamagic", "spontaneous")
    if Metamagic.SILENT in feats and caster.character_class is Class.BARD:
        raise ruleset.forbids("srd35.metamagic", "bard")
    if heighten_to is not None and heighten_to <= level:
        raise ruleset.forbids("srd35.metamagic", "lower", level=level)
    _refuse_slow_quickening(spell, feats)
    slot = slot_needed(level, feats, heighten_to)
    if slot not in SPELL_LEVELS:
        raise ruleset.forbids("srd35.metamagic", "slot", slot=slot)
    play.explain("srd35.metamagic", "slot", spell=spell.worded(), slot=slot)
    return slot


def _refuse_slow_quickening(spell: Spell, feats: Feats) -> None:
    time = spell.casting_time
    if Metamagic.QUICKEN in feats and (time.minutes or (time.rounds or 0) > 1):
        raise ruleset.forbids("srd35.metamagic", "long")


def _doubled(length: Distance | None) -> Distance | None:
    return length and Distance(meters=in_meters(millimeters(length) * 2))


def _can_widen(area: SpellArea) -> bool:
    return area.shape not in (Shape.CYLINDER, Shape.SHAPED) or (
        area.shape is Shape.CYLINDER and area.propagation is Propagation.EMANATION
    )


def _widened(spell: Spell) -> dict[str, object]:
    area, reach = spell.area, spell.range
    if not (area and area.size and _can_widen(area)):
        return {}
    if millimeters(area.size) * 2 > LARGEST_AREA * SQUARE:
        raise BadInput(
            "metamagic",
            "WIDEN takes this area past 90 metres, or 300 feet",
            french="WIDEN porte cette zone au-delà de 90 mètres",
        )
    changes: dict[str, object] = {
        "area": area.changed(size=_doubled(area.size), height=_doubled(area.height))
    }
    # The range of a cone, a line or a burst around the caster only repeats its size.
    if (
        reach
        and reach.kind is RangeKind.FIXED
        and reach.length
        and millimeters(reach.length) == millimeters(area.size)
    ):
        changes["range"] = reach.changed(length=_doubled(reach.length))
    return changes


def alter(spell: Spell, feats: Feats, play: Play) -> Spell:
    """A spell with the components, casting time and area that its feats give it. Other feats act on its rolls."""
    if not feats:
        return spell
    _refuse_slow_quickening(spell, feats)
    needs = spell.components
    changes = _widened(spell) if Metamagic.WIDEN in feats else {}
    changes["components"] = needs.changed(
        verbal=needs.verbal and Metamagic.SILENT not in feats,
        somatic=needs.somatic and Metamagic.STILL not in feats,
    )
    if Metamagic.QUICKEN in feats:
        changes["casting_time"] = SpellCastingTime(free_action=True)
    play.explain("srd35.metamagic", feats=feats)
    return spell.model_copy(update=changes)


def slowed(timed: CastingTimeResult, readied: bool, play: Play) -> CastingTimeResult:
    """Metamagic applied on the spot takes a full-round action, or one more of them."""
    if readied:
        raise ruleset.forbids("srd35.metamagic", "time")
    rounds = timed.rounds + 1 if timed.rounds else 0
    play.explain("srd35.metamagic", "time", rounds=rounds)
    return replace(timed, action=Action.FULL_ROUND, rounds=rounds, rounds_left=rounds)


def focus_bonus(caster: Caster, spell: Spell, play: Play) -> int:
    """What Spell Focus and Greater Spell Focus add to a spell's DC."""
    school = school_of(caster, spell) if caster.spell_focus else None
    bonus = (school in caster.spell_focus) + (school in caster.greater_spell_focus)
    if bonus:
        play.explain("srd35.spell-focus", school=school, bonus=bonus)
    return bonus


def penetration_bonus(caster: Caster, play: Play) -> int:
    """What Spell Penetration and Greater Spell Penetration add to checks against spell resistance."""
    bonus = PENETRATION_BONUS * (caster.spell_penetration + caster.greater_spell_penetration)
    if bonus:
        play.explain("srd35.spell-penetration", bonus=bonus)
    return bonus
