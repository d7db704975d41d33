"""Whom a spell takes, and the dice that its steps name."""

import pytest

from arbitre import bx
from tests.referee import Refused, case, cases
from tests.rulesets.bx.builders import (
    IDLE,
    PARTY_FIRST,
    STILL,
    adventurer,
    battle,
    caster,
    fight_of,
    hero,
    monster,
    orc,
    them,
    under,
    us,
)  # fmt: skip

ROUND = bx.combat_round
DUMMY = orc(hp=20)
FAIL = 1
FIREBALL = [1] * 5


def cast(spell, foes, friends=(), of_class="MAGIC_USER", level=5, state=None, **order):
    mia = caster(of_class, level, spell) | (state or {})
    return fight_of([mia, *friends], foes, STILL, IDLE, {"who": "Mia", "spell": spell} | order)


def declared(spell, foes, **entry):
    mage = hero(characterClass="MAGIC_USER", level=5, spell=spell, **entry)
    return battle([mage], foes) | {"orders": [IDLE]}


# fmt: off
test_targets = cases(
    *(case(f"a fireball {order} catches a sleeper, and wakes it", "", ROUND,
           cast("fireball", [DUMMY, DUMMY | under("ASLEEP")], **order), [*FIREBALL, FAIL, FAIL],
           {them(1, "hp"): 15, them(1, "standing"): "FIGHTING"}) for order in ({}, {"target": "monster 1"})),
    case("but not one who is charmed", "", ROUND, cast("fireball", [DUMMY, DUMMY | under("CHARMED")]),
         [*FIREBALL, FAIL], {them(1, "hp"): 20}),
    case("it catches the invisible beside the rest", "", ROUND, cast("fireball", [DUMMY, DUMMY | under("INVISIBLE")]),
         [*FIREBALL, FAIL, FAIL], {them(1, "hp"): 15}),
    case("or where the order lists them", "", ROUND,
         cast("fireball", [DUMMY | under("INVISIBLE")], targets=["monster 1"]), [*FIREBALL, FAIL], {them(0, "hp"): 15}),
    case("but cannot be aimed at them", "", ROUND, cast("fireball", [DUMMY | under("INVISIBLE")]), [],
         Refused("orders")),
    case("nor can a missile", "", ROUND, cast("magic-missile", [DUMMY | under("INVISIBLE"), DUMMY]), [1],
         {them(1, "hp"): 18}),
    case("dispelling frees the whole side", "", ROUND,
         cast("dispel-magic", [DUMMY, DUMMY | under("ASLEEP", casterLevel=1), DUMMY | under("CHARMED", casterLevel=1)],
              target="monster 2"), [], {them(1, "standing"): "FIGHTING", them(2, "standing"): "FIGHTING"}),
    case("with no target, it frees a held friend and wakes no foe", "", ROUND,
         cast("dispel-magic", [DUMMY, DUMMY | under("ASLEEP", casterLevel=1)],
              [adventurer(**under("PARALYZED", casterLevel=1))]), [],
         {us(1, "standing"): "FIGHTING", them(1, "standing"): "DISABLED"}),
    case("but strips a foe sooner than a blessed friend", "", ROUND,
         cast("dispel-magic", [DUMMY | under("HASTED", casterLevel=1)],
              [adventurer(**under("BLESSED", casterLevel=1))]), [],
         {us(1, "character.conditions.length"): 1, them(0, "conditions.length"): 0}),
    case("dispelling passes a wall", "", ROUND,
         cast("dispel-magic", [DUMMY, DUMMY | under("WALLED_OFF", casterLevel=1)], target="monster 2"), [],
         {them(1, "standing"): "FIGHTING"}),
    case("which stops a missile", "orders", ROUND,
         cast("magic-missile", [DUMMY, DUMMY | under("WALLED_OFF")], target="monster 2"), [], Refused("orders")),
    case("no one touches a swallowed friend", "orders", ROUND,
         cast("cure-light-wounds", [DUMMY], [adventurer(**under("SWALLOWED"))], "CLERIC", target="Bran"), [],
         Refused("orders")),
    case("a swallowed caster reaches only what holds it", "", ROUND,
         cast("magic-missile", [DUMMY, DUMMY], state=under("SWALLOWED", by="monster 2")), [1], {them(1, "hp"): 18}),
    case("the entangled who save against dispel evil cannot flee", "", ROUND,
         cast("dispel-evil", [DUMMY, monster("ghoul", hp=9, **under("ENTANGLED"))], of_class="CLERIC", level=7), [20],
         {them(1, "standing"): "DISABLED"}),
    case("a named spell strikes so many from its target on, with one roll", "", ROUND,
         declared({"id": "fireball", "targets": 2}, [DUMMY | {"count": 3}], target=2),
         [*PARTY_FIRST, *FIREBALL, FAIL, FAIL], {them(0, "hp"): 15, them(1, "hp"): 20, them(2, "hp"): 15}),
    case("a number of targets overrides hit dice", "", ROUND,
         declared({"id": "sleep", "targets": 2}, [DUMMY | {"count": 3}]), [*PARTY_FIRST, 1, 1, 1, 1],
         {them(1, "standing"): "DISABLED", them(2, "standing"): "FIGHTING"}),
    case("no spell hurts a statue", "", ROUND,
         declared({"damage": "3"}, [DUMMY, DUMMY | under("PETRIFIED")], target=1), PARTY_FIRST, {them(1, "hp"): 20}),
    case("a ward counts against a spell given by its figures", "", ROUND,
         declared({"damage": "4", "save": "SPELLS"}, [DUMMY | under("WARDED")]), [*PARTY_FIRST, 15],
         {them(0, "hp"): 18}),
    case("sleep counts a goblin as one hit die, and 2+1 as two", "", ROUND,
         cast("sleep", [DUMMY | {"hitDice": "2+1"}, DUMMY | {"hitDice": "1-1", "count": 2}, DUMMY | {"hitDice": "3"}]),
         [2, 2, 1, 1, 1, 1], {them(0, "standing"): "DISABLED", them(3, "standing"): "FIGHTING"}),
    *(case(f"level {level} has {missiles} missiles", "", ROUND, cast("magic-missile", [DUMMY], level=level),
           [1] * missiles, {them(0, "hp"): 20 - 2 * missiles}) for level, missiles in ((10, 3), (11, 5))),
)
# fmt: on


