from fractions import Fraction

import pytest

from arbitre import eldritch
from arbitre.engine import dump
from arbitre.errors import BadInput
from tests.referee import played, refused, table
from tests.rulesets.eldritch.builders import ABILITIES, SCORES, TRANSLATION, character, lasting, shown

rule = pytest.mark.rule

CALM = 100


def holder(ability, mastery=1, character_class=None, **more):
    """A sheet that holds this ability at this mastery, behind a basic one."""
    character_class = character_class or next(name for name, held in ABILITIES.items() if ability in held)
    basic = next(name for name in ABILITIES[character_class] if name != ability)
    return character(character_class, [basic, ability], level=mastery, **more)


def using(ability, mastery=1, character_class=None, **details):
    return {"sheet": holder(ability, mastery, character_class), "ability": ability} | details


def used(ability, mastery=1, faces=(), rulings=None, **details):
    return played(eldritch.use_ability, using(ability, mastery, **details), faces, rulings=rulings)


def case(ability, mastery, details, expected, faces=()):
    cited = rule("eldritch.ability." + ability.lower().replace("_", "-"))
    return pytest.param(ability, mastery, details, faces, expected, marks=cited, id=f"{ability}-{mastery}")


def again(result, ability, **details):
    return {"sheet": dump(result.sheet), "ability": ability} | details


def after(result, activity, hours):
    return played(eldritch.recover, {"sheet": dump(result.sheet), "activity": activity, "hours": hours})


