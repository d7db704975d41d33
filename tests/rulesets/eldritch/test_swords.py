from fractions import Fraction

import pytest

from arbitre import eldritch
from arbitre.engine import dump
from arbitre.errors import BadInput
from tests.referee import played, refused
from tests.rulesets.eldritch.builders import lasting

rule = pytest.mark.rule

PLAIN = {"rollPurpose": False}
PRIMARY = """
    1-15:SHIFTING_WALLS 16-30:SLOPING_PASSAGES 31-40:SECRET_DOORS 41-50:TRAPS 51-60:SEE_INVISIBLE
    61-70:EVIL_OR_GOLD 71-80:FOOD 81-90:MAGIC 91-95:GEMS
"""
EXTRAORDINARY = """
    1-10:CLAIRAUDIENCE 11-20:CLAIRVOYANCE 21-30:ESP 31-40:TELEPATHY 41-50:TELEKINESIS 51-59:TELEPORTATION
    60-68:X_RAY_VISION 69-77:ILLUSIONS 78-82:LEVITATION 83-87:FLYING 88-92:HEALING 93-97:STRENGTH
"""


def ends(rows):
    return [(int(roll), row.split(":")[1]) for row in rows.split() for roll in row.split(":")[0].split("-")]


def forged(faces, forging=PLAIN):
    return played(eldritch.magic_sword, forging, faces).sword


def gifts(sword):
    return {held.gift: held.multiplier for held in sword.gifts}


def sword(alignment="LAWFUL", intelligence=10, egoism=10, **more):
    return {"alignment": alignment, "intelligence": intelligence, "egoism": egoism} | more


def purposeful(alignment, purpose):
    return sword(alignment, 12, 12, hasPurpose=True, purpose=purpose)


@rule("eldritch.sword-alignment")
def test_most_swords_are_lawful_and_most_life_draining_ones_chaotic():
    rolls = (65, 66, 90, 91)
    assert [forged([roll, 1]).alignment for roll in rolls] == ["LAWFUL", "NEUTRAL", "NEUTRAL", "CHAOTIC"]
    draining = PLAIN | {"lifeDraining": True}
    assert [forged([roll, 1], draining).alignment for roll in rolls] == [
        "CHAOTIC",
        "NEUTRAL",
        "NEUTRAL",
        "LAWFUL",
    ]


@rule("eldritch.sword-intelligence")
@pytest.mark.parametrize(
    ("faces", "powers", "communication", "languages", "reads", "egoism"),
    [
        ([6], 0, None, 0, False, 0),
        ([7, 1, 12], 1, "EMPATHY", 0, False, 12),
        ([8, 1, 16, 3], 2, "EMPATHY", 0, False, 3),
        ([9, 1, 16, 31, 3], 3, "EMPATHY", 0, False, 3),
        ([10, 1, 16, 31, 1, 3], 3, "SPEECH", 1, False, 3),
        ([11, 1, 16, 31, 1, 3], 3, "SPEECH", 1, True, 3),
        ([12, 1, 16, 31, 1, 1, 3], 4, "TELEPATHY", 1, True, 3),
    ],
)
def test_intelligence_gives_powers_speech_and_an_egoism(
    faces, powers, communication, languages, reads, egoism
):
    made = forged([1, *faces])
    assert (len(made.gifts), made.communication, made.languages, made.reads_magic, made.egoism) == (
        powers,
        communication,
        languages,
        reads,
        egoism,
    )


@rule("eldritch.sword-primary-powers", "eldritch.sword-extraordinary")
def test_every_row_of_the_two_tables_of_powers_is_the_books():
    for roll, gift in ends(PRIMARY):
        assert gifts(forged([1, 7, roll, 1])) == {gift: 1}
    for roll, gift in ends(EXTRAORDINARY):
        assert gifts(forged([1, 7, 100, roll, 1])) == {gift: 1}


def test_the_last_rows_give_more_rolls_which_ignore_those_rows():
    assert gifts(forged([1, 7, 96, 99, 41, 100, 21, 1])) == {"TRAPS": 1, "ESP": 1}
    assert gifts(forged([1, 7, 100, 98, 100, 1, 98, 11, 1])) == {"CLAIRAUDIENCE": 1, "CLAIRVOYANCE": 1}
    assert len(forged([1, 7, 100, 100, 1, 11, 21, 1]).gifts) == 3


@rule("eldritch.sword-duplicate-power")
def test_a_power_rolled_twice_is_doubled():
    assert gifts(forged([1, 8, 41, 50, 1])) == {"TRAPS": 2}


@rule("eldritch.sword-languages")
def test_languages_follow_their_table_with_90_in_the_lower_band():
    rolls = [[50], [51], [70], [71], [85], [86], [90], [91], [99], [100, 100, 51, 99]]
    assert [forged([1, 10, 1, 16, 31, *each, 1]).languages for each in rolls] == [
        1,
        2,
        2,
        3,
        3,
        4,
        4,
        5,
        5,
        7,
    ]