@pytest.mark.parametrize(
    ("round", "rolled"),
    [
        (
            cast("sleep", [DUMMY | {"count": 2}]),
            ["Sleep: 2d8 for the hit dice affected gives 4.", "Sleep: 4d4 for the duration gives 8 turns."],
        ),
        (cast("fireball", [DUMMY]), ["Fireball: 5 × 1d6 for the damage gives 10."]),
        (cast("magic-missile", [DUMMY]), ["Magic Missile: 1d6+1 for the damage gives 3."]),
        (cast("fly", [DUMMY]), ["Fly: 1d6+5 for the duration gives 7 turns."]),
        (cast("mirror-image", [DUMMY]), ["Mirror Image: 1d4 for the images gives 2."]),
        (cast("light", [DUMMY]), []),
        (
            cast("hold-person", [monster("orc", hp=4, count=2)], of_class="CLERIC"),
            ["Hold Person: 1d4 for the creatures affected gives 2."],
        ),
        (
            cast("cure-light-wounds", [DUMMY], of_class="CLERIC"),
            ["Cure Light Wounds: 1d6+1 for the healing gives 3."],
        ),
    ],
)
def test_a_step_names_the_dice_of_each_figure(round, rolled):
    assert [step.text for step in ROUND(round, faces=[2] * 9).steps if " gives " in step.text] == rolled


def test_a_step_tells_of_each_missile_meant_for_a_foe_that_an_earlier_one_killed():
    answer = ROUND(cast("magic-missile", [monster("orc", hp=2), DUMMY], level=6, target="Orc"), faces=[1])
    lost = "Magic Missile: one missile is lost, as Orc has already fallen."
    assert [step.text for step in answer.steps][-3:] == ["Orc dies.", lost, lost]


GOLEM, TROLL = monster("bone-golem", hp=30), monster("troll", hp=30)
CONFUSED = under("CONFUSED", cause="Confusion", rounds=11, casterLevel=7)
CURSED = under("CURSED", cause="Curse", attack=-4, casterLevel=7)

