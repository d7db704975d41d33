from fractions import Fraction

import pytest

from arbitre import eldritch
from arbitre.engine import dump
from arbitre.errors import BadInput
from tests.referee import played, refused, table
from tests.rulesets.eldritch.builders import (
    ABILITIES,
    ATTACKS,
    DEFENSES,
    SCORES,
    TRANSLATION,
    character,
    shown,
)

rule = pytest.mark.rule

RUSTIK = {"name": "Rustik", "characterClass": "FIGHTER", "level": 4, "scores": SCORES}
NOVICE = RUSTIK | {"level": 1}
NO_SECOND = 100


def read(sheet, **envelope):
    return played(eldritch.character_sheet, {"sheet": sheet}, **envelope)


def held(result):
    return [each.ability for each in result.sheet.abilities]


def gained(sheet, dice, **draw):
    """The one ability that these dice give at the next level."""
    result = played(eldritch.advance, {"sheet": sheet, "plan": {"draws": [draw]}}, [1, *dice, NO_SECOND])
    (ability,) = result.gained
    return ability.ability


@rule(
    "eldritch.psionic-test",
    "eldritch.weighted-draw",
    "eldritch.composite-dice",
    "eldritch.attack-strength",
    "eldritch.total-strength",
)
def test_rustik_becomes_psionic_with_86_and_172():
    plan = {"draws": [{}, {"method": "WEIGHTED", "category": "MATTER", "weight": 3}]}
    result = played(eldritch.create_character, RUSTIK | {"plan": plan}, [92, 77, 31, 16, 1, 15, 8, 2])
    # The book reads its 32 as A:13. By its own rule, 31 and 32 are A:6.
    assert held(result) == ["REDUCTION", "SUSPEND_ANIMATION"]
    assert (result.sheet.attack_strength, result.sheet.defense_strength, result.sheet.total_strength) == (
        86,
        86,
        172,
    )
    assert dump(result.sheet.attack_modes) == [
        {"attack": "PSIONIC_BLAST", "mastery": 1, "ranges": [1, 2.5, 4]}
    ]
    assert result.sheet.defense_modes == ()


@rule("eldritch.superior-limit", "eldritch.category-draw", "eldritch.mastery", "eldritch.penalty-fighter")
def test_rustik_reaches_level_6_with_95_and_190():
    # The book's dice suppose that his second ability is A:13, which is superior.
    abilities = [{"ability": "REDUCTION", "level": 4}, {"ability": "BODY_CONTROL", "level": 4}]
    sheet = RUSTIK | {"potential": 77, "abilities": abilities}
    plan = {"draws": [{}, {"method": "CATEGORY", "category": "MATTER"}]}
    result = played(eldritch.advance, {"sheet": sheet, "toLevel": 6, "plan": plan}, [56, 23, 18, 11, 30, 10])
    assert held(result) == ["REDUCTION", "BODY_CONTROL", "CLAIRVOYANCE", "TELEKINESIS"]
    assert [each.mastery for each in result.sheet.mastered_abilities] == [3, 3, 1, 1]
    expected = {
        "sheet.attackStrength": 95,
        "sheet.totalStrength": 190,
        "sheet.strengthLost": 1,
        "sheet.attackModes.0.mastery": 3,
        "sheet.defenseModes": [{"defense": "MIND_BLANK", "mastery": 1}],
        "followersLost": 4,
    }
    assert shown(result, expected) == expected


def test_one_call_takes_rustik_from_his_test_to_level_6():
    draws = [{}, {"method": "WEIGHTED"}, {}, {"method": "CATEGORY", "category": "MATTER"}]
    faces = [92, 77, 31, 16, 1, 15, 8, 2, 56, 23, 11, 30, 10]
    result = played(eldritch.create_character, RUSTIK | {"toLevel": 6, "plan": {"draws": draws}}, faces)
    assert held(result) == ["REDUCTION", "SUSPEND_ANIMATION", "CLAIRVOYANCE", "TELEKINESIS"]
    assert result.sheet.total_strength == 190


@rule("eldritch.psionic-test")
def test_one_in_ten_is_psionic():
    assert not played(eldritch.create_character, NOVICE, [90]).psionic
    assert played(eldritch.create_character, NOVICE, [91, 50, 100]).psionic


