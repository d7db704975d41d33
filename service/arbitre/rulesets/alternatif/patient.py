"""A sheet while one call changes it: the pools, and what follows when they rise or fall."""

from collections.abc import Iterator, Sized
from dataclasses import dataclass

from arbitre.engine import Play
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif import scores
from arbitre.rulesets.alternatif.ailments import ConstitutionLoss, Curse, Drain
from arbitre.rulesets.alternatif.book import EXHAUSTED_INDEX, ruleset
from arbitre.rulesets.alternatif.clock import Clock, Cycle, Timer
from arbitre.rulesets.alternatif.scores import BEDRIDDEN_AT, DEAD_AT, Condition
from arbitre.rulesets.alternatif.sheet import Death, Health, needed
from arbitre.rulesets.alternatif.wounds import MOST_WOUNDS, Effect, Wound, effects_of, most_body

# The rules that each kind of change may cite or refuse with.
LIVING = "death coma"
ACTING = "death coma out-of-combat critical-exhaustion critical-effect"
BODY_LOSS = "health-state out-of-combat coma death"
BODY_GAIN = "clear-critical-effect recovery-milestones mutilation"
CONSTITUTION_LOSS = "con-loss exhaustion-endurance exhaustion-fatigue critical-exhaustion con-death"

HOURLY_RECOVERY = {Drain.COLD: Cycle.WARMTH, Drain.SPELL: Cycle.SPELL_RECOVERY}
"""The losses that come back by the hour and not by night, with the cycle that counts that hour."""


def check_room(listed: Sized, most: int, field: str) -> None:
    """Refuse to add to a list of the sheet that is full."""
    if len(listed) >= most:
        raise BadInput(f"target.{field}", f"is full: it holds at most {most}")


def roll_points(play: Play, notation: str | None, purpose: str, plus: int = 0) -> int:
    """Roll the caller's dice, if any, for an amount of points, which stops at 0 once all is added."""
    return max(0, plus if notation is None else plus + play.roll(notation, purpose))


def endurance_kept(sheet: Health, play: Play) -> int:
    """A sheet's endurance, unless it is yet to lose it to a coma."""
    if sheet.body < 0 < sheet.endurance:
        play.explain("alternatif.coma", "empties", points=sheet.endurance)
        return 0
    return sheet.endurance


@dataclass(slots=True)
class Loss:
    """Constitution lost to one cause, while it changes."""

    cause: Drain
    points: int
    name: str | None
    per_night: int


