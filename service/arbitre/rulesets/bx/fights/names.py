"""What each creature in a fight is called, and which of them a name stands for."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from arbitre.engine import Phrase, Translated
from arbitre.errors import BadInput, nearest, quoted
from arbitre.locale import Locale
from arbitre.rulesets.bx.effects.creature import Label
from arbitre.rulesets.bx.fights.sides import Combatant, Side
from arbitre.spelling import folded

_SIDES = (("party", "groupe"), ("monsters", "monstres"))
_UNNAMED = (("adventurer", "aventurier"), ("monster", "monstre"))
_ENGLISH_PLURALS = (("", "s"), ("s", "ses"), ("ch", "ches"), ("f", "ves"), ("y", "ies"), ("man", "men"))


class Called(NamedTuple):
    """One creature's names."""

    entry: int
    """Its combatant's place in the side."""
    name: str
    """The one that the fight keeps. An unnamed creature has `monster 1`, which is not kept."""
    label: Label
    own: frozenset[str]
    """The names that single it out, folded."""
    shared: frozenset[str]
    """Those of its kind and of its side."""


def _in_french(name: str, entry: Combatant) -> str:
    kind = entry.monster.worded() if entry.monster else None
    if isinstance(kind, Translated) and _without_number(name) == kind.english:
        return kind.french + name.removeprefix(kind.english)
    return name


def _without_number(name: str) -> str:
    stem, _, number = name.rpartition(" ")
    return stem if stem and number.isdecimal() else name


def _given_name(entry: Combatant) -> str | None:
    return entry.name or (entry.character.name if entry.character else None)


@lru_cache(maxsize=512)
def _with_plurals(stem: str) -> frozenset[str]:
    """A name, and its likely plurals in English and French: `dire wolves`, `rats geants`."""
    english = [stem.removesuffix(one) + many for one, many in _ENGLISH_PLURALS if stem.endswith(one)]
    first, space, rest = stem.partition(" ")
    each_word = " ".join(map(_french_plural, stem.split()))
    return frozenset([stem, *english, each_word, _french_plural(first) + space + rest])


def _french_plural(word: str) -> str:
    if word.endswith(("al", "au", "eu")):
        return word.removesuffix("l") + ("ux" if word.endswith("l") else "x")
    return word if word.endswith(("s", "x")) else word + "s"


def roll_call(side: Side, index: int) -> list[Called]:
    """Name each creature on a side. Monsters of one kind or one name are numbered, unless there is only one."""
    kinds: Counter[tuple[str, bool]] = Counter()
    for entry in side.combatants:
        if entry.monster:
            kinds[entry.name or entry.monster.name, bool(entry.name)] += entry.count
    taken = {entry.name for entry in side.combatants}
    numbered = {stem for name in taken if name and (stem := _without_number(name)) != name}
    called: list[Called] = []
    for at, entry in enumerate(side.combatants):
        for copy in range(1, entry.count + 1):
            name, label = _given_name(entry), None
            if entry.monster and (name is None or kinds[name, True] > 1):
                stem = name = name or entry.monster.name
                number = 0
                while name in taken or (not number and (kinds[stem, False] > 1 or stem in numbered)):
                    number += 1
                    name = f"{stem[:76]} {number}"
                taken.add(name)
            elif name and entry.count > 1:
                name = f"{name[:76]} {copy}"
            if name is None:
                name, french = (f"{word} {len(called) + 1}" for word in _UNNAMED[index])
                label = Phrase("monster" if index else "adventurer", number=len(called) + 1)
            else:
                french = _in_french(name, entry)
            stems = [_without_number(name), _without_number(french), *_SIDES[index]]
            stems += [entry.monster.id] if entry.monster and entry.monster.id else []
            called.append(
                Called(
                    at,
                    name,
                    label or (name if french == name else Translated(name, french)),
                    frozenset({folded(name), folded(french)}),
                    frozenset(form for stem in stems for form in _with_plurals(folded(stem))),
                )
            )
    return called


def places_on_either_side(name: str, party: Sequence[Called], monsters: Sequence[Called]) -> list[int]:
    """Whom a name stands for on each side by itself: a lone `Orc` on one does not hide the orcs of the other."""
    key = folded(name)
    return _places(key, party) + [len(party) + place for place in _places(key, monsters)]


def _places(key: str, called: Sequence[Called]) -> list[int]:
    found = [place for place, each in enumerate(called) if key in each.own]
    return found or [place for place, each in enumerate(called) if key in each.shared]


def places_named(name: str, called: Sequence[Called], field: str) -> list[int]:
    """Where the creature of this name is in `called`, or else all those of the group that it names."""
    found = _places(folded(name), called)
    if not found:
        names = list(dict.fromkeys(each.name for each in called))
        advice = nearest(name, names) or f" It holds {', '.join(names[:20])}."
        noms = [each.label.french if isinstance(each.label, Translated) else each.name for each in called]
        conseil = nearest(name, noms, Locale.FR) or f" Il y a {', '.join(noms[:20])}."
        raise BadInput(
            field,
            f"no one in the fight is called {quoted(name)}.{advice}",
            french=f"personne ne s’appelle {quoted(name)} dans ce combat.{conseil}",
        )
    return found
