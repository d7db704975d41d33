"""A field that is left out declares nothing, or else has the book's usual value."""

from arbitre import sixtheme as six
from arbitre.engine import Input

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
