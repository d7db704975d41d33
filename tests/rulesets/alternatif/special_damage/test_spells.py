"""Spells that deal damage."""

import pytest

from arbitre import alternatif
from tests.referee import BadField, case, cases
from tests.rulesets.alternatif.builders import TABLE, after, effect_rolls, left, randall


def spell(**fields):
    return {"target": randall(), **fields}


FIREBALL = spell(damage="3d6", save={"threat": {"spellLevel": 3}})
FLAMES = spell(damage="4", save={"sideEffect": "Clothes alight", "burning": {"body": "1", "endurance": "2"}})

test_direct_spells = cases(
    case(
        "a reflex save halves a fireball",
        "spell-damage save-dc-spell",
        alternatif.spell_damage,
        FIREBALL,
        [14, 5, 5, 5],
        {"save.dc": 17, "damage": 7, "enduranceLost": 7},
    ),
    case(
        "a failed save leaves it whole",
        "spell-damage save-dc-spell",
        alternatif.spell_damage,
        FIREBALL,
        [13, 5, 5, 5],
        {"save.dc": 17, "damage": 15, "enduranceLost": 15},
    ),
    case(
        "a spell may allow no save",
        "spell-damage",
        alternatif.spell_damage,
        spell(damage="9"),
        [],
        {"enduranceLost": 9},
    ),
    case(
        "a spell may say what a save leaves",
        "spell-damage",
        alternatif.spell_damage,
        spell(target={"endurance": 9}, damage="6d6", save={"score": 0, "damageIfMade": "0"}),
        [16],
        {"damage": 0},
    ),
    case(
        "a natural 1 against a fireball wounds without doubling",
        "save-fumble spell-critical-effects",
        alternatif.spell_damage,
        spell(damage="10", wideArea=True, save={"dc": 2}),
        [1, 4, 3, 11, 22, 33],
        left(14, 3) | effect_rolls((3, 11), (3, 22), (3, 33)),
    ),
    case(
        "a fumbled save and an overflow do not add up",
        "critical-overlap",
        alternatif.spell_damage,
        spell(damage="28", save={}),
        [1, 3, 50],
        {"target.body": 2},
    ),
    case(
        "clothes burn after a failed save",
        "spell-secondary-effect",
        alternatif.spell_damage,
        FLAMES,
        [2, 1, 50],
        left(18, 5) | {"sideEffect": "Clothes alight"},
    ),
    case(
        "a save spares the clothes",
        "",
        alternatif.spell_damage,
        FLAMES,
        [20],
        left(22, 6) | {"sideEffect": None},
    ),
)

test_indirect_spells = cases(
    case(
        "a spell may act as a collision",
        "indirect-spell",
        alternatif.spell_damage,
        spell(collisionDice=2),
        [6, 1, 2, 4, 50],
        left(17, 2),
    ),
    case(
        "a spell may act as an immersion",
        "indirect-spell",
        alternatif.spell_damage,
        spell(medium={"body": "1", "endurance": "30"}),
        [1, 50],
        left(0, 5),
    ),
    case(
        "an indirect spell has no save",
        "",
        alternatif.spell_damage,
        spell(collisionDice=2, save={}),
        [],
        BadField("save"),
    ),
    case("a spell must act in some way", "", alternatif.spell_damage, spell(), [], BadField("damage")),
)


test_the_critical_save_against_a_spell = cases(
    case(
        "a bonus helps as in any collision",
        "",
        alternatif.spell_damage,
        spell(collisionDice=1, criticalSaveBonus=1),
        [8, 9],
        {"bodyLost": 0},
    ),
    case(
        "so does a score",
        "",
        alternatif.spell_damage,
        spell(collisionDice=1, criticalSaveScore=3),
        [8, 9],
        {"bodyLost": 0},
    ),
    case(
        "a direct spell allows none",
        "",
        alternatif.spell_damage,
        spell(damage="3", criticalSaveBonus=1),
        [],
        BadField("criticalSaveBonus"),
    ),
)

test_a_table_names_the_wound = cases(
    case(
        "of a spell",
        "",
        alternatif.spell_damage,
        spell(damage="25", effectTable=TABLE),
        [30],
        {"criticalEffects.0.effect.name": "Broken leg"},
    ),
)


@pytest.mark.rule("alternatif.spell-secondary-effect", "alternatif.immersion-effects")
@pytest.mark.parametrize(
    ("harm", "flames", "penalty"),
    [("LIGHTNING", "FIRE", 2), ("FIRE", "FIRE", 4), ("FIRE", "OTHER", 4), ("OTHER", "FIRE", 4)],
)
def test_burning_of_another_kind_does_not_read_the_spells_table(harm, flames, penalty):
    row = {"column": "FOUR_OR_THREE", "lowest": 1, "highest": 100, "effect": {"name": "Seared", "penalty": 2}}
    save = {"burning": {"body": "1", "endurance": "1", "damageType": flames}}
    bolt = {"damage": "26", "damageType": harm, "effectTable": {"rows": [row]}, "save": save}
    assert after(alternatif.spell_damage, randall(), [2, 50, 1, 50], **bolt)["penalty"] == penalty
