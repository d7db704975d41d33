"""Whom an order stands for, and whom its magic takes."""

import pytest

from arbitre import bx
from arbitre.errors import BadInput, NotAllowed
from tests.rulesets.bx.builders import (
    IDLE,
    STILL,
    adventurer,
    caster,
    does,
    fight_of,
    monster,
    them,
    under,
    us,
)
from tests.rulesets.bx.transcripts import told, transcripts

ROUND = bx.combat_round
ASLEEP = under("ASLEEP", rounds=100)
BLINDED = {"conditions": [{"kind": "BLIND", "cause": "Light", "rounds": 100}]}
GLUE = {"name": "Glue", "level": 1, "effects": [{"condition": {"kind": "ENTANGLED"}}]}
MIA = caster("MAGIC_USER", 7, "fireball", "haste", "light", "charm-person", "wall-of-ice", GLUE)
ODO = caster("CLERIC", 9, "insect-plague", "raise-dead")
HURT = adventurer(hp=3, maxHp=9, items=[{"id": "potion-of-healing"}])
ARCHER = adventurer(name="Tam", equipment={"weapons": ["SHORT_BOW"]})
FIRE = "d6:1,1,1,1,1,1,1"
STEADY = {"morale": 12}


def orc(**fields):
    return monster("orc", hp=30) | fields


def casts(spell, **fields):
    return {"who": "Mia", "spell": spell} | fields


def round_of(party, foes, *orders, **fields):
    return fight_of(party, foes, IDLE, STILL, *orders, theirs=STEADY, **fields)


ALLY, FOE = orc(name="Orc 1"), orc(name="Orc 2")

# fmt: off
test_a_target = transcripts(
    told("a fireball at a group spares the one who is charmed", ROUND,
         round_of([MIA], [orc(**under("CHARMED")), orc()], casts("fireball", target="Orc")), f"{FIRE} d20:1",
         result={them(0, "hp"): 30, them(1, "hp"): 23}),
    told("and bursts among those who fight, not on a distant sleeper", ROUND,
         round_of([MIA], [orc(behind=12, **ASLEEP), orc()], casts("fireball", target="Orc"), meters=15),
         f"{FIRE} d20:1", result={them(0, "hp"): 30, them(1, "hp"): 23}),
    *(told(f"nor on a distant foe who is invisible, with the target {name}", ROUND,
           round_of([MIA], [orc(behind=12, **under("INVISIBLE")), orc()], casts("fireball", target=name), meters=15),
           f"{FIRE} d20:1", result={them(0, "hp"): 30, them(1, "hp"): 23})
      for name in ("Orc", "Orc 1")),
    told("but still catches a sleeper beside them", ROUND,
         round_of([MIA], [orc(behind=3, **ASLEEP), orc()], casts("fireball", target="Orc"), meters=15),
         f"{FIRE} d20:1,1", result={them(0, "hp"): 23, them(1, "hp"): 23}),
    told("a spell at a group passes over one who is already under it", ROUND,
         round_of([MIA], [orc(**BLINDED), orc()], casts("light", target="Orc")), "d20:1", text="Orc 2 is blind"),
    told("a harmful spell at a name that both sides share goes to the foes", ROUND,
         round_of([MIA, ALLY], [FOE], casts("fireball", target="Orc")), f"{FIRE} d20:1",
         result={us(0, "character.hp"): 20, us(1, "hp"): 30, them(0, "hp"): 23}),
    told("and a help goes to the friends", ROUND,
         round_of([MIA, ALLY], [FOE], casts("haste", target="Orc")),
         result={us(1, "conditions.0.kind"): "HASTED", them(0, "conditions"): []}),
    told("an ordered spell with no target starts from the caster's own", ROUND,
         round_of([{"character": MIA, "target": 1}], [orc(count=2)], casts("charm person")), "d20:1",
         text="Orc 2 is charmed"),
    *(told(f"insects drive off no sleeper, with {aim}", ROUND,
           round_of([ODO], [orc(**ASLEEP), orc()], casts("insect plague", **aim), outdoors=True),
           result={them(0, "standing"): "DISABLED", them(1, "standing"): "ROUTED"})
      for aim in ({}, {"target": "Orc"}, {"target": "Orc 1"}, {"targets": ["Orc"]})),
    told("a dead foe who is named can be raised", ROUND,
         round_of([ODO], [{"character": adventurer(hp=0)}, monster("zombie", hp=9)],
                  casts("raise dead", target="Bran")),
         result={them(0, "character.hp"): 1, them(1, "hp"): 9}),
    told("one who joins numbered monsters takes the next number", ROUND,
         round_of([MIA], [ALLY, FOE, orc()]), result={them(2, "name"): "Orc 3"}),
)

