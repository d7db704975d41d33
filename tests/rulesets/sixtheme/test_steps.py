from itertools import product

import pytest

from arbitre import sixtheme as six
from arbitre.errors import ArbitreError
from tests.rulesets.sixtheme.builders import (
    COOKING,
    DAGGER,
    GNOME,
    HELPLESS,
    MAILED,
    MEDICINE,
    SLING,
    STOCK,
    SWORD,
    TRAINED,
    alone,
    born,
    build,
    contest,
    critical,
    duel,
    foe,
    gains,
    hero,
    is_struck,
    level,
    mystic,
    on,
    portal,
    shops,
    strikes,
    turn,
    uses,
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
    "a move cut short": (
        six.maneuver,
        on(
            {"hp": 0, "wounds": 3},
            move="DISENGAGE",
            opponent=foe("Opportuniste", **DAGGER),
            opportunity=True,
            conditions={"modifier": 3},
        ),
        [1, *SIXES, 6],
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
    "a new adventure": (six.start_adventure, on({"skills": [COOKING]}), [], ["has 1 Quality point in"]),
    "a fast": (six.pass_days, on({"hp": 0}, days=3, rations=0), [6] * 6, ["2 energy.", "now has 2"]),
    "a standing": (six.lifestyle, on({"skills": ["Richesse"]}), [], ["With 12, the standing"]),
    "a gnome": (six.build_character, born(GNOME, 1), [], [": +1 to Intelligence", "fills two slots"]),
    "a gift": (
        six.build_character,
        build({"name": "Sang puissant", "choice": "Ailes"}, refereeConsents=True),
        [],
        [": Ailes."],
    ),
    "languages": (
        six.build_character,
        build(literate=True),
        [],
        ["spends 2 ranks on languages, with 2 to spare."],
    ),
    "a language for a skill": (
        six.level_up,
        gains(hero(), level("Célérité", skills=[], languages=["Nain"]), 130),
        [],
        ["1 of them from skills.", "100 experience points spent, 30 left"],
    ),
    "level 6": (six.level_up, gains(hero(level=5), level("Célérité")), [], ["now has a second action"]),
    "a mystic's slots": (six.profile, on({"of": "MYSTIC"}), [], ["can know 1 ritual."]),
    "a bare critical": (six.attack, {"attackModifier": 6, "defenseModifier": 0}, [3] * 7, ["A margin of 6"]),
    "bare hands": (
        six.strike,
        strikes(DAGGER, foe(strength=1))(),
        [3] * 7,
        ["nothing to block this with", "The tie goes to Ajax."],
    ),
    "a wager": (
        six.strike,
        strikes(DAGGER, stakes={"gain": {"note": "Cri"}, "loss": {"note": "Chute"}})(),
        [3] * 7,
        ["wins the wager: Cri."],
    ),
    "a contest": (six.opposed_check, contest(hero(), foe(strength=1)), [3] * 6, ["9 against 10: Orc wins."]),
    "an undead": (
        six.use_feat,
        uses(
            "Nécromancie", variant="POWERFUL_UNDEAD", energyDice=3, difficulty=30, conditions={"modifier": 20}
        )("Nécromancie"),
        [3] * 6,
        ["obeys no one"],
    ),
    "a painful form": (
        six.use_feat,
        uses("Forme animale")({"name": "Forme animale", "choice": "Loup"}),
        [1] * 8,
        ["at the cost of 3 hit points", "for up to 3 hours"],
    ),
    "an aura's last turn": (six.initiative, turn(hero(scene={"mysticArmor": 2})), [3], ["the aura fades"]),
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


@pytest.mark.parametrize(
    ("operation", "input", "words"),
    [
        (six.build_character, build({"name": "Métis", "people": "DEMI_ORQUE"}), "two slots"),
        (six.level_up, gains(hero(), level("Célérité")), "second action"),
        (six.profile, on(), "ritual"),
        (six.strike, strikes(DAGGER)(), "with skill"),
        (six.strike, strikes(DAGGER)(), "must dodge"),
        (six.use_feat, uses("Nécromancie", energyDice=1, difficulty=10)("Nécromancie"), "obeys no one"),
        (six.initiative, turn(hero(scene={"mysticArmor": 2, "mysticArmorTurns": 1})), "fades"),
    ],
)
def test_no_step_tells_of_what_did_not_happen(operation, input, words):
    assert [step for step in told(operation, input, [3] * 20) if words in step] == []


@pytest.mark.parametrize(
    ("operation", "input", "english", "french"),
    [
        (
            six.use_quality,
            on({"gold": 1_000_000, "quality": STOCK}, use="SELL", craft="TRAPS"),
            "the gold of Ajax",
            None,
        ),
        (
            six.buy_gear,
            shops({"item": "CHAIN_MAIL"}, {"item": "FULL_PLATE"}),
            "only one armor",
            "qu'une armure",
        ),
        (six.profile, on({"gear": [{"item": "ARROWS", "spent": 7}]}), "at most 5", None),
        (six.profile, alone()("Ennemi juré"), "needs one", "un choix"),
        (six.profile, alone()("Habilité"), "needs two", "deux choix"),
        (six.use_feat, uses("Disparition")(), "either them or a difficulty", "soit des cibles"),
        (
            six.strike,
            is_struck(by=hero(**SLING), guard={"characteristic": "STRENGTH"})(),
            "heavy shield",
            None,
        ),
        (
            six.strike,
            is_struck(by=hero(**DAGGER), guard={"characteristic": "STRENGTH"})(),
            "bare hands",
            None,
        ),
        (
            six.use_feat,
            uses("Télépathie", {"level": 1}, difficulty=9, listeners=2)("Télépathie"),
            "at most 1 person",
            None,
        ),
    ],
)
def test_a_refusal_gives_its_cause(operation, input, english, french):
    for locale, words in (("EN", english), ("FR", french)):
        if words:
            with pytest.raises(ArbitreError, match=words):
                operation(input, locale=locale)


def test_a_build_is_summed_up():
    assert six.build_character(build()).text == "Ajax, level 1: 8 hit points, 14 energy"
