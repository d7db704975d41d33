"""What every kind of blow shares: wear, the overlap of criticals, and the roll for their effects."""

from typing import TypeVar

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.alternatif.patient import BODY_LOSS, Patient
from arbitre.rulesets.alternatif.sheet import Health
from arbitre.rulesets.alternatif.wounds import COLUMNS, CriticalEffect, DamageType, EffectTable, Wound

WOUNDING = f"critical-effect mutilation {BODY_LOSS}"
STRIKING = f"wear-damage critical-overlap {WOUNDING}"


class Hazard(Input):
    """Something that may wound a character."""

    target: Health
    """The victim."""
    effect_table: EffectTable | None = None
    """The table of critical effects for this kind of harm. Absent: only the d100 is reported."""


class Harm(Result):
    """What a character lost."""

    target: Health
    """The victim afterwards."""
    endurance_lost: int
    """The endurance lost, counting what a coma takes."""
    body_lost: int
    """The body points lost."""
    critical_effects: tuple[CriticalEffect, ...]
    """The rolls for critical effects, in order."""


HarmT = TypeVar("HarmT", bound=Harm)


def roll_on_table(
    play: Play, damage_type: DamageType, body: int, table: EffectTable | None, wound: int | None = None
) -> CriticalEffect:
    """Roll one d100 in the column of the body points left."""
    column = COLUMNS[body]
    roll = play.die(100, "critical-effect")
    effect = None if table is None else table.look_up(column, roll)
    if effect is None:
        play.explain("alternatif.critical-effect", "roll", table=damage_type, column=column, roll=roll)
    else:
        play.explain(
            "alternatif.critical-effect",
            "found",
            table=damage_type,
            column=column,
            roll=roll,
            name=effect.name,
        )
    return CriticalEffect(
        table=damage_type, column=column, body_points=body, roll=roll, effect=effect, wound=wound
    )


def wear(patient: Patient, damage: int) -> int:
    """Let endurance absorb wear damage, and return the overflow, which is not yet lost."""
    overflow = patient.absorb(damage)
    if overflow > 0:
        patient.play.explain(
            "alternatif.wear-damage",
            "overflows",
            damage=damage,
            absorbed=damage - overflow,
            overflow=overflow,
        )
    elif damage > 0:
        patient.play.explain("alternatif.wear-damage", "absorbed", damage=damage, left=patient.endurance)
    return overflow


def worse_of(play: Play, overflow: int, direct: int) -> int:
    """One attack costs body points once: its overflow or its exceptional critical."""
    if overflow > 0 and direct > 0:
        play.explain("alternatif.critical-overlap", overflow=overflow, direct=direct)
    return max(overflow, direct)


class Injury(Patient):
    """A patient under one hazard, with the critical effects rolled so far."""

    def __init__(self, hazard: Hazard, play: Play) -> None:
        super().__init__(hazard.target, play)
        self.table = hazard.effect_table
        self.rolled: list[CriticalEffect] = []

    def strike(self, damage: int, direct: int, damage_type: DamageType, *, wide: bool = False) -> None:
        """Take wear damage along with the direct loss of an exceptional critical."""
        self.wound([worse_of(self.play, wear(self, damage), direct)], damage_type, wide=wide)

    def wound(self, losses: list[int], damage_type: DamageType, *, wide: bool = False) -> None:
        """Suffer each loss as a wound with one critical effect, or 1d3 of them. The dead roll nothing."""
        body = self.body
        self.lose_body(sum(losses))
        if not self.alive:
            return
        for points in (int(points) for points in losses if points > 0):
            before = int(body)
            body = before - points
            count = self.play.die(3, "effect-count") if wide else 1
            rolled = [
                roll_on_table(self.play, damage_type, body, self.table, len(self.wounds))
                for _ in range(count)
            ]
            self.rolled += rolled
            effects = tuple(critical.effect for critical in rolled if critical.effect is not None)
            self.add_wound(Wound(points=points, heals_at=before, damage_type=damage_type, effects=effects))

    def report(self, result: type[HarmT], **own_fields: object) -> HarmT:
        """Conclude, and build a result from the losses and its own fields."""
        after = self.record()
        endurance_lost = self.sheet.endurance - after.endurance
        body_lost = self.sheet.body - after.body
        self.play.conclude(
            "harm",
            endurance_lost=endurance_lost,
            body_lost=body_lost,
            endurance=after.endurance,
            body=after.body,
            condition=after.condition,
        )
        return result(
            target=after,
            endurance_lost=endurance_lost,
            body_lost=body_lost,
            critical_effects=tuple(self.rolled),
            **own_fields,
        )
