import pytest

from arbitre import sixtheme as six
from arbitre.errors import BadInput
from tests.referee import table
from tests.rulesets.sixtheme.table import ARCANA, book_says, case, marks, rolls

DISGUISE = "Représentation (Déguisement)"
KIT = {"item": "TOOLKIT", "skill": "Artisanat (Cuisine)"}
PRO, EXPERT = {"skills": ["Survie"]}, {"skills": ["Survie"] * 2}


def hampered(situation, **more):
    return rolls("Survie", circumstances=[{"situation": situation, **more}])()


test_rolls_from_a_sheet = book_says(
    case(
        "skill-check",
        "a general skill rolls three dice",
        six.sheet_check,
        rolls("Survie", sheet={"wisdom": 2})(),
        "total",
        8,
        [1, 2, 3],
    ),
    case(
        "skill-check",
        "a speciality without a rank rolls two",
        six.sheet_check,
        rolls("conduite (EQUITATION)", sheet={"dexterity": 1})(),
        "total",
        4,
        [1, 2],
    ),
    case(
        "skill-check",
        "each speciality is a skill apart",
        six.sheet_check,
        rolls("Artisanat (Pièges)", sheet={"skills": ["Artisanat (Cuisine)"]})(),
        "dice modifier",
        (2, 0),
    ),
    case(
        "skill-check",
        "the referee may change the characteristic",
        six.sheet_check,
        rolls("Athlétisme", sheet={"strength": 3, "constitution": 1}, characteristic="CONSTITUTION")(),
        "modifier",
        1,
    ),
    case(
        "rank-modifier",
        "an expert of level 3 adds 6",
        six.sheet_check,
        rolls("Survie", sheet={**EXPERT, "level": 3})(),
        "modifier",
        6,
    ),
    case(
        "advantage-check",
        "an advantage adds its degrees",
        six.sheet_check,
        rolls(
            None, sheet={"charisma": 1, "degrees": {"save": 4}}, advantage="SAVE", characteristic="CHARISMA"
        )(),
        "total",
        14,
    ),
    case(
        "armour-and-shields",
        "a shield may help a Dexterity Save",
        six.sheet_check,
        rolls(
            None, sheet={"gear": ["LIGHT_SHIELD"]}, advantage="SAVE", characteristic="DEXTERITY", shield=True
        )(),
        "modifier",
        1,
    ),
    case(
        "overload",
        "overload hampers the body",
        six.sheet_check,
        rolls("Acrobatie", sheet={"gear": [{"item": "RATION", "quantity": 11}]})(),
        "modifier",
        -2,
    ),
    case(
        "skill-check",
        "but not the mind",
        six.sheet_check,
        rolls("Survie", sheet={"gear": [{"item": "RATION", "quantity": 11}]})(),
        "modifier",
        0,
    ),
    case(
        "toolkit",
        "a toolkit adds 2 to a ranked speciality",
        six.sheet_check,
        rolls(KIT["skill"], sheet={"gear": [KIT], "skills": [KIT["skill"]]})(),
        "modifier",
        4,
    ),
    case(
        "skill-check",
        "and nothing without the rank",
        six.sheet_check,
        rolls(KIT["skill"], sheet={"gear": [KIT]})(),
        "modifier",
        0,
    ),
    case(
        "masterwork-toolkit",
        "a masterwork toolkit adds 4",
        six.sheet_check,
        rolls(
            "Survie", sheet={"gear": [{"item": "TOOLKIT", "skill": "Survie", "modifications": ["SKILL"]}]}
        )(),
        "modifier",
        4,
    ),
    case(
        "masterwork-toolkit",
        "two of them add only 1 to an advantage",
        six.sheet_check,
        rolls(
            None,
            advantage="ATTACK",
            sheet={"gear": [{**KIT, "modifications": ["ADVANTAGE"], "advantage": "ATTACK"}] * 2},
        )(),
        "modifier",
        1,
    ),
    case(
        "wound-penalties shock-penalties",
        "wounds and shocks each take a die",
        six.sheet_check,
        rolls("Survie", sheet={"wounds": 2, "shocks": 2})(),
        "dice total",
        (0, 0),
        [],
    ),
    case(
        "take-10 take-dice-adjustment",
        "a talented professional takes 14",
        six.sheet_check,
        rolls(DISGUISE, sheet={"skills": [DISGUISE]}, take="TEN")(
            {"name": "Talentueux", "skills": [DISGUISE]}
        ),
        "total",
        14 + 2,
        [],
    ),
    case(
        "take-dice-adjustment",
        "a wounded one takes 6",
        six.sheet_check,
        rolls("Escamotage", sheet={"skills": ["Escamotage"], "wounds": 1}, take="TEN")(),
        "total",
        6 + 2,
        [],
    ),
    case(
        "take-10",
        "an amateur cannot take 10",
        six.sheet_check,
        rolls("Survie", take="TEN")(),
        "total",
        "take-10",
    ),
    case(
        "take-10",
        "nor can the stressed",
        six.sheet_check,
        rolls("Survie", take="TEN", sheet={**PRO, "stress": {"penalty": 2, "difficulty": 15}})(),
        "total",
        "take-10",
    ),
    case(
        "take-15",
        "an expert takes 15 in ten times the time",
        six.sheet_check,
        rolls("Survie", sheet=EXPERT, take="FIFTEEN", minutes=6)(),
        "total duration.amount",
        (19, 60),
        [],
    ),
    case(
        "take-15",
        "a professional cannot",
        six.sheet_check,
        rolls("Survie", sheet=PRO, take="FIFTEEN")(),
        "total",
        "take-15",
    ),
    case(
        "circumstance-modifiers",
        "darkness is rated by the referee",
        six.sheet_check,
        hampered("DARKNESS", severity=3),
        "modifier",
        -3,
    ),
    case("circumstance-modifiers", "bad footing is -2", six.sheet_check, hampered("FOOTING"), "modifier", -2),
    case(
        "circumstance-modifiers",
        "low magic helps a Save",
        six.sheet_check,
        rolls(
            None,
            advantage="SAVE",
            characteristic="WISDOM",
            circumstances=[{"situation": "LOW_MAGIC", "severity": 4}],
        )(),
        "modifier",
        4,
    ),
    case(
        "reputation",
        "fame supports a social roll",
        six.sheet_check,
        rolls("Présence", reputation={})(),
        "total",
        4,
        [5, 5, 5, 1, 1, 1],
    ),
    case(
        "reputation",
        "or works against it",
        six.sheet_check,
        rolls("Présence", reputation={"handicap": True})(),
        "total",
        2,
        [5, 5, 5, 1, 1, 1],
    ),
    case(
        "mystic-skill-uses",
        "an amateur works no trick",
        six.sheet_check,
        rolls(ARCANA, task="MINOR_TRICK")(),
        "total",
        "mystic-skill-uses",
    ),
    case(
        "mystic-skill-uses",
        "a professional does",
        six.sheet_check,
        rolls(ARCANA, task="MINOR_TRICK", sheet={"skills": [ARCANA]})(),
        "total",
        11,
    ),
    case(
        "serious-wound",
        "the dying do not act",
        six.sheet_check,
        rolls("Survie", sheet={"body": "DYING"})(),
        "total",
        "serious-wound",
    ),
    case(
        "virtual-levels-prestige",
        "an expert with 5 free feats adds 10",
        six.sheet_check,
        rolls(
            "Réputation",
            sheet={"skills": ["Réputation"] * 2, "level": 6, "freeFeats": 5, "virtualLevelsPrestige": True},
        )(),
        "modifier",
        10,
    ),
    case(
        "virtual-levels-prestige",
        "a professional with 15 adds 6",
        six.sheet_check,
        rolls(
            "Richesse",
            sheet={"skills": ["Richesse"], "level": 6, "freeFeats": 15, "virtualLevelsPrestige": True},
        )(),
        "modifier",
        6,
    ),
)


