"""Spells and items, where they meet other names, other owners, darkness, stone and time."""

import pytest

from arbitre import bx
from arbitre.errors import NotAllowed
from tests.referee import refused

OGRE = {"combatants": [{"monster": {"id": "ogre"}, "hp": 20}], "surprised": True}
LEAST_XP = {"FIGHTER": 16_000, "CLERIC": 200_000, "MAGIC_USER": 750_000}
LEVELS = {"FIGHTER": 5, "CLERIC": 9, "MAGIC_USER": 12}


def sheet(of_class, *conditions, **fields):
    return {
        "characterClass": of_class,
        "level": LEVELS.get(of_class, 1),
        "xp": LEAST_XP.get(of_class, 0),
        "maxHp": 30,
        "hp": 20,
        "conditions": [{"kind": each} if isinstance(each, str) else each for each in conditions],
    } | fields


def casting(of_class, spell, target=None, *conditions, **fields):
    caster = sheet(of_class, *conditions, **{"memorized": [{"id": spell}]} | fields)
    return {"character": caster, "spell": spell, "targets": [target] if target else []}


def round_of(character, **order):
    party = {"combatants": [{"character": character | {"name": "Mia"}}]}
    return {"party": party, "monsters": OGRE, "orders": [{"who": "Mia", **order}]}


def scroll(spell, **fields):
    return {"id": "scroll-of-1-spell", "powers": [{"spell": spell}], "reservedFor": "ARCANE"} | fields


def kinds(character):
    return [each.kind for each in character.conditions]


def test_the_draining_sword_leaves_the_least_experience_of_the_new_level():
    sword = "sword-plus-1-energy-drain"
    wielder = sheet("ELF", items=[{"id": sword, "charges": 5}])
    use = {"character": wielder, "name": sword, "targets": [sheet("FIGHTER")]}
    (victim,) = bx.use_magic_item(use, faces=[4]).result.targets
    assert (victim.level, victim.xp) == (4, 8000)


def test_a_scroll_is_readable_only_by_those_who_have_deciphered_it():
    def handed(giver, taker):
        dropped = bx.equip({"character": giver, "dropItems": ["scroll-of-1-spell"]}).result.dropped_items
        return bx.equip({"character": sheet("ELF", name=taker), "addItems": dropped}).result.character

    tam = handed(sheet("ELF", name="Mia", items=[scroll("shield")]), "Tam")
    assert refused(bx.use_magic_item, {"character": tam, "name": "scroll"}) == "bx.scroll-use"
    read = bx.use_magic_item({"character": handed(tam, "Mia"), "name": "scroll-of-1-spell"})
    assert kinds(read.result.character) == ["SHIELDED"]


def test_of_two_items_with_one_name_the_one_that_can_do_the_job_is_used():
    reader = sheet("ELF", items=[scroll("sleep"), scroll("shield", identified=False), scroll("shield")])
    read = bx.use_magic_item({"character": reader, "name": "scroll-of-1-spell", "power": "shield"})
    assert [(item.powers[0].spell, item.identified) for item in read.result.character.items] == [
        ("sleep", True),
        ("shield", False),
    ]


def test_a_cursed_sword_rules_out_a_staff_s_blow():
    elf = sheet("ELF", items=[{"id": "cursed-sword-minus-1"}, {"id": "staff-of-striking"}])
    assert refused(bx.combat_round, round_of(elf, item="staff-of-striking")) == "bx.magic-weapons"


@pytest.mark.parametrize(("third", "armor_class"), [("ring-of-1-2-wishes", 8), ("ring-of-spell-storing", 9)])
def test_a_ring_whose_magic_is_spent_is_no_third_ring(third, armor_class):
    wearer = sheet("ELF", items=[{"id": third, "charges": 0}, {"id": "ring-of-fire-resistance"}])
    worn = bx.equip({"character": wearer, "addItems": [{"id": "ring-of-protection"}]})
    assert worn.result.character.armor_class == armor_class


def test_only_magic_items_save_against_a_fireball():
    items = [{"id": "treasure-map-i"}, {"id": "wand-of-cold", "charges": 0}, {"id": "potion-of-healing"}]
    blast = casting("MAGIC_USER", "fireball", sheet("FIGHTER", hp=1, items=items))
    (victim,) = bx.cast_spell(blast, faces=[1] * 13 + [20]).result.targets
    assert [item.id for item in victim.items] == ["potion-of-healing"]


def test_read_magic_deciphers_nothing_in_the_dark():
    reading = casting("ELF", "read-magic", None, "DARKENED", items=[scroll("sleep", identified=False)])
    assert not bx.cast_spell(reading).result.character.items[0].identified


DARKNESS = {"kind": "DARKENED", "rounds": 60}


@pytest.mark.parametrize(
    "missile",
    [
        casting("ELF", "magic-missile", sheet("FIGHTER"), "DARKENED"),
        casting("MAGIC_USER", "magic-missile", sheet("FIGHTER"), DARKNESS),
        casting("MAGIC_USER", "magic-missile", sheet("FIGHTER", DARKNESS)),
    ],
)
def test_magical_darkness_hides_a_spell_s_target(missile):
    assert refused(bx.cast_spell, missile) == "bx.cast-spell"


