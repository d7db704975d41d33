"""The dice, steps and refusals of the chapter's operations."""

import pytest

from arbitre import bx
from arbitre.errors import BadInput
from tests.referee import table
from tests.rulesets.bx.builders import (
    DARKNESS,
    IDLE,
    LIGHT,
    SLEEP,
    adventurer,
    caster,
    cleric,
    fight_of,
    holding,
    mage,
    monster,
    sheet,
    under,
)
from tests.rulesets.bx.transcripts import refusals, told, transcripts

HURT, DEAD = adventurer(hp=1, maxHp=9), adventurer(hp=0)
BUSY = [{"kind": "INVISIBLE"}, {"kind": "CONCENTRATING"}]
SCROLL = {"scroll": "ARCANE_SPELLS", "spells": ["Web", "Fly"]}
ZAP = {
    "name": "Zap",
    "level": 1,
    "reversible": True,
    "reversedName": "Paz",
    "reversedEffects": [{"damage": "2"}],
}
JINXED = [{"id": id} for id in ("mace-plus-1", "ring-of-weakness", "cursed-shield-minus-2")]
WORK = {"costGp": 7, "time": {"amount": 2, "unit": "DAYS"}}


def wizard(*spells, level=5, **fields):
    return {"character": caster("MAGIC_USER", level, *spells, **fields)}


def priest(*spells, level=7, **fields):
    return {"character": caster("CLERIC", level, *spells, **fields)}


# fmt: off
test_casting = transcripts(
    told("a cure is told", bx.cast_spell,
         priest("cure-light-wounds") | {"spell": "cure light wounds", "targets": [HURT]}, "d6:2",
         "cast-spell | effect 1d6+1 | effect 3", "Bran has 4 hp", {"concentrationLost": False, "risksDisfavor": False}),
    told("a reversed form has its own name", bx.cast_spell,
         priest("cure-light-wounds", alignment="LAWFUL") | {"spell": "Cause Light Wounds", "targets": [HURT]}, "d6:1",
         "cast-spell Cause Light | reversed-spells | divine-disfavour | effect | effect | damage-and-death",
         "Bran is dead"),
    told("a blessing takes in its caster", bx.cast_spell, priest("bless") | {"spell": "bless", "targets": [HURT]},
         result={"character.conditions.length": 1, "targets.0.conditions.length": 1}),
    told("a cure does not", bx.cast_spell,
         priest("cure-light-wounds", hp=1, maxHp=9) | {"spell": "cure-light-wounds", "targets": [HURT]}, "d6:1",
         result={"character.hp": 1}),
    told("casting ends invisibility and concentration", bx.cast_spell,
         wizard(SLEEP, conditions=BUSY) | {"spell": "Sleep", "concentratingOn": "Wall"}, "",
         "spell-concentration Wall | cast-spell | condition | condition", result={"character.conditions": []}),
    told("an interrupted spell does nothing, and leaves its caster unseen", bx.cast_spell,
         priest("cure-light-wounds", conditions=BUSY, alignment="CHAOTIC")
         | {"spell": "cure-light-wounds", "targets": [HURT], "hindrances": ["INTERRUPTED"], "improves": ["SAVES"]}, "",
         "spell-interruption | condition", "is interrupted and lost",
         {"character.conditions.0.kind": "INVISIBLE", "concentrationLost": True, "improves": [], "targets.0.hp": 1}),
    told("a spell of one form offends no deity", bx.cast_spell,
         cleric(SLEEP, alignment="CHAOTIC", spell="Sleep", improves=["SAVES"], alreadyImproved=["SAVES"]), "",
         "cast-spell | spell-stacking saving throws", "Sleep is cast"),
    told("nor does arcane magic", bx.cast_spell, mage(DARKNESS, spell="Light", reversed=True), "",
         "cast-spell | reversed-spells", "is cast, reversed"),
    told("a neutral deity prefers the plain form unless told", bx.cast_spell,
         cleric(LIGHT, alignment="NEUTRAL", spell="Light", reversed=True), result={"risksDisfavor": True}),
    told("a spell of your own answers to its reversed name", bx.cast_spell,
         cleric(ZAP, spell="p a z", targets=[adventurer()]), result={"targets.0.hp": 6}),
    told("a name and a level are played as the entry, on a target", bx.cast_spell,
         cleric({"name": "Cure Light Wounds", "level": 1}, spell="cure-light-wounds", targets=[HURT]), "d6:1",
         result={"targets.0.hp": 3, "character.memorized": []}),
    told("each list has its own figures, and keeps what the caller changed", bx.cast_spell,
         wizard({"id": "light", "name": "Glow"}) | {"spell": "glow"}, text="Glow",
         result={"character.conditions.0.rounds": 11 * 60}),
    told("a cleric's too", bx.cast_spell, priest("light-magic-user") | {"spell": "light"},
         result={"character.conditions.0.rounds": 12 * 60}),
    *(told(f"remove curse with {list(fields)}", bx.cast_spell,
           priest("remove-curse", **fields) | {"spell": "remove-curse"}, "", f"cast-spell | {step}", result=result)
      for fields, step, result in (
          ({"items": JINXED}, "effect loses its hold",
           {f"character.items.{at}.stowed": at == 1 for at in range(3)}),
          ({"items": JINXED} | under("CURSED"), "condition", {"character.items.1.stowed": False}),
          ({"equipment": {"shield": True, "shieldBonus": -1, "curseRevealed": True}}, "effect loses its hold",
           {"character.equipment.curseRevealed": False}),
          ({"items": JINXED[:1], "gold": 1}, "effect no one", {}))),
    told("in a fight, it frees a friend", bx.combat_round,
         fight_of([caster("CLERIC", 7, "remove-curse"), adventurer(items=[{"id": "cursed-sword-minus-2"}])],
                  [monster("orc", hp=8)], {"who": "Mia", "spell": "remove-curse", "target": "Bran"},
                  {"who": "Bran", "action": "WAIT"}, IDLE),
         result={"party.combatants.1.character.items.0.stowed": True}),
    told("no other cure takes an item off", bx.cast_spell,
         priest("cure-disease", items=JINXED) | {"spell": "cure-disease"}, result={"character.items.1.stowed": False}),
    told("a wall keeps no one from casting out of a fight", bx.cast_spell,
         wizard(SLEEP, **under("WALLED_OFF")) | {"spell": "sleep"}, result={"takesEffect": True}),
    *(told(f"level {level} raises after {days} days", bx.cast_spell,
           priest("raise-dead", level=level) | {"spell": "raise-dead", "targets": [DEAD], "daysDead": days},
           result={"targets.0.hp": 1}) for level, days in ((7, 0), (10, 12))),
)

