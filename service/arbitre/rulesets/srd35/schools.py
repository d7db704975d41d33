"""Schools, subschools and descriptors."""

from enum import auto

from arbitre.engine import Choice
from arbitre.rulesets.srd35.book import ruleset


class School(Choice):
    """One of the eight schools of magic, or none: a few spells are universal."""

    ABJURATION = auto()
    CONJURATION = auto()
    DIVINATION = auto()
    ENCHANTMENT = auto()
    EVOCATION = auto()
    ILLUSION = auto()
    NECROMANCY = auto()
    TRANSMUTATION = auto()
    UNIVERSAL = auto()


class Subschool(Choice):
    """A branch of conjuration, divination, enchantment or illusion."""

    CALLING = auto()
    CREATION = auto()
    HEALING = auto()
    SUMMONING = auto()
    TELEPORTATION = auto()
    SCRYING = auto()
    CHARM = auto()
    COMPULSION = auto()
    FIGMENT = auto()
    GLAMER = auto()
    PATTERN = auto()
    PHANTASM = auto()
    SHADOW = auto()


class Descriptor(Choice):
    """A tag on a spell that other rules refer to."""

    ACID = auto()
    AIR = auto()
    CHAOTIC = auto()
    COLD = auto()
    DARKNESS = auto()
    DEATH = auto()
    EARTH = auto()
    ELECTRICITY = auto()
    EVIL = auto()
    FEAR = auto()
    FIRE = auto()
    FORCE = auto()
    GOOD = auto()
    LANGUAGE_DEPENDENT = auto()
    LAWFUL = auto()
    LIGHT = auto()
    MIND_AFFECTING = auto()
    SONIC = auto()
    WATER = auto()


SUBSCHOOLS: dict[School, tuple[Subschool, ...]] = {
    School.CONJURATION: (
        Subschool.CALLING,
        Subschool.CREATION,
        Subschool.HEALING,
        Subschool.SUMMONING,
        Subschool.TELEPORTATION,
    ),
    School.DIVINATION: (Subschool.SCRYING,),
    School.ENCHANTMENT: (Subschool.CHARM, Subschool.COMPULSION),
    School.ILLUSION: (
        Subschool.FIGMENT,
        Subschool.GLAMER,
        Subschool.PATTERN,
        Subschool.PHANTASM,
        Subschool.SHADOW,
    ),
}
MENTAL_ILLUSIONS = (Subschool.PATTERN, Subschool.PHANTASM)
UNREAL_ILLUSIONS = (Subschool.FIGMENT, Subschool.GLAMER)
UNIVERSAL_SPELLS = (
    ("arcane mark", "signature magique"),
    ("limited wish", "souhait limité"),
    ("permanency", "permanence"),
    ("prestidigitation", "prestidigitation"),
    ("wish", "souhait"),
)

ruleset.table(
    "schools",
    rules=["srd35.schools"],
    columns=["school", "subschools"],
    rows=[[school, list(SUBSCHOOLS.get(school, ()))] for school in School if school is not School.UNIVERSAL],
)
ruleset.table(
    "universal-spells",
    rules=["srd35.schools"],
    columns=["english", "french"],
    rows=[list(names) for names in UNIVERSAL_SPELLS],
)
ruleset.table(
    "descriptors", rules=["srd35.descriptors"], columns=["descriptor"], rows=[[each] for each in Descriptor]
)
