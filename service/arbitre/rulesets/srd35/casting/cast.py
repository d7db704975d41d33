"""Casting a spell in one call, from the slot to each target."""

from dataclasses import replace
from typing import Self

from pydantic import model_validator

from arbitre.engine import Play, Result
from arbitre.engine.checks import only, required, under
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.areas.coverage import LAYOUT_RULES, Coverage, CoveredSquare, refuse_illegal_layout
from arbitre.rulesets.srd35.areas.grid import spot
from arbitre.rulesets.srd35.areas.layout import Layout, check_layout
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import Class, save_dc
from arbitre.rulesets.srd35.casting.casting_time import Action
from arbitre.rulesets.srd35.casting.concentration import (
    ConcentrationResult,
    Distraction,
)
from arbitre.rulesets.srd35.casting.feats import focus_bonus, penetration_bonus
from arbitre.rulesets.srd35.casting.incantation import (
    INCANTATION_RULES,
    CastFailure,
    IncantationInput,
    has_distraction,
    recite,
)
from arbitre.rulesets.srd35.casting.slots import pay_for
from arbitre.rulesets.srd35.dry_run import dry
from arbitre.rulesets.srd35.measures import Bonus, Distance, in_feet, in_meters
from arbitre.rulesets.srd35.saves.effects import Evasion
from arbitre.rulesets.srd35.schools.subschools import Subschool
from arbitre.rulesets.srd35.sheet import Caster, PreparedSpell, adjusted_level
from arbitre.rulesets.srd35.shortcuts import cover_area_once, in_reading_order_once
from arbitre.rulesets.srd35.spells.examples import FIREBALL
from arbitre.rulesets.srd35.spells.metamagic import Metamagic
from arbitre.rulesets.srd35.spells.ranges import RangeKind, is_in_range, range_length
from arbitre.rulesets.srd35.spells.spell import Spell, allows_a_save, has_range
from arbitre.rulesets.srd35.spells.subjects import Being
from arbitre.rulesets.srd35.targets.apply_spell import apply_spell
from arbitre.rulesets.srd35.targets.outcomes import (
    Fate,
    TargetOutcome,
    holds_charge,
    resolve_targets,
    subjects_of,
    summarize,
    untouched,
)
from arbitre.rulesets.srd35.targets.reach import Reach, is_trimmed
from arbitre.rulesets.srd35.targets.release import ReleasedSpell
from arbitre.rulesets.srd35.targets.states import consents
from arbitre.rulesets.srd35.targets.strikes import in_use, is_later_use
from arbitre.rulesets.srd35.targets.target import Target, Targets
from arbitre.rulesets.srd35.targets.validation import (
    check_casters_square,
    check_targets,
    refuse_illegal_targets,
    refuse_unconscious_caster,
)


class CastInput(IncantationInput):
    """A caster, a spell, the circumstances, and the targets."""

    targets: Targets = ()
    """The targets, or those in the area. With a `layout`, everyone on the map."""
    distance: Distance | None = None
    """How far from the caster the origin of an area, or the spot where an effect appears, is."""
    line_of_effect: bool = True
    """Whether nothing solid stands between the caster and that place. Teleportations and `remote` spells pass."""
    layout: Layout | None = None
    """A map, and where the area is placed on it, in place of `distance`. Each target then needs its square."""
    dc_modifier: Bonus = 0
    """A modifier to the save DC."""
    attack_bonus: Bonus | None = None
    """The caster's attack bonus, needed for a ray or an unwelcome touch."""
    penetration: Bonus = 0
    """A modifier to caster level checks against spell resistance."""

    @model_validator(mode="after")
    def _has_what_the_spell_needs(self) -> Self:
        if is_later_use(self.spell):
            raise BadInput(
                "spell.version",
                "comes after the casting: resolve it with applySpell",
                french="vient après l’incantation : résolvez-la avec applySpell",
            )
        spell = in_use(self.spell)
        only(self, spell.range and not self.layout, "with spell.range, and without a layout", "distance")
        only(self, spell.area, "to a spell that has an area", "layout")
        if self.layout and spell.area:
            with under("layout"):
                required(self.layout, spell.range, "to count the spell's range from", "caster_square")
                check_layout(spell.area, self.layout)
            check_casters_square(self.layout, self.targets)
        level = self.caster_level or adjusted_level(self.caster, self.caster_level_adjustment)
        check_targets(spell, self.targets, self.attack_bonus, level, on_grid=self.layout is not None)
        return self


