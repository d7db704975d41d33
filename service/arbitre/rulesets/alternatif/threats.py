"""What a save is made against: which save it calls for, and at what DC."""

from enum import auto
from typing import Annotated

from pydantic import Field

from arbitre.engine import Choice, Input, Play
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import rules, ruleset
from arbitre.rulesets.alternatif.scores import SaveKind

DIFFICULTY = "save-dc-spell save-dc-special-attack save-dc-circumstances"

Weakness = Annotated[int, Field(ge=0, le=4)]


class Danger(Choice):
    """What threatens a character, which sets the save."""

    POISON = auto()
    PETRIFICATION = auto()
    PARALYSIS = auto()
    POLYMORPH = auto()
    RAY = auto()
    AREA = auto()
    ROCKFALL = auto()
    ILLUSION = auto()
    CHARM = auto()


class Potency(Choice):
    """The strength of a creature's special attack."""

    WEAK = auto()
    NORMAL = auto()
    POWERFUL = auto()
    SUPERIOR = auto()
    COLOSSAL = auto()


SAVE_AGAINST = {
    Danger.POISON: SaveKind.FORTITUDE,
    Danger.PETRIFICATION: SaveKind.FORTITUDE,
    Danger.PARALYSIS: SaveKind.FORTITUDE,
    Danger.POLYMORPH: SaveKind.FORTITUDE,
    Danger.RAY: SaveKind.REFLEX,
    Danger.AREA: SaveKind.REFLEX,
    Danger.ROCKFALL: SaveKind.REFLEX,
    Danger.ILLUSION: SaveKind.MENTAL,
    Danger.CHARM: SaveKind.MENTAL,
}

# Table 7.
SPELL_LEVEL_DCS = {1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 2, 7: 3, 8: 3, 9: 4}
POTENCY_DCS = {
    Potency.WEAK: -2,
    Potency.NORMAL: 0,
    Potency.POWERFUL: 1,
    Potency.SUPERIOR: 3,
    Potency.COLOSSAL: 6,
}
VENOMOUS_CRITICAL_DC = 4


class Threat(Input):
    """What moves a save's DC from its base. Everything given adds up."""

    spell_level: Annotated[int, Field(ge=1, le=9)] | None = None
    """The level of the spell."""
    spell_adjustment: Annotated[int, Field(ge=-20, le=20)] = 0
    """What the spell's own description adds to the DC."""
    potency: Potency | None = None
    """The strength of the special attack."""
    weakened: Weakness = 0
    """Fortitude only: the rise for a victim in poor shape."""
    venomous_critical: bool = False
    """Fortitude only: the venom came with a critical hit, +4."""
    hampered: Annotated[int, Field(ge=0, le=20)] = 0
    """Reflex only: the rise for lack of room, such as 4 for a fireball in a small room."""


def check_threat(threat: Threat | None, kind: SaveKind) -> None:
    """Refuse a circumstance that does not bear on this save."""
    if threat is None:
        return
    if kind is not SaveKind.FORTITUDE and (threat.weakened or threat.venomous_critical):
        field = "threat.weakened" if threat.weakened else "threat.venomousCritical"
        raise BadInput(field, f"bears on a FORTITUDE save, not {kind}")
    if kind is not SaveKind.REFLEX and threat.hampered:
        raise BadInput("threat.hampered", f"bears on a REFLEX save, not {kind}")


def difficulty(play: Play, dc: int, threat: Threat | None) -> int:
    """A base DC, moved by the threat."""
    if threat is None:
        return dc
    if threat.spell_level is not None:
        rise = SPELL_LEVEL_DCS[threat.spell_level]
        dc += rise
        play.explain("alternatif.save-dc-spell", "level", level=threat.spell_level, rise=rise, dc=dc)
    if threat.spell_adjustment:
        dc += threat.spell_adjustment
        play.explain("alternatif.save-dc-spell", "own", rise=threat.spell_adjustment, dc=dc)
    if threat.potency is not None:
        rise = POTENCY_DCS[threat.potency]
        dc += rise
        play.explain("alternatif.save-dc-special-attack", potency=threat.potency, rise=rise, dc=dc)
    if threat.weakened:
        dc += threat.weakened
        play.explain("alternatif.save-dc-circumstances", "weakened", rise=threat.weakened, dc=dc)
    if threat.venomous_critical:
        dc += VENOMOUS_CRITICAL_DC
        play.explain("alternatif.save-dc-circumstances", "venom", rise=VENOMOUS_CRITICAL_DC, dc=dc)
    if threat.hampered:
        dc += threat.hampered
        play.explain("alternatif.save-dc-circumstances", "hampered", rise=threat.hampered, dc=dc)
    return dc


ruleset.table(
    "save-types",
    rules=rules("save-type"),
    columns=["danger", "save"],
    rows=[list(row) for row in SAVE_AGAINST.items()],
)
ruleset.table(
    "spell-dcs",
    rules=rules("save-dc-spell"),
    columns=["spellLevel", "adjustment"],
    rows=[list(row) for row in SPELL_LEVEL_DCS.items()],
)
ruleset.table(
    "special-attack-dcs",
    rules=rules("save-dc-special-attack"),
    columns=["potency", "adjustment"],
    rows=[list(row) for row in POTENCY_DCS.items()],
)