# fmt: off
USES = [
    case("REDUCTION", 6, {}, {"cost": 0, "effect.height": -2}),
    case("REDUCTION", 6, {"steps": 3}, {"effect.height": -1}),
    case("EXPANSION", 6, {"cost": 7, "steps": 3},
         {"cost": 7, "effect.height": 2, "effect.duration": lasting(5, "TURNS")}),
    case("EXPANSION", 14, {"cost": 0}, {"effect.height": 8, "effect.duration": lasting(2, "TURNS")}),
    case("LEVITATION", 2, {"turns": 3}, {"cost": 3, "reach.longest": lasting(3, "TURNS")}),
    case("DOMINATION", 1, {"levels": 4, "minutes": 3}, {"cost": 12}),
    case("DOMINATION", 1, {"levels": 4, "minutes": 3, "reluctance": "STRONG"}, {"cost": 24}),
    case("MIND_OVER_BODY", 2, {}, {"cost": 0, "effect.duration": lasting(4, "DAYS")}),
    case("INVISIBILITY", 1, {"turns": 7}, {"cost": 14}),
    case("PRECOGNITION", 2, {"turns": 1, "unknowns": 4}, {"effect.chance": 42, "effect.success": True}, [42]),
    case("PRECOGNITION", 3, {"turns": 1, "unknowns": 6},
         {"cost": 6, "effect.chance": 35, "effect.success": False}, [36]),
    case("PRECOGNITION", 4, {"unknowns": 0, "difficulty": "HIGH"}, {"effect.chance": 29}, [1]),
    case("PRECOGNITION", 12, {"turns": 1, "unknowns": 0}, {"effect.chance": 99, "effect.success": False}, [100]),
    case("SUSPEND_ANIMATION", 2, {}, {"cost": 0, "effect.duration": lasting(3, "WEEKS")}),
    case("BODY_EQUILIBRIUM", 2, {"turns": 12}, {"cost": 12, "reach.longest": lasting(2, "HOURS")}),
    case("CLAIRAUDIENCE", 3, {"turns": 2, "distance": 21, "stone": 0.3},
         {"cost": 4, "reach.meters": 24, "alertMeters": 24}),
    case("CLAIRAUDIENCE", 1, {"character_class": "MAGIC_USER", "lead": True}, {"cost": 1, "effect.success": False}),
    case("CLAIRAUDIENCE", 1, {"distance": 5000, "crystalBall": True}, {"effect.success": True}),
    case("CLAIRVOYANCE", 7, {"distance": 1e6}, {"cost": 2, "reach.unlimitedRange": True}),
    case("CLAIRVOYANCE", 1, {"character_class": "MAGIC_USER"}, {"cost": 1}),
    case("BODY_WEAPONRY", 1, {}, {"cost": 0, "reach.armorClass": 8, "reach.weapon": "DAGGER"}),
    case("BODY_WEAPONRY", 12, {}, {"reach.armorClass": -1, "reach.weapon": "SWORD", "reach.weaponBonus": 5}),
    case("ENERGY_CONTROL", 1, {"damageDice": 6, "spellLevel": 3}, {"cost": 30}),
    case("ENERGY_CONTROL", 1, {"spellLevel": 3}, {"cost": 15}),
    case("TELEKINESIS", 3, {"turns": 2, "weight": 300}, {"cost": 6, "reach.weight": 300}),
    case("DIMENSION_WALKING", 1, {"kilometers": 320}, {"cost": 30, "effect.duration": lasting(180, "MINUTES")}, [3]),
    case("ASTRAL_PROJECTION", 2, {}, {"cost": 0, "reach.pace": "LIGHT_HORSE", "effect.canCast": False}, [CALM]),
    case("ASTRAL_PROJECTION", 5, {"character_class": "MAGIC_USER"},
         {"reach.paceMultiplier": 4, "effect.canCast": True}, [CALM]),
    case("ASTRAL_PROJECTION", 1, {"character_class": "CLERIC"}, {"effect.canCast": True}, [CALM]),
    case("ASTRAL_PROJECTION", 10, {"zone": "SPACE"}, {"reach.lightSpeed": True, "effect.fate": "SAFE"}, [CALM]),
    case("MOLECULAR_REARRANGEMENT", 3, {"weight": 30}, {"cost": 60}),
    case("MOLECULAR_MANIPULATION", 7, {"material": "SHACKLES"}, {"cost": 50}),
    case("BODY_CONTROL", 10, {"turns": 4}, {"cost": 20, "reach.longest": lasting(55, "TURNS")}),
    case("BODY_CONTROL", 2, {"turns": 2, "damageDice": 2}, {"cost": 10, "effect.duration": lasting(15, "MINUTES")}),
    case("MIND_BAR", 3, {}, {"cost": 0, "effect.success": False}, [31]),
    case("MIND_BAR", 12, {}, {"effect.success": True, "effect.identified": True}, [20]),
    case("MIND_BAR", 10, {}, {"effect.success": True, "effect.identified": False}),
    case("DETECT_EVIL_GOOD", 1, {"aura": "THING"}, {"cost": 0, "effect.success": False}),
    case("DETECT_EVIL_GOOD", 1, {"aura": "EXCEPTIONAL_THING"}, {"effect.success": True}),
    case("DETECT_MAGIC", 2, {"turns": 3}, {"cost": 3, "effect.identified": False}),
    case("DETECT_MAGIC", 4, {}, {"effect.chance": 20, "effect.identified": True}, [20]),
    case("ESP", 9, {"distance": 4, "stone": 0.6}, {"cost": 1, "effect.success": True}),
    case("ESP", 1, {"stone": 0.7}, {"effect.success": False}),
    case("HYPNOSIS", 3, {"levels": 6, "intelligence": 12}, {"cost": 6, "effect.success": True}),
    case("HYPNOSIS", 2, {"levels": 3, "intelligence": 13, "saveTarget": 14}, {"effect.success": False}, [14]),
    case("HYPNOSIS", 1, {"levels": 1, "intelligence": 16, "saveTarget": 14}, {"effect.success": True}, [13]),
    case("MOLECULAR_AGITATION", 1, {"substance": "PAPER"}, {"cost": 20, "effect.duration": lasting(10, "TURNS")}),
    case("MOLECULAR_AGITATION", 4, {"substance": "FLESH", "turns": 9}, {"cost": 18, "effect.damage": 1 + 2 + 3}),
    case("MOLECULAR_AGITATION", 4, {"substance": "FLESH", "turns": 6}, {"effect.success": False, "effect.damage": 0}),
    case("TELEPATHIC_PROJECTION", 3, {"levels": 6}, {"cost": 3, "reach.meters": 4, "alertMeters": 8}),
    case("DIMENSION_DOOR", 1, {"distance": 11}, {"cost": 10}),
    case("TELEPORTATION", 1, {"knowledge": "GENERAL", "extraPoints": 10}, {"cost": 30, "effect.fate": "SAFE"}, [6]),
    case("TELEPORTATION", 1, {"knowledge": "GENERAL", "extraPoints": 10}, {"effect.fate": "SAFE"}, [95]),
    case("TELEPORTATION", 1, {"knowledge": "GENERAL", "extraPoints": 10}, {"effect.fate": "TOO_LOW"}, [5]),
    case("TELEPORTATION", 1, {"knowledge": "GENERAL", "extraPoints": 10}, {"effect.fallMeters": 30}, [96, 10]),
    case("TELEPORTATION", 1, {"knowledge": "STUDIED", "extraPoints": 8}, {"cost": 28, "effect.fate": "SAFE"}),
    case("TELEPORTATION", 1, {"knowledge": "UNKNOWN"}, {"cost": 20, "sheet.condition": "DEAD"}, [74]),
    case("ETHEREALNESS", 3, {"turns": 2, "weight": 150}, {"cost": 10, "effect.fate": "SAFE"}, [2, CALM]),
    case("SHAPE_ALTERATION", 1, {}, {"cost": 5}),
    case("SHAPE_ALTERATION", 1, {"weight": 3500, "form": "MINERAL"}, {"cost": 5 + 6 + 50}),
    case("SHAPE_ALTERATION", 1, {"form": "PLANT"}, {"cost": 15}),
    case("SHAPE_ALTERATION", 1, {"fromForm": "PLANT"}, {"cost": 15}),
    case("EMPATHY", 3, {"distance": 2}, {"cost": 0, "reach.meters": 2}),
    case("CELL_ADJUSTMENT", 2, {"hitPoints": 20}, {"cost": 40, "effect.hitPoints": 20}),
    case("CELL_ADJUSTMENT", 1, {"diseaseCost": 35}, {"cost": 35}),
    case("ANIMAL_TELEPATHY", 7, {"animal": "PLANT", "turns": 2}, {"cost": 4}),
    case("AURA_ALTERATION", 1, {"levels": 4}, {"cost": 24}),
    case("AURA_ALTERATION", 1, {"levels": 4, "recognizeOnly": True}, {"cost": 4}),
    case("MASS_DOMINATION", 3, {"levels": 20, "reluctance": "STRONG"},
         {"cost": 40, "effect.duration": lasting(6, "HOURS")}),
    case("PROBABILITY_TRAVEL", 1, {"planes": 3}, {"cost": 30, "effect.fate": "SAFE"}, [CALM]),
]
BEYOND_LIMITS = [
    ("REDUCTION", 2, {"steps": 3}),
    ("EXPANSION", 14, {"cost": 0, "steps": 13}),
    ("LEVITATION", 2, {"turns": 4}),
    ("MIND_OVER_BODY", 2, {"days": 5}),
    ("SUSPEND_ANIMATION", 2, {"weeks": 4}),
    ("BODY_EQUILIBRIUM", 2, {"turns": 13}),
    ("CLAIRAUDIENCE", 3, {"distance": 22, "stone": 0.3}),
    ("CLAIRVOYANCE", 6, {"distance": 691}),
    ("BODY_WEAPONRY", 1, {"armed": True}),
    ("TELEKINESIS", 2, {"weight": 151}),
    ("ASTRAL_PROJECTION", 9, {"zone": "SPACE"}),
    ("MOLECULAR_REARRANGEMENT", 3, {"weight": 31}),
    ("MOLECULAR_MANIPULATION", 6, {"material": "SHACKLES"}),
    ("BODY_CONTROL", 3, {"turns": 3, "damageDice": 3}),
    ("ESP", 9, {"distance": 4.1}),
    ("HYPNOSIS", 2, {"levels": 4, "intelligence": 10}),
    ("HYPNOSIS", 2, {"levels": 1, "intelligence": 17}),
    ("MOLECULAR_AGITATION", 1, {"substance": "METAL", "outOfSight": True}),
    ("TELEPATHIC_PROJECTION", 3, {"levels": 7}),
    ("TELEPATHIC_PROJECTION", 3, {"distance": 4.1}),
    ("DIMENSION_DOOR", 9, {"distance": 12}),
    ("ETHEREALNESS", 3, {"weight": 151}),
    ("EMPATHY", 3, {"distance": 2.1}),
    ("CELL_ADJUSTMENT", 2, {"hitPoints": 21}),
    ("ANIMAL_TELEPATHY", 4, {"animal": "INSECT"}),
    ("MASS_DOMINATION", 3, {"levels": 21}),
    ("MASS_DOMINATION", 3, {"levels": 1, "reluctance": "TOTAL"}),
]
# fmt: on


