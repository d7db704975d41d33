"""Magic items and spells, where they meet silence, darkness, armour, stone and death."""

import pytest

from arbitre import bx
from arbitre.errors import BadInput
from tests.referee import refused
from tests.rulesets.bx.builders import IDLE, STILL, adventurer, caster, fight_of, holding, monster, under

PLATE = {"equipment": {"armor": "PLATE_MAIL"}}
SLEEP = [{"id": "sleep"}]


def use(id, target=None, of_class="MAGIC_USER", power=None, **fields):
    user = holding({"id": id, "charges": 5}, character_class=of_class, **fields)
    return {"character": user, "name": id, "power": power, "targets": [target] if target else []}


def cast(spell, target, **fields):
    return {"character": caster("MAGIC_USER", 5, spell, **fields), "spell": spell, "targets": [target]}


def test_a_combatant_cannot_name_another_melee_weapon_than_its_cursed_sword():
    bran = adventurer(items=[{"id": "cursed-sword-minus-1"}])

    def armed(weapon):
        return fight_of([{"character": bran, "weapon": weapon}], [monster("orc", hp=4)], IDLE, STILL)

    assert refused(bx.combat_round, armed("MACE")) == "bx.magic-weapons"
    assert bx.combat_round(armed("SWORD"), faces=[]).result.fight.party.combatants[0].weapon == "SWORD"


@pytest.mark.parametrize("id", ["horn-of-blasting", "drums-of-panic"])
def test_no_instrument_sounds_in_silence(id):
    assert refused(bx.use_magic_item, use(id, **under("SILENCED"))) == "bx.magic-item-use"


@pytest.mark.parametrize(
    ("id", "power", "faces", "hp"),
    [
        ("wand-of-cold", None, [], 20),
        ("wand-of-fear", None, [], 20),
        ("wand-of-fireballs", None, [1] * 6, 20),
        ("wand-of-lightning-bolts", None, [], 20),
        ("wand-of-paralysation", None, [], 20),
        ("staff-of-power", "Striking", [3, 4], 13),
    ],
)
def test_an_anti_magic_shell_stops_a_wand_but_no_blow(id, power, faces, hp):
    call = use(id, adventurer(hp=20, **under("ANTI_MAGIC")), power=power)
    (bran,) = bx.use_magic_item(call, faces=faces, seed="1").result.targets
    assert (bran.hp, len(bran.conditions)) == (hp, 1)


@pytest.mark.parametrize("id", ["ring-of-controlling-humans", "staff-of-commanding"])
def test_an_items_charm_lasts_until_it_is_dispelled(id):
    (bran,) = bx.use_magic_item(use(id, adventurer()), faces=[1]).result.targets
    assert bran.conditions[0].kind == "CHARMED"
    assert bx.cast_spell(cast("dispel-magic", bran), faces=[]).result.targets[0].conditions == ()


def test_forbidden_armour_bars_a_thiefs_skills_and_a_scrolls_spells():
    climb = {"character": adventurer("THIEF", **PLATE), "skill": "CLIMB"}
    read = {"character": adventurer("MAGIC_USER", **PLATE), "scroll": "ARCANE_SPELLS", "spells": ["Sleep"]}
    assert refused(bx.thief_skill, climb) == refused(bx.read_scroll, read) == "bx.class-eligibility"


def test_a_spell_book_cannot_be_read_in_magical_darkness():
    mia = adventurer("MAGIC_USER", spellBook=SLEEP, **under("DARKENED"))
    assert refused(bx.memorize, {"character": mia, "spells": SLEEP}) == "bx.spell-book"


def test_a_spell_of_ones_own_is_memorised_with_the_effects_of_its_page():
    glue = {"name": "Glue", "level": 1}
    book = [glue | {"effects": [{"aim": "SELF", "condition": {"kind": "SHIELDED"}}]}]
    mia = bx.memorize({"character": adventurer("ELF", spellBook=book), "spells": [glue]}).result.character
    assert (
        bx.cast_spell({"character": mia, "spell": "Glue"}).result.character.conditions[0].kind == "SHIELDED"
    )


