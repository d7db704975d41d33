"""The dice, steps and refusals of the chapter's operations."""

import pytest

from arbitre import bx
from tests.referee import table
from tests.rulesets.bx.builders import PRIEST, adventurer, found, holding, sheet, under
from tests.rulesets.bx.transcripts import refusals, told, transcripts

AC = "armour-class | ascending-ac"
BAD_SUIT, BAD_SHIELD = {"armor": "LEATHER", "armorBonus": -1}, {"shield": True, "shieldBonus": -1}
STUCK, STONE = {"curseRevealed": True}, sheet(**under("PETRIFIED"))
LEVEL = PRIEST["levels"][0]
TWO_PRIMES = PRIEST | {"primeRequisites": ["WISDOM", "STRENGTH"]}


def new(calling="FIGHTER", gold=0, scores=None, **fields):
    return {"characterClass": calling, "abilities": scores or {}, "gold": gold} | fields


def own(table, **fields):
    return {"customClass": table, "abilities": {}, "gold": 0} | fields


def swap(lower, boost, **points):
    return [{"lower": lower, "boost": boost} | points]


def owning(equipment=None, fields=None, **change):
    return {"character": sheet(equipment=equipment or {}, **{"gold": 100} | (fields or {}))} | change


# fmt: off
test_creation = transcripts(
    told("everything is rolled", bx.create_character, {"characterClass": "ELF"},
         "d6:1,1,1 d6:2,3,3 d6:4,4,5 d6:3,3,4 d6:5,5,6 d6:2,2,2 d6:6,6,6 d6:4 d6:1,1,1",
         "class-eligibility 8 is below the 9 | ability-generation Strength 3, Intelligence 13, Wisdom 10 | "
         "intelligence 1 extra | languages 4 others | constitution -1 | starting-hit-points d6 shows 4: 3 hit | "
         "starting-character holds sword, with a shield and 6 pieces | starting-character 19 and 30 gp, with 1 gp | "
         "dexterity 2 better | armour-class 6 | ascending-ac 13, with an attack bonus of +0",
         "Elf, level 1: 3 hp, AC 6 [13], 1 gp", {"hopeless": False, "character.hpByLevel": [3]}),
    told("a chosen kit has no step of its own", bx.create_character,
         new("HALFLING", 3, {"intelligence": 16}, equipment={"weapons": ["DAGGER"]}, extraLanguages=["a", "b"]), "d6:1",
         f"intelligence 2 extra | languages 3 others | starting-hit-points | starting-character with 0 gp | {AC}"),
    told("an inheritance buys equipment too", bx.create_character,
         new(gold=1, inheritanceGp=11, equipment={"shield": True}), "d8:1",
         f"inheritance 11 gp, 9 gp | languages Common and | starting-hit-points | starting-character 10 gp | {AC}"),
    told("a trade is one point by default, and may reach 18", bx.create_character,
         new(scores={"strength": 17, "intelligence": 11}, trades=swap("INTELLIGENCE", "STRENGTH")), "d8:1",
         f"ability-adjustment 9 so that Strength can rise to 18 | languages | starting-hit-points | "
         f"starting-character | {AC}"),
    told("three points cost six", bx.create_character,
         new("CLERIC", scores={"strength": 17}, trades=swap("STRENGTH", "WISDOM", points=3)), "d6:1",
         result={"character.abilities.strength": 11, "character.abilities.wisdom": 13}),
    told("the top face stands when low ones are rolled again", bx.create_character, new(rerollLowHitPoints=True),
         "d8:2,8", result={"character.hp": 8}),
    told("a flat bonus comes on top of the first die", bx.create_character,
         own(PRIEST | {"levels": [LEVEL | {"flatHitPoints": 3}]}), "d4:2", text="Priest, level 1: 5 hp"),
    told("two prime requisites with no table change nothing", bx.create_character,
         own(TWO_PRIMES, abilities={"wisdom": 18}), "d4:2", result={"character.xpPercent": 0}),
    *(told(f"a prime requisite of {score}", bx.create_character, own(PRIEST, abilities={"wisdom": score}), "d4:2",
           result={"character.xpPercent": percent}) for score, percent in ((5, -20), (6, -10), (15, 5), (18, 10))),
    told("a kit takes the best armour", bx.create_character, new("CLERIC", 120), "d6:1",
         result={"character.armorClass": 2, "character.equipment.gear.0": "HOLY_SYMBOL", "character.gold": 1}),
    told("a kit has no shield beside a two-handed weapon", bx.create_character,
         own(PRIEST | {"shield": True, "weapons": ["STAFF"]}, gold=50), "d4:1",
         result={"character.equipment.weapons": ["STAFF"], "character.equipment.shield": False}),
    told("nor a weapon that the gold does not cover", bx.create_character, new("MAGIC_USER", 2), "d4:1",
         result={"character.equipment.weapons": [], "character.equipment.gear": ["TORCH", "WATERSKIN"]}),
    told("one 9 is not hopeless", bx.roll_abilities, {"customClass": PRIEST}, "d6:3,3,3" + " d6:1,1,1" * 5,
         "ability-generation", result={"hopeless": False, "classes.length": 5, "classes.4.characterClass": None,
                                       "modifiers.brokenSpeech": True}),
    told("Intelligence 4 speaks well", bx.roll_abilities, {}, "d6:1,1,2 " * 6, text="poor enough",
         result={"modifiers.brokenSpeech": False}),
)

