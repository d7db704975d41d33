"""What writing in a spellbook takes: a wizard, time, gold and free pages."""

from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import Class
from arbitre.rulesets.srd35.sheet import PAGES_PER_BOOK, Caster, KnownSpell, same_spell

SCRIBING_HOURS = 24
GP_PER_PAGE = 100


def require_wizard(caster: Caster) -> None:
    """Refuse a class that keeps no spellbook."""
    if caster.character_class is not Class.WIZARD:
        raise ruleset.forbids("srd35.caster-classes", "no-book")


def require_pages(wizard: Caster) -> None:
    """Refuse a sheet whose spells overflow its books."""
    if wizard.spellbook_pages > wizard.spellbooks * PAGES_PER_BOOK:
        raise ruleset.forbids(
            "srd35.spellbook-pages", pages=wizard.spellbook_pages, capacity=wizard.spellbooks * PAGES_PER_BOOK
        )


def with_known(caster: Caster, known: tuple[KnownSpell, ...]) -> Caster:
    """The sheet with these spells known. A failure to understand a spell ends once it is in the book."""
    before = {each.name for each in caster.known if not each.lost}
    written = [each.name for each in known if not each.lost and each.name not in before]
    failures = tuple(
        each for each in caster.failed_studies if not any(same_spell(each.name, name) for name in written)
    )
    return caster.changed(known=known, failed_studies=failures)
