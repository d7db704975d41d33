"""Who can cast spells, and how many a spell book holds."""

from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import Class, Magic
from arbitre.rulesets.bx.magic.memory import refuse_off_list
from arbitre.rulesets.bx.magic.spells import Spell
from arbitre.rulesets.bx.sheet import Character, overfull_level, refuse_unless_able
from arbitre.rulesets.bx.states import Deed

EXAMPLE_SPELL = Spell(name="Light", level=1, reversible=True)
EXAMPLE_MAGE = Character(character_class=Class.MAGIC_USER, max_hp=3, hp=3, spell_book=(EXAMPLE_SPELL,))


def refuse_overfull_book(book: tuple[Spell, ...], slots: tuple[int, ...]) -> None:
    """Refuse a book that holds more spells than its owner can memorise, or a cleric's spell."""
    book = tuple(spell.as_cast_by(Magic.ARCANE) for spell in book)
    refuse_off_list(book, Magic.ARCANE)
    if excess := overfull_level(book, slots):
        raise ruleset.forbids("bx.spell-book", "full", level=excess[0], most=excess[1])


def page_of(spell: Spell, book: tuple[Spell, ...]) -> Spell | None:
    """This spell in a book, by its name or as the same entry of the compendium."""
    id = spell.listed(Magic.ARCANE).id
    named = [page for page in reversed(book) if page.name.casefold() == spell.name.casefold()]
    if id:  # two entries are two spells, whatever they are called
        named = [page for page in named if page.listed(Magic.ARCANE).id in (None, id)]
    pages = named + [page for page in book if id and page.listed(Magic.ARCANE).id == id]
    return next((page for page in pages if page.level == spell.level), next(iter(pages), None))


def magic_of(caster: Character, rule: str, deed: Deed = Deed.USE_TALENT) -> Magic:
    """The caster's kind of magic. `rule` is the one that refuses a character who has none.

    All arcane work but casting is done with a spell book.
    """
    refuse_unless_able(caster, deed, Deed.CHOOSE)
    magic = caster.class_table().magic
    if magic is None:
        raise ruleset.forbids(rule, "no-magic")
    if deed is not Deed.CAST:
        refuse_unless_able(caster, Deed.REACH_OUT, *[Deed.READ_BOOK] * (magic is Magic.ARCANE))
    return magic
