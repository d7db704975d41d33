import pytest

from arbitre import bx
from arbitre.engine import dump
from arbitre.errors import BadInput
from tests.referee import BadField, Refused, case, cases, played
from tests.rulesets.bx.builders import (
    HIT,
    IDLE,
    MISS,
    MONSTERS_FIRST,
    PARTY_FIRST,
    STILL,
    adventurer,
    battle,
    caster,
    does,
    fight_of,
    hero,
    monster,
    orc,
    them,
    under,
    us,
)  # fmt: skip

BRAN = adventurer(equipment={"weapons": ["SWORD", "SHORT_BOW"], "gear": ["OIL_FLASK", "HOLY_WATER"]})
ODO = caster("CLERIC", 2, "cure-light-wounds", name="Odo", equipment={"weapons": ["MACE"]})
MIA = caster("MAGIC_USER", 1, "sleep", equipment={"weapons": ["DAGGER"]})
HURT = BRAN | {"hp": 1, "maxHp": 9}
ORCS = [monster("orc", hp=5, count=2)]
SKELETONS = [monster("skeleton", hp=4, count=3)]

# An orc has AC 6, THAC0 19, a morale of 6 and a speed of 36. A skeleton has AC 7, and 1 hit die.
# fmt: off
test_orders = cases(
    case("an order names its target, whatever the case, and in French too", "orders", bx.combat_round,
         fight_of([BRAN], [monster("goblin", hp=5, count=2)], does("MELEE", "bran", target="gobelin 2"),
                  IDLE, does("MELEE", target="GOBELIN 2"), orders=[{"who": "Gone", "action": "WAIT"}]), [HIT, 3],
         {them(0, "hp"): 5, them(1, "hp"): 2, them(1, "name"): "Goblin 2", "fight.round": 1, "fight.orders": []}),
    case("an unknown name is refused", "", bx.combat_round, fight_of([BRAN], ORCS, does("MELEE", target="Ork 2")), [],
         BadField("orders.0.target")),
    case("so is an unknown spell", "", bx.combat_round, fight_of([MIA], ORCS, {"who": "Mia", "spell": "slep"}), [],
         BadField("orders.0.spell")),
    case("the dead take no order", "orders", bx.combat_round,
         fight_of([BRAN | {"hp": 0}, ODO], ORCS, does("MELEE")), [], Refused("orders")),
    case("no one uses a weapon that is not carried", "orders", bx.combat_round,
         fight_of([BRAN], ORCS, {"who": "Bran", "weapon": "MACE"}), [], Refused("orders")),
    case("an order may pick the weapon", "", bx.combat_round,
         fight_of([BRAN], ORCS, IDLE, {"who": "Bran", "weapon": "SHORT_BOW"}, meters=30), [13, 2], {them(0, "hp"): 3}),
    case("a cleric who wins the initiative heals before the blows fall", "cast-spell effect", bx.combat_round,
         fight_of([HURT, ODO], [monster("orc", hp=5)], STILL,
         {"who": "Odo", "spell": "soins légers", "target": "Bran"}),
         [5, HIT, 4], {us(0, "character.hp"): 3, us(1, "character.memorized"): []}),
    case("a caster who is hit first loses the spell from memory", "spell-interruption", bx.combat_round,
         fight_of([MIA], [monster("orc", hp=5)], {"who": "Mia", "spell": "sleep"}, first="MONSTERS"), [HIT, 1],
         {us(0, "character.memorized"): [], them(0, "standing"): "FIGHTING"}),
    case("a spell must be in memory", "cast-spell", bx.combat_round,
         fight_of([MIA], ORCS, {"who": "Mia", "spell": "magic missile"}), [], Refused("cast-spell")),
    case("and on the class's list", "spell-lists", bx.combat_round,
         fight_of([ODO], ORCS, {"who": "Odo", "spell": "sleep"}), [], Refused("spell-lists")),
    case("a combatant's own spell may be an id, and is then spent too", "cast-spell", bx.combat_round,
         battle([{"character": MIA, "spell": {"id": "Sommeil"}}], ORCS), [*PARTY_FIRST, 1, 1, 1, 1, 1, 1],
         {us(0, "character.memorized"): [], us(0, "spell"): None, "winner": "PARTY"}),
    case("figures beside the id override it", "", bx.combat_round,
         battle([hero(characterClass="MAGIC_USER", spell={"id": "magic-missile", "damage": "2"}, target=1)],
                [orc(count=2, action="WAIT")]), PARTY_FIRST, {them(0, "hp"): 4, them(1, "hp"): 2}),
    case("without a sheet, the level must allow the spell", "spell-lists", bx.combat_round,
         battle([hero(characterClass="MAGIC_USER", spell={"id": "fireball"})]), [], Refused("spell-lists")),
    case("a monster casts from its own spells, at its hit dice", "", bx.combat_round,
         fight_of([BRAN], [orc(hitDice="6", spells=[{"id": "magic-missile"}])], STILL), [1, 1, 1],
         {us(0, "character.hp"): 2, them(0, "spells"): []}),
    case("a touch does not reach a friend far ahead", "orders", bx.combat_round,
         fight_of([HURT, {"character": ODO, "behind": 9}], ORCS,
                  {"who": "Odo", "spell": "cure-light-wounds", "target": "Bran"}, meters=0), [], Refused("orders")),
    case("a level 2 cleric turns skeletons without a roll, 2d6 hit dice of them", "turn-undead", bx.combat_round,
         fight_of([ODO], SKELETONS, IDLE, does("TURN_UNDEAD", "Odo")), [1, 1],
         {them(0, "standing"): "ROUTED", them(1, "standing"): "ROUTED", them(2, "standing"): "FIGHTING"}),
    case("only a cleric turns undead", "turn-undead", bx.combat_round,
         fight_of([BRAN], SKELETONS, does("TURN_UNDEAD")), [], Refused("turn-undead")),
    case("a potion is drunk, and gone", "magic-item-use", bx.combat_round,
         fight_of([HURT | {"items": [{"id": "potion-of-healing"}]}], ORCS, IDLE,
                  {"who": "Bran", "item": "potion of healing"}), [4],
         {us(0, "character.hp"): 6, us(0, "character.items"): []}),
    case("holy water does nothing to the living", "effect", bx.combat_round,
         fight_of([BRAN], ORCS, IDLE, does("THROW_HOLY_WATER")), [HIT],
         {them(0, "hp"): 5, us(0, "character.equipment.gear"): ["OIL_FLASK"]}),
    case("and 1d8 to the undead", "effect", bx.combat_round,
         fight_of([BRAN], SKELETONS, IDLE, does("THROW_HOLY_WATER")), [HIT, 8], {them(0, "standing"): "DEAD"}),
    case("a cleric may throw it too", "", bx.combat_round,
         fight_of([ODO | {"equipment": {"gear": ["HOLY_WATER"]}}], SKELETONS, IDLE, does("THROW_HOLY_WATER", "Odo")),
         [HIT, 3], {them(0, "hp"): 1}),
    case("a skeleton has nothing to shoot", "orders", bx.combat_round,
         fight_of([BRAN], SKELETONS, does("MISSILE", "Skeleton")), [], Refused("orders")),
    case("no one strikes themselves", "", bx.combat_round, fight_of([BRAN], ORCS, does("MELEE", target="Bran")), [],
         BadField("orders.0.target")),
    case("a friend wakes a sleeper", "condition", bx.combat_round,
         fight_of([BRAN, ODO | under("ASLEEP")], ORCS, IDLE, does("WAKE", target="Odo")), [],
         {us(1, "standing"): "FIGHTING", us(1, "character.conditions"): []}),
    case("one blow of a blade kills a sleeper, even once the fight is won", "helpless-target", bx.combat_round,
         fight_of([BRAN], [monster("orc", hp=8, count=2, **under("ASLEEP"))], does("MELEE", target="Orc 2")), [1],
         {them(0, "standing"): "DISABLED", them(0, "disabledBy"): "ASLEEP", them(1, "standing"): "DEAD"}),
    case("a mace only hurts it, and wakes it", "helpless-target", bx.combat_round,
         fight_of([ODO], [monster("orc", hp=8, **under("ASLEEP"))], does("MELEE", "Odo")), [3],
         {them(0, "hp"): 5, them(0, "standing"): "FIGHTING", "winner": "UNDECIDED"}),
    case("a sheet cured between two rounds fights again", "", bx.combat_round,
         fight_of([{"character": BRAN, "standing": "DISABLED", "disabledBy": "PARALYZED"}], ORCS, IDLE), [MISS],
         {us(0, "standing"): "FIGHTING", us(0, "disabledBy"): None}),
    case("a whole fight takes orders for its first round alone", "", bx.fight,
         fight_of([BRAN], [monster("orc", hp=1)], STILL, IDLE), [*PARTY_FIRST, HIT, 1], {"rounds": 2}),
    case("an order given ahead is kept in the fight", "orders", bx.give_order,
         {"fight": fight_of([BRAN], ORCS)["fight"], "order": does("MELEE", "BRAN", target="Orc 2")}, [],
         {"fight.orders.0.who": "Bran", "fight.orders.0.target": "Orc 2"}),
    case("and is checked at once", "cast-spell", bx.give_order,
         {"fight": fight_of([MIA], ORCS)["fight"], "order": {"who": "Mia", "spell": "shield"}}, [],
         Refused("cast-spell")),
    case("an order may go to a whole side", "orders", bx.give_order,
         {"fight": fight_of([MIA, ODO], ORCS)["fight"], "order": STILL}, [], {"fight.orders.0.who": "party"}),
    case("a fight is given whole or as two sides, not both", "", bx.combat_round,
         fight_of([BRAN], ORCS) | battle(), [], BadField("fight")),
    case("an option beside the fight changes it", "", bx.combat_round,
         fight_of([BRAN], [monster("orc", hp=9)], IDLE) | {"variableDamage": True}, [HIT, 8],
         {them(0, "hp"): 1, "fight.variableDamage": True}),
)

