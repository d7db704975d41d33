"""The turn: initiative, what fits in it, and chases."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Name, Phrase, Play, Result
from arbitre.rulesets.sixtheme.abilities import DEX, WIS
from arbitre.rulesets.sixtheme.actor import Actor, refusal, tell_apart
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.efforts import SKILL_EFFORT_RULES, passes
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat, Tag
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.roster import rules_giving
from arbitre.rulesets.sixtheme.fighting import catch_off_guard
from arbitre.rulesets.sixtheme.injuries import ENERGY_RULES, invoke, pay
from arbitre.rulesets.sixtheme.pools import STANCE_KNACKS, feat_terms, skill_roll
from arbitre.rulesets.sixtheme.samples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.scene import Hindrance, Stance
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.skills import RIDING
from arbitre.rulesets.sixtheme.traits import Hand, Term, hand_of, total

RIDING_DIFFICULTY = 15
UNHINDERED = Hindrance()

MOVEMENT_RULES = (
    *cited("movement mounted-bonuses overload wound-penalties shock-penalties critical-hit"),
    *rules_giving(Stat.MOVEMENT, Knack.IGNORE_FIRST_WOUND),
)
INITIATIVE_RULES = (
    *SKILL_EFFORT_RULES,
    *cited("initiative-order initiative-score mount-control surprise critical-hit feat.armure-mystique"),
    *rules_giving(Tag.INITIATIVE, Knack.STUDY_FOE, Knack.LIGHT_SLEEP, *STANCE_KNACKS.values()),
)


def open_turn(actor: Actor, stance: Stance | None) -> None:
    """Drop what lasted only for the last turn, and take a stance."""
    scene = actor.state.scene
    if stance and (stance, Stance) not in actor.told:
        actor.told.add((stance, Stance))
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
    actor.mark_scene(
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
    if not foe.answers_to(actor.state.scene.studied_foe):
        invoke(actor, Knack.STUDY_FOE)
        actor.mark_scene(studied_foe=foe.name)


def _initiative_hand(actor: Actor) -> Hand:
    traits, sheet = actor.traits, actor.sheet
    score = traits.scores[DEX] + traits.scores[WIS]
    terms = (
        *feat_terms(traits, {Tag.INITIATIVE}),
        Term("sixtheme.overload", -traits.overload),
        Term("sixtheme.critical-hit", -2 * sheet.scene.this_turn.leg_cut),
        *sheet.injury_terms(traits, 0, -1),
    )
    hand = hand_of(1, score, terms)
    if (Tag.INITIATIVE, hand) not in actor.told:
        actor.told.add((Tag.INITIATIVE, hand))
        actor.tell("sixtheme.initiative-score", score=score)
        actor.note_terms(hand.terms, Tag.INITIATIVE)
    return hand


def roll_initiative(actor: Actor) -> int:
    """One action die plus the initiative score."""
    hand = actor.planned(Tag.INITIATIVE, _initiative_hand)
    rolled = actor.play.sum(hand.dice, 6, "initiative") + hand.modifier
    if not actor.quiet:
        actor.tell("sixtheme.initiative-order", dice=hand.dice, modifier=hand.modifier, total=rolled)
    return rolled


def control_mount(actor: Actor) -> None:
    """Have a rider roll to keep an action for the turn."""
    if actor.state.scene.mounted:
        holds = passes(actor, skill_roll(actor, RIDING), RIDING_DIFFICULTY)
        actor.tell("sixtheme.mount-control", free=holds)
        actor.mark_scene(holding_mount=not holds)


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
        tell_apart("combatants", (combatant.character for combatant in self.combatants))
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
        raise BadInput(field, f'no other combatant is called "{name}"')
    return foe


def _challenge(guardian: Actor, foe: Actor, actors: list[Actor]) -> None:
    rule, current = guardian.require(Knack.CHALLENGE).rule, guardian.state.scene.challenging
    if foe.answers_to(current):
        return
    if any(other.answers_to(current) and not other.state.out_of_action for other in actors):
        raise refusal(rule, Phrase("still-challenging", who=guardian.name, foe=current))
    invoke(guardian, Knack.CHALLENGE)
    guardian.mark_scene(challenging=foe.name)
    foe.mark_scene(challenged_by=guardian.name)


@ruleset.operation(
    rules=[*INITIATIVE_RULES, *rules_giving(Knack.CHALLENGE)],
    example=InitiativeInput(
        combatants=(Combatant(character=ACHILLE, stance=Stance.OFFENSIVE), Combatant(character=BRIGAND))
    ),
)
def initiative(turn: InitiativeInput, play: Play) -> InitiativeResult:
    """Start a turn: declarations, the order of play, and control of mounts.

    Draws each combatant's energy to study then to challenge, then each one's initiative, then each rider's
    Conduite. Those who are out of action roll nothing.
    """
    actors = [Actor(combatant.character, play) for combatant in turn.combatants]
    for index, (actor, declared) in enumerate(zip(actors, turn.combatants, strict=True)):
        if declared.stance or declared.study or declared.challenge:
            actor.must_be_able()
        open_turn(actor, declared.stance)
        if declared.surprised:
            catch_off_guard(actor)
        if declared.study:
            study(actor, _named_foe(actor, actors, declared.study, f"combatants.{index}.study"))
        if declared.challenge:
            _challenge(
                actor, _named_foe(actor, actors, declared.challenge, f"combatants.{index}.challenge"), actors
            )
    standing = [actor for actor in actors if not actor.state.out_of_action]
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
    return InitiativeResult(
        order=order,
        first=leaders[0] if len(leaders) == 1 else None,
        characters=tuple(actor.sheet for actor in actors),
    )


def steps_of(actor: Actor) -> int:
    """A character's movement, with each term shown."""
    terms = actor.sheet.movement_terms(actor.traits)
    actor.note_terms(terms, Stat.MOVEMENT)
    return max(0, total(terms))


