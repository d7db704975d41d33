"""Magic in a round: spells, items and turning."""

from collections.abc import Sequence
from itertools import takewhile

from arbitre.engine import Phrase, Translated
from arbitre.errors import ArbitreError, NotAllowed
from arbitre.rulesets.bx.adventuring.saving_throws import roll_save
from arbitre.rulesets.bx.bounds import MAX_LEVEL
from arbitre.rulesets.bx.characters.classes import SaveCategory
from arbitre.rulesets.bx.effects.afflictions import relieve
from arbitre.rulesets.bx.effects.conditions import DISABLING, MOST_CONDITIONS, ConditionKind, Element
from arbitre.rulesets.bx.effects.creature import Creature, Harm, Source
from arbitre.rulesets.bx.effects.effect import Aim, CreatureKind, Effect, is_an_attack
from arbitre.rulesets.bx.effects.inflict import can_take
from arbitre.rulesets.bx.effects.resistance import protection_bonus
from arbitre.rulesets.bx.effects.targets import (
    choose,
    frees_a_friend,
    is_in_the_way,
    is_wasted_on,
    unleash,
)
from arbitre.rulesets.bx.effects.wounds import hurt, kill
from arbitre.rulesets.bx.fights.battle import Order
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.fights.round.aiming import (
    THE_SPELL,
    aimed_at,
    best_of,
    is_hidden,
    is_open_to,
    is_out_of_range,
    narrowed,
    reach_of,
    still_meant,
    takes_those_around,
    to_be_armed,
)
from arbitre.rulesets.bx.fights.round.blows import reveal, touch
from arbitre.rulesets.bx.fights.sides import BattleSpell
from arbitre.rulesets.bx.items.item import ItemKind
from arbitre.rulesets.bx.items.use import effects_of, find_usable, reveals_its_user, spend_item
from arbitre.rulesets.bx.sheet import Character
from arbitre.rulesets.bx.shortcuts import count_spell
from arbitre.rulesets.bx.states import Deed, Standing, refuse_unable, states_among

HIT_DICE_TO_CROSS_A_WALL = 4
_DICE_FOR_A_SPELL, _DICE_FOR_A_VICTIM = 50, 5
_DOUBLY_HURT = {
    Element.FIRE: (CreatureKind.UNDEAD, CreatureKind.OF_COLD),
    Element.COLD: (CreatureKind.OF_FIRE,),
}
_ANY_MAGIC = Harm(magical=True, weapon=True)
# A spell given by its figures is aimed at one foe, or spreads over several as an area does.
_BY_FIGURES = (Effect(), Effect(area=True))


def cross_walls(fighters: Sequence[Fighter], combat: Combat) -> None:
    """Strong creatures come through a wall of fire or ice, as soon as nothing else keeps them down."""
    for fighter in fighters:
        wall = fighter.has(ConditionKind.WALLED_OFF) if fighter.conditions else None
        if wall and wall.element in _DOUBLY_HURT and fighter.nature.hit_dice >= HIT_DICE_TO_CROSS_A_WALL:
            if fighter.kept_down or any(map(fighter.has, DISABLING - {wall.kind})):
                continue
            relieve(fighter, [wall], combat.play)
            times = 1 if fighter.nature.kinds.isdisjoint(_DOUBLY_HURT[wall.element]) else 2
            harm = Harm(wall.element, magical=True, dice=1)
            hurt(fighter, times * combat.play.die(6, "damage"), harm, combat.play)
            _let_drop({wall.by}, combat)


def _keepers(combat: Combat) -> set[str | None]:
    """The names of those who keep up a condition on someone."""
    return {ill.by for each in combat.everyone for ill in each.conditions}


def _let_drop(names: set[str | None], combat: Combat) -> None:
    """Those of these casters whose spell holds no one any more stop concentrating, and so are free to act."""
    idle = names - _keepers(combat)
    for caster in combat.everyone:
        if caster.name in idle and (kept_up := caster.has(ConditionKind.CONCENTRATING)):
            relieve(caster, [kept_up], combat.play)


