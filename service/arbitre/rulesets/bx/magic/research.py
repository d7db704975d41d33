"""Magical research: learning and inventing spells, and creating magic items."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Duration, Input, Play, Result, TimeUnit
from arbitre.engine.checks import at_most_one, exactly_one, only, required, together
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Gold, SpellLevel
from arbitre.rulesets.bx.characters.classes import Magic
from arbitre.rulesets.bx.characters.equipment import Armor, Weapon
from arbitre.rulesets.bx.magic.casters import EXAMPLE_MAGE, magic_of, page_of, refuse_overfull_book
from arbitre.rulesets.bx.magic.memory import refuse_off_list
from arbitre.rulesets.bx.magic.spells import Spell
from arbitre.rulesets.bx.sheet import Character

LEAST_FAILURE_PERCENT = 15
GOLD_PER_SPELL_LEVEL = 1000
GOLD_PER_ITEM_LEVEL = 500


class Project(Choice):
    """What a caster works on. OTHER is any magic that is neither a spell nor an item."""

    NEW_SPELL = auto()
    LEARN_FROM_MENTOR = auto()
    REWRITE_BOOK = auto()
    ITEM = auto()
    OTHER = auto()


_SPELL_PROJECTS = (Project.NEW_SPELL, Project.LEARN_FROM_MENTOR)
_BOOK_PROJECTS = (Project.LEARN_FROM_MENTOR, Project.REWRITE_BOOK)


class ResearchInput(Input):
    """A caster's project."""

    character: Character
    """The caster's sheet. REWRITE_BOOK rewrites its whole spell book."""
    project: Project
    """What is worked on."""
    spell: Spell | None = None
    """The spell that is researched or learned."""
    spell_level: SpellLevel | None = None
    """ITEM only: the level of the spell that it copies."""
    uses: Annotated[int, Field(ge=1, le=100)] = 1
    """How many times the item can produce that spell."""
    cost_gp: Gold | None = None
    """The referee's price for anything that copies no spell: as a rule, 10,000 to 100,000."""
    time: Duration | None = None
    """The referee's time for it: as a rule, a month to a year."""
    reserved_for: Magic | None = None
    """ITEM only: the one kind of caster that could use it."""
    weapon: Weapon | None = None
    """ITEM only: the weapon that it is."""
    armor: Armor | None = None
    """ITEM only: the armour that it is."""
    failure_percent: Annotated[int, Field(ge=LEAST_FAILURE_PERCENT, le=100)] = LEAST_FAILURE_PERCENT
    """The chance that research fails."""

    @model_validator(mode="after")
    def _project_has_what_it_needs(self) -> Self:
        project = self.project
        only(self, project in _SPELL_PROJECTS, "to a spell that is researched or learned", "spell")
        only(self, project is Project.ITEM, "to an ITEM", "spell_level", "reserved_for", "weapon", "armor")
        only(self, project in (Project.ITEM, Project.OTHER), "to an ITEM or OTHER", "cost_gp", "time")
        only(self, project not in _BOOK_PROJECTS, "to research", "failure_percent")
        only(self, self.spell_level, "with spellLevel", "uses")
        together(self, "cost_gp", "time")
        at_most_one(self, "weapon", "armor")
        required(self, project in _SPELL_PROJECTS, f"for {project}", "spell")
        required(self, project is Project.OTHER, "for OTHER", "cost_gp")
        if project is Project.ITEM:
            exactly_one(self, "spell_level", "cost_gp")
        if self.spell and page_of(self.spell.as_cast_by(Magic.ARCANE), self.character.spell_book):
            raise BadInput("spell", "is already in the spell book")
        return self


class ResearchResult(Result):
    """What the work costs, and whether it bears fruit."""

    success: bool
    """False: the time and money are lost."""
    roll: int | None
    """The d100, for research."""
    cost_gp: int
    """The price. It is not taken from the sheet."""
    time: Duration
    """The time."""
    character: Character
    """The sheet, with any new spell in its book."""


