"""A magic sword in use: against a foe, and for its healing and its strength."""

from enum import auto
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Duration, Field, Input, Play, Result
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.measures import TURNS_PER_DAY, turns
from arbitre.rulesets.eldritch.relevance import check_fields
from arbitre.rulesets.eldritch.sword_wills import EXAMPLE_SWORD
from arbitre.rulesets.eldritch.swords import Alignment, Gift, Purpose, Sword

TURNS_PER_HIT_POINT = 6
HIT_POINTS_PER_DAY = 6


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
_QUARRY = {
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
        if bool(self.special_bonus) != bool(self.special_foes):
            raise BadInput("specialFoes", "and specialBonus go together")
        if self.special_bonus and self.special_bonus < self.bonus:
            raise BadInput("specialBonus", f"cannot be below the general bonus, {self.bonus}")
        if self.sword.has_purpose and self.sword.purpose is None:
            raise BadInput("sword.purpose", "must be chosen first")
        if self.sword.has_purpose and self.foe_alignment is None:
            raise BadInput("foeAlignment", "is required against a sword with a purpose")
        if self.serves_quarry and not self.sword.has_purpose:
            raise BadInput("servesQuarry", "has no bearing on a sword without a purpose")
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
    play.conclude("sword-against", hit=hit_bonus, damage=damage_bonus, power=power)
    return SwordAgainstResult(hit_bonus=hit_bonus, damage_bonus=damage_bonus, purpose_power=power)


def _answers_purpose(fight: SwordAgainstInput, purpose: Purpose) -> bool:
    opposed = fight.foe_alignment in _OPPOSED[fight.sword.alignment]
    named = fight.serves_quarry or (fight.foe in _QUARRY[purpose] if purpose in _QUARRY else opposed)
    # Law paralyses only the chaotic, and Chaos disintegrates only the lawful.
    return named and (opposed or fight.sword.alignment is Alignment.NEUTRAL)


class SwordPowerInput(Input):
    """One of the two gifts of a sword that have numbers."""

    sword: Sword
    """The sword."""
    gift: Gift
    """HEALING or STRENGTH."""
    turns: Annotated[int, Field(ge=1, le=100_000)] | None = None
    """Healing, which needs it: the turns that pass."""
    used_today: bool = False
    """Strength: whether it has already been called on today."""

    @model_validator(mode="after")
    def _details_fit_the_gift(self) -> Self:
        if self.gift is Gift.HEALING:
            check_fields(self, self.gift, needs=["turns"], takes=[])
        elif self.gift is Gift.STRENGTH:
            check_fields(self, self.gift, needs=[], takes=["used_today"])
        else:
            raise BadInput("gift", "must be HEALING or STRENGTH: the book gives no numbers for the others")
        return self


class SwordPowerResult(Result):
    """What the gift does."""

    hit_points: int = 0
    """The hit points healed."""
    strength_multiplier: int | None = None
    """How many times stronger the wielder is."""
    duration: Duration | None = None
    """How long that strength lasts."""


@ruleset.operation(
    rules=[
        "eldritch.sword-healing",
        "eldritch.sword-strength",
        "eldritch.sword-duplicate-power",
        "eldritch.sword-extraordinary",
    ],
    example=SwordPowerInput(sword=EXAMPLE_SWORD, gift=Gift.STRENGTH),
)
def sword_power(call: SwordPowerInput, play: Play) -> SwordPowerResult:
    """Call on a sword's healing or its strength.

    Strength draws a d4 for the multiplier, then a d10 for the turns.
    """
    times = next((held.multiplier for held in call.sword.gifts if held.gift is call.gift), 0)
    if not times:
        raise ruleset.forbids("eldritch.sword-extraordinary", gift=call.gift)
    if call.used_today:
        raise ruleset.forbids("eldritch.sword-strength")
    if times > 1:
        play.explain("eldritch.sword-duplicate-power", gift=call.gift, times=times)
    if call.turns:
        days, rest = divmod(call.turns, TURNS_PER_DAY)
        healed = times * (days * HIT_POINTS_PER_DAY + min(HIT_POINTS_PER_DAY, rest // TURNS_PER_HIT_POINT))
        play.explain("eldritch.sword-healing", turns=call.turns, healed=healed)
        play.conclude("sword-healing", healed=healed)
        return SwordPowerResult(hit_points=healed)
    multiplier, duration = play.die(4, "strength") * times, turns(play.die(10, "duration"))
    play.explain("eldritch.sword-strength", multiplier=multiplier, duration=duration)
    play.conclude("sword-strength", multiplier=multiplier, duration=duration)
    return SwordPowerResult(strength_multiplier=multiplier, duration=duration)
