"""Being poisoned."""

from fractions import Fraction

import pytest

from arbitre import alternatif
from tests.referee import BadField, case, cases
from tests.rulesets.alternatif.builders import (
    CURARE,
    FAILED,
    MADE,
    POPPY,
    VIRULENT,
    exposure,
    later,
    poisoned,
    randall,
    said,
    span,
)

test_a_poison_takes_hold_only_in_its_own_way = cases(
    *(
        case(
            f"{delivery} by {way}",
            "" if way == own else "poison-delivery",
            alternatif.apply_poison,
            exposure(VIRULENT | {"delivery": delivery}, exposure=way),
            [FAILED] * (way == own),
            {"tookHold": way == own, "target.poisons.length": int(way == own)},
        )
        for delivery, own in [("INJECTED", "WOUND"), ("INGESTED", "SWALLOWED"), ("INHALED", "BREATHED")]
        for way in ("WOUND", "SWALLOWED", "SKIN", "BREATHED")
    )
)

test_exposure = cases(
    case(
        "a contact poison works through the skin",
        "",
        alternatif.apply_poison,
        exposure(VIRULENT | {"delivery": "CONTACT"}, exposure="SKIN"),
        [FAILED],
        {"tookHold": True},
    ),
    case(
        "venom on a critical hit is harder to resist",
        "save-dc-circumstances",
        alternatif.apply_poison,
        exposure(POPPY | {"dc": 12}, target={"endurance": 9}, venomousCritical=True, saveScore=2),
        [13],
        {"save.dc": 16, "save.success": False},
    ),
    case(
        "a regimen is refused when no time passes",
        "",
        alternatif.apply_poison,
        exposure(POPPY, regimen={}),
        [],
        BadField("regimen"),
    ),
)

test_a_natural_1 = cases(
    case(
        "it wounds against a damaging poison",
        "save-fumble",
        alternatif.apply_poison,
        exposure(VIRULENT),
        [1, 3],
        {"target.body": 4},
    ),
    case(
        "it does not against another", "", alternatif.apply_poison, exposure(POPPY), [1], {"target.body": 6}
    ),
    case(
        "it may be ruled plain",
        "",
        alternatif.apply_poison,
        exposure(VIRULENT),
        [1],
        {"target.body": 6},
        rulings={"alternatif.poison-fumble": "plain"},
    ),
    case(
        "it costs its body points against a deadly poison too",
        "",
        alternatif.apply_poison,
        exposure(CURARE),
        [1, 4],
        {"target.body": 3, "target.causeOfDeath": "POISON"},
    ),
)


@pytest.mark.rule("alternatif.poison-deadly")
def test_a_deadly_poison_kills_or_hurts_once():
    killed = poisoned(FAILED, CURARE)
    assert (killed["condition"], killed["causeOfDeath"]) == ("DEAD", "POISON")
    assert later(poisoned(MADE, CURARE, 3, 4), "5 hours")["endurance"] == 17


def test_the_odds_tell_whether_the_victim_survives():
    odds = alternatif.apply_poison.odds({"target": randall(), "poison": CURARE}, "survived")
    assert odds.chance("true") == Fraction(12, 20)


@pytest.mark.parametrize(
    ("poison", "acts_once", "harmless"),
    [
        (CURARE, False, False),
        (CURARE | {"duration": span("1 hours")}, True, False),
        (CURARE | {"hasAntidote": False, "paralysesAtZero": True}, True, False),
        (CURARE | {"duration": span("1 hours"), "reduced": {"incapacity": "Nausea"}}, False, False),
        (POPPY, False, False),
        (POPPY | {"penaltyPerBodyPoint": 1}, False, True),
        (POPPY | {"paralysesAtZero": True}, False, True),
    ],
)
def test_a_step_points_out_what_a_poison_can_never_do(poison, acts_once, harmless):
    text = said(alternatif.apply_poison, exposure(poison), [FAILED])
    assert ("acts only once" in text, "deals no damage" in text) == (acts_once, harmless)
