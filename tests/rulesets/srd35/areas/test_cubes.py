from arbitre.rulesets.srd35 import aim, area, cast
from tests.referee import BadField, case, cases
from tests.rulesets.srd35.builders import at, caster, feet, foe, laid

WRATH = {"id": "orders-wrath"}
CLERIC = caster("CLERIC", 7, domains=["LAW", "WAR"], prepared=[WRATH | {"domainSlot": True}])


def rebel(**more):
    return foe(alignment="CHAOTIC_EVIL", **more)


def aimed(far, **more):
    foes = [rebel(square=at(5, 5)), rebel(square=at(far, far))]
    return {"spell": WRATH, "casterLevel": 10, "dc": 15, "casterSquare": at(0, 10), "foes": foes, **more}


# fmt: off
test_cubes = cases(
    case("a cube of 30 feet is six squares by six", "burst", area, laid("CUBE", 30, (-3, -3), (2, 2), (3, 0)), [],
         {"squareCount": 36, "caught": ["-3,-3", "2,2"]}),
    case("and turns no corner", "burst", area, laid("CUBE", 30, (2, 2), solidSquares=[at(1, 1)]), [], {"caught": []}),
    case("its centre is an intersection", "", area, laid("CUBE", 15), [], BadField("area.size")),
    case("order's wrath spans six squares", "", aim, aimed(10), [], {"placements.0.foes": [0, 1]}),
    case("and no more", "", aim, aimed(11), [], {"placements.0.foes": [0]}),
    case("unless it is widened", "", aim, aimed(11, metamagic=["WIDEN"]), [], {"placements.0.foes": [0, 1]}),
    case("with no map, its corners are four squares from its centre", "", cast,
         {"caster": CLERIC, "spell": WRATH, "distance": feet(50),
          "targets": [rebel(distance=feet(70)), rebel(distance=feet(80))]}, [2, 1, 1, 1],
         {"targets.0.fate": "AFFECTED", "targets.1.fate": "NOT_REACHED"}),
)
# fmt: on
