"""Rules that must hold in every operation that they concern."""

from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import ARCANA, MYSTERIES, TRAINED, book_says, case, foe, hero


def mage(*feats, **more):
    return hero("Arme mystique", *feats, of="MYSTIC", level=2, skills=[ARCANA], **more)


def bolt(caster, target, **more):
    return {"caster": caster, "bolt": "ARME_MYSTIQUE", "targets": [{"character": target}], **more}


def bolt_duel(caster, target, distance, **tactics):
    return {
        "first": caster,
        "second": target,
        "firstTactics": {"bolt": "ARME_MYSTIQUE", **tactics},
        "distance": distance,
        "maxTurns": 1,
    }


def circle(*skills):
    return {
        "caster": mage(),
        "name": "Portail",
        "terms": {"hours": 1, "energyDice": 1, "difficulty": 10},
        "circle": [{"character": hero(name="Bob", skills=skills)}],
    }


def item(grants, **choices):
    return {"feat": {"name": grants, **choices}, "lender": "Ajax", "byItem": True}


MAILED = foe(*TRAINED, gear=["CHAIN_MAIL"])
POINT_BLANK = mage("À bout portant", "À bout portant")
ABLAZE = hero(dexterity=2, scene={"prone": True, "burning": True})
PISTOLS = hero(*TRAINED, gear=[{"item": "PISTOL", "quantity": 2}])

# fmt: off
test_the_book = book_says(
    case(
        "mental-shock prone", "a duellist whose mind gives way while reloading takes no second action", six.duel,
        {
            "first": hero(
                *TRAINED, level=6, pe=0, strength=3, scene={"prone": True},
                gear=[{"item": "HEAVY_CROSSBOW", "spent": 1}]
            ),
            "second": foe(), "distance": 5,
        },
        "winner first.mind second.hit_points.current", ("SECOND", "COLLAPSING", 20), [6, 1, 6, 1, 1, 1],
    ),
    case(
        "firearm-shot", "one pistol of a pair fires, and the other stays loaded", six.strike,
        {"attacker": PISTOLS, "defender": foe(), "blow": {"distance": 5}},
        "attacker.gear.0.spent attacker.gear.1.spent attacker.load", (1, 0, 1),
    ),
    case(
        "two-weapons", "a duellist fires both pistols of a pair", six.duel,
        {
            "first": PISTOLS, "second": foe(dexterity=-5), "firstTactics": {"offHand": True},
            "distance": 5, "maxTurns": 1,
        },
        "second.hit_points.current", 20 - 6 - 6,
    ),
    case(
        "feat.perce-armure", "Perce armure takes a bolt through mail", six.mystic_attack,
        bolt(mage("Perce armure"), MAILED, pierceArmor=True), "damage energy_spent", (6, 6),
    ),
    case(
        "feat.perce-armure", "a bolt pierces nothing without the feat", six.mystic_attack,
        bolt(mage(), MAILED, pierceArmor=True), "damage", "feat.perce-armure",
    ),
    case(
        "feat.perce-armure", "Perce armure takes a duellist's bolt through mail", six.duel,
        bolt_duel(mage("Perce armure"), MAILED, 10, pierceArmor=True), "second.hit_points.current", 14,
    ),
    case(
        "feat.a-bout-portant", "a bolt at 6 steps is at point blank", six.mystic_attack,
        bolt(POINT_BLANK, foe(), distance=6), "damage", 8,
    ),
    case(
        "feat.arme-mystique", "a bolt at 7 steps is not at point blank", six.mystic_attack,
        bolt(POINT_BLANK, foe(), distance=7), "damage", 6,
    ),
    case(
        "feat.a-bout-portant", "a duellist's bolt at 6 steps is at point blank", six.duel,
        bolt_duel(POINT_BLANK, foe(), 6), "second.hit_points.current", 12,
    ),
    case(
        "size", "a larger caster's bolt deals 4 more for each point", six.mystic_attack,
        bolt(mage(size=2), foe()), "damage", 6 + 8,
    ),
    case(
        "prone", "putting out flames while prone costs a die", six.fire,
        {"character": ABLAZE, "extinguish": True}, "burning damage", (True, 1), [6, 6, 1],
    ),
    case(
        "prone", "putting out flames while prone can cost 1D6 of energy instead", six.fire,
        {"character": ABLAZE, "extinguish": True, "conditions": {"payWhenProne": True}},
        "burning character.energy.current", (False, 16), [4, 6, 6, 6],
    ),
    case(
        "forced-cooperation", "Mystères in support of Arcanes costs 1D6 of energy", six.ritual,
        circle(MYSTERIES), "circle.0.energy.current", 17,
    ),
    case(
        "support-bonus", "an assistant who has both mystic skills rolls the caster's", six.ritual,
        circle(MYSTERIES, MYSTERIES, ARCANA), "circle.0.energy.current", 20,
    ),
    case(
        "mental-shock", "a character spared by the banner still takes a shock", six.harm,
        {"character": hero(pe=0, body="DEFEATED"), "counter": "ENERGY", "points": 6}, "injuries", 1,
    ),
    case(
        "grapple-round", "a numb wrist lasts for one roll of a grapple", six.wrestle,
        {"first": hero(scene={"grappling": "Orc", "numbWrist": 1}), "second": foe(scene={"grappling": "Ajax"})},
        "first.scene.numb_wrist", 0,
    ),
    case(
        "feat.resistance", "an item can hold the second Résistance", six.sheet_check,
        {
            "character": hero(
                {"name": "Résistance", "characteristics": ["STRENGTH", "CONSTITUTION"]}, level=6, freeFeats=10,
                loans=[item("Résistance", characteristics=["WISDOM", "CHARISMA"])],
            ),
            "advantage": "SAVE", "characteristic": "WISDOM", "difficulty": 15,
        },
        "modifier", 3,
    ),
    case(
        "feat.objet-merveilleux", "a wondrous item is recalled at any moment, even when surprised", six.use_feat,
        {
            "character": mage(
                {"name": "Objet merveilleux", "grants": "Célérité"}, intelligence=3, scene={"surprised": True}
            ),
            "feat": "Objet merveilleux",
        },
        "success character.movement", (True, 8),
    ),
)
# fmt: on
