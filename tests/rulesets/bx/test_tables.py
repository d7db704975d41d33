"""Each table, against the figures as the book prints them."""

import pytest

from tests.referee import table

SCORES = [3, 5, 8, 12, 15, 17, 18]
USUAL = [-3, -2, -1, 0, 1, 2, 3]
MINOR = [-2, -1, -1, 0, 1, 1, 2]


def numbers(text):
    return [int(number) for number in text.split()]


def printed(name, rules, **columns):
    marks = pytest.mark.rule(*(f"bx.{rule}" for rule in rules.split()))
    return pytest.param(name, columns, id=name, marks=marks)


# fmt: off
MATRIX = {
    "-3": "20 20 20 20 19 18 17 16 15 14 13 12 11 10 9 8", "-2": "20 20 20 19 18 17 16 15 14 13 12 11 10 9 8 7",
    "-1": "20 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6",   "0": "20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5",
    "1": "19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4",      "2": "18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3",
    "3": "17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2",        "4": "16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 2",
    "5": "15 14 13 12 11 10 9 8 7 6 5 4 3 2 2 2",          "6": "14 13 12 11 10 9 8 7 6 5 4 3 2 2 2 2",
    "7": "13 12 11 10 9 8 7 6 5 4 3 2 2 2 2 2",            "8": "12 11 10 9 8 7 6 5 4 3 2 2 2 2 2 2",
    "9": "11 10 9 8 7 6 5 4 3 2 2 2 2 2 2 2",
}
TABLES = [
    printed("strength", "strength", to=SCORES, melee=USUAL, openDoors=[1, 1, 1, 2, 3, 4, 5]),
    printed("intelligence", "intelligence", extraLanguages=[0, 0, 0, 0, 1, 2, 3],
            literacy=["ILLITERATE"] * 2 + ["BASIC"] + ["LITERATE"] * 4),
    printed("wisdom", "wisdom", magicSaves=USUAL),
    printed("dexterity", "dexterity", armorClass=USUAL, missile=USUAL, initiative=MINOR),
    printed("constitution", "constitution", hitPoints=USUAL),
    printed("charisma", "charisma", reaction=MINOR, maxRetainers=[1, 2, 3, 4, 5, 6, 7],
            loyalty=[4, 5, 6, 7, 8, 9, 10]),
    printed("prime-requisite", "prime-requisite-xp", to=[5, 8, 12, 15, 18], xpPercent=[-20, -10, 0, 5, 10]),
    printed("coins", "coin-conversion", gold=[1 / 100, 1 / 10, 1 / 2, 1, 5], copper=[1, 10, 50, 100, 500]),
    printed("armor", "armour-class ascending-ac", armorClass=[9, 7, 5, 3, -1],
            ascendingArmorClass=[10, 12, 14, 16, 1]),
    printed("time-units", "time-units", seconds=[10, 600, 3600], rounds=[1, 60, 360], turns=[None, 1, 6]),
    printed("treasure-weights", "treasure-weight", weightCoins=numbers("1 1 10 10 20 1 40 10")),
    printed("basic-encumbrance", "basic-encumbrance", speed=[36, 27, 18], speedWithTreasure=[27, 18, 9]),
    printed("detailed-encumbrance", "detailed-encumbrance", upToCoins=[400, 600, 800, 1600], speed=[36, 27, 18, 9]),
    printed("visibility", "visibility", toMeters=[9, 18, 6000, 40_000, 300, 40]),
    printed("flying-mounts", "flying-mounts", hitDice=[3, 6, 12, 24]),
    printed("winds", "variable-wind", upTo=numbers("2 3 4 5 8 9 10 11 12"),
            sailPace=["0", "1/3", "1/2", "2/3", "1", "4/3", "3/2", "2", "3"]),
    printed("monster-reactions", "monster-reaction", upTo=[2, 5, 8, 11, None]),
    printed("hiring-reactions", "retainer-hiring", upTo=[2, 5, 8, 11, None]),
    printed("wilderness-evasion", "wilderness-evasion", percent=numbers("50 70 90 35 50 70 25 35 50 10 25 35"),
            upToPursuers=[1, 3, None, 3, 8, None, 6, 16, None, 10, 30, None],
            upToFleeing=[4] * 3 + [12] * 3 + [24] * 3 + [None] * 3),
    printed("water-evasion", "water-evasion", upToMetersSlower=[-1, 30, 60, 90, 120, None],
            percent=[80, 50, 40, 35, 25, 10]),
    printed("mercenary-morale", "mercenary-morale", morale=[6, 7, 8, None, None, None],
            bonus=[None, None, None, 1, 1, 2]),
    printed("attack-matrix", "attack-matrix", **{armor: numbers(column) for armor, column in MATRIX.items()}),
    printed("monster-thac0", "monster-thac0", upToHitDice=[*numbers("0 1 2 3 4 5 6 7 9 11 13 15 17 19 21"), None],
            thac0=list(range(20, 4, -1)), attackBonus=list(range(-1, 15))),
    printed("monster-saves", "monster-saves", upToHitDice=[0, 3, 6, 9, 12, 15, 18, 21, None],
            death=numbers("14 12 10 8 6 4 2 2 2"), wands=numbers("15 13 11 9 7 5 3 2 2"),
            paralysis=numbers("16 14 12 10 8 6 4 2 2"), breath=numbers("17 15 13 10 8 5 3 2 2"),
            spells=numbers("18 16 14 12 10 8 6 4 2")),
    printed("monster-xp", "monster-xp",
            baseXp=numbers("5 10 15 20 25 35 50 75 125 175 225 275 350 450 650 900 1100 1350 2000 2500"),
            xpPerAbility=numbers("1 3 4 5 10 15 25 50 75 125 175 225 300 400 550 700 800 950 1150 2000")),
    printed("item-creation-examples", "item-creation-cost", months=[2, 4, 12], costGp=[10_000, 10_000, 100_000]),
    printed("scenarios", "adventure-scenario", number=list(range(1, 11)), entry=[
        "QUEST", "CLEARING_RUINS", "ANCIENT_EVIL", "LOST_CIVILIZATION", "ENEMY_OUTPOST", "UNKNOWN_TERRITORY",
        "RESCUE", "ESCAPE", "MAGIC_PORTAL", "HOLY_SITE"]),
    printed("room-contents", "room-stocking", upTo=[2, 4, 5, 6], treasureIn6=[1, 3, 0, 2]),
    printed("map-scales", "map-scale", meters=[3, 40_000, 10_000, 2]),
    printed("settlements", "settlement-size", **{"from": [50, 1000, 5000, 15_000]}, to=[999, 4999, 14_999, None]),
    printed("gem-values", "gem-value", upTo=[4, 9, 15, 19, 20], valueGp=[10, 50, 100, 500, 1000]),
    printed("magic-item-types", "magic-item-type", basicUpTo=numbers("10 15 40 45 50 70 90 100"),
            expertUpTo=numbers("10 15 35 40 45 75 95 100")),
    printed("scroll-spell-levels", "scroll-spells", upTo=numbers("3 5 6 25 50 70 85 95 100"),
            arcane=numbers("1 2 3 1 2 3 4 5 6"), divine=numbers("1 2 3 1 2 3 4 5 5")),
]
# fmt: on


@pytest.mark.parametrize(("name", "columns"), TABLES)
def test_a_table_holds_the_printed_figures(name, columns):
    rows = table(f"bx.{name}")
    assert {column: [row[column] for row in rows] for column in columns} == columns


@pytest.mark.rule("bx.overland-travel", "bx.wilderness-lost", "bx.wilderness-wandering-monsters")
@pytest.mark.parametrize(
    ("column", "figure", "terrains"),
    [
        ("pace", "2/3", "BARREN DESERT FOREST HILLS"),
        ("pace", "1/2", "JUNGLE MOUNTAINS SWAMP"),
        ("lostIn6", 2, "BARREN HILLS MOUNTAINS FOREST"),
        ("lostIn6", 3, "DESERT JUNGLE SWAMP"),
        ("wanderingIn6", 1, "CITY CLEAR GRASSLAND SETTLED"),
        ("wanderingIn6", 2, "AIR BARREN DESERT FOREST HILLS"),
        ("wanderingIn6", 3, "JUNGLE MOUNTAINS SWAMP"),
    ],
)
def test_terrains_are_grouped_as_printed(column, figure, terrains):
    assert {row["terrain"] for row in table("bx.terrain") if row[column] == figure} == set(terrains.split())
