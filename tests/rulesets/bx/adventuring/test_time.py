import pytest

from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.builders import (
    QUIET,
    table_column,
)


@pytest.mark.rule("bx.time-units")
def test_the_time_units_table_is_as_printed():
    assert table_column("time-units", "seconds") == [10, 600, 3600]
    assert table_column("time-units", "rounds") == [1, 60, 360]
    assert table_column("time-units", "turns") == [None, 1, 6]


# fmt: off
def timed(*turns, **fields):
    return {"timers": [{"name": f"T{each}", "turnsLeft": each} for each in turns]} | fields


test_timers = cases(
    case("a timer loses the turns that pass, and is no light", "", bx.dungeon_turn, {"delve": timed(1, 5)}, [],
         {"expired": ["T1"], "delve.timers.length": 1, "delve.timers.0.turnsLeft": 4, "lit": False}),
    case("a day ends the shorter ones", "", bx.travel_day, QUIET | {"journey": timed(3, 145)}, [],
         {"expired": ["T3"], "journey.timers.length": 1, "journey.timers.0.turnsLeft": 1}),
    case("a count stops at a million", "", bx.travel_day, QUIET | {"journey": {"days": 1_000_000}}, [],
         {"journey.days": 1_000_000}),
)
# fmt: on
