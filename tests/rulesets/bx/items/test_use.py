import pytest

from arbitre.engine import Locale, dump
from arbitre.rulesets import bx
from tests.referee import BadField, Refused, case, cases, played
from tests.rulesets.bx.builders import found, holding, owner_of, sheet

FRIEND = sheet(name="Bo", hp=1, maxHp=30)
PARALYZED = FRIEND | {"conditions": [{"kind": "PARALYZED"}]}
HASTED = [{"kind": "HASTED", "potion": True, "rounds": 100}]
SCROLL = {"id": "scroll-of-2-spells", "powers": [{"spell": "fly"}, {"spell": "fireball"}]}
PACK = [f"potion-of-{kind}" for kind in ("healing", "speed", "poison", "growth")]
PACK += ["wand-of-cold", "staff-of-power", "staff-of-healing", "scroll-of-2-spells"]
STING = {"save": "DEATH", "saveModifier": -2, "damage": "4"}
BLESSING = {"aim": "SELF", "condition": {"kind": "BLESSED"}, "duration": {"dice": "2"}}
IDOL = {"name": "Idol", "charges": 2, "powers": [{"name": "Hum"}, {"name": "Bless", "effects": [BLESSING]}]}


def use(item, character_class="FIGHTER", user=None, **fields):
    name = item if isinstance(item, str) else item["id"]
    return {"character": holding(item, character_class=character_class, **user or {}), "name": name} | fields


def wand(id, charges=5, **fields):
    return use({"id": id, "charges": charges}, "MAGIC_USER", **fields)


def raising(days, **fields):
    scroll = {"id": "scroll-of-1-spell", "powers": [{"spell": "raise-dead"}]} | fields
    return use(scroll, "CLERIC", targets=[sheet(hp=0)], daysDead=days)


def blow(*items, character_class="FIGHTER", **fields):
    return {"character": holding(*items, character_class=character_class), "armorClass": 5} | fields


