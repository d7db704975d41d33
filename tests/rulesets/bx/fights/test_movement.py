from arbitre import bx
from tests.referee import Refused, case, cases, played
from tests.rulesets.bx.builders import HIT, IDLE, MISS, PARTY_FIRST, adventurer, fight_of, monster, orc

SWORDSMAN = adventurer(equipment={"weapons": ["SWORD"]})
KNIGHT = adventurer(equipment={"weapons": ["SWORD"], "armor": "PLATE_MAIL", "shield": True})
ARCHER = adventurer(equipment={"weapons": ["SHORT_BOW", "SWORD"]})
MAGE = adventurer("MAGIC_USER", name="Mia")
FLEE = {"who": "party", "action": "FLEE"}
WITHDRAW = {"who": "Bran", "action": "WITHDRAW"}
SHOOT = {"who": "Bran", "action": "MISSILE"}
STANDING, HP, FOE_HP = (
    "party.combatants.0.standing",
    "party.combatants.0.character.hp",
    "monsters.combatants.0.hp",
)

# Unarmoured, a character has a speed of 36, and 18 in plate. A short bow's bands end at 15, 30 and 45 m.
# fmt: off
test_distance = cases(
    case("at 36 m no one strikes: each side covers a third of its speed", "closing", bx.combat_round,
         fight_of([KNIGHT], [orc()], meters=36), [], {"fight.meters": 18}),
    case("the gap is kept to a tenth of a metre", "", bx.combat_round,
         fight_of([KNIGHT], [orc()], meters=36.26), [], {"fight.meters": 18.3}),
    case("one who arrives strikes in the same round", "closing", bx.combat_round,
         fight_of([SWORDSMAN], [orc()], IDLE, meters=14), [HIT, 1], {"fight.meters": 2, FOE_HP: 3}),
    case("unless ordered only to close", "closing", bx.combat_round,
         fight_of([SWORDSMAN], [orc()], IDLE, {"who": "Bran", "action": "CLOSE"}, meters=9), [], {"fight.meters": 0}),
    case("outdoors the stride is tripled", "closing", bx.combat_round,
         fight_of([KNIGHT], [orc()], IDLE, meters=100, outdoors=True), [], {"fight.meters": 82}),
    case("short range gives +1", "missile-range", bx.combat_round, fight_of([ARCHER], [orc()], IDLE, meters=15),
         [12, 1], {FOE_HP: 3}),
    case("long range takes 1", "missile-range", bx.combat_round, fight_of([ARCHER], [orc()], IDLE, meters=31),
         [13], {FOE_HP: 4}),
    case("no shot is ordered beyond it", "missile-range", bx.combat_round,
         fight_of([ARCHER], [orc()], SHOOT, meters=60), [], Refused("missile-range")),
    *(case(f"nor at a target beyond it, behind a nearer foe: {order}", "missile-range", bx.combat_round,
           fight_of([one], [orc(), orc(behind=80)], {"who": "Bran", "target": "monster 2"} | order, meters=10), [],
           Refused("missile-range"))
      for one, order in ((ARCHER, SHOOT), (ARCHER | {"equipment": {"gear": ["OIL_FLASK"]}}, {"action": "THROW_OIL"}))),
    case("unless another weapon that it carries would reach", "missile-range", bx.combat_round,
         fight_of([ARCHER | {"equipment": {"weapons": ["SHORT_BOW", "LONG_BOW"]}}], [orc(), orc(behind=50)], IDLE,
                  SHOOT | {"target": "monster 2"}, meters=10), [HIT, 1], {"monsters.combatants.1.hp": 3}),
    case("nor in melee", "round-actions", bx.combat_round, fight_of([ARCHER], [orc()], SHOOT, meters=0), [],
         Refused("round-actions")),
    case("an archer who is reached first strikes instead", "orders", bx.combat_round,
         fight_of([ARCHER], [orc(hp=9)], SHOOT, meters=9, first="MONSTERS", variableDamage=True), [MISS, HIT, 8],
         {FOE_HP: 1}),
    case("those behind the front are out of reach", "", bx.combat_round,
         fight_of([{"character": SWORDSMAN, "behind": 6}, KNIGHT | {"name": "Ada"}], [orc()],
                  {"who": "party", "action": "WAIT"}, {"who": "monster 1", "target": "Bran"}, meters=0), [20, 2],
         {HP: 8, "party.combatants.1.character.hp": 6}),
    case("one who withdraws strikes, and backs off a sixth of its speed", "fighting-withdrawal", bx.combat_round,
         fight_of([SWORDSMAN], [orc()], IDLE, {"who": "Bran", "action": "WITHDRAW"}, meters=0), [HIT, 1],
         {"fight.meters": 6, FOE_HP: 3}),
)

