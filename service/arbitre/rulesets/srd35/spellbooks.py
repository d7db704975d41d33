"""A wizard's spellbook: learning, copying, replacing and selling."""

from enum import auto
from typing import Annotated

from pydantic import Field

from arbitre.engine import Choice, Input, Name, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.advancement import require_pages, require_school
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.classes import Class
from arbitre.rulesets.srd35.measures import Hour, SpellLevel, refuse_repeats, same_name
from arbitre.rulesets.srd35.sheet import (
    PAGES_PER_BOOK,
    Caster,
    FailedStudy,
    KnownSpell,
    PreparedSpell,
    known_spell,
    pages,
)
from arbitre.rulesets.srd35.slots import copies, require_listing, use_up
from arbitre.rulesets.srd35.spells import Spell

LEARN_DC = 15
SPECIALTY_BONUS = 2
STUDY_DAYS = 1
SCRIBING_HOURS = 24
GP_PER_PAGE = 100
FEE_PER_LEVEL = 50


def _require_wizard(caster: Caster) -> None:
    if caster.character_class is not Class.WIZARD:
        raise ruleset.forbids("srd35.caster-classes", "no-book")


class SpellSource(Choice):
    """Where a wizard finds a new spell."""

    SCROLL = auto()
    SPELLBOOK = auto()


class LearnSpellInput(Input):
    """A wizard who studies a spell, to copy it."""

    caster: Caster
    """The wizard's sheet."""
    spell: Spell
    """The spell."""
    source: SpellSource
    """Where it is written."""
    deciphered: bool = True
    """Whether the wizard has deciphered it."""
    pays_fee: bool = False
    """Whether the book's owner charges the usual fee."""


class LearnSpellResult(Result):
    """Whether the spell is now in the book, and what it took."""

    success: bool
    """Whether it was understood, and so copied."""
    dc: int
    """The DC of the Spellcraft check."""
    total: int
    """The d20 plus Spellcraft, and 2 in the wizard's specialty."""
    study_days: int
    """The days of study, spent either way."""
    scribing_hours: int
    """The hours of writing."""
    pages: int
    """The pages written."""
    fee_gp: int
    """What the book's owner is paid, either way."""
    cost_gp: int
    """The fee and the writing materials together."""
    scroll_erased: bool
    """Whether the scroll is now blank."""
    caster: Caster
    """The sheet afterwards, with the spell or with the failure."""


def _with_spell(study: LearnSpellInput) -> tuple[Caster, int]:
    """The sheet if the study succeeds, and the spell's level. Refuses a study that cannot."""
    wizard, spell = study.caster, study.spell
    _require_wizard(wizard)
    if study.pays_fee and study.source is SpellSource.SCROLL:
        raise BadInput("paysFee", "is for copying from a SPELLBOOK")
    known = known_spell(wizard, spell.name)
    if known and not known.lost:
        raise BadInput("spell.name", "is already in the wizard's book")
    level = require_listing(wizard, spell)
    require_school(wizard, spell.name, spell.school, "srd35.learn-spell", "spell.school")
    if not study.deciphered:
        raise ruleset.forbids("srd35.learn-spell", "undeciphered", spell=spell.name)
    if any(
        same_name(each.name, spell.name) and wizard.spellcraft <= each.spellcraft
        for each in wizard.failed_studies
    ):
        raise ruleset.forbids("srd35.learn-spell-outcome", spell=spell.name)
    entry = KnownSpell(name=spell.name, level=level, school=spell.school)
    learned = wizard.changed(
        known=(*(each for each in wizard.known if each is not known), entry),
        failed_studies=tuple(each for each in wizard.failed_studies if not same_name(each.name, spell.name)),
    )
    require_pages(learned)
    return learned, level


@ruleset.operation(
    rules=[
        "srd35.caster-classes",
        "srd35.spell-level",
        "srd35.learn-spell",
        "srd35.learn-spell-outcome",
        "srd35.copy-fee",
        "srd35.spellbook-pages",
        "srd35.scribe-spell",
    ],
    example=LearnSpellInput(
        caster=Caster(character_class=Class.WIZARD, level=5, ability_score=17, spellcraft=11),
        spell=Spell(name="Fly", level=3),
        source=SpellSource.SPELLBOOK,
        pays_fee=True,
    ),
)
def learn_spell(study: LearnSpellInput, play: Play) -> LearnSpellResult:
    """Study a spell from a scroll or another's book, and copy it into one's own.

    Draws the Spellcraft d20.
    """
    wizard, name = study.caster, study.spell.name
    after, level = _with_spell(study)
    fee = FEE_PER_LEVEL * level if study.pays_fee else 0
    if fee:
        play.explain("srd35.copy-fee", gp=fee)
    specialist = wizard.specialty is not None and study.spell.school is wizard.specialty
    total = play.die(20, "spellcraft") + wizard.spellcraft + SPECIALTY_BONUS * specialist
    dc = LEARN_DC + level
    success = total >= dc
    play.explain("srd35.learn-spell", total=total, dc=dc, success=success, specialist=specialist)
    written = pages(level) if success else 0
    erased = success and study.source is SpellSource.SCROLL
    if success:
        play.explain("srd35.spellbook-pages", pages=written)
        play.explain("srd35.scribe-spell", hours=SCRIBING_HOURS, gp=written * GP_PER_PAGE)
        if erased:
            play.explain("srd35.learn-spell-outcome", "erased")
    else:
        play.explain("srd35.learn-spell-outcome", "barred")
        failure = FailedStudy(name=name, spellcraft=wizard.spellcraft)
        after = wizard.changed(failed_studies=(*after.failed_studies, failure))
    cost = fee + written * GP_PER_PAGE
    play.conclude("learn-spell", spell=name, success=success, gp=cost)
    return LearnSpellResult(
        success=success,
        dc=dc,
        total=total,
        study_days=STUDY_DAYS,
        scribing_hours=SCRIBING_HOURS if success else 0,
        pages=written,
        fee_gp=fee,
        cost_gp=cost,
        scroll_erased=erased,
        caster=after,
    )