# fmt: off
test_use = cases(
    case("a potion of healing gives back 1d6+1, and is gone", "magic-item-use", bx.use_magic_item,
         use("potion-of-healing", user={"hp": 2, "maxHp": 9}), [4], {"character.hp": 7, "character.items": []}),
    case("it cures a friend's paralysis instead", "magic-item-use", bx.use_magic_item,
         use("potion-of-healing", targets=[PARALYZED]), [], {"targets.0.conditions": [], "targets.0.hp": 1}),
    case("a scroll makes a mule of a willing friend, who does not save", "condition", bx.use_magic_item,
         use({"id": "scroll-of-1-spell", "powers": [{"spell": "polymorph-others"}]}, "MAGIC_USER", targets=[FRIEND],
             use="willing", form="mule"), [], {"targets.0.conditions.0.form": "mule"}),
    case("a sip identifies a potion, and leaves it", "potions", bx.use_magic_item,
         use(found("potion-of-speed", stowed=False), name="potion", sip=True), [],
         {"identified": True, "character.items.0.identified": True, "character.conditions": []}),
    case("but not a potion of delusion", "potions", bx.use_magic_item,
         use(found("potion-of-delusion", stowed=False), sip=True), [], {"identified": False}),
    case("a sip of poison kills, and Wisdom is no help", "saving-throw", bx.use_magic_item,
         use("potion-of-poison", user={"abilities": {"wisdom": 18}}, sip=True), [11], {"character.hp": 0}),
    case("a potion lasts 1d6+6 turns", "magic-item-use", bx.use_magic_item, use("potion-of-invulnerability"), [2],
         {"durationTurns": 8, "character.conditions.0.rounds": 480, "character.conditions.0.saves": 2}),
    case("a second one cancels both, and disables for 3 turns", "potions", bx.use_magic_item,
         use("potion-of-growth", user={"conditions": HASTED}), [2],
         {"works": False, "sickTurns": 3, "character.conditions.length": 1, "character.conditions.0.rounds": 180}),
    case("a potion of delusion lasts as long, under no name", "magic-item-use", bx.use_magic_item,
         use(found("potion-of-delusion", stowed=False)), [2],
         {"durationTurns": 8, "identified": False, "character.conditions.0.cause": "Potion"}),
    case("and mixes badly", "potions", bx.use_magic_item, use("potion-of-delusion", user={"conditions": HASTED}), [2],
         {"sickTurns": 3, "character.conditions.length": 1, "character.conditions.0.kind": "UNCONSCIOUS"}),
    case("a scroll raises one who died that day", "magic-item-use", bx.use_magic_item, raising(0), [],
         {"targets.0.hp": 1}),
    case("but no earlier, at level 7", "cast-spell", bx.use_magic_item, raising(1), [], Refused("cast-spell")),
    case("one written at level 10 reaches back 12 days", "magic-item-use", bx.use_magic_item,
         raising(12, casterLevel=10), [], {"targets.0.hp": 1}),
    case("and not 13", "cast-spell", bx.use_magic_item, raising(13, casterLevel=10), [], Refused("cast-spell")),
    case("no other power counts those days", "", bx.use_magic_item,
         use("potion-of-healing", daysDead=1), [], BadField("daysDead")),
    case("healing mixes with anything", "magic-item-use", bx.use_magic_item,
         use("potion-of-healing", user={"conditions": HASTED}), [2],
         {"works": True, "character.conditions.0.kind": "HASTED"}),
    case("a wand of cold deals 6d6, halved by a save against wands", "charges", bx.use_magic_item,
         wand("wand-of-cold", targets=[sheet(hp=30)] * 2), [3] * 6 + [13, 12],
         {"chargesLeft": 4, "targets.0.hp": 21, "targets.1.hp": 12}),
    case("a ring of fire resistance gives +2 to the save, and takes 1 off each die", "charges", bx.use_magic_item,
         wand("wand-of-fireballs", targets=[holding("ring-of-fire-resistance", hp=30)]), [3] * 6 + [11],
         {"targets.0.hp": 24}),
    case("a ring of protection helps against paralysis, which lasts 6 turns", "charges", bx.use_magic_item,
         wand("wand-of-paralysation", targets=[holding("ring-of-protection"), sheet()]), [12, 12],
         {"targets.0.conditions": [], "targets.1.conditions.0.rounds": 360}),
    case("an empty wand does nothing", "charges", bx.use_magic_item, wand("wand-of-cold", 0), [], Refused("charges")),
    case("a fighter cannot use a wand", "magic-item-use", bx.use_magic_item, use("wand-of-cold"), [],
         Refused("magic-item-use")),
    case("nor can the paralysed drink", "condition", bx.use_magic_item,
         use("potion-of-healing", user={"conditions": [{"kind": "PARALYZED"}]}), [], Refused("condition")),
    case("a staff of healing needs no charges", "magic-item-use", bx.use_magic_item,
         use("staff-of-healing", "CLERIC", targets=[FRIEND]), [6], {"targets.0.hp": 8, "chargesLeft": None}),
    case("a staff of power's fire ball deals 8d6", "charges", bx.use_magic_item,
         wand("staff-of-power", power="boule de feu", targets=[sheet(hp=30)]), [2] * 8 + [1], {"targets.0.hp": 14}),
    case("its cone of cold too", "charges", bx.use_magic_item,
         wand("staff-of-power", power="cone of cold", targets=[sheet(hp=30)]), [2] * 8 + [1], {"targets.0.hp": 14}),
    case("one of its powers must be named", "", bx.use_magic_item, wand("staff-of-power"), [], BadField("power")),
    case("a scroll loses only the spell read, which is cast at the lowest level", "scroll-use", bx.use_magic_item,
         use(SCROLL, "MAGIC_USER", power="fireball", targets=[sheet(hp=30)]), [2] * 5 + [1],
         {"targets.0.hp": 20, "character.items.0.powers.length": 1, "character.items.0.powers.0.spell": "fly"}),
    case("a cleric cannot read an arcane scroll", "scroll-use", bx.use_magic_item, use(SCROLL, "CLERIC"), [],
         Refused("scroll-use")),
    case("nor can a magic-user, until it is deciphered", "scroll-use", bx.use_magic_item,
         use(SCROLL | {"identified": False}, "MAGIC_USER"), [], Refused("scroll-use")),
    case("anyone can release a spell from a ring", "magic-item-use", bx.use_magic_item,
         use({"id": "ring-of-spell-storing", "powers": [{"spell": "cure-light-wounds"}]}, targets=[FRIEND]), [3],
         {"targets.0.hp": 5, "chargesLeft": 0}),
    case("a scroll of protection from undead lasts 6 turns", "magic-item-use", bx.use_magic_item,
         use("scroll-of-protection-from-undead"), [], {"character.conditions.0.rounds": 360, "character.items": []}),
    case("a cursed scroll can take an item", "cursed-scroll", bx.use_magic_item,
         {"character": holding("cursed-scroll", "sword-plus-1"), "name": "cursed scroll"}, [4, 1],
         {"character.items": []}),
    case("a homebrew item has its own powers", "charges", bx.use_magic_item,
         {"character": holding("potion-of-healing", IDOL), "name": "idol", "power": "bless"}, [],
         {"character.conditions.0.rounds": 120, "chargesLeft": 1}),
    case("its effect may worsen the save", "saving-throw", bx.use_magic_item,
         {"character": holding({"name": "Dart", "powers": [{"effects": [STING]}]}), "name": "dart",
          "targets": [sheet()]}, [13], {"targets.0.hp": 4}),
    case("only the item named is used", "magic-item-use", bx.use_magic_item,
         {"character": holding(*PACK), "name": "potion of speed"}, [1],
         {"character.items.0.id": "potion-of-healing"}),
    case("an item with nothing to aim takes no targets", "", bx.use_magic_item,
         use("potion-of-speed", targets=[FRIEND]), [], BadField("targets")),
)

