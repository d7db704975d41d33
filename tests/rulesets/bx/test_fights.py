from fractions import Fraction
from math import sqrt

import pytest

from arbitre import bx, dump
from tests.referee import played, refused
from tests.rulesets.bx.casebook import case, cases, check, refusals, sheet

PARTY_FIRST, MONSTERS_FIRST, TIED = [6, 1], [1, 6], [3, 3]
HIT, MISS = 19, 2
FIREBALL = {"damage": "2d6", "save": "SPELLS", "targets": 2}
CURSED = {"character": sheet(equipment={"armor": "CHAINMAIL", "armorBonus": -1}), "action": "WAIT"}


def hero(**fields):
    return {"characterClass": "FIGHTER", "level": 1, "hp": 8, "armorClass": 5} | fields


def orc(**fields):
    return {"hitDice": "1", "hp": 4, "armorClass": 6} | fields


def battle(party=None, monsters=None, ours=None, theirs=None, **options):
    return {
        "party": {"combatants": party or [hero()]} | (ours or {}),
        "monsters": {"combatants": monsters or [orc()]} | (theirs or {}),
    } | options


# fmt: off
@cases(
    case("the winner of initiative kills first", "combat-sequence initiative attack-roll damage-roll damage-and-death",
         battle(), [*PARTY_FIRST, 13, 4], winner="PARTY", monster_deaths=1),
    case("on a tie both can die", "", battle([hero(hp=1)]), [*TIED, HIT, 4, HIT, 1], winner="NEITHER"),
    case("a slow weapon strikes last", "slow-weapons", battle([hero(weapon="POLE_ARM")], variableDamage=True),
         [*PARTY_FIRST, HIT, 3, HIT, 10], party__combatants__0__hp=5, winner="PARTY"),
    case("missiles come before melee", "", battle([hero(), hero(weapon="SLING")]), [*PARTY_FIRST, HIT, 4],
         winner="PARTY"),
    case("the surprised do nothing", "surprise-effects", battle(ours={"surprised": True}), [HIT, 3],
         party__combatants__0__hp=5, party__surprised=False),
    case("each may roll initiative", "individual-initiative",
         battle([hero(initiativeModifier=2)], individualInitiative=True), [3, 4, HIT, 4], winner="PARTY"),
    case("a monster makes all its attacks", "", battle(monsters=[orc(damage=["1d3", "1d3", "1d8"])]),
         [*MONSTERS_FIRST, HIT, 3, MISS, HIT, 5], winner="MONSTERS"),
    case("hit points not given are rolled", "monster-hit-points",
         battle([hero(hp=None, level=2)], [orc(hp=None, hitDice="1+1")]), [3, 4, 8, *TIED, MISS, MISS],
         party__combatants__0__hp=7, monsters__combatants__0__hp=9),
    case("the first death tests morale before they act", "morale morale-triggers",
         battle(monsters=[orc(count=3)], theirs={"morale": 7}), [*PARTY_FIRST, HIT, 4, 4, 4],
         winner="PARTY", monsters__combatants__2__standing="ROUTED"),
    case("a check passed is remembered", "", battle(monsters=[orc(count=3)], theirs={"morale": 7}),
         [*PARTY_FIRST, HIT, 4, 3, 4, MISS, MISS], monsters__checks_passed=1, monsters__first_death_checked=True),
    case("exactly half out of the fight tests morale", "",
         battle(monsters=[orc(), orc(standing="DISABLED")], theirs={"morale": 7}), [*MONSTERS_FIRST, 4, 4],
         monsters__combatants__0__standing="ROUTED"),
    case("those who retreated are no losses", "",
         battle(monsters=[orc(), orc(standing="RETREATED")], theirs={"morale": 7}), [*MONSTERS_FIRST, MISS, MISS],
         monsters__half_checked=False),
    case("a goblin has at least 1 hit point", "", battle(monsters=[orc(hitDice="1-1", hp=None)]),
         [1, *TIED, MISS, MISS], monsters__combatants__0__hp=1),
    case("Wisdom counts against a spell", "",
         battle([{"character": sheet(abilities={"wisdom": 13}), "action": "WAIT"}], [orc(spell=FIREBALL)]),
         [*MONSTERS_FIRST, 3, 3, 15], party__combatants__0__character__hp=5),
    case("but not against breath", "",
         battle([{"character": sheet(abilities={"wisdom": 13}), "action": "WAIT"}],
                [orc(spell=FIREBALL | {"save": "BREATH"})]),
         [*MONSTERS_FIRST, 3, 3, 14], party__combatants__0__character__hp=2),
    case("5 HD may count as magic", "",
         battle([hero(immunity="NEEDS_MAGIC")], [orc(hitDice="5")], mightyMonstersHarm=True),
         [*MONSTERS_FIRST, HIT, 3, MISS], party__combatants__0__hp=5),
    case("4+1 HD may not", "", battle([hero(immunity="NEEDS_MAGIC")], [orc(hitDice="4+1")], mightyMonstersHarm=True),
         [*MONSTERS_FIRST, HIT, MISS], party__combatants__0__hp=8),
    case("morale 2 never strikes", "", battle(theirs={"morale": 2}), MONSTERS_FIRST, winner="PARTY"),
    case("two fight abreast in 3 m", "frontage", battle(monsters=[orc(count=5)], passageMeters=3),
         [*MONSTERS_FIRST, MISS, MISS, MISS], winner="UNDECIDED"),
    case("the rear rank is out of reach", "", battle([hero(), hero(hp=1)], [orc(target=1)], abreast=1),
         [*MONSTERS_FIRST, HIT, 3, MISS], party__combatants__0__hp=5, party_deaths=0),
    case("a target can be chosen", "", battle([hero(target=1)], [orc(action="WAIT"), orc(action="WAIT")]),
         [*PARTY_FIRST, HIT, 4], monsters__combatants__1__standing="DEAD"),
    case("a retreat is struck at +2 without its shield", "retreat", battle([hero(action="RETREAT", shield=True)]),
         [*PARTY_FIRST, 11, 2], party__combatants__0__hp=6, party__combatants__0__standing="RETREATED"),
    case("a withdrawal still strikes", "fighting-withdrawal", battle([hero(action="WITHDRAW")]),
         [*PARTY_FIRST, HIT, 4], winner="PARTY"),
    case("a spell strikes many, and a save halves it", "cast-spell saving-throw save-effect",
         battle([hero(spell=FIREBALL)], [orc(count=2)]), [*PARTY_FIRST, 3, 3, 15, 16, MISS],
         monster_deaths=1, monsters__combatants__1__hp=1, party__combatants__0__spell=None),
    case("a caster hit first loses it", "spell-interruption", battle([hero(spell=FIREBALL)]),
         [*MONSTERS_FIRST, HIT, 1], monsters__combatants__0__hp=4, party__combatants__0__spell=None),
    case("a tie does not interrupt", "", battle([hero(spell={"disables": True})], [orc(action="MISSILE")]),
         [*TIED, HIT, 1], monsters__combatants__0__standing="DISABLED"),
    case("plain steel cannot hurt some", "invulnerability", battle(monsters=[orc(immunity="NEEDS_MAGIC")]),
         [*PARTY_FIRST, HIT, MISS], monsters__combatants__0__hp=4),
    case("a foe can be subdued", "subdual", battle(ours={"subduing": True}), [*PARTY_FIRST, HIT, 4],
         monsters__combatants__0__standing="SUBDUED", monsters__combatants__0__hp=4),
    case("a sling stone is blunt enough to subdue", "", battle([hero(weapon="SLING")], ours={"subduing": True}),
         [*PARTY_FIRST, HIT, 4], monsters__combatants__0__standing="SUBDUED"),
    case("a deadly fight reveals cursed armour", "cursed-armour", battle([CURSED]), [*TIED, MISS],
         party__combatants__0__character__equipment__curse_revealed=True),
    case("a fight to subdue does not", "", battle([CURSED], theirs={"subduing": True}), [*TIED, MISS],
         party__combatants__0__character__equipment__curse_revealed=False),
    case("a two-handed weapon leaves no hand for the shield", "",
         battle([{"character": sheet(equipment={"shield": True, "weapons": ["POLE_ARM"]})}]),
         [*MONSTERS_FIRST, 10, 3, MISS], party__combatants__0__character__hp=5),
    case("a one-handed weapon does", "",
         battle([{"character": sheet(equipment={"shield": True, "weapons": ["SWORD", "POLE_ARM"]})}]),
         [*MONSTERS_FIRST, 10, MISS], party__combatants__0__character__hp=8),
    case("a sheet brings Strength, and comes back hurt", "",
         battle([{"character": sheet(abilities={"strength": 16}, equipment={"weapons": ["SWORD"]})}]),
         [*MONSTERS_FIRST, 10, 3, 11, 2], winner="PARTY", party__combatants__0__character__hp=5),
    case("its bow brings Dexterity to the attack alone", "",
         battle([{"character": sheet(abilities={"strength": 18, "dexterity": 18},
                                     equipment={"weapons": ["LONG_BOW"]})}]),
         [*PARTY_FIRST, 10, 1, MISS], monsters__combatants__0__hp=3),
)
def test_a_round(input, faces, expected):
    check(bx.combat_round, input, faces, expected)


