"""A spell in several parts, each with its own save: the colours of a prism, or a later use such as a web on fire."""

from arbitre.engine import Play
from arbitre.rulesets.srd35.measures import Who, same_name
from arbitre.rulesets.srd35.spells.descriptors import Descriptor
from arbitre.rulesets.srd35.spells.spell import SPELLS, Spell
from arbitre.rulesets.srd35.targets.target import is_targeted

_KEPT = (
    *("id", "name", "level", "levels", "school", "subschool", "descriptors", "automation", "left_to_referee"),
    *("range", "area", "around_caster", "subjects", "only", "visible_effect"),
    *("hurts_incorporeal", "destroys_at_zero", "leaves_one_hit_point"),
)
_CHOSEN = ("spell_resistance", "energy")
"""Given beside an `id`, these hold for its later uses too."""


def _bare(spell: Spell, **fields: object) -> Spell:
    """The spell without anything that it does, and with these fields."""
    kept = {name: getattr(spell, name) for name in _KEPT}
    return Spell.model_construct(None, **kept | fields)


def is_later_use(spell: Spell) -> bool:
    """Whether its version is one that its strikes name."""
    return any(each.version and same_name(each.version, spell.version or "") for each in spell.strikes)


def in_use(spell: Spell) -> Spell:
    """The spell with only the strikes that are in play. Those of a later use replace all the rest."""
    if not spell.strikes:
        return spell
    if not is_later_use(spell):
        return spell.model_copy(update={"strikes": tuple(each for each in spell.strikes if not each.version)})
    entry = SPELLS[spell.id] if spell.id else spell
    chosen = {name: getattr(spell, name) for name in _CHOSEN if getattr(spell, name) != getattr(entry, name)}
    strikes = tuple(
        each.model_copy(update=chosen)
        for each in spell.strikes
        if same_name(each.version or "", spell.version or "")
    )
    # Only the casting has to be heard and understood.
    descriptors = tuple(each for each in spell.descriptors if each is not Descriptor.LANGUAGE_DEPENDENT)
    return _bare(spell, strikes=strikes, descriptors=descriptors, triggered=True, spell_resistance=False)


def parts_of(spell: Spell) -> list[Spell]:
    """Each strike, as a spell of its own, of the version that was cast, which has already reached its target."""
    as_cast = {"version": spell.version, "range": None, "untargeted": not is_targeted(spell)}
    return [_bare(spell, **dict(each) | as_cast) for each in spell.strikes]


def pick_parts(spell: Spell, who: Who, play: Play) -> list[tuple[int, Spell]]:
    """The strikes that one target meets, each with its number."""
    parts = list(enumerate(parts_of(spell), 1))
    if not spell.random_strikes:
        return parts
    face = int(play.die(len(parts) + 1, "strike"))
    if face <= len(parts):
        return [parts[face - 1]]
    play.explain("srd35.spell-effect", "two-strikes", who=who)
    return [play.pick(parts, "strike") for _ in range(2)]
