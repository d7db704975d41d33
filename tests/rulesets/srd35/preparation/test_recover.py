from arbitre.rulesets.srd35 import recover
from tests.referee import Refused, case, cases
from tests.rulesets.srd35.builders import caster, sorcerer, used, wizard

# fmt: off
test_recover = cases(
    case("rest restores the quota", "spontaneous-recovery recent-casting", recover,
         {"caster": sorcerer(spent=used(1, 3) + used(2, hour=5)), "hour": 9}, [], {"recovered": 3, "stillSpent": 1}),
    case("after eight hours", "", recover, {"caster": sorcerer(), "rest": {"hours": 7}}, [],
         Refused("spontaneous-recovery")),
    case("and fifteen minutes", "", recover, {"caster": sorcerer(), "minutes": 14}, [],
         Refused("spontaneous-recovery")),
    case("in music for a bard", "", recover, {"caster": caster("BARD", 1), "canPerform": False}, [],
         Refused("spontaneous-recovery")),
    case("a sorcerer needs no music", "", recover, {"caster": sorcerer(spent=used(1, 5) + used(2, 2, hour=1)),
         "canPerform": False, "minutes": 16, "hour": 2}, [], {"recovered": 5, "stillSpent": 2}),
    case("a bard is taken to play", "", recover, {"caster": caster("BARD", 1, spent=used(0, hour=1)), "hour": 20}, [],
         {"recovered": 1}),
    case("a wizard prepares instead", "", recover, {"caster": wizard()}, [], Refused("caster-classes")),
    case("slots that went with a lost level do not come back", "", recover,
         {"caster": sorcerer(spent=used(2, 4) + used(3, 3))}, [], {"recovered": 3, "caster.spent": []}),
)
# fmt: on
