from tests.referee import table

# The energy dice (None: the referee's), the difficulty or the Save, and the action dice lost.
# fmt: off
POWERS = {
    "ATOUT_DE_GROUPE": (0, None, 0), "OUTILS_PERSONNALISES": (0, None, 0), "SABIR": (1, "REFEREE", 0),
    "PREMIERE_IMPRESSION": (1, "USUAL_OPPOSITION", 0), "SCAN_RAPIDE": (1, None, 0), "ARMURE_MYSTIQUE": (1, None, 0),
    "OBJET_MERVEILLEUX": (1, 15, 0), "AURA_D_INTIMIDATION": (0, None, 0), "CENT_VISAGES": (1, "USUAL_OPPOSITION", 0),
    "CONJURATION": (1, 15, 0), "DISPARITION": (1, "USUAL_OPPOSITION", 0), "ENTRAVES": (1, "STRENGTH", 0),
    "FAMILIER": (1, None, 0), "FASCINATION": (1, "CHARISMA", -1), "FORME_ANIMALE": (2, 15, 0),
    "ILLUSIONS": (None, "INTELLIGENCE", -2), "MAGIE_FIGEE": (1, None, 0), "NECROMANCIE": (None, "REFEREE", 0),
    "MANIPULATION_ELEMENTAIRE": (None, "REFEREE", 0), "PSYCHOMETRIE": (None, "REFEREE", 0), "RAPPEL": (3, 15, 0),
    "STOCK_D_ENERGIE": (0, 15, 0), "SUGGESTION": (1, "USUAL_OPPOSITION", -2), "TELEPATHIE": (1, "REFEREE", 0),
    "VISIONS": (None, "REFEREE", 0),
}
# fmt: on


def test_each_power_costs_and_faces_what_the_book_says():
    rows = table("sixtheme.powers")
    assert {row["feat"]: (row["energyDice"], row["against"], row["dice"]) for row in rows} == POWERS


def test_a_row_names_its_roll_and_how_long_it_lasts():
    rows = {row["feat"]: (row["roll"], row["lasts"]) for row in table("sixtheme.powers")}
    assert rows["FORME_ANIMALE"] == ("SAVE CONSTITUTION", "MYSTIC_LEVELS HOURS")
