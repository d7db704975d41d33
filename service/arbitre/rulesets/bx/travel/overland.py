"""A day of travel over land or through the air."""

from enum import auto
from fractions import Fraction
from typing import Annotated, NamedTuple, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from arbitre.engine import Choice, Play
from arbitre.engine.checks import at_most_one, only, together
from arbitre.rulesets.bx.adventuring.movement import Speeds, can_move, halfway, party_speed, speeds_of
from arbitre.rulesets.bx.adventuring.party import settle
from arbitre.rulesets.bx.adventuring.time import TURNS_PER_DAY
from arbitre.rulesets.bx.book import ROAD, ruleset
from arbitre.rulesets.bx.bounds import Percent
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.encounters.distance import Setting
from arbitre.rulesets.bx.encounters.hit_dice import MOST_HIT_DICE
from arbitre.rulesets.bx.travel.foraging import roll_foraging, roll_hunting
from arbitre.rulesets.bx.travel.getting_lost import roll_lost
from arbitre.rulesets.bx.travel.journey import DAY_RULES, DayInput, DayResult, end_day, start_day
from arbitre.rulesets.bx.travel.places import Terrain
from arbitre.rulesets.bx.travel.wandering_monsters import roll_wandering_monsters

USUAL_SPEED = 36
ONE_AND_A_HALF = Fraction(3, 2)


class TerrainRow(NamedTuple):
    """What a terrain does to the day's distance, and its chances in 6."""

    pace: Fraction
    lost: int
    wandering: int


# fmt: off
TERRAINS = {
    Terrain.CITY:      TerrainRow(Fraction(1),    0, 1),
    Terrain.SETTLED:   TerrainRow(Fraction(1),    1, 1),
    Terrain.CLEAR:     TerrainRow(Fraction(1),    1, 1),
    Terrain.GRASSLAND: TerrainRow(Fraction(1),    1, 1),
    Terrain.BARREN:    TerrainRow(Fraction(2, 3), 2, 2),
    Terrain.FOREST:    TerrainRow(Fraction(2, 3), 2, 2),
    Terrain.HILLS:     TerrainRow(Fraction(2, 3), 2, 2),
    Terrain.DESERT:    TerrainRow(Fraction(2, 3), 3, 2),
    Terrain.MOUNTAINS: TerrainRow(Fraction(1, 2), 2, 3),
    Terrain.JUNGLE:    TerrainRow(Fraction(1, 2), 3, 3),
    Terrain.SWAMP:     TerrainRow(Fraction(1, 2), 3, 3),
}
FLYING =                TerrainRow(Fraction(2),    1, 2)
# fmt: on


class TravelActivity(Choice):
    """How a day is spent."""

    TRAVEL = auto()
    FORCED_MARCH = auto()
    HUNT = auto()
    REST = auto()


class Burden(Choice):
    """What a flying mount carries."""

    SMALL_PERSON = auto()
    ADULT = auto()
    HORSE = auto()
    ELEPHANT = auto()


HIT_DICE_TO_LIFT = {Burden.SMALL_PERSON: 3, Burden.ADULT: 6, Burden.HORSE: 12, Burden.ELEPHANT: 24}


class TravelDayInput(DayInput):
    """One day in the wilderness."""

    terrain: Terrain = Terrain.CLEAR
    """The country crossed."""
    activity: TravelActivity = TravelActivity.TRAVEL
    """How the day is spent."""
    speeds: Annotated[Speeds | None, Field(validate_default=True)] = None
    """Each member's base movement, in metres. The slowest sets the pace. Absent: those of `party`, or 36."""
    road: bool = False
    """Whether the party follows a maintained road, where it cannot get lost."""
    flying: bool = False
    """Whether the party flies, at those speeds."""
    forage: bool = False
    """Whether it gathers food as it walks."""
    mount_hit_dice: Annotated[int, Field(ge=1, le=MOST_HIT_DICE)] | None = None
    """The hit dice of a flying mount, to check its load."""
    mount_burden: Burden | None = None
    """That load."""
    hunger_slowdown: Percent = 0
    """What the referee takes off the distance after a day without food, in percent."""

    @field_validator("speeds")
    @classmethod
    def _usual_speed_without_sheets(cls, speeds: Speeds | None, info: ValidationInfo) -> Speeds | None:
        return speeds if speeds or info.data.get("party") else (USUAL_SPEED,)

    @model_validator(mode="after")
    def _plans_agree(self) -> Self:
        at_most_one(self, "flying", "road")
        at_most_one(self, "flying", "forage")
        together(self, "mount_hit_dice", "mount_burden")
        only(self, self.flying, "when flying", "mount_hit_dice")
        only(self, self.moving(), "to a day of travel", "flying", "forage")
        return self

    def moving(self) -> bool:
        """Whether the party covers any ground."""
        return self.activity in (TravelActivity.TRAVEL, TravelActivity.FORCED_MARCH)


