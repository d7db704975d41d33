"""Purgatives."""

import pytest

from arbitre import alternatif
from tests.referee import case, cases, refused
from tests.rulesets.alternatif.builders import (
    FAILED,
    MADE,
    VIRULENT,
    after,
    later,
    poisoned,
    randall,
    twice_poisoned,
)


@pytest.mark.rule("alternatif.purgative")
def test_each_kind_of_purgative_may_lower_an_ingested_poison_one_step():
    unmoved = after(alternatif.purgative, poisoned(FAILED), [FAILED], purgative="Salt")
    assert not unmoved["poisons"][0]["reduced"]
    assert refused(alternatif.purgative, {"target": unmoved, "purgative": "salt"}) == "alternatif.purgative"
    eased = after(alternatif.purgative, unmoved, [MADE], purgative="Ipecac")
    assert later(eased, "1 turns", [3])["endurance"] == 21
    assert after(alternatif.purgative, eased, [MADE], purgative="Senna")["poisons"] == []
    stung = poisoned(FAILED, VIRULENT | {"delivery": "INJECTED"})
    assert refused(alternatif.purgative, {"target": stung, "purgative": "Salt"}) == "alternatif.purgative"


SALTED = {"target": twice_poisoned(), "poison": 1, "purgative": "Salt"}

test_the_new_save = cases(
    case(
        "it is against the poison named",
        "purgative",
        alternatif.purgative,
        SALTED,
        [MADE],
        {"target.poisons.1.reduced": True, "ended": False},
    ),
    case(
        "its terms add up",
        "",
        alternatif.purgative,
        SALTED | {"weakened": 2, "saveScore": 3, "modifier": 4},
        [10],
        {"save.dc": 18, "save.total": 17},
    ),
    case(
        "it ends a poison with no reduced effect",
        "",
        alternatif.purgative,
        {
            "target": randall(poisons=[{"poison": VIRULENT | {"reduced": None}, "secondsLeft": 60}]),
            "purgative": "Salt",
        },
        [MADE],
        {"ended": True},
    ),
    case(
        "a failure ends nothing",
        "",
        alternatif.purgative,
        {
            "target": randall(poisons=[{"poison": VIRULENT, "reduced": True, "secondsLeft": 60}]),
            "purgative": "Salt",
        },
        [FAILED],
        {"ended": False, "target.poisons.0.reduced": True},
    ),
)


def test_a_purgative_is_the_same_however_it_is_typed():
    tried = after(alternatif.purgative, poisoned(FAILED), [FAILED], purgative="Séné")
    for name in ("Séné ", "se\u0301ne\u0301"):
        assert refused(alternatif.purgative, {"target": tried, "purgative": name}) == "alternatif.purgative"