def test_infravision_and_light_get_through_plain_darkness():
    missile = casting("ELF", "magic-missile", sheet("FIGHTER"), DARKNESS)
    assert bx.cast_spell(missile, faces=[3]).result.targets[0].hp == 16
    assert (
        not bx.cast_spell(casting("CLERIC", "light", sheet("FIGHTER", DARKNESS))).result.targets[0].conditions
    )


def test_in_a_fight_too_those_who_cannot_see_aim_no_magic():
    ring = {"id": "ring-of-spell-storing", "powers": [{"spell": "light"}]}
    for fight in (
        round_of(sheet("ELF", "DARKENED", memorized=[{"id": "magic-missile"}]), spell="magic missile"),
        round_of(sheet("FIGHTER", "BLIND", items=[ring]), item=ring["id"], target="Ogre"),
    ):
        with pytest.raises(NotAllowed):
            bx.combat_round(fight, faces=[])


@pytest.mark.parametrize(("own", "other"), [(["SWALLOWED"], []), ([], ["SWALLOWED"])])
def test_no_spell_passes_through_a_belly(own, other):
    cure = casting("CLERIC", "cure-light-wounds", sheet("FIGHTER", *other), *own)
    assert bx.cast_spell(cure, faces=[]).result.targets[0].hp == 20


def test_a_swallowed_thief_opens_no_lock():
    attempt = {"character": sheet("THIEF", "SWALLOWED"), "skill": "OPEN_LOCKS"}
    assert refused(bx.thief_skill, attempt) == "bx.condition"


@pytest.mark.parametrize(
    ("spell", "ill"),
    [("cure-disease", "DISEASED"), ("neutralize-poison", "POISONED"), ("remove-curse", "CURSED")],
)
def test_no_cure_reaches_a_statue(spell, ill):
    cure = casting("CLERIC", spell, sheet("FIGHTER", "PETRIFIED", ill))
    assert kinds(bx.cast_spell(cure).result.targets[0]) == ["PETRIFIED", ill]


def test_the_raised_are_rid_of_the_poison_that_killed_them():
    body = sheet("FIGHTER", {"kind": "POISONED", "rounds": 10}, hp=0)
    assert kinds(bx.cast_spell(casting("CLERIC", "raise-dead", body)).result.targets[0]) == ["WEAK"]


@pytest.mark.parametrize("spell", ["control-weather", "wall-of-stone", "wall-of-fire"])
def test_weather_and_walls_do_not_follow_their_victim_for_ever(spell):
    (victim,) = bx.cast_spell(casting("MAGIC_USER", spell, sheet("FIGHTER"))).result.targets
    assert victim.conditions
    assert not bx.heal({"character": victim, "days": 1}, faces=[1]).result.character.conditions


def test_a_spell_given_by_the_name_of_its_reverse_is_that_reverse():
    name = "Cause Light Wounds"
    harm = casting("CLERIC", name, sheet("FIGHTER"), memorized=[{"name": name, "level": 1}])
    assert bx.cast_spell(harm, faces=[3]).result.targets[0].hp == 16
    fought = bx.combat_round(round_of(harm["character"], spell=name), faces=[20, 3]).result.fight
    assert fought.monsters.combatants[0].hp == 16


def test_darkness_cancels_a_light_that_was_memorised_under_another_name():
    light = casting("CLERIC", "lumière", sheet("FIGHTER"), memorized=[{"name": "lumière", "level": 1}])
    (lit,) = bx.cast_spell(light).result.targets
    darkness = casting("CLERIC", "darkness", lit, memorized=[{"id": "light"}])
    assert not bx.cast_spell(darkness).result.targets[0].conditions


def owning(item, of_class, *conditions, **more):
    return {"character": sheet(of_class, *conditions, items=[{"id": item}]), "name": item} | more


DEALINGS = [
    (bx.memorize, "CLERIC", {"spells": []}),
    (bx.research, "CLERIC", {"project": "ITEM", "spellLevel": 1}),
    (bx.turn_undead, "CLERIC", {"hitDice": "1"}),
    (bx.thief_skill, "THIEF", {"skill": "OPEN_LOCKS"}),
    (bx.hire_retainer, "FIGHTER", {}),
    (bx.equip, "FIGHTER", {"add": {"gear": ["ROPE"]}, "pay": False}),
    (bx.equip, "FIGHTER", {"addItems": [{"id": "sword-plus-1"}]}),
]


@pytest.mark.parametrize("kind", ["CONFUSED", "AFRAID", "SWALLOWED"])
def test_the_confused_the_fleeing_and_the_swallowed_do_no_business(kind):
    for operation, of_class, input in DEALINGS:
        assert refused(operation, {"character": sheet(of_class, kind)} | input) == "bx.condition"


