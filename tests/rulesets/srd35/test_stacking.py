from fractions import Fraction

from arbitre.rulesets.srd35 import mental_control, stack_bonuses, stack_effects
from tests.referee import played
from tests.rulesets.srd35.examples import answer, case, cases


def stacked(*modifiers):
    return {
        "modifiers": [{"source": source, "value": value, "type": kind} for source, value, kind in modifiers]
    }


def pair(kind, first=1, second=2):
    return stacked(("A", first, kind), ("B", second, kind))


def active(*effects):
    return {"effects": [{"spell": name, **more} for name, more in effects]}


def masters(first, second):
    return {
        "controllers": [{"name": "A", "charismaModifier": first}, {"name": "B", "charismaModifier": second}]
    }


# fmt: off
@cases(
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
         "!modifiers.1.appliesTo"),
    case("the strongest like effect applies", "same-effect-strength", stack_effects,
         active(("A", {"amount": -6, "similarTo": "weak"}), ("B", {"amount": -4, "similarTo": "weak"})), [],
         {"total": -6, "effects.1.status": "SUPPRESSED"}),
    case("the latest result prevails", "same-effect-results", stack_effects,
         active(("Polymorph", {"result": "mouse", "amount": 9}), ("Polymorph", {"result": "lion", "amount": 1})), [],
         {"total": 1, "effects.0.status": "SUPPRESSED"}),
    case("a spell makes an earlier one irrelevant", "effect-made-irrelevant", stack_effects,
         active(("A", {}), ("B", {"makesIrrelevant": ["A"]})), [],
         {"effects.0.status": "SUPPRESSED", "effects.1.status": "APPLIES"}),
    case("unless it is itself irrelevant", "", stack_effects,
         active(("A", {}), ("B", {"makesIrrelevant": ["A"]}), ("C", {"makesIrrelevant": ["B"]})), [],
         {"effects.0.status": "APPLIES"}),
    case("opposed spells both apply", "opposite-effects", stack_effects,
         active(("Bless", {"amount": 1}), ("Bane", {"amount": -1, "opposes": ["Bless"]})), [],
         {"total": 0, "effects.0.status": "APPLIES"}),
    case("or cancel one for one", "opposite-effects", stack_effects,
         active(("Haste", {"cancels": ["Slow"]}), ("Slow", {}), ("Slow", {})), [],
         {"effects.0.status": "CANCELLED", "effects.1.status": "CANCELLED", "effects.2.status": "APPLIES"}),
    case("instantaneous effects add up", "instantaneous-stacking", stack_effects,
         active(*[("Fireball", {"amount": 20, "instantaneous": True})] * 2), [], {"total": 40}),
    case("compatible orders are all obeyed", "multiple-mental-control", mental_control,
         masters(1, 3) | {"ordersConflict": False}, [], {"obeys": ["A", "B"]}),
    case("the better Charisma check wins", "multiple-mental-control", mental_control, masters(1, 3), [13, 10],
         {"winner": "A"}),
    case("a tie goes to the higher modifier", "", mental_control, masters(1, 3), [12, 10], {"winner": "B"}),
)
def test_combining_magic(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected
# fmt: on


def test_a_ruling_adds_up_circumstance_penalties():
    rulings = {"srd35.penalty-types": "like-bonuses"}
    assert played(stack_bonuses, pair("CIRCUMSTANCE", -1, -2), rulings=rulings).total == -3


def test_equal_controllers_have_equal_chances():
    assert mental_control.odds(masters(2, 2), "winner").chance("A") == Fraction(1, 2)
