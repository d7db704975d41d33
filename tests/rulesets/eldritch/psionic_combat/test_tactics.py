import pytest

from arbitre import eldritch
from tests.rulesets.eldritch.builders import TRANSLATION, challenge, character, monster

DECISIVE = {"tactic": "DECISIVE"}
DEFENSE = {"eldritch.damage-pool": "defense"}
THRUST_OR_CRUSH = ["MIND_THRUST", "PSYCHIC_CRUSH"]
BLANK, SHIELD, TOWER = ["MIND_BLANK"], ["THOUGHT_SHIELD"], ["TOWER_OF_IRON_WILL"]


def opens_with(sheet, opponent, opening="FIRST_ATTACK"):
    fight = challenge(sheet, opponent, ours=DECISIVE, opening=opening)
    return eldritch.duel(fight, seed="s").result.rounds[0].strikes[0].attack


def target(points, defenses=BLANK, attacks=()):
    return monster(300, attacks, defenses, defenseSpent=300 - points)


def test_equals_with_psychic_crush_draw_by_damage_and_mostly_settle_it_when_they_play_to_win():
    def undecided(tactic):
        side = {"tactic": tactic}
        return eldritch.duel.odds(challenge(monster(100), monster(100), ours=side, theirs=side), "winner")

    assert undecided("STRONGEST").chance("NEITHER") == pytest.approx(1)
    assert undecided("DECISIVE").chance("NEITHER") < 0.5


@pytest.mark.parametrize(("points", "attack"), [(80, "MIND_THRUST"), (81, "PSYCHIC_CRUSH")])
def test_it_wears_a_defence_down_only_if_it_can_then_stun(points, attack):
    # A potential of 60 is stunned by 41 attack points or more, which leaves five thrusts in 100 points.
    # Each takes 15 of its 29 from defence, and 1 for the mind blank.
    assert opens_with(monster(100, THRUST_OR_CRUSH), target(points)) == attack


@pytest.mark.parametrize(("points", "attack"), [(32, "MIND_THRUST"), (33, "PSYCHIC_CRUSH")])
def test_it_counts_the_attack_points_that_the_opponent_will_take(points, attack):
    # A thrust of 22 on its shield takes 11 attack points a round: it strikes with 100, 79, then 58.
    opponent = target(points, attacks=["MIND_THRUST"])
    assert opens_with(monster(100, THRUST_OR_CRUSH, SHIELD), opponent) == attack


@pytest.mark.parametrize(
    ("points", "answers", "attack"), [(80, [], "MIND_THRUST"), (46, ["MIND_THRUST"], "EGO_WHIP")]
)
def test_it_is_thrifty_when_points_are_short_and_strong_when_time_is(points, answers, attack):
    # A whip wears 23 for 15 points, and a thrust 16 for 10. Left alone, it has three whips or five thrusts to spare.
    # Under attack, it has two of either.
    sheet = monster(100, ["MIND_THRUST", "EGO_WHIP"], SHIELD)
    assert opens_with(sheet, target(points, attacks=answers)) == attack


@pytest.mark.parametrize(("answers", "attack"), [(["MIND_THRUST"], "MIND_THRUST"), ([], "PSYCHIC_CRUSH")])
def test_it_does_not_drop_its_only_guard_for_a_crush_if_the_opponent_can_strike(answers, attack):
    # A crush kills one time in four. Otherwise 60 attack points would stun it, and they cannot get past its tower.
    opponent = monster(300, answers, BLANK, attackSpent=240)
    assert opens_with(monster(100, THRUST_OR_CRUSH, TOWER), opponent) == attack


def test_against_an_unguarded_mind_it_takes_the_gravest_outcome():
    sheet = monster(130, ["EGO_WHIP", "PSYCHIC_CRUSH"], TOWER)
    assert opens_with(sheet, monster(50, potential=20), opening="SURPRISE") == "PSYCHIC_CRUSH"
    assert opens_with(sheet, monster(50, defenses=[], potential=20)) == "PSYCHIC_CRUSH"


def test_it_opens_with_a_crush_that_is_its_only_attack():
    assert opens_with(monster(130, ["PSYCHIC_CRUSH"], TOWER), monster(50)) == "PSYCHIC_CRUSH"


@pytest.mark.parametrize(
    ("rulings", "decided"),
    [({}, False), (DEFENSE, False), (TRANSLATION, False), (DEFENSE | TRANSLATION, True)],
)
def test_most_duels_of_equals_without_a_crush_are_decided_only_under_both_rulings(rulings, decided):
    sheets = [character("MAGIC_USER", count, potential=50) for count in (3, 6, 9, 12, 15)]
    winners = [
        eldritch.duel(challenge(each, each), seed="s", rulings=rulings).result.winner for each in sheets
    ]
    assert (winners.count("NEITHER") < len(winners) / 2) == decided


@pytest.mark.parametrize(("strength", "attack"), [(60, "PSYCHIC_CRUSH"), (61, "MIND_THRUST")])
def test_it_counts_the_attack_points_that_the_surprise_matrix_will_take(strength, attack):
    # A thrust empties the opponent's defence for 10 points, and the answer drains 10 more: 41 must be left to stun.
    sheet = monster(strength, THRUST_OR_CRUSH, [], potential=100)
    assert opens_with(sheet, monster(40, ["MIND_THRUST"], BLANK, defenseSpent=32)) == attack


@pytest.mark.parametrize(("points", "attack"), [(176, "MIND_THRUST"), (177, "PSYCHIC_CRUSH")])
def test_it_sees_a_win_in_the_twelfth_round_and_no_further(points, attack):
    # Eleven thrusts wear 16 each.
    assert opens_with(monster(200, THRUST_OR_CRUSH), target(points)) == attack


@pytest.mark.parametrize("tactic", ["STRONGEST", "THRIFTY", "CRUSH", "DECISIVE"])
def test_no_tactic_tries_a_crush_that_cannot_kill(tactic):
    # Against a tower, a crush has no chance up to a total strength of 90.
    fight = challenge(monster(45, ["PSYCHIC_CRUSH"]), target(300, TOWER), ours={"tactic": tactic})
    assert eldritch.duel(fight, seed="s").result.round_count == 0
