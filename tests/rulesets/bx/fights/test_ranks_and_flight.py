"""Moves that a rank, a hold or a death gets in the way of."""

from arbitre import bx
from tests.referee import case, cases, played
from tests.rulesets.bx.builders import (
    HIT,
    IDLE,
    MISS,
    PARTY_FIRST,
    STILL,
    adventurer,
    caster,
    does,
    fight_of,
    monster,
    orc,
    them,
    under,
    us,
)

BRAN = adventurer(equipment={"weapons": ["SWORD"]})
ADA = BRAN | {"name": "Ada"}
KNIGHT = adventurer(equipment={"weapons": ["SWORD"], "armor": "PLATE_MAIL"})
ROUND = bx.combat_round

# fmt: off
test_a_passage = cases(
    case("no one walks through a full rank that is in melee", "frontage", ROUND,
         fight_of([BRAN, {"character": ADA, "behind": 6}], [orc()], meters=2, abreast=1), [MISS, HIT, 3],
         {"fight.meters": 2, us(0, "character.hp"): 5, us(1, "behind"): 1.5}),
    case("nor takes a place in it by being listed first", "frontage", ROUND,
         fight_of([{"character": BRAN, "behind": 3}, ADA], [orc()], meters=0, abreast=1), [MISS, HIT, 3],
         {us(0, "behind"): 1.5, us(1, "character.hp"): 5}),
    case("a rank with room in it is joined", "closing", ROUND,
         fight_of([BRAN, {"character": ADA, "behind": 6}, {"character": BRAN | {"name": "Cy"}, "behind": 6}], [orc()],
                  IDLE, meters=0, abreast=2), [MISS, MISS], {us(1, "behind"): 0, us(2, "behind"): 1.5}),
)

test_leaving = cases(
    case("a bee that dies of its parting sting stays where it fell", "", ROUND,
         fight_of([BRAN], [monster("killer-bee", hp=3)], STILL, does("WITHDRAW", "Killer bee"), meters=0),
         [HIT, 1, 20], {them(0, "standing"): "DEAD", "fight.meters": 0}),
    case("one whom a friend's parting blow kills strikes none of its own", "fighting-withdrawal", ROUND,
         fight_of([BRAN, ADA | {"hp": 1}], [orc()], IDLE, does("WITHDRAW", target="Ada"), does("WITHDRAW", "Ada"),
                  meters=0), [HIT, 1], {us(1, "standing"): "DEAD", them(0, "hp"): 4}),
    case("a magic-user who stays back to cast is no pursuer", "dungeon-evasion", ROUND,
         fight_of([KNIGHT, caster("MAGIC_USER", 1, "shield")], [orc(speed=27, action="FLEE")], meters=30), [],
         {"winner": "PARTY", us(1, "character.memorized.0.name"): "Shield"}),
    *(case(f"a fugitive who is {kind} fights: {runs}", "attack-roll", ROUND,
           fight_of([{"character": BRAN | under(kind)} | runs], [orc()], IDLE), [HIT, 1],
           {them(0, "hp"): 3, us(0, "standing"): "FIGHTING"})
      for kind in ("GRABBED", "SWALLOWED") for runs in ({"flees": True}, {"action": "FLEE"}, {"action": "RETREAT"})),
)

