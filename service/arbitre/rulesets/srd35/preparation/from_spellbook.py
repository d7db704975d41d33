"""A wizard preparing a spell from a spellbook, their own or a borrowed one."""

from arbitre.engine import Play
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.spell_lists import require_listing
from arbitre.rulesets.srd35.preparation.choices import SpellChoice
from arbitre.rulesets.srd35.sheet import Caster, PreparedSpell, known_spell, same_spell

BORROWED_DC = 15
READ_MAGIC = "Read magic"


def is_from_memory(choice: SpellChoice) -> bool:
    """Whether it is read magic, which a wizard prepares from memory."""
    return same_spell(choice.spell.name, READ_MAGIC) and not choice.borrowed


def level_in_book(wizard: Caster, choice: SpellChoice, has_spellbook: bool) -> int:
    """The level of a spell that a wizard prepares. Refuses one that the wizard cannot read from a book."""
    name = choice.spell.name
    if is_from_memory(choice):
        return require_listing(wizard, choice.spell)
    known = known_spell(wizard, name)
    if known is None:
        rule = "srd35.borrowed-spellbook" if choice.borrowed else "srd35.prepare-spells"
        raise ruleset.forbids(rule, "unknown", spell=name)
    if choice.borrowed is None:
        if known.lost or not has_spellbook:
            raise ruleset.forbids("srd35.preparation-conditions", "no-book", spell=name)
    elif not choice.borrowed.deciphered:
        raise ruleset.forbids("srd35.borrowed-spellbook", "undeciphered", spell=name)
    elif choice.borrowed.failed_today:
        raise ruleset.forbids("srd35.borrowed-spellbook", "today", spell=name)
    return known.level


def understands_borrowed(wizard: Caster, copy: PreparedSpell, play: Play) -> bool:
    """The Spellcraft check to prepare one copy of a spell from another wizard's book."""
    total, dc = play.die(20, "spellcraft") + wizard.spellcraft, BORROWED_DC + (copy.heighten_to or copy.level)
    success = total >= dc
    play.explain("srd35.borrowed-spellbook", spell=copy.name, total=total, dc=dc, success=success)
    return success
