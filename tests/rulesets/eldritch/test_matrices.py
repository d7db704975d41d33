from fractions import Fraction

import pytest

from arbitre import eldritch
from arbitre.engine import dump
from arbitre.errors import BadInput
from tests.referee import played, refused, table
from tests.rulesets.eldritch import printed
from tests.rulesets.eldritch.builders import ATTACKS, DEFENSES, lasting

rule = pytest.mark.rule

STRENGTHS = [(1, 20), (21, 40), (41, 60), (61, 80), (81, 90), (91, 100), (101, 110), (111, 120), (121, 900)]
POTENTIALS = [(1, 10), (11, 25), (26, 50), (51, 75), (76, 90), (91, 99), (100, 100)]
INTELLIGENCES = [
    (3, 4),
    (5, 7),
    (8, 10),
    (11, 12),
    (13, 14),
    (15, 16),
    (17, 17),
    (18, 18),
    (19, 19),
    (20, 40),
]
RANGES = ["SHORT", "MEDIUM", "LONG"]
LETTERS = {"E": "STUNNED", "B": "PSYCHIC_WOUND", "H": "CRIPPLED", "M": "DEAD"}
BLAST = {"attackerStrength": 172, "attack": "PSIONIC_BLAST", "defense": "MIND_BLANK"}
CRUSH = BLAST | {"attack": "PSYCHIC_CRUSH"}
VICTIM = {"attackStrength": 121, "intelligence": 12}


def served(cell):
    return table(cell.table)[cell.row_index][cell.column]


@rule("eldritch.matrix-b", "eldritch.psychic-crush")
@pytest.mark.parametrize("band", range(9))
def test_every_cell_of_matrix_b_is_the_books_at_both_ends_of_its_band(band):
    block = printed.rows(printed.MATRIX_B)[5 * band : 5 * band + 5]
    for attack, row in zip(ATTACKS, block, strict=True):
        for defense, text in zip(DEFENSES, row, strict=True):
            number = 0 if text == "-" else int(text.rstrip("%"))
            for strength in STRENGTHS[band]:
                clash = {"attackerStrength": strength, "attack": attack, "defense": defense}
                result = played(eldritch.psionic_attack, clash, [100] if "%" in text else [])
                assert (result.damage, result.kill_chance) == ((0, number) if "%" in text else (number, 0))
                assert served(result.cell) == number
                assert result.cell.row_index == 5 * band + ATTACKS.index(attack)
                assert result.cell.column == defense


@rule("eldritch.special-matrix")
@pytest.mark.parametrize("band", range(9))
def test_every_cell_of_the_surprise_matrix_is_the_books_at_the_four_corners_of_its_bands(band):
    for potentials, text in zip(POTENTIALS, printed.rows(printed.SURPRISE_MATRIX)[band], strict=True):
        expected = (LETTERS[text], 0) if text in LETTERS else ("POINTS_LOST", int(text))
        for strength in STRENGTHS[band]:
            for potential in potentials:
                ambush = {"attackStrength": strength, "defenderPotential": potential}
                result = eldritch.psionic_surprise(ambush, seed="s").result
                assert (result.outcome, result.points_lost) == expected
                assert served(result.cell) == (expected[1] or expected[0])
                assert result.cell.row_index == band


@rule("eldritch.matrix-a")
@pytest.mark.parametrize("band", range(10))
def test_every_cell_of_matrix_a_is_the_books_at_both_ends_of_its_band(band):
    for distance, text in zip(RANGES, printed.rows(printed.MATRIX_A)[band], strict=True):
        for intelligence in INTELLIGENCES[band]:
            victim = VICTIM | {"intelligence": intelligence, "range": distance}
            result = played(eldritch.psionic_save, victim, [max(1, int(text))])
            assert (result.target, result.success) == (int(text), True)
            assert served(result.cell) == int(text)
            assert (result.cell.row_index, result.cell.column) == (band, distance)


def test_a_result_names_its_row_and_column_as_the_catalog_does():
    ambush = {"attackStrength": 95, "defenderPotential": 5}
    assert dump(played(eldritch.psionic_surprise, ambush).cell) == {
        "table": "eldritch.surprise-matrix",
        "rowIndex": 5,
        "row": "91-100",
        "column": "1-10",
    }
    assert table("eldritch.surprise-matrix")[5]["attackStrength"] == "91-100"
    assert (
        played(eldritch.psionic_attack, BLAST).cell.row
        == table("eldritch.matrix-b")[40]["totalStrength"]
        == "121+"
    )
    assert (
        played(eldritch.psionic_save, VICTIM, [20]).cell.row == table("eldritch.matrix-a")[3]["intelligence"]
    )