MET = {"party": "AWARE", "monsters": "AWARE", "meters": 9, "attitude": "ATTACKS"}
test_the_fight_of_an_encounter = cases(
    case("it holds the sheets and the foes, one by one", "encounter-sequence", bx.encounter,
         MET | {"characters": [KNIGHT], "foes": [monster("orc", count=2)]}, [*PARTY_FIRST, 3, 4],
         {"fight.monsters.combatants.1.name": "Orc 2", "fight.party.combatants.0.character.hp": 8}),
    case("what a class may not wear is refused before any die", "class-eligibility", bx.encounter,
         MET | {"characters": [KNIGHT | {"characterClass": "THIEF"}], "foes": [orc()]}, [],
         Refused("class-eligibility")),
    case("outdoors, the fight is too", "", bx.encounter,
         MET | {"characters": [ARCHER], "foes": [orc()], "setting": "WILDERNESS"}, PARTY_FIRST,
         {"fight.outdoors": True, "fight.first": "PARTY"}),
)

test_flight = cases(
    case("before any blow, the faster side gets away", "dungeon-evasion", bx.combat_round,
         fight_of([SWORDSMAN], [orc(speed=27)], FLEE, meters=6), [], {STANDING: "RETREATED", "winner": "MONSTERS"}),
    case("speed 18 does not escape speed 54, and is struck at +2 without its shield", "retreat", bx.combat_round,
         fight_of([KNIGHT], [orc(speed=54)], FLEE), [14, 3],
         {STANDING: "FIGHTING", HP: 5, "fight.meters": None, "party.combatants.0.flees": True}),
    case("speed 36 escapes speed 9 once it is clear of the melee", "dungeon-evasion", bx.combat_round,
         fight_of([SWORDSMAN], [orc(speed=9)], FLEE, meters=0), [], {STANDING: "RETREATED"}),
    case("anyone escapes those who do not follow", "evasion-attempt", bx.combat_round,
         fight_of([KNIGHT], [orc(speed=54)], FLEE, IDLE, meters=0), [], {STANDING: "RETREATED"}),
    case("or those whom a friend holds in melee", "", bx.combat_round,
         fight_of([KNIGHT, SWORDSMAN | {"name": "Ada"}], [orc(speed=54)], {"who": "Bran", "action": "FLEE"}, meters=0),
         [MISS, MISS], {STANDING: "RETREATED", "winner": "UNDECIDED"}),
    case("at equal speeds the chase goes on, at a run", "running", bx.combat_round,
         fight_of([SWORDSMAN], [orc()], FLEE, meters=12), [], {STANDING: "FIGHTING", "fight.meters": 12}),
    case("dropped food stops the pursuers on 3 in 6", "dungeon-pursuit", bx.combat_round,
         fight_of([SWORDSMAN], [orc()], FLEE | {"drops": "FOOD"}, meters=12), [3], {STANDING: "RETREATED"}),
    case("and not on a 4", "dungeon-pursuit", bx.combat_round,
         fight_of([SWORDSMAN], [orc()], FLEE | {"drops": "TREASURE"}, meters=12), [4], {STANDING: "FIGHTING"}),
    case("30 rounds of running exhaust", "running", bx.combat_round,
         fight_of([{"character": SWORDSMAN, "roundsRun": 29}], [orc()], FLEE, meters=12), [],
         {"party.combatants.0.character.conditions.0.attack": -2,
          "party.combatants.0.character.conditions.0.rounds": 180}),
    case("in the open, one evades two on 70%", "wilderness-evasion", bx.combat_round,
         fight_of([SWORDSMAN], [orc(count=2)], FLEE, meters=80, outdoors=True), [70], {STANDING: "RETREATED"}),
    case("and is pursued on 71", "wilderness-evasion", bx.combat_round,
         fight_of([SWORDSMAN], [orc(count=2)], FLEE, meters=80, outdoors=True), [71], {STANDING: "FIGHTING"}),
    case("the cornered cannot flee", "fighting-withdrawal", bx.combat_round,
         fight_of([SWORDSMAN], [orc()], FLEE, ours={"cornered": True}), [], Refused("fighting-withdrawal")),
    case("one who withdraws gives no chase", "evasion-attempt", bx.combat_round,
         fight_of([SWORDSMAN], [orc(speed=27, action="FLEE")], WITHDRAW, meters=30), [], {"winner": "PARTY"}),
    case("speed 27 escapes speed 18, whatever the speed of a magic-user who stays back", "dungeon-evasion",
         bx.combat_round, fight_of([KNIGHT, MAGE], [orc(speed=27, action="FLEE")], meters=30), [], {"winner": "PARTY"}),
    case("but not one who is ordered to follow", "running", bx.combat_round,
         fight_of([KNIGHT, MAGE], [orc(speed=27, action="FLEE")], {"who": "Mia", "action": "CLOSE"}, meters=40), [],
         {"winner": "UNDECIDED", "fight.meters": 31}),
)

