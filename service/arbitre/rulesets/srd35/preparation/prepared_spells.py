"""Finding a prepared spell on a sheet, and using it up."""

from arbitre.rulesets.srd35.sheet import Caster, PreparedSpell, SpentSlot, same_spell, slot_of


def prepared_copies(caster: Caster, name: str) -> list[PreparedSpell]:
    """The prepared copies of a spell, the least valuable first: a domain slot cannot be converted."""
    found = [each for each in caster.prepared if same_spell(name, each.name)]
    return sorted(found, key=lambda each: (slot_of(each), not each.domain_slot))


def without_copy(prepared: tuple[PreparedSpell, ...], copy: PreparedSpell) -> tuple[PreparedSpell, ...]:
    """The prepared spells, less one copy."""
    index = prepared.index(copy)
    return prepared[:index] + prepared[index + 1 :]


def use_up(caster: Caster, copy: PreparedSpell, hour: float | None) -> Caster:
    """The sheet once a prepared copy is gone, and its slot with it."""
    slot = SpentSlot(level=slot_of(copy), domain_slot=copy.domain_slot, hour=hour)
    return caster.changed(prepared=without_copy(caster.prepared, copy), spent=(*caster.spent, slot))
