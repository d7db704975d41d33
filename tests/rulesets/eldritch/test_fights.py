from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from arbitre import eldritch
from arbitre.engine import dump
from arbitre.errors import BadInput
from tests.referee import played, refused
from tests.rulesets.eldritch.builders import (
    ATTACKS,
    DEFENSES,
    TRANSLATION,
    character,
    lasting,
    monster,
    shown,
)

rule = pytest.mark.rule

# The book's fighter at level 6: 95 points in each pool, psionic blast and mind blank.
RUSTIK = character(abilities=4, name="Rustik")


def meeting(attacker=RUSTIK, attack="PSIONIC_BLAST", defender=RUSTIK, *, distance=1, **declared):
    return {
        "attacker": {"sheet": attacker, "attack": attack},
        "defender": {"sheet": defender} | declared,
        "distance": distance,
    }


def pools(result):
    return [(sheet.attack_points, sheet.defense_points) for sheet in (result.attacker, result.defender)]


@rule("eldritch.combat-procedure", "eldritch.point-spending", "eldritch.psionic-damage")
def test_an_attack_comes_from_attack_a_defence_from_defence_and_damage_half_from_each():
    assert pools(played(eldritch.exchange, meeting())) == [(75, 95), (80, 79)]


def test_damage_can_all_come_from_defence():
    result = played(eldritch.exchange, meeting(), rulings={"eldritch.damage-pool": "defense"})
    assert pools(result) == [(75, 95), (95, 64)]


def test_the_translation_takes_half_of_every_cost_from_each_pool():
    assert pools(played(eldritch.exchange, meeting(), rulings=TRANSLATION)) == [(85, 85), (80, 79)]


def test_an_odd_point_of_damage_comes_from_defence_and_pools_stop_at_0():
    assert pools(played(eldritch.exchange, meeting(distance=4)))[1] == (88, 86)
    assert pools(played(eldritch.exchange, meeting(defender=RUSTIK | {"attackSpent": 90})))[1] == (0, 79)


@pytest.mark.parametrize(
    ("spent", "left"),
    [
        ({"attackSpent": 90}, (0, 69)),
        ({"defenseSpent": 90}, (69, 0)),
        ({"attackSpent": 90, "defenseSpent": 90}, (0, 0)),
    ],
)
def test_damage_that_one_pool_cannot_take_can_be_carried_over_to_the_other(spent, left):
    carried = {"eldritch.damage-overflow": "carried"}
    assert pools(played(eldritch.exchange, meeting(defender=RUSTIK | spent), rulings=carried))[1] == left


@rule("eldritch.initiative")
def test_the_higher_d100_plus_attack_points_strikes_first_and_ties_are_rolled_again():
    fight = meeting(monster(60), "MIND_THRUST", monster(70), defense="MIND_BLANK")
    fight["defender"]["attack"] = "PSIONIC_BLAST"
    fight["attacker"]["defense"] = "MIND_BLANK"
    result = played(eldritch.exchange, fight, [50, 40, 50, 41])
    assert dump(result.initiative) == {"attacker": 110, "defender": 111, "first": "DEFENDER"}
    # The blast leaves the attacker 120 - 1 - 30 = 89 points, and so a weaker row.
    assert [(strike.by, strike.damage) for strike in result.strikes] == [("DEFENDER", 30), ("ATTACKER", 18)]
    assert [strike.damage for strike in played(eldritch.exchange, fight | {"first": "ATTACKER"}).strikes] == [
        26,
        24,
    ]


def test_an_attack_that_damage_has_made_unaffordable_is_lost():
    fight = meeting(defender=RUSTIK | {"attackSpent": 70}) | {"first": "ATTACKER"}
    fight["defender"]["attack"] = "PSIONIC_BLAST"
    assert [strike.by for strike in played(eldritch.exchange, fight).strikes] == ["ATTACKER"]


@rule("eldritch.range-mastery")
def test_range_follows_from_distance_and_the_modes_mastery():
    assert refused(eldritch.exchange, meeting(distance=5)) == "eldritch.attack-range"
    (strike,) = played(eldritch.exchange, meeting(RUSTIK | {"level": 4}, distance=5)).strikes
    assert (strike.range, strike.damage) == ("MEDIUM", 24)


def test_a_surprised_defender_is_read_on_the_surprise_matrix_by_attack_points_before_paying():
    result = played(eldritch.exchange, meeting(defender=RUSTIK | {"potential": 30}) | {"surprise": True}, [2])
    expected = {
        "strikes.0.cell.row": "91-100",
        "strikes.0.outcome": "PSYCHIC_WOUND",
        "strikes.0.duration": lasting(2, "MONTHS"),
        "defender.condition": "PSYCHIC_WOUND",
        "defender.afflictions.0.turns": 60 * 144,
    }
    assert shown(result, expected) == expected
    assert refused(eldritch.exchange, meeting(dump(result.defender))) == "eldritch.special-matrix-effects"


