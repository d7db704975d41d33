"""How an encounter opens: surprise, distance, initiative, then reaction."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, ValidationError, model_validator

from arbitre.engine import Input, Play, Result
from arbitre.engine.checks import only, together, under
from arbitre.engine.wire import refusal
from arbitre.errors import BadInput
from arbitre.rulesets.bx.adventuring.light import sheds_light
from arbitre.rulesets.bx.adventuring.party import has_light
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Headcount, Score
from arbitre.rulesets.bx.combat.initiative import Camp, Tie, roll_side_initiative
from arbitre.rulesets.bx.effects.conditions import Conditions
from arbitre.rulesets.bx.effects.creature import form_of
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.encounters.distance import Setting, roll_distance
from arbitre.rulesets.bx.encounters.reaction import Attitude, ReactionInput, reaction
from arbitre.rulesets.bx.encounters.surprise import (
    Alertness,
    Lookout,
    chance_to_surprise,
    is_off_guard,
    keeps_watch,
    lookouts_among,
    roll_surprise,
)
from arbitre.rulesets.bx.fights.battle import Battle
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.round.orders import ORDER_RULES
from arbitre.rulesets.bx.fights.sides import LARGEST_SIDE, Combatant, Side
from arbitre.rulesets.bx.monsters.monster import Monster, Trait
from arbitre.rulesets.bx.sheet import Character, is_alive, refuse_the_dead, states_of, states_out_of_a_fight
from arbitre.rulesets.bx.states import Deed, Standing, State, ban_on, refuse_unable

ENOUGH_TO_ENCIRCLE = 3
_NEVER_ACTS = -2


def _conditions_of(foe: Combatant) -> Conditions:
    return foe.character.conditions if foe.character else foe.conditions


def _kind_of(foe: Combatant) -> Monster | None:
    return form_of(_conditions_of(foe)) or foe.monster


class EncounterInput(Input):
    """The party and some monsters, coming upon each other."""

    characters: Annotated[tuple[Character, ...], Field(max_length=LARGEST_SIDE)] = ()
    """The party's sheets, front rank first. With `foes`, the result holds a fight."""
    foes: Annotated[tuple[Combatant, ...], Field(max_length=LARGEST_SIDE)] = ()
    """The monsters, such as `{"monster": {"id": "ghoul"}, "count": 6}`."""
    setting: Setting = Setting.DUNGEON
    """Where it happens."""
    party: Alertness = Alertness.UNAWARE
    """How ready the party is."""
    monsters: Alertness = Alertness.UNAWARE
    """How ready the monsters are."""
    party_carries_light: bool = False
    """Whether the party shows a light in the dark, and so surprises no one. In a dungeon, its sheets also tell."""
    monsters_carry_light: bool = False
    """Whether the monsters do. In a dungeon, `foes` also tell."""
    failed_at_door: bool = False
    """Whether the party has just failed to force the door between them."""
    aquatic_monsters: bool = False
    """WATER only: whether they live in the water, where a vessel does not surprise them."""
    monster_count: Headcount = 1
    """Without `foes`: how many there are. In the wilderness, three can encircle a surprised party."""
    meters: Annotated[int, Field(ge=0, le=10_000)] | None = None
    """The distance, if the situation sets it. Absent: it is rolled."""
    attitude: Attitude | None = None
    """The monsters' reaction, if the situation sets it. Absent: it is rolled."""
    charisma: Score | None = None
    """The Charisma of whoever speaks to them."""
    reaction_modifier: Annotated[int, Field(ge=-6, le=6)] = 0
    """Any other adjustment to the reaction."""
    ties: Tie = Tie.SIMULTANEOUS
    """What a tied initiative means."""

    @model_validator(mode="after")
    def _facts_agree(self) -> Self:
        together(self, "characters", "foes")
        only(self, not self.foes, "without foes", "monster_count")
        if sum(foe.count for foe in self.foes) > LARGEST_SIDE:
            raise BadInput("foes", f"holds more than {LARGEST_SIDE} creatures")
        for place, foe in enumerate(self.foes):
            if foe.monster and foe.monster.hates:
                with under(f"foes.{place}.monster.hates"):
                    Monster.named(foe.monster.hates)
        only(self, self.setting is Setting.WATER, "on WATER", "aquatic_monsters")
        only(self, self.attitude is None, "when the reaction is rolled", "charisma", "reaction_modifier")
        if self.party is Alertness.SURPRISED and self.monsters_carry_light:
            raise BadInput("party", "cannot be surprised by monsters that carry a light")
        if self.monsters is Alertness.SURPRISED and (self.party_carries_light or self.failed_at_door):
            raise BadInput("monsters", "cannot be surprised by a party that has given itself away")
        return self

    def shows_light(self) -> bool:
        """Whether the party gives itself away by a light."""
        return self.party_carries_light or (self.setting is Setting.DUNGEON and has_light(self.characters))

    def foes_show_light(self) -> bool:
        """Whether the monsters do."""
        lit = any(sheds_light(_conditions_of(foe), foe.character) for foe in self.foes)
        return self.monsters_carry_light or (self.setting is Setting.DUNGEON and lit)

    def living_foes(self) -> list[Combatant]:
        """The foes who are neither dead nor stone."""
        return [foe for foe in self.foes if not ban_on(Deed.LIVE, _states_of(foe))]

    def able_foes(self) -> list[Combatant]:
        """The foes who are in a state to keep watch, or to steal up on the party."""
        return [foe for foe in self.foes if keeps_watch(_states_of(foe))]

    def lookouts(self) -> tuple[list[Lookout], list[Lookout]]:
        """Those who keep watch in the party, then among the foes."""
        theirs = [Lookout(_kind_of(foe), _conditions_of(foe)) for foe in self.able_foes()]
        return lookouts_among(self.characters), theirs

    def surprise_chances(self) -> tuple[int, int]:
        """The chances in 6 that the party, then the monsters, are surprised."""
        ours, theirs = self.lookouts()
        return chance_to_surprise(theirs, ours), chance_to_surprise(ours, theirs)


