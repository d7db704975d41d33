"""Gaining a level, and the spells that come with it."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Play, Result
from arbitre.engine.checks import distinct, exactly_when, only
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import CLASS_LEVELS, SPELL_LEVELS, Class, Magic
from arbitre.rulesets.srd35.casters.experience import Experience
from arbitre.rulesets.srd35.casters.spell_lists import require_ability, require_school, require_spells_known
from arbitre.rulesets.srd35.measures import Xp
from arbitre.rulesets.srd35.schools.subschools import School
from arbitre.rulesets.srd35.sheet import Caster, KnownSpell, has_spell_level, known_spell, spell_key
from arbitre.rulesets.srd35.spellbooks.scribing import require_pages, with_known
from arbitre.rulesets.srd35.spells.named import NamedSpell
from arbitre.rulesets.srd35.spells.spell import SPELLS, listed_level

FREE_SPELLS = 2


class NewSpell(NamedSpell):
    """A spell chosen on gaining a level."""

    school: School | None = None
    """Its school, needed for a specialist wizard."""
    on_class_list: bool = True
    """Whether it is on the class's list. With an `id`, the compendium must agree."""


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
        raise BadInput(
            "caster.level",
            "is already 20, where the class tables end",
            french="est déjà de 20, où s’arrêtent les tables",
        )
    exactly_when(gain, experience, "when the sheet keeps experience", "level_starts_at")
    if experience and gain.level_starts_at is not None:
        if not experience.level_starts_at < gain.level_starts_at <= experience.points:
            raise BadInput("levelStartsAt", "must be above the last level's, and within the caster's points")
        experience = Experience(points=experience.points, level_starts_at=gain.level_starts_at)
    distinct([spell_key(spell.name) for spell in gain.spells], "spells")
    for index, spell in enumerate(gain.spells):
        if known_spell(caster, spell.name):
            raise BadInput(f"spells.{index}.name", "is already known", french="est déjà connu")
        listed = listed_level(SPELLS[spell.id], caster.character_class) if spell.id else None
        if listed not in (None, spell.level):
            raise BadInput(
                f"spells.{index}.level",
                f"differs from the class list, which has it at level {listed}",
                french=f"diffère de la liste de la classe, où il est de niveau {listed}",
            )
    learned = [KnownSpell(name=spell.name, level=spell.level, school=spell.school) for spell in gain.spells]
    return with_known(
        caster.changed(level=caster.level + 1, experience=experience), (*caster.known, *learned)
    )


def _is_on_the_list(caster: Caster, spell: NewSpell) -> bool:
    unlisted = spell.id is not None and listed_level(SPELLS[spell.id], caster.character_class) is None
    return spell.on_class_list and not unlisted


def _check_free_spells(wizard: Caster, spells: tuple[NewSpell, ...]) -> None:
    if len(spells) != FREE_SPELLS:
        raise ruleset.forbids("srd35.level-up-spells", "number")
    for index, spell in enumerate(spells):
        require_school(wizard, spell.name, spell.school, "srd35.level-up-spells", f"spells.{index}.school")
        if not has_spell_level(wizard, spell.level):
            raise ruleset.forbids("srd35.level-up-spells", "level", spell=spell.name)
        require_ability(wizard, spell.level)
    if wizard.specialty and all(spell.school is not wizard.specialty for spell in spells):
        raise ruleset.forbids("srd35.level-up-spells", "specialty", school=wizard.specialty)
    require_pages(wizard)


@ruleset.operation(
    rules=ruleset.rule_ids(
        "level-up-spells spontaneous-new-spells divine-spell-list minimum-ability spellbook-pages"
    ),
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
        level
        for level in SPELL_LEVELS
        if has_spell_level(caster, level) and not has_spell_level(gain.caster, level)
    )
    only(gain, caster.magic is Magic.ARCANE, "to an arcane caster: a divine one has the whole list", "spells")
    if caster.magic is Magic.DIVINE:
        if opened:
            play.explain("srd35.divine-spell-list", level=opened[-1])
    else:
        rule = "srd35.spontaneous-new-spells" if caster.spontaneous else "srd35.level-up-spells"
        off_list = next((spell for spell in gain.spells if not _is_on_the_list(caster, spell)), None)
        if off_list and not gain.off_list_permitted:
            raise ruleset.forbids(rule, "list", spell=off_list.name)
        if caster.spontaneous:
            require_spells_known(caster, [spell.level for spell in gain.spells])
        else:
            _check_free_spells(caster, gain.spells)
        if names:
            play.explain(rule, spells=names)
    play.conclude("level-up", character_class=caster.character_class, level=caster.level, spells=names)
    return LevelUpResult(caster=caster, new_spell_levels=opened)