@pytest.mark.parametrize(("ability", "mastery", "details", "faces", "expected"), USES)
def test_an_ability_costs_and_does_what_its_mastery_gives(ability, mastery, details, faces, expected):
    result = used(ability, mastery, faces, **details)
    assert shown(result, expected) == expected
    assert result.sheet.total_points == result.sheet.total_strength - result.cost


@pytest.mark.parametrize(("ability", "mastery", "details"), BEYOND_LIMITS)
def test_an_ability_is_refused_beyond_its_limits(ability, mastery, details):
    cited = refused(eldritch.use_ability, using(ability, mastery, **details))
    assert cited == "eldritch.ability." + ability.lower().replace("_", "-")


def reaches(ability, masteries, field, character_class=None, rulings=None, **more):
    sheets = [holder(ability, mastery, character_class, **more) for mastery in masteries]
    results = [played(eldritch.character_sheet, {"sheet": sheet}, rulings=rulings) for sheet in sheets]
    return [dump(result.reaches[1])[field] for result in results]


def test_reaches_grow_as_the_books_tables_do():
    assert reaches("CLAIRAUDIENCE", [1, 2, 3], "meters") == [9, 15, 24]
    assert reaches("CLAIRVOYANCE", range(1, 8), "meters") == [90, 150, 240, 360, 510, 690, None]
    assert reaches("TELEKINESIS", [1, 2, 3], "weight") == [50, 150, 300]
    assert reaches("HYPNOSIS", range(1, 5), "creatureLevels") == [1, 3, 6, 10]
    assert reaches("DETECT_MAGIC", range(1, 6), "chance") == [0, 0, 10, 20, 30]
    assert reaches("BODY_WEAPONRY", range(1, 11), "armorClass") == [8, 7, 6, 5, 4, 3, 2, 1, 0, -1]
    assert reaches("BODY_WEAPONRY", range(1, 11), "weaponBonus") == [0, 0, 0, 0, 0, 1, 2, 3, 4, 5]
    assert reaches("BODY_WEAPONRY", range(1, 6), "weapon") == [
        "DAGGER",
        "HAND_AXE",
        "MACE",
        "BATTLE_AXE",
        "SWORD",
    ]
    assert reaches("MOLECULAR_MANIPULATION", [1, 4, 10, 11], "material") == [
        "THIN_CORD",
        "CABLE",
        "STONE_WALL",
        "STONE_WALL",
    ]


