"""Regrowing what a mutilation took."""

from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.healing.body_points import regain_body
from arbitre.rulesets.alternatif.patient import Patient
from arbitre.rulesets.alternatif.wounds.wound import MOST_WOUND_POINTS, healing_order, most_body


def regenerate(patient: Patient, name: str | None) -> None:
    """Undo a mutilation. A regrown limb gives back its body point."""
    effect = next((effect for effect in patient.effects() if effect.permanent and effect.name == name), None)
    if effect is None:
        raise ruleset.forbids("alternatif.mutilation")
    scarred, scarred_body = effect in patient.mutilations, most_body(patient.mutilations)
    if scarred:
        patient.mutilations.remove(effect)
    else:
        index = next(index for index, wound in enumerate(patient.wounds) if effect in wound.effects)
        effects = list(patient.wounds[index].effects)
        effects.remove(effect)
        patient.wounds[index] = patient.wounds[index].changed(effects=tuple(effects))
    healed, maimed_body = not patient.wounded, patient.max_body
    patient.count_limbs()
    patient.play.explain("alternatif.mutilation", "regenerated", name=effect.name)
    regrown = patient.max_body - maimed_body
    oldest = scarred and all(wound.heals_at <= scarred_body for wound in patient.wounds)
    if oldest:
        # Wounds taken since the loss still lack as many points as they did.
        patient.wounds = [wound.changed(heals_at=wound.heals_at + regrown) for wound in patient.wounds]
    if healed or oldest:
        regain_body(patient, regrown, stanches=False)
    elif patient.wounds:
        # If the wounds were ordered to share the points that the loss left, the last to heal takes this one too.
        index = healing_order(patient.wounds)[-1]
        last = patient.wounds[index]
        if last.heals_at == maimed_body:
            points = min(MOST_WOUND_POINTS, last.points + regrown)
            patient.wounds[index] = last.changed(points=points, heals_at=patient.max_body)