@rule("eldritch.eligibility")
def test_only_a_human_with_a_mental_score_of_15_may_test():
    dull = SCORES | {"intelligence": 14}
    assert refused(eldritch.create_character, NOVICE | {"race": "ELF"}) == "eldritch.eligibility"
    assert refused(eldritch.create_character, NOVICE | {"scores": dull}) == "eldritch.eligibility"
    for score in ("wisdom", "charisma"):
        assert not played(eldritch.create_character, NOVICE | {"scores": dull | {score: 15}}, [1]).psionic


@pytest.mark.parametrize("barred", ["MONK", "DRUID"])
def test_only_the_translation_bars_monks_and_druids(barred):
    candidate = NOVICE | {"characterClass": barred}
    assert refused(eldritch.create_character, candidate, rulings=TRANSLATION) == "eldritch.eligibility"
    assert held(played(eldritch.create_character, candidate, [91, 60, 1, 2, NO_SECOND])) == ["EMPATHY"]


@rule("eldritch.psychic-potential", "eldritch.ability-gain")
@pytest.mark.parametrize(
    ("potentials", "rate"),
    [
        ((1, 10), 4),
        ((11, 25), 5),
        ((26, 50), 6),
        ((51, 75), 10),
        ((76, 90), 11),
        ((91, 99), 12),
        ((100,), 13),
    ],
)
def test_potential_sets_the_chance_per_level(potentials, rate):
    for potential in potentials:
        candidate = NOVICE | {"level": 3, "skipTest": True}
        assert played(eldritch.create_character, candidate, [potential, 3 * rate + 1]).ability_count == 0
        assert (
            eldritch.create_character(candidate, faces=[potential, 3 * rate], seed="s").result.ability_count
            > 0
        )


@rule("eldritch.second-ability")
def test_a_second_ability_comes_at_or_under_the_potential_and_never_a_third():
    climb = {"sheet": character(potential=60)}
    assert played(eldritch.advance, climb, [20, 1, 61]).ability_count == 1
    assert played(eldritch.advance, climb, [20, 1, 60, 2]).ability_count == 2


@rule("eldritch.ability-duplicate-reroll")
def test_an_ability_already_held_is_rolled_again():
    assert gained(character(abilities=2), [1, 2, 3]) == "LEVITATION"


@pytest.mark.parametrize(
    ("character_class", "codes", "basic"),
    [
        pytest.param(
            "FIGHTER",
            "A1 A2 A3 B1 A4 A5 C1 A6 A7 C2 C3 A8 A9 A10 D1 D2 A11 A12 A13 B2",
            12,
            marks=rule("eldritch.ability-table-fighter"),
        ),
        pytest.param(
            "MAGIC_USER",
            "C1 C2 B1 B2 A1 C3 C4 A2 A3 A4 B3 C5 D1 A5 D2 D3 D4 A6",
            10,
            marks=rule("eldritch.ability-table-magic-user"),
        ),
        pytest.param(
            "CLERIC",
            "C1 B1 A1 B2 B3 B4 A2 A3 A4 B5 A5 B6 C2 B7 D1 D2 B8 D3",
            10,
            marks=rule("eldritch.ability-table-cleric"),
        ),
    ],
)
@rule("eldritch.ability-categories")
def test_each_class_draws_on_its_own_table(character_class, codes, basic):
    names = ABILITIES[character_class]
    for face, name in enumerate(names, 1):
        assert gained(character(character_class, [names[face == 1]]), [face]) == name
    rows = table(f"eldritch.{character_class.lower().replace('_', '-')}-abilities")
    assert [row["code"].replace(":", "") for row in rows] == codes.split()
    assert [row["superior"] for row in rows] == [False] * basic + [True] * (len(names) - basic)


def test_a_caster_rolls_19_and_20_again():
    assert gained(character("CLERIC"), [19, 20, 2]) == "EMPATHY"


