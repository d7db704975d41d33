"""The compendium's spells, with the figures of the reference."""

from collections import Counter

import pytest

from arbitre import bx
from arbitre.rulesets.bx.magic.spells import SPELLS
from tests.referee import BadField, Refused, case, cases, played
from tests.rulesets.bx.builders import (
    HIT,
    IDLE,
    MISS,
    PARTY_FIRST,
    adventurer,
    caster,
    fight_of,
    monster,
    orc,
    under,
)

BRAN = adventurer(hp=20, equipment={"weapons": ["SWORD"]})
WAIT = {"who": "party", "action": "WAIT"}
ORC, OGRE, GHOUL = monster("orc", hp=8), monster("ogre", hp=30), monster("ghoul", hp=9)
FEARLESS = {"morale": 12}
FAIL, SAVE = 1, 20


def cast(spell, level, foes, *, form=None, friends=(), idle=True, order=None, **fields):
    """A round in which only Mia acts. `form` is the name that she calls the spell by."""
    mia = caster("CLERIC" if SPELLS[spell].magic == "DIVINE" else "MAGIC_USER", level, spell)
    if form and SPELLS[spell].magic == "ARCANE":
        mia["memorized"] = [{"id": form}]
    orders = [WAIT, {"who": "Mia", "spell": form or spell} | (order or {}), *[IDLE] * idle]
    return fight_of([mia, *friends], foes, *orders, theirs=FEARLESS, **fields)


def them(place, path):
    return f"monsters.combatants.{place}.{path}"


def us(place, path):
    return f"party.combatants.{place}.character.{path}"


def struck(conditions, foe=ORC, **sheet):
    """A round in which only the monster acts, on one character under these conditions."""
    return fight_of([BRAN | conditions | sheet], [foe], WAIT)


def strikes(conditions, foe=OGRE):
    return fight_of([BRAN | conditions], [foe], IDLE)


def on(spell, level, *targets, **fields):
    mia = caster("CLERIC" if SPELLS[spell].magic == "DIVINE" else "MAGIC_USER", level, spell)
    return {"character": mia, "spell": spell, "targets": list(targets)} | fields


