"""The dice, steps and refusals of the chapter's operations."""

import pytest

from arbitre import bx
from arbitre.errors import BadInput
from tests.rulesets.bx.builders import IDLE, adventurer, fight_of, found, holding, monster, sheet, under
from tests.rulesets.bx.transcripts import refusals, told, transcripts

AC = "armour-class | ascending-ac"
HURT, RINGS = adventurer(hp=1, maxHp=9), ["ring-of-protection"] * 2
BUSY = [{"kind": "INVISIBLE"}, {"kind": "CONCENTRATING"}]
UNSEEN = {"conditions": [{"kind": "INVISIBLE", "cause": "Ring of Invisibility"}, {"kind": "BLESSED"}]}
HASTED = {"conditions": [{"kind": "HASTED", "potion": True, "rounds": 9}]}
WAND, STUCK = {"id": "wand-of-cold", "charges": 1}, {"curseRevealed": True}
MAGE, CLERIC = {"character_class": "MAGIC_USER"}, {"character_class": "CLERIC"}


def scroll(*spells, **fields):
    return {"id": "scroll-of-2-spells", "powers": [{"spell": spell} for spell in spells]} | fields


def using(item, *others, call=None, **fields):
    name = item if isinstance(item, str) else item.get("id") or item["name"]
    return {"character": holding(*others, item, **fields), "name": name} | (call or {})


def adding(item, *held, call=None, **fields):
    added = {"id": item} if isinstance(item, str) else item
    return {"character": holding(*held, **fields), "addItems": [added]} | (call or {})


def mind(intelligence, powers, languages="", alignment=1):
    return f"d100:5 d20:2 d6:{intelligence - 6} {languages} d20:{alignment} d100:{powers} d12:1"