@pytest.mark.parametrize("kind", ["CONFUSED", "AFRAID"])
def test_the_confused_and_the_fleeing_work_no_magic_out_of_a_fight(kind):
    assert refused(bx.cast_spell, casting("MAGIC_USER", "shield", None, kind)) == "bx.condition"
    assert refused(bx.use_magic_item, owning("potion-of-speed", "FIGHTER", kind)) == "bx.condition"
    assert (
        refused(bx.read_scroll, {"character": sheet("ELF", kind), "scroll": "PROTECTION"}) == "bx.condition"
    )


def test_one_who_saves_against_confusion_drinks_in_that_round():
    drinker = sheet("FIGHTER", "CONFUSED", items=[{"id": "potion-of-healing"}])
    after = bx.combat_round(round_of(drinker, item="potion-of-healing"), faces=[20, 3]).result
    assert after.party.combatants[0].character.hp == 24


def test_a_wish_is_spoken_out_loud():
    assert refused(bx.use_magic_item, owning("sword-plus-1-wishes", "FIGHTER", "SILENCED")) == "bx.condition"


def test_a_shell_stops_even_the_spells_that_are_left_to_the_referee():
    cast = bx.cast_spell(casting("MAGIC_USER", "knock", None, "ANTI_MAGIC") | {"improves": ["SAVES"]}).result
    assert (cast.takes_effect, cast.improves, cast.character.memorized) == (False, (), ())
    assert not bx.use_magic_item(owning("wand-of-cold", "MAGIC_USER", "ANTI_MAGIC")).result.works
    reading = {"character": sheet("ELF", "ANTI_MAGIC"), "scroll": "ARCANE_SPELLS", "spells": ["Knock"]}
    assert bx.read_scroll(reading).text == "Knock is lost in the anti-magic shell"


@pytest.mark.parametrize("kind", ["ENTANGLED", "GRABBED", "CHOKING"])
def test_one_who_is_carried_off_by_magic_leaves_a_web_a_hold_or_a_cloud(kind):
    cast = bx.cast_spell(casting("MAGIC_USER", "dimension-door", sheet("FIGHTER", kind, "BLIND")))
    assert kinds(cast.result.targets[0]) == ["BLIND"]


def test_a_caster_teleports_out_of_a_belly():
    cast = bx.cast_spell(casting("MAGIC_USER", "teleport", None, "SWALLOWED"), faces=[1])
    assert kinds(cast.result.character) == []


def test_weather_ends_when_its_caster_casts_again_or_is_hurt():
    wind = {"kind": "WINDSWEPT", "by": "Mia", "casterLevel": 12}
    again = casting("MAGIC_USER", "haste", sheet("FIGHTER", wind), "CONCENTRATING", name="Mia")
    assert kinds(bx.cast_spell(again).result.targets[0]) == ["HASTED"]
    blow = casting("CLERIC", "cause light wounds", sheet("MAGIC_USER", "CONCENTRATING", name="Mia"), wind)
    assert kinds(bx.cast_spell(blow).result.character) == []


def test_a_potion_heals_only_the_living():
    bones = sheet("FIGHTER", {"kind": "POLYMORPHED", "form": "skeleton"})
    assert bx.use_magic_item(owning("potion-of-healing", "ELF", targets=[bones])).result.targets[0].hp == 20


@pytest.mark.parametrize("spell", [{"id": "curse"}, {"name": "Curse", "level": 4}])
def test_a_listed_spell_is_memorised_as_its_page_has_it(spell):
    page = {"id": "remove-curse", "reversedEffects": [{"condition": {"kind": "CURSED", "damage": -1}}]}
    morning = bx.memorize({"character": sheet("MAGIC_USER", spellBook=[page]), "spells": [spell]})
    assert morning.result.character.memorized[0].form()[0].condition.damage == -1


def named(name, reversed):
    return {"name": name, "level": 1, "reversible": True, "reversed": reversed}


@pytest.mark.parametrize("name", ["Light", "Darkness", "Ténèbres", "Glow"])
@pytest.mark.parametrize("held", [False, True])
def test_a_spell_that_is_only_named_is_cast_as_it_was_memorised(name, held):
    def cast(*memory):
        return {"character": sheet("MAGIC_USER", memorized=memory), "spell": name, "reversed": not held}

    assert refused(bx.cast_spell, cast(named(name, held))) == "bx.reversed-spells"
    (left,) = bx.cast_spell(cast(named(name, held), named(name, not held))).result.character.memorized
    assert left.reversed is held


@pytest.mark.parametrize("held", [False, True])
def test_an_order_gives_the_form_by_its_name_alone(held):
    order = round_of(sheet("ELF", memorized=[named("Darkness", held)]), spell="Darkness")
    assert "Mia casts Darkness" in bx.combat_round(order, seed="1").text


def test_of_two_pages_with_one_name_the_later_counts():
    book = [{"name": "Glow", "level": 1}, named("Glow", False)]
    morning = {"character": sheet("MAGIC_USER", spellBook=book), "spells": [named("Glow", True)]}
    assert bx.memorize(morning).result.character.memorized[0].reversed


def test_a_state_with_two_causes_is_told_once():
    use = owning("ring-of-invisibility", "FIGHTER", {"kind": "INVISIBLE", "cause": "a potion"})
    assert bx.use_magic_item(use).text.endswith("has 20 hp, and is invisible")
