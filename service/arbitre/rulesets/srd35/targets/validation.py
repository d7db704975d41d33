"""Refusing targets that lack a figure, or that the spell cannot have together."""

from arbitre.engine.checks import exactly_when, needed, only, required, under
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.areas.grid import footprint, spot
from arbitre.rulesets.srd35.areas.layout import Layout, casters_squares
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.saves.effects import SaveEffect
from arbitre.rulesets.srd35.schools.disbelief import allows_save
from arbitre.rulesets.srd35.spells.ranges import RangeKind
from arbitre.rulesets.srd35.spells.spell import Spell, has_range
from arbitre.rulesets.srd35.spells.subjects import Being
from arbitre.rulesets.srd35.targets.afflictions import save_matters
from arbitre.rulesets.srd35.targets.filters import figures_needed
from arbitre.rulesets.srd35.targets.immunity import immunity_rule
from arbitre.rulesets.srd35.targets.reach import starts_at_caster
from arbitre.rulesets.srd35.targets.shares import refuse_too_many, shared_among
from arbitre.rulesets.srd35.targets.states import accepts, can_act, doubts, needs_attack
from arbitre.rulesets.srd35.targets.strikes import parts_of
from arbitre.rulesets.srd35.targets.target import Target, as_met_by, is_targeted, save_bonus


def check_targets(
    spell: Spell,
    targets: tuple[Target, ...],
    attack_bonus: int | None,
    caster_level: int,
    *,
    on_grid: bool,
    field: str = "targets",
) -> None:
    """Refuse targets that lack a figure which the spell will need."""
    if sum(target.is_caster for target in targets) > 1:
        raise BadInput(field, "only one of them can be the caster")
    spell = shared_among(spell, len(targets))
    from_caster = starts_at_caster(spell) or spell.around_caster
    measured = (from_caster or spell.range) and not on_grid
    parts = parts_of(spell)
    for index, target in enumerate(targets):
        met = as_met_by(spell, target)
        attacked = needs_attack(met, target) and target.missiles != 0
        with under(f"{field}.{index}"):
            if on_grid or target.square or target.distance or target.elevation:
                exactly_when(target, on_grid, "with a layout", "square")
                only(target, measured, "with spell.range, a cone or a line, and without a layout", "distance")
                only(
                    target, from_caster or not spell.triggered, "to a spell that is not triggered", "distance"
                )
                only(target, spell.area and spell.area.height, "to a cylinder with a height", "elevation")
            required(target, attacked, "for a ray or an unwelcome touch", "touch_ac")
            only(target, spell.missiles, "to a spell that has missiles", "missiles")
            only(target, _is_disbelieved(met), "with a DISBELIEF save", "contact", "warned")
            for each in (met, *parts):
                if target.kind is not Being.OBJECT:
                    required(target, True, "for this spell", *figures_needed(each, target, on_grid=on_grid))
                if not attacked or attack_bonus is not None:
                    _check_save(each, target, caster_level)
        if attacked:
            needed(attack_bonus, "attack_bonus", "for a ray or an unwelcome touch")


def may_save(spell: Spell, target: Target, caster_level: int) -> bool:
    """Whether a target may have to roll a save."""
    if not spell.save or accepts(spell, target) or spell.willing_only:
        return False
    return save_matters(spell, target, caster_level) and not immunity_rule(spell, target, caster_level)


def _is_disbelieved(spell: Spell) -> bool:
    return spell.save is not None and spell.save.effect is SaveEffect.DISBELIEF


def _check_save(spell: Spell, target: Target, caster_level: int) -> None:
    """Require the figures of a save from a target that may have to roll it."""
    disbelief = _is_disbelieved(spell)
    complete = (
        spell.save and not (disbelief or spell.first_save) and save_bonus(target, spell.save.kind) is not None
    )
    has_bonus = target.kind is not Being.OBJECT or (target.object is not None and target.object.attended)
    if complete or not (spell.save and has_bonus and may_save(spell, target, caster_level)):
        return
    if spell.first_save:
        required(target, True, "for this spell's first save", spell.first_save.lower())
    contact, warned = doubts(spell, target) if disbelief else (None, False)
    required(
        target,
        disbelief and not (contact or warned),
        "for a DISBELIEF save, which only study or interaction gives",
        "contact",
    )
    required(target, allows_save(contact, warned), "for this spell's save", spell.save.kind.lower())


def check_casters_square(layout: Layout, targets: tuple[Target, ...], *, field: str = "targets") -> None:
    """Refuse a map that has the caster in two places."""
    for index, target in enumerate(targets):
        squares = footprint(target.square, target.space) if target.is_caster and target.square else []
        if squares and layout.caster_square and spot(layout.caster_square) not in squares:
            raise BadInput(
                f"{field}.{index}.square", "differs from layout.casterSquare, yet it is the caster"
            )
        if squares and layout.caster_space > 1 and squares != casters_squares(layout):
            raise BadInput(f"{field}.{index}.space", "differs from layout.casterSpace, yet it is the caster")


def refuse_unconscious_caster(targets: tuple[Target, ...]) -> None:
    """Refuse a casting whose caster is listed as unconscious, dying or dead."""
    if any(target.is_caster and not can_act(target) for target in targets):
        raise ruleset.forbids("srd35.concentration")


def refuse_illegal_targets(spell: Spell, targets: tuple[Target, ...], caster_level: int) -> None:
    """Refuse too many targets. A touch reaches several only if it is meant to, and none of them has to be hit."""
    refuse_too_many(spell, targets, caster_level)
    if not (has_range(spell, RangeKind.TOUCH) and is_targeted(spell) and len(targets) > 1):
        return
    if not spell.several_subjects:
        raise ruleset.forbids("srd35.range-touch", "one")
    if any(needs_attack(as_met_by(spell, target), target) for target in targets):
        raise ruleset.forbids("srd35.range-touch", "unwilling")
