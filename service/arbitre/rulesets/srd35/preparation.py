"""Preparing spells, from a spellbook or by prayer."""

from collections import Counter
from enum import auto
from math import ceil
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.classes import Class, Magic
from arbitre.rulesets.srd35.measures import Hour, SpellLevel
from arbitre.rulesets.srd35.resting import SHORTEST_SESSION, Rest, require_rest, still_spent
from arbitre.rulesets.srd35.sheet import (
    Caster,
    KnownSpell,
    PreparedSpell,
    capacity,
    is_open,
    known_spell,
    room,
)
from arbitre.rulesets.srd35.slots import (
    check_level,
    copies,
    is_untaught,
    require_ability,
    require_listing,
    without,
)
from arbitre.rulesets.srd35.spells import Spell, domain_levels, listed_level

FULL_SESSION = 60
BORROWED_DC = 15
READ_MAGIC = ("read magic", "lecture de la magie")


class Hindrance(Choice):
    """What keeps a caster from preparing. DARKNESS hinders only a wizard who has to read."""

    DISTRACTION = auto()
    BAD_WEATHER = auto()
    DAMAGE = auto()
    FAILED_SAVE = auto()
    DARKNESS = auto()


class Prayer(Choice):
    """When a divine caster prays: at the set hour, at the first chance after it, or later still."""

    ON_TIME = auto()
    FIRST_CHANCE = auto()
    LATER = auto()


class BorrowedBook(Input):
    """Another wizard's spellbook."""

    deciphered: bool = True
    """Whether this spell has been deciphered in it."""
    failed_today: bool = False
    """Whether preparing this spell from it has already failed today."""


class SpellChoice(Input):
    """A spell to prepare."""

    spell: Spell
    """The spell. A domain slot needs `levels`, which says what domains have it."""
    copies: Annotated[int, Field(ge=1, le=20)] = 1
    """How many times."""
    slot_level: SpellLevel | None = None
    """The level of the slot. Absent: the spell's own."""
    domain_slot: bool = False
    """Whether it goes in a cleric's domain slot."""
    borrowed: BorrowedBook | None = None
    """Given when a wizard prepares it from another's book."""


class PrepareInput(Input):
    """A wizard, cleric, druid, paladin or ranger who prepares spells."""

    caster: Caster
    """The sheet."""
    spells: Annotated[tuple[SpellChoice, ...], Field(max_length=100)] = ()
    """The spells to prepare. Slots may be left open."""
    new_day: bool = True
    """Whether this session starts the day and gives spent slots back. A later one only fills open slots."""
    drop: Annotated[tuple[Name, ...], Field(max_length=200)] = ()
    """Prepared spells to give up, one copy for each entry. The others are kept."""
    drop_all: bool = False
    """Whether to give up every prepared spell."""
    rest: Rest | None = None
    """A wizard's rest before a new day. Absent: 8 unbroken hours."""
    prayer: Prayer | None = None
    """When a divine caster prays for a new day. Absent: on time."""
    hindrances: Annotated[tuple[Hindrance, ...], Field(max_length=5)] = ()
    """What is wrong with the surroundings."""
    has_spellbook: bool = True
    """Whether a wizard's own book is at hand. "Read magic" or "Lecture de la magie" needs none."""
    hour: Hour | None = None
    """The time on the caller's game clock, needed on a new day if spent slots have one."""

    @model_validator(mode="after")
    def _suits_the_class(self) -> Self:
        wizard = self.caster.character_class is Class.WIZARD
        if self.rest and not (self.new_day and self.caster.magic is Magic.ARCANE):
            raise BadInput("rest", "counts only for a wizard's new day")
        if self.prayer and not (self.new_day and self.caster.magic is Magic.DIVINE):
            raise BadInput("prayer", "counts only for a divine caster's new day")
        if not (self.has_spellbook or wizard):
            raise BadInput("hasSpellbook", "counts only for a wizard")
        if self.drop and self.drop_all:
            raise BadInput("drop", "give drop or dropAll, not both")
        for index, choice in enumerate(self.spells):
            if choice.borrowed and not wizard:
                raise BadInput(f"spells.{index}.borrowed", "only a wizard prepares from a book")
            if choice.domain_slot and self.caster.character_class is Class.CLERIC and not choice.spell.levels:
                raise BadInput(
                    f"spells.{index}.spell.levels", "is needed for a domain slot, to name the domain"
                )
        return self


