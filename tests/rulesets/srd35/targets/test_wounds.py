from arbitre.rulesets.srd35 import apply_spell
from tests.referee import BadField, case, cases
from tests.rulesets.srd35.builders import brewed, by_id, foe

FIVE = [2, 6, 5, 4, 3, 3]
"""A failed save, then 21 on five dice."""
FIRE_10 = [{"energy": "FIRE", "amount": 10}]
GHOUL = foe(creatureType="UNDEAD", hitPoints=13, maxHitPoints=20)


def damages(*amounts):
    return {f"targets.{index}.damage": amount for index, amount in enumerate(amounts)}


def left(hit_points, state=None):
    effects = {"targets.0.effects.0.condition": state} if state else {"targets.0.effects": []}
    return {"targets.0.hitPoints": hit_points, **effects}


# fmt: off
test_damage = cases(
    case("the fire subtype is immune to fire", "immunity", apply_spell, by_id("fireball", 5, foe(subtypes=["FIRE"])),
         FIVE, damages(0)),
    case("the cold subtype takes half as much again", "vulnerability", apply_spell,
         by_id("fireball", 5, foe(subtypes=["COLD"])), FIVE, damages(31)),
    case("resistance comes before vulnerability", "vulnerability", apply_spell,
         by_id("fireball", 5, foe(vulnerabilities=["FIRE"], energyResistances=FIRE_10)), FIVE, damages(16)),
    case("half of a flame strike is not fire", "", apply_spell, by_id("flame-strike", 5, foe(immunities=["FIRE"])),
         FIVE, damages(11)),
    case("an ice storm's hail is not cold", "", apply_spell, by_id("ice-storm", 7, {"subtypes": ["COLD"]}, {}),
         [6, 6, 1, 2, 3], damages(6, 18)),
    case("chain lightning arcs for half", "spell-effect", apply_spell, by_id("chain-lightning", 5, foe(), foe(), foe()),
         [*FIVE, 2, 20], damages(21, 10, 5)),
    case("holy smite: an evil outsider, the evil, the neutral, the good", "spell-effect", apply_spell,
         by_id("holy-smite", 4, foe(alignment="LAWFUL_EVIL", creatureType="OUTSIDER"), foe(alignment="NEUTRAL_EVIL"),
               foe(alignment="NEUTRAL"), foe(alignment="NEUTRAL_GOOD")), [2, 6, 6, 6, 6, 2, 8, 7, 20],
         damages(24, 15, 3, 0) | {"targets.1.effects.0.condition": "BLINDED", "targets.2.effects": []}),
    case("a wall of fire doubles on the undead", "", apply_spell, by_id("wall-of-fire", 7, GHOUL), [1, 2], damages(20)),
    case("a flame blade adds 1 for every two levels", "", apply_spell, by_id("flame-blade", 7, foe()), [10, 8],
         damages(11)),
    case("the incorporeal ignore damage on 50", "incorporeal", apply_spell,
         by_id("fireball", 5, foe(subtypes=["INCORPOREAL"])), [2, 50], damages(0)),
    case("and take it on 51", "incorporeal", apply_spell, by_id("fireball", 1, foe(subtypes=["INCORPOREAL"])),
         [2, 51, 4], damages(4)),
    case("force always reaches them", "", apply_spell, by_id("magic-missile", 1, {"subtypes": ["INCORPOREAL"]}), [4],
         damages(5)),
    case("so does positive energy", "", apply_spell, by_id("disrupt-undead", 1, GHOUL | {"subtypes": ["INCORPOREAL"]}),
         [10, 4], damages(4)),
    case("a finger of death wounds one who saves", "", apply_spell, by_id("finger-of-death", 13, foe(hitPoints=50)),
         [15, 1, 2, 3], left(31)),
    case("a phantasmal killer is first disbelieved", "", apply_spell, by_id("phantasmal-killer", 7, foe(hitPoints=50)),
         [15], left(50)),
    case("or else survived", "", apply_spell, by_id("phantasmal-killer", 7, foe(hitPoints=50)), [14, 15, 1, 1, 1],
         left(47)),
    case("or else it kills", "hit-points", apply_spell, by_id("phantasmal-killer", 7, foe(hitPoints=50)), [14, 14],
         left(-10, "DEAD")),
    case("homebrew has its special cases", "", apply_spell,
         brewed(4, {"creatureType": "FEY"}, damage={"bonusPerLevel": 1, "bonusLevels": 2},
               specialDamage=[{"only": {"types": ["FEY"]}, "damage": {"count": 2}, "percent": 200}]), [1, 2],
         damages(6)),
    case("its positive energy", "", apply_spell,
         brewed(1, {"subtypes": ["INCORPOREAL"]}, damage={}, hurtsIncorporeal=True), [3], damages(3)),
    case("its cures that harm the undead", "", apply_spell, brewed(1, GHOUL, healing={}, reversedOnUndead=True), [3],
         damages(3)),
    case("its share for foes", "", apply_spell,
         brewed(1, {"side": "FOE"}, damage={}, specialDamage=[{"only": {"side": "FOE"}, "percent": 200}]), [3],
         damages(6)),
    case("and for allies alone", "", apply_spell,
         brewed(1, {"side": "FOE"}, damage={}, specialDamage=[{"only": {"side": "ALLY"}, "percent": 200}]), [3],
         damages(3)),
    case("its deadly ray", "", apply_spell, brewed(1, {"hitPoints": 3}, damage={}, destroysAtZero=True), [3],
         left(-10, "DEAD")),
    case("its half of fire", "", apply_spell,
         brewed(1, {"immunities": ["FIRE"]}, damage={}, descriptors=["FIRE"], halfEnergy=True), [5], damages(3)),
    case("its arcs, and its hail", "", apply_spell, brewed(1, {}, {}, damage={}, arcs=True, plainDamage={}), [6, 1],
         damages(7, 4)),
    case("its mercy", "", apply_spell, brewed(1, {"hitPoints": 3}, damage={}, leavesOneHitPoint=True), [6], left(1)),
    case("its two saves", "", apply_spell,
         brewed(1, foe(), damage={}, firstSave="WILL", save={"kind": "REFLEX", "effect": "HALF"}), [15], damages(0)),
    case("its traps, which need no sight", "", apply_spell, brewed(1, {"seen": False}, damage={}, triggered=True), [2],
         damages(2)),
    case("a glyph's energy is chosen", "immunity", apply_spell,
         by_id("glyph-of-warding", 2, foe(immunities=["ACID"]), spell={"energy": "ACID"}), [2, 8], damages(0)),
    case("homebrew has its bonus for every two levels", "", apply_spell,
         brewed(4, {}, damage={"bonusPerLevel": 1, "bonusLevels": 2}), [1], damages(3)),
)