def test_the_two_texts_differ_on_telepathic_range_empathy_and_mass_domination():
    masteries = [1, 2, 3, 4, 10, 11, 12]
    assert reaches("TELEPATHIC_PROJECTION", masteries, "meters") == [2.33, 3, 4, 5.33, 20.33, 40.67, 81.33]
    assert reaches("TELEPATHIC_PROJECTION", [9, 10, 11], "meters", rulings=TRANSLATION) == [17, 40.67, 48]
    assert reaches("EMPATHY", [1, 3], "meters", rulings=TRANSLATION) == [0.6, 1.8]
    assert reaches("MASS_DOMINATION", range(1, 10), "creatureLevels") == [
        5,
        10,
        20,
        40,
        80,
        160,
        320,
        640,
        1280,
    ]
    assert reaches("MASS_DOMINATION", range(1, 10), "longest") == [
        lasting(2, "TURNS"),
        *(lasting(hours, "HOURS") for hours in (2, 6, 12, 24, 84)),
        *(lasting(weeks, "WEEKS") for weeks in (1, 2, 3)),
    ]
    assert reaches("MASS_DOMINATION", [3, 8], "creatureLevels", rulings=TRANSLATION) == [15, 40]
    assert reaches("MASS_DOMINATION", [3, 8], "longest", rulings=TRANSLATION) == [
        lasting(6, "TURNS"),
        lasting(2, "WEEKS"),
    ]