def test_a_spell_is_aimed_only_at_one_who_is_seen():
    bran = adventurer(hp=20, **under("INVISIBLE"))
    assert refused(bx.cast_spell, cast("magic-missile", bran)) == "bx.effect"
    seen = cast("magic-missile", bran, **under("SEES_INVISIBLE"))
    assert bx.cast_spell(seen, faces=[3]).result.targets[0].hp == 16
    assert bx.cast_spell(cast("fireball", bran), faces=[2] * 5 + [1]).result.targets[0].hp == 10


def test_a_statue_cannot_be_stripped():
    statue = holding("sword-plus-1", **under("PETRIFIED"))
    assert refused(bx.equip, {"character": statue, "dropItems": ["sword-plus-1"]}) == "bx.condition"


def test_a_curse_takes_neither_a_map_nor_an_empty_wand():
    reader = holding("treasure-map-i", {"id": "wand-of-cold", "charges": 0}, "potion-of-speed")
    read = bx.read_scroll({"character": reader, "scroll": "CURSE", "curse": "LOST_ITEM"}, seed="1").result
    assert [item.id for item in read.character.items] == ["treasure-map-i", "wand-of-cold"]


@pytest.mark.parametrize(
    ("id", "charges", "faces", "damage"),
    [("staff-of-striking", 1, [19, 3], 3), ("staff-of-wizardry", 0, [19], 0)],
)
def test_a_staff_is_a_magical_weapon_until_its_last_charge(id, charges, faces, damage):
    mia = holding({"id": id, "charges": charges}, character_class="MAGIC_USER")
    blow = {"character": mia, "armorClass": 9, "targetImmunity": "NEEDS_MAGIC"}
    assert bx.attack(blow, faces=faces).result.damage == damage


def test_a_killing_bolt_destroys_gear_and_each_magic_item_saves():
    # A level 1 fighter saves against spells on 16, and the sword adds its 1.
    bran = adventurer(hp=5, items=[{"id": "sword-plus-1"}, {"id": "potion-of-speed"}], **PLATE)
    (dead,) = bx.cast_spell(cast("lightning-bolt", bran), faces=[1] * 6 + [15, 15]).result.targets
    assert (dead.equipment.armor, [item.id for item in dead.items]) == (None, ["sword-plus-1"])
    (dead,) = bx.cast_spell(cast("magic-missile", bran), faces=[6]).result.targets
    assert (dead.hp, dead.equipment.armor, len(dead.items)) == (0, "PLATE_MAIL", 2)


def test_a_fight_goes_on_after_an_archer_has_burnt_with_the_bow():
    tam = {
        "character": adventurer(hp=1, name="Tam", equipment={"weapons": ["SHORT_BOW"]}),
        "action": "MISSILE",
    }
    bolt = {"who": "Mia", "spell": "fireball", "targets": ["Tam"]}
    call = fight_of([caster("MAGIC_USER", 5, "fireball"), tam], [monster("ogre", hp=30)], IDLE, bolt)
    fight = bx.combat_round(call, seed="1").result.fight
    assert fight.party.combatants[1].character.equipment.weapons == ()
    assert bx.combat_round({"fight": fight}, seed="1").result.fight.party.combatants[1].standing == "DEAD"


def test_a_lair_has_one_hoard_with_its_leaders():
    # Each carries type R, 2d6 ep. The six lines of type C are rolled once.
    foes = [monster(id, standing="DEAD") for id in ("goblin", "goblin-king")]
    fight = {"party": {"combatants": [{"character": adventurer()}]}, "monsters": {"combatants": foes}}
    assert bx.spoils({"fight": fight, "lair": True}, faces=[1, 1, *[100] * 6, 2, 2]).result.value_gp == 3


