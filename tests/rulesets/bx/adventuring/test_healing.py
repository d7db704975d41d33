from arbitre import bx
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.bx.builders import QUIET, sheet, under
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_heal = cases(
    case("1d3 for each unbroken day", "healing", bx.heal, {"hp": 1, "maxHp": 9, "days": 3, "interruptedDays": 1},
         [3, 2], {"hp": 6}),
    case("magic adds, up to the maximum", "", bx.heal,
         {"character": sheet(hp=2, maxHp=8), "days": 1, "magic": "1d6+1"}, [5, 3],
         {"healed": 6, "fullyHealed": True, "character.hp": 8}),
    case("a curse halves both", "cursed-scroll", bx.heal,
         {"hp": 1, "maxHp": 20, "days": 4, "magic": "7", "slowed": True}, [1, 1], {"healed": 5}),
    case("the dead do not heal", "", bx.heal, {"hp": 0, "maxHp": 5, "days": 1}, [], Refused("damage-and-death")),
    case("a slowed day is carried on the sheet", "", bx.heal,
         {"character": sheet(hp=2, maxHp=8), "days": 1, "slowed": True}, [], {"hp": 2, "character.restCarried": 1}),
    case("and the next day rolls", "", bx.heal,
         {"character": sheet(hp=2, maxHp=8, restCarried=1), "days": 1, "slowed": True}, [3],
         {"hp": 5, "character.restCarried": 0}),
    case("without a sheet too", "", bx.heal, {"hp": 2, "maxHp": 8, "days": 2, "slowed": True, "restCarried": 1}, [3],
         {"hp": 5, "restCarried": 1, "fullyHealed": False}),
    case("the unhurt store up no rest", "", bx.heal, {"hp": 7, "maxHp": 8, "days": 3, "slowed": True}, [1],
         {"hp": 8, "restCarried": 0}),
    case("once the curse is lifted, a day is a day", "", bx.heal, {"hp": 2, "maxHp": 8, "days": 1, "restCarried": 1},
         [1], {"hp": 3, "restCarried": 0}),
)


DAY = 8640
RAISED = sheet(hp=1, maxHp=8, **under("WEAK", rounds=14 * DAY, bedRest=True))
ROTTING = sheet(hp=1, maxHp=30, **under("DISEASED", restDays=10))
WINDED = sheet(**under("EXHAUSTED", rounds=180))
LEFT = "party.0.conditions.0.rounds"
test_rest = cases(
    case("only unbroken days count as bed rest", "", bx.heal, {"character": RAISED, "days": 15, "interruptedDays": 3},
         [],
         {"hp": 1, "healed": 0, "character.conditions.0.rounds": 2 * DAY}),
    case("the fifteenth heals", "", bx.heal, {"character": RAISED, "days": 15}, [2],
         {"hp": 3, "character.conditions": []}),
    case("magic does nothing meanwhile", "", bx.heal, {"character": RAISED, "magic": "5"}, [], {"hp": 1}),
    case("a day on the road is no bed rest", "", bx.travel_day, QUIET | {"party": [RAISED]}, [], {LEFT: 14 * DAY}),
    case("however little is left", "", bx.travel_day,
         QUIET | {"party": [sheet(**under("WEAK", rounds=1, bedRest=True))]},
         [], {LEFT: 1, "kilometers": 18}),
    case("nor is a turn's rest", "", bx.dungeon_turn, {"party": [RAISED], "activity": "REST"}, [], {LEFT: 14 * DAY}),
    case("a day in camp is", "", bx.travel_day, QUIET | {"party": [RAISED], "activity": "REST"}, [], {LEFT: 13 * DAY}),
    case("a centipede's victim is weak, but heals", "", bx.heal,
         {"character": sheet(hp=1, maxHp=8, **under("WEAK", rounds=10 * DAY)), "days": 1, "magic": "2"}, [3],
         {"hp": 6}),
    case("a mummy's victim heals ten times slower", "", bx.heal, {"character": ROTTING, "days": 29, "slowed": True},
         [1, 2],
         {"healed": 3, "character.restCarried": 9}),
    case("a day at a time too", "", bx.heal, {"character": ROTTING | {"restCarried": 9}, "days": 1}, [2],
         {"healed": 2}),
    case("a disease slows the day on which it ends", "", bx.heal,
         {"character": sheet(hp=1, maxHp=30, **under("DISEASED", rounds=DAY + 1)), "days": 3}, [1, 1], {"healed": 2}),
    case("exploring does not end exhaustion", "", bx.dungeon_turn, {"party": [WINDED]}, [], {LEFT: 180}),
    case("a turn of rest takes a third off", "", bx.dungeon_turn, {"party": [WINDED], "activity": "REST"}, [],
         {LEFT: 120}),
    case("and a night ends it", "", bx.travel_day, QUIET | {"party": [WINDED]}, [], {"party.0.conditions": []}),
    case("as does a day in bed", "", bx.heal, {"character": WINDED, "days": 1}, [1], {"character.conditions": []}),
    case("magic never wounds", "", bx.heal, {"hp": 2, "maxHp": 8, "magic": "1d4-3"}, [1], {"hp": 2, "restCarried": 0}),
    case("every day may be broken", "", bx.heal, {"hp": 8, "maxHp": 8, "days": 2, "interruptedDays": 2}, [],
         {"healed": 0}),
    case("but no more", "", bx.heal, {"hp": 2, "maxHp": 8, "days": 1, "interruptedDays": 2}, [],
         BadField("interruptedDays")),
    case("hit points have a maximum", "", bx.heal, {"hp": 2, "maxHp": 1}, [], BadField("hp")),
    case("a poison kills in bed", "", bx.heal,
         {"character": sheet(hp=2, maxHp=8, **under("POISONED", rounds=60, fatal=True)), "days": 1}, [],
         {"hp": 0, "healed": 0, "fullyHealed": False}),
)
test_what_healing_says = transcripts(
    says(bx.heal, {"hp": 1, "maxHp": 9, "days": 2}, [1, 2], "3 3", "healing", "2 full days of rest heal 3",
         "3 hp regained: 4 of 9"),
    says(bx.heal, {"hp": 4, "maxHp": 9}, [], "", "", "0 hp regained: 4 of 9"),
    says(bx.heal, {"character": ROTTING}, [], "", "condition condition", "rest takes 10 days"),
    says(bx.heal, {"character": sheet(hp=1, maxHp=8, **under("WEAK", rounds=1, bedRest=True))}, [], "", None,
         "nor can rest"),
    says(bx.heal, {"character": sheet(**under("POISONED", rounds=60, fatal=True)), "days": 1}, [], "", None,
         "dies before the rest is over"),
)
# fmt: on
