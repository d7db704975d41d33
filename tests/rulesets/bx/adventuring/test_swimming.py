from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.builders import (
    sheet,
    under,
)
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_swim = cases(
    case("half speed", "swimming", bx.swim, {"speed": 36}, [], {"speed": 18, "drowns": False}),
    case("at the referee's risk", "", bx.swim, {"drowningPercent": 10}, [10], {"drowns": True}),
)

test_swim_by_a_sheet = cases(
    case("unladen by default", "", bx.swim, {}, [], {"speed": 18}),
    case("plate halves it again", "", bx.swim,
         {"character": sheet(equipment={"armor": "PLATE_MAIL"}), "drowningPercent": 99},
         [100], {"speed": 9, "drowns": False, "character.hp": 8}),
    case("the drowned are dead", "", bx.swim, {"character": sheet(), "drowningPercent": 99}, [5], {"character.hp": 0}),
    case("unless they breathe water", "", bx.swim,
         {"character": sheet(**under("BREATHES_WATER")), "drowningPercent": 99}, [],
         {"drowns": False}),
    case("wings are no help", "", bx.swim, {"character": sheet(**under("POLYMORPHED", form="harpy"))}, [],
         {"speed": 9}),
    case("a swimming form is not slowed", "", bx.swim, {"character": sheet(**under("POLYMORPHED", form="crocodile"))},
         [],
         {"speed": 27}),
)
test_what_a_swim_says = transcripts(
    says(bx.swim, {"speed": 27, "drowningPercent": 10}, [11], "100", "swimming swimming", "moves at 13 m"),
)
# fmt: on
