"""A session of preparing spells, at the start of the day or later."""

from collections import Counter
from enum import auto
from math import ceil
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name, Play, Result
from arbitre.engine.checks import at_most_one, only, required, under
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import Class, Magic
from arbitre.rulesets.srd35.casters.spell_lists import check_level, require_access
from arbitre.rulesets.srd35.casting.feats import require_feats
from arbitre.rulesets.srd35.measures import Hour
from arbitre.rulesets.srd35.preparation.choices import SpellChoice
from arbitre.rulesets.srd35.preparation.dropping import Place, make_room
from arbitre.rulesets.srd35.preparation.from_spellbook import (
    is_from_memory,
    level_in_book,
    understands_borrowed,
)
from arbitre.rulesets.srd35.preparation.prayer import Prayer, level_by_prayer
from arbitre.rulesets.srd35.preparation.prepared_spells import prepared_copies, without_copy
from arbitre.rulesets.srd35.preparation.rest import SHORTEST_SESSION, Rest, require_rest, still_spent
from arbitre.rulesets.srd35.sheet import (
    Caster,
    KnownSpell,
    PreparedSpell,
    as_listed,
    free_slots,
    known_spell,
    slot_count,
)
from arbitre.rulesets.srd35.spells.spell import Spell

FULL_SESSION = 60


class Hindrance(Choice):
    """What keeps a caster from preparing. DARKNESS hinders only a wizard who has to read."""

    DISTRACTION = auto()
    BAD_WEATHER = auto()
    DAMAGE = auto()
    FAILED_SAVE = auto()
    DARKNESS = auto()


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
        arcane = self.caster.magic is Magic.ARCANE
        only(self, self.new_day and arcane, "to a wizard's new day", "rest")
        only(self, self.new_day and not arcane, "to a divine caster's new day", "prayer")
        only(self, wizard, "to a wizard", "has_spellbook")
        at_most_one(self, "drop_all", "drop")
        cleric = self.caster.character_class is Class.CLERIC
        for index, choice in enumerate(self.spells):
            with under(f"spells.{index}"):
                only(choice, wizard, "to a wizard", "borrowed")
                required(
                    choice,
                    cleric and choice.domain_slot,
                    "for a domain slot, to name the domain",
                    "spell.levels",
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


def _start_session(session: PrepareInput, play: Play) -> Caster:
    caster = session.caster
    if caster.spontaneous:
        raise ruleset.forbids("srd35.caster-classes", "spontaneous")
    reads = caster.magic is Magic.ARCANE and not all(map(is_from_memory, session.spells))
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
        copy = next((each for each in prepared_copies(caster, name) if each in kept), None)
        if copy is None:
            raise BadInput(
                f"drop.{index}",
                "is not among the prepared spells",
                french="n’est pas parmi les sorts préparés",
            )
        kept = without_copy(kept, copy)
    return caster.changed(prepared=kept, spent=still_spent(caster, session.hour, play))


def _plan(
    session: PrepareInput, caster: Caster, play: Play
) -> tuple[Caster, list[tuple[PreparedSpell, bool]]]:
    """The sheet with room for the copies, then each and whether its book is borrowed. Refuses before any die."""
    plan: list[tuple[PreparedSpell, bool]] = []
    wanted: Counter[Place] = Counter()
    for index, asked in enumerate(session.spells):
        choice = asked.model_copy(update={"spell": as_listed(session.caster.known, asked.spell)})
        feats, heighten_to = choice.metamagic, choice.heighten_to
        name, domain = choice.spell.name, choice.domain_slot
        if not domain and (known := known_spell(caster, name)):
            check_level(caster, choice.spell, known.level, f"spells.{index}.spell")
        if caster.magic is Magic.ARCANE:
            level = level_in_book(session.caster, choice, session.has_spellbook)
        else:
            level = level_by_prayer(caster, choice)
        require_access(caster, choice.spell, heighten_to or level)
        lowest = require_feats(caster, choice.spell, level, feats, heighten_to, play, spontaneous=False)
        slot = lowest if choice.slot_level is None else choice.slot_level
        if slot < lowest:
            raise ruleset.forbids("srd35.higher-slot", spell=name, level=lowest)
        wanted[slot, domain] += choice.copies
        caster = make_room(caster, session.caster, (slot, domain), wanted)
        if (lacking := wanted[slot, domain] - free_slots(caster, slot, domain)) > 0:
            raise ruleset.forbids(
                _why_full(session, caster, slot, domain, lacking), "full", level=slot, spell=name
            )
        if slot > lowest:
            play.explain("srd35.higher-slot", spell=name, level=lowest, slot=slot)
        if domain:
            play.explain("srd35.domain-slot", "filled", spell=name, level=slot)
        copy = PreparedSpell(
            name=name,
            level=level,
            slot_level=slot,
            domain_slot=domain,
            metamagic=feats,
            heighten_to=heighten_to,
        )
        plan += [(copy, choice.borrowed is not None)] * choice.copies
    return caster, plan


def _why_full(session: PrepareInput, caster: Caster, slot: int, domain: bool, lacking: int) -> str:
    """The rule to cite when there are too few slots."""
    if slot_count(caster, slot, domain) and not session.new_day:
        return "srd35.open-slots"
    if lacking <= sum(each.level == slot and each.domain_slot == domain for each in caster.spent):
        return "srd35.recent-casting"
    return "srd35.domain-slot" if domain else "srd35.prepare-spells"


def _names_with_counts(ready: list[PreparedSpell]) -> list[str]:
    counts = Counter(copy.name for copy in ready)
    return [name if count == 1 else f"{name} ×{count}" for name, count in counts.items()]


@ruleset.operation(
    rules=ruleset.rule_ids(
        "caster-classes wizard-rest divine-prayer-time recent-casting preparation-conditions",
        "preparation-time prepare-spells open-slots higher-slot minimum-ability spell-level learn-spell",
        "borrowed-spellbook divine-spell-list domain-slot metamagic",
    ),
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
    caster, plan = _plan(session, _start_session(session, play), play)
    ready: list[PreparedSpell] = []
    failed: dict[str, str] = {}
    for copy, borrowed in plan:
        if borrowed and (copy.name.casefold() in failed or not understands_borrowed(caster, copy, play)):
            failed.setdefault(copy.name.casefold(), copy.name)
        else:
            ready.append(copy)
    quota = sum(row.total for row in caster.slots)
    minutes = max(ceil(FULL_SESSION * len(plan) / max(quota, 1)), SHORTEST_SESSION)
    if ready:
        play.explain("srd35.prepare-spells", spells=_names_with_counts(ready), kept=len(caster.prepared))
    play.explain("srd35.preparation-time", count=len(plan), quota=quota, minutes=minutes)
    play.conclude("prepare", count=len(ready), minutes=minutes)
    return PrepareResult(
        caster=caster.changed(prepared=(*caster.prepared, *ready)),
        prepared=len(ready),
        minutes=minutes,
        failed=tuple(failed.values()),
    )
