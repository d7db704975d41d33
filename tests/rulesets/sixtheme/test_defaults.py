"""A field that is left out declares nothing, or else has the book's usual value."""

from arbitre import sixtheme as six
from arbitre.engine import Input
from tests.referee import case, cases
from tests.rulesets.sixtheme.builders import MEDITATION, counter, hero

# fmt: off
USUAL = {
    "AttackInput": {"attack_dice": 3, "defense_dice": 3, "damage_dice": 1, "attacker_is_player": True},
    "Blow": {"salvo": 1},
    "BuildCharacterInput": {"recovery_to_hit_points": 3},
    "Character": {"format_version": 1, "player": True},
    "CheckInput": {"action_dice": 3},
    "Consequence": {"strength": 1},
    "Counter": {"recovery": 1},
    "DuelInput": {"max_turns": 30},
    "Gear": {"quantity": 1},
    "Journey": {"nightfall": True, "known_destination": True},
    "MysticAttackInput": {"energy_dice": 1},
    "PassDaysInput": {"days": 1, "resting": True},
    "PlanTurnInput": {"actions": 1},
    "RandomCharacterInput": {"level": 1},
    "RitualTerms": {"rolls": 1},
    "StartAdventureInput": {"healed": True},
    "Tactics": {"bolt_dice": 1},
    "Training": {"ranks": 1},
    "UseQualityInput": {"points": 1},
}
# fmt: on


def test_every_other_number_is_0_and_every_other_flag_is_off():
    found = {}
    for name, model in vars(six).items():
        if isinstance(model, type) and issubclass(model, Input):
            for field, about in model.model_fields.items():
                if isinstance(about.default, int) and about.default:
                    found.setdefault(name, {})[field] = about.default
    assert found == USUAL


SPENT = hero(skills=[MEDITATION], pe=1, destiny=1, hitPoints=counter(5, recoveriesUsed=2))
test_a_default_is_one_that_can_serve = cases(
    case(
        "a counter with a recovery left", "", six.heal, {"patient": SPENT}, 5, {"patient.energy.current": 11}
    ),
    case(
        "Destiny serves the first counter",
        "",
        six.heal,
        {"patient": SPENT, "destiny": True},
        5,
        {"patient.energy.current": 1, "patient.destiny": 0},
    ),
    case(
        "a craft with points",
        "",
        six.use_quality,
        {"character": hero(hp=5, quality={"comfort": 1}), "use": "MEAL"},
        [],
        {"amount": 3, "character.quality.comfort": 0},
    ),
)