@rule("eldritch.telepathic-projection-cleric", "eldritch.telepathic-projection-helm")
def test_a_cleric_projects_to_twice_the_levels_and_a_helm_doubles_levels_and_range():
    assert reaches("TELEPATHIC_PROJECTION", range(1, 5), "creatureLevels", "CLERIC") == [2, 6, 12, 20]
    sheet = holder("TELEPATHIC_PROJECTION", 2, "CLERIC", helm=True)
    result = played(eldritch.use_ability, {"sheet": sheet, "ability": "TELEPATHIC_PROJECTION"})
    assert (result.reach.creature_levels, result.reach.meters, result.effect.intelligence) == (12, 6, 19)


@rule("eldritch.point-spending")
def test_an_ability_takes_half_from_each_pool_and_one_makes_up_for_the_other():
    def spent(**state):
        use = {"sheet": holder("INVISIBILITY", **state), "ability": "INVISIBILITY", "turns": 6}
        sheet = played(eldritch.use_ability, use).sheet
        return sheet.attack_points, sheet.defense_points

    assert spent() == (80, 80)
    assert spent(attackSpent=84) == (0, 76)
    assert spent(defenseSpent=86) == (74, 0)
    assert refused(eldritch.use_ability, using("INVISIBILITY", turns=87)) == "eldritch.point-spending"


def test_an_ability_must_be_held_by_a_mind_that_can_use_it():
    assert (
        refused(eldritch.use_ability, using("ESP") | {"ability": "DETECT_MAGIC"}) == "eldritch.ability-gain"
    )
    idiot = holder("ESP", afflictions=[{"outcome": "IDIOCY"}])
    assert (
        refused(eldritch.use_ability, {"sheet": idiot, "ability": "ESP"}) == "eldritch.special-matrix-effects"
    )


@pytest.mark.parametrize(
    ("use", "field"),
    [
        (using("LEVITATION", weight=5), "weight"),
        (using("EXPANSION"), "cost"),
        (using("PRECOGNITION", unknowns=1), "turns"),
        (using("PRECOGNITION", unknowns=1, turns=40, difficulty="LOW"), "turns"),
        (using("MOLECULAR_REARRANGEMENT", weight=0), "weight"),
        (using("ENERGY_CONTROL"), "damageDice"),
        (using("HYPNOSIS", levels=1, intelligence=14), "saveTarget"),
        (using("HYPNOSIS", levels=1, intelligence=12, saveTarget=14), "saveTarget"),
        (using("HYPNOSIS", levels=1, intelligence=10, turns=2), "turns"),
        (using("TELEPORTATION", knowledge="UNKNOWN", extraPoints=2), "extraPoints"),
    ],
)
def test_a_detail_that_is_missing_or_has_no_bearing_is_refused(use, field):
    with pytest.raises(BadInput, match=f"input.{field}"):
        eldritch.use_ability(use)


def test_a_cleric_can_pay_by_the_turn_as_the_class_list_says():
    by_list = {"eldritch.cleric-costs": "list"}
    hypnosis = {"character_class": "CLERIC", "levels": 6, "intelligence": 10}
    assert used("HYPNOSIS", 3, **hypnosis).cost == 6
    assert used("HYPNOSIS", 3, rulings=by_list, turns=2, **hypnosis).cost == 2
    assert used("MOLECULAR_REARRANGEMENT", rulings=by_list, character_class="CLERIC", weight=10).cost == 5
    assert used("MOLECULAR_REARRANGEMENT", rulings=by_list, weight=10).cost == 20


@rule("eldritch.precognition-difficulty")
def test_precognition_is_harder_with_time_and_with_unknowns():
    def difficulties(unknowns):
        return "".join(
            used("PRECOGNITION", 1, [1], turns=turns, unknowns=unknowns).effect.difficulty[0]
            for turns in (4, 5, 30, 31)
        )

    assert [difficulties(unknowns) for unknowns in (4, 5, 10, 11)] == ["LMMH", "MHHH", "MHHH", "HHHH"]


