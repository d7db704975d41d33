"""The types of creature and their immunities, and how a spell tells its targets apart."""

from enum import auto
from typing import Annotated

from pydantic import Field

from arbitre.engine import Choice, Input
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.measures import Score


class CreatureType(Choice):
    """A creature's type."""

    ABERRATION = auto()
    ANIMAL = auto()
    CONSTRUCT = auto()
    DRAGON = auto()
    ELEMENTAL = auto()
    FEY = auto()
    GIANT = auto()
    HUMANOID = auto()
    MAGICAL_BEAST = auto()
    MONSTROUS_HUMANOID = auto()
    OOZE = auto()
    OUTSIDER = auto()
    PLANT = auto()
    UNDEAD = auto()
    VERMIN = auto()


class Subtype(Choice):
    """A subtype. COLD, FIRE and INCORPOREAL have rules of their own, and the rest matter to spells that name them."""

    AIR = auto()
    AQUATIC = auto()
    COLD = auto()
    EARTH = auto()
    EXTRAPLANAR = auto()
    FIRE = auto()
    INCORPOREAL = auto()
    SHAPECHANGER = auto()
    WATER = auto()


class Immunity(Choice):
    """Something that has no hold on a creature."""

    ACID = auto()
    COLD = auto()
    ELECTRICITY = auto()
    FIRE = auto()
    SONIC = auto()
    ABILITY_DAMAGE = auto()
    PHYSICAL_ABILITY_DAMAGE = auto()
    """Damage to Strength, Dexterity and Constitution."""
    CRITICAL_HITS = auto()
    DEATH = auto()
    """Spells with the death descriptor."""
    DISEASE = auto()
    ENERGY_DRAIN = auto()
    FATIGUE = auto()
    """Fatigue and exhaustion."""
    FEAR = auto()
    FORTITUDE_EFFECTS = auto()
    """Spells with a Fortitude save, unless they are harmless or work on objects."""
    MIND_AFFECTING = auto()
    NECROMANCY = auto()
    PARALYSIS = auto()
    PETRIFICATION = auto()
    POISON = auto()
    POLYMORPH = auto()
    SIGHT = auto()
    """Whatever has to be seen to work: a spell says so in `stoppedBy`."""
    SLEEP = auto()
    STUNNING = auto()


class Leaning(Choice):
    """One half of an alignment that is not neutral."""

    CHAOTIC = auto()
    EVIL = auto()
    GOOD = auto()
    LAWFUL = auto()


class Alignment(Choice):
    """One of the nine alignments."""

    LAWFUL_GOOD = auto()
    NEUTRAL_GOOD = auto()
    CHAOTIC_GOOD = auto()
    LAWFUL_NEUTRAL = auto()
    NEUTRAL = auto()
    CHAOTIC_NEUTRAL = auto()
    LAWFUL_EVIL = auto()
    NEUTRAL_EVIL = auto()
    CHAOTIC_EVIL = auto()


class Side(Choice):
    """What a creature is to the caster."""

    ALLY = auto()
    FOE = auto()


Types = Annotated[tuple[CreatureType, ...], Field(max_length=len(CreatureType))]
Subtypes = Annotated[tuple[Subtype, ...], Field(max_length=len(Subtype))]
Immunities = Annotated[tuple[Immunity, ...], Field(max_length=len(Immunity))]
HitPoints = Annotated[int, Field(ge=-100_000, le=100_000)]
WholeHitDice = Annotated[int, Field(ge=1, le=100)]

UNLIVING = (CreatureType.CONSTRUCT, CreatureType.UNDEAD)
_TIRELESS = (Immunity.CRITICAL_HITS, Immunity.PARALYSIS, Immunity.POISON, Immunity.SLEEP, Immunity.STUNNING)
_LIFELESS = (
    *_TIRELESS,
    Immunity.DEATH,
    Immunity.DISEASE,
    Immunity.ENERGY_DRAIN,
    Immunity.FATIGUE,
    Immunity.FORTITUDE_EFFECTS,
    Immunity.MIND_AFFECTING,
)
TYPE_IMMUNITIES: dict[CreatureType, tuple[Immunity, ...]] = {
    CreatureType.CONSTRUCT: (*_LIFELESS, Immunity.ABILITY_DAMAGE, Immunity.NECROMANCY),
    CreatureType.DRAGON: (Immunity.PARALYSIS, Immunity.SLEEP),
    CreatureType.ELEMENTAL: _TIRELESS,
    CreatureType.OOZE: (*_TIRELESS, Immunity.MIND_AFFECTING, Immunity.POLYMORPH, Immunity.SIGHT),
    CreatureType.PLANT: (*_TIRELESS, Immunity.MIND_AFFECTING, Immunity.POLYMORPH),
    CreatureType.UNDEAD: (*_LIFELESS, Immunity.PHYSICAL_ABILITY_DAMAGE),
    CreatureType.VERMIN: (Immunity.MIND_AFFECTING,),
}

ruleset.table(
    "creature-types",
    rules=["srd35.immunity"],
    columns=["creatureType", "immunities"],
    rows=[[each, sorted(TYPE_IMMUNITIES.get(each, ()))] for each in CreatureType],
)


class TargetFilter(Input):
    """Some of a spell's targets: those that meet every field given."""

    types: Types = ()
    """It is of one of these types."""
    except_types: Types = ()
    """It is of none of these."""
    subtype: Subtype | None = None
    """It has this subtype."""
    except_subtype: Subtype | None = None
    """It lacks this one."""
    leaning: Leaning | None = None
    """Its alignment has this half."""
    except_leaning: Leaning | None = None
    """Its alignment lacks this half."""
    side: Side | None = None
    """It is on this side. The caster is an ally."""
    is_caster: bool | None = None
    """It is the caster, or it is not."""
    is_object: bool | None = None
    """It is an object, or it is a creature."""
    except_magic_items: bool = False
    """It is not an object that has a caster level."""
    unattended: bool = False
    """It is not an object that someone wears or holds."""
    conscious: bool = False
    """It is conscious."""
    min_hit_dice: WholeHitDice | None = None
    """It has this many hit dice or more."""
    max_hit_dice: WholeHitDice | None = None
    """It has this many or fewer."""
    levels_below: Annotated[int, Field(ge=0, le=40)] | None = None
    """Its hit dice are at most the caster level, less this."""
    min_hit_points: HitPoints | None = None
    """It has this many hit points left, or more."""
    max_hit_points: HitPoints | None = None
    """It has this many left, or fewer."""
    min_intelligence: Score | None = None
    """Its Intelligence is this or more."""
    max_intelligence: Score | None = None
    """Its Intelligence is this or less."""
