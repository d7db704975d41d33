import pytest

from arbitre import bx
from tests.referee import Refused, case, cases, played, table
from tests.rulesets.bx.builders import QUIET, sheet, table_column, under
from tests.rulesets.bx.transcripts import says, transcripts


def walk(**fields):
    return QUIET | fields


# fmt: off
test_travel_day = cases(
    case("36 m is 36 km a day", "overland-travel travel-day", bx.travel_day, walk(), [],
         {"kilometers": 36, "journey.days": 1}),
    case("forest takes a third", "", bx.travel_day, walk(terrain="FOREST"), [], {"kilometers": 24}),
    case("swamp takes half", "", bx.travel_day, walk(terrain="SWAMP"), [], {"kilometers": 18}),
    case("a road adds half, and no one strays", "", bx.travel_day, {"road": True, "terrain": "FOREST"}, [6],
         {"kilometers": 54}),
    case("27 km forced is 40", "forced-march", bx.travel_day, walk(speeds=[27], activity="FORCED_MARCH"), [],
         {"kilometers": 40, "journey.mustRest": True, "restDue": True}),
    case("36 m flies 72 km over anything", "air-travel", bx.travel_day,
         walk(flying=True, terrain="MOUNTAINS", mountHitDice=6, mountBurden="ADULT"), [], {"kilometers": 72}),
    case("a jungle misleads on 3", "wilderness-lost", bx.travel_day, {"terrain": "JUNGLE"}, [3, 4],
         {"lost": True, "encounter": False}),
    case("monsters come at 4d6 times 10 m", "wilderness-wandering-monsters", bx.travel_day, {},
         [2, 1, 3, 3, 1, 2, 3, 4], {"lost": False, "encounters.0.meters": 100}),
    case("or 1d4 times 10 m with surprise", "", bx.travel_day, walk(wanderingChecks=2), [2, 1, 2, 3, 4],
         {"encounters.0.meters": 40, "encounters.0.partySurprised": True}),
    case("foraging feeds 1d6", "foraging", bx.travel_day, walk(forage=True, people=4, journey={"rations": 1}), [1, 5],
         {"foodFound": 5, "journey.rations": 2}),
    case("hunting is neither travel nor rest", "hunting", bx.travel_day,
         walk(activity="HUNT", journey={"daysSinceRest": 2}), [1],
         {"gameFound": True, "kilometers": 0, "journey.daysSinceRest": 2}),
    case("rest is due after six days", "wilderness-rest", bx.travel_day, walk(journey={"daysSinceRest": 5}), [],
         {"restDue": True, "weary": False}),
    case("a seventh day wearies", "", bx.travel_day, walk(journey={"daysSinceRest": 6}), [], {"weary": True}),
    case("a day of rest mends it", "", bx.travel_day,
         walk(activity="REST", journey={"daysSinceRest": 9, "mustRest": True}), [],
         {"weary": False, "journey.mustRest": False}),
    case("hunger brings the referee's penalty", "starvation", bx.travel_day,
         walk(people=3, journey={"rations": 1, "hungryDays": 1}, hungerSlowdown=25), [],
         {"unfed": 2, "kilometers": 27, "journey.hungryDays": 2}),
    case("a day is 144 turns", "", bx.travel_day, walk(journey={"timers": [{"name": "Charm", "turnsLeft": 144}]}), [],
         {"expired": ["Charm"]}),
    case("a road may be ruled to keep the terrain", "", bx.travel_day, walk(road=True, terrain="MOUNTAINS"), [],
         {"kilometers": 27}, rulings={"bx.road": "adds-to-terrain"}),
    case("rest follows a forced march", "forced-march", bx.travel_day, {"journey": {"mustRest": True}}, [],
         Refused("forced-march")),
    case("5 HD cannot lift an adult", "flying-mounts", bx.travel_day,
         {"flying": True, "mountHitDice": 5, "mountBurden": "ADULT"}, [], Refused("flying-mounts")),
    *(case(f"a mount of {dice} hit dice lifts {burden}, and one less does not", "", bx.travel_day,
           QUIET | {"flying": True, "mountHitDice": dice - short, "mountBurden": burden}, [],
           Refused("flying-mounts") if short else {"kilometers": 72})
      for burden, dice in (("SMALL_PERSON", 3), ("ADULT", 6), ("HORSE", 12), ("ELEPHANT", 24)) for short in (0, 1)),
)
# fmt: on


