"""The targets of a spell, and whether it can act on each."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.attacks import ArmorClass, Cover, Energy
from arbitre.rulesets.srd35.grid import Square
from arbitre.rulesets.srd35.items import CarriedItems, ExposedItemResult
from arbitre.rulesets.srd35.layouts import Coverage
from arbitre.rulesets.srd35.measures import Bonus, Damage, Distance, Score, refuse_repeats
from arbitre.rulesets.srd35.occupants import AFFECTS, Being, Space, footprint
from arbitre.rulesets.srd35.ranges import RangeKind, within
from arbitre.rulesets.srd35.resistance import Resistance
from arbitre.rulesets.srd35.saves import ObjectTarget
from arbitre.rulesets.srd35.schools import Descriptor
from arbitre.rulesets.srd35.shapes import is_above
from arbitre.rulesets.srd35.spells import Spell, has_range, is_mind_affecting
from arbitre.rulesets.srd35.throws import Contact, Evasion, SaveEffect, SaveKind, Who


class EnergyResistance(Input):
    """Damage of one energy that a creature ignores."""

    energy: Energy
    """The energy."""
    amount: Damage
    """The points ignored, after the save."""


class Target(Input):
    """A creature or an object that a spell is cast on, or that may be in its area."""

    name: Name | None = None
    """What the players call it."""
    kind: Being = Being.LIVING
    """What it is."""
    object: ObjectTarget | None = None
    """For the kind OBJECT, its magic and its bearer. Absent: it is mundane and unattended."""
    is_caster: bool = False
    """Whether it is the caster."""
    distance: Distance | None = None
    """How far it is from the caster. Absent: within range."""
    square: Square | None = None
    """Its square, or its north-west one, when the cast has a `layout`."""
    space: Space = 1
    """How many squares wide it is."""
    elevation: Distance | None = None
    """How far above the ground it is, to compare with a cylinder's height."""
    same_plane: bool = True
    """Whether it is on the caster's plane."""
    line_of_effect: bool = True
    """Whether nothing solid stands between it and the caster or, for an area, the origin."""
    seen: bool = True
    """Whether the caster can see or touch it. Rays and areas do without."""
    willing: bool = False
    """Whether it consents: it needs no attack to be touched, and gives up its save."""
    unconscious: bool = False
    """Whether it is unconscious, which counts as willing for a spell that needs it. Helpless does not."""
    resists_harmless: bool = False
    """Whether it wants to avoid a harmless spell."""
    intelligence: Score | None = None
    """Its Intelligence; 0 if it has none. Absent: a creature has a mind, and an object has not."""
    understands: bool = True
    """Whether it can hear the caster and knows the language."""
    contact: Contact | None = None
    """How closely it meets the illusion, needed for a DISBELIEF save. It saves if it STUDIED or INTERACTED."""
    warned: bool = False
    """Whether someone who saw through the illusion has said so, which gives a DISBELIEF save at +4."""
    touch_ac: ArmorClass | None = None
    """Its armour class against touch attacks, needed for a ray or an unwelcome touch."""
    cover: Cover = 0
    """What obstacles and creatures in the way add to that armour class."""
    spell_resistance: Resistance | None = None
    """Its spell resistance."""
    lowers_resistance: bool = False
    """Whether it has lowered that resistance."""
    fortitude: Bonus | None = None
    """Its Fortitude bonus, needed if it makes that save. For an attended object, the bearer's."""
    reflex: Bonus | None = None
    """Its Reflex bonus, likewise."""
    will: Bonus | None = None
    """Its Will bonus, likewise."""
    evasion: Evasion = Evasion.NONE
    """Its evasion."""
    energy_resistances: Annotated[tuple[EnergyResistance, ...], Field(max_length=5)] = ()
    """Its resistances to energy."""
    items: CarriedItems = ()
    """What it carries, of which a natural 1 exposes one."""

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.object and self.kind is not Being.OBJECT:
            raise BadInput("object", "goes only with the kind OBJECT")
        if self.kind is Being.OBJECT and (self.items or self.is_caster or self.evasion is not Evasion.NONE):
            raise BadInput("kind", "an OBJECT is not the caster, has no evasion and carries no items")
        if self.willing and self.resists_harmless:
            raise BadInput("resistsHarmless", "a willing target does not resist")
        refuse_repeats("energyResistances", [each.energy for each in self.energy_resistances])
        return self