# Saves against spells: 16 for an orc or a ghoul, 14 for an ogre (4+1 hit dice). A turn is 60 rounds.
# fmt: off
test_spells_in_a_fight = cases(
    case("sleep takes 2d8 hit dice, weakest first, for 4d4 turns, and never the undead", "effect condition",
         bx.combat_round, cast("sleep", 1, [monster("gnoll", hp=9), GHOUL, ORC | {"count": 2}]), [1, 2, 1, 2, 3, 4],
         {them(0, "standing"): "FIGHTING", them(1, "standing"): "FIGHTING", them(3, "standing"): "DISABLED",
          them(2, "conditions.0.kind"): "ASLEEP", them(2, "conditions.0.rounds"): 600,
          them(2, "conditions.0.cause"): "Sleep"}),
    case("or one creature of 4+1", "", bx.combat_round, cast("sleep", 1, [OGRE | {"count": 2}]), [1, 1, 1, 1],
         {them(0, "standing"): "DISABLED", them(1, "standing"): "FIGHTING"}),
    case("level 5 has one magic missile", "", bx.combat_round, cast("magic-missile", 5, [OGRE]), [6],
         {them(0, "hp"): 23}),
    case("level 6 has three, spread over those named", "", bx.combat_round,
         cast("magic-missile", 6, [OGRE, ORC], order={"targets": ["Ogre", "Orc"]}), [1, 2, 3],
         {them(0, "hp"): 24, them(1, "hp"): 5}),
    case("a fireball deals 1d6 a level, halved by a save", "saving-throw", bx.combat_round,
         cast("fireball", 5, [OGRE | {"count": 2}]), [1, 2, 3, 4, 5, 13, 14], {them(0, "hp"): 15, them(1, "hp"): 23}),
    case("it spreads from one target to its whole side", "", bx.combat_round,
         cast("fireball", 5, [OGRE | {"count": 2}], order={"target": "Ogre 2"}), [2] * 5 + [FAIL, SAVE],
         {them(0, "hp"): 25, them(1, "hp"): 20}),
    case("unless the order lists exactly who is caught", "", bx.combat_round,
         cast("fireball", 5, [OGRE | {"count": 2}], order={"targets": ["Ogre 2"]}), [2] * 5 + [FAIL],
         {them(0, "hp"): 30, them(1, "hp"): 20}),
    case("resistance gives +2 to save, and 1 less a die, but for the ones", "", bx.combat_round,
         cast("fireball", 5, [OGRE | under("RESISTANT", element="FIRE")]), [1, 2, 3, 4, 5, 12], {them(0, "hp"): 25}),
    case("a lightning bolt deals the same", "", bx.combat_round, cast("lightning-bolt", 6, [OGRE]), [2] * 6 + [FAIL],
         {them(0, "hp"): 18}),
    case("one held person saves at -2, and stays held for 9 turns", "", bx.combat_round, cast("hold-person", 4, [ORC]),
         [17], {them(0, "disabledBy"): "PARALYZED", them(0, "conditions.0.rounds"): 540}),
    case("a group is 1d4 persons, at no penalty", "", bx.combat_round, cast("hold-person", 4, [ORC | {"count": 3}]),
         [2, 16, 15], {them(0, "standing"): "FIGHTING", them(1, "standing"): "DISABLED",
         them(2, "standing"): "FIGHTING"}),
    case("a magic-user's lasts a turn a level", "", bx.combat_round, cast("hold-person-magic-user", 5, [ORC]), [FAIL],
         {them(0, "conditions.0.rounds"): 300}),
    case("a wolf is no person", "effect", bx.combat_round, cast("charm-person", 1, [monster("normal-wolf", hp=9)]), [],
         {them(0, "conditions"): []}),
    case("a charmed orc saves again in a week", "", bx.combat_round, cast("charm-person", 1, [ORC]), [15],
         {them(0, "disabledBy"): "CHARMED", them(0, "conditions.0.rounds"): 7 * 144 * 60}),
    case("light blinds a foe", "", bx.combat_round, cast("light", 2, [ORC], order={"target": "Orc"}, idle=False),
         [FAIL],
         {them(0, "conditions.0.kind"): "BLIND", them(0, "conditions.0.rounds"): 720}),
    case("causing wounds takes an attack roll", "attack-roll", bx.combat_round,
         cast("cure-light-wounds", 2, [ORC], form="cause light wounds"), [13, 4], {them(0, "hp"): 3}),
    case("fear puts a foe to flight", "", bx.combat_round,
         cast("remove-fear", 2, [ORC], form="Cause Fear", idle=False, meters=9), [FAIL],
         {them(0, "standing"): "ROUTED"}),
    case("a blessing goes to all who are not yet in melee", "", bx.combat_round,
         cast("bless", 4, [ORC], friends=[BRAN], meters=9), [],
         {us(0, "conditions.0.attack"): 1, us(1, "conditions.0.damage"): 1, us(1, "conditions.0.rounds"): 360}),
    case("and to no one who is", "", bx.combat_round,
         cast("bless", 4, [ORC], friends=[{"character": BRAN, "behind": 3}], meters=0), [],
         {us(0, "conditions"): [], us(1, "conditions.0.attack"): 1}),
    case("a web holds for 2d4 turns", "", bx.combat_round, cast("web", 3, [ORC]), [1, 2],
         {them(0, "disabledBy"): "ENTANGLED", them(0, "conditions.0.rounds"): 180}),
    case("fire deals 1d6 more in a web, which burns in two rounds", "condition", bx.combat_round,
         cast("fireball", 5, [OGRE | under("ENTANGLED", rounds=99)], order={"target": "Ogre"}, idle=False),
         [1] * 5 + [FAIL, 6],
         {them(0, "hp"): 19, them(0, "conditions.0.rounds"): 2}),
    case("a wall of fire stops the weak, and burns the strong as they cross", "", bx.combat_round,
         cast("wall-of-fire", 7, [ORC, OGRE], meters=9), [5],
         {them(0, "disabledBy"): "WALLED_OFF", them(1, "hp"): 25, us(0, "conditions.0.kind"): "CONCENTRATING"}),
    case("it falls when its caster acts", "spell-concentration", bx.combat_round,
         fight_of([BRAN | under("CONCENTRATING")], [ORC | under("WALLED_OFF", by="Bran", casterLevel=7), OGRE], IDLE,
                  {"who": "Bran", "action": "MELEE"}, theirs=FEARLESS), [MISS], {them(0, "standing"): "FIGHTING"}),
    case("the death spell takes 4d8 hit dice, of 7 or less", "", bx.combat_round,
         cast("death-spell", 12, [orc(hitDice="8"), OGRE, ORC]), [1, 1, 1, 2, FAIL, SAVE],
         {them(0, "standing"): "FIGHTING", them(1, "standing"): "FIGHTING", them(2, "standing"): "DEAD"}),
    case("undead who save against dispel evil flee", "", bx.combat_round,
         cast("dispel-evil", 7, [GHOUL | {"count": 2}]),
         [15, 16], {them(0, "standing"): "DEAD", them(1, "standing"): "ROUTED"}),
    case("insects drive off those of 2 hit dice or less", "", bx.combat_round,
         cast("insect-plague", 7, [ORC, OGRE], outdoors=True), [],
         {them(0, "standing"): "ROUTED", them(1, "standing"): "FIGHTING"}),
    case("but not underground", "", bx.combat_round, cast("insect-plague", 7, [ORC]), [], Refused("orders")),
    case("snake charm takes a hit die of snakes a level", "", bx.combat_round,
         cast("snake-charm", 4, [monster("pit-viper", hp=9, count=3)]), [2],
         {them(1, "conditions.0.rounds"): 3, them(2, "standing"): "FIGHTING"}),
    case("feeblemind is saved against at -4", "", bx.combat_round,
         cast("feeblemind", 9, [{"character": adventurer("MAGIC_USER", name="Zed")}]), [18],
         {them(0, "character.conditions.0.kind"): "FEEBLEMINDED"}),
    case("flesh turns to stone on a failed save against paralysis", "", bx.combat_round,
         cast("stone-to-flesh", 12, [ORC], form="flesh to stone"), [13], {them(0, "disabledBy"): "PETRIFIED"}),
    case("a dimension door takes its caster out of the fight", "", bx.combat_round, cast("dimension-door", 7, [ORC]),
         [],
         {"party.combatants.0.standing": "RETREATED"}),
    case("no spell passes an anti-magic shell", "", bx.combat_round,
         cast("magic-missile", 1, [ORC | under("ANTI_MAGIC")]),
         [], {them(0, "hp"): 8}),
    case("a spell does not reach past its range", "", bx.combat_round, cast("magic-missile", 1, [ORC], meters=46), [],
         {them(0, "hp"): 8}),
)

