"""A spell that has been cast, meeting each of its targets in turn."""

from dataclasses import dataclass, field
from typing import Self

from pydantic import model_validator

from arbitre.engine import Input, Phrase, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.attacks import SpellDamage, Strike, attack_rule, roll_damage, strike
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.illusions import WARNED_BONUS
from arbitre.rulesets.srd35.items import ExposedItemResult, expose
from arbitre.rulesets.srd35.layouts import Coverage
from arbitre.rulesets.srd35.measures import Bonus, CasterLevel, Dc
from arbitre.rulesets.srd35.occupants import Being
from arbitre.rulesets.srd35.ranges import GROWING_RULES, RangeKind, reach
from arbitre.rulesets.srd35.resistance import UNCHECKED, overcome, spell_resistance
from arbitre.rulesets.srd35.saves import ObjectTarget, Saver, Throw, past_resistance, save, throw
from arbitre.rulesets.srd35.spells import Spell, SpellSave, energy_of, has_range
from arbitre.rulesets.srd35.targets import (
    Fate,
    Target,
    TargetOutcome,
    Targets,
    affects_objects,
    check_targets,
    immunity,
    is_targeted,
    needs_attack,
    on_self,
    out_of_reach,
    save_bonus,
    skips_disbelief,
)
from arbitre.rulesets.srd35.throws import Contact, Evasion, SaveEffect, SaveKind, Who, past_the_save

MUNDANE = ObjectTarget()


@dataclass(slots=True)
class Blast:
    """One roll of a spell's damage, made when it is first needed."""

    spell: Spell
    caster_level: int
    play: Play
    rule: str = "srd35.saving-throw"
    critical: bool = False
    rolls: dict[bool, int] = field(default_factory=dict)

    def full(self) -> int:
        """The damage on a failed save."""
        return self._rolled(False, self.spell.damage)

    def lesser(self) -> int:
        """The damage on a successful partial save."""
        return self._rolled(True, self.spell.partial_damage) if self.spell.partial_damage else self.full()

    def _rolled(self, partial: bool, damage: SpellDamage | None) -> int:
        if damage is None:
            return 0
        if partial not in self.rolls:
            self.rolls[partial] = roll_damage(damage, self.caster_level, self.critical, self.rule, self.play)
        return self.rolls[partial]


@dataclass(frozen=True, slots=True)
class Release:
    """A spell as it leaves its caster."""

    spell: Spell
    caster_level: int
    dc: int
    attack_bonus: int
    penetration: int
    limit: int | None
    coverage: Coverage | None = None


def _throw(release: Release, target: Target, who: Who, play: Play) -> Throw:
    spell = release.spell
    if spell.save is None or on_self(spell, target):
        return Throw()
    if skips_disbelief(target):
        certain = target.contact is Contact.PROOF
        play.explain("srd35.disbelief", "target", who=who, certain=certain)
        return Throw(success=certain)
    if target.warned:
        play.explain("srd35.disbelief-warned")
    saver = Saver(
        who,
        (save_bonus(target, spell.save.kind) or 0) + WARNED_BONUS * target.warned,
        target.willing or spell.willing_only,
        target.resists_harmless,
        (target.object or MUNDANE) if target.kind is Being.OBJECT else None,
    )
    return throw(saver, release.dc, spell.harmless, play)


def _damage(spell: Spell, target: Target, thrown: Throw, blast: Blast, who: Who, play: Play) -> int:
    if spell.damage is None:
        return 0
    dodges = spell.save is not None and spell.save.kind is SaveKind.REFLEX and thrown.roll is not None
    evasion = target.evasion if dodges and not target.unconscious else Evasion.NONE
    effect = spell.save.effect if spell.save else None
    taken = past_the_save(blast.full, blast.lesser, effect, thrown.success, evasion, who, play)
    energy = energy_of(spell)
    resistance = next((each.amount for each in target.energy_resistances if each.energy is energy), 0)
    return past_resistance(taken, resistance, who, play)


