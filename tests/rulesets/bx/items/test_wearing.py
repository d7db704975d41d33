import pytest

from arbitre.engine import BadInput, dump
from arbitre.rulesets import bx
from tests.referee import BadField, Refused, case, cases, played, refused
from tests.rulesets.bx.builders import found, holding, sheet

KIT = {"armor": "LEATHER", "weapons": ["DAGGER"], "gear": ["ROPE", "TORCH"]}


def change(character=None, **fields):
    return {"character": character or sheet(equipment=KIT, gold=100)} | fields


# fmt: off
test_equipment = cases(
    case("what is added is paid for, and the rest is kept", "armour-class", bx.equip,
         change(add={"shield": True, "weapons": ["SWORD"]}), [],
         {"costGp": 20, "character.armorClass": 6, "character.equipment.weapons": ["DAGGER", "SWORD"],
          "character.equipment.gear": ["ROPE", "TORCH"]}),
    case("a new suit replaces the old", "armour-class", bx.equip, change(add={"armor": "CHAINMAIL"}), [],
         {"costGp": 40, "character.armorClass": 5}),
    case("what is dropped leaves the rest", "armour-class", bx.equip,
         change(drop={"armor": "LEATHER", "gear": ["ROPE"]}), [],
         {"costGp": 0, "character.armorClass": 9, "character.equipment.gear": ["TORCH"]}),
    case("only what is owned can be dropped", "", bx.equip, change(drop={"weapons": ["SWORD"]}), [],
         BadField("drop.weapons.0")),
    case("something must change", "", bx.equip, change(), [], BadField("equipment")),
    case("a class's limits hold for what is added", "class-eligibility", bx.equip,
         change(sheet("CLERIC", gold=50), add={"weapons": ["SWORD"]}), [], Refused("class-eligibility")),
    case("cursed armour that has seen battle cannot be dropped", "cursed-armour", bx.equip,
         change(sheet(equipment={"armor": "LEATHER", "armorBonus": -1, "curseRevealed": True}),
                drop={"armor": "LEATHER"}), [], Refused("cursed-armour")),
    case("a cursed shield can have a hold where the suit has none", "cursed-armour", bx.equip,
         change(sheet(equipment={"armor": "LEATHER", "armorBonus": -1, "shield": True, "shieldBonus": -1,
                                 "shieldCurseRevealed": True}), drop={"shield": True}), [], Refused("cursed-armour")),
    case("only two curses can be told apart", "", bx.equip, change(add={"shield": True, "shieldCurseRevealed": True}),
         [], BadField("add.shieldCurseRevealed")),
)

