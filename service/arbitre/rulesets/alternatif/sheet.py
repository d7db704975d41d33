"""The one sheet that every operation reads and returns."""

from collections.abc import Iterable
from enum import auto
from typing import Annotated, Self, TypeVar

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Sheet, derived
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif import scores
from arbitre.rulesets.alternatif.ailments import MOST_AILMENTS, ConstitutionLoss, Curse, Illness, Poisoning
from arbitre.rulesets.alternatif.clock import Clock
from arbitre.rulesets.alternatif.scores import (
    BODY_POINTS,
    Ability,
    ClassFamily,
    Condition,
    Level,
    Progression,
    SaveKind,
    standard_bonus,
)
from arbitre.rulesets.alternatif.wounds import MOST_WOUNDS, Effect, Wound, effects_of, most_body

MOST_ENDURANCE = 10_000
LOWEST_BODY = -100_000_000

Endurance = Annotated[int, Field(ge=0, le=MOST_ENDURANCE)]
Resources = Annotated[int, Field(ge=0, le=60)]
T = TypeVar("T")


def needed(score: T | None, field: str, why: str) -> T:
    """An optional field of the target's sheet that a rule cannot do without."""
    if score is None:
        raise BadInput(f"target.{field}", f"needed {why}")
    return score


class Death(Choice):
    """What killed a character. EXHAUSTION is 0 Constitution, whatever took it."""

    WOUNDS = auto()
    POISON = auto()
    DISEASE = auto()
    EXHAUSTION = auto()


class SaveProfile(Input):
    """How a class progresses in each save. At least one is strong."""

    fortitude: Progression
    """Against poison and bodily trauma."""
    reflex: Progression
    """Against rays, blasts and rockfalls."""
    mental: Progression
    """Against illusions and charms."""

    @model_validator(mode="after")
    def _has_a_strong_save(self) -> Self:
        if Progression.STRONG not in (self.fortitude, self.reflex, self.mental):
            raise BadInput("fortitude", "at least one of the three saves must be STRONG")
        return self

    def of(self, kind: SaveKind) -> Progression:
        if kind is SaveKind.FORTITUDE:
            return self.fortitude
        return self.reflex if kind is SaveKind.REFLEX else self.mental


class Traits(Input):
    """What a character is, whatever their health. A rule that needs an absent field names it."""

    level: Level | None = None
    """The character's level."""
    hit_die: Annotated[int, Field(ge=2, le=20)] | None = None
    """The sides of the class's hit die."""
    constitution: Ability | None = None
    """The Constitution score before any exhaustion."""
    dexterity: Ability | None = None
    """The Dexterity score."""
    wisdom: Ability | None = None
    """The Wisdom score."""
    saves: SaveProfile | None = None
    """The class's progression in the three ordinary saves."""
    class_family: ClassFamily | None = None
    """The class's family, for the critical save."""
    fatigue_threshold: Annotated[int, Field(ge=0, le=200)] | None = None
    """The fatigue threshold before any exhaustion."""
    sorcerer: bool = False
    """Whether the character is a sorcerer, whose resources grow with level."""
    folk_healer_degree: Annotated[int, Field(ge=1, le=18)] | None = None
    """The degree reached in the folk healer's path."""

    @model_validator(mode="after")
    def _has_one_gift(self) -> Self:
        if self.sorcerer and self.folk_healer_degree is not None:
            raise BadInput("folkHealerDegree", "a sorcerer has the sorcerer's bonus: give one or the other")
        if self.sorcerer and self.level is None:
            raise BadInput("level", "needed for a sorcerer")
        return self

    def resource_bonus(self) -> int:
        if self.sorcerer and self.level is not None:
            return scores.sorcerer_resources(self.level)
        return scores.FOLK_HEALER_RESOURCES[self.folk_healer_degree - 1] if self.folk_healer_degree else 0

    def threshold_under(self, curses: Iterable[Curse]) -> int | None:
        if self.wisdom is None:
            return None
        natural = scores.BASE_RESOURCES + standard_bonus(self.wisdom) + self.resource_bonus()
        return max(0, natural - sum(curse.resource_threshold for curse in curses))

    def bonus_lost(self, constitution_lost: int) -> int:
        """How far the Constitution bonus falls with so many points lost."""
        if self.constitution is None:
            return 0
        return standard_bonus(self.constitution) - standard_bonus(self.constitution - constitution_lost)