class PrepareResult(Result):
    """The spells now ready."""

    caster: Caster
    """The sheet afterwards."""
    prepared: int
    """How many spells this session prepared."""
    minutes: int
    """How long it took."""
    failed: tuple[str, ...]
    """The spells that a borrowed book did not yield, and will not until tomorrow."""


def _is_by_heart(choice: SpellChoice) -> bool:
    return choice.spell.name.casefold() in READ_MAGIC and not choice.borrowed


def _start_session(session: PrepareInput, play: Play) -> Caster:
    caster = session.caster
    if caster.spontaneous:
        raise ruleset.forbids("srd35.caster-classes", "spontaneous")
    reads = caster.magic is Magic.ARCANE and not all(map(_is_by_heart, session.spells))
    for hindrance in session.hindrances:
        if hindrance is not Hindrance.DARKNESS or reads:
            raise ruleset.forbids("srd35.preparation-conditions", "hindered", hindrance=hindrance)
    if not session.new_day:
        if session.drop or session.drop_all:
            raise ruleset.forbids("srd35.open-slots", "swap")
        play.explain("srd35.open-slots")
        return caster
    if caster.magic is Magic.ARCANE:
        require_rest(session.rest or Rest(), "srd35.wizard-rest", play)
    elif session.prayer is Prayer.LATER:
        raise ruleset.forbids("srd35.divine-prayer-time")
    else:
        play.explain("srd35.divine-prayer-time", late=session.prayer is Prayer.FIRST_CHANCE)
    kept = () if session.drop_all else caster.prepared
    for index, name in enumerate(session.drop):
        copy = next((each for each in copies(caster, name) if each in kept), None)
        if copy is None:
            raise BadInput(f"drop.{index}", "is not among the prepared spells")
        kept = without(kept, copy)
    return caster.changed(prepared=kept, spent=still_spent(caster, session.hour, play))


def _level_in_book(session: PrepareInput, choice: SpellChoice, field: str) -> int:
    wizard, name = session.caster, choice.spell.name
    if _is_by_heart(choice):
        return require_listing(wizard, choice.spell)
    known = known_spell(wizard, name)
    if known is None:
        rule = "srd35.borrowed-spellbook" if choice.borrowed else "srd35.prepare-spells"
        raise ruleset.forbids(rule, "unknown", spell=name)
    check_level(wizard, choice.spell, known.level, field)
    if (school := known.school or choice.spell.school) in wizard.prohibited_schools:
        raise ruleset.forbids("srd35.learn-spell", "prohibited", spell=name, school=school)
    if choice.borrowed is None:
        if known.lost or not session.has_spellbook:
            raise ruleset.forbids("srd35.preparation-conditions", "no-book", spell=name)
    elif not choice.borrowed.deciphered:
        raise ruleset.forbids("srd35.borrowed-spellbook", "undeciphered", spell=name)
    elif choice.borrowed.failed_today:
        raise ruleset.forbids("srd35.borrowed-spellbook", "today", spell=name)
    return known.level


def _level_by_prayer(caster: Caster, choice: SpellChoice) -> int:
    spell = choice.spell
    if is_untaught(caster, spell):
        raise ruleset.forbids("srd35.divine-spell-list", "researched", spell=spell.name)
    in_domains = domain_levels(spell, caster.domains)
    if choice.domain_slot:
        if not in_domains:
            raise ruleset.forbids("srd35.domain-slot", "foreign", spell=spell.name)
        return choice.slot_level if choice.slot_level in in_domains else in_domains[0]
    level = listed_level(spell, caster.character_class)
    if level is None and in_domains:
        raise ruleset.forbids("srd35.domain-slot", "only", spell=spell.name)
    if level is None or not is_open(caster, level):
        raise ruleset.forbids("srd35.divine-spell-list", "unlisted", spell=spell.name)
    return level


