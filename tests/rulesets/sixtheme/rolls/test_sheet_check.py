from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import ARCANA, rolls

test_sheet_check = cases(
    case(
        "fame supports a social roll",
        "reputation",
        six.sheet_check,
        rolls("Présence", reputation={})(),
        [5, 5, 5, 1, 1, 1],
        {"total": 4},
    ),
    case(
        "or works against it",
        "reputation",
        six.sheet_check,
        rolls("Présence", reputation={"handicap": True})(),
        [5, 5, 5, 1, 1, 1],
        {"total": 2},
    ),
    case(
        "an amateur works no trick",
        "mystic-skill-uses",
        six.sheet_check,
        rolls(ARCANA, task="MINOR_TRICK")(),
        3,
        Refused("mystic-skill-uses"),
    ),
    case(
        "a professional does",
        "mystic-skill-uses",
        six.sheet_check,
        rolls(ARCANA, task="MINOR_TRICK", sheet={"skills": [ARCANA]})(),
        3,
        {"total": 11},
    ),
    case(
        "the dying do not act",
        "serious-wound",
        six.sheet_check,
        rolls("Survie", sheet={"body": "DYING"})(),
        3,
        Refused("serious-wound"),
    ),
    case(
        "Accointances cuts 31 minutes to 30",
        "",
        six.sheet_check,
        rolls("Investigation", task="GATHER_INFORMATION", minutes=31)("Accointances"),
        3,
        {"duration.amount": 30},
    ),
    case(
        "Lecteur halves 5 minutes to 3",
        "",
        six.sheet_check,
        rolls("Investigation", task="LIBRARY_RESEARCH", minutes=5)("Lecteur"),
        3,
        {"duration.amount": 3},
    ),
)