class Health(Traits, Sheet):
    """A character's sheet. Endurance and body points are enough to take a blow or a fall."""

    endurance: Endurance
    """The endurance left. Below 0 body points, the coma takes it before anything else happens."""
    body: Annotated[int, Field(ge=LOWEST_BODY, le=BODY_POINTS)] = BODY_POINTS
    """The body points left."""
    max_endurance: Endurance | None = None
    """Full endurance, before any exhaustion."""
    resources: Resources | None = None
    """The resources left. Absent: the whole threshold."""
    resources_drained: Resources = 0
    """How many of the missing resources a negative aura took."""
    wounds: Annotated[tuple[Wound, ...], Field(max_length=MOST_WOUNDS)] = ()
    """The wounds that have not healed, oldest first."""
    mutilations: Annotated[tuple[Effect, ...], Field(max_length=MOST_WOUNDS)] = ()
    """The effects that have outlasted their wounds."""
    poisons: Annotated[tuple[Poisoning, ...], Field(max_length=MOST_AILMENTS)] = ()
    """The poisons at work."""
    diseases: Annotated[tuple[Illness, ...], Field(max_length=MOST_AILMENTS)] = ()
    """The diseases at work."""
    curses: Annotated[tuple[Curse, ...], Field(max_length=MOST_AILMENTS)] = ()
    """The curses and bewitchments that hold."""
    constitution_losses: Annotated[tuple[ConstitutionLoss, ...], Field(max_length=50)] = ()
    """The Constitution lost, by cause, oldest first."""
    clock: Clock = Clock()
    """Where the character stands in the day, and in everything else that takes time."""
    cause_of_death: Death | None = None
    """What killed the character, if anything has."""

    @model_validator(mode="after")
    def _pools_fit(self) -> Self:
        if self.constitution_losses:
            if self.constitution is None or self.level is None:
                raise BadInput("level" if self.constitution else "constitution", "needed for exhaustion")
            if self.constitution_lost > self.constitution:
                raise BadInput("constitutionLosses", "add up to more than constitution")
        ceiling = self.current_max_endurance
        if ceiling is not None and self.endurance > ceiling:
            raise BadInput("endurance", f"is above the current maximum of {ceiling}")
        if self.resources is not None:
            if self.resource_threshold is None:
                raise BadInput("wisdom", "needed with resources, since it sets their threshold")
            if self.resources > self.resource_threshold:
                raise BadInput("resources", f"is above the threshold of {self.resource_threshold}")
        return self

    @model_validator(mode="after")
    def _wounds_fit(self) -> Self:
        if (self.wounds or self.mutilations) and self.body > self.max_body:
            raise BadInput("body", f"is above the {self.max_body} that lost limbs leave")
        for index, wound in enumerate(self.wounds):
            if wound.heals_at <= self.body:
                raise BadInput(f"wounds.{index}.healsAt", "must be above body, or the wound has healed")
        if len({curse.name for curse in self.curses}) < len(self.curses):
            raise BadInput("curses", "two have the same name")
        return self

    def endurance_ceiling(self, constitution_lost: int) -> int | None:
        if self.max_endurance is None:
            return None
        return max(0, self.max_endurance - self.bonus_lost(constitution_lost) * (self.level or 0))

    def _save_score(self, kind: SaveKind, ability: int | None) -> int | None:
        if self.level is None or self.saves is None or ability is None:
            return None
        return scores.base_save(self.level, self.saves.of(kind)) + standard_bonus(ability)

    @derived
    def condition(self) -> Condition:
        """How the character stands."""
        if self.cause_of_death is not None or self.current_constitution == 0:
            return Condition.DEAD
        return scores.condition_at(self.body)

    @derived
    def hit_points(self) -> int:
        """Endurance and body points together."""
        return self.endurance + self.body

    @derived
    def max_body(self) -> int:
        """Six, less one for each limb lost."""
        return most_body(effects_of(self.wounds, self.mutilations))

    @derived
    def constitution_lost(self) -> int:
        """The Constitution lost to all causes."""
        return sum(loss.points for loss in self.constitution_losses)

    @derived
    def current_constitution(self) -> int | None:
        """The Constitution score after exhaustion."""
        return None if self.constitution is None else self.constitution - self.constitution_lost

    @derived
    def current_max_endurance(self) -> int | None:
        """Full endurance after exhaustion."""
        return self.endurance_ceiling(self.constitution_lost)

    @derived
    def current_fatigue_threshold(self) -> int | None:
        """The fatigue threshold after exhaustion."""
        if self.fatigue_threshold is None:
            return None
        return max(0, self.fatigue_threshold - self.constitution_lost)

    @derived
    def healing_index(self) -> int | None:
        """The healing index, from full hit points and Constitution before any exhaustion."""
        if self.max_endurance is None or self.constitution is None:
            return None
        return scores.healing_index(self.max_endurance + self.max_body, self.constitution)

    @derived
    def fortitude(self) -> int | None:
        """The fortitude score, after exhaustion."""
        return self._save_score(SaveKind.FORTITUDE, self.current_constitution)

    @derived
    def reflex(self) -> int | None:
        """The reflex score."""
        return self._save_score(SaveKind.REFLEX, self.dexterity)

    @derived
    def mental(self) -> int | None:
        """The mental score."""
        return self._save_score(SaveKind.MENTAL, self.wisdom)

    @derived
    def critical_save(self) -> int | None:
        """The critical save's score."""
        if self.level is None or self.class_family is None:
            return None
        return scores.critical_save_score(self.level, self.class_family)

    @derived
    def resource_threshold(self) -> int | None:
        """Full resources, after curses."""
        return self.threshold_under(self.curses)

    @derived
    def penalty(self) -> int:
        """The penalty in combat from all wounds and mutilations, as a positive number."""
        return sum(effect.penalty for effect in effects_of(self.wounds, self.mutilations))

    @derived
    def bleeding(self) -> bool:
        """Whether any wound bleeds."""
        return any(wound.bleeding for wound in self.wounds)

    @derived
    def paralysed(self) -> bool:
        """Whether a critical effect paralyses the character."""
        return any(effect.paralysis for effect in effects_of(self.wounds, self.mutilations))

    @derived
    def bedridden(self) -> bool:
        """Whether exhaustion has brought Constitution to 3 or less."""
        return self.constitution_lost > 0 and (self.current_constitution or 0) <= scores.BEDRIDDEN_AT

    @derived
    def incapacities(self) -> tuple[str, ...]:
        """What poisons now inflict besides damage."""
        doses = (poisoning.dose for poisoning in self.poisons if not poisoning.seconds_suspended)
        return tuple(dose.incapacity for dose in doses if dose is not None and dose.incapacity is not None)


RANDALL = Health(
    endurance=24,
    max_endurance=24,
    level=5,
    hit_die=10,
    constitution=18,
    dexterity=12,
    wisdom=10,
    saves=SaveProfile(fortitude=Progression.STRONG, reflex=Progression.MEDIUM, mental=Progression.WEAK),
    class_family=ClassFamily.FIGHTER,
)
"""The fighter of the operations' examples."""

WOUNDED_RANDALL = RANDALL.changed(
    endurance=10,
    body=4,
    wounds=(Wound(points=4, effects=(Effect(name="Open flank", penalty=4, bleeding=True),), bandaged=True),),
)
