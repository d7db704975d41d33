import pytest

from arbitre.rulesets.srd35 import apply_spell, cast, touch_attack
from tests.rulesets.srd35.examples import FIREBALL, ready, spell


def told(resolution):
    return [step.text for step in resolution.steps]


@pytest.mark.rule("srd35.caster-level")
def test_a_cast_shows_its_capped_damage_roll_once_for_all_targets():
    order = {"caster": ready(FIREBALL, 12), "spell": FIREBALL, "targets": [{"reflex": 0}, {"reflex": 0}]}
    steps = told(cast(order, faces=[2, *[3] * 10, 2]))
    assert steps.count("At caster level 12, the spell deals 30 damage, on 10d6.") == 1


@pytest.mark.rule("srd35.spell-critical")
@pytest.mark.parametrize("ray", [True, False])
def test_a_critical_hit_shows_the_roll_then_its_double(ray):
    attack = {"attackBonus": 4, "touchAc": 10, "ray": ray, "damage": {"count": 2, "bonus": 1}}
    assert told(touch_attack(attack, faces=[20, 15, 3, 4]))[-2:] == [
        "The spell deals 8 damage, on 2d6+1.",
        "The critical hit doubles that to 16 damage.",
    ]


def test_damage_without_dice_names_none():
    harm = {"spell": spell("Harm", 6, damage={"count": 0, "bonus": 5}), "casterLevel": 11, "targets": [{}]}
    assert told(apply_spell(harm, faces=[])) == ["The spell deals 5 damage."]
