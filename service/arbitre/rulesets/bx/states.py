"""What a creature in each state cannot do. Every operation asks here, so a new state is one more row."""

from collections.abc import Collection, Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from arbitre.engine import Choice
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.effects.conditions import DISABLING, Condition, ConditionKind, haste_of


class Deed(Enum):
    """What a state may rule out.

    EXERT is a feat of Strength or Dexterity, and EXPLORE is to try a door, search or light the way.
    CHOOSE is to work magic, use a talent or do business out of a fight, where no round rolls for what one does.
    REACH_OUT is to trade, hire, study or turn undead, which takes being in the open.
    ACT is all else that a character does by its own will. LIVE is what only befalls it: to save, heal or be hurt.
    """

    MELEE = auto()
    MISSILE = auto()
    CAST = auto()
    MOVE = auto()
    LOOK_AT_SCROLL = auto()
    READ_ALOUD = auto()
    READ_BOOK = auto()
    SPEAK = auto()
    MAKE_NOISE = auto()
    USE_TALENT = auto()
    USE_ITEM = auto()
    EXERT = auto()
    EXPLORE = auto()
    CHOOSE = auto()
    REACH_OUT = auto()
    ACT = auto()
    LIVE = auto()


class State(Choice):
    """A state that rules out some deeds."""

    DEAD = auto()
    BLIND = auto()
    CASTING = auto()
    ALREADY_ATTACKED = auto()
    RETREATING = auto()
    UNDERWATER = auto()
    UNSTABLE_FOOTING = auto()
    BOUND = auto()
    GAGGED = auto()
    SILENCED = auto()
    MOVING = auto()
    OTHER_ACTION = auto()
    TARGET_UNSEEN = auto()
    UNDECLARED = auto()
    IN_DARKNESS = auto()
    CORNERED = auto()
    IMMOBILE = auto()
    DISABLED = auto()
    WEAK = auto()
    FEEBLEMINDED = auto()
    GRABBED = auto()
    SWALLOWED = auto()
    PETRIFIED = auto()
    POLYMORPHED = auto()
    WINDSWEPT = auto()
    CHARMED = auto()
    DARKENED = auto()
    CONFUSED = auto()
    AFRAID = auto()


class Ban(NamedTuple):
    """The deeds that a state rules out, and the refusal that says so."""

    state: State
    deeds: tuple[Deed, ...]
    rule: str
    variant: str = ""


FLYING_SPEED = 108
_SLOWING = (ConditionKind.WEAK, ConditionKind.SLOWED, ConditionKind.WINDSWEPT)
_ATTACKS = (Deed.MELEE, Deed.MISSILE)
_MAGIC = (Deed.CAST, Deed.USE_ITEM)
_DEEDS = tuple(deed for deed in Deed if deed is not Deed.LIVE)

