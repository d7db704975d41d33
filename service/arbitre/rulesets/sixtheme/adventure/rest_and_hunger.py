"""Days that pass: natural healing, travel and starvation."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import Field, Input, Play, Result, checks
from arbitre.rulesets.sixtheme.actor import Actor, require_distinct_names
from arbitre.rulesets.sixtheme.adventure.end_scene import SCENE_RULES, calm_down, close_scene, let_hours_pass
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.bounds import Points
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE
from arbitre.rulesets.sixtheme.equipment.gear import Item
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.health.counters import HIT_POINTS, Body, CounterKind
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import HARM_RULES, injure, lose, regain
from arbitre.rulesets.sixtheme.sheet import Character

HUNGER_LOSS = 2


class PassDaysInput(Input):
    """Days of rest, of travel or of hunger."""

    character: Character
    """Who lives through them."""
    days: Annotated[int, Field(ge=1, le=60)] = 1
    """How many."""
    resting: bool = True
    """Whether they are days of full rest."""
    rations: Points | None = None
    """Rations found or given, eaten before those on the sheet. Absent: the character is fed, and none is counted."""
    tended_by: Character | None = None
    """A healer who follows the convalescence, for Guérisseur surdoué."""
    daily_distance: Points | None = None
    """A day's usual travel, in any unit, when the days are spent on the road."""

    @model_validator(mode="after")
    def _fits_the_days(self) -> Self:
        require_distinct_names("tendedBy", filter(None, (self.character, self.tended_by)))
        checks.only(self, not self.resting, "with resting: false", "daily_distance")
        return self


class PassDaysResult(Result):
    """What the days did."""

    hit_points_change: int
    """Hit points regained, or lost if negative."""
    energy_change: int
    """Energy regained, or lost if negative."""
    days_fasting: int
    """Days without enough to eat."""
    distance: int | None
    """The distance covered."""
    character: Character
    """The character."""


def _eat(actor: Actor, rations: int) -> None:
    gear = []
    for piece in actor.sheet.gear:
        eaten = min(rations, piece.quantity) if piece.item is Item.RATION else 0
        rations -= eaten
        if eaten < piece.quantity:
            gear.append(piece.changed(quantity=piece.quantity - eaten) if eaten else piece)
    actor.change(gear=tuple(gear))


def _days_fed(actor: Actor, stay: PassDaysInput) -> int:
    if stay.rations is None:
        return stay.days
    appetite = 1 + actor.boost(Stat.RATIONS_NEEDED)
    packed = sum(piece.quantity for piece in actor.sheet.gear if piece.item is Item.RATION)
    days = min(stay.days, (stay.rations + packed) // appetite)
    _eat(actor, max(0, days * appetite - stay.rations))
    return days


def _convalesce(actor: Actor, healer: Actor | None, stay: PassDaysInput, days: int) -> None:
    actor.set_fields(starving=False, days_starving=0)
    tended = healer.boost(Stat.TENDED_POINTS) if healer and stay.resting else 0
    if healer and not tended:
        healer.tell("sixtheme.natural-healing", "untended")
    if not stay.resting and not actor.uses(Knack.REST_ON_THE_MARCH):
        return
    gains = [
        regain(actor, kind, days * (actor.sheet.counter(kind).recovery + tended)) for kind in CounterKind
    ]
    actor.tell("sixtheme.natural-healing", days=days, hit_points=gains[0], energy=gains[1])


def _has_an_empty_counter(sheet: Character) -> bool:
    return 0 in (sheet.hit_points.current, sheet.energy.current)


def _fast(actor: Actor) -> None:
    sheet = actor.sheet
    starving = sheet.starving or sheet.days_starving > 0 or _has_an_empty_counter(sheet)
    days = min(1000, sheet.days_starving + starving)
    actor.tell("sixtheme.starvation", wounded=days > 1)
    for kind in CounterKind:
        lose(actor, kind, HUNGER_LOSS)
    actor.set_fields(starving=starving or _has_an_empty_counter(actor.sheet), days_starving=days)
    if days > 1:
        injure(actor, HIT_POINTS)
        close_scene(actor)


@ruleset.operation(
    rules=ruleset.rule_ids(
        HARM_RULES,
        SCENE_RULES,
        "natural-healing starvation stress-relief",
        rules_giving(Stat.RATIONS_NEEDED, Stat.TENDED_POINTS, Knack.REST_ON_THE_MARCH),
    ),
    example=PassDaysInput(character=ACHILLE.changed(hit_points=ACHILLE.hit_points.changed(current=3))),
)
def pass_days(stay: PassDaysInput, play: Play) -> PassDaysResult:
    """Let days pass: natural healing while there is food, then starvation.

    Draws only the Save of each serious wound that hunger causes.
    """
    actor = Actor(stay.character, play)
    actor.must(Deed.ENDURE)
    let_hours_pass(actor)
    sets_the_pace = actor.can(Deed.MOVE)
    healer = Actor(stay.tended_by, play) if stay.tended_by else None
    if healer:
        let_hours_pass(healer)
        healer.must(Deed.ACT)
    fed = 0 if actor.sheet.body is Body.DEAD else _days_fed(actor, stay)
    if fed:
        _convalesce(actor, healer, stay, fed)
    elif healer:
        healer.tell("sixtheme.natural-healing", "untended")
    if stay.resting:
        calm_down(actor)
    fasting = 0
    while fed + fasting < stay.days and actor.sheet.body is not Body.DEAD:
        fasting += 1
        _fast(actor)
    distance = stay.daily_distance
    if distance:
        distance *= (fed + fasting) * (2 if sets_the_pace and actor.uses(Knack.DOUBLE_PACE) else 1)
    hit_points, energy = (
        actor.sheet.counter(kind).current - stay.character.counter(kind).current for kind in CounterKind
    )
    play.conclude(
        "pass-days",
        who=actor.name,
        days=fed + fasting,
        hit_points=hit_points,
        energy=energy,
        body=actor.sheet.body,
    )
    return PassDaysResult(
        hit_points_change=hit_points,
        energy_change=energy,
        days_fasting=fasting,
        distance=distance,
        character=actor.sheet,
    )
