"""What is settled for a combatant: its version of a spell, whom it cures, and who is left when all run."""

from arbitre import bx
from tests.rulesets.bx.builders import (
    IDLE,
    adventurer,
    battle,
    caster,
    does,
    fight_of,
    hero,
    monster,
    orc,
    them,
    under,
    us,
)  # fmt: skip
from tests.rulesets.bx.transcripts import refusals, told, transcripts

ROUND = bx.combat_round
MAGE = hero(name="Mia", characterClass="MAGIC_USER", level=12, spells=[{"id": "hold-person"}])
BRAN, TAM = (adventurer(level=4, hp=20, name=name) for name in ("Bran", "Tam"))
BOTH_WAIT = IDLE, does("WAIT"), does("WAIT", "Tam")
ALL_FLEE = does("FLEE", "party"), does("FLEE", "monsters")

# fmt: off
test_a_spell_on_both_lists = transcripts(*(
    told(f"is the class's own without a sheet, with {len(orders)} orders", ROUND,
         {"fight": battle([MAGE], [monster("orc", hp=4)]) | {"first": "PARTY"}, "orders": orders}, "d20:1",
         result={them(0, "standing"): "DISABLED", them(0, "conditions.0.rounds"): 12 * 60, us(0, "spells.length"): 0})
    for orders in ([], [{"who": "Mia", "spell": "hold person"}])
))

test_a_cure_with_no_order = transcripts(
    told("goes to the worst wounded", ROUND,
         fight_of([caster("CLERIC", 2, "cure-light-wounds"), BRAN | {"hp": 10}, TAM | {"hp": 1}], [orc()], *BOTH_WAIT),
         "d6:3", result={us(1, "character.hp"): 10, us(2, "character.hp"): 5}),
    told("ends a poison before it mends a wound", ROUND,
         fight_of([caster("CLERIC", 9, "cure-serious-wounds", "neutralize-poison"), BRAN | {"hp": 10},
                   TAM | under("POISONED", fatal=True, rounds=1)], [orc()], *BOTH_WAIT),
         result={us(2, "character.hp"): 20, us(2, "character.conditions.length"): 0}),
)

ORCS = [orc(hp=8, count=3)]


def two_casters(first, second, foes=ORCS):
    return fight_of([caster("MAGIC_USER", 1, first), caster("ELF", 1, second, name="Lia")], foes, IDLE)


test_a_spell_with_no_order_is_aimed_as_it_is_cast = transcripts(
    told("and wakes no sleeper", ROUND, two_casters("sleep", "magic-missile"), "d8:1 d8:1 d4:1 d4:1 d4:1 d4:1 d6:1",
         result={them(0, "standing"): "DISABLED", them(2, "hp"): 6}),
    told("even with no other foe in sight", ROUND,
         two_casters("sleep", "magic-missile", [orc(), orc(hitDice="6") | under("INVISIBLE")]),
         "d8:1 d8:1 d4:1 d4:1 d4:1 d4:1", result={them(0, "standing"): "DISABLED"}),
    told("charms another", ROUND, two_casters("charm-person", "charm-person", [monster("orc", hp=4, count=5)]),
         "d20:1 d20:1", result={them(1, "standing"): "DISABLED"}),
    told("blinds another", ROUND, two_casters("light", "light"), "d20:1 d20:1",
         result={them(1, "conditions.0.kind"): "BLIND"}),
    told("and cures another", ROUND,
         fight_of([*(caster("CLERIC", 2, "cure-light-wounds", name=name) for name in ("Odo", "Ada")),
                   BRAN | {"hp": 9}, TAM | {"hp": 10}], [orc()], *BOTH_WAIT),
         "d6:6 d6:6", result={us(2, "character.hp"): 16, us(3, "character.hp"): 17}),
)


def two_clerics(spell, friends, *orders, **fields):
    clerics = [caster("CLERIC", 9, spell, name=name) | {"equipment": {"weapons": ["MACE"]}} for name in ("Odo", "Ada")]
    return fight_of([*clerics, *friends], [orc()], IDLE, *orders, meters=40, **fields)


def spells_left(*counts):
    return {us(place, "character.memorized.length"): count for place, count in enumerate(counts)}


