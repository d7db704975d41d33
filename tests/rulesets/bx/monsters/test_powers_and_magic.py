"""A monster's own figures where they meet a weapon, haste, a drain, a web or a change of form."""

from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.builders import (
    HIT,
    IDLE,
    MISS,
    STILL,
    adventurer,
    battle,
    caster,
    does,
    fight_of,
    hero,
    monster,
    them,
    under,
    us,
)

BRAN, TORCHBEARER = (adventurer(hp=40, equipment={"weapons": [arm]}) for arm in ("SWORD", "TORCH"))
HP, ITS_HP, STRIKE = us(0, "character.hp"), them(0, "hp"), does("MELEE", target="It")
SHRIEKERS, HASTED = monster("shrieker", hp=9, count=3), under("HASTED")
WEBBED = under("ENTANGLED", rounds=100)
BY_WEAPON = {"bugbear": 1, "gnoll-leader": 1, "kobold": -1, "minotaur": 2, "orc-chieftain": 2, "orc": 0}


def it(id, hp=9, **fields):
    return monster(id, name="It", hp=hp, **fields)


def plays(name, ours, foes, orders, faces, expected, **fields):
    return case(name, "", bx.combat_round, fight_of(ours, foes, *orders, **fields), faces, expected)


# fmt: off
test_given_a_weapon = cases(
    *(plays(f"{id} adds {bonus}", [BRAN], [it(id, weapon="SWORD")], [STILL], [HIT, 4], {HP: 36 - bonus})
      for id, bonus in BY_WEAPON.items()),
    plays("a berserker rages", [BRAN], [it("berserker", weapon="SWORD")], [STILL], [7, 4], {HP: 36}),
    plays("a cyclops aims badly", [BRAN], [it("cyclops", weapon="CLUB")], [STILL], [3], {HP: 40}),
)

test_haste = cases(
    plays("the last six spikes", [BRAN], [it("manticore", **HASTED, state={"used": [3]})],
          [STILL, {"who": "It", "attack": "SPIKE"}], [MISS] * 6, {them(0, "state.used"): [4]}),
    plays("twelve spikes are two volleys", [BRAN], [it("manticore", **HASTED)],
          [STILL, {"who": "It", "attack": "SPIKE"}], [MISS] * 12, {them(0, "state.used"): [2]}),
    plays("a sting does not help the claws", [BRAN], [it("giant-scorpion", **HASTED)], [STILL],
          [MISS, MISS, HIT, 1, 20, 5, 5, MISS], {HP: 39}),
)

test_immunities = cases(
    plays("no blade slays a sleeping swarm", [BRAN], [it("insect-swarm", **under("ASLEEP")), SHRIEKERS], [STRIKE],
          [6], {ITS_HP: 9}),
    plays("a shadow cannot sap a gargoyle", [BRAN | under("POLYMORPHED", form="gargoyle")], [it("shadow")], [STILL],
          [HIT], {us(0, "character.conditions.-1.kind"): "POLYMORPHED"}),
    plays("a torch burns a gargoyle's web", [TORCHBEARER], [it("gargoyle", **WEBBED), SHRIEKERS], [STRIKE], [6],
          {ITS_HP: 9, them(0, "conditions.0.rounds"): 2}),
    *(plays(f"oil burns the web of an unharmed {id}", [adventurer(equipment={"gear": ["OIL_FLASK"]})],
            [it(id, **WEBBED, **more), SHRIEKERS], [does("THROW_OIL", target="It")], [HIT, 6],
            {ITS_HP: 9, them(0, "conditions.0.rounds"): 2})
      for id, more in (("orc", {"immunity": "NEEDS_MAGIC"}), ("hellhound", {}))),
    plays("shadows use up none of Sleep's hit dice", [caster("MAGIC_USER", 1, "sleep")],
          [monster("shadow", hp=9, count=2), monster("bugbear", hp=9)], [{"who": "Mia", "spell": "sleep"}, IDLE],
          [2, 2, 1, 1, 1, 1], {them(2, "conditions.0.kind"): "ASLEEP"}),
    plays("a pixie that is seen", [BRAN | under("SEES_INVISIBLE")], [it("pixie")], [IDLE], [16, 4], {ITS_HP: 5}),
)

test_what_lasts = cases(
    plays("an aura wounds friends, once a round", [BRAN], [it("flame-salamander"), monster("orc", hp=8)],
          [STILL, IDLE], [3], {HP: 37, ITS_HP: 9, them(1, "hp"): 5}, meters=1),
    case("a sleeper wakes to yield", "", bx.combat_round,
         fight_of([BRAN], [it("orc", 1, **under("ASLEEP")), SHRIEKERS], STRIKE, ours={"subduing": True}), [3],
         {them(0, "standing"): "SUBDUED", them(0, "conditions"): []}),
    plays("a stirge stays on a helpless victim",
          [BRAN | {"conditions": [{"kind": "GRABBED", "by": "It"}, {"kind": "PARALYZED"}]},
           {"character": adventurer(name="Tam"), "behind": 15}], [it("stirge")], [STILL], [], {"fight.meters": 15},
          meters=0),
    plays("a troll made whole waits three rounds again", [BRAN], [it("troll", 27, maxHp=30, state={"roundsHurt": 2})],
          [IDLE], [HIT, 5], {ITS_HP: 25, them(0, "state.roundsHurt"): 0}),
    plays("a drained bear still saves as 3 hit dice", [it("cave-bear", 30)], [monster("wight", hp=9)], [STILL], [20],
          {us(0, "monster.hitDice"): "6", us(0, "monster.saves.death"): 12}),
    case("a drained cleric loses the spell of level 2", "", bx.combat_round,
         battle([hero(characterClass="CLERIC", level=2, spells=[{"id": "cure-light-wounds"}])],
                [monster("wight", hp=9)], {"surprised": True}), [20], {us(0, "spells"): []}),
    case("a charm's save counts no bonus that is over", "", bx.heal,
         {"character": BRAN | {"conditions": [{"kind": "CHARMED", "renews": True, "rounds": 8640},
                                              {"kind": "ENCHANTED", "saves": 2, "rounds": 600}]}, "days": 1},
         [14, 1], {"character.conditions.0.kind": "CHARMED"}),
)

test_forms = cases(
    *(case(f"initiative as a {form}", "", bx.initiative,
           {"contenders": [{"character": BRAN | under("POLYMORPHED", form=form)}, {"name": "Foe"}]}, faces,
           {"first": first})
      for form, faces, first in (("pit-viper", [1, 6], "Bran"), ("zombie", [6, 1], "Foe"))),
    plays("lost Strength does not weaken a form",
          [BRAN | {"conditions": [{"kind": "SAPPED", "attack": -1, "damage": -1},
                                  {"kind": "POLYMORPHED", "form": "wolf"}]}],
          [it("orc")], [IDLE], [HIT, 4], {ITS_HP: 5}),
)
# fmt: on


def test_a_neanderthal_is_a_demihuman_and_sees_heat():
    seen = bx.sight({"character": BRAN | under("POLYMORPHED", form="neanderthal"), "meters": 10})
    assert "its heat is seen" in seen.text


def test_a_torch_deals_a_yellow_mould_1d4():
    played = bx.combat_round(fight_of([TORCHBEARER], [it("yellow-mould")], IDLE), faces=[4])
    assert "The blow deals 4 damage (1d4)." in [step.text for step in played.steps]
