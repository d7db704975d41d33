from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_boarding = cases(
    case("by consent it is certain", "boarding", bx.boarding, {"bothWilling": True}, [], {"boarded": True}),
    case("by force it works on 2", "", bx.boarding, {}, [2], {"boarded": True}),
    case("and fails on 3", "", bx.boarding, {}, [3], {"boarded": False}),
)

test_what_boarding_says = transcripts(
    says(bx.boarding, {}, [1], "6", "boarding", "on a 1, it works"),
    says(bx.boarding, {"bothWilling": True}, [], "", "boarding", "no roll is needed"),
)
# fmt: on
