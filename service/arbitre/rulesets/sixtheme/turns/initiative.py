"""The start of a turn: declarations, and the order of play."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Locale, Name, Phrase, Play, Result
from arbitre.errors import nearest, quoted
from arbitre.rulesets.sixtheme.actor import Actor, refusal, require_distinct_names
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.characteristics import DEX, WIS
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Knack, Tag
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.health.energy import invoke
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.rolls.action_dice import STANCE_KNACKS, feat_terms
from arbitre.rulesets.sixtheme.rolls.circumstances import SKILL_EFFORT_RULES
from arbitre.rulesets.sixtheme.rolls.terms import Formula, Term, formula_from
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.mounts import control_mount
from arbitre.rulesets.sixtheme.turns.scene import Hindrance, Stance
from arbitre.rulesets.sixtheme.turns.surprise import catch_off_guard
from arbitre.rulesets.sixtheme.turns.ties import (
    CHALLENGED_BY,
    TIE_RULES,
    end_loans_of_the_fallen,
    end_one_sided_ties,
    end_ties_of_the_fallen,
    give_back_recalled_items,
    together,
)

UNHINDERED = Hindrance()
INITIATIVE_RULES = ruleset.rule_ids(
    SKILL_EFFORT_RULES,
    "initiative-order initiative-score mount-control surprise critical-hit feat.armure-mystique",
    rules_giving(Tag.INITIATIVE, Knack.STUDY_FOE, Knack.LIGHT_SLEEP, *STANCE_KNACKS.values()),
)


def open_turn(actor: Actor, stance: Stance | None) -> None:
    """Drop what lasted only for the last turn, and take a stance."""
    scene = actor.sheet.scene
    if stance and (stance, Stance) not in actor.explained:
        actor.explained.add((stance, Stance))
        invoke(actor, STANCE_KNACKS[stance])
    passing = (
        scene.surprised or scene.off_guard or scene.holding_mount or scene.ganged_up or scene.gave_destiny
    )
    lingering = (
        scene.leg_cut_coming or scene.this_turn.leg_cut or scene.this_turn.snares or scene.mystic_armor
    )
    if not passing and not lingering and scene.stance is stance:
        return
    if scene.mystic_armor and not scene.mystic_armor_turns:
        actor.note(Feat.ARMURE_MYSTIQUE.rule, Phrase("fades"))
    actor.set_scene(
        stance=stance,
        surprised=False,
        off_guard=False,
        holding_mount=False,
        ganged_up=False,
        gave_destiny=False,
        this_turn=Hindrance(leg_cut=scene.leg_cut_coming) if scene.leg_cut_coming else UNHINDERED,
        leg_cut_coming=0,
        mystic_armor=scene.mystic_armor if scene.mystic_armor_turns else 0,
        mystic_armor_turns=max(0, scene.mystic_armor_turns - 1),
    )


def study(actor: Actor, foe: Actor) -> None:
    """Pick a foe with Connaître son ennemi. Keeping the same one is free."""
    if foe.answers_to(actor.sheet.scene.studied_foe):
        if not actor.traits.grant(Knack.STUDY_FOE):
            actor.note(Feat.CONNAITRE_SON_ENNEMI.rule, Phrase("feat-lacking", who=actor.name))
        return
    actor.require(Knack.STUDY_FOE)
    foe.must(Deed.ENDURE)
    if actor.will_spend_energy():
        invoke(actor, Knack.STUDY_FOE)
        actor.set_scene(studied_foe=foe.name)


def initiative_formula(actor: Actor) -> Formula:
    """The die and the modifier of initiative, broken down in the steps the first time."""
    traits, sheet = actor.traits, actor.sheet
    score = traits.scores[DEX] + traits.scores[WIS]
    terms = (
        *feat_terms(traits, {Tag.INITIATIVE}),
        Term("sixtheme.overload", -traits.overload),
        Term("sixtheme.critical-hit", -2 * sheet.scene.this_turn.leg_cut),
        *sheet.injury_terms(traits, 0, -1),
    )
    formula = formula_from(1, score, terms)
    if (Tag.INITIATIVE, formula) not in actor.explained:
        actor.explained.add((Tag.INITIATIVE, formula))
        actor.tell("sixtheme.initiative-score", score=score)
        actor.note_terms(formula.terms, Tag.INITIATIVE)
    return formula


def roll_initiative(actor: Actor) -> int:
    """One action die plus the initiative score."""
    formula = actor.explained_once(Tag.INITIATIVE, initiative_formula)
    rolled = actor.play.sum(formula.dice, 6, "initiative") + formula.modifier
    actor.tell("sixtheme.initiative-order", dice=formula.dice, modifier=formula.modifier, total=rolled)
    return rolled


class Combatant(Input):
    """A character, and what it declares before initiative is rolled."""

    character: Character
    """Its sheet."""
    surprised: bool = False
    """Whether it is surprised in this first turn."""
    stance: Stance | None = None
    """The die that it moves between Attack and Defence, if a feat allows it."""
    study: Name | None = None
    """The foe that it picks with Connaître son ennemi."""
    challenge: Name | None = None
    """The foe that it challenges with Gardien."""


class InitiativeInput(Input):
    """The start of a turn."""

    combatants: Annotated[tuple[Combatant, ...], Field(min_length=1, max_length=20)]
    """Everyone in the fight."""

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        require_distinct_names("combatants", (combatant.character for combatant in self.combatants))
        return self


class Place(Result):
    """A place in the order of a turn."""

    name: str
    """Who acts."""
    total: int
    """The initiative roll."""
    rank: int
    """1 for those who act first. Equal ranks act at the same time."""


class InitiativeResult(Result):
    """The order of the turn."""

    order: tuple[Place, ...]
    """Those who can act, the fastest first."""
    first: str | None
    """Who acts first. Null when that place is tied."""
    characters: tuple[Character, ...]
    """Everyone, ready for the turn, in the order given."""


def _named_foe(actor: Actor, actors: list[Actor], name: str, field: str) -> Actor:
    foe = next((other for other in actors if other is not actor and other.answers_to(name)), None)
    if foe is None:
        others = [other.name for other in actors if other is not actor]
        raise BadInput(
            field,
            f"no other combatant is called {quoted(name)}." + nearest(name, others),
            french=f"aucun autre combattant ne s'appelle {quoted(name)}." + nearest(name, others, Locale.FR),
        )
    return foe


def _challenge(guardian: Actor, foe: Actor, actors: list[Actor]) -> None:
    rule, current = guardian.require(Knack.CHALLENGE).rule, guardian.sheet.scene.challenging
    # The Gardien's own study may just have cost it its mind.
    if not (guardian.can(Deed.ACT) and foe.can(Deed.REACT)):
        guardian.note(rule, Phrase("no-challenge", foe=foe.name))
        return
    if not foe.answers_to(current):
        # A foe who fell, and has been saved since, no longer bears the challenge.
        if any(other.answers_to(current) and CHALLENGED_BY.joins(other, guardian) for other in actors):
            raise refusal(rule, Phrase("still-challenging", who=guardian.name, foe=current))
        invoke(guardian, Knack.CHALLENGE)
    guardian.set_scene(challenging=foe.name)
    CHALLENGED_BY.add(foe, guardian)
    end_ties_of_the_fallen(actors)


@ruleset.operation(
    rules=ruleset.rule_ids(INITIATIVE_RULES, TIE_RULES, "feat.objet-merveilleux"),
    example=InitiativeInput(
        combatants=(Combatant(character=ACHILLE, stance=Stance.OFFENSIVE), Combatant(character=BRIGAND))
    ),
)
def initiative(turn: InitiativeInput, play: Play) -> InitiativeResult:
    """Start a turn: declarations, the order of play, and control of mounts.

    Draws each combatant's energy to study then to challenge, then each one's initiative, then each rider's
    Conduite. Those who are out of action or asleep roll nothing.
    """
    actors = together((combatant.character for combatant in turn.combatants), play)
    end_one_sided_ties(actors)
    give_back_recalled_items(actors)
    for index, (actor, declared) in enumerate(zip(actors, turn.combatants, strict=True)):
        if declared.stance or declared.study or declared.challenge:
            actor.must(Deed.ACT)
        open_turn(actor, declared.stance)
        if declared.surprised:
            catch_off_guard(actor)
        if declared.study:
            study(actor, _named_foe(actor, actors, declared.study, f"combatants.{index}.study"))
        if declared.challenge:
            foe = _named_foe(actor, actors, declared.challenge, f"combatants.{index}.challenge")
            _challenge(actor, foe, actors)
    standing = [actor for actor in actors if actor.can(Deed.REACT)]
    totals = [int(rolled) for rolled in [roll_initiative(actor) for actor in standing]]
    for actor in standing:
        control_mount(actor)
    places = [
        Place(name=actor.name, total=rolled, rank=1 + sum(other > rolled for other in totals))
        for actor, rolled in zip(standing, totals, strict=True)
    ]
    order = tuple(sorted(places, key=lambda place: place.rank))
    leaders = [place.name for place in order if place.rank == 1]
    play.conclude("initiative", order=[Phrase("place", who=place.name, total=place.total) for place in order])
    end_loans_of_the_fallen(actors)
    return InitiativeResult(
        order=order,
        first=leaders[0] if len(leaders) == 1 else None,
        characters=tuple(actor.sheet for actor in actors),
    )
