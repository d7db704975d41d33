"""Spells and breaths that deal damage."""

from typing import Self

from pydantic import model_validator

from arbitre.engine import Name, Notation, Play, checks
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.characters.scores import Modifier
from arbitre.rulesets.alternatif.examples import RANDALL
from arbitre.rulesets.alternatif.patient import roll_points
from arbitre.rulesets.alternatif.saves.dc import DC_RULES, Threat, adjusted_dc, check_threat
from arbitre.rulesets.alternatif.saves.saving_throws import (
    SAVE_RULES,
    SaveResult,
    SaveTerms,
    cannot_dodge,
    roll_save,
    save_score,
)
from arbitre.rulesets.alternatif.saves.scores import SaveKind
from arbitre.rulesets.alternatif.special_damage.collisions import CollisionDice, collide
from arbitre.rulesets.alternatif.special_damage.falls import IMPACT_RULES, ImpactInput
from arbitre.rulesets.alternatif.special_damage.immersion import IMMERSION_RULES, Medium, immerse
from arbitre.rulesets.alternatif.wounds.victim import HarmResult, Victim
from arbitre.rulesets.alternatif.wounds.wound import DamageType


class SpellSave(SaveTerms):
    """The save that a spell allows."""

    kind: SaveKind = SaveKind.REFLEX
    """Which save."""
    score: Modifier | None = None
    """The victim's total score. Absent: the sheet's."""
    damage_if_made: Notation | None = None
    """The damage after a successful save, such as "0". Absent: half."""
    side_effect: Name | None = None
    """What a failed save also brings, whatever the damage."""
    burning: Medium | None = None
    """A side effect that acts as an immersion, such as burning clothes, until it is put out."""

    @model_validator(mode="after")
    def _threat_fits(self) -> Self:
        check_threat(self, self.kind)
        return self


class SpellDamageInput(ImpactInput):
    """A harmful spell. Give `damage` for a direct one, `collisionDice` or `medium` for an indirect one."""

    damage: Notation | None = None
    """The wear damage, as dice or as a number already rolled."""
    damage_type: DamageType = DamageType.OTHER
    """The kind of harm of a direct spell, which names the table of critical effects."""
    wide_area: bool = False
    """Whether a direct spell covers a wide area, which brings 1d3 critical effects."""
    save: SpellSave | None = None
    """The save that a direct spell allows. Absent: none."""
    collision_dice: CollisionDice | None = None
    """The d8s of a spell that acts as a collision."""
    medium: Medium | None = None
    """The medium of a spell that acts as an immersion."""

    @model_validator(mode="after")
    def _acts_one_way(self) -> Self:
        if len(checks.given(self, "damage", "collision_dice", "medium")) != 1:
            raise BadInput("damage", "give exactly one of damage, collisionDice and medium")
        checks.only(
            self, self.damage, "to a direct spell, which gives damage", "save", "wide_area", "damage_type"
        )
        checks.only(
            self, self.collision_dice, "with collisionDice", "critical_save_bonus", "critical_save_score"
        )
        return self


class SpellDamageResult(HarmResult):
    """What a spell did."""

    damage: int
    """The wear damage, after the save."""
    save: SaveResult | None = None
    """The save, if there was one."""
    side_effect: str | None = None
    """The side effect that a failed save brought."""


def _take_damage(victim: Victim, spell: SpellDamageInput, damage: int, direct: int = 0) -> None:
    victim.strike(damage, direct, spell.damage_type, wide=spell.wide_area)
    if spell.wide_area and victim.rolled:
        victim.play.explain("alternatif.spell-critical-effects", count=len(victim.rolled))


def _take_damage_after_save(
    victim: Victim, spell: SpellDamageInput, dice: str, terms: SpellSave
) -> SpellDamageResult:
    play = victim.play
    dc = adjusted_dc(terms.dc, terms.threat, play)
    score = save_score(victim, terms.kind, terms.score) + terms.modifier
    made = roll_save(terms.kind, score, dc, play, damaging=True, helpless=cannot_dodge(victim, terms.kind))
    if not made.success:
        damage = roll_points(dice, "damage", play)
        play.explain("alternatif.spell-damage", "full", damage=damage)
    elif terms.damage_if_made is None:
        rolled = roll_points(dice, "damage", play)
        damage = rolled // 2
        play.explain("alternatif.spell-damage", "halved", rolled=rolled, damage=damage)
    else:
        damage = roll_points(terms.damage_if_made, "damage", play)
        play.explain("alternatif.spell-damage", "reduced", damage=damage)
    _take_damage(victim, spell, damage, made.direct_body_loss)
    side_effect = None if made.success else terms.side_effect
    if side_effect is not None:
        play.explain("alternatif.spell-secondary-effect", "named", name=side_effect)
    if terms.burning is not None and not made.success and victim.alive:
        play.explain("alternatif.spell-secondary-effect", "burning")
        if len({spell.damage_type, terms.burning.damage_type} - {DamageType.OTHER}) > 1:
            victim.table = None  # The caller's table is for the spell's own kind of harm.
        immerse(victim, terms.burning)
    return victim.report(SpellDamageResult, damage=damage, save=made, side_effect=side_effect)


@ruleset.operation(
    rules=ruleset.rule_ids(
        "spell-damage spell-secondary-effect spell-critical-effects indirect-spell save-fumble collision",
        SAVE_RULES,
        DC_RULES,
        IMPACT_RULES,
        IMMERSION_RULES,
    ),
    example=SpellDamageInput(
        target=RANDALL,
        damage="6d6",
        damage_type=DamageType.FIRE,
        wide_area=True,
        save=SpellSave(threat=Threat(spell_level=3)),
    ),
)
def spell_damage(spell: SpellDamageInput, play: Play) -> SpellDamageResult:
    """Resolve a harmful spell or breath, with its save.

    Draws the save's d20, a d6 on a critical failure, the damage, then, if body points were lost and the target
    lives, one d100, or for a wide area a d3 and that many d100. Burning then draws as an immersion does. An
    indirect spell draws as a collision or an immersion does.
    """
    victim = Victim(spell, play)
    damage = 0
    if spell.collision_dice is not None:
        play.explain("alternatif.indirect-spell", "collision")
        damage, _ = collide(victim, spell.collision_dice, spell)
    elif spell.medium is not None:
        play.explain("alternatif.indirect-spell", "immersion")
        immerse(victim, spell.medium)
    elif spell.damage is not None:
        if spell.save is not None:
            return _take_damage_after_save(victim, spell, spell.damage, spell.save)
        damage = roll_points(spell.damage, "damage", play)
        play.explain("alternatif.spell-damage", "full", damage=damage)
        _take_damage(victim, spell, damage)
    return victim.report(SpellDamageResult, damage=damage)
