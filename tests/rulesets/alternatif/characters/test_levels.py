"""Gaining a level."""

from arbitre import alternatif
from tests.referee import case, cases
from tests.rulesets.alternatif.builders import exhausted, left, mujen, randall, wounded

test_levels = cases(
    case(
        "a new level raises endurance and never body points",
        "endurance-per-level",
        alternatif.gain_level,
        {"target": randall(hitDie=10, endurance=20)},
        [7],
        left(31, 6) | {"target.level": 6, "target.maxEndurance": 35},
    ),
    case(
        "a level gained while exhausted adds the rested bonus to full endurance",
        "",
        alternatif.gain_level,
        {"target": exhausted(SLEEP=2) | {"hitDie": 10}},
        [7],
        {"target.maxEndurance": 35, "target.currentMaxEndurance": 29, "target.endurance": 10},
    ),
)


test_the_endurance_of_a_new_level = cases(
    *(
        case(
            statement,
            "",
            alternatif.gain_level,
            {"target": sheet | {"hitDie": 10}},
            [1],
            {"target.endurance": endurance},
        )
        for statement, sheet, endurance in [
            ("it comes at 0 body points", wounded(0), 5),
            ("but not in a coma", wounded(-1), 0),
            ("exhaustion may take it all", exhausted(SLEEP=16), 0),
        ]
    )
)


test_the_resources_of_a_new_level = cases(
    *(
        case(
            statement,
            "",
            alternatif.gain_level,
            {"target": sheet | {"hitDie": 4}},
            [1],
            {"target.resources": resources},
        )
        for statement, sheet, resources in [
            ("a sorcerer who has spent nothing has the new threshold", mujen(11), 12),
            ("what was spent stays spent", mujen(2), 3),
            ("other classes gain none", randall(resources=2), 2),
        ]
    )
)
