from arbitre.rulesets.srd35 import apply_spell, cast
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.srd35.builders import at, brewed, by_id, caster, feet, foe

WOLF = {"creatureType": "ANIMAL", "hitDice": 2, "willing": True}
WIZARD = caster("WIZARD", 5, prepared=[{"id": "sleep"}, {"id": "hold-person", "level": 3}])


def fates(*names):
    return {f"targets.{index}.fate": name for index, name in enumerate(names)}


# fmt: off
test_missiles = cases(
    case("five missiles go two, two and one", "missiles", apply_spell, by_id("magic-missile", 20, {}, {}, {}),
         [1, 2, 3, 4, 1],
         {"targets.0.damage": 5, "targets.1.damage": 9, "targets.2.damage": 2, "targets.2.missiles": 1}),
    case("the caller's share comes first", "missiles", apply_spell, by_id("magic-missile", 7, {}, {"missiles": 3}), 4,
         {"targets.0.damage": 5, "targets.1.damage": 15}),
    case("a second missile comes at level 3", "missiles", apply_spell, by_id("magic-missile", 2, {}, {}), [4],
         {"totalDamage": 5, **fates("AFFECTED", "NOT_REACHED")}),
    case("no more can be aimed than there are", "missiles", apply_spell, by_id("magic-missile", 3, {"missiles": 3}), [],
         Refused("missiles")),
    case("resistance is checked once for all of them", "", apply_spell,
         by_id("magic-missile", 3, {"spellResistance": 13}), [10, 1, 1], {"totalDamage": 4}),
    case("each ray has its attack, and meets resistance to fire alone", "missiles", apply_spell,
         by_id("scorching-ray", 11, foe(energyResistances=[{"energy": "FIRE", "amount": 10}])),
         [9, 10, 15, 3, 3, 3, 3, 6, 6, 6, 6], {"totalDamage": 16, "targets.0.hits": 2, "targets.0.attackTotal": 10}),
    case("a second ray comes at level 7", "missiles", apply_spell, by_id("scorching-ray", 6, foe()), [2],
         {"targets.0.missiles": 1, **fates("MISSED")}),
    case("only missiles are shared", "", apply_spell, by_id("fireball", 5, foe(missiles=1)), [],
         BadField("targets.0.missiles")),
    case("homebrew has missiles too", "missiles", apply_spell,
         brewed(6, {}, missiles={"base": 1, "step": 1, "levels": 2, "afterLevel": 2, "maxLevel": 5}, damage={}), [1, 2],
         {"totalDamage": 3}),
    case("their number is not rolled", "", apply_spell, brewed(6, missiles={"dice": 1, "sides": 4}, damage={}), [],
         BadField("spell.missiles")),
)

