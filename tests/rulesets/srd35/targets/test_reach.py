from arbitre.rulesets.srd35 import apply_spell, cast
from tests.referee import BadField, case, cases
from tests.rulesets.srd35.builders import applied, at, by_id, casting, feet, foe, on_map, spell

BURST = {"size": feet(10)}
HIDDEN = {"seen": False, "lineOfEffect": False, "willing": True}
BLAST = spell("Blast", 1, range={"kind": "LONG"}, area=BURST)


def away(*lengths, **more):
    return [{"distance": feet(length), **more} for length in lengths]


def fates(*expected):
    return {f"targets.{index}.fate": fate for index, fate in enumerate(expected)}


# fmt: off
test_reach = cases(
    case("an area that strikes later still stops at the range", "range-limit", cast,
         casting(BLAST | {"triggered": True, "range": {"kind": "FIXED", "length": feet(50)}},
                 {"square": at(10, 0)}, {"square": at(11, 0)}, layout=on_map()), [], fates("AFFECTED", "NOT_REACHED")),
    case("but a symbol bursts past its range of 0", "", cast,
         casting(BLAST | {"triggered": True, "range": {"kind": "FIXED", "length": feet(0)}}, {"square": at(2, 0)},
                 layout=on_map(origin=at(1, 0))), [], fates("AFFECTED")),
    case("a calling reaches another plane", "", apply_spell,
         by_id("planar-binding", 11, foe(hitDice=4, samePlane=False, seen=False), foe(hitDice=4, seen=False)), [2],
         fates("AFFECTED", "NOT_REACHED")),
    *(case(f"{id} has no target to see", "", apply_spell, by_id(id, 17, foe(seen=False, **more)), 2, fates("AFFECTED"))
      for id, more in (("shadow-evocation", {"contact": "INTERACTED"}), ("shades", {"contact": "INTERACTED"}),
                       ("forcecage", {}), ("resilient-sphere", {}), ("locate-creature", {"lineOfEffect": False}))),
    case("a personal spell reaches only its caster", "range-limit", apply_spell,
         applied({}, {"isCaster": True}, range={"kind": "PERSONAL"}), [],
         {"targets.0.fate": "NOT_REACHED", "affected": 1}),
    case("a barrier shields a target", "line-of-effect", apply_spell, applied({"lineOfEffect": False}), [],
         {"affected": 0}),
    case("a burst around the caster stops at its radius", "area-square", apply_spell,
         applied(*away(10, 11), range={"kind": "PERSONAL"}, area=BURST), [], fates("AFFECTED", "NOT_REACHED")),
    case("a cone stops exactly at its length", "", apply_spell,
         applied(*away(10, 11), area=BURST | {"shape": "CONE"}), [], fates("AFFECTED", "NOT_REACHED")),
    case("one around what is touched gets the reach and a square for rounding", "", apply_spell,
         applied(*away(0, 20, 21), range={"kind": "TOUCH"}, area=BURST), [],
         fates("AFFECTED", "AFFECTED", "NOT_REACHED")),
    *(case(f"a {shape} stops at its length, with the range {kind}", "", apply_spell,
           applied(*away(10, 15), range=kind and {"kind": kind}, area=BURST | {"shape": shape}), [],
           fates("AFFECTED", "NOT_REACHED")) for shape in ("CONE", "LINE") for kind in ("CLOSE", None)),
    case("a cone starts at the caster, wherever it is aimed", "", cast,
         casting(BLAST | {"area": BURST | {"shape": "CONE"}}, *away(5, 100), distance=feet(100)), [],
         fates("AFFECTED", "NOT_REACHED")),
    case("and spares the caster, with no map too", "", apply_spell,
         applied({"isCaster": True}, {}, area=BURST | {"shape": "CONE"}), [], fates("NOT_REACHED", "AFFECTED")),
    case("though not one who shares the caster's space", "", apply_spell,
         applied(*away(0), area=BURST | {"shape": "CONE"}), [], fates("AFFECTED")),
    case("a far burst catches only those near its origin", "area-square", cast,
         casting(BLAST, *away(84, 85, 115, 116), {}, {"isCaster": True}, distance=feet(100)), [],
         fates("NOT_REACHED", "AFFECTED", "AFFECTED", "NOT_REACHED", "AFFECTED", "NOT_REACHED")),
    case("a huge creature is two diagonals deep", "", cast,
         casting(BLAST, *away(69, 70, 116, space=3), distance=feet(100)), [],
         fates("NOT_REACHED", "AFFECTED", "NOT_REACHED")),
    case("a flyer in a cylinder is further off by its height", "", apply_spell,
         applied(*away(30, 31, elevation=feet(20)), range={"kind": "PERSONAL"},
         area=BURST | {"shape": "CYLINDER", "height": feet(40)}), [], fates("AFFECTED", "NOT_REACHED")),
    case("with no origin given, the range alone decides", "", cast, casting(BLAST, *away(600, 605), {"isCaster": True}),
         [], fates("AFFECTED", "NOT_REACHED", "AFFECTED") | {"targets.1.rule": "srd35.range-limit"}),
    case("a distance needs something to compare with", "", apply_spell, applied(*away(5), area=BURST), [],
         BadField("targets.0.distance")),
    case("a spread needs no line of effect", "spread", apply_spell,
         applied({"lineOfEffect": False}, area=BURST | {"propagation": "SPREAD"}), [], fates("AFFECTED")),
    case("a burst does", "line-of-effect", apply_spell, applied({"lineOfEffect": False}, area=BURST), [],
         {"targets.0.rule": "srd35.line-of-effect"}),
    case("no spell reaches another plane", "range-limit", apply_spell, applied({"samePlane": False}), [],
         {"targets.0.rule": "srd35.range-limit"}),
    case("a map says why each is spared", "", cast, casting(BLAST | {"range": {"kind": "CLOSE"}},
         *({"square": at(x, y)} for x, y in ((7, 0), (8, 0), (6, 2), (0, 5))),
         layout=on_map(origin=at(7, 1), solidSquares=[at(6, 2)])), [], {"targets.0.rule": None,
         "targets.1.rule": "srd35.range-limit", "targets.2.rule": "srd35.line-of-effect",
         "targets.3.rule": "srd35.area-square"}),
    case("what is touched need not be seen", "", apply_spell,
         applied({"seen": False, "willing": True}, range={"kind": "TOUCH"}), [], fates("AFFECTED")),
    case("nor need the caster", "", apply_spell, applied({"seen": False, "isCaster": True}), [], fates("AFFECTED")),
)
# fmt: on