class TravelDayResult(DayResult):
    """What the day brought."""

    food_found: int
    """How many people the foraging feeds."""
    game_found: bool
    """Whether the hunters came upon animals, which they have yet to catch."""


def _speeds(day: TravelDayInput) -> Speeds:
    """Where no sheet can move, those who have none carry them at the usual speed."""
    if day.speeds:
        return day.speeds
    if day.everyone() or any(map(can_move, halfway(day.party, TURNS_PER_DAY))):
        return speeds_of(day.party, TURNS_PER_DAY)
    return (USUAL_SPEED,)


def _kilometers(day: TravelDayInput, row: TerrainRow, play: Play) -> int:
    speed = party_speed(_speeds(day), play)
    pace = row.pace
    if day.road:
        slowed = pace != 1 and play.ruling(ROAD) == "adds-to-terrain"
        pace = ONE_AND_A_HALF * (pace if slowed else 1)
    distance = speed * pace
    if day.flying:
        play.explain("bx.air-travel", kilometers=int(distance))
    else:
        play.explain("bx.overland-travel", terrain=day.terrain, road=day.road, kilometers=int(distance))
    if day.activity is TravelActivity.FORCED_MARCH:
        distance *= ONE_AND_A_HALF
        play.explain("bx.forced-march", kilometers=int(distance))
    if day.journey.hungry_days and day.hunger_slowdown:
        distance *= Fraction(100 - day.hunger_slowdown, 100)
        play.explain("bx.starvation", "slowed", kilometers=int(distance))
    return int(distance)


@ruleset.operation(
    rules=ruleset.rule_ids(
        "wilderness-lost wilderness-wandering-monsters overland-travel movement-rate forced-march",
        "air-travel flying-mounts foraging hunting",
        DAY_RULES,
    ),
    example=TravelDayInput(terrain=Terrain.FOREST, speeds=(36, 27), forage=True),
)
def travel_day(day: TravelDayInput, play: Play) -> TravelDayResult:
    """Run a day of travel by land or air: getting lost, monsters, distance, food and rest.

    Draws the harm still due to the sheets; a d6 for getting lost; a d6 for each wandering check, followed on an
    encounter by both sides' surprise and the distance; then a d6 to forage or hunt, and a d6 of food foraged.
    A day of rest with no encounter then draws a d3 for each wounded sheet.
    """
    start_day(
        day, working=day.forage or day.activity is TravelActivity.HUNT or (day.moving() and not day.speeds)
    )
    if day.journey.must_rest and day.activity is not TravelActivity.REST:
        raise ruleset.forbids("bx.forced-march")
    if day.mount_burden and (day.mount_hit_dice or 0) < HIT_DICE_TO_LIFT[day.mount_burden]:
        raise ruleset.forbids("bx.flying-mounts", dice=HIT_DICE_TO_LIFT[day.mount_burden])
    leave_to_referee(day.party, play)
    day = day.changed(party=settle(day.party, TURNS_PER_DAY, play))
    row = FLYING if day.flying else TERRAINS[day.terrain]
    lost = False
    if day.moving() and (day.road or day.guided or not row.lost):
        play.explain("bx.wilderness-lost", "guided")
    elif day.moving():
        lost = roll_lost("bx.wilderness-lost", row.lost, play)
    place = None if day.flying else day.terrain
    encounters = roll_wandering_monsters(day, Setting.WILDERNESS, place, row.wandering, play)
    kilometers = _kilometers(day, row, play) if day.moving() else 0
    able = not (sheets := day.everyone()) or any(map(can_move, sheets))
    food = roll_foraging(play) if able and day.forage else 0
    game = able and day.activity is TravelActivity.HUNT and roll_hunting(play)
    evening = end_day(
        day,
        play,
        kilometers=kilometers,
        lost=lost,
        encounters=encounters,
        rested=day.activity is TravelActivity.REST,
        hunted=day.activity is TravelActivity.HUNT,
        forced=day.activity is TravelActivity.FORCED_MARCH,
        food_found=food,
    )
    return TravelDayResult(**vars(evening), food_found=food, game_found=game)


ruleset.table(
    "terrain",
    rules=["bx.overland-travel", "bx.air-travel", "bx.wilderness-lost", "bx.wilderness-wandering-monsters"],
    columns=["terrain", "pace", "lostIn6", "wanderingIn6"],
    rows=[[terrain, str(row.pace), *row[1:]] for terrain, row in (*TERRAINS.items(), ("AIR", FLYING))],
)
ruleset.table(
    "flying-mounts",
    rules=["bx.flying-mounts"],
    columns=["burden", "hitDice"],
    rows=[list(row) for row in HIT_DICE_TO_LIFT.items()],
)
