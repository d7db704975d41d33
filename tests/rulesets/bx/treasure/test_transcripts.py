"""The dice, steps and refusals of the chapter's operations."""

from arbitre import bx
from tests.rulesets.bx.builders import adventurer, monster, sheet, under
from tests.rulesets.bx.transcripts import refusals, told, transcripts

MIA, BO = {"character": sheet(name="Mia")}, {"character": sheet(name="Bo")}
GONE, STONE = {"character": sheet(name="Odo", hp=0)}, {"character": sheet(**under("PETRIFIED"))}
GHOUL, POTION = monster("ghoul", standing="DEAD"), {"id": "potion-of-healing"}
SHIELD = {"id": "shield-plus-1"}
HAND = {"hitDice": "1", "armorClass": 9, "hp": 1}
ONLY_MAGIC = "d100:100,100,100,100,100,100,10"


def won(party=(MIA,), foes=(GHOUL,), outdoors=False, **fields):
    sides = {"party": {"combatants": list(party)}, "monsters": {"combatants": list(foes)}}
    return {"fight": sides | {"outdoors": outdoors}} | fields


def lair(**numbers):
    return {"type": "L", "lair": numbers}


# fmt: off
test_hoards = transcripts(
    told("a line is found or not", bx.treasure, {"type": "K"}, "d100:30 d6:2 d100:11",
         "lair-treasure pieces: 2000 | lair-treasure none (11 against 10%)", "worth 200 gp",
         {"mayBeReduced": False, "valuablesGp": 0}),
    told("a magic line counts its potion and its scroll", bx.treasure, {"type": "H"},
         "d100:100,100,100,100,100,100,100,15,1,1,1,1 d3:2", "lair-treasure none |" * 7 + "lair-treasure items: 6 |"
         + "magic-item-type 1 gives armour |" * 4 + "magic-item-type protection", "plus 6 magic items"),
    told("a narrowed roll reaches 100", bx.treasure, {"type": "B"}, ONLY_MAGIC + ",100",
         result={"magicItems.0.type": "WEAPON", "items": []}),
    told("three individuals", bx.treasure, {"type": "P", "individuals": 3}, "d8:1,1,1,1,1,1,1,1,2",
         "carried-treasure pieces: 10", result={"averageGp": 0.3}),
    told("T is the last that is carried", bx.treasure, {"type": "T", "individuals": 2}, "d6:1,2",
         result={"coins.platinum": 3}),
    told("a thin lair", bx.treasure, lair(sides=5, rolled=2), "d100:51",
         "lair-treasure | treasure-adjustment 240 gp. With so few"),
    *(told(f"a lair of {rolled} on {dice}d{sides}", bx.treasure, lair(dice=dice, sides=sides, rolled=rolled), "d100:51",
           result={"mayBeReduced": thin})
      for dice, sides, rolled, thin in ((1, 6, 3, True), (1, 5, 3, False), (3, 2, 3, True), (2, 6, 12, False))),
    told("gems and jewellery", bx.valuables, {"gems": 1, "jewelry": 1, "damagedJewelry": 1}, "d20:10 d6:1,1,2,1,1,1",
         "gem-value 100 | jewellery-value The jewellery is worth 400 | jewellery-value damaged jewellery is worth 150",
         "650 gp, 1 gem, 2 pieces"),
    told("nothing has no step", bx.valuables, {}, "", "", result={"magicItemCount": 0}),
    told("a rod, a wand and a cursed scroll", bx.valuables, {"magicItems": 3},
         "d100:45 d3:1 d10:10 d100:45 d3:3 d10:1,2 d100:46 d4:3 d6:2",
         "magic-item-type | charges holds 10 | magic-item-type | charges holds 3 | magic-item-type | "
         "cursed-scroll loses a level"),
    told("a map", bx.valuables, {"magicItems": 1}, "d100:46 d4:4 d12:2", "magic-item-type | treasure-map type II"),
    told("a divine scroll", bx.valuables, {"scrollSpells": 1}, "d4:1 d100:26", "scroll-spells divine spell of level 2",
         result={"items": []}),
    told("a scroll's spell is named on request", bx.valuables, {"scrollSpells": 1, "namedItems": True},
         "d4:1 d100:1 d8:1", "scroll-spells | scroll-spells Cure Light Wounds", "scroll (unidentified)",
         {"items.0.reservedFor": "DIVINE", "items.0.powers.length": 1, "magicItemCount": 1}),
    told("two swords with minds", bx.valuables, {"sentientSwords": 2}, "d100:5 d20:2 d6:1 d20:1 d100:1 d12:1 " * 2,
         result={"magicItemCount": 2}),
    told("valuables add to gems", bx.treasure_map, {"map": "XI"}, "d6:1,1,1,1,1,1,1,1,1,1 d20:1,1,1,1,1",
         "treasure-map 5000 | treasure-map 5 | gem-value", result={"valueGp": 5050}),
    told("map I names nothing unasked", bx.treasure_map, {"map": "I"}, "d100:1", result={"items": []}),
    told("what is left over is a piece", bx.combine_valuables, {"values": [50, 50, 50], "into": [149]}, "",
         "combine-valuables 3 pieces become 2, still worth 150", "149 and 1 gp"),
)