# fmt: off
test_wearing = transcripts(
    told("a magic suit replaces one cursed to 9", bx.equip,
         adding("chainmail-plus-1", equipment={"armor": "LEATHER", "cursedToUnarmored": True}), "",
         f"magic-item-use Now in use: Chainmail +1 | magic-armour 1 | {AC}", result={"character.armorClass": 4}),
    told("but not a shield's curse", bx.equip, adding("chainmail-plus-1", "cursed-shield-ac-9"),
         result={"character.armorClass": 9}),
    told("a lifted curse lets a magic suit on", bx.equip, adding("chainmail-plus-1", call={"curseLifted": True},
         equipment={"armor": "LEATHER", "armorBonus": -1} | STUCK),
         result={"character.armorClass": 4, "character.equipment.curseRevealed": False}),
    told("and a cursed item give way", bx.equip, adding("sword-plus-1", "cursed-sword-minus-1",
         call={"curseLifted": True}), result={"character.items.1.stowed": True}),
    told("a cursed suit keeps no shield off", bx.equip,
         adding("shield-plus-1", equipment={"armor": "LEATHER", "armorBonus": -1} | STUCK),
         result={"character.armorClass": 6}),
    told("a new weapon is in hand, and stows no other kind", bx.equip, adding("mace-plus-1", "sword-plus-1"),
         result={"character.items.0.id": "mace-plus-1", "character.items.1.stowed": False}),
    told("new arrows stow the old", bx.equip, adding(found("arrows-plus-2", False), {"id": "arrows-plus-1"}), "d6:3",
         f"charges 3 uses | magic-item-use arrows (unidentified) | {AC}", result={"character.items.0.stowed": True}),
    told("a ring stays where it is", bx.equip,
         {"character": holding("sword-plus-1", found("ring-of-protection")), "wear": ["anneau"]}, "",
         f"magic-item-use identified: Ring | magic-item-use Now | rings works | {AC}",
         result={"character.items.1.id": "ring-of-protection"}),
    told("a stowed ring is not counted", bx.equip, adding(RINGS[0], RINGS[0], found(RINGS[0]), "shield-plus-1"), "",
         f"magic-item-use | rings works | magic-armour | {AC}", result={"character.armorClass": 5}),
    told("a third stops all but the cursed", bx.equip, adding("ring-of-weakness", *RINGS, "displacer-cloak",
         "shield-plus-1"), "", f"magic-item-use | rings With 3 | magic-armour | {AC}",
         result={"character.armorClass": 7, "character.modifiers.melee": -3}),
    told("a sword's mind is told", bx.equip,
         adding({"id": "sword-plus-1", "sentience": {"intelligence": 7, "ego": 3, "alignment": "LAWFUL"}}), "",
         f"magic-item-use | magic-weapons Intelligence 7, ego 3 | {AC}",
         result={"character.items.0.sentience.extraLanguages": 0}),
    *(told(f"what is stowed looks like {looks}", bx.equip, adding(found(id)), text=f"{looks} (unidentified)")
      for id, looks in (("cursed-chainmail-minus-1", "chainmail"), ("staff-of-snakes", "staff"))),
    told("a cursed sword in hand does not pass for +1", bx.equip, adding(found("cursed-sword-minus-1", False)),
         text="sword (unidentified)"),
    told("and can be dropped until it is known", bx.equip,
         {"character": holding(found("cursed-sword-minus-1", False)), "dropItems": ["sword"]},
         result={"character.items": []}),
    told("so can a cursed scroll", bx.equip, {"character": holding("cursed-scroll"), "dropItems": ["cursed-scroll"]},
         result={"droppedItems.0.stowed": False}),
    *(told(f"a ring's invisibility after {change}", bx.equip,
           {"character": holding("ring-of-invisibility", RINGS[0], **UNSEEN)} | change,
           result={"character.conditions.length": left})
      for change, left in (({"stow": ["ring-of-invisibility"]}, 1), ({"addItems": [{"id": RINGS[0]}]}, 1),
                           ({"stow": [RINGS[0]]}, 2))),
    told("a ring stores 1d6 spells, divine 1 time in 5", bx.equip, adding("ring-of-spell-storing"),
         "d6:1 d5:1 d100:1 d8:1",
         result={"character.items.0.powers.0.spell": "cure-light-wounds", "character.items.0.reservedFor": None}),
    told("an empty ring is not filled again", bx.equip, adding({"id": "ring-of-spell-storing", "charges": 0})),
    told("a scroll is arcane 3 times in 4", bx.equip, adding("scroll-of-1-spell"), "d4:2 d100:1 d12:1",
         f"scroll-spells holds Charm Person | {AC}", result={"character.items.0.reservedFor": "ARCANE"}),
    *(told(f"{dice} charges", bx.equip, adding({"name": "Orb", "chargeDice": dice}),
           result={"character.items.0.charges": charges}) for dice, charges in (("0", 1), ("2000", 1000))),
)