Targets = Annotated[tuple[Target, ...], Field(max_length=200)]


class Fate(Choice):
    """What became of a target. SAVED may still take damage, or a lesser effect."""

    AFFECTED = auto()
    SAVED = auto()
    RESISTED = auto()
    MISSED = auto()
    UNAFFECTED = auto()
    NOT_REACHED = auto()


class TargetOutcome(Result):
    """What the spell did to one target."""

    name: str | None
    """Its name, if it was given one."""
    fate: Fate
    """What became of it."""
    rule: str | None = None
    """The id of the rule that left it UNAFFECTED or NOT_REACHED."""
    attack_total: int | None = None
    """The touch attack, if one was rolled."""
    critical: bool = False
    """Whether that attack was a critical hit."""
    resistance_total: int | None = None
    """The caster level check, if one was rolled."""
    save_total: int | None = None
    """Its save, if one was rolled."""
    damage: int = 0
    """The damage that it takes."""
    exposed_item: ExposedItemResult | None = None
    """The item that a natural 1 exposed."""
    senses_attack: bool = False
    """Whether it saved against an unseen spell, and feels that something was tried without knowing what."""
    caster_knows: bool = False
    """Whether the caster knows that it saved, as with a targeted spell and no other."""


def is_targeted(spell: Spell) -> bool:
    """Whether the caster chooses each subject."""
    return not (spell.area or spell.ray)


def is_centered(spell: Spell) -> bool:
    """Whether it is an area around the caster or what the caster touches, which its range does not trim."""
    return spell.area is not None and (
        has_range(spell, RangeKind.PERSONAL) or has_range(spell, RangeKind.TOUCH)
    )


def on_self(spell: Spell, target: Target) -> bool:
    """Whether the caster is a chosen target, against which there is no save and no resistance."""
    return target.is_caster and is_targeted(spell)


def accepts(spell: Spell, target: Target) -> bool:
    """Whether a target lets the spell happen."""
    return target.willing or on_self(spell, target) or (spell.harmless and not target.resists_harmless)


def needs_attack(spell: Spell, target: Target) -> bool:
    """Whether the caster must roll to hit."""
    touch = has_range(spell, RangeKind.TOUCH) and is_targeted(spell)
    consents = accepts(spell, target) or (spell.several_subjects and target.unconscious)
    return spell.ray or (touch and not consents and not spell.willing_only)


def skips_disbelief(target: Target) -> bool:
    """Whether a target has proof of an illusion, or no cause to doubt it."""
    return target.contact is Contact.PROOF or (target.contact is Contact.NONE and not target.warned)


def save_bonus(target: Target, kind: SaveKind) -> int | None:
    """A target's bonus on one of its saves."""
    return {SaveKind.FORTITUDE: target.fortitude, SaveKind.REFLEX: target.reflex, SaveKind.WILL: target.will}[
        kind
    ]


def check_targets(
    spell: Spell, targets: tuple[Target, ...], attack_bonus: int | None, *, on_grid: bool
) -> None:
    """Refuse targets that lack a figure which the spell will need."""
    if sum(target.is_caster for target in targets) > 1:
        raise BadInput("targets", "only one of them can be the caster")
    for index, target in enumerate(targets):
        path = f"targets.{index}"
        if on_grid != bool(target.square):
            raise BadInput(f"{path}.square", "is needed with a layout, and goes with nothing else")
        if target.distance and (on_grid or spell.range is None):
            raise BadInput(f"{path}.distance", "needs spell.range, and does not go with a layout")
        if target.elevation and not (spell.area and spell.area.height):
            raise BadInput(f"{path}.elevation", "counts only against a cylinder's height")
        if needs_attack(spell, target) and target.touch_ac is None:
            raise BadInput(f"{path}.touchAc", "is needed for a ray or an unwelcome touch")
        if needs_attack(spell, target) and attack_bonus is None:
            raise BadInput("attackBonus", "is needed for a ray or an unwelcome touch")
        _check_save(spell, target, path)


