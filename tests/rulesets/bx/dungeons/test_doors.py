from arbitre import bx
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.bx.builders import (
    sheet,
    under,
)
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_open_door = cases(
    case("2 in 6 forces a door", "force-door door-state", bx.open_door, {}, [2],
         {"opened": True, "staysOpen": False}),
    case("a failure forfeits surprise", "", bx.open_door, {"strength": 18}, [6],
         {"opened": False, "surpriseLost": True}),
    case("the weakest have 1 in 6", "", bx.open_door, {"strength": 3, "wedgeOpen": True}, [1],
         {"opened": True, "staysOpen": True}),
    case("residents open stuck doors", "", bx.open_door, {"residentMonster": True}, [], {"opened": True}),
    case("a thief picks a lock", "thief-skills", bx.open_door, {"door": "LOCKED", "thiefLevel": 1}, [15],
         {"opened": True}),
    case("so does magic", "", bx.open_door, {"door": "LOCKED", "magic": True}, [], {"opened": True}),
    case("a lock takes a thief", "door-state", bx.open_door, {"door": "LOCKED"}, [], Refused("door-state")),
    case("a secret door must be found", "door-state", bx.open_door, {"door": "SECRET"}, [], Refused("door-state")),
    case("spikes stop a monster", "door-state", bx.open_door, {"door": "SPIKED", "residentMonster": True}, [],
         Refused("door-state")),
)


THIEF = sheet("THIEF")
test_doors = cases(
    case("a 3 fails for average Strength", "", bx.open_door, {"wedgeOpen": True}, [3],
         {"opened": False, "staysOpen": False}),
    case("a 1 forces it", "", bx.open_door, {}, [1], {"opened": True, "surpriseLost": False, "roll": 1}),
    case("a plain door just opens", "", bx.open_door, {"door": "CLOSED"}, [], {"opened": True, "roll": None}),
    *(case(f"magic opens a {door} door", "", bx.open_door, {"door": door, "magic": True, "character": THIEF}, [],
           {"opened": True})
      for door in ("STUCK", "LOCKED", "SPIKED", "MAGICALLY_SHUT")),
    case("a thief forces a stuck door like anyone", "", bx.open_door, {"character": THIEF}, [3], {"opened": False}),
    case("and fails at a lock without noise", "", bx.open_door, {"door": "LOCKED", "character": THIEF}, [16],
         {"opened": False, "surpriseLost": False}),
    case("or picks it", "", bx.open_door, {"door": "LOCKED", "character": THIEF}, [1], {"opened": True}),
    case("Strength sapped under 3 counts as 3", "", bx.open_door,
         {"character": sheet(abilities={"strength": 3}, **under("SAPPED"))}, [1], {"opened": True}),
    case("a sheet has its own Strength", "", bx.open_door, {"character": THIEF, "strength": 9}, [],
         BadField("strength")),
    case("which no other figure overrides", "", bx.open_door, {"character": THIEF, "strength": 11}, [],
         BadField("strength")),
)
test_what_a_door_says = transcripts(
    says(bx.open_door, {}, [3], "6", "force-door", "2 in 6", "stays shut"),
    says(bx.open_door, {"door": "LOCKED", "thiefLevel": 1}, [15], "100", "thief-skills door-state", "swing shut"),
)
# fmt: on
