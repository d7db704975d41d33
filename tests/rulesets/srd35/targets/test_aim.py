from itertools import product
from random import Random

import pytest

from arbitre.engine import dump
from arbitre.errors import NotAllowed
from arbitre.rulesets.srd35 import aim, apply_spell, area
from arbitre.testing.brute_force import every_play
from tests.referee import BadField, case, cases, played
from tests.rulesets.srd35.builders import at, by_id, feet, foe, laid, told


def aiming(id, level, *foes, spell=None, **more):
    order = by_id(id, level, spell=spell)
    return {
        "spell": order["spell"],
        "casterLevel": level,
        "dc": order.get("dc"),
        "casterSquare": at(0, 0),
        "foes": foes,
        **more,
    }


def orc(x, y, **more):
    return foe(square=at(x, y), **more)


RING = [{"square": at(x, y)} for x, y in product((9, 10, 11), (-1, 0, 1)) if (x, y) != (10, 0)]
WALL = [{"start": at(5, -30), "end": at(5, 30)}]
SHORT = {"area": {"size": feet(5)}, "range": {"kind": "FIXED", "length": feet(30)}}
# On 1d6 at DC 15, a foe with no bonus takes 3.5 seven times in ten, and otherwise 1.5: 2.9.
ONE_DIE = {"placements.0.expectedDamage": 2.9}

# fmt: off
test_aim = cases(
    case("two foes are better than one", "aim", aim, aiming("fireball", 1, orc(10, 0), orc(30, 0), orc(33, 0)), [],
         {"placements.0.foes": [1, 2], "placements.0.expectedDamage": 5.8, "placements.length": 4, "complete": True}),
    case("only so many are given", "", aim, aiming("fireball", 1, orc(10, 0), orc(30, 0), first=1), [],
         {"placements.length": 1}),
    case("a foe ringed by friends is safe", "aim", aim, aiming("fireball", 1, orc(10, 0), friends=RING), [],
         {"placements": []}),
    case("unless they are immune", "aim", aim,
         aiming("fireball", 1, orc(10, 0), friends=[each | {"subtypes": ["FIRE"]} for each in RING]), [], ONE_DIE),
    case("a foe behind a wall is safe", "", aim, aiming("fireball", 1, orc(10, 0), walls=WALL), [], {"placements": []}),
    case("or behind rock", "", aim,
         aiming("lightning-bolt", 1, orc(10, 0), solidSquares=[at(5, y) for y in range(-9, 9)]), [],
         {"placements": []}),
    case("or out of range", "", aim, aiming("fireball", 1, orc(89, 0)), [], {"placements": []}),
    case("which enlarging mends", "", aim, aiming("fireball", 1, orc(89, 0), metamagic=["ENLARGE"]), [], ONE_DIE),
    case("and so does a larger caster", "", aim, aiming("fireball", 1, orc(89, 0), casterSpace=2), [], ONE_DIE),
    case("resistance takes its share", "aim", aim, aiming("fireball", 1, orc(10, 0, spellResistance=14), penetration=2),
         [], {"placements.0.expectedDamage": 1.45}),
    case("an ice storm's five dice average 17.5", "", aim, aiming("ice-storm", 7, orc(10, 0)), [],
         {"placements.0.expectedDamage": 17.5}),
    *(case(f"a burst is placed at the very end of its range, toward {x}, {y}", "", aim,
           aiming("fireball", 1, orc(20 + x, 20 + y), spell=SHORT, casterSquare=at(20, 20)), [], ONE_DIE)
      for x, y in ((0, 6), (0, -6), (6, 0), (-6, 0))),
    case("a cone is turned toward the foes", "", aim, aiming("burning-hands", 1, orc(-2, 0), orc(-2, 1), orc(3, 0)), [],
         {"placements.0.foes": [0, 1]}),
    case("a line takes any angle", "", aim, aiming("lightning-bolt", 1, orc(9, 3), orc(18, 6)), [],
         {"placements.0.foes": [0, 1]}),
    case("a spell without an area is not aimed", "", aim, aiming("magic-missile", 1, orc(3, 0)), [],
         BadField("spell.area")),
    case("nor one without damage", "", aim, aiming("web", 3, orc(3, 0)), [], BadField("spell.damage")),
    case("nor dice that add up to more than 400", "", aim,
         aiming("fireball", 1, orc(9, 0), spell={"damage": {"count": 6, "sides": 67}}), [], BadField("spell.damage")),
    case("nor a shaped one", "", aim, aiming("fire-storm", 13, orc(3, 0)), [], BadField("spell.area")),
    case("a foe needs its square", "", aim, aiming("fireball", 1, foe()), [], BadField("foes.0.square")),
    case("the caster is no foe", "", aim, aiming("fireball", 1, orc(0, 0, isCaster=True)), [], BadField("foes.0")),
    case("a large caster's cone starts from any of its corners", "cone", area,
         laid("CONE", 15, origin=at(2, 0), direction="EAST", casterSquare=at(0, 0), casterSpace=2), [],
         {"squareCount": 8}),
    case("and spares all of its squares", "cone", area,
         laid("CONE", 15, direction="SOUTH_EAST", casterSquare=at(0, 0), casterSpace=2), [], {"squareCount": 2}),
)
# fmt: on


