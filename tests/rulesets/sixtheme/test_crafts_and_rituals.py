from arbitre import sixtheme as six
from tests.referee import table
from tests.rulesets.sixtheme.table import ARCANA, book_says, case, counter, foe, hero, marks

COOKING, TRAPS, ALCHEMY = (f"Artisanat ({craft})" for craft in ("Cuisine", "Pièges", "Alchimie"))
SONG = "Représentation (Chant)"
STOCK = dict.fromkeys(("armory", "cooking", "traps", "alchemy"), 3)
BOB = hero(name="Bob", hp=10, pe=10)


def sets_out(rolls=(), **sheet):
    return {"character": hero(**sheet), "qualityRolls": list(rolls)}


def spends(use, points, *targets, **more):
    return {
        "character": hero(quality=STOCK, hp=10, skills=[TRAPS, ALCHEMY]),
        "use": use,
        "points": points,
        "targets": list(targets),
        **more,
    }


def mystic(*feats, **sheet):
    return hero(*feats, **{"of": "MYSTIC", "skills": [ARCANA] * 2, "intelligence": 8, "gold": 6, **sheet})


def portal(caster=None, circle=(), **terms):
    return {
        "caster": caster or mystic(),
        "name": "Portail",
        "terms": {"hours": 3, "energyDice": 3, "difficulty": 21, **terms},
        "circle": list(circle),
    }


def paths(*affinities, **journey):
    caster = mystic(*({"name": "Affinité occulte", "choice": choice} for choice in affinities))
    return {
        "caster": caster,
        "name": "chemins de feerie",
        "journey": {"travellers": 2, "hours": 80, **journey},
    }


def tutor(books=20):
    return {
        "caster": mystic({"name": "Affinité occulte", "choice": "demons"}),
        "name": "Le Précepteur Diabolique",
        "books": books,
    }


test_the_outset = book_says(
    case(
        "quality-points",
        "a point for each rank, and one roll",
        six.start_adventure,
        sets_out([COOKING], skills=[COOKING, TRAPS, TRAPS]),
        "character.quality.cooking character.quality.traps",
        (3, 2),
        [6, 6, 6],
    ),
    case(
        "quality-points",
        "a bad roll takes nothing away",
        six.start_adventure,
        sets_out([COOKING], skills=[COOKING], quality=STOCK),
        "character.quality.cooking character.quality.armory",
        (1, 0),
        [1, 1, 1],
    ),
    case(
        "quality-points",
        "a roll takes a rank",
        six.start_adventure,
        sets_out([COOKING]),
        "income",
        "quality-points",
    ),
    case(
        "quality-points",
        "song may count as cooking",
        six.start_adventure,
        {**sets_out(skills=[SONG]), "comfortSkill": SONG},
        "character.quality.comfort",
        1,
        [],
    ),
    case(
        "wealth-income",
        "gold is earned and kept",
        six.start_adventure,
        sets_out(skills=["Richesse"] * 2, gold=5),
        "income character.gold",
        (3, 8),
        [4, 4, 3],
    ),
    case(
        "destiny-pool",
        "Destiny and recoveries are renewed",
        six.start_adventure,
        sets_out(charisma=-2, destiny=9, hitPoints=counter(3, recoveriesUsed=2)),
        "character.destiny character.hit_points.recoveries_used",
        (4, 0),
        [],
    ),
    case(
        "lifestyle",
        "without a rank life is modest",
        six.lifestyle,
        {"character": hero(intelligence=3)},
        "total standing",
        (None, "MODEST"),
    ),
    case(
        "lifestyle",
        "14 is comfortable",
        six.lifestyle,
        {"character": hero(skills=["Richesse"], intelligence=2, wounds=1)},
        "total standing",
        (14, "COMFORTABLE"),
    ),
    case(
        "lifestyle",
        "influence reads the same grid",
        six.lifestyle,
        {
            "character": hero(skills=["Influence (Cour)"] * 2, level=6, charisma=1),
            "skill": "influence (cour)",
            "fullTime": True,
        },
        "total standing",
        (25, "PRINCELY"),
    ),
)

