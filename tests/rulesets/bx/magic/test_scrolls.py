import pytest

from arbitre import bx
from tests.referee import Refused, case, cases
from tests.rulesets.bx.builders import cleric, mage, sheet

ARCANE = {"scroll": "ARCANE_SPELLS", "spells": ["Web", "Sleep", "Sleep"]}

# fmt: off
test_read_scroll = cases(
    case("only the spell read fades", "scroll-use", bx.read_scroll, mage(spell="Sleep", **ARCANE), [],
         {"spellsLeft": ["Web", "Sleep"]}),
    case("anyone raises a ward of 3 m", "protection-scroll", bx.read_scroll,
         {"character": sheet(), "scroll": "PROTECTION"}, [], {"wardMeters": 3}),
    case("attacking breaks it", "", bx.read_scroll, mage(scroll="PROTECTION", attacksFromCircle=True), [],
         {"wardMeters": 0}),
    case("a look summons a monster of the reader's level", "cursed-scroll", bx.read_scroll,
         mage(scroll="CURSE", voiceless=True), [1], {"summonedHitDice": 3}),
    case("or drains a level", "energy-drain", bx.read_scroll, mage(scroll="CURSE", curse="ENERGY_DRAIN"), [2],
         {"character.level": 2, "character.xp": 3750}),
    case("or takes an item", "", bx.read_scroll, mage(scroll="CURSE", curse="LOST_ITEM", magicItems=["Ring", "Wand"]),
         [2], {"itemLost": "Wand"}),
    case("or rerolls the prime requisite", "", bx.read_scroll, mage(scroll="CURSE", curse="PRIME_REQUISITE_REROLLED"),
         [1, 2, 2], {"character.abilities.intelligence": 5}),
    case("not in the dark", "scroll-use", bx.read_scroll, mage(inDarkness=True, **ARCANE), [], Refused("scroll-use")),
    case("not in silence", "scroll-use", bx.read_scroll, mage(voiceless=True, **ARCANE), [], Refused("scroll-use")),
    case("not undeciphered", "scroll-use", bx.read_scroll, mage(deciphered=False, **ARCANE), [],
         Refused("scroll-use")),
    case("not by the other kind of caster", "scroll-use", bx.read_scroll, cleric(**ARCANE), [],
         Refused("scroll-use")),
)
# fmt: on


@pytest.mark.parametrize("name", ["Sword +1", "sword +1", "sword-plus-1", "Épée +1", "sword"])
def test_an_item_lost_to_a_curse_leaves_the_sheet_by_any_of_its_names(name):
    reader = sheet(items=[{"id": "ring-of-protection"}, {"id": "sword-plus-1", "identified": False}])
    call = {"character": reader, "scroll": "CURSE", "curse": "LOST_ITEM", "magicItems": [name]}
    assert [item.id for item in bx.read_scroll(call).result.character.items] == ["ring-of-protection"]