@rule("eldritch.defence-exhausted")
@pytest.mark.parametrize("defender", [RUSTIK | {"defenseSpent": 95}, character(abilities=2)])
def test_with_no_defence_left_or_none_learnt_the_surprise_matrix_applies(defender):
    assert played(eldritch.exchange, meeting(defender=defender), [1] * 5).defender.condition == "STUNNED"


def test_lost_attack_points_stay_on_the_sheet_with_their_days():
    result = played(eldritch.exchange, meeting(monster(30), "MIND_THRUST") | {"surprise": True}, [3])
    assert pools(result)[1] == (65, 95)
    assert dump(result.defender.afflictions) == [{"outcome": "POINTS_LOST", "turns": 3 * 144, "points": 30}]
    assert result.defender.attack_spent == 0


def test_crippling_takes_every_ability_and_gives_no_strength_back():
    sheet = played(eldritch.exchange, meeting(monster(130)) | {"surprise": True}).defender
    assert (sheet.abilities, sheet.attack_modes, sheet.total_points, sheet.strength_lost) == ((), (), 0, 1)


@rule("eldritch.helm-strength")
def test_a_helm_lifts_its_wearer_to_a_higher_row():
    assert played(eldritch.exchange, meeting(monster(41))).strikes[0].damage == 9
    assert played(eldritch.exchange, meeting(monster(41, helm=True))).strikes[0].damage == 30


@rule("eldritch.psychic-crush")
def test_whoever_crushes_has_only_thought_shield_and_the_dead_do_not_strike_back():
    fight = meeting(monster(100), "PSYCHIC_CRUSH") | {"first": "ATTACKER"}
    fight["defender"]["attack"] = "PSIONIC_BLAST"
    assert played(eldritch.exchange, fight, [26]).strikes[1].defense == "THOUGHT_SHIELD"
    killing = played(eldritch.exchange, fight, [25])
    assert (len(killing.strikes), killing.defender.condition) == (1, "DEAD")
    assert (
        refused(eldritch.exchange, meeting(defender=dump(killing.defender)))
        == "eldritch.special-matrix-effects"
    )
    fight["attacker"]["defense"] = "TOWER_OF_IRON_WILL"
    assert refused(eldritch.exchange, fight) == "eldritch.psychic-crush"


@pytest.mark.parametrize(
    ("fight", "cited"),
    [
        (meeting(attack="EGO_WHIP"), "attack-mode-gain"),
        (meeting(defense="THOUGHT_SHIELD"), "defence-mode-gain"),
        (meeting(RUSTIK | {"attackSpent": 76}), "mode-costs"),
        (meeting(defender=monster(9), defense="TOWER_OF_IRON_WILL"), "mode-costs"),
    ],
)
def test_a_mode_must_be_held_and_paid_for(fight, cited):
    assert refused(eldritch.exchange, fight) == f"eldritch.{cited}"


def test_a_surprised_defender_cannot_declare_anything():
    with pytest.raises(BadInput, match="surprise"):
        eldritch.exchange(meeting(defense="MIND_BLANK") | {"surprise": True})


@rule("eldritch.non-psionic-threshold", "eldritch.helm-backlash")
def test_a_sheet_attacks_a_non_psionic_while_it_has_more_than_120_attack_points():
    onslaught = {"sheet": monster(140), "distance": 2, "intelligence": 12}
    result = played(eldritch.attack_non_psionic, onslaught, [11, 2])
    assert (result.save.target, result.save.effect, result.sheet.attack_points) == (12, "STUN", 120)
    assert (
        refused(eldritch.attack_non_psionic, onslaught | {"sheet": dump(result.sheet)})
        == "eldritch.non-psionic-threshold"
    )
    thrown_back = played(eldritch.attack_non_psionic, onslaught | {"factors": ["HELM_OF_TELEPATHY"]}, [8])
    assert dump(thrown_back.sheet.afflictions) == [{"outcome": "STUNNED", "turns": 3, "points": 0}]


def challenge(attacker, defender, *, ours=None, theirs=None, **more):
    return {
        "attacker": {"sheet": attacker} | (ours or {}),
        "defender": {"sheet": defender} | (theirs or {}),
        "distance": 1,
    } | more


def chance_to_lead(advantage):
    leads = [ours + advantage - theirs for ours in range(100) for theirs in range(100)]
    return sum(lead > 0 for lead in leads) / sum(lead != 0 for lead in leads)


