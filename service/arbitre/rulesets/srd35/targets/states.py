"""What a target can do in the state that it is in. No other module asks whether it is conscious or alive."""

from arbitre.rulesets.srd35.saves.effects import Evasion
from arbitre.rulesets.srd35.saves.objects import MUNDANE_OBJECT
from arbitre.rulesets.srd35.schools.disbelief import Contact
from arbitre.rulesets.srd35.schools.subschools import School, Subschool
from arbitre.rulesets.srd35.spells.ranges import RangeKind
from arbitre.rulesets.srd35.spells.spell import Spell, deals_damage, has_range
from arbitre.rulesets.srd35.spells.subjects import Being, Subjects
from arbitre.rulesets.srd35.targets.target import Target, is_targeted, kind_of, on_self

DEAD_AT = -10


def dies_at(target: Target) -> int:
    """The hit points at which a target is dead or destroyed."""
    return DEAD_AT if kind_of(target) is Being.LIVING else 0


def is_dead(target: Target) -> bool:
    """Whether its hit points say that it is dead or destroyed already."""
    return target.hit_points is not None and target.hit_points <= dies_at(target)


def is_corpse_for(spell: Spell, target: Target) -> bool:
    """Whether it is a dead body, and so an object to a spell for objects."""
    return spell.subjects is Subjects.OBJECTS and kind_of(target) is Being.LIVING and is_dead(target)


def can_act(target: Target) -> bool:
    """Whether it can choose, move, listen and look. The dying are unconscious."""
    return not (target.unconscious or (target.hit_points or 0) < 0 or is_dead(target))


def has_mind(target: Target) -> bool:
    """Whether it has an Intelligence of 1 or more."""
    return target.kind is not Being.OBJECT if target.intelligence is None else target.intelligence > 0


def understands(target: Target) -> bool:
    """Whether it hears the caster, and follows the words."""
    return can_act(target) and target.understands and (target.kind is not Being.OBJECT or has_mind(target))


def feels(target: Target) -> bool:
    """Whether it can feel that a spell was tried on it."""
    return can_act(target) and target.kind is not Being.OBJECT


def may_resist(spell: Spell, target: Target) -> bool:
    """Whether anything is there to save. Only necromancy, such as speak with dead, meets the will of a corpse."""
    return not is_dead(target) or (spell.school is School.NECROMANCY and not is_corpse_for(spell, target))


def consents(target: Target) -> bool:
    """Whether it counts as willing, for a spell that needs willing subjects. So does an object with no save."""
    inert = target.kind is Being.OBJECT and target.object in (None, MUNDANE_OBJECT)
    return target.willing or target.is_caster or inert or not can_act(target)


def resists_harmless(target: Target) -> bool:
    """Whether it tries to avoid a harmless spell."""
    return can_act(target) and target.resists_harmless


def evasion_of(target: Target) -> Evasion:
    """The evasion that it can use."""
    return target.evasion if can_act(target) else Evasion.NONE


def doubts(spell: Spell, target: Target) -> tuple[Contact | None, bool]:
    """Its contact with an illusion, and whether it has heard a warning. No shadow of a spell fools an object."""
    if target.kind is Being.OBJECT and spell.subschool is Subschool.SHADOW and spell.untargeted:
        return Contact.PROOF, False
    if can_act(target) or target.contact is Contact.PROOF:
        return target.contact, target.warned
    return Contact.NONE, False


def accepts(spell: Spell, target: Target) -> bool:
    """Whether a target lets the spell happen."""
    return target.willing or on_self(spell, target) or (spell.harmless and not resists_harmless(target))


def _is_there_to_touch(spell: Spell, target: Target) -> bool:
    """Whether it is an unattended object or a corpse, with no armour class given, and the spell no blow."""
    loose = target.kind is Being.OBJECT and not (target.object and target.object.attended)
    return (loose or is_dead(target)) and target.touch_ac is None and not deals_damage(spell)


def needs_attack(spell: Spell, target: Target) -> bool:
    """Whether the caster must roll to hit."""
    touch = has_range(spell, RangeKind.TOUCH) and is_targeted(spell)
    lets = accepts(spell, target) or spell.willing_only or (spell.several_subjects and consents(target))
    return spell.ray or (touch and not (lets or _is_there_to_touch(spell, target)))