@refusals(
    ("the cornered cannot withdraw", "fighting-withdrawal", battle([hero(action="WITHDRAW")], ours={"cornered": True})),
    ("an adventurer attacks once", "round-actions", battle([hero(damage=["1d6", "1d6"])])),
    ("shooting takes a weapon", "round-actions", battle([{"character": sheet(), "action": "MISSILE"}])),
    ("a cleric has no sword", "class-eligibility", battle([hero(characterClass="CLERIC", weapon="SWORD")])),
)
def test_impossible_rounds(rule, input):
    assert refused(bx.combat_round, input) == rule


@cases(
    case("it lasts until a side is out", "monster-xp", battle(), [*TIED, MISS, HIT, 2, *PARTY_FIRST, HIT, 4],
         winner="PARTY", rounds=2, party_hp=6, xp=10),
    case("an archer who has withdrawn shoots again", "",
         battle([{"character": sheet(equipment={"weapons": ["LONG_BOW"]}), "action": "WITHDRAW"}]),
         [*TIED, MISS, MISS, *PARTY_FIRST, HIT, 6], winner="PARTY", rounds=2),
    case("or until the limit", "", battle(maxRounds=1), [*TIED, MISS, MISS], winner="UNDECIDED", xp=0),
    case("the routed count as defeated", "", battle(monsters=[orc(count=3)], theirs={"morale": 7}),
         [*PARTY_FIRST, HIT, 4, 6, 6], monsters_routed=True, xp=30),
)
def test_a_fight(input, faces, expected):
    check(bx.fight, input, faces, expected)