def _exposed(
    release: Release, target: Target, thrown: Throw, blast: Blast, play: Play
) -> ExposedItemResult | None:
    spell = release.spell
    if not (target.items and spell.damage and spell.save and affects_objects(spell)):
        return None
    if thrown.roll is None or thrown.roll != 1:
        return None
    bonus = save_bonus(target, spell.save.kind) or 0
    return expose(target.items, bonus, release.dc, spell.save.effect, blast.full, blast.lesser, play)


def _awareness(spell: Spell, target: Target, thrown: Throw, who: Who, play: Play) -> tuple[bool, bool]:
    saved = thrown.success and thrown.roll is not None
    senses = saved and not spell.visible_effect and target.kind is not Being.OBJECT
    knows = saved and is_targeted(spell)
    if senses:
        play.explain("srd35.save-awareness", "subject", who=who)
    if knows:
        play.explain("srd35.save-awareness", "caster", who=who)
    return senses, knows


def _meet(release: Release, target: Target, shared: Blast, who: Who, play: Play) -> TargetOutcome:
    spell, name = release.spell, target.name
    if rule := out_of_reach(spell, target, release.limit, release.coverage, who, play):
        return TargetOutcome(name=name, fate=Fate.NOT_REACHED, rule=rule)
    blow: Strike | None = None
    blast = shared
    if needs_attack(spell, target):
        armor_class = (target.touch_ac or 0) + target.cover
        damaging = spell.damage is not None
        blow = strike(release.attack_bonus, armor_class, ray=spell.ray, damaging=damaging, who=who, play=play)
        if not blow.hit:
            return TargetOutcome(name=name, fate=Fate.MISSED, attack_total=blow.total)
        blast = Blast(spell, release.caster_level, play, attack_rule(spell.ray), blow.critical)
    attack = blow.total if blow else None
    if rule := immunity(spell, target, who, play):
        return TargetOutcome(name=name, fate=Fate.UNAFFECTED, rule=rule, attack_total=attack)

    check = UNCHECKED
    if on_self(spell, target):
        if spell.save or target.spell_resistance:
            play.explain("srd35.targeting", "self")
    elif target.spell_resistance:
        check = overcome(
            target.spell_resistance,
            release.caster_level + release.penetration,
            applies=spell.spell_resistance,
            lowered=target.lowers_resistance,
            who=who,
            play=play,
        )
    if not check.overcome:
        return TargetOutcome(name=name, fate=Fate.RESISTED, attack_total=attack, resistance_total=check.total)

    thrown = _throw(release, target, who, play)
    damage = _damage(spell, target, thrown, blast, who, play)
    senses, knows = _awareness(spell, target, thrown, who, play)
    return TargetOutcome(
        name=name,
        fate=Fate.SAVED if thrown.success else Fate.AFFECTED,
        attack_total=attack,
        critical=blow is not None and blow.critical,
        resistance_total=check.total,
        save_total=None if thrown.roll is None else thrown.total,
        damage=damage,
        exposed_item=_exposed(release, target, thrown, blast, play),
        senses_attack=senses,
        caster_knows=knows,
    )


def _label(target: Target, index: int) -> Who:
    return target.name or Phrase("target", number=index + 1)


def meet_targets(release: Release, targets: tuple[Target, ...], play: Play) -> tuple[TargetOutcome, ...]:
    """Each target's outcome. Those that need no attack roll share one roll of the damage."""
    play.spend(12 * len(targets))
    shared = Blast(release.spell, release.caster_level, play)
    return tuple(
        _meet(release, target, shared, _label(target, index), play) for index, target in enumerate(targets)
    )


def refuse_illegal_targets(spell: Spell, targets: tuple[Target, ...]) -> None:
    """A touch spell reaches several subjects only if it is meant to, and none of them has to be hit."""
    if not (has_range(spell, RangeKind.TOUCH) and is_targeted(spell) and len(targets) > 1):
        return
    if not spell.several_subjects:
        raise ruleset.forbids("srd35.range-touch", "one")
    if any(needs_attack(spell, target) for target in targets):
        raise ruleset.forbids("srd35.range-touch", "unwilling")