test_shares = transcripts(
    told("the dead and the petrified take no share, and pick no item", bx.divide_treasure,
         {"party": [MIA | {"picksItems": True}, GONE | {"picksItems": True}, STONE, {"picksItems": True}],
          "coins": {"gold": 101}}, "d6:1,2",
         "treasure-shares to Odo and #3 | treasure-shares 101 gp in 2 shares: 50.5 | magic-item-pick-order #4 and Mia",
         result={"payouts.0.character.gold": 50, "payouts.1.character.gold": 0, "payouts.1.pick": None,
                 "payouts.2.valueGp": 0, "payouts.0.name": "Mia", "leftOverGp": 0}),
    told("silver is converted, and added to the rest", bx.divide_treasure,
         {"party": [{"shares": 0.333}, {"name": "Bo", "shares": 0.667}], "coins": {"silver": 5}, "valueGp": 999.5},
         "", "coin-conversion 0.5 gp | treasure-shares", "1000 gp to divide", {"payouts.0.valueGp": 333}),
)

test_spoils = transcripts(
    told("each survivor is named", bx.spoils, won([MIA, GONE, HAND], valueGp=3975.5, items=[POTION]), "d8:3",
         "treasure-shares to Odo | monster-xp 25 | treasure-xp 3975 | treasure-shares 3975.5 gp in 2 shares: 1987.75 | "
         "xp-division 4000 XP for 2 survivors make a share of 2000 | xp-division Mia is awarded 2000 | level-up | "
         "xp-division #3 is", "The party earns 3975.5 gp and 4000 XP, shared among Mia (1987 gp, 2000 XP, now level 2) "
         "and #3 (1987 gp, 2000 XP). Mia takes Potion of Healing",
         {"earnings.1.levelGained": False, "fight.party.combatants.0.count": 1, "unclaimedItems": []}),
    told("a fraction is shared as any treasure is", bx.spoils, won([MIA, BO], valueGp=1.5, retainers=["Bo"]),
         result={"party.0.gold": 1, "party.1.gold": 0, "party.0.xp": 13}),
    told("a mule takes no share, and a hired veteran does", bx.spoils,
         won([MIA, monster("mule", hp=9), monster("veteran", hp=4)], valueGp=75),
         result={"party.0.gold": 37, "party.0.xp": 50, "earnings.length": 2}),
    told("a monster that is a retainer takes half", bx.spoils,
         won([MIA, monster("mule", hp=9, name="Jenny")], valueGp=75, retainers=["Jenny"]), result={"party.0.gold": 50}),
    told("all who share a name are retainers", bx.spoils,
         won([MIA, HAND | {"name": "Porter", "count": 2}], valueGp=80, retainers=["porter"]),
         result={"party.0.gold": 40, "earnings.2.goldGp": 20, "earnings.2.xp": 17}),
    *(told(f"no share with {fate}", bx.spoils, won([MIA, HAND | fate], valueGp=9), result={"party.0.gold": 9})
      for fate in ({"hp": 0}, {"hp": None, "standing": "DEAD"}, under("PETRIFIED"))),
    told("one who has been raised since takes a share", bx.spoils, won([MIA, BO | {"standing": "DEAD"}], valueGp=8),
         result={"party.1.gold": 4}),
    told("a foe whose subdual damage has reached its hit points is beaten", bx.spoils,
         won(foes=[HAND | {"subdualDamage": 1}]), result={"monsterXp": 10}),
    told("a step says why the beaten find nothing", bx.spoils,
         won([MIA | {"standing": "ROUTED"}], [monster("ghoul")], lair=True), "",
         "treasure-shares does not hold | xp-division 0 XP | xp-division", result={"valueGp": 0}),
    told("the walled off are beaten, and keep their coins", bx.spoils,
         won(foes=[monster("goblin", standing="DISABLED", conditions=[{"kind": "WALLED_OFF"}], count=2)]), "",
         "monster-xp 2 foes are beaten | monster-xp 5 | xp-division 10 XP | xp-division"),
    told("the subdued and the sleeping give them up", bx.spoils,
         won(foes=[monster("goblin", standing=fate) for fate in ("SUBDUED", "DISABLED")]), "d6:1,1,1,1",
         result={"valueGp": 2}),
    told("a lair that was fled holds no one's purse", bx.spoils,
         won(foes=[monster("goblin", standing="ROUTED")], lair=True, outdoors=True), "d100:100,100,100,100,100,100"),
    *(told(f"level {level} reads its own column", bx.spoils, won([{"character": adventurer(level=level)}], lair=True),
           f"{ONLY_MAGIC},80 d{sides}:1") for level, sides in ((3, 8), (4, 100))),
    told("a foe's sheet is worth its level", bx.spoils, won(foes=[{"character": adventurer(level=3, hp=0)}]),
         result={"monsterXp": 35}),
    told("with no sheet, items are left", bx.spoils, won([HAND], valueGp=0, items=[POTION]), text="Also found",
         result={"unclaimedItems.length": 1}),
    *(told(f"a sheet that holds {held} items", bx.spoils,
           won([{"character": sheet(name="Mia", items=[POTION] * held)}], valueGp=0, items=[SHIELD] * 2),
           text=words, result={"unclaimedItems.length": held - 48, "party.0.items.length": 50, "party.0.armorClass": 9})
      for held, words in ((48, "Mia takes"), (49, "Also found"))),
)

test_refusals = refusals(
    (bx.divide_treasure, {"party": [GONE, STONE]}, "left to take a share"),
    (bx.spoils, won([GONE]), "left to earn anything"),
    (bx.spoils, won([MIA, GONE], carrier="Odo"), "must be alive"),
    (bx.spoils, won([MIA, BO], retainers=["Pip"]), "It holds Mia, Bo"),
    (bx.spoils, won(valueGp=1, lair=True), "without valueGp"),
    (bx.spoils, won(items=[POTION]), "with valueGp"),
    *((bx.treasure, lair(dice=2, sides=6, rolled=rolled), "cannot be rolled on 2d6") for rolled in (1, 13)),
    (bx.treasure, lair(sides=6, rolled=7), "on 1d6"),
    (bx.treasure, {"type": "P", "lair": {"sides": 6, "rolled": 1}}, "types A to O"),
    *((bx.treasure, {"type": letter, "individuals": 2}, "types P to T") for letter in "OU"),
)
# fmt: on
