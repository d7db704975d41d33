"""The one sheet that every operation reads and returns."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Sheet, checks, derived
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.characters.hit_points import BODY_POINTS, Condition, Death, condition_at
from arbitre.rulesets.alternatif.characters.scores import standard_bonus
from arbitre.rulesets.alternatif.characters.states import PARALYSED, State, states_of
from arbitre.rulesets.alternatif.characters.traits import Traits
from arbitre.rulesets.alternatif.disease.kinds import Illness
from arbitre.rulesets.alternatif.exhaustion.causes import ConstitutionLoss, Curse
from arbitre.rulesets.alternatif.healing.healing_index import healing_index_of
from arbitre.rulesets.alternatif.poison.kinds import Poisoning
from arbitre.rulesets.alternatif.saves.scores import (
    SaveKind,
    base_save,
    critical_save_score,
)
from arbitre.rulesets.alternatif.time.clock import Clock
from arbitre.rulesets.alternatif.wounds.wound import MOST_WOUNDS, Effect, Wound, effects_of, most_body

MOST_ENDURANCE = 10_000
LOWEST_BODY = -100_000_000
MOST_AILMENTS = 8

Endurance = Annotated[int, Field(ge=0, le=MOST_ENDURANCE)]
Resources = Annotated[int, Field(ge=0, le=60)]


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
    """How many of the missing resources a negative aura took. It counts for no more than are missing."""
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
            checks.required(self, True, "for exhaustion", "constitution", "level")
            if self.constitution_lost > (self.constitution or 0):
                raise BadInput("constitutionLosses", "add up to more than constitution")
        ceiling = self.current_max_endurance
        if ceiling is not None and self.endurance > ceiling:
            raise BadInput("endurance", f"is above the current maximum of {ceiling}")
        if self.resources is not None:
            threshold = checks.needed(
                self.resource_threshold, "wisdom", "with resources, to set their threshold"
            )
            if self.resources > threshold:
                raise BadInput("resources", f"is above the threshold of {threshold}")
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

    def _states(self) -> list[State]:
        effects = effects_of(self.wounds, self.mutilations)
        return states_of(self.body, self.constitution, self.constitution_lost, effects, self.poisons)

    def _save_score(self, kind: SaveKind, ability: int | None) -> int | None:
        if self.level is None or self.saves is None or ability is None:
            return None
        return base_save(self.level, self.saves.of(kind)) + standard_bonus(ability)

    @derived
    def condition(self) -> Condition:
        """How the character stands."""
        if self.cause_of_death is not None or self.current_constitution == 0:
            return Condition.DEAD
        return condition_at(self.body)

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
        return self.fatigue_threshold_after(self.constitution_lost)

    @derived
    def healing_index(self) -> int | None:
        """The healing index, from full hit points and Constitution before any exhaustion."""
        if self.max_endurance is None or self.constitution is None:
            return None
        return healing_index_of(self.max_endurance + self.max_body, self.constitution)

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
        return critical_save_score(self.level, self.class_family)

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
        """Whether a critical effect or a poison paralyses the character."""
        return not PARALYSED.isdisjoint(self._states())

    @derived
    def bedridden(self) -> bool:
        """Whether exhaustion has brought Constitution to 3 or less."""
        return State.BEDRIDDEN in self._states()

    @derived
    def can_act(self) -> bool:
        """Whether the character is alive, on their feet, and neither bedridden, paralysed nor put to sleep."""
        return self.condition is not Condition.DEAD and not self._states()

    @derived
    def incapacities(self) -> tuple[str, ...]:
        """What poisons now inflict besides damage."""
        return tuple(poisoning.incapacity for poisoning in self.poisons if poisoning.incapacity)
