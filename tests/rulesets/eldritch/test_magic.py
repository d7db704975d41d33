from fractions import Fraction

import pytest

from arbitre import eldritch
from arbitre.errors import BadInput
from tests.referee import played, refused
from tests.rulesets.eldritch.builders import lasting, shown

rule = pytest.mark.rule

HELM = {"item": "HELM_OF_TELEPATHY", "distance": 3}
SUGGESTION = HELM | {"suggestTo": "CHARACTER", "wearerIntelligence": 12, "subjectIntelligence": 11}


def case(cited, spell, level, details, expected, faces=()):
    casting = {"spell": spell, "casterLevel": level} | details
    return pytest.param(casting, faces, expected, marks=rule(f"eldritch.spell.{cited}"), id=spell)


# fmt: off
CASTINGS = [
    case("heat-metal", "HEAT_METAL", 3, {"weight": 600},
         {"spellLevel": 2, "weight": 600, "meters": 1, "success": True}),
    case("heat-metal", "HEAT_METAL", 3, {"fireResistant": True}, {"success": False}),
    case("levitate", "LEVITATE", 6, {},
         {"spellLevel": 2, "duration": lasting(12, "TURNS"), "meters": 4, "metersPerTurn": 2}),
    case("esp", "ESP", 3, {"stone": 0.6},
         {"spellLevel": 2, "success": True, "meters": 2, "duration": lasting(12, "TURNS")}),
    case("esp", "ESP", 3, {"lead": True}, {"success": False}),
    case("clairvoyance-clairaudience", "CLAIRVOYANCE", 5, {"stone": 0.7}, {"spellLevel": 3, "success": False}),
    case("clairvoyance-clairaudience", "CLAIRAUDIENCE", 5, {"crystalBall": True, "distance": 900}, {"success": True}),
    case("suggestion", "SUGGESTION", 5, {"saveTarget": 14}, {"spellLevel": 3, "duration": lasting(1, "WEEKS")}, [13]),
    case("suggestion", "SUGGESTION", 5, {"saveTarget": 14, "selfDestructive": True}, {"success": False}, [14]),
    case("suggestion", "SUGGESTION", 5, {"saveTarget": 14, "selfDestructive": True}, {"success": False}, [1, 2]),
    case("suggestion", "SUGGESTION", 5, {"saveTarget": 14, "selfDestructive": True}, {"success": True}, [1, 1]),
    case("polymorph-self", "POLYMORPH_SELF", 7, {}, {"spellLevel": 4, "duration": lasting(13, "TURNS")}),
    case("remove-curse", "REMOVE_CURSE", 7, {"cursedSword": True}, {"spellLevel": 4, "ordinarySword": True}),
    case("dimension-door", "DIMENSION_DOOR", 7, {"distance": 0.3, "displacement": 11},
         {"spellLevel": 4, "success": True}),
    case("teleport", "TELEPORT", 9, {"knowledge": "UNKNOWN"}, {"spellLevel": 5, "fate": "DEAD"}, [74]),
    case("teleport", "TELEPORT", 9, {"knowledge": "UNKNOWN"}, {"fate": "SAFE"}, [75]),
    case("teleport", "TELEPORT", 9, {"knowledge": "GENERAL"}, {"fate": "TOO_LOW"}, [10]),
    case("teleport", "TELEPORT", 9, {"knowledge": "GENERAL"}, {"fate": "TOO_HIGH", "fallMeters": 3}, [91, 1]),
    case("astral", "ASTRAL_SPELL", 18, {},
         {"spellLevel": 9, "duration": lasting(12, "TURNS"), "meters": 7, "metersPerTurn": 4}),
    case("astral", "ASTRAL_SPELL", 19, {"outdoors": True}, {"duration": lasting(8, "HOURS"), "meters": 320_000}),
    case("astral", "ASTRAL_SPELL", 18, {"bodyLost": True}, {"fate": "DEAD"}),
]
# fmt: on


@pytest.mark.parametrize(("casting", "faces", "expected"), CASTINGS)
def test_a_spell_does_what_its_casters_level_gives(casting, faces, expected):
    assert shown(played(eldritch.cast_spell, casting, faces), expected) == expected


@pytest.mark.parametrize(
    ("spell", "details", "cited"),
    [
        ("HEAT_METAL", {"weight": 1801}, "spell.heat-metal"),
        ("HEAT_METAL", {"distance": 1.1}, "spell.heat-metal"),
        ("LEVITATE", {"distance": 6.1}, "spell.levitate"),
        ("ESP", {"distance": 2.1}, "spell.esp"),
        ("CLAIRAUDIENCE", {"distance": 2.1}, "spell.clairvoyance-clairaudience"),
        ("CLAIRVOYANCE", {"crystalBall": True}, "crystal-ball"),
        ("REMOVE_CURSE", {"distance": 1}, "spell.remove-curse"),
        ("DIMENSION_DOOR", {"distance": 0.4}, "spell.dimension-door"),
        ("DIMENSION_DOOR", {"displacement": 11.1}, "spell.dimension-door"),
        ("ASTRAL_SPELL", {}, "spell.astral"),
        ("ASTRAL_SPELL", {"casterLevel": 18, "distance": 8}, "spell.astral"),
    ],
)
def test_a_spell_is_refused_beyond_its_limits(spell, details, cited):
    assert refused(eldritch.cast_spell, {"spell": spell, "casterLevel": 9} | details) == f"eldritch.{cited}"