test_equipping = transcripts(
    told("enchantments add up", bx.equip,
         owning(add={"armor": "LEATHER", "armorBonus": 1, "shield": True, "shieldBonus": 2}), "",
         "magic-armour 3 better | armour-class 3 | ascending-ac 16", "AC 3 [16], with 100 gp left", {"costGp": 0}),
    told("a curse takes nothing from the other's enchantment", bx.equip,
         owning(add=BAD_SHIELD | {"armor": "LEATHER", "armorBonus": 1}), "",
         f"magic-armour 1 better | cursed-armour passes for +1 | {AC}", result={"apparentArmorClass": 4}),
    told("nor does a cursed suit", bx.equip, owning(add=BAD_SUIT | {"shield": True, "shieldBonus": 2}), "",
         f"magic-armour 2 better | cursed-armour | {AC}", result={"apparentArmorClass": 3}),
    told("a plain shield is no curse", bx.equip, owning(fields={"abilities": {"dexterity": 8}}, add={"shield": True}),
         "", f"dexterity 1 worse | {AC}", result={"apparentArmorClass": 9, "costGp": 10}),
    told("a suit cursed to 9 passes for +1, and is not bought", bx.equip,
         owning(add={"armor": "LEATHER", "cursedToUnarmored": True}), result={"apparentArmorClass": 6, "costGp": 0}),
    told("so does such an item, even in the summary", bx.equip,
         {"character": holding(found("cursed-chainmail-ac-9"), "ring-of-protection"), "wear": ["armor"]},
         text="AC 3 [16], with 0 gp left; magic items: chainmail +1 and", result={"character.armorClass": 8}),
    told("a known curse is told", bx.equip, {"character": holding("cursed-shield-minus-2"), "add": {}}, "",
         f"cursed-armour only magic | {AC}", "AC 10 [9]", {"apparentArmorClass": 10}),
    told("a stowed item's curse is hidden", bx.equip, {"character": holding(found("shield-plus-3", False)), "add": {}},
         result={"apparentArmorClass": 5}),
    told("plain armour in place of magic is paid for", bx.equip,
         owning({"armor": "LEATHER", "armorBonus": 1, "shield": True, "shieldBonus": 1}, {"gold": 30},
                add={"armor": "LEATHER", "shield": True}), result={"costGp": 30, "character.gold": 0}),
    told("a flask is not the weapon in hand", bx.equip,
         owning(add={"shield": True, "weapons": ["HOLY_WATER", "POLE_ARM"]}), result={"character.armorClass": 9}),
    told("what is found is free", bx.equip, owning(add={"gear": ["ROPE"]}, pay=False), result={"costGp": 0}),
    told("a shield is dropped beside a suit that is stuck", bx.equip,
         owning(BAD_SUIT | STUCK | {"shield": True, "shieldBonus": 1}, drop={"shield": True}),
         result={"character.armorClass": 8, "character.equipment.curseRevealed": True}),
    told("and a suit beside a shield", bx.equip,
         owning(BAD_SHIELD | STUCK | {"armor": "LEATHER"}, drop={"armor": "LEATHER"}),
         result={"character.armorClass": 9, "character.equipment.curseRevealed": True}),
    told("a new curse starts hidden", bx.equip,
         owning(BAD_SUIT | STUCK, drop={"armor": "LEATHER"}, add=BAD_SHIELD, curseLifted=True),
         result={"character.equipment.curseRevealed": False}),
    told("the dead are stripped of cursed armour", bx.equip, owning(BAD_SUIT | STUCK, {"hp": 0},
         drop={"armor": "LEATHER"}), result={"character.armorClass": 9}),
    told("and of a cursed ring", bx.equip, {"character": holding("ring-of-weakness", hp=0),
         "dropItems": ["ring-of-weakness"]}, result={"character.items": []}),
    *(told(f"{left} of two bundles left", bx.equip,
           owning({"gear": ["TORCH"] * 2}, {"torchesBurnt": 3, "lightTurns": 2}, drop={"gear": ["TORCH"] * (2 - left)}),
           result={"character.torchesBurnt": burnt, "character.lightTurns": 2}) for left, burnt in ((1, 3), (0, 0))),
    *(told(f"the light goes with the last lantern, not the {drop}", bx.equip,
           owning({"gear": ["LANTERN", "ROPE"]}, {"lightTurns": 20}, drop={"gear": [drop]}),
           result={"character.lightTurns": turns}) for drop, turns in (("LANTERN", 0), ("ROPE", 20))),
    told("even if a new one is bought in the same call", bx.equip,
         owning({"gear": ["LANTERN"]}, {"lightTurns": 20}, drop={"gear": ["LANTERN"]}, add={"gear": ["LANTERN"]},
                pay=False), result={"character.lightTurns": 0}),
    told("a sheet holds 30 weapons and 100 lots", bx.equip,
         owning(add={"weapons": ["CLUB"] * 30, "gear": ["ROPE"] * 100}, pay=False),
         result={"character.equipment.gear.length": 100}),
    told("the spare of two is dropped", bx.equip,
         {"character": holding("shield-plus-1", {"id": "shield-plus-1", "stowed": True}), "dropItems": ["shield +1"]},
         result={"character.armorClass": 7}),
    told("the worn one is stowed", bx.equip,
         {"character": holding({"id": "shield-plus-1", "stowed": True}, "shield-plus-1"), "stow": ["shield +1"]},
         result={"character.armorClass": 9, "character.items.length": 2}),
    told("the stowed one is worn", bx.equip,
         {"character": holding("ring-of-protection", found("ring-of-protection")), "wear": ["ring of protection"]},
         result={"character.armorClass": 7}),
    told("the unknown one is identified", bx.equip,
         {"character": holding("sword-plus-1", found("sword-plus-1")), "identify": ["sword +1"]},
         result={"character.items.1.identified": True}),
    *(told(f"speed in {suit}", bx.equip, owning(add={"armor": suit}), result={"character.speed": speed})
      for suit, speed in ((None, 36), ("LEATHER", 27), ("PLATE_MAIL", 18))),
)

