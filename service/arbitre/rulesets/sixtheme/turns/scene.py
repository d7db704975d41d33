"""What holds for a character until a fight or a scene ends."""

from enum import auto
from typing import Annotated

from arbitre.engine import Choice, Field, Input, Name
from arbitre.rulesets.sixtheme.bounds import Count, Difficulty, Points
from arbitre.rulesets.sixtheme.characters.characteristics import Characteristic
from arbitre.rulesets.sixtheme.health.counters import Body

MOST_NAMES = 40
MOST_KNOCKOUTS = 20
Names = Annotated[tuple[Name, ...], Field(max_length=MOST_NAMES)]


class Stance(Choice):
    """Which way one action die is moved for the turn: to Attack, or to Defence."""

    OFFENSIVE = auto()
    DEFENSIVE = auto()


class Snare(Input):
    """A trap's penalty to the rolls of one characteristic."""

    characteristic: Characteristic
    """The characteristic hampered."""
    penalty: Points
    """How much is taken off."""


class Hindrance(Input):
    """What hampers a character for one turn."""

    leg_cut: Count = 0
    """The strength of a cut to the leg. Each point takes 1 off movement and 2 off initiative."""
    snares: Annotated[tuple[Snare, ...], Field(max_length=6)] = ()
    """Penalties from traps."""


class Scene(Input):
    """A character's state in the fight or scene under way. `endScene` clears it."""

    prone: bool = False
    """Whether the character is on the ground."""
    mounted: bool = False
    """Whether the character is in the saddle."""
    asleep: bool = False
    """Whether the character is asleep."""
    surprised: bool = False
    """Whether the character was surprised this turn, and so cannot act in it."""
    off_guard: bool = False
    """Whether the first Defence after a surprise is still to come."""
    holding_mount: bool = False
    """Whether one action of this turn goes to holding the mount."""
    grappling: Name | None = None
    """Whom the character is wrestling with."""
    also_grappling: Names = ()
    """The others, when there are several."""
    bound_by: Name | None = None
    """Whose Entraves hold the character."""
    also_bound_by: Names = ()
    """The others, when there are several."""
    stance: Stance | None = None
    """The die moved between Attack and Defence this turn."""
    studied_foe: Name | None = None
    """The foe picked with Connaître son ennemi."""
    challenging: Name | None = None
    """The foe challenged with Gardien."""
    challenged_by: Name | None = None
    """The Gardien who has challenged the character."""
    also_challenged_by: Names = ()
    """The others, when there are several."""
    lending_to: Names = ()
    """The allies who share in its Atout de groupe."""
    two_handed: bool = False
    """Whether a bastard sword is gripped as a heavy weapon."""
    parrying_dagger: bool = False
    """Whether a main gauche serves as a light shield."""
    rage_spent: Count = 0
    """Rage points of Dos au mur already spent."""
    ganged_up: bool = False
    """Whether Salopard has been used this turn."""
    gave_destiny: bool = False
    """Whether Bénédiction has been used this turn."""
    numb_wrist: Annotated[int, Field(ge=0, le=2)] = 0
    """1 if the next Attack loses the weapon's bonus, 2 if that bonus becomes a penalty."""
    this_turn: Hindrance = Hindrance()
    """What hampers the character now."""
    leg_cut_coming: Count = 0
    """A cut to the leg that will count next turn."""
    intimidated: Count = 0
    """The penalty to all actions from an Aura d'intimidation."""
    ascendancy: Names = ()
    """One name for each Ascendant point won with Première impression."""
    mystic_armor: Count = 0
    """The protection of an Armure mystique."""
    mystic_armor_turns: Count = 0
    """The turns that it lasts after this one."""
    familiar: bool = False
    """Whether the familiar has been made visible."""
    servants: Count = 0
    """Conjured servants that obey the character."""
    form: Name | None = None
    """The animal whose form the character has taken."""
    burning: bool = False
    """Whether the character is on fire."""
    turns_burnt: Count = 0
    """Turns already spent on fire."""
    failed_swims: Count = 0
    """Swimming rolls failed so far."""
    before_dying: Body | None = None
    """UNCONSCIOUS or DEFEATED, for a dying character who goes back to that state if it is saved."""
    knockout_saves: Annotated[tuple[Difficulty, ...], Field(max_length=MOST_KNOCKOUTS)] = ()
    """The difficulties of the Saves against a knockout that a dying character will roll if it is saved."""
    rescued: bool = False
    """Whether the character has been saved from dying or from madness, so that its earlier holds are over."""
    bound_since_rescue: Names = ()
    """Those whom its Entraves have caught since then."""

    @property
    def wrestling(self) -> bool:
        """Whether the character is in a grapple, and so in melee whatever a call declares."""
        return bool(self.grappling or self.also_grappling)

    @property
    def held(self) -> bool:
        """Whether a grapple or Entraves keep the character in place."""
        return bool(self.wrestling or self.bound_by or self.also_bound_by)
