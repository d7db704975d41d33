"""Studying a new spell, and copying it into a spellbook."""

from enum import auto

from arbitre.engine import Choice, Input, Play, Result
from arbitre.engine.checks import only
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import Class
from arbitre.rulesets.srd35.casters.spell_lists import check_level, require_listing, require_school
from arbitre.rulesets.srd35.sheet import (
    Caster,
    FailedStudy,
    KnownSpell,
    as_listed,
    known_spell,
    pages,
    same_spell,
    school_of,
)
from arbitre.rulesets.srd35.spellbooks.scribing import (
    GP_PER_PAGE,
    SCRIBING_HOURS,
    require_pages,
    require_wizard,
    with_known,
)
from arbitre.rulesets.srd35.spells.spell import Spell

LEARN_DC = 15
SPECIALTY_BONUS = 2
STUDY_DAYS = 1
FEE_PER_LEVEL = 50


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
    wizard, spell = study.caster, as_listed(study.caster.known, study.spell)
    require_wizard(wizard)
    only(study, study.source is SpellSource.SPELLBOOK, "when copying from a SPELLBOOK", "pays_fee")
    known = known_spell(wizard, spell.name)
    if known and not known.lost:
        raise BadInput("spell.name", "is already in the wizard's book", french="est déjà dans le grimoire")
    level, school = known.level if known else require_listing(wizard, spell), school_of(wizard, spell)
    check_level(wizard, spell, level)
    require_school(wizard, spell.name, school, "srd35.learn-spell", "spell.school")
    if not study.deciphered:
        raise ruleset.forbids("srd35.learn-spell", "undeciphered", spell=spell.name)
    if any(
        same_spell(spell.name, each.name) and wizard.spellcraft <= each.spellcraft
        for each in wizard.failed_studies
    ):
        raise ruleset.forbids("srd35.learn-spell-outcome", spell=spell.name)
    entry = KnownSpell(name=spell.name, level=level, school=school)
    learned = with_known(wizard, (*(each for each in wizard.known if each is not known), entry))
    require_pages(learned)
    return learned, level


@ruleset.operation(
    rules=ruleset.rule_ids(
        "caster-classes spell-level learn-spell learn-spell-outcome copy-fee spellbook-pages scribe-spell"
    ),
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
    specialist = wizard.specialty is not None and school_of(wizard, study.spell) is wizard.specialty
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
