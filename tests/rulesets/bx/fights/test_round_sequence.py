"""Who still acts in a round, and what becomes of an order that cannot be followed."""

import pytest

from arbitre import bx
from tests.referee import Refused, case, cases, played
from tests.rulesets.bx.builders import (
    HIT,
    IDLE,
    MISS,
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
)  # fmt: skip

ROUND = bx.combat_round
BRAN = adventurer(equipment={"weapons": ["SWORD"]})
MIA = caster("MAGIC_USER", 5, "fireball", "sleep", "magic-missile")
DUMMY = orc(hp=20)
SURPRISED = {"surprised": True}
MISSILE = {"who": "Mia", "spell": "magic missile"}
MEMORY = us(0, "character.memorized.length")

# fmt: off
test_who_acts = cases(
    case("one whom a friend's fireball kills does not strike", "", ROUND,
         fight_of([MIA, BRAN], [DUMMY], IDLE, {"who": "Mia", "spell": "fireball", "targets": ["Bran"]}), [2] * 5 + [1],
         {"partyDeaths": 1, them(0, "hp"): 20}),
    case("nor does one put to sleep cast, and the spell is lost", "", ROUND,
         fight_of([MIA, caster("ELF", 1, "magic-missile", name="Ada")], [DUMMY], IDLE, MISSILE | {"who": "Ada"},
                  {"who": "Mia", "spell": "sleep", "targets": ["Ada"]}), [1] * 6,
         {them(0, "hp"): 20, us(1, "character.memorized"): []}),
    case("the stunned do not get away", "", ROUND,
         fight_of([{"character": BRAN | under("STUNNED"), "action": "RETREAT"}], [DUMMY], IDLE), [],
         {us(0, "standing"): "FIGHTING"}),
    case("nor do the confused who do nothing", "", ROUND,
         fight_of([BRAN | under("CONFUSED")], [DUMMY], IDLE, does("FLEE"), meters=0), [3, 3],
         {us(0, "standing"): "FIGHTING"}),
    case("nor those who are afraid and cannot move", "", ROUND,
         fight_of([BRAN], [DUMMY | {"speed": 0} | under("AFRAID")], STILL), [MISS],
         {them(0, "standing"): "FIGHTING"}),
    case("the afraid who can are routed", "", ROUND, fight_of([BRAN], [DUMMY | under("AFRAID")], STILL), [],
         {them(0, "standing"): "ROUTED"}),
    case("unless they are cornered", "", ROUND,
         fight_of([BRAN], [DUMMY | under("AFRAID")], STILL, theirs={"cornered": True}), [MISS],
         {them(0, "standing"): "FIGHTING"}),
    *(case(f"a confused caster loses the spell on {3 + face}", "", ROUND,
           fight_of([caster("ELF", 1, "magic-missile") | under("CONFUSED")], [DUMMY], IDLE, MISSILE),
           [3, face, *blow], {MEMORY: 0, them(0, "hp"): 20})
      for face, blow in ((2, [MISS]), (3, []), (6, []))),
    case("the confused do not yet turn on a friend on 8", "", ROUND,
         fight_of([BRAN | under("CONFUSED"), MIA], [DUMMY], IDLE, STILL), [4, 4], {us(1, "character.hp"): 20}),
    case("2 hit dice have no save against confusion", "", ROUND,
         fight_of([BRAN], [DUMMY | {"hitDice": "2"} | under("CONFUSED")], STILL), [3, 3], {"winner": "UNDECIDED"}),
    case("2+1 have", "", ROUND, fight_of([BRAN], [DUMMY | {"hitDice": "2+1"} | under("CONFUSED")], STILL), [20, MISS],
         {"winner": "UNDECIDED"}),
    *(case(f"a dimension door frees one who is {kind}", "", ROUND,
           fight_of([caster("MAGIC_USER", 7, "dimension-door") | under(kind, by="monster 1", damageEachRound="1")],
                    [DUMMY], IDLE, {"who": "Mia", "spell": "dimension-door"}), [],
           {us(0, "character.hp"): 20, us(0, "character.conditions"): []}) for kind in ("GRABBED", "SWALLOWED")),
    case("a hasted bee stings once", "", ROUND,
         fight_of([BRAN], [monster("killer-bee", hp=2, **under("HASTED"))], STILL), [HIT, 1, 20], {"monsterDeaths": 1}),
    case("a sleeper concentrates no more", "", ROUND,
         fight_of([MIA | {"conditions": [{"kind": "CONCENTRATING"}, {"kind": "ASLEEP"}]}, BRAN], [DUMMY], IDLE, STILL),
         [], {us(0, "character.conditions.length"): 1}),
    case("nor does one who is burning", "", ROUND,
         fight_of([MIA | {"conditions": [{"kind": "CONCENTRATING"}, {"kind": "DOUSED", "damageEachRound": "1"}]}],
                  [DUMMY], IDLE), [], {us(0, "character.conditions.length"): 1}),
    case("one who is left alone keeps it up", "", ROUND,
         fight_of([MIA | under("CONCENTRATING")], [DUMMY, DUMMY | under("WALLED_OFF", by="Mia", casterLevel=7)], IDLE),
         [], {them(1, "standing"): "DISABLED", MEMORY: 3}),
    *(case(f"a sleeper {behind} m away", "", ROUND,
           fight_of([BRAN, {"character": MIA | under("ASLEEP"), "behind": behind}], [DUMMY], IDLE, does("WAKE"),
                    meters=9), [], outcome)
      for behind, outcome in ((4, {us(1, "standing"): "FIGHTING"}), (4.5, Refused("orders")))),
    case("the surprised lose an order to run, and are not chased", "surprise-effects", ROUND,
         fight_of([BRAN], [DUMMY], does("FLEE"), ours=SURPRISED, meters=30), [],
         {us(0, "action"): None, "fight.meters": 18}),
    case("and have no time to look away", "", ROUND,
         fight_of([BRAN], [DUMMY], IDLE, {"who": "Bran", "eyes": "AVERTED"}, ours=SURPRISED), [],
         {us(0, "eyes"): "OPEN"}),
    case("where both are surprised, both act", "", ROUND, fight_of([BRAN], [DUMMY], ours=SURPRISED, theirs=SURPRISED),
         [HIT, 1, HIT, 2], {them(0, "hp"): 19, us(0, "character.hp"): 6}),
    case("another order ends a flight", "", ROUND,
         fight_of([{"character": BRAN, "action": "FLEE"}], [DUMMY], IDLE, does("WAIT"), meters=9), [],
         {us(0, "action"): None}),
    case("an ogre in a rat's form is worth an ogre's 125 XP", "monster-xp", bx.fight,
         fight_of([BRAN], [monster("ogre", hp=1, **under("POLYMORPHED", form="giant-rat"))]), [HIT, 1], {"xp": 125}),
)