test_using = transcripts(
    told("the last charge", bx.use_magic_item, using(WAND | {"identified": False}, WAND | {"charges": 0}, **MAGE), "",
         "magic-item-use identified | magic-item-use Used: Wand | charges for good | effect",
         result={"chargesLeft": 0, "identified": True, "works": True, "cancelsOthers": False, "durationTurns": None}),
    told("a stowed staff comes to hand", bx.use_magic_item,
         using({"id": "staff-of-striking", "stowed": True, "charges": 3}, RINGS[0], **MAGE),
         result={"chargesLeft": 2, "character.items.0.charges": 2}),
    told("a stowed sword of wishes is only drawn", bx.use_magic_item,
         using(found("sword-plus-1-wishes") | {"charges": 2}), result={"chargesLeft": 2, "identified": False}),
    told("in hand, it grants one and is known", bx.use_magic_item,
         using(found("sword-plus-1-wishes", False) | {"charges": 2}), result={"chargesLeft": 1, "identified": True}),
    told("arrows are not spent so", bx.use_magic_item, using(found("arrows-plus-1", False) | {"charges": 2}),
         result={"chargesLeft": 2, "identified": False}),
    told("a third ring does not work", bx.use_magic_item, using(found("ring-of-water-walking"), *RINGS),
         result={"works": False, "cancelsOthers": True}),
    told("unless it is cursed", bx.use_magic_item, using(found("ring-of-weakness"), *RINGS), result={"works": True}),
    told("a second one does", bx.use_magic_item, using(found("ring-of-invisibility"), RINGS[0], found(RINGS[0])),
         text="is invisible", result={"works": True, "cancelsOthers": False}),
    told("three rings stop no potion, which ends only concentration", bx.use_magic_item,
         using("potion-of-healing", *RINGS, RINGS[0], conditions=BUSY), "d6:1",
         result={"works": True, "character.conditions.length": 1, "character.conditions.0.kind": "INVISIBLE"}),
    told("a wand's attack ends invisibility", bx.use_magic_item, using(WAND, conditions=BUSY, **MAGE),
         result={"character.conditions": []}),
    told("so does a scroll's spell, and a blessing takes in its reader", bx.use_magic_item,
         using(scroll("bless"), conditions=BUSY, call={"targets": [HURT]}, **CLERIC),
         result={"character.conditions.length": 1, "character.conditions.0.kind": "BLESSED", "character.items": [],
                 "targets.0.conditions.0.casterLevel": 4}),
    told("in a fight too", bx.combat_round,
         fight_of([adventurer("ELF", items=[scroll("shield")], **under("INVISIBLE"))], [monster("orc", hp=4)],
                  {"who": "Bran", "item": "scroll-of-2-spells"}, IDLE),
         result={"party.combatants.0.character.conditions.0.kind": "SHIELDED"}),
    told("a scroll's first spell is read, and a divine one needs no deciphering", bx.use_magic_item,
         using(scroll("cure-light-wounds", "bless", identified=False), **CLERIC), "d6:1",
         "magic-item-use | magic-item-use | scroll-use where 1 spell | effect 1d6+1 | effect"),
    told("the form that is named is the one read", bx.use_magic_item,
         using(scroll("cure-light-wounds", "cause light wounds"), **CLERIC,
               call={"power": "cause light wounds", "targets": [adventurer()]}), "d6:1", result={"targets.0.hp": 6}),
    told("a blank scroll is rolled for its reader", bx.use_magic_item, using("scroll-of-1-spell", **CLERIC),
         "d100:1 d8:1 d6:1", result={"character.items": []}),
    told("a ring keeps its other spells", bx.use_magic_item,
         using({"id": "ring-of-spell-storing", "powers": [{"spell": "shield"}, {"spell": "fly"}]}),
         result={"chargesLeft": None, "character.items.0.powers.0.spell": "fly",
                 "character.conditions.0.casterLevel": 1}),
    told("a sip of poison leaves the dose", bx.use_magic_item, using(found("potion-of-poison", False),
         call={"sip": True}), "d20:20", result={"character.items.0.identified": True, "character.hp": 8}),
    told("poison is no mixture", bx.use_magic_item, using("potion-of-poison", **HASTED), "d20:1", text="is dead",
         result={"works": True, "sickTurns": 0}),
    told("a sip works no magic", bx.use_magic_item, using("potion-of-speed", call={"sip": True}), "", "potions sip",
         "Potion of Speed", {"works": False}),
    told("a delusion is not found out", bx.use_magic_item, using(found("potion-of-delusion", False)), "d6:1",
         text="potion (unidentified)", result={"identified": False, "durationTurns": 7}),
    told("any other potion is", bx.use_magic_item, using(found("potion-of-speed", False), conditions=BUSY[:1]), "d6:6",
         result={"identified": True, "durationTurns": 12, "works": True}),
    told("a curse that drains is told, though the reader is silenced", bx.use_magic_item,
         using("cursed-scroll", **under("SILENCED")), "d6:2", text="is dead"),
)