def test_a_duel_between_equals_goes_as_worked_out_by_hand():
    result = played(eldritch.duel, challenge(RUSTIK, RUSTIK), [100, 1])
    after = [
        (each.attacker.attack, each.attacker.defense, each.defender.attack, each.defender.defense)
        for each in result.rounds
    ]
    # Round 2: 139 points blast for 30, and the 108 left answer for 18.
    # Round 3: 100 points blast for 13, which leaves the defender too few to answer.
    assert after == [(60, 79, 60, 79), (31, 69, 25, 63), (11, 69, 19, 55)]
    assert (result.winner, result.outcome, result.round_count) == ("NEITHER", None, 3)
    assert pools(result) == [(11, 69), (19, 55)]


def test_a_duel_ends_when_a_defence_gives_way():
    fight = challenge(monster(200), monster(30, defenses=["MIND_BLANK"]), theirs={"tactic": "DEFENSIVE"})
    result = played(eldritch.duel, fight)
    # Two whips of 43 empty the defence; then 170 attack points against a potential of 60 control it.
    assert [each.strikes[0].attack for each in result.rounds] == ["EGO_WHIP", "EGO_WHIP", "ID_INSINUATION"]
    assert (result.winner, result.outcome, result.defender.condition) == (
        "ATTACKER",
        "CONTROLLED",
        "CONTROLLED",
    )


def test_lists_of_modes_repeat_and_skip_what_cannot_be_paid_for():
    ours = {"attacks": ["PSIONIC_BLAST", "MIND_THRUST"]}
    theirs = {"tactic": "DEFENSIVE", "defenses": ["MIND_BLANK", "MENTAL_BARRIER", "THOUGHT_SHIELD"]}
    result = played(eldritch.duel, challenge(monster(70), monster(300), ours=ours, theirs=theirs))
    assert [each.strikes[0].attack_cost for each in result.rounds] == [20, 10, 20, 10, 10]
    assert [each.strikes[0].defense_cost for each in result.rounds] == [1, 4, 2, 1, 4]


@pytest.mark.parametrize(
    ("tactic", "attack"), [("STRONGEST", "EGO_WHIP"), ("THRIFTY", "MIND_THRUST"), ("CRUSH", "PSYCHIC_CRUSH")]
)
def test_a_tactic_picks_its_attack_from_the_matrix(tactic, attack):
    fight = challenge(monster(100), RUSTIK, ours={"tactic": tactic})
    first = eldritch.duel(fight | {"opening": "FIRST_ATTACK"}, seed="s").result.rounds[0]
    assert ([strike.attack for strike in first.strikes], first.initiative) == ([attack], None)


def test_surprise_can_end_a_duel_at_once():
    result = played(eldritch.duel, challenge(RUSTIK, RUSTIK, opening="SURPRISE"), [1] * 5)
    assert (result.winner, result.outcome, result.round_count) == ("ATTACKER", "STUNNED", 1)
    assert (
        refused(eldritch.duel, challenge(RUSTIK, RUSTIK, opening="SURPRISE", distance=9))
        == "eldritch.combat-procedure"
    )


def test_initiative_sets_the_order_for_the_whole_duel_unless_ruled_each_round():
    def leaders(faces, **envelope):
        rounds = played(eldritch.duel, challenge(RUSTIK, RUSTIK), faces, **envelope).rounds
        return [each.strikes[0].by for each in rounds]

    assert leaders([1, 100]) == ["DEFENDER"] * 3
    each_round = {"eldritch.duel-initiative": "each-round"}
    assert leaders([1, 100, 100, 1, 100, 1], rulings=each_round) == ["DEFENDER", "ATTACKER", "ATTACKER"]


def test_the_odds_of_four_crushes_are_exact():
    fight = challenge(monster(100), monster(300, [], ["MIND_BLANK"]), ours={"attacks": ["PSYCHIC_CRUSH"]})
    # 200, 175, 150 and 125 points are all on the last row: 25% each.
    assert eldritch.duel.odds(fight, "winner").chance("ATTACKER") == 1 - Fraction(3, 4) ** 4


def test_the_odds_of_a_duel_with_initiative_each_round_match_every_order_of_play():
    fight, each_round = challenge(RUSTIK, RUSTIK), {"eldritch.duel-initiative": "each-round"}
    expected = Counter()
    for order in product([(100, 1), (1, 100)], repeat=3):
        result = eldritch.duel(
            fight, faces=[face for pair in order for face in pair], rulings=each_round
        ).result
        chance = 1
        before = (95, 95)
        for faces, fought in zip(order, result.rounds, strict=True):
            share = chance_to_lead(before[0] - before[1])
            chance *= share if faces == (100, 1) else 1 - share
            before = (fought.attacker.attack, fought.defender.attack)
        expected[result.attacker.total_points] += chance
    odds = eldritch.duel.odds(fight, "attacker.totalPoints", rulings=each_round)
    assert {int(each.value): each.probability for each in odds.outcomes} == pytest.approx(expected, abs=1e-6)