# fmt: on


@pytest.mark.parametrize("individual", [False, True])
@pytest.mark.parametrize("seed", "abcdef")
def test_rounds_sent_back_one_by_one_make_the_same_fight(seed, individual):
    party = [
        hero(count=2, hp=None, name="Guard"),
        hero(spell=FIREBALL),
        hero(weapon="CROSSBOW", action="MISSILE"),
    ]
    monsters = [orc(count=4, hp=None), orc(hitDice="2", hp=9, damage=["1d4", "1d4"], action="WITHDRAW")]
    sides = battle(
        party, monsters, {"surprised": True}, {"morale": 9}, individualInitiative=individual, abreast=3
    )
    whole = bx.fight(sides, seed=seed)
    faces = [draw.face for draw in whole.draws]
    for _ in range(whole.result.rounds):
        fought = bx.combat_round(sides, faces=faces)
        faces = fought.unused_faces
        sides |= {"party": dump(fought.result.party), "monsters": dump(fought.result.monsters)}
    assert (fought.result.winner, faces) == (whole.result.winner, ())
    assert [one.hp for one in fought.result.party.combatants] == [one.hp for one in whole.result.party]


def test_the_odds_of_a_duel_match_its_closed_form():
    """One blow kills. The hero hits on 13 and the orc on 14, and a tied round lets both strike."""
    ours, theirs, lead = 8 / 20, 7 / 20, 15 / 36
    win = lead * ours + (1 - lead) * ours * (1 - theirs)
    expected = win / (1 - (1 - ours) * (1 - theirs))
    odds = bx.fight.odds(battle([hero(hp=1)], [orc(hp=1)]), "winner")
    assert float(odds.chance("PARTY")) == pytest.approx(expected, abs=4 * sqrt(0.25 / (odds.samples or 1e8)))


def test_a_party_against_a_warband_gets_thousands_of_samples():
    warband = battle([hero(count=6, level=2, hp=None)], [orc(count=16, hp=None)], theirs={"morale": 8})
    assert bx.fight.odds(warband, "partyDeaths").samples >= 2000


@pytest.mark.parametrize("options", [{}, {"individualInitiative": True, "ties": "REROLL"}])
def test_the_largest_fight_stops_undecided_before_it_runs_out_of_dice(options):
    horde = [orc(count=60, hitDice="50", hp=None, damage=["1d4", "2d4"])]
    fought = bx.fight(battle(horde, horde, maxRounds=100, **options), seed="horde")
    assert fought.result.winner == "UNDECIDED"
    assert 8000 < len(fought.draws) <= 10_000


@pytest.mark.parametrize(
    ("damage", "faces", "dealt"),
    [("d4", [4], 4), ("2d4+1", [1, 2], 4), ("1d6-2", [1], 1), ("3", [], 3), ("2d6kh1", [2, 5], 5)],
)
def test_a_monster_deals_its_printed_damage(damage, faces, dealt):
    sides = battle([hero(action="WAIT")], [orc(damage=[damage])])
    assert played(bx.combat_round, sides, [*MONSTERS_FIRST, HIT, *faces]).party.combatants[0].hp == 8 - dealt


def test_the_odds_of_a_round_follow_each_wound():
    """The orc hits on 14, for 1d6."""
    odds = bx.combat_round.odds(battle([hero(action="WAIT")]), "party.combatants.0.hp")
    assert (odds.chance("8"), odds.chance("2")) == (Fraction(13, 20), Fraction(7, 120))


@pytest.mark.rule("bx.outdoor-scale")
@pytest.mark.parametrize(("action", "faces", "meters"), [("RETREAT", [], 36), ("WITHDRAW", [MISS], 18)])
def test_leaving_a_melee_outdoors_covers_three_times_the_ground(action, faces, meters):
    sides = battle([hero(action=action)], [orc(action="WAIT")], outdoors=True)
    steps = bx.combat_round(sides, faces=[*PARTY_FIRST, *faces]).steps
    assert any(f" {meters} m" in step.text for step in steps)


def test_a_fight_already_over_draws_nothing():
    assert played(bx.fight, battle(monsters=[orc(hp=0)])).rounds == 0
