import pytest

from arbitre import bx
from tests.referee import Refused, case, cases
from tests.rulesets.bx.builders import run, table_column
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_water_evasion = cases(
    case("the faster have 80", "water-evasion", bx.water_evasion, run(91, 90), [80], {"escaped": True}),
    case("equal speed has 50, and closes by 30", "water-pursuit", bx.water_evasion, run(90, 90), [51, 1, 2, 3, 4],
         {"chance": 50, "meters": 100, "closingMeters": 30, "roundsToContact": 4}),
    case("a wider gap closes faster", "", bx.water_evasion, run(30, 90, meters=120), [41],
         {"chance": 40, "roundsToContact": 2}),
    case("no one evades once combat has begun", "evasion-attempt", bx.water_evasion, run(combatBegun=True), [],
         Refused("evasion-attempt")),
    case("one metre more takes another round", "", bx.water_evasion, run(meters=31), [51],
         {"roundsToContact": 2, "escaped": False}),
    case("those let go are sure to escape", "", bx.water_evasion, run(chase="LETS_GO"), [],
         {"chance": 100, "escaped": True}),
)
# fmt: on


@pytest.mark.rule("bx.water-evasion")
def test_the_water_evasion_table_is_as_printed():
    assert table_column("water-evasion", "upToMetersSlower") == [-1, 30, 60, 90, 120, None]
    assert table_column("water-evasion", "percent") == [80, 50, 40, 35, 25, 10]


# fmt: off
test_what_a_flight_by_water_says = transcripts(
    says(bx.water_evasion, run(), [51, 1, 1, 1, 3], "100 6 6 6 6", "water-evasion encounter-distance water-pursuit",
         "in 2 rounds"),
    says(bx.water_evasion, run(10, 200, meters=0), [11], "100", None, "10%", "closes by 190 m", "at once"),
    says(bx.water_evasion, run(), [1], "100", "water-evasion", "The fugitives get away"),
)
# fmt: on
