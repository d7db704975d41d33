from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import ARCANA, foe, hero, team

ASSISTANT = {"character": hero(name="Bob")}

test_cooperation = cases(
    case(
        "the best leads and a poor helper hinders",
        "cooperation support-bonus",
        six.cooperate,
        team(ASSISTANT),
        [1, 1, 2, 3, 3, 3],
        {"leader": "Ajax", "support": -2, "total": 9},
    ),
    case(
        "the worst leads when numbers hinder",
        "cooperation",
        six.cooperate,
        team(ASSISTANT, numbersHinder=True),
        [6, 6, 6, 3, 3, 3],
        {"leader": "Bob", "support": 2, "total": 11},
    ),
    case(
        "another skill costs 1D6 of energy",
        "forced-cooperation",
        six.cooperate,
        team({**ASSISTANT, "skill": "Présence"}),
        [4, 5, 5, 5, 3, 3, 3],
        {"support": 1, "characters.1.energy.current": 16},
    ),
    case(
        "an amateur's magic supports nothing",
        "mystic-skill-uses",
        six.cooperate,
        team({**ASSISTANT, "skill": ARCANA}),
        3,
        Refused("mystic-skill-uses"),
    ),
    case(
        "the whole group runs on Constitution",
        "cooperation",
        six.cooperate,
        {
            "members": [
                {"character": hero(constitution=1), "skill": "Athlétisme", "characteristic": "CONSTITUTION"},
                {"character": hero(name="Brute", strength=5)},
            ],
            "difficulty": 10,
        },
        3,
        {"leader": "Ajax", "total": 9 + 1 - 1},
    ),
    *(
        case(
            f"a die is worth 3.5 in choosing who leads, against {bonus}",
            "cooperation",
            six.cooperate,
            {
                "members": [
                    {"character": hero(), "skill": "Survie", "modifier": bonus},
                    {"character": foe(), "extraDice": 1},
                ],
                "difficulty": 15,
            },
            3,
            {"leader": leader},
        )
        for bonus, leader in ((3, "Orc"), (4, "Ajax"))
    ),
    case(
        "a die is worth 3.5 in choosing the leader",
        "",
        six.cooperate,
        team({"character": foe(), "extraDice": 2, "modifier": -5}),
        3,
        {"leader": "Ajax"},
    ),
    case(
        "and no less",
        "",
        six.cooperate,
        team({"character": foe(), "extraDice": 2, "modifier": -4}),
        3,
        {"leader": "Orc"},
    ),
    case(
        "only Présence supports an advantage",
        "",
        six.cooperate,
        {
            "members": [
                {"character": hero(), "advantage": "ATTACK"},
                {"character": foe("Chef charismatique"), "skill": "Survie"},
            ]
        },
        3,
        Refused("forced-cooperation"),
    ),
)


def test_a_step_says_that_the_shield_of_a_leader_who_does_not_roll_is_not_counted():
    leader = {"character": hero(gear=["LIGHT_SHIELD"]), "advantage": "DEFENSE", "shield": True}
    chief = {"character": foe("Chef charismatique"), "skill": "Présence"}
    steps = six.cooperate({"members": [leader, chief]}, faces=[3] * 4).steps
    assert steps[-1].text == "Ajax makes no roll, so its conditions do not count."
