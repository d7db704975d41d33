from arbitre import bx
from tests.referee import Refused, case, cases
from tests.rulesets.bx.builders import (
    run,
    sheet,
)
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_dungeon_evasion = cases(
    case("the faster get away", "dungeon-evasion", bx.dungeon_evasion, run(28), [], {"escaped": True}),
    case("unless they must stop", "", bx.dungeon_evasion, run(36, forcedToStop=True), [], {"escaped": False}),
    case("equal speed is a chase", "", bx.dungeon_evasion, run(), [], {"escaped": False}),
    case("no pursuit, no roll", "evasion-attempt", bx.dungeon_evasion, run(chase="LETS_GO"), [], {"escaped": True}),
    case("a low reaction pursues", "", bx.dungeon_evasion, run(chase="BY_REACTION"), [2, 3], {"escaped": False}),
    case("bait works on 3", "dungeon-pursuit", bx.dungeon_evasion, run(dropsTreasure=True, dropsFood=True), [4, 3],
         {"escaped": True}),
    case("so does getting out of sight", "", bx.dungeon_evasion, run(outOfSight=True), [], {"escaped": True}),
    case("30 rounds exhaust", "running", bx.dungeon_evasion, run(roundsRun=30), [],
         {"metersRun": 810, "exhausted": True}),
    case("29 do not", "", bx.dungeon_evasion, run(roundsRun=29), [], {"exhausted": False}),
    case("no one evades once combat has begun", "evasion-attempt", bx.dungeon_evasion, run(combatBegun=True), [],
         Refused("evasion-attempt")),
)


PLATED = sheet(equipment={"armor": "PLATE_MAIL"})
test_what_a_flight_says = transcripts(
    says(bx.dungeon_evasion, run(18, 27), [], "", "dungeon-evasion", "are pursued"),
    says(bx.dungeon_evasion, run(0, 0, roundsRun=31), [], "", "dungeon-evasion running", "have run 0 m",
         "are exhausted"),
    says(bx.dungeon_evasion, run(dropsTreasure=True, dropsFood=True), [4, 1], "6 6",
         "dungeon-evasion dungeon-pursuit dungeon-pursuit",
         "treasure, 3 in 6: on a 4, the pursuers run past", "food, 3 in 6: on a 1, the pursuers stop"),
    says(bx.dungeon_evasion, run(chase="BY_REACTION"), [3, 3], "6 6", "evasion-attempt", "let them go", "get away"),
    says(bx.dungeon_evasion, run(chase="LETS_GO"), [], "", "evasion-attempt", "No one gives chase"),
    says(bx.dungeon_evasion, {"party": [sheet(), PLATED], "pursuerSpeed": 27, "roundsRun": 2}, [], "",
         "dungeon-evasion running",
         "have run 36 m"),
    *(says(bx.dungeon_evasion, {"party": [PLATED], "pursuerSpeed": 27, bait: True}, [4], "6",
           "dungeon-evasion dungeon-pursuit dungeon-pursuit", "are pursued") for bait in ("dropsFood",
           "dropsTreasure")),
)
# fmt: on