test_attacks = transcripts(
    *(told(f"{charges} arrows", bx.attack, {"character": holding({"id": "arrows-plus-1", "charges": charges},
           equipment={"weapons": ["SHORT_BOW"]}), "armorClass": 0}, "d20:2",
           result={"total": 2 + charges, "character.items.length": 1 - charges}) for charges in (0, 1)),
    *(told(f"a staff with {charges} charges", bx.attack,
           {"character": holding({"id": "staff-of-wizardry", "charges": charges}, **MAGE), "armorClass": 0}, "d20:2",
           result={"total": 2 + charges}) for charges in (0, 1)),
    told("a sword keeps its bonus when its wishes are gone", bx.attack,
         {"character": holding({"id": "sword-plus-1-wishes", "charges": 0}), "armorClass": 0}, "d20:2",
         result={"total": 3}),
    told("of two quivers, only the first counts", bx.attack,
         {"character": holding(*({"id": f"arrows-plus-{bonus}", "charges": 5} for bonus in (1, 2)),
                               equipment={"weapons": ["SHORT_BOW"]}), "armorClass": 0}, "d20:2", result={"total": 3}),
    told("of two swords, only the cursed one counts", bx.attack,
         {"character": holding("sword-plus-3", "cursed-sword-minus-1"), "armorClass": 0}, "d20:2", result={"total": 1}),
    told("a fight shows the armour that is worn, and no other item", bx.combat_round,
         fight_of([adventurer(items=[found("cursed-shield-minus-2", False), found("shield-plus-1"),
                                     found("ring-of-weakness", False)])],
                  [monster("orc", hp=4)], {"who": "Bran", "action": "WAIT"}), "d20:1",
         result={f"party.combatants.0.character.items.{at}.identified": not at for at in range(3)}),
)

# The last face of each row of the reference's tables.
SENSES = {10: "DETECT_EVIL", 15: "DETECT_GEMS", 25: "DETECT_MAGIC", 35: "DETECT_METALS", 50: "DETECT_SHIFTING_WALLS",
          65: "DETECT_SLOPES", 75: "DETECT_TRAPS", 85: "LOCATE_SECRET_DOORS", 95: "SEE_INVISIBLE"}
GREAT = {10: "CLAIRAUDIENCE", 20: "CLAIRVOYANCE", 30: "ESP", 35: "EXTRA_DAMAGE", 40: "FLIGHT", 45: "HEALING",
         54: "PHANTASM", 59: "LEVITATION", 69: "TELEKINESIS", 79: "TELEPATHY", 88: "TELEPORTATION", 97: "X_RAY_VISION"}
SWORD = {"sentientSwords": 1}


def edges(rows):
    return [(face, row) for low, (high, row) in zip([0, *rows], rows.items(), strict=False) for face in (low + 1, high)]


test_swords = transcripts(
    *(told(f"sense {face}", bx.valuables, SWORD, mind(7, face), result={"items.0.sentience.powers": [power]})
      for face, power in edges(SENSES)),
    *(told(f"power {face}", bx.valuables, SWORD, mind(7, f"99,{face}"), result={"items.0.sentience.powers": [power]})
      for face, power in edges(GREAT)),
    *(told(f"languages {face}", bx.valuables, SWORD, mind(10, "1,11,16", f"d100:{face}"),
           result={"items.0.sentience.extraLanguages": count})
      for face, count in edges({50: 1, 70: 2, 85: 3, 95: 4, 99: 5})),
    *(told(f"alignment {face}", bx.valuables, SWORD, mind(9, "1,11,16", alignment=face),
           result={"items.0.sentience.alignment": side})
      for face, side in edges({13: "LAWFUL", 18: "NEUTRAL", 20: "CHAOTIC"})),
    *(told(f"{faces} give {count} powers", bx.valuables, SWORD, mind(7, faces),
           "magic-item-type | magic-weapons Intelligence 7, ego 1", result={"items.0.sentience.powers.length": count})
      for faces, count in (("100,1,11", 2), ("96,99,1,11", 2), ("96,100,1,11,21", 3))),
    told("Intelligence 11 has no great power", bx.valuables, SWORD, mind(11, "1,11,16", "d100:1")),
    told("a neutral sword may hunt the lawful", bx.valuables, SWORD, "d100:5 d20:1 d6:5 d100:1 d20:14 d100:1,11,16,1",
         result={"items.0.sentience.specialPurpose": "LAWFUL_CREATURES"}),
    *(told(f"suit {face}", bx.valuables, {"magicItems": 1, "namedItems": True}, f"d100:1,1 d8:{face}",
           "magic-item-type | magic-item-type 1 gives", result={"items.0.armor": suit, "items.0.stowed": True})
      for face, suit in edges({2: "LEATHER", 6: "CHAINMAIL", 8: "PLATE_MAIL"})),
    told("a map is known for what it is", bx.valuables, {"magicItems": 1, "namedItems": True}, "d100:46,100",
         result={"items.0.identified": True, "magicItems.0.form": "TREASURE_MAP"}),
    told("the first face is a scroll too", bx.treasure, {"type": "O", "namedItems": True},
         "d100:1 d4:1 d100:100,1 d4:1 d100:1 d8:1", result={"magicItems.0.type": "SCROLL_OR_MAP"}),
)

