from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import ARCANA, book_says, case, foe, hero

DISGUISE = "Représentation (Déguisement)"
PRO, EXPERT = {"skills": ["Survie"]}, {"skills": ["Survie"] * 2}


def contest(first, second, skill="Athlétisme"):
    return {"first": {"character": first, "skill": skill}, "second": {"character": second}}


def team(*members, **more):
    return {"members": [{"character": hero(**PRO), "skill": "Survie"}, *members], "difficulty": 15, **more}


BOB = {"character": hero(name="Bob")}

test_rolls_with_others = book_says(
    case(
        "opposed-check",
        "a defending player wins the tie",
        six.opposed_check,
        contest(foe(), hero()),
        "first_wins",
        False,
    ),
    case(
        "opposed-check",
        "tied players lose energy",
        six.opposed_check,
        contest(hero(), hero(name="Bob")),
        "first_wins first.energy.current second.energy.current",
        (True, 18, 15),
        [3] * 6 + [2, 5, 2, 2, 2, 1, 1, 1],
    ),
    case(
        "skill-oppositions",
        "Vigilance answers Discrétion",
        six.opposed_check,
        contest(hero(), foe(wisdom=2), "Discrétion"),
        "second_total",
        11,
    ),
    case(
        "skill-oppositions",
        "a Charisma Save answers Présence",
        six.opposed_check,
        contest(hero(), foe(charisma=1, degrees={"save": 3}), "Présence"),
        "second_total",
        13,
    ),
    case(
        "skill-oppositions",
        "Investigation sees through a disguise",
        six.opposed_check,
        contest(hero(), foe(intelligence=3), DISGUISE),
        "second_total",
        12,
    ),
    case(
        "cooperation support-bonus",
        "the best leads and a poor helper hinders",
        six.cooperate,
        team(BOB),
        "leader support total",
        ("Ajax", -2, 9),
        [1, 1, 2, 3, 3, 3],
    ),
    case(
        "cooperation",
        "the worst leads when numbers hinder",
        six.cooperate,
        team(BOB, numbersHinder=True),
        "leader support total",
        ("Bob", 2, 11),
        [6, 6, 6, 3, 3, 3],
    ),
    case(
        "forced-cooperation",
        "another skill costs 1D6 of energy",
        six.cooperate,
        team({**BOB, "skill": "Présence"}),
        "support characters.1.energy.current",
        (1, 16),
        [4, 5, 5, 5, 3, 3, 3],
    ),
    case(
        "mystic-skill-uses",
        "an amateur's magic supports nothing",
        six.cooperate,
        team({**BOB, "skill": ARCANA}),
        "support",
        "mystic-skill-uses",
    ),
)


# fmt: off
test_one_task_has_one_characteristic = book_says(
    case("cooperation", "the whole group runs on Constitution",
         six.cooperate,
         {"members": [{"character": hero(constitution=1), "skill": "Athlétisme", "characteristic": "CONSTITUTION"},
                      {"character": hero(name="Brute", strength=5)}], "difficulty": 10},
         "leader total", ("Ajax", 9 + 1 - 1)),
    case("opposed-check", "and so does a rival",
         six.opposed_check,
         {"first": {"character": hero(), "skill": "Athlétisme", "characteristic": "CONSTITUTION"},
          "second": {"character": foe(strength=5, constitution=2)}},
         "second_total", 11),
    case("feat.memoire-eidetique", "a disguise is seen through from either side of the roll",
         six.opposed_check,
         {"first": {"character": hero("Mémoire eidétique"), "skill": "Vigilance"},
          "second": {"character": foe(), "skill": "Représentation (Déguisement)"}},
         "first_total", 11),
)
# fmt: on
