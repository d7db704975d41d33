"""What some powers ask beforehand and change afterwards, beyond their row in the table."""

from collections.abc import Callable

from arbitre.engine import BadInput, Phrase, checks
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.characters.characteristics import CHA, WIS
from arbitre.rulesets.sixtheme.characters.skills import (
    ARCANA,
    EXPERT,
    MEDITATION,
    PROFESSIONAL,
    rank_modifier,
    skill_named,
)
from arbitre.rulesets.sixtheme.combat.attack_roll import foe_tags
from arbitre.rulesets.sixtheme.equipment.buying import TUNING_PRICE
from arbitre.rulesets.sixtheme.equipment.gear import Gear
from arbitre.rulesets.sixtheme.feats.effects import Chosen, Tag
from arbitre.rulesets.sixtheme.feats.eligibility import Occasion, feat_flaws
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.picks import Loan, about, choice_key
from arbitre.rulesets.sixtheme.health.counters import ENERGY, HIT_POINTS, Body
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import lose, regain, strike_down
from arbitre.rulesets.sixtheme.powers.declaration import FeatUse, Variant
from arbitre.rulesets.sixtheme.rolls.action_dice import feat_terms, saves
from arbitre.rulesets.sixtheme.rolls.circumstances import pay_if_prone
from arbitre.rulesets.sixtheme.rolls.support import support_modifier
from arbitre.rulesets.sixtheme.rolls.terms import total
from arbitre.rulesets.sixtheme.sheet import Charm
from arbitre.rulesets.sixtheme.turns.surprise import wake_sleeper
from arbitre.rulesets.sixtheme.turns.ties import BOUND_BY, GRAPPLING, bind, set_loans
from arbitre.spelling import folded

EPIC_DIFFICULTY = 30
STORE_PER_RANK = 6

Stage = Callable[[FeatUse], None]
BEFORE: dict[Feat, Stage] = {}
"""Refuses what the feat does not allow, and adjusts its cost and its difficulty. Draws nothing."""
AFTER: dict[Feat, Stage] = {}
"""Changes the sheets once the roll is known."""


def _stage(stages: dict[Feat, Stage], *feats: Feat) -> Callable[[Stage], Stage]:
    def register(stage: Stage) -> Stage:
        stages.update(dict.fromkeys(feats, stage))
        return stage

    return register


@_stage(BEFORE, Feat.SABIR)
def _must_read(use: FeatUse) -> None:
    if not use.user.sheet.literate:
        raise use.refused(Phrase("illiterate", who=use.user.name))


@_stage(BEFORE, Feat.FORME_ANIMALE, Feat.MANIPULATION_ELEMENTAIRE)
def _must_have_chosen(use: FeatUse) -> None:
    choice = use.order.choice
    if choice and all(pick.key != choice_key(use.feat, choice) for pick in use.copies):
        raise use.refused(Phrase("not-chosen", who=use.user.name, choice=choice))


@_stage(BEFORE, Feat.CENT_VISAGES, Feat.ENTRAVES)
def _second_copy(use: FeatUse) -> None:
    if use.order.variant and len(use.copies) < 2:
        raise use.refused(Phrase("second-copy-lacking", who=use.user.name))
    if use.order.variant is Variant.TRANSFORM and (use.difficulty or 0) < EPIC_DIFFICULTY:
        raise use.refused(Phrase("epic-difficulty"))
    if use.order.variant is Variant.CRUSH and not BOUND_BY.joins(use.targets[0], use.user):
        raise use.refused(Phrase("not-bound", foe=use.targets[0].name))


@_stage(BEFORE, Feat.NECROMANCIE)
def _powerful_undead(use: FeatUse) -> None:
    if use.order.variant and ((use.difficulty or 0) < EPIC_DIFFICULTY or use.energy_dice < 3):
        raise use.refused(Phrase("undead-terms"))


