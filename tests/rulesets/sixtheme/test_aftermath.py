"""What a blow leaves behind, and whom care is given to."""

from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import MEDITATION, book_says, case, foe, hero, level, strikes

DAGGER = {"gear": ["LIGHT_WEAPON"]}
MONK = hero(name="Moine", skills=[MEDITATION], intelligence=10)
FELLING = [6, 6, 1, 1, 1, 6, 1, 1, 1]

# fmt: off
test_blows = book_says(
    case("feat.esquive-instinctive", "no support reaches the damage, not even a poor one",
         six.strike,
         {"attacker": hero(**DAGGER), "defender": foe("Esquive instinctive"),
          "supporters": [{"character": hero(name="Page", **DAGGER)}]},
         "support damage", (-2, 4), [1, 1, 1, 6, 6, 6, 1, 1, 1, 4]),
    case("feat.dos-au-mur knockout", "Rage adds its die to a knockout",
         six.strike, strikes({**DAGGER, "hp": 0}, foe(wounds=3), aim="KNOCK_OUT", rage=True)("Dos au mur"),
         "damage", 6),
    case("grapple-round", "a grapple ends when the other wrestler falls",
         six.strike,
         strikes({**DAGGER, "scene": {"grappling": "Orc"}}, foe(hp=0))(),
         "attacker.scene.grappling defender.body", (None, "DYING"), FELLING),
    case("grapple-round", "and Entraves when their caster does",
         six.strike, strikes({**DAGGER, "scene": {"boundBy": "Orc"}}, foe(hp=0))(),
         "attacker.scene.bound_by defender.body", (None, "DYING"), FELLING),
    case("feat.arme-mystique", "a bolt wakes a sleeper",
         six.mystic_attack,
         {"caster": hero("Arme mystique", of="MYSTIC"), "bolt": "ARME_MYSTIQUE",
          "targets": [{"character": foe(scene={"asleep": True})}]},
         "targets.0.character.scene.asleep", False),
)

test_care_goes_to_the_counter_in_need = book_says(
    case("first-aid", "the tired", six.heal, {"patient": hero(pe=5), "healer": MONK}, "patient.energy.current", 11),
    case("treat-wound", "the shocked", six.heal, {"patient": hero(shocks=1), "healer": MONK, "care": "TREAT_INJURY"},
         "patient.energy.injuries", 0),
    case("save-the-dying", "the collapsing",
         six.heal, {"patient": hero(mind="COLLAPSING"), "healer": MONK, "care": "SAVE_THE_DYING"},
         "patient.mind", "SOUND", [6, 6, 6]),
)

test_the_dead = book_says(
    case("serious-wound", "gain no level",
         six.level_up, {"character": hero(body="DEAD"), "experience": 100, "level": level("Célérité")},
         "cost", "serious-wound"),
    case("serious-wound", "are given no Destiny",
         six.spend_destiny,
         {"character": hero("Bénédiction", destiny=3), "use": "GIVE", "recipient": foe(body="DEAD")},
         "recipient.destiny", "serious-wound"),
)
# fmt: on
