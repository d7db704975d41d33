from arbitre import bx
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.bx.builders import (
    sheet,
    under,
)
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_ability_check = cases(
    case("difficulty adds to the roll", "ability-check", bx.ability_check, {"score": 13, "difficulty": 4}, [9],
         {"total": 13, "success": True}),
    case("above the score fails", "", bx.ability_check, {"score": 13, "difficulty": 4}, [10], {"success": False}),
    case("a natural 1 succeeds", "", bx.ability_check, {"score": 3, "difficulty": 4}, [1], {"success": True}),
    case("a natural 20 fails", "", bx.ability_check, {"score": 18, "difficulty": -4}, [20], {"success": False}),
    case("an easy climb needs no check", "climbing", bx.ability_check, {"score": 3, "climb": "EASY"}, [],
         {"success": True}),
    case("gear opens a sheer face", "", bx.ability_check, {"score": 9, "climb": "SHEER", "climbingGear": True}, [10],
         {"success": False}),
    case("a sheer face takes gear", "climbing", bx.ability_check, {"score": 18, "climb": "SHEER"}, [],
         Refused("climbing")),
    case("an easy climb has no difficulty", "", bx.ability_check, {"score": 9, "climb": "EASY", "difficulty": 4}, [],
         BadField("difficulty")),
)


NIMBLE = sheet(abilities={"dexterity": 15, "wisdom": 7})
test_checks_by_a_sheet = cases(
    case("a climb takes Dexterity", "", bx.ability_check, {"character": NIMBLE, "climb": "DIFFICULT"}, [14],
         {"total": 14, "success": True}),
    case("any other check names its ability", "", bx.ability_check, {"character": NIMBLE, "ability": "WISDOM"}, [8],
         {"success": False}),
    case("and must", "", bx.ability_check, {"character": NIMBLE}, [], BadField("ability")),
    case("one held fast climbs nothing", "", bx.ability_check,
         {"character": sheet(**under("GRABBED")), "climb": "EASY"},
         [], Refused("condition")),
    case("but may still strain", "", bx.ability_check, {"character": sheet(**under("GRABBED")), "ability": "STRENGTH"},
         [2], {"success": True}),
)
test_what_a_check_says = transcripts(
    says(bx.ability_check, {"score": 3, "difficulty": 4}, [1], "20", "ability-check", "A natural 1 always succeeds"),
    says(bx.ability_check, {"score": 18}, [20], "20", "ability-check", "A natural 20 always fails"),
    says(bx.ability_check, {"score": 18, "difficulty": -1}, [19], "20", None, "18 against a score of 18, a success"),
    says(bx.ability_check, {"score": 3, "difficulty": 4}, [2], "20", None, "6 against a score of 3, a failure"),
    says(bx.ability_check, {"score": 9, "climb": "EASY"}, [], "", "climbing", "An easy climb needs no check"),
    says(bx.ability_check, {"score": 9, "climb": "DIFFICULT"}, [9], "20", "climbing ability-check", "calls for"),
)
# fmt: on