def test_a_long_duel_with_initiative_each_round_gets_thousands_of_samples():
    fight = challenge(character("MAGIC_USER", 18), character("CLERIC", 18))
    odds = eldritch.duel.odds(fight, "winner", rulings={"eldritch.duel-initiative": "each-round"})
    assert odds.samples >= 3000


def test_between_defenceless_psionics_initiative_decides_the_odds():
    odds = eldritch.duel.odds(challenge(monster(100, defenses=[]), monster(90, defenses=[])), "winner")
    assert odds.method == "EXACT"
    assert float(odds.chance("ATTACKER")) == pytest.approx(chance_to_lead(10), abs=1e-6)


@pytest.mark.parametrize("rulings", [{}, TRANSLATION])
def test_any_duel_ends_and_its_sheets_agree_with_its_last_round(rulings):
    chance = Random(4)

    def duelist():
        modes = [chance.sample(each, chance.randint(1, 5)) for each in (ATTACKS, DEFENSES)]
        sheet = monster(
            chance.randint(25, chance.choice([60, 500])), *modes, potential=chance.randint(1, 100)
        )
        return {"sheet": sheet, "tactic": chance.choice(["STRONGEST", "THRIFTY", "CRUSH"])}

    for seed in range(40):
        fight = {"attacker": duelist(), "defender": duelist(), "distance": 1}
        result = eldritch.duel(fight, seed=str(seed), rulings=rulings).result
        if result.rounds:
            last = result.rounds[-1]
            assert pools(result) == [(each.attack, each.defense) for each in (last.attacker, last.defender)]
        assert (result.defender.condition is not None) == (result.winner == "ATTACKER")
        assert (result.attacker.condition is not None) == (result.winner == "DEFENDER")


@rule("eldritch.matrix-b")
def test_attacks_are_ranked_against_a_known_defence_or_the_best_answer():
    question = {"sheet": monster(100), "opponent": monster(100), "distance": 1}
    known = played(eldritch.best_modes, question | {"opponentDefense": "MIND_BLANK"})
    assert [(each.damage, each.kill_chance) for each in known.attacks] == [
        (43, 0),
        (30, 0),
        (29, 0),
        (17, 0),
        (0, 25),
    ]
    unknown = played(eldritch.best_modes, question)
    assert [(each.attack, each.against, each.damage) for each in unknown.attacks[:2]] == [
        ("ID_INSINUATION", "MIND_BLANK", 17),
        ("MIND_THRUST", "INTELLECT_FORTRESS", 10),
    ]


def test_defences_are_ranked_by_the_points_that_go_and_first_by_the_chance_of_death():
    question = {"sheet": monster(100), "opponent": monster(100), "distance": 1}
    blast = played(eldritch.best_modes, question | {"opponentAttack": "PSIONIC_BLAST"})
    assert [each.damage + each.cost for each in blast.defenses] == [15, 21, 22, 29, 31]
    assert [each.kill_chance for each in played(eldritch.best_modes, question).defenses] == [4, 7, 13, 18, 25]
    # At 3 m no crush can come, and the shield's worst, 80% of a whip's 33 plus 2, is the least.
    assert played(eldritch.best_modes, question | {"distance": 3}).best_defense == "THOUGHT_SHIELD"


def test_against_a_surprised_opponent_attacks_are_ranked_by_their_outcome():
    question = {
        "sheet": monster(130),
        "opponent": monster(100, potential=20),
        "distance": 1,
        "surprise": True,
    }
    attacks = played(eldritch.best_modes, question).attacks
    assert [each.outcome for each in attacks] == ["DEAD", "DEAD", "DEAD", "CONTROLLED", "IDIOCY"]
    assert attacks[0].attack == "MIND_THRUST"


@rule("eldritch.psychic-crush")
@pytest.mark.parametrize(("defenses", "best"), [(DEFENSES, "THOUGHT_SHIELD"), (["TOWER_OF_IRON_WILL"], None)])
def test_the_best_defence_beside_a_psychic_crush_is_thought_shield_or_none(defenses, best):
    figures = {"attackStrength": 100, "attacks": ["PSYCHIC_CRUSH"], "defenses": defenses}
    question = {
        "sheet": {"potential": 50, "monster": figures},
        "opponent": monster(100),
        "distance": 1,
        "opponentAttack": "PSIONIC_BLAST",
    }
    advice = played(eldritch.best_modes, question)
    assert advice.defenses[0].defense == "TOWER_OF_IRON_WILL"
    assert (advice.best_attack, advice.best_defense) == ("PSYCHIC_CRUSH", best)
