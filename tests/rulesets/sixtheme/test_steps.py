from itertools import product

import pytest

from arbitre import sixtheme as six
from tests.rulesets.sixtheme.builders import (
    DAGGER,
    HELPLESS,
    MAILED,
    MEDICINE,
    SWORD,
    TRAINED,
    critical,
    duel,
    foe,
    hero,
    mystic,
    on,
    portal,
    shops,
    strikes,
    turn,
)


def told(operation, input, faces):
    return [step.text for step in operation(input, faces=faces).steps]


BOB = hero(name="Bob", skills=[MEDICINE])
SIXES = [6] * 3
STORIES = {
    "recoveries": (
        six.heal,
        {"patient": hero(hp=1), "healer": BOB},
        [*SIXES, 2, 3],
        [
            "Ajax uses one recovery for hit points, and has 1 left.",
            "First aid gives 2D6: Ajax regains 5 hit points.",
        ],
    ),
    "a first wound": (
        six.harm,
        on({"hp": 2}, points=8),
        [1, 1, 1],
        [
            "Ajax is down to 0 hit points, and in a bad way.",
            "Ajax takes a serious wound, and now has 1.",
            "The wound is enough to kill Ajax within the minute.",
        ],
    ),
    "a first shock": (
        six.harm,
        on({"pe": 2}, points=8, counter="ENERGY"),
        [1, 1, 1],
        [
            "Ajax is down to 0 energy, and drained.",
            "Ajax takes a mental shock, and now has 1.",
            "Ajax will lose their mind within the minute.",
        ],
    ),
    "a fourth wound": (
        six.harm,
        on({"hp": 0, "wounds": 3}, points=6),
        [],
        ["A fourth serious wound is fatal to Ajax, with no Save."],
    ),
    "flames put out": (
        six.fire,
        on({"scene": {"burning": True}}, extinguish=True, helped=True),
        [6] * 4,
        ["Ajax puts out the flames."],
    ),
    "rest": (six.pass_days, on({"hp": 1, "pe": 19}, days=3), [], ["6 hit points and 1 energy"]),
    "a rifle": (
        six.strike,
        strikes({"gear": ["RIFLE"]}, HELPLESS, distance=3)(*TRAINED),
        [3] * 6,
        [
            "1 left",
            "handles this weapon with skill",
            "Attack 11 against Defence 0: a hit.",
            "A margin of 11 makes a critical hit.",
            "Ajax rolls 3D6+0 for damage",
            "9 damage less 0 protection leaves 9.",
        ],
    ),
    "armour": (
        six.strike,
        strikes(DAGGER, MAILED, modifier=9)(),
        [3] * 6 + [6],
        ["+4 to", "6 damage less 4 protection leaves 2."],
    ),
    "a ritual's slot": (
        six.ritual,
        portal(mystic(level=3)),
        [1, 1, 1, *SIXES],
        ["fills a ritual slot for good, and Ajax has 2 left."],
    ),
    "initiative": (
        six.initiative,
        turn(hero(dexterity=3, wisdom=2)),
        [4],
        ["Ajax has an initiative score of 5.", "Ajax rolls 1D6+5 for initiative: 9."],
    ),
    "a profile": (
        six.profile,
        on({"dexterity": 3, "wisdom": 2, "constitution": 1}),
        [],
        ["Ajax has an initiative score of 5.", "Ajax can go 20 turns without breathing."],
    ),
    "a duel": (
        six.duel,
        duel(distance=9, tactics={"footwork": "CLOSE_IN"}, maxTurns=1),
        [6, 1],
        ["Turn 1 begins.", "Ajax moves, and they are 3 steps apart.", "Ajax is too far away to attack"],
    ),
    "support alone": (
        six.cooperate,
        {"members": [{"character": hero(), "skill": "Survie", "modifier": 5}, {"character": foe()}]},
        SIXES,
        ["Ajax makes no roll, so its conditions do not count."],
    ),
    "no weapon to lose": (six.strike, critical(12, "DISARM"), [3] * 7, ["has no such equipment to lose"]),
    "no armour to lose": (
        six.strike,
        critical(9, "DAMAGE_ARMOR", foe(**DAGGER)),
        [3] * 7,
        ["has no such equipment to lose"],
    ),
    "a weapon lost": (six.strike, critical(12, "DISARM", foe(**DAGGER)), [3] * 7, ["is disarmed"]),
    "armour lost": (
        six.strike,
        critical(9, "DAMAGE_ARMOR", foe(gear=["LEATHER_DOUBLET"])),
        [3] * 7,
        ["the armour loses 2"],
    ),
    "a bare tie": (
        six.attack,
        {"attackModifier": 0, "defenseModifier": 0, "armor": 1},
        [3] * 7,
        ["Attack 9 against Defence 9: a hit.", "3 damage less 1 protection leaves 2."],
    ),
}


@pytest.mark.parametrize("story", STORIES)
def test_the_steps_give_the_figures(story):
    operation, input, faces, expected = STORIES[story]
    steps = told(operation, input, faces)
    assert [words for words in expected if sum(words in step for step in steps) != 1] == [], steps


@pytest.mark.parametrize(
    ("input", "faces", "summary"),
    [
        (duel(second=foe(hp=1), yieldsAtZero=True), [6, 1, *[3] * 7], "Ajax wins in 1 turn"),
        (duel(first=hero(hp=1), yieldsAtZero=True), [1, 6, *SIXES, 1, 1, 1, 1], "Orc wins in 1 turn"),
        (duel(distance=9), [1] * 60, "a draw after 30 turns"),
    ],
)
def test_a_duel_is_summed_up(input, faces, summary):
    assert six.duel(input, faces=faces).text.lower() == summary.lower()


def test_a_duel_breaks_each_roll_down_only_once():
    fight = duel(
        hero("Expertise du combat", *TRAINED, gear=[SWORD]), MAILED, {"stance": "OFFENSIVE"}, maxTurns=3
    )
    steps = told(six.duel, fight, [2] * 100)
    repeated = {step for step in steps if steps.count(step) > 1}
    assert repeated
    assert all(any(word in step for word in (" rolls ", " against ", " leaves ", "tie")) for step in repeated)


def cited(operation, input):
    return {step.rule.removeprefix("sixtheme.") for step in operation(input).steps}


def test_a_masterwork_toolkit_and_a_masterwork_weapon_each_cite_their_own_rule():
    kit = cited(six.buy_gear, shops({"item": "TOOLKIT", "skill": "Survie", "modifications": ["SKILL"]}))
    dagger = cited(six.buy_gear, shops({"item": "LIGHT_WEAPON", "modifications": ["ATTACK"]}))
    assert (kit - dagger, dagger - kit) == ({"masterwork-toolkit"}, {"masterwork-arms"})


@pytest.mark.parametrize(
    ("followed", "option", "free_feats"), list(product((True, False), (True, False), (4, 5)))
)
def test_virtual_levels_are_cited_only_when_they_raise_a_companion(followed, option, free_feats):
    feats = [{"name": "Compagnon", "choice": "Rex"}] * followed
    sheet = hero(*feats, level=6, freeFeats=free_feats, virtualLevelsCompanion=option)
    raised = followed and option and free_feats == 5
    assert ("virtual-levels-companion" in cited(six.profile, {"character": sheet})) == raised


def test_a_profile_breaks_down_only_the_skills_that_something_changes():
    steps = told(six.profile, {"character": hero(skills=["Vigilance"])}, [])
    assert "Ajax, ranks: +2 to Vigilance." in steps
    assert not any("Stealth" in step for step in steps)
