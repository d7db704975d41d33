from arbitre.rulesets.srd35 import apply_spell, stack_bonuses
from tests.referee import BadField, case, cases, played
from tests.rulesets.srd35.builders import by_id, pair, stacked

# fmt: off
test_bonuses = cases(
    case("the best of a type counts", "bonus-stacking", stack_bonuses, pair("MORALE"), [],
         {"total": 2, "modifiers.0.rule": "srd35.bonus-stacking", "modifiers.0.outdoneBy": 1}),
    case("different types add up", "", stack_bonuses, stacked(("A", 1, "LUCK"), ("B", 2, "MORALE")), [], {"total": 3}),
    *(case(f"{kind} bonuses add up", "", stack_bonuses, pair(kind), [], {"total": 3})
      for kind in ("DODGE", "RACIAL", "CIRCUMSTANCE", "UNTYPED")),
    case("the worst penalty of a type counts", "penalty-stacking", stack_bonuses, pair("CIRCUMSTANCE", -1, -2), [],
         {"total": -2}),
    case("untyped penalties add up", "", stack_bonuses, pair("UNTYPED", -1, -2), [], {"total": -3}),
    case("a bonus and a penalty of one type both count", "", stack_bonuses, pair("MORALE", 3, -2), [], {"total": 1}),
    case("a spell does not add to itself", "same-spell-stacking", stack_bonuses,
         stacked(("Haste", 1, "DODGE"), ("haste", 1, "DODGE")), [], {"total": 1}),
    case("each score has its own total", "", stack_bonuses,
         {"modifiers": [{"source": "Haste", "value": 1, "appliesTo": score} for score in ("AC", "attack")]}, [],
         {"total": None, "totals.1.total": 1}),
    case("so none may be left without one", "", stack_bonuses,
         {"modifiers": [{"source": "A", "value": 1, "appliesTo": "AC"}, {"source": "B", "value": 1}]}, [],
         BadField("modifiers.1.appliesTo")),
    case("no modifiers add up to 0", "", stack_bonuses, stacked(), [], {"total": 0}),
    case("0 is a bonus, which gives way", "", stack_bonuses, stacked(("A", 0, "LUCK"), ("B", 1, "LUCK"),
         ("C", -1, "LUCK"), ("D", 0, "DODGE"), ("E", 1, "DODGE")), [], {"modifiers.0.outdoneBy": 1,
         "modifiers.0.rule": "srd35.bonus-stacking", "modifiers.3.applies": True, "modifiers.1.outdoneBy": None}),
    case("each that gives way cites its rule", "", stack_bonuses,
         stacked(("B", -2, "LUCK"), ("A", -1, "LUCK"), ("C", -1, "LUCK"), ("B", -2, "LUCK")), [],
         {"modifiers.1.rule": "srd35.penalty-stacking", "modifiers.2.rule": "srd35.penalty-stacking",
         "modifiers.3.rule": "srd35.same-spell-stacking", "modifiers.3.applies": False}),
)
# fmt: on


def test_a_ruling_adds_up_circumstance_penalties():
    rulings = {"srd35.penalty-types": "like-bonuses"}
    assert played(stack_bonuses, pair("CIRCUMSTANCE", -1, -2), rulings=rulings).total == -3


def on(roll, source, value, kind="MORALE"):
    return {"source": source, "value": value, "type": kind, "appliesTo": roll}


def will(source, value, kind="MORALE", against=""):
    return on(f"WILL{against}", source, value, kind)


FEAR = " against FEAR"

# fmt: off
test_a_bonus_against_some_foes = cases(
    case("gives way to a better one against all", "bonus-stacking", stack_bonuses,
         {"modifiers": [will("Bless", 1, against=FEAR), will("Heroism", 2)]}, [],
         {"totals.0.total": 2, "totals.1.total": 2, "modifiers.0.outdoneBy": 1}),
    case("replaces a lesser one for those foes only, and adds to other types", "", stack_bonuses,
         {"modifiers": [will("Heroism", 2), will("Remove fear", 4, against=FEAR), will("Cloak", 1, "RESISTANCE"),
                        will("Ward", 8, "LUCK", " against EVIL")]}, [],
         {"totals.0.total": 3, "totals.1.total": 5, "totals.2.total": 11, "modifiers.0.applies": True}),
)
test_a_roll_that_is_a_case_of_another = cases(
    *(case(f"{roll} takes the modifiers of {wider}", "", stack_bonuses,
           {"modifiers": [on(wider, "Good hope", 2), on(roll, "Boots", 10, "ENHANCEMENT")]}, [],
           {"totals.0.total": 2, "totals.1.total": 12})
      for roll, wider in [("JUMP", "SKILLS"), ("Move Silently", "SKILLS"), ("WISDOM_CHECKS", "ABILITY_CHECKS"),
                          ("TURNING", "ABILITY_CHECKS"), ("BLUFF against EVIL", "SKILLS against EVIL")]),
    case("of which only the best of a type counts", "bonus-stacking", stack_bonuses,
         {"modifiers": [on("SKILLS", "Heroism", 2), on("SPOT", "Song", 1), on("WISDOM_CHECKS", "Song", 1)]}, [],
         {"totals.1.total": 2, "totals.2.total": 1, "modifiers.1.outdoneBy": 0}),
)
test_two_growths = cases(
    case("the lesser gives way whole", "same-effect-strength", stack_bonuses,
         {"modifiers": [on("DEX", "Agrandissement", -2, "SIZE"), on("STR", "Righteous might", 8, "SIZE")]}, [],
         {"totals.0.total": 0, "modifiers.0.rule": "srd35.same-effect-strength", "modifiers.0.outdoneBy": 1}),
)
test_a_spell_under_two_names = cases(
    case("does not add to itself", "same-spell-stacking", stack_bonuses,
         stacked(("Haste", 1, "DODGE"), ("Rapidité", 1, "DODGE")), [], {"total": 1}),
)
# fmt: on


def totals_under(*spells):
    me = {"isCaster": True, "willing": True}
    outcomes = [apply_spell(by_id(id, 9, me)).result.targets[0] for id in spells]
    result = stack_bonuses({"modifiers": [each for one in outcomes for each in one.modifiers]}).result
    return {each.applies_to: each.total for each in result.totals if each.total}


def test_only_the_strongest_growth_counts():
    might = {"STRENGTH": 8, "CONSTITUTION": 4, "NATURAL_ARMOR": 4, "ATTACK": -1, "ARMOR_CLASS": -1}
    assert totals_under("enlarge-person", "righteous-might") == might
    assert totals_under("righteous-might", "mass-enlarge-person") == might
    assert totals_under("animal-growth", "righteous-might") == might
    assert totals_under("enlarge-person", "mass-enlarge-person")["DEXTERITY"] == -2
