"""What a named monster's own entry changes in an encounter, and who sees in the dark."""

import pytest

from arbitre import bx
from arbitre.errors import BadInput, LimitExceeded
from tests.referee import Refused, case, cases
from tests.rulesets.bx.builders import adventurer, monster, under

READY = {"party": "AWARE", "monsters": "AWARE", "meters": 9}
AMBUSH = {"monsters": "AWARE", "meters": 9, "attitude": "ATTACKS"}
SEER = adventurer(**under("SEES_INVISIBLE"))
BLIND_SEER = adventurer(conditions=[{"kind": "SEES_INVISIBLE"}, {"kind": "BLIND"}])


def shaped(form):
    return under("POLYMORPHED", form=form)


def meeting(*ids, sheet=None):
    return {"characters": [sheet or adventurer()], "foes": [monster(id, hp=5) for id in ids]}


# fmt: off
test_named_foes = cases(
    case("zombies attack on sight, and lose the initiative with no roll", "initiative monster-reaction",
         bx.encounter, meeting("zombie") | READY, [], {"first": "PARTY", "attitude": "ATTACKS"}),
    case("a pit viper wins it with no roll", "initiative", bx.encounter,
         meeting("pit-viper") | READY, [6, 6], {"first": "MONSTERS", "attitude": "FRIENDLY"}),
    case("a minotaur attacks on sight", "monster-reaction", bx.encounter,
         meeting("minotaur") | READY, [1, 6], {"first": "MONSTERS", "attitude": "ATTACKS"}),
    case("a mixed group rolls both", "initiative monster-reaction", bx.encounter,
         meeting("zombie", "acolyte") | READY, [1, 6, 6, 6], {"first": "MONSTERS", "attitude": "FRIENDLY"}),
    *(case(f"one who sees the invisible has the usual chance against {id}", "surprise", bx.encounter,
           meeting(id, sheet=SEER) | AMBUSH, [3, 2, 1], {"partySurprised": False})
      for id in ("invisible-stalker", "pixie")),
    case("but not when blind", "surprise", bx.encounter,
         meeting("invisible-stalker", sheet=BLIND_SEER) | AMBUSH, [5], {"partySurprised": True}),
    case("nor against camouflage", "surprise", bx.encounter,
         meeting("crab-spider", sheet=SEER) | AMBUSH, [4], {"partySurprised": True}),
    case("a party in a bugbear's form surprises on 3", "surprise", bx.encounter,
         meeting("orc", sheet=adventurer(**shaped("bugbear"))) | {"meters": 9, "attitude": "ATTACKS"},
         [6, 3], {"freeRound": "PARTY"}),
    case("as it does on a day of travel", "surprise", bx.travel_day,
         {"party": [adventurer(**shaped("bugbear"))], "guided": True}, [1, 6, 3, 2],
         {"encounters.0.monstersSurprised": True}),
    case("one in a cloud giant's is surprised only on 1", "surprise", bx.encounter,
         meeting("bugbear", sheet=adventurer(**shaped("cloud-giant"))) | AMBUSH, [2, 2, 1],
         {"partySurprised": False}),
    *(case(f"{id} attacks this party on sight", "monster-reaction", bx.encounter,
           meeting(id, sheet=sheet) | READY, [1, 6], {"attitude": "ATTACKS"})
      for id, sheet in (("giant-crab", None), ("goblin-king", adventurer(characterClass="DWARF")),
                        ("kobold", adventurer(**shaped("gnome-leader"))))),
    case("goblins roll for anyone but a dwarf", "monster-reaction", bx.encounter,
         meeting("goblin") | READY, [1, 6, 6, 6], {"attitude": "FRIENDLY"}),
    *(case(f"{id} has the temper of its form", "monster-reaction", bx.encounter,
           meeting() | {"foes": [monster(id, hp=5) | shaped(form)]} | READY, faces, {"attitude": attitude})
      for id, form, faces, attitude in (("minotaur", "mule", [1, 6, 6, 6], "FRIENDLY"),
                                        ("ogre", "minotaur", [1, 6], "ATTACKS"))),
    *(case(f"a thief who is {kind} listens like anyone", "listen-at-door", bx.search,
           {"sought": "NOISE", "searchers": [{"character": adventurer(characterClass="THIEF", **under(kind))}] * 2},
           [2, 1], {"foundBy": [1]})
      for kind in ("AFRAID", "CONFUSED")),
    case("so does one in plate mail", "listen-at-door", bx.search,
         {"sought": "NOISE", "searchers": [{"character": adventurer("THIEF", equipment={"armor": "PLATE_MAIL"})}] * 2},
         [2, 1], {"foundBy": [1]}),
    case("a sleeping minotaur does not act first, and will not wake as a friend", "initiative monster-reaction",
         bx.encounter, meeting() | {"foes": [monster("minotaur", hp=5) | under("ASLEEP")], "meters": 9}, [1],
         {"freeRound": None, "first": "PARTY", "attitude": "ATTACKS"}),
    case("a paralysed party acts after even a zombie", "initiative", bx.encounter,
         meeting("zombie", sheet=adventurer(**under("PARALYZED"))) | READY, [], {"first": "MONSTERS"}),
    *(case(f"no one meets only {what}", "", bx.encounter, meeting() | {"foes": [foe]}, [], Refused(rule))
      for what, foe, rule in (("corpses", monster("orc", hp=0), "damage-and-death"),
                              ("statues", monster("orc", hp=5) | under("PETRIFIED"), "condition"))),
    *(case(f"a charmed {what} still keeps watch", "surprise", bx.encounter,
           meeting() | {"foes": [foe], "meters": 9, "attitude": "UNCERTAIN"}, [1, 6], {"monstersSurprised": False})
      for what, foe in (("monster", monster("orc", hp=5) | under("CHARMED")),
                        ("sheet", {"character": adventurer(name="Bo", **under("CHARMED"))}))),
    case("a mummy's form halves a spell that has no element", "monster-immunities", bx.save,
         {"character": adventurer(**shaped("mummy")), "category": "SPELLS", "damage": 6}, [1], {"damageTaken": 3}),
)
# fmt: on


