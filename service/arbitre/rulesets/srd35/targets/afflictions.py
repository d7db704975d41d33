"""The conditions, bonuses and penalties that a spell leaves on one target, in the shape that stacking takes."""

from dataclasses import dataclass, field, replace

from arbitre.engine import Phrase, Play
from arbitre.rulesets.srd35.measures import MOST_ROUNDS, Who
from arbitre.rulesets.srd35.spells.amounts import fixed_part, roll_amount
from arbitre.rulesets.srd35.spells.conditions import ADDING_UP, Condition
from arbitre.rulesets.srd35.spells.durations import DurationKind, SpellDuration, count_rounds
from arbitre.rulesets.srd35.spells.effects import SpellEffect, Upon
from arbitre.rulesets.srd35.spells.metamagic import Metamagic
from arbitre.rulesets.srd35.spells.spell import SPELLS, Spell, deals_damage
from arbitre.rulesets.srd35.stacking.bonuses import Modifier
from arbitre.rulesets.srd35.stacking.effects import Effect
from arbitre.rulesets.srd35.targets.immunity import effects_meant_for, immunity_to, leaves_a_benefit
from arbitre.rulesets.srd35.targets.release import ReleasedSpell
from arbitre.rulesets.srd35.targets.states import may_resist
from arbitre.rulesets.srd35.targets.target import Target

LARGEST_MODIFIER = 1_000
SLOW = "slow"
"""Every entry that slows acts as this one, and so goes under its name: two slowings never add up."""


@dataclass(slots=True)
class Afflictions:
    """What a target gains and loses."""

    effects: list[Effect] = field(default_factory=list)
    modifiers: list[Modifier] = field(default_factory=list)
    removed: list[Condition] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Given:
    """The figures of one effect on one target."""

    source: str
    cancels: tuple[str, ...]
    version: str | None
    amount: int
    rounds: int | None
    instantaneous: bool


def save_matters(spell: Spell, target: Target, caster_level: int) -> bool:
    """False if all that the spell does to this target happens whatever the save."""
    if not may_resist(spell, target):
        return False
    if (
        not spell.effects
        or deals_damage(spell)
        or spell.healing
        or spell.first_save
        or leaves_a_benefit(spell)
    ):
        return True
    return any(each.upon is not Upon.EITHER for each in effects_meant_for(spell, target, caster_level))


def _is_instant(lasts: SpellDuration | None) -> bool:
    return lasts is not None and lasts.kind is DurationKind.INSTANTANEOUS


def _rounds(effect: SpellEffect, release: ReleasedSpell, previous: int | None, play: Play) -> int | None:
    outlasts = effect.condition is Condition.DEAD or effect.condition in ADDING_UP
    lasts = effect.duration or (None if outlasts else release.spell.duration)
    if lasts is None or _is_instant(lasts):
        return None
    if effect.duration is None:
        rounds = release.rounds(play)
    else:
        feats = tuple(feat for feat in release.feats if effect.extendable or feat is not Metamagic.EXTEND)
        rounds = count_rounds(lasts, release.caster_level, feats, play)
    start = previous if effect.follows else 0
    return None if rounds is None or start is None else min(start + int(rounds), MOST_ROUNDS)


def _lasting(effect: SpellEffect, spell: Spell, rounds: int | None) -> Phrase:
    """A rolled duration is kept from the caster, so no sentence shows it."""
    lasts = effect.duration or spell.duration
    secret = effect.follows or (lasts is not None and lasts.dice > 0)
    return Phrase("lasting", rounds=None if secret else rounds)


def _leave(
    effect: SpellEffect, given: Given, left: Afflictions, lasting: Phrase, who: Who, play: Play
) -> None:
    """Add an effect's condition, or its bonuses or penalties, to what is left on a target."""
    if effect.condition:
        left.effects.append(
            Effect(
                spell=given.source,
                condition=effect.condition,
                amount=given.amount,
                rounds=given.rounds,
                result=given.version,
                instantaneous=given.instantaneous,
                cancels=given.cancels,
            )
        )
        play.explain(
            "srd35.spell-effect", who=who, condition=effect.condition, amount=given.amount, lasting=lasting
        )
        return
    value = min(given.amount, LARGEST_MODIFIER) * (-1 if effect.penalty else 1)
    against = f" against {effect.against}" if effect.against else ""
    left.modifiers += [
        Modifier(
            source=given.source,
            value=value,
            type=effect.type,
            applies_to=f"{each}{against}",
            rounds=given.rounds,
            cancels=given.cancels,
        )
        for each in effect.modifies
    ]
    play.explain(
        "srd35.spell-effect",
        "modifier",
        who=who,
        value=value,
        statistics=effect.modifies,
        limited=effect.against is not None,
        lasting=lasting,
    )


def afflict(
    release: ReleasedSpell, spell: Spell, target: Target, saved: bool, who: Who, play: Play
) -> Afflictions:
    """Apply each effect that the save and the target's immunities leave. Each rolls its amount, then its duration."""
    left = Afflictions()
    rounds: int | None = 0
    effects = effects_meant_for(spell, target, release.caster_level)
    version = next((each.version for each in effects if each.version), spell.version)
    lasts = release.spell.duration
    cancels = () if _is_instant(lasts) else spell.counters
    for effect in effects:
        if effect.upon is (Upon.FAILED_SAVE if saved else Upon.MADE_SAVE):
            continue
        if immunity := immunity_to(effect, spell, target):
            play.explain("srd35.immunity", who=who, immunity=immunity)
            continue
        if effect.removes:
            left.removed += effect.removes
            play.explain("srd35.spell-effect", "removes", who=who, conditions=effect.removes)
            continue
        amount = (
            int(roll_amount(effect.amount, release.caster_level, release.feats, play)) if effect.amount else 0
        )
        rounds = _rounds(effect, release, rounds, play)
        if saved and effect.upon is Upon.FAILED_OR_HALVED:
            amount, rounds = (amount // 2, rounds) if effect.amount else (0, rounds and rounds // 2)
        lasting = _lasting(effect, spell, rounds)
        instant = effect.condition in ADDING_UP or _is_instant(effect.duration or lasts)
        given = Given(spell.name, cancels, version, amount, rounds, instant)
        if effect.condition is Condition.SLOWED and spell.id not in (None, SLOW):
            slow = SPELLS[SLOW]
            for each in slow.effects:
                size = fixed_part(each.amount, release.caster_level) if each.amount else 0
                as_slow = replace(given, source=slow.name, cancels=slow.counters, amount=size)
                _leave(each, as_slow, left, lasting, who, play)
        else:
            _leave(effect, given, left, lasting, who, play)
    return left


def is_slain(effects: tuple[Effect, ...], target: Target) -> bool:
    """Whether an effect kills outright, or together they give as many negative levels as the target has hit dice."""
    drained = sum(each.amount for each in effects if each.condition is Condition.NEGATIVE_LEVELS)
    outright = any(each.condition is Condition.DEAD for each in effects)
    return outright or (target.hit_dice is not None and drained >= target.hit_dice)