def tally(spell: Spell, targets: tuple[Target, ...], outcomes: tuple[TargetOutcome, ...]) -> list[Phrase]:
    """Each target's outcome in a few words."""
    return [
        Phrase(
            "fate",
            who=_label(target, index),
            fate=outcome.fate,
            damaging=spell.damage is not None and outcome.fate in (Fate.AFFECTED, Fate.SAVED),
            damage=Phrase("damage", amount=outcome.damage),
        )
        for index, (target, outcome) in enumerate(zip(targets, outcomes, strict=True))
    ]


class ApplySpellInput(Input):
    """A spell that needs no sheet: from a scroll, a wand, a monster, or a charge that was held."""

    spell: Spell
    """The spell."""
    caster_level: CasterLevel
    """Its caster level."""
    targets: Targets
    """Its targets, or those in its area."""
    dc: Dc | None = None
    """The save DC, needed if it allows a save."""
    attack_bonus: Bonus | None = None
    """The caster's attack bonus, needed for a ray or an unwelcome touch."""
    penetration: Bonus = 0
    """A modifier to caster level checks against spell resistance."""

    @model_validator(mode="after")
    def _has_what_the_spell_needs(self) -> Self:
        if (self.dc is None) != (self.spell.save is None):
            raise BadInput("dc", "is needed for a spell that allows a save, and goes with no other")
        check_targets(self.spell, self.targets, self.attack_bonus, on_grid=False)
        return self


class ApplySpellResult(Result):
    """What the spell did."""

    targets: tuple[TargetOutcome, ...]
    """Each target's outcome, in the order given."""
    affected: int
    """How many bore its full effect."""
    total_damage: int
    """The damage to all of them together."""


@ruleset.operation(
    rules=[
        *GROWING_RULES,
        "srd35.caster-level",
        "srd35.range-limit",
        "srd35.range-touch",
        "srd35.ray",
        "srd35.spell-critical",
        "srd35.line-of-effect",
        "srd35.cylinder",
        "srd35.disbelief",
        "srd35.disbelief-warned",
        "srd35.targeting",
        "srd35.willing-target",
        "srd35.area-subjects",
        "srd35.mind-affecting",
        "srd35.language-dependent",
        "srd35.save-awareness",
        *spell_resistance.rules,
        *save.rules,
    ],
    example=ApplySpellInput(
        spell=Spell(
            name="Sound burst",
            level=2,
            damage=SpellDamage(sides=8),
            save=SpellSave(kind=SaveKind.FORTITUDE, effect=SaveEffect.PARTIAL),
        ),
        caster_level=3,
        dc=13,
        targets=(Target(name="Orc", fortitude=3), Target(name="Drow", fortitude=2, spell_resistance=12)),
    ),
)
def apply_spell(cast: ApplySpellInput, play: Play) -> ApplySpellResult:
    """Resolve a spell against its targets, without a caster's sheet.

    For each target in turn, draws what it needs of: the touch attack, its confirmation, the caster level check,
    the save, the damage, the exposed item and that item's save. Damage is drawn once, for the first target to take
    any, except that each hit of a ray or a touch draws its own.
    """
    spell = cast.spell
    refuse_illegal_targets(spell, cast.targets)
    limit = reach(spell.range, cast.caster_level, play) if spell.range else None
    release = Release(spell, cast.caster_level, cast.dc or 0, cast.attack_bonus or 0, cast.penetration, limit)
    outcomes = meet_targets(release, cast.targets, play)
    play.conclude("spell", spell=spell.name, fates=tally(spell, cast.targets, outcomes))
    return ApplySpellResult(
        targets=outcomes,
        affected=sum(outcome.fate is Fate.AFFECTED for outcome in outcomes),
        total_damage=sum(outcome.damage for outcome in outcomes),
    )
