"""The steps give the figures of the book, and mention a rule only when it applies."""

import pytest

from arbitre import eldritch
from tests.rulesets.eldritch.builders import (
    BLAST,
    BLOW,
    RUSTIK,
    VICTIM,
    challenge,
    character,
    holder,
    meeting,
    monster,
    sword,
    using,
)

BASIC = {"byWeapon": False, "byMonster": False}
CRUSH = BLAST | {"attack": "PSYCHIC_CRUSH"}
AMBUSH = {"attackStrength": 121, "defenderPotential": 1}
HELMED = RUSTIK | {"helm": True}
CRIPPLED = character(helm=True, afflictions=[{"outcome": "CRIPPLED"}])
CLASH = {"sword": sword(), "intelligence": 10, "strength": 10}
BARE_HANDS = {"sheet": holder("BODY_WEAPONRY", 3), "armorClass": 3}
FOE = {"sword": sword("CHAOTIC"), "specialBonus": 2, "specialFoes": ["TROLL"]}


def healing(times):
    return {"sword": sword(gifts=[{"gift": "HEALING", "multiplier": times}]), "gift": "HEALING", "turns": 6}


# An operation, its input and its dice, then what the steps must say, and after a `!` what they must not.
# fmt: off
SAID = [
    ("use_ability", using("REDUCTION", 6), [], "by 2 m|insect"),
    ("use_ability", using("REDUCTION", 7), [], "by 2.33 m|insect"),
    ("use_ability", using("REDUCTION", 5), [], "!insect|!It costs"),
    ("use_ability", using("EXPANSION", 12, cost=3), [], "8 m for 2 turns|storm giant|1 from attack and 2 from"),
    ("use_ability", using("EXPANSION", 11, cost=0), [], "!storm giant|!It costs"),
    ("use_ability", using("DOMINATION", levels=2, minutes=3), [], "2 creature levels for 3 minutes|!double"),
    ("use_ability", using("DOMINATION", levels=2, minutes=3, reluctance="STRONG"), [], "double"),
    ("use_ability", using("MASS_DOMINATION", levels=2), [], "!double"),
    ("use_ability", using("MASS_DOMINATION", levels=2, reluctance="STRONG"), [], "double"),
    ("use_ability", using("ENERGY_CONTROL", damageDice=6, spellLevel=3), [], "6 levels|instead of its level, 3"),
    ("use_ability", using("ENERGY_CONTROL", damageDice=6), [], "!instead"),
    ("use_ability", using("ENERGY_CONTROL", spellLevel=3), [], "3 levels|!instead"),
    ("use_ability", using("CLAIRAUDIENCE"), [], "reaches 9 m|within 9 m"),
    ("use_ability", using("CLAIRAUDIENCE", crystalBall=True), [], "through the crystal ball"),
    ("use_ability", using("ASTRAL_PROJECTION", 3), [91], "!times|!light|none blows"),
    ("use_ability", using("ASTRAL_PROJECTION", 5), [11], "4 times|does no harm"),
    ("use_ability", using("ASTRAL_PROJECTION", 10, zone="SPACE"), [91], "speed of light"),
    ("use_ability", using("PRECOGNITION", turns=1, unknowns=172), [1], "(20% before|Only now"),
    ("use_ability", using("PRECOGNITION", turns=1, unknowns=173), [1], "after 172 of the 173"),
    ("use_ability", using("MOLECULAR_MANIPULATION", 4), [], "cable"),
    ("use_ability", using("MOLECULAR_MANIPULATION", 4, material="THIN_CORD"), [], "cord"),
    ("use_ability", using("ANIMAL_TELEPATHY", 2), [], "mammals|birds|!reptiles"),
    ("use_ability", using("ANIMAL_TELEPATHY", 2, animal="BIRD"), [], "birds|!mammals"),
    ("use_ability", using("MIND_BAR", 21), [], "is located (100%)"),
    ("use_ability", using("MIND_BAR", 10), [], "!located"),
    ("use_ability", using("TELEPATHIC_PROJECTION"), [], "within 4.66 m|!cleric|!helm"),
    ("use_ability", using("TELEPATHIC_PROJECTION", 1, "CLERIC"), [], "cleric"),
    ("use_ability", using("ETHEREALNESS", turns=2), [2, 1, 100], "on turn 2|0% to be swept away and then 40%"),
    ("detection", {"sheet": holder("CLAIRVOYANCE", 7), "ability": "CLAIRVOYANCE", "distance": 1}, [1],
     "any distance|power identified|!resembles"),
    ("detection", {"spell": "ESP", "distance": 3}, [], "within 2 m|not alerted|resembles|senses nothing"),
    ("detection", {"spell": "ESP", "distance": 2}, [11], "nothing more|The psionic is alerted"),
    ("body_weaponry_attack", BARE_HANDS, [1], "best as a mace, at +1|!dismounted|!Speed"),
    ("body_weaponry_attack", BARE_HANDS | {"dismountedTarget": True}, [1], "dismounted opponent of armour class 3: +2"),
    ("body_weaponry_attack", BARE_HANDS | {"dismountedTarget": True, "armorClass": 6}, [1], "gains nothing"),
    ("body_weaponry_attack", BARE_HANDS | {"speedMatters": True, "armorClass": 8}, [1], "read in the column|!nothing"),
    ("body_weaponry_attack", BARE_HANDS | {"speedMatters": True, "armorClass": 9}, [1], "Speed changes nothing"),
    ("cast_spell", {"spell": "CLAIRVOYANCE", "casterLevel": 5}, [], "sees"),
    ("cast_spell", {"spell": "CLAIRAUDIENCE", "casterLevel": 5}, [], "hears"),
    ("cast_spell", {"spell": "ASTRAL_SPELL", "casterLevel": 19, "outdoors": True}, [], "320 km for 8 hours"),
    ("cast_spell", {"spell": "ASTRAL_SPELL", "casterLevel": 19}, [], "ranges 7 m for 12 turns"),
    ("use_item", {"item": "CRYSTAL_BALL", "hindered": True, "hinderedToday": 3}, [], "number 4|referee decides"),
    ("use_item", {"item": "SCRYING_AMULET", "usedWith": "ESP"}, [], "thoughts|success"),
    ("use_item", {"item": "SCRYING_AMULET", "usedWith": "CRYSTAL_BALL"}, [], "sight"),
    ("character_sheet", {"sheet": HELMED}, [], "for modes make 95|adds 20|total strength is 230|5 × 2|4 followers"),
    ("character_sheet", {"sheet": character(abilities=1)}, [], "Attack mode|make 84|!Defence mode|!helm|!of Strength"),
    ("character_sheet", {"sheet": character("THIEF", 4)}, [], "thief has lost 1 point|Defence mode|!fighter"),
    ("character_sheet", {"sheet": character("THIEF", 3)}, [], "!thief|!undead|!spell"),
    ("character_sheet", {"sheet": character("CLERIC", 4, level=10)}, [], "10 spell levels|as if of level 6|!thief"),
    ("character_sheet", {"sheet": character("CLERIC")}, [], "!undead|!Mastery"),
    ("character_sheet", {"sheet": character()}, [], "!follower"),
    ("character_sheet", {"sheet": CRIPPLED}, [], "!helm|!Attack strength"),
    ("character_sheet", {"sheet": monster(50)}, [], "!Attack strength|!Defence mode|!no potential"),
    ("character_sheet", {"sheet": {"monster": {"attackStrength": 50}}}, [], "counts as 50, worked back"),
    ("psionic_strength", {"potential": 37, "abilities": 6, "modes": 5, "spent": 13}, [],
     "6 from attack and 7 from defence|leaves 68 in attack and 135 in all"),
    ("psionic_strength", {"potential": 37, "abilities": 6, "modes": 5}, [], "!It costs"),
    ("recover", {"sheet": RUSTIK, "activity": "RESTING", "turns": 1}, [], "!Now over"),
    ("recover", {"sheet": RUSTIK | {"afflictions": [{"outcome": "STUNNED", "turns": 1}]}, "activity": "RESTING",
                 "turns": 1}, [], "Now over: stun"),
    ("psionic_attack", BLAST, [], "30 points of damage|!gets through|!crush"),
    ("psionic_attack", BLAST | {"range": "LONG"}, [], "only 50% gets through: 15"),
    ("psionic_attack", CRUSH, [26], "26 against 25%|(25%): the target survives|!falls to|!gets through"),
    ("psionic_attack", CRUSH | {"attackPoints": 10}, [26], "falls to 10%"),
    ("psionic_save", VICTIM, [20], "!feebleminded|!The save is at|!Effect:|!helm"),
    ("psionic_save", VICTIM | {"factors": ["FEEBLEMINDED", "ELF"]}, [1], "feebleminded target|at +2|Effect: death"),
    ("psionic_save", VICTIM | {"factors": ["HELM_OF_TELEPATHY"]}, [20], "stuns the attacker for 3"),
    ("psionic_surprise", AMBUSH, [], "target dies|!whip|!insinuation|!for good"),
    ("psionic_surprise", AMBUSH | {"attack": "EGO_WHIP"}, [], "becomes idiocy|!takes control"),
    ("psionic_surprise", AMBUSH | {"attack": "ID_INSINUATION"}, [], "takes control"),
    ("psionic_surprise", AMBUSH | {"defenderPotential": 60}, [], "loses every psionic ability"),
    ("psionic_surprise", AMBUSH | {"defenderPotential": 100, "attack": "EGO_WHIP"}, [2], "for 2 months|!becomes"),
    ("psionic_surprise", {"attackStrength": 1, "defenderPotential": 1}, [1] * 5, "stunned for 5 turns"),
    ("psionic_surprise", {"attackStrength": 1, "defenderPotential": 100}, [2], "5 attack points, which return in 2"),
    ("attack_range", {"attack": "MIND_THRUST", "distance": 10}, [], "reaches 9 m, and|!At mastery"),
    ("attack_range", {"attack": "MIND_THRUST", "distance": 10, "mastery": 2}, [], "At mastery 2|long range"),
    ("exchange", meeting(), [], "Rustik loses 15 in attack and 15|Matrix B applies|!helm|!no defence|!At mastery"),
    ("exchange", meeting(HELMED | {"level": 2}), [], "wears a helm|!At mastery"),
    ("exchange", meeting(RUSTIK | {"level": 2}, distance=1.2), [], "At mastery 2"),
    ("exchange", meeting(defender=character()), [1] * 5, "the defender has no defence"),
    ("exchange", meeting() | {"surprise": True}, [1] * 5, "by surprise|!no defence"),
    ("duel", challenge(RUSTIK, RUSTIK), [100, 1], "195 against 96|Round 1.|Round 3.|!Round 4|can no longer pay"),
    ("duel", challenge(RUSTIK, character(), opening="SURPRISE"), [1] * 5, "Rustik wins in 1 round against the def"),
    ("best_modes", {"sheet": RUSTIK, "opponent": RUSTIK, "distance": 1}, [], "does 30 damage|!would protect"),
    ("best_modes", {"sheet": monster(100, ["PSYCHIC_CRUSH"]), "opponent": RUSTIK, "distance": 1}, [],
     "would protect better"),
    ("attack", BLOW, [10, 1], "10 for 10 needed. A hit|!thief|!range|!dismounted|!whatever"),
    ("attack", BLOW | {"characterClass": "ASSASSIN", "weapon": "SWORD"}, [8], "thief|+1 to hit|9 for 10|A miss"),
    ("attack", BLOW | {"weapon": "LONG_BOW", "range": "LONG"}, [1], "!the same"),
    ("attack", BLOW | {"weapon": "SWORD", "armorClass": 2, "dismountedTarget": True}, [1], "dismounted|!nothing"),
    ("monster_attack", {"monster": "CHIMERA", "needed": 20, "breath": True}, [1] * 4, "does not bite|!size"),
    ("monster_attack", {"monster": "HELL_HOUND", "needed": 20, "breath": True}, [1], "as well"),
    ("monster_attack", {"monster": "CHIMERA", "needed": 20, "breath": True, "damageSystem": BASIC}, [1], "as well"),
    ("monster_attack", {"monster": "WOLF", "needed": 1, "largeTarget": True}, [1, 1], "(1-6)|size|!also brings"),
    ("monster_attack", {"monster": "ORC", "needed": 9, "largeTarget": True, "weapon": "MACE"}, [1], "!size"),
    ("monster_attack", {"monster": "WIGHT", "needed": 1}, [1], "also brings|!modifier"),
    ("monster_attack", {"monster": "WIGHT", "needed": 1, "damageModifier": 2}, [1], "modifier does not apply|0 damage"),
    ("monster_attack", {"monster": "SALAMANDER", "needed": 9, "damageModifier": 2}, [1] * 3, "!modifier"),
    ("magic_sword", {"purpose": "DEFEAT_LAW"}, [1, 91, 1, 16, 31, 1, 1], "lawful sword is not forged"),
    ("magic_sword", {"purpose": "DEFEAT_CHAOS"}, [1, 91, 1, 16, 31, 1, 1], "!not forged"),
    ("magic_sword", {"purpose": "DEFEAT_LAW"}, [1, 90, 1], "!not forged"),
    ("magic_sword", {}, [66, 91, 1, 16, 31, 1, 1], "!not forged"),
    ("magic_sword", {}, [1, 1, 10, 1, 16, 31, 1, 5], "3 primary powers and speech|!more than once"),
    ("magic_sword", {}, [1, 1, 11, 1, 1, 31, 1, 5], "powers, reading magic and|multiplied by 2"),
    ("magic_sword", {}, [1, 1, 12, 1, 16, 31, 1, 1, 5], "an extraordinary ability, reading magic and telepathy"),
    ("sword_power", healing(1), [], "!multiplied"),
    ("sword_power", healing(2), [], "multiplied by 2"),
    ("sword_contest", CLASH, [3, 75], "scores 20, and the wielder 23, with +3|lead of 3 gives the wielder 75%|!Thwart"),
    ("sword_against", FOE | {"foe": "ROC"}, [], "singles out"),
    ("sword_against", FOE | {"foe": "TROLL"}, [], "singles out"),
    ("sword_against", FOE | {"foe": "FIGHTER"}, [], "!singles out|!no purpose"),
    ("sword_against", FOE | {"foe": "FIGHTER", "foeAlignment": "LAWFUL"}, [], "has no purpose"),
    ("use_ability", using("CLAIRAUDIENCE", crystalBall=True, stone=5), [], "stone only shortens"),
    ("use_ability", using("CLAIRVOYANCE", 7, stone=5), [], "any distance|stone only shortens"),
    ("use_ability", using("CLAIRVOYANCE", 7), [], "any distance|!stone"),
    ("use_ability", using("CLAIRVOYANCE", stone=1), [], "!stone"),
    ("exchange", meeting(defense="MIND_BLANK"), [], "!meets no attack"),
    ("exchange", meeting() | {"attacker": {"sheet": RUSTIK, "attack": "PSIONIC_BLAST", "defense": "MIND_BLANK"}}, [],
     "meets no attack, and pays nothing for mind blank"),
]
# fmt: on


@pytest.mark.parametrize(("name", "input", "faces", "phrases"), SAID, ids=[row[3] for row in SAID])
def test_the_steps_say_what_applied(name, input, faces, phrases):
    resolution = getattr(eldritch, name)(input, faces=faces)
    said = " ".join([*(step.text for step in resolution.steps), resolution.text]).lower()
    assert len(resolution.draws) == len(faces)
    for phrase in phrases.lower().split("|"):
        assert (phrase.removeprefix("!") in said) != phrase.startswith("!"), (phrase, said)
