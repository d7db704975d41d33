"""Monsters in a round. One side is surprised, so the faces are those of the other side's attacks alone."""

from random import Random

import pytest

from arbitre import bx, compendium
from arbitre.engine import dump
from tests.referee import BadField, case, cases, played
from tests.rulesets.bx.transcripts import says, transcripts

# Unarmoured, and saves on 12 against death, 14 against paralysis, 15 against breath and 16 against spells.
ADA = {"name": "Ada", "characterClass": "FIGHTER", "level": 3, "xp": 5000, "maxHp": 30, "hp": 30,
       "hpByLevel": [10, 10, 10]}  # fmt: skip
BO = ADA | {"name": "Bo"}
ELF = {"name": "Ada", "characterClass": "ELF", "maxHp": 30, "hp": 30}
HALFLING = ELF | {"characterClass": "HALFLING"}
HER, HIM, IT = "party.combatants.0.character.", "party.combatants.1.character.", "monsters.combatants.0."
ROUND = bx.combat_round


def beast(monster, **entry):
    """An entry goes in as homebrew, so that the test of idle inputs can vary each of its fields."""
    fields = dump(bx.Monster.named(monster)) | {"id": None} if isinstance(monster, str) else monster
    return {"monster": fields, "hp": 20} | entry


def against(monster, *sheets, **entry):
    """The monster has the round to itself."""
    party = [{"character": sheet} for sheet in sheets or [ADA]]
    return {
        "party": {"combatants": party, "surprised": True},
        "monsters": {"combatants": [beast(monster, **entry)]},
    }


def struck(monster, by, **entry):
    """Someone has the round to strike the monster."""
    attacker = {"name": "Ada", "hitDice": "1", "armorClass": 9, "hp": 30} | by
    return {
        "party": {"combatants": [attacker]},
        "monsters": {"combatants": [beast(monster, **entry)], "surprised": True},
        "orders": [{"who": "Ada", "spell": "Test"}] if "spells" in by else [],
    }


def casts(**effect):
    return {"spells": [{"name": "Test", "level": 1, "effects": [effect]}]}


def held(kind, damage):
    return ADA | {"conditions": [{"kind": kind, "by": "It", "damageEachRound": damage}]}


def afar(meters, battle, **more):
    return {"fight": battle | {"meters": meters}} | more


def drained(**victim):
    return against("wight") | {
        "party": {"combatants": [{"hp": 20, "armorClass": 9} | victim], "surprised": True}
    }


def wolves(living, dead):
    pack = [beast("wolf", count=living), beast("wolf", count=dead, hp=0)]
    return against("wolf") | {"monsters": {"combatants": pack}}


FIRE = casts(damage="10", element="FIRE")
SLEEP = casts(condition={"kind": "ASLEEP"})

