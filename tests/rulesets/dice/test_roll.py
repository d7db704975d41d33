"""The roll operation: repeats, naturals, steps and the tree."""

import pytest

from arbitre import roll
from arbitre.errors import BadInput, LimitExceeded, NeedDice
from tests.referee import played


def steps(notation, faces, locale="EN", **more):
    return {
        step.rule: step.text
        for step in roll({"notation": notation, **more}, faces=faces, locale=locale).steps
    }


@pytest.mark.parametrize(
    ("notation", "faces", "rule", "english", "french"),
    [
        pytest.param(notation, faces, rule, english, french, marks=pytest.mark.rule(rule))
        for notation, faces, rule, english, french in [
            ("1d6+2 # hit", [3], "dice.total", "1d6 [3] + 2 = 5", "1d6 [3] + 2 = 5"),
            ("3d6kh2+1d4", [3, 1, 6, 2], "dice.keep", "Kept: 3, 6. Dropped: 1.", "On garde : 3, 6. On écarte : 1."),
            ("1d6rr1", [1, 1, 4], "dice.reroll", "Dice rerolled: 2.", "Dés relancés : 2."),
            ("2d6!", [6, 1, 4], "dice.explode", "Dice that exploded: 1.", "Dés qui ont explosé : 1."),
            ("3d6min3", [1, 2, 3], "dice.clamp", "Dice raised or lowered to their bound: 2.",
             "Dés ramenés à leur borne : 2."),
            ("3d10>=8f1", [8, 9, 1], "dice.count", "Successes: 2. Failures: 1.", "Réussites : 2. Échecs : 1."),
            ("1d6/2", [5], "dice.round", "5/2 is rounded to 2.", "5/2 est arrondi à 2."),
        ]
    ],
)  # fmt: skip
def test_a_step_explains_each_mechanism(notation, faces, rule, english, french):
    assert steps(notation, faces)[rule] == english
    assert steps(notation, faces, "FR")[rule] == french
    assert steps(notation, faces).keys() == {rule, "dice.total"}


@pytest.mark.rule("dice.repeat")
def test_repeats_are_rounded_one_by_one_and_then_added():
    result = played(roll, {"notation": "1d6/2", "repeat": 3}, [3, 5, 2])
    assert [(each.total, each.exact) for each in result.rolls] == [(1, "3/2"), (2, "5/2"), (1, "1")]
    assert (result.total, result.exact) == (4, "4")


@pytest.mark.parametrize(
    ("notation", "repeat", "limit"),
    [
        ("2000000000", 2, "total"),
        ("101d6", 100, "dice"),
        ("1+" * 100 + "1", 100, "repeat"),
        ("1" * 1001, 1, "notationLength"),
    ],
)
def test_limits_hold_over_all_repeats(notation, repeat, limit):
    with pytest.raises(LimitExceeded) as raised:
        roll({"notation": notation, "repeat": repeat}, faces=[])
    assert raised.value.limit == limit


def test_an_explosion_stops_at_the_limit_on_dice():
    with pytest.raises(LimitExceeded) as raised:
        roll({"notation": "100d1000!>=2"}, seed="x")
    assert raised.value.limit == "dice"


def test_the_table_is_asked_for_all_the_dice_that_one_pass_needs():
    with pytest.raises(NeedDice) as raised:
        roll({"notation": "3d6!"}, faces=[6, 2, 6])
    assert (raised.value.count, raised.value.sides, raised.value.purpose) == (2, 6, "3d6")


@pytest.mark.parametrize(
    ("names", "path"),
    [(["str", "str"], "variables.1.name"), (["@str"], "variables.0.name"), (["a b"], "variables.0.name")],
)
def test_a_variable_has_one_value_and_a_name_that_can_be_written(names, path):
    with pytest.raises(BadInput) as raised:
        roll({"notation": "1", "variables": [{"name": name, "value": 1} for name in names]})
    assert raised.value.details["path"] == f"input.{path}"