@marks("rank-modifier skill-list support-bonus")
def test_the_tables_are_the_books():
    ranks = table("sixtheme.rank-modifiers")
    assert [row["professional"] for row in ranks] == [2, 3, 3, 4, 4, 5]
    assert [row["expert"] for row in ranks] == [4, 5, 6, 7, 8, 9]
    skills = table("sixtheme.skills")
    assert (
        " ".join(row["characteristic"][:3] for row in skills)
        == "DEX STR DEX DEX INT CHA CHA INT WIS WIS DEX DEX INT CHA CHA"
    )
    assert [row["specialised"] for row in skills] == [False] * 10 + [True] * 5
    assert [tuple(row.values()) for row in table("sixtheme.support")[:5]] == [
        (1, 4, -2),
        (5, 9, -1),
        (10, 14, 0),
        (15, 19, 1),
        (20, 24, 2),
    ]


@pytest.mark.parametrize(
    ("input", "field"),
    [
        (rolls("Vigilence")(), "skill"),
        (rolls("Artisanat")(), "skill"),
        (rolls("Survie (Forêt)")(), "skill"),
        (rolls(None, advantage="SAVE")(), "characteristic"),
        (rolls("Survie", task="INTIMIDATE")(), "task"),
        (rolls("Survie")("Célérités"), "name"),
        (rolls("Survie")("Arme de prédilection"), "choice"),
        (rolls("Survie")({"name": "Grand", "choice": "Hache"}), "choice"),
        (rolls("Survie")({"name": "Habilité", "skills": ["Survie", "survie"]}), "skills"),
        (rolls("Survie", sheet={"hp": 21})(), "current"),
        (rolls("Survie", sheet={"gear": ["CHAIN_MAIL", "FULL_PLATE"]})(), "gear"),
    ],
)
def test_a_bad_input_names_its_field(input, field):
    with pytest.raises(BadInput, match=field):
        six.sheet_check(input)
