"""Which spells a caster may have: by class list, casting ability, school and number known."""

from arbitre.engine.checks import needed
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import CASTING, Magic, minimum_score
from arbitre.rulesets.srd35.casters.domains import Domain
from arbitre.rulesets.srd35.schools.subschools import School
from arbitre.rulesets.srd35.sheet import Caster, has_spell_level, known_spell, school_of
from arbitre.rulesets.srd35.spells.spell import Spell, domain_levels, listed_level


def require_ability(caster: Caster, spell_level: int) -> None:
    """Refuse a spell whose level is beyond the casting ability."""
    if caster.ability_score < minimum_score(spell_level):
        ability = CASTING[caster.character_class].ability
        raise ruleset.forbids(
            "srd35.minimum-ability", ability=ability, needed=minimum_score(spell_level), level=spell_level
        )


def require_listing(caster: Caster, spell: Spell) -> int:
    """The spell's level on the caster's class list."""
    level = listed_level(spell, caster.character_class)
    if level is None:
        raise ruleset.forbids("srd35.spell-level", spell=spell.name, character_class=caster.character_class)
    return level


def require_taught(caster: Caster, spell: Spell) -> None:
    """Refuse a researched divine spell that the caster has neither invented nor been taught."""
    if caster.magic is Magic.DIVINE and spell.researched and known_spell(caster, spell.name) is None:
        raise ruleset.forbids("srd35.divine-spell-list", "researched", spell=spell.name)


def refuse_prohibited(
    caster: Caster, name: str, school: School | None, rule: str = "srd35.learn-spell"
) -> None:
    """Refuse a spell of a school that a specialist gave up."""
    if school in caster.prohibited_schools:
        raise ruleset.forbids(rule, "prohibited", spell=name, school=school)


def require_access(caster: Caster, spell: Spell, level: int) -> None:
    """Refuse a spell that the caster can neither prepare nor cast, whatever slots are free."""
    require_taught(caster, spell)
    if caster.prohibited_schools:
        refuse_prohibited(caster, spell.name, school_of(caster, spell))
    require_ability(caster, level)


def divine_levels(caster: Caster, spell: Spell, domain_slot: bool) -> list[int]:
    """The levels at which a divine spell fits a domain slot, or another. Refuses a spell that does not fit."""
    in_domains = domain_levels(spell, caster.domains)
    if domain_slot:
        if not in_domains:
            raise ruleset.forbids("srd35.domain-slot", "foreign", spell=spell.name)
        return in_domains
    level = listed_level(spell, caster.character_class)
    if level is None and in_domains:
        raise ruleset.forbids("srd35.domain-slot", "only", spell=spell.name)
    if level is None or not has_spell_level(caster, level):
        raise ruleset.forbids("srd35.divine-spell-list", "unlisted", spell=spell.name)
    return [level]


def check_level(
    caster: Caster, spell: Spell, on_sheet: int, field: str = "spell", *, domain_slot: bool = False
) -> None:
    """Refuse a description that contradicts the sheet about a spell's level. A domain slot may have a domain's."""
    domains = (caster.domains or tuple(Domain)) if domain_slot else ()
    given = [listed_level(spell, caster.character_class), *domain_levels(spell, domains)]
    if on_sheet not in given and given != [None]:
        raise BadInput(
            f"{field}.level",
            f"differs from the sheet, which has this spell at level {on_sheet}",
            french=f"diffère de la fiche, où ce sort est de niveau {on_sheet}",
        )


def require_school(wizard: Caster, name: str, school: School | None, rule: str, field: str) -> None:
    """Refuse a new spell for a specialist, unless it names a school that was not given up."""
    if wizard.specialty or wizard.prohibited_schools:
        needed(school, field, "for a specialist wizard")
    refuse_prohibited(wizard, name, school, rule)


def spells_left_to_learn(caster: Caster, level: int) -> int:
    """How many more spells of a level a bard or sorcerer may know."""
    allowed = CASTING[caster.character_class].spells_known(caster.level, level, caster.ability_score)
    return allowed - sum(spell.level == level for spell in caster.known)


def require_spells_known(caster: Caster, levels: list[int]) -> None:
    """Refuse a bard or sorcerer who knows too many spells of one of these levels."""
    for level in levels:
        if spells_left_to_learn(caster, level) < 0:
            allowed = CASTING[caster.character_class].spells_known(caster.level, level, caster.ability_score)
            raise ruleset.forbids("srd35.spontaneous-new-spells", "number", level=level, allowed=allowed)