# An orc needs 10 to hit AC 9, and a level 1 fighter 14 to hit an ogre.
test_conditions_in_a_fight = cases(
    case("a shield spell gives AC 4 against blows", "", bx.combat_round, struck(under("SHIELDED")), [14],
         {us(0, "hp"): 20}),
    case("and AC 2 against missiles", "", bx.combat_round, struck(under("SHIELDED"), orc(weapon="SLING")), [16],
         {us(0, "hp"): 20}),
    case("a ward takes 1 from another alignment's attack", "", bx.combat_round, struck(under("WARDED")), [10],
         {us(0, "hp"): 20}),
    case("and nothing from its own", "", bx.combat_round, struck(under("WARDED"), alignment="CHAOTIC"), [10, 1],
         {us(0, "hp"): 19}),
    case("an enchanted creature cannot strike the warded", "", bx.combat_round,
         struck(under("WARDED"), monster("gargoyle", hp=9)), [], {us(0, "hp"): 20}),
    case("until they strike it", "", bx.combat_round, strikes(under("WARDED"), monster("gargoyle", hp=9)), [MISS],
         {us(0, "conditions.0.kind"): "WARD_BROKEN"}),
    case("an attack takes an image, with no roll", "", bx.combat_round, struck(under("MIRRORED", count=2)), [],
         {us(0, "conditions.0.count"): 1}),
    case("no one aims at the invisible", "", bx.combat_round, struck(under("INVISIBLE")), [], {us(0, "hp"): 20}),
    case("but for one who sees them", "", bx.combat_round, struck(under("INVISIBLE"), ORC | under("SEES_INVISIBLE")),
         [HIT, 1], {us(0, "hp"): 19}),
    case("an attack ends invisibility", "", bx.combat_round, strikes(under("INVISIBLE")), [MISS],
         {us(0, "conditions"): []}),
    case("normal missiles do no harm to one who is proof against them", "", bx.combat_round,
         struck(under("MISSILE_PROOF"), orc(weapon="SLING")), [HIT], {us(0, "hp"): 20}),
    case("a blessing adds 1 to hit and to damage", "", bx.combat_round, strikes(under("BLESSED", attack=1, damage=1)),
         [13, 2], {them(0, "hp"): 27}),
    case("and to morale", "morale", bx.combat_round,
         fight_of([BRAN], [ORC | under("BLESSED", morale=1) | {"count": 2}, ORC | {"hp": 0}], WAIT, IDLE), [3, 4],
         {them(0, "standing"): "FIGHTING"}),
    case("haste doubles the attacks", "", bx.combat_round, strikes(under("HASTED")), [HIT, 1, HIT, 2],
         {them(0, "hp"): 27}),
    case("striking adds 1d6, and hurts what needs magic", "", bx.combat_round,
         strikes(under("STRIKING", extraDamage="1d6"), orc(hp=9, immunity="NEEDS_MAGIC")), [HIT, 1, 6],
         {them(0, "hp"): 2}),
    case("an enlarged animal deals double", "", bx.combat_round,
         struck({}, monster("normal-wolf", hp=9, **under("ENLARGED"))), [HIT, 3], {us(0, "hp"): 14}),
    case("a condition may improve armour class, and saves", "", bx.combat_round,
         struck(under("ENCHANTED", armorClass=2, saves=1), GHOUL), [10, 11, 1, 13, MISS],
         {us(0, "conditions.length"): 1}),
    case("the confused do nothing on 6 to 8", "condition", bx.combat_round, struck({}, ORC | under("CONFUSED")), [3, 3],
         {us(0, "hp"): 20}),
    case("attack their own on 9 or more", "condition", bx.combat_round,
         fight_of([BRAN], [ORC | under("CONFUSED"), OGRE | {"action": "WAIT"}], WAIT), [4, 5, HIT, 2],
         {them(1, "hp"): 28}),
    case("and save each round above 2 hit dice", "", bx.combat_round, struck({}, OGRE | under("CONFUSED")),
         [14, HIT, 1],
         {us(0, "hp"): 19}),
    case("the silenced cast nothing", "cast-spell", bx.combat_round,
         fight_of([caster("ELF", 1, "sleep") | under("SILENCED")], [ORC], {"who": "Mia", "spell": "sleep"}), [],
         Refused("cast-spell")),
    case("a condition ends by itself", "condition", bx.combat_round,
         fight_of([BRAN], [ORC | under("ASLEEP", rounds=1), OGRE], WAIT, IDLE, theirs=FEARLESS), [],
         {them(0, "standing"): "FIGHTING", them(0, "conditions"): []}),
    case("a sheet's conditions count in a single attack too", "condition", bx.attack,
         {"character": BRAN | under("BLESSED", attack=1, damage=1), "armorClass": 5}, [13, 2], {"damage": 3}),
    case("where the paralysed cannot strike", "condition", bx.attack, {"character": BRAN | under("PARALYZED")}, [],
         Refused("condition")),
)

