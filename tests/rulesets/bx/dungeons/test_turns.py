from arbitre import bx, dump
from tests.referee import Refused, case, cases, played
from tests.rulesets.bx.builders import (
    sheet,
    under,
)
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_dungeon_turn = cases(
    case("the slowest explores at the base rate", "dungeon-turn dungeon-movement movement-rate", bx.dungeon_turn,
         {"speeds": [36, 18]}, [], {"meters": 18, "delve.turns": 1}),
    case("known ground is three times as fast", "", bx.dungeon_turn, {"activity": "RETRACE"}, [], {"meters": 108}),
    case("a 1 brings monsters at 2d6 times 3 m", "dungeon-wandering-monsters", bx.dungeon_turn,
         {"delve": {"turns": 1}}, [1, 3, 4], {"encounter": True, "encounterMeters": 21}),
    case("noise raises the chance", "", bx.dungeon_turn, {"delve": {"turns": 1}, "wanderingChance": 2}, [2, 1, 1],
         {"encounter": True}),
    case("a rest ends the penalty", "dungeon-rest", bx.dungeon_turn,
         {"delve": {"turnsSinceRest": 9}, "activity": "REST"}, [],
         {"weary": False, "meters": 0, "delve.turnsSinceRest": 0}),
)
# fmt: on


def test_an_hour_underground_checks_every_second_turn_and_burns_a_torch():
    delve, seen = {"timers": [{"name": "Torch", "turnsLeft": 6, "light": True}]}, []
    for number in range(1, 7):
        turn = played(bx.dungeon_turn, {"delve": delve}, [] if number % 2 else [2])
        delve = dump(turn.delve)
        seen.append((turn.lit, turn.rest_due, turn.weary))
    assert seen == [(True, False, False)] * 4 + [(True, True, False), (False, True, True)]
    assert turn.expired == ("Torch",)


# fmt: off
TORCHES = sheet(name="Mia", equipment={"gear": ["TORCH"]})


def lamp(turns):
    return {"timers": [{"name": "Lamp", "turnsLeft": turns, "light": True}]}


test_turns = cases(
    case("a first turn", "", bx.dungeon_turn, {}, [],
         {"meters": 36, "delve.turnsSinceRest": 1, "encounter": False, "restDue": False}),
    case("those who hide are not found", "", bx.dungeon_turn, {"delve": {"turns": 1}, "wanderingChance": 0}, [],
         {"encounter": False}),
    case("a check falls on a multiple only", "", bx.dungeon_turn, {"delve": {"turns": 4}, "wanderingEvery": 3}, [],
         {"monsters": None}),
    case("no one comes, no group", "", bx.dungeon_turn, {"delve": {"turns": 3}, "level": 1}, [2], {"monsters": None}),
    case("long past the hour", "", bx.dungeon_turn, {"delve": {"turnsSinceRest": 9}}, [],
         {"weary": True, "restDue": True}),
    case("a timer's light spares the torches", "", bx.dungeon_turn, {"party": [TORCHES], "delve": lamp(2)}, [],
         {"party.0.torchesBurnt": 0}),
    case("until it goes out", "", bx.dungeon_turn, {"party": [TORCHES], "delve": lamp(1)}, [],
         {"party.0.lightTurns": 6, "lit": True}),
    case("a torch is lit from the last", "", bx.dungeon_turn, {"party": [TORCHES | {"lightTurns": 1}]}, [],
         {"party.0.lightTurns": 6}),
    case("the held may stay", "", bx.dungeon_turn, {"party": [sheet(**under("PARALYZED"))], "activity": "STAY"}, [],
         {"meters": 0}),
    case("but not explore", "", bx.dungeon_turn, {"party": [sheet(**under("PARALYZED"))]}, [], Refused("condition")),
    case("the dead do neither", "", bx.dungeon_turn, {"party": [sheet(hp=0)], "activity": "STAY"}, [],
         Refused("damage-and-death")),
    *(case(f"{rounds} rounds of haste", "", bx.dungeon_turn, {"party": [sheet(**under("HASTED", rounds=rounds))]}, [],
           {"meters": meters})
      for rounds, meters in ((29, 36), (30, 72))),
)
test_what_a_turn_says = transcripts(
    says(bx.dungeon_turn, {"delve": {"turns": 1}, "wanderingChance": 3}, [1, 1, 2], "6 6 6",
         "dungeon-wandering-monsters encounter-distance dungeon-movement dungeon-turn", "monsters 9 m (30 ft) away$"),
    says(bx.dungeon_turn, {"delve": {"turns": 1}, "level": 1}, [1, 1, 1, 14, *[1] * 6], "6 6 6 20 4 4 4 8 8 8", None,
         "(Skeleton × 3)"),
    says(bx.dungeon_turn, {"activity": "REST"}, [], "", "dungeon-rest dungeon-turn", "rests for a turn",
         "Turn 1: no encounter$"),
    says(bx.dungeon_turn, {"activity": "STAY", "delve": {"turnsSinceRest": 4}}, [], "", "dungeon-rest dungeon-turn",
         "should rest"),
    says(bx.dungeon_turn, {"party": [sheet()]}, [], "", "dungeon-movement light-and-infravision dungeon-turn",
         "no encounter; the party has no light$"),
)
# fmt: on
