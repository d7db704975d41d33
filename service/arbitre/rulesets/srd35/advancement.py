"""Drawing up a caster's sheet, and gaining a level."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Name, Phrase, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.classes import (
    CASTING,
    CLASS_LEVELS,
    SPELL_LEVELS,
    Class,
    Domain,
    Magic,
    minimum_score,
)
from arbitre.rulesets.srd35.measures import SpellLevel, Xp, refuse_repeats
from arbitre.rulesets.srd35.requirements import Experience
from arbitre.rulesets.srd35.schools import School
from arbitre.rulesets.srd35.sheet import (
    PAGES_PER_BOOK,
    Caster,
    KnownSpell,
    Morality,
    converts_to,
    is_open,
    known_spell,
)
from arbitre.rulesets.srd35.slots import require_ability
from arbitre.rulesets.srd35.spells import SpellFamily

FREE_SPELLS = 2


def require_pages(wizard: Caster) -> None:
    """Refuse a sheet whose spells overflow its books."""
    if wizard.spellbook_pages > wizard.spellbooks * PAGES_PER_BOOK:
        raise ruleset.forbids(
            "srd35.spellbook-pages", pages=wizard.spellbook_pages, capacity=wizard.spellbooks * PAGES_PER_BOOK
        )


def require_school(wizard: Caster, name: str, school: School | None, rule: str, field: str) -> None:
    """Refuse a spell of a school that a specialist gave up."""
    if school is None and (wizard.specialty or wizard.prohibited_schools):
        raise BadInput(field, "is needed for a specialist wizard")
    if school in wizard.prohibited_schools:
        raise ruleset.forbids(rule, "prohibited", spell=name, school=school)


def _unlearned(caster: Caster, level: int) -> int:
    """How many more spells of a level a bard or sorcerer may know."""
    allowed = CASTING[caster.character_class].spells_known(caster.level, level, caster.ability_score)
    return allowed - sum(spell.level == level for spell in caster.known)


def _require_repertoire(caster: Caster, levels: list[int]) -> None:
    for level in levels:
        if _unlearned(caster, level) < 0:
            allowed = CASTING[caster.character_class].spells_known(caster.level, level, caster.ability_score)
            raise ruleset.forbids("srd35.spontaneous-new-spells", "number", level=level, allowed=allowed)


class CasterSheetInput(Input):
    """A sheet to draw up or to check."""

    caster: Caster
    """The sheet. A class, a level and an ability score are enough."""


class CasterSheetResult(Result):
    """The sheet, with its slots worked out."""

    caster: Caster
    """The sheet."""
    converts_to: SpellFamily | None
    """What a cleric or druid may trade a prepared spell for."""
    spells_to_choose: tuple[int, ...]
    """For a bard or sorcerer, how many more spells of each level, from 0, the class table allows."""


@ruleset.operation(
    rules=[
        "srd35.caster-classes",
        "srd35.minimum-ability",
        "srd35.domain-slot",
        "srd35.cure-or-inflict",
        "srd35.spontaneous-new-spells",
        "srd35.spellbook-pages",
        "srd35.learn-spell",
    ],
    example=CasterSheetInput(
        caster=Caster(
            character_class=Class.CLERIC,
            level=5,
            ability_score=16,
            domains=(Domain.SUN, Domain.HEALING),
            alignment=Morality.GOOD,
        )
    ),
)
def caster_sheet(draft: CasterSheetInput, play: Play) -> CasterSheetResult:
    """Draw up a caster's sheet, with bonus and domain slots, and check the spells that it knows.

    Draws nothing.
    """
    caster = draft.caster
    casting = CASTING[caster.character_class]
    require_pages(caster)
    for spell in caster.known:
        if spell.school in caster.prohibited_schools:
            raise ruleset.forbids("srd35.learn-spell", "prohibited", spell=spell.name, school=spell.school)
    if caster.spontaneous:
        _require_repertoire(caster, list(SPELL_LEVELS))
    play.explain(
        "srd35.caster-classes", magic=caster.magic, spontaneous=caster.spontaneous, ability=casting.ability
    )
    if beyond := next((row for row in caster.slots if not row.castable), None):
        play.explain(
            "srd35.minimum-ability",
            ability=casting.ability,
            needed=minimum_score(beyond.level),
            level=beyond.level,
        )
    family = converts_to(caster)
    if caster.character_class is Class.CLERIC:
        play.explain("srd35.domain-slot")
        if family:
            play.explain("srd35.cure-or-inflict", family=family)
    slots = [Phrase("slots", count=row.total, level=row.level) for row in caster.slots if row.total]
    play.conclude("caster-sheet", character_class=caster.character_class, level=caster.level, slots=slots)
    to_choose = tuple(_unlearned(caster, level) for level in SPELL_LEVELS) if caster.spontaneous else ()
    return CasterSheetResult(caster=caster, converts_to=family, spells_to_choose=to_choose)


class NewSpell(Input):
    """A spell chosen on gaining a level."""

    name: Name
    """Its name."""
    level: SpellLevel
    """Its level for this caster."""
    school: School | None = None
    """Its school, needed for a specialist wizard."""
    on_class_list: bool = True
    """Whether it is on the class's list."""


