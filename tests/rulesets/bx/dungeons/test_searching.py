import pytest

from arbitre import bx
from tests.referee import Refused, case, cases
from tests.rulesets.bx.builders import (
    sheet,
    under,
)
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_search = cases(
    case("1 in 6, or a class's chance", "search", bx.search,
         {"sought": "SECRET_DOOR", "searchers": [{}, {"chanceInSix": 2}, {}]}, [2, 2, 1],
         {"foundBy": [1, 2], "turns": 1}),
    case("nothing there, nothing found", "", bx.search, {"sought": "ROOM_TRAP", "present": False}, [1],
         {"found": False}),
    case("a thief finds treasure traps", "", bx.search, {"sought": "TREASURE_TRAP", "searchers": [{"thiefLevel": 2}]},
         [15], {"found": True}),
    case("noise is heard on a 1", "listen-at-door", bx.search, {"sought": "NOISE"}, [1], {"found": True}),
    case("the undead make none", "", bx.search, {"sought": "NOISE", "silent": True}, [1], {"found": False}),
    case("one search each", "search", bx.search, {"sought": "ROOM_TRAP", "searchers": [{"triedBefore": True}]}, [],
         Refused("search")),
    case("one listen each", "listen-at-door", bx.search, {"sought": "NOISE", "searchers": [{"triedBefore": True}]},
         [], Refused("listen-at-door")),
    case("treasure traps take a specialist", "search", bx.search, {"sought": "TREASURE_TRAP"}, [], Refused("search")),
)


def by(searcher, sought):
    return {"sought": sought, "searchers": [{"character": searcher}]}


test_what_a_search_says = transcripts(
    *(says(bx.search, by(searcher, sought), [2], str(sides), None, f", {chance} in {sides}:")
      for searcher, sought, chance, sides in (
          (sheet("ELF"), "SECRET_DOOR", 2, 6), (sheet("ELF"), "ROOM_TRAP", 1, 6), (sheet("DWARF"), "ROOM_TRAP", 2, 6),
          (sheet("DWARF", **under("WEAK")), "ROOM_TRAP", 1, 6), (sheet("HALFLING"), "NOISE", 2, 6),
          (sheet(), "NOISE", 1, 6),
          (sheet("THIEF"), "NOISE", 2, 6), (sheet("THIEF"), "SECRET_DOOR", 1, 6),
          (sheet("THIEF"), "TREASURE_TRAP", 10, 100),
      )),
    says(bx.search, {"sought": "NOISE"}, [2], "6", "listen-at-door", "Nothing is heard"),
    says(bx.search, {"sought": "TREASURE_TRAP", "searchers": [{"chanceInSix": 3}]}, [1], "6", "search",
         "turns up something"),
)


def test_listening_takes_no_turn():
    heard, sought = (bx.search({"sought": each}, faces=[1]) for each in ("NOISE", "ROOM_TRAP"))
    assert (heard.result.turns, heard.draws[0].purpose, sought.draws[0].purpose) == (0, "listening", "search")
# fmt: on


@pytest.mark.parametrize(
    ("sought", "said"),
    [("SECRET_DOOR", True), ("ROOM_TRAP", True), ("NOISE", False), ("TREASURE_TRAP", False)],
)
def test_a_step_says_when_a_thief_s_level_does_not_help(sought, said):
    answer = bx.search({"sought": sought, "searchers": [{"thiefLevel": 9}]}, faces=[2])
    assert (answer.result.found, "does not help" in answer.steps[0].text) == (not said, said)
