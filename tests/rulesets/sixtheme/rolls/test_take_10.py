from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import DISGUISE, EXPERT, PRO, on, rolls

test_take_10 = cases(
    case(
        "two dice take 11",
        "take-15 take-dice-adjustment",
        six.check,
        {"difficulty": 15, "actionDice": 2, "take": "FIFTEEN"},
        [],
        {"total": 11},
    ),
    case(
        "a talented professional takes 14",
        "take-10 take-dice-adjustment",
        six.sheet_check,
        rolls(DISGUISE, sheet={"skills": [DISGUISE]}, take="TEN")(
            {"name": "Talentueux", "skills": [DISGUISE]}
        ),
        [],
        {"total": 14 + 2},
    ),
    case(
        "a wounded one takes 6",
        "take-dice-adjustment",
        six.sheet_check,
        rolls("Escamotage", sheet={"skills": ["Escamotage"], "wounds": 1}, take="TEN")(),
        [],
        {"total": 6 + 2},
    ),
    case(
        "an amateur cannot take 10",
        "take-10",
        six.sheet_check,
        rolls("Survie", take="TEN")(),
        3,
        Refused("take-10"),
    ),
    case(
        "nor can the stressed",
        "take-10",
        six.sheet_check,
        rolls("Survie", take="TEN", sheet={**PRO, "stress": {"penalty": 2, "difficulty": 15}})(),
        3,
        Refused("take-10"),
    ),
    case(
        "an expert takes 15 in ten times the time",
        "take-15",
        six.sheet_check,
        rolls("Survie", sheet=EXPERT, take="FIFTEEN", minutes=6)(),
        [],
        {"total": 19, "duration.amount": 60},
    ),
    case(
        "a professional cannot",
        "take-15",
        six.sheet_check,
        rolls("Survie", sheet=PRO, take="FIFTEEN")(),
        3,
        Refused("take-15"),
    ),
    *(
        case(
            f"no one takes {take} with {scene}",
            "",
            six.sheet_check,
            rolls("Survie", sheet={"skills": ["Survie"] * 2, "scene": scene}, take=take)(),
            [],
            Refused(rule),
        )
        for take, rule in (("TEN", "take-10"), ("FIFTEEN", "take-15"))
        for scene in ({"burning": True}, {"grappling": "Orc"})
    ),
    case(
        "Nerfs d'acier takes 10 in the flames",
        "feat.nerfs-d-acier",
        six.sheet_check,
        rolls("Survie", sheet={"skills": ["Survie"], "scene": {"burning": True}}, take="TEN")(
            "Nerfs d'acier"
        ),
        [],
        {"total": 12},
    ),
    case(
        "no one takes 10 on an advantage",
        "",
        six.sheet_check,
        on(advantage="ATTACK", difficulty=10, take="TEN"),
        [],
        Refused("take-10"),
    ),
    case(
        "nor under a passing stress",
        "",
        six.sheet_check,
        rolls("Survie", sheet=PRO, take="TEN", circumstances=[{"situation": "STRESS", "severity": 1}])(),
        [],
        Refused("take-10"),
    ),
)