CURSED_SUIT = {"armor": "CHAINMAIL", "armorBonus": -1, "curseRevealed": True}
CURSED_SHIELD = {"shield": True, "shieldBonus": -2}


def test_remove_curse_lifts_one_curse_of_a_suit_and_a_shield():
    def freed(target):
        cleric = caster("CLERIC", 6, "remove-curse")
        return bx.cast_spell(
            {"character": cleric, "spell": "remove-curse", "targets": [target]}
        ).result.targets[0]

    once = freed(adventurer(equipment=CURSED_SUIT | CURSED_SHIELD))
    bare = bx.equip({"character": once, "drop": {"armor": "CHAINMAIL"}}).result.character
    for wearer in (once, bare):
        assert refused(bx.equip, {"character": wearer, "drop": {"shield": True}}) == "bx.cursed-armour"
    stripped = bx.equip({"character": freed(once), "drop": {"armor": "CHAINMAIL", "shield": True}})
    assert stripped.result.character.armor_class == 9


def test_a_new_cursed_shield_passes_for_plus_1_beside_a_revealed_suit():
    armed = bx.equip({"character": adventurer(equipment=CURSED_SUIT), "add": CURSED_SHIELD}).result
    assert armed.apparent_armor_class == 6 - 2
    assert (
        bx.equip({"character": armed.character, "drop": {"shield": True}}).result.character.armor_class == 6
    )


def test_a_fight_reveals_no_curse_on_a_suit_that_a_magic_one_replaces():
    bran = adventurer(
        equipment=CURSED_SUIT | CURSED_SHIELD | {"curseRevealed": False}, items=[{"id": "chainmail-plus-1"}]
    )
    fight = fight_of([{"character": bran}], [monster("orc", hp=4)], IDLE, STILL)
    worn = bx.combat_round(fight, faces=[]).result.fight.party.combatants[0].character.equipment
    assert (worn.curse_revealed, worn.shield_curse_revealed) == (False, True)


def test_a_curse_takes_the_item_that_its_die_shows_among_namesakes():
    wands = [{"id": "wand-of-cold", "charges": charges} for charges in (1, 9)]
    reading = {"character": adventurer(items=wands), "scroll": "CURSE", "curse": "LOST_ITEM"}
    assert [wand.charges for wand in bx.read_scroll(reading, faces=[2]).result.character.items] == [1]


def test_a_staff_protects_no_more_after_its_last_charge():
    elf = holding(
        {"name": "Ward", "kind": "STAFF", "weapon": "STAFF", "protection": 2, "charges": 1},
        character_class="ELF",
    )
    assert bx.use_magic_item({"character": elf, "name": "Ward"}).result.character.armor_class == 9


def test_taking_off_a_ring_does_not_end_the_charm_of_another():
    charm = [{"kind": "CHARMED", "cause": "Ring of Controlling Humans"}]
    victim = holding("ring-of-controlling-humans", conditions=charm)
    after = bx.equip({"character": victim, "stow": ["ring-of-controlling-humans"]}).result.character
    assert [each.kind for each in after.conditions] == ["CHARMED"]


@pytest.mark.parametrize(
    ("of_class", "staff"), [("FIGHTER", "striking"), ("CLERIC", "wizardry"), ("ELF", "snakes")]
)
def test_a_magic_staff_serves_only_its_casters_in_an_attack(of_class, staff):
    attack = {"character": holding(f"staff-of-{staff}", character_class=of_class), "armorClass": 5}
    assert refused(bx.attack, attack) == "bx.magic-item-use"


def test_what_a_statue_carried_is_no_spoil():
    statue = monster("goblin", standing="DISABLED", conditions=[{"kind": "PETRIFIED"}])
    fight = {"party": {"combatants": [{"character": adventurer()}]}, "monsters": {"combatants": [statue]}}
    spoils = bx.spoils({"fight": fight}, faces=[]).result
    assert (spoils.value_gp, spoils.total_xp) == (0, 5)


def unknown(id, **fields):
    return {"id": id, "identified": False, **fields}


