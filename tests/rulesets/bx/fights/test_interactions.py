"""Rounds in which two or three rules meet."""

from arbitre import bx
from arbitre.engine import dump
from tests.rulesets.bx.builders import (
    IDLE,
    STILL,
    adventurer,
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
HP, FOE_HP, CHARGES = us(0, "character.hp"), them(0, "hp"), us(0, "character.items.0.charges")
OGRE, DRAGON = monster("ogre", hp=30), monster("white-dragon", hp=10)
GIANT, MEDUSA = monster("stone-giant", hp=30), monster("medusa", hp=20)
COLD = {"who": "Mia", "item": "wand of cold"}
WAND = caster("MAGIC_USER", 1, hp=1, items=[{"id": "wand-of-cold", "charges": 3}])
CLERIC = caster("CLERIC", 2, "cure-light-wounds")


def armed(*weapons, name="Bran", **equipment):
    return adventurer(hp=40, name=name, equipment={"weapons": list(weapons)} | equipment)


def casts(spell, **order):
    return {"who": "Mia", "spell": spell} | order


def blind(sheet):
    return {"character": sheet, "circumstances": ["BLIND"]}


BRAN, TAM, OILY = armed("SWORD"), armed("SWORD", name="Tam"), armed("SWORD", gear=["OIL_FLASK"])
BURNING = under("DOUSED", cause="Burning oil", rounds=1, damageEachRound="1d8", element="FIRE")
CIRCLE = under("WARDED", cause="Protection from Evil 10’ Radius")
OWN_WARD = under("WARDED", cause="Protection from Evil")
RAINMAKER = caster("MAGIC_USER", 12, "control-weather") | under("CONCENTRATING")

# An ogre has AC 5 and a speed of 27. A wand of cold reaches 18 m, and a level 1 character has THAC0 19.
# fmt: off
test_weapons = transcripts(
    told("a crossbowman who is reached before the end of the round draws a sword", ROUND,
         fight_of([armed("CROSSBOW", "SWORD")], [OGRE], meters=8, variableDamage=True), "d20:2,14 d8:8",
         result={FOE_HP: 22}),
    told("so does one whose bow is named", ROUND,
         fight_of([{"character": armed("SWORD", "SHORT_BOW"), "weapon": "SHORT_BOW"}], [OGRE], IDLE, meters=1),
         "d20:14 d6:6", result={FOE_HP: 24}),
    told("one whose sword is named shoots with the bow", ROUND,
         fight_of([{"character": armed("SWORD", "SHORT_BOW"), "weapon": "SWORD"}], [OGRE], IDLE, does("MISSILE"),
                  meters=10), "d20:13 d6:6", result={FOE_HP: 24}),
    told("a swallowed archer draws a sword", ROUND,
         fight_of([armed("SHORT_BOW", "SWORD") | under("SWALLOWED", by="Ogre")], [OGRE], IDLE), "d20:14 d6:6"),
    told("a sheet with no weapon has bare hands", ROUND, fight_of([armed()], [OGRE], IDLE), "d20:14 d2:2"),
    told("cover counts against a thrown rock", ROUND, fight_of([BRAN], [GIANT | {"cover": 4}], STILL, meters=50),
         "d20:6", result={HP: 40}),
    told("a giant that declares a missile throws a rock", ROUND,
         fight_of([BRAN], [GIANT | {"action": "MISSILE"}], STILL), "d20:2",
         "combat-sequence | named-monsters | initiative | monster-attacks thrown rock | attack-roll"),
    told("a second flask does not put out the first", ROUND,
         fight_of([OILY], [OGRE | BURNING], IDLE, does("THROW_OIL")), "d20:14 d8:3,4", result={FOE_HP: 23}),
    told("a flask is a normal missile", ROUND,
         fight_of([OILY], [OGRE | under("MISSILE_PROOF")], IDLE, does("THROW_OIL")), "d20:14", result={FOE_HP: 30}),
    told("the confused strike no friend who is out of reach", ROUND,
         fight_of([BRAN | under("CONFUSED"), {"character": TAM, "behind": 5}], [OGRE], IDLE, does("WAIT", "Tam"),
                  meters=30), "d6:6,6", "combat-sequence | initiative | condition friend | orders within reach"),
    told("no one shoots the helpless at arm's length", ROUND,
         fight_of([armed("SHORT_BOW")], [OGRE | under("PARALYZED")], does("MISSILE"), meters=1), result={FOE_HP: 30}),
    told("one who is sent against a helpless foe stops there, even in a passage", ROUND,
         fight_of([BRAN], [orc(behind=20), orc(hp=9) | under("PARALYZED")], IDLE, does("MELEE", target="monster 2"),
                  meters=1, abreast=1), "d6:6", result={them(1, "hp"): 3, "fight.meters": 21}),
    told("a monster that backs away lets go", ROUND,
         fight_of([BRAN | under("GRABBED", by="Ogre", damageEachRound="1d4")], [OGRE], STILL, does("WITHDRAW", "Ogre"),
                  meters=0), "d20:2", result={us(0, "character.conditions"): []}),
    told("a cursed suit that is not worn stays unknown", ROUND,
         fight_of([armed(armor="CHAINMAIL", armorBonus=-1) | {"items": [
             {"name": "Mail", "kind": "ARMOR", "armor": "CHAINMAIL", "bonus": 1}]}], [OGRE], IDLE, STILL),
         result={us(0, "character.equipment.curseRevealed"): False}),
    told("bait is not rolled for while a friend holds the foe", ROUND,
         fight_of([BRAN, TAM], [orc(name="Orc")], does("FLEE", drops="FOOD"), does("WAIT", "Tam"),
                  does("CLOSE", "Orc"), meters=30), "",
         "combat-sequence | initiative | running | closing | dungeon-evasion | dungeon-pursuit what Bran drops "
         "| dungeon-pursuit still on the sheet"),
)

test_magic = transcripts(
    told("a wand keeps its charge if the foe stays too far", ROUND, fight_of([WAND], [OGRE], IDLE, COLD, meters=20),
         "", "combat-sequence | initiative | orders no longer", result={CHARGES: 3}),
    told("on a tie, one who is shot still uses a wand", ROUND,
         fight_of([WAND], [orc(weapon="SHORT_BOW")], COLD, first="BOTH"), "d20:19 d6:1 d6:1,1,1,1,1,1 d20:1",
         result={CHARGES: 2, HP: 0, FOE_HP: 0}),
    told("as does one who is blinded", ROUND,
         fight_of([caster("CLERIC", 2, "light", name="Odo")], [{"character": WAND}], COLD,
                  casts("light", who="Odo", target="Mia"), first="BOTH"), "d20:1 d6:1,1,1,1,1,1 d20:1",
         result={HP: 14}),
    told("but not one who was blinded before", ROUND,
         fight_of([caster("CLERIC", 2, "light", name="Odo")], [{"character": WAND}], COLD,
                  casts("light", who="Odo", target="Mia")), "d20:1", result={HP: 20}),
    told("nor does one whom a friend has just silenced cast", ROUND,
         fight_of([caster("CLERIC", 4, "silence-15-radius", name="Odo"), CLERIC], [OGRE], IDLE,
                  casts("silence-15-radius", who="Odo", target="Mia"), casts("cure light wounds")), "d20:1",
         text="Mia loses a spell"),
    told("a missile aimed at a group wakes no sleeper", ROUND,
         fight_of([caster("MAGIC_USER", 1, "magic-missile")], [orc() | under("ASLEEP"), orc()], IDLE,
                  casts("magic missile", target="monsters")), "d6:1", result={FOE_HP: 4, them(1, "hp"): 2}),
    told("a swallowed cleric turns nothing outside", ROUND,
         fight_of([CLERIC | under("SWALLOWED", by="Ogre")], [OGRE, monster("skeleton", hp=3)], IDLE),
         "d20:2", result={them(1, "standing"): "FIGHTING"}),
    told("on a tie, two casters put each other to sleep", ROUND,
         fight_of([caster("MAGIC_USER", 1, "sleep")], [{"character": caster("ELF", 1, "sleep", name="Nyx")}],
                  first="BOTH"), "d8:1,1 d4:1,1,1,1 d8:1,1 d4:1,1,1,1", result={"winner": "NEITHER"}),
    told("a spell whose foe has fallen does not come back on its caster", ROUND,
         fight_of([armed("SHORT_BOW"), caster("MAGIC_USER", 7, "dimension-door")], [orc(), orc()], IDLE,
                  does("MISSILE", target="monster 1"), casts("dimension door", target="monster 1")),
         "d20:19 d6:6 d20:1",
         result={us(1, "standing"): "FIGHTING", them(1, "standing"): "ROUTED"}),
    told("a cure is cast although the foe has fled", ROUND,
         fight_of([BRAN | {"hp": 3}, CLERIC], [OGRE], casts("cure light wounds", target="Bran"), theirs={"morale": 2},
                  first="MONSTERS"), "d6:4", result={HP: 8}),
    told("but a spell meant for that foe is kept", ROUND,
         fight_of([caster("MAGIC_USER", 1, "sleep")], [OGRE], casts("sleep"), theirs={"morale": 2}, first="MONSTERS"),
         result={us(0, "character.memorized.length"): 1}),
    told("no one casts a fireball at a fire giant unbidden", ROUND,
         fight_of([caster("MAGIC_USER", 5, "fireball", "magic-missile")], [monster("fire-giant", hp=50)], IDLE,
                  meters=30), "d6:4", result={FOE_HP: 45}),
    told("nor a magic missile at what only fire hurts", ROUND,
         fight_of([caster("MAGIC_USER", 1, "magic-missile")], [monster("black-pudding", hp=50)], IDLE, meters=30),
         result={us(0, "character.memorized.length"): 1}),
    told("new weather ends the old", ROUND,
         fight_of([RAINMAKER], [OGRE | under("DRENCHED", by="Mia", casterLevel=12)], IDLE,
                  casts("control weather", use="wind"), outdoors=True),
         result={them(0, "conditions.length"): 1, them(0, "conditions.0.kind"): "WINDSWEPT"}),
    *(told(statement, ROUND,
           fight_of([BRAN | ward, TAM | ward], [monster("gargoyle", hp=20)], IDLE, does("WAIT", "Tam")), "d20:2",
           result={us(0, "character.conditions.0.kind"): "WARD_BROKEN", us(1, "character.conditions.0.kind"): kind})
      for statement, ward, kind in (("one blow breaks a circle of protection for all", CIRCLE, "WARD_BROKEN"),
                                    ("but not a friend's own ward", OWN_WARD, "WARDED"))),
)

test_powers = transcripts(
    told("the blind meet no gaze", ROUND, fight_of([blind(BRAN)], [MEDUSA], IDLE),
         result={us(0, "standing"): "FIGHTING"}),
    told("no one meets that of an invisible medusa", ROUND, fight_of([BRAN], [MEDUSA | under("INVISIBLE")], IDLE),
         result={us(0, "standing"): "FIGHTING"}),
    told("the blind do not meet a vampire's", ROUND,
         fight_of([blind(BRAN)], [monster("vampire", hp=30)], {"who": "Vampire", "attack": "GAZE"}), "d20:1",
         result={us(0, "standing"): "FIGHTING"}),
    told("a charm cannot be aimed at the invisible", ROUND,
         fight_of([BRAN | under("INVISIBLE")], [monster("dryad", hp=9)], STILL),
         result={us(0, "standing"): "FIGHTING"}),
    told("a breath ends invisibility", ROUND, fight_of([BRAN], [DRAGON | under("INVISIBLE")], STILL), "d20:1",
         result={them(0, "conditions"): []}),
    told("and does not pass a wall", ROUND, fight_of([BRAN | under("WALLED_OFF"), TAM], [DRAGON], STILL), "d20:1",
         result={HP: 40, us(1, "character.hp"): 30}),
)

ADA, AWAY = armed("SHORT_BOW", "SWORD", name="Ada"), us(0, "standing")
HELD, EATEN = BRAN | under("GRABBED", by="Ogre"), BRAN | under("SWALLOWED", by="Ogre")
BREATHE, ROCK = {"who": "White dragon", "attack": "BREATH"}, {"who": "monsters", "attack": "ROCK"}
DART = caster("MAGIC_USER", 1, "magic-missile")
FREE = {us(0, "character.conditions"): []}

test_movement = transcripts(
    *(told(f"without meters, an archer still shoots when a friend is ordered to {action}", ROUND,
           fight_of([BRAN, ADA], [OGRE], IDLE, does(action), variableDamage=True), "d20:14 d6:6",
           result={FOE_HP: 24, "fight.meters": None, AWAY: standing})
      for action, standing in (("FLEE", "RETREATED"), ("CLOSE", "FIGHTING"))),
    told("without meters, the faster fugitive is struck at +2 and gets away", ROUND,
         fight_of([BRAN], [OGRE], does("FLEE")), "d20:4 d10:1", result={HP: 39, AWAY: "RETREATED"}),
    told("a missile flies at just 2 m", ROUND, fight_of([ADA], [OGRE], IDLE, does("MISSILE", "Ada"), meters=2),
         "d20:13 d6:6", result={FOE_HP: 24}),
    told("the blinded give no chase", ROUND, fight_of([BRAN], [orc(speed=54) | under("BLIND")], does("FLEE"), meters=9),
         result={AWAY: "RETREATED"}),
    told("but they can back away", ROUND, fight_of([blind(BRAN)], [OGRE], IDLE, does("WITHDRAW"), meters=0),
         result={"fight.meters": 6}),
    told("an order to flee that is replaced leaves no trace", ROUND,
         fight_of([{"character": BRAN, "action": "WAIT"}], [OGRE], IDLE, does("FLEE"), does("WAIT")),
         result={us(0, "action"): "WAIT"}),
    told("a kept order lapses only for the one who cannot obey", ROUND,
         fight_of([HELD, TAM], [OGRE], IDLE, orders=[does("FLEE", "party")]), "d20:2",
         result={AWAY: "FIGHTING", us(1, "standing"): "RETREATED"}),
    told("without meters too, a monster that backs away lets go", ROUND,
         fight_of([HELD], [OGRE], STILL, does("WITHDRAW", "Ogre")), "d20:2", result=FREE),
    told("so does one that burns to death as the round ends", ROUND,
         fight_of([HELD], [OGRE | BURNING | {"hp": 1}], STILL, IDLE), "d8:1", result=FREE),
    told("or that died between two rounds", ROUND, fight_of([HELD], [OGRE | {"hp": 0}, orc()], IDLE, does("FLEE")),
         result={AWAY: "RETREATED"}),
    told("the swallowed block no passage", ROUND, fight_of([EATEN, TAM], [OGRE], IDLE, abreast=1), "d20:2,14 d6:6",
         result={FOE_HP: 24}),
    told("and do not keep a monster from closing", ROUND,
         fight_of([EATEN, {"character": TAM, "behind": 20}], [OGRE], STILL, meters=0),
         steps="combat-sequence | initiative | closing 11 m"),
)

test_choices = transcripts(
    told("the swallowed cover no flight", ROUND,
         fight_of([TAM, EATEN], [OGRE | {"speed": 90}], does("FLEE", "Tam")), "d20:2,1", result={AWAY: "FIGHTING"}),
    told("a spell that disables outlasts its victim's paralysis", ROUND,
         fight_of([{"character": BRAN, "spell": {"disables": True}, "target": 0}],
                  [orc() | under("PARALYZED", rounds=1), orc()], IDLE), result={them(0, "standing"): "DISABLED"}),
    told("a bear that subdues does not kill with its hug", ROUND,
         fight_of([BRAN], [monster("owl-bear", hp=30)], STILL, theirs={"subduing": True}),
         "d20:19 d8:1 d20:19 d8:1 d20:1 d8:1,1", result={HP: 40, us(0, "subdualDamage"): 4}),
    *(told(f"a spell given by its figures spares one who is {kind}", ROUND,
           fight_of([{"character": BRAN, "spell": {"damage": "3"}, "target": 0}], [orc() | under(kind), orc()], IDLE),
           result={FOE_HP: 4}) for kind in ("INVISIBLE", "ANTI_MAGIC", "WALLED_OFF", "SWALLOWED")),
    told("a caster's own spell goes with its last copy", ROUND,
         fight_of([{"character": DART, "spell": {"id": "magic-missile"}}], [OGRE], IDLE, casts("magic missile")),
         "d6:1", result={us(0, "spell"): None}),
    told("a spell cast unbidden goes to its caster's target", ROUND,
         fight_of([{"character": DART, "target": 1}], [orc(), orc()], IDLE), "d6:1", result={them(1, "hp"): 2}),
    told("a cleric who names the living has not failed against the undead", ROUND,
         fight_of([CLERIC], [OGRE, monster("skeleton", hp=3)], IDLE, does("TURN_UNDEAD", "Mia", target="Ogre")),
         result={us(0, "turningFailed"): False}),
    told("the exhausted are so in any form", ROUND,
         fight_of([{"character": BRAN | under("POLYMORPHED", form="mule"), "circumstances": ["EXHAUSTED"]}], [OGRE],
                  IDLE), "d20:14", result={FOE_HP: 30}),
    told("a breath spreads from its target", ROUND,
         fight_of([BRAN, TAM], [DRAGON], STILL, BREATHE | {"target": "Bran"}),
         "d20:1,1", result={us(1, "character.hp"): 30}),
    told("and catches a friend who is listed", ROUND,
         fight_of([BRAN], [OGRE, DRAGON], STILL, IDLE, BREATHE | {"targets": ["Ogre"]}), "d20:1",
         result={HP: 40, FOE_HP: 20}),
    told("a dragon breathes from the second rank", ROUND,
         fight_of([BRAN], [OGRE, DRAGON], STILL, IDLE, BREATHE, abreast=1), "d20:1", result={HP: 30}),
    told("but does not bite from there", ROUND,
         fight_of([BRAN], [OGRE, DRAGON | {"state": {"used": [3]}}], STILL, IDLE, does("MISSILE", "White dragon"),
                  abreast=1), result={HP: 40}),
    told("a giant that is reached first keeps its rock", ROUND,
         fight_of([BRAN], [GIANT], does("CLOSE"), ROCK, meters=9), "d20:2",
         "combat-sequence | named-monsters | initiative | closing | orders strikes instead | attack-roll"),
    told("no gaze leaves a belly", ROUND,
         fight_of([MEDUSA | under("SWALLOWED", by="Ogre")], [OGRE, orc()], IDLE, STILL),
         "d20:20", result={them(1, "standing"): "FIGHTING"}),
)

STIRGE, ZOMBIE, SKELETON = (monster(id, hp=3) for id in ("stirge", "zombie", "skeleton"))
FREE, PROOF = {us(0, "character.conditions"): []}, orc(hp=30, immunity="NEEDS_MAGIC")
CHANGER, CHANGE = caster("MAGIC_USER", 7, "polymorph-others"), casts("polymorph others")
BLESSER, SPRAY = caster("CLERIC", 4, "bless"), does("MISSILE", "White dragon")

test_holds_end = transcripts(
    *(told(f"a swallower that is {standing} gives up its victim", ROUND,
           fight_of([EATEN], [OGRE | {"standing": standing}, orc()], IDLE, STILL), result=FREE)
      for standing in ("ROUTED", "RETREATED", "SUBDUED")),
    told("so does one that becomes a rat", ROUND, fight_of([EATEN, CHANGER], [OGRE], IDLE, STILL, CHANGE), "d20:1",
         result=FREE),
    told("a friend of the same name keeps up no hold", ROUND,
         fight_of([BRAN | under("GRABBED", by="Stirge"), STIRGE], [STIRGE | {"hp": 0}, orc()], IDLE, STILL),
         result=FREE),
    told("monsters of one name are told apart", ROUND, fight_of([BRAN], [STIRGE | {"name": "Sip"}] * 2, IDLE, STILL),
         result={them(0, "name"): "Sip 1", them(1, "name"): "Sip 2"}),
)

# A giant rat bites for 1d3, a wand of cold deals 6d6, and a fireball 1d6 a level.
test_ties = transcripts(
    told("a wand that is destroyed with its owner still works", ROUND,
         fight_of([WAND], [DRAGON], COLD, SPRAY, first="BOTH"), "d20:1,1 d6:1,1,1,1,1,1",
         text="uses Wand of Cold", result={us(0, "character.items"): []}),
    told("so does a flask", ROUND,
         fight_of([DRAGON], [{"character": OILY | {"hp": 1}}], does("THROW_OIL"), SPRAY, first="BOTH"), "d20:1,2",
         text="throws a flask"),
    told("the hasted strike twice as they die", ROUND, fight_of([BRAN], [orc(hp=1, **under("HASTED"))], first="BOTH"),
         "d20:19 d6:1 d20:2,2", result={them(0, "conditions"): []}),
    told("the polymorphed strike in that form as they die", ROUND,
         fight_of([caster("MAGIC_USER", 1, "magic-missile")],
                  [OGRE | {"hp": 1} | under("POLYMORPHED", form="giant-rat")], first="BOTH"),
         "d6:1 d20:19 d3:3 d20:2", result={HP: 17}),
    told("a caster who becomes a rat casts at its own level", ROUND,
         fight_of([CHANGER], [{"character": caster("MAGIC_USER", 5, "fire-ball", name="Zed")}], CHANGE,
                  casts("fire ball", who="Zed"), first="BOTH"), "d20:1 d6:1,1,1,1,1 d20:1", result={HP: 15}),
)

test_targets_and_fields = transcripts(
    told("a song before initiative costs the declared spell", ROUND,
         fight_of([CLERIC, BRAN], [monster("harpy", hp=9)], IDLE, STILL, casts("cure light wounds")), "d20:1,20",
         result={us(0, "character.memorized"): []}),
    told("a cleric turns the kind of its standing target", ROUND,
         fight_of([{"character": CLERIC, "target": 1}], [SKELETON, ZOMBIE], IDLE), "d6:6,6,1,1",
         result={them(0, "standing"): "FIGHTING", them(1, "standing"): "ROUTED"}),
    told("a step tells of a target that cannot be turned", ROUND,
         fight_of([CLERIC], [SKELETON, ZOMBIE | under("ENTANGLED")], IDLE, does("TURN_UNDEAD", "Mia", target="Zombie")),
         "d6:1,1",
         "combat-sequence | initiative | turn-undead | round-actions Zombie | turn-undead | turn-undead | effect"),
    told("a breath goes to the friend that is named", ROUND,
         fight_of([BRAN], [DRAGON, OGRE], STILL, IDLE, BREATHE | {"target": "Ogre"}), "d20:1",
         result={HP: 40, them(1, "hp"): 20}),
    told("a monster reaches a helpless target while the others are far", ROUND,
         fight_of([BRAN | under("PARALYZED"), {"character": TAM, "behind": 30}], [OGRE | {"target": 0}], STILL,
                  meters=0), "d10:7", result={HP: 33}),
    told("an archer draws a sword on one", ROUND,
         fight_of([armed("SHORT_BOW", "SWORD")], [OGRE | under("PARALYZED"), orc(behind=30)], IDLE,
                  {"who": "Bran", "target": "Ogre"}, meters=0), "d6:5", result={FOE_HP: 25}),
    told("and may shoot one when the others are out of range", ROUND,
         fight_of([armed("SHORT_BOW")], [OGRE | under("PARALYZED"), orc(behind=300)], IDLE,
                  does("MISSILE", target="Ogre"), meters=9), "d20:19 d6:5", result={FOE_HP: 25}),
    told("one who strikes a friend stays beside it", ROUND,
         fight_of([BRAN, TAM], [OGRE], IDLE, STILL, does("MELEE", target="Tam"), meters=30), "d20:19 d6:4",
         result={us(1, "character.hp"): 36}),
    told("a combatant's immunity stops a hug", ROUND, fight_of([monster("black-bear", hp=9)], [PROOF], IDLE),
         "d20:19,19,2 d8:8,8", result={FOE_HP: 30}),
    told("and a venom", ROUND, fight_of([monster("pit-viper", hp=9)], [PROOF], IDLE), "d20:19", result={FOE_HP: 30}),
    told("the polymorphed keep their modifiers", ROUND,
         fight_of([{"character": BRAN | under("POLYMORPHED", form="wolf"), "modifier": 9, "damageModifier": 3}],
                  [OGRE], IDLE), "d20:3 d6:1", result={FOE_HP: 26}),
    told("the stunned evade no one", ROUND,
         fight_of([{"character": BRAN | under("STUNNED"), "action": "FLEE"}], [OGRE], meters=90, outdoors=True),
         result={us(0, "standing"): "FIGHTING"}),
    told("the swallowed do not slow a chase", ROUND,
         fight_of([EATEN, {"character": TAM, "speed": 9, "behind": 90}], [OGRE], STILL, does("FLEE", "Tam"), meters=0),
         result={them(0, "roundsRun"): 1}),
)

test_refusals = refusals(
    (ROUND, fight_of([BLESSER], [OGRE], casts("bless"), round=1), "not yet in melee"),
    (ROUND, fight_of([CLERIC, {"character": BRAN, "standing": "RETREATED"}], [OGRE],
                     casts("cure light wounds", target="Bran")), "cannot reach Bran"),
    (ROUND, fight_of([BRAN, TAM | {"conditions": [{"kind": "ASLEEP"}, {"kind": "WALLED_OFF"}]}], [OGRE], does("WAKE")),
     "no such sleeper"),
    (ROUND, fight_of([BRAN], [GIANT], ROCK, meters=0), "at least 2 m"),
    (ROUND, fight_of([BRAN], [GIANT], does("MISSILE", "monsters"), meters=900), "90 m"),
    (ROUND, fight_of([BRAN], [GIANT | {"circumstances": ["UNDERWATER"]}], ROCK), "under water"),
    (ROUND, fight_of([BRAN], [OGRE | {"action": "MISSILE"}]), "Ogre has nothing to shoot"),
    (ROUND, fight_of([BRAN | under("STUNNED"), TAM | under("ASLEEP")], [OGRE], does("WAKE")), "stunned"),
    (ROUND, fight_of([WAND], [OGRE], COLD, meters=28), "That magic cannot reach Ogre"),
    (ROUND, fight_of([WAND], [OGRE], COLD | {"target": "Ogre"}, meters=28), "cannot reach Ogre from here"),
    (ROUND, fight_of([BRAN, CLERIC], [OGRE], casts("cause light wounds"), abreast=1), "cannot reach Ogre"),
    (ROUND, fight_of([CLERIC], [orc(), orc()], casts("cause light wounds", target="monster 2"), abreast=1),
     "cannot reach monster 2"),
    (ROUND, fight_of([BRAN], [hero(weapon="SWORD")], does("MISSILE", "monsters"), meters=9), "nothing to shoot"),
    (ROUND, fight_of([BRAN | under("POLYMORPHED", form="giant-rat")], [OGRE], {"who": "Bran", "weapon": "SWORD"}),
     "monster’s form"),
    (ROUND, fight_of([blind(WAND)], [OGRE], COLD), "blind"),
    (ROUND, fight_of([blind(BRAN | {"items": [{"id": "scroll-of-protection-from-undead"}]})], [OGRE],
                     {"who": "Bran", "item": "scroll-of-protection-from-undead"}), "cannot read a scroll"),
)
# fmt: on


def test_one_who_was_already_disabled_stays_so_when_a_web_is_gone():
    web = casts("web", targets=["monster 1"])
    call = fight_of([caster("MAGIC_USER", 3, "web")], [orc(standing="DISABLED"), orc()], IDLE, web)
    fight = dump(ROUND(call, faces=[1, 1]).result.fight)
    fight["monsters"]["combatants"][0]["conditions"][0]["rounds"] = 1
    bound = ROUND({"fight": fight, "orders": [IDLE, STILL]}, faces=[6, 1]).result.monsters.combatants[0]
    assert (bound.standing, bound.conditions) == ("DISABLED", ())


SLEEPER, INSIDE = caster("MAGIC_USER", 1, "sleep"), under("SWALLOWED", by="Ogre")
BACKS_AWAY = does("WITHDRAW", "monsters")
IN_PLATE = {"character": SLEEPER | {"equipment": {"armor": "PLATE_MAIL"}}}
ROOTED = orc(speed=0, action="FLEE")
SPENT_FORM = monster("ogre", hp=2, state={"used": [3]}) | under("POLYMORPHED", form="white-dragon")
THROWER = adventurer(
    abilities={"strength": 18}, items=[{"id": "dagger-plus-1", "identified": False}]
) | under("HASTED")
CONFUSED_CASTER = BRAN | {"conditions": [{"kind": "CONFUSED"}, {"kind": "CONCENTRATING"}]}

# fmt: off
test_turns_lost_and_kept = transcripts(
    told("one who withdraws and falls asleep on a tie still strikes", ROUND,
         fight_of([SLEEPER], [orc()], casts("sleep"), BACKS_AWAY, first="BOTH"), "d8:1,1 d4:1,1,1,1 d20:19 d6:3",
         result={HP: 17}),
    told("the swallowed touch a swallower that has backed away", ROUND,
         fight_of([CLERIC | INSIDE], [OGRE], casts("cause light wounds"), BACKS_AWAY, meters=0, first="MONSTERS"),
         "d20:19 d6:3", result={FOE_HP: 26}),
    told("a swallowed monster bites it", ROUND,
         fight_of([monster("wolf", hp=9) | INSIDE], [OGRE], BACKS_AWAY, meters=0, first="MONSTERS"), "d20:19 d6:3",
         result={FOE_HP: 27}),
    told("the swallowed strike a swallower in the second rank", ROUND,
         fight_of([BRAN | INSIDE], [orc(), OGRE], IDLE, abreast=1), "d20:19 d6:3", result={them(1, "hp"): 27}),
    told("a fugitive who has just been woken has not yet run", ROUND,
         fight_of([BRAN, {"character": TAM | under("ASLEEP"), "action": "FLEE"}], [OGRE], does("WAKE"), IDLE, meters=9),
         result={us(1, "standing"): "FIGHTING"}),
    told("the slowest fugitive is let go", ROUND,
         fight_of([{"character": BRAN, "speed": 1}], [OGRE], does("FLEE"), IDLE),
         result={us(0, "standing"): "RETREATED"}),
    told("one who waits gives no chase on being woken", ROUND,
         fight_of([BRAN], [orc(speed=0), orc(action="WAIT") | under("ASLEEP")], does("FLEE"),
                  does("WAKE", "monster 1")),
         result={us(0, "standing"): "RETREATED"}),
    told("one who is already afraid declares no spell, whatever aura is about", ROUND,
         fight_of([SLEEPER | under("AFRAID")], [monster("troglodyte", hp=9)], casts("sleep"), IDLE, meters=30),
         result={us(0, "character.memorized.length"): 1}),
    told("bait dropped in fear is accounted for", ROUND,
         fight_of([BRAN | under("AFRAID")], [orc()], does("FLEE", drops="FOOD"), IDLE),
         steps="combat-sequence | initiative | retreat | dungeon-pursuit | dungeon-pursuit"),
    told("a wand is not fired once the fight is won", ROUND,
         fight_of([BRAN, WAND], [orc(), OGRE | under("ASLEEP")], COLD, individualInitiative=True, first=None),
         "d6:6,1,2 d20:19 d6:4", result={us(1, "character.items.0.charges"): 3, "winner": "PARTY"}),
    told("a blade does not kill a sleeper that only fire harms", ROUND,
         fight_of([BRAN], [monster("yellow-mould", hp=9) | under("ASLEEP")], does("MELEE")), "d6:3",
         result={FOE_HP: 9}),
    told("to strike a friend in confusion ends a concentration", ROUND,
         fight_of([CONFUSED_CASTER, TAM], [OGRE], IDLE, does("WAIT", "Tam")),
         "d6:6,6 d20:2", result={us(0, "character.conditions.length"): 1}),
    told("a dagger that shows what it is on a first throw is still thrown on the second", ROUND,
         fight_of([THROWER], [OGRE], does("MISSILE"), IDLE, meters=5), "d20:12,12", result={FOE_HP: 30}),
    told("a form that dies on a tie has no more breath than before", ROUND,
         fight_of([caster("MAGIC_USER", 1, "magic-missile")], [SPENT_FORM], casts("magic missile"), first="BOTH"),
         "d6:6 d20:2,2,2", result={HP: 20}),
    told("one who cannot move may flee in a form that can", ROUND,
         fight_of([BRAN], [ROOTED | under("POLYMORPHED", form="giant-rat")], STILL),
         result={them(0, "standing"): "RETREATED"}),
    told("and stops fleeing when it loses that form", ROUND,
         fight_of([BRAN], [ROOTED | under("POLYMORPHED", form="mule", rounds=1)], does("CLOSE"), meters=9), "",
         result={them(0, "action"): None}),
    told("a drained foe is worth the hit die that it has left", bx.fight,
         fight_of([monster("wight", hp=9)], [orc(hitDice="2", action="WAIT")]), "d20:19 d6:6,1 d20:19",
         result={"xp": 10}),
)

FALLEN = {"character": BRAN | under("PARALYZED"), "behind": -20}
FAR_ORC = monster("orc", hp=4, behind=45)
SLINGER, LEECH = armed("SLING", "LONG_BOW"), monster("giant-leech", hp=20)
CURSED_SLEEPER = armed("SWORD", armor="CHAINMAIL", armorBonus=-1) | under("ASLEEP", rounds=1)
REVEALED = us(0, "character.equipment.curseRevealed")

# A dagger flies 9 m, a spear 18, a sling stone 48 and a long bow's arrow 63. An ogre has THAC0 15, and an orc AC 6.
test_places_and_what_is_in_hand = transcripts(
    told("one who falls ahead of the others stays there", ROUND,
         fight_of([BRAN, {"character": TAM, "behind": 20}], [monster("ghoul", hp=9)], STILL, meters=0),
         "d20:19 d3:1 d20:1 d4:2,2", result={"fight.meters": 20, us(0, "behind"): -20}),
    told("and is not taken along by a friend who backs away", ROUND,
         fight_of([FALLEN, TAM], [OGRE], IDLE, does("WITHDRAW", "Tam"), meters=20),
         result={"fight.meters": 26, us(0, "behind"): -26}),
    told("and is still in the reach of the foe beside it", ROUND,
         fight_of([FALLEN, TAM], [OGRE | {"target": 0}], STILL, meters=20), "d10:7", result={HP: 33}),
    told("no one lies beyond the foe", ROUND,
         fight_of([FALLEN, TAM], [OGRE, orc(hp=0, behind=-9)], STILL, IDLE, meters=5),
         result={us(0, "behind"): -5, them(1, "behind"): 0}),
    told("a spear is thrown where a dagger falls short", ROUND,
         fight_of([armed("DAGGER", "SPEAR")], [OGRE], IDLE, does("MISSILE"), meters=15), "d20:15 d6:6",
         result={FOE_HP: 24}),
    *(told(f"a bow is taken for a target that a sling cannot reach, with action {action}", ROUND,
           fight_of([SLINGER], [OGRE, FAR_ORC], IDLE, does(action, target="Orc"), meters=10), "d20:14 d6:3",
           result={them(1, "hp"): 1}) for action in ("MISSILE", None)),
    told("and by one who shoots round after round", ROUND,
         fight_of([{"character": SLINGER, "action": "MISSILE"}], [OGRE], IDLE, meters=55), "d20:15 d6:6",
         result={FOE_HP: 24}),
    told("but a sling that is named is kept", ROUND,
         fight_of([SLINGER], [OGRE, FAR_ORC], IDLE, does("MISSILE", target="Orc", weapon="SLING"), meters=10),
         "d20:13 d6:6", result={FOE_HP: 24}),
    told("an archer in melee has the shield before its turn too", ROUND,
         fight_of([armed("SHORT_BOW", "SWORD", shield=True)], [OGRE], meters=0, first="MONSTERS"), "d20:6,2",
         result={HP: 40}),
    told("a swordsman who shoots from afar has none", ROUND,
         fight_of([armed("SWORD", "SHORT_BOW", shield=True)], [orc(weapon="SHORT_BOW")], meters=30, first="MONSTERS"),
         "d20:10 d6:4 d20:2", result={HP: 36}),
    told("a leech that holds a friend bites no more", ROUND,
         fight_of([BRAN], [LEECH, OGRE | under("GRABBED", by="Giant leech", damageEachRound="1d6")], STILL, IDLE,
                  {"who": "Giant leech", "target": "Ogre"}), "d6:2", result={them(1, "hp"): 28}),
    told("nor leaves it unbidden", ROUND,
         fight_of([BRAN], [LEECH, OGRE | under("GRABBED", by="Giant leech")], STILL, does("WAIT", "Ogre"), meters=20),
         result={"fight.meters": 20, them(1, "conditions.length"): 1}),
    told("an order that is replaced leaves no way of looking", ROUND,
         fight_of([BRAN], [OGRE], IDLE, does("MELEE", eyes="AVERTED"), does("WAIT")), result={us(0, "eyes"): "OPEN"}),
    *(told(f"a sleeper's cursed armour after {rounds} rounds", bx.fight,
           fight_of([{"character": CURSED_SLEEPER, "standing": "DISABLED", "action": "WAIT"},
                     {"character": TAM, "action": "WAIT"}], [OGRE | {"action": "WAIT"}]) | {"maxRounds": rounds},
           dice, result={REVEALED: rounds == 2}) for rounds, dice in ((1, ""), (2, "d6:6,1"))),
    told("the summary tells of a blessed foe whom a spell disables", ROUND,
         fight_of([{"character": BRAN, "spell": {"disables": True}}], [OGRE | under("BLESSED")]),
         text="Ogre is out of the fight"),
)

ARCHER, SLEEPY = armed("SHORT_BOW"), caster("MAGIC_USER", 1, "sleep")
REAR = {"character": armed("SWORD", "SHORT_BOW", name="Tam"), "behind": 6}

test_what_is_no_longer_called_for = transcripts(
    told("a wand is not fired once an arrow has won the fight", ROUND,
         fight_of([ARCHER, WAND], [orc(), OGRE | under("ASLEEP")], COLD, meters=10), "d20:19 d6:4",
         result={us(1, "character.items.0.charges"): 3, "winner": "PARTY"}),
    told("nor is a spell spent", ROUND, fight_of([ARCHER, SLEEPY], [orc()], meters=10), "d20:19 d6:4",
         result={us(1, "character.memorized.length"): 1}),
    told("but a friend is still cured", ROUND,
         fight_of([ARCHER | {"hp": 30}, CLERIC], [orc()], casts("cure light wounds", target="Bran"), meters=10),
         "d20:19 d6:4,3", result={HP: 34}),
    told("on a tie, the spell is cast as the arrow flies", ROUND,
         fight_of([ARCHER, SLEEPY], [orc()], IDLE, meters=10, first="BOTH"), "d20:19 d6:4",
         result={us(1, "character.memorized.length"): 0}),
    told("an archer who never moves is no pursuer", ROUND,
         fight_of([BRAN], [orc(weapon="LONG_BOW", action="MISSILE")], does("FLEE"), meters=10), "d20:2",
         result={us(0, "standing"): "RETREATED"}),
    told("one who is free to follow is", ROUND,
         fight_of([BRAN], [orc(weapon="LONG_BOW")], does("FLEE"), meters=10), "d20:2",
         result={us(0, "standing"): "FIGHTING"}),
    told("one who has no room in the melee shoots from behind it", ROUND,
         fight_of([BRAN, REAR], [OGRE], IDLE, does("WAIT"), meters=0, abreast=1), "d20:13 d6:6",
         result={FOE_HP: 24, us(1, "behind"): 6}),
    told("but closes if the rank ahead has not", ROUND,
         fight_of([BRAN, REAR], [OGRE], IDLE, does("WAIT"), meters=5, abreast=1), "d20:2",
         result={"fight.meters": 0}),
    told("or has just fallen", ROUND,
         fight_of([BRAN | {"hp": 1}, REAR], [OGRE], meters=0, abreast=1, first="MONSTERS"), "d20:19 d10:1 d20:2",
         result={"fight.meters": 0}),
    told("an order to close that gains no ground is answered", ROUND,
         fight_of([BRAN], [orc(speed=0)], STILL, does("CLOSE", "monsters"), meters=10),
         steps="combat-sequence | initiative | closing no nearer"),
)

test_refused_before_hit_points_or_waking = refusals(
    (ROUND, fight_of([FALLEN, CLERIC], [OGRE], casts("cure light wounds", target="Bran"), meters=20), "cannot reach"),
    (ROUND, fight_of([CLERIC | INSIDE], [OGRE], does("TURN_UNDEAD", "Mia")), "held fast or swallowed"),
    (ROUND, fight_of([BRAN], [monster("ogre")], does("WAKE")), "no such sleeper"),
    (ROUND, fight_of([BRAN], [hero(spells=[{"id": "sleep"}])]), "a class that casts spells"),
    (bx.fight, fight_of([BRAN], [monster("ogre")], does("MELEE", "Zed")), "no one in the fight is called"),
    (bx.fight, fight_of([BRAN], [monster("ogre", spell={"id": "zzz"})]), "zzz"),
    (ROUND, fight_of([IN_PLATE | {"standing": "DISABLED", "disabledBy": "ASLEEP"}], [OGRE]), "plate mail"),
    (ROUND, fight_of([IN_PLATE | {"standing": "DEAD"}], [OGRE]), "may not use"),
)

test_mixed_foes = transcripts(
    told("a cleric turns zombies before ghouls, who have as many hit dice", ROUND,
         fight_of([caster("CLERIC", 1)], [monster("ghoul", hp=9), monster("zombie", hp=9)], IDLE), "d6:5,4,3,3,1,1",
         result={them(0, "standing"): "FIGHTING", them(1, "standing"): "ROUTED"}),
    told("an area spreads from a group as it does from one foe", ROUND,
         fight_of([caster("MAGIC_USER", 5, "fire-ball")], [monster("orc", hp=4, count=2), OGRE], IDLE,
                  casts("fire-ball", target="Orc"), theirs={"morale": 12}), "d6:1,1,1,1,1 d20:1,1,1",
         result={"monsterDeaths": 2, them(2, "hp"): 25}),
    told("an orc checks its own morale once the skeleton beside it is turned", ROUND,
         fight_of([caster("CLERIC", 3)], [monster("skeleton", hp=4), monster("orc", hp=4)], IDLE), "d6:2,3,5,5",
         result={them(1, "standing"): "ROUTED"}),
    told("but the skeleton's while that still fights", ROUND,
         fight_of([BRAN], [monster("skeleton", hp=4), monster("orc", hp=4), monster("orc", hp=0)], IDLE, STILL),
         result={them(1, "standing"): "FIGHTING"}),
)

test_what_is_meant = transcripts(
    told("a cure for the party goes to the worst wounded", ROUND,
         fight_of([BRAN, TAM | {"hp": 2}, CLERIC], [OGRE], IDLE, STILL, casts("cure light wounds", target="party")),
         "d6:2", result={us(1, "character.hp"): 5}),
    told("a side that subdues casts no deadly spell and takes up no bow", ROUND,
         fight_of([armed("SWORD", "SHORT_BOW"), caster("MAGIC_USER", 12, "magic-missile", "cloudkill", "death-spell")],
                  [monster("orc", hp=4)], IDLE, ours={"subduing": True}, meters=20),
         result={us(1, "character.memorized.length"): 3, "fight.meters": 8}),
    told("but still casts Sleep and slings stones", ROUND,
         fight_of([armed("SWORD", "SLING"), caster("MAGIC_USER", 1, "sleep")], [OGRE], IDLE, ours={"subduing": True},
                  meters=20), "d20:19 d6:3 d4:1,1,1,1", result={them(0, "subdualDamage"): 3, "winner": "PARTY"}),
)

HELD = BRAN | {"conditions": [{"kind": "GRABBED", "by": "Ogre"}]}
BURNER, WIGHT = caster("MAGIC_USER", 5, "fireball"), monster("wight", hp=20)
STRUNG_OUT = [OGRE, OGRE | {"behind": 6}, OGRE | {"behind": 40}]
SILVERED = armed("SWORD", "SILVER_DAGGER")

test_groups_areas_and_silver = transcripts(
    told("a party flees though one of it is held", ROUND,
         fight_of([HELD, TAM], [OGRE], IDLE, STILL, does("FLEE", "party"), meters=0),
         result={us(0, "standing"): "FIGHTING", us(1, "standing"): "RETREATED"}),
    *(told(f"a fireball spreads 6 m, with the order {order}", ROUND,
           fight_of([BURNER], STRUNG_OUT, IDLE, *order, meters=20, outdoors=outdoors), "d6:1,1,1,1,1 d20:1,1",
           result={them(0, "hp"): 25, them(1, "hp"): 25, them(2, "hp"): 30})
      for order, outdoors in (([], False), ([casts("fireball")], True), ([casts("fireball", target="Ogre 2")], False))),
    told("a fireball at the rear spares the front", ROUND,
         fight_of([BURNER], STRUNG_OUT, IDLE, casts("fireball", target="Ogre 3"), meters=20), "d6:1,1,1,1,1 d20:1",
         result={them(0, "hp"): 30, them(2, "hp"): 25}),
    told("and so does one cast unbidden at a combatant's own target", ROUND,
         fight_of([{"character": BURNER, "target": 2}], STRUNG_OUT, IDLE, meters=20), "d6:1,1,1,1,1 d20:1",
         result={them(0, "hp"): 30, them(2, "hp"): 25}),
    told("listed targets are caught wherever they stand", ROUND,
         fight_of([BURNER], STRUNG_OUT, IDLE, casts("fireball", targets=["Ogre 1", "Ogre 3"]), meters=20),
         "d6:1,1,1,1,1 d20:1,1", result={them(0, "hp"): 25, them(1, "hp"): 30, them(2, "hp"): 25}),
    *(told(f"a silver dagger is drawn against a wight, with {order} and {fields}", ROUND,
           fight_of([SILVERED], [WIGHT], IDLE, *order, **fields), "d20:19 d6:3", result={FOE_HP: 17})
      for order in ([], [does("MELEE")]) for fields in ({}, {"meters": 9})),
    *(told(f"an archer draws it too, with {fields}", ROUND,
           fight_of([armed("SHORT_BOW", "SILVER_DAGGER")], [WIGHT], IDLE, **fields), "d20:19 d6:3", result={FOE_HP: 17})
      for fields in ({}, {"meters": 9})),
    told("unless told to shoot", ROUND,
         fight_of([armed("SHORT_BOW", "SILVER_DAGGER")], [WIGHT], IDLE, does("MISSILE")), "d20:19",
         result={FOE_HP: 20}),
    told("when a magic bow is taken, if there is one", ROUND,
         fight_of([armed("SLING", "SHORT_BOW") | {"items": [{"id": "arrows-plus-1", "charges": 5}]}],
                  [WIGHT], IDLE, does("MISSILE")), "d20:19 d6:3", result={FOE_HP: 16}),
    told("but not in place of a weapon that is named", ROUND,
         fight_of([SILVERED], [WIGHT], IDLE, does("MELEE", weapon="SWORD")), "d20:19", result={FOE_HP: 20}),
    told("nor by a cleric", ROUND,
         fight_of([caster("CLERIC", 1, equipment={"weapons": ["MACE", "SILVER_DAGGER"]})], [WIGHT], IDLE,
                  does("MELEE", "Mia")), "d20:19", result={FOE_HP: 20}),
    told("nor against a foe given by its figures", ROUND,
         fight_of([SILVERED], [orc(immunity="NEEDS_SILVER_OR_MAGIC")], IDLE), "d20:19", result={FOE_HP: 4}),
)
# fmt: on


def test_a_ghoul_is_said_to_leave_the_foe_that_it_has_paralysed():
    given = fight_of([BRAN, TAM], [monster("ghoul", hp=9)], STILL, does("MELEE", "Ghoul", target="Bran"))
    steps = [step.text for step in ROUND(given, faces=[19, 1, 1, 2], seed="1").steps]
    assert "Ghoul leaves Bran paralysed, and turns on Tam." in steps