test_those_left_without_an_order = cases(
    case("a cleric turns undead", "turn-undead", bx.combat_round, fight_of([ODO], SKELETONS), [6, 6],
         {"winner": "PARTY"}),
    case("but fights once that has failed", "", bx.combat_round,
         fight_of([{"character": ODO, "turningFailed": True}], SKELETONS, IDLE), [HIT, 1], {them(0, "hp"): 3}),
    case("a healer tends a friend at half hit points or less", "", bx.combat_round,
         fight_of([BRAN | {"hp": 4}, ODO], ORCS, IDLE, does("WAIT")), [6], {us(0, "character.hp"): 8}),
    case("and no sooner", "", bx.combat_round,
         fight_of([BRAN | {"hp": 5}, ODO], ORCS, IDLE, does("WAIT")), [MISS], {us(1, "character.memorized.length"): 1}),
    case("no spell is wasted on those whom it cannot take", "", bx.combat_round, fight_of([MIA], SKELETONS, IDLE),
         [MISS], {us(0, "character.memorized.length"): 1}),
    case("a side may save its spells", "", bx.combat_round, fight_of([MIA], ORCS, IDLE, ours={"savesSpells": True}),
         [MISS], {us(0, "character.memorized.length"): 1}),
    case("a fireball is not thrown into a melee", "", bx.combat_round,
         fight_of([caster("MAGIC_USER", 5, "fireball")], ORCS, IDLE, meters=0), [MISS],
         {us(0, "character.memorized.length"): 1}),
    case("a magic-user stays behind the fighter", "", bx.combat_round,
         fight_of([adventurer(), MIA | {"memorized": []}], ORCS, IDLE, meters=30), [],
         {"fight.meters": 18, us(1, "behind"): 12}),
    case("monsters who hold the field finish the helpless", "", bx.fight,
         fight_of([BRAN | under("PARALYZED")], [monster("orc", hp=5)]), [4, *MONSTERS_FIRST, 4],
         {"partyDeaths": 1, "rounds": 2}),
    case("the party does not", "", bx.fight, fight_of([BRAN], [monster("orc", hp=5, **under("ASLEEP"))]), [],
         {"winner": "PARTY", "monsterDeaths": 0, "xp": 10}),
    case("one who is dying of poison is a loss", "", bx.fight,
         fight_of([BRAN | under("POISONED", rounds=60, fatal=True)], [monster("orc", hp=1)]), [HIT, 1],
         {"partyDeaths": 0, "partyLosses": 1, us(0, "character.conditions.0.rounds"): 59}),
)
# fmt: on


