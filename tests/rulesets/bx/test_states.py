"""What a sheet under a condition can still do, out of a fight."""

import pytest

from arbitre import bx
from arbitre.engine import dump
from tests.referee import played, refused
from tests.rulesets.bx.builders import IDLE, adventurer, caster, fight_of, monster, under

DEEDS = [
    (bx.open_door, "FIGHTER", {}),
    (bx.swim, "FIGHTER", {}),
    (bx.ability_check, "FIGHTER", {"ability": "DEXTERITY"}),
    (bx.equip, "FIGHTER", {"add": {"gear": ["ROPE"]}}),
    (bx.reaction, "FIGHTER", {}),
    (bx.hire_retainer, "FIGHTER", {}),
    (bx.thief_skill, "THIEF", {"skill": "OPEN_LOCKS"}),
    (bx.turn_undead, "CLERIC", {"hitDice": "1"}),
    (bx.memorize, "CLERIC", {"spells": []}),
    (bx.read_scroll, "FIGHTER", {"scroll": "PROTECTION"}),
]
FATES = [(bx.damage, {"damage": "1"}), (bx.heal, {"days": 1}), (bx.save, {"category": "DEATH"})]


@pytest.mark.parametrize("kind", ["ASLEEP", "PARALYZED", "PETRIFIED", "STUNNED"])
@pytest.mark.parametrize(("operation", "of_class", "input"), DEEDS)
def test_one_who_cannot_act_is_refused_every_deed(kind, operation, of_class, input):
    sheet = adventurer(of_class, 2, gold=9)
    operation({"character": sheet | under("WALLED_OFF")} | input, seed="0")
    assert refused(operation, {"character": sheet | under(kind)} | input) == "bx.condition"


@pytest.mark.parametrize(("operation", "input"), FATES)
def test_harm_and_rest_reach_the_paralysed_and_not_a_statue(operation, input):
    assert operation({"character": adventurer(**under("PARALYZED"))} | input, seed="0").result.character.hp
    assert refused(operation, {"character": adventurer(**under("PETRIFIED"))} | input) == "bx.condition"


def test_a_party_moves_at_the_pace_of_those_who_can():
    held = adventurer(equipment={"armor": "PLATE_MAIL"}, **under("PARALYZED", rounds=60))
    assert bx.dungeon_turn({"party": [held, adventurer()]}).result.meters == 36
    assert bx.dungeon_turn({"party": [adventurer(**under("WEAK"))]}).result.meters == 18
    assert refused(bx.dungeon_turn, {"party": [held]}) == "bx.condition"
    assert refused(bx.dungeon_evasion, {"party": [held], "pursuerSpeed": 9}) == "bx.condition"
    assert bx.dungeon_turn({"party": [held], "activity": "STAY"}).result.party[0].conditions == ()


@pytest.mark.parametrize(("kind", "visible"), [("BLIND", False), ("ASLEEP", False), ("DARKENED", True)])
def test_an_elf_sees_heat_through_magical_darkness_but_not_when_blind(kind, visible):
    seen = bx.sight(
        {"character": adventurer("ELF", lightTurns=3, **under(kind, rounds=60)), "meters": 3}
    ).result
    assert (seen.visible, seen.can_read) == (visible, False)


def test_a_statue_takes_no_share():
    party = [adventurer(), adventurer(name="Odo", **under("PETRIFIED"))]
    fight = fight_of(party, [monster("orc", standing="DEAD")])["fight"]
    shared = bx.spoils({"fight": fight, "valueGp": 100}).result
    assert [(sheet.gold, sheet.xp) for sheet in shared.party] == [(100, 110), (0, 0)]


def test_a_step_says_that_bait_is_still_on_the_sheet():
    flee = {"who": "party", "action": "FLEE", "drops": "FOOD"}
    round = bx.combat_round(fight_of([adventurer()], [monster("wolf", hp=9)], flee, meters=90), faces=[3])
    chase = bx.dungeon_evasion({"party": [adventurer()], "pursuerSpeed": 54, "dropsFood": True}, faces=[3])
    assert all("still on the sheet" in each.steps[-1].text for each in (round, chase))