def work_magic(user: Fighter, effects: Sequence[Effect], source: Source, combat: Combat) -> None:
    """Let a spell or an item loose on its user's targets. An area around a `target` takes in those of its side."""
    if source.level and user.has(ConditionKind.ANTI_MAGIC):
        combat.play.explain("bx.condition", "sealed", spell=source.name)
        return
    if any(each.revives for each in effects):  # one who has just died is back in its own form
        combat.reshape()
    allies, reaches, target = user.camp.fighters, reach_of(user, user.order, combat), combat.target_of(user)
    foes = sorted(combat.foes_of(user).fighters, key=lambda each: each is not target)
    named = still_meant(user.targets, user, effects)
    if not user.order:  # unbidden, it leaves alone a foe who is out of the fight by now
        named = [each for each in named if each.standing is Standing.FIGHTING or each.side == user.side]
    gone = [each.label for each in dict.fromkeys(user.targets) if each not in named]
    if gone and effects and user.order and (user.order.targets or not named):
        combat.play.explain("bx.effect", "spared", who=gone, cause=source.name)
    aimed, spreads = bool(user.order and user.order.target), any(each.area for each in effects)
    if user.order and combat.already_won and is_an_attack(effects) and not (named or spreads):
        named = [each for each in foes if each.helpless()]
        named = [each for each in named if not all(is_wasted_on(each, one, source) for one in effects)]
    if aimed and named and named[0] in foes and any(each.aim is Aim.FOE for each in effects):
        named = best_of(named, effects, source, reaches)
    if aimed and not spreads and any(each.heal for each in effects):
        named.sort(key=lambda each: int(each.hp) - int(each.max_hp))
    if aimed or not user.targets:
        named = to_be_armed(named if aimed else [user, *allies], effects, reaches) or named
    if user.targets and not named:  # its foe has fallen, so it goes to another, and never to a friend
        effects = [each for each in effects if each.aim is Aim.FOE] or effects
    centred = aimed and (spreads or len(user.targets) == 1)
    if user.spell and not user.order and target and target.present():
        centred = any(each.aim is Aim.FOE for each in effects)
        named = [target] * centred
    effect = aimed_at(named, user, effects, source, combat) if centred and named else None
    several = not user.order and user.spell is not None and user.spell.targets > 1
    if effect and (several or takes_those_around(effect, named[0] in foes)):
        effects, centre, side = [effect], named[0], named[0].camp.fighters
        around = side[centre.place + 1 :] + side[: centre.place] if several else side
        if effect.aim is not Aim.ALLY and not effect.radius:  # only a burst turns on its user
            around = [
                each for each in (combat.everyone if effect.aim is Aim.ALL else around) if each is not user
            ]
        if effect.targets and not several:  # its numbers go first to those on whom they would tell
            around = sorted(around, key=lambda each: is_wasted_on(each, effect, source))
        named += [each for each in around if each not in named and is_in_the_way(each, effect)]
    if target and not named and is_an_attack(effects):
        effects = sorted(effects, key=lambda each: not is_open_to(target, each, source, reaches))
    if combat.placed and any(each.radius for each in effects) and not (user.order and user.order.targets):
        reaches = narrowed(reaches, named, user, effects, source, combat)
    count_spell(len(combat.everyone), combat.play)
    combat.dice_left -= _DICE_FOR_A_SPELL + _DICE_FOR_A_VICTIM * len(foes)

    def touches(victim: Creature) -> bool:
        assert isinstance(victim, Fighter)
        return touch(user, victim, combat)

    keepers = _keepers(combat) | {user.name}
    unleash(effects, source, named, allies, foes, combat.play, reaches=reaches, touches=touches)
    _let_drop(keepers, combat)
    cross_walls(foes, combat)
    combat.reshape(but_the_dead=combat.at_once)  # who have yet to strike, in the form that they had
    combat.note_powers()


