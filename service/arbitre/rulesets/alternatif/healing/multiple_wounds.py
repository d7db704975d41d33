"""The order in which several wounds heal."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import ruleset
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
    """The body points that heal it. Absent: those that it still lacks, or for the last wound all that remain."""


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
    body, order = patient.body, arrangement.whole_order()
    for place, share in enumerate(order):
        wound, missing = patient.wounds[share.wound], patient.max_body - body
        last = place == len(order) - 1
        regained = points_regained(wound, patient.sheet.wounds, patient.body)
        points = share.points or (missing if last else wound.points - regained)
        if (points != missing if last else points >= missing) or points == 0:
            total = patient.max_body - patient.body
            field = f"order.{place}.points" if place < len(arrangement.order) else "order"
            raise BadInput(
                field,
                f"the wounds must share the {total} missing body points",
                french=f"les blessures doivent se partager les {total} points de coup manquants",
            )
        body += points
        cost = min(MOST_WOUND_POINTS, points + regained)
        patient.wounds[share.wound] = wound.changed(points=cost, heals_at=body)
        play.explain("alternatif.multiple-wounds", wound=share.wound, points=points, body=body)
    play.conclude("wounds-ordered", count=len(order))
    return OrderWoundsResult(target=patient.record())