def test_a_step_says_that_the_surprised_lose_their_orders():
    call = fight_of([adventurer()], [monster("orc", hp=4)], {"who": "Bran"}, IDLE, ours={"surprised": True})
    assert "Surprise leaves Bran no time to follow an order." in [
        step.text for step in bx.combat_round(call).steps
    ]


def test_a_monster_is_not_ordered_to_use_an_attack_that_it_lacks():
    call = fight_of([adventurer()], [monster("orc", hp=4)], {"who": "Orc", "attack": "BREATH"})
    assert refused(bx.combat_round, call) == "bx.orders"


@pytest.mark.parametrize(("kind", "left"), [("POISONED", ["POISONED"]), ("DISEASED", [])])
def test_only_one_who_has_just_died_of_poison_is_still_poisoned(kind, left):
    call = fight_of([adventurer(**under(kind, rounds=1, fatal=True))], [monster("orc", hp=4)], IDLE)
    sheet = bx.combat_round(call, faces=[1]).result.party.combatants[0].character
    assert (sheet.hp, [each.kind for each in sheet.conditions]) == (0, left)


@pytest.mark.parametrize(
    ("operation", "input", "revived"),
    [
        (bx.damage, {"damage": "9"}, 0),
        (bx.swim, {"drowningPercent": 100}, 0),
        (bx.energy_drain, {}, 0),
        (bx.save, {"category": "DEATH", "poison": True}, 1),
    ],
)
def test_neutralize_poison_revives_only_one_whom_poison_killed(operation, input, revived):
    dead = played(operation, {"character": adventurer(**under("POISONED"))} | input, 1).character
    cure = {"character": caster("CLERIC", 7, "neutralize-poison"), "spell": "neutralize-poison"}
    assert bx.cast_spell(cure | {"targets": [dump(dead)]}).result.targets[0].hp == revived


def test_a_wound_ends_sleep_and_an_attack_ends_invisibility():
    assert (
        bx.damage({"character": adventurer(**under("ASLEEP")), "damage": "1"}).result.character.conditions
        == ()
    )
    assert played(bx.attack, {"character": adventurer(**under("INVISIBLE"))}, 1).character.conditions == ()


@pytest.mark.parametrize("kind", ["BLIND", "SILENCED"])
def test_a_scroll_takes_eyes_and_a_voice(kind):
    reader = adventurer(items=[{"id": "scroll-of-protection-from-undead"}], **under(kind))
    assert refused(bx.read_scroll, {"character": reader, "scroll": "PROTECTION"}) == "bx.scroll-use"
    assert (
        refused(bx.use_magic_item, {"character": reader, "name": reader["items"][0]["id"]}) == "bx.scroll-use"
    )


def test_the_text_tells_of_a_death_during_a_rest():
    rest = bx.heal({"character": adventurer(**under("POISONED", fatal=True, rounds=100)), "days": 1})
    assert (rest.result.hp, rest.text) == (0, "The patient dies before the rest is over")


def test_a_step_says_that_sleepers_count_as_defeated():
    fight = fight_of([adventurer()], [monster("orc", count=2, standing="DISABLED", **under("ASLEEP"))])[
        "fight"
    ]
    shared = bx.spoils({"fight": fight, "valueGp": 0})
    assert shared.result.monster_xp == 20
    assert "2 foes are beaten but alive, and count in full." in [step.text for step in shared.steps]


def test_a_drain_takes_half_of_a_two_dice_creature():
    gnoll = monster("gnoll", hp=2)
    call = fight_of([gnoll], [monster("wight", hp=9)], {"who": "party", "action": "WAIT"})
    drained = bx.combat_round(call, faces=[19]).result.party.combatants[0]
    assert (drained.hp, drained.max_hp) == (1, 1)