@rule("eldritch.matrix-a-effects")
@pytest.mark.parametrize(
    ("intelligence", "dice", "effect", "duration"),
    [
        (3, [], "DEATH", None),
        (5, [4], "COMA", lasting(4, "DAYS")),
        (8, [6, 6], "SLEEP", lasting(120, "MINUTES")),
        (11, [4], "STUN", lasting(4, "TURNS")),
        (13, [6], "CONFUSION", lasting(6, "TURNS")),
        (15, [8], "RAGE", lasting(8, "TURNS")),
        (17, [], "FEEBLEMIND", None),
        (18, [], "PERMANENT_INSANITY", None),
        (19, [4], "TEMPORARY_INSANITY", lasting(4, "WEEKS")),
        (20, [6, 6], "TEMPORARY_INSANITY", lasting(12, "DAYS")),
    ],
)
def test_a_failed_save_brings_the_effect_of_its_row(intelligence, dice, effect, duration):
    call = eldritch.psionic_save(
        VICTIM | {"intelligence": intelligence, "factors": ["ENRAGED"]}, faces=[1, *dice]
    )
    assert (call.result.effect, dump(call.result.duration)) == (effect, duration)
    assert [draw.sides for draw in call.draws] == [20, *dice]


@rule("eldritch.matrix-a-modifiers")
@pytest.mark.parametrize(
    ("factors", "modifier"),
    [
        ("MAGIC_USER", 1),
        ("CLERIC", 2),
        ("ELF", 2),
        ("DWARF", 4),
        ("HALFLING", 4),
        ("HELM_OF_TELEPATHY", 4),
        ("ESP_MEDALLION", -5),
        ("PSIONIC_RELATED_SPELL", -4),
        ("STUNNED", -3),
        ("CONFUSED", -2),
        ("ENRAGED", -1),
        ("MAGIC_USER ELF ESP_MEDALLION", -2),
    ],
)
def test_class_race_gear_and_state_add_to_the_save(factors, modifier):
    assert played(eldritch.psionic_save, VICTIM | {"factors": factors.split()}, [19]).total == 19 + modifier


def test_a_save_has_no_automatic_1_or_20():
    assert played(eldritch.psionic_save, VICTIM | {"intelligence": 20}, [1]).success
    assert not played(
        eldritch.psionic_save, VICTIM | {"intelligence": 3, "factors": ["STUNNED"]}, [20]
    ).success


@rule("eldritch.matrix-a-feebleminded")
def test_the_feebleminded_save_and_suffer_as_intelligence_3():
    result = played(eldritch.psionic_save, VICTIM | {"intelligence": 17, "factors": ["FEEBLEMINDED"]}, [18])
    assert (result.target, result.effect) == (19, "DEATH")


@rule("eldritch.matrix-a-insane")
def test_only_id_insinuation_reaches_the_insane():
    insane = VICTIM | {"factors": ["INSANE"]}
    assert refused(eldritch.psionic_save, insane) == "eldritch.matrix-a-insane"
    assert played(eldritch.psionic_save, insane | {"attack": "ID_INSINUATION"}, [13]).success


@rule("eldritch.helm-backlash")
def test_a_helm_stuns_the_attacker_only_when_its_wearer_saves():
    helmed = VICTIM | {"factors": ["HELM_OF_TELEPATHY"]}
    assert played(eldritch.psionic_save, helmed, [9]).attacker_stunned_turns == 3
    assert played(eldritch.psionic_save, helmed, [8, 1]).attacker_stunned_turns == 0


@rule("eldritch.non-psionic-threshold", "eldritch.attack-range")
def test_matrix_a_needs_more_than_120_a_mind_and_a_mode_that_reaches():
    assert (
        refused(eldritch.psionic_save, VICTIM | {"attackStrength": 120}) == "eldritch.non-psionic-threshold"
    )
    assert refused(eldritch.psionic_save, VICTIM | {"intelligence": 2}) == "eldritch.matrix-a"
    far_crush = VICTIM | {"attack": "PSYCHIC_CRUSH", "range": "MEDIUM"}
    assert refused(eldritch.psionic_save, far_crush) == "eldritch.attack-range"


@pytest.mark.parametrize("factors", [["ELF", "DWARF"], ["CLERIC", "CLERIC"]])
def test_contradictory_factors_are_refused(factors):
    with pytest.raises(BadInput, match=r"input\.factors"):
        eldritch.psionic_save(VICTIM | {"factors": factors})


@rule("eldritch.range-damage")
@pytest.mark.parametrize(("band", "damage"), [("MEDIUM", 34), ("LONG", 21)])
def test_range_cuts_damage_to_80_and_50_percent_rounded_down(band, damage):
    assert played(eldritch.psionic_attack, BLAST | {"attack": "EGO_WHIP", "range": band}).damage == damage


@pytest.mark.parametrize("option", ["4", "5", "9"])
def test_the_disputed_cell_follows_its_ruling_and_no_other_cell_asks(option):
    clash = {"attackerStrength": 101, "attack": "EGO_WHIP", "defense": "TOWER_OF_IRON_WILL"}
    rulings = {"eldritch.ego-whip-vs-tower": option}
    assert played(eldritch.psionic_attack, clash, rulings=rulings).damage == int(option)
    assert not eldritch.psionic_attack(clash | {"attackerStrength": 111}, rulings=rulings).rulings