class CastResult(Result):
    """The casting, and what it did."""

    caster: Caster
    """The sheet afterwards."""
    success: bool
    """Whether the spell went off."""
    failure: CastFailure | None
    """Why it did not."""
    spell_level: int
    """The spell's level for this caster."""
    slot_level: int
    """The level of the slot spent."""
    caster_level: int
    """The caster level that it was cast at."""
    save_dc: int
    """The DC of its save, or the one that it would have."""
    action: Action
    """The action that it took."""
    casting_rounds: int
    """The full rounds of casting; 0 for a spell that acts at once."""
    provokes: bool
    """Whether the casting provoked attacks of opportunity."""
    material_gp: int
    """The price of the material destroyed."""
    xp_spent: int
    """The experience points lost."""
    concentration: tuple[ConcentrationResult, ...]
    """The Concentration checks, up to the first that failed."""
    range_meters: float | None = None
    """The range in metres; null if it is unlimited, not given, or never came into play."""
    range_feet: float | None = None
    """The same in feet."""
    squares: tuple[CoveredSquare, ...] = ()
    """The squares covered, if there was a layout."""
    targets: tuple[TargetOutcome, ...] = ()
    """Each target's outcome, in the order given. All are NOT_REACHED if the spell was lost."""
    affected: int = 0
    """How many targets bore the full effect."""
    total_damage: int = 0
    """The damage to all of them together."""
    duration_rounds: int | None = None
    """The most rounds that it lasts, lingering included, if it has a bound. Keep a rolled one from the caster."""
    charge_held: bool = False
    """Whether a touch spell has touched nobody, and is held for another try."""
    total_healing: int = 0
    """The healing of all the targets together."""
    metamagic: tuple[Metamagic, ...] = ()
    """The feats that it was cast with."""


def _begin(order: CastInput, play: Play) -> tuple[Spell, CastResult]:
    """Everything up to the moment when the spell leaves the caster, or is lost."""
    said = recite(order, play)
    dc_bonus = order.dc_modifier + focus_bonus(order.caster, order.spell, play)
    return in_use(said.spell), CastResult(
        caster=said.caster,
        success=said.failure is None,
        failure=said.failure,
        spell_level=said.paid.spell_level,
        slot_level=said.paid.slot_level,
        caster_level=said.paid.caster_level,
        save_dc=save_dc(said.paid.spell_level, said.caster.ability_score) + dc_bonus,
        action=said.timed.action,
        casting_rounds=said.timed.rounds,
        provokes=said.timed.provokes and not has_distraction(order, Distraction.CASTING_DEFENSIVELY),
        material_gp=said.supplied.material_gp,
        xp_spent=said.supplied.xp_spent,
        concentration=said.checks,
        metamagic=said.paid.metamagic,
    )


def _passes_walls(spell: Spell, targets: Targets) -> bool:
    """Whether the place that it is aimed at needs no line of effect. A teleportation aimed at a foe needs one."""
    teleports = spell.subschool is Subschool.TELEPORTATION
    takes_along = has_range(spell, RangeKind.TOUCH) and all(
        consents(each) or each.kind is Being.OBJECT for each in targets
    )
    return spell.remote or (teleports and (takes_along or not (spell.hampers or spell.save)))


def _aim(
    order: CastInput, spell: Spell, limit: int | None, play: Play
) -> tuple[Coverage | None, CastFailure | None]:
    """What the area covers, if there is a map, or why the spell does not get to where it is aimed."""
    in_range, coverage = is_in_range(limit, order.distance), None
    in_line = order.line_of_effect or _passes_walls(spell, order.targets)
    if order.layout and spell.area:
        coverage = cover_area_once(spell.area, order.layout, limit, play, trimmed=is_trimmed(spell, limit))
        in_range, in_line = coverage.origin_in_range, in_line and coverage.origin_in_line
    if not in_range:
        return None, CastFailure.OUT_OF_RANGE
    return (coverage, None) if in_line else (None, CastFailure.NO_LINE_OF_EFFECT)