@rule("eldritch.sword-purpose")
def test_one_sword_in_ten_has_a_purpose_and_the_highest_scores():
    assert not forged([1, 90, 1], {}).has_purpose
    made = forged([1, 91, 1, 16, 31, 1, 1], {"purpose": "DEFEAT_CHAOS"})
    assert (made.intelligence, made.egoism, made.purpose, len(made.gifts)) == (12, 12, "DEFEAT_CHAOS", 4)
    assert forged([1, 91, 1, 16, 31, 1, 1], {"purpose": "DEFEAT_LAW"}).purpose is None


@rule("eldritch.sword-alignment-damage")
@pytest.mark.parametrize(
    ("blade", "taker", "dice"),
    [
        ("LAWFUL", "CHAOTIC", [6, 5]),
        ("CHAOTIC", "LAWFUL", [6, 5]),
        ("NEUTRAL", "LAWFUL", [5]),
        ("CHAOTIC", "NEUTRAL", [5]),
    ],
)
def test_a_sword_burns_a_taker_of_another_alignment_and_half_as_much_under_orders(blade, taker, dice):
    grasp = {"sword": sword(blade), "alignment": taker, "intelligence": 10, "strength": 10}
    assert played(eldritch.take_sword, grasp, dice).damage == sum(dice)
    assert played(eldritch.take_sword, grasp | {"underOrders": True}, dice).damage == sum(dice) // 2
    assert played(eldritch.take_sword, grasp | {"alignment": blade}).damage == 0


@rule("eldritch.sword-takeover")
def test_a_sword_that_leads_by_6_controls_its_taker():
    grasp = {"sword": sword("CHAOTIC"), "alignment": "NEUTRAL", "intelligence": 7, "strength": 7}
    taken = played(eldritch.take_sword, grasp, [1])
    assert (taken.controlled, taken.alignment) == (True, "CHAOTIC")
    assert not played(eldritch.take_sword, grasp | {"strength": 8}, [1]).controlled
    assert played(
        eldritch.take_sword,
        grasp | {"strength": 18},
        [1],
        rulings={"eldritch.takeover-score": "intelligence"},
    ).controlled


CLASH = {"sword": sword(), "intelligence": 10, "strength": 10}


@rule("eldritch.sword-influence-scores")
@pytest.mark.parametrize(
    ("state", "dice", "score"),
    [
        ({"damagePercent": 9}, [6], 26),
        ({"damagePercent": 10}, [4], 16),
        ({"damagePercent": 50}, [4], 16),
        ({"tired": True}, [4], 16),
        ({"damagePercent": 51}, [4, 4], 12),
        ({"magicalStrain": True, "intelligence": 3, "strength": 3}, [4, 4], 0),
    ],
)
def test_the_wielders_state_alters_intelligence_plus_strength(state, dice, score):
    blade = sword(gifts=[{"gift": "FLYING"}, {"gift": "TRAPS"}, {"gift": "ESP"}])
    call = eldritch.sword_contest(CLASH | {"sword": blade} | state, faces=dice, seed="s")
    assert (call.result.sword_score, call.result.wielder_score) == (22, score)
    assert [draw.sides for draw in call.draws[: len(dice)]] == dice


@rule("eldritch.sword-influence")
@pytest.mark.parametrize(
    ("faces", "winner"),
    [([6], "WIELDER"), ([5, 75], "WIELDER"), ([2, 76], "SWORD"), ([1, 50], "WIELDER"), ([1, 51], "SWORD")],
)
def test_the_higher_score_prevails_always_three_times_in_four_or_half_the_time(faces, winner):
    assert played(eldritch.sword_contest, CLASH, faces).winner == winner


def test_the_odds_of_a_contest_average_over_the_wielders_state():
    assert (
        eldritch.sword_contest.odds(CLASH, "winner").chance("WIELDER")
        == (Fraction(1, 2) + 4 * Fraction(3, 4) + 1) / 6
    )


@rule("eldritch.sword-long-term")
@pytest.mark.parametrize(
    ("level", "occasion", "untested_winner"),
    [
        (4, "BETTER_WEAPON", "SWORD"),
        (16, None, "WIELDER"),
        (5, "BETTER_WEAPON", None),
        (8, "STRESS", "SWORD"),
        (9, "STRESS", None),
    ],
)
def test_the_gap_between_egoism_and_level_decides_when_to_test(level, occasion, untested_winner):
    result = played(
        eldritch.sword_contest, CLASH | {"level": level, "occasion": occasion}, [] if untested_winner else [6]
    )
    assert (result.tested, result.winner) == (untested_winner is None, untested_winner or "WIELDER")