test_advancement = transcripts(
    told("a plain award has no step", bx.level_up, {"character": sheet(), "xp": 1999}, "", "", "still level 1",
         {"hpGained": 0, "character.xpToNextLevel": 1, "character.hp": 8}),
    told("no award is none", bx.level_up, {"character": sheet()}, result={"xpGained": 0}),
    told("a level is recorded, and fractions round down", bx.level_up,
         {"character": sheet("THIEF", hp=3, maxHp=4, hpByLevel=[4], abilities={"dexterity": 7, "constitution": 3}),
          "xp": 2671, "retainer": True}, "d4:2",
         "retainer-xp 1335 | prime-requisite-xp -10%: 1201 | constitution -3 | level-up 2 brings 1",
         "1201 XP gained: level 2, and 1 more", {"character.hpByLevel": [4, 1], "character.hp": 4, "xpLost": 0}),
    told("what is over the cap is not gained", bx.level_up, {"character": sheet(xp=100), "xp": 4000}, "d8:1",
         "xp-cap 101 | level-up", result={"xpGained": 3899, "character.hpByLevel": []}),
    told("the last level can be reached", bx.level_up, {"character": adventurer("HALFLING", 7), "xp": 56_000}, "d6:1",
         result={"character.level": 8, "character.xpToNextLevel": 0}),
    told("each member has a step", bx.award_experience,
         {"party": [{"bonusXp": -99}, {"name": "Pip", "retainer": True, "normalHuman": True},
                    {"character": sheet(name="Bo")}, {"character": STONE}],
          "monsters": [{"monster": {"id": "orc"}}], "treasureGp": 23}, "",
         "monster-xp Orc is worth 10 | treasure-xp 23 | xp-division 33 XP for 3 survivors make a share of 11 | "
         "xp-division #1 is awarded 0 | xp-division Pip is awarded 11 | retainer-xp 5 XP | retainer-xp choose | "
         "xp-division Bo is", result={"awards.0.xp": 0, "awards.2.name": "Bo", "awards.2.mustChooseClass": False}),
    *(told(f"a normal human with {gold} gp", bx.award_experience,
           {"party": [{"retainer": True, "normalHuman": True}], "treasureGp": gold},
           result={"awards.0.mustChooseClass": chooses}) for gold, chooses in ((1, False), (2, True))),
    told("no treasure has no step", bx.award_experience, {"party": [{}]}, "", "xp-division 0 XP | xp-division"),
    told("a fraction has one", bx.award_experience, {"party": [{}], "valueGp": 0.5}, "",
         "treasure-xp 0 XP | xp-division | xp-division"),
    told("a drain keeps the spells that still fit", bx.energy_drain,
         {"character": adventurer("ELF", 3, 3, maxHp=12, hpByLevel=[3, 4, 5],
                                  memorized=[{"id": "web"}, {"id": "sleep"}, {"id": "shield"}])}, "",
         "energy-drain level 2 with 6000 XP, and loses 5", "level 2, with 5 hp",
         {"character.hp": 1, "character.hpByLevel": [3, 4], "character.memorized.length": 2, "dead": False}),
    told("a lost die is at least 1", bx.energy_drain, {"character": sheet(level=2, abilities={"constitution": 3})},
         "d8:1", result={"character.hp": 7}),
    told("a flat level rolls nothing", bx.energy_drain, {"character": adventurer(level=10)}, result={"hpLost": 2}),
    told("one hit point is left", bx.energy_drain, {"character": sheet(level=2, hp=3)}, "d8:8", result={"hpLost": 2}),
    told("the last level", bx.energy_drain, {"character": sheet()}, "", "energy-drain dies", "death", {"hpLost": 8}),
)

