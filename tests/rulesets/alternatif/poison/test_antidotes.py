"""Antidotes."""

import pytest

from arbitre import alternatif
from tests.referee import BadField, bad_field, case, cases, refused
from tests.rulesets.alternatif.builders import (
    MADE,
    VIRULENT,
    after,
    later,
    poisoned,
    randall,
    span,
    twice_poisoned,
)


@pytest.mark.rule("alternatif.antidote")
def test_an_antidote_ends_an_identified_poison_that_has_one():
    victim = poisoned(MADE)
    assert after(alternatif.antidote, victim, identified=True)["poisons"] == []
    slow = after(alternatif.antidote, later(victim, "8 minutes"), identified=True, minutes=5)
    assert later(slow, "5 hours", [2])["endurance"] == 22
    assert refused(alternatif.antidote, {"target": victim, "identified": False}) == "alternatif.antidote"
    doomed = poisoned(MADE, VIRULENT | {"hasAntidote": False})
    assert refused(alternatif.antidote, {"target": doomed, "identified": True}) == "alternatif.antidote"


def test_an_antidote_goes_on_working_while_a_spell_holds_the_poison_back():
    slowed = after(alternatif.cure, poisoned(MADE), remedy="SLOW_POISON", duration=span("1 hours"))
    assert after(alternatif.antidote, slowed, identified=True, minutes=15)["poisons"] == []


@pytest.mark.parametrize(("spell", "acts_for"), [(10, 15), (24, 1), (25, 0), (60, 0)])
def test_a_spell_cast_after_an_antidote_does_not_delay_it(spell, acts_for):
    treated = later(after(alternatif.antidote, poisoned(MADE), identified=True, minutes=30), "5 minutes")
    slowed = after(alternatif.cure, treated, remedy="SLOW_POISON", duration=span(f"{spell} minutes"))
    assert [each["secondsLeft"] for each in slowed["poisons"]] == ([60 * acts_for] if acts_for else [])
    assert later(slowed, "25 minutes", 1)["poisons"] == []


def test_a_second_antidote_does_not_delay_the_first():
    treated = after(alternatif.antidote, poisoned(MADE), identified=True, minutes=5)
    again = after(alternatif.antidote, treated, identified=True, minutes=30)
    assert after(alternatif.cure, again, remedy="SLOW_POISON", duration=span("5 minutes"))["poisons"] == []


def test_a_sheet_cannot_have_a_poison_outlast_its_antidote():
    poisoning = {"poison": VIRULENT, "secondsLeft": 60, "secondsSuspended": 60, "secondsToAntidote": 119}
    sheet = randall(poisons=[poisoning])
    assert bad_field(alternatif.examine, {"target": sheet}) == "target.poisons.0.secondsToAntidote"


test_one_of_two_poisons = cases(
    case(
        "the antidote ends the one named",
        "antidote",
        alternatif.antidote,
        {"target": twice_poisoned(), "poison": 1, "identified": True},
        [],
        {"target.poisons.length": 1, "target.poisons.0.poison.name": "Poppy"},
    ),
    case(
        "the first is the default",
        "antidote",
        alternatif.antidote,
        {"target": twice_poisoned(), "identified": True, "minutes": 2},
        [],
        {"target.poisons.0.secondsLeft": 120},
    ),
    case(
        "there is no third",
        "",
        alternatif.antidote,
        {"target": twice_poisoned(), "poison": 2, "identified": True},
        [],
        BadField("poison"),
    ),
)