test_attacks = cases(
    case("a sword +1 hits what needs magic, adds 1, and is identified", "magic-weapons", bx.attack,
         blow(found("sword-plus-1", stowed=False), targetImmunity="NEEDS_MAGIC"), [13, 4],
         {"hit": True, "damage": 5, "character.items.0.identified": True}),
    case("one that is stowed does not", "invulnerability", bx.attack,
         blow(found("sword-plus-1"), targetImmunity="NEEDS_MAGIC"), [14], {"hit": True, "damage": 0}),
    case("a sword gives its greater bonus instead of its usual one", "magic-weapons", bx.attack,
         blow("sword-plus-1-plus-3-vs-undead", targetKinds=["UNDEAD"]), [11, 4], {"total": 14, "damage": 7}),
    case("a homebrew weapon has its own foes", "magic-weapons", bx.attack,
         blow({"name": "Thorn", "kind": "WEAPON", "weapon": "DAGGER", "banes": [{"against": "ogre", "bonus": 4}]},
              targetKinds=["Ogre"]), [10, 1], {"damage": 5}),
    case("a cursed sword is used before any other", "magic-weapons", bx.attack,
         blow("mace-plus-3", "cursed-sword-minus-2"), [16, 4], {"total": 14, "damage": 2}),
    case("a magic arrow adds to its bow, and is spent", "magic-weapons", bx.attack,
         blow("bow-plus-1", {"id": "arrows-plus-2", "charges": 3}), [11, 1],
         {"total": 14, "damage": 4, "character.items.1.charges": 2}),
    case("gauntlets of ogre power give +3", "strength", bx.attack, blow("gauntlets-of-ogre-power"), [11, 1],
         {"total": 14, "damage": 4}),
    case("a magic-user can strike with a staff of wizardry", "magic-weapons", bx.attack,
         blow("staff-of-wizardry", character_class="MAGIC_USER"), [13, 1], {"damage": 2}),
)
# fmt: on


@pytest.mark.rule("bx.magic-item-use")
def test_every_item_can_be_taken_and_each_of_its_powers_used_in_both_languages():
    for item in bx.ruleset.compendiums["items"]:
        bare = sheet(owner_of(item), name="Mia", hp=4, maxHp=8)
        scroll = {"reservedFor": "ARCANE"} if item.kind == "SCROLL" and item.spell_dice else {}
        owner = played(bx.equip, {"character": bare, "addItems": [{"id": item.id} | scroll]}, 1).character
        (held,) = owner.items
        for power in [each.spell or each.name for each in held.powers] or [None]:
            effects = [one for each in item.powers if each.name == power for one in each.effects]
            targets = [FRIEND] * any(effect.aim != "SELF" for effect in effects)
            call = {"character": dump(owner), "name": item.id, "power": power, "targets": targets}
            for locale in ("EN", "FR"):
                used = bx.use_magic_item(call, seed=item.id, locale=locale)
                said = " ".join([used.text, *(step.text for step in used.steps)])
                assert item.worded().in_(Locale[locale]) in said
                if item.left_to_referee:
                    assert item.worded("left_to_referee").in_(Locale[locale]) in said
            spent = item.kind in ("POTION", "SCROLL") and len(held.powers) < 2
            assert len(used.result.character.items) == (not spent), item.id


def test_an_item_that_is_fully_resolved_has_something_to_resolve():
    idle = [
        item.id
        for item in bx.ruleset.compendiums["items"].search(automation="FULL")
        if not any(
            (item.bonus, item.cursed_to_unarmored, item.protection, item.strength, item.resists, item.damage)
        )
        and not (item.powers or item.spell_dice)
    ]
    assert idle == []


@pytest.mark.parametrize(("target", "left"), [("Bo", "shield"), ("Mia", "invisibility")])
def test_of_two_items_with_one_name_the_one_that_reaches_the_target_is_used(target, left):
    scrolls = [
        {"id": "scroll-of-1-spell", "powers": [{"spell": each}]} for each in ("shield", "invisibility")
    ]
    mia = holding(*scrolls, character_class="MAGIC_USER", name="Mia")
    alone = {"character": mia, "name": "scroll-of-1-spell", "targets": [FRIEND] * (target == "Bo")}
    sides = {
        "party": {"combatants": [{"character": mia}, {"character": FRIEND}]},
        "monsters": {"combatants": [{"monster": {"id": "ogre"}}], "surprised": True},
        "orders": [{"who": "Mia", "item": "scroll-of-1-spell", "target": target}],
    }
    in_a_round = bx.combat_round(sides, seed="1").result.fight.party.combatants[0].character
    for after in (bx.use_magic_item(alone).result.character, in_a_round):
        assert [item.powers[0].spell for item in after.items] == [left]
