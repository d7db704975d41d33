"""Using a feat as an action: one procedure for every row of the table of powers."""

from arbitre.engine import Duration, Phrase, Play, Result
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.characteristics import CHA, WIS, Advantage, Characteristic
from arbitre.rulesets.sixtheme.characters.examples import CIRCE
from arbitre.rulesets.sixtheme.characters.skills import MYSTIC_SKILLS, Skill
from arbitre.rulesets.sixtheme.combat.attack_roll import challenge_terms, foe_tags
from arbitre.rulesets.sixtheme.feats.catalogue import feat_named
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import HARM_RULES
from arbitre.rulesets.sixtheme.magic.group_magic import CIRCLE_RULES, Circle, mystic_roll
from arbitre.rulesets.sixtheme.powers.declaration import FeatUse, UseFeatInput
from arbitre.rulesets.sixtheme.powers.special_rules import AFTER, BEFORE
from arbitre.rulesets.sixtheme.powers.table import POWERS, Measure, OwnSkill, Power
from arbitre.rulesets.sixtheme.rolls.action_dice import Roll, make_roll, meets_difficulty, skill_roll
from arbitre.rulesets.sixtheme.rolls.attempts import ATTEMPT_RULES, Attempt
from arbitre.rulesets.sixtheme.rolls.circumstances import best_roll, prepare, save_as_action
from arbitre.rulesets.sixtheme.rolls.opposed import answer_to, overcome
from arbitre.rulesets.sixtheme.rolls.terms import Term
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.ties import end_loans_of_the_fallen, together

# A disguise or a vanishing has to fool every watcher.
MUST_BEAT_ALL = (Feat.CENT_VISAGES, Feat.DISPARITION)
# These work only on someone who can see or hear.
THROUGH_THE_SENSES = (
    *MUST_BEAT_ALL,
    Feat.AURA_D_INTIMIDATION,
    Feat.FASCINATION,
    Feat.ILLUSIONS,
    Feat.PREMIERE_IMPRESSION,
    Feat.SUGGESTION,
)
# These work by presence alone or at any moment, even for a character who is surprised.
EFFORTLESS = (Feat.AURA_D_INTIMIDATION, Feat.ATOUT_DE_GROUPE, Feat.OBJET_MERVEILLEUX)


class UseFeatResult(Result):
    """What the feat did."""

    success: bool
    """Whether its roll succeeded: against every watcher for a disguise or a vanishing, else against any target."""
    total: int | None
    """The user's first roll, if there is one."""
    energy_spent: int
    """The energy that it cost the user."""
    affected: tuple[str, ...]
    """The targets that it worked on."""
    amount: int | None
    """Its own figure: protection, a servant's level, a charm's modifier, Ascendant points, damage or energy moved."""
    duration: Duration | None
    """The longest that it lasts."""
    character: Character
    """The user."""
    targets: tuple[Character, ...]
    """The targets."""
    circle: tuple[Character, ...]
    """The assistants."""


def _measured(use: FeatUse, measure: Measure) -> int:
    user = use.user
    if measure is Measure.RANKS:
        return max(1, user.traits.ranks(use.copies[0].chosen_skills[0]))
    return {
        Measure.ONE: 1,
        Measure.ANY: len(use.targets),
        Measure.WISDOM: user.score(WIS),
        Measure.CHARISMA: user.score(CHA),
        Measure.MYSTIC_LEVELS: user.sheet.mystic_levels,
    }.get(measure, 0)


def _own_roll(use: FeatUse, power: Power) -> Roll | None:
    user, test = use.user, power.test
    if test is None:
        return None
    if isinstance(test, tuple):
        foes = use.targets
        roll = Roll(*test, foe_tags(user, foes[0]) if foes else (), tuple(challenge_terms(user, *foes)))
    elif test is OwnSkill.MYSTIC_SKILL:
        # The holder of a wondrous item may have no rank, and then rolls as an amateur.
        trained = any(map(user.traits.ranks, MYSTIC_SKILLS))
        roll = (
            mystic_roll(user)
            if trained
            else best_roll(user, *(skill_roll(user, skill) for skill in MYSTIC_SKILLS))
        )
    else:
        roll = skill_roll(user, test if isinstance(test, Skill) else use.copies[0].chosen_skills[0])
    return roll.plus(Term(use.feat.rule, dice=power.dice))


