"""The weapon, the foe and the patient that a combatant picks when no order names them."""

from arbitre import bx
from tests.rulesets.bx.builders import IDLE, adventurer, caster, does, fight_of, monster, orc, them, under, us
from tests.rulesets.bx.transcripts import told, transcripts

ROUND = bx.combat_round
FIRST, SECOND = them(0, "hp"), them(1, "hp")
ARROWS, BOLTS = ({"id": id, "charges": 5} for id in ("arrows-plus-1", "crossbow-bolts-plus-1"))


def armed(*weapons, gear=(), **fields):
    return adventurer(level=4, hp=20, equipment={"weapons": list(weapons), "gear": list(gear)}, **fields)


def foes(*ids):
    return [monster(id, hp=20) for id in ids]


ARCHER = armed("SWORD", "SHORT_BOW", items=[ARROWS])

# fmt: off
test_a_weapon_that_can_hurt_is_drawn = transcripts(
    told("a torch against a black pudding", ROUND, fight_of([armed("SWORD", "TORCH")], foes("black-pudding"), IDLE),
         "d20:19 d6:3", result={FIRST: 17}),
    told("a torch from the gear against a mummy, which takes half", ROUND,
         fight_of([armed("SWORD", gear=["TORCH"])], [monster("mummy", hp=20, state={"facedBy": [0]})], IDLE),
         "d20:19 d6:4", result={FIRST: 18}),
    told("a sword for a torch against a fire giant", ROUND,
         fight_of([armed("TORCH", "SWORD")], foes("fire-giant"), IDLE), "d20:19 d6:3", result={FIRST: 17}),
    told("a flaming sword for a magic mace", ROUND,
         fight_of([armed(items=[{"id": "mace-plus-2"}, {"id": "sword-plus-1-flaming"}])], foes("ochre-jelly"), IDLE),
         "d20:19 d6:3", result={FIRST: 16}),
    *(told(f"magic arrows for a sword, with {fields}", ROUND, fight_of([ARCHER], foes("gargoyle"), IDLE, **fields),
           "d20:19 d6:3", result={FIRST: 16}) for fields in ({}, {"meters": 6})),
    *(told(f"but not {why}", ROUND, fight_of([ARCHER], foes("gargoyle"), IDLE, *orders, **fields), "d20:19",
           result={FIRST: 20})
      for why, orders, fields in (("in melee", [], {"meters": 1}), ("when told to strike", [does("MELEE")], {}),
                                  ("to subdue", [], {"ours": {"subduing": True}}))),
    told("a slow crossbow is still in hand at the end of the round", ROUND,
         fight_of([armed("SLING", "CROSSBOW", items=[BOLTS])], foes("wight"), IDLE, meters=12), "d20:19 d6:3",
         result={FIRST: 16}),
    told("one who is caught with a crossbow draws silver", ROUND,
         fight_of([armed("CROSSBOW", "SWORD", "SILVER_DAGGER")], foes("wight"), does("MISSILE"), meters=6),
         "d20:2,19 d6:3", result={FIRST: 17}),
)

test_a_foe_that_cannot_be_hurt_is_passed_over = transcripts(
    told("for the wolf beside it", ROUND, fight_of([armed("SWORD")], foes("werewolf", "wolf"), IDLE), "d20:19 d6:3",
         result={FIRST: 20, SECOND: 17}),
    told("for one that another weapon hurts", ROUND,
         fight_of([armed("SWORD", "SILVER_DAGGER")], foes("gargoyle", "wight"), IDLE), "d20:19 d6:3",
         result={FIRST: 20, SECOND: 17}),
    told("unless it is the target", ROUND,
         fight_of([armed("SWORD")], foes("werewolf", "wolf"), IDLE, does("MELEE", target="Werewolf")), "d20:19",
         result={FIRST: 20, SECOND: 20}),
    *(told(f"by {flask}, for the {second}", ROUND,
           fight_of([armed(gear=[flask])], foes(first, second), IDLE, does(throw)), "d20:19 d8:3",
           result={FIRST: 20, SECOND: 17})
      for flask, throw, first, second in (("HOLY_WATER", "THROW_HOLY_WATER", "acolyte", "zombie"),
                                          ("OIL_FLASK", "THROW_OIL", "hellhound", "orc"),
                                          ("OIL_FLASK", "THROW_OIL", "wight", "zombie"))),
)