test_hit_points = cases(
    case("one is left standing", "hit-points", apply_spell, by_id("fireball", 5, foe(hitPoints=22)), FIVE, left(1)),
    case("0 is disabled", "hit-points", apply_spell, by_id("fireball", 5, foe(hitPoints=21)), FIVE,
         left(0, "DISABLED")),
    case("-9 is dying", "hit-points", apply_spell, by_id("fireball", 5, foe(hitPoints=12)), FIVE, left(-9, "DYING")),
    case("-10 is dead", "hit-points", apply_spell, by_id("fireball", 5, foe(hitPoints=11)), FIVE, left(-10, "DEAD")),
    case("a construct is destroyed at 0", "hit-points", apply_spell,
         by_id("fireball", 5, foe(hitPoints=21, creatureType="CONSTRUCT")), FIVE, left(0, "DEAD")),
    case("temporary hit points go first", "hit-points", apply_spell,
         by_id("fireball", 5, foe(hitPoints=20, temporaryHitPoints=6)), FIVE,
         left(5) | {"targets.0.temporaryHitPoints": 0}),
    case("a disintegration leaves nobody dying", "hit-points", apply_spell,
         by_id("disintegrate", 11, foe(hitPoints=22)), [10, 2, *[1] * 22], left(-10, "DEAD")),
    case("harm leaves one", "hit-points", apply_spell, by_id("harm", 11, foe(hitPoints=30)), [10, 2],
         left(1) | damages(29)),
    case("and deals 10 a level, up to 150", "", apply_spell, by_id("harm", 20, foe(hitPoints=200)), [10, 15],
         left(125)),
)

