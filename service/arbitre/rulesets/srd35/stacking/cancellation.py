"""Spells whose descriptions say that they cancel each other."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from arbitre.engine import Name
from arbitre.rulesets.srd35.sheet import same_spell, spell_key

SpellNames = Annotated[tuple[Name, ...], Field(max_length=10)]


class Part(NamedTuple):
    """One thing that a casting does: a condition, a bonus or a penalty."""

    spell: str
    does: Hashable
    """What tells it from the other parts of its casting."""
    cancels: tuple[str, ...]
    lasts: bool = True
    moment: int = 0
    """When it took effect, if the list tells. The parts of one casting share it."""


def is_among(spell: str, names: tuple[str, ...]) -> bool:
    """Whether a spell is one of these."""
    return any(same_spell(spell, name) for name in names)


def _castings(parts: Sequence[Part]) -> list[list[int]]:
    """The places in the list of each casting's parts. A spell that does the same thing twice was cast twice."""
    seen: Counter[Hashable] = Counter()
    castings = defaultdict(list)
    for index, part in enumerate(parts):
        spell = spell_key(part.spell), part.moment
        seen[spell, part.does] += 1
        castings[spell, seen[spell, part.does]].append(index)
    return list(castings.values())


def cancelled(parts: Sequence[Part]) -> dict[int, int]:
    """For each part that is cancelled, the first part of the casting that cancels it. Castings cancel one for one."""
    found: dict[int, int] = {}
    active: list[tuple[list[int], Part]] = []
    for casting in _castings(parts):
        cancels = tuple({name for index in casting for name in parts[index].cancels})
        later = parts[casting[0]]._replace(cancels=cancels)
        for places, earlier in active:
            if is_among(earlier.spell, later.cancels) or is_among(later.spell, earlier.cancels):
                found |= dict.fromkeys(places, casting[0]) | dict.fromkeys(casting, places[0])
                active.remove((places, earlier))
                break
        else:
            if any(parts[index].lasts for index in casting):
                active.append((casting, later))
    return found