test_limits = cases(
    case("hold person has one target", "target-limit", apply_spell, by_id("hold-person", 5, foe(), foe()), [],
         Refused("target-limit")),
    case("too many targets are refused before the armour's die", "target-limit", cast,
         {"caster": WIZARD, "spell": {"id": "hold-person"}, "targets": [foe(), foe()], "means": {"armorFailure": 50}},
         [], Refused("target-limit")),
    case("haste has one a level", "", apply_spell, by_id("haste", 5, *[{}] * 5), [], {"affected": 5}),
    case("and no more", "target-limit", apply_spell, by_id("haste", 5, *[{}] * 6), [], Refused("target-limit")),
    case("a limit by level can have a floor", "", apply_spell,
         brewed(1, {}, maxTargets={"step": 1, "levels": 3, "atLeast": 1}), [], {"affected": 1}),
    case("sleep takes the weakest four hit dice, saved or not", "target-limit", apply_spell,
         by_id("sleep", 1, foe(hitDice=3), foe(hitDice=2), foe(hitDice=1), foe(hitDice=0.5)), [20, 2, 2],
         fates("NOT_REACHED", "SAVED", "AFFECTED", "AFFECTED")),
    case("it wastes none on the undead or the unconscious", "", apply_spell,
         by_id("sleep", 1, foe(hitDice=1, creatureType="UNDEAD"), foe(hitDice=1, unconscious=True), foe(hitDice=4)),
         [2], fates("UNAFFECTED", "UNAFFECTED", "AFFECTED")),
    case("of equals, the nearer to the origin sleeps", "target-limit", cast,
         {"caster": WIZARD, "spell": {"id": "sleep"}, "layout": {"origin": at(9, 0), "casterSquare": at(0, 0)},
          "targets": [foe(hitDice=3, square=at(10, 0)), foe(hitDice=3, square=at(9, 0))]}, [2],
         fates("NOT_REACHED", "AFFECTED")),
    case("it needs their hit dice", "", apply_spell, by_id("sleep", 1, foe()), [], BadField("targets.0.hitDice")),
    case("circle of death rolls a d4 a level, and spares 9 hit dice", "target-limit", apply_spell,
         by_id("circle-of-death", 11, foe(hitDice=9), foe(hitDice=8), foe(hitDice=4)), [1] * 11 + [2],
         fates("UNAFFECTED", "NOT_REACHED", "AFFECTED")),
    case("a symbol of death skips those with too many hit points", "target-limit", apply_spell,
         by_id("symbol-of-death", 15, foe(hitPoints=100), foe(hitPoints=51), foe(hitPoints=50)), [2, 2],
         {**fates("AFFECTED", "NOT_REACHED", "AFFECTED"), "targets.2.hitPoints": -10}),
    case("an area with a number of targets takes the first", "target-limit", apply_spell,
         by_id("wail-of-the-banshee", 1, foe(isCaster=True), foe(), foe()), [2],
         fates("UNAFFECTED", "AFFECTED", "NOT_REACHED")),
    case("homebrew counts hit dice too", "target-limit", apply_spell,
         brewed(2, {"hitDice": 3, "hitPoints": 1}, {"hitDice": 2, "hitPoints": 1},
               capacity={"amount": {"dicePerLevel": 1, "dice": 1, "sides": 4}}), [1, 1, 1],
         fates("AFFECTED", "NOT_REACHED")),
)
# fmt: on


def test_a_target_without_a_missile_is_not_said_to_be_out_of_reach():
    shot = apply_spell(by_id("magic-missile", 1, {"name": "Orc"}, {"name": "Imp"}), faces=[2])
    assert shot.text == "Magic missile — Orc is affected (3 damage) and Imp gets none of it"


