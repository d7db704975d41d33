"""An effect, where it meets another effect, an item or an immunity."""

import pytest

from arbitre import bx
from tests.referee import BadField, case, cases
from tests.rulesets.bx.builders import (
    HIT,
    IDLE,
    MISS,
    STILL,
    adventurer,
    caster,
    does,
    fight_of,
    holding,
    monster,
    them,
    under,
    us,
)

ROUND = bx.combat_round
BRAN = adventurer(hp=30)
HIS = us(0, "character.")
RESIST_FIRE = {"kind": "RESISTANT", "element": "FIRE", "casterLevel": 4}
HASTES = [{"kind": "HASTED", "casterLevel": 5}, {"kind": "HASTED", "potion": True}]
SWORD = {"weapons": ["SWORD"]}


def ringed(*conditions):
    return holding("ring-of-fire-resistance", hp=30, conditions=list(conditions))


def fireball(target):
    return {"character": caster("MAGIC_USER", 5, "fireball"), "spell": "fireball", "targets": [target]}


def cast_at(foe, of_class, id, name=None):
    order = {"who": "Mia", "spell": name or id, "target": "monsters"}
    return fight_of([caster(of_class, 12, id)], [monster(foe, hp=20)], order, IDLE)


def bitten(victim, foe, **options):
    return fight_of([victim], [monster(foe, hp=20)], STILL, **options)


def cured(spell, *conditions):
    patient = adventurer(conditions=list(conditions))
    return {"character": caster("CLERIC", 12, spell), "spell": spell, "targets": [patient]}


def dying(cause, rounds):
    return {"kind": "POISONED", "fatal": True, "cause": cause, "rounds": rounds}


def torch_at(foe):
    return fight_of(
        [BRAN | {"equipment": {"weapons": ["TORCH"]}}],
        [foe],
        does("MELEE", target="monsters"),
        theirs={"surprised": True},
        first=None,
    )


def blow(kind, **more):
    return {"character": adventurer(conditions=[kind]), "armorClass": 9, "circumstances": ["UNARMED"]} | more


# fmt: off
test_a_spell_adds_to_an_item = cases(
    case("a ring and a spell each take 1 off a die, down to 1", "", bx.cast_spell,
         fireball(ringed(RESIST_FIRE)), [1, 2, 3, 4, 6, 11], {"targets.0.hp": 30 - (1 + 1 + 1 + 2 + 4)}),
    case("and each give +2 to the save", "", bx.cast_spell, fireball(ringed(RESIST_FIRE)), [6] * 5 + [12],
         {"targets.0.hp": 20}),
    case("haste and a potion of speed make four blows", "", ROUND,
         fight_of([BRAN | {"equipment": SWORD, "conditions": HASTES}], [monster("ogre", hp=20)], IDLE), [HIT, 1] * 4,
         {them(0, "hp"): 16}),
    case("and four times the pace", "", bx.dungeon_turn, {"party": [BRAN | {"conditions": HASTES}]}, [],
         {"meters": 4 * 36}),
    case("a ring of protection betters Shield", "", ROUND,
         bitten(holding("ring-of-protection", name="Bran", **under("SHIELDED")), "orc"), [15], {HIS + "hp": 8}),
)

test_a_second_dose = cases(
    case("a quicker venom kills sooner", "", ROUND,
         bitten(BRAN | {"conditions": [dying("Giant rattler", 300)]}, "giant-rattler"), [HIT, 1, 1, 1, MISS],
         {HIS + "conditions.length": 1, HIS + "conditions.0.rounds": 60}),
    case("a second bite does not shorten a dance", "", ROUND,
         bitten(BRAN | under("SICKENED", cause="Tarantella", attack=-4, element="POISON", rounds=600), "tarantella"),
         [HIT, 1, 1, 1, 1], {HIS + "conditions.length": 1, HIS + "conditions.0.rounds": 599}),
    case("of two venoms, the quicker kills", "", bx.dungeon_turn,
         {"party": [BRAN | {"conditions": [dying("a spider", 60), dying("a snake", 5)]}, adventurer(name="Odo")]}, [],
         {"party.0.hp": 0, "party.0.conditions": []}),
)

test_cures = cases(
    case("Cure Disease ends a rat's", "", bx.cast_spell,
         cured("cure-disease", {"kind": "SICKENED", "cause": "Giant rat"}),
         [], {"targets.0.conditions": []}),
    case("a centipede's bite is a poison", "", ROUND, bitten(BRAN, "giant-centipede"), [HIT, 1],
         {HIS + "conditions.0.element": "POISON"}),
    case("which Neutralize Poison ends", "", bx.cast_spell,
         cured("neutralize-poison", {"kind": "WEAK", "element": "POISON"}),
         [], {"targets.0.conditions": []}),
)