@rule("eldritch.sword-egoism")
def test_a_sword_under_intelligence_7_has_no_will():
    assert (
        refused(eldritch.sword_contest, CLASH | {"sword": sword("LAWFUL", 6, 0)}) == "eldritch.sword-egoism"
    )
    with pytest.raises(BadInput, match="egoism"):
        eldritch.sword_contest(CLASH | {"sword": sword("LAWFUL", 6, 3)})


def test_thwarting_a_purpose_forces_a_test():
    clash = CLASH | {
        "sword": purposeful("LAWFUL", "DEFEAT_CHAOS"),
        "level": 9,
        "occasion": "THWARTED_PURPOSE",
    }
    assert played(eldritch.sword_contest, clash, [4, 50]).winner == "SWORD"


@rule("eldritch.sword-purpose-power")
@pytest.mark.parametrize(
    ("alignment", "purpose", "foe", "side", "serves", "power"),
    [
        ("LAWFUL", "SLAY_MAGIC_USERS", "MAGIC_USER", "CHAOTIC", False, "PARALYSIS"),
        ("LAWFUL", "SLAY_MAGIC_USERS", "OTHER_MONSTER", "CHAOTIC", True, "PARALYSIS"),
        ("LAWFUL", "SLAY_MAGIC_USERS", "OTHER_MONSTER", "CHAOTIC", False, None),
        ("LAWFUL", "SLAY_MAGIC_USERS", "MAGIC_USER", "LAWFUL", False, None),
        ("CHAOTIC", "DEFEAT_LAW", "ENT", "LAWFUL", False, "DISINTEGRATION"),
        ("CHAOTIC", "SLAY_MONSTERS", "FIGHTER", "LAWFUL", False, None),
        ("NEUTRAL", "DEFEAT_LAW", "TROLL", "CHAOTIC", False, "SAVE_BONUS"),
        ("NEUTRAL", "DEFEAT_LAW", "TROLL", "NEUTRAL", False, None),
    ],
)
def test_a_purposes_power_works_only_on_its_quarry_and_their_servants(
    alignment, purpose, foe, side, serves, power
):
    fight = {
        "sword": purposeful(alignment, purpose),
        "foe": foe,
        "foeAlignment": side,
        "servesQuarry": serves,
    }
    assert played(eldritch.sword_against, fight).purpose_power == power


@rule("eldritch.sword-bonus", "eldritch.sword-chaotic-targets")
def test_only_a_bonus_against_particular_creatures_adds_to_damage():
    def bonuses(alignment, foe):
        fight = {
            "sword": sword(alignment),
            "bonus": 2,
            "specialBonus": 3,
            "specialFoes": ["TROLL"],
            "foe": foe,
        }
        result = played(eldritch.sword_against, fight)
        return result.hit_bonus, result.damage_bonus

    assert bonuses("LAWFUL", "TROLL") == bonuses("CHAOTIC", "CLERIC") == (3, 3)
    assert bonuses("LAWFUL", "CLERIC") == bonuses("CHAOTIC", "TROLL") == (2, 0)


def test_a_special_bonus_under_the_general_one_is_refused():
    fight = {"sword": sword(), "bonus": 3, "specialBonus": 2, "specialFoes": ["TROLL"], "foe": "TROLL"}
    with pytest.raises(BadInput, match="specialBonus"):
        eldritch.sword_against(fight)


@rule("eldritch.sword-healing")
@pytest.mark.parametrize(
    ("turns", "times", "healed"), [(5, 1, 0), (13, 1, 2), (143, 1, 6), (150, 1, 7), (13, 2, 4)]
)
def test_a_sword_heals_a_point_in_6_turns_and_6_a_day(turns, times, healed):
    call = {
        "sword": sword(gifts=[{"gift": "HEALING", "multiplier": times}]),
        "gift": "HEALING",
        "turns": turns,
    }
    assert played(eldritch.sword_power, call).hit_points == healed


@rule("eldritch.sword-strength")
def test_a_sword_multiplies_strength_by_1d4_for_1d10_turns_once_a_day():
    call = {"sword": sword(gifts=[{"gift": "STRENGTH"}]), "gift": "STRENGTH"}
    result = played(eldritch.sword_power, call, [4, 10])
    assert (result.strength_multiplier, dump(result.duration)) == (4, lasting(10, "TURNS"))
    assert refused(eldritch.sword_power, call | {"usedToday": True}) == "eldritch.sword-strength"
    assert refused(eldritch.sword_power, call | {"sword": sword()}) == "eldritch.sword-extraordinary"


def test_a_sword_is_rolled_on_d100s_but_for_intelligence_and_egoism():
    faces = [1, 1, 12, 96, 1, 16, 31, 41, 98, 1, 11, 100, 1, 1, 3]
    sides = [draw.sides for draw in eldritch.magic_sword({}, faces=faces).draws]
    assert sides == [100, 100, 12, *[100] * 11, 12]