test_the_party = transcripts(
    told("the dead and the petrified are not counted", bx.review_party,
         {"party": [sheet()] * 5 + [adventurer(level=9, hp=0), STONE]}, "", "party-composition numbers 5",
         "hire retainers", {"levelGap": 0}),
    told("a gap and a fast pace", bx.review_party, {"levels": [3] * 5 + [8], "adventures": 3}, "",
         "party-composition 5 levels | advancement-pace only 3"),
    told("a slow pace", bx.review_party, {"levels": [1] * 6, "adventures": 4}, "", "advancement-pace 4 adventures, no"),
    told("an offer is costed to the copper piece", bx.hire_retainer,
         {"charisma": 10, "retainers": 3, "candidateLevel": 1,
          "offer": {"dailyGp": 0.121, "upkeepGp": 2, "adventureGp": 7, "gearGp": 3}}, "d6:5,6",
         "retainer-pay 12.12 gp, and 0.5 | retainer-hiring 11, the candidate accepts", "(loyalty 7)",
         {"hired": True, "townOffended": False}),
    told("a whole share and no fee cost nothing", bx.hire_retainer,
         {"charisma": 10, "offer": {"shares": 1}, "townOffended": True},
         "d6:3,3", result={"costGp": 0, "loyalty": None, "hired": False, "reply": "REFUSES", "townOffended": True}),
    told("a newcomer to hiring has no retainer yet", bx.hire_retainer, {"charisma": 3, "generosity": 2}, "d6:6,6",
         result={"total": 12, "loyalty": 5}),
    told("a retainer is tested while the employer lies paralysed", bx.loyalty,
         {"character": sheet(abilities={"charisma": 13}, **under("PARALYZED")), "modifier": 3}, "d6:6,6",
         "retainer-loyalty in peril: 12 against 11", "flees"),
    told("a retainer's own loyalty", bx.loyalty, {"score": 9}, "d6:4,5", text="stays", result={"target": 9}),
    told("an ordinary skill has no victim", bx.thief_skill, {"character": sheet("THIEF", **under("GRABBED")),
         "skill": "OPEN_LOCKS"}, "d100:16", "thief-skills 16 against a chance of 15", "failure"),
    told("hearing is 6 in 6 at best", bx.thief_skill, {"level": 1, "skill": "HEAR_NOISE", "modifier": 9}, "d6:6",
         result={"chance": 6}),
    told("a point of Strength is sapped", bx.ability_check,
         {"character": sheet(**under("SAPPED")), "ability": "STRENGTH"}, "d20:10", result={"success": False}),
    told("it stops at 1", bx.ability_check,
         {"character": sheet(abilities={"strength": 3}, conditions=[{"kind": "SAPPED"}] * 3), "ability": "STRENGTH"},
         "d20:2", result={"success": False}),
    told("and none of Wisdom, which a sleeper keeps", bx.ability_check,
         {"character": sheet(conditions=[{"kind": "SAPPED"}, {"kind": "ASLEEP"}]), "ability": "WISDOM"}, "d20:10",
         result={"success": True}),
    *(told(f"a {calling} sees heat at {meters} m", bx.sight, {"character": sheet(calling), "meters": meters},
           result={"visible": meters == 18}) for calling in ("ELF", "DWARF") for meters in (18, 19)),
)