@pytest.mark.parametrize(
    ("knowledge", "low", "high", "longest_fall"), [("GENERAL", 10, 10, "30"), ("STUDIED", 1, 4, "12")]
)
def test_the_risks_of_a_teleport_depend_on_knowing_the_place(knowledge, low, high, longest_fall):
    casting = {"spell": "TELEPORT", "casterLevel": 9, "knowledge": knowledge}
    fates = eldritch.cast_spell.odds(casting, "fate")
    assert (fates.chance("TOO_LOW"), fates.chance("TOO_HIGH")) == (Fraction(low, 100), Fraction(high, 100))
    assert eldritch.cast_spell.odds(casting, "fallMeters").outcomes[-1].value == longest_fall


@rule("eldritch.heat-metal-burns")
@pytest.mark.parametrize(
    ("part", "turn", "dice", "expected"),
    [
        ("HAND", 1, [], {"damage": 0, "handUseless": lasting(1, "DAYS")}),
        ("HEAD", 1, [], {"damage": 1, "stunned": True}),
        ("ELSEWHERE", 1, [2], {"damage": 2}),
        ("HAND", 2, [3], {"handUseless": lasting(3, "WEEKS")}),
        ("HEAD", 2, [4, 4], {"damage": 2, "unconscious": lasting(8, "TURNS")}),
        ("ELSEWHERE", 2, [], {"damage": 0}),
    ],
)
def test_searing_metal_burns_by_body_part_and_turn(part, turn, dice, expected):
    call = eldritch.heat_metal_burns({"bodyPart": part, "turn": turn}, faces=dice)
    assert shown(call.result, expected) == expected
    assert [draw.sides for draw in call.draws] == dice


@rule("eldritch.astral-casting")
def test_a_sixth_level_spell_fails_astrally_at_30_percent_and_then_recalls_at_12():
    casting = {"spellLevel": 6}
    assert not played(eldritch.astral_casting, casting, [31]).failed
    assert played(eldritch.astral_casting, casting, [30, 12]).forced_back
    assert not played(eldritch.astral_casting, casting, [30, 13]).forced_back


@rule("eldritch.crystal-ball")
def test_a_fourth_hindered_look_brings_madness_and_a_long_one_a_day_of_rest():
    ball = {"item": "CRYSTAL_BALL"}
    assert not played(eldritch.use_item, ball | {"hindered": True, "hinderedToday": 2}).madness
    assert played(eldritch.use_item, ball | {"hindered": True, "hinderedToday": 3}).madness
    clear = played(eldritch.use_item, ball | {"hinderedToday": 3, "longUse": True})
    assert (clear.success, clear.madness, clear.rest_days) == (True, False, 1)


@rule("eldritch.esp-medallion")
def test_a_medallion_malfunctions_on_a_6():
    assert [played(eldritch.use_item, {"item": "ESP_MEDALLION"}, [face]).success for face in (5, 6)] == [
        True,
        False,
    ]


@rule("eldritch.scrying-amulet")
def test_an_amulet_always_works_but_never_alone():
    assert played(eldritch.use_item, {"item": "SCRYING_AMULET", "usedWith": "ESP"}).success
    assert refused(eldritch.use_item, {"item": "SCRYING_AMULET"}) == "eldritch.scrying-amulet"


@rule("eldritch.oil-of-etherealness")
def test_oil_lets_its_user_through_solids_but_not_handle_them():
    oil = {"item": "OIL_OF_ETHEREALNESS"}
    assert played(eldritch.use_item, oil).success
    assert not played(eldritch.use_item, oil | {"handling": True}).success


@rule("eldritch.helm-of-telepathy")
@pytest.mark.parametrize(
    "change", [{"distance": 3.1}, {"subjectIntelligence": 12}, {"suggestTo": "OTHER_CREATURE"}]
)
def test_a_helm_reads_within_3_metres_and_suggests_only_to_a_duller_humanoid(change):
    assert played(eldritch.use_item, HELM).success
    assert refused(eldritch.use_item, SUGGESTION | change) == "eldritch.helm-of-telepathy"


@rule("eldritch.helm-suggestion")
def test_a_character_must_beat_the_wearers_roll_plus_10_and_a_monster_reacts_at_plus_2():
    assert played(eldritch.use_item, SUGGESTION, [40, 50]).success
    assert not played(eldritch.use_item, SUGGESTION, [40, 51]).success
    monster = SUGGESTION | {"suggestTo": "HUMANOID_MONSTER"}
    assert played(eldritch.use_item, monster, [3, 4]).success
    assert played(eldritch.use_item, monster, [3, 3]).attitude == "UNCERTAIN"


@pytest.mark.parametrize(
    ("use", "field"),
    [
        ({"item": "MAGIC_SWORD"}, "item"),
        (HELM | {"suggestTo": "CHARACTER"}, "wearerIntelligence"),
        (HELM | {"longUse": True}, "longUse"),
    ],
)
def test_an_item_takes_only_its_own_details(use, field):
    with pytest.raises(BadInput, match=f"input.{field}"):
        eldritch.use_item(use)