def _check_save(spell: Spell, target: Target, path: str) -> None:
    disbelief = spell.save is not None and spell.save.effect is SaveEffect.DISBELIEF
    if (target.contact or target.warned) and not disbelief:
        raise BadInput(
            f"{path}.{'contact' if target.contact else 'warned'}", "goes only with a DISBELIEF save"
        )
    borne = target.kind is not Being.OBJECT or (target.object is not None and target.object.attended)
    if not (spell.save and borne) or accepts(spell, target) or spell.willing_only or _immunity(spell, target):
        return
    if disbelief and target.contact is None and not target.warned:
        raise BadInput(f"{path}.contact", "is needed, since only study or interaction gives a DISBELIEF save")
    if not skips_disbelief(target) and save_bonus(target, spell.save.kind) is None:
        raise BadInput(f"{path}.{spell.save.kind.lower()}", "is needed for this spell's save")


def out_of_reach(
    spell: Spell, target: Target, limit: int | None, coverage: Coverage | None, who: Who, play: Play
) -> str | None:
    """The rule that keeps a spell from getting to a target, if one does."""
    in_range = is_centered(spell) or within(limit, target.distance)
    sheltered, too_far = not target.line_of_effect, not (target.same_plane and in_range)
    if coverage and target.square:
        squares = footprint(target.square, target.space)
        if coverage.squares.isdisjoint(squares):
            sheltered |= not coverage.sheltered.isdisjoint(squares)
            too_far |= not coverage.past_range.isdisjoint(squares)
            if not (sheltered or too_far):
                play.explain("srd35.area-square", who=who, inside=False)
                return "srd35.area-square"
    if too_far or (has_range(spell, RangeKind.PERSONAL) and is_targeted(spell) and not target.is_caster):
        play.explain("srd35.range-limit", "target", who=who)
        return "srd35.range-limit"
    if sheltered:
        play.explain("srd35.line-of-effect", "blocked", who=who)
        return "srd35.line-of-effect"
    if is_above(spell.area, target.elevation):
        play.explain("srd35.cylinder", "above", who=who)
        return "srd35.cylinder"
    if is_targeted(spell) and not (target.seen or target.is_caster or has_range(spell, RangeKind.TOUCH)):
        play.explain("srd35.targeting", "unseen", who=who)
        return "srd35.targeting"
    return None


def _immunity(spell: Spell, target: Target) -> str | None:
    if target.kind not in AFFECTS[spell.subjects]:
        return "srd35.area-subjects"
    if spell.willing_only and not (target.willing or target.unconscious or target.is_caster):
        return "srd35.willing-target"
    mindless = target.kind is Being.OBJECT if target.intelligence is None else target.intelligence == 0
    if mindless and is_mind_affecting(spell):
        return "srd35.mind-affecting"
    understands = target.understands and not (mindless and target.kind is Being.OBJECT)
    if not understands and Descriptor.LANGUAGE_DEPENDENT in spell.descriptors:
        return "srd35.language-dependent"
    return None


def affects_objects(spell: Spell) -> bool:
    """Whether a spell can act on an item, which has no mind and knows no language."""
    needs_a_mind = is_mind_affecting(spell) or Descriptor.LANGUAGE_DEPENDENT in spell.descriptors
    return Being.OBJECT in AFFECTS[spell.subjects] and not needs_a_mind


def immunity(spell: Spell, target: Target, who: Who, play: Play) -> str | None:
    """The rule that leaves a target untouched by a spell that reaches it, if one does."""
    rule = _immunity(spell, target)
    if rule:
        play.explain(rule, who=who, subjects=spell.subjects)
    elif spell.willing_only and target.unconscious and not target.willing:
        play.explain("srd35.willing-target", "unconscious", who=who)
    return rule
