"""A cleric or a druid trading a prepared spell for a cure, an inflict or a summoning."""

from arbitre.engine import Play
from arbitre.engine.checks import needed
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import Class
from arbitre.rulesets.srd35.casters.spell_lists import require_listing
from arbitre.rulesets.srd35.casting.feats import require_feats
from arbitre.rulesets.srd35.preparation.prepared_spells import prepared_copies
from arbitre.rulesets.srd35.sheet import Caster, PreparedSpell, converts_to, slot_of
from arbitre.rulesets.srd35.spells.metamagic import Feats, slot_needed
from arbitre.rulesets.srd35.spells.spell import Spell, SpellFamily


def convert(
    caster: Caster,
    spell: Spell,
    given_up: str,
    slot_level: int | None,
    feats: Feats,
    heighten_to: int | None,
    play: Play,
) -> tuple[PreparedSpell, int]:
    """The prepared copy of `given_up` that is traded for `spell`, and the level of `spell`."""
    needed(spell.family, "spell.family", "to convert a prepared spell into this one")
    summons = spell.family is SpellFamily.SUMMON_NATURES_ALLY
    rule = "srd35.spontaneous-summon" if summons else "srd35.spontaneous-cure"
    if caster.character_class is not (Class.DRUID if summons else Class.CLERIC):
        raise ruleset.forbids(rule, "class")
    family = needed(
        converts_to(caster), "caster.conversion", "unless the cleric or the deity is good or evil"
    )
    if family is not spell.family:
        raise ruleset.forbids("srd35.cure-or-inflict", family=family)
    level = require_listing(caster, spell)
    ready = [each for each in prepared_copies(caster, given_up) if slot_level in (None, slot_of(each))]
    if not ready:
        raise ruleset.forbids("srd35.cast-prepared", spell=given_up, slot=slot_level is not None)
    ready = [each for each in ready if not each.domain_slot]
    if not ready:
        raise ruleset.forbids("srd35.spontaneous-cure", "domain")
    lowest = require_feats(caster, spell, level, feats, heighten_to, play, spontaneous=True)
    high_enough = (
        each for each in ready if slot_needed(each.level, each.metamagic, each.heighten_to) >= lowest
    )
    copy = next(high_enough, None)
    if copy is None:
        raise ruleset.forbids(rule, "level", level=lowest)
    play.explain(rule, given_up=copy.name, spell=spell.name)
    return copy, level
