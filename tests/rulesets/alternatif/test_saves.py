"""The four saves."""

import pytest

from arbitre import alternatif
from tests.referee import played, refused, table
from tests.rulesets.alternatif.sheets import after, bad_field, randall, rule, wounded

VETERAN = {"level": 20, "progression": "STRONG"}


@rule("save", "save-base", "save-total")
@pytest.mark.parametrize(("d20", "success"), [(10, True), (9, False)])
def test_a_save_must_reach_16_by_default(d20, success):
    made = played(alternatif.save, {"level": 7, "progression": "STRONG", "abilityScore": 15}, [d20])
    assert (made.total, made.success) == (d20 + 6, success)


@rule("save-base")
def test_table_6_is_served_as_printed():
    printed = "210 210 320 321 321 432 432 542 543 543 654 654 764 765 765 876 876 986 987 987"
    rows = table("alternatif.base-saves")
    assert [f"{row['strong']}{row['medium']}{row['weak']}" for row in rows] == printed.split()


@rule("save-fumble")
@pytest.mark.parametrize("kind", ["REFLEX", "FORTITUDE"])
def test_a_natural_1_against_damage_fails_and_costs_body_points(kind):
    made = played(alternatif.save, VETERAN | {"kind": kind, "damaging": True, "dc": 8}, [1, 5])
    assert (made.total, made.success, made.critical_failure, made.direct_body_loss) == (10, False, True, 4)


@pytest.mark.parametrize(
    ("terms", "d20", "success"),
    [({"kind": "MENTAL", "damaging": True, "dc": 8}, 1, True), ({"dc": 8}, 1, True), ({"dc": 30}, 20, False)],
)
def test_otherwise_neither_1_nor_20_is_automatic(terms, d20, success):
    made = played(alternatif.save, VETERAN | terms, [d20])
    assert (made.success, made.critical_failure) == (success, False)


@rule("save-type", "save-profile", "save-total")
@pytest.mark.parametrize(
    ("dangers", "kind", "score"),
    [
        ("POISON PETRIFICATION PARALYSIS POLYMORPH", "FORTITUDE", 4 + 4),
        ("RAY AREA ROCKFALL", "REFLEX", 3 + 1),
        ("ILLUSION CHARM", "MENTAL", 2 - 1),
    ],
)
def test_the_danger_chooses_the_save_and_the_sheet_gives_its_score(dangers, kind, score):
    fighter = randall(level=7, wisdom=9)
    for danger in dangers.split():
        made = played(alternatif.resist, {"target": fighter, "danger": danger}, [10])
        assert (made.kind, made.total) == (kind, 10 + score)
    assert after(alternatif.examine, fighter)[kind.lower()] == score


def test_a_penalty_lowers_saves_only_if_it_covers_all_rolls():
    def total(**effect):
        victim = wounded(4, {"name": "Numb", "penalty": 2, **effect})
        return played(alternatif.resist, {"target": victim, "danger": "RAY"}, [10]).total

    assert (total(), total(allRolls=True)) == (13, 11)


def dc(danger="AREA", **threat):
    return played(alternatif.save_dc, {"danger": danger, "threat": threat}).dc


@rule("save-dc-spell")
def test_a_spells_level_and_its_own_adjustment_raise_the_dc():
    assert [dc(spellLevel=level) for level in range(1, 10)] == [16, 16, 17, 17, 18, 18, 19, 19, 20]
    assert dc(spellLevel=5, spellAdjustment=-3) == 15


@rule("save-dc-special-attack")
def test_a_special_attacks_potency_moves_the_dc():
    potencies = ["WEAK", "NORMAL", "POWERFUL", "SUPERIOR", "COLOSSAL"]
    assert [dc(potency=potency) for potency in potencies] == [14, 16, 17, 19, 22]


@rule("save-dc-circumstances")
def test_circumstances_add_up_on_the_save_that_they_bear_on():
    assert dc("POISON", weakened=2, venomousCritical=True) == 22
    assert dc(spellLevel=3, hampered=4) == 21
    assert bad_field(alternatif.save_dc, {"danger": "CHARM", "threat": {"hampered": 4}}) == "threat.hampered"
    assert bad_field(alternatif.save_dc, {"danger": "RAY", "threat": {"weakened": 1}}) == "threat.weakened"


@rule("critical-save-score")
def test_table_8_is_served_as_printed():
    rows = table("alternatif.critical-saves")
    assert "".join(str(row["fightersAndRogues"]) for row in rows) == "01122334455667788999"
    assert "".join(str(row["priestsAndMages"]) for row in rows) == "01112233344555667777"


@rule("critical-save", "critical-save-score")
@pytest.mark.parametrize(
    ("family", "success"), [("FIGHTER", True), ("ROGUE", True), ("PRIEST", False), ("MAGE", False)]
)
def test_a_critical_save_adds_the_familys_score(family, success):
    made = played(alternatif.critical_save, {"level": 8, "classFamily": family, "cause": "FALL"}, [8])
    assert (made.dc, made.success) == (12, success)


@rule("critical-save-allowed")
@pytest.mark.parametrize("cause", ["NATURAL_20", "FUMBLED_SAVE"])
def test_no_critical_save_follows_a_natural_20_or_1(cause):
    attempt = {"level": 8, "classFamily": "MAGE", "cause": cause, "dc": 10}
    assert refused(alternatif.critical_save, attempt) == "alternatif.critical-save-allowed"


@pytest.mark.parametrize("cause", ["SNEAK_ATTACK", "MUTILATION", "REFEREE"])
def test_the_referee_gives_the_dc_of_other_critical_saves(cause):
    attempt = {"level": 30, "classFamily": "MAGE", "cause": cause}
    assert bad_field(alternatif.critical_save, attempt) == "dc"
    assert played(alternatif.critical_save, attempt | {"dc": 17}, [10]).success