def test_burning_oil_wounds_for_two_rounds():
    first = played(
        bx.combat_round, fight_of([BRAN], [monster("ogre", hp=20)], IDLE, does("THROW_OIL")), [HIT, 8]
    )
    assert (first.monsters.combatants[0].hp, first.party.combatants[0].character.equipment.gear) == (
        12,
        ("HOLY_WATER",),
    )
    second = played(bx.combat_round, {"fight": first.fight, "orders": [IDLE, STILL]}, [*PARTY_FIRST, 7])
    assert (second.monsters.combatants[0].hp, second.monsters.combatants[0].conditions) == (5, ())


@pytest.mark.rule("bx.orders")
def test_orders_given_one_by_one_are_kept_for_the_round_and_the_last_stands():
    fight = fight_of([BRAN], [monster("orc", count=2, hp=5)])["fight"]
    for order in (does("MELEE", "bran", target="Orc 1"), IDLE, does("MELEE", target="Orc 2")):
        fight = dump(played(bx.give_order, {"fight": fight, "order": order}).fight)
    assert [order["who"] for order in fight["orders"]] == ["monsters", "Bran"]
    assert [each.hp for each in played(bx.combat_round, {"fight": fight}, [HIT, 2]).monsters.combatants] == [
        5,
        3,
    ]


