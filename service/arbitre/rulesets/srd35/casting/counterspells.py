"""Counterspells, and dispelling a spell as it is cast."""

from collections import Counter
from enum import auto
from functools import partial
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Name, Play, Result
from arbitre.engine.checks import given, only, required
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import Class
from arbitre.rulesets.srd35.casters.special_abilities import POWER_RULES, TRAITS, PowerKind
from arbitre.rulesets.srd35.casting.incantation import (
    INCANTATION_RULES,
    Incantation,
    IncantationInput,
    recite,
)
from arbitre.rulesets.srd35.casting.slots import SpendSlotResult
from arbitre.rulesets.srd35.dry_run import dry
from arbitre.rulesets.srd35.measures import CasterLevel, Dc, Distance
from arbitre.rulesets.srd35.sheet import Caster, PreparedSpell, same_spell
from arbitre.rulesets.srd35.spells.descriptors import Descriptor
from arbitre.rulesets.srd35.spells.named import NamedSpell
from arbitre.rulesets.srd35.spells.ranges import RANGE_RULES, is_in_range, range_length
from arbitre.rulesets.srd35.spells.spell import SPELLS, Spell, answers_to, is_dispel
from arbitre.rulesets.srd35.stacking.cancellation import is_among

IDENTIFY_DC = 15
OPPOSED_DESCRIPTORS = {Descriptor.LIGHT: Descriptor.DARKNESS, Descriptor.DARKNESS: Descriptor.LIGHT}
"""A spell with one of these counters a spell with the other, up to its own level."""


class CounterMethod(Choice):
    """What a spell is countered with."""

    SAME_SPELL = auto()
    OPPOSITE_SPELL = auto()
    DISPEL = auto()


class OpposingSpell(NamedSpell):
    """The spell that an opponent starts to cast."""

    caster_level: CasterLevel | None = None
    """Its caster level with any adjustment, needed for DISPEL."""
    kind: PowerKind = PowerKind.SPELL
    """What it is. Only a SPELL can be countered."""
    countered_by: Annotated[tuple[Name, ...], Field(max_length=10)] = ()
    """The other spells that, by its description or theirs, counter it."""


class CounterspellInput(IncantationInput):
    """A caster who answers an opponent's spell with `spell`."""

    opposing: OpposingSpell
    """The opponent's spell."""
    method: CounterMethod = CounterMethod.SAME_SPELL
    """How it is countered."""
    readied: bool = True
    """Whether the caster readied an action against this very opponent."""
    distance: Distance | None = None
    """How far the opponent is. Absent: within range."""
    line_of_effect: bool = True
    """Whether nothing solid stands between the caster and the opponent."""
    dispel_base_dc: Dc = 11
    """From the dispelling spell's description: its check must reach this plus the opposing caster level."""
    dispel_max_level: CasterLevel = 10
    """From the same description: the most caster levels that count on its check. At 10, `spell` may say more."""

    @model_validator(mode="after")
    def _has_what_its_method_needs(self) -> Self:
        required(self, self.method is CounterMethod.DISPEL, "for DISPEL", "opposing.caster_level")
        only(self, self.spell.range, "with spell.range", "distance")
        return self


class CounterspellResult(Result):
    """Whether the spell is countered."""

    countered: bool
    """Whether both spells are cancelled."""
    identified: bool | None
    """Whether the caster recognised the spell; null for DISPEL, which does without."""
    dc: int
    """The DC of the Spellcraft check, or of the dispel check."""
    total: int | None
    """That check; null if the dispel was spoiled before it."""
    spell_spent: bool
    """Whether the caster's own spell is used up. It is kept if the opponent's is not recognised."""
    caster: Caster
    """The sheet afterwards."""


def _is_named(spell: Spell, name: str) -> bool:
    return answers_to(spell, name) or same_spell(spell.name, name)


def _names(opposing: OpposingSpell) -> tuple[str, str]:
    """Its name, and its id if it has one: a spell of the compendium may be given another name."""
    return opposing.name, opposing.id or opposing.name


def _own_entry(spell: Spell) -> Spell:
    """The compendium's entry for a counter that is given by its name, or else the counter as described."""
    return spell if spell.id else SPELLS.find(spell.name) or spell


def _is_said_to_counter(spell: Spell, opposing: OpposingSpell) -> bool:
    """Such spells counter each other, whichever of the two descriptions says so."""
    entry = SPELLS.find(opposing.id or opposing.name)
    countered_by = (*opposing.countered_by, *(entry.counters if entry else ()))
    return any(_is_named(spell, each) for each in countered_by) or any(
        is_among(each, _names(opposing)) for each in (*spell.counters, *_own_entry(spell).counters)
    )


def _has_opposed_descriptor(spell: Spell, opposing: OpposingSpell) -> bool:
    entry = SPELLS.find(opposing.id or opposing.name)
    return entry is not None and any(
        OPPOSED_DESCRIPTORS.get(each) in entry.descriptors
        for each in spell.descriptors or _own_entry(spell).descriptors
    )


