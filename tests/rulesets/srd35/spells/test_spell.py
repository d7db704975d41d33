"""What a caller may write in a spell's entry."""

import pytest

from arbitre.engine.wire import read
from arbitre.errors import BadInput
from arbitre.rulesets.srd35 import KnownSpell, Spell, apply_spell, duration, spell_range
from arbitre.rulesets.srd35.spells.spell import is_dispel
from tests.referee import BadField, case, cases
from tests.rulesets.srd35.builders import WILL, brewed, feet

HURTS, ONE = {"damage": {}}, {"base": 1}
DAZE, BURST = {"condition": "DAZED"}, {"area": {"size": feet(5)}}


def effect(**fields):
    return {"effects": [fields]}


def sized(**amount):
    return effect(modifies=["WILL"], amount=amount)


# fmt: off
test_a_field_that_would_do_nothing_is_refused = cases(
    *(case(f"{field} in {entry}", "", apply_spell, brewed(1, **entry), [], BadField(f"spell.{field}"))
      for field, entry in [
        ("halfEnergy", HURTS | {"halfEnergy": True}),
        ("plainDamage", HURTS | {"plainDamage": {}, "save": WILL}),
        ("plainDamage", {"plainDamage": {}}),
        ("healing", HURTS | {"healing": {}}),
        ("reversedOnUndead", {"reversedOnUndead": True}),
        ("firstSave", {"firstSave": "WILL"}),
        ("aroundCaster", {"aroundCaster": True}),
        ("missiles", HURTS | BURST | {"missiles": ONE}),
        ("arcs", HURTS | BURST | {"arcs": True}),
        ("maxTargets", {"maxTargets": {"dice": 1, "sides": 4}}),
        ("dispelMaxLevel", {"dispelMaxLevel": 5}),
        ("version", {"version": "a"}),
        ("version", effect(**DAZE, version="a")),
        ("randomStrikes", {"randomStrikes": True, "strikes": [HURTS, HURTS | {"version": "a"}]}),
        ("strikes.0.energy", {"strikes": [effect(**DAZE) | {"energy": "FIRE"}]}),
        ("strikes.0.effects.0.version", {"strikes": [effect(**DAZE, version="a")]}),
        ("specialDamage.0.damage", HURTS | {"specialDamage": [{"only": {}}]}),
        ("damage.roundUp", {"damage": {"roundUp": True}}),
        ("damage.bonusLevels", {"damage": {"bonusLevels": 2}}),
        ("duration.levels", {"duration": {"amount": 1, "levels": 2}}),
        ("duration.multiplier", {"duration": {"amount": 1, "multiplier": 2}}),
        ("range.perLevel", {"range": {"kind": "LONG", "perLevel": True}}),
        ("effects.0.amount", effect(**DAZE, amount=ONE)),
        ("effects.0.amount", effect(condition="STRENGTH_DAMAGE")),
        ("effects.0.penalty", effect(**DAZE, penalty=True)),
        ("effects.0.follows", effect(**DAZE, follows=True)),
        ("effects.0.duration", effect(removes=["DAZED"], duration={"amount": 1})),
        ("effects.0.amount.sides", sized(dicePerLevel=1)),
        ("effects.0.amount.atLeast", sized(atLeast=1)),
        ("effects.0.amount.maxLevel", sized(base=1, maxLevel=1)),
    ]),
    *(case(f"{growth} needs a caster level", "", duration, {"duration": {"kind": "CONCENTRATION", growth: 1}}, [],
           BadField("casterLevel")) for growth in ("perLevel", "lingerPerLevel")),
)

test_a_figure_grows_with_the_caster_level = cases(
    *(case(f"{amount} at level {level}", "", apply_spell, brewed(level, {}, **sized(**amount)), 2,
           {"targets.0.modifiers.0.value": value}) for amount, level, value in [
        ({}, 5, 0),
        ({"step": 3}, 5, 15),
        ({"base": 2, "step": 3, "levels": 3, "afterLevel": 3}, 1, 2),
        ({"base": 2, "step": 3, "levels": 3, "afterLevel": 3}, 8, 5),
        ({"base": 2, "step": 3, "levels": 3, "afterLevel": 3}, 9, 8),
        ({"step": 1, "maxLevel": 4}, 9, 4),
        ({"step": 1, "levels": 4, "atLeast": 2}, 7, 2),
        ({"dice": 1, "dicePerLevel": 2, "sides": 4, "maxLevel": 3}, 9, 14),
    ]),
    *(case(f"{lasts} at level 7", "", duration, {"duration": lasts, "casterLevel": 7}, 3, {"rounds": rounds})
      for lasts, rounds in [
        ({"amount": 2, "perLevel": 3, "levels": 2}, 11),
        ({"perLevel": 1, "maxLevel": 5}, 5),
        ({"dice": 1, "sides": 4, "multiplier": 10, "unit": "MINUTES"}, 300),
        ({"kind": "CONCENTRATION", "amount": 4, "lingerRounds": 1, "lingerPerLevel": 2}, 19),
    ]),
    case("a fixed range may count once a level", "", spell_range,
         {"range": {"kind": "FIXED", "length": feet(10), "perLevel": True}, "casterLevel": 3}, [], {"feet": 30}),
    case("negative levels add up, and temporary hit points do not", "", apply_spell,
         brewed(1, {}, effects=[{"condition": each, "amount": ONE}
                                for each in ("NEGATIVE_LEVELS", "TEMPORARY_HIT_POINTS")]),
         [], {"targets.0.effects.0.instantaneous": True, "targets.0.effects.1.instantaneous": False}),
    *(case(f"2d6+1 showing 3 and 3, with {feats}", "metamagic", apply_spell,
           brewed(1, {}, damage={"count": 2, "bonus": 1}) | {"metamagic": feats}, 3, {"totalDamage": total})
      for feats, total in ((["EMPOWER"], 10), (["MAXIMIZE"], 13), (["MAXIMIZE", "EMPOWER"], 16))),
)
# fmt: on


def test_a_spell_is_a_dispel_from_level_3_unless_it_does_something_else():
    entries = [{"level": 3}, {"level": 2}, {"level": 0}, {"level": 4, "school": "ABJURATION"}]
    entries += [{"level": 3} | each for each in (HURTS, {"healing": {}}, {"save": WILL}, effect(**DAZE))]
    dispels = [is_dispel(read(Spell, {"name": "Unmake"} | each)) for each in entries]
    assert dispels == [True, False, False, True, *[False] * 4]


def test_a_sheet_takes_a_spell_by_id_and_asks_for_a_level_that_depends_on_the_class():
    known = read(KnownSpell, {"id": "boule de feu"})
    assert (known.id, known.name, known.level, known.school) == ("fireball", "Fireball", 3, "EVOCATION")
    assert read(KnownSpell, {"id": "hold-person", "level": 2}).level == 2
    with pytest.raises(BadInput, match=r"input\.level: is required, since the level of Hold person"):
        read(KnownSpell, {"id": "hold-person"})