DEAD = BRAN | {"hp": 0}
test_spells_on_characters = cases(
    case("light wounds are 1d6+1, up to the maximum", "effect", bx.cast_spell,
         on("cure-light-wounds", 2, BRAN | {"hp": 15}),
         [6], {"targets.0.hp": 20, "character.memorized": []}),
    case("serious ones 2d6+2", "", bx.cast_spell, on("cure-serious-wounds", 6, BRAN | {"hp": 1}), [1, 2],
         {"targets.0.hp": 6}),
    case("paralysis is cured in place of wounds", "condition", bx.cast_spell,
         on("cure-light-wounds", 2, BRAN | {"hp": 1} | under("PARALYZED")), [],
         {"targets.0.hp": 1, "targets.0.conditions": []}),
    case("the diseased are not healed by magic", "", bx.cast_spell,
         on("cure-light-wounds", 2, BRAN | {"hp": 1} | under("DISEASED")), [], {"targets.0.hp": 1}),
    case("and rest twice as long", "condition", bx.heal, {"character": BRAN | {"hp": 1} | under("DISEASED"), "days": 2},
         [3], {"hp": 4}),
    case("an interrupted spell is spent, and does nothing", "spell-interruption", bx.cast_spell,
         on("shield", 1, hindrances=["INTERRUPTED"]), [], {"character.conditions": [], "character.memorized": []}),
    case("with no target, a spell goes on its caster", "", bx.cast_spell, on("mirror-image", 3), [3],
         {"character.conditions.0.count": 3, "character.conditions.0.rounds": 360}),
    case("haste takes in its caster too", "", bx.cast_spell, on("haste", 5, BRAN), [],
         {"character.conditions.0.rounds": 180, "targets.0.conditions.0.kind": "HASTED"}),
    case("flight lasts 1d6 turns and one a level", "", bx.cast_spell, on("fly", 5), [2],
         {"character.conditions.0.rounds": 420}),
    case("fear goes on a save, with +1 a level", "", bx.cast_spell, on("remove-fear", 3, BRAN | under("AFRAID")), [13],
         {"targets.0.conditions": []}),
    case("a spell 4 levels higher holds on 20%", "", bx.cast_spell,
         on("dispel-magic", 5, BRAN | under("BLIND", casterLevel=9)), [20], {"targets.0.conditions.length": 1}),
    case("and is dispelled on 21", "", bx.cast_spell, on("dispel-magic", 5, BRAN | under("BLIND", casterLevel=9)), [21],
         {"targets.0.conditions": []}),
    case("one dead of poison for under ten rounds is revived", "", bx.cast_spell,
         on("neutralize-poison", 6, DEAD | under("POISONED", rounds=4)), [],
         {"targets.0.hp": 1, "targets.0.conditions": []}),
    case("any other corpse is not", "", bx.cast_spell, on("neutralize-poison", 6, DEAD), [], {"targets.0.hp": 0}),
    case("level 10 raises one dead for 12 days, who is weak for two weeks", "", bx.cast_spell,
         on("raise-dead", 10, DEAD, daysDead=12), [],
         {"targets.0.hp": 1, "targets.0.conditions.0.rounds": 14 * 144 * 60}),
    case("but not for 13", "cast-spell", bx.cast_spell, on("raise-dead", 10, DEAD, daysDead=13), [],
         Refused("cast-spell")),
    case("rest gives nothing back in those weeks", "", bx.heal,
         {"character": BRAN | {"hp": 1} | under("WEAK", rounds=14 * 144 * 60, bedRest=True), "days": 15}, [2],
         {"hp": 3, "character.conditions": []}),
    case("a charm is saved against again when its time is up", "", bx.heal,
         {"character": BRAN | under("CHARMED", rounds=60, renews=True), "days": 1}, [1, FAIL],
         {"character.conditions.0.rounds": 6 * 144 * 60 + 60}),
    case("a spell that is the referee's takes no target", "", bx.cast_spell, on("knock", 3, BRAN), [],
         BadField("targets")),
    case("a homebrew spell does what an entry does", "", bx.cast_spell,
         {"character": caster("CLERIC", 2, {"name": "Balm", "level": 1, "effects": [{"aim": "ALLY", "heal": "4"}]}),
          "spell": "balm", "targets": [BRAN | {"hp": 1}]}, [], {"targets.0.hp": 5}),
    case("a spell on both lists has the figures of the caster's own", "", bx.memorize,
         {"character": adventurer("ELF", 3, spellBook=[{"id": "continual light"}]),
         "spells": [{"id": "Ténèbres éternelles"}]},
         [], {"character.memorized.0.level": 2, "character.memorized.0.reversed": True}),
    case("a cleric cannot pray for sleep", "spell-lists", bx.memorize,
         {"character": adventurer("CLERIC", 2), "spells": [{"id": "sleep"}]}, [], Refused("spell-lists")),
    case("nor does a book hold a cleric's spell", "spell-lists", bx.create_character,
         {"characterClass": "MAGIC_USER", "spellBook": [{"id": "cure-light-wounds"}]}, [], Refused("spell-lists")),
)
# fmt: on


