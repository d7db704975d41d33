"""Spells and items of the compendium, where they meet another rule."""

import pytest

from arbitre import bx
from arbitre.errors import NotAllowed
from tests.referee import case, cases
from tests.rulesets.bx.builders import IDLE, adventurer, caster, fight_of, holding, monster, under


def casting(spell, target, id=None, by="CLERIC"):
    return {"character": caster(by, 9, id or spell), "spell": spell, "targets": [target]}


def cast(spell, target, faces=(), **more):
    return bx.cast_spell(casting(spell, target, **more), faces=list(faces)).result.targets[0]


@pytest.mark.parametrize(
    ("spell", "by", "kind"),
    [
        ("hold-person", "CLERIC", "PARALYZED"),
        ("hold-person", "ELF", "PARALYZED"),
        ("charm-person", "ELF", "CHARMED"),
    ],
)
def test_a_human_of_any_level_is_a_person(spell, by, kind):
    assert [each.kind for each in cast(spell, adventurer(level=9), [1], by=by).conditions] == [kind]


def test_a_humanoid_above_4_plus_1_hit_dice_is_no_person():
    order = {"who": "Mia", "spell": "hold-person"}
    fight = fight_of([caster("CLERIC", 4, "hold-person")], [monster("hobgoblin-king", hp=22)], order, IDLE)
    assert not bx.combat_round(fight, faces=[]).result.monsters.combatants[0].conditions


@pytest.mark.parametrize(
    ("spell", "id", "by", "kind", "cause", "ends"),
    [
        ("light", None, "CLERIC", "DARKENED", "Darkness", True),
        ("light", None, "CLERIC", "DARKENED", None, True),
        ("light", None, "ELF", "BLIND", "Darkness", True),
        ("light", None, "CLERIC", "BLIND", "Spitting cobra", False),
        ("light", None, "ELF", "DARKENED", "Continual Darkness", False),
        ("continual-light", None, "CLERIC", "DARKENED", "Continual Darkness", True),
        ("darkness", "light", "CLERIC", "LIT", "Light", True),
        ("darkness", "light", "CLERIC", "LIT", "Continual Light", False),
        ("continual darkness", "continual-light", "CLERIC", "LIT", "Continual Light", True),
        ("remove quest", "quest", "CLERIC", "COMPELLED", "Quest", True),
        ("remove quest", "quest", "CLERIC", "COMPELLED", "Geas", False),
        ("dispel-evil", None, "CLERIC", "CURSED", "Curse", False),
    ],
)
def test_a_spell_cancels_only_its_own_opposite(spell, id, by, kind, cause, ends):
    after = cast(spell, adventurer(**under(kind, cause=cause)), id=id, by=by)
    assert (kind not in [each.kind for each in after.conditions]) is ends


RING_AND_CURSE = holding("ring-of-weakness", **under("CURSED", cause="Curse"))
STORED = holding({"id": "ring-of-spell-storing", "powers": [{"spell": "light"}]}, character_class="ELF")
DAWN = {"name": "Dawn", "level": 1, "effects": [{"aim": "SELF", "cures": ["DARKENED"], "undoes": ["Dusk"]}]}
RAISED = adventurer(hp=1, maxHp=8, **under("WEAK", bedRest=True, rounds=100))

# fmt: off
test_where_rules_meet = cases(
    case("Dispel Evil frees of an item only", "", bx.cast_spell, casting("dispel-evil", RING_AND_CURSE), [],
         {"targets.0.items.0.stowed": True, "targets.0.conditions.0.kind": "CURSED"}),
    case("a spell of one's own leaves what it does not undo", "", bx.cast_spell,
         {"character": caster("ELF", 1, DAWN, **under("DARKENED")), "spell": "Dawn"}, [],
         {"character.conditions.length": 1}),
    case("a ring's Light lasts the cleric's 12 turns on an elf", "", bx.use_magic_item,
         {"character": STORED, "name": "ring-of-spell-storing"}, [], {"character.conditions.0.rounds": 720}),
    case("one who was raised keeps 1 hit point at a new level", "", bx.level_up, {"character": RAISED, "xp": 2000}, [5],
         {"character.hp": 1, "character.maxHp": 13}),
)
# fmt: on


@pytest.mark.parametrize(
    ("victim", "rounds"),
    [
        (adventurer(**under("GIANT_STRENGTH")), 2),
        (holding("girdle-of-giant-strength"), 2),
        (holding("gauntlets-of-ogre-power"), 7 * 60),
    ],
)
def test_a_giant_s_strength_tears_a_web_in_two_rounds(victim, rounds):
    assert cast("web", victim, [3, 4], by="ELF").conditions[-1].rounds == rounds


@pytest.mark.parametrize(("kind", "item"), [("WEAK", "horn-of-blasting"), ("BLIND", "wand-of-cold")])
def test_one_who_cannot_attack_cannot_do_so_with_an_item(kind, item):
    user = holding(item, "ring-of-invisibility", character_class="ELF", **under(kind))
    with pytest.raises(NotAllowed, match="attack"):
        bx.use_magic_item({"character": user, "name": item})
    assert bx.use_magic_item({"character": user, "name": "ring-of-invisibility"}).result.works


@pytest.mark.parametrize(
    "strike",
    [
        lambda sheet, weapon: bx.attack({"character": sheet, "weapon": weapon}, seed="1"),
        lambda sheet, weapon: bx.combat_round(
            fight_of([sheet], [monster("ogre")], {"who": "Bran", "weapon": weapon}), seed="1"
        ),
    ],
)
def test_a_cursed_sword_is_used_whenever_it_can_be(strike):
    def armed(**sword):
        arms = {"weapons": ["MACE", "SLING"]}
        return holding({"id": "cursed-sword-minus-1"} | sword, name="Bran", equipment=arms)

    for sheet, weapon in ((armed(), "SWORD"), (armed(), "SLING"), (armed(identified=False), "MACE")):
        strike(sheet, weapon)
    with pytest.raises(NotAllowed, match="Cursed Sword -1"):
        strike(armed(), "MACE")


def test_silence_stops_an_offer_of_hire():
    with pytest.raises(NotAllowed):
        bx.hire_retainer({"character": adventurer(**under("SILENCED"))})
