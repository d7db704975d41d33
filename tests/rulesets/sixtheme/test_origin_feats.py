from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import (
    alone,
    book_says,
    build,
    case,
    feat_case,
    feats_work,
    foe,
    hero,
    level,
    rolls,
    saves,
    strikes,
)

DAGGER = {"gear": [{"item": "LIGHT_WEAPON", "name": "Dague"}]}
DARK = rolls("Survie", circumstances=[{"situation": "DARKNESS", "severity": 4}])
FIGURES = "character.movement character.capacity"
ELF, HALF_ELF = (
    {"name": "Peuple", "people": "ELFE", "choice": "dague"},
    {"name": "Métis", "people": "DEMI_ELFE", "choice": "dague"},
)
DWARF = {"name": "Peuple", "people": "NAIN", "choice": "Gobelins", "skills": ["Artisanat (Forge)"]}
IMP, GNOME, ORC = ({"name": "Peuple", "people": people} for people in ("LUTIN", "GNOME", "ORQUE"))
HALF_ORC = {"name": "Métis", "people": "DEMI_ORQUE"}
LOCAL = {"name": "Gars du coin", "choice": "Orléans"}
RESERVE = {"name": "Compteur exceptionnel", "counter": "ENERGY"}
HEIRLOOM = {"item": "HEAVY_WEAPON", "modifications": ["ATTACK", "DAMAGE"]}
THREE_LEVELS = [
    level("Célérité"),
    level("Sabir"),
    level("Perce armure", skills=["Acrobatie"], characteristic="STRENGTH"),
]


def stance(name):
    return lambda *feats: {"combatants": [{"character": hero(*feats), "stance": name}]}


def born(people, intelligence=0, **more):
    ranks = ["Vigilance", "Survie", "Présence", "Richesse", "Acrobatie"][: 4 + intelligence]
    return build(people, skills=ranks, **more)


def scores(*names):
    return " ".join(f"character.characteristics.{name}" for name in names)


test_feats = feats_work(
    feat_case(
        "compteur-exceptionnel",
        "2 at level 1",
        RESERVE,
        six.build_character,
        build,
        "character.energy.maximum character.hit_points.maximum",
        (14, 8),
        (16, 8),
    ),
    feat_case(
        "compteur-exceptionnel",
        "and at each level",
        RESERVE,
        six.level_up,
        alone(level=level("Célérité"), experience=100),
        "character.energy.maximum",
        24,
        26,
    ),
    feat_case(
        "don-naturel",
        "a rank and a degree",
        {"name": "Don naturel", "skills": ["Vigilance"], "advantage": "SAVE"},
        six.build_character,
        build,
        "character.skills.0.ranks character.degrees.save",
        (1, 0),
        (2, 1),
    ),
    feat_case(
        "gars-du-coin",
        "+2 at home",
        LOCAL,
        six.sheet_check,
        rolls("Présence", region="orleans"),
        "modifier",
        0,
        2,
    ),
    feat_case(
        "gars-du-coin",
        "and in its Influence",
        LOCAL,
        six.sheet_check,
        rolls("Influence (Orléans)"),
        "modifier",
        0,
        2,
    ),
    feat_case(
        "heritier",
        "a free legendary item",
        "Héritier",
        six.build_character,
        lambda *feats: build(*feats, heirloom=HEIRLOOM),
        "legal",
        False,
        True,
    ),
    feat_case(
        "enfant-du-destin",
        "3 more points",
        "Enfant du destin",
        six.start_adventure,
        alone(),
        "character.destiny",
        6,
        9,
    ),
    feat_case("grand", "1D6 more in melee", "Grand", six.strike, strikes(DAGGER), "damage", 3, 6),
    feat_case("grand", "a step and 2 of capacity", "Grand", six.profile, alone(), FIGURES, (6, 3), (7, 5)),
    feat_case("grand", "a die fewer to hide", "Grand", six.sheet_check, rolls("Discrétion"), "dice", 3, 2),
    feat_case(
        "petit",
        "+2 to tumble, a step fewer",
        "Petit",
        six.sheet_check,
        rolls("Acrobatie"),
        "modifier character.movement",
        (0, 6),
        (2, 5),
    ),
    feat_case(
        "metis",
        "a language rank",
        HALF_ORC,
        six.build_character,
        build,
        "character.spare_language_ranks",
        3,
        4,
    ),
    feat_case(
        "metis", "a half elf's weapon", HALF_ELF, six.strike, strikes(DAGGER), "margin damage", (0, 3), (1, 3)
    ),
    feat_case(
        "metis", "a half elf's stealth", HALF_ELF, six.sheet_check, rolls("Discrétion"), "modifier", 0, 2
    ),
    feat_case(
        "metis",
        "a half orc attacks all out",
        HALF_ORC,
        six.initiative,
        stance("OFFENSIVE"),
        "characters.0.scene.stance",
        "feat.expertise-du-combat",
        "OFFENSIVE",
    ),
    feat_case("people.elfe", "a favourite weapon", ELF, six.strike, strikes(DAGGER), "margin", 0, 1),
    feat_case("adaptation", "an elf sees in the dark", ELF, six.sheet_check, DARK, "modifier", -4, 0),
    feat_case(
        "people.nain",
        "an ancestral foe",
        DWARF,
        six.strike,
        strikes(DAGGER, foe(kind="gobelins")),
        "margin damage",
        (0, 3),
        (1, 5),
    ),
    feat_case("people.nain", "a craft", DWARF, six.sheet_check, rolls("Artisanat (forge)"), "modifier", 0, 2),
    feat_case(
        "people.lutin",
        "+3 to Wisdom Saves",
        IMP,
        six.sheet_check,
        saves("WISDOM"),
        "modifier character.movement",
        (0, 6),
        (3, 5),
    ),
    feat_case("people.lutin", "+2 to Vigilance", IMP, six.sheet_check, rolls("Vigilance"), "modifier", 0, 2),
    feat_case(
        "people.lutin",
        "two rations a day",
        IMP,
        six.pass_days,
        alone(days=2, rations=2),
        "days_fasting",
        0,
        1,
    ),
    feat_case(
        "adaptation",
        "a gnome is small and sees in the dark",
        GNOME,
        six.sheet_check,
        DARK,
        "modifier character.movement",
        (-4, 6),
        (0, 5),
    ),
    feat_case(
        "people.orque",
        "big, and +2 to Survie",
        ORC,
        six.sheet_check,
        rolls("Survie"),
        "modifier character.movement",
        (0, 6),
        (2, 7),
    ),
    feat_case(
        "sang-puissant",
        "a giant's Size",
        {"name": "Sang puissant", "choice": "Géant", "size": 1},
        six.build_character,
        lambda *feats: build(*feats, refereeConsents=True),
        "character.size",
        0,
        1,
    ),
    feat_case(
        "veteran",
        "level 5 costs double",
        "Vétéran",
        six.level_up,
        alone({"level": 4}, level=level("Célérité"), experience=200),
        "cost",
        100,
        200,
    ),
    feat_case(
        "veteran",
        "so does the second free feat",
        "Vétéran",
        six.buy_feat,
        alone({"level": 6, "freeFeats": 1}, feat={"name": "Sabir"}, experience=200),
        "cost",
        50,
        100,
    ),
)