test_refusals = refusals(
    (bx.create_character, new(gold=1, inheritanceGp=10, equipment={"armor": "LEATHER"}), "character has 10 gp"),
    (bx.create_character, new(gold=None, inheritanceGp=99_999_821), "more than 100,000,000"),
    (bx.create_character, new(scores={"intelligence": 18}, extraLanguages=["Orcish", "orcish"]), "already knows"),
    (bx.create_character, new(scores={"intelligence": 13}, extraLanguages=["a", "b"]), "only 1 extra"),
    (bx.create_character, new(spellBook=[{"id": "sleep"}]), "only to an arcane caster"),
    (bx.create_character, new("ELF", scores={"strength": 18}, trades=swap("STRENGTH", "INTELLIGENCE")), "not lower"),
    (bx.create_character, new("CLERIC", 9, equipment={"weapons": ["OIL_FLASK"]}), "Carry it as gear"),
    (bx.create_character, new(gold=99, equipment={"armor": "LEATHER", "cursedToUnarmored": True}), "no magic armour"),
    (bx.create_character, own(PRIEST | {"levels": [LEVEL | {"xp": 1}]}), "takes 0 XP"),
    (bx.create_character, own(PRIEST | {"levels": [LEVEL | {"rollsHitDie": False}]}), "rolls a hit die"),
    (bx.create_character, own(PRIEST | {"levels": [LEVEL, LEVEL]}), "more XP than the one before"),
    (bx.create_character, own(PRIEST | {"magic": None, "levels": [LEVEL | {"spellSlots": [1]}]}), "with spell slots"),
    (bx.equip, owning({"weapons": ["CLUB"]}, add={"weapons": ["CLUB"] * 30}), "more than 30"),
    (bx.equip, owning({"gear": ["ROPE"]}, add={"gear": ["ROPE"] * 100}), "more than 100"),
    (bx.equip, owning({"armor": "LEATHER"}, drop={"armor": "CHAINMAIL"}), "is not what the character wears"),
    (bx.equip, owning(drop={"shield": True}), "shield: is not on the sheet"),
    (bx.equip, owning(None, {"gold": 9}, add={"shield": True}), "costs 10 gp"),
    (bx.equip, owning(add={"shield": True} | STUCK), "to a cursed item"),
    (bx.equip, owning(BAD_SHIELD | STUCK, add={"shield": True}), "Only magic"),
    (bx.equip, owning(BAD_SHIELD | STUCK) | {"equipment": BAD_SHIELD}, "Only magic"),
    *((bx.equip, owning(both := BAD_SHIELD | BAD_SUIT | STUCK) | {"equipment": both | {bonus: other}}, "Only magic")
      for bonus in ("armorBonus", "shieldBonus") for other in (-2, 1)),
    *((bx.equip, owning({"shield": True}, under("ASLEEP")) | {"equipment": {"shield": True, "shieldBonus": bonus}},
       "can do nothing") for bonus in (-1, 1)),
    (bx.equip, {"character": sheet(**under("ASLEEP")), "addItems": [{"id": "shield-plus-1"}]}, "can do nothing"),
    (bx.equip, {"character": holding(found("shield-plus-1"), **under("ASLEEP")), "wear": ["shield"]}, "do nothing"),
    (bx.level_up, {"character": sheet(xp=4000)}, "enough for two levels"),
    (bx.level_up, {"character": sheet(hpByLevel=[4, 4])}, "one entry for each level"),
    (bx.level_up, {"character": adventurer("CLERIC", 2, memorized=[{"id": "bless"}])}, "for 0 of spell level 2"),
    (bx.award_experience, {"party": [{"character": STONE}]}, "has no survivor"),
    (bx.award_experience, {"party": [{"normalHuman": True}]}, "to a retainer without a sheet"),
    (bx.award_experience, {"party": [{"normalHuman": True, "retainer": True, "character": sheet()}]}, "without a"),
    (bx.review_party, {"party": [STONE]}, "has no survivor"),
    (bx.hire_retainer, {"charisma": 10, "retainers": 5}, "only 4 retainers"),
    (bx.thief_skill, {"level": 1, "skill": "HIDE", "victimLevel": 9}, "to PICK_POCKETS"),
    *((bx.thief_skill, {"character": sheet("THIEF", **under("GRABBED")), "skill": skill}, "held")
      for skill in ("CLIMB", "MOVE_SILENTLY")),
)
# fmt: on