@pytest.mark.parametrize(
    ("wisdom", "chances"),
    [
        (11, [40, 30, 20]),
        (12, [50, 35, 25]),
        (15, [50, 35, 25]),
        (16, [65, 45, 35]),
        (17, [65, 45, 35]),
        (18, [70, 50, 40]),
    ],
)
def test_precognition_starts_from_intelligence_plus_wisdom(wisdom, chances):
    sheet = holder("PRECOGNITION", scores=SCORES | {"intelligence": 18, "wisdom": wisdom})
    uses = [using("PRECOGNITION", turns=turns, unknowns=1) | {"sheet": sheet} for turns in (1, 5, 31)]
    assert [played(eldritch.use_ability, use, [1]).effect.chance for use in uses] == chances


@rule("eldritch.precognition-cost")
def test_a_vision_stops_where_the_points_run_out():
    result = used("PRECOGNITION", 1, [1], turns=1, unknowns=200)
    assert (result.cost, result.effect.unknowns_seen, result.effect.cut_short) == (172, 172, True)


@pytest.mark.parametrize(
    ("masteries", "percents"),
    [
        ((1,), [200, 150, 125, 110, 100]),
        ((2, 4), [200, 125, 110, 100, 100]),
        ((5, 7), [150, 110, 100, 100, 90]),
        ((8, 20), [125, 100, 100, 90, 50]),
    ],
)
def test_a_d12_alters_the_time_of_a_dimension_walk(masteries, percents):
    by_face = [
        percent for percent, faces in zip(percents, (2, 3, 3, 3, 1), strict=True) for _ in range(faces)
    ]
    for mastery in masteries:
        walks = [used("DIMENSION_WALKING", mastery, [face], kilometers=800) for face in range(1, 13)]
        assert [walk.effect.duration.amount for walk in walks] == [3 * percent for percent in by_face]


def test_a_dimension_walk_is_free_in_the_translation_and_can_outlast_the_points_otherwise():
    assert used("DIMENSION_WALKING", 1, [1], TRANSLATION, kilometers=16_000).cost == 0
    long_walk = used("DIMENSION_WALKING", 1, [1], kilometers=1600)
    assert (long_walk.cost, long_walk.effect.cut_short) == (172, True)


@rule("eldritch.psychic-wind")
@pytest.mark.parametrize(("zone", "chance"), [("NEAR", 10), ("FAR", 50), ("SPACE", 90)])
def test_the_wind_blows_by_zone_in_the_translation_and_counts_only_near_the_body_otherwise(zone, chance):
    for rulings, highest in ((TRANSLATION, chance), (None, 10)):
        assert used("ASTRAL_PROJECTION", 10, [highest, 1, 7], rulings, zone=zone).effect.days_lost == 7
        assert used("ASTRAL_PROJECTION", 10, [highest + 1], rulings, zone=zone).effect.fate == "SAFE"


@rule("eldritch.psychic-wind-effect")
@pytest.mark.parametrize(
    ("mastery", "swept", "lost"),
    [(1, 8, 20), (2, 7, 18), (3, 5, 15), (4, 4, 12), (5, 4, 10), (6, 2, 7), (7, 1, 5), (9, 1, 5), (10, 0, 2)],
)
def test_mastery_lessens_the_winds_dangers(mastery, swept, lost):
    odds = eldritch.use_ability.odds(using("ASTRAL_PROJECTION", mastery), "effect.fate")
    assert (odds.chance("DEAD"), odds.chance("LOST")) == (Fraction(swept, 1000), Fraction(lost, 1000))
    assert used("ASTRAL_PROJECTION", mastery, [1, swept + lost, 100]).effect.days_lost == 100


def test_probability_travel_meets_the_wind_of_space():
    assert used("PROBABILITY_TRAVEL", 1, [90, 8], TRANSLATION).sheet.condition == "DEAD"


@rule("eldritch.ethereal-wind")
def test_an_ethereal_wind_never_kills_doubles_the_chance_of_being_lost_and_ends_the_cost():
    lost = used("ETHEREALNESS", 1, [2, 1, 40, 12], turns=5)
    assert (lost.effect.fate, lost.effect.days_lost, lost.cost) == ("LOST", 12, 10)
    assert used("ETHEREALNESS", 1, [1, 41]).effect.fate == "SAFE"
    assert used("ETHEREALNESS", 1, [1, 1, 1]).effect.fate == "LOST"