# When several apply, the first is the one reported.
# fmt: off
BANS = (
    Ban(State.DEAD,             tuple(Deed),            "bx.damage-and-death"),
    Ban(State.DISABLED,         _DEEDS,                 "bx.condition", "disabled"),
    Ban(State.PETRIFIED,        (Deed.LIVE,),           "bx.condition", "stone"),
    Ban(State.POLYMORPHED,      (*_MAGIC, Deed.USE_TALENT, Deed.EXPLORE, Deed.ACT), "bx.condition", "other-form"),
    Ban(State.CHARMED,          _MAGIC,                 "bx.condition", "charmed"),
    Ban(State.WINDSWEPT,        (Deed.MISSILE,),        "bx.condition", "wind"),
    Ban(State.WEAK,             (*_ATTACKS, Deed.CAST), "bx.condition", "weak"),
    Ban(State.WEAK,             (Deed.USE_TALENT,),     "bx.condition", "no-talent"),
    Ban(State.WEAK,             (Deed.EXERT,),          "bx.condition", "no-effort"),
    Ban(State.FEEBLEMINDED,     (Deed.CAST, Deed.USE_TALENT), "bx.condition", "feebleminded"),
    Ban(State.GRABBED,          (Deed.MOVE,),           "bx.condition", "held"),
    Ban(State.SWALLOWED,        (Deed.MOVE, Deed.MISSILE, Deed.EXPLORE, Deed.REACH_OUT), "bx.condition", "held"),
    Ban(State.CONFUSED,         (Deed.CHOOSE,),         "bx.condition", "distraught"),
    Ban(State.AFRAID,           (Deed.CHOOSE,),         "bx.condition", "distraught"),
    Ban(State.BLIND,            _ATTACKS,               "bx.round-actions", "blind"),
    Ban(State.BLIND,            (Deed.CAST,),           "bx.cast-spell", "unseen"),
    Ban(State.BLIND,            (Deed.LOOK_AT_SCROLL,), "bx.scroll-use", "blind"),
    Ban(State.BLIND,            (Deed.READ_BOOK,),      "bx.spell-book", "blind"),
    Ban(State.CASTING,          _ATTACKS,               "bx.round-actions", "casting"),
    Ban(State.ALREADY_ATTACKED, _ATTACKS,               "bx.round-actions", "again"),
    Ban(State.RETREATING,       _ATTACKS,               "bx.retreat"),
    Ban(State.UNDERWATER,       (Deed.MISSILE,),        "bx.water-combat"),
    Ban(State.BOUND,            (Deed.CAST,),           "bx.cast-spell", "bound"),
    Ban(State.GAGGED,           (Deed.CAST,),           "bx.cast-spell", "gagged"),
    Ban(State.SILENCED,         (Deed.CAST,),           "bx.cast-spell", "silenced"),
    Ban(State.SILENCED,         (Deed.READ_ALOUD,),     "bx.scroll-use", "voice"),
    Ban(State.SILENCED,         (Deed.SPEAK,),          "bx.condition", "silenced"),
    Ban(State.SILENCED,         (Deed.MAKE_NOISE,),     "bx.magic-item-use", "silenced"),
    Ban(State.MOVING,           (Deed.CAST,),           "bx.cast-spell", "moving"),
    Ban(State.OTHER_ACTION,     (Deed.CAST,),           "bx.round-actions", "casting"),
    Ban(State.TARGET_UNSEEN,    (Deed.CAST,),           "bx.cast-spell", "unseen"),
    Ban(State.UNSTABLE_FOOTING, (Deed.CAST,),           "bx.unstable-footing"),
    Ban(State.UNDECLARED,       (Deed.CAST,),           "bx.combat-sequence"),
    Ban(State.IN_DARKNESS,      (Deed.LOOK_AT_SCROLL,), "bx.scroll-use", "dark"),
    Ban(State.DARKENED,         (Deed.LOOK_AT_SCROLL,), "bx.scroll-use", "dark"),
    Ban(State.DARKENED,         (Deed.READ_BOOK,),      "bx.spell-book", "dark"),
    Ban(State.CORNERED,         (Deed.MOVE,),           "bx.fighting-withdrawal"),
    Ban(State.IMMOBILE,         (Deed.MOVE,),           "bx.fighting-withdrawal", "immobile"),
)
# fmt: on


def states_among(facts: Iterable[StrEnum]) -> list[State]:
    """The states that a caller's circumstances or hindrances name."""
    return [State[fact.name] for fact in facts if fact.name in State.__members__]


def states_under(conditions: Iterable[Condition]) -> list[State]:
    """The states that a creature's conditions put it in."""
    kinds = [condition.kind for condition in conditions]
    unable = any(kind in DISABLING or kind is ConditionKind.STUNNED for kind in kinds)
    return states_among(kinds) + [State.DISABLED] * unable


def speed_under(speed: int, conditions: Collection[Condition]) -> int:
    """Base movement, as conditions leave it."""
    kinds = {condition.kind for condition in conditions}
    if ConditionKind.FLYING in kinds and ConditionKind.WINDSWEPT not in kinds:
        speed = max(speed, FLYING_SPEED)
    haste = haste_of(conditions) if ConditionKind.HASTED in kinds else 1
    return speed * haste // (1 if kinds.isdisjoint(_SLOWING) else 2)


def ban_on(deed: Deed, states: Collection[State]) -> Ban | None:
    """What rules the deed out, if anything does."""
    return next((ban for ban in BANS if ban.state in states and deed in ban.deeds), None) if states else None


def refuse_unable(deed: Deed, states: Collection[State]) -> None:
    """Refuse a deed that one of these states rules out."""
    if ban := ban_on(deed, states):
        raise ruleset.forbids(ban.rule, ban.variant)


class Standing(Choice):
    """Whether a combatant is still in the fight. ROUTED has fled or surrendered on failing morale."""

    FIGHTING = auto()
    DEAD = auto()
    SUBDUED = auto()
    DISABLED = auto()
    RETREATED = auto()
    ROUTED = auto()
