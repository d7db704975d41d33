from arbitre import bx
from tests.referee import BadField, case, cases
from tests.rulesets.bx.builders import holding, sheet, under
from tests.rulesets.bx.transcripts import says, transcripts

RELICS = [{"name": "Sword", "bonus": 2}, {"name": "Ring"}]

# fmt: off
test_damage = cases(
    case("3d6+2 adds 2 to the sum", "", bx.damage, {"hp": 20, "damage": "3d6+2"}, [1, 2, 3], {"damage": 8, "hp": 12}),
    case("0 is dead", "damage-and-death", bx.damage, {"character": sheet(), "damage": "8"}, [],
         {"dead": True, "character.hp": 0}),
    case("a fall is 1d6 for each full 3 m", "falling", bx.damage, {"hp": 9, "fallMeters": 8.9}, [3, 4], {"hp": 2}),
    case("a short one is nothing", "", bx.damage, {"hp": 9, "fallMeters": 2}, [], {"hp": 9}),
    case("items save with their bonus", "item-destruction", bx.damage,
         {"character": sheet(equipment={"shield": True}), "damage": "30", "destructive": "BREATH",
          "magicItems": RELICS}, [13, 14],
         {"itemsSaved": ["Sword"], "itemsDestroyed": ["Ring"], "character.equipment.shield": False}),
    case("a sheet's magic armour and shield save too", "", bx.damage,
         {"character": sheet(equipment={"armor": "CHAINMAIL", "armorBonus": 2, "shield": True, "shieldBonus": 1}),
          "damage": "30", "destructive": "BREATH"}, [13, 13],
         {"itemsSaved": ["CHAINMAIL"], "itemsDestroyed": ["SHIELD"], "character.equipment.armorBonus": 2,
          "character.equipment.shield": False}),
    case("a magic shield can outlast plain armour", "", bx.damage,
         {"character": sheet(equipment={"armor": "CHAINMAIL", "shield": True, "shieldBonus": 1}), "damage": "30",
          "destructive": "BREATH"}, [14], {"character.equipment.armor": None, "character.equipment.shieldBonus": 1}),
    case("a survivor keeps everything", "", bx.damage,
         {"hp": 9, "damage": "8", "destructive": "BREATH", "magicItems": RELICS, "saveTarget": 15}, [],
         {"gearDestroyed": False}),
    *(case(f"an item's 12 against a save of {target}", "", bx.damage,
           {"hp": 1, "damage": "1", "destructive": "BREATH", "magicItems": [{"name": "Ring"}], "saveTarget": target},
           [12], {"itemsSaved": saved}) for target, saved in ((12, ["Ring"]), (13, []), (1, ["Ring"]), (30, []))),
)


RING = holding("ring-of-fire-resistance", hp=30)
ARMORED = sheet(equipment={"armor": "CHAINMAIL", "armorBonus": 2, "shield": True, "shieldBonus": 1})


def burnt(victim, **fields):
    return {"character": victim, "damage": "30", "destructive": "BREATH"} | fields


