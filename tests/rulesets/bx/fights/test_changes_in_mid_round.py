"""Rounds in which something befalls a combatant between its declaration and its deed."""

from arbitre import bx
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
from tests.rulesets.bx.transcripts import refusals, says, told, transcripts

ROUND = bx.combat_round
OGRE, WIGHT, CONFUSED = monster("ogre", hp=30), monster("wight", hp=20), under("CONFUSED")
BRAN, TAM, MIA = (
    adventurer(),
    adventurer(level=6, hp=30, name="Tam"),
    caster("MAGIC_USER", 1, "magic-missile"),
)
ELF = caster("ELF", 1, "magic-missile", equipment={"weapons": ["STAFF"]}) | CONFUSED
CASTS = {"who": "Mia", "spell": "magic missile"}
TWO_HANDER = adventurer(hp=30, equipment={"weapons": ["SHORT_BOW", "TWO_HANDED_SWORD"]})
SCORES = dict.fromkeys(("intelligence", "wisdom", "dexterity", "constitution", "charisma"), 10)
STRONG = adventurer(level=3, hp=30, abilities=SCORES | {"strength": 18})
SHAMAN, SLEEPER = orc(name="Shaman", spells=[{"id": "sleep"}]), adventurer(name="Zed") | under("ASLEEP")
LULLED = {"who": "Shaman", "spell": "sleep", "targets": ["Mia"]}, does("WAKE", "Tam")
HELD = TAM | {"conditions": [{"kind": "PARALYZED"}, {"kind": "GRABBED", "by": "Stirge"}]}
TROLL = monster("troll", hp=0, maxHp=30, standing="DEAD", state={"risesIn": 1})
AT_THE_OGRE = does("WAIT", "Ogre"), does("MELEE", target="Ogre")
SCARED, SWORD = BRAN | {"conditions": [{"kind": "AFRAID"}]}, {"equipment": {"weapons": ["SWORD"]}}
ODO = caster("CLERIC", 6, "remove-fear", name="Odo")
HEARTENED = {"who": "Odo", "spell": "remove fear", "target": "Bran"}
DOWN = {"character": SLEEPER | SWORD, "standing": "DISABLED"}
THROWER = {
    "character": BRAN | {"items": [{"id": "potion-of-healing"}]},
    "weapon": "SPEAR",
    "action": "MISSILE",
}
NOVICE, SWARM = caster("MAGIC_USER", 1, "sleep", hp=2), monster("insect-swarm", hp=9)
SLEEP, DART = {"who": "Mia", "spell": "sleep"}, {"who": "Mia", "spell": "magic missile"}
SALAMANDER, TROGLODYTE = monster("flame-salamander", hp=30), monster("troglodyte", hp=9)
WIZARD, LYING = caster("MAGIC_USER", 5, "fire-ball"), TROLL | {"state": {"risesIn": 5}}

# fmt: off
test_the_order_of_blows = transcripts(
    told("a confused caster's staff strikes last", ROUND, fight_of([ELF], [OGRE], CASTS), "d6:2,2 d20:2,19 d6:4",
         result={them(0, "hp"): 26, us(0, "character.memorized.length"): 0}),
    told("at a friend too", ROUND, fight_of([ELF, TAM], [OGRE], CASTS, does("WAIT", "Tam")), "d6:6,6 d20:2,19 d6:4",
         result={us(1, "character.hp"): 26}),
    told("and not at all if its owner is slain first", ROUND, fight_of([ELF | {"hp": 1}], [OGRE], CASTS),
         "d6:2,2 d20:19 d10:5", result={"winner": "MONSTERS"}),
    told("so does the great sword of a confused archer", ROUND, fight_of([TWO_HANDER | CONFUSED], [OGRE]),
         "d6:2,2 d20:2,19 d6:4", result={them(0, "hp"): 26}),
    told("spells come before a confused friend's blow", ROUND, fight_of([BRAN | CONFUSED, MIA], [OGRE], IDLE),
         "d6:6,6,3 d20:19 d2:2", result={them(0, "hp"): 26, us(1, "character.hp"): 18}),
)

test_what_is_in_hand = transcripts(
    told("one who is drained throws a flask with no help from Strength", ROUND,
         fight_of([STRONG | {"equipment": {"weapons": ["SWORD"], "gear": ["OIL_FLASK"]}}], [WIGHT],
                  does("THROW_OIL"), first="MONSTERS"), "d20:19 d8:1 d20:13", result={them(0, "conditions.length"): 0}),
    told("strikes with a fist, and does not shoot in melee", ROUND,
         fight_of([STRONG | {"equipment": {"weapons": ["SHORT_BOW"]}}], [WIGHT, OGRE], *AT_THE_OGRE, first="MONSTERS",
                  meters=0), "d20:19 d8:1 d20:19 d2:1", result={them(1, "hp"): 26}),
    told("and keeps the weapon of its order, with no sheet", ROUND,
         fight_of([BRAN], [WIGHT, OGRE], does("WAIT", "Ogre"), does("MELEE", target="Ogre", weapon="SWORD"),
                  first="MONSTERS", variableDamage=True,
                  party={"combatants": [hero(name="Bran", level=3, hp=21, weapon="DAGGER")]}),
         "d20:19,19 d8:7", result={them(1, "hp"): 23}),
)

