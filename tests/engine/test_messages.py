import pytest

from arbitre.engine import Duration, Locale, Phrase, TimeUnit
from arbitre.engine.messages import Catalogue, placeholders

ENGLISH, FRENCH = (Catalogue("tests.engine", locale) for locale in Locale)


def test_zero_is_plural_in_english_and_singular_in_french():
    values = {"who": "Ana", "points": 0, "bonus": 0, "critical": False}
    assert ENGLISH.sentence("steps", "hit", values) == "Ana deals 0 points at +0."
    assert FRENCH.sentence("steps", "hit", values) == "Ana inflige 0 point à +0."


def test_a_callers_text_is_neither_capitalised_nor_read_as_a_template():
    values = {"who": "de {points}", "points": 1, "bonus": -2, "critical": True, "extra": 4}
    assert ENGLISH.sentence("steps", "hit", values) == "de {points} deals 1 point at -2, a critical of 4."


def test_lists_durations_decimals_and_phrases_follow_the_language():
    values = {
        "kinds": (TimeUnit.DAYS, TimeUnit.HOURS, TimeUnit.WEEKS),
        "time": Duration(amount=3, unit=TimeUnit.MONTHS),
        "metres": 1.5,
        "why": Phrase("tired", count=2),
    }
    assert (
        ENGLISH.sentence("steps", "wait", values)
        == "Days, hours and weeks for 3 months, over 1.5 m: 2 tired."
    )
    assert (
        FRENCH.sentence("steps", "wait", values)
        == "Jours, heures et semaines pendant 3 mois, sur 1,5 m : 2 fatigués."
    )


@pytest.mark.parametrize("template", ["{a?yes}", "{a:one|two|three}", "stray }", "{"])
def test_a_broken_template_is_refused(template):
    with pytest.raises(ValueError, match="in the message"):
        placeholders(template)
