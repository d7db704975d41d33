"""Each difficulty that the book fixes is met by that total, and missed by one less."""

import pytest

from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import ARCANA, MEDITATION, foe, hero, outcome

MOUNTED, BURNING = {"mounted": True}, {"burning": True}


def knockout(dice):
    """The Attack wins by 3, and the target saves with 3D6 and its degrees."""
    return lambda bonus: {
        "attacker": hero(gear=["LIGHT_WEAPON"], degrees={"attack": 6}),
        "defender": foe(degrees={"save": bonus}),
        "blow": {"aim": "KNOCK_OUT", "knockoutDice": dice},
    }


def uses(feat, skill):
    """One rank gives 2 of the bonus."""
    return lambda bonus: {
        "character": hero(feat, skills=[skill], wisdom=1),
        "feat": feat if isinstance(feat, str) else feat["name"],
        "conditions": {"modifier": bonus - 2},
    }


def helped(call):
    return lambda bonus: {**call, "conditions": {"modifier": bonus}}


# fmt: off
DIFFICULTIES = {
    "a knockout for 1D6": (13, six.strike, knockout(1), "defender.body", "ABLE"),
    "a knockout for 2D6": (17, six.strike, knockout(2), "defender.body", "ABLE"),
    "a knockout for 3D6": (21, six.strike, knockout(3), "defender.body", "ABLE"),
    "putting out flames": (20, six.fire, helped({"character": hero(scene=BURNING), "extinguish": True}),
                           "burning", False),
    "holding a mount": (15, six.initiative,
                        lambda bonus: {"combatants": [{"character": hero(
                            skills=["Conduite (Équitation)"], dexterity=bonus - 2, scene=MOUNTED)}]},
                        "characters.0.scene.holding_mount", False),
    "a landing": (15, six.fall,
                  lambda bonus: {"character": hero(skills=["Acrobatie"], dexterity=bonus - 2), "steps": 3},
                  "dice", 0),
    "storing energy": (15, six.use_feat, uses("Stock d'énergie", skill=MEDITATION), "success", True),
    "a conjuration": (15, six.use_feat, uses("Conjuration", skill=ARCANA), "success", True),
    "recalling an item": (15, six.use_feat, uses({"name": "Objet merveilleux", "grants": "Célérité"}, skill=ARCANA),
                          "success", True),
    "an animal form": (15, six.use_feat,
                       helped({"character": hero({"name": "Forme animale", "choice": "Loup"}),
                                "feat": "Forme animale"}), "success", True),
}
# fmt: on


@pytest.mark.parametrize("name", DIFFICULTIES)
def test_the_total_has_to_reach_the_difficulty(name):
    difficulty, operation, input, path, on_success = DIFFICULTIES[name]
    assert outcome(operation, input(difficulty - 9), path) == on_success
    failed = outcome(operation, input(difficulty - 10), path)
    assert failed != on_success
    assert failed in (True, False, "UNCONSCIOUS")