class LevelUpInput(Input):
    """A caster who gains a level in the class."""

    caster: Caster
    """The sheet before."""
    spells: Annotated[tuple[NewSpell, ...], Field(max_length=50)] = ()
    """A wizard's two spells, or those that the table adds for a bard or sorcerer. A divine caster picks none."""
    off_list_permitted: bool = False
    """Whether the referee allows spells from outside the class's list."""
    level_starts_at: Xp | None = None
    """The experience at which the new level begins, needed if the sheet keeps experience."""


class LevelUpResult(Result):
    """The caster at the new level."""

    caster: Caster
    """The sheet afterwards."""
    new_spell_levels: tuple[int, ...]
    """The spell levels that this level opens."""


def _advance(gain: LevelUpInput) -> Caster:
    caster, experience = gain.caster, gain.caster.experience
    if caster.level == CLASS_LEVELS[-1]:
        raise BadInput("caster.level", "is already 20, where the class tables end")
    if (experience is None) != (gain.level_starts_at is None):
        raise BadInput("levelStartsAt", "is needed if the sheet keeps experience, and not otherwise")
    if experience and gain.level_starts_at is not None:
        if not experience.level_starts_at < gain.level_starts_at <= experience.points:
            raise BadInput("levelStartsAt", "must be above the last level's, and within the caster's points")
        experience = Experience(points=experience.points, level_starts_at=gain.level_starts_at)
    refuse_repeats("spells", [spell.name.casefold() for spell in gain.spells])
    for index, spell in enumerate(gain.spells):
        if known_spell(caster, spell.name):
            raise BadInput(f"spells.{index}.name", "is already known")
    learned = [KnownSpell(name=spell.name, level=spell.level, school=spell.school) for spell in gain.spells]
    return caster.changed(level=caster.level + 1, experience=experience, known=(*caster.known, *learned))


def _check_research(wizard: Caster, spells: tuple[NewSpell, ...]) -> None:
    if len(spells) != FREE_SPELLS:
        raise ruleset.forbids("srd35.level-up-spells", "number")
    for index, spell in enumerate(spells):
        require_school(wizard, spell.name, spell.school, "srd35.level-up-spells", f"spells.{index}.school")
        if not is_open(wizard, spell.level):
            raise ruleset.forbids("srd35.level-up-spells", "level", spell=spell.name)
        require_ability(wizard, spell.level)
    if wizard.specialty and all(spell.school is not wizard.specialty for spell in spells):
        raise ruleset.forbids("srd35.level-up-spells", "specialty", school=wizard.specialty)
    require_pages(wizard)


@ruleset.operation(
    rules=[
        "srd35.level-up-spells",
        "srd35.spontaneous-new-spells",
        "srd35.divine-spell-list",
        "srd35.minimum-ability",
        "srd35.spellbook-pages",
    ],
    example=LevelUpInput(
        caster=Caster(character_class=Class.WIZARD, level=4, ability_score=17),
        spells=(NewSpell(name="Fireball", level=3), NewSpell(name="Fly", level=3)),
    ),
)
def level_up(gain: LevelUpInput, play: Play) -> LevelUpResult:
    """Gain a class level, and the spells that come with it.

    Draws nothing.
    """
    caster = _advance(gain)
    names = [spell.name for spell in gain.spells]
    opened = tuple(
        level for level in SPELL_LEVELS if is_open(caster, level) and not is_open(gain.caster, level)
    )
    if caster.magic is Magic.DIVINE:
        if names:
            raise BadInput("spells", "a divine caster picks none: the whole class list is open")
        if opened:
            play.explain("srd35.divine-spell-list", level=opened[-1])
    else:
        rule = "srd35.spontaneous-new-spells" if caster.spontaneous else "srd35.level-up-spells"
        stranger = next((spell for spell in gain.spells if not spell.on_class_list), None)
        if stranger and not gain.off_list_permitted:
            raise ruleset.forbids(rule, "list", spell=stranger.name)
        if caster.spontaneous:
            _require_repertoire(caster, [spell.level for spell in gain.spells])
        else:
            _check_research(caster, gain.spells)
        if names:
            play.explain(rule, spells=names)
    play.conclude("level-up", character_class=caster.character_class, level=caster.level, spells=names)
    return LevelUpResult(caster=caster, new_spell_levels=opened)
