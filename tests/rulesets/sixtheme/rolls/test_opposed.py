import pytest

from arbitre import sixtheme as six
from tests.referee import case, cases, played, table
from tests.rulesets.sixtheme.builders import DISGUISE, EXPERT, contest, foe, hero, on

test_opposed = cases(
    case(
        "a defending player wins the tie",
        "opposed-check",
        six.opposed_check,
        contest(foe(), hero()),
        3,
        {"firstWins": False},
    ),
    case(
        "tied players lose energy",
        "opposed-check",
        six.opposed_check,
        contest(hero(), hero(name="Bob")),
        [3] * 6 + [2, 5, 2, 2, 2, 1, 1, 1],
        {"firstWins": True, "first.energy.current": 18, "second.energy.current": 15},
    ),
    case(
        "Vigilance answers Discrétion",
        "skill-oppositions",
        six.opposed_check,
        contest(hero(), foe(wisdom=2), "Discrétion"),
        3,
        {"secondTotal": 11},
    ),
    case(
        "a Charisma Save answers Présence",
        "skill-oppositions",
        six.opposed_check,
        contest(hero(), foe(charisma=1, degrees={"save": 3}), "Présence"),
        3,
        {"secondTotal": 13},
    ),
    case(
        "Investigation sees through a disguise",
        "skill-oppositions",
        six.opposed_check,
        contest(hero(), foe(intelligence=3), DISGUISE),
        3,
        {"secondTotal": 12},
    ),
    case(
        "and so does a rival",
        "opposed-check",
        six.opposed_check,
        {
            "first": {"character": hero(), "skill": "Athlétisme", "characteristic": "CONSTITUTION"},
            "second": {"character": foe(strength=5, constitution=2)},
        },
        3,
        {"secondTotal": 11},
    ),
    case(
        "both totals and the margin are given",
        "opposed-check",
        six.opposed_check,
        contest(hero(strength=2), foe(strength=1)),
        [1, 2, 3, 4, 5, 6],
        {"firstTotal": 8, "secondTotal": 16, "margin": -8, "firstWins": False},
    ),
    case(
        "a bare Attack gains 1 on a studied foe, and loses a die for a Gardien elsewhere",
        "opposed-check",
        six.opposed_check,
        {
            "first": {
                "character": hero("Connaître son ennemi", scene={"studiedFoe": "Orc", "challengedBy": "Bob"}),
                "advantage": "ATTACK",
            },
            "second": {
                "character": foe("Connaître son ennemi", scene={"studiedFoe": "Ajax", "challengedBy": "Bob"}),
                "advantage": "DEFENSE",
            },
        },
        [3] * 5,
        {"firstTotal": 7, "secondTotal": 10},
    ),
    case(
        "the second side can name its own skill",
        "",
        six.opposed_check,
        {"first": on(skill="Discrétion"), "second": {"character": foe(**EXPERT), "skill": "Survie"}},
        [3] * 6,
        {"secondTotal": 13},
    ),
)


def test_each_skill_is_answered_as_the_book_says():
    assert {row["skill"]: row["opposedBy"] for row in table("sixtheme.oppositions")} == {
        "Discrétion": ["Vigilance"],
        "Escamotage": ["Vigilance"],
        "Présence": ["Sauvegarde (Charisme)", "Présence"],
        "Représentation (Déguisement)": ["Vigilance", "Investigation"],
    }


DOZING = foe("Que d'un œil", skills=["Présence", "Investigation"], scene={"asleep": True})
CHARMED = foe(degrees={"save": 4}, charms=[{"modifier": 2}])

test_the_best_answer_is_one_that_can_be_made = cases(
    case(
        "a light sleeper sees through a disguise with Vigilance",
        "feat.que-d-un-oeil",
        six.opposed_check,
        contest(hero(), DOZING, DISGUISE),
        3,
        {"secondTotal": 9},
    ),
    case(
        "and resists Présence with a Save",
        "feat.que-d-un-oeil",
        six.opposed_check,
        contest(hero(), DOZING, "Présence"),
        3,
        {"secondTotal": 9},
    ),
    case(
        "so does a mad character, whose Présence would be better",
        "skill-oppositions",
        six.opposed_check,
        contest(hero(), foe(skills=["Présence"], mind="LOST"), "Présence"),
        3,
        {"secondTotal": 9},
    ),
    case(
        "prone, a Save of 3D6 beats a Présence of 2D6+2",
        "skill-oppositions",
        six.opposed_check,
        contest(hero(), foe(skills=["Présence"], scene={"prone": True}), "Présence"),
        3,
        {"secondTotal": 9},
    ),
    case(
        "a charm for skills calls for Présence",
        "feat.magie-figee",
        six.opposed_check,
        {**contest(hero(), CHARMED, "Présence"), "second": {"character": CHARMED, "charm": 1}},
        3,
        {"secondTotal": 11},
    ),
    case(
        "but not while it is kept",
        "skill-oppositions",
        six.opposed_check,
        contest(hero(), CHARMED, "Présence"),
        3,
        {"secondTotal": 13},
    ),
)


@pytest.mark.parametrize(("attacker", "sleeper"), [("first", "second"), ("second", "first")])
def test_an_attack_wakes_a_light_sleeper(attacker, sleeper):
    rolls = {
        attacker: {"character": hero(), "advantage": "ATTACK"},
        sleeper: {"character": foe("Que d'un œil", scene={"asleep": True}), "advantage": "DEFENSE"},
    }
    assert not getattr(played(six.opposed_check, rolls, 3), sleeper).scene.asleep