# fmt: off
test_attacks = cases(
    case("a ghoul's claw paralyses for 2d4 turns, and it turns to the next foe", "", ROUND,
         against("ghoul", ADA, BO), [9, 2, 13, 1, 2, 9, 3, 14, 8],
         {HER + "hp": 28, HER + "conditions.0.kind": "PARALYZED", HER + "conditions.0.rounds": 180,
          "party.combatants.0.standing": "DISABLED", HIM + "hp": 27, HIM + "conditions": []}),
    case("elves do not even save", "", ROUND, against("ghoul", ELF), [9, 1, 9, 1, 9, 1],
         {HER + "hp": 27, HER + "conditions": []}),
    case("a viper's poison kills", "", ROUND, against("pit-viper"), [9, 1, 11], {"partyDeaths": 1}),
    case("a crab spider's takes 1d4 turns, and the save has +2", "", ROUND, against("crab-spider"), [9, 1, 9, 3],
         {HER + "conditions.0.fatal": True, HER + "conditions.0.rounds": 180, "partyDeaths": 0}),
    case("so a 10 is enough", "", ROUND, against("crab-spider"), [9, 1, 10], {HER + "conditions": []}),
    case("a bee dies of its sting", "", ROUND, against("killer-bee"), [10, 1, 12], {"monsterDeaths": 1}),
    case("one rat bite in twenty calls for a save", "", ROUND, against("giant-rat"), [10, 1, 1, 11],
         {HER + "conditions.0.kind": "SICKENED"}),
    case("five rats bite as one", "", ROUND, against("rat", count=9), [10, 6, 2], {HER + "hp": 24}),
    case("a cockatrice turns to stone", "", ROUND, against("cockatrice"), [6, 1, 13],
         {HER + "conditions.0.kind": "PETRIFIED", "winner": "MONSTERS"}),
    case("a wight takes a level, to the middle of the one below", "energy-drain", ROUND, against("wight"), [8],
         {HER + "level": 2, HER + "maxHp": 20, HER + "xp": 3000}),
    case("one who has no sheet stays drained", "", ROUND, drained(characterClass="THIEF", level=4), [8],
         {"party.combatants.0.level": 3, "party.combatants.0.maxHp": 15}),
    case("as does a printed line", "", ROUND, drained(hitDice="4+1*"), [8], {"party.combatants.0.hitDice": "3+1*"}),
    case("and a monster, which is worth as much as before", "", ROUND, drained(monster={"id": "ogre"}), [8],
         {"party.combatants.0.monster.hitDice": "3+1", "party.combatants.0.monster.xp": 125}),
    case("a spectre takes two, to the start", "", ROUND, against("spectre"), [5, 1],
         {HER + "level": 1, HER + "hp": 9, HER + "xp": 0}),
    case("a shadow takes Strength, and 8 gives -1", "", ROUND,
         against("shadow", ADA | {"abilities": {"strength": 9}}), [8, 1],
         {HER + "conditions.0.kind": "SAPPED", HER + "conditions.0.rounds": 480, HER + "conditions.0.damage": -1}),
    case("with none left, the victim is gone", "", ROUND,
         against("shadow", ADA | {"abilities": {"strength": 3}, "conditions": [{"kind": "SAPPED"}] * 2}), [8, 1],
         {"partyDeaths": 1}),
    case("both paws bring a hug", "monster-attacks", ROUND, against("black-bear"),
         [7, 1, 7, 1, 6, 4, 5], {HER + "hp": 19}),
    case("one does not", "", ROUND, against("black-bear"), [7, 1, 6, 7, 1], {HER + "hp": 28}),
    case("a stirge dives at +2, and latches on", "", ROUND, against("stirge"), [8, 2],
         {HER + "hp": 28, HER + "conditions.0.kind": "GRABBED", IT + "state.hasAttacked": True}),
    case("it dives only once", "", ROUND, against("stirge", state={"hasAttacked": True}), [8], {HER + "hp": 30}),
    case("then it drinks without a roll", "", ROUND, against("stirge", held("GRABBED", "1d3"), name="It"), [3],
         {HER + "hp": 27}),
    case("each tentacle holds for itself", "", ROUND, against("giant-octopus", held("GRABBED", "1d3"), name="It"),
         [3, 1, *[2] * 7, 3], {HER + "hp": 26, HER + "conditions.length": 2}),
    case("a worm swallows on 4 more than it needs", "", ROUND, against("purple-worm"), [6, 1, 1],
         {HER + "conditions.0.kind": "SWALLOWED", HER + "conditions.0.attack": -4}),
    case("and not on 3 more", "", ROUND, against("purple-worm"), [5, 1, 1, 1], {HER + "conditions": []}),
    case("a killer whale swallows a halfling on a 20", "", ROUND, against("killer-whale", HALFLING), [20, 1],
         {HER + "conditions.0.kind": "SWALLOWED"}),
    case("and no one larger", "", ROUND, against("killer-whale"), [20, 1], {HER + "conditions": []}),
    case("a hydra loses a head for each 8 hit points", "", ROUND, against("hydra", hp=17), [6, 1] * 3,
         {HER + "hp": 27}),
    case("an elephant tramples on 3 in 4, at +4", "", ROUND,
         against("elephant", ADA | {"equipment": {"armor": "PLATE_MAIL"}}),
         [3, 5, 1, 1, 1, 1], {HER + "hp": 26}),
    case("a charge doubles the damage", "", ROUND, afar(19, against("triceratops") | {"outdoors": True}),
         [2, 1, 2, 3], {HER + "hp": 18}),
    case("a berserker has +2 against people", "", ROUND, against("berserker"), [7, 1], {HER + "hp": 29}),
    case("a scorpion's claw gives its sting +2", "", ROUND, against("giant-scorpion"), [7, 1, 6, 5, 1, 12],
         {HER + "hp": 28}),
    case("a cyclops throws rocks from afar, at -2", "", ROUND, afar(60, against("cyclops")), [4, 1, 2, 3],
         {HER + "hp": 24}),
    case("four wolves have morale 8", "", ROUND, wolves(3, 1), [4, 4, 1, 1, 1], {"winner": "UNDECIDED"}),
    case("three have only 6", "", ROUND, wolves(2, 1), [3, 4], {"winner": "PARTY"}),
    case("and so has a pack that is under half", "", ROUND, wolves(2, 3), [3, 4], {"winner": "PARTY"}),
    case("a homebrew monster has the same riders", "", ROUND,
         against({"name": "Adder", "hitDice": "1", "armorClass": 7,
                  "attacks": [{"form": "BITE", "riders": [{"effect": {"kills": True}, "onFace": 19}]}]}),
         [19], {"partyDeaths": 1}),
)
test_powers = cases(
    case("a dragon opens with its breath, for its hit points, halved by a save", "", ROUND,
         against("red-dragon", ADA, BO, hp=21), [14, 15], {HER + "hp": 9, HIM + "hp": 20, IT + "state.used": [1]}),
    case("then it is even odds", "", ROUND, against("red-dragon", state={"used": [1]}), [1, 1],
         {HER + "hp": 10, IT + "state.used": [2]}),
    case("after three breaths it has only claws and teeth", "", ROUND, against("red-dragon", state={"used": [3]}),
         [2, 1, 1, 1], {HER + "hp": 29}),
    case("a hellhound breathes on one foe, on 2 in 6", "", ROUND, against("hellhound", ADA, BO), [2, 1, 2, 3, 14],
         {HER + "hp": 24, HIM + "hp": 30}),
    case("a gorgon breathes when it is told to", "", ROUND,
         afar(0, against("gorgon"), orders=[{"who": "gorgon", "attack": "BREATH"}]), [13],
         {HER + "conditions.0.kind": "PETRIFIED"}),
    case("a basilisk's gaze takes all in melee, before its bite", "", ROUND, against("basilisk", ADA, BO),
         [13, 14, 1], {HER + "conditions.0.kind": "PETRIFIED", HIM + "conditions": []}),
    case("whoever closes in meets the gaze before striking, and an archer behind does not", "", ROUND,
         afar(6, struck("basilisk", {}) | {"party": {"combatants": [{"character": ADA}, {"character": BO}]}},
              orders=[{"who": "Bo", "action": "WAIT"}]), [13],
         {HER + "conditions.0.kind": "PETRIFIED", HIM + "conditions": [], IT + "hp": 20}),
    case("nor does the second rank", "", ROUND, against("basilisk", ADA, BO) | {"abreast": 1}, [14, 1],
         {HIM + "conditions": []}),
    case("averted eyes are safe, at -4 to hit", "", ROUND,
         afar(0, struck("basilisk", {}), orders=[{"who": "Ada", "eyes": "AVERTED"}]), [18],
         {IT + "hp": 20, "fight.party.combatants.0.eyes": "AVERTED"}),
    case("and give the monster +2", "", ROUND,
         against("medusa") | {"party": {"combatants": [{"character": ADA, "eyes": "AVERTED"}], "surprised": True}},
         [5, 3, 12], {HER + "hp": 27}),
    case("a mirror costs only 1", "", ROUND, struck("basilisk", {"eyes": "MIRROR"}), [16, 3], {IT + "hp": 17}),
    case("an order says who is caught in a breath", "", ROUND,
         afar(9, against("red-dragon", ADA, BO), orders=[{"who": "red dragon", "attack": "BREATH", "targets": ["Bo"]}]),
         [1], {HER + "hp": 30, HIM + "hp": 10}),
    case("a breath is no longer outdoors", "", ROUND, afar(45, against("green-dragon", speed=0) | {"outdoors": True}),
         [], {HER + "hp": 30}),
    case("the blind are safe from it", "", ROUND, against("basilisk", ADA | {"conditions": [{"kind": "BLIND"}]}),
         [1], {HER + "conditions.length": 1}),
    case("a salamander's heat burns with no roll", "", ROUND, against("flame-salamander"), [5, 1, 1, 1],
         {HER + "hp": 25}),
    case("harpies sing as one", "", ROUND, against("harpy", ADA, BO, count=2), [15, 16, *[1] * 6],
         {HER + "conditions.0.kind": "CHARMED", HIM + "conditions": []}),
    case("and whoever has resisted is safe", "", ROUND, against("harpy", state={"facedBy": [0]}), [1, 1, 1],
         {HER + "conditions": []}),
    case("ten nixies cast one charm", "", ROUND,
         afar(0, against("nixie", count=10), orders=[{"who": "nixie", "attack": "MAGIC"}]), [15],
         {HER + "conditions.0.kind": "CHARMED"}),
)
test_immunities = cases(
    case("steel does not hurt a wraith", "", ROUND, struck("wraith", {}), [20], {IT + "hp": 20}),
    case("silver does half", "monster-immunities", ROUND, struck("wraith", {"silver": True}), [20, 5], {IT + "hp": 18}),
    case("magic does it all", "", ROUND, struck("wraith", {"weaponBonus": 1}), [20, 5], {IT + "hp": 14}),
    case("a mummy takes half of a fire", "", ROUND, struck("mummy", FIRE), [], {IT + "hp": 15}),
    case("a black pudding takes only fire", "", ROUND, struck("black-pudding", {"weaponBonus": 1}), [20, 5],
         {IT + "hp": 20}),
    case("which hurts it", "", ROUND, struck("black-pudding", FIRE), [], {IT + "hp": 10}),
    case("a fire giant takes none", "", ROUND, struck("fire-giant", FIRE), [], {IT + "hp": 20}),
    case("a red dragon saves against magical fire without a roll", "", ROUND,
         struck("red-dragon", casts(damage="10", element="FIRE", save="SPELLS")), [], {IT + "hp": 15}),
    case("a torch does nothing to a hellhound", "", ROUND, struck("hellhound", {"weapon": "TORCH"}), [20, 3],
         {IT + "hp": 20}),
    case("the undead do not sleep", "", ROUND, struck("skeleton", SLEEP), [], {IT + "conditions": []}),
    case("nor does a living statue", "", ROUND, struck("crystal-living-statue", SLEEP), [], {IT + "conditions": []}),
    case("a warp beast is at -2 to be hit", "", ROUND, struck("warp-beast", {}), [16], {IT + "hp": 20}),
    case("and saves at +2", "", ROUND,
         struck("warp-beast", casts(damage="10", save="SPELLS")), [12], {IT + "hp": 15}),
    case("green slime takes no roll to hit", "", ROUND, struck("green-slime", {"weapon": "TORCH"}), [3],
         {IT + "hp": 17}),
)
test_regeneration = cases(
    case("a thoul regains 1 each round", "regeneration", ROUND, struck("thoul", {}, maxHp=24), [1], {IT + "hp": 21}),
    case("a troll waits three rounds", "", ROUND, struck("troll", {}, maxHp=30, state={"roundsHurt": 1}), [1],
         {IT + "hp": 20}),
    case("then regains 3", "", ROUND, struck("troll", {}, maxHp=30, state={"roundsHurt": 2}), [1], {IT + "hp": 23}),
    case("but not what was burnt", "", ROUND,
         struck("troll", {}, maxHp=30, state={"roundsHurt": 2, "lastingDamage": 9}), [1], {IT + "hp": 21}),
    case("slain by steel, it will rise in 2d6 rounds", "", ROUND, struck("troll", {}, hp=1, maxHp=30), [20, 1, 3, 4],
         {IT + "state.risesIn": 7}),
    case("slain by fire, it will not", "", ROUND, struck("troll", FIRE, hp=1, maxHp=30), [],
         {IT + "state.risesIn": None, "monsterDeaths": 1}),
    case("it rises with what it has regained", "", ROUND,
         struck("troll", {}) | {"monsters": {"surprised": True, "combatants": [
             beast("troll", hp=0, maxHp=30, state={"risesIn": 1, "roundsHurt": 3}), beast("troll")]}},
         [1], {IT + "hp": 12, IT + "standing": "FIGHTING"}),
)
# fmt: on