def is_a_help(user: Fighter, effects: Sequence[Effect], combat: Combat) -> bool:
    """Whether magic that names no foe is for a friend. With no target, a use against foes hides those after it."""
    if all(each.aim in (Aim.ALLY, Aim.SELF) for each in effects):
        return True
    allies, reaches = user.camp.fighters, reach_of(user, user.order, combat)
    meant = effects if user.targets else takewhile(lambda each: each.aim is Aim.ALLY, effects)
    helps = [each for each in meant if each.aim is Aim.ALLY]
    chosen = choose(helps, Source(THE_SPELL, user), user.targets, allies, (), reaches)
    return bool(chosen) or any(frees_a_friend(each, allies, reaches) for each in effects)


def source_of(caster: Fighter, name: str | Translated) -> Source:
    """A spell of this caster's. A monster casts at the level of its hit dice."""
    return Source(name, caster, min(MAX_LEVEL, caster.level()))


def cast(caster: Fighter, spoiled: bool, combat: Combat) -> None:
    """Cast the declared spell, or lose it if it is `spoiled`. Either way it is spent."""
    play, named, spell = combat.play, caster.casting, None if caster.order else caster.spell
    if named:
        caster.remember(named.spent_from(caster.memory))
    if spoiled or not (combat.at_once or caster.can(Deed.CAST)):
        why = "named" if caster.struck else "failed-save" if caster.failed_a_save else "unable"
        play.explain("bx.spell-interruption", why, who=caster.label)
        combat.deeds.append(Phrase("loses-spell", who=caster.label))
    elif named:
        play.explain("bx.cast-spell", "by-name", who=caster.label, spell=named.called())
        combat.deeds.append(Phrase("casts", who=caster.label, spell=named.called()))
        reveal(caster, play)
        if not caster.has(ConditionKind.ANTI_MAGIC):
            named.explain_what_is_left(play)
        work_magic(caster, named.effects(), source_of(caster, named.called()), combat)
    elif spell:
        play.explain("bx.cast-spell", "named", who=caster.label)
        reveal(caster, play)
        _cast_by_its_figures(caster, spell, combat)
    if spell:
        caster.drop_spell()
    caster.action = caster.stats.usual_action


def _cast_by_its_figures(caster: Fighter, spell: BattleSpell, combat: Combat) -> None:
    target = combat.target_of(caster)
    foes = [
        foe
        for foe in combat.foes_of(caster).fighters
        if foe.standing is Standing.FIGHTING
        or (foe is target and foe.standing is Standing.DISABLED and not foe.has(ConditionKind.PETRIFIED))
    ]
    effect = _BY_FIGURES[spell.targets > 1]
    reached = [
        foe
        for foe in foes
        if not ((foe.conditions or caster.conditions) and is_hidden(foe, caster, effect, False, combat))
    ]
    if target and reached and target in foes and target not in reached:
        combat.play.explain(
            "bx.round-actions", "other-target", who=caster.label, target=target.label, foe=reached[0].label
        )
    foes = reached
    combat.dice_left -= caster.stats.most_dice
    start = foes.index(target) if target and target in foes else 0
    damage = max(0, combat.play.roll(spell.damage, "damage")) if spell.damage and foes else None
    for foe in (foes[start:] + foes[:start])[: spell.targets]:
        _strike_with_spell(caster, spell, damage, foe, combat)


