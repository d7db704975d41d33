"""Rituals: the two that the book gives, and any that a referee approves."""

from enum import auto
from typing import Annotated, NamedTuple, Self

from pydantic import model_validator

from arbitre.engine import (
    BadInput,
    Choice,
    Duration,
    Field,
    Input,
    Locale,
    Name,
    Phrase,
    Play,
    Result,
    TimeUnit,
    checks,
)
from arbitre.errors import nearest
from arbitre.rulesets.sixtheme.actor import Actor, refusal, require_distinct_names
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.bounds import Difficulty, Points
from arbitre.rulesets.sixtheme.characters.examples import CIRCE
from arbitre.rulesets.sixtheme.characters.skills import (
    ARCANA,
    MYSTIC_SKILLS,
    PRESENCE,
    SURVIVAL,
    Skill,
    skill_named,
)
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Stat
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.magic.group_magic import (
    CIRCLE_RULES,
    Celebrants,
    Circle,
    Sacrifice,
    mystic_roll,
)
from arbitre.rulesets.sixtheme.rolls.action_dice import skill_roll
from arbitre.rulesets.sixtheme.rolls.circumstances import (
    PLAIN_CONDITIONS,
    SKILL_EFFORT_RULES,
    Conditions,
    passes,
)
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.ties import end_loans_of_the_fallen
from arbitre.spelling import folded

SEQUEL_DIFFICULTY = 15
LIBRARY_BOOKS = 20
TUTOR_MODIFIER = 20
FAIRY_SPEED = 10


class Mishap(Choice):
    """What can go wrong in a ritual. The referee describes a BACKLASH."""

    BACKLASH = auto()
    ASTRAY = auto()
    HUNTED = auto()
    GRUDGING = auto()
    LIES = auto()


class RitualRules(NamedTuple):
    """A ritual's figures. `sequels` are the skills rolled after it works, each with the mishap of a failure."""

    name: str
    rule: str
    hours: int
    energy_dice: int
    gold: int
    difficulty: int
    sequels: tuple[tuple[Skill, Mishap], ...] = ()


FAIRY_PATHS = RitualRules(
    "Les Chemins de Féerie",
    "sixtheme.ritual.chemins-de-feerie",
    1,
    1,
    0,
    25,
    ((SURVIVAL, Mishap.ASTRAY), (skill_named("Influence (Fées)"), Mishap.HUNTED)),
)
DEVIL_TUTOR = RitualRules(
    "Le Précepteur Diabolique",
    "sixtheme.ritual.precepteur-diabolique",
    2,
    4,
    6,
    30,
    ((PRESENCE, Mishap.GRUDGING), (skill_named("Influence (Démons)"), Mishap.LIES)),
)


def _key(name: str) -> str:
    return folded(name).removeprefix("les ").removeprefix("le ")


BOOK_RITUALS = {_key(rite.name): rite for rite in (FAIRY_PATHS, DEVIL_TUTOR)}


class RitualTerms(Input):
    """What the referee asks for a ritual of the table's own."""

    hours: Annotated[int, Field(ge=1, le=10_000)]
    """How long it takes."""
    energy_dice: Annotated[int, Field(ge=1, le=40)]
    """The D6 of energy that it costs."""
    gold: Points = 0
    """The gold dragons that it costs."""
    difficulty: Difficulty
    """The difficulty of the mystic skill."""
    rolls: Annotated[int, Field(ge=1, le=5)] = 1
    """How many rolls have to succeed."""
    permanent_energy: Sacrifice = 0
    """The energy that each participant gives up for good, if the effect is to last."""


class Journey(Input):
    """A trip by Les Chemins de Féerie."""

    travellers: Annotated[int, Field(ge=1, le=30)]
    """Everyone who makes it, the caster included."""
    hours: Annotated[int, Field(ge=1, le=10_000)]
    """How long it would take by road."""
    nightfall: bool = True
    """Whether night is falling."""
    known_destination: bool = True
    """Whether the caster has been there."""


class RitualInput(Input):
    """A ritual. One that is new to the caster fills a free slot for good."""

    caster: Character
    """Who leads it."""
    name: Name
    """Les Chemins de Féerie, Le Précepteur Diabolique, or the name of one that has `terms`."""
    terms: RitualTerms | None = None
    """The referee's figures, for a ritual that is not in the book."""
    journey: Journey | None = None
    """The trip, for Les Chemins de Féerie."""
    books: Points | None = None
    """The good books in the library, for Le Précepteur Diabolique."""
    circle: Celebrants = ()
    """The mystics who assist."""
    conditions: Conditions = PLAIN_CONDITIONS
    """What is added to the caster's mystic skill. A charm serves the first roll."""

    @model_validator(mode="after")
    def _fits_the_ritual(self) -> Self:
        require_distinct_names("circle", (self.caster, *(celebrant.character for celebrant in self.circle)))
        rite = BOOK_RITUALS.get(_key(self.name))
        if rite is None and self.terms is None:
            names = FAIRY_PATHS.name, DEVIL_TUTOR.name
            raise BadInput(
                "terms",
                "is required for a ritual that is not in the book." + nearest(self.name, names),
                french="est requis pour un rituel absent du livre." + nearest(self.name, names, Locale.FR),
            )
        checks.only(self, rite is None, "for a ritual that is not in the book", "terms")
        checks.exactly_when(self, rite is FAIRY_PATHS, f"for {FAIRY_PATHS.name}", "journey")
        checks.exactly_when(self, rite is DEVIL_TUTOR, f"for {DEVIL_TUTOR.name}", "books")
        return self


