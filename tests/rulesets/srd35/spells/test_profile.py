import pytest

from arbitre.rulesets.srd35 import spell_profile
from tests.referee import BadField, case, cases, table
from tests.rulesets.srd35.builders import HOLD, LEVELS, caster, looked_up

# fmt: off
test_profile = cases(
    case("the DC follows the class's own level", "spell-level save-dc", spell_profile, looked_up(caster("BARD", 4, 15)),
         [], {"level": 2, "saveDc": 14, "castable": True}),
    case("a domain gives its level", "", spell_profile, looked_up(caster("CLERIC", 7, domains=["LUCK", "SUN"])), [],
         {"level": 4, "domainOnly": True}),
    case("even before the class list does", "", spell_profile,
         looked_up(caster("CLERIC", 7, domains=["LUCK"]), levels=[*LEVELS, {"characterClass": "CLERIC", "level": 5}]),
         [], {"level": 4, "domainOnly": True, "castable": True, "saveDc": 18}),
    case("until the list catches up", "", spell_profile,
         looked_up(caster("CLERIC", 9, domains=["LUCK"]), levels=[*LEVELS, {"characterClass": "CLERIC", "level": 5}]),
         [], {"level": 5, "domainOnly": False}),
    case("a ray is an attack, with no save or damage", "", spell_profile, looked_up(caster("WIZARD", 5), ray=True), [],
         {"attack": True}),
    case("a spell on no list", "", spell_profile, looked_up(caster("DRUID", 7)), [],
         {"level": None, "castable": False}),
    *(case(f"a {name} who learned one from off the list has it", "", spell_profile,
           {"caster": caster(name, 4, 16, known=[{"id": "bless"}]), "spell": {"id": "bless"}}, [],
           {"level": 1, "castable": True, "saveDc": 14}) for name in ("BARD", "SORCERER", "WIZARD")),
    case("too low an ability", "minimum-ability", spell_profile, looked_up(caster("WIZARD", 5, 12)), [],
         {"castable": False}),
    case("forcing a save is an attack", "is-attack", spell_profile,
         looked_up(caster("WIZARD", 5), save=HOLD["save"], school="ENCHANTMENT"), [],
         {"attack": True, "mindAffecting": True}),
    case("a harmless save is not", "", spell_profile, looked_up(caster("WIZARD", 5), save=HOLD["save"], harmless=True),
         [], {"attack": False}),
    case("nor is a summoning", "", spell_profile,
         looked_up(caster("WIZARD", 5), school="CONJURATION", subschool="SUMMONING"), [], {"attack": False}),
    *(case(f"but {id} is one", "", spell_profile, {"caster": caster("WIZARD", 17), "spell": {"id": id}}, [],
           {"attack": True})
      for id in ("trap-the-soul", "storm-of-vengeance", "grasping-hand", "prismatic-wall", "mark-of-justice",
                 "forcecage", "reverse-gravity", "sleet-storm")),
    case("a subschool belongs to its school", "", spell_profile,
         looked_up(caster("WIZARD", 5), school="EVOCATION", subschool="CHARM"), [], BadField("spell.subschool")),
    case("the least ability and one slot are enough", "", spell_profile,
         looked_up(caster("WIZARD", 5, 13), range={"kind": "MEDIUM"}), [], {"castable": True, "domainOnly": False,
         "rangeMeters": 45, "rangeFeet": 150, "attack": False, "mindAffecting": False}),
    case("no slot is not", "", spell_profile, looked_up(caster("WIZARD", 4)), [], {"castable": False, "level": 3}),
    case("a spell beyond the caster keeps its class level", "", spell_profile,
         looked_up(caster("CLERIC", 1, domains=["LUCK"]), levels=[*LEVELS, {"characterClass": "CLERIC", "level": 5}]),
         [], {"level": 5}),
    case("an unlisted spell is no domain's", "", spell_profile, looked_up(caster("DRUID", 7)), [],
         {"domainOnly": False, "saveDc": None}),
    *(case(f"{list(entry)} is an attack: {attack}", "", spell_profile, looked_up(caster("WIZARD", 5), **entry), [],
           {"attack": attack}) for entry, attack in (
        ({"hampers": True}, True),
        ({"school": "CONJURATION", "subschool": "SUMMONING", "damage": {}}, True),
        ({"school": "CONJURATION", "subschool": "SUMMONING", "hampers": True}, False),
        ({"save": HOLD["save"], "willingOnly": True}, False),
    )),
)
# fmt: on


@pytest.mark.rule("srd35.is-attack")
def test_only_a_summoning_is_listed_as_no_attack():
    assert [row["action"] for row in table("srd35.attacks") if not row["attack"]] == ["SUMMONING"]
