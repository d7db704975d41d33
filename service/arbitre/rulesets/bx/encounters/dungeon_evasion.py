"""Evasion and pursuit underground."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Play, Result
from arbitre.engine.checks import exactly_one
from arbitre.rulesets.bx.adventuring.movement import refuse_if_none_can_move, speeds_of
from arbitre.rulesets.bx.adventuring.party import Party
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Speed
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.encounters.evasion import EvasionInput, is_pursued, refuse_once_fighting

ROUNDS_TO_EXHAUSTION = 30
BAIT_CHANCE = 3


class DungeonEvasionInput(EvasionInput):
    """A side running away underground. Give one of `fleeingSpeed` and `party`."""

    fleeing_speed: Speed | None = None
    """The fugitives' base movement, in metres."""
    pursuer_speed: Speed
    """The pursuers'."""
    forced_to_stop: bool = False
    """Whether something halts the fugitives, so that speed alone cannot save them."""
    out_of_sight: bool = False
    """Whether the pursuers have lost sight of them, and are the kind that then gives up."""
    drops_treasure: bool = False
    """Whether they drop treasure before monsters that covet it."""
    drops_food: bool = False
    """Whether they drop food before hungry or unintelligent monsters."""
    rounds_run: Annotated[int, Field(ge=0, le=1000)] = 0
    """How long they have been running."""
    party: Party = ()
    """The fugitives' sheets, which give the speed."""

    @model_validator(mode="after")
    def _one_source_of_the_speed(self) -> Self:
        exactly_one(self, "fleeing_speed", "party")
        return self

    def speed(self) -> int:
        """The fugitives' base movement."""
        return min(speeds_of(self.party)) if self.party else self.fleeing_speed or 0


class DungeonEvasionResult(Result):
    """Whether they get away."""

    escaped: bool
    """True if they do. False: the chase goes on."""
    meters_run: int
    """The ground covered in those rounds, with no chance to map it."""
    exhausted: bool
    """Whether they fight at -2 to attack, damage and armour class until they rest for three turns."""


def shaken_off(flight: DungeonEvasionInput, play: Play) -> bool:
    """Whether the fugitives lose those who pursue them: by speed, out of sight, or with bait."""
    outruns = flight.speed() > flight.pursuer_speed and not flight.forced_to_stop
    play.explain("bx.dungeon-evasion", outruns=outruns)
    if outruns:
        return True
    if flight.out_of_sight:
        play.explain("bx.dungeon-pursuit", "unseen")
        return True
    for food, dropped in ((False, flight.drops_treasure), (True, flight.drops_food)):
        if dropped:
            roll = play.die(6, "bait")
            stops = roll <= BAIT_CHANCE
            play.explain("bx.dungeon-pursuit", "bait", food=food, roll=roll, stops=stops)
            if stops:
                return True
    return False


@ruleset.operation(
    rules=[
        "bx.evasion-attempt",
        "bx.dungeon-evasion",
        "bx.dungeon-pursuit",
        "bx.running",
        "bx.damage-and-death",
        "bx.condition",
    ],
    example=DungeonEvasionInput(fleeing_speed=18, pursuer_speed=27, drops_food=True),
)
def dungeon_evasion(flight: DungeonEvasionInput, play: Play) -> DungeonEvasionResult:
    """Flee through a dungeon, or shake off a pursuit.

    Draws 2d6 if the chase goes by reaction; then, while pursued, a d6 for treasure dropped and one for food.
    """
    refuse_once_fighting(flight)
    refuse_if_none_can_move(flight.party)
    leave_to_referee(flight.party, play)
    escaped = not is_pursued(flight, play) or shaken_off(flight, play)
    if flight.party and (flight.drops_food or flight.drops_treasure):
        play.explain("bx.dungeon-pursuit", "bait-kept")
    meters, exhausted = flight.rounds_run * flight.speed(), flight.rounds_run >= ROUNDS_TO_EXHAUSTION
    if flight.rounds_run:
        play.explain("bx.running", rounds=flight.rounds_run, meters=meters, exhausted=exhausted)
    play.conclude("evasion", escaped=escaped)
    return DungeonEvasionResult(escaped=escaped, meters_run=meters, exhausted=exhausted)
