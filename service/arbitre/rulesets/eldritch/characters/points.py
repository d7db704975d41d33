"""Spending and losing attack and defence points."""

from dataclasses import dataclass, field
from math import ceil

from arbitre.engine import Play
from arbitre.rulesets.eldritch.book import DAMAGE_OVERFLOW, DAMAGE_POOL, follows_translation
from arbitre.rulesets.eldritch.measures import MOST_POINTS, TURNS_IN, TURNS_PER_DAY
from arbitre.rulesets.eldritch.psionic_combat.afflictions import (
    SURPRISE_DURATIONS,
    Affliction,
    SurpriseOutcome,
)
from arbitre.rulesets.eldritch.sheet import Psionic


def attack_share(points: int, odd: bool, attack: int, defense: int) -> int:
    """Attack's half of some points, when the pools can take `attack` and `defense` at most.

    An odd point goes to defence, unless `odd` says that it had the last one. One pool makes up for the other.
    """
    return min(attack, max((points + odd) // 2, points - defense))


def points_for_mode(pool: int, total: int, play: Play) -> int:
    """The points that can pay for a mode: its own pool or, under the translation, both until that one is empty."""
    return total if pool and follows_translation(play) else pool


@dataclass(slots=True)
class PointTracker:
    """A sheet's attack and defence points during one call.

    `suffered` lists each new affliction: its outcome, the turns that it lasts and the points that it takes.
    """

    sheet: Psionic
    attack: int = field(init=False)
    defense: int = field(init=False)
    odd_point_spent: bool = field(init=False)
    suffered: list[tuple[SurpriseOutcome, int | None, int]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.attack = self.sheet.attack_points
        self.defense = self.sheet.defense_points
        self.odd_point_spent = self.sheet.odd_point_spent

    @property
    def total(self) -> int:
        """Attack and defence points together."""
        return self.attack + self.defense

    def available(self, pool: int, play: Play) -> int:
        """The points that can now pay for a mode of this pool."""
        return points_for_mode(pool, self.total, play)

    def pay_ability(self, cost: int) -> tuple[int, int]:
        """Take half from each pool, and odd points from each in turn. Gives what each paid."""
        paid = self._take_evenly(cost, self.odd_point_spent)
        self.odd_point_spent ^= cost % 2 == 1
        return paid

    def _take_evenly(self, points: int, odd: bool = False) -> tuple[int, int]:
        from_attack = attack_share(points, odd, self.attack, self.defense)
        self.attack -= from_attack
        self.defense -= points - from_attack
        return from_attack, points - from_attack

    def pay_attack(self, cost: int, play: Play) -> None:
        """Pay for an attack mode."""
        if follows_translation(play):
            self._take_evenly(cost)
        else:
            self.attack -= cost

    def pay_defense(self, cost: int, play: Play) -> None:
        """Pay for a defence mode."""
        if follows_translation(play):
            self._take_evenly(cost)
        else:
            self.defense -= cost

    def take_damage(self, damage: int, play: Play) -> tuple[int, int]:
        """Lose points to Matrix B, each pool stopping at 0. Gives what each lost."""
        split = play.ruling(DAMAGE_POOL) == "split"
        half = damage // 2 if split else 0
        from_attack, from_defense = min(self.attack, half), min(self.defense, damage - half)
        lost = min(damage, self.total)
        if split and from_attack + from_defense < lost and play.ruling(DAMAGE_OVERFLOW) == "carried":
            return self._take_evenly(lost)
        self.attack -= from_attack
        self.defense -= from_defense
        return from_attack, from_defense

    def suffer(self, outcome: SurpriseOutcome, lasts: int = 0, points: int = 0) -> None:
        """Take an outcome of the surprise matrix. `lasts` is in the unit of that outcome's duration."""
        points = min(points, self.attack)
        self.attack -= points
        if points or outcome is not SurpriseOutcome.POINTS_LOST:
            lasting = SURPRISE_DURATIONS.get(outcome)
            self.suffered.append((outcome, lasts * TURNS_IN[lasting.unit] if lasting else None, points))

    def updated_sheet(self) -> Psionic:
        """The sheet as it now stands."""
        sheet = self.sheet
        drained = sum(points for _, _, points in self.suffered)
        afflictions = self._afflictions() if self.suffered else sheet.afflictions
        if any(outcome is SurpriseOutcome.CRIPPLED for outcome, _, _ in self.suffered):
            return sheet.changed(
                abilities=(),
                abilities_lost=min(sheet.abilities_gained, 20),
                waits=(),
                attack_spent=0,
                defense_spent=0,
                afflictions=tuple(affliction for affliction in afflictions if not affliction.points),
            )
        return sheet.changed(
            attack_spent=sheet.attack_spent + sheet.attack_points - self.attack - drained,
            defense_spent=sheet.defense_spent + sheet.defense_points - self.defense,
            odd_point_spent=self.odd_point_spent,
            afflictions=afflictions,
        )

    def _afflictions(self) -> tuple[Affliction, ...]:
        """Merge old and new afflictions of the same kind, keeping the longer time.

        Lost points are merged only when they return on the same day.
        """
        merged: dict[tuple[SurpriseOutcome, int], tuple[int, int]] = {}
        earlier = [(each.outcome, each.turns, each.points) for each in self.sheet.afflictions]
        for outcome, left, points in [*earlier, *self.suffered]:
            turns = int(left or 0)
            key = (outcome, ceil(turns / TURNS_PER_DAY) if points else 0)
            longest, lost = merged.get(key, (0, 0))
            merged[key] = (max(longest, turns), min(lost + points, MOST_POINTS))
        return tuple(
            Affliction(outcome=outcome, turns=turns or None, points=points)
            for (outcome, _), (turns, points) in merged.items()
        )