def _release(order: CastInput, spell: Spell, begun: CastResult, play: Play) -> CastResult:
    """Everything after the spell has left the caster: its range, its area and its targets."""
    level, feats = begun.caster_level, begun.metamagic
    limit = range_length(spell.range, level, play, feats=feats) if spell.range else None
    if limit is not None:
        begun = replace(begun, range_meters=in_meters(limit), range_feet=in_feet(limit))
    coverage, failure = _aim(order, spell, limit, play)
    reach = Reach(limit, order.distance, coverage, spot(order.layout.origin) if order.layout else None)
    release = ReleasedSpell(
        spell, level, begun.save_dc, order.attack_bonus or 0, order.penetration, reach, feats
    )
    outcomes: tuple[TargetOutcome, ...] = ()
    if failure is None:
        if allows_a_save(spell):
            play.explain("srd35.save-dc", dc=begun.save_dc, level=begun.spell_level)
        resistible = spell.spell_resistance or any(each.spell_resistance for each in spell.strikes)
        if resistible and any(target.spell_resistance for target in order.targets):
            release.penetration += penetration_bonus(order.caster, play)
        targets = subjects_of(spell, order.targets)
        if not order.means.can_speak:
            targets = tuple(each.changed(understands=False) for each in targets)
        outcomes = resolve_targets(release, targets, play)
    held = failure is None and holds_charge(spell, outcomes, play)
    unreached = bool(outcomes) and all(outcome.fate is Fate.NOT_REACHED for outcome in outcomes)
    if unreached and not (held or spell.area):
        failure = CastFailure.NO_TARGET_REACHED
    if failure:
        play.explain("srd35.spell-failure", "conditions", failure=failure)
        return replace(begun, success=False, failure=failure, targets=outcomes)
    return replace(
        begun,
        squares=in_reading_order_once(coverage, play) if coverage else (),
        targets=outcomes,
        affected=sum(outcome.fate is Fate.AFFECTED for outcome in outcomes),
        total_damage=sum(outcome.damage for outcome in outcomes),
        total_healing=sum(outcome.healing for outcome in outcomes),
        duration_rounds=None if held else release.rounds(play),
        charge_held=held,
    )


@ruleset.operation(
    rules=ruleset.rule_ids(
        INCANTATION_RULES,
        LAYOUT_RULES,
        apply_spell.rules,
        "area-square save-dc spell-focus spell-penetration",
    ),
    example=CastInput(
        caster=Caster(
            character_class=Class.WIZARD,
            level=5,
            ability_score=17,
            concentration=10,
            prepared=(PreparedSpell(name="Fireball", level=3),),
        ),
        spell=FIREBALL,
        distance=Distance(meters=30),
        targets=(Target(name="Ogre", reflex=0), Target(name="Rogue", reflex=7, evasion=Evasion.EVASION)),
    ),
)
def cast(order: CastInput, play: Play) -> CastResult:
    """Cast a spell: slot, components, concentration, range, then each target's resistance, save and damage.

    Draws a d100 for armour, a d100 for deafness, then a d20 for each distraction, and stops if the spell is lost.
    Then, for each target in turn, draws what it needs of: the touch attack, its confirmation, the caster level
    check, the save, the damage, the exposed item and that item's save. Damage is drawn once, for the first target
    to take any, except that each hit of a ray or a touch draws its own. A variable duration comes last, unless
    an effect needs it sooner. Missiles, limits, effects and strikes draw as in `applySpell`.
    """
    spell = order.spell
    refuse_unconscious_caster(order.targets)
    counted = spell.max_targets or spell.missiles
    refuse_illegal_targets(spell, order.targets, pay_for(order, dry(play)).caster_level if counted else 0)
    if order.layout and spell.area:
        refuse_illegal_layout(spell.area, order.layout, around_caster=spell.around_caster)
    spell, result = _begin(order, play)
    if result.success:
        result = _release(order, spell, result, play)
    if result.failure is None:
        play.conclude(
            "spell",
            spell=spell.worded(),
            fates=summarize(spell, subjects_of(spell, order.targets), result.targets),
        )
        return result
    play.conclude("spell-lost", spell=spell.worded(), failure=result.failure)
    rule = "srd35.concentration" if result.failure is CastFailure.CONCENTRATION else "srd35.spell-failure"
    spared = tuple(untouched(each, Fate.NOT_REACHED, rule) for each in subjects_of(spell, order.targets))
    return replace(result, targets=result.targets or spared)