def _refuse_weaker_opposite(order: CounterspellInput, paid: SpendSlotResult) -> None:
    """Light and darkness counter each other only up to their own level, which no metamagic raises for this."""
    if order.method is not CounterMethod.OPPOSITE_SPELL or _is_said_to_counter(order.spell, order.opposing):
        return
    spent = Counter(order.caster.prepared) - Counter(paid.caster.prepared)
    level = next(iter(spent)).level if spent and not order.convert_from else paid.spell_level
    if level < order.opposing.level:
        raise ruleset.forbids("srd35.counterspell-opposed", "level", spell=order.spell.name, level=level)


def _refuse_unfit_copy(order: CounterspellInput, tried: Incantation, play: Play) -> None:
    """Refuse a copy of the counter that is too low in level, or too short in range."""
    _refuse_weaker_opposite(order, tried.paid)
    if tried.spell.range and order.distance:
        limit = range_length(tried.spell.range, tried.paid.caster_level, play, feats=tried.paid.metamagic)
        if not is_in_range(limit, order.distance):
            raise ruleset.forbids("srd35.range-limit", "opponent")


def _refuse_illegal_counter(order: CounterspellInput) -> None:
    opposing, name = order.opposing, order.spell.name
    if not order.readied:
        raise ruleset.forbids("srd35.counterspell-ready")
    if not order.line_of_effect:
        raise ruleset.forbids("srd35.line-of-effect", "opponent")
    if not TRAITS[opposing.kind].counterable:
        raise ruleset.forbids(POWER_RULES[opposing.kind])
    same = any(_is_named(order.spell, each) for each in _names(opposing))
    if order.method is CounterMethod.SAME_SPELL and not same:
        raise ruleset.forbids("srd35.counterspell", spell=name, opposing=opposing.name)
    if order.method is CounterMethod.OPPOSITE_SPELL and not (
        _is_said_to_counter(order.spell, opposing) or _has_opposed_descriptor(order.spell, opposing)
    ):
        raise ruleset.forbids("srd35.counterspell-opposed", spell=name, opposing=opposing.name)
    if order.method is CounterMethod.DISPEL and not is_dispel(order.spell):
        raise ruleset.forbids("srd35.counterspell-dispel", spell=name)


@ruleset.operation(
    rules=ruleset.rule_ids(
        "counterspell-ready counterspell-identify counterspell counterspell-opposed counterspell-dispel",
        "range-limit line-of-effect",
        (rule for kind, rule in POWER_RULES.items() if not TRAITS[kind].counterable),
        RANGE_RULES,
        INCANTATION_RULES,
    ),
    example=CounterspellInput(
        caster=Caster(
            character_class=Class.WIZARD,
            level=5,
            ability_score=17,
            spellcraft=11,
            prepared=(PreparedSpell(name="Fireball", level=3),),
        ),
        spell=Spell(name="Fireball", level=3),
        opposing=OpposingSpell(name="Fireball", level=3),
    ),
)
def counterspell(order: CounterspellInput, play: Play) -> CounterspellResult:
    """Counter a spell with the same spell, its opposite or a dispel.

    Draws the Spellcraft d20 (not for a dispel), then the counter's d100s for armour and deafness if they apply,
    a d20 for each distraction, then the d20 of a dispel check. It stops once the counter is lost.
    """
    _refuse_illegal_counter(order)
    spell, opposing, dispels = order.spell, order.opposing, order.method is CounterMethod.DISPEL
    # An illegal counter is refused before the Spellcraft die, though the spell is only spent after it.
    refuse_unfit = partial(_refuse_unfit_copy, order)
    refuse_unfit(recite(order, dry(play), readied=True, refuse_unfit=refuse_unfit), play)

    total = None
    dc = order.dispel_base_dc + (opposing.caster_level or 0) if dispels else IDENTIFY_DC + opposing.level
    if not dispels:
        total = play.die(20, "spellcraft") + order.caster.spellcraft
        identified = total >= dc
        play.explain("srd35.counterspell-identify", total=total, dc=dc, success=identified)
        if not identified:
            play.conclude("counterspell", opposing=opposing.name, countered=False)
            return CounterspellResult(
                countered=False, identified=False, dc=dc, total=total, spell_spent=False, caster=order.caster
            )
    said = recite(order, play, readied=True, refuse_unfit=refuse_unfit)
    countered = said.failure is None
    if countered and dispels:
        own = spell.dispel_max_level or _own_entry(spell).dispel_max_level
        most = own if own and not given(order, "dispel_max_level") else order.dispel_max_level
        total = play.die(20, "dispel") + min(said.paid.caster_level, most)
        countered = total >= dc
        play.explain("srd35.counterspell-dispel", total=total, dc=dc, success=countered)
    elif countered:
        same = order.method is CounterMethod.SAME_SPELL
        play.explain(
            "srd35.counterspell" if same else "srd35.counterspell-opposed",
            spell=spell.name,
            opposing=opposing.name,
        )
    play.conclude("counterspell", opposing=opposing.name, countered=countered)
    return CounterspellResult(
        countered=countered,
        identified=None if dispels else True,
        dc=dc,
        total=total,
        spell_spent=True,
        caster=said.caster,
    )
