"""Spells that take a choice, and those whose effect shows in another operation."""

import pytest

from arbitre import bx
from arbitre.engine import dump
from arbitre.errors import BadInput, NotAllowed
from tests.referee import case, cases, refused
from tests.rulesets.bx.builders import IDLE, adventurer, caster, fight_of, monster


def cast(spell, faces=(), sheet=None, **choices):
    mia = caster("MAGIC_USER", 12, spell, hp=30) | (sheet or {})
    return bx.cast_spell({"character": mia, "spell": spell} | choices, faces=list(faces)).result


@pytest.mark.parametrize(("use", "safe", "high"), [("scant", 50, 75), ("moderate", 80, 90), (None, 95, 99)])
def test_a_teleport_lands_on_the_ground_above_it_or_inside_it(use, safe, high):
    fates = ([safe], [safe + 1, 2, 3, 4], [high, 1, 6], [high + 1])
    assert [cast("teleport", faces, use=use).character.hp for faces in fates] == [30, 23, 24, 0]


@pytest.mark.parametrize(
    ("spell", "choice"),
    [
        ("teleport", {"use": "vague"}),
        ("sleep", {"use": "deep"}),
        ("sleep", {"form": "orc"}),
        ("polymorph-others", {"form": "orgre"}),
    ],
)
def test_a_choice_that_the_spell_does_not_offer_is_refused(spell, choice):
    with pytest.raises(BadInput, match=next(iter(choice))):
        cast(spell, **choice)


def polymorph(form, faces):
    mia = caster("MAGIC_USER", 9, "polymorph-others", "dispel-magic")
    order = {"who": "Mia", "spell": "polymorph-others", "form": form}
    return bx.combat_round(fight_of([mia], [monster("ogre", hp=19)], order), faces=faces).result.fight


def test_a_polymorphed_ogre_kicks_as_a_mule_with_its_own_hit_points_until_that_is_dispelled():
    # A mule needs 9 against AC 9, and deals 1d4. An ogre needs 6, and deals 1d10.
    fight = polymorph("mule", [1, 8])
    assert (fight.party.combatants[0].character.hp, fight.monsters.combatants[0].hp) == (20, 19)
    again = {"fight": dump(fight) | {"first": "PARTY"}}
    kicked = bx.combat_round(again | {"orders": [{"who": "Mia", "action": "WAIT"}]}, faces=[9, 4])
    assert kicked.result.party.combatants[0].character.hp == 16
    dispel = {"who": "Mia", "spell": "dispel magic", "target": "Ogre"}
    clubbed = bx.combat_round(again | {"orders": [dispel]}, faces=[6, 10])
    assert clubbed.result.party.combatants[0].character.hp == 10


@pytest.mark.parametrize(("form", "faces", "changed"), [("treant", [1, 1, 1], 1), ("stone-giant", [1], 0)])
def test_a_new_form_has_at_most_twice_the_hit_dice(form, faces, changed):
    assert len(polymorph(form, faces).monsters.combatants[0].conditions) == changed


def test_a_polymorphed_character_saves_as_its_form_and_does_nothing_of_its_own():
    mule = dump(cast("polymorph-others", targets=[adventurer()], use="willing", form="mule").targets[0])
    save = {"character": mule, "category": "DEATH"}
    assert [bx.save(save, faces=[face]).result.success for face in (13, 14)] == [False, True]
    assert refused(bx.attack, {"character": mule}) == "bx.condition"


def in_weather(use, faces, *orders):
    archer = adventurer(equipment={"weapons": ["LONG_BOW"]})
    party, weather = (
        [caster("MAGIC_USER", 12, "control-weather"), archer],
        {"who": "Mia", "spell": "control-weather", "use": use},
    )
    call = fight_of(
        party,
        [monster("orc", hp=8)],
        weather,
        {"who": "Bran", "action": "WAIT"},
        IDLE,
        outdoors=True,
        meters=100,
    )
    fight = dump(bx.combat_round(call, faces=[]).result.fight) | {"first": "PARTY"}
    return bx.combat_round({"fight": fight, "orders": list(orders)}, faces=faces).result.fight


def test_rain_takes_2_from_a_shot():
    # 13 hits an orc, at a long bow's medium range.
    assert [in_weather("rain", faces, IDLE).monsters.combatants[0].hp for faces in ([14], [15, 3])] == [8, 5]


def test_a_high_wind_stops_arrows_and_halves_movement():
    assert in_weather("wind", []).meters == 100 - 18 - 18


def test_infravision_reaches_18_metres():
    mia = dump(cast("infravision").character)
    assert [bx.sight({"character": mia, "meters": far}).result.visible for far in (18, 19)] == [True, False]


def test_one_who_breathes_water_cannot_drown():
    mia = dump(cast("water-breathing").character)
    assert not bx.swim({"character": mia, "drowningPercent": 100}, faces=[]).result.drowns