test_a_spell_with_no_order_is_not_thrown_away = transcripts(
    told("one blessing is enough", ROUND, two_clerics("bless", [BRAN]),
         result=spells_left(0, 1) | {us(2, "character.conditions.0.kind"): "BLESSED"}),
    *(told(f"even if it is ordered, with {aim}", ROUND,
           two_clerics("bless", [BRAN], {"who": "Ada", "spell": "bless"} | aim),
           result=spells_left(1, 0)) for aim in ({}, {"target": "Bran"})),
    told("but not if it leaves someone out", ROUND,
         two_clerics("bless", [BRAN], {"who": "Ada", "spell": "bless", "targets": ["Ada"]}), result=spells_left(0, 0)),
    told("each wards itself", ROUND, two_clerics("protection-from-evil", []), result=spells_left(0, 0)),
    told("one cure ends a paralysis", ROUND, two_clerics("cure-light-wounds", [BRAN | under("PARALYZED")]),
         result=spells_left(0, 1) | {us(2, "standing"): "FIGHTING"}),
    told("and two end two", ROUND,
         two_clerics("cure-light-wounds", [each | under("PARALYZED") for each in (BRAN, TAM)]),
         result={us(2, "standing"): "FIGHTING", us(3, "standing"): "FIGHTING"}),
    told("the helpless get no help to fight", ROUND,
         fight_of([caster("CLERIC", 9, "striking") | under("STRIKING"), BRAN | under("PARALYZED")], [orc()], IDLE,
                  meters=40), result=spells_left(1)),
    told("the confused keep their spells", ROUND,
         fight_of([caster("MAGIC_USER", 1, "sleep") | under("CONFUSED")], [orc()], IDLE), "d6:3 d6:4",
         result=spells_left(1)),
)

test_two_cures_for_one_friend = transcripts(
    told("are not declared if one might be enough", ROUND,
         two_clerics("cure-light-wounds", [BRAN | {"hp": 7, "maxHp": 14}]), "d6:6",
         result=spells_left(0, 1) | {us(2, "character.hp"): 14}),
    told("even if that one is ordered", ROUND,
         two_clerics("cure-light-wounds", [BRAN | {"hp": 7, "maxHp": 14}],
                     {"who": "Ada", "spell": "cure light wounds"}),
         "d6:6", result=spells_left(1, 0)),
    told("but are if it could not be", ROUND, two_clerics("cure-light-wounds", [BRAN | {"hp": 6, "maxHp": 14}]),
         "d6:6 d6:1", result=spells_left(0, 0) | {us(2, "character.hp"): 14}),
)


def subduing(*orders, **fields):
    archer = BRAN | {"equipment": {"weapons": ["SHORT_BOW", "SWORD"]}}
    return fight_of([archer], [orc()], IDLE, *orders, ours={"subduing": True}, **fields)


test_a_bow_in_hand_on_a_side_that_subdues = transcripts(
    told("gives way to the flat of a blade", ROUND, subduing(meters=10), "d20:19 d6:4",
         result={them(0, "standing"): "SUBDUED"}),
    told("is shot by order", ROUND, subduing(does("MISSILE"), meters=10), "d20:19 d6:4",
         result={them(0, "standing"): "DEAD"}),
    told("or where no distances are kept", ROUND, subduing(), "d20:19 d6:4", result={them(0, "standing"): "DEAD"}),
)


def reading(spell, **order):
    scroll = {"id": "scroll-of-1-spell", "powers": [{"spell": spell}]}
    party = [caster("MAGIC_USER", 1, items=[scroll]), BRAN]
    return fight_of(party, [orc()], IDLE, does("WAIT"), {"who": "Mia", "item": scroll["id"]} | order)


test_the_spell_of_an_item = transcripts(
    told("takes a use and a form", ROUND, reading("polymorph-others", target="Bran", use="willing", form="mule"),
         result={us(1, "character.conditions.0.form"): "mule", us(0, "character.items.length"): 0}),
    told("and runs the risk of that use", ROUND, reading("teleport", use="scant"), "d100:76",
         result={us(0, "standing"): "DEAD"}),
)

test_a_choice_that_is_not_offered = refusals(
    (ROUND, reading("fly", use="scant"), "orders.2.use"),
    (ROUND, reading("fly", form="mule"), "orders.2.form"),
    (ROUND, fight_of([BRAN], [orc()], does("MELEE", form="mule")), "to a spell or an item"),
)

test_a_standing_target = transcripts(
    told("is left alone once charmed", ROUND,
         fight_of([caster("MAGIC_USER", 1, "charm-person"), {"character": BRAN, "target": 0}],
                  [monster("orc", hp=8, count=3)], IDLE), "d20:1 d20:20 d2:2",
         result={them(0, "standing"): "DISABLED", them(0, "hp"): 8, them(2, "hp"): 6}),
    *(told(f"keeps no fight going when {kind}", bx.fight,
           battle([{"character": BRAN, "target": 0}], [orc() | under(kind)]), result={"rounds": 0, "monsterDeaths": 0})
      for kind in ("CHARMED", "PETRIFIED", "WALLED_OFF")),
)

test_when_both_sides_run = transcripts(
    *(told(f"no one holds the field, with {ground}", ROUND, fight_of([BRAN], [orc()], *ALL_FLEE, **ground),
           result={"winner": "NEITHER", them(0, "standing"): "RETREATED"})
      for ground in ({}, {"meters": 1}, {"meters": 20})),
    told("nor if one retreats and the other flees", ROUND,
         fight_of([{"character": BRAN, "action": "RETREAT"}], [orc()], ALL_FLEE[1]), result={"winner": "NEITHER"}),
)

test_turning = refusals(
    (ROUND, fight_of([caster("CLERIC", 2), BRAN], [monster("skeleton")], does("TURN_UNDEAD", "Mia", target="Bran")),
     "is on the cleric's own side"),
)
# fmt: on