@pytest.mark.rule("bx.flying-mounts")
def test_the_flying_mounts_table_is_as_printed():
    assert table_column("flying-mounts", "hitDice") == [3, 6, 12, 24]


@pytest.mark.rule("bx.overland-travel", "bx.wilderness-lost", "bx.wilderness-wandering-monsters")
@pytest.mark.parametrize(
    ("column", "figure", "terrains"),
    [
        ("pace", "2/3", "BARREN DESERT FOREST HILLS"),
        ("pace", "1/2", "JUNGLE MOUNTAINS SWAMP"),
        ("lostIn6", 2, "BARREN HILLS MOUNTAINS FOREST"),
        ("lostIn6", 3, "DESERT JUNGLE SWAMP"),
        ("wanderingIn6", 1, "CITY CLEAR GRASSLAND SETTLED"),
        ("wanderingIn6", 2, "AIR BARREN DESERT FOREST HILLS"),
        ("wanderingIn6", 3, "JUNGLE MOUNTAINS SWAMP"),
    ],
)
def test_terrains_are_grouped_as_printed(column, figure, terrains):
    assert {row["terrain"] for row in table("bx.terrain") if row[column] == figure} == set(terrains.split())


# fmt: off
HURT, PLATED = sheet(hp=2, maxHp=8), sheet(equipment={"armor": "PLATE_MAIL"})
test_days = cases(
    case("a first day", "", bx.travel_day, walk(journey={"rations": 1}), [],
         {"journey.daysSinceRest": 1, "journey.rations": 0, "journey.hungryDays": 0, "unfed": 0, "restDue": False,
          "lost": False,
          "foodFound": 0, "gameFound": False, "journey.mustRest": False}),
    case("food that is not counted never runs out", "", bx.travel_day, walk(), [],
         {"unfed": 0, "journey.rations": None}),
    case("a first day of hunger slows no one", "", bx.travel_day, walk(journey={"rations": 0}, hungerSlowdown=50), [],
         {"kilometers": 36, "journey.hungryDays": 1, "journey.rations": 0}),
    case("nor does a second, unless the referee says so", "", bx.travel_day,
         walk(speeds=[1000], journey={"hungryDays": 1}), [],
         {"kilometers": 1000}),
    case("by the percent", "", bx.travel_day, walk(speeds=[1000], journey={"hungryDays": 1}, hungerSlowdown=10), [],
         {"kilometers": 900}),
    case("the dead do not eat", "", bx.travel_day, walk(party=[sheet(), sheet(), sheet(hp=0)], journey={"rations": 5}),
         [],
         {"journey.rations": 3}),
    case("riders go at the speed given, even 36", "", bx.travel_day, walk(party=[PLATED], speeds=[36]), [],
         {"kilometers": 36}),
    case("walkers at their own", "", bx.travel_day, walk(party=[PLATED]), [], {"kilometers": 18, "party.length": 1}),
    case("a day of rest heals the wounded", "healing", bx.travel_day,
         walk(party=[HURT, sheet(), sheet(hp=0)], activity="REST"), [3],
         {"party.0.hp": 5, "party.2.hp": 0, "journey.daysSinceRest": 0, "kilometers": 0}),
    case("unless monsters come", "healing", bx.travel_day, {"party": [HURT], "activity": "REST"}, [1, 1, 1, 1],
         {"party.0.hp": 2}),
    case("a day's march does not", "", bx.travel_day, walk(party=[HURT]), [], {"party.0.hp": 2}),
    case("the dead do not camp", "", bx.travel_day, walk(party=[sheet(hp=0)], activity="REST"), [],
         Refused("damage-and-death")),
    case("but others may carry them", "", bx.travel_day, walk(party=[sheet(hp=0)], people=2, speeds=[9]), [],
         {"kilometers": 9}),
    *(case(f"the paralysed do no {work}", "", bx.travel_day,
           walk(party=[sheet(**under("PARALYZED"))] * 2, speeds=[9], **work), [],
           Refused("condition")) for work in ({"activity": "HUNT"}, {"forage": True})),
    case("but may ride", "", bx.travel_day, walk(party=[sheet(**under("PARALYZED"))], speeds=[9]), [],
         {"kilometers": 9}),
    case("hiding keeps all monsters off", "", bx.travel_day, {"guided": True, "wanderingModifier": -3}, [],
         {"encounter": False}),
    case("long past the day of rest", "", bx.travel_day, walk(journey={"daysSinceRest": 9}), [],
         {"weary": True, "restDue": True}),
    case("five days call for none", "", bx.travel_day, walk(journey={"daysSinceRest": 4}), [],
         {"restDue": False, "weary": False}),
    case("a road ruled to add, in clear land", "", bx.travel_day, walk(road=True), [], {"kilometers": 54},
         rulings={"bx.road": "adds-to-terrain"}),
    case("a mighty flyer lifts a small load", "", bx.travel_day, walk(flying=True, mountHitDice=9, mountBurden="ADULT"),
         [],
         {"kilometers": 72}),
    case("a named monster surprises by its own chance", "", bx.travel_day,
         {"terrain": "FOREST", "guided": True, "namedMonsters": True}, [1, 6, 1, *[1] * 20, 3, 3, 2],
         {"encounters.0.partySurprised": True, "encounters.0.monstersSurprised": False}),
    case("flyers meet flyers", "", bx.travel_day, {"flying": True, "guided": True, "namedMonsters": True}, 1,
         {"encounters.0.monsters.monster.id": "cockatrice"}),
)
test_what_a_day_says = transcripts(
    says(bx.travel_day, {"forage": True, "wanderingModifier": 2}, [1, 2, 3, 1, 2, 1, 4], "6 6 6 6 4 6 6",
         "wilderness-lost wilderness-wandering-monsters surprise surprise encounter-distance overland-travel "
         "foraging travel-day",
         "monsters, 3 in 6", "on a 3, the party is not", "on a 1, the monsters are surprised", "food for 4",
         "Day 1 ends.",
         "off course, 1 encounter"),
    says(bx.travel_day, walk(forage=True, journey={"rations": 1}), [2], "6", None, "finds nothing",
         "with 0 rations left"),
    says(bx.travel_day, {"terrain": "CITY", "wanderingChecks": 0}, [], "", "wilderness-lost overland-travel travel-day",
         "cannot get lost"),
    says(bx.travel_day, walk(journey={"rations": 4}), [], "", None, "with 3 rations left"),
    says(bx.travel_day, walk(flying=True), [], "", "wilderness-lost air-travel travel-day", "72 km"),
    says(bx.travel_day, walk(activity="HUNT"), [1], "6", "hunting travel-day", "finds game"),
    says(bx.travel_day, walk(activity="HUNT"), [2], "6", None, "finds nothing"),
    says(bx.travel_day, walk(activity="REST", party=[sheet()]), [], "", "wilderness-rest travel-day", "whole day"),
    says(bx.travel_day, {"activity": "REST"}, [1, 1, 1, 1], "6 6 6 4", None, "!no one heals"),
    says(bx.travel_day, walk(journey={"daysSinceRest": 5}), [], "", None, "a day of rest is due"),
    says(bx.travel_day, walk(journey={"daysSinceRest": 6, "rations": 0}), [], "", None, "missed its day",
         "1 person goes"),
)


def test_open_country_costs_no_time_and_little_risk():
    rows = {row["terrain"]: (row["pace"], row["lostIn6"]) for row in table("bx.terrain")}
    assert [rows[each] for each in ("CITY", "SETTLED", "CLEAR", "GRASSLAND", "AIR")] == [("1", 0), *[("1", 1)] * 3,
    ("2", 1)]
    assert not played(bx.travel_day, walk(activity="HUNT"), [2]).game_found
# fmt: on


@pytest.mark.parametrize("fields", [{}, {"speeds": None}, {"party": []}])
def test_a_program_reads_the_usual_speed_from_an_input_without_sheets(fields):
    assert bx.TravelDayInput(**fields).speeds == (36,)