@pytest.mark.unwatched
@pytest.mark.parametrize(
    ("id", "level", "target", "feats"),
    [
        ("fireball", 2, {"evasion": "IMPROVED_EVASION", "subtypes": ["COLD"]}, ["EMPOWER"]),
        ("fireball", 2, {"energyResistances": [{"energy": "FIRE", "amount": 5}], "reflex": 7}, []),
        ("flame-strike", 2, {"immunities": ["FIRE"], "cover": 4}, ["MAXIMIZE", "EMPOWER"]),
        ("holy-smite", 2, {"alignment": "NEUTRAL", "spellResistance": 9}, []),
        ("fireball", 1, {"subtypes": ["INCORPOREAL"]}, ["MAXIMIZE"]),
    ],
)
def test_expected_damage_is_the_mean_of_every_real_casting(id, level, target, feats):
    plays = every_play(apply_spell, apply_spell.read(by_id(id, level, foe(**target), metamagic=feats)), 5_000)
    mean = sum(result.total_damage * chance for result, chance in plays)
    best = played(aim, aiming(id, level, orc(10, 0, **target), metamagic=feats)).placements[0]
    assert best.expected_damage == pytest.approx(float(mean), abs=0.006)


@pytest.mark.unwatched
@pytest.mark.parametrize("seed", range(4))
def test_the_best_placement_is_that_of_trying_every_origin(seed):
    random = Random(seed)
    squares = random.sample([at(x, y) for x, y in product(range(1, 8), repeat=2)], 14)
    foes, friends, rock = squares[:6], [at(0, 0), *squares[6:9]], squares[9:] if seed else []
    burst, reach = {"size": feet(10)}, feet(30)
    creatures = [{"name": "x", "square": each} for each in foes + friends]

    def caught(layout):
        try:
            return area(
                {"area": burst, "range": reach, "layout": layout, "creatures": creatures}
            ).result.caught_indexes
        except NotAllowed:
            return ()

    layouts = [
        {"origin": at(x, y), "casterSquare": at(0, 0), "solidSquares": rock}
        for x, y in product(range(-1, 11), repeat=2)
    ]
    safe = {each for each in map(caught, layouts) if each and max(each) < len(foes)}
    order = aiming(
        "fireball",
        1,
        *(foe(square=each) for each in foes),
        spell={"area": burst, "range": {"kind": "FIXED", "length": reach}},
        friends=[{"square": each} for each in friends[1:]],
        solidSquares=rock,
    )
    placements = played(aim, order).placements
    assert len(placements[0].foes) == max(map(len, safe))
    assert all(caught(dump(each.layout)) == each.foes in safe for each in placements)


@pytest.mark.parametrize("id", ["cone-of-cold", "lightning-bolt"])
def test_a_placement_that_catches_every_foe_hides_no_other(id):
    placements = played(aim, aiming(id, 9, orc(2, 0), orc(6, 2))).placements
    assert placements[0].foes == (0, 1)
    assert {each.foes for each in placements[1:]} == {(0,), (1,)}


