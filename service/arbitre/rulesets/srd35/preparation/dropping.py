"""Choosing which copy of a dropped spell goes, when its copies are in different slots."""

from collections import Counter
from itertools import product

from arbitre.rulesets.srd35.preparation.prepared_spells import without_copy
from arbitre.rulesets.srd35.sheet import Caster, PreparedSpell, free_slots, same_spell, slot_of

Place = tuple[int, bool]
"""The level of a slot, and whether it is a domain slot."""


def _place(copy: PreparedSpell) -> Place:
    return slot_of(copy), copy.domain_slot


def _free_one(
    caster: Caster, before: Caster, place: Place, wanted: Counter[Place], tried: set[Place]
) -> Caster | None:
    """The sheet with a copy dropped from this place in the stead of another of the same spell, if that fits."""
    dropped = Counter(before.prepared) - Counter(caster.prepared)
    here = [each for each in caster.prepared if _place(each) == place]
    for copy, twin in product(here, dropped):
        other = _place(twin)
        if other in tried or not same_spell(copy.name, twin.name):
            continue
        tried.add(other)
        fits = free_slots(caster, *other) > wanted[other]
        if freed := caster if fits else _free_one(caster, before, other, wanted, tried):
            return freed.changed(prepared=(*without_copy(freed.prepared, copy), twin))
    return None


def make_room(caster: Caster, before: Caster, place: Place, wanted: Counter[Place]) -> Caster:
    """The sheet with as many of the slots `wanted` here as dropping other copies of the same spells can free."""
    while free_slots(caster, *place) < wanted[place]:
        freed = _free_one(caster, before, place, wanted, {place})
        if freed is None:
            break
        caster = freed
    return caster