test_items = cases(
    case("chainmail +1 gives armour class 4", "magic-armour", bx.equip,
         change(addItems=[{"id": "Cotte de mailles +1"}]), [],
         {"character.armorClass": 4, "character.speed": 18, "costGp": 0}),
    case("a magic shield and a ring add to it", "magic-armour rings", bx.equip,
         change(holding("plate-mail-plus-2"), addItems=[{"id": "shield +1"}, {"id": "ring-of-protection"}]), [],
         {"character.armorClass": -2}),
    case("an item that is stowed does not count", "armour-class", bx.equip,
         change(holding("chainmail-plus-1"), stow=["chainmail +1"]), [], {"character.armorClass": 9}),
    case("a second suit sends the first to the pack", "magic-armour", bx.equip,
         change(holding("chainmail-plus-1"), addItems=[{"id": "leather-armor-plus-1"}]), [],
         {"character.armorClass": 6, "character.items.0.stowed": True}),
    case("putting armour on identifies it", "magic-item-use", bx.equip,
         change(holding(found("chainmail-plus-2")), wear=["chainmail"]), [],
         {"character.armorClass": 3, "character.items.0.identified": True}),
    case("taking a sword in hand does not", "magic-item-use", bx.equip,
         change(holding(found("sword-plus-1")), wear=["sword"]), [],
         {"character.items.0.stowed": False, "character.items.0.identified": False}),
    case("nor does wearing a ring of delusion", "magic-item-use", bx.equip,
         change(holding(found("ring-of-delusion")), wear=["ring"]), [], {"character.items.0.identified": False}),
    case("a sage can", "magic-item-use", bx.equip, change(holding(found("sword-plus-1")), identify=["Épée"]), [],
         {"character.items.0.identified": True}),
    case("cursed chainmail -1 gives 6, and passes for +1", "cursed-armour", bx.equip,
         change(holding(found("cursed-chainmail-minus-1")), wear=["armor"]), [],
         {"character.armorClass": 6, "apparentArmorClass": 4, "character.items.0.identified": False}),
    case("a shield cursed to 9 cancels the suit", "cursed-armour", bx.equip,
         change(addItems=[{"id": "cursed-shield-ac-9"}]), [], {"character.armorClass": 9}),
    case("a ring of weakness leaves Strength 3", "rings", bx.equip,
         change(holding(found("ring-of-weakness"), "gauntlets-of-ogre-power"), wear=["ring"]), [],
         {"character.modifiers.melee": -3}),
    case("and does not come off", "cursed-armour", bx.equip,
         change(holding("ring-of-weakness"), dropItems=["ring-of-weakness"]), [], Refused("cursed-armour")),
    case("unless magic lifts the curse", "", bx.equip,
         change(holding("ring-of-weakness"), dropItems=["ring-of-weakness"], curseLifted=True), [],
         {"character.items": [], "droppedItems.0.id": "ring-of-weakness", "droppedItems.0.stowed": True}),
    case("a third ring stops the other two", "rings", bx.equip,
         change(holding("ring-of-protection", "ring-of-protection"), addItems=[{"id": "ring-of-water-walking"}]), [],
         {"character.armorClass": 9}),
    case("a girdle attacks as 8 hit dice, and boots run like a horse", "magic-item-use", bx.equip,
         change(addItems=[{"id": "girdle-of-giant-strength"}, {"id": "boots-of-speed"}]), [],
         {"character.thac0": 12, "character.speed": 72}),
    case("a wand comes with 2d10 charges", "charges", bx.equip, change(addItems=[{"id": "wand-of-cold"}]), [3, 9],
         {"character.items.0.charges": 12}),
    case("a cleric cannot wield a magic sword", "class-eligibility", bx.equip,
         change(sheet("CLERIC"), addItems=[{"id": "sword-plus-1"}]), [], Refused("class-eligibility")),
    case("but can carry it", "", bx.equip, change(sheet("CLERIC"), addItems=[found("sword-plus-1")]), [],
         {"character.items.length": 1}),
    case("a sword -1 is not a sword +1", "", bx.equip, change(addItems=[{"id": "Sword -1"}]), [],
         {"character.items.0.bonus": -1}),
    case("a sword's mind stays on the sheet", "magic-weapons", bx.equip,
         change(addItems=[{"id": "sword-plus-1", "sentience": {"intelligence": 7, "ego": 3, "alignment": "LAWFUL"}}]),
         [], {"character.items.0.sentience.ego": 3}),
    case("equipment and items change in one call", "armour-class", bx.equip,
         change(holding("shield-plus-1", "ring-of-protection", gold=20), add={"armor": "LEATHER"},
                stow=["shield +1"], dropItems=["ring of protection"]), [], {"character.armorClass": 7}),
    case("homebrew armour can be cursed to 9", "cursed-armour", bx.equip,
         change(addItems=[{"name": "Rusty", "kind": "SHIELD", "cursed": True, "cursedToUnarmored": True},
                          {"name": "Scrap", "kind": "MAP", "map": "IV"}]), [], {"character.armorClass": 9}),
    case("a homebrew item is found by its name", "", bx.equip,
         change(holding({"name": "Old Boots", "protection": 1}), stow=["old boots"]), [], {"character.armorClass": 9}),
    case("an item must be on the sheet", "", bx.equip, change(wear=["sword-plus-1"]), [], BadField("wear.0")),
    case("a potion is not worn", "", bx.equip, change(holding("potion-of-healing"), wear=["potion of healing"]), [],
         BadField("wear.0")),
    case("no one wears two suits", "", bx.equip, change(holding("chainmail-plus-1", "chainmail-plus-2"), add={}), [],
         BadField("character.items")),
    case("a ring of protection adds 1 to any save", "saving-throw", bx.save,
         {"character": holding("ring-of-protection"), "category": "DEATH"}, [11], {"total": 12, "success": True}),
    case("a displacer cloak adds 2 against wands", "saving-throw", bx.save,
         {"character": holding("displacer-cloak"), "category": "WANDS"}, [11], {"total": 13}),
    case("and nothing against breath", "saving-throw", bx.save,
         {"character": holding("displacer-cloak"), "category": "BREATH"}, [11], {"total": 11}),
    case("each item saves against a destructive death, with its bonus", "item-destruction", bx.damage,
         {"character": holding("sword-plus-2", "potion-of-healing"), "damage": "20", "destructive": "BREATH"},
         [13, 13], {"itemsSaved": ["Sword +2"], "itemsDestroyed": ["Potion of Healing"], "character.items.length": 1}),
)
# fmt: on