@_stage(AFTER, Feat.NECROMANCIE)
def _uncontrolled(use: FeatUse) -> None:
    if use.order.variant and use.success:
        use.note(Phrase("uncontrolled"))


@_stage(BEFORE, Feat.PSYCHOMETRIE)
def _by_age(use: FeatUse) -> None:
    if not 1 <= use.energy_dice <= 3 or use.order.points:
        raise use.refused(Phrase("psychometry-cost"))


@_stage(BEFORE, Feat.TELEPATHIE)
def _for_each_listener(use: FeatUse) -> None:
    use.energy_dice, most = use.order.listeners or 1, use.user.sheet.mystic_levels
    if use.energy_dice > max(1, most):
        raise use.refused(Phrase("too-many-targets", most=max(1, most)))


def _group(use: FeatUse) -> tuple[str, ...]:
    """The allies who already share in an Atout de groupe, and those who join them."""
    names = (*use.user.sheet.scene.lending_to, *(ally.name for ally in use.targets))
    return tuple({folded(name): name for name in names}.values())


@_stage(BEFORE, Feat.ATOUT_DE_GROUPE)
def _allies_must_qualify(use: FeatUse) -> None:
    if len(_group(use)) > (most := use.user.score(CHA)):
        raise use.refused(Phrase("too-many-targets", most=most))
    lent = use.copies[0].granted()
    for ally in use.targets:
        for flaw in feat_flaws(ally.traits, (), lent.feat, Occasion(), lent):
            raise use.refused(Phrase("ally-unfit", who=ally.name, reason=flaw.reason))


@_stage(AFTER, Feat.ATOUT_DE_GROUPE)
def _lend(use: FeatUse) -> None:
    loan = Loan(feat=use.copies[0].granted(), lender=use.user.name)
    use.user.set_scene(lending_to=_group(use))
    for ally in use.targets:
        ally.change(loans=tuple(dict.fromkeys((*ally.sheet.loans, loan))))
        use.note(Phrase("lends", feat=loan.feat.feat, ally=ally.name))


def _item(use: FeatUse) -> Loan:
    return Loan(feat=use.copies[0].granted(), lender=use.user.name, by_item=True)


@_stage(BEFORE, Feat.OBJET_MERVEILLEUX)
def _must_know_where_it_is(use: FeatUse) -> None:
    in_hand = _item(use) in use.user.sheet.loans
    if in_hand != (use.order.variant is Variant.GIVE):
        raise use.refused(Phrase("item-in-hand", who=use.user.name, in_hand=in_hand))


@_stage(AFTER, Feat.OBJET_MERVEILLEUX)
def _move_item(use: FeatUse) -> None:
    if not use.success:
        return
    item, holder = _item(use), use.targets[0] if use.order.variant else use.user
    for actor in (use.user, *use.targets):
        others = tuple(loan for loan in actor.sheet.loans if loan != item)
        set_loans(actor, (*others, item) if actor is holder else others)
    use.user.set_fields(item_given_to=None if holder is use.user else holder.name)
    use.note(Phrase("holds-item", holder=holder.name, feat=item.feat.feat))


def _serves(kit: Gear, skill: str) -> bool:
    try:
        return skill_named(skill) == skill_named(kit.skill or "")
    except BadInput:  # the brackets may be left out
        return folded(skill) == folded(kit.skill or "")


@_stage(AFTER, Feat.OUTILS_PERSONNALISES)
def _tune(use: FeatUse) -> None:
    user, choice = use.user, use.order.choice
    kits = [kit for kit in user.sheet.gear if kit.skill and not kit.tuned]
    kits = [kit for kit in kits if choice is None or _serves(kit, choice)]
    if not kits:
        raise use.refused(Phrase("no-toolkit", who=user.name))
    if user.sheet.gold < TUNING_PRICE:
        raise use.refused(Phrase("short-of-gold", price=TUNING_PRICE, gold=user.sheet.gold))
    user.set_fields(gold=user.sheet.gold - TUNING_PRICE)
    user.change_one(kits[0], tuned=True)
    use.note(Phrase("tuned", skill=skill_named(kits[0].skill or "").label))