@pytest.mark.parametrize(
    ("of_class", "items", "change", "stowed"),
    [
        (
            "THIEF",
            [unknown(f"{suit}-plus-1", stowed=True) for suit in ("plate-mail", "leather-armor")],
            {"wear": ["armor"]},
            [True, False],
        ),
        (
            "THIEF",
            [{"id": "ring-of-spell-turning", "stowed": True, "charges": left} for left in (0, 3)],
            {"wear": ["ring-of-spell-turning"]},
            [True, False],
        ),
        (
            "CLERIC",
            [unknown("staff-of-healing"), unknown("staff-of-snakes")],
            {"stow": ["staff"]},
            [False, True],
        ),
        (
            "THIEF",
            [{"id": "cursed-sword-minus-1"}, unknown("cursed-sword-minus-1")],
            {"stow": ["cursed-sword-minus-1"]},
            [False, True],
        ),
        (
            "THIEF",
            [{"id": "cursed-sword-minus-1"}, unknown("cursed-sword-minus-1")],
            {"dropItems": ["cursed-sword-minus-1"]},
            [False],
        ),
    ],
)
def test_equip_takes_the_namesake_that_can_do_the_job(of_class, items, change, stowed):
    sheet = adventurer(character_class=of_class, items=items)
    assert [item.stowed for item in bx.equip({"character": sheet, **change}).result.character.items] == stowed


def test_a_sip_goes_to_the_potion_not_yet_known():
    sheet = adventurer(items=[{"id": "potion-of-healing"}, unknown("potion-of-healing")])
    sipped = bx.use_magic_item({"character": sheet, "name": "potion of healing", "sip": True}).result
    assert [item.identified for item in sipped.character.items] == [True, True]


@pytest.mark.parametrize(
    "drop",
    [
        {"armor": "CHAINMAIL", "armorBonus": 2},
        {"armor": "CHAINMAIL", "cursedToUnarmored": True},
        {"shield": True, "shieldBonus": 1},
    ],
)
def test_ordinary_armor_is_not_dropped_for_an_enchanted_piece(drop):
    sheet = adventurer(equipment={"armor": "CHAINMAIL", "shield": True})
    with pytest.raises(BadInput, match="drop"):
        bx.equip({"character": sheet, "drop": drop})


@pytest.mark.parametrize(
    "id", ["potion-of-healing", "scroll-of-2-spells", "treasure-map-i", "ring-of-spell-storing"]
)
@pytest.mark.parametrize("count", [{"charges": 3}, {"chargeDice": "1d4"}])
def test_charges_are_refused_where_no_use_would_count_them(id, count):
    with pytest.raises(BadInput, match="spends charges"):
        bx.equip({"character": adventurer(), "addItems": [{"id": id, **count}]})


def test_an_item_that_destroys_its_user_reports_its_own_charges():
    blast = {"aim": "SELF", "damage": "99", "element": "FIRE", "save": "SPELLS"}
    sheet = adventurer(items=[{"name": "Boom", "charges": 2, "powers": [{"effects": [blast]}]}])
    used = bx.use_magic_item({"character": sheet, "name": "Boom"}, faces=[1, 1]).result
    assert (used.character.hp, used.character.items, used.charges_left) == (0, (), 1)


def test_no_one_concentrates_on_a_spell_that_their_shell_has_stopped():
    scroll = {"id": "scroll-of-1-spell", "powers": [{"spell": "control-weather"}]}
    sheet = adventurer(character_class="ELF", items=[scroll], **under("ANTI_MAGIC"))
    read = bx.use_magic_item({"character": sheet, "name": scroll["id"], "targets": [adventurer(name="Bo")]})
    assert [each.kind for each in read.result.character.conditions] == ["ANTI_MAGIC"]