def _strike_with_spell(
    caster: Fighter, spell: BattleSpell, damage: int | None, foe: Fighter, combat: Combat
) -> None:
    play, saved = combat.play, False
    if foe.has(ConditionKind.ANTI_MAGIC) or caster.has(ConditionKind.ANTI_MAGIC):
        play.explain("bx.effect", "unaffected", who=foe.label, cause=THE_SPELL)
        return
    if spell.save:
        wisdom = 0 if spell.save is SaveCategory.BREATH else foe.nature.against_magic
        bonus = wisdom + protection_bonus(foe, spell.save, None, caster.nature)
        save = roll_save(foe.nature.saves.against(spell.save), bonus, play, damage=damage)
        saved, damage = save.success, save.damage_taken
        foe.failed_a_save |= not saved
    struck = foe.struck or not (saved or damage is None)
    if damage is not None:
        play.explain("bx.cast-spell", "wounds", who=foe.label, damage=damage)
        hurt(foe, damage, _ANY_MAGIC, play)
    foe.struck = struck
    if spell.disables and not saved and foe.present() and not foe.kept_down:
        foe.stand(Standing.DISABLED)
        foe.kept_down = True
        play.explain("bx.cast-spell", "disables", who=foe.label)


def _comes_too_late(user: Fighter, effects: Sequence[Effect]) -> bool:
    """Whether it is meant only for friends who are dead or turned to stone, and could do nothing for them."""
    return bool(user.targets and effects) and all(
        each.side == user.side
        and each is not user
        and (not each.hp or each.has(ConditionKind.PETRIFIED))
        and not any(effect.area or can_take(effect, each) for effect in effects)
        for each in user.targets
    )


def use_item(user: Fighter, combat: Combat) -> None:
    """Use the item that the order names. Unlike a spell, it cannot be interrupted."""
    order, play = user.order, combat.play
    assert order
    # Where both sides act at once, one who has just been struck down or hindered still uses it.
    now, hindered = user.as_sheet(), not can_use_item(user)
    able = now.changed(hp=max(1, now.hp), conditions=()) if hindered else now
    try:
        effects, ruined = item_effects(user, able, order), False
    except ArbitreError:  # the blast that killed its owner has destroyed it
        assert user.entry.character
        able = user.entry.character.changed(conditions=())
        effects, ruined = item_effects(user, able, order), True
    too_far = is_out_of_range(user, order, effects, user.targets, combat, yet_to_move=False)
    if too_far or _comes_too_late(user, effects) or (hindered and not combat.at_once):
        play.explain("bx.orders", "lapsed", who=user.label)
        return
    sheet, source, effects, shown = spend_item(
        able,
        _place_of_item(user, able, order, user.targets),
        play,
        power=order.power,
        use=order.use,
        form=order.form,
    )
    after = now if ruined else sheet
    if hindered and not ruined:
        conditions = (now.conditions + sheet.conditions * bool(now.hp))[:MOST_CONDITIONS]
        after = sheet.changed(hp=min(now.hp, sheet.hp), conditions=conditions)
    user.take_sheet(after)
    user.conditions = after.conditions
    combat.deeds.append(Phrase("uses", who=user.label, what=shown))
    if not sheet.hp:
        kill(user, play)
        return
    if reveals_its_user(source, effects):
        reveal(user, play)
    work_magic(user, effects, source._replace(user=user), combat)


def _place_of_item(user: Fighter, sheet: Character, order: Order, targets: Sequence[Fighter]) -> int:
    return find_usable(sheet, order.item or "", order.power, on_others=bool(targets) and user not in targets)


def item_effects(
    user: Fighter, sheet: Character, order: Order, targets: Sequence[Fighter] | None = None
) -> tuple[Effect, ...]:
    """What the item that an order names would let loose on these `targets`, or its user's. Refuses one unusable."""
    item = sheet.items[_place_of_item(user, sheet, order, user.targets if targets is None else targets)]
    effects = effects_of(sheet, item, order.power, order.use, order.form)
    states = states_among(user.entry.circumstances)
    if item.kind is ItemKind.SCROLL:
        refuse_unable(Deed.LOOK_AT_SCROLL, states)
    if is_an_attack(effects):
        refuse_unable(Deed.MELEE, states)
    return effects


def can_use_item(user: Fighter) -> bool:
    """Whether its state still lets it use the item that its order names."""
    assert user.order
    try:
        item_effects(user, user.as_sheet(), user.order)
    except NotAllowed:
        return False
    return True
