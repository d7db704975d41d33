"""A sheet while one call changes it, and what every chapter does to its two pools."""

from collections.abc import Iterator, Sized
from dataclasses import dataclass

from arbitre.engine import Play, checks
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import CARRIED_TRAVEL, EXHAUSTED_INDEX, ruleset
from arbitre.rulesets.alternatif.characters.hit_points import BODY_POINTS, DEAD_AT, Condition, Death
from arbitre.rulesets.alternatif.characters.states import (
    MOTIONLESS,
    UNCONSCIOUS,
    State,
    refusal_to_act,
    states_of,
)
from arbitre.rulesets.alternatif.exhaustion.causes import ConstitutionLoss, Drain, is_bedridden
from arbitre.rulesets.alternatif.healing.healing_index import healing_index_of
from arbitre.rulesets.alternatif.sheet import Health
from arbitre.rulesets.alternatif.time.clock import Clock, Cycle, Timer
from arbitre.rulesets.alternatif.wounds.wound import MOST_WOUNDS, Effect, Wound, effects_of, most_body

ALIVE_RULES = ruleset.rule_ids("death coma")
BODY_LOSS_RULES = ruleset.rule_ids("health-state out-of-combat coma death")


def check_not_full(listed: Sized, most: int, field: str) -> None:
    """Refuse to add to a list of the sheet that is full."""
    if len(listed) >= most:
        raise BadInput(
            f"target.{field}",
            f"is full: it holds at most {most}",
            french=f"a atteint son maximum, qui est de {most}",
        )


def roll_points(notation: str | None, purpose: str, play: Play, *, plus: int = 0) -> int:
    """Roll the caller's dice, if any, and add `plus`. The total is never below 0."""
    return max(0, plus if notation is None else plus + play.roll(notation, purpose))


def endurance_kept(sheet: Health, play: Play) -> int:
    """A sheet's endurance, or 0 if it is in a coma, which takes it all."""
    if sheet.body < 0 < sheet.endurance:
        play.explain("alternatif.coma", "empties", points=sheet.endurance)
        return 0
    return sheet.endurance


@dataclass(slots=True)
class Loss:
    """A `ConstitutionLoss` that rules can change."""

    cause: Drain
    points: int
    name: str | None
    per_night: int