def test_a_renamed_page_gives_its_own_spell_and_no_other():
    sheet = adventurer(character_class="ELF", spellBook=[{"id": "sleep", "name": "Doze"}])
    ready = bx.memorize({"character": sheet, "spells": [{"name": "Doze", "level": 1}]}).result.character
    assert ready.memorized[0].id == "sleep"
    other = {"character": sheet, "spells": [{"id": "shield", "name": "Doze"}]}
    assert refused(bx.memorize, other) == "bx.spell-book"


def test_a_page_that_is_only_a_name_gives_either_form():
    sheet = adventurer(character_class="ELF", spellBook=[{"name": "Light", "level": 1}])
    assert bx.memorize({"character": sheet, "spells": [{"id": "darkness"}]}).text == "In memory: Darkness"


@pytest.mark.parametrize(("held", "spell", "hp"), [("Cure", "Cause", 2), ("Cause", "Cure", 8)])
def test_a_cleric_casts_the_other_form_of_a_spell_that_is_only_a_name(held, spell, hp):
    memorized, name = [{"name": f"{held} Light Wounds", "level": 1}], f"{spell} Light Wounds"
    cleric = {"characterClass": "CLERIC", "level": 2, "xp": 1500, "maxHp": 6, "hp": 6, "memorized": memorized}
    target = {"characterClass": "FIGHTER", "maxHp": 9, "hp": 5}
    done = bx.cast_spell({"character": cleric, "spell": name, "targets": [target]}, faces=[2])
    assert done.result.targets[0].hp == hp
    assert name in done.text


@pytest.mark.parametrize(
    ("of_class", "staff"), [("FIGHTER", "striking"), ("THIEF", "snakes"), ("ELF", "withering")]
)
def test_a_spent_staff_is_taken_up_and_wielded_like_any_stick(of_class, staff):
    change = {"character": adventurer(of_class), "addItems": [{"id": f"staff-of-{staff}", "charges": 0}]}
    armed = bx.equip(change).result.character
    assert bx.attack({"character": armed, "armorClass": 9}, faces=[19, 3]).result.damage == 3
    assert refused(bx.use_magic_item, {"character": armed, "name": armed.items[0].id}) == "bx.charges"


def test_a_lifted_curse_lets_a_weapon_of_another_kind_come_to_hand():
    change = {
        "character": holding("cursed-sword-minus-1"),
        "addItems": [{"id": "mace-plus-1"}],
        "curseLifted": True,
    }
    freed = bx.equip(change).result.character
    assert bx.attack({"character": freed, "armorClass": 9}, faces=[19, 3]).result.damage == 3 + 1


def test_dispel_evil_frees_of_an_item_and_leaves_a_curse_with_no_cause():
    bran = holding("ring-of-weakness", conditions=[{"kind": "CURSED", "attack": -4}])
    casting = {"character": caster("CLERIC", 9, "dispel-evil"), "spell": "dispel-evil", "targets": [bran]}
    (freed,) = bx.cast_spell(casting).result.targets
    assert (freed.items[0].stowed, len(freed.conditions)) == (True, 1)


@pytest.mark.parametrize(
    ("wanted", "cursed"),
    [
        ("sword-plus-2-charm-person", {"items": [{"id": "cursed-sword-minus-1"}]}),
        ("plate-mail-plus-1", {"items": [{"id": "cursed-chainmail-minus-1"}]}),
        ("shield-plus-1", {"equipment": {"shield": True, "shieldBonus": -2, "curseRevealed": True}}),
    ],
)
def test_an_order_for_an_item_that_a_curse_keeps_off_is_refused_when_it_is_given(wanted, cursed):
    items = [*cursed.get("items", []), {"id": wanted, "stowed": True}]
    fight = fight_of([adventurer(**cursed | {"items": items})], [monster("orc", hp=4)])["fight"]
    order = {"fight": fight, "order": {"who": "Bran", "item": wanted}}
    assert refused(bx.give_order, order) == "bx.cursed-armour"