@pytest.mark.parametrize(
    ("ability", "details", "activity", "hours"),
    [
        ("MIND_OVER_BODY", {"days": 3}, "RESTING", 72),
        ("SUSPEND_ANIMATION", {"weeks": 2}, "WALKING", 48),
        ("MOLECULAR_REARRANGEMENT", {"weight": 1}, "WALKING", 720),
        ("BODY_EQUILIBRIUM", {"turns": 7}, "WALKING", 24),
        ("CELL_ADJUSTMENT", {"hitPoints": 11}, "PSIONIC", 24),
    ],
)
def test_an_ability_limited_in_time_waits_on_the_sheet(ability, details, activity, hours):
    first = used(ability, 2, **details)
    assert refused(
        eldritch.use_ability, again(after(first, activity, hours - 1), ability, **details)
    ).startswith("eldritch.ability.")
    assert (
        played(eldritch.use_ability, again(after(first, activity, hours), ability, **details)).cost
        == first.cost
    )


def test_a_daily_allowance_can_be_used_in_parts_and_only_rest_restores_mind_over_body():
    healed = played(
        eldritch.use_ability, again(used("CELL_ADJUSTMENT", 2, hitPoints=11), "CELL_ADJUSTMENT", hitPoints=9)
    )
    assert healed.sheet.waits[0].used == 20
    assert after(used("MIND_OVER_BODY"), "WALKING", 500).sheet.waits[0].turns == 2 * 144


@rule("eldritch.recovery")
@pytest.mark.parametrize(
    ("activity", "regained"), [("WALKING", 12), ("RESTING", 24), ("SLEEPING", 48), ("PSIONIC", 0)]
)
def test_points_return_by_the_hour_up_to_what_was_spent(activity, regained):
    pause = {
        "sheet": character(abilities=4, attackSpent=60, defenseSpent=5),
        "activity": activity,
        "hours": 2,
    }
    result = played(eldritch.recover, pause)
    assert (result.regained, result.sheet.defense_spent) == (regained, 0 if regained else 5)
    assert played(eldritch.recover, pause | {"hours": 50}).regained == (65 if regained else 0)
    assert {row["activity"]: 2 * row["pointsPerHour"] for row in table("eldritch.recovery")}[
        activity
    ] == regained


def test_a_pool_emptied_under_a_helm_recovers_from_0_once_the_helm_is_off():
    sheet = character(abilities=4, attackSpent=95 + 20, defenseSpent=95 + 20)
    result = played(eldritch.recover, {"sheet": sheet, "activity": "RESTING", "hours": 1})
    assert (result.sheet.attack_points, result.sheet.defense_points) == (6, 6)


def test_drained_points_return_only_when_their_days_are_up_and_control_only_on_release():
    afflictions = [
        {"outcome": "POINTS_LOST", "turns": 144, "points": 30},
        {"outcome": "STUNNED", "turns": 7},
        {"outcome": "CONTROLLED"},
    ]
    pause = {"sheet": character(abilities=4, afflictions=afflictions), "activity": "SLEEPING"}
    assert played(eldritch.recover, pause | {"hours": 1}).ended == ()
    soon = played(eldritch.recover, pause | {"hours": 1, "turns": 1})
    assert (soon.regained, soon.ended, soon.sheet.condition) == (0, ("STUNNED",), "CONTROLLED")
    later = played(eldritch.recover, pause | {"hours": 24, "released": True})
    assert (later.regained, later.sheet.afflictions) == (30, ())


@rule("eldritch.hypnosis-decay")
def test_a_suggestion_fades_at_5_percent_more_each_day():
    assert played(eldritch.hypnosis_decay, {"day": 3}, [15]).fades
    assert not played(eldritch.hypnosis_decay, {"day": 3}, [16]).fades
    assert played(eldritch.hypnosis_decay, {"day": 20}).fades


@rule("eldritch.body-weaponry-attack", "eldritch.body-weaponry-speed")
def test_body_weaponry_hits_as_the_best_weapon_so_far_and_wounds_as_the_latest():
    def strike(mastery, armor, faces, **more):
        blow = {"sheet": holder("BODY_WEAPONRY", mastery), "armorClass": armor} | more
        call = eldritch.body_weaponry_attack(blow, faces=faces)
        return call.result.weapon_modifier, call.draws[-1].sides, call.result.damage

    assert strike(3, 9, [8, 6]) == (2, 6, 6)
    assert strike(3, 3, [15, 4], largeTarget=True) == (1, 4, 4)
    assert strike(7, 2, [10, 8]) == (2, 8, 10)
    assert strike(1, 3, [1], speedMatters=True) == (-1, 20, 0)


