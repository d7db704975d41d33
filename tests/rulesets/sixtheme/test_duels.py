import pytest

from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import (
    ARCANA,
    book_says,
    case,
    foe,
    hero,
)

DAGGER = {"gear": ["LIGHT_WEAPON"]}
HIT = [3] * 6


def duel(first=None, second=None, tactics=None, **more):
    return {
        "first": first or hero(**DAGGER),
        "second": second or foe(**DAGGER),
        "firstTactics": tactics or {},
        **more,
    }


def one_turn(*feats, tactics=None, distance=0, **sheet):
    """The foe loses the tie on every Attack, and has no Defence to speak of."""
    return duel(hero(*feats, **sheet), foe(wounds=3), tactics, maxTurns=1, distance=distance)


LEFT = "second.hit_points.current"

test_duels = book_says(
    case(
        "wound-penalties",
        "a wound hampers the very next Defence",
        six.duel,
        duel(hero(level=6, **DAGGER), foe(hp=0), maxTurns=1),
        "second.hit_points.injuries",
        1,
        [6, 1, *[6, 6, 6, 1, 1, 1, 6, 5, 5, 5], *[1, 1, 6, 6], *[1, 6, 6, 6]],
    ),
    case(
        "initiative-order attack",
        "a duel ends when a wound tells",
        six.duel,
        duel(second=foe(hp=0)),
        "winner turns second.body",
        ("FIRST", 1, "DYING"),
        [6, 1, *HIT, 6, 3, 3, 3],
    ),
    case(
        "initiative-order",
        "tied initiative can fell both",
        six.duel,
        duel(hero(hp=1, **DAGGER), foe(hp=1, **DAGGER), yieldsAtZero=True),
        "winner turns",
        (None, 1),
        [3, 3, *[6, 6, 6, 1, 1, 1, 2] * 2],
    ),
    case(
        "surprise",
        "the surprised lose the first turn",
        six.duel,
        duel(surprised="SECOND", maxTurns=1),
        f"winner {LEFT}",
        (None, 17),
        [1, 6, *[3] * 6],
    ),
    case(
        "two-weapons level-6-action",
        "three attacks at level 6",
        six.duel,
        one_turn(level=6, gear=["LIGHT_WEAPON", "MAIN_GAUCHE"], tactics={"offHand": True}),
        LEFT,
        11,
    ),
    case(
        "feat.tir-rapide",
        "a rifle fires both charges",
        six.duel,
        one_turn("Tir rapide", gear=["RIFLE"], tactics={"rapidShot": True}, distance=5),
        f"{LEFT} first.gear.0.spent",
        (14, 2),
    ),
    case(
        "firearm-reload",
        "an empty pistol is reloaded",
        six.duel,
        one_turn(gear=[{"item": "PISTOL", "spent": 1}], dexterity=9, distance=5),
        f"{LEFT} first.gear.0.spent",
        (20, 0),
    ),
    case(
        "unarmed",
        "or dropped in melee",
        six.duel,
        one_turn(gear=[{"item": "PISTOL", "spent": 1}]),
        f"{LEFT} first.gear.0.stowed",
        (17, True),
    ),
    case(
        "feat.arme-mystique",
        "a mystic casts",
        six.duel,
        one_turn("Arme mystique", of="MYSTIC", level=2, skills=[ARCANA], tactics={"bolt": "ARME_MYSTIQUE"}),
        f"{LEFT} first.energy.current",
        (14, 17),
    ),
    case("feat.dos-au-mur", "Rage is spent", six.duel, one_turn("Dos au mur", hp=0, **DAGGER), LEFT, 14),
    case(
        "feat.perce-armure",
        "a plan needs its feats",
        six.duel,
        one_turn(tactics={"pierceArmor": True}),
        LEFT,
        "feat.perce-armure",
    ),
)


def test_the_odds_of_a_duel_between_twins_are_even():
    odds = six.duel.odds(
        duel(foe(name="Castor", hp=4, **DAGGER), foe(name="Pollux", hp=4, **DAGGER), yieldsAtZero=True),
        "winner",
    )
    assert odds.samples >= 1000
    assert float(odds.chance("FIRST")) == pytest.approx(float(odds.chance("SECOND")), abs=0.08)