@pytest.mark.parametrize(
    ("notation", "faces", "natural20", "natural1"),
    [
        ("1d20+5", [20], True, False),
        ("1d20+5", [15], False, False),
        ("1d20min10", [1], False, True),
        ("2d20", [1, 20], True, True),
        ("2d20kh1", [1, 20], True, False),
        ("2d20kl1", [1, 20], False, True),
        ("1d20ro1", [1, 7], False, False),
        ("1d20ro1", [1, 20], True, False),
        ("1d20!", [20, 1], True, False),
        ("{1d20,1d20+1}kh1", [1, 5], False, False),
        ("max(1d20,1d20)", [1, 20], True, False),
        ("(1d20)d4", [1, 1], False, False),
        ("1d100+1d4", [20, 1], False, False),
    ],
)
def test_only_a_kept_d20_is_a_natural(notation, faces, natural20, natural1):
    result = played(roll, {"notation": notation}, faces)
    assert (result.natural20, result.natural1) == (natural20, natural1)


def test_the_tree_lists_each_term_after_its_parent():
    asked = {"notation": "{1d4,2}kh1 + floor(-@str/2)[weak]", "variables": [{"name": "str", "value": 3}]}
    terms = played(roll, asked, [1]).terms
    assert [(t.parent, t.kind, t.operator, t.notation, t.exact, t.kept, t.label) for t in terms] == [
        (None, "ARITHMETIC", None, None, "0", True, None),
        (0, "GROUP", None, "kh1", "2", True, None),
        (1, "DICE", None, "1d4", "1", False, None),
        (1, "NUMBER", None, "2", "2", True, None),
        (0, "FUNCTION", "+", "floor", "-2", True, "weak"),
        (4, "ARITHMETIC", None, None, "-3/2", True, None),
        (5, "NEGATION", None, None, "-3", True, None),
        (6, "NUMBER", None, "@str", "3", True, None),
        (5, "NUMBER", "/", "2", "2", True, None),
    ]


def test_each_die_says_what_became_of_it():
    (term,) = played(roll, {"notation": "3d6ro1!!kh2>=6"}, [1, 6, 2, 4, 3]).terms
    flags = ("kept", "dropped", "rerolled", "exploded", "success")
    assert [
        (die.face, die.value, die.compounded_into, {flag for flag in flags if getattr(die, flag)})
        for die in term.dice
    ] == [
        (1, 1, None, {"rerolled"}),
        (6, 9, None, {"kept", "exploded", "success"}),
        (2, 2, None, {"dropped"}),
        (4, 4, None, {"kept"}),
        (3, 3, 1, {"kept"}),
    ]


def test_roll20_marks_criticals_without_changing_the_total():
    result = played(roll, {"notation": "3d20cs>19cf<2", "dialect": "ROLL20"}, [19, 2, 10])
    assert [(die.critical, die.fumble) for die in result.terms[0].dice] == [
        (True, False),
        (False, True),
        (False, False),
    ]
    assert result.total == 31


@pytest.mark.parametrize("notation", ["100d6", "20d10kh5", "12d10>=8", "3d6!", "4d6!kh3", "(1d4)d6/2"])
def test_the_odds_of_a_total_are_exact(notation):
    odds = roll.odds({"notation": notation}, "total")
    assert odds.method == "EXACT"
    assert odds.residual < 1e-9


@pytest.mark.parametrize(
    ("asked", "of", "value", "chance"),
    [
        ({"notation": "2d20kh1"}, "natural20", "true", "39/400"),
        ({"notation": "1d6/2"}, "exact", "3/2", "1/6"),
        ({"notation": "-1d4/2", "dialect": "AVRAE"}, "total", "-1", "1/2"),
        ({"notation": "4d6kh3", "repeat": 6}, "rolls.1.total", "18", "7/432"),
        ({"notation": "1d6", "repeat": 2}, "total", "7", "1/6"),
        ({"notation": "1/(1d2-1)"}, "total", "BAD_NOTATION", "1/2"),
    ],
)
def test_any_field_has_odds(asked, of, value, chance):
    assert str(roll.odds(asked, of).chance(value)) == chance