# An orc hits armour class 9 on a 10.
test_leaving_on_a_tie = cases(
    case("a fugitive in melee is struck at +2, and then runs", "retreat", bx.combat_round,
         fight_of([SWORDSMAN], [orc()], FLEE, meters=0, first="BOTH"), [8, 3], {HP: 5, "fight.meters": 12}),
    case("one who withdraws is struck by the foe whom it kills", "fighting-withdrawal", bx.combat_round,
         fight_of([SWORDSMAN], [orc()], WITHDRAW, meters=0, first="BOTH"), [HIT, 4, 10, 3], {HP: 5, FOE_HP: 0}),
    case("two who withdraw both strike", "fighting-withdrawal", bx.combat_round,
         fight_of([SWORDSMAN], [orc(action="WITHDRAW")], WITHDRAW, meters=0, first="BOTH"), [HIT, 1, 10, 3],
         {HP: 5, FOE_HP: 3, "fight.meters": 12}),
    case("one who is killed stays where it fell", "", bx.combat_round,
         fight_of([SWORDSMAN | {"hp": 1}], [orc()], FLEE, meters=0, first="BOTH"), [8, 3], {HP: 0, "fight.meters": 0}),
    case("speed 54 catches speed 36 from 6 m, and strikes", "running", bx.combat_round,
         fight_of([SWORDSMAN], [orc(speed=54)], FLEE, meters=6, first="BOTH"), [8, 3], {HP: 5, "fight.meters": 0}),
    case("at equal speeds the gap holds", "running", bx.combat_round,
         fight_of([SWORDSMAN], [orc()], FLEE, meters=6, first="BOTH"), [], {"fight.meters": 6}),
)
# fmt: on


def test_an_encounter_starts_a_fight_with_its_distance_and_its_initiative():
    meeting = {"characters": [SWORDSMAN], "foes": [monster("orc", count=2)], "attitude": "ATTACKS"}
    fight = played(bx.encounter, meeting, [3, 3, 1, 2, 1, 6, 8, 7]).fight
    assert (fight.meters, fight.first, [each.hp for each in fight.monsters.combatants]) == (
        9,
        "MONSTERS",
        [8, 7],
    )
    first = played(bx.combat_round, {"fight": fight}, [HIT, 2, MISS, MISS]).fight
    assert (first.round, first.first, first.party.combatants[0].character.hp) == (1, None, 6)
    assert bx.combat_round({"fight": first}, faces=[*PARTY_FIRST, MISS, MISS, MISS]).text.startswith(
        "Round 2:"
    )


def test_surprise_passes_from_the_encounter_to_the_fight_and_a_lit_torch_gives_the_party_away():
    meeting = {"characters": [SWORDSMAN | {"lightTurns": 3}], "foes": [monster("bugbear", hp=9)], "meters": 3}
    # Bugbears surprise on 3 in 6.
    fight = played(bx.encounter, meeting, [3, 1, 1]).fight
    assert (fight.party.surprised, fight.monsters.surprised, fight.first) == (True, False, None)
    assert not played(bx.combat_round, {"fight": fight}, [MISS]).fight.party.surprised


def test_a_sling_reaches_three_times_as_far_outdoors():
    slinger, shoot = adventurer(equipment={"weapons": ["SLING"]}), {"who": "Bran", "action": "MISSILE"}
    call = fight_of([slinger], [monster("orc", hp=4)], shoot, IDLE, outdoors=True, meters=140)
    assert bx.combat_round(call, faces=[19, 4]).result.winner == "PARTY"


def test_a_combatant_goes_back_to_its_own_action_after_a_flight():
    call = fight_of([{"character": SWORDSMAN, "action": "WAIT"}], [orc()], FLEE, meters=9)
    fight = played(bx.combat_round, call, []).fight
    fight = played(bx.combat_round, {"fight": fight}, PARTY_FIRST).fight
    for orders in ([{"who": "Bran", "action": "WAIT"}, IDLE], [IDLE]):
        fight = played(bx.combat_round, {"fight": fight, "orders": orders}, PARTY_FIRST).fight
    bran = fight.party.combatants[0]
    assert (bran.action, bran.flees, bran.rounds_run, fight.meters) == ("WAIT", False, 2, 9)


def test_a_fugitive_who_reaches_a_dead_end_turns_and_fights():
    fight = played(bx.combat_round, fight_of([SWORDSMAN], [orc()], FLEE, meters=9), []).fight
    fight = fight.changed(party=fight.party.changed(cornered=True))
    for orders in ([], [{"who": "Bran", "action": "MELEE"}]):
        after = played(bx.combat_round, {"fight": fight, "orders": orders}, [*PARTY_FIRST, HIT, 4])
        assert (after.winner, after.party.combatants[0].flees) == ("PARTY", False)


def test_a_shot_at_a_fugitive_has_the_bonus_only_if_it_leaves_a_melee():
    foes = [orc(weapon="LONG_BOW", action="MISSILE", behind=20), orc(speed=9)]
    # At medium range, it takes a 10 to hit AC 9.
    chased = played(bx.combat_round, fight_of([SWORDSMAN], foes, FLEE, meters=0), [8, 3])
    assert chased.party.combatants[0].character.hp == 5
    call = fight_of([{"character": SWORDSMAN, "speed": 9}], foes, FLEE, meters=10)
    assert played(bx.combat_round, call, [9]).party.combatants[0].character.hp == 8
