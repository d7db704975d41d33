from math import sqrt

import pytest

from arbitre import bx, dump
from tests.referee import BadField, case, cases
from tests.rulesets.bx.builders import FIREBALL, HIT, MISS, PARTY_FIRST, TIED, battle, hero, orc, sheet

ORCS = {"combatants": [{"hitDice": "1", "armorClass": 6}]}
TOAD = {"monster": {"id": "giant-toad"}, "name": "Toad", "hp": 12, "action": "WAIT"}
BELLY = {"kind": "SWALLOWED", "cause": "Toad", "by": "Toad", "damageEachRound": "1d6"}

# fmt: off
test_fight = cases(
    case("it lasts until a side is out", "monster-xp", bx.fight, battle(),
         [*TIED, MISS, HIT, 2, *PARTY_FIRST, HIT, 4], {"winner": "PARTY", "rounds": 2, "partyHp": 6, "xp": 10}),
    case("an archer who has withdrawn shoots again", "", bx.fight,
         battle([{"character": sheet(equipment={"weapons": ["LONG_BOW"]}), "action": "WITHDRAW"}]),
         [*TIED, MISS, MISS, *PARTY_FIRST, HIT, 6], {"winner": "PARTY", "rounds": 2}),
    case("or until the limit", "", bx.fight, battle(maxRounds=1), [*TIED, MISS, MISS],
         {"winner": "UNDECIDED", "xp": 0}),
    case("the routed count as defeated", "", bx.fight, battle(monsters=[orc(count=3)], theirs={"morale": 7}),
         [*PARTY_FIRST, HIT, 4, 6, 6], {"monstersRouted": True, "xp": 30}),
    case("so do those who flee from a party that flees", "", bx.fight,
         battle([hero(action="RETREAT")], [orc(action="RETREAT")]), TIED, {"winner": "NEITHER", "xp": 10}),
    case("the swallowed can neither flee nor surrender when morale breaks", "", bx.fight,
         battle([hero(hp=0), hero(), hero(hp=2, conditions=[BELLY])], [TOAD], {"morale": 7}),
         [*PARTY_FIRST, 6, 6, MISS, 2], {"party.1.standing": "ROUTED", "party.2.standing": "DEAD"}),
    case("a fight already over draws nothing", "", bx.fight, battle(monsters=[orc(hp=0)]), [], {"rounds": 0}),
    case("an initiative modifier needs individual initiative", "", bx.fight,
         {"party": ORCS, "monsters": {"combatants": [{"hitDice": "1", "armorClass": 6, "initiativeModifier": 1}]}},
         [], BadField("monsters.combatants.0.initiativeModifier")),
    case("a monster needs an armour class", "", bx.fight,
         {"party": ORCS, "monsters": {"combatants": [{"hitDice": "1"}]}}, [],
         BadField("monsters.combatants.0.armorClass")),
    case("a target must exist", "", bx.fight,
         {"party": ORCS, "monsters": {"combatants": [{"hitDice": "1", "armorClass": 6, "target": 1}]}}, [],
         BadField("monsters.combatants.0.target")),
    case("a two-handed sword may deal 10", "", bx.fight,
         battle([hero(weapon="TWO_HANDED_SWORD")], [orc(hp=10, action="WAIT")], variableDamage=True),
         [*PARTY_FIRST, HIT, 10], {"winner": "PARTY"}),
    case("one invulnerable monster may harm another", "", bx.fight,
         battle([orc(immunity="NEEDS_MAGIC")], [orc(immunity="NEEDS_MAGIC")], mightyMonstersHarm=True),
         [*PARTY_FIRST, HIT, 4], {"winner": "PARTY"}),
    case("a fight already won goes on until its helpless target is dead", "", bx.fight,
         battle([hero(target=0)], [orc(standing="DISABLED")]), [*TIED, 3, *PARTY_FIRST, 1],
         {"rounds": 2, "monsterDeaths": 1, "xp": 10}),
    case("but not for one who waits", "", bx.fight, battle([hero(target=0, action="WAIT")], [orc(standing="DISABLED")]),
         [], {"rounds": 0}),
    case("or as little as 1", "", bx.fight,
         battle([hero(weapon="TWO_HANDED_SWORD")], [orc(action="WAIT")], variableDamage=True, maxRounds=1),
         [*PARTY_FIRST, HIT, 1], {"monsters.0.hp": 3}),
)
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


def test_a_drained_caster_with_no_sheet_keeps_its_own_spell_only_while_its_level_allows():
    def spell_left(level):
        cleric = {"characterClass": "CLERIC", "level": level, "hp": 12, "armorClass": 5}
        sides = {
            "party": {"combatants": [cleric | {"spell": {"id": "cure light wounds"}}], "surprised": True},
            "monsters": {"combatants": [{"monster": {"id": "wight"}, "hp": 12}]},
        }
        return bx.fight(sides | {"maxRounds": 1}, faces=[19]).result.fight.party.combatants[0].spell

    assert spell_left(3)
    assert not spell_left(2)  # a cleric has no spell at level 1


def test_those_who_all_get_away_are_not_said_to_have_fallen():
    fled = bx.fight(battle([hero(action="RETREAT")], [orc(action="RETREAT")]), faces=TIED)
    assert fled.text.startswith("Neither side holds the field after 1 round")