@pytest.mark.parametrize(
    ("name", "place", "row"),
    [
        ("armor", 0, ["NONE", 9, 10, 0, 0]),
        ("armor", 2, ["CHAINMAIL", 5, 14, 40, 400]),
        ("weapons", 3, ["DAGGER", 3, 10, "1d4", ["melee", "missile"], [3, 6, 9]]),
        ("weapons", 5, ["HOLY_WATER", 25, 0, "1d8", ["missile", "splash"], [3, 9, 15]]),
        ("gear", 0, ["ARROWS", 5, 20]),
        ("gear", 4, ["BACKPACK", 5, 1]),
        ("thief-skills", 0, [1, 87, 10, 2, 10, 20, 15, 20]),
        ("thief-skills", -1, [14, 99, 99, 5, 99, 99, 99, 125]),
        ("class-levels", 0, ["CLERIC", 1, 0, 6, 0, 19, 0, [11, 12, 14, 16, 15], [0] * 5]),
        ("class-levels", 9, ["CLERIC", 10, 300_000, None, 1, 14, 5, [6, 7, 9, 11, 9], [4, 4, 3, 3, 2]]),
        (
            "classes",
            5,
            ["MAGIC_USER", [], ["INTELLIGENCE"], 4, [], False, ["DAGGER", "SILVER_DAGGER"], "ARCANE"],
        ),
    ],
)
def test_the_catalog_gives_the_reference_s_figures(name, place, row):
    assert list(table(f"bx.{name}")[place].values()) == row


def test_the_prime_requisite_table_starts_each_band_as_printed():
    assert [row["from"] for row in table("bx.prime-requisite")] == [3, 6, 9, 13, 16]