test_memory_and_research = transcripts(
    told("a book's spell is found by its id", bx.memorize, mage(book=[LIGHT], spells=[{"id": "darkness"}]), "",
         "reversed-spells Light is | spell-book 2 more | memorise-spells study fixes 1", "In memory: Darkness"),
    told("and by its French name", bx.memorize, mage(book=[{"name": "Sommeil", "level": 1}], spells=[SLEEP]),
         result={"character.memorized.length": 1}),
    told("a cleric prays without a book", bx.memorize, cleric(spells=[], bookAtHand=False), "",
         "memorise-spells prayer fixes 0", result={"roomInBook": []}),
    told("and without eyes", bx.memorize, priest(**under("BLIND")) | {"spells": []}),
    told("an overfull book has no room", bx.memorize,
         {"character": sheet("ELF", spellBook=[SLEEP, LIGHT]), "spells": []}, "", "memorise-spells",
         result={"roomInBook.0": 0}),
    told("a level 3 spell", bx.research, wizard() | {"project": "NEW_SPELL", "spell": {"id": "fly"}}, "d100:16",
         "spell-research 6 weeks and 3000 gp | research-failure 15%: on 16, the work succeeds", "Success"),
    told("a book takes the plain form", bx.research, wizard() | {"project": "LEARN_FROM_MENTOR", "spell": DARKNESS}, "",
         "spell-book mentor", result={"character.spellBook.0.reversed": False, "roll": None, "success": True}),
    told("a cleric writes nothing down", bx.research, priest() | {"project": "NEW_SPELL", "spell": ZAP}, "d100:50",
         result={"character.spellBook": []}),
    told("an item is used once by default", bx.research,
         priest() | {"project": "ITEM", "spellLevel": 3, "armor": "PLATE_MAIL", "reservedFor": "DIVINE"}, "d100:1",
         "item-creation-cost 3 weeks and 1500 gp | research-failure fails"),
    told("the referee may ask for no gold", bx.research, wizard() | WORK | {"project": "OTHER", "costGp": 0}, "d100:1",
         text="2 days and 0 gp"),
)

