"""Casting a spell."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name, Play, Result
from arbitre.engine.checks import only
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import Magic
from arbitre.rulesets.bx.characters.equip import refuse_forbidden_equipment
from arbitre.rulesets.bx.effects.conditions import ENDED_BY_ACTING, ConditionKind
from arbitre.rulesets.bx.effects.creature import Source
from arbitre.rulesets.bx.effects.effect import Aim
from arbitre.rulesets.bx.effects.inflict import EFFECT_RULES
from arbitre.rulesets.bx.magic.casters import EXAMPLE_MAGE, EXAMPLE_SPELL, magic_of
from arbitre.rulesets.bx.magic.memory import recall
from arbitre.rulesets.bx.magic.targets import (
    DaysDead,
    changes_since,
    is_sealed,
    let_loose,
    refuse_the_long_dead,
    refuse_the_user_as_a_target,
    who_is,
)
from arbitre.rulesets.bx.sheet import Alignment, Character
from arbitre.rulesets.bx.states import Deed, refuse_unable, states_among


class Hindrance(Choice):
    """Something in a caster's way. INTERRUPTED: hit, or failing a save, after losing the initiative."""

    BOUND = auto()
    GAGGED = auto()
    SILENCED = auto()
    MOVING = auto()
    OTHER_ACTION = auto()
    TARGET_UNSEEN = auto()
    UNSTABLE_FOOTING = auto()
    UNDECLARED = auto()
    INTERRUPTED = auto()


class Boon(Choice):
    """What a spell improves."""

    ATTACK = auto()
    DAMAGE = auto()
    ARMOR_CLASS = auto()
    SAVES = auto()
    MOVEMENT = auto()
    MORALE = auto()
    ABILITY_SCORE = auto()


_Boons = Annotated[tuple[Boon, ...], Field(max_length=7)]


class CastSpellInput(Input):
    """A caster letting a spell go."""

    character: Character
    """The caster's sheet."""
    spell: Name
    """A memorised spell, by its id or name. The name of its reversed form casts that form."""
    targets: Annotated[tuple[Character, ...], Field(max_length=24)] = ()
    """The other characters that it is cast on. Absent: the caster, unless it harms."""
    use: Name | None = None
    """Which use of the spell, where it has several: `rain` for Control Weather, `scant` for Teleport."""
    form: Name | None = None
    """The monster that Polymorph Others makes of its target. Absent: a giant rat."""
    days_dead: DaysDead = 0
    """For raising the dead: how long the target has been dead."""
    reversed: bool = False
    """Whether its reversed form is cast."""
    hindrances: Annotated[tuple[Hindrance, ...], Field(max_length=9)] = ()
    """Whatever is in the way."""
    improves: _Boons = ()
    """What this spell improves."""
    already_improved: _Boons = ()
    """What other spells already improve for the same target. Magic items do not count."""
    concentrating_on: Name | None = None
    """A spell that the caster is keeping up by concentration."""
    justified: bool = False
    """Whether the deity would excuse it: dire need for a lawful cleric, an ally of the faith for a chaotic one."""
    deity_prefers_reversed: bool = False
    """For a neutral cleric: which form the deity allows."""

    @model_validator(mode="after")
    def _hindrances_are_distinct(self) -> Self:
        if len(set(self.hindrances)) < len(self.hindrances):
            raise BadInput("hindrances", "names the same hindrance twice")
        refuse_the_user_as_a_target(self.character, self.targets)
        return self


class CastSpellResult(Result):
    """What comes of it."""

    character: Character
    """The sheet, with one copy of the spell gone."""
    targets: tuple[Character, ...]
    """The sheets of those that it was cast on."""
    takes_effect: bool
    """False if it was interrupted, or cast inside an Anti-Magic Shell."""
    improves: tuple[Boon, ...]
    """The improvements that count: those that no other spell already gives."""
    concentration_lost: bool
    """Whether the spell that was being kept up ends."""
    risks_disfavor: bool
    """Whether the deity may take offence. The penalty is the referee's, such as -1 to attack."""


