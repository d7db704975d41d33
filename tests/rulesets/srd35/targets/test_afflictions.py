import pytest

from arbitre.engine import dump
from arbitre.rulesets.srd35 import apply_spell, cast, duration, spell_range, stack_bonuses, stack_effects
from tests.referee import BadField, case, cases, played
from tests.rulesets.srd35.builders import after, brewed, by_id, caster, feet, foe, told


def effects(*expected):
    """Each effect's condition and rounds, and perhaps its amount."""
    paths = {"targets.0.effects.length": len(expected)}
    for index, values in enumerate(expected):
        names = ("condition", "rounds", "amount")
        paths |= {
            f"targets.0.effects.{index}.{name}": value for name, value in zip(names, values, strict=False)
        }
    return paths


# fmt: off
test_effects = cases(
    case("fear panics for a round a level", "spell-effect", apply_spell, by_id("fear", 7, foe()), [14],
         effects(("PANICKED", 7))),
    case("and shakes one who saves", "spell-effect", apply_spell, by_id("fear", 7, foe()), [15],
         effects(("SHAKEN", 1))),
    case("a web entangles even one who saves", "", apply_spell, by_id("web", 3, foe()), [15],
         effects(("ENTANGLED", 300))),
    case("the stages of a colour spray follow each other", "", apply_spell, by_id("color-spray", 1, foe(hitDice=2)),
         [2, 1, 2, 4], effects(("UNCONSCIOUS", 3), ("BLINDED", 7), ("STUNNED", 8))),
    case("5 hit dice are only stunned", "", apply_spell, by_id("color-spray", 1, foe(hitDice=5)), [2],
         effects(("STUNNED", 1))),
    case("a cloudkill allows the weak no save", "", apply_spell, by_id("cloudkill", 9, {"hitDice": 3}), [],
         effects(("DEAD", None))),
    case("its Constitution damage outlasts it", "", apply_spell, by_id("cloudkill", 9, foe(hitDice=5)), [15, 3],
         effects(("CONSTITUTION_DAMAGE", None, 3)) | {"targets.0.effects.0.instantaneous": True}),
    case("over 6 hit dice, a save halves it", "", apply_spell, by_id("cloudkill", 9, foe(hitDice=7)), [15, 3],
         effects(("CONSTITUTION_DAMAGE", None, 1))),
    case("a save halves a greater shout's deafness", "", apply_spell, by_id("greater-shout", 15, foe()),
         [15, *[1] * 10, 2, 2, 2, 3], effects(("DEAFENED", 4)) | {"totalDamage": 5}),
    case("the mindless undead are halted with no save", "", apply_spell,
         by_id("halt-undead", 5, {"creatureType": "UNDEAD", "intelligence": 0}), [], effects(("IMMOBILIZED", 5))),
    case("negative levels last 15 hours at most", "", apply_spell, by_id("enervation", 20, foe(hitDice=4)), [10, 3],
         effects(("NEGATIVE_LEVELS", 9000, 3))),
    case("as many as its hit dice kill", "", apply_spell, by_id("enervation", 7, foe(hitDice=4)), [10, 4],
         effects(("NEGATIVE_LEVELS", 4200, 4), ("DEAD", None))),
    case("a symbol of sleep lasts 3d6 × 10 minutes", "", apply_spell, by_id("symbol-of-sleep", 9, foe(hitDice=10)),
         [2, 1, 2, 3], effects(("ASLEEP", 600))),
    case("aid gives 1d8 and the level, up to 10", "", apply_spell, by_id("aid", 12, {}), [5],
         effects(("TEMPORARY_HIT_POINTS", 120, 15))),
    case("the caster picks a version", "", apply_spell,
         by_id("blindness-deafness", 3, foe(), spell={"version": "Deafness"}), [2],
         effects(("DEAFENED", None)) | {"targets.0.effects.0.result": "deafness"}),
    case("among those that there are", "", apply_spell,
         by_id("blindness-deafness", 3, foe(), spell={"version": "mute"}), [], BadField("spell.version")),
    case("a rolled duration is that of the effect too", "", cast,
         {"caster": caster("WIZARD", 3, prepared=[{"id": "ghoul-touch"}]), "spell": {"id": "ghoul-touch"},
               "targets": [foe()], "attackBonus": 0}, [10, 2, 4], effects(("PARALYZED", 6)) | {"durationRounds": 6}),
    case("a personal spell needs no target", "spell-effect", cast,
         {"caster": caster("WIZARD", 2, prepared=[{"id": "shield"}]), "spell": {"id": "shield"}}, [],
         {"targets.0.modifiers": [{"source": "Shield", "value": 4, "type": "SHIELD", "appliesTo": "ARMOR_CLASS",
               "rounds": 20, "cancels": []}]}),
    case("prayer helps allies and hinders foes", "", apply_spell, by_id("prayer", 5, {"side": "ALLY"}, {"side": "FOE"}),
         [],
         {"targets.0.modifiers.0.value": 1, "targets.0.modifiers.0.type": "LUCK", "targets.1.modifiers.0.value": -1}),
    case("a ray of enfeeblement takes 1d6+5 at most", "", apply_spell, by_id("ray-of-enfeeblement", 20, foe()), [10, 6],
         {"targets.0.modifiers.0.value": -11}),
    case("homebrew can do all this", "spell-effect", apply_spell,
         brewed(1, foe(), save={"kind": "WILL", "effect": "PARTIAL"}, version="a", counters=["Other"], effects=[
             {"condition": "DAZED", "duration": {"amount": 2}, "version": "a", "only": {"isCaster": False}},
             {"condition": "PRONE", "duration": {"amount": 1}, "follows": True, "upon": "EITHER"},
             {"condition": "DEAD", "version": "b"}, {"condition": "SHAKEN", "version": "a"}, {"removes": ["ASLEEP"]},
             {"modifies": ["WILL"], "amount": {"base": 2}, "penalty": True, "type": "LUCK", "against": "FEAR"}]), [2],
         effects(("DAZED", 2), ("PRONE", 3), ("SHAKEN", None)) | {"targets.0.removed": ["ASLEEP"],
         "targets.0.modifiers.0.appliesTo": "WILL against FEAR", "targets.0.modifiers.0.value": -2}),
    case("an effect of a made save needs a save", "", apply_spell,
         brewed(1, effects=[{"condition": "DAZED", "upon": "MADE_SAVE"}]), [], BadField("spell.effects.0.upon")),
    case("a time can count for every three levels, up to a level", "duration-timed", duration,
         after({"amount": 1, "perLevel": 1, "levels": 3, "maxLevel": 18}, casterLevel=21), [], {"rounds": 7}),
    case("a rolled time can be multiplied", "", duration, after({"dice": 1, "sides": 4, "multiplier": 10}), [3],
         {"rounds": 30}),
    case("lingering can grow with the level", "duration-concentration", duration,
         after({"kind": "CONCENTRATION", "lingerPerLevel": 1}, event="CONCENTRATION_STOPPED"), [], {"roundsLeft": 3}),
    case("and so can a fixed range", "", spell_range,
         {"range": {"kind": "FIXED", "length": feet(40), "perLevel": True}, "casterLevel": 9}, [], {"feet": 360}),
    case("a verdict keeps its modifier's duration", "", stack_bonuses,
         {"modifiers": [{"source": "Bless", "value": 1, "rounds": 9}]}, [], {"modifiers.0.rounds": 9}),
    case("and its effect's", "", stack_effects, {"effects": [{"spell": "Sleep", "condition": "ASLEEP", "rounds": 9}]},
         [], {"effects.0.rounds": 9, "effects.0.condition": "ASLEEP"}),
)
# fmt: on


