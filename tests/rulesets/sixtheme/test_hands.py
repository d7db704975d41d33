"""What each hand holds, and what can be shot or thrown in a melee."""

from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import TRAINED, book_says, case, foe, hero, strikes

SWORD, GREATSWORD = {"item": "MEDIUM_WEAPON", "name": "Épée"}, {"item": "HEAVY_WEAPON", "name": "Espadon"}
BOW = {"item": "MEDIUM_WEAPON", "name": "Arc", "ranged": True}
DAGGERS = {"item": "LIGHT_WEAPON", "name": "Dague", "quantity": 2}
HELPLESS = foe(wounds=3)
LEFT = "second.hit_points.current"


def off_hand(*feats, gear):
    return strikes({"gear": gear}, HELPLESS, opening="OFF_HAND")(*TRAINED, *feats)


def duel(*feats, gear, turns=1, level=1, **tactics):
    first = hero(*TRAINED, *feats, gear=gear, level=level)
    return {"first": first, "second": HELPLESS, "firstTactics": tactics, "maxTurns": turns}


# fmt: off
test_hands = book_says(
    case("two-weapons", "a bow on the back does not put the sword in both hands",
         six.strike, off_hand(gear=[SWORD, BOW]), "damage", "two-weapons"),
    case("feat.arts-martiaux", "a martial artist's off hand is a fist, and not the same sword",
         six.strike, off_hand("Arts martiaux", gear=[SWORD]), "margin damage", (6, 3)),
    case("two-weapons", "a pair of daggers arms both hands",
         six.strike, off_hand(gear=[DAGGERS]), "margin damage", (6, 3)),
    case("weapon-categories", "a heavy weapon leaves no hand for a dagger",
         six.duel, duel(gear=[GREATSWORD, DAGGERS], offHand=True), LEFT, "weapon-categories"),
    case("feat.poigne-d-acier", "unless it is held in one",
         six.duel, duel("Poigne d'acier", gear=[GREATSWORD, DAGGERS], offHand=True), LEFT, 20 - 9 - 3),
    case("weapon-categories", "nor for a main gauche that parries",
         six.strike, strikes({"gear": [GREATSWORD, "MAIN_GAUCHE"], "scene": {"parryingDagger": True}})(),
         "damage", "weapon-categories"),
    case("critical-hit", "a duellist is disarmed of the weapon in use",
         six.duel,
         {"first": hero(gear=[DAGGERS]), "second": foe(gear=[DAGGERS, SWORD]), "maxTurns": 1,
          "secondTactics": {"weapon": "Épée"}, "criticals": ["DISARM"]},
         "second.gear.0.stowed second.gear.1.stowed", (False, True),
         [6, 1, *[6, 6, 6, 1, 1, 1, 1], *[1, 1, 1, 6, 6, 6]]),
    case("unarmed", "a duellist with a shield passes over a heavy spare weapon",
         six.duel, duel(gear=[{"item": "PISTOL", "spent": 1}, {"item": "RIFLE"}, "LIGHT_SHIELD"]),
         f"{LEFT} first.gear.1.stowed", (17, True)),
    case("critical-hit", "and of one dagger out of two",
         six.strike, strikes({"gear": [DAGGERS]}, foe(gear=[DAGGERS]), criticals=["DISARM"])(),
         "defender.gear.0.quantity defender.gear.0.stowed defender.gear.1.stowed", (1, False, True),
         [6, 6, 6, 1, 1, 1, 1]),
)

test_shots = book_says(
    case("ranged-in-melee", "a bow shoots once in melee, and then fists take over",
         six.duel, duel(gear=[BOW], level=6), f"{LEFT} first.gear.0.stowed", (20 - 6 - 3, True)),
    case("feat.a-bout-portant", "unless its archer can reload there",
         six.duel, duel("À bout portant", gear=[BOW], level=6), f"{LEFT} first.gear.0.stowed", (20 - 6 - 6, False)),
    case("ranged-in-melee", "a salvo of arrows takes reloading",
         six.strike, strikes({"gear": [BOW]}, engaged=True, salvo=2)("Tir rapide"), "hit", "ranged-in-melee"),
    case("initiative-order", "a slinger out of range holds fire",
         six.duel, duel(gear=[{"item": "LIGHT_WEAPON", "ranged": True}]) | {"distance": 31}, LEFT, 20),
    case("feat.enchainement", "Enchaînement does not reach a distant foe",
         six.strike, strikes({"gear": [BOW]}, opening="CLEAVE", distance=12)("Enchaînement"),
         "hit", "feat.enchainement"),
    case("unarmed range-penalty", "a thrown brick uses Dexterity, a die short",
         six.strike, strikes({"dexterity": 2, "strength": 1}, HELPLESS, means="IMPROVISED", distance=12)(),
         "margin damage", (6 + 2 - 1, 3 + 2)),
    case("size", "a heavy crossbow is only one Size short of a giant",
         six.strike, strikes({"gear": ["HEAVY_CROSSBOW"], "strength": 3}, foe(size=2))(*TRAINED), "damage", 9 - 4),
    case("feat.a-bout-portant", "a bolt cast in melee is a close shot",
         six.mystic_attack,
         {"caster": hero("Arme mystique", "À bout portant", "À bout portant", of="MYSTIC"), "bolt": "ARME_MYSTIQUE",
          "engaged": True, "targets": [{"character": foe()}]},
         "targets.0.margin damage", (1, 3 + 2)),
)
# fmt: on
