import pytest

from arbitre import bx
from arbitre.errors import BadInput
from tests.rulesets.bx.casebook import sheet

ORCS = {"combatants": [{"hitDice": "1", "armorClass": 6}]}
LIGHT = {"name": "Light", "level": 1}

# fmt: off
CONTRADICTIONS = [
    (bx.attack, {"thac0": 19, "attackBonus": 0}, "attackBonus"),
    (bx.attack, {"armorClass": 5}, "thac0"),
    (bx.attack, {"hitDice": "3d8"}, "hitDice"),
    (bx.attack, {"hitDice": "51"}, "hitDice"),
    (bx.attack, {"hitDice": "2", "strength": 18}, "strength"),
    (bx.attack, {"thac0": 19, "cover": 2}, "cover"),
    (bx.attack, {"thac0": 19, "weapon": "SWORD", "range": "LONG"}, "range"),
    (bx.attack, {"thac0": 19, "weapon": "SWORD", "damage": "1d4", "variableDamage": True}, "variableDamage"),
    (bx.save, {"monsterHitDice": 2}, "category"),
    (bx.save, {"category": "DEATH", "characterClass": "ELF"}, "level"),
    (bx.save, {"category": "DEATH", "characterClass": "ELF", "level": 11}, "level"),
    (bx.morale, {"score": 7, "mounted": True}, "mounted"),
    (bx.wilderness_evasion, {"fleeing": 1, "pursuers": 1, "fleeingSpeed": 9}, "pursuerSpeed"),
    (bx.treasure, {"type": "A", "individuals": 2}, "individuals"),
    (bx.level_up, {"character": sheet(maxHp=3)}, "character.hp"),
    (bx.level_up, {"character": sheet(level=2, xp=0)}, "character.xp"),
    (bx.create_character, {"characterClass": "ELF", "equipment": {}}, "equipment"),
    (bx.level_up, {"character": sheet("CLERIC", spellBook=[LIGHT])}, "character.spellBook"),
    (bx.cast_spell, {"character": sheet("CLERIC", memorized=[LIGHT]), "spell": "Light"}, "character.memorized"),
    (bx.use_magic_item, {"item": "WAND", "userMagic": "ARCANE", "reservedFor": "DIVINE"}, "reservedFor"),
    (bx.wilderness_evasion, {"fleeing": 1, "pursuers": 1, "surprised": "FUGITIVES", "modifier": 25}, "modifier"),
    (bx.attack, {"thac0": 19, "circumstances": ["UNARMED", "SILVER_WEAPON"]}, "circumstances"),
    (bx.ability_check, {"score": 9, "climb": "EASY", "difficulty": 4}, "difficulty"),
    (bx.fight,
     {"party": ORCS, "monsters": {"combatants": [{"hitDice": "1", "armorClass": 6, "initiativeModifier": 1}]}},
     "monsters.combatants.0.initiativeModifier"),
    (bx.spring_trap, {"trap": "PIT"}, "fallMeters"),
    (bx.fight, {"party": ORCS, "monsters": {"combatants": [{"hitDice": "1"}]}}, "monsters.combatants.0.armorClass"),
    (bx.fight, {"party": ORCS, "monsters": {"combatants": [{"hitDice": "1", "armorClass": 6, "target": 1}]}},
     "monsters.combatants.0.target"),
]
# fmt: on


@pytest.mark.parametrize(("operation", "input", "path"), CONTRADICTIONS)
def test_a_contradictory_input_is_refused_by_the_name_of_its_field(operation, input, path):
    with pytest.raises(BadInput) as refusal:
        operation(input, faces=[])
    assert refusal.value.details["path"] == f"input.{path}"
