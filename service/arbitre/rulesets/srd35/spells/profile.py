"""A spell's level, DC and range for one caster, and whether it is an attack."""

from arbitre.engine import Input, Play, Result
from arbitre.errors import NotAllowed
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import CASTING, Class, Magic, minimum_score, save_dc
from arbitre.rulesets.srd35.casters.spell_lists import require_access
from arbitre.rulesets.srd35.casting.feats import focus_bonus
from arbitre.rulesets.srd35.measures import in_feet, in_meters
from arbitre.rulesets.srd35.schools.subschools import Subschool
from arbitre.rulesets.srd35.sheet import Caster, known_spell, slot_count
from arbitre.rulesets.srd35.spells.examples import FIREBALL
from arbitre.rulesets.srd35.spells.ranges import RANGE_RULES, range_length
from arbitre.rulesets.srd35.spells.spell import (
    Spell,
    deals_damage,
    domain_levels,
    is_mind_affecting,
    listed_level,
)

ruleset.table(
    "attacks",
    rules=["srd35.is-attack"],
    columns=["action", "attack"],
    rows=[
        ["OFFENSIVE_COMBAT_ACTION", True],
        ["TURN_OR_REBUKE_UNDEAD", True],
        ["SPELL_THAT_DAMAGES", True],
        ["SPELL_THAT_FORCES_A_SAVE", True],
        ["SPELL_THAT_HAMPERS", True],
        ["SUMMONING", False],
    ],
)


class SpellProfileInput(Input):
    """A caster looking a spell up."""

    caster: Caster
    """The caster's sheet."""
    spell: Spell
    """The spell."""


class SpellProfileResult(Result):
    """The spell's figures for this caster."""

    level: int | None
    """Its level on the class list, or else in a domain or among an arcane caster's `known`; null if it is in none."""
    domain_only: bool
    """Whether the caster has it only from a domain, so that it fits only a domain slot."""
    castable: bool
    """Whether the caster has the class level and the ability for it, and is not barred from it, prepared or not."""
    save_dc: int | None
    """The DC of its save, or the one that it would have."""
    range_meters: float | None
    """Its range in metres; null if it is unlimited or not given."""
    range_feet: float | None
    """The same in feet."""
    mind_affecting: bool
    """Whether it needs a mind to work on."""
    attack: bool
    """Whether casting it counts as an attack."""


def _is_attack(spell: Spell) -> bool:
    if spell.subschool is Subschool.SUMMONING and not (spell.damage or spell.save):
        return False
    resisted = spell.save is not None and not (spell.harmless or spell.willing_only)
    strikes = any(not each.version and (each.damage or each.save) for each in spell.strikes)
    return deals_damage(spell) or spell.ray or resisted or spell.hampers or strikes


def _can_cast(caster: Caster, spell: Spell, level: int, by_domain: bool) -> bool:
    try:
        require_access(caster, spell, level)
    except NotAllowed:
        return False
    return slot_count(caster, level, by_domain) > 0


def _best_listing(caster: Caster, spell: Spell) -> tuple[int | None, bool]:
    """The spell's level, and whether it is a domain's: a domain may give a spell before the class list does."""
    on_list = listed_level(spell, caster.character_class)
    if on_list is None and caster.magic is Magic.ARCANE and (known := known_spell(caster, spell.name)):
        on_list = known.level
    listings = [] if on_list is None else [(on_list, False)]
    listings += [(level, True) for level in domain_levels(spell, caster.domains)]
    if not listings:
        return None, False
    return next((listing for listing in listings if _can_cast(caster, spell, *listing)), listings[0])


@ruleset.operation(
    rules=ruleset.rule_ids(
        "spell-level minimum-ability save-dc mind-affecting is-attack spell-focus", RANGE_RULES
    ),
    example=SpellProfileInput(
        caster=Caster(character_class=Class.WIZARD, level=5, ability_score=17), spell=FIREBALL
    ),
)
def spell_profile(lookup: SpellProfileInput, play: Play) -> SpellProfileResult:
    """Give a spell's level, DC and range for a caster, and say whether it is an attack.

    Draws nothing, and leaves the sheet alone.
    """
    caster, spell = lookup.caster, lookup.spell
    level, by_domain = _best_listing(caster, spell)
    play.explain(
        "srd35.spell-level", listed=level is not None, level=level, character_class=caster.character_class
    )
    castable, dc = False, None
    if level is not None:
        if caster.ability_score < minimum_score(level):
            ability = CASTING[caster.character_class].ability
            play.explain("srd35.minimum-ability", ability=ability, needed=minimum_score(level), level=level)
        castable = _can_cast(caster, spell, level, by_domain)
        dc = save_dc(level, caster.ability_score) + focus_bonus(caster, spell, play)
        play.explain("srd35.save-dc", dc=dc, level=level)
    limit = range_length(spell.range, caster.caster_level, play) if spell.range else None
    if is_mind_affecting(spell):
        play.explain("srd35.mind-affecting", "spell")
    attack = _is_attack(spell)
    play.explain("srd35.is-attack", attack=attack)
    play.conclude(
        "spell-profile", spell=spell.worded(), listed=level is not None, level=level, dc=dc, castable=castable
    )
    return SpellProfileResult(
        level=level,
        domain_only=by_domain,
        castable=castable,
        save_dc=dc,
        range_meters=None if limit is None else in_meters(limit),
        range_feet=None if limit is None else in_feet(limit),
        mind_affecting=is_mind_affecting(spell),
        attack=attack,
    )
