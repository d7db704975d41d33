"""What each state forbids, as every operation sees it."""

import pytest

from arbitre import sixtheme as six
from arbitre.errors import NotAllowed
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import (
    DAGGER,
    MYSTIC,
    contest,
    foe,
    hero,
    moves,
    mystic,
    on,
    portal,
    spends,
    turn,
    uses,
)

ASLEEP = {"scene": {"asleep": True}}
IMPRESSION = "Première impression"
LIGHT = "Que d'un œil"
WAGER = {"gain": {"twist": "KNOCK_DOWN"}, "loss": {"twist": "DISARM"}}

# fmt: off
STATES = {
    "dead":        {"body": "DEAD"},
    "dying":       {"body": "DYING"},
    "unconscious": {"body": "UNCONSCIOUS"},
    "mad":         {"mind": "LOST"},
    "asleep":      ASLEEP,
    "dozing":      {**ASLEEP, "feats": [{"name": LIGHT}]},
    "surprised":   {"scene": {"surprised": True}},
    "grappled":    {"scene": {"grappling": "Troll"}},
    "bound":       {"scene": {"boundBy": "Circé"}},
}
# fmt: on
LIVING = set(STATES) - {"dead"}
AWAKE = {"surprised", "grappled", "bound"}
READY = {"grappled", "bound"}


def check(**roll):
    return six.sheet_check, lambda who: {"character": who, "difficulty": 10, **roll}


def by(operation, **input):
    return operation, lambda who: {"character": who, **input}


DEEDS = {
    "take damage": (*by(six.harm, points=1), LIVING),
    "reroll a die": (*by(six.destiny_reroll, dice=[1], die=1), LIVING),
    "be given gear": (*by(six.buy_gear, gear=[{"item": "RATION"}], found=True), LIVING),
    "fall": (*by(six.fall, steps=3), LIVING),
    "save against poison": (*check(advantage="SAVE", characteristic="CONSTITUTION"), LIVING - {"asleep"}),
    "resist Présence": (six.opposed_check, lambda who: contest(foe(), who, "Présence"), LIVING - {"asleep"}),
    "hear a Suggestion": (
        six.use_feat,
        lambda who: uses("Suggestion", targets=[who])("Suggestion"),
        AWAKE | {"dozing"},
    ),
    "be impressed": (
        six.use_feat,
        lambda who: uses(IMPRESSION, {"charisma": 1}, targets=[who])(IMPRESSION),
        AWAKE | {"dozing"},
    ),
    "dodge a trap": (*check(advantage="SAVE", characteristic="DEXTERITY"), AWAKE | {"dozing"}),
    "save by Strength": (*check(advantage="SAVE", characteristic="STRENGTH"), AWAKE | {"dozing"}),
    "keep watch": (*check(skill="Vigilance"), AWAKE | {"dozing"}),
    "defend": (*check(advantage="DEFENSE"), AWAKE | {"dozing"}),
    "roll a skill": (*check(skill="Survie"), AWAKE),
    "buy gear": (*by(six.buy_gear, gear=[{"item": "RATION"}]), AWAKE),
    "give Destiny": (*by(six.spend_destiny, use="GIVE", recipient=foe()), AWAKE),
    "eat a meal": (six.use_quality, lambda who: {**spends("MEAL", 1), "targets": [who]}, AWAKE),
    "roll an Attack": (*check(advantage="ATTACK"), READY),
    "strike": (six.strike, lambda who: {"attacker": who, "defender": foe()}, READY),
    "heal": (six.heal, lambda who: {"healer": who, "patient": foe(hp=1)}, READY),
    "lead a ritual": (six.ritual, portal, READY),
    "join a ritual": (six.ritual, lambda who: portal(circle=[{"character": who}]), READY),
    "buy an action": (*by(six.plan_turn, actions=0, destinyActions=1), READY),
    "buy a move": (*by(six.plan_turn, actions=0, destinyMoves=1), {"surprised"}),
    "give chase": (
        six.chase,
        lambda who: {"pursuer": who, "quarry": foe(skills=["Athlétisme"])},
        {"surprised"},
    ),
    "jump": (*by(six.fall, steps=3, deliberate=True), {"surprised"}),
    "forage": (*by(six.forage, difficulty=15), set()),
    "mount": (*by(six.maneuver, move="MOUNT"), set()),
    "tend the sick for days": (six.pass_days, lambda who: on(tendedBy=who), LIVING - {"dying", "mad"}),
}


