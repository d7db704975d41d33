from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_chance = cases(
    case("equal to the chance succeeds", "dice", bx.chance, {"inSix": 2}, [2], {"success": True}),
    case("above it fails", "", bx.chance, {"inSix": 2}, [3], {"success": False}),
    case("tens 2 and units 3 are 23", "", bx.chance, {"percent": 23}, [23], {"success": True}),
    case("double zero is 100", "", bx.chance, {"percent": 99}, [100], {"success": False}),
)

test_what_a_chance_says = transcripts(
    says(bx.chance, {"inSix": 0}, [1], "6", "dice", "1 on a chance of 0 in 6: failure"),
    says(bx.chance, {"inSix": 3}, [1], "6", "dice", "1 on a chance of 3 in 6: success"),
    says(bx.chance, {"percent": 0}, [1], "100", "dice", "1 on a chance of 0 in 100: failure"),
)
# fmt: on