class EncounterResult(Result):
    """How the encounter opens. It takes at least one turn."""

    party_surprised: bool
    """Whether the party is surprised."""
    monsters_surprised: bool
    """Whether the monsters are."""
    free_round: Camp | None
    """The side that has a round to itself, when only the other is surprised."""
    may_be_encircled: bool
    """Whether the monsters may have surrounded the party."""
    meters: int
    """The distance between them."""
    first: Camp
    """Who acts first."""
    attitude: Attitude
    """How the monsters react."""
    fight: Battle | None
    """With `characters` and `foes`: the fight, ready for its first round if it comes to blows."""


def _sides(meeting: EncounterInput, play: Play) -> Battle:
    """The two sides as a fight. What they may not wear or wield is refused now, before any die."""
    party = Side(combatants=tuple(Combatant(character=sheet) for sheet in meeting.characters))
    monsters, outdoors = Side(combatants=meeting.foes), meeting.setting is not Setting.DUNGEON
    try:
        met = Battle(party=party, monsters=monsters, meters=0, ties=meeting.ties, outdoors=outdoors)
    except ValidationError as failure:
        raise BadInput("foes", str(refusal(failure))) from None
    Combat(met, play, rolls=False)
    return met


def _fight(met: Battle, free_round: Camp | None, meters: int, first: Camp, play: Play) -> Battle:
    ready = Combat(met.model_copy(update={"meters": meters}), play).as_battle()
    return ready.model_copy(
        update={
            "party": ready.party.model_copy(update={"surprised": free_round is Camp.MONSTERS}),
            "monsters": ready.monsters.model_copy(update={"surprised": free_round is Camp.PARTY}),
            "first": None if free_round else first,
        }
    )


def _states_of(foe: Combatant) -> list[State]:
    if (standing := foe.standing_now()) is Standing.DEAD:
        return [State.DEAD]
    # A charm disables only one whom it has already put out of a fight.
    out = standing is foe.standing if standing is Standing.DISABLED else standing is not Standing.FIGHTING
    return states_out_of_a_fight(_conditions_of(foe)) + [State.DISABLED] * out


def _refuse_if_none_can_speak(party: Sequence[Character]) -> None:
    living = [states_of(sheet) for sheet in party if sheet.hp]
    if all(ban_on(Deed.SPEAK, states) or ban_on(Deed.ACT, states) for states in living):
        refuse_unable(Deed.SPEAK, living[0])
        refuse_unable(Deed.ACT, living[0])


def _surprised(meeting: EncounterInput, warned: bool, party: bool, chance: int, play: Play) -> bool:
    alertness = meeting.party if party else meeting.monsters
    if alertness is not Alertness.UNAWARE:
        return alertness is Alertness.SURPRISED
    side = map(states_of, meeting.characters) if party else map(_states_of, meeting.foes)
    if is_off_guard(party, list(side), play):
        return True
    if warned:
        play.explain("bx.surprise", "warned", party=party)
        return False
    return roll_surprise(party, play, on=chance)


def _quickness(kind: Monster | None) -> int:
    traits = kind.traits if kind else ()
    return 1 if Trait.ALWAYS_FIRST in traits else -(Trait.ALWAYS_LAST in traits)