test_refusals = refusals(
    (bx.use_magic_item, using("ring-of-invisibility", *RINGS), "more than two magic rings"),
    (bx.use_magic_item, using(found("ring-of-1-2-wishes"), *RINGS), "more than two magic rings"),
    (bx.use_magic_item, using("potion-of-healing", **under("CHARMED")), "charmed can neither"),
    (bx.use_magic_item, using("potion-of-healing", **under("POLYMORPHED", form="mule")), "monster’s form"),
    (bx.use_magic_item, using(WAND, **MAGE, **under("WEAK")), "this weak"),
    (bx.use_magic_item, using(scroll("fly"), **MAGE, **under("FEEBLEMINDED")), "feebleminded"),
    (bx.use_magic_item, using(found("scroll-of-1-spell", False), **MAGE), "deciphered"),
    (bx.use_magic_item, using(scroll("bless"), **MAGE), "Only a divine caster can cast"),
    (bx.use_magic_item, using({"name": "Page", "kind": "SCROLL", "powers": [{"spell": "fly"}]}), "Only an arcane"),
    (bx.use_magic_item, using(scroll("cure-light-wounds"), call={"power": "cause light wounds"}, **CLERIC),
     "must be one of cure-light-wounds"),
    (bx.use_magic_item, using(scroll("fly", "web"), call={"power": "zap"}, **MAGE), "one of fly, web"),
    (bx.use_magic_item, using({"name": "Idol", "powers": [{"name": "Hum"}, {"name": "Glow"}]}), "one of Hum, Glow"),
    (bx.use_magic_item, using(RINGS[0], call={"power": "fly"}), "has no choice"),
    (bx.use_magic_item, using(RINGS[0], call={"sip": True}), "to a potion"),
    (bx.use_magic_item, using("staff-of-striking"), "Only a spell caster"),
    (bx.use_magic_item, using("staff-of-healing", **MAGE), "Only a divine caster can use"),
    (bx.use_magic_item, using("potion-of-healing", name="Mia",
                              call={"targets": [holding("potion-of-healing", name="Mia")]}), "who acts"),
    (bx.use_magic_item, {"character": sheet(), "name": "ring"}, "holds no magic item"),
    (bx.use_magic_item, {"character": holding(RINGS[0]), "name": "ring"}, "holds ring-of-protection"),
    (bx.equip, adding("shield-plus-1", **MAGE), "may not carry a shield"),
    (bx.equip, adding("chainmail-plus-1", **MAGE), "chainmail"),
    (bx.equip, adding("shield-plus-1", equipment={"shield": True, "shieldBonus": -1} | STUCK), "seen battle"),
    (bx.equip, adding("sword-plus-1", "cursed-sword-minus-1"), "this cursed item"),
    (bx.equip, adding(RINGS[0], *["potion-of-speed"] * 50), "more than 50"),
    (bx.equip, adding({"name": "Orb", "bonus": 1}), "to arms and armour"),
    (bx.equip, adding({"name": "Orb", "banes": [{"against": "orc", "bonus": 1}]}), "to arms"),
    (bx.equip, adding({"name": "Vial", "kind": "POTION", "cursed": True}), "worn, wielded or read"),
    (bx.equip, adding({"name": "Orb", "powers": [{"spell": "no such spell"}]}), "powers.0.spell"),
    (bx.equip, adding({"name": "Orb", "powers": [{"spell": "fly", "name": "Soar"}]}), "without spell"),
)
# fmt: on


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (using(RINGS[0], call={"power": "fly"}), "aucun choix"),
        (using("staff-of-power", **MAGE), "l’un de Striking"),
        (using(RINGS[0], call={"name": "x"}), "porte ring-of-protection"),
        ({"character": sheet(), "name": "x"}, "ne porte aucun"),
    ],
)
def test_a_wrong_name_is_refused_in_french_too(call, words):
    with pytest.raises(BadInput, match=words):
        bx.use_magic_item(call, locale="FR")