class ChaseInput(Input):
    """A tactical chase. A long one is an `opposedCheck` of Athlétisme or Survie."""

    pursuer: Character
    """Who gives chase."""
    quarry: Character
    """Who flees."""


class ChaseResult(Result):
    """Who was faster."""

    caught: bool
    """Whether the pursuer won."""
    margin: int
    """The pursuer's total less the quarry's."""
    pursuer: Character
    """The pursuer."""
    quarry: Character
    """The quarry."""


def _pace(actor: Actor) -> Hand:
    return hand_of(1, steps_of(actor), tuple(actor.sheet.injury_terms(actor.traits, 0, -1)))


@ruleset.operation(
    rules=[*MOVEMENT_RULES, *ENERGY_RULES, *cited("chase")],
    example=ChaseInput(pursuer=ACHILLE, quarry=BRIGAND),
)
def chase(race: ChaseInput, play: Play) -> ChaseResult:
    """Oppose two movement rolls.

    Draws the pursuer's die and the quarry's. On any tie it draws a d6 of energy for each, and both roll again.
    """
    runners = pursuer, quarry = Actor(race.pursuer, play), Actor(race.quarry, play)
    for runner in runners:
        runner.must_be_able()
    while True:
        hands = [_pace(runner) for runner in runners]
        ours, theirs = (play.sum(hand.dice, 6, "movement") + hand.modifier for hand in hands)
        margin = ours - theirs
        play.explain("sixtheme.chase", pursuer=pursuer.name, ours=ours, quarry=quarry.name, theirs=theirs)
        if margin != 0 or not any(hand.dice for hand in hands):
            break
        for runner in runners:
            pay(runner, "sixtheme.chase", 1)
    caught = bool(margin > 0)
    play.conclude("chase", pursuer=pursuer.name, quarry=quarry.name, caught=caught)
    return ChaseResult(caught=caught, margin=margin, pursuer=pursuer.sheet, quarry=quarry.sheet)