# fmt: off
test_what_a_spell_needs_to_reach_a_target = cases(
    case("a ward around the caster stops at its radius", "area-square", apply_spell,
         applied(*away(10, 11), area=BURST, aroundCaster=True, triggered=True), [], fates("AFFECTED", "NOT_REACHED")),
    case("a trap has no use for a distance from its maker", "", apply_spell,
         applied(*away(5), range={"kind": "CLOSE"}, triggered=True), [], BadField("targets.0.distance")),
    case("who may be caught by it, wherever it was laid", "", cast,
         casting(BLAST | {"triggered": True}, {"isCaster": True}, distance=feet(100)), [], fates("AFFECTED")),
    *(case(f"{id} needs no sight and no line of effect", "", apply_spell, by_id(id, 15, HIDDEN), 2, fates("AFFECTED"))
      for id in ("scrying", "greater-scrying", "sending", "demand", "dream", "nightmare", "discern-location")),
    *(case(f"{id} and another plane", "", apply_spell, by_id(id, 9, HIDDEN | {"samePlane": False}), 2, fates(fate))
      for id, fate in (("sending", "AFFECTED"), ("nightmare", "NOT_REACHED"))),
    case("homebrew may work from afar", "", apply_spell, applied(HIDDEN, remote=True), [], fates("AFFECTED")),
    *(case(f"but not with {entry}", "", apply_spell, applied(remote=True, **entry), [], BadField("spell.remote"))
      for entry in ({"area": BURST}, {"ray": True})),
    case("an unseen target cannot be chosen", "targeting", apply_spell, applied({"seen": False}), [],
         {"targets.0.rule": "srd35.targeting"}),
    case("a flyer is above a cylinder", "cylinder", apply_spell,
         applied({"elevation": feet(40)}, area=BURST | {"shape": "CYLINDER", "height": feet(40)}), [],
         {"targets.0.rule": "srd35.cylinder"}),
    *(case(f"a caster is in a burst {length} feet off: {fate}", "", cast,
           casting(BLAST, {"isCaster": True}, distance=feet(length)), [], fates(fate))
      for length, fate in ((15, "AFFECTED"), (15.1, "NOT_REACHED"))),
)
# fmt: on


# fmt: off
test_a_spell_that_is_placed = cases(
    *(case(f"{id} strikes the unseen, and tells its caster nothing", "", apply_spell,
           by_id(id, 17, foe(seen=False, **more)), [15, *faces],
           {"targets.0.fate": "SAVED", "targets.0.casterKnows": False})
      for id, faces, more in (("flaming-sphere", [], {}), ("call-lightning", [1, 1, 1], {}), ("repulsion", [], {}),
                              ("storm-of-vengeance", [], {}), ("silent-image", [], {"contact": "STUDIED"}))),
    case("but only within its range", "range-limit", apply_spell,
         by_id("flaming-sphere", 3, foe(distance=feet(135))), [], fates("NOT_REACHED")),
    case("homebrew may be placed too", "", apply_spell, applied({"seen": False}, untargeted=True), [],
         fates("AFFECTED")),
    case("a ray is not", "", apply_spell, applied(ray=True, untargeted=True), [], BadField("spell.untargeted")),
)
# fmt: on