@_stage(AFTER, Feat.PREMIERE_IMPRESSION)
def _gain_ascendancy(use: FeatUse) -> None:
    points = (*use.user.sheet.scene.ascendancy, *(foe.name for foe in use.affected))
    use.user.set_scene(ascendancy=points[-40:])
    use.amount = len(use.affected)
    use.note(Phrase("ascendancy", points=use.amount))


@_stage(BEFORE, Feat.ARMURE_MYSTIQUE)
def _dearer_for_another(use: FeatUse) -> None:
    use.energy_dice += len(use.targets)


@_stage(AFTER, Feat.ARMURE_MYSTIQUE)
def _give_armor(use: FeatUse) -> None:
    pay_if_prone(use.user)
    use.amount = rank_modifier(EXPERT if len(use.copies) > 1 else PROFESSIONAL, use.user.sheet.mystic_levels)
    warded = (use.targets or [use.user])[0]
    scene, turns = warded.sheet.scene, max(0, use.user.score(WIS))
    if (use.amount, turns) < (scene.mystic_armor, scene.mystic_armor_turns):
        use.note(Phrase("better-ward", ally=warded.name, protection=scene.mystic_armor))
        return
    warded.set_scene(mystic_armor=use.amount, mystic_armor_turns=turns)
    use.note(Phrase("wards", ally=warded.name, protection=use.amount))


def _aura_strength(use: FeatUse, foe: Actor) -> int:
    return sum(pick.tags(Chosen.FOE) == about(Chosen.FOE, foe.sheet.kind) for pick in use.copies)


@_stage(BEFORE, Feat.AURA_D_INTIMIDATION)
def _only_the_chosen_kind(use: FeatUse) -> None:
    for foe in use.targets:
        if not _aura_strength(use, foe):
            raise use.refused(Phrase("wrong-kind", foe=foe.name))


@_stage(AFTER, Feat.AURA_D_INTIMIDATION)
def _intimidate(use: FeatUse) -> None:
    use.affected = []
    for foe in use.targets:
        strength = _aura_strength(use, foe)
        if not saves(foe, WIS, 10 + 5 * strength):
            lost = foe.play.sum(strength, 6, "energy")
            use.note(Phrase("cowed", foe=foe.name, lost=lost, penalty=strength))
            lose(foe, ENERGY, lost)
            foe.set_scene(intimidated=max(strength, foe.sheet.scene.intimidated))
            use.affected.append(foe)
    use.success = bool(use.affected)


@_stage(BEFORE, Feat.CONJURATION)
def _by_size(use: FeatUse) -> None:
    if use.user.sheet.scene.servants >= use.user.score(WIS):
        raise use.refused(Phrase("too-many-servants", who=use.user.name))
    size = use.order.size or 0
    use.energy_dice += size
    use.difficulty = (use.difficulty or 0) + 10 * size