@pytest.mark.parametrize("deed", DEEDS)
def test_who_can(deed):
    operation, call, expected = DEEDS[deed]
    allowed = set()
    for state, fields in STATES.items():
        sheet = mystic("Bénédiction", name="Bob", destiny=5)
        sheet |= fields | {"feats": sheet["feats"] + fields.get("feats", [])}
        try:
            operation(call(sheet), seed="state")
            allowed.add(state)
        except NotAllowed:
            pass
    assert allowed == expected


test_the_helpless = cases(
    case(
        "a sleeper catches fire with no Save, and wakes",
        "fire",
        six.fire,
        on(ASLEEP, difficulty=10),
        [4],
        {"burning": True, "damage": 4, "character.scene.asleep": False},
    ),
    case(
        "so does the unconscious",
        "fire",
        six.fire,
        on({"body": "UNCONSCIOUS"}, difficulty=0),
        [4],
        {"damage": 4},
    ),
    case(
        "a light sleeper dodges the flames",
        "feat.que-d-un-oeil",
        six.fire,
        {"character": hero(LIGHT, **ASLEEP), "difficulty": 10},
        [4, 3, 3],
        {"burning": False},
    ),
    case(
        "pain does not wake an Insomniaque",
        "feat.insomniaque",
        six.harm,
        {"character": hero("Insomniaque", **ASLEEP), "points": 1},
        [],
        {"character.scene.asleep": True},
    ),
    case(
        "lost energy wakes no one",
        "",
        six.harm,
        on(ASLEEP, points=1, counter="ENERGY"),
        [],
        {"character.scene.asleep": True},
    ),
    case(
        "the held cannot dive into water",
        "",
        six.fire,
        on({"scene": {"burning": True, "boundBy": "Circé"}}, extinguish=True, inWater=True),
        [],
        Refused("grapple-round"),
    ),
    case(
        "a sleeper goes under with no roll",
        "drowning",
        six.swim,
        on(ASLEEP, difficulty=0),
        [2],
        {"success": False, "damage": 2, "character.scene.asleep": False},
    ),
    case(
        "a sleeper has no Defence to wager on",
        "raise-stakes",
        six.strike,
        {"attacker": hero(), "defender": foe(**ASLEEP), "guard": {"stakes": WAGER}},
        [],
        Refused("raise-stakes"),
    ),
    case(
        "a trap needs 10 against a sleeper",
        "traps",
        six.use_quality,
        spends("TRAP", 1, foe(dexterity=9, **ASLEEP)),
        [3, 3, 2, 5],
        {"success": True, "amount": 5},
    ),
    case(
        "and 9 fails",
        "traps",
        six.use_quality,
        spends("TRAP", 1, foe(**ASLEEP)),
        [3, 2, 2],
        {"success": False},
    ),
    case(
        "an unconscious body still fights poison",
        "alchemy-damage",
        six.use_quality,
        spends("POISON", 1, foe(body="UNCONSCIOUS")),
        [3, 3, 2, 6, 6, 6],
        {"success": False},
    ),
    case(
        "a sleeper makes no Save against Frappe mentale",
        "feat.frappe-mentale",
        six.mystic_attack,
        {
            "caster": hero("Frappe mentale", **MYSTIC),
            "bolt": "FRAPPE_MENTALE",
            "targets": [{"character": foe(**ASLEEP)}],
        },
        [1, 3, 3, 2, 4],
        {"targets.0.margin": 0, "targets.0.character.energy.current": 16},
    ),
    case(
        "the unconscious see no illusion",
        "knockout",
        six.use_feat,
        uses("Illusions", energyDice=1, targets=[foe(body="UNCONSCIOUS")])("Illusions"),
        [],
        Refused("knockout"),
    ),
    case(
        "a sleeper does not stop anyone leaving",
        "disengage",
        six.maneuver,
        moves("DISENGAGE", opponent=foe(**ASLEEP)),
        [],
        {"success": True},
    ),
    case(
        "nor a corpse anyone reloading",
        "heavy-crossbow",
        six.maneuver,
        moves("RELOAD", opponent=foe(body="DEAD"), gear=[{"item": "HEAVY_CROSSBOW", "spent": 1}]),
        [],
        {"character.gear.0.spent": 0},
    ),
    case(
        "a wrestler is in melee, and cannot reload",
        "ranged-in-melee",
        six.maneuver,
        moves("RELOAD", scene={"grappling": "Orc"}, gear=[{"item": "PISTOL", "spent": 1}]),
        [],
        Refused("ranged-in-melee"),
    ),
    case(
        "a sleeper has no place in the turn",
        "initiative-order",
        six.initiative,
        turn(hero(), foe(scene={"asleep": True, "mounted": True})),
        [2],
        {"order.length": 1, "first": "Ajax"},
    ),
    case(
        "the first Defence after a surprise is a die short in a bare roll too",
        "surprise",
        six.sheet_check,
        on({"scene": {"offGuard": True}}, advantage="DEFENSE", difficulty=9),
        [4, 4],
        {"total": 8, "character.scene.offGuard": False},
    ),
    case(
        "a coup de grâce that is survived wakes the sleeper",
        "coup-de-grace",
        six.coup_de_grace,
        {"killer": hero(**DAGGER), "victim": foe(**ASLEEP)},
        [3, 1, 1, 1],
        {"killed": False, "victim.scene.asleep": False},
    ),
    case(
        "an unhindered killer still needs the weapon named",
        "",
        six.coup_de_grace,
        {"killer": hero(), "victim": foe(**ASLEEP), "unhindered": True, "weapon": "Dague"},
        [],
        Refused("equipment-catalogue"),
    ),
)