@rule("eldritch.mode-costs")
def test_each_mode_has_its_cost():
    for attack, defense, costs in zip(
        ATTACKS, DEFENSES, [(20, 1), (10, 2), (15, 4), (10, 7), (25, 10)], strict=True
    ):
        result = eldritch.psionic_attack(BLAST | {"attack": attack, "defense": defense}, seed="s").result
        assert (result.attack_cost, result.defense_cost) == costs
    assert refused(eldritch.psionic_attack, BLAST | {"attackPoints": 19}) == "eldritch.mode-costs"
    assert played(eldritch.psionic_attack, BLAST | {"attackPoints": 20}).damage == 30


@rule("eldritch.psychic-crush")
def test_a_crush_kills_at_or_under_its_chance():
    assert played(eldritch.psionic_attack, CRUSH, [25]).killed
    assert not played(eldritch.psionic_attack, CRUSH, [26]).killed
    assert eldritch.psionic_attack.odds(CRUSH, "killed").chance("true") == Fraction(1, 4)
    assert refused(eldritch.psionic_attack, CRUSH | {"range": "MEDIUM"}) == "eldritch.attack-range"


@rule("eldritch.psychic-crush-underpowered")
def test_a_crush_short_of_points_has_its_chance_scaled_and_rounded_down():
    result = played(eldritch.psionic_attack, CRUSH | {"defense": "THOUGHT_SHIELD", "attackPoints": 12}, [9])
    assert (result.kill_chance, result.killed, result.attack_cost) == (8, False, 12)


@rule("eldritch.special-matrix-effects")
@pytest.mark.parametrize(
    ("strength", "potential", "dice", "duration"),
    [
        (1, 100, [6], lasting(6, "DAYS")),
        (1, 1, [4] * 5, lasting(20, "TURNS")),
        (41, 1, [6], lasting(6, "MONTHS")),
        (81, 1, [], None),
    ],
)
def test_points_stuns_and_wounds_wear_off_and_crippling_does_not(strength, potential, dice, duration):
    call = eldritch.psionic_surprise({"attackStrength": strength, "defenderPotential": potential}, faces=dice)
    assert dump(call.result.duration) == duration
    assert [draw.sides for draw in call.draws] == dice


@rule("eldritch.special-matrix-ego-whip", "eldritch.special-matrix-id-insinuation")
def test_ego_whip_and_id_insinuation_alter_the_gravest_outcomes():
    def outcomes(attack):
        ambushes = [
            {"attackStrength": 101, "defenderPotential": each, "attack": attack} for each in (1, 11, 51, 76)
        ]
        return [eldritch.psionic_surprise(ambush, seed="s").result.outcome for ambush in ambushes]

    assert outcomes("MIND_THRUST") == ["DEAD", "CRIPPLED", "PSYCHIC_WOUND", "STUNNED"]
    assert outcomes("EGO_WHIP") == ["IDIOCY", "PSYCHIC_WOUND", "PSYCHIC_WOUND", "STUNNED"]
    assert outcomes("ID_INSINUATION") == ["CONTROLLED", "CONTROLLED", "CONTROLLED", "STUNNED"]


@rule("eldritch.attack-range")
@pytest.mark.parametrize(
    ("attack", "limits"),
    list(zip(ATTACKS, [(1, 2.5, 4), (3, 6, 9), (2, 4, 6), (4, 8, 12), (2,)], strict=True)),
)
def test_each_attack_has_its_range_bands(attack, limits):
    def band(distance):
        return played(eldritch.attack_range, {"attack": attack, "distance": distance}).range

    assert [band(limit) for limit in limits] == RANGES[: len(limits)]
    assert [band(limit + 0.1) for limit in limits] == [*RANGES[1 : len(limits)], None]


@rule("eldritch.range-mastery")
@pytest.mark.parametrize(
    ("attack", "mastery", "limits"),
    [
        ("PSIONIC_BLAST", 2, (1.33, 3.33, 5.33)),
        ("PSIONIC_BLAST", 3, (1.67, 4.17, 6.67)),
        ("MIND_THRUST", 4, (4, 8, 12)),
    ],
)
def test_mastery_adds_a_third_of_a_metre_to_short_range_and_the_rest_in_proportion(attack, mastery, limits):
    assert (
        played(eldritch.attack_range, {"attack": attack, "mastery": mastery, "distance": 1}).limits == limits
    )


@rule("eldritch.defence-coverage")
def test_only_the_fortress_and_the_tower_cover_others():
    def covering(distance):
        return [
            each
            for each in DEFENSES
            if played(eldritch.defense_cover, {"defense": each, "distance": distance}).covered
        ]

    assert covering(0) == covering(1) == ["INTELLECT_FORTRESS", "TOWER_OF_IRON_WILL"]
    assert covering(1.1) == covering(3) == ["INTELLECT_FORTRESS"]
    assert covering(3.1) == []