def test_of_items_that_look_alike_the_one_that_no_curse_keeps_off_is_taken():
    looks = {"identified": False, "stowed": True}
    bran = holding("cursed-sword-minus-1", {"id": "sword-plus-1"} | looks, {"id": "axe-plus-1"} | looks)
    worn = bx.equip({"character": bran, "wear": ["weapon"]}).result.character
    used = bx.use_magic_item({"character": bran, "name": "weapon"}).result.character
    assert worn.items == used.items
    assert [item.id for item in worn.items if not item.stowed] == ["axe-plus-1", "cursed-sword-minus-1"]


def sapped(*items, strength, penalty):
    lost = {"kind": "SAPPED", "rounds": 480, "attack": penalty, "damage": penalty}
    return holding(*items, abilities={"strength": strength}, conditions=[lost])


def damage_of_a_4(sheet):
    return bx.attack({"character": sheet, "armorClass": 9}, faces=[19, 4]).result.damage


def test_lost_strength_counts_from_the_score_that_items_now_give():
    gauntlets = "gauntlets-of-ogre-power"
    off = {"character": sapped(gauntlets, strength=12, penalty=-1), "stow": [gauntlets]}
    bare = bx.equip(off).result.character
    assert damage_of_a_4(bare) == 4  # Strength 11
    assert damage_of_a_4(bx.equip({"character": bare, "wear": [gauntlets]}).result.character) == 4 + 2  # 17
    weak = sapped("ring-of-weakness", strength=13, penalty=0)
    casting = {"character": caster("CLERIC", 6, "remove-curse"), "spell": "remove-curse", "targets": [weak]}
    assert damage_of_a_4(bx.cast_spell(casting).result.targets[0]) == 4  # 12


def test_lost_strength_counts_from_a_score_that_a_curse_rolls_again():
    def rerolled(reader, *faces):
        reading = {"character": reader, "scroll": "CURSE", "curse": "PRIME_REQUISITE_REROLLED"}
        return bx.read_scroll(reading, faces=faces).result.character

    assert damage_of_a_4(rerolled(sapped(strength=13, penalty=-1), 4, 4, 3)) == 4  # Strength 10
    assert damage_of_a_4(rerolled(sapped(strength=12, penalty=0), 6, 6, 6)) == 4 + 2  # 17
    assert rerolled(holding(conditions=[{"kind": "SAPPED"}] * 3), 1, 1, 1).hp == 0


@pytest.mark.parametrize(
    ("spell", "readable"), [("cure-light-wounds", True), ("light", False), ("sleep", False)]
)
def test_a_scroll_of_spells_that_only_clerics_have_is_in_no_cipher(spell, readable):
    odo = holding({"id": "scroll-of-1-spell", "powers": [{"spell": spell}]}, character_class="CLERIC")
    (scroll,) = bx.equip({"character": odo, "dropItems": ["scroll-of-1-spell"]}).result.dropped_items
    assert scroll.identified is readable


def test_what_a_disintegrated_monster_carried_is_no_spoil():
    mia = {"name": "Mia", "characterClass": "MAGIC_USER", "level": 11, "armorClass": 9, "hp": 20}
    ogre = {"monster": {"id": "ogre", "treasure": ["T"]}, "hp": 20}
    sides = {
        "party": {"combatants": [mia | {"spells": [{"id": "disintegrate"}]}]},
        "monsters": {"combatants": [ogre], "surprised": True},
        "orders": [{"who": "Mia", "spell": "disintegrate"}],
    }
    won = bx.spoils({"fight": bx.combat_round(sides, faces=[1]).result.fight}, faces=[]).result
    assert (won.value_gp, won.monster_xp) == (0, 125)


def test_a_second_displacer_cloak_adds_nothing_to_a_save():
    items = [{"id": "displacer-cloak"}, {"id": "displacer-cloak"}, {"id": "ring-of-protection"}]
    wearer = {"characterClass": "FIGHTER", "maxHp": 8, "hp": 8, "items": items}
    assert bx.save({"character": wearer, "category": "SPELLS"}, faces=[10]).result.total == 10 + 2 + 1