@pytest.mark.parametrize(
    ("operation", "input"),
    [
        (six.fall, on(steps=3)),
        (six.swim, on(ASLEEP, difficulty=10)),
        (six.fire, on({"scene": {"burning": True}})),
        (six.maneuver, moves("RELOAD", gear=[{"item": "HEAVY_CROSSBOW", "spent": 1}])),
        (six.maneuver, moves("DISENGAGE", opponent=foe(body="DYING"))),
    ],
)
def test_a_step_says_when_conditions_have_no_roll_to_count_in(operation, input):
    unused = "Ajax makes no roll, so its conditions do not count."
    for conditions in ({}, {"modifier": 2}):
        steps = operation({**input, "conditions": conditions}, seed="unused").steps
        assert (unused in [step.text for step in steps]) == bool(conditions)


@pytest.mark.parametrize("guard", [{}, {"fromBehind": True}, {"characteristic": "STRENGTH"}])
def test_a_step_says_that_a_sleeper_has_no_use_for_a_guard(guard):
    steps = six.strike({"attacker": foe(), "defender": hero(**ASLEEP), "guard": guard}, seed="guard").steps
    assert any("its conditions do not count" in step.text for step in steps) == bool(guard)


def test_a_step_says_that_a_healer_does_nothing_for_the_fasting():
    stay = {"character": hero(), "rations": 0, "tendedBy": hero("Guérisseur surdoué", name="Bob")}
    assert any(step.text.startswith("The care of Bob adds nothing") for step in six.pass_days(stay).steps)