test_down_and_up_again = transcripts(
    told("a caster who sleeps through its turn loses the spell, though woken", ROUND,
         fight_of([MIA, TAM, SLEEPER], [SHAMAN], *LULLED, first="MONSTERS"), "d8:4,4 d4:1,1,1,1",
         result={us(0, "standing"): "FIGHTING", us(0, "character.memorized.length"): 0}),
    told("and one who meant to retreat is still there", ROUND,
         fight_of([{"character": MIA, "action": "RETREAT"}, TAM, SLEEPER], [SHAMAN], *LULLED, first="MONSTERS"),
         "d8:4,4 d4:1,1,1,1", result={us(0, "standing"): "FIGHTING"}),
    told("a troll that rises alone attacks at once", ROUND, fight_of([TAM], [TROLL], STILL, theirs={"morale": 12}),
         "d20:1,1,1", result={"winner": "UNDECIDED"}),
    told("a monster that stays with its prey pursues no one", ROUND,
         fight_of([BRAN, HELD], [monster("stirge", hp=4)], does("FLEE"), meters=10, round=1),
         result={us(0, "standing"): "RETREATED"}),
)

test_rid_of_fear = transcripts(
    *(told(f"one who is rid of fear stays in the fight, {ground}", ROUND,
           fight_of([SCARED, ODO], [OGRE], IDLE, HEARTENED, round=1, **ground), result={us(0, "standing"): "FIGHTING"})
      for ground in ({}, {"meters": 0}, {"meters": 20})),
    told("unless ordered to flee", ROUND, fight_of([SCARED, ODO], [OGRE], IDLE, HEARTENED, does("FLEE"), round=1),
         result={us(0, "standing"): "RETREATED"}),
)

test_only_one_who_lost_initiative_is_interrupted = transcripts(
    told("a swarm is put to sleep before it stings", ROUND, fight_of([NOVICE], [SWARM], SLEEP, first=None),
         "d6:6,1 d8:4,4 d4:1,1,1,1", result={us(0, "character.hp"): 2, them(0, "standing"): "DISABLED"}),
    told("a swarm that wins spoils the spell", ROUND,
         fight_of([NOVICE | {"maxHp": 4, "hp": 4}], [SWARM], SLEEP, first=None),
         "d6:1,6", text="Mia loses a spell", result={us(0, "character.hp"): 2}),
    told("on a tie, one whom it kills still casts", ROUND, fight_of([NOVICE], [SWARM], SLEEP, first=None, meters=0),
         "d6:3,3 d8:4,4 d4:1,1,1,1", result={us(0, "standing"): "DEAD", them(0, "standing"): "DISABLED"}),
    *(told(f"{foe['monster']['id']}, first {first}", ROUND, fight_of([MIA], [foe], DART, IDLE, first=first),
           before + after, result={them(0, "hp"): foe["hp"] - damage, us(0, "character.memorized.length"): 0})
      for foe, before in ((SALAMANDER, "d8:5"), (TROGLODYTE, "d20:1"))
      for first, after, damage in (("PARTY", " d6:3", 4), ("BOTH", " d6:3", 4), ("MONSTERS", "", 0))),
    *(told(f"by individual initiative, with the foe on {roll}", ROUND,
           fight_of([TAM, MIA], [TROGLODYTE], STILL, DART, IDLE, first=None, individualInitiative=True),
           f"d20:1,1 d6:6,3,{roll}{after}", result={them(0, "hp"): hp})
      for roll, after, hp in ((2, " d6:3", 5), (4, "", 9))),
)

test_a_fallen_target_is_accounted_for = transcripts(
    *(says(ROUND, fight_of([WIZARD], [LYING, OGRE], IDLE, DART | {"spell": "fire ball"} | aim, theirs={"morale": 12}),
           [1, 1, 1, 1, 1, 1], "6 6 6 6 6 20", None, "does not take Troll", "Ogre has 25/30")
      for aim in ({"targets": ["Troll", "Ogre"]}, {"targets": ["Troll"]}, {"target": "Troll"})),
    says(ROUND, fight_of([TAM, adventurer(hp=0)], [monster("red-dragon", hp=20)], STILL,
                         {"who": "monsters", "attack": "BREATH", "targets": ["Bran", "Tam"]}),
         [1], "20", None, "does not take Bran", "Tam has 10/30"),
)

test_an_aura_that_arrives_on_a_tie = transcripts(
    told("stops no spell of one whom it kills", ROUND,
         fight_of([MIA | {"hp": 2}], [SALAMANDER], DART, does("CLOSE", "monsters"), first="BOTH", meters=10),
         "d8:5 d6:3", result={us(0, "standing"): "DEAD", them(0, "hp"): 26}),
    told("but one who walks into it falls before striking", ROUND,
         fight_of([BRAN | {"hp": 2}], [SALAMANDER], does("MELEE"), IDLE, first="BOTH", meters=10),
         "d8:5", result={us(0, "standing"): "DEAD"}),
)

test_haste_doubles_a_throw = transcripts(*(
    told(f"with {flasks} flasks", ROUND,
         fight_of([BRAN | under("HASTED") | {"equipment": {"gear": ["OIL_FLASK"] * flasks}}], [OGRE],
                  does("THROW_OIL"), IDLE, meters=8),
         dice, result={us(0, "character.equipment.gear.length"): left})
    for flasks, dice, left in ((1, "d20:2", 0), (3, "d20:2,2", 1))
))

test_a_plan_to_shoot = transcripts(
    told("outlasts a potion, with a weapon that is not on the sheet", ROUND,
         fight_of([THROWER], [OGRE], IDLE, {"who": "Bran", "item": "potion of healing"}), "d6:2",
         result={us(0, "action"): "MISSILE"}),
)

test_one_who_may_get_up_is_checked_like_the_rest = refusals(
    (ROUND, fight_of([DOWN | {"action": "MISSILE"}, TAM], [OGRE]), "no weapon to shoot"),
    (ROUND, fight_of([DOWN | {"damage": ["1d6", "1d6"]}, TAM], [OGRE]), "attacks once a round"),
)
# fmt: on
