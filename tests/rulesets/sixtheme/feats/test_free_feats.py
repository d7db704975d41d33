from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import ALCHEMY, ARCANA, FAVOURITE_SWORD, build, buys, hero, item, rolls

test_free_feats = cases(
    case(
        "a free feat costs 50",
        "free-feats",
        six.buy_feat,
        buys({"name": "Sabir"}),
        3,
        {"cost": 50, "character.freeFeats": 1},
    ),
    case(
        "not before level 6",
        "free-feats",
        six.buy_feat,
        buys({"name": "Sabir"}, level=5),
        3,
        Refused("free-feats"),
    ),
    case(
        "and 20 at most",
        "free-feats",
        six.buy_feat,
        buys({"name": "Sabir"}, freeFeats=20),
        3,
        Refused("free-feats"),
    ),
    case(
        "a free feat doubles the weapon",
        "free-feats",
        six.buy_feat,
        buys(FAVOURITE_SWORD, FAVOURITE_SWORD),
        3,
        {"cost": 50},
    ),
    case(
        "a third Prestige waits",
        "feat-eligibility",
        six.buy_feat,
        buys({"name": "Prestige"}, "Prestige", "Prestige", freeFeats=8),
        3,
        Refused("feat-eligibility"),
    ),
    case(
        "for the tenth free feat",
        "free-feats",
        six.buy_feat,
        buys({"name": "Prestige"}, "Prestige", "Prestige", freeFeats=9),
        3,
        {"cost": 50},
    ),
    case(
        "5 free feats give a companion of level 4",
        "virtual-levels-companion",
        six.profile,
        {
            "character": hero(
                {"name": "Compagnon", "choice": "Rex"}, level=6, freeFeats=5, virtualLevelsCompanion=True
            )
        },
        3,
        {"character.companions.0.level": 4},
    ),
    case(
        "and 15 one of level 5",
        "virtual-levels-companion",
        six.profile,
        {
            "character": hero(
                {"name": "Compagnon", "choice": "Rex"}, level=6, freeFeats=15, virtualLevelsCompanion=True
            )
        },
        3,
        {"character.companions.0.level": 5},
    ),
    case(
        "an expert with 5 free feats adds 10",
        "virtual-levels-prestige",
        six.sheet_check,
        rolls(
            "Réputation",
            sheet={"skills": ["Réputation"] * 2, "level": 6, "freeFeats": 5, "virtualLevelsPrestige": True},
        )(),
        3,
        {"modifier": 10},
    ),
    case(
        "a professional with 15 adds 6",
        "virtual-levels-prestige",
        six.sheet_check,
        rolls(
            "Richesse",
            sheet={"skills": ["Richesse"], "level": 6, "freeFeats": 15, "virtualLevelsPrestige": True},
        )(),
        3,
        {"modifier": 6},
    ),
)


test_at_creation = cases(
    case(
        "a first level cannot come with a free feat",
        "free-feats",
        six.build_character,
        build(freeFeats=[{"name": "Célérité"}]),
        [],
        {"breaches": [{"rule": "sixtheme.free-feats", "field": "freeFeats.0"}]},
    ),
    case(
        "a borrowed feat is not one's own to lend",
        "feat.atout-de-groupe",
        six.buy_feat,
        buys(
            {"name": "Atout de groupe", "grants": "Célérité"},
            "Gardien",
            charisma=1,
            loans=[{"feat": {"name": "Célérité"}, "lender": "Bob"}],
        ),
        [],
        Refused("feat.atout-de-groupe"),
    ),
    case(
        "nor does another's item open Conjuration",
        "feat-eligibility",
        six.buy_feat,
        buys({"name": "Conjuration"}, wisdom=1, loans=[{**item("Illusions"), "lender": "Bob"}]),
        [],
        Refused("feat-eligibility"),
    ),
    case(
        "but one's own item does",
        "",
        six.buy_feat,
        buys({"name": "Conjuration"}, {"name": "Objet merveilleux", "grants": "Illusions"}, wisdom=1),
        [],
        {"cost": 50},
    ),
    case(
        "an item cannot hold a feat that its maker could not take",
        "",
        six.buy_feat,
        buys({"name": "Objet merveilleux", "grants": "Poigne d'acier"}, wisdom=1, skills=[ARCANA, ALCHEMY]),
        [],
        Refused("feat.objet-merveilleux"),
    ),
    case(
        "even at creation, it holds no origin feat",
        "",
        six.build_character,
        build({"name": "Objet merveilleux", "grants": "Grand"}, skills=[ARCANA, ALCHEMY, "Survie", "Survie"]),
        [],
        {"breaches.0.rule": "sixtheme.feat.objet-merveilleux"},
    ),
    case(
        "its maker holds it",
        "",
        six.buy_feat,
        buys({"name": "Objet merveilleux", "grants": "Célérité"}, wisdom=1, skills=[ARCANA, ALCHEMY]),
        [],
        {"character.loans.0.byItem": True, "character.movement": 8},
    ),
    case(
        "one's own combat feat can be lent",
        "",
        six.buy_feat,
        buys(
            {"name": "Atout de groupe", "grants": "Arme de prédilection", "choice": "Épée"},
            FAVOURITE_SWORD,
            charisma=1,
        ),
        [],
        {"cost": 50},
    ),
    case(
        "but only for its own weapon",
        "",
        six.buy_feat,
        buys(
            {"name": "Atout de groupe", "grants": "Arme de prédilection", "choice": "Hache"},
            FAVOURITE_SWORD,
            charisma=1,
        ),
        [],
        Refused("feat.atout-de-groupe"),
    ),
    case(
        "a linked feat needs a score above 0",
        "",
        six.buy_feat,
        buys({"name": "Compagnon", "choice": "Rex"}, charisma=-1),
        [],
        Refused("feat-eligibility"),
    ),
)
