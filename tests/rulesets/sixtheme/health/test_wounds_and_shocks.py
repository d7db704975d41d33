import pytest

from arbitre import sixtheme as six
from tests.referee import case, cases
from tests.rulesets.sixtheme.builders import DAGGER, PASS, counter, hero, is_struck, on, rolls

test_wounds_and_shocks = cases(
    case(
        "5 beyond 0 is no wound",
        "serious-wound",
        six.harm,
        on({"hp": 4}, points=9),
        [],
        {"character.hitPoints.injuries": 0, "character.body": "ABLE"},
    ),
    case(
        "6 is, in the same blow",
        "serious-wound",
        six.harm,
        on({"hp": 4}, points=10),
        PASS,
        {"character.hitPoints.injuries": 1, "character.body": "ABLE"},
    ),
    case(
        "and 14 on the Save means death",
        "serious-wound",
        six.harm,
        on({"hp": 0, "constitution": 1}, points=6),
        [5, 4, 4],
        {"character.hitPoints.injuries": 1, "character.body": "DYING"},
    ),
    case(
        "by ruling the wound hampers its own Save",
        "wound-penalties",
        six.harm,
        on({"hp": 0}, points=6),
        [6, 6],
        {"character.hitPoints.injuries": 1, "character.body": "DYING"},
        rulings={"sixtheme.injury-save": "after-penalty"},
    ),
    case(
        "a great blow is one wound",
        "serious-wound",
        six.harm,
        on({"hp": 0}, points=18),
        PASS,
        {"injuries": 1},
    ),
    case(
        "or one for every 6",
        "lethal-wounds-option",
        six.harm,
        on({"hp": 0, "constitution": 5}, points=17),
        [*PASS, 5, 5],
        {"character.hitPoints.injuries": 2, "character.body": "ABLE"},
        rulings={"sixtheme.wounds-per-attack": "per-six"},
    ),
    case(
        "the fourth kills without a Save",
        "wound-penalties",
        six.harm,
        on({"hp": 0, "wounds": 3}, points=6),
        [],
        {"character.hitPoints.injuries": 4, "character.body": "DEAD"},
    ),
    case(
        "if all four are from this fight",
        "wound-penalties",
        six.harm,
        on(
            {
                "hitPoints": counter(0, injuries=3, earlierInjuries=1),
                "constitution": 9,
                "degrees": {"save": 6},
            },
            points=6,
        ),
        [],
        {"character.hitPoints.injuries": 4, "character.body": "ABLE"},
    ),
    case(
        "each takes 2 steps",
        "wound-penalties shock-penalties",
        six.profile,
        on({"wounds": 1, "shocks": 1}),
        3,
        {"character.movement": 2},
    ),
    case(
        "a shock is saved with Wisdom",
        "mental-shock",
        six.harm,
        on({"pe": 0, "wisdom": 2}, points=6, counter="ENERGY"),
        [5, 4, 4],
        {"character.energy.injuries": 1, "character.mind": "SOUND"},
    ),
    case(
        "a cost that one chose can cause it",
        "mental-shock",
        six.maneuver,
        on({"pe": 0, "scene": {"prone": True}}, move="STAND_UP"),
        [6, 5, 5, 4],
        {"character.energy.injuries": 1, "character.mind": "COLLAPSING"},
    ),
    case(
        "the fourth breaks the mind",
        "shock-penalties",
        six.harm,
        on({"pe": 0, "shocks": 3}, points=6, counter="ENERGY"),
        [],
        {"character.energy.injuries": 4, "character.mind": "LOST"},
    ),
    case(
        "wounds and shocks each take a die",
        "wound-penalties shock-penalties",
        six.sheet_check,
        rolls("Survie", sheet={"wounds": 2, "shocks": 2})(),
        [],
        {"dice": 0, "total": 0},
    ),
    case(
        "a character spared by the banner still takes a shock",
        "mental-shock",
        six.harm,
        {"character": hero(pe=0, body="DEFEATED"), "counter": "ENERGY", "points": 6},
        3,
        {"injuries": 1},
    ),
    case("a loss set in dice is of D6", "", six.harm, on(dice=2, points=1), [6, 5], {"loss": 12}),
    case("and has none unless told", "", six.harm, on(points=3), [], {"loss": 3}),
    case(
        "a loss of nothing wakes no one",
        "",
        six.harm,
        on({"scene": {"asleep": True}}),
        [],
        {"character.scene.asleep": True},
    ),
    case(
        "the dying make no second Save against a wound",
        "",
        six.harm,
        on({"hp": 0, "body": "DYING"}, points=6),
        [],
        {"injuries": 1},
    ),
    case(
        "but make one against a shock",
        "",
        six.harm,
        on({"pe": 0, "body": "DYING"}, points=6, counter="ENERGY"),
        [1] * 3,
        {"character.mind": "COLLAPSING"},
    ),
    case(
        "nothing wakes an Insomniaque, not even a wound",
        "",
        six.strike,
        is_struck({"scene": {"asleep": True}}, hero(**DAGGER))("Insomniaque"),
        [4] * 4,
        {"damage": 4, "defender.scene.asleep": True},
    ),
    case(
        "a sheet counts 100 shocks at most",
        "",
        six.harm,
        on({"pe": 0, "shocks": 100}, points=6, counter="ENERGY"),
        [],
        {"character.energy.injuries": 100},
    ),
    case(
        "a fifth shock is as bad as the fourth",
        "",
        six.harm,
        on({"pe": 0, "shocks": 4}, points=6, counter="ENERGY"),
        [],
        {"character.mind": "LOST"},
    ),
)


@pytest.mark.parametrize(("points", "wounds"), [(11, 1), (12, 2)])
def test_the_option_of_a_wound_for_every_6_is_cited_from_the_second(points, wounds):
    answer = six.harm(
        on({"hp": 0}, points=points), faces=[6] * 6, rulings={"sixtheme.wounds-per-attack": "per-six"}
    )
    cited = any(step.rule == "sixtheme.lethal-wounds-option" for step in answer.steps)
    assert (answer.result.injuries, cited) == (wounds, wounds > 1)


test_the_defeated = cases(
    case(
        "are spared while the banner is lowered",
        "",
        six.harm,
        on({"hp": 0, "body": "DEFEATED", "banner": "LOWERED"}, points=6),
        [],
        {"injuries": 0},
    ),
    case(
        "and mortal as soon as it is raised",
        "serious-wound",
        six.harm,
        on({"hp": 0, "body": "DEFEATED", "banner": "RAISED"}, points=6),
        [1, 1, 1],
        {"injuries": 1, "character.body": "DYING"},
    ),
)
