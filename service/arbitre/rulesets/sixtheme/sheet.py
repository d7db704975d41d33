"""The character sheet, which also serves for any creature."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Name, Result, Sheet, derived
from arbitre.rulesets.sixtheme.bounds import Count, Modifier, Points
from arbitre.rulesets.sixtheme.characters.characteristics import Characteristics, Degrees
from arbitre.rulesets.sixtheme.characters.classes import MOST_FREE_FEATS, CharacterClass
from arbitre.rulesets.sixtheme.characters.skills import ATHLETICS, RIDING, Training, skill_named
from arbitre.rulesets.sixtheme.characters.traits import Traits, traits_of
from arbitre.rulesets.sixtheme.equipment.gear import Kit, wear_one_of_each
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.picks import FeatPick, Loan
from arbitre.rulesets.sixtheme.health.counters import Banner, Body, Counter, CounterKind, Mind, Stress
from arbitre.rulesets.sixtheme.rolls.terms import Term, total
from arbitre.rulesets.sixtheme.turns.scene import Names, Scene

BASE_MOVEMENT = 6
HORSE_MOVEMENT = 8
BASE_DESTINY = 6
FREE_FEATS_PER_VIRTUAL_LEVEL = 5

Savings = Annotated[int, Field(ge=0, le=1_000_000)]


class Quality(Input):
    """Quality points, kept apart by craft."""

    armory: Points = 0
    """From Artisanat (Armurerie)."""
    cooking: Points = 0
    """From Artisanat (Cuisine)."""
    traps: Points = 0
    """From Artisanat (Pièges)."""
    alchemy: Points = 0
    """From Artisanat (Alchimie)."""
    comfort: Points = 0
    """From song, massage or another skill that the referee lets work as cooking does."""


class Charm(Input):
    """A support modifier frozen into an object by Magie figée."""

    modifier: Modifier
    """What it adds to one roll."""
    for_advantages: bool = False
    """Whether it also works on Attack, Defence and Save."""


class Companion(Result):
    """A follower given by the Compagnon feat."""

    name: str
    """Its name."""
    level: int
    """Its level as a supporting character."""


class Character(Sheet):
    """A character or a creature. Play takes a sheet as it is, and does not ask how it was built."""

    name: Name
    """Its name, which tells it from the others in a scene."""
    player: bool = True
    """Whether it is a player character, who wins ties against the others."""
    kind: Name | None = None
    """Its kind of creature, as feats such as Ennemi juré name it."""
    levels: Annotated[tuple[CharacterClass, ...], Field(min_length=1, max_length=20)] = (
        CharacterClass.FIGHTER,
    )
    """The class of each level, in the order taken."""
    characteristics: Characteristics = Characteristics()
    """Its scores, with its people and its level 4 counted."""
    degrees: Degrees = Degrees()
    """Its advantages."""
    skills: Annotated[tuple[Training, ...], Field(max_length=40)] = ()
    """The skills that it has ranks in."""
    feats: Annotated[tuple[FeatPick, ...], Field(max_length=40)] = ()
    """Its feats, one entry for each copy."""
    free_feats: Annotated[int, Field(ge=0, le=MOST_FREE_FEATS)] = 0
    """How many of them were bought after level 6."""
    loans: Annotated[tuple[Loan, ...], Field(max_length=20)] = ()
    """Feats held through an ally or a wondrous item."""
    item_given_to: Name | None = None
    """Whom it last handed its own Objet merveilleux to. Null once it has recalled it."""
    hit_points: Counter
    """PV and serious wounds."""
    energy: Counter
    """PE and mental shocks."""
    body: Body = Body.ABLE
    """The state of its body."""
    mind: Mind = Mind.SOUND
    """The state of its mind."""
    stress: Stress | None = None
    """Stress from a horror."""
    starving: bool = False
    """Whether hunger has emptied a counter. Only food ends it: healing does not."""
    days_starving: Points = 0
    """Days of fasting since hunger emptied a counter."""
    size: Annotated[int, Field(ge=-5, le=10)] = 0
    """Its Size (Gabarit)."""
    natural_armor: Count = 0
    """Protection that it does not wear, as the referee sets it."""
    ordinary_weapon_resistance: Points = 0
    """Damage that it ignores from a weapon that is not of silver, as the referee sets it."""
    gear: Kit = ()
    """What it carries."""
    gold: Savings = 0
    """Its gold dragons (DO)."""
    experience: Savings = 0
    """Experience points not yet spent."""
    destiny: Points = 0
    """Destiny points left."""
    banner: Banner | None = None
    """Its funeral banner, if the table uses that option."""
    virtual_levels_companion: bool = False
    """The option that counts 5 free feats as a level for companions."""
    virtual_levels_prestige: bool = False
    """The option that counts 5 free feats as a level for Réputation, Richesse and Influence."""
    languages: Names = ()
    """The languages that it speaks."""
    literate: bool = False
    """Whether it reads and writes them."""
    spare_language_ranks: Count = 0
    """Language ranks not yet spent."""
    quality: Quality = Quality()
    """Its Quality points for this adventure."""
    rituals: Names = ()
    """The rituals that fill its slots."""
    charms: Annotated[tuple[Charm, ...], Field(max_length=20)] = ()
    """Objects of Magie figée that it holds."""
    marks: Annotated[tuple[Name, ...], Field(max_length=2)] = ()
    """Its marks of Rappel, oldest first."""
    stored_energy: Annotated[int, Field(ge=0, le=12)] = 0
    """Energy in its receptacle of Stock d'énergie."""
    scene: Scene = Scene()
    """Its state in the scene under way."""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        wear_one_of_each(self.gear)
        if any(piece.repeats_a_modification or piece.is_false_silver for piece in self.gear):
            raise BadInput(
                "gear",
                "holds an item that repeats a modification, or that has no silver version",
                french="contient un objet qui répète une modification, ou qui n'existe pas en argent",
            )
        if len({skill_named(training.skill) for training in self.skills}) < len(self.skills):
            raise BadInput("skills", "lists a skill twice", french="cite deux fois la même compétence")
        return self

    @property
    def traits(self) -> Traits:
        virtual = self.free_feats // FREE_FEATS_PER_VIRTUAL_LEVEL if self.virtual_levels_prestige else 0
        lasting = self.characteristics, self.degrees, self.skills, self.feats, self.loans, self.gear
        return traits_of(*lasting, len(self.levels), virtual)

    def counter(self, kind: CounterKind) -> Counter:
        return self.hit_points if kind is CounterKind.HIT_POINTS else self.energy

    def at_ease(self) -> Self:
        """The sheet between adventures: rested, healed and calm."""
        hit_points, energy = (
            Counter(maximum=counter.maximum, current=counter.maximum, recovery=counter.recovery)
            for counter in (self.hit_points, self.energy)
        )
        return self.changed(
            hit_points=hit_points, energy=energy, stress=None, starving=False, days_starving=0, scene=Scene()
        )

    @property
    def mystic_levels(self) -> int:
        return self.levels.count(CharacterClass.MYSTIC)

    def injury_terms(self, traits: Traits, amount: int, dice: int) -> list[Term]:
        """The penalty of wounds and shocks, at so much for each."""
        wounds, shocks = self.hit_points.injuries, self.energy.injuries
        terms = []
        if wounds:
            terms.append(Term("sixtheme.wound-penalties", wounds * amount, wounds * dice))
        if wounds == 1 and (toughness := traits.grant(Knack.IGNORE_FIRST_WOUND)):
            terms.append(Term(toughness.rule, -amount, -dice))
        if shocks:
            terms.append(Term("sixtheme.shock-penalties", shocks * amount, shocks * dice))
        return terms

    def movement_terms(self, traits: Traits) -> list[Term]:
        """Everything that counts in its movement."""
        load = Term("sixtheme.overload", -traits.overload)
        if self.scene.mounted:
            terms = [Term("sixtheme.mounted-bonuses", HORSE_MOVEMENT + traits.ranks(RIDING)), load]
        else:
            terms = [
                Term("sixtheme.movement", BASE_MOVEMENT + traits.ranks(ATHLETICS)),
                *traits.boosts(Stat.MOVEMENT),
                load,
                *self.injury_terms(traits, -2, 0),
                Term("sixtheme.critical-hit", -self.scene.this_turn.leg_cut),
            ]
        return [term for term in terms if term.amount]

    @derived
    def level(self) -> int:
        """Its total level."""
        return len(self.levels)

    @derived
    def out_of_action(self) -> bool:
        """Whether its body or its mind has given way."""
        return self.body is not Body.ABLE or self.mind is not Mind.SOUND

    @derived
    def movement(self) -> int:
        """Its steps in a turn, as it now stands."""
        return max(0, total(self.movement_terms(self.traits)))

    @derived
    def initiative(self) -> int:
        """Dexterity plus Wisdom, less any overload."""
        return self.characteristics.dexterity + self.characteristics.wisdom - self.traits.overload

    @derived
    def capacity(self) -> int:
        """The load that it can carry, mounts included, without the room that feats keep for some items."""
        return self.traits.capacity

    @derived
    def load(self) -> float:
        """The load of its gear."""
        return float(self.traits.load)

    @derived
    def overload(self) -> int:
        """Whole points of load beyond its capacity."""
        return self.traits.overload

    @derived
    def starting_destiny(self) -> int:
        """Its Destiny points when an adventure begins."""
        return BASE_DESTINY + self.characteristics.charisma + self.traits.boost(Stat.DESTINY)

    @derived
    def breath_turns(self) -> int:
        """The turns of six seconds that it can hold its breath."""
        return max(0, 15 + 5 * self.characteristics.constitution)

    @derived
    def ritual_slots(self) -> int:
        """How many rituals it can know."""
        return self.mystic_levels + self.traits.boost(Stat.RITUAL_SLOTS)

    @derived
    def companions(self) -> tuple[Companion, ...]:
        """Its companions. Copies of Compagnon that name the same one each add a level."""
        virtual = self.free_feats // FREE_FEATS_PER_VIRTUAL_LEVEL if self.virtual_levels_companion else 0
        copies: dict[str, list[FeatPick]] = {}
        for pick in self.traits.copies(Feat.COMPAGNON):
            copies.setdefault(pick.key, []).append(pick)
        half = (len(self.levels) + virtual + 1) // 2
        return tuple(
            Companion(name=picks[0].choice or "", level=half + len(picks) - 1) for picks in copies.values()
        )