def test_zombies_strike_last_and_vipers_first_whatever_the_initiative():
    def battle(monster):
        party = {"combatants": [{"hitDice": "1", "armorClass": 9, "hp": 1}]}
        return {"party": party, "monsters": {"combatants": [beast(monster, hp=1)]}}

    assert played(ROUND, battle("zombie"), [1, 6, 20, 1]).winner == "PARTY"
    assert played(ROUND, battle("pit-viper"), [6, 1, 20, 1]).winner == "MONSTERS"


def _party(random):
    level = random.choice((1, 4, 8))
    classes = random.sample(("FIGHTER", "CLERIC", "ELF", "HALFLING", "THIEF", "MAGIC_USER"), 3)
    scores = dict.fromkeys(
        ("strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"), 12
    )
    made = (
        {"name": each.title(), "characterClass": each, "level": level, "abilities": scores}
        for each in classes
    )
    return [
        {"character": bx.create_character(each, seed=str(random.random())).result.character} for each in made
    ]


@pytest.mark.rule("bx.named-monsters")
def test_every_monster_fights_by_id_just_as_it_does_as_homebrew_and_says_what_is_left():
    random = Random(1)
    parties = [_party(random) for _ in range(6)]
    for monster in compendium("bx", "monsters"):
        party, meters = {"combatants": random.choice(parties)}, random.choice((0, 12, 40))

        def fought(given, party=party, meters=meters, seed=monster.id):
            monsters = {"combatants": [{"monster": given, "count": 2}]}
            fight = {"party": party, "monsters": monsters, "meters": meters}
            return bx.fight({"fight": fight, "maxRounds": 6}, seed=seed)

        named, homebrew = fought({"id": monster.id}), fought(dump(monster) | {"id": None})
        assert named.draws == homebrew.draws, monster.id
        said = any(monster.left_to_referee in step.text for step in named.steps if monster.left_to_referee)
        assert said == (monster.automation != "FULL"), monster.id
        bx.combat_round({"fight": dump(named.result.fight)}, seed=monster.id)