def test_read_magic_deciphers_an_arcane_scroll_and_nothing_else():
    scroll = {"id": "scroll-of-1-spell", "identified": False}
    items = [scroll | {"reservedFor": magic} for magic in ("ARCANE", "DIVINE")] + [
        {"id": "potion-of-speed", "identified": False}
    ]
    assert [item.identified for item in cast("read-magic", sheet={"items": items}).character.items] == [
        True,
        False,
        False,
    ]


def test_silence_stays_on_one_creature():
    call = fight_of(
        [caster("CLERIC", 4, "silence")],
        [monster("orc", hp=4, count=2)],
        {"who": "Mia", "spell": "silence"},
        IDLE,
    )
    assert [len(orc.conditions) for orc in bx.combat_round(call, faces=[1]).result.monsters.combatants] == [
        1,
        0,
    ]


MIA = caster("MAGIC_USER", 12, "teleport", "polymorph-others", hp=30)
SCANT = {"spell": "teleport", "use": "scant"}
MULE = {"spell": "polymorph-others", "use": "willing", "form": "mule"}
HOP = {"name": "Hop", "level": 1, "effects": [{"aim": "SELF", "removes": True, "tooHigh": 1, "tooLow": 1}]}


def ordered(choice):
    return fight_of([MIA], [monster("orc", hp=4)], {"who": "Mia"} | choice, IDLE)


# fmt: off
test_choices = cases(
    case("scant knowledge kills on 76", "effect", bx.cast_spell, {"character": MIA} | SCANT, [76], {"character.hp": 0}),
    case("so it does in a fight", "effect", bx.combat_round, ordered(SCANT), [76], {"partyDeaths": 1}),
    case("the willing do not save", "condition", bx.cast_spell, {"character": MIA} | MULE, [],
         {"character.conditions.0.form": "mule"}),
    case("nor do they in a fight", "condition", bx.combat_round, ordered(MULE), [],
         {"party.combatants.0.character.conditions.0.form": "mule"}),
    case("a spell of your own can drop its caster", "falling", bx.cast_spell,
         {"character": caster("ELF", 1, HOP), "spell": "Hop"}, [99, 1, 5], {"character.hp": 15}),
    case("or bury it", "effect", bx.cast_spell, {"character": caster("ELF", 1, HOP), "spell": "Hop"}, [100],
         {"character.hp": 0}),
    case("with no order, a cleric cures the first who is badly hurt", "effect", bx.combat_round,
         fight_of([adventurer(maxHp=20), caster("CLERIC", 2, "cure-light-wounds", hp=9, maxHp=20)],
                  [monster("orc", hp=4)], {"who": "Bran", "action": "WAIT"}, IDLE), [3],
         {"party.combatants.0.character.hp": 12, "party.combatants.1.character.hp": 9}),
)
# fmt: on


def reading(spell, **choices):
    scroll = {"id": "scroll-of-1-spell", "powers": [{"spell": spell}]}
    return {"character": caster("MAGIC_USER", 1, hp=30, items=[scroll]), "name": scroll["id"]} | choices


@pytest.mark.parametrize(("use", "hp"), [("scant", 0), ("moderate", 30), (None, 30)])
def test_a_scroll_of_teleport_runs_the_risk_of_its_use(use, hp):
    assert bx.use_magic_item(reading("teleport", use=use), faces=[76]).result.character.hp == hp


@pytest.mark.parametrize(("use", "faces"), [("willing", []), (None, [1])])
def test_a_scroll_of_polymorph_others_gives_the_form_that_is_named(use, faces):
    call = reading("polymorph-others", targets=[adventurer()], use=use, form="mule")
    assert bx.use_magic_item(call, faces=faces).result.targets[0].conditions[0].form == "mule"


@pytest.mark.parametrize("choice", [{"use": "scant"}, {"form": "mule"}])
@pytest.mark.parametrize(
    "item",
    [
        {"id": "scroll-of-1-spell", "powers": [{"spell": "fly"}]},
        {"id": "potion-of-speed"},
        {"id": "ring-of-protection", "stowed": True},
    ],
)
def test_a_choice_that_the_item_does_not_offer_is_refused(item, choice):
    call = {"character": caster("MAGIC_USER", 1, items=[item]), "name": item["id"]} | choice
    with pytest.raises(BadInput, match=f"input.{next(iter(choice))}:"):
        bx.use_magic_item(call)


@pytest.mark.parametrize(("level", "limit"), [(7, "who died today"), (8, "dead for 4 days or less")])
def test_a_raising_that_comes_too_late_gives_the_limit(level, limit):
    call = {"character": caster("CLERIC", level, "raise-dead"), "spell": "raise-dead", "daysDead": 5}
    with pytest.raises(NotAllowed, match=limit):
        bx.cast_spell(call | {"targets": [adventurer() | {"hp": 0}]})
