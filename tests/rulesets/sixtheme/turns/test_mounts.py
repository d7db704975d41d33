from arbitre import sixtheme as six
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.sixtheme.builders import DAGGER, MOUNTED, critical, foe, hero, moves, strikes, turn

test_mounts = cases(
    case(
        "a rider dismounts, and walks",
        "",
        six.maneuver,
        moves("DISMOUNT", scene=MOUNTED),
        [],
        {"character.scene.mounted": False, "character.movement": 6},
    ),
    case("one on foot cannot", "", six.maneuver, moves("DISMOUNT"), [], BadField("move")),
    case(
        "nor can a rider who is held",
        "",
        six.maneuver,
        moves("DISMOUNT", scene=MOUNTED | {"boundBy": "Orc"}),
        [],
        Refused("grapple-round"),
    ),
    case(
        "an unhorsed rider has no mount to hold",
        "",
        six.strike,
        critical(9, "KNOCK_DOWN", foe(scene=MOUNTED | {"holdingMount": True})),
        3,
        {"defender.scene.mounted": False, "defender.scene.holdingMount": False},
    ),
    case(
        "a rider is +1 and +2",
        "mounted-bonuses",
        six.strike,
        strikes({**DAGGER, "scene": {"mounted": True}})(),
        3,
        {"margin": 1, "damage": 5},
    ),
    case(
        "holding a mount: the total reaches 15",
        "",
        six.initiative,
        {"combatants": [{"character": hero(skills=["Conduite (Équitation)"], dexterity=4, scene=MOUNTED)}]},
        3,
        {"characters.0.scene.holdingMount": False},
    ),
    case(
        "holding a mount: the total is one short of 15",
        "",
        six.initiative,
        {"combatants": [{"character": hero(skills=["Conduite (Équitation)"], dexterity=3, scene=MOUNTED)}]},
        3,
        {"characters.0.scene.holdingMount": True},
    ),
    case(
        "a rider who fails 15 holds the mount",
        "mount-control",
        six.initiative,
        turn(hero(scene={"mounted": True})),
        [1, 6, 6],
        {"characters.0.scene.holdingMount": True},
    ),
    case(
        "and has no action left",
        "mount-control",
        six.plan_turn,
        {"character": hero(scene={"mounted": True, "holdingMount": True})},
        3,
        Refused("mount-control"),
    ),
    case(
        "mounting",
        "mount-control",
        six.maneuver,
        moves("MOUNT", skills=["Conduite (Équitation)"] * 2),
        [],
        {"character.movement": 10},
    ),
)