def _first(meeting: EncounterInput, play: Play) -> Camp:
    """Who acts first. No die is rolled if all of one side come before all of the other, whatever it shows."""
    no_one = _NEVER_ACTS if meeting.foes else 0
    ours, theirs = ([_quickness(each.kind) for each in side] or [no_one] for side in meeting.lookouts())
    for camp, quick, slow in ((Camp.PARTY, ours, theirs), (Camp.MONSTERS, theirs, ours)):
        if min(quick) > max(slow):
            play.explain("bx.initiative", "certain", first=camp)
            return camp
    return {0: Camp.PARTY, 1: Camp.MONSTERS, None: Camp.BOTH}[roll_side_initiative(meeting.ties, play)]


def _people_of(sheet: Character) -> str:
    """The monster that a character passes for, by id."""
    form = form_of(sheet.conditions)
    return (form.id if form else sheet.character_class and sheet.character_class.lower()) or ""


def _attacks_on_sight(kind: Monster, party: Sequence[Character]) -> bool:
    peoples = [_people_of(sheet) for sheet in party if is_alive(sheet)]
    hated = kind.hates and any(f"{each}-".startswith(f"{Monster.named(kind.hates).id}-") for each in peoples)
    return bool(hated) or Trait.ATTACKS_ON_SIGHT in kind.traits


def _attitude(meeting: EncounterInput, play: Play) -> Attitude:
    """How the foes react, or will once they can."""
    kinds = [_kind_of(foe) for foe in meeting.able_foes() or meeting.living_foes()]
    if kinds and all(kind and _attacks_on_sight(kind, meeting.characters) for kind in kinds):
        play.explain("bx.monster-reaction", "on-sight")
        return Attitude.ATTACKS
    parley = ReactionInput(charisma=meeting.charisma, modifier=meeting.reaction_modifier)
    return reaction.rule(parley, play).attitude


@ruleset.operation(
    rules=ruleset.rule_ids(
        "encounter-sequence surprise surprise-effects encounter-distance initiative",
        "monster-hit-points starting-hit-points damage-and-death",
        ORDER_RULES,
        reaction.rules,
    ),
    example=EncounterInput(party_carries_light=True, charisma=13),
)
def encounter(meeting: EncounterInput, play: Play) -> EncounterResult:
    """Open an encounter: surprise, distance, initiative and reaction.

    Draws a d6 of surprise for the party and one for the monsters, if unaware and able; the distance; a d6 of
    initiative for each, unless one side has a free round or is sure to win it; 2d6 for the reaction, unless
    `foes` attack on sight; then the hit points of `foes` that are not given.
    """
    if meeting.characters:
        refuse_the_dead(max(meeting.characters, key=lambda sheet: sheet.hp))
        if not meeting.living_foes():
            refuse_unable(Deed.LIVE, _states_of(meeting.foes[0]))
        if meeting.charisma:
            _refuse_if_none_can_speak(meeting.characters)
    leave_to_referee([*meeting.characters, *(foe.character for foe in meeting.foes)], play)
    met = _sides(meeting, play) if meeting.foes else None
    warned = meeting.shows_light() or meeting.failed_at_door or meeting.aquatic_monsters
    ours, theirs = meeting.surprise_chances()
    party = _surprised(meeting, meeting.foes_show_light(), True, ours, play)
    monsters = _surprised(meeting, warned, False, theirs, play)
    free_round = None if party == monsters else Camp.MONSTERS if party else Camp.PARTY
    if free_round:
        play.explain("bx.surprise-effects", party=monsters)
    elif party:
        play.explain("bx.surprise-effects", "both")
    count = sum(foe.count for foe in meeting.able_foes()) if meeting.foes else meeting.monster_count
    outnumbered = meeting.setting is Setting.WILDERNESS and count >= ENOUGH_TO_ENCIRCLE
    encircled = outnumbered and free_round is Camp.MONSTERS
    if encircled:
        play.explain("bx.surprise-effects", "encircled")
    meters = (
        roll_distance(meeting.setting, party or monsters, play) if meeting.meters is None else meeting.meters
    )
    first = free_round or _first(meeting, play)
    attitude = meeting.attitude or _attitude(meeting, play)
    play.explain("bx.encounter-sequence", first=first)
    play.conclude(
        "encounter" if meeting.setting is Setting.DUNGEON else "encounter-outdoors",
        meters=meters,
        attitude=attitude,
        first=first,
        free=free_round is not None,
    )
    return EncounterResult(
        party_surprised=party,
        monsters_surprised=monsters,
        free_round=free_round,
        may_be_encircled=encircled,
        meters=meters,
        first=first,
        attitude=attitude,
        fight=met and _fight(met, free_round, meters, first, play),
    )