@pytest.mark.parametrize(
    ("who", "sees"),
    [
        ({"characterClass": "MAGIC_USER", "level": 1, "armorClass": 9}, False),
        ({"characterClass": "ELF", "level": 1, "armorClass": 9}, True),
        (monster("medium"), False),
        (monster("elf"), True),
        (monster("orc"), True),
    ],
)
def test_only_infravision_aims_a_spell_from_magical_darkness(who, sees):
    caster = (
        who | {"hp": 8, "action": "CAST", "spell": {"id": "magic-missile"}} | under("DARKENED", rounds=50)
    )
    foes = {"combatants": [monster("ogre", hp=25)], "surprised": True}
    after = bx.combat_round({"party": {"combatants": [caster]}, "monsters": foes}, seed="3").result.fight
    assert (after.monsters.combatants[0].hp < 25) is sees


@pytest.mark.parametrize(("damage", "curable"), [(7, True), (8, False)])
def test_a_cure_for_poison_cannot_undo_a_deadly_wound(damage, curable):
    bite = {"character": adventurer(hp=8), "category": "DEATH", "poison": True, "damage": damage}
    dead = bx.save(bite, faces=[1]).result.character
    assert (dead.hp, bool(dead.conditions)) == (0, curable)


@pytest.mark.parametrize("face", [1, 20])
def test_it_can_when_the_damage_is_itself_poison(face):
    spores = {
        "character": adventurer(hp=8),
        "category": "DEATH",
        "poison": True,
        "element": "POISON",
        "damage": 8,
    }
    dead = bx.save(spores, faces=[face]).result.character
    assert (dead.hp, [each.kind for each in dead.conditions]) == (0, ["POISONED"])


@pytest.mark.parametrize(
    ("rounds", "resists", "left"), [(90, None, 10), (None, None, 0), (None, "FIRE", 100)]
)
def test_a_day_burns_for_as_long_as_its_turns_do(rounds, resists, left):
    fire = {"kind": "DOUSED", "damageEachRound": "1", "element": "FIRE", "rounds": rounds}
    sheet = adventurer(hp=100, maxHp=100, conditions=[fire, {"kind": "RESISTANT", "element": resists}])
    turn = bx.dungeon_turn({"party": [sheet], "wanderingChance": 0}).result
    turn = bx.dungeon_turn({"party": turn.party, "wanderingChance": 0}).result
    day = bx.travel_day({"party": [sheet], "guided": True, "wanderingChecks": 0}).result
    rest = bx.heal({"character": sheet, "days": 365, "interruptedDays": 365}).result
    assert (turn.party[0].hp, day.party[0].hp, rest.hp) == (left, left, left)


def test_a_harm_too_long_to_roll_is_refused():
    sheet = adventurer(hp=700, maxHp=700, **under("DOUSED", damageEachRound="1"))
    with pytest.raises(LimitExceeded, match="600 times"):
        bx.heal({"character": sheet, "days": 1})


def test_a_hated_people_must_be_known():
    with pytest.raises(BadInput, match=r"foes\.0\.monster\.hates"):
        bx.encounter(meeting() | {"foes": [{"monster": {"id": "orc", "hates": "zzzz"}}]})