# fmt: off
test_a_spell_with_no_target_is_not_wasted = cases(
    case("Hold Monster passes over a golem, and the troll saves alone at -2", "", ROUND,
         cast("hold monster", [GOLEM, TROLL], level=9), [15], {them(1, "standing"): "DISABLED"}),
    case("so it does with no order", "", ROUND,
         fight_of([caster("MAGIC_USER", 9, "hold monster")], [GOLEM, TROLL], IDLE), [15],
         {them(1, "standing"): "DISABLED"}),
    case("Sleep takes the ogre, and not the gargoyle", "", ROUND,
         cast("sleep", [monster("gargoyle", hp=20), monster("ogre", hp=20)]), [1] * 6,
         {them(1, "standing"): "DISABLED"}),
    case("a Magic Missile is not spent on a black pudding", "", ROUND,
         cast("magic missile", [monster("black-pudding", hp=40), DUMMY]), [3], {them(1, "hp"): 16}),
    case("but it goes to the one who is named", "", ROUND,
         cast("magic missile", [monster("black-pudding", hp=40), DUMMY], target="Black pudding"), [3],
         {them(1, "hp"): 20}),
    case("Confusion takes the one who is not yet confused", "", ROUND,
         cast("confusion", [DUMMY | CONFUSED, DUMMY], level=7), [3, 4, 3, 4],
         {them(1, "conditions.0.kind"): "CONFUSED"}),
    case("a second Curse gives -2 to saves", "", ROUND,
         cast("curse", [DUMMY | CURSED], of_class="CLERIC", level=7), [FAIL], {them(0, "conditions.1.saves"): -2}),
)
# fmt: on


ROTTING = adventurer(level=4, hp=3, maxHp=20, **under("DISEASED"))
RAISED = adventurer(level=4, hp=1, maxHp=20, **under("WEAK", bedRest=True, rounds=1000))
SHELLED = adventurer(level=4, hp=3, maxHp=20, **under("ANTI_MAGIC"))
WOUNDED = adventurer(level=4, hp=6, maxHp=20, name="Ada")
SICK = adventurer(**under("WEAK", element="POISON", rounds=1000))
DYING = adventurer(name="Ada", **under("POISONED", fatal=True, rounds=1))
JUST_DEAD = adventurer(name="Ada", hp=0, **under("POISONED", rounds=5))

# fmt: off
test_a_cure_goes_where_it_is_needed = cases(
    *(case(f"healing {order} passes over {who}", "", ROUND,
           cast("cure light wounds", [DUMMY], [friend, WOUNDED], "CLERIC", **order), [4], {us(2, "character.hp"): 11})
      for who, friend in (("the diseased", ROTTING), ("the newly raised", RAISED), ("an anti-magic shell", SHELLED))
      for order in ({}, {"target": "party"})),
    case("but not one who is named", "", ROUND,
         cast("cure light wounds", [DUMMY], [ROTTING, WOUNDED], "CLERIC", target="Bran"), [],
         {us(2, "character.hp"): 6}),
    *(case(f"Neutralize Poison saves {who} before the sick", "", ROUND,
           cast("neutralize poison", [DUMMY], [SICK, friend], "CLERIC", 9), [], {us(2, "character.hp"): hp})
      for who, friend, hp in (("the dying", DYING, 8), ("the dead", JUST_DEAD, 1))),
    case("so it does with no order", "", ROUND,
         fight_of([caster("CLERIC", 9, "neutralize poison"), SICK, DYING], [DUMMY], IDLE, STILL | {"who": "Ada"}),
         [], {us(2, "character.hp"): 8}),
)
# fmt: on


@pytest.mark.parametrize(
    ("spell", "aim", "faces", "caught"),
    [
        ("web", {"target": "monster 6"}, [1, 1], [1, 2, 3, 6]),
        ("confusion", {"target": "monster 6"}, [1, 1, 1], [1, 2, 6]),
        ("confusion", {"targets": ["monster 6"]}, [], [6]),
        ("hold-person", {"target": "monster 6"}, [FAIL], [6]),
    ],
)
def test_a_spell_for_several_foes_spreads_from_its_target(spell, aim, faces, caught):
    orcs = [monster("orc", hp=4, name=f"monster {number}") for number in range(1, 7)]
    sides = {
        "party": {"combatants": [{"character": caster("MAGIC_USER", 7, spell)}]},
        "monsters": {"combatants": orcs, "surprised": True},
    }
    answer = ROUND(sides | {"orders": [{"who": "Mia", "spell": spell} | aim]}, faces=faces)
    assert [at for at, each in enumerate(answer.result.monsters.combatants, 1) if each.conditions] == caught


@pytest.mark.parametrize(
    ("targets", "left"),
    [
        (["Ogre"] * 4 + ["Orc 1"], [12, 18, 20]),
        (["Ogre", "Orc 2", "Orc 2", "Orc 2", "Ogre"], [16, 20, 14]),
        (["Orc 2", "Orc", "Ogre"], [18, 16, 16]),
    ],
)
def test_each_name_in_targets_gets_a_magic_missile(targets, left):
    foes = [monster("ogre", hp=20), monster("orc", hp=20, count=2)]
    answer = ROUND(cast("magic-missile", foes, level=11, targets=targets), faces=[1] * 5)
    assert [each.hp for each in answer.result.monsters.combatants] == left