def _weeks(amount: int) -> Duration:
    return Duration(amount=amount, unit=TimeUnit.WEEKS)


def _refuse_unfit_maker(work: ResearchInput, magic: Magic) -> None:
    table = work.character.class_table()
    unusable = (work.weapon and not table.wields(work.weapon)) or (
        work.armor and work.armor not in table.armor
    )
    if work.reserved_for not in (None, magic) or (magic is Magic.DIVINE and unusable):
        raise ruleset.forbids("bx.item-creation-eligibility", divine=magic is Magic.DIVINE)


def _cost_and_time(work: ResearchInput, play: Play) -> tuple[int, Duration]:
    """The project's cost in gold pieces, and its time."""
    if work.project is Project.LEARN_FROM_MENTOR:
        play.explain("bx.spell-book", "mentor")
        return 0, _weeks(1)
    if work.project is Project.REWRITE_BOOK:
        levels = sum(spell.level for spell in work.character.spell_book)
        rule, cost, time = "bx.spell-book-replacement", GOLD_PER_SPELL_LEVEL * levels, _weeks(levels)
    elif work.spell:
        rule, cost, time = (
            "bx.spell-research",
            GOLD_PER_SPELL_LEVEL * work.spell.level,
            _weeks(2 * work.spell.level),
        )
    else:
        levels = (work.spell_level or 0) * work.uses
        rule, cost, time = (
            "bx.item-creation-cost",
            work.cost_gp or GOLD_PER_ITEM_LEVEL * levels,
            work.time or _weeks(levels),
        )
    play.explain(rule, cost=cost, time=time)
    return cost, time


@ruleset.operation(
    rules=ruleset.rule_ids(
        "spell-research spell-lists spell-book spell-book-replacement item-creation-eligibility item-creation-cost",
        "research-failure damage-and-death condition",
    ),
    example=ResearchInput(character=EXAMPLE_MAGE, project=Project.ITEM, spell_level=1, uses=3),
)
def research(work: ResearchInput, play: Play) -> ResearchResult:
    """Research a spell, create a magic item, learn from a mentor or rewrite a lost book.

    Draws a d100 for failure, except with a mentor or for a lost book.
    """
    caster = work.character
    magic = magic_of(caster, "bx.spell-research")
    if work.spell:
        work = work.model_copy(update={"spell": work.spell.as_cast_by(magic)})
    refuse_off_list([work.spell] if work.spell else [], magic)
    if work.project in _BOOK_PROJECTS and magic is Magic.DIVINE:
        raise ruleset.forbids("bx.spell-book", "divine")
    if work.project is Project.REWRITE_BOOK and not caster.spell_book:
        raise ruleset.forbids("bx.spell-book-replacement")
    if work.spell and not caster.slots(work.spell.level):
        raise ruleset.forbids("bx.spell-research", "level", level=work.spell.level)
    book = caster.spell_book
    if work.spell and magic is Magic.ARCANE:
        book = (*book, work.spell.changed(reversed=False))
        # Only this spell's level is checked, since energy drain can leave too many spells of another.
        peers = tuple(page for page in book if page.level == work.spell.level)
        refuse_overfull_book(peers, caster.spell_slots)
    _refuse_unfit_maker(work, magic)
    cost, time = _cost_and_time(work, play)
    roll, success = None, True
    if work.project not in _BOOK_PROJECTS:
        roll = play.die(100, "research")
        success = roll > work.failure_percent
        play.explain("bx.research-failure", roll=roll, percent=work.failure_percent, success=success)
    play.conclude("research", success=success, cost=cost, time=time)
    after = caster.changed(spell_book=book) if success else caster
    return ResearchResult(success=success, roll=roll, cost_gp=cost, time=time, character=after)


ruleset.table(
    "item-creation-examples",
    rules=["bx.item-creation-cost"],
    columns=["item", "months", "costGp"],
    rows=[["DAGGER_PLUS_1", 2, 10_000], ["CHAINMAIL_PLUS_1", 4, 10_000], ["DISPLACER_CLOAK", 12, 100_000]],
)