test_a_fugitive_who_is_stopped = cases(
    *(case(f"one who is afraid and {kind} fights", "attack-roll", ROUND,
           fight_of([BRAN | {"conditions": [{"kind": "AFRAID"}, {"kind": kind}]}], [orc()], IDLE), [HIT, 1],
           {them(0, "hp"): 3, us(0, "standing"): "FIGHTING"})
      for kind in ("GRABBED", "SWALLOWED")),
    *(case(f"no one runs after one who is stunned: {first} first", "closing", ROUND,
           fight_of([{"character": BRAN | under("STUNNED"), "flees": True}], [orc()], meters=30, first=first), [],
           {"fight.meters": 18})
      for first in ("PARTY", "MONSTERS")),
    case("bait counts though the one who dropped it is then cut down", "dungeon-pursuit", ROUND,
         fight_of([BRAN | {"hp": 1}, ADA], [orc()], does("FLEE", drops="FOOD"), does("FLEE", "Ada"), meters=0),
         [HIT, 1, 3], {us(0, "standing"): "DEAD", us(1, "standing"): "RETREATED"}),
    case("but not if it falls before it runs", "retreat", ROUND,
         fight_of([BRAN | {"hp": 1}, ADA], [orc()], does("FLEE", drops="FOOD"), does("FLEE", "Ada"), meters=0,
                  first="MONSTERS"), [HIT, 1], {us(0, "standing"): "DEAD", us(1, "standing"): "FIGHTING"}),
)

test_a_slow_shot = cases(
    case("a crossbowman whom a wight reaches draws silver, as an archer does", "slow-weapons", ROUND,
         fight_of([adventurer(equipment={"weapons": ["CROSSBOW", "SWORD", "SILVER_DAGGER"]})],
                  [monster("wight", hp=9)], does("MISSILE"), meters=9), [MISS, HIT, 3], {them(0, "hp"): 6}),
)

test_a_chase = cases(
    *(case(f"a slow fugitive is covered only by a friend who is no farther from the foe: {behind} m", "running",
           ROUND, fight_of([KNIGHT, {"character": ADA, "behind": behind}], [orc()], does("FLEE"), does("WAIT", "Ada"),
                           meters=20), [], {us(0, "standing"): standing})
      for behind, standing in ((18, "RETREATED"), (19, "FIGHTING"))),
    *(case(f"a confused foe pursues only when it goes for its foes: {roll}", "condition", ROUND,
           fight_of([KNIGHT], [orc(**under("CONFUSED", rounds=9))], does("FLEE"), meters=90), roll,
           {us(0, "standing"): standing})
      for roll, standing in (([2, 3], "FIGHTING"), ([3, 3], "RETREATED"), ([6, 6], "RETREATED"))),
)

test_an_attack_on_its_own_group = cases(
    case("each strikes the other, and not itself", "attack-roll", ROUND,
         fight_of([BRAN, ADA], [orc()], IDLE, {"who": "party", "target": "party"}), [HIT, 1, HIT, 2],
         {us(0, "character.hp"): 6, us(1, "character.hp"): 7}),
    case("a harmful spell passes over its caster too", "cast-spell", ROUND,
         fight_of([caster("MAGIC_USER", 1, "magic-missile"), ADA], [orc()], IDLE, does("WAIT", "Ada"),
                  {"who": "Mia", "spell": "magic missile", "target": "party"}), [2],
         {us(0, "character.hp"): 20, us(1, "character.hp"): 5}),
    case("with no one else left in it, the blow goes to a foe", "attack-roll", ROUND,
         fight_of([BRAN, ADA | {"hp": 0}], [orc()], IDLE, does("MELEE", target="party")), [HIT, 1],
         {us(0, "character.hp"): 8, them(0, "hp"): 3}),
)
# fmt: on


def test_a_fugitive_runs_again_once_it_is_free():
    held = {"character": BRAN | under("GRABBED", rounds=1), "flees": True}
    fight = played(ROUND, fight_of([held], [orc()], IDLE, meters=0), [MISS]).fight
    after = played(ROUND, {"fight": fight, "orders": [IDLE]}, PARTY_FIRST)
    assert after.party.combatants[0].standing == "RETREATED"


def test_an_archer_takes_a_weapon_for_the_foe_opposite_its_own_rank():
    archer = adventurer(name="Ada", equipment={"weapons": ["SHORT_BOW", "SILVER_DAGGER"]})
    call = fight_of([BRAN, archer], [orc(), monster("wight", hp=9)], IDLE, does("WAIT"), meters=9)
    assert played(ROUND, call, [HIT, 3]).monsters.combatants[1].hp == 6
