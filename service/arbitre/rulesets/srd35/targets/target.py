"""A target, and whether it is chosen, consents, or has to be hit."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Name
from arbitre.engine.checks import at_most_one, distinct, only
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.areas.grid import Space, Square
from arbitre.rulesets.srd35.measures import Bonus, Damage, Distance, Score
from arbitre.rulesets.srd35.saves.effects import Evasion, SaveEffect, SaveKind
from arbitre.rulesets.srd35.saves.energy_resistance import EnergyResistance
from arbitre.rulesets.srd35.saves.exposed_items import CarriedItems
from arbitre.rulesets.srd35.saves.objects import ObjectTarget
from arbitre.rulesets.srd35.saves.spell_resistance import Resistance
from arbitre.rulesets.srd35.schools.disbelief import Contact
from arbitre.rulesets.srd35.spells.creatures import (
    UNLIVING,
    Alignment,
    CreatureType,
    HitPoints,
    Immunities,
    Side,
    Subtypes,
)
from arbitre.rulesets.srd35.spells.damage import Energy
from arbitre.rulesets.srd35.spells.spell import Spell
from arbitre.rulesets.srd35.spells.subjects import Being
from arbitre.rulesets.srd35.targets.touch_attacks import ArmorClass, Cover

_INTERDEPENDENT = frozenset(
    (
        "kind",
        "object",
        "willing",
        "energy_resistances",
        "hit_dice",
        "max_hit_points",
        "temporary_hit_points",
        "side",
    )
)
"""A target without any of these cannot contradict itself."""


class Target(Input):
    """A creature or an object that a spell is cast on, or that may be in its area."""

    name: Name | None = None
    """What the players call it."""
    kind: Being = Being.LIVING
    """What it is. A `creatureType` says as much."""
    creature_type: CreatureType | None = None
    """Its type, which brings that type's immunities."""
    subtypes: Subtypes = ()
    """Its subtypes. FIRE and COLD are immune to their own energy, and vulnerable to the other."""
    hit_dice: Annotated[float, Field(ge=0.1, le=100)] | None = None
    """Its hit dice or level, needed by a spell that counts them. Below 1, a fraction."""
    hit_points: HitPoints | None = None
    """The hit points that it has left. With them, its outcome has those left afterwards."""
    max_hit_points: Annotated[int, Field(ge=1, le=100_000)] | None = None
    """Its full hit points, where healing stops. Absent: nothing stops it."""
    temporary_hit_points: Damage = 0
    """Its temporary hit points, which are lost first."""
    immunities: Immunities = ()
    """Its immunities, besides those of its type and subtypes."""
    vulnerabilities: Annotated[tuple[Energy, ...], Field(max_length=5)] = ()
    """The energies that deal it half as much again."""
    alignment: Alignment | None = None
    """Its alignment, needed by a spell that depends on it."""
    side: Side | None = None
    """Whether it is the caster's ally or foe, for a spell that tells them apart."""
    missiles: Annotated[int, Field(ge=0, le=100)] | None = None
    """How many of the spell's missiles or rays are aimed at it. Absent: an even share of the rest."""
    object: ObjectTarget | None = None
    """For the kind OBJECT, its magic and its bearer. Absent: it is mundane and unattended."""
    is_caster: bool = False
    """Whether it is the caster."""
    distance: Distance | None = None
    """How far it is from the caster. Absent: within range, and inside any area."""
    square: Square | None = None
    """Its square, or its north-west one, when the cast has a `layout`."""
    space: Space = 1
    """How many squares wide it is."""
    elevation: Distance | None = None
    """How far above the ground it is, to compare with a cylinder's height."""
    same_plane: bool = True
    """Whether it is on the caster's plane, or on that of a spell which strikes later."""
    line_of_effect: bool = True
    """Whether nothing solid stands between it and the caster or an area's origin. A spread does without."""
    seen: bool = True
    """Whether the caster can see or touch it. Rays and areas do without."""
    willing: bool = False
    """Whether it consents: it needs no attack to be touched, and gives up its save."""
    unconscious: bool = False
    """Whether it is unconscious: it hears and dodges nothing, and counts as willing. Helpless does not."""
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
    """What cover adds to that armour class. With no attack, half goes to a Reflex save, except against a spread."""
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
        if self.model_fields_set.isdisjoint(_INTERDEPENDENT):
            return self
        only(self, self.kind is Being.OBJECT, "to the kind OBJECT", "object")
        if self.kind is Being.OBJECT and (self.items or self.is_caster or self.evasion is not Evasion.NONE):
            raise BadInput("kind", "an OBJECT is not the caster, has no evasion and carries no items")
        at_most_one(self, "willing", "resists_harmless")
        distinct([each.energy for each in self.energy_resistances], "energy_resistances")
        if self.creature_type and self.kind not in (Being.LIVING, kind_of(self)):
            raise BadInput("creatureType", f"contradicts the kind {self.kind}")
        if self.hit_dice and self.hit_dice > 1 and self.hit_dice % 1:
            raise BadInput("hitDice", "must be a whole number, or a fraction below 1")
        only(self, self.hit_points is not None, "with hitPoints", "max_hit_points", "temporary_hit_points")
        if self.max_hit_points and (self.hit_points or 0) > self.max_hit_points:
            raise BadInput("hitPoints", "is above maxHitPoints: give the rest as temporaryHitPoints")
        if self.is_caster and self.side is Side.FOE:
            raise BadInput("side", "the caster is no foe")
        return self


Targets = Annotated[tuple[Target, ...], Field(max_length=200)]


def kind_of(target: Target) -> Being:
    """What a target is, by its type if it has one."""
    if target.creature_type is None:
        return target.kind
    return Being[target.creature_type.name] if target.creature_type in UNLIVING else Being.LIVING


def type_of(target: Target) -> CreatureType | None:
    """A target's type, which the kinds UNDEAD and CONSTRUCT imply."""
    return target.creature_type or CreatureType.__members__.get(target.kind.name)


def as_met_by(spell: Spell, target: Target) -> Spell:
    """The spell that a target meets: to the undead, a cure is an attack, and negative energy a cure."""
    if not (spell.reversed_on_undead and kind_of(target) is Being.UNDEAD):
        return spell
    acts_as_heal = spell.damage and spell.leaves_one_hit_point
    save = spell.save and spell.save.changed(effect=SaveEffect.NEGATES if acts_as_heal else SaveEffect.HALF)
    swapped = {"damage": spell.healing, "healing": spell.damage, "harmless": spell.healing is None}
    return spell.model_copy(update=swapped | {"save": save})


def is_targeted(spell: Spell) -> bool:
    """Whether the caster chooses each subject."""
    return not (spell.area or spell.ray or spell.triggered or spell.untargeted)


def on_self(spell: Spell, target: Target) -> bool:
    """Whether the caster is a chosen target, against which there is no save and no resistance."""
    return target.is_caster and is_targeted(spell)


def save_bonus(target: Target, kind: SaveKind) -> int | None:
    """A target's bonus on one of its saves."""
    bonuses = {
        SaveKind.FORTITUDE: target.fortitude,
        SaveKind.REFLEX: target.reflex,
        SaveKind.WILL: target.will,
    }
    return bonuses[kind]