@rule("eldritch.category-draw")
@pytest.mark.parametrize(
    ("character_class", "first", "category", "dice", "sides", "ability"),
    [
        ("FIGHTER", "REDUCTION", "MATTER", [14, 13], 20, "BODY_CONTROL"),
        ("FIGHTER", "DOMINATION", "MIND", [2, 3], 6, "MIND_BAR"),
        ("FIGHTER", "PRECOGNITION", "SENSES", [2, 4], 6, "CLAIRAUDIENCE"),
        ("FIGHTER", "PRECOGNITION", None, [5], 6, "CLAIRVOYANCE"),
        ("MAGIC_USER", "LEVITATION", "MATTER", [6], 6, "SHAPE_ALTERATION"),
        ("MAGIC_USER", "ESP", "MIND", [3], 6, "HYPNOSIS"),
        ("MAGIC_USER", "DETECT_MAGIC", "SENSES", [6, 5], 6, "PRECOGNITION"),
        ("MAGIC_USER", "DIMENSION_DOOR", "TRAVEL", [4], 4, "ETHEREALNESS"),
        ("CLERIC", "LEVITATION", "MATTER", [6, 2], 6, "CELL_ADJUSTMENT"),
        ("CLERIC", "EMPATHY", "MIND", [8], 8, "MASS_DOMINATION"),
        ("CLERIC", "DETECT_EVIL_GOOD", "SENSES", [1], 6, "PRECOGNITION"),
        ("CLERIC", "ASTRAL_PROJECTION", "TRAVEL", [4, 3], 4, "PROBABILITY_TRAVEL"),
    ],
)
def test_option_1_rolls_the_die_of_a_category_already_held(
    character_class, first, category, dice, sides, ability
):
    sheet = character(character_class, [*(["ESP", "LEVITATION"] if category == "TRAVEL" else []), first])
    plan = {"otherwise": {"method": "CATEGORY", "category": category}}
    call = eldritch.advance({"sheet": sheet, "plan": plan}, faces=[1, *dice, NO_SECOND])
    assert call.result.gained[0].ability == ability
    assert [draw.sides for draw in call.draws] == [100, *[sides] * len(dice), 100]


def test_the_options_need_an_ability_of_that_category():
    for sheet, method, cited in [
        (character(abilities=1), "CATEGORY", "category"),
        (character(abilities=1), "WEIGHTED", "weighted"),
        (character(), "WEIGHTED", "category"),
    ]:
        climb = {"sheet": sheet, "plan": {"draws": [{"method": method, "category": "TRAVEL"}]}}
        assert refused(eldritch.advance, climb, [1]) == f"eldritch.{cited}-draw"


def test_the_usual_method_waits_until_its_category_is_held():
    climb = {
        "sheet": character(abilities=1),
        "plan": {"otherwise": {"method": "CATEGORY", "category": "SENSES"}},
    }
    assert held(played(eldritch.advance, climb, [1, 7, 1, 6])) == [
        "REDUCTION",
        "PRECOGNITION",
        "CLAIRVOYANCE",
    ]


def test_a_category_with_nothing_left_yields_to_the_class_table():
    sheet = character(abilities=["PRECOGNITION", "CLAIRAUDIENCE", "CLAIRVOYANCE"])
    assert gained(sheet, [20], method="CATEGORY") == "MIND_BAR"


@rule("eldritch.weighted-draw", "eldritch.composite-dice")
@pytest.mark.parametrize(
    ("character_class", "first", "weight", "dice", "ability"),
    [
        ("MAGIC_USER", "DETECT_MAGIC", 3, [2, 3], "ESP"),
        ("MAGIC_USER", "DETECT_MAGIC", 3, [3, 9], "DETECT_EVIL_GOOD"),
        ("MAGIC_USER", "DETECT_MAGIC", 3, [4, 10], "DETECT_EVIL_GOOD"),
        ("MAGIC_USER", "DETECT_MAGIC", 3, [5, 9, 6, 10, 6, 8], "PRECOGNITION"),
        ("FIGHTER", "LEVITATION", 2, [3, 1], "REDUCTION"),
        ("FIGHTER", "LEVITATION", 2, [4, 4, 4, 3], "BODY_CONTROL"),
        ("FIGHTER", "LEVITATION", 3, [9, 7, 10, 6], "BODY_CONTROL"),
    ],
)
def test_option_2_adds_entries_for_a_category_on_a_d30_d40_or_d50(
    character_class, first, weight, dice, ability
):
    assert gained(character(character_class, [first]), dice, method="WEIGHTED", weight=weight) == ability