test_quality = book_says(
    case(
        "quality-to-gold",
        "Quality sells one for one",
        six.use_quality,
        spends("SELL", 2, craft="TRAPS"),
        "character.gold character.quality.traps",
        (2, 1),
    ),
    case(
        "quality-to-gold",
        "only beforehand",
        six.use_quality,
        spends("SELL", 2, craft="TRAPS", adventureBegun=True),
        "amount",
        "quality-to-gold",
    ),
    case(
        "quality-sharing",
        "alchemy is pooled",
        six.use_quality,
        spends("SHARE", 2, craft="ALCHEMY"),
        "party_quality.alchemy party_quality.armory",
        (2, 0),
    ),
    case(
        "quality-sharing",
        "traps are not",
        six.use_quality,
        spends("SHARE", 2, craft="TRAPS"),
        "amount",
        "quality-sharing",
    ),
    case(
        "cooking",
        "one point feeds one",
        six.use_quality,
        spends("MEAL", 1, BOB),
        "character.hit_points.current targets.0.hit_points.current targets.0.energy.current",
        (10, 13, 13),
    ),
    case(
        "cooking",
        "two feed all, with no recovery",
        six.use_quality,
        spends("MEAL", 2, BOB, foe(hp=10)),
        "amount targets.0.hit_points.recoveries_used",
        (9, 0),
    ),
    case("cooking", "three are no use", six.use_quality, spends("MEAL", 3), "amount", "cooking"),
    case(
        "alchemy-damage",
        "2 points are 2D6 against a Constitution Save",
        six.use_quality,
        spends("POISON", 2, foe(constitution=2, dexterity=5)),
        "amount",
        6,
    ),
    case(
        "alchemy-damage",
        "and are lost if it holds",
        six.use_quality,
        spends("POISON", 2, foe(constitution=3)),
        "success character.quality.alchemy",
        (False, 1),
    ),
    case(
        "alchemy-healing",
        "any number is one recovery, from the pool too",
        six.use_quality,
        spends("REMEDY", 4, BOB, partyQuality={"alchemy": 2}),
        "amount targets.0.hit_points.recoveries_used party_quality.alchemy",
        (8, 1, 1),
        [2] * 4,
    ),
    case(
        "traps",
        "2 points give -4 to Wisdom",
        six.use_quality,
        spends("TRAP", 3, foe(constitution=5), hampers=["WISDOM"] * 2),
        "amount targets.0.scene.this_turn.snares.0.penalty",
        (3, 4),
    ),
    case(
        "traps",
        "which its rolls then suffer",
        six.sheet_check,
        {
            "character": hero(scene={"thisTurn": {"snares": [{"characteristic": "WISDOM", "penalty": 4}]}}),
            "skill": "Survie",
            "difficulty": 9,
        },
        "modifier",
        -4,
    ),
)

test_rituals = book_says(
    case(
        "ritual-cast rituals-known",
        "a new ritual fills a slot",
        six.ritual,
        portal(),
        "success energy_spent caster.rituals",
        (True, 9, ("Portail",)),
    ),
    case(
        "ritual-cast",
        "a failure has its backlash",
        six.ritual,
        portal(rolls=2),
        "success mishaps",
        (False, ("BACKLASH",)),
        [3] * 6 + [3, 3, 2],
    ),
    case(
        "rituals-known",
        "one slot for each Mystique level",
        six.ritual,
        portal(mystic(rituals=["Pluie"])),
        "success",
        "rituals-known",
    ),
    case(
        "mystic-skill-uses",
        "an amateur performs none",
        six.ritual,
        portal(mystic(skills=[])),
        "success",
        "mystic-skill-uses",
    ),
    case(
        "group-magic",
        "a circle shares the cost and the sacrifice",
        six.ritual,
        portal(circle=[{"character": mystic(name="Bob"), "energyDice": 2}], difficulty=23, permanentEnergy=2),
        "success caster.energy.current circle.0.energy.current circle.0.energy.maximum",
        (True, 17, 14, 18),
    ),
    case(
        "ritual.chemins-de-feerie",
        "a tenth of the time, for 1D6 and 1D6 a traveller",
        six.ritual,
        paths("Fées"),
        "energy_spent duration.amount mishaps",
        (3, 480, ("HUNTED",)),
        [1, 1, 1, 5, 4, 4, 5, 5, 5, 6, 6],
    ),
    case(
        "ritual.chemins-de-feerie",
        "24 loses the energy",
        six.ritual,
        paths("Fées"),
        "success caster.energy.current",
        (False, 17),
        [1, 1, 1, 4, 4, 4],
    ),
    case(
        "ritual.chemins-de-feerie",
        "it opens at nightfall",
        six.ritual,
        paths("Fées", nightfall=False),
        "success",
        "ritual.chemins-de-feerie",
    ),
    case(
        "ritual.chemins-de-feerie",
        "to a friend of the fairies",
        six.ritual,
        paths("Démons"),
        "success",
        "ritual.chemins-de-feerie",
    ),
    case(
        "ritual.precepteur-diabolique",
        "an expert keeps the tutor two hours",
        six.ritual,
        tutor(),
        "tutor_modifier duration.amount caster.gold mishaps",
        (20, 2, 0, ("GRUDGING", "LIES")),
        [1] * 4 + [6] * 3 + [1] * 5,
    ),
    case(
        "ritual.precepteur-diabolique",
        "29 loses the gold",
        six.ritual,
        tutor(),
        "success caster.gold",
        (False, 0),
        [1] * 4 + [6, 6, 5],
    ),
    case(
        "ritual.precepteur-diabolique",
        "it takes twenty books",
        six.ritual,
        tutor(19),
        "success",
        "ritual.precepteur-diabolique",
    ),
)


@marks("lifestyle")
def test_a_standing_starts_every_five_points():
    assert [row["from"] for row in table("sixtheme.standings")] == [None, 10, 15, 20, 25, 30]