test_a_second_flask_in_haste = transcripts(
    told("is still a missile when it comes from the gear", ROUND,
         fight_of([armed("SWORD", "OIL_FLASK", gear=["OIL_FLASK"], **under("HASTED"))], foes("ogre"), IDLE,
                  does("THROW_OIL"), meters=3), "d20:2,11 d8:3", result={FIRST: 17}),
)


def cure_after_a_blow(bran, tam, target):
    party = [caster("CLERIC", 2, "cure-light-wounds"), armed() | {"hp": bran}, armed(name="Tam") | {"hp": tam}]
    waits = does("WAIT"), does("WAIT", "Tam")
    return fight_of(party, [orc(target=target, damage=["1d10"])], *waits, first="MONSTERS")


test_a_cure_is_aimed_as_it_is_cast = transcripts(
    told("at one who is now worse off", ROUND, cure_after_a_blow(10, 11, 2), "d20:19 d10:10 d6:3",
         result={us(1, "character.hp"): 10, us(2, "character.hp"): 5}),
    told("at a lighter wound, if the first has died", ROUND, cure_after_a_blow(1, 12, 1), "d20:19 d10:10 d6:3",
         result={us(2, "character.hp"): 16}),
)

MAGIC_BOW = armed(items=[{"id": "bow-plus-1"}])

test_a_magic_bow_is_no_melee_weapon = transcripts(*(
    told(f"so its owner uses a fist, with {len(orders)} orders", ROUND,
         fight_of([MAGIC_BOW], foes("ogre"), IDLE, *orders, meters=1), "d20:19 d2:2", result={FIRST: 18})
    for orders in ([], [does("MELEE")])
))

KOBOLDS = [monster("kobold", hp=1, count=5)]
DARTS = caster("MAGIC_USER", 11, "magic-missile")

test_magic_missiles_with_no_order = transcripts(
    told("are shared out", ROUND, fight_of([DARTS], KOBOLDS, IDLE), "d6:1,1,1,1,1", result={"monsterDeaths": 5}),
    told("unless the caster has a target of its own", ROUND,
         fight_of([{"character": DARTS, "target": 1}], foes("ogre", "ogre"), IDLE), "d6:1,1,1,1,1",
         result={FIRST: 20, SECOND: 10}),
)

KEPT = us(0, "character.memorized.length")
CLOUD = caster("MAGIC_USER", 9, "cloudkill")

test_a_spell_with_no_order_is_kept = transcripts(
    told("if it is a cloud that would catch friends in melee", ROUND,
         fight_of([CLOUD, armed("SWORD")], foes("ogre"), IDLE, does("WAIT"), meters=1), "d20:2", result={KEPT: 1}),
    told("but not before melee", ROUND, fight_of([CLOUD], foes("cyclops"), IDLE, meters=9), result={KEPT: 0}),
    told("nor if it harms only the undead", ROUND,
         fight_of([{"character": caster("CLERIC", 9, "dispel-evil"), "turningFailed": True}], foes("wight"), IDLE,
                  meters=1), "d20:1", result={KEPT: 0}),
    *(told(f"if the snake has more hit dice than a cleric of level {level} can charm: {kept}", ROUND,
           fight_of([caster("CLERIC", level, "snake-charm")], foes("rock-python"), IDLE, meters=18), dice,
           result={KEPT: kept}) for level, dice, kept in ((4, "", 1), (5, "d4:1", 0))),
)
