"""Which side a spell or an item falls on, while a fight lasts and once it is won."""

import pytest

from arbitre import bx
from arbitre.errors import NotAllowed
from tests.rulesets.bx.builders import IDLE, STILL, adventurer, caster, fight_of, monster, under

ORC = monster("orc", hp=30)
SLEEPER = ORC | under("ASLEEP", rounds=100)
ZED = caster("MAGIC_USER", 1, "sleep", name="Zed")
LULLS = {"who": "Zed", "spell": "sleep"}


def played(party, foes, *orders, **fields):
    """Every die shows 3, so every save fails."""
    return bx.combat_round(fight_of(party, foes, STILL, *orders, **fields), faces=[3] * 40, seed="a").result


def kinds(combatant):
    return [each.kind for each in (combatant.character or combatant).conditions]


def casts(spell, **fields):
    return {"who": "Mia", "spell": spell} | fields


@pytest.mark.parametrize(
    ("character_class", "spell", "kept"),
    [
        ("MAGIC_USER", "dispel-magic", 1),
        ("MAGIC_USER", "control-weather", 1),
        ("CLERIC", "dispel-evil", 1),
        ("CLERIC", "raise-dead", 1),
        ("CLERIC", "continual darkness", 1),
        ("MAGIC_USER", "light", 0),
        ("MAGIC_USER", "knock", 0),
    ],
)
def test_once_the_fight_is_won_a_spell_that_helps_no_friend_is_kept(character_class, spell, kept):
    mia = caster(character_class, 12, spell.replace(" darkness", "-light"), **under("HASTED", casterLevel=5))
    after = played([ZED, mia], [ORC], LULLS, casts(spell), outdoors=True)
    assert len(after.party.combatants[1].character.memorized) == kept
    assert "HASTED" in kinds(after.party.combatants[1])
    assert kinds(after.monsters.combatants[0]) == ["ASLEEP"]


def test_dispel_magic_still_frees_a_friend_once_the_fight_is_won():
    party = [ZED, caster("MAGIC_USER", 5, "dispel-magic"), adventurer(**under("PARALYZED", casterLevel=3))]
    after = played(party, [ORC], LULLS, casts("dispel-magic"))
    assert kinds(after.party.combatants[2]) == []
    assert kinds(after.monsters.combatants[0]) == ["ASLEEP"]


def test_an_ordered_attack_goes_to_a_sleeper_when_no_foe_fights():
    foes = [ORC | under("CHARMED"), SLEEPER]
    after = played([caster("MAGIC_USER", 1, "magic-missile")], foes, casts("magic-missile"))
    assert [each.hp for each in after.monsters.combatants] == [30, 26]


def test_but_not_to_one_who_has_just_fallen_asleep_on_a_tie():
    party = [ZED, caster("MAGIC_USER", 1, "magic-missile")]
    after = played(party, [ORC], IDLE, LULLS, casts("magic-missile"), first="BOTH")
    assert kinds(after.monsters.combatants[0]) == ["ASLEEP"]


def test_harm_cannot_be_aimed_at_an_invisible_friend():
    mia, bran = caster("MAGIC_USER", 5, "magic-missile", "fly"), adventurer(**under("INVISIBLE"))
    order = casts("magic-missile", target="Bran")
    with pytest.raises(NotAllowed):
        played([mia, bran], [ORC], IDLE, order)
    seen = played([mia | under("SEES_INVISIBLE"), bran], [ORC], IDLE, order)
    assert seen.party.combatants[1].character.hp == 4
    helped = played([mia, bran], [ORC], IDLE, casts("fly", target="Bran"))
    assert "FLYING" in kinds(helped.party.combatants[1])


@pytest.mark.parametrize(
    ("magic", "kind", "on_its_user"),
    [
        ({"item": "wand-of-paralysation"}, "PARALYZED", []),
        ({"item": "drums-of-panic"}, "AFRAID", []),
        ({"spell": "sleep"}, "ASLEEP", []),
        ({"spell": "phantasmal-force"}, "UNCONSCIOUS", ["UNCONSCIOUS"]),
    ],
)
def test_only_a_burst_spreads_from_a_friend_to_its_user(magic, kind, on_its_user):
    items = [{"id": "wand-of-paralysation"}, {"id": "drums-of-panic"}]
    mia = caster("MAGIC_USER", 3, "sleep", "phantasmal-force", items=items)
    after = played([mia, adventurer()], [ORC], IDLE, {"who": "Mia", "target": "Bran"} | magic)
    assert [kinds(each) for each in after.party.combatants] == [on_its_user, [kind]]


@pytest.mark.parametrize(
    ("known", "spell"), [("light", "darkness"), ("continual-light", "continual darkness")]
)
def test_darkness_with_no_target_blinds_a_foe_or_frees_a_friend(known, spell):
    odo, lit = caster("CLERIC", 7, known), adventurer(**under("LIT", cause="Light"))
    after = played([odo, lit], [ORC], IDLE, casts(spell))
    assert [kinds(each) for each in after.party.combatants] == [[], ["LIT"]]
    assert kinds(after.monsters.combatants[0]) == ["BLIND"]
    after = played([odo, adventurer(**under("BLIND", cause="Light"))], [ORC], IDLE, casts(spell))
    assert kinds(after.party.combatants[1]) == kinds(after.monsters.combatants[0]) == []


def test_silence_with_no_target_prefers_a_caster():
    odo = caster("CLERIC", 4, "silence-15-radius")
    after = played([odo], [ORC, {"character": ZED}], IDLE, casts("silence"))
    assert [kinds(each) for each in after.monsters.combatants] == [[], ["SILENCED"]]
    assert kinds(played([odo], [ORC], IDLE, casts("silence")).monsters.combatants[0]) == ["SILENCED"]


@pytest.mark.parametrize("spell", ["light", "phantasmal-force"])
@pytest.mark.parametrize("eyeless", ["green-slime", "yellow-mould", "grey-ooze", "black-pudding"])
def test_what_has_no_eyes_is_neither_blinded_nor_fooled(spell, eyeless):
    order = casts(spell, target="monsters")
    after = played([caster("MAGIC_USER", 3, spell)], [monster(eyeless, hp=9)], IDLE, order)
    assert not {"BLIND", "UNCONSCIOUS"} & set(kinds(after.monsters.combatants[0]))


@pytest.mark.parametrize("step", [1, -1])
def test_on_a_tie_no_cleric_cures_the_hold_that_falls_on_him(step):
    sheets = [caster("CLERIC", 4, "cure-light-wounds"), caster("CLERIC", 4, "hold-person", name="Zed")]
    ours, theirs = ([{"character": each}] for each in sheets[::step])
    orders = casts("cure-light-wounds"), {"who": "Zed", "spell": "hold-person"}
    after = played(ours, theirs, *orders, first="BOTH")
    mia, _ = (after.party.combatants + after.monsters.combatants)[::step]
    assert kinds(mia) == ["PARALYZED"]
