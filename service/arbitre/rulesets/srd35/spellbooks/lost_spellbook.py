"""Rewriting a lost spellbook."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Name, Play, Result
from arbitre.engine.checks import distinct
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import Class
from arbitre.rulesets.srd35.measures import Hour
from arbitre.rulesets.srd35.preparation.prepared_spells import prepared_copies, use_up
from arbitre.rulesets.srd35.sheet import Caster, KnownSpell, PreparedSpell, known_spell, pages
from arbitre.rulesets.srd35.spellbooks.scribing import (
    GP_PER_PAGE,
    SCRIBING_HOURS,
    require_pages,
    require_wizard,
    with_known,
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
    """The hour when one spell's writing ends, and it is spent. Each later spell takes another day."""
    if work.hour is None:
        return None
    hour = work.hour - SCRIBING_HOURS * (len(work.spells) - 1 - index)
    return hour if hour >= 0 else None


@ruleset.operation(
    rules=ruleset.rule_ids("caster-classes replace-spellbook scribe-spell spellbook-pages"),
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
    require_wizard(wizard)
    distinct([name.casefold() for name in work.spells], "spells")
    if work.just_lost:
        wizard = wizard.changed(known=tuple(each.changed(lost=True) for each in wizard.known))
    written = 0
    for index, name in enumerate(work.spells):
        known, ready = known_spell(wizard, name), prepared_copies(wizard, name)
        if known is None or not known.lost:
            raise BadInput(
                f"spells.{index}",
                "is not a lost spell of the sheet: see justLost",
                french="n’est pas un sort perdu de la fiche : voir justLost",
            )
        if not ready:
            raise ruleset.forbids("srd35.replace-spellbook", spell=name)
        restored = tuple(each.changed(lost=False) if each is known else each for each in wizard.known)
        wizard = with_known(use_up(wizard, ready[0], _written_at(work, index)), restored)
        written += pages(known.level)
        play.explain("srd35.replace-spellbook", spell=known.name)
    require_pages(wizard)
    hours, cost = SCRIBING_HOURS * len(work.spells), GP_PER_PAGE * written
    if written:
        play.explain("srd35.scribe-spell", hours=hours, gp=cost)
    lost = tuple(each.name for each in wizard.known if each.lost)
    play.conclude("replace-spellbook", count=len(work.spells), gp=cost, lost=len(lost))
    return ReplaceSpellbookResult(caster=wizard, pages=written, hours=hours, cost_gp=cost, still_lost=lost)