# fmt: off
def made(**fields):
    return {"name": "It", "hitDice": "1", "armorClass": 9} | fields


def biting(**fields):
    return made(attacks=[{"form": "BITE", "damage": "1"} | fields])


def ill(*kinds):
    return [{"kind": kind} for kind in kinds]


RING = ADA | {"items": [{"id": "ring-of-fire-resistance"}]}
KILLS = {"effect": {"kills": True}}
SPRAY = {"form": "SPRAY", "effect": {"damage": "5"}}
SAPPED = HER + "conditions."
test_more_specials = cases(
    case("a breath is no ordinary fire", "", ROUND, against("red-dragon", RING), [12], {HER + "hp": 10}),
    case("a ring takes 1 off each of its dice", "", ROUND, against("hellhound", RING), [2, 1, 2, 6, 1],
         {HER + "hp": 23}),
    case("a mummy's rot heals ten times slower", "", ROUND, against("mummy"), [9, 1],
         {HER + "conditions.0.restDays": 10}),
    case("the oldest loss of Strength bears the latest penalty", "", ROUND,
         against("shadow", ADA | {"abilities": {"strength": 9}}, count=2),
         [8, 1, 8, 1], {SAPPED + "0.attack": 0, SAPPED + "1.attack": -1, SAPPED + "0.rounds": 480,
         SAPPED + "1.rounds": 480}),
    case("Strength 1 is no worse than 3", "", ROUND, against("shadow", ADA | {"abilities": {"strength": 4}}, count=3),
         [8, 1] * 3,
         {SAPPED + "0.attack": 0, SAPPED + "1.attack": 0, SAPPED + "2.attack": -1, "partyDeaths": 0}),
    *(case(f"a harpy that is {kind} does not sing", "", ROUND, against("harpy", conditions=ill(kind)), 1,
           {HER + "conditions": []})
      for kind in ("SILENCED", "STUNNED")),
    case("the silenced still hear it", "", ROUND, against("harpy", ADA | {"conditions": ill("SILENCED")}), [1],
         {HER + "conditions.1.kind": "CHARMED"}),
    case("its charm hangs on the singer", "", ROUND, against("harpy", name="It"), [1], {HER + "conditions.0.by": "It"}),
    case("Wisdom counts against a song", "", ROUND, against("harpy", ADA | {"abilities": {"wisdom": 13}}),
         [15, 1, 1, 1],
         {HER + "conditions": [], IT + "state.facedBy": [0]}),
    case("and not against a bite", "", ROUND, against("pit-viper", ADA | {"abilities": {"wisdom": 13}}), [9, 1, 11],
         {"partyDeaths": 1}),
    case("a troll of stone does not mend", "", ROUND,
         struck("troll", {}) | {"monsters": {"surprised": True, "combatants": [
             beast("troll", maxHp=30, state={"roundsHurt": 5}, conditions=ill("PETRIFIED")), beast("orc")]}}, [1],
             {IT + "hp": 20}),
    case("an unhurt troll starts its count anew", "", ROUND, struck("troll", {}, state={"roundsHurt": 5}), [1],
         {IT + "state.roundsHurt": 0}),
    case("one point is a wound", "", ROUND, struck("troll", {}, maxHp=21, state={"roundsHurt": 5}), [1],
         {IT + "hp": 21, IT + "state.roundsHurt": 0}),
    case("burns add up", "", ROUND, struck("troll", FIRE, maxHp=30, state={"lastingDamage": 4}), [],
         {IT + "state.lastingDamage": 14}),
    case("a wound that does not kill starts no count", "", ROUND, struck("troll", {}), [20, 1],
         {IT + "state.risesIn": None}),
    case("one that more than kills does", "", ROUND, struck("troll", {}, hp=1, maxHp=30), [20, 6, 1, 1],
         {IT + "state.risesIn": 2, IT + "state.roundsHurt": 0}),
    case("a slain troll counts down", "", ROUND,
         struck("troll", {}) | {"monsters": {"surprised": True, "combatants": [
             beast("troll", hp=0, maxHp=30, state={"risesIn": 3, "roundsHurt": 3}), beast("orc")]}}, [1],
         {IT + "hp": 0, IT + "state.risesIn": 2}),
    *(case(f"a rider on {when}, with a {face}", "", ROUND, against(biting(riders=[KILLS | when])), [face],
           {"partyDeaths": deaths})
      for when, face, deaths in (({"onFace": 15}, 14, 0), ({"onFace": 15}, 16, 1), ({"onMargin": 2}, 13, 1),
                                 ({"onFace": 19, "onMargin": 2}, 12, 1))),
    *(case(f"a run of {meters - 2} m", "", ROUND, afar(meters, against(biting(charge=True) | {"speed": 90})), [10],
           {HER + "hp": hp})
      for meters, hp in ((17, 29), (30, 28))),
    case("a run doubles nothing else", "", ROUND, afar(30, against(biting() | {"speed": 90})), [10], {HER + "hp": 29}),
    case("trampling gains nothing on an ogre", "", ROUND,
         against(biting(form="TRAMPLE")) | {"party": {"combatants": [beast("ogre")], "surprised": True}}, [13],
         {"party.combatants.0.hp": 20}),
    case("and no more than 4 on a human", "", ROUND, against(biting(form="TRAMPLE")), [5], {HER + "hp": 30}),
    case("rage gives no more than 2", "", ROUND, against(biting() | {"traits": ["RAGE"]}), [7], {HER + "hp": 30}),
    case("a pin does not help the same attack", "", ROUND, against(biting(count=2) | {"traits": ["PINS"]}), [10, 9],
         {HER + "hp": 29}),
    case("seven points cost no head", "", ROUND, against("hydra", hp=33), [1] * 5, {HER + "hp": 30}),
    case("eight do", "", ROUND, against("hydra", hp=32), [1] * 4, {HER + "hp": 30}),
    case("half a pack keeps its morale", "", ROUND, wolves(2, 2), [4, 4, 4, 4, 1, 1], {"winner": "UNDECIDED"}),
    case("which is 8, and no more", "", ROUND, wolves(4, 1), [4, 5], {"winner": "PARTY"}),
    case("an alternative is a d6's chance, without limit", "", ROUND,
         against(biting() | {"alternatives": [{"power": SPRAY, "chance": 2}]}, ADA, BO, state={"used": [50]}), [2],
         {HER + "hp": 25, HIM + "hp": 30, IT + "state.used": [51]}),
    case("above it, the usual attack is made", "", ROUND,
         against(biting() | {"alternatives": [{"power": SPRAY, "chance": 2}]}), [3, 10],
         {HER + "hp": 29}),
    case("the first that is ordered is used", "", ROUND,
         afar(0, against(biting() | {"alternatives": [{"attacks": [{"form": "TAIL", "damage": "9"}]},
         {"power": SPRAY}]}),
              orders=[{"who": "It", "attack": "SPRAY"}]), [], {HER + "hp": 25, IT + "state.used": [0, 1]}),
    case("an order keeps a dragon from breathing", "", ROUND,
         afar(0, against("red-dragon"), orders=[{"who": "red dragon", "attack": "BITE"}]),
         [1, 1, 1], {HER + "hp": 30}),
    case("with no attack, an alternative serves", "", ROUND, against(made(attacks=[], alternatives=[{"power": SPRAY}])),
         [], {HER + "hp": 25}),
    case("a power without an area takes one foe a round", "", ROUND, against(made(attacks=[], powers=[SPRAY]), ADA, BO),
         [],
         {HER + "hp": 25, HIM + "hp": 30}),
    case("a group's power works once for each whole group", "", ROUND,
         against(made(attacks=[], powers=[SPRAY | {"group": 2}]), count=5), [],
         {HER + "hp": 20}),
    case("a chance may fill its die", "", ROUND, against(biting() | {"alternatives": [{"power": SPRAY, "chance": 6}]}),
         [6], {HER + "hp": 25}),
    case("and no more", "", ROUND, against(biting() | {"alternatives": [{"power": SPRAY, "chance": 7}]}), [],
         BadField("monsters.combatants.0.monster.alternatives.0.chance")),
    case("a missile does not charge", "", ROUND, against(biting(charge=True, meters=9)), [],
         BadField("monsters.combatants.0.monster.attacks.0.charge")),
    case("holy water hurts the undead", "", ROUND, struck("zombie", casts(damage="10", element="HOLY")), [],
         {IT + "hp": 10}),
    case("and no one else", "", ROUND, struck("orc", casts(damage="10", element="HOLY")), [], {IT + "hp": 20}),
    case("the undead are not drained", "", ROUND, struck("zombie", casts(drains=1)), [], {IT + "hp": 20}),
    case("nor poisoned", "", ROUND, struck("zombie", casts(damage="10", element="POISON")), [], {IT + "hp": 20}),
    case("but a spell made for them holds them", "", ROUND,
         struck("zombie", casts(only=["UNDEAD"], condition={"kind": "PARALYZED"})), [],
         {IT + "conditions.length": 1}),
    case("the living are poisoned", "", ROUND, struck("orc", casts(damage="10", element="POISON")), [],
         {IT + "hp": 10}),
    case("enchanted silver does it all", "", ROUND, struck("wraith", {"silver": True, "weaponBonus": 1}), [20, 5],
         {IT + "hp": 14}),
    case("plain silver too, to others", "", ROUND, struck("wight", {"silver": True}), [20, 5], {IT + "hp": 15}),
    case("averted eyes cost no more than 4", "", ROUND, struck("basilisk", {"eyes": "AVERTED"}), [19, 3],
         {IT + "hp": 17}),
    case("a mirror costs its 1", "", ROUND, struck("basilisk", {"eyes": "MIRROR"}), [15], {IT + "hp": 20}),
    case("and nothing against other monsters", "", ROUND, struck("orc", {"eyes": "AVERTED"}), [13, 3], {IT + "hp": 17}),
    *(case(f"a medusa misses {eyes} eyes on {face}", "", ROUND,
           against("medusa") | {"party": {"combatants": [{"character": ADA, "eyes": eyes}], "surprised": True}}, [face],
           {HER + "hp": 30})
      for eyes, face in (("AVERTED", 4), ("MIRROR", 6))),
)
test_what_monsters_say = transcripts(
    says(ROUND, against("giant-rat"), [10, 1, 2], "20 3 20", None, "!saves"),
    says(ROUND, afar(0, against("orc"), orders=[]), [1], "20", None, "!has no"),
    says(ROUND, afar(0, against("red-dragon", state={"used": [3]}), orders=[{"who": "red dragon", "attack": "BREATH"}]),
         [1, 1, 1],
         "20 20 20", None, "has no breath"),
    says(ROUND, against(biting() | {"alternatives": [{"attacks": [{"form": "TAIL"}, {"form": "HORN"}], "chance": 1}]}),
         [1, 1, 1],
         "6 20 20", None, "uses its tail"),
    says(ROUND, against("shadow", ADA | {"abilities": {"strength": 3}, "conditions": ill("SAPPED", "SAPPED")}), [8, 1],
         "20 4", None,
         "down to Strength 0"),
)
# fmt: on