class Patient:
    """A living character that rules can change. `sheet` stays as it came in, and `record()` gives the new one."""

    def __init__(self, sheet: Health, play: Play) -> None:
        if sheet.condition is Condition.DEAD:
            raise ruleset.forbids("alternatif.death")
        self.sheet = sheet
        self.play = play
        self.endurance = endurance_kept(sheet, play)
        self.body = sheet.body
        self.max_body = sheet.max_body
        self.wounds = list(sheet.wounds)
        self.mutilations = list(sheet.mutilations)
        self.poisons = list(sheet.poisons)
        self.diseases = list(sheet.diseases)
        self.curses = list(sheet.curses)
        self.losses = [
            Loss(loss.cause, loss.points, loss.name, loss.recovery_per_night)
            for loss in sheet.constitution_losses
        ]
        self.constitution_lost = sheet.constitution_lost
        self.current_max_endurance = sheet.current_max_endurance
        self.threshold = sheet.resource_threshold
        self.resources = self.threshold if sheet.resources is None else sheet.resources
        self.resources_drained = sheet.resources_drained
        self.death: Death | None = None
        clock = sheet.clock
        self.timers = {timer.cycle: timer.seconds for timer in clock.timers}
        self.poultices_today = clock.poultices_today
        self.wounded_since_poultice = clock.wounded_since_poultice
        self.cantrips_today = clock.cantrips_today
        self.slept_short = clock.slept_short
        self.days_of_poultices = clock.days_of_poultices
        self.days_of_care = clock.days_of_care
        self.days_of_rest = clock.days_of_rest
        self.rest_broken = clock.rest_broken
        self.lowest_ranks = clock.lowest_ranks
        self.hungry = clock.hungry or bool(self.lost_to(Drain.HUNGER))
        self.thirsty = clock.thirsty or bool(self.lost_to(Drain.THIRST))

    def record(self) -> Health:
        """The sheet as it now stands."""
        clock = Clock(
            timers=tuple(
                Timer(cycle=cycle, seconds=run) for cycle in Cycle if (run := self.timers.get(cycle))
            ),
            poultices_today=self.poultices_today,
            cantrips_today=self.cantrips_today,
            slept_short=self.slept_short,
            days_of_poultices=self.days_of_poultices,
            days_of_care=self.days_of_care,
            days_of_rest=self.days_of_rest,
            rest_broken=self.rest_broken,
            lowest_ranks=self.lowest_ranks,
            hungry=self.hungry,
            thirsty=self.thirsty,
            wounded_since_poultice=self.wounded_since_poultice,
        )
        losses = tuple(
            ConstitutionLoss(
                cause=loss.cause, points=int(loss.points), name=loss.name, recovery_per_night=loss.per_night
            )
            for loss in self.losses
        )
        return self.sheet.changed(
            endurance=int(self.endurance),
            body=int(self.body),
            wounds=tuple(self.wounds),
            mutilations=tuple(self.mutilations),
            poisons=tuple(self.poisons),
            diseases=tuple(self.diseases),
            curses=tuple(self.curses),
            constitution_losses=losses,
            resources=None if self.resources is None else int(self.resources),
            resources_drained=self.resources_drained,
            clock=clock,
            cause_of_death=self.death,
        )

    @property
    def alive(self) -> bool:
        return self.death is None

    @property
    def wounded(self) -> bool:
        return self.body < self.max_body

    @property
    def constitution(self) -> int:
        return (
            checks.needed(self.sheet.constitution, "target.constitution", "for this rule")
            - self.constitution_lost
        )

    @property
    def max_endurance(self) -> int:
        return checks.needed(
            self.current_max_endurance, "target.max_endurance", "to know how much endurance can come back"
        )

    @property
    def bedridden(self) -> bool:
        return is_bedridden(self.sheet.constitution, self.constitution_lost)

    def states(self) -> list[State]:
        return states_of(
            self.body, self.sheet.constitution, self.constitution_lost, self.effects(), self.poisons
        )

    @property
    def can_act(self) -> bool:
        return self.alive and not self.states()

    @property
    def can_move(self) -> bool:
        return MOTIONLESS.isdisjoint(self.states())

    @property
    def conscious(self) -> bool:
        return UNCONSCIOUS.isdisjoint(self.states())

    @property
    def tired_by_travel(self) -> bool:
        return self.can_act or self.play.ruling(CARRIED_TRAVEL) == "tiring"

    def effects(self) -> Iterator[Effect]:
        return effects_of(self.wounds, self.mutilations)

    def healing_index(self) -> int:
        endurance = checks.needed(self.sheet.max_endurance, "target.max_endurance", "for the healing index")
        constitution = checks.needed(self.sheet.constitution, "target.constitution", "for the healing index")
        if self.constitution_lost and self.play.ruling(EXHAUSTED_INDEX) == "current":
            endurance, constitution = self.max_endurance, self.constitution
        return healing_index_of(endurance + self.max_body, constitution)

    @property
    def missing_resources(self) -> int:
        return (self.threshold or 0) - (self.resources or 0)

    @property
    def penalty_to_rolls(self) -> int:
        return sum(effect.penalty for effect in self.effects() if effect.all_rolls)

    def roll_penalty(self) -> int:
        """What critical effects take from saves and healing rolls."""
        penalty = self.penalty_to_rolls
        if penalty:
            self.play.explain("alternatif.critical-effect", "penalty", penalty=-penalty)
        return penalty

    def check_can_act(self) -> None:
        """Refuse any action to a character who is down."""
        if states := self.states():
            raise refusal_to_act(states[0])

    def wound_at(self, index: int, field: str = "wound") -> Wound:
        if index >= len(self.wounds):
            raise BadInput(
                field,
                f"there is no wound {index}: the sheet lists {len(self.wounds)}, from 0",
                french=f"il n’y a pas de blessure {index}. La fiche en compte {len(self.wounds)}, à partir de 0",
            )
        return self.wounds[index]

    def absorb(self, damage: int) -> int:
        """Take damage from endurance, and return what it could not absorb."""
        if damage <= self.endurance:
            self.endurance = self.endurance - damage
            return 0
        overflow, self.endurance = damage - self.endurance, 0
        return overflow

    def lose_body(self, points: int, cause: Death = Death.WOUNDS) -> None:
        """Lose body points, which may bring a character down, into a coma, or to death."""
        if points <= 0:
            return
        if self.poultices_today and not (self.wounds or self.wounded):
            self.wounded_since_poultice = True
        before, self.body = self.body, self.body - points
        if self.body < 0:
            self.endurance = 0
        if self.body <= DEAD_AT:
            self.death = cause
            self.play.explain("alternatif.death", body=self.body)
        elif self.body < 0 <= before:
            self.play.explain("alternatif.coma", body=self.body)
        elif self.body == 0:
            self.play.explain("alternatif.out-of-combat")
        elif before == BODY_POINTS:
            self.play.explain("alternatif.health-state", body=self.body, condition=Condition.WOUNDED)

    def add_wound(self, wound: Wound) -> None:
        """List a wound whose points are already lost."""
        check_not_full(self.wounds, MOST_WOUNDS, "wounds")
        self.wounds.append(wound)
        self.count_limbs()

    def suffer_internal_wound(self, points: int, cause: Death, *effects: Effect) -> None:
        """Lose body points to poison or disease, as a wound for which nothing is rolled."""
        before = self.body
        self.lose_body(points, cause)
        if points > 0 and self.alive:
            self.add_wound(Wound(points=int(points), heals_at=int(before), effects=effects))

    def count_limbs(self) -> None:
        """Set the most body points that the character's mutilations allow."""
        most = most_body(self.effects())
        if most < self.max_body:
            self.play.explain("alternatif.mutilation", "limb", most=most)
        self.max_body = most
        self.body = min(self.body, most)

    def regain_endurance(self, points: int) -> int:
        """Regain endurance up to the maximum, and return how much came back."""
        regained = min(points, self.max_endurance - self.endurance)
        self.endurance = self.endurance + regained
        return regained

    def cap_drained(self) -> None:
        """Count no more resources as taken by an aura than are missing."""
        self.resources_drained = min(self.resources_drained, self.missing_resources)

    def lost_to(self, cause: Drain) -> list[Loss]:
        return [loss for loss in self.losses if loss.cause is cause]