test_healing = cases(
    case("a light cure adds 5 at most, and needs no DC", "healing", apply_spell,
         by_id("cure-light-wounds", 9, {"hitPoints": -9}, dc=None), [8],
         left(4) | {"totalHealing": 13, "totalDamage": 0}),
    case("it stops at full hit points", "healing", apply_spell,
         by_id("cure-light-wounds", 1, {"hitPoints": 5, "maxHitPoints": 8}), [8], left(8) | {"totalHealing": 3}),
    case("it saves the dying, who are disabled at 0", "healing", apply_spell,
         by_id("cure-minor-wounds", 1, {"hitPoints": -1}), [], left(0, "DISABLED") | {"targets.0.removed": ["DYING"]}),
    case("a spell that heals nothing leaves the dying as they are", "", apply_spell,
         by_id("mage-armor", 1, {"hitPoints": -3}), [], {"targets.0.removed": []}),
    case("a first save needs its bonus", "", apply_spell, by_id("phantasmal-killer", 7, {"fortitude": 0}), [],
         BadField("targets.0.will")),
    case("a cure gives back all that is missing, and no more", "", apply_spell,
         by_id("heal", 11, {"hitPoints": 3, "maxHitPoints": 30}), [], {"totalHealing": 27}),
    case("no half of a cure is energy", "", apply_spell,
         brewed(1, healing={}, descriptors=["FIRE"], halfEnergy=True), [], BadField("spell.halfEnergy")),
    case("it does nothing for the dead", "dead-target", apply_spell,
         by_id("cure-light-wounds", 1, {"hitPoints": -10}), [], left(-10)),
    case("one who resists it gets half", "healing", apply_spell,
         by_id("cure-light-wounds", 1, foe(resistsHarmless=True)), [10, 15, 8], {"totalHealing": 4}),
    case("it must hit the undead, who save for half", "", apply_spell, by_id("cure-light-wounds", 1, GHOUL),
         [10, 15, 8], left(9)),
    case("which takes a DC", "", apply_spell, by_id("cure-light-wounds", 1, GHOUL, dc=None), [], BadField("dc")),
    case("an inflict spell cures them", "healing", apply_spell, by_id("inflict-light-wounds", 1, GHOUL), [3], left(17)),
    case("a construct gets nothing", "eligible-target", apply_spell,
         by_id("cure-light-wounds", 1, {"creatureType": "CONSTRUCT"}), [], {"totalHealing": 0}),
    case("heal cures 10 a level, and ends conditions", "healing", apply_spell, by_id("heal", 11, {"hitPoints": 1}), [],
         left(111) | {"targets.0.removed.0": "BLINDED"}),
    case("on the undead it acts as harm", "", apply_spell, by_id("heal", 11, GHOUL), [10, 15],
         left(1) | {"targets.0.removed": []}),
)
# fmt: on