def _risks_disfavor(casting: CastSpellInput, reversed: bool) -> bool:
    alignment = casting.character.alignment
    if alignment is Alignment.NEUTRAL:
        return reversed != casting.deity_prefers_reversed
    return reversed == (alignment is Alignment.LAWFUL) and not casting.justified


@ruleset.operation(
    rules=ruleset.rule_ids(
        "cast-spell spell-lists reversed-spells spell-interruption spell-stacking spell-concentration",
        "divine-disfavour unstable-footing combat-sequence round-actions class-eligibility",
        EFFECT_RULES,
    ),
    example=CastSpellInput(character=EXAMPLE_MAGE.changed(memorized=(EXAMPLE_SPELL,)), spell="Light"),
)
def cast_spell(casting: CastSpellInput, play: Play) -> CastSpellResult:
    """Cast a memorised spell, on the caster or on other characters. Cast one at monsters by an order in a fight.

    Draws what the spell's effect rolls: how many it takes, its damage, then each target's save and its duration.
    """
    caster = casting.character
    magic = magic_of(caster, "bx.cast-spell", Deed.CAST)
    for state in states_among(casting.hindrances):
        refuse_unable(Deed.CAST, [state])
    refuse_forbidden_equipment(caster.class_table(), caster.worn(), ())
    spell = recall(caster.memorized, casting.spell, magic, reversed=casting.reversed)
    spell = spell.choosing(casting.use, casting.form)
    copy, works = spell.copy or spell.spell, Hindrance.INTERRUPTED not in casting.hindrances
    # One that is only a name and a level is the referee's to resolve, unless it is aimed at someone.
    resolved = copy is spell.spell or bool(casting.targets)
    effects = spell.effects() if resolved else ()
    only(casting, effects, "to a spell whose effect arbitre resolves", "targets", "use", "form")
    only(
        casting, any(effect.aim is not Aim.SELF for effect in effects), "to a spell cast on others", "targets"
    )
    refuse_the_long_dead(casting, casting.days_dead, effects, caster.level)
    other_form = not spell.reversed and spell.spell.is_reversed_name(copy.name)
    name, reversed = spell.called() if resolved or other_form else copy.called(), spell.reversed
    if not resolved and copy.name.casefold() == casting.spell.casefold():
        reversed = casting.reversed
    if casting.concentrating_on:
        play.explain("bx.spell-concentration", spell=casting.concentrating_on)
    play.explain("bx.cast-spell" if works else "bx.spell-interruption", spell=name)
    if works and reversed:
        play.explain("bx.reversed-spells", "cast")
    sealed = works and is_sealed(caster, name, play)
    takes_effect = works and not sealed
    boons = tuple(dict.fromkeys(casting.improves)) if takes_effect else ()
    if wasted := [boon for boon in boons if boon in casting.already_improved]:
        play.explain("bx.spell-stacking", wasted=wasted)
    two_forms = reversed or (spell.spell if resolved else copy).reversible
    offends = works and magic is Magic.DIVINE and two_forms and _risks_disfavor(casting, reversed)
    if offends:
        play.explain("bx.divine-disfavour")
    if takes_effect and resolved:
        spell.explain_what_is_left(play)
    sheets = (caster.changed(memorized=spell.spent_from(caster.memorized)), *casting.targets)
    ended = ENDED_BY_ACTING if works else (ConditionKind.CONCENTRATING,)
    after, targets = let_loose(
        effects if takes_effect else (), Source(spell.called(), level=caster.level), sheets, ended, play
    )
    if sealed:
        play.conclude("cast-sealed", spell=name)
    elif works and (changed := changes_since(sheets, (after, *targets))):
        play.conclude("cast-on", who=who_is(caster), spell=name, changed=changed)
    else:
        play.conclude("cast", spell=name, works=works, reversed=reversed and not copy.reversed_name)
    return CastSpellResult(
        character=after,
        targets=targets,
        takes_effect=takes_effect,
        improves=tuple(boon for boon in boons if boon not in wasted),
        concentration_lost=casting.concentrating_on is not None
        or any(each.kind is ConditionKind.CONCENTRATING for each in caster.conditions),
        risks_disfavor=offends,
    )
