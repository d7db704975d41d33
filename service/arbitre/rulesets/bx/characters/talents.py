"""What a sheet's class and scores bring to the rules of exploration."""

from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.abilities import Ability
from arbitre.rulesets.bx.characters.classes import Class
from arbitre.rulesets.bx.characters.equip import refuse_forbidden_equipment
from arbitre.rulesets.bx.effects.conditions import ConditionKind
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able, states_of
from arbitre.rulesets.bx.states import Deed, ban_on

INFRAVISION: dict[Class | None, int] = {Class.DWARF: 18, Class.ELF: 18}
TALENT_RULES = ruleset.rule_ids("class-eligibility damage-and-death condition")
_ACTIVE = (Ability.STRENGTH, Ability.DEXTERITY, Ability.CHARISMA)


def score_of(sheet: Character, ability: Ability) -> int:
    """A character's score, as magic leaves it. Strength, Dexterity and Charisma serve only one who can act."""
    refuse_unless_able(sheet, Deed.ACT if ability in _ACTIVE else Deed.LIVE)
    sapped = sum(each.kind is ConditionKind.SAPPED for each in sheet.conditions)
    return max(1, sheet.scores().score(ability) - sapped * (ability is Ability.STRENGTH))


def charisma_of(sheet: Character | None, given: int | None) -> int | None:
    """Charisma, from a sheet or else as it was given."""
    return score_of(sheet, Ability.CHARISMA) if sheet else given


def thief_level_of(sheet: Character) -> int | None:
    """An able character's level as a thief, or None for any other class and for one too weak to use it."""
    refuse_unless_able(sheet)
    if sheet.character_class is not Class.THIEF or ban_on(Deed.USE_TALENT, states_of(sheet)):
        return None
    refuse_unless_able(sheet, Deed.CHOOSE)
    refuse_forbidden_equipment(sheet.class_table(), sheet.worn(), ())
    return sheet.level