test_damage_to_a_sheet = cases(
    case("ordinary fire does nothing to one who resists it", "condition", bx.damage,
         {"character": RING, "damage": "2d6", "element": "FIRE"}, [6, 6], {"damage": 0, "character.hp": 30}),
    *(case(f"with {source}, each die deals 1 less, and at least 1", "", bx.damage,
           {"character": RING, "damage": "3d6", "element": "FIRE"} | source, [1, 4, 6],
           {"damage": 9, "character.hp": 21})
      for source in ({"magical": True}, {"destructive": "BREATH"}, {"destructive": "SPELLS"})),
    *(case(f"each die of {dice} deals at least 1", "", bx.damage,
           {"character": RING, "damage": dice, "element": "FIRE", "magical": True}, faces, {"damage": damage})
      for dice, faces, damage in (("12d6", [1] * 11 + [6], 16), ("1d6+1d4", [1, 1], 2))),
    case("an item that is both listed and on the sheet saves once", "item-destruction", bx.damage,
         burnt(holding("sword-plus-1"), magicItems=[{"name": "Sword +1", "bonus": 1}]), [14],
         {"itemsSaved": ["Sword +1"], "itemsDestroyed": [], "character.items.0.id": "sword-plus-1"}),
    case("a second of that name is another item", "", bx.damage,
         burnt(holding("sword-plus-1"), magicItems=[{"name": "Sword +1", "bonus": 1}] * 2), [14, 13],
         {"itemsSaved": ["Sword +1"], "itemsDestroyed": ["Sword +1"]}),
    *(case(f"enchanted equipment that is listed as {name} saves once", "item-destruction", bx.damage,
           burnt(ARMORED, magicItems=[{"name": name, "bonus": bonus}]), [13, 13],
           {"itemsSaved": ["CHAINMAIL"], "itemsDestroyed": ["SHIELD"]})
      for name, bonus in (("CHAINMAIL", 2), ("Chainmail +2", 2), ("Cotte de mailles", 0), ("Bouclier +1", 1))),
    *(case(f"{names} holds a spare, which saves too", "", bx.damage,
           burnt(ARMORED, magicItems=[{"name": name, "bonus": 1} for name in names]), [14, 13, 13],
           {"itemsSaved": [names[-1], "CHAINMAIL"]})
      for names in (["Chainmail +1"], ["Chainmail"], ["Plate Mail +2"], ["Shield", "Shield"])),
    case("so does a suit cursed to armour class 9, once", "", bx.damage,
         burnt(sheet(equipment={"armor": "LEATHER", "cursedToUnarmored": True}), magicItems=[{"name": "Leather"}]),
         [15], {"itemsSaved": ["LEATHER"]}),
    case("cold is another matter", "", bx.damage, {"character": RING, "damage": "5", "element": "COLD"}, [],
         {"hp": 25}),
    case("so is a form's immunity", "", bx.damage,
         {"character": sheet(**under("POLYMORPHED", form="fire-giant")), "damage": "5", "element": "FIRE"}, [],
         {"hp": 8}),
    case("an element needs a sheet", "", bx.damage, {"hp": 5, "damage": "1", "element": "FIRE"}, [],
         BadField("element")),
    case("damage never heals", "", bx.damage, {"hp": 5, "damage": "1d4-3"}, [1], {"damage": 0, "hp": 5, "dead": False}),
    case("a plain death spares the gear", "", bx.damage, {"character": sheet(lightTurns=3), "damage": "30"}, [],
         {"hp": 0, "gearDestroyed": False, "character.lightTurns": 3}),
    case("a destructive one takes the torches", "", bx.damage, burnt(sheet(lightTurns=3, torchesBurnt=2)), [],
         {"gearDestroyed": True, "character.lightTurns": 0, "character.torchesBurnt": 0}),
    case("a sheet's items save, and a curse is no penalty", "", bx.damage,
         burnt(holding("sword-plus-1", "potion-of-healing",
         {"name": "Dud", "kind": "WEAPON", "weapon": "MACE", "bonus": -1})),
         [14, 14, 15], {"itemsSaved": ["Sword +1", "Dud"], "character.items.length": 2}),
    case("cursed armour that saves stays known", "", bx.damage,
         burnt(sheet(equipment={"armor": "LEATHER", "cursedToUnarmored": True, "curseRevealed": True})), [16],
         {"character.equipment.cursedToUnarmored": True, "character.equipment.curseRevealed": True}),
    case("and its curse goes with it", "", bx.damage,
         burnt(sheet(equipment={"armor": "LEATHER", "armorBonus": -1, "curseRevealed": True})), [14],
         {"character.equipment.armor": None, "character.equipment.curseRevealed": False}),
)
test_what_damage_says = transcripts(
    says(bx.damage, {"hp": 9, "fallMeters": 0}, [], "", "falling damage-and-death", "A fall of 0 m",
         "0 damage: 9 hp left"),
    says(bx.damage, {"hp": 9, "fallMeters": 3}, [6], "6", None, "1d6: 6 damage"),
    says(bx.damage, burnt(sheet(), magicItems=[{"name": "Orb"}]), [14], "20",
         "damage-and-death item-destruction item-destruction", "Orb saves with 14 against 15, and is destroyed"),
    says(bx.damage, {"character": RING | under("WARDED"), "damage": "1"}, [], "", "condition damage-and-death",
         "!ward"),
    says(bx.damage, {"character": RING, "damage": "4", "element": "FIRE"}, [], "", "condition damage-and-death",
         "cuts the damage to 0"),
    says(bx.damage, {"character": RING, "damage": "4", "element": "COLD"}, [], "", "damage-and-death", "4 damage"),
)
# fmt: on
