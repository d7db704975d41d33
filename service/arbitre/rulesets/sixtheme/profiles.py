"""A sheet worked out as the book prints one: every total that a player reads off it."""

from arbitre.engine import Input, Phrase, Play, Result
from arbitre.rulesets.sixtheme.abilities import DEX, WIS
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.blows import PLAIN_BLOW, PLAIN_GUARD, Means
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.defense import (
    DEFENSE_RULES,
    Threat,
    defense_roll,
    other_protection,
    worn_protection,
)
from arbitre.rulesets.sixtheme.feats.effects import Stat, Tag
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.roster import rules_giving
from arbitre.rulesets.sixtheme.gear import Kind, Modification
from arbitre.rulesets.sixtheme.offense import OFFENSE_RULES, attack_roll, damage_hand
from arbitre.rulesets.sixtheme.pools import SKILL_RULES, reckon, show, skill_roll
from arbitre.rulesets.sixtheme.samples import ACHILLE
from arbitre.rulesets.sixtheme.sheet import FREE_FEATS_PER_VIRTUAL_LEVEL, Character
from arbitre.rulesets.sixtheme.skills import GENERAL, Skill, skill_named
from arbitre.rulesets.sixtheme.traits import Hand, total
from arbitre.rulesets.sixtheme.turns import MOVEMENT_RULES, steps_of
from arbitre.rulesets.sixtheme.weapons import Arm, makeshift, wielded

CAPACITIES = (Stat.CAPACITY, Stat.ARMS_CAPACITY, Stat.SUPPLY_CAPACITY)
LOAD_RULES = (
    *cited("carrying-capacity overload mounts armour-proficiency masterwork-arms masterwork-toolkit"),
    *rules_giving(*CAPACITIES),
)
FIGURE_RULES = (
    *MOVEMENT_RULES,
    *LOAD_RULES,
    *cited("initiative-score hold-breath rituals-known virtual-levels-companion feat.compagnon"),
    *rules_giving(Stat.RITUAL_SLOTS),
)


class Rating(Result):
    """So many D6, plus a modifier."""

    dice: int
    """The dice."""
    modifier: int
    """What is added to them."""


class SkillRating(Result):
    """A skill as it is rolled when nothing special applies."""

    skill: str
    """Its French name."""
    ranks: int
    """0 for an amateur, 1 for a professional, 2 for an expert."""
    roll: Rating
    """Its roll."""


class WeaponRating(Result):
    """A weapon as it is rolled against a foe of Size 0, at close range."""

    weapon: str
    """Its name, its item, or UNARMED."""
    attack: Rating
    """The Attack."""
    damage: Rating
    """The damage."""


class ProfileInput(Input):
    """A sheet to read."""

    character: Character
    """The sheet."""


class ProfileResult(Result):
    """A sheet's totals, as it now stands."""

    skills: tuple[SkillRating, ...]
    """The general skills, then the specialities that have ranks, a feat or a toolkit."""
    weapons: tuple[WeaponRating, ...]
    """Each weapon at hand, then the fists."""
    melee_defense: Rating
    """The Defence against an armed foe in melee."""
    ranged_defense: Rating
    """The Defence against an arrow."""
    protection: int
    """What is taken off damage from a foe of the same Size."""
    character: Character
    """The sheet, whose derived fields give movement, initiative, load, breath, rituals and companions."""


def explain_load(actor: Actor) -> None:
    """Show how capacity and load come about."""
    traits = actor.traits
    for stat in CAPACITIES:
        actor.boost(stat)
    if traits.mount_capacity:
        actor.tell("sixtheme.mounts", capacity=traits.mount_capacity)
    for piece in traits.gear:
        if traits.is_cumbersome(piece):
            actor.tell("sixtheme.armour-proficiency", item=piece.label, load=traits.load_of(piece))
        if Modification.LIGHTENED in piece.modifications:
            rule = (
                "sixtheme.masterwork-toolkit"
                if piece.listing.kind is Kind.KIT
                else "sixtheme.masterwork-arms"
            )
            actor.note(rule, Phrase("lightened", item=piece.label))
    actor.tell("sixtheme.carrying-capacity", capacity=traits.capacity, load=traits.load)
    if traits.overload:
        actor.tell("sixtheme.overload", points=traits.overload)