test_spells_by_default = cases(
    case("no cure is wasted on the diseased", "", ROUND,
         fight_of([caster("CLERIC", 2, "cure-light-wounds"), BRAN | {"hp": 1} | under("DISEASED")], [DUMMY], IDLE,
                  does("WAIT")), [MISS], {MEMORY: 1}),
    case("nor any spell inside an anti-magic shell", "", ROUND, fight_of([MIA | under("ANTI_MAGIC")], [DUMMY], IDLE),
         [MISS], {MEMORY: 3}),
    case("the highest spell comes first", "", ROUND, fight_of([MIA], [DUMMY], IDLE, meters=30), [1] * 5 + [1],
         {them(0, "hp"): 15}),
    case("and among equals the first in memory", "", ROUND, fight_of([MIA], [DUMMY], IDLE, meters=0), [1] * 6,
         {them(0, "disabledBy"): "ASLEEP"}),
    case("a friend is saved before a foe is harmed", "", ROUND,
         fight_of([caster("CLERIC", 4, "hold-person", "cure-light-wounds"), BRAN | under("PARALYZED")],
                  [monster("orc", hp=4)], IDLE), [], {us(1, "standing"): "FIGHTING"}),
    case("a foe is harmed before a guard is raised", "", ROUND,
         fight_of([caster("ELF", 2, "shield", "magic-missile")], [DUMMY], IDLE, meters=30), [1], {them(0, "hp"): 18}),
    case("a guard is raised before melee", "", ROUND, fight_of([caster("ELF", 1, "shield")], [DUMMY], IDLE, meters=30),
         [], {us(0, "character.conditions.0.kind"): "SHIELDED"}),
    case("and not in it", "", ROUND, fight_of([caster("ELF", 1, "shield")], [DUMMY], IDLE, meters=0), [MISS],
         {MEMORY: 1}),
    case("nor twice", "", ROUND, fight_of([caster("ELF", 1, "shield") | under("SHIELDED")], [DUMMY], IDLE, meters=30),
         [], {MEMORY: 1}),
    case("a weapon spell goes to its caster first", "", ROUND,
         fight_of([BRAN, caster("CLERIC", 6, "striking", equipment={"weapons": ["MACE"]})], [DUMMY], IDLE,
                  does("WAIT"), meters=30), [],
         {us(1, "character.conditions.0.kind"): "STRIKING"}),
)
# fmt: on


@pytest.mark.parametrize(
    ("round", "sentence"),
    [
        (
            fight_of([BRAN | under("AFRAID")], [DUMMY], IDLE, does("MELEE")),
            "The order for Bran can no longer",
        ),
        (
            fight_of([BRAN, BRAN | {"name": "Ada"}], [DUMMY], IDLE, STILL, does("MELEE", "Ada"), abreast=1),
            "Ada has no foe within reach.",
        ),
        (
            fight_of([{"character": MIA | under("STUNNED"), "spell": {"id": "sleep"}}], [DUMMY], IDLE),
            "Mia can no longer cast",
        ),
        (fight_of([BRAN], [DUMMY], IDLE, does("MELEE"), ours=SURPRISED), "Surprise leaves Bran no time"),
    ],
)
def test_a_step_says_why_nothing_is_done(round, sentence):
    assert any(step.text.startswith(sentence) for step in ROUND(round, seed="0").steps)


def test_an_order_to_look_away_is_kept_beside_an_order_to_act():
    fight = fight_of([BRAN], [DUMMY])["fight"]
    for order in ({"who": "Bran", "eyes": "MIRROR"}, does("WAIT"), {"who": "Bran", "eyes": "AVERTED"}):
        fight = played(bx.give_order, {"fight": fight, "order": order}).fight
    assert [(each.action, each.eyes) for each in fight.orders] == [("WAIT", None), (None, "AVERTED")]


@pytest.mark.parametrize(
    ("spell", "faces", "cause"),
    [
        ({"save": "SPELLS"}, [1], "failed a save"),
        ({"save": "SPELLS", "disables": True}, [1], "failed a save"),
        ({"id": "hold person"}, [1], "failed a save"),
        ({"save": "SPELLS", "damage": "2"}, [1], "was struck"),
        ({"id": "magic missile"}, [1], "was struck"),
    ],
)
def test_a_step_says_whether_a_wound_or_a_failed_save_cost_the_spell(spell, faces, cause):
    steps = ROUND(fight_of([MIA], [orc(spell=spell)], MISSILE, first="MONSTERS"), faces=faces).steps
    assert f"Mia {cause} before acting, and loses the spell." in [step.text for step in steps]