def test_an_order_draws_no_hit_points_and_is_a_player_s_only_for_one_sheet():
    fight = fight_of([BRAN, ODO], [monster("orc")])["fight"]
    assert played(bx.give_order, {"fight": fight, "order": IDLE}).fight.monsters.combatants[0].hp is None
    for who, name in (("odo", "Odo"), ("party", None), ("Orc", None)):
        sheet = bx.give_order.on_behalf_of(bx.give_order.read({"fight": fight, "order": does("WAIT", who)}))
        assert (sheet and sheet.name) == name


def test_the_text_names_who_fell_and_what_changed():
    round = fight_of([BRAN, MIA], [monster("orc", hp=2, count=2), monster("ogre", hp=20)], round=4, meters=0)
    round["orders"] = [{"who": "Mia", "spell": "sleep", "targets": ["Orc 2"]}, does("MELEE", target="Orc 1")]
    faces = [1, 1, 1, 1, 1, 1, HIT, 6, 1, 1, 1, 1, HIT, 3]
    assert bx.combat_round(round, faces=faces).text == (
        "Round 5: Mia casts Sleep; Orc 1 dies; Orc 2 is asleep; Bran has 5/8 hp"
        " — the fight goes on: 2 still fighting against 1"
    )


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"who": "Bram"}, "Voulez-vous dire Bran"),
        ({"who": "Bran", "target": "Gobelain"}, "Voulez-vous dire Gobelin"),
        ({"who": "Bran", "target": "Bran"}, "celui qui agit"),
        ({"who": "Bran", "item": "potion"}, "aucun objet magique"),
    ],
)
def test_a_player_s_slip_is_explained_in_french(order, words):
    with pytest.raises(BadInput, match=words):
        bx.combat_round(fight_of([adventurer()], [monster("goblin", hp=3)], order), locale="fr")