test_immunities = cases(
    case("only fire harms a black pudding", "", ROUND,
         cast_at("black-pudding", "CLERIC", "raise-dead", "finger of death"),
         [], {them(0, "hp"): 20}),
    case("a yellow mould does not choke", "", ROUND, cast_at("yellow-mould", "MAGIC_USER", "cloudkill"), [],
         {them(0, "conditions"): []}),
    case("Cure Disease still kills green slime", "", ROUND, cast_at("green-slime", "CLERIC", "cure-disease"), [],
         {"monsterDeaths": 1}),
    case("a ghoul paralyses a gargoyle, and does not wound it", "", ROUND, bitten(monster("gargoyle", hp=9), "ghoul"),
         [MISS, MISS, HIT, 1, 1, 1], {us(0, "hp"): 9, us(0, "conditions.0.kind"): "PARALYZED"}),
    case("a viper does not kill a gargoyle", "", ROUND, bitten(monster("gargoyle", hp=9), "pit-viper"), [HIT],
         {us(0, "hp"): 9}),
    case("a wyvern does, if it is mighty", "", ROUND,
         bitten(monster("gargoyle", hp=9), "wyvern", mightyMonstersHarm=True), [MISS, HIT, 1, 1], {us(0, "hp"): 0}),
    case("and a mighty bear hugs it", "", ROUND,
         bitten(monster("gargoyle", hp=9), "cave-bear", mightyMonstersHarm=True),
         [HIT, 1, HIT, 1, MISS, 2, 2], {us(0, "hp"): 3}),
    case("or a python crushes it", "", ROUND,
         fight_of([monster("gargoyle", hp=9, **under("GRABBED", by="Kaa", damageEachRound="2d4"))],
                  [monster("rock-python", name="Kaa", hp=9)], STILL, mightyMonstersHarm=True),
         [2, 2], {us(0, "hp"): 5}),
    case("nor does poison kill one in a gargoyle's form", "", bx.spring_trap,
         {"character": adventurer(**under("POLYMORPHED", form="gargoyle")), "trap": "POISON_NEEDLE"}, 1,
         {"character.hp": 8}),
    case("a skeleton has no blood to suck", "", ROUND, bitten(monster("skeleton", hp=8), "stirge"), [HIT, 1],
         {us(0, "conditions"): []}),
    case("nor is it sickened by spit", "", ROUND,
         fight_of([monster("skeleton", hp=8)],
         [monster("cave-locust", hp=8)], STILL, {"who": "monsters", "attack": "SPRAY"}),
         [HIT], {us(0, "conditions"): []}),
    case("a burning web does not harm a fire giant", "", ROUND,
         torch_at(monster("fire-giant", hp=20, **under("ENTANGLED"))),
         [3, 4], {them(0, "hp"): 20}),
    case("a torch burns a mummy, by half", "", ROUND, torch_at(monster("mummy", hp=20)), [HIT, 4], {them(0, "hp"): 18}),
    case("a halved blow still deals 1", "damage-roll", ROUND,
         fight_of([BRAN | {"equipment": {"weapons": ["SILVER_DAGGER"]}}], [monster("wraith", hp=9)], IDLE), [HIT, 1],
         {them(0, "hp"): 8}),
)

test_what_needs_a_weapon = cases(
    case("Striking enchants no fist", "", bx.attack,
         blow({"kind": "STRIKING", "extraDamage": "1d6"}, targetImmunity="NEEDS_MAGIC"), [HIT], {"damage": 0}),
    case("nor a hoof", "", ROUND, fight_of([BRAN],
         [monster("mule", hp=9, **under("STRIKING", extraDamage="1d6"))], STILL),
         [HIT, 2], {HIS + "hp": 28}),
    case("a giant's strength doubles only a weapon", "", bx.attack, blow({"kind": "GIANT_STRENGTH"}), [HIT, 2],
         {"damage": 2}),
    case("a foe at 20 m calls for the bow", "", bx.attack,
         {"character": adventurer(equipment={"weapons": ["SWORD", "SHORT_BOW"]}), "armorClass": 9, "meters": 20},
         [10, 3], {"damage": 3}),
    case("a rat swings no slow sword", "", bx.initiative, {"contenders": [
         {"character": adventurer(equipment={"weapons": ["TWO_HANDED_SWORD"]}, **under("POLYMORPHED", form="rat"))},
         {"name": "Orc"}]}, [6, 1], {"first": "Bran"}),
)

test_disintegration = cases(
    case("Disintegrate takes the gear too", "item-destruction", bx.cast_spell,
         {"character": caster("MAGIC_USER", 12, "disintegrate"), "spell": "disintegrate",
          "targets": [holding("ring-of-fire-resistance", equipment=SWORD)]}, [1, 12],
         {"targets.0.equipment.weapons": [], "targets.0.items.length": 1}),
)