# fmt: off
test_a_new_state_ends_the_old_one = cases(
    *(case(f"{id} at {before} hit points", "", apply_spell, by_id(id, 1, {"hitPoints": before}), faces,
           left(after, state) | {"targets.0.removed": removed})
      for id, before, faces, after, state, removed in [
        ("magic-missile", 0, [1], -2, "DYING", ["DISABLED"]),
        ("magic-missile", -1, [1], -3, "DYING", []),
        ("magic-missile", -8, [1], -10, "DEAD", ["DYING"]),
        ("magic-missile", 1, [1], -1, "DYING", []),
        ("power-word-kill", 0, [], -10, "DEAD", ["DISABLED"]),
        ("cure-minor-wounds", 0, [], 1, None, ["DISABLED"]),
        ("cure-minor-wounds", -2, [], -1, None, ["DYING"]),
        ("cure-light-wounds", -1, [1], 1, None, ["DYING", "DISABLED"]),
        ("cure-minor-wounds", 1, [], 2, None, []),
        ("mage-armor", 0, [], 0, None, []),
    ]),
    case("temporary hit points that take it all change no state", "", apply_spell,
         by_id("magic-missile", 1, {"hitPoints": 0, "temporaryHitPoints": 2}), [1],
         left(0) | {"targets.0.temporaryHitPoints": 0, "targets.0.removed": []}),
    case("harm takes those too", "", apply_spell, by_id("harm", 11, foe(hitPoints=5, temporaryHitPoints=3)), [10, 2],
         left(1) | damages(7)),
    case("and nothing from the disabled", "", apply_spell, by_id("harm", 11, foe(hitPoints=0)), [10, 2], damages(0)),
    case("a disintegration spares one who keeps a hit point", "", apply_spell,
         by_id("disintegrate", 11, foe(hitPoints=23)), [10, 2, *[1] * 22], left(1)),
    case("the slain keep hit points that were lower", "", apply_spell,
         brewed(1, {"hitPoints": 1}, damage={"count": 0, "bonus": 30}, effects=[{"condition": "DEAD"}]), [],
         left(-29, "DEAD")),
    case("a personal cure is on its caster", "", apply_spell, brewed(1, healing={}, range={"kind": "PERSONAL"}), [4],
         {"totalHealing": 4}),
    case("a cure that a save negates heals nothing", "", apply_spell, by_id("heal", 11, foe(resistsHarmless=True)),
         [10, 15], {"totalHealing": 0}),
    case("a cure never wounds", "", apply_spell, brewed(1, {}, healing={"bonus": -5}), [1], {"totalHealing": 0}),
    case("resistance to another energy is no help", "", apply_spell,
         by_id("fireball", 5, foe(energyResistances=[{"energy": "COLD", "amount": 9}])), FIVE, damages(21)),
    case("resistance meets only the fire of a flame strike", "", apply_spell,
         by_id("flame-strike", 5, foe(energyResistances=[{"energy": "FIRE", "amount": 4}])), FIVE, damages(17)),
    case("the fire subtype fears cold", "", apply_spell, by_id("cone-of-cold", 5, foe(subtypes=["FIRE"])), FIVE,
         damages(31)),
    case("an inflict spell reaches the incorporeal", "", apply_spell,
         by_id("inflict-light-wounds", 1, foe(subtypes=["INCORPOREAL"])), [10, 2, 4], damages(5)),
)
# fmt: on


def test_an_object_takes_a_constructs_dice_from_searing_light():
    shot = apply_spell(by_id("searing-light", 4, foe(kind="OBJECT")), faces=[10, 1, 1])
    assert [draw.sides for draw in shot.draws] == [20, 6, 6]


SHIELDED = foe(items=[{"kind": "SHIELD"}])

# fmt: off
test_what_a_special_target_carries = cases(
    case("blight withers no shield", "", apply_spell, by_id("blight", 7, SHIELDED | {"creatureType": "PLANT"}),
         [10, 1, *[1] * 7], {"totalDamage": 7, "targets.0.exposedItem": None}),
    case("a water elemental takes d8s of cold, and its shield d6s", "", apply_spell,
         by_id("freezing-sphere", 11, SHIELDED | {"creatureType": "ELEMENTAL", "subtypes": ["WATER"]}),
         [1, *[8] * 11, 2, *[6] * 11], {"totalDamage": 88, "targets.0.exposedItem.damage": 66}),
    case("an arc is halved for the shield too", "", apply_spell, by_id("chain-lightning", 4, SHIELDED, SHIELDED),
         [1, 6, 6, 6, 6, 2, 1, 2], {"targets.0.exposedItem.damage": 24, "targets.1.exposedItem.damage": 12}),
)
# fmt: on
