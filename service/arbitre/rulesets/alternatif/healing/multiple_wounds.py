"""The order in which several wounds heal."""

from collections import Counter
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.characters.hit_points import BODY_POINTS
from arbitre.rulesets.alternatif.patient import ALIVE_RULES, Patient
from arbitre.rulesets.alternatif.sheet import Health
from arbitre.rulesets.alternatif.wounds.wound import (
    MOST_WOUND_POINTS,
    MOST_WOUNDS,
    Wound,
    WoundIndex,
    WoundPoints,
    healing_order,
    points_regained,
)


class HealingShare(Input):
    """A wound's place in the order of healing."""

    wound: WoundIndex
    """Which of the sheet's wounds, from 0."""
    points: WoundPoints | None = None
    """The body points that heal it. Absent: those that it still lacks, adjusted to what the other shares leave."""


class OrderWoundsInput(Input):
    """The referee's arrangement for several wounds."""

    target: Health
    """The character."""
    order: Annotated[tuple[HealingShare, ...], Field(min_length=1, max_length=MOST_WOUNDS)]
    """The wounds, the first to heal first. Those left out follow, in the order that they had."""

    @model_validator(mode="after")
    def _names_a_wound_once(self) -> Self:
        named, count = {share.wound for share in self.order}, len(self.target.wounds)
        if len(named) < len(self.order) or max(named) >= count:
            raise BadInput(
                "order",
                f"must name the sheet's {count} wounds, from 0, each at most once",
                french=f"doit désigner les {count} blessures de la fiche, à partir de 0, une fois chacune au plus",
            )
        return self

    def whole_order(self) -> list[HealingShare]:
        wounds, named = self.target.wounds, {share.wound for share in self.order}
        others = [index for index in healing_order(wounds) if index not in named]
        return [*self.order, *(HealingShare(wound=index) for index in others)]


class OrderWoundsResult(Result):
    """A sheet whose wounds heal in the referee's order."""

    target: Health
    """The character, with each wound's `points` and `healsAt` set."""


def _points_lacking(sheet: Health) -> list[int]:
    """What each wound has yet to regain. The point of a lost limb never comes back."""
    # An earlier order has already left that point out, and then no wound clears above the maximum.
    lost = max(0, max(wound.heals_at for wound in sheet.wounds) - sheet.max_body)
    lacking = []
    for wound in sheet.wounds:
        points = wound.points - points_regained(wound, sheet.wounds, sheet.body)
        limbs = min(lost, points, sum(effect.lost_limb for effect in wound.effects))
        lost -= limbs
        lacking.append(points - limbs)
    return lacking


def _count_once(sheet: Health, order: list[HealingShare], lacking: list[int]) -> None:
    """Take from `lacking` the points that a wound only borrows from the one that it was ordered to heal with."""
    wounds, indices = sheet.wounds, [share.wound for share in order]
    stumps = [any(effect.lost_limb for effect in wound.effects) for wound in wounds]
    leading = {one for one, then in pairwise(indices) if wounds[one].heals_at == wounds[then].heals_at}
    counted: Counter[int] = Counter()
    # The first of the wounds that clear together has their points, unless it is a stump that now leaves them.
    for index in sorted(indices, key=lambda index: stumps[index] and index not in leading):
        level = wounds[index].heals_at
        gap = level - max((other.heals_at for other in wounds if other.heals_at < level), default=sheet.body)
        if stumps[index] or lacking[index] == gap == counted[level]:
            lacking[index] = max(0, min(lacking[index], gap - counted[level]))
        counted[level] += lacking[index]


def _shares(sheet: Health, order: list[HealingShare]) -> list[int]:
    """Share out the missing body points: the stated shares stand, and the other wounds take the rest."""
    total, lacking = sheet.max_body - sheet.body, _points_lacking(sheet)
    if sheet.max_body < BODY_POINTS:
        _count_once(sheet, order, lacking)
    unstated = [place for place, share in enumerate(order) if share.points is None]
    # An unstated share starts at one point, unless its wound lacks none or already heals with the one before.
    shares = [order[0].points or 1]
    for before, share in pairwise(order):
        together = sheet.wounds[share.wound].heals_at == sheet.wounds[before.wound].heals_at
        shares.append(share.points or int(lacking[share.wound] > 0 and not together))
    spare = total - sum(shares)
    if len(unstated) < len(order) and (spare < 0 or (spare > 0 and not unstated)):
        place = max(place for place, share in enumerate(order) if share.points)
        raise BadInput(
            f"order.{place}.points",
            f"the wounds must share the {total} missing body points",
            french=f"les blessures doivent se partager les {total} points de coup manquants",
        )
    if spare < 0:
        return [int(place < total) for place in range(len(order))]
    # Beside a stated last share, a wound may take up to all that it cost.
    costs = [wound.points for wound in sheet.wounds]
    for most in (lacking, costs) if order[-1].points else (lacking,):
        for place in unstated:
            more = min(spare, max(0, most[order[place].wound] - shares[place]))
            shares[place] += more
            spare -= more
    if spare:
        shares[unstated[-1]] += spare
    return shares


@ruleset.operation(
    rules=ruleset.rule_ids("multiple-wounds", ALIVE_RULES),
    example=OrderWoundsInput(
        target=Health(endurance=0, body=-4, wounds=(Wound(points=3), Wound(points=7, heals_at=3))),
        order=(HealingShare(wound=0, points=3), HealingShare(wound=1)),
    ),
)
def order_wounds(arrangement: OrderWoundsInput, play: Play) -> OrderWoundsResult:
    """Choose which wound heals first, and for how many body points. Left alone, the newest heals first.

    Draws nothing.
    """
    patient = Patient(arrangement.target, play)
    body, order, points = patient.body, arrangement.whole_order(), 0
    shares = _shares(patient.sheet, order)
    for share, added in zip(order, shares, strict=True):
        # A wound that is left no points of its own heals together with the one before it.
        body, points = body + added, added or points
        if points:
            wound = patient.wounds[share.wound]
            cost = points + points_regained(wound, patient.sheet.wounds, patient.body)
            patient.wounds[share.wound] = wound.changed(points=min(MOST_WOUND_POINTS, cost), heals_at=body)
        play.explain("alternatif.multiple-wounds", wound=share.wound, points=points, body=body)
    play.conclude("wounds-ordered", count=len(order))
    return OrderWoundsResult(target=patient.record())