@pytest.mark.rule("bx.magic-item-use")
def test_a_treasure_goes_on_a_sheet_as_it_came_and_its_line_keeps_the_secret():
    hoard = bx.valuables({"magicItems": 1, "namedItems": True}, faces=[80, 1])
    assert "sword (unidentified)" in hoard.text
    assert "Cursed" not in hoard.text
    after = played(bx.equip, change(addItems=dump(hoard.result.items), wear=["sword"])).character
    assert [(item.id, item.identified, item.stowed) for item in after.items] == [
        ("cursed-sword-minus-1", False, False)
    ]


def test_a_mistyped_name_does_not_give_an_item_away():
    with pytest.raises(BadInput, match=r"which holds ring, sword-plus-1$"):
        bx.equip(change(holding(found("ring-of-weakness"), "sword-plus-1"), wear=["rnig"]))


def test_a_cursed_suit_keeps_off_a_magic_suit_but_not_a_ring():
    cursed = sheet(equipment={"armor": "LEATHER", "armorBonus": -1, "curseRevealed": True})
    suit, ring = (
        {"character": cursed, "addItems": [found(id)], "wear": [id]}
        for id in ("leather-armor-plus-3", "ring-of-protection")
    )
    assert refused(bx.equip, suit) == "bx.cursed-armour"
    assert bx.equip(ring).result.character.armor_class == 7


@pytest.mark.parametrize("id", ["cursed-sword-minus-1", "cursed-chainmail-minus-1", "cursed-shield-minus-2"])
def test_a_curse_that_a_sage_finds_before_any_fight_has_no_hold(id):
    worn = holding({"id": id, "identified": False})
    warned = bx.equip(change(worn, identify=[id])).result.character
    assert (warned.items[0].identified, warned.items[0].stowed, warned.armor_class) == (True, True, 9)
    assert bx.equip(change(warned, dropItems=[id])).result.character.items == ()


@pytest.mark.parametrize(
    "item", [{"id": "cursed-sword-minus-1"}, {"id": "sword-plus-1", "identified": False}]
)
def test_a_sage_takes_off_neither_a_curse_that_has_a_hold_nor_a_sound_weapon(item):
    after = bx.equip(change(holding(item), identify=[item["id"]])).result.character
    assert not after.items[0].stowed


UNSEEN = "ring-of-invisibility"
TWO_RINGS = [{"id": "ring-of-protection"}, {"id": "ring-of-fire-resistance"}]
INVISIBLE = {"character.conditions.0.kind": "INVISIBLE", "character.conditions.length": 1}
VISIBLE = {"character.conditions": []}

# fmt: off
test_a_ring_works_once_it_is_on = cases(
    case("one that is added", "rings", bx.equip, change(addItems=[{"id": UNSEEN}]), [], INVISIBLE),
    case("one that was found", "rings", bx.equip, change(holding(found(UNSEEN)), wear=["ring"]), [], INVISIBLE),
    case("one that is taken off and put back", "rings", bx.equip,
         change(holding(UNSEEN), stow=[UNSEEN], wear=[UNSEEN]), [], INVISIBLE),
    case("one that a third ring no longer stops", "condition", bx.equip,
         change(holding(UNSEEN, *TWO_RINGS), dropItems=["ring-of-protection"]), [], INVISIBLE),
    case("not one that stays stowed", "", bx.equip, change(addItems=[found(UNSEEN)]), [], VISIBLE),
    case("not a third", "rings", bx.equip, change(addItems=[{"id": UNSEEN}, *TWO_RINGS]), [], VISIBLE),
    case("not one that was on already", "", bx.equip, change(holding(UNSEEN), addItems=TWO_RINGS[:1]), [], VISIBLE),
    case("not one that is aimed at others", "", bx.equip, change(addItems=[{"id": "ring-of-controlling-humans"}]), [],
         VISIBLE),
    case("not for the charmed", "", bx.equip,
         change(sheet(conditions=[{"kind": "CHARMED"}]), addItems=[{"id": UNSEEN}]), [],
         {"character.conditions.length": 1}),
)
# fmt: on


def test_a_ring_gives_the_same_invisibility_by_either_call_until_it_comes_off():
    owner = holding(found(UNSEEN))
    worn = played(bx.equip, change(owner, wear=["ring"])).character
    assert dump(worn) == dump(played(bx.use_magic_item, {"character": owner, "name": "ring"}).character)
    assert played(bx.equip, change(worn, stow=[UNSEEN])).character.conditions == ()


def test_rings_are_swapped_alike_in_one_call_or_two():
    on, off = {"addItems": [{"id": UNSEEN}]}, {"stow": ["ring-of-protection"]}
    three = played(bx.equip, change(holding(*TWO_RINGS), **on)).character
    at_once = played(bx.equip, change(holding(*TWO_RINGS), **on, **off)).character
    assert dump(played(bx.equip, change(three, **off)).character) == dump(at_once)