def test_a_search_that_runs_long_says_so(monkeypatch):
    monkeypatch.setattr("arbitre.rulesets.srd35.targets.aim.MOST_WORK", 0)
    result = played(aim, aiming("fireball", 1, orc(10, 0), orc(30, 0)))
    assert (result.complete, len(result.placements)) == (False, 1)


def blast(*foes, spell=None, **more):
    """A burst of 5 feet that deals 10, with no save and no bound on its range."""
    entry = {"name": "Blast", "level": 1, "area": {"size": feet(5)}, "damage": {"count": 0, "bonus": 10}}
    return {"spell": entry | (spell or {}), "casterLevel": 1, "casterSquare": at(0, 0), "foes": foes, **more}


def mean(damage):
    return {"placements.0.expectedDamage": damage}


NOWHERE = {"placements": []}
PARTIAL = {"save": {"kind": "WILL", "effect": "PARTIAL"}, "partialDamage": {"count": 0, "bonus": 2}}
SHIELDED = [each | {"immunities": ["FIRE"]} for each in RING]
BESIDE_THE_CASTER = {"aroundCaster": True, "energy": "FIRE"}

# fmt: off
test_what_aiming_weighs = cases(
    *(case(f"of equal origins, the nearest to a large caster: {origin}", "", aim,
           blast(orc(*square), casterSquare=at(20, 30), casterSpace=2), [], {"placements.0.layout.origin": at(*origin)})
      for square, origin in (((25, 30), (25, 30)), ((16, 31), (17, 31)), ((21, 36), (21, 36)), ((20, 26), (20, 27)),
                             ((24, 34), (24, 34)), ((18, 26), (19, 27)), ((16, 28), (17, 29)))),
    case("five are given unless told", "", aim, blast(*(orc(5 * x, 5) for x in range(6))), [],
         {"placements.length": 5}),
    case("the best comes first, behind a wall too", "", aim,
         blast(orc(3, 9), orc(4, 0), orc(5, 0), orc(3, -9, vulnerabilities=["FIRE"]), spell={"energy": "FIRE"},
               walls=WALL, first=1), [], {"placements.0.foes": [3]}),
    case("a wall makes safe what open ground would not", "", aim,
         blast(orc(4, 0), friends=[{"square": at(x, y)} for x, y in ((3, 0), (5, 0))], walls=WALL), [], mean(10)),
    case("a friend past the range is safe", "", aim,
         blast(orc(6, 0), friends=[{"square": at(x, 0)} for x in (5, 7)], spell=SHORT | {"range": {"kind": "FIXED",
               "length": feet(30)}}), [], mean(10)),
    case("from a trap too", "", aim, blast(orc(6, 0), friends=[{"square": at(x, 0)} for x in (5, 7)],
         spell=SHORT | {"triggered": True}), [], mean(10)),
    case("a friend that takes no damage may still be hampered", "", aim,
         blast(orc(10, 0), friends=SHIELDED, spell={"energy": "FIRE", "effects": [{"condition": "PRONE"}]}), [],
         NOWHERE),
    # A sound burst deals 1d8 whatever the save, and stuns.
    *(case(f"a friend with {friend} is {'safe' if safe else 'spared'}", "", aim,
           aiming("sound-burst", 3, orc(10, 0), casterSquare=at(5, 0), friends=[each | friend for each in RING]), [],
           mean(4.5) if safe else NOWHERE)
      for friend, safe in [
        ({"immunities": ["SONIC", "STUNNING"]}, True), ({"immunities": ["SONIC"]}, False),
        ({"immunities": ["STUNNING"]}, False), ({"spellResistance": 24}, True), ({"spellResistance": 23}, False),
    ]),
    case("a friend that only a made save would hurt is spared", "", aim,
         blast(orc(10, 0), friends=[each | {"immunities": ["STUNNING"]} for each in RING], dc=15,
               spell=PARTIAL | {"damage": None, "effects": [{"condition": "STUNNED"}]}), [], NOWHERE),
    case("one on another plane is safe", "", aim,
         blast(orc(10, 0), friends=[each | {"samePlane": False} for each in RING]), [], mean(10)),
    case("a dead foe is no target", "", aim, blast(orc(10, 0, hitPoints=-10)), [], NOWHERE),
    case("nor an undead one that it would cure", "", aim,
         blast(orc(10, 0, creatureType="UNDEAD"), spell={"reversedOnUndead": True}), [], NOWHERE),
    case("the caster is spared", "", aim, blast(orc(1, 0), spell=BESIDE_THE_CASTER), [], NOWHERE),
    case("unless listed as immune", "", aim, blast(orc(1, 0), orc(9, 0), spell=BESIDE_THE_CASTER,
         friends=[{"square": at(0, 0), "isCaster": True, "immunities": ["FIRE"]}]), [],
         {"placements.0.foes": [0], "placements.length": 1}),
    case("a foe on the edge of the map is reached from inside it", "", aim, blast(orc(500, 500)), [],
         {"placements.0.layout.origin": at(500, 500)}),
    # At DC 15 with no bonus, a save is made three times in ten.
    case("a partial save: 0.7 × 10 + 0.3 × 2", "", aim, blast(orc(9, 0), spell=PARTIAL, dc=15), [], mean(7.6)),
    case("a first save leaves 0.7 of that", "", aim, blast(orc(9, 0), spell=PARTIAL | {"firstSave": "WILL"}, dc=15), [],
         mean(5.32)),
    case("with no damage on a failure: 0.3 × 2", "", aim,
         blast(orc(9, 0), spell=PARTIAL | {"damage": None, "effects": [{"condition": "DEAD"}]}, dc=15), [], mean(0.6)),
    case("a natural 1 adds nothing for items", "", aim,
         blast(orc(9, 0, items=[{"kind": "SHIELD"}]), spell=PARTIAL, dc=15), [], mean(7.6)),
    case("the willing have no evasion", "", aim,
         aiming("fireball", 1, orc(9, 0, willing=True, evasion="IMPROVED_EVASION")), [], mean(3.5)),
    case("mercy caps the damage", "", aim, blast(orc(9, 0, hitPoints=4), spell={"leavesOneHitPoint": True}), [],
         mean(3)),
    case("1d6-3 is never below 0", "", aim, blast(orc(9, 0), spell={"damage": {"bonus": -3}}), [], mean(1)),
    case("a feat leaves a fixed figure alone", "", aim, blast(orc(9, 0), metamagic=["EMPOWER"]), [], mean(10)),
    case("4d100 can be aimed", "", aim, blast(orc(9, 0), spell={"damage": {"count": 4, "sides": 100}}), [], mean(202)),
    *(case(f"{field} is refused", "", aim, blast(orc(9, 0, hitDice=1), **more), [], BadField(field))
      for field, more in [
        ("spell.capacity", {"spell": {"capacity": {"amount": {"base": 1}}}}),
        ("spell.maxTargets", {"spell": {"maxTargets": {"base": 1}}}),
        ("dc", {"dc": 15}),
        ("metamagic.1", {"metamagic": ["WIDEN", "WIDEN"]}),
        ("friends.0", {"friends": [{"square": at(1, 1), "side": "FOE"}]}),
        ("friends.0.square", {"friends": [{"square": at(1, 1), "isCaster": True}]}),
        ("friends.0.space", {"friends": [{"square": at(0, 0), "isCaster": True}], "casterSpace": 2}),
    ]),
    case("too many squares are refused", "", aim,
         blast(orc(99, 0, space=7), spell={"area": {"size": feet(300)}}), [], BadField("foes")),
)
# fmt: on


def test_aiming_tells_each_foes_share_and_the_best_origin():
    answer = aim(
        blast(orc(9, 2, name="Orc"), orc(30, 0, hitPoints=-10), spell=PARTIAL | {"firstSave": "WILL"}, dc=15)
    )
    assert told(answer) == [
        "If caught, Orc can expect 5.32 damage.",
        "If caught, target 2 can expect 0 damage.",
    ]
    assert answer.text == "Blast from (9, 2) catches Orc, for 5.32 expected damage"


@pytest.mark.parametrize("state", [{"unconscious": True}, {"hitPoints": -1}, {"hitPoints": -10}])
def test_an_unconscious_caster_aims_nothing(state):
    order = aiming("fireball", 5, orc(10, 0), friends=[{"square": at(0, 0), "isCaster": True, **state}])
    with pytest.raises(NotAllowed, match="unconscious caster"):
        aim(order)
