import pytest

from arbitre import bx
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.bx.builders import QUIET, numbers, sheet, table_column, under
from tests.rulesets.bx.transcripts import says, transcripts


def sail(**fields):
    return QUIET | {"speed": 108} | fields


# fmt: off
test_voyage_day = cases(
    case("108 m is 108 km a day", "water-travel wind", bx.voyage_day, sail(), [1, 2], {"kilometers": 108}),
    case("a day aboard is no forced march", "", bx.voyage_day, sail(), [1, 2],
         {"restDue": False, "journey.mustRest": False}),
    case("a 2 stops sails", "", bx.voyage_day, sail(), [1, 1], {"kilometers": 0}),
    case("but not oars", "", bx.voyage_day, sail(rowed=True), [1, 1], {"kilometers": 108}),
    case("which the finer table tires to a third", "variable-wind", bx.voyage_day,
         sail(rowed=True, variableWind=True), [1, 1], {"kilometers": 36}),
    case("a strong breeze adds a third", "", bx.voyage_day, sail(variableWind=True), [4, 5], {"kilometers": 144}),
    case("a current adds 1d10+10", "", bx.voyage_day, sail(waters="RIVER", current="DOWNSTREAM"), [3, 4, 5],
         {"kilometers": 123}),
    case("or takes it off", "", bx.voyage_day, sail(waters="RIVER", current="UPSTREAM"), [3, 4, 5],
         {"kilometers": 93}),
    case("a navigator strays on 2", "water-lost", bx.voyage_day,
         sail(guided=False, waters="OPEN_SEA", navigator=True), [2, 3, 4], {"lost": True}),
    case("without one, the open sea is sure to", "", bx.voyage_day, sail(guided=False, waters="OPEN_SEA"), [3, 4],
         {"lost": True}),
    case("the coast is not", "", bx.voyage_day, sail(guided=False), [3, 3, 4], {"lost": False}),
    case("the sea has monsters on 2", "water-wandering-monsters", bx.voyage_day, sail(wanderingChecks=2),
         [3, 4, 3, 2, 3, 1, 1, 1, 1], {"encounters.0.meters": 40, "encounters.0.monstersSurprised": False}),
    case("a swamp on 3", "", bx.voyage_day, sail(wanderingChecks=1, waters="SWAMP"), [3, 4, 3, 1, 2],
         {"encounters.0.meters": 20}),
    case("a gale doubles speed", "gale", bx.voyage_day, sail(variableWind=True), [5, 6, 11],
         {"kilometers": 216, "waterlogged": False}),
    case("floods a ship on 10", "", bx.voyage_day, sail(variableWind=True), [5, 6, 10], {"waterlogged": True}),
    case("and floods a small boat on 20", "", bx.voyage_day, sail(variableWind=True, seaworthy=False), [5, 6, 20],
         {"kilometers": 144, "waterlogged": True}),
    case("a ship runs before a storm", "storm-seaworthy", bx.voyage_day, sail(), [6, 6, 3],
         {"kilometers": 324, "degreesOffCourse": 120}),
    case("even one that was rowed", "", bx.voyage_day, sail(rowed=True), [6, 6, 1],
         {"kilometers": 324, "fate": "AFLOAT"}),
    case("and is wrecked on 75", "", bx.voyage_day, sail(landDownwind=True), [6, 6, 1, 75], {"fate": "WRECKED"}),
    case("but not on 76", "", bx.voyage_day, sail(landDownwind=True), [6, 6, 1, 76], {"fate": "AFLOAT"}),
    case("a boat beaches on a safe shore", "storm-unseaworthy", bx.voyage_day, sail(seaworthy=False, safeShore=True),
         [6, 6], {"fate": "BEACHED", "kilometers": 0}),
    case("or finds shelter on 2", "", bx.voyage_day, sail(seaworthy=False), [6, 6, 2], {"fate": "BEACHED"}),
    case("or sinks on 80", "", bx.voyage_day, sail(seaworthy=False), [6, 6, 3, 80], {"fate": "SUNK"}),
    case("and floats on 81", "", bx.voyage_day, sail(seaworthy=False), [6, 6, 3, 81], {"fate": "AFLOAT"}),
    case("a small boat keeps to the coast", "", bx.voyage_day, sail(waters="OPEN_SEA", seaworthy=False), [],
         Refused("vehicle-capacity")),
    case("everyone aboard eats", "", bx.voyage_day, QUIET | {"speed": 36, "people": 3, "journey": {"rations": 5}},
         [3, 4], {"journey.rations": 2}),
)
# fmt: on


@pytest.mark.rule("bx.variable-wind")
def test_the_winds_table_is_as_printed():
    assert table_column("winds", "upTo") == numbers("2 3 4 5 8 9 10 11 12")
    assert table_column("winds", "sailPace") == ["0", "1/3", "1/2", "2/3", "1", "4/3", "3/2", "2", "3"]


# fmt: off
test_days_aboard = cases(
    case("an 11 is a fair wind on the simple table", "", bx.voyage_day, sail(), [5, 6],
         {"wind": "NORMAL", "lost": False, "waterlogged": False, "journey.daysSinceRest": 1, "degreesOffCourse": None}),
    case("no one strays on a river", "", bx.voyage_day, sail(guided=False, waters="RIVER"), [3, 4], {"lost": False}),
    case("a current never carries a boat backward", "", bx.voyage_day, sail(waters="RIVER", current="UPSTREAM"),
         [1, 1, 1],
         {"kilometers": 0}),
    case("oars ignore a breeze", "", bx.voyage_day, sail(rowed=True, variableWind=True), [1, 2], {"kilometers": 108}),
    case("water once shipped stays", "", bx.voyage_day, sail(variableWind=True, waterlogged=True), [5, 6, 50],
         {"waterlogged": True, "kilometers": 144}),
    case("a small boat stays dry on 21", "", bx.voyage_day, sail(variableWind=True, seaworthy=False), [5, 6, 21],
         {"waterlogged": False}),
    case("a wreck meets no one", "", bx.voyage_day, sail(landDownwind=True, wanderingChecks=1), [6, 6, 1, 1],
         {"kilometers": 0}),
    case("a beached boat may", "", bx.voyage_day, sail(seaworthy=False, wanderingChecks=1), [6, 6, 1, 3],
         {"encounter": False}),
    case("a swamp is quiet on 4", "", bx.voyage_day, sail(waters="SWAMP", wanderingChecks=1), [3, 4, 4],
         {"encounter": False}),
    case("the open sea has no shore", "", bx.voyage_day, sail(waters="OPEN_SEA", safeShore=True), [],
         BadField("safeShore")),
    case("the held may be shipped", "", bx.voyage_day, sail(party=[sheet(**under("PARALYZED"))]), [3, 4],
         {"kilometers": 108}),
)
test_what_a_voyage_says = transcripts(
    says(bx.voyage_day, sail(guided=False, landDownwind=True), [1, 6, 6, 2, 76], "6 6 6 6 100",
         "water-lost wind storm-seaworthy storm-seaworthy water-travel travel-day", "60° to the right",
         "324 km (216 mi), off course"),
    says(bx.voyage_day, sail(seaworthy=False), [6, 6, 3, 1], "6 6 6 100", None, "the vessel sinks$"),
    says(bx.voyage_day, sail(variableWind=True, waters="RIVER", current="DOWNSTREAM", wanderingChecks=1),
         [5, 6, 1, 1, 3], "6 6 100 10 6",
         "variable-wind gale gale water-travel water-travel water-wandering-monsters travel-day", "adds 11 km"),
)
# fmt: on