@_stage(AFTER, Feat.CONJURATION)
def _summon(use: FeatUse) -> None:
    use.amount = max(1, (use.user.sheet.mystic_levels + 1) // 2) + len(use.copies) - 1
    use.user.set_scene(servants=use.user.sheet.scene.servants + use.success)
    use.note(Phrase("servant", level=use.amount, obeys=use.success))


@_stage(AFTER, Feat.ENTRAVES)
def _bind(use: FeatUse) -> None:
    foe = use.targets[0]
    wake_sleeper(foe)
    if use.success:
        bind(use.user, foe)
    else:
        BOUND_BY.remove(foe, use.user)
    if use.success and use.order.variant is Variant.CRUSH:
        terms = feat_terms(use.user.traits, {Tag.DAMAGE, *foe_tags(use.user, foe)})
        use.user.note_terms(terms, Tag.DAMAGE)
        use.amount = max(0, foe.play.die(6, "damage") + use.user.score(WIS) + total(terms))
        use.note(Phrase("crushes", foe=foe.name, damage=use.amount))
        lose(foe, HIT_POINTS, use.amount)


@_stage(BEFORE, Feat.FAMILIER)
def _unless_a_companion(use: FeatUse) -> None:
    if use.user.traits.familiar_is_companion:
        raise use.refused(Phrase("always-there"))


@_stage(AFTER, Feat.FAMILIER)
def _show_familiar(use: FeatUse) -> None:
    use.user.set_scene(familiar=True)


@_stage(AFTER, Feat.FORME_ANIMALE)
def _change_shape(use: FeatUse) -> None:
    user, form = use.user, use.order.choice or use.copies[0].choice
    use.amount = 0 if use.success else user.play.sum(3, 6, "damage")
    use.note(Phrase("takes-form", form=form, painful=not use.success, damage=use.amount))
    lose(user, HIT_POINTS, use.amount)
    user.set_scene(form=form)


@_stage(BEFORE, Feat.MAGIE_FIGEE)
def _room_for_a_charm(use: FeatUse) -> None:
    if len(use.user.sheet.charms) - bool(use.order.conditions.charm) >= use.user.score(WIS):
        raise use.refused(Phrase("too-many-charms", who=use.user.name))


@_stage(AFTER, Feat.MAGIE_FIGEE)
def _make_charm(use: FeatUse) -> None:
    use.amount = min(100, support_modifier(use.total if use.total is not None else 0))
    charm = Charm(modifier=use.amount, for_advantages=len(use.copies) > 1)
    use.user.change(charms=(*use.user.sheet.charms, charm))
    use.note(Phrase("charm", modifier=use.amount))


@_stage(BEFORE, Feat.RAPPEL)
def _must_have_a_mark(use: FeatUse) -> None:
    choice, marks = use.order.choice, use.user.sheet.marks
    if use.order.variant is Variant.MARK:
        checks.needed(choice, "choice", "to name the place or the person to mark")
    elif not marks or (choice and folded(choice) not in map(folded, marks)):
        raise use.refused(Phrase("no-mark", who=use.user.name))


@_stage(AFTER, Feat.RAPPEL)
def _mark_or_travel(use: FeatUse) -> None:
    user = use.user
    if use.order.variant is Variant.MARK:
        user.change(marks=(*user.sheet.marks, use.order.choice)[-max(1, user.traits.ranks(ARCANA)) :])
    elif use.success:
        GRAPPLING.set(user, [])
        BOUND_BY.set(user, [])
    else:
        use.note(Phrase("lost-in-limbo"))
        strike_down(user, Body.DEAD)


@_stage(BEFORE, Feat.STOCK_D_ENERGIE)
def _within_the_receptacle(use: FeatUse) -> None:
    sheet = use.user.sheet
    room = min(STORE_PER_RANK * use.user.traits.ranks(MEDITATION) - sheet.stored_energy, sheet.energy.current)
    most = max(0, sheet.stored_energy if use.order.variant else room)
    use.amount = most if use.order.points is None else use.order.points
    if not 0 < use.amount <= most:
        raise use.refused(Phrase("receptacle", most=most))


@_stage(AFTER, Feat.STOCK_D_ENERGIE)
def _store_or_draw(use: FeatUse) -> None:
    user, points = use.user, (use.amount or 0) * use.success
    if use.order.variant is Variant.DRAW:
        use.amount = regain(user, ENERGY, points)
        user.set_fields(stored_energy=user.sheet.stored_energy - use.amount)
    else:
        # Being prone may just have cost some of the points that were to be stored.
        use.amount = min(points, user.sheet.energy.current)
        lose(user, ENERGY, use.amount)
        user.set_fields(stored_energy=user.sheet.stored_energy + use.amount)
    use.note(Phrase("stored", points=user.sheet.stored_energy))
