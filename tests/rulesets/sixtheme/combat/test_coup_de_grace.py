import pytest

from arbitre import sixtheme as six
from tests.referee import Refused, case, cases, played
from tests.rulesets.sixtheme.builders import DAGGER, foe, hero

test_coup_de_grace = cases(
    case(
        "unhindered, it kills",
        "coup-de-grace",
        six.coup_de_grace,
        {"killer": hero(), "victim": foe(body="UNCONSCIOUS"), "unhindered": True},
        [],
        {"killed": True},
    ),
    case(
        "a Charisma Save leaves a wound",
        "coup-de-grace",
        six.coup_de_grace,
        {"killer": hero(**DAGGER), "victim": foe(charisma=2), "chained": True},
        [5, 1, 1, 1],
        {"killed": False, "victim.hitPoints.injuries": 1},
    ),
    case(
        "a failed one kills",
        "coup-de-grace",
        six.coup_de_grace,
        {"killer": hero(**DAGGER), "victim": foe(charisma=2), "chained": True},
        [6, 1, 1, 1],
        {"killed": True},
    ),
    case(
        "the victim is helpless",
        "coup-de-grace",
        six.coup_de_grace,
        {"killer": hero(), "victim": foe()},
        3,
        Refused("coup-de-grace"),
    ),
    case(
        "a prone killer pays 1D6 energy, having no roll to weaken",
        "prone",
        six.coup_de_grace,
        {"killer": hero(scene={"prone": True}, **DAGGER), "victim": foe(), "chained": True},
        [4, 6, 1, 1, 1],
        {"killer.energy.current": 16, "damage": 6, "killed": True},
    ),
)


@pytest.mark.parametrize(
    ("gear", "damage"),
    [
        ([{"item": "PISTOL", "spent": 1}], 3),
        (["HEAVY_WEAPON", "LIGHT_SHIELD"], 3),
        (["HEAVY_WEAPON", "LIGHT_SHIELD", "PISTOL"], 6),
    ],
)
def test_a_weapon_that_cannot_strike_gives_way_to_another_or_to_the_fists(gear, damage):
    armed = hero("Métier des armes", "Opportuniste", gear=gear, constitution=5, degrees={"attack": 6})
    assert played(six.coup_de_grace, {"killer": armed, "victim": foe(), "chained": True}, 3).damage == damage
    rises = {
        "character": foe(scene={"prone": True}),
        "move": "STAND_UP",
        "opponent": armed,
        "opportunity": True,
    }
    assert played(six.maneuver, rises, 3).damage == damage