def _plan(session: PrepareInput, caster: Caster, play: Play) -> list[tuple[PreparedSpell, bool]]:
    """Every copy asked for, and whether it is from a borrowed book. Refuses before any die is drawn."""
    plan: list[tuple[PreparedSpell, bool]] = []
    left: dict[tuple[int, bool], int] = {}
    for index, choice in enumerate(session.spells):
        name, domain = choice.spell.name, choice.domain_slot
        if caster.magic is Magic.ARCANE:
            level = _level_in_book(session, choice, f"spells.{index}.spell")
        else:
            level = _level_by_prayer(caster, choice)
        require_ability(caster, level)
        slot = level if choice.slot_level is None else choice.slot_level
        if slot < level:
            raise ruleset.forbids("srd35.higher-slot", spell=name, level=level)
        left[slot, domain] = left.get((slot, domain), room(caster, slot, domain)) - choice.copies
        if left[slot, domain] < 0:
            raise ruleset.forbids(
                _why_full(session, caster, slot, domain, -left[slot, domain]), "full", level=slot, spell=name
            )
        if slot > level:
            play.explain("srd35.higher-slot", spell=name, level=level, slot=slot)
        if domain:
            play.explain("srd35.domain-slot", "filled", spell=name, level=slot)
        copy = PreparedSpell(name=name, level=level, slot_level=slot, domain_slot=domain)
        plan += [(copy, choice.borrowed is not None)] * choice.copies
    return plan


def _why_full(session: PrepareInput, caster: Caster, slot: int, domain: bool, lacking: int) -> str:
    if capacity(caster, slot, domain) and not session.new_day:
        return "srd35.open-slots"
    if lacking <= sum(each.level == slot and each.domain_slot == domain for each in caster.spent):
        return "srd35.recent-casting"
    return "srd35.domain-slot" if domain else "srd35.prepare-spells"


def _counted(ready: list[PreparedSpell]) -> list[str]:
    counts = Counter(copy.name for copy in ready)
    return [name if count == 1 else f"{name} ×{count}" for name, count in counts.items()]


def _grasps(wizard: Caster, copy: PreparedSpell, play: Play) -> bool:
    total, dc = play.die(20, "spellcraft") + wizard.spellcraft, BORROWED_DC + copy.level
    success = total >= dc
    play.explain("srd35.borrowed-spellbook", spell=copy.name, total=total, dc=dc, success=success)
    return success


@ruleset.operation(
    rules=[
        "srd35.caster-classes",
        "srd35.wizard-rest",
        "srd35.divine-prayer-time",
        "srd35.recent-casting",
        "srd35.preparation-conditions",
        "srd35.preparation-time",
        "srd35.prepare-spells",
        "srd35.open-slots",
        "srd35.higher-slot",
        "srd35.minimum-ability",
        "srd35.spell-level",
        "srd35.learn-spell",
        "srd35.borrowed-spellbook",
        "srd35.divine-spell-list",
        "srd35.domain-slot",
    ],
    example=PrepareInput(
        caster=Caster(
            character_class=Class.WIZARD, level=3, ability_score=16, known=(KnownSpell(name="Web", level=2),)
        ),
        spells=(SpellChoice(spell=Spell(name="Web", level=2), copies=2),),
    ),
)
def prepare(session: PrepareInput, play: Play) -> PrepareResult:
    """Prepare spells after rest or prayer, or fill open slots later in the day.

    Draws a Spellcraft d20 for each copy from a borrowed book, in order, until that spell fails.
    """
    play.spend(200 + 50 * len(session.spells))
    caster = _start_session(session, play)
    plan = _plan(session, caster, play)
    ready: list[PreparedSpell] = []
    failed: dict[str, str] = {}
    for copy, borrowed in plan:
        if borrowed and (copy.name.casefold() in failed or not _grasps(caster, copy, play)):
            failed.setdefault(copy.name.casefold(), copy.name)
        else:
            ready.append(copy)
    quota = sum(row.total for row in caster.slots)
    minutes = max(ceil(FULL_SESSION * len(plan) / max(quota, 1)), SHORTEST_SESSION)
    if ready:
        play.explain("srd35.prepare-spells", spells=_counted(ready), kept=len(caster.prepared))
    play.explain("srd35.preparation-time", count=len(plan), quota=quota, minutes=minutes)
    play.conclude("prepare", count=len(ready), minutes=minutes)
    return PrepareResult(
        caster=caster.changed(prepared=(*caster.prepared, *ready)),
        prepared=len(ready),
        minutes=minutes,
        failed=tuple(failed.values()),
    )
