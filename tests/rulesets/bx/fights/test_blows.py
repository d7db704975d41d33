"""Blows in a round: with what weapon, and against what guard."""

from arbitre import bx
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.bx.builders import (
    HIT,
    IDLE,
    MISS,
    STILL,
    adventurer,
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

ROUND = bx.combat_round
DUMMY = orc(hp=20)
HP, FOE_HP = us(0, "character.hp"), them(0, "hp")
FLEE = does("FLEE")


def armed(*weapons, of_class="FIGHTER", gear=(), **fields):
    return adventurer(of_class, equipment={"weapons": list(weapons), "gear": list(gear)}, **fields)


def strikes(sheet, *orders, foe=DUMMY, at=None, **entry):
    """A round in which only this sheet acts."""
    return fight_of([{"character": sheet} | entry], [foe | {"action": "WAIT"}], *orders, meters=at)


def shot_at(sheet, *orders, meters):
    slinger = {"who": "monsters", "action": "MISSILE"}
    return fight_of([sheet], [orc(weapon="SLING", range="MEDIUM")], slinger, *orders, meters=meters)


# Level 1 needs 13 to hit the dummy's AC 6, and an orc needs 10 to hit AC 9.
# fmt: off
test_the_weapon = cases(
    case("a weapon's bonus is not the flask's", "", ROUND,
         strikes(armed("SWORD", gear=["OIL_FLASK"]), does("THROW_OIL"), weaponBonus=2), [12], {FOE_HP: 20}),
    case("nor the bow's the sword's", "", ROUND,
         strikes(armed("LONG_BOW", "SWORD"), does("MELEE"), weaponBonus=2), [13, 1], {FOE_HP: 19}),
    case("nor are an archer's fists silver", "", ROUND,
         strikes(armed("SLING"), does("MELEE"), foe=DUMMY | {"immunity": "NEEDS_SILVER_OR_MAGIC"}, silver=True), [HIT],
         {FOE_HP: 20}),
    case("the weapon in hand keeps its bonus under an order", "", ROUND,
         strikes(armed("SWORD"), does("MELEE"), weaponBonus=2), [11, 1], {FOE_HP: 17}),
    case("a bonus speaks of a weapon that the sheet does not list", "", ROUND, strikes(armed(), weaponBonus=1), [12, 6],
         {FOE_HP: 13}),
    case("a cleric draws the mace, and not the sword that it only carries", "", ROUND,
         strikes(armed("SLING", "SWORD", "MACE", of_class="CLERIC"), at=0), [13, 6], {FOE_HP: 14}),
    case("an order may name another weapon on the sheet", "", ROUND,
         strikes(armed("SWORD", "MACE"), {"who": "Bran", "weapon": "MACE"}, weapon="SWORD"), [13, 6], {FOE_HP: 14}),
    case("a flask that is not on the sheet is not thrown", "orders", ROUND,
         strikes(armed("SWORD"), does("THROW_OIL"), weapon="OIL_FLASK"), [], Refused("orders")),
    case("holy water is not the weapon in hand", "", ROUND,
         strikes(armed("HOLY_WATER", "SWORD", abilities={"strength": 18})), [10, 1], {FOE_HP: 16}),
    case("a dagger is thrown before a flask", "", ROUND, strikes(armed("OIL_FLASK", "DAGGER"), does("MISSILE")),
         [13, 1], {us(0, "character.equipment.weapons.length"): 2}),
    case("a flask among the weapons is spent", "", ROUND, strikes(armed("OIL_FLASK"), does("MISSILE")), [13, 8],
         {FOE_HP: 12, us(0, "character.equipment.weapons"): []}),
    case("oil does nothing to what needs magic", "invulnerability", ROUND,
         strikes(armed(gear=["OIL_FLASK"]), does("THROW_OIL"), foe=DUMMY | {"immunity": "NEEDS_MAGIC"}), [HIT],
         {FOE_HP: 20}),
    case("holy water takes a foe with only hit dice for undead", "", ROUND,
         strikes(armed(gear=["HOLY_WATER"]), does("THROW_HOLY_WATER")), [HIT, 8], {FOE_HP: 12}),
    case("a touch owes nothing to a magic mace", "", ROUND,
         strikes(caster("CLERIC", 2, "cure-light-wounds", equipment={"weapons": ["MACE"]}),
                 {"who": "Mia", "spell": "cause light wounds"}, weaponBonus=2), [12], {FOE_HP: 20}),
    case("the last magic arrow is shot once, even in haste", "", ROUND,
         strikes(armed("LONG_BOW", items=[{"id": "arrows-plus-1", "charges": 1}], **under("HASTED"))), [12, 1, 12],
         {FOE_HP: 18}),
    case("a giant told to shoot throws a rock, for 3d6", "", ROUND,
         fight_of([armed(hp=30)], [monster("stone-giant", hp=30)], STILL, does("MISSILE", "monsters")), [HIT, 1, 2, 3],
         {HP: 24}),
    case("but not under water", "", ROUND,
         fight_of([armed()], [monster("stone-giant", hp=30, circumstances=["UNDERWATER"])], STILL, meters=60), [],
         {"fight.meters": 48}),
    case("a monster given its own damage has no other attack", "", ROUND,
         fight_of([armed()], [monster("red-dragon", hp=9, damage=["1"])], {"who": "monsters", "attack": "BREATH"}), [],
         BadField("orders.0.attack")),
    case("a torch burns a troll for good", "", ROUND, strikes(armed("TORCH"), foe=monster("troll", hp=20)), [HIT, 3],
         {them(0, "state.lastingDamage"): 3}),
    case("it is no blade, and wakes a sleeper", "", ROUND,
         strikes(armed("TORCH"), does("MELEE"), foe=DUMMY | under("ASLEEP")), [1], {them(0, "standing"): "FIGHTING"}),
    case("nor does an arrow kill one outright", "", ROUND,
         strikes(armed("LONG_BOW"), does("MISSILE"), foe=DUMMY | under("ASLEEP")), [13, 1], {FOE_HP: 19}),
)

test_the_guard = cases(
    case("one who runs from afar is shot at no bonus", "", ROUND, shot_at(armed(), FLEE, meters=3), [9], {HP: 8}),
    case("one who leaves a melee is shot at +2", "retreat", ROUND,
         fight_of([armed()], [orc(weapon="SLING", range="MEDIUM")], FLEE, meters=2), [8, 1], {HP: 7}),
    case("a shield spell gives AC 4 even in retreat", "", ROUND,
         fight_of([adventurer(equipment={"shield": True}, **under("SHIELDED"))], [orc(speed=54)], FLEE), [12], {HP: 8}),
    case("one who is held does not turn its back", "", ROUND,
         fight_of([{"character": armed(**under("GRABBED")), "action": "RETREAT"}], [orc()], first="MONSTERS"),
         [9, 2], {HP: 8, us(0, "standing"): "FIGHTING"}),
    case("exhaustion counts once, as a circumstance and as a condition", "", ROUND,
         fight_of([{"character": armed("SWORD", **under("EXHAUSTED", attack=-2, damage=-2, armorClass=-2)),
                    "circumstances": ["EXHAUSTED"]}], [DUMMY]), [15, 5, 7], {FOE_HP: 17, HP: 8}),
    case("and so without a sheet", "", ROUND,
         {"fight": fight_of([armed()], [DUMMY | {"circumstances": ["EXHAUSTED"]} | under("EXHAUSTED", attack=-2)])
          ["fight"], "orders": [STILL]}, [12, 1], {HP: 7}),
    case("a rear rank has no parting blow", "frontage", ROUND,
         fight_of([armed(), armed(name="Ada")], [DUMMY], IDLE, STILL, does("WITHDRAW", "Ada"), meters=0, abreast=1), [],
         {us(1, "behind"): 6}),
    case("the blind withdraw without a blow", "", ROUND, strikes(armed("SWORD", **under("BLIND")), does("WITHDRAW")),
         [], {FOE_HP: 20}),
    case("the swallowed strike only what holds them, wherever it stands", "", ROUND,
         fight_of([armed("SWORD", **under("SWALLOWED", by="Worm"))], [DUMMY, DUMMY | {"name": "Worm", "behind": 9}],
                  IDLE, meters=0), [13, 1], {them(1, "hp"): 19}),
    case("the last image goes with the next attack", "", ROUND, strikes(armed(), foe=DUMMY | under("MIRRORED")), [],
         {them(0, "conditions"): []}),
    case("a passage given beside a fight replaces its frontage", "", ROUND,
         fight_of([armed()], [orc(count=3)], STILL, abreast=1) | {"passageMeters": 3}, [MISS, MISS],
         {"fight.abreast": None}),
    case("each turns to the foe opposite, round the line", "", ROUND,
         {"fight": {"party": {"combatants": [hero(count=3)]}, "monsters": {"combatants": [DUMMY | {"count": 2}]},
                    "first": "PARTY"}, "orders": [IDLE]}, [HIT, 1, HIT, 2, HIT, 4], {FOE_HP: 15, them(1, "hp"): 18}),
)
# fmt: on


def test_a_cleric_caught_with_a_sling_draws_a_mace_and_not_a_magic_spear():
    odo = adventurer("CLERIC", equipment={"weapons": ["SLING", "MACE"]}, items=[{"id": "spear-plus-3"}])
    call = fight_of([{"character": odo, "weapon": "SLING"}], [orc()], IDLE, meters=0)
    assert bx.combat_round(call, faces=[HIT, 1]).result.monsters.combatants[0].hp == 3