GROWN = under("ENLARGED")
ALIGHT = {"kind": "DOUSED", "element": "FIRE", "casterLevel": 5, "damageEachRound": "2d6", "rounds": 1}

test_growth_changes_size = cases(
    case("a purple worm swallows no one above a human's size", "", ROUND, bitten(BRAN | GROWN, "purple-worm"),
         [20, 1, 1, 1], {HIS + "conditions.length": 1}),
    case("nor a toad a halfling who is no longer small", "", ROUND,
         bitten(adventurer("HALFLING", **GROWN), "giant-toad"), [20, 1], {HIS + "conditions.length": 1}),
    case("an ogre outgrows a ghoul's touch", "", ROUND, bitten(monster("ogre", hp=20, **GROWN), "ghoul"),
         [HIT, 1, MISS, MISS], {us(0, "conditions.length"): 1}),
    case("a trampling has no +4", "", ROUND,
         bitten(BRAN | GROWN | {"equipment": {"armor": "PLATE_MAIL"}}, "stegosaurus"), [1, 7], {HIS + "hp": 30}),
)

test_harm_that_adds_to_other_harm = cases(
    case("a resistance takes 1 off each die of a fire that lasts", "", bx.dungeon_turn,
         {"party": [ringed(ALIGHT)]}, [4, 1], {"party.0.hp": 30 - (3 + 1)}),
    case("a burning web wounds one who is being subdued", "", ROUND,
         fight_of([BRAN | {"equipment": {"weapons": ["TORCH"]}}], [monster("ogre", hp=20, **under("ENTANGLED"))],
                  does("MELEE", target="Ogre"), ours={"subduing": True}),
         [3, 4], {them(0, "hp"): 16, them(0, "subdualDamage"): 3}),
    case("a drain leaves 2-1 hit dice one die", "", ROUND,
         bitten({"monster": {"id": "gnoll", "hitDice": "2-1"}, "hp": 10}, "wight"), [HIT], {us(0, "hp"): 5}),
)


def zap(**effect):
    mia = caster("MAGIC_USER", 6, {"name": "Zap", "level": 1, "effects": [effect]})
    return fight_of([mia], [monster("orc", hp=8, count=3)], {"who": "Mia", "spell": "Zap"}, IDLE, theirs={"morale": 12})


ZAP = "fight.party.combatants.0.character.memorized.0.effects.0."

test_each_part_of_an_effect_counts = cases(
    case("targets, beside hit dice", "", ROUND, zap(hitDice="9", targets="1", damage="2"), [],
         {them(0, "hp"): 6, them(1, "hp"): 8}),
    case("missiles, beside hit dice", "", ROUND, zap(hitDice="2", missiles=True, damage="2"), [],
         {them(0, "hp"): 4, them(1, "hp"): 6, them(2, "hp"): 8}),
    case("a condition has one duration", "", ROUND,
         zap(condition={"kind": "BLIND", "rounds": 3}, duration={"dice": "1"}),
         [], BadField(ZAP + "condition.rounds")),
    case("and one count", "", ROUND, zap(condition={"kind": "MIRRORED", "count": 3}, images="1d4"), [],
         BadField(ZAP + "condition.count")),
)


RING = [{"id": "ring-of-regeneration"}]
BURNING = {"kind": "DOUSED", "rounds": 10, "damageEachRound": "2", "element": "FIRE"}


@pytest.mark.parametrize(
    ("conditions", "items", "hp"),
    [
        ([BURNING, {"kind": "RESISTANT", "element": "FIRE", "rounds": 4}], [], 30 - 6 * 2),
        ([BURNING, {"kind": "POLYMORPHED", "form": "fire-giant", "rounds": 4}], [], 30 - 6 * 2),
        ([BURNING, {"kind": "DISEASED", "rounds": 4}], RING, 30 - 10 * 2 + 56),
        ([BURNING, {"kind": "PETRIFIED", "rounds": 4}], RING, 30 - 6 * 2 + 56),
        ([{"kind": "DISEASED", "rounds": 4}], RING, 30 + 56),
    ],
)
def test_a_condition_counts_for_just_its_rounds_in_a_fight_or_out(conditions, items, hp):
    party = [adventurer(level=9, hp=99, conditions=conditions, items=items) | {"hp": 30}, adventurer(name="Bo")]
    assert bx.dungeon_turn({"party": party, "activity": "STAY"}, seed="1").result.party[0].hp == hp
    fight = fight_of(party, [monster("shrieker", hp=9)])["fight"]
    for _ in range(60):
        fight = bx.combat_round({"fight": fight, "orders": [STILL]}, seed="1").result.fight
    assert fight.party.combatants[0].character.hp == hp