@rule("eldritch.ability-choice")
def test_the_player_chooses_above_100_percent_or_at_100_in_the_translation():
    plan = {"choices": ["TELEKINESIS", "INVISIBILITY"]}
    at_100 = {"sheet": character(level=9, potential=60), "plan": plan}
    assert refused(eldritch.advance, at_100) == "eldritch.ability-choice"
    assert held(played(eldritch.advance, at_100, [60], rulings=TRANSLATION)) == [
        "INVISIBILITY",
        "TELEKINESIS",
    ]
    assert held(played(eldritch.advance, at_100 | {"toLevel": 11}, [1, NO_SECOND, NO_SECOND])) == [
        "REDUCTION",
        "TELEKINESIS",
    ]


@pytest.mark.parametrize("method", ["CLASS_TABLE", "CATEGORY", "WEIGHTED"])
@pytest.mark.parametrize("character_class", ["FIGHTER", "MAGIC_USER", "CLERIC"])
def test_a_long_career_ends_with_every_ability_and_a_sheet_that_goes_back_in(character_class, method):
    career = {
        "characterClass": character_class,
        "potential": 100,
        "toLevel": 30,
        "plan": {"otherwise": {"method": method}},
    }
    result = eldritch.create_character(NOVICE | career, seed=method).result
    assert sorted(held(result)) == sorted(ABILITIES[character_class])
    assert read(dump(result.sheet)).sheet == result.sheet


@rule("eldritch.attack-mode-gain", "eldritch.defence-mode-gain")
@pytest.mark.parametrize(
    ("character_class", "attacks_at", "defenses_at"),
    [
        ("FIGHTER", [1, 5, 10, 15, 20], [4, 8, 12, 16, 20]),
        ("THIEF", [1, 5, 10, 15, 20], [4, 8, 12, 16, 20]),
        ("MAGIC_USER", [1, 4, 8, 12, 16], [3, 6, 9, 12, 15]),
        ("CLERIC", [1, 4, 8, 12, 16], [3, 6, 9, 12, 15]),
    ],
)
def test_modes_come_in_order_with_the_number_of_abilities(character_class, attacks_at, defenses_at):
    for count in range(len(ABILITIES[character_class]) + 1):
        sheet = read(character(character_class, count)).sheet
        assert [mode.attack for mode in sheet.attack_modes] == ATTACKS[
            : sum(at <= count for at in attacks_at)
        ]
        assert [mode.defense for mode in sheet.defense_modes] == DEFENSES[
            : sum(at <= count for at in defenses_at)
        ]


@rule("eldritch.attack-strength", "eldritch.helm-strength")
def test_strength_is_potential_plus_2_an_ability_and_5_a_mode_and_a_helm_adds_40():
    assert read(character("CLERIC", 6, potential=37)).sheet.attack_strength == 37 + 12 + 20
    helmed = read(character("CLERIC", 6, potential=37, helm=True)).sheet
    assert (helmed.attack_strength, helmed.total_strength) == (89, 2 * 69 + 40)


@rule("eldritch.attack-strength", "eldritch.point-spending")
def test_potential_37_with_6_abilities_and_5_modes_makes_74_and_spending_12_takes_6():
    counts = {"potential": 37, "abilities": 6, "modes": 5}
    assert dump(played(eldritch.psionic_strength, counts | {"spent": 12})) == {
        "attackStrength": 74,
        "totalStrength": 148,
        "attackPoints": 68,
        "totalPoints": 136,
    }
    assert played(eldritch.psionic_strength, counts | {"helm": True, "spent": 188}).total_points == 0
    assert refused(eldritch.psionic_strength, counts | {"spent": 149}) == "eldritch.point-spending"