class ReplaceSpellbookInput(Input):
    """A wizard who rewrites a lost book from the spells still prepared."""

    caster: Caster
    """The wizard's sheet."""
    spells: Annotated[tuple[Name, ...], Field(max_length=100)] = ()
    """The prepared spells to write down. Prepare any other from a borrowed book first."""
    just_lost: bool = False
    """Whether to begin by marking every spell of the sheet as lost."""
    hour: Hour | None = None
    """The time on the caller's game clock when the writing ends."""


class ReplaceSpellbookResult(Result):
    """The new book so far."""

    caster: Caster
    """The sheet afterwards. Each spell written is spent, as if cast."""
    pages: int
    """The pages written."""
    hours: int
    """The time taken."""
    cost_gp: int
    """The cost of the materials."""
    still_lost: tuple[str, ...]
    """The spells that remain to be rewritten."""


def _written_at(work: ReplaceSpellbookInput, index: int) -> float | None:
    """When one spell leaves the wizard's mind: each of those after it takes another day."""
    if work.hour is None:
        return None
    hour = work.hour - SCRIBING_HOURS * (len(work.spells) - 1 - index)
    return hour if hour >= 0 else None


@ruleset.operation(
    rules=["srd35.caster-classes", "srd35.replace-spellbook", "srd35.scribe-spell", "srd35.spellbook-pages"],
    example=ReplaceSpellbookInput(
        caster=Caster(
            character_class=Class.WIZARD,
            level=3,
            ability_score=16,
            known=(KnownSpell(name="Web", level=2), KnownSpell(name="Sleep", level=1)),
            prepared=(PreparedSpell(name="Web", level=2),),
        ),
        spells=("Web",),
        just_lost=True,
    ),
)
def replace_spellbook(work: ReplaceSpellbookInput, play: Play) -> ReplaceSpellbookResult:
    """Rewrite a lost spellbook from prepared spells.

    Draws nothing.
    """
    wizard = work.caster
    _require_wizard(wizard)
    refuse_repeats("spells", [name.casefold() for name in work.spells])
    if work.just_lost:
        wizard = wizard.changed(known=tuple(each.changed(lost=True) for each in wizard.known))
    written = 0
    for index, name in enumerate(work.spells):
        known, ready = known_spell(wizard, name), copies(wizard, name)
        if known is None or not known.lost:
            raise BadInput(f"spells.{index}", "is not a lost spell of the sheet: see justLost")
        if not ready:
            raise ruleset.forbids("srd35.replace-spellbook", spell=name)
        restored = tuple(each.changed(lost=False) if each is known else each for each in wizard.known)
        wizard = use_up(wizard, ready[0], _written_at(work, index)).changed(known=restored)
        written += pages(known.level)
        play.explain("srd35.replace-spellbook", spell=known.name)
    require_pages(wizard)
    hours, cost = SCRIBING_HOURS * len(work.spells), GP_PER_PAGE * written
    if written:
        play.explain("srd35.scribe-spell", hours=hours, gp=cost)
    lost = tuple(each.name for each in wizard.known if each.lost)
    play.conclude("replace-spellbook", count=len(work.spells), gp=cost, lost=len(lost))
    return ReplaceSpellbookResult(caster=wizard, pages=written, hours=hours, cost_gp=cost, still_lost=lost)


class PriceSpellbookInput(Input):
    """The contents of a spellbook."""

    spell_levels: Annotated[tuple[SpellLevel, ...], Field(max_length=500)]
    """The level of each spell in it."""


class PriceSpellbookResult(Result):
    """What the book costs to write or to copy, and what it sells for."""

    pages: int
    """The pages filled."""
    books: int
    """How many books of 100 pages they take."""
    scribing_hours: int
    """The time to write these spells as new ones."""
    scribing_gp: int
    """The cost of doing so."""
    copy_hours: int
    """The time to duplicate a book that one already has."""
    copy_gp: int
    """The cost of doing so."""
    sale_gp: int
    """What it sells for."""


@ruleset.operation(
    rules=[
        "srd35.spellbook-pages",
        "srd35.scribe-spell",
        "srd35.duplicate-spellbook",
        "srd35.sell-spellbook",
    ],
    example=PriceSpellbookInput(spell_levels=(0, 0, 1, 1, 2, 3)),
)
def price_spellbook(book: PriceSpellbookInput, play: Play) -> PriceSpellbookResult:
    """Give the time and cost of copying a spellbook, and its price if sold.

    Draws nothing.
    """
    filled = sum(map(pages, book.spell_levels))
    hours, cost = SCRIBING_HOURS * len(book.spell_levels), GP_PER_PAGE * filled
    play.explain("srd35.spellbook-pages", pages=filled)
    play.explain("srd35.scribe-spell", hours=hours, gp=cost)
    play.explain("srd35.duplicate-spellbook", hours=hours // 2, gp=cost // 2)
    play.explain("srd35.sell-spellbook", gp=cost // 2)
    play.conclude("price-spellbook", pages=filled, gp=cost // 2, hours=hours // 2)
    return PriceSpellbookResult(
        pages=filled,
        books=-(-filled // PAGES_PER_BOOK),
        scribing_hours=hours,
        scribing_gp=cost,
        copy_hours=hours // 2,
        copy_gp=cost // 2,
        sale_gp=cost // 2,
    )
