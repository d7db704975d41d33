"""Every spell is cast, and seeded fights are played with any orders, with what must hold whatever happens."""

from contextlib import suppress
from random import Random

import pytest

from arbitre import bx
from arbitre.engine import dump
from arbitre.errors import BadInput, NotAllowed
from arbitre.rulesets.bx.effects.conditions import DISABLING
from arbitre.rulesets.bx.magic.spells import SPELLS
from arbitre.rulesets.bx.monsters.monster import MONSTERS
from tests.rulesets.bx.builders import adventurer, caster, monster

FORMS = [(spell, False) for spell in SPELLS] + [(spell, True) for spell in SPELLS if spell.reversible]
GEAR = {"weapons": ["SWORD", "SHORT_BOW"], "gear": ["OIL_FLASK", "HOLY_WATER"], "armor": "CHAINMAIL"}


def test_every_spell_is_cast_in_each_of_its_forms_and_is_spent():
    foes = [monster("orc", count=2), monster("ghoul"), monster("spitting-cobra"), monster("ogre")]
    for spell, reversed in FORMS:
        arcane = spell.magic == "ARCANE"
        me = caster(
            "MAGIC_USER" if arcane else "CLERIC", 12, {"id": spell.id, "reversed": reversed and arcane}
        )
        name = spell.reversed_name if reversed else spell.id
        sides = {
            "party": {"combatants": [{"character": me}, {"character": adventurer(hp=3, maxHp=9)}]},
            "monsters": {"combatants": foes, "surprised": True},
            "outdoors": True,
        }
        played = bx.combat_round(sides | {"orders": [{"who": "Mia", "spell": name}]}, seed=spell.id)
        assert played.result.party.combatants[0].character.memorized == (), spell.id
        said = " ".join(step.text for step in played.steps)
        assert (spell.left_to_referee or "Mia casts") in said, spell.id
        assert bx.cast_spell({"character": me, "spell": name}, seed=spell.id).result.character.memorized == ()


def any_fight(random, spells=True):
    def memory(magic, level):
        usable = [each.id for each in SPELLS if each.magic == magic and each.effects and each.level == level]
        return [{"id": id} for id in random.sample(usable, 2 * spells)]

    party = [
        adventurer(hp=30, equipment=GEAR, items=[{"id": "potion-of-healing"}, {"id": "sword-plus-1"}]),
        caster(
            "CLERIC", 12, *(each for level in range(1, 6) for each in memory("DIVINE", level)), name="Odo"
        ),
        caster("MAGIC_USER", 12, *(each for level in range(1, 6) for each in memory("ARCANE", level))),
    ]
    foes = [monster(kind.id, count=random.randint(1, 3)) for kind in random.sample(list(MONSTERS), 2)]
    meeting = {
        "characters": party,
        "foes": foes,
        "setting": random.choice(["DUNGEON", "DUNGEON", "WILDERNESS"]),
    }
    return bx.encounter(meeting, seed=str(random.random())).result.fight


def any_order(fight, random):
    everyone = [*fight.party.combatants, *fight.monsters.combatants]
    who = random.choice([*fight.party.combatants, random.choice(everyone)])
    order = {"who": who.name, "action": random.choice(list(bx.Action)).name}
    if who.character and who.character.memorized and random.random() < 0.7:
        spell = random.choice(who.character.memorized)
        order = {"who": who.name, "spell": random.choice([spell.id, spell.reversed_name or spell.name])}
    if order.get("action") == "USE_ITEM":
        order["item"] = "potion of healing"
    return order | ({"target": random.choice(everyone).name} if random.random() < 0.5 else {})


def check(fight):
    foremost = (min(each.behind for each in side.combatants) for side in (fight.party, fight.monsters))
    assert fight.meters >= round(fight.meters + sum(foremost), 1) >= 0
    for each in (*fight.party.combatants, *fight.monsters.combatants):
        own = each.character or each
        assert 0 <= own.hp <= own.max_hp
        assert (own.hp == 0) == (each.standing == "DEAD")
        if each.standing in ("FIGHTING", "DISABLED"):
            assert (each.standing == "DISABLED") == any(one.kind in DISABLING for one in own.conditions)
        assert all(one.cause for one in own.conditions)


def play_any_fight(seed):
    random = Random(seed)
    fight = any_fight(random)
    for number in range(5):
        for _ in range(3):
            with suppress(NotAllowed, BadInput):
                fight = bx.give_order({"fight": fight, "order": any_order(fight, random)}).result.fight
        dice = f"{seed} {number}"
        result = bx.combat_round({"fight": dump(fight) if number == 1 else fight}, seed=dice).result
        assert bx.fight({"fight": fight, "maxRounds": 1}, seed=dice).result.fight == result.fight
        fight = result.fight
        check(fight)
    check(bx.fight({"fight": fight, "maxRounds": 8}, seed=str(seed)).result.fight)


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_fight_ends_as_its_rounds_do_with_the_same_dice(seed):
    random = Random(seed)
    fight = any_fight(random, spells=seed % 2)
    with suppress(NotAllowed, BadInput):
        fight = bx.give_order({"fight": fight, "order": any_order(fight, random)}).result.fight
    whole = bx.fight({"fight": fight, "maxRounds": 8}, seed=str(seed))
    faces = [draw.face for draw in whole.draws]
    for _ in range(whole.result.rounds):
        played = bx.combat_round({"fight": fight}, faces=faces[:1000])
        fight, faces = played.result.fight, faces[len(played.draws) :]
    assert (dump(fight), faces) == (dump(whole.result.fight), [])


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_fight_plays_a_round_as_a_round_does_and_sheets_stay_sound(seed):
    play_any_fight(seed)