def test_the_lists_hold_the_34_spells_of_clerics_and_the_72_of_magic_users():
    sizes = Counter((spell.magic, spell.level) for spell in SPELLS)
    assert [sizes["DIVINE", level] for level in range(1, 7)] == [8, 8, 6, 6, 6, 0]
    assert [sizes["ARCANE", level] for level in range(1, 7)] == [12] * 6
    assert len(SPELLS.search(automation="FULL")) >= 60


@pytest.mark.parametrize(
    ("foe", "faces", "standing"), [(ORC, [FAIL], "DEAD"), (orc(hitDice="5"), [], "FIGHTING")]
)
def test_cloudkill_deals_1_a_round_and_kills_the_weak_who_fail_a_save(foe, faces, standing):
    cloud = played(bx.combat_round, cast("cloudkill", 9, [foe])).fight
    after = played(bx.combat_round, {"fight": cloud, "orders": [WAIT, IDLE]}, [*PARTY_FIRST, *faces])
    victim = after.monsters.combatants[0]
    assert (victim.standing, victim.hp) == (standing, 0 if faces else 3)


def test_a_spell_on_both_lists_keeps_its_entry_for_a_user_with_no_magic():
    assert SPELLS["light-magic-user"].as_cast_by(None).id == "light-magic-user"