@rule("eldritch.penalty-thief")
def test_a_thief_loses_strength_and_dexterity_and_followers_only_in_the_translation():
    result = read(character("THIEF", 9))
    assert (result.sheet.strength_lost, result.sheet.dexterity_lost, result.followers_lost) == (2, 2, 0)
    assert read(character("THIEF", 9), rulings=TRANSLATION).followers_lost == 9
    assert read(character("FIGHTER", 9)).sheet.dexterity_lost == 0


@rule("eldritch.penalty-spell-levels", "eldritch.penalty-turn-undead")
@pytest.mark.parametrize(
    ("level", "count", "spell_levels", "turns_as"), [(10, 4, 10, 6), (5, 1, 1, 4), (1, 2, 3, 0)]
)
def test_a_cleric_loses_spell_levels_and_ranks_against_the_undead(level, count, spell_levels, turns_as):
    sheet = read(character("CLERIC", count, level=level)).sheet
    assert (sheet.spell_levels_lost, sheet.turn_undead_level, sheet.strength_lost) == (
        spell_levels,
        turns_as,
        0,
    )


@rule("eldritch.spell-loadout-limit", "eldritch.penalty-spell-levels")
def test_lost_spell_levels_are_paid_in_any_mix_that_keeps_low_spells_ahead():
    caster = {"sheet": character("MAGIC_USER", 2), "usual": [4, 2, 1]}
    for kept in ([3, 1, 1], [4, 2], [1, 1, 1]):
        assert played(eldritch.spell_loadout, caster | {"kept": kept}).levels_owed == 3
    assert refused(eldritch.spell_loadout, caster | {"kept": [2, 2, 1]}) == "eldritch.penalty-spell-levels"
    assert refused(eldritch.spell_loadout, caster | {"kept": [1, 2, 1]}) == "eldritch.spell-loadout-limit"


def test_a_caster_of_the_sixth_level_keeps_one_spell_of_each_lower_level_whatever_is_owed():
    caster = {"sheet": character("MAGIC_USER", 18), "usual": [4, 4, 4, 4, 4, 1]}
    assert refused(eldritch.spell_loadout, caster | {"kept": [1, 1, 1, 1]}) == "eldritch.spell-loadout-limit"
    assert played(eldritch.spell_loadout, caster | {"kept": [1, 1, 1, 1, 1]}).levels_owed == 66 - 15


def test_a_crippled_character_gains_levels_but_no_ability():
    result = played(
        eldritch.advance, {"sheet": character(afflictions=[{"outcome": "CRIPPLED"}], abilitiesLost=4)}
    )
    assert (result.sheet.level, result.gained, result.sheet.strength_lost) == (2, (), 1)


def test_the_odds_of_gaining_follow_the_two_rolls():
    climb = {"sheet": character(level=10, potential=60), "plan": {"choices": ["REDUCTION", "EXPANSION"]}}
    assert eldritch.advance.odds(climb, "abilityCount").chance("2") == Fraction(60, 100)


@pytest.mark.parametrize(
    ("sheet", "field"),
    [
        (character(abilities=["EMPATHY"]), "abilities.0.ability"),
        (character(abilities=["REDUCTION", "REDUCTION"]), "abilities.1.ability"),
        (character(abilities=["TELEKINESIS"]), "abilities"),
        (character() | {"abilities": [{"ability": "REDUCTION", "level": 2}]}, "abilities.0.level"),
        (character(monster={"attackStrength": 100}), "characterClass"),
        (character(afflictions=[{"outcome": "STUNNED"}]), "afflictions.0.turns"),
        (character(waits=[{"ability": "REDUCTION", "turns": 1}]), "waits"),
    ],
)
def test_a_sheet_that_the_rules_could_not_give_is_refused(sheet, field):
    with pytest.raises(BadInput) as refusal:
        read(sheet)
    assert refusal.value.details["path"] == f"input.sheet.{field}"


def test_creation_may_stop_at_the_level_of_the_test_but_advancing_must_gain_one():
    assert played(eldritch.create_character, RUSTIK | {"toLevel": 4}, [92, 77, 45]).sheet.level == 4
    with pytest.raises(BadInput, match="toLevel"):
        eldritch.create_character(RUSTIK | {"toLevel": 3})
    with pytest.raises(BadInput, match="toLevel"):
        eldritch.advance({"sheet": character(level=4), "toLevel": 4})