test_a_wall = transcripts(
    told("a sleeping ogre does not break through a wall", ROUND,
         round_of([MIA], [monster("ogre", hp=20, **ASLEEP), orc()], casts("wall of ice")),
         result={them(0, "hp"): 20, them(0, "standing"): "DISABLED"}),
    told("it does once it can move", ROUND,
         round_of([MIA], [monster("ogre", hp=20, **under("ENTANGLED", rounds=1)), orc()], casts("wall of ice")), "d6:4",
         result={them(0, "hp"): 16, them(0, "standing"): "FIGHTING", them(0, "conditions"): []}),
)

test_a_group = transcripts(
    told("those who have the item use it", ROUND,
         round_of([ARCHER, monster("mule", hp=9), HURT], [orc()], {"who": "party", "item": "potion of healing"}),
         "d6:3", result={us(2, "character.hp"): 7}),
    told("those who know the spell cast it", ROUND,
         round_of([ODO | {"name": "Odo"}, MIA], [orc()], casts("glue", who="party")), text="Orc is entangled"),
    told("a side can turn on one of its own", ROUND,
         round_of([HURT, adventurer(name="Tam")], [orc()], does("MELEE", "party", target="Tam")), "d20:1"),
)
# fmt: on


def test_a_group_order_that_no_one_can_obey_names_the_wrong_field():
    with pytest.raises(BadInput, match=r"orders\.2\.use"):
        ROUND(round_of([HURT, MIA], [orc()], casts("fireball", who="party", use="rain")), faces=[])


def test_those_left_out_of_a_group_order_keep_the_last_one():
    fight, shoot = fight_of([HURT, ARCHER], [orc()])["fight"], does("MISSILE", "party")
    for order in (IDLE, STILL, shoot, shoot):
        fight = bx.give_order({"fight": fight, "order": order}).result.fight
    assert [each.action for each in fight.orders] == ["WAIT", "WAIT", "MISSILE"]
    assert len(ROUND({"fight": fight}, faces=[1]).draws) == 1
    assert len(bx.give_order({"fight": fight, "order": STILL}).result.fight.orders) == 2


@pytest.mark.parametrize("spell", ["sleep", "charm-monster"])
@pytest.mark.parametrize("ordered", [True, False])
def test_a_spell_with_no_target_takes_the_use_that_works_on_its_casters_own(spell, ordered):
    mia = {"character": caster("MAGIC_USER", 7, spell), "target": 1}
    fight = fight_of([mia], [orc(), monster("ogre", hp=20)], IDLE, *[casts(spell)] * ordered, theirs=STEADY)
    foes = ROUND(fight, faces=[1] * (4 if spell == "sleep" else 1)).result.monsters.combatants
    assert [each.standing for each in foes] == ["FIGHTING", "DISABLED"]


def test_confusion_spreads_from_its_target_to_those_not_yet_confused():
    confused = orc(count=3, conditions=[{"kind": "CONFUSED", "cause": "Confusion", "rounds": 5}])
    foes = [confused, monster("goblin", hp=4, count=3)]
    fight = round_of([caster("MAGIC_USER", 7, "confusion")], foes, casts("confusion", target="Goblin 1"))
    after = ROUND(fight, faces=[1, 1, 1, *[3, 4] * 6]).result.monsters.combatants
    assert [each.conditions[0].rounds for each in after] == [4, 4, 4, 12, 12, 12]


@pytest.mark.parametrize(("bran", "tam", "after"), [(9, 2, [9, 6]), (8, 2, [8, 6]), (2, 8, [6, 8])])
def test_a_potion_for_the_party_goes_to_the_worst_wounded(bran, tam, after):
    party = [HURT | {"hp": bran}, adventurer(name="Tam", hp=tam, maxHp=9)]
    fight = round_of(party, [orc()], {"who": "Bran", "item": "potion of healing", "target": "party"})
    assert [each.character.hp for each in ROUND(fight, faces=[3]).result.party.combatants] == after


def test_a_cure_for_a_foe_who_is_out_of_the_fight_goes_to_no_one_else():
    mia, cure = (
        caster("CLERIC", 2, "cure-light-wounds", hp=3, maxHp=9),
        casts("cure light wounds", target="Orc 2"),
    )
    with pytest.raises(NotAllowed, match="cannot reach Orc 2"):
        ROUND(round_of([mia], [ALLY, FOE | {"standing": "SUBDUED"}], cure), faces=[])
    played = ROUND(round_of([mia], [ALLY, FOE | {"hp": 0}], cure), faces=[])
    assert played.result.party.combatants[0].character.hp == 3
