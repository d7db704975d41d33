from arbitre.rulesets.srd35 import prepare, spend_slot, use_scroll
from tests.referee import Refused, case, cases
from tests.rulesets.srd35.builders import BLESS, CURE, DOMAIN, HEAT, WEB, cleric, session, spell, spending

# fmt: off
test_prayer = cases(
    case("prayer needs neither rest, book nor light", "divine-prayer-time", prepare,
         session(cleric(), BLESS, prayer="FIRST_CHANCE", hindrances=["DARKNESS"]), [], {"prepared": 1}),
    case("but needs calm", "", prepare, session(cleric(), BLESS, hindrances=["DISTRACTION"]), [],
         Refused("preparation-conditions")),
    case("a missed prayer waits a day", "", prepare, session(cleric(), BLESS, prayer="LATER"), [],
         Refused("divine-prayer-time")),
    case("the list opens by level", "divine-spell-list", prepare, session(cleric(), spell("Prayer", 3)), [],
         Refused("divine-spell-list")),
    case("a researched spell must be taught", "", prepare, session(cleric(), BLESS | {"researched": True}), [],
         Refused("divine-spell-list")),
    case("even for a domain slot", "", prepare, session(cleric(), HEAT | {"researched": True}, choice=DOMAIN), [],
         Refused("divine-spell-list")),
    case("or a scroll", "", use_scroll, spending(cleric(), BLESS | {"researched": True}, magic="DIVINE"), [],
         Refused("divine-spell-list")),
    case("or a conversion", "", spend_slot,
         spending(cleric(alignment="GOOD", prepared=[WEB]), CURE | {"researched": True}, convertFrom="Web"), [],
         Refused("divine-spell-list")),
    case("once taught, it is prepared", "", prepare, session(cleric(known=[BLESS]), BLESS | {"researched": True}), [],
         {"prepared": 1}),
    case("a domain spell takes the domain slot", "domain-slot", prepare, session(cleric(), HEAT, choice=DOMAIN), [],
         {"caster.prepared.0.level": 2}),
    case("of which there is one", "", prepare, session(cleric(), HEAT, 2, DOMAIN), [], Refused("domain-slot")),
    case("and no other if off the list", "", prepare, session(cleric(), HEAT), [], Refused("domain-slot")),
    case("another domain's spell does not fit", "", prepare,
         session(cleric(domains=["WAR", "LAW"]), HEAT, choice=DOMAIN), [], Refused("domain-slot")),
    *(case(f"fire shield, of Sun 4 and Fire 5: {why}", "domain-slot", prepare,
           session(cleric(level=11, abilityScore=score, domains=["FIRE", "SUN"]), {"id": "fire-shield"},
           choice=DOMAIN | {"slotLevel": slot, "metamagic": feats}), [], {"caster.prepared.0.level": level})
      for why, score, slot, feats, level in [
          ("the slot's own level", 15, 5, [], 5), ("the lower one, for a lower Wisdom", 14, 5, [], 4),
          ("or to make room for a feat", 15, 5, ["EXTEND"], 4), ("which a higher slot has", 16, 6, ["EXTEND"], 5),
      ]),
)
# fmt: on
