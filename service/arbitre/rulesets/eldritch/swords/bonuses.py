"""A sword's bonuses against a foe, and the power of its special purpose."""

from enum import auto
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Field, Input, Play, Result, checks
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.swords.sheet import EXAMPLE_SWORD, Alignment, Purpose, Sword


class Foe(Choice):
    """A kind of opponent that a sword may single out."""

    FIGHTER = auto()
    MAGIC_USER = auto()
    CLERIC = auto()
    OTHER_CHARACTER = auto()
    TROLL = auto()
    UNDEAD = auto()
    PEGASUS = auto()
    HIPPOCAMPUS = auto()
    ROC = auto()
    ENT = auto()
    OTHER_MONSTER = auto()


class PurposePower(Choice):
    """What a special purpose adds against those whom it names."""

    PARALYSIS = auto()
    SAVE_BONUS = auto()
    DISINTEGRATION = auto()


_CHARACTERS = {Foe.FIGHTER, Foe.MAGIC_USER, Foe.CLERIC, Foe.OTHER_CHARACTER}
_FOES_OF_LAW = {Foe.TROLL, Foe.UNDEAD}
_FOES_OF_CHAOS = {Foe.CLERIC, Foe.PEGASUS, Foe.HIPPOCAMPUS, Foe.ROC, Foe.ENT}
_PURPOSE_TARGETS = {
    Purpose.SLAY_MAGIC_USERS: {Foe.MAGIC_USER},
    Purpose.SLAY_CLERICS: {Foe.CLERIC},
    Purpose.SLAY_FIGHTERS: {Foe.FIGHTER},
    Purpose.SLAY_MONSTERS: set(Foe) - _CHARACTERS,
}
_POWERS = dict(zip(Alignment, PurposePower, strict=True))
_OPPOSED = {
    Alignment.LAWFUL: {Alignment.CHAOTIC},
    Alignment.NEUTRAL: {Alignment.LAWFUL, Alignment.CHAOTIC},
    Alignment.CHAOTIC: {Alignment.LAWFUL},
}


class SwordAgainstInput(Input):
    """A magic sword and an opponent."""

    sword: Sword
    """The sword."""
    bonus: Annotated[int, Field(ge=-5, le=5)] = 1
    """Its general bonus."""
    special_bonus: Annotated[int, Field(ge=2, le=3)] | None = None
    """Its bonus against particular creatures, if it has one."""
    special_foes: Annotated[tuple[Foe, ...], Field(max_length=len(Foe))] = ()
    """Those creatures. For a chaotic sword, trolls and undead yield to clerics, pegasi, hippocampi, rocs and ents."""
    foe: Foe
    """The opponent."""
    foe_alignment: Alignment | None = None
    """The opponent's alignment. Required against a sword with a purpose."""
    serves_quarry: bool = False
    """Whether the opponent serves someone whom the sword's purpose names."""

    @model_validator(mode="after")
    def _says_enough(self) -> Self:
        checks.exactly_when(self, self.special_bonus, "with specialBonus", "special_foes")
        if self.special_bonus and self.special_bonus < self.bonus:
            raise BadInput("specialBonus", f"cannot be below the general bonus, {self.bonus}")
        checks.required(
            self, self.sword.has_purpose, "for a sword with a purpose", "sword.purpose", "foe_alignment"
        )
        checks.only(self, self.sword.has_purpose, "to a sword with a purpose", "serves_quarry")
        return self


class SwordAgainstResult(Result):
    """What the sword brings to this fight."""

    hit_bonus: int
    """The `modifier` for `attack`."""
    damage_bonus: int
    """The `damageModifier` for `attack`."""
    purpose_power: PurposePower | None
    """The power of its purpose, if it applies. SAVE_BONUS is +1 to every save."""


@ruleset.operation(
    rules=["eldritch.sword-bonus", "eldritch.sword-chaotic-targets", "eldritch.sword-purpose-power"],
    example=SwordAgainstInput(sword=EXAMPLE_SWORD, special_bonus=3, special_foes=(Foe.TROLL,), foe=Foe.TROLL),
)
def sword_against(fight: SwordAgainstInput, play: Play) -> SwordAgainstResult:
    """Find a magic sword's bonuses and special power against an opponent.

    Draws no dice.
    """
    sword, foes = fight.sword, set(fight.special_foes)
    if sword.alignment is Alignment.CHAOTIC and foes & _FOES_OF_LAW:
        foes = foes - _FOES_OF_LAW | _FOES_OF_CHAOS
        if (fight.foe in foes) != (fight.foe in fight.special_foes):
            play.explain("eldritch.sword-chaotic-targets")
    damage_bonus = (fight.special_bonus or 0) if fight.foe in foes else 0
    hit_bonus = damage_bonus or fight.bonus
    play.explain("eldritch.sword-bonus", hit=hit_bonus, damage=damage_bonus)
    power = None
    if sword.purpose:
        power = _POWERS[sword.alignment] if _answers_purpose(fight, sword.purpose) else None
        play.explain("eldritch.sword-purpose-power", power=power)
    elif fight.foe_alignment:
        play.explain("eldritch.sword-purpose-power", "no-purpose")
    play.conclude("sword-against", hit=hit_bonus, damage=damage_bonus, power=power)
    return SwordAgainstResult(hit_bonus=hit_bonus, damage_bonus=damage_bonus, purpose_power=power)


def _answers_purpose(fight: SwordAgainstInput, purpose: Purpose) -> bool:
    opposed = fight.foe_alignment in _OPPOSED[fight.sword.alignment]
    named = fight.serves_quarry or (
        fight.foe in _PURPOSE_TARGETS[purpose] if purpose in _PURPOSE_TARGETS else opposed
    )
    # Law paralyses only the chaotic, and Chaos disintegrates only the lawful.
    return named and (opposed or fight.sword.alignment is Alignment.NEUTRAL)