test_origins = book_says(
    case(
        "feat.peuple people.elfe",
        "an elf, whose people fills the class's slots",
        six.build_character,
        build(ELF, "Sabir", "Voyageur"),
        scores("wisdom", "constitution"),
        (2, 0),
    ),
    case(
        "people.nain",
        "a dwarf",
        six.build_character,
        born(DWARF),
        scores("constitution", "charisma") + " character.hit_points.maximum",
        (2, 0, 10),
    ),
    case("people.lutin", "an imp", six.build_character, born(IMP), scores("dexterity", "strength"), (2, 0)),
    case(
        "people.gnome",
        "a gnome has a rank more",
        six.build_character,
        born(GNOME, 1),
        scores("intelligence", "strength"),
        (2, 0),
    ),
    case(
        "people.orque",
        "an orc pays two ranks to read",
        six.build_character,
        born(ORC, -1, literate=True),
        scores("strength", "intelligence") + " character.spare_language_ranks",
        (2, 0, 0),
    ),
    case(
        "feat.expertise-du-combat",
        "an orc never moves a die to Defence",
        six.initiative,
        stance("DEFENSIVE")(ORC),
        "first",
        "feat.expertise-du-combat",
    ),
    case(
        "feat.veteran",
        "a veteran starts at level 4",
        six.build_character,
        build("Vétéran", refereeConsents=True, levels=THREE_LEVELS),
        "character.level",
        4,
    ),
    case(
        "free-feats",
        "and the third free feat is at its usual price",
        six.buy_feat,
        alone({"level": 6, "freeFeats": 2}, feat={"name": "Sabir"}, experience=50)("Vétéran"),
        "cost",
        50,
    ),
    case(
        "skill-check",
        "a local is no better abroad",
        six.sheet_check,
        rolls("Présence", region="Tours")(LOCAL),
        "modifier",
        0,
    ),
    case(
        "damage",
        "size does not help a shot",
        six.strike,
        strikes({"gear": [{"item": "LIGHT_WEAPON", "ranged": True}]})("Grand"),
        "damage",
        3,
    ),
)