def outcome(id, level, **target):
    return dump(played(apply_spell, by_id(id, level, foe(**target)), 2).targets[0])


@pytest.mark.parametrize(
    ("id", "by_level"),
    [
        ("barkskin", {3: 2, 5: 2, 6: 3, 12: 5, 20: 5}),
        ("shield-of-faith", {5: 2, 6: 3, 18: 5, 24: 5}),
        ("divine-favor", {1: 1, 5: 1, 6: 2, 18: 6, 21: 6}),
        ("jump", {4: 10, 5: 20, 8: 20, 9: 30, 20: 30}),
        ("greater-magic-weapon", {7: 1, 8: 2, 20: 5, 24: 5}),
    ],
)
def test_a_bonus_grows_as_its_entry_says(id, by_level):
    assert {
        level: outcome(id, level, isCaster=True)["modifiers"][0]["value"] for level in by_level
    } == by_level


def test_modifiers_go_to_stacking_as_they_are():
    modifiers = [each for id in ("bless", "heroism", "haste") for each in outcome(id, 5)["modifiers"]]
    totals = {each.applies_to: each.total for each in played(stack_bonuses, {"modifiers": modifiers}).totals}
    assert (totals["ATTACK"], totals["REFLEX"], totals["SPEED"]) == (3, 3, 30)


def test_whatever_slows_gives_the_penalties_of_slow_which_do_not_add_up():
    hammer = played(apply_spell, by_id("chaos-hammer", 2, foe(alignment="LAWFUL_GOOD")), faces=[2, 8, 4])
    slowed = dump(hammer.targets[0])["modifiers"]
    assert [(each["value"], each["rounds"]) for each in slowed] == [(-1, 4)] * 3
    slowed += outcome("slow", 5)["modifiers"] + outcome("control-water", 7, subtypes=["WATER"])["modifiers"]
    totals = {each.applies_to: each.total for each in played(stack_bonuses, {"modifiers": slowed}).totals}
    assert totals == {"ATTACK": -1, "ARMOR_CLASS": -1, "REFLEX": -1}