# fmt: off
test_a_spell_is_shared = cases(
    case("remove paralysis frees a lone subject", "spell-effect", apply_spell, by_id("remove-paralysis", 3, {}), [],
         {"targets.0.removed": ["PARALYZED", "SLOWED"], "targets.0.modifiers": []}),
    *(case(f"and gives {count} only a new save at +{bonus}", "spell-effect", apply_spell,
           by_id("remove-paralysis", 3, *[{}] * count), [],
           {"targets.1.removed": [], "targets.1.modifiers.length": 3, "targets.1.modifiers.0.value": bonus})
      for count, bonus in ((2, 4), (3, 2), (4, 2))),
    *(case(f"homebrew counts its targets too: {count}", "", apply_spell,
           brewed(1, *[{}] * count, effects=[{"condition": "DAZED"}, {"condition": "PRONE", "targetCounts": [1]}]), [],
           {"targets.0.effects.length": 3 - count}) for count in (1, 2)),
    case("but not in a strike", "", apply_spell,
         brewed(1, strikes=[{"effects": [{"condition": "PRONE", "targetCounts": [1]}]}]), [],
         BadField("spell.strikes.0.effects.0.targetCounts")),
    case("a bolt that cannot reach its first target arcs to nobody", "target-limit", apply_spell,
         by_id("chain-lightning", 11, foe(lineOfEffect=False), foe(), foe()), [],
         fates(*["NOT_REACHED"] * 3) | {"targets.0.rule": "srd35.line-of-effect", "targets.2.damage": 0}),
    case("it passes over a later one", "", apply_spell, by_id("chain-lightning", 2, foe(), foe(seen=False), foe()),
         [2, 6, 6, 2], fates("AFFECTED", "NOT_REACHED", "AFFECTED")),
    case("all the missiles may be aimed", "", apply_spell, by_id("magic-missile", 3, {"missiles": 2}, {}), [1, 1],
         {"targets.0.missiles": 2, "targets.1.missiles": 0}),
    case("one spare missile goes to the first of three", "", apply_spell, by_id("magic-missile", 7, {}, {}, {}), 1,
         {"targets.0.missiles": 2, "targets.1.missiles": 1, "targets.2.missiles": 1}),
    case("some may be left unused", "", apply_spell, by_id("magic-missile", 9, {"missiles": 1}), [1],
         {"totalDamage": 2}),
    case("one without a ray needs no armour class", "", apply_spell, by_id("scorching-ray", 3, {"missiles": 0}), [],
         fates("NOT_REACHED")),
    case("one with a ray does", "", apply_spell, by_id("scorching-ray", 3, {"missiles": 1}), [],
         BadField("targets.0.touchAc")),
    case("of rays that all miss, the first is told", "", apply_spell, by_id("scorching-ray", 7, foe()), [3, 4],
         {"targets.0.attackTotal": 3, "targets.0.hits": 0}),
    case("one critical ray of two doubles alone", "", apply_spell, by_id("scorching-ray", 7, foe()),
         [20, 10, 10, *[1] * 8], {"totalDamage": 12, "targets.0.critical": True}),
    case("ten tenths of a hit die make one", "", apply_spell,
         brewed(1, *[{"hitDice": 0.1}] * 11, capacity={"amount": {"base": 1}}), [], {"affected": 10}),
    case("the dying count for no hit point", "", apply_spell,
         brewed(1, *({"hitPoints": each} for each in (-5, 0, 2, 1)),
                capacity={"amount": {"base": 2}, "inHitPoints": True}), [],
         fates("AFFECTED", "AFFECTED", "AFFECTED", "NOT_REACHED")),
    case("nothing is rolled for a limit that nobody meets", "", apply_spell,
         by_id("circle-of-death", 11, foe(hitDice=9)), [], {"affected": 0}),
    case("an area keeps to its number within its hit dice", "", apply_spell,
         brewed(1, *[{"hitDice": 1}] * 2, area={"size": {"feet": 5}}, maxTargets={"base": 1},
                capacity={"amount": {"base": 9}}), [], fates("AFFECTED", "NOT_REACHED")),
    case("animal trance takes the closest first", "target-limit", apply_spell,
         by_id("animal-trance", 3, WOLF, WOLF | {"distance": feet(30)}, WOLF | {"distance": feet(5)}), [1, 1],
         fates("NOT_REACHED", "NOT_REACHED", "AFFECTED")),
    case("and must know a magical beast's Intelligence", "", apply_spell,
         by_id("animal-trance", 3, WOLF | {"creatureType": "MAGICAL_BEAST"}), [], BadField("targets.0.intelligence")),
    case("mass charm monster stops at a creature with too many hit dice", "target-limit", apply_spell,
         by_id("mass-charm-monster", 15, *(WOLF | {"hitDice": each} for each in (5, 26, 5))), [],
         fates("AFFECTED", "NOT_REACHED", "NOT_REACHED")),
    case("homebrew may take the nearest first, and stop at one too large", "", apply_spell,
         brewed(1, WOLF, WOLF | {"hitDice": 3, "distance": feet(5)}, range={"kind": "CLOSE"},
                capacity={"amount": {"base": 2}, "nearestFirst": True, "stopsWhenExceeded": True}), [],
         fates("NOT_REACHED", "NOT_REACHED")),
    *(each for id, most in (("wind-walk", 4), ("etherealness", 4), ("telepathic-bond", 4), ("astral-projection", 6))
      for each in (
        case(f"{id} takes the caster and {most} others at level 12", "", apply_spell,
             by_id(id, 12, {"isCaster": True}, *[{"willing": True}] * most), [], {"affected": most + 1}),
        case(f"{id} takes no one in the caster's place", "target-limit", apply_spell,
             by_id(id, 12, *[{"willing": True}] * (most + 1)), [], Refused("target-limit")))),
    case("homebrew may take the caster too", "", apply_spell,
         brewed(1, {"isCaster": True}, {}, maxTargets={"base": 1}, plusCaster=True), [], {"affected": 2}),
)
# fmt: on