def _resistance(use: FeatUse, power: Power, roll: Roll, foe: Actor) -> Roll:
    if isinstance(power.against, Characteristic):
        return Roll(Advantage.SAVE, power.against)
    assert isinstance(roll.test, Skill)
    return answer_to(foe, Attempt(character=foe.sheet), roll.test, use.user)


def _resolve(use: FeatUse, roll: Roll, resistances: list[Roll]) -> None:
    user = use.user
    use.total = make_roll(user, roll)
    if use.difficulty is not None:
        use.success = meets_difficulty(user, use.total, use.difficulty)
    elif resistances:
        pairs = zip(use.targets, resistances, strict=True)
        use.affected = [foe for foe, theirs in pairs if overcome(user, roll, foe, theirs, use.total).won]
        use.success = (
            len(use.affected) == len(use.targets) if use.feat in MUST_BEAT_ALL else bool(use.affected)
        )


@ruleset.operation(
    rules=ruleset.rule_ids(
        ATTEMPT_RULES,
        HARM_RULES,
        CIRCLE_RULES,
        "opposed-check skill-oppositions ranged-attack",
        (feat.rule for feat in POWERS),
    ),
    example=UseFeatInput(character=CIRCE, feat="Visions", energy_dice=1, difficulty=20),
)
def use_feat(order: UseFeatInput, play: Play) -> UseFeatResult:
    """Use a feat that is an action of its own: pay its energy, roll it, and apply it.

    Draws the user's energy and the circle's, the circle's support (after the energy of any forced
    cooperation), the user's roll, each target's answer, then the dice of the effect.
    """
    user, *targets = together((order.character, *order.targets), play)
    feat, power = feat_named(order.feat), order.power
    if not user.traits.copies(feat):
        raise user.lacks(feat)
    user.must(Deed.ACT if feat in EFFORTLESS else Deed.TAKE_ACTION)
    recalls = feat is Feat.OBJET_MERVEILLEUX and not order.variant  # from anyone, even the dead
    for target in () if recalls else targets:
        target.must(Deed.REACT if feat in THROUGH_THE_SENSES else Deed.ENDURE)
    dice = (order.energy_dice or 0) if power.energy_dice is None else power.energy_dice
    use = FeatUse(
        order,
        feat,
        user,
        targets,
        dice,
        power.against if isinstance(power.against, int) else order.difficulty,
    )
    if len(targets) > (most := max(0, _measured(use, power.targets))):
        raise use.refused(Phrase("too-many-targets", most=most))
    if feat in BEFORE:
        BEFORE[feat](use)
    roll = _own_roll(use, power)
    circle = Circle(user, order.circle, roll)
    resistances = (
        [_resistance(use, power, roll, foe) for foe in targets] if roll and use.difficulty is None else []
    )
    circle.pay(feat.rule, use.energy_dice, (order.points or 0) if power.energy_dice is None else 0)
    if roll and roll.test is Advantage.SAVE:
        roll = save_as_action(user, roll, order.conditions)
    if roll:
        _resolve(use, prepare(user, roll.plus(circle.backing()), order.conditions), resistances)
    else:
        use.affected = targets
    if feat in AFTER:
        AFTER[feat](use)
    if use.success:
        circle.sacrifice(order.permanent_energy or 0)
    duration = None
    if power.lasts and (use.success or feat is Feat.FORME_ANIMALE):
        duration = Duration(amount=max(0, _measured(use, power.lasts[0])), unit=power.lasts[1])
    outcome = Phrase(
        "power", success=use.success, affected=[foe.name for foe in use.affected], duration=duration or ""
    )
    use.note(outcome)
    play.conclude("use-feat", who=user.name, feat=feat, outcome=outcome)
    end_loans_of_the_fallen(user.company)
    return UseFeatResult(
        success=use.success,
        total=use.total,
        energy_spent=user.energy_spent,
        affected=tuple(foe.name for foe in use.affected),
        amount=use.amount,
        duration=duration,
        character=user.sheet,
        targets=tuple(target.sheet for target in targets),
        circle=circle.sheets,
    )
