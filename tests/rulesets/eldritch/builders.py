"""Sheets for tests, in wire spelling."""

from arbitre.engine import dump

TRANSLATION = {"eldritch.text": "translation"}
SCORES = {"strength": 16, "constitution": 13, "dexterity": 10, "intelligence": 15, "wisdom": 9, "charisma": 8}

# Each class's abilities in the order of its d20.
FIGHTER_ABILITIES = """
    REDUCTION EXPANSION LEVITATION DOMINATION MIND_OVER_BODY INVISIBILITY PRECOGNITION SUSPEND_ANIMATION
    BODY_EQUILIBRIUM CLAIRAUDIENCE CLAIRVOYANCE BODY_WEAPONRY ENERGY_CONTROL TELEKINESIS DIMENSION_WALKING
    ASTRAL_PROJECTION MOLECULAR_REARRANGEMENT MOLECULAR_MANIPULATION BODY_CONTROL MIND_BAR
"""
MAGIC_USER_ABILITIES = """
    DETECT_EVIL_GOOD DETECT_MAGIC ESP HYPNOSIS LEVITATION CLAIRAUDIENCE CLAIRVOYANCE REDUCTION EXPANSION
    MOLECULAR_AGITATION TELEPATHIC_PROJECTION PRECOGNITION DIMENSION_DOOR TELEKINESIS TELEPORTATION
    ASTRAL_PROJECTION ETHEREALNESS SHAPE_ALTERATION
"""
CLERIC_ABILITIES = """
    DETECT_EVIL_GOOD EMPATHY LEVITATION HYPNOSIS DOMINATION ESP CELL_ADJUSTMENT MIND_OVER_BODY
    BODY_EQUILIBRIUM ANIMAL_TELEPATHY MOLECULAR_REARRANGEMENT AURA_ALTERATION PRECOGNITION
    TELEPATHIC_PROJECTION DIMENSION_WALKING ASTRAL_PROJECTION MASS_DOMINATION PROBABILITY_TRAVEL
"""
ABILITIES = {
    "FIGHTER": FIGHTER_ABILITIES.split(),
    "THIEF": FIGHTER_ABILITIES.split(),
    "MAGIC_USER": MAGIC_USER_ABILITIES.split(),
    "CLERIC": CLERIC_ABILITIES.split(),
}
ATTACKS = ["PSIONIC_BLAST", "MIND_THRUST", "EGO_WHIP", "ID_INSINUATION", "PSYCHIC_CRUSH"]
DEFENSES = ["MIND_BLANK", "THOUGHT_SHIELD", "MENTAL_BARRIER", "INTELLECT_FORTRESS", "TOWER_OF_IRON_WILL"]


def character(character_class="FIGHTER", abilities=0, *, level=1, potential=77, **more):
    """A sheet with these abilities, or with so many from the top of its table, all gained at level 1."""
    names = ABILITIES[character_class][:abilities] if isinstance(abilities, int) else abilities
    return {
        "characterClass": character_class,
        "level": level,
        "potential": potential,
        "scores": SCORES,
        "abilities": [{"ability": name, "level": 1} for name in names],
    } | more


def monster(strength, attacks=ATTACKS, defenses=DEFENSES, *, potential=60, **more):
    figures = {"attackStrength": strength, "attacks": attacks, "defenses": defenses}
    return {"monster": figures, "potential": potential} | more


def lasting(amount, unit):
    return {"amount": amount, "unit": unit}


def shown(result, expected):
    """The fields of a result that `expected` names, by dotted path."""
    whole = dump(result)
    found = {}
    for path in expected:
        value = whole
        for part in path.split("."):
            value = value[int(part) if part.isdigit() else part]
        found[path] = value
    return found