def test_effects_go_to_stacking_as_they_are():
    cast_on_it = [
        each for id in ("haste", "color-spray", "slow") for each in outcome(id, 5, hitDice=4)["effects"]
    ]
    verdicts = played(stack_effects, {"effects": cast_on_it}).effects
    assert [each.condition for each in verdicts if each.status == "APPLIES"] == ["BLINDED", "STUNNED"]


def test_no_sentence_shows_a_rolled_duration():
    resolution = apply_spell(by_id("ghoul-touch", 3, foe(name="Orc")), faces=[10, 2, 5])
    assert resolution.result.targets[0].effects[0].rounds == 7
    assert "Orc: paralysed." in told(resolution)


DAZE = {"condition": "DAZED"}
HALVED = {"upon": "FAILED_OR_HALVED"}
SAVE = {"save": {"kind": "WILL", "effect": "PARTIAL"}}

# fmt: off
test_how_long_and_how_much = cases(
    case("what follows an endless effect has no end", "", apply_spell,
         brewed(1, {}, effects=[DAZE, {"condition": "PRONE", "duration": {"amount": 1}, "follows": True}]), [],
         effects(("DAZED", None), ("PRONE", None))),
    case("an effect that follows nothing has its own time", "", apply_spell,
         brewed(1, {}, effects=[DAZE | {"duration": {"amount": 2}, "follows": True}]), [], effects(("DAZED", 2, 0))),
    *(case(f"extending makes an effect of 3 rounds last {rounds}", "", apply_spell,
           brewed(1, {}, effects=[DAZE | {"duration": {"amount": 3}, "extendable": extendable}])
           | {"metamagic": ["EXTEND"]}, [], effects(("DAZED", rounds)))
      for extendable, rounds in ((True, 6), (False, 3))),
    case("only a time of its own is extendable", "", apply_spell, brewed(1, {}, effects=[DAZE | {"extendable": True}]),
         [], BadField("spell.effects.0.extendable")),
    *(case(f"extending {id} leaves {condition} for {rounds}", "", apply_spell,
           by_id(id, 15, foe(hitPoints=120, hitDice=5), metamagic=["EXTEND"]), faces, effects((condition, rounds)))
      for id, faces, condition, rounds in (
          ("power-word-stun", [3], "STUNNED", 6), ("power-word-blind", [3], "BLINDED", 8), ("fear", [20], "SHAKEN", 2),
          ("clenched-fist", [2, 1], "STUNNED", 1), ("stinking-cloud", [2, 3], "NAUSEATED", 4))),
    case("extended grease coats armour twice as long", "", apply_spell,
         by_id("grease", 5, {}, spell={"version": "armor"}, metamagic=["EXTEND"]), [],
         {"targets.0.modifiers.0.rounds": 10}),
    case("a save halves an amount, and not its time", "", apply_spell,
         brewed(1, foe(), duration={"amount": 9}, **SAVE,
                effects=[{"condition": "MISS_CHANCE", "amount": {"base": 9}} | HALVED, DAZE | HALVED]), [15],
         effects(("MISS_CHANCE", 9, 4), ("DAZED", 4, 0)) | {"targets.0.effects.0.instantaneous": False}),
    case("a failed one halves nothing", "", apply_spell,
         brewed(1, foe(), duration={"amount": 9}, effects=[DAZE | HALVED], **SAVE), [14], effects(("DAZED", 9))),
    case("a modifier stops at what stacking takes", "", apply_spell,
         brewed(1, {}, effects=[{"modifies": ["WILL"], "amount": {"base": 1_000, "step": 5}}]), [],
         {"targets.0.modifiers.0.value": 1_000}),
    case("one immunity leaves the other effects", "", apply_spell,
         brewed(1, {"immunities": ["SLEEP"]}, effects=[{"condition": "ASLEEP"}, DAZE]), [], effects(("DAZED", None))),
    case("a first save counts even if the second does not", "", apply_spell,
         brewed(1, {}, firstSave="REFLEX", effects=[DAZE | {"upon": "EITHER"}], **SAVE), [],
         BadField("targets.0.reflex")),
    case("a rolled duration serves every target", "", apply_spell,
         brewed(1, {}, {}, duration={"dice": 1, "sides": 6}, effects=[DAZE]), [5], {"targets.1.effects.0.rounds": 5}),
)
# fmt: on


def test_two_contagions_both_stand_since_the_spell_is_instantaneous():
    caught = [
        dump(played(apply_spell, by_id("contagion", 7, foe(willing=True), spell={"version": each}), 2))
        for each in ("mindfire", "shakes")
    ]
    both = [effect for each in caught for effect in each["targets"][0]["effects"]]
    assert [each.status for each in played(stack_effects, {"effects": both}).effects] == ["APPLIES"] * 4