def explain_figures(actor: Actor) -> None:
    """Show how a sheet's derived fields come about."""
    sheet = actor.sheet
    explain_load(actor)
    steps_of(actor)
    actor.tell("sixtheme.initiative-score", score=actor.score(DEX) + actor.score(WIS))
    actor.tell("sixtheme.hold-breath", turns=sheet.breath_turns)
    if actor.boost(Stat.RITUAL_SLOTS) or sheet.mystic_levels:
        actor.tell("sixtheme.rituals-known", slots=sheet.ritual_slots)
    if (
        sheet.companions
        and sheet.virtual_levels_companion
        and sheet.free_feats >= FREE_FEATS_PER_VIRTUAL_LEVEL
    ):
        actor.tell(
            "sixtheme.virtual-levels-companion", levels=sheet.free_feats // FREE_FEATS_PER_VIRTUAL_LEVEL
        )
    for companion in sheet.companions:
        actor.note(Feat.COMPAGNON.rule, Phrase("companion", name=companion.name, level=companion.level))


def _rating(hand: Hand) -> Rating:
    return Rating(dice=hand.dice, modifier=hand.modifier)


def _skills(actor: Actor) -> tuple[SkillRating, ...]:
    traits = actor.traits
    chosen = [skill for picks in traits.picks.values() for pick in picks for skill in pick.chosen_skills]
    equipped = [skill_named(kit.skill) for kit in traits.gear if kit.skill]
    ratings = []
    for skill in dict.fromkeys([*map(Skill, GENERAL), *traits.training, *chosen, *equipped]):
        roll = skill_roll(actor, skill)
        hand = show(actor, roll) if reckon(actor, roll).terms else reckon(actor, roll)
        ratings.append(SkillRating(skill=skill.name, ranks=traits.ranks(skill), roll=_rating(hand)))
    return tuple(ratings)


def _weapon(actor: Actor, arm: Arm) -> WeaponRating:
    roll = attack_roll(actor, arm, PLAIN_BLOW, None)
    attack, damage = show(actor, roll), damage_hand(actor, arm, roll.tags, 0)
    actor.note_terms(damage.terms, Tag.DAMAGE)
    actor.tell(
        "sixtheme.damage",
        "rated",
        weapon=arm.label,
        attack_dice=attack.dice,
        attack=attack.modifier,
        dice=damage.dice,
        modifier=damage.modifier,
    )
    return WeaponRating(weapon=str(arm.label), attack=_rating(attack), damage=_rating(damage))


@ruleset.operation(
    rules=[*FIGURE_RULES, *SKILL_RULES, *OFFENSE_RULES, *DEFENSE_RULES],
    example=ProfileInput(character=ACHILLE),
)
def profile(reading: ProfileInput, play: Play) -> ProfileResult:
    """Work out a sheet's skills, attacks, defences and figures, and show where each comes from.

    Draws nothing.
    """
    sheet = reading.character
    actor = Actor(sheet, play)
    explain_figures(actor)
    skills = _skills(actor)
    arms = [wielded(actor, weapon.changed(spent=0)) for weapon in actor.traits.weapons]
    weapons = tuple(_weapon(actor, arm) for arm in (*arms, makeshift(actor, Means.UNARMED)))
    actor.mark_scene(off_guard=False)
    melee, ranged = (
        _rating(show(actor, defense_roll(actor, Threat(shot), PLAIN_GUARD))) for shot in (False, True)
    )
    protection = worn_protection(actor) + other_protection(actor, sheet.size)
    actor.note_terms(protection, Stat.ARMOR_PROTECTION)
    play.conclude(
        "profile",
        who=actor.name,
        level=sheet.level,
        hit_points=sheet.hit_points.current,
        energy=sheet.energy.current,
        movement=sheet.movement,
    )
    return ProfileResult(
        skills=skills,
        weapons=weapons,
        melee_defense=melee,
        ranged_defense=ranged,
        protection=total(protection),
        character=sheet,
    )