class RitualResult(Result):
    """How the ritual went."""

    success: bool
    """Whether it worked. Its costs are lost either way."""
    mishaps: tuple[Mishap, ...]
    """What went wrong. A GRUDGING tutor costs 1D6 energy a question."""
    energy_spent: int
    """The energy that all the participants spent."""
    casting_time: Duration
    """How long it took."""
    duration: Duration | None
    """How long the journey takes, or the tutor stays."""
    tutor_modifier: int | None
    """What the tutor adds to any Connaissance."""
    caster: Character
    """The caster."""
    circle: tuple[Character, ...]
    """The assistants."""


def _rules_of(caster: Actor, ceremony: RitualInput) -> RitualRules:
    if terms := ceremony.terms:
        return RitualRules(
            ceremony.name,
            "sixtheme.ritual-cast",
            terms.hours,
            terms.energy_dice,
            terms.gold,
            terms.difficulty,
        )
    rite, journey = BOOK_RITUALS[_key(ceremony.name)], ceremony.journey
    patrons = rite.sequels[-1][0]
    if all(pick.key != patrons.speciality for pick in caster.traits.copies(Feat.AFFINITE_OCCULTE)):
        raise refusal(rite.rule, Phrase("needs-affinity", who=caster.name, skill=patrons.label))
    if journey and not (journey.nightfall and journey.known_destination):
        raise ruleset.forbids("sixtheme.ritual.chemins-de-feerie")
    if ceremony.books is not None and ceremony.books < LIBRARY_BOOKS:
        raise ruleset.forbids("sixtheme.ritual.precepteur-diabolique")
    return rite._replace(energy_dice=rite.energy_dice + journey.travellers) if journey else rite


def _learn_ritual(caster: Actor, name: str) -> None:
    known = caster.sheet.rituals
    if _key(name) in map(_key, known):
        return
    slots = caster.sheet.mystic_levels + caster.boost(Stat.RITUAL_SLOTS)
    if len(known) >= slots:
        raise caster.forbidden("sixtheme.rituals-known", slots=slots)
    caster.change(rituals=(*known, name))
    caster.tell("sixtheme.rituals-known", "filled", name=name, left=slots - len(known) - 1)


def _duration(caster: Actor, ceremony: RitualInput) -> Duration | None:
    if ceremony.journey:
        return Duration(amount=ceremony.journey.hours * 60 // FAIRY_SPEED, unit=TimeUnit.MINUTES)
    return None if ceremony.terms else Duration(amount=caster.traits.ranks(ARCANA), unit=TimeUnit.HOURS)


@ruleset.operation(
    rules=ruleset.rule_ids(
        SKILL_EFFORT_RULES,
        CIRCLE_RULES,
        "rituals-known ritual-cast",
        [FAIRY_PATHS.rule, DEVIL_TUTOR.rule],
        rules_giving(Stat.RITUAL_SLOTS),
    ),
    example=RitualInput(
        caster=CIRCE, name="Ouvrir le portail", terms=RitualTerms(hours=2, energy_dice=3, difficulty=20)
    ),
)
def ritual(ceremony: RitualInput, play: Play) -> RitualResult:
    """Perform a ritual, alone or in a circle.

    Draws the caster's energy and each assistant's; for each roll, the assistants' support and the caster's
    mystic skill; then, for the book's two rituals, the two rolls that follow a success. An assistant without a
    rank in the caster's skill draws a d6 of energy before each support.
    """
    caster, terms = Actor(ceremony.caster, play), ceremony.terms
    caster.must(Deed.TAKE_ACTION)
    roll = mystic_roll(caster, MYSTIC_SKILLS if terms else (ARCANA,))
    rite, circle = _rules_of(caster, ceremony), Circle(caster, ceremony.circle, roll)
    _learn_ritual(caster, rite.name)
    if rite.gold > caster.sheet.gold:
        raise refusal(rite.rule, Phrase("short-of-gold", price=rite.gold, gold=caster.sheet.gold))
    caster.set_fields(gold=caster.sheet.gold - rite.gold)
    circle.pay(rite.rule, rite.energy_dice)
    conditions = [
        ceremony.conditions,
        *[ceremony.conditions.changed(charm=None)] * (terms.rolls - 1 if terms else 0),
    ]
    success = all(passes(caster, roll.plus(circle.backing()), rite.difficulty, each) for each in conditions)
    mishaps = [Mishap.BACKLASH] if terms and not success else []
    if success:
        circle.sacrifice(terms.permanent_energy if terms else 0)
        mishaps += [
            mishap
            for skill, mishap in rite.sequels
            if not passes(caster, skill_roll(caster, skill), SEQUEL_DIFFICULTY)
        ]
    caster.note(rite.rule, Phrase("ritual", success=success, mishaps=mishaps))
    play.conclude("ritual", name=rite.name, outcome=Phrase("ritual", success=success, mishaps=mishaps))
    end_loans_of_the_fallen(caster.company)
    return RitualResult(
        success=success,
        mishaps=tuple(mishaps),
        energy_spent=sum(actor.energy_spent for actor in (caster, *circle.members)),
        casting_time=Duration(amount=rite.hours, unit=TimeUnit.HOURS),
        duration=_duration(caster, ceremony) if success else None,
        tutor_modifier=TUTOR_MODIFIER if success and rite is DEVIL_TUTOR else None,
        caster=caster.sheet,
        circle=circle.sheets,
    )