test_turning = transcripts(
    told("two rolls of 2d6", bx.turn_undead, {"character": sheet("CLERIC"), "monster": {"id": "skeleton"}, "count": 9},
         "d6:6,6,1,4", "turn-undead 12 and needs 7: success | turn-undead 5 hit dice", "5 undead turned"),
    told("one is faced by default", bx.turn_undead, {"level": 2, "hitDice": "1"}, "d6:6,6",
         "turn-undead needs no roll | turn-undead affects 1", result={"needed": None}),
    told("half a die counts as one", bx.turn_undead, {"level": 2, "hitDice": "½", "count": 9}, "d6:1,2",
         result={"affected": 3}),
    told("too strong", bx.turn_undead, {"level": 1, "hitDice": "3"}, "", "turn-undead beyond", "unmoved",
         {"hitDiceAffected": 0}),
)

test_scrolls = transcripts(
    told("the first spell is read, and gives its reader away", bx.read_scroll, wizard(conditions=BUSY) | SCROLL, "",
         "scroll-use Web is read aloud and fades from the scroll, where 1", "Web is cast",
         {"character.conditions": [], "wardMeters": 0}),
    told("a cleric reads a divine one", bx.read_scroll, priest() | SCROLL | {"scroll": "DIVINE_SPELLS"},
         result={"spellsLeft": ["Fly"]}),
    told("a curse takes one of the sheet's items", bx.read_scroll,
         {"character": holding("sword-plus-1", "shield-plus-1"), "scroll": "CURSE"}, "d6:4 d2:2",
         "cursed-scroll | cursed-scroll Shield +1 vanishes",
         result={"character.items.length": 1, "character.armorClass": 9, "summonedHitDice": None}),
    told("or none", bx.read_scroll, mage(scroll="CURSE"), "d6:4", "cursed-scroll", result={"itemLost": None}),
    told("one of two prime requisites is rolled again", bx.read_scroll, {"character": sheet("ELF"), "scroll": "CURSE"},
         "d6:5 d2:2 d6:1,2,3", "cursed-scroll | cursed-scroll Strength is now 6"),
    told("a transformation is the referee's", bx.read_scroll, {"character": holding("sword-plus-1"), "scroll": "CURSE"},
         "d6:6", "cursed-scroll harmless", "harmless"),
    told("a ward ends concentration, and not invisibility", bx.read_scroll,
         wizard(conditions=BUSY) | {"scroll": "PROTECTION"},
         result={"character.conditions.length": 1, "character.conditions.0.kind": "INVISIBLE"}),
    told("a ward", bx.read_scroll, mage(scroll="PROTECTION"), "", "protection-scroll stops neither", "holds"),
)

test_items = transcripts(
    told("a potion", bx.use_magic_item, {"item": "POTION"}, "d6:1", "potions 7 turns", "takes effect",
         {"cancelsOthers": False, "identified": False, "sickTurns": 0, "works": True}),
    told("a sheet's potion lasts as long", bx.use_magic_item, {"character": holding("potion-of-speed"),
         "name": "potion-of-speed"}, "d6:1", result={"durationTurns": 7}),
    told("a first ring takes no action", bx.use_magic_item, {"item": "RING", "alreadyActed": True}, "", "rings works"),
    *(told(f"ring {others + 1}", bx.use_magic_item, {"item": "RING", "otherRings": others, "handTaken": True}, "",
           f"rings With {others + 1} magic", "has no effect") for others in (2, 3)),
    told("a cursed ring shares a hand", bx.use_magic_item,
         {"item": "RING", "otherRings": 1, "handTaken": True, "cursed": True}, result={"works": True}),
    told("a wand that is found", bx.use_magic_item, {"item": "WAND", "userMagic": "ARCANE", "reservedFor": "ARCANE"},
         "d10:2,3", "charges holds 5 | charges leaving 4"),
    told("a divine staff", bx.use_magic_item,
         {"item": "STAFF", "userMagic": "DIVINE", "reservedFor": "DIVINE", "charges": 4}, result={"chargesLeft": 3}),
)