class Patient:
    """A living character in the referee's hands. `sheet` stays as it came in, `record()` gives the new."""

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
        self.ceiling = sheet.current_max_endurance
        self.threshold = sheet.resource_threshold
        self.resources = self.threshold if sheet.resources is None else sheet.resources
        self.resources_drained = sheet.resources_drained
        self.death: Death | None = None
        clock = sheet.clock
        self.timers = {timer.cycle: timer.seconds for timer in clock.timers}
        self.poultices_today = clock.poultices_today
        self.cantrips_today = clock.cantrips_today
        self.slept_short = clock.slept_short
        self.days_of_poultices = clock.days_of_poultices
        self.days_of_care = clock.days_of_care
        self.days_of_rest = clock.days_of_rest

    def record(self) -> Health:
        """The sheet as it now stands."""
        self.play.spend(60)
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
        return needed(self.sheet.constitution, "constitution", "for this rule") - self.constitution_lost

    @property
    def max_endurance(self) -> int:
        return needed(self.ceiling, "maxEndurance", "to know how much endurance can come back")

    @property
    def bedridden(self) -> bool:
        return self.constitution_lost > 0 and self.constitution <= BEDRIDDEN_AT

    @property
    def paralysed(self) -> bool:
        return any(effect.paralysis for effect in self.effects())

    @property
    def can_act(self) -> bool:
        return self.alive and self.body > 0 and not self.bedridden and not self.paralysed

    def effects(self) -> Iterator[Effect]:
        return effects_of(self.wounds, self.mutilations)

    def healing_index(self) -> int:
        endurance = needed(self.sheet.max_endurance, "maxEndurance", "for the healing index")
        constitution = needed(self.sheet.constitution, "constitution", "for the healing index")
        if self.constitution_lost and self.play.ruling(EXHAUSTED_INDEX) == "current":
            endurance, constitution = self.max_endurance, self.constitution
        return scores.healing_index(endurance + self.max_body, constitution)

    @property
    def lacks_resources(self) -> bool:
        return (self.resources or 0) < (self.threshold or 0)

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
        if self.body < 0:
            raise ruleset.forbids("alternatif.coma", "act")
        if self.body == 0:
            raise ruleset.forbids("alternatif.out-of-combat")
        if self.bedridden:
            raise ruleset.forbids("alternatif.critical-exhaustion")
        if self.paralysed:
            raise ruleset.forbids("alternatif.critical-effect", "paralysed")

    def wound_at(self, index: int, field: str = "wound") -> Wound:
        if index >= len(self.wounds):
            raise BadInput(field, f"there is no wound {index}: the sheet lists {len(self.wounds)}, from 0")
        return self.wounds[index]

    def absorb(self, damage: int) -> int:
        """Take damage from endurance, and return what it could not absorb."""
        if damage <= self.endurance:
            self.endurance = self.endurance - damage
            return 0
        overflow, self.endurance = damage - self.endurance, 0
        return overflow

    def lose_body(self, points: int, cause: Death = Death.WOUNDS) -> None:
        """Lose body points, and fall, faint or die as they dictate."""
        if points <= 0:
            return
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
        elif before == scores.BODY_POINTS:
            self.play.explain("alternatif.health-state", body=self.body, condition=Condition.WOUNDED)

    def add_wound(self, wound: Wound) -> int:
        """List a wound whose points are already lost, and return its index."""
        check_room(self.wounds, MOST_WOUNDS, "wounds")
        self.wounds.append(wound)
        self.count_limbs()
        return len(self.wounds) - 1

    def suffer_lesion(self, points: int, cause: Death, *effects: Effect) -> None:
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

    def regain_body(self, points: int) -> None:
        """Regain body points that are missing, and clear the wounds that they close."""
        before, self.body = self.body, self.body + points
        if before < 0 <= self.body:
            self.play.explain("alternatif.recovery-milestones", "wakes")
        if before < 1 <= self.body:
            self.play.explain("alternatif.recovery-milestones", "moves")
        self.clear_wounds()
        if before < self.max_body <= self.body:
            self.play.explain("alternatif.recovery-milestones", "healed", body=self.body)
            self.timers.pop(Cycle.HEALING, None)
            self.days_of_poultices = self.days_of_care = self.days_of_rest = 0

    def clear_wounds(self) -> None:
        """Strike off the wounds whose points have all come back."""
        still_open = []
        for wound in self.wounds:
            if self.body < min(wound.heals_at, self.max_body):
                still_open.append(wound)
                continue
            self.play.explain("alternatif.clear-critical-effect", points=wound.points)
            for effect in wound.effects:
                if effect.permanent:
                    check_room(self.mutilations, MOST_WOUNDS, "mutilations")
                    self.mutilations.append(effect)
                    self.play.explain("alternatif.mutilation", "stays", name=effect.name)
        self.wounds = still_open

    def lose_constitution(
        self, points: int, cause: Drain, name: str | None = None, per_night: int = 1
    ) -> int:
        """Lose Constitution and all that hangs on it, and return how much was lost."""
        level = needed(self.sheet.level, "level", "for exhaustion")
        points = int(min(points, self.constitution))
        if points == 0:
            return 0
        was_bedridden = self.bedridden
        bonus_lost = self.sheet.bonus_lost(self.constitution_lost)
        self.constitution_lost += points
        self.ceiling = self.sheet.endurance_ceiling(self.constitution_lost)
        for loss in self.losses:
            if (loss.cause, loss.name, loss.per_night) == (cause, name, per_night):
                loss.points += points
                break
        else:
            self.losses.append(Loss(cause, points, name, per_night))
        play = self.play
        play.explain("alternatif.con-loss", lost=self.constitution_lost, constitution=self.constitution)
        if self.constitution == 0:
            self.death = Death.EXHAUSTION
            play.explain("alternatif.con-death")
        elif self.bedridden and not was_bedridden:
            play.explain("alternatif.critical-exhaustion")
        if drop := self.sheet.bonus_lost(self.constitution_lost) - bonus_lost:
            self.absorb(drop * level)
            play.explain("alternatif.exhaustion-endurance", drop=drop, points=drop * level)
        if self.sheet.fatigue_threshold is not None:
            threshold = max(0, self.sheet.fatigue_threshold - self.constitution_lost)
            play.explain("alternatif.exhaustion-fatigue", threshold=threshold)
        return points

    def bear_curses(self, curses: list[Curse]) -> None:
        """Be under these curses from now on, with the resource threshold that they leave."""
        self.curses = curses
        self.threshold = self.sheet.threshold_under(curses)
        if self.resources is not None and self.threshold is not None:
            self.resources = min(self.resources, self.threshold)

    def lost_to(self, cause: Drain) -> list[Loss]:
        return [loss for loss in self.losses if loss.cause is cause]

    def recoverable(self) -> list[Loss]:
        """The losses that no curse or bewitchment holds."""
        holding = [curse.name for curse in self.curses]
        cursed = (Drain.CURSE, Drain.BEWITCHMENT)
        return [loss for loss in self.losses if not (loss.cause in cursed and loss.name in holding)]

    def regain_constitution(self, points: int, losses: list[Loss]) -> int:
        """Give back up to so many points of these losses, oldest first, and return how many."""
        regained = 0
        for loss in losses:
            share = min(points - regained, loss.points)
            loss.points -= share
            regained += share
        self.losses = [loss for loss in self.losses if loss.points]
        self.constitution_lost -= regained
        self.ceiling = self.sheet.endurance_ceiling(self.constitution_lost)
        for cause, cycle in HOURLY_RECOVERY.items():
            if cycle in self.timers and not self.lost_to(cause):
                del self.timers[cycle]
        return regained

    def regain_half(self, losses: list[Loss]) -> int:
        """Give back half of these losses, and leave the other half to rest."""
        for loss in losses:
            loss.cause = Drain.AFTERMATH
        return self.regain_constitution(sum(loss.points for loss in losses) // 2, losses)