@rule("eldritch.detection-range")
@pytest.mark.parametrize(
    ("power", "meters"),
    [
        ({"ability": "ESP"}, 4),
        ({"ability": "DIMENSION_DOOR"}, 22),
        ({"ability": "TELEKINESIS", "powerRange": 5}, 10),
        ({"attack": "PSIONIC_BLAST"}, 12),
        ({"attack": "MIND_THRUST"}, 9),
        ({"attack": "EGO_WHIP"}, 18),
        ({"attack": "ID_INSINUATION"}, 12),
        ({"attack": "PSYCHIC_CRUSH"}, 6),
        ({"defense": "INTELLECT_FORTRESS"}, 9),
    ],
)
def test_a_power_alerts_psionics_at_one_two_or_three_times_its_range(power, meters):
    watch = {"sheet": character("MAGIC_USER", 18)} | power
    assert played(eldritch.detection, watch | {"distance": meters}, [100]).alerted
    assert not played(eldritch.detection, watch | {"distance": meters + 0.1}).alerted


def test_a_power_without_a_printed_range_needs_the_referees():
    with pytest.raises(BadInput, match="powerRange"):
        eldritch.detection({"sheet": character(abilities=3), "ability": "LEVITATION", "distance": 1})


@rule("eldritch.detection-identify")
def test_continued_use_gives_away_direction_then_strength_and_the_power_unless_it_changes():
    watch = {"sheet": holder("CLAIRVOYANCE", 7), "ability": "CLAIRVOYANCE", "distance": 1e6, "turn": 3}
    found = played(eldritch.detection, watch, [30])
    assert (found.direction_found, found.power_identified, found.strength_known_on_turn) == (True, True, 4)
    assert not played(eldritch.detection, watch, [31]).direction_found
    switched = played(eldritch.detection, watch | {"switched": True}, [30])
    assert (switched.direction_found, switched.power_identified) == (True, False)


@rule("eldritch.related-magic")
def test_related_spells_and_items_alert_psionics_too():
    spell = played(eldritch.detection, {"spell": "HEAT_METAL", "distance": 1}, [100])
    assert (spell.alerted, spell.linked_ability) == (True, "MOLECULAR_AGITATION")
    assert not played(eldritch.detection, {"item": "HELM_OF_TELEPATHY", "distance": 3.1}).alerted
    links = {row["spell"] or row["item"]: row["ability"] for row in table("eldritch.related-magic")}
    assert len(links) == 11 + 6
    assert (links["REMOVE_CURSE"], links["SUGGESTION"], links["CRYSTAL_BALL"]) == (
        "AURA_ALTERATION",
        "HYPNOSIS",
        "ESP",
    )


def test_one_ethereal_turn_in_a_hundred_meets_a_wind():
    odds = eldritch.use_ability.odds(using("ETHEREALNESS"), "effect.fate")
    assert odds.chance("LOST") == Fraction(1, 100) * Fraction(40, 100)


def test_detection_is_certain_from_the_tenth_turn():
    found = played(eldritch.detection, {"spell": "ESP", "distance": 1, "turn": 11})
    assert (found.chance, found.direction_found) == (100, True)


@rule("eldritch.dismounted-modifier")
@pytest.mark.parametrize(
    ("mastery", "armor", "modifier"), [(1, 2, 3), (3, 3, 2), (4, 4, 2), (1, 5, 1), (7, 2, 3 + 2)]
)
def test_body_weaponry_has_a_daggers_bonus_against_a_dismounted_opponent(mastery, armor, modifier):
    blow = {"sheet": holder("BODY_WEAPONRY", mastery), "armorClass": armor, "dismountedTarget": True}
    assert played(eldritch.body_weaponry_attack, blow | {"modifier": -20}, [1]).weapon_modifier == modifier


def test_remove_curse_alerts_only_a_psionic_next_to_it():
    assert played(eldritch.detection, {"spell": "REMOVE_CURSE", "distance": 0}, [100]).alerted
    assert not played(eldritch.detection, {"spell": "REMOVE_CURSE", "distance": 1}).alerted