test_refusals = refusals(
    (bx.cast_spell, wizard("sleep", **under("CHARMED")) | {"spell": "sleep"}, "charmed can neither"),
    (bx.cast_spell, wizard("sleep", **under("WEAK")) | {"spell": "sleep"}, "neither attack nor cast"),
    (bx.cast_spell, wizard("fly") | {"spell": "fly", "targets": [HURT, wizard("fly")["character"]]}, "targets.1: is"),
    (bx.cast_spell, wizard("sleep") | {"spell": "sleep", "hindrances": ["BOUND", "BOUND"]}, "same hindrance twice"),
    (bx.cast_spell, wizard("sleep") | {"spell": "sleep", "daysDead": 1}, "raises the dead"),
    (bx.cast_spell, priest("neutralize-poison") | {"spell": "neutralize-poison", "daysDead": 1}, "raises the dead"),
    (bx.cast_spell, priest("raise-dead", level=10) | {"spell": "raise-dead", "daysDead": 13}, "12 days"),
    (bx.cast_spell, priest("raise-dead") | {"spell": "raise-dead", "daysDead": 1}, "died today"),
    (bx.cast_spell, wizard() | {"spell": "bless"}, "Bless is not on the list of magic-users"),
    (bx.cast_spell, wizard() | {"spell": "boule de feu"}, "Fireball is not in memory"),
    (bx.cast_spell, wizard("sleep") | {"spell": "sleep", "use": "deep"}, "has no choice"),
    (bx.cast_spell, wizard("teleport", level=9) | {"spell": "teleport", "use": "vague"}, "must be one of"),
    (bx.cast_spell, cleric(SLEEP, spell="Sleep", targets=[HURT]), "whose effect arbitre resolves"),
    (bx.cast_spell, mage(SLEEP | {"level": 2}, spell="Sleep", targets=[HURT]), "whose effect arbitre resolves"),
    *((bx.memorize, mage(book=[ZAP | {"level": page}], spells=[ZAP | {"level": 3 - page}]), "at that level")
      for page in (1, 2)),
    (bx.cast_spell, wizard("shield") | {"spell": "shield", "targets": [HURT]}, "cast on others"),
    (bx.memorize, wizard(**under("BLIND")) | {"spells": []}, "blind cannot work with"),
    (bx.research, wizard(**under("BLIND")) | {"project": "OTHER"} | WORK, "blind cannot work with"),
    (bx.memorize, mage(spells=[SLEEP] * 3), "only 2 spells of level 1"),
    (bx.memorize, mage(book=[ZAP | {"name": "Nap"}], spells=[ZAP]), "not in the character’s spell book"),
    (bx.memorize, mage(spells=[SLEEP | {"reversible": True, "reversed": True}]), "no reversed form"),
    *((operation, wizard(**under(kind)) | input, words)
      for kind, words in (("FEEBLEMINDED", "feebleminded"), ("WEAK", "this weak"))
      for operation, input in ((bx.memorize, {"spells": []}), (bx.research, {"project": "OTHER"} | WORK),
                               (bx.read_scroll, SCROLL))),
    (bx.create_character, {"characterClass": "ELF", "level": 2, "spellBook": [SLEEP, LIGHT, ZAP]},
     "only 2 spells of level 1"),
    (bx.research, mage(project="NEW_SPELL", spell={"id": "light"}), "already in the spell book"),
    (bx.research, cleric(project="LEARN_FROM_MENTOR", spell=ZAP), "has no spell book"),
    (bx.research, cleric(project="ITEM", spellLevel=1, reservedFor="ARCANE"), "A divine caster can make"),
    (bx.research, mage(project="ITEM"), "spellLevel"),
    (bx.research, mage(project="OTHER"), "for OTHER"),
    (bx.research, mage(project="REWRITE_BOOK", failurePercent=20), "to research"),
    (bx.research, mage(project="OTHER", weapon="SWORD", **WORK), "to an ITEM"),
    (bx.read_scroll, wizard(**under("DARKENED")) | SCROLL, "without light"),
    (bx.read_scroll, wizard(**under("CHARMED")) | SCROLL, "charmed can neither"),
    (bx.read_scroll, wizard() | SCROLL | {"scroll": "DIVINE_SPELLS"}, "Only a divine"),
    (bx.read_scroll, wizard() | SCROLL | {"spell": "Sleep"}, "not among"),
    (bx.turn_undead, {"character": sheet("ELF"), "hitDice": "1"}, "cleric"),
    (bx.turn_undead, {"level": 1, "monster": {"id": "orc"}}, "Orc"),
    (bx.use_magic_item, {"item": "ROD", "reservedFor": "DIVINE"}, "Only a divine"),
    (bx.use_magic_item, {"item": "ROD", "targets": [HURT]}, "with character"),
)
# fmt: on


@pytest.mark.parametrize(("spell", "words"), [("sleep", "sans choix"), ("teleport", "l’un de")])
def test_a_wrong_use_is_refused_in_french_too(spell, words):
    with pytest.raises(BadInput, match=words):
        bx.cast_spell(wizard(spell, level=9) | {"spell": spell, "use": "x"}, locale="FR")


def test_the_turning_table_starts_as_printed():
    assert list(table("bx.turn-undead")[0].values()) == [1, 7, 9, 11, *[None] * 5]
