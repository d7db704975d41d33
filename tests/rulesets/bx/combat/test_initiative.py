from arbitre import bx
from tests.referee import case, cases, played, refused
from tests.rulesets.bx.builders import adventurer, under


def rolling(*contenders, **fields):
    return {
        "contenders": [{"name": name} | more for name, more in zip("ABC", contenders, strict=False)]
    } | fields


# fmt: off
test_initiative = cases(
    case("highest first", "initiative", bx.initiative, rolling({}, {}, {}), [2, 6, 2],
         {"first": "B", "order.1.rank": 2, "order.2.rank": 2}),
    case("Dexterity counts for individuals", "individual-initiative", bx.initiative,
         rolling({"dexterity": 18}, {"modifier": -1}, individual=True), [3, 5], {"first": "A", "order.0.total": 5}),
    case("slow weapons come last", "slow-weapons", bx.initiative, rolling({"slow": True}, {}), [6, 1],
         {"first": "B"}),
    case("a tie may be rolled again", "", bx.initiative,
         {"contenders": [{"name": "Elves"}, {"name": "Orcs"}], "ties": "REROLL"}, [3, 3, 1, 2], {"first": "Orcs"}),
    case("twenty times at most", "", bx.initiative,
         {"contenders": [{"name": "Elves"}, {"name": "Orcs"}], "ties": "REROLL"}, [3, 3] * 21, {"first": None}),
)
# fmt: on


QUICK = adventurer(name="Ada", abilities={"dexterity": 18})
SLOW = adventurer(equipment={"weapons": ["POLE_ARM"]})
# fmt: off
test_sheets = cases(
    case("a sheet gives its name, its Dexterity and its slow weapon", "individual-initiative slow-weapons",
         bx.initiative,
         {"contenders": [{"character": SLOW}, {"name": "Orc"}, {"name": "A", "character": QUICK}], "individual": True},
         [6, 4, 3], {"order.0.name": "A", "order.0.total": 5, "order.2.name": "Bran"}),
)
# fmt: on


def test_the_dead_and_the_sleeping_have_no_initiative():
    def contest(**fields):
        return {"contenders": [{"character": adventurer(**fields)}, {"name": "Orcs"}]}

    assert refused(bx.initiative, contest(hp=0)) == "bx.damage-and-death"
    assert refused(bx.initiative, contest(**under("ASLEEP"))) == "bx.condition"
    assert played(bx.initiative, contest(**under("POLYMORPHED", form="mule")), [2, 1]).first == "Bran"
