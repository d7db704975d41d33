"""Magic in a round: spells, items and turning."""

from collections.abc import Sequence
from itertools import takewhile

from arbitre.engine import Phrase, Translated
from arbitre.errors import ArbitreError, NotAllowed
from arbitre.rulesets.bx.adventuring.saving_throws import roll_save
from arbitre.rulesets.bx.bounds import MAX_LEVEL
from arbitre.rulesets.bx.characters.classes import SaveCategory
from arbitre.rulesets.bx.combat.attack_input import MELEE_REACH
from arbitre.rulesets.bx.effects.afflictions import relieve
from arbitre.rulesets.bx.effects.conditions import DISABLING, MOST_CONDITIONS, ConditionKind, Element
from arbitre.rulesets.bx.effects.creature import Creature, Harm, Source
from arbitre.rulesets.bx.effects.effect import Aim, CreatureKind, Effect, is_an_attack
from arbitre.rulesets.bx.effects.inflict import can_take
from arbitre.rulesets.bx.effects.resistance import protection_bonus
from arbitre.rulesets.bx.effects.targets import (
    Reach,
    choose,
    frees_a_friend,
    is_in_the_way,
    is_wasted_on,
    unleash,
    works_on,
)
from arbitre.rulesets.bx.effects.wounds import hurt, kill
from arbitre.rulesets.bx.encounters.hit_dice import read_hit_dice
from arbitre.rulesets.bx.fights.battle import Order
from arbitre.rulesets.bx.fights.blows import reveal, touch
from arbitre.rulesets.bx.fights.combat import TOUCH, Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.fights.movement import stride
from arbitre.rulesets.bx.fights.sides import BattleSpell
from arbitre.rulesets.bx.items.item import ItemKind
from arbitre.rulesets.bx.items.use import effects_of, find_usable, reveals_its_user, spend_item
from arbitre.rulesets.bx.magic.turn_undead import (
    Turning,
    TurnUndeadInput,
    turn_undead,
    turning_cell,
    turning_column,
)
from arbitre.rulesets.bx.monsters.attacks import AttackForm
from arbitre.rulesets.bx.sheet import Character
from arbitre.rulesets.bx.shortcuts import count_spell, unchecked_copy
from arbitre.rulesets.bx.states import Deed, Standing, refuse_unable, states_among

HIT_DICE_TO_CROSS_A_WALL = 4
_DICE_FOR_A_SPELL, _DICE_FOR_A_VICTIM = 50, 5
_DOUBLY_HURT = {
    Element.FIRE: (CreatureKind.UNDEAD, CreatureKind.OF_COLD),
    Element.COLD: (CreatureKind.OF_FIRE,),
}
_ANY_TURNING = TurnUndeadInput(level=1, hit_dice="1")
_ANY_MAGIC = Harm(magical=True, weapon=True)
_THE_SPELL = Translated("the spell", "le sort")
# A spell given by its figures is aimed at one foe, or spreads over several as an area does.
_BY_FIGURES = (Effect(), Effect(area=True))


def _is_hidden(other: Fighter, caster: Fighter, effect: Effect, listed: bool, combat: Combat) -> bool:
    """An area catches the invisible beside those who are seen, or where the order says so. A wall stops magic."""
    unfelt = caster.fresh if combat.at_once else ()
    if combat.is_cut_off(caster, other) or not caster.can_aim(effect, other, unfelt):
        return True
    ends_a_wall = effect.dispels or ConditionKind.WALLED_OFF in effect.cures
    if other.has(ConditionKind.WALLED_OFF) and other is not caster and not ends_a_wall:
        return True
    if effect.aim is Aim.FOE and not effect.area and other is not caster:
        return not caster.spots(other)
    beside = (combat.sees(caster, each) for each in other.camp.fighting)
    return not (combat.sees(caster, other) or (effect.area and (listed or any(beside))))


def reach_of(caster: Fighter, order: Order | None, combat: Combat, *, slack: float = 0) -> Reach:
    """Who is within an effect's range. Friends count from where they stood when the round began."""
    listed = bool(order and order.targets)

    def reaches(effect: Effect, other: Creature) -> bool:
        assert isinstance(other, Fighter)
        if effect.outdoors and not combat.battle.outdoors:
            return False
        if (other.conditions or caster.conditions) and _is_hidden(other, caster, effect, listed, combat):
            return False
        friend = other.side == caster.side
        if effect.out_of_melee and not (friend and other.moved > 0) and combat.in_melee(other):
            return False
        if effect.meters == 0 and not friend and combat.is_screened(caster, other):
            return False
        if not combat.placed or effect.meters is None or other is caster:
            return True
        meters = effect.meters * (1 if effect.from_user else combat.scale)
        if not friend:
            return combat.gap(caster, other) <= max(MELEE_REACH, meters) + slack
        gap = abs(caster.depth + caster.moved - other.depth - other.moved)
        return gap <= max(TOUCH, meters)

    return reaches


def _still_meant(targets: Sequence[Fighter], user: Fighter, effects: Sequence[Effect]) -> list[Fighter]:
    """Its targets, but for the foes who have fled, fallen or turned to stone, unless it helps or can undo that."""
    return [
        each
        for each in targets
        if (each.present() and not each.has(ConditionKind.PETRIFIED))
        or each.side == user.side
        or all(effect.aim is Aim.ALLY for effect in effects)
        or any(works_on(each, effect, Source(_THE_SPELL, user)) for effect in effects)
    ]


def is_out_of_range(
    user: Fighter,
    order: Order,
    effects: Sequence[Effect],
    targets: Sequence[Fighter],
    combat: Combat,
    *,
    yet_to_move: bool,
) -> bool:
    """Whether none of those meant can be reached. Foes who are `yet_to_move` may come nearer first."""
    meant = _still_meant(targets, user, effects)
    if not meant:
        side = combat.foes_of(user).fighters if is_an_attack(effects) else user.camp.fighters
        meant = [each for each in side if each.present() or each is user]
    return bool(effects) and not any(
        (effect.aim is not Aim.SELF or each is user)
        and reach_of(user, order, combat, slack=stride(each, combat) * yet_to_move)(effect, each)
        for effect in effects
        for each in meant
        if each.present() or each is user or each.standing is Standing.DEAD
    )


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


def _takes_those_around(effect: Effect, on_a_foe: bool) -> bool:
    """Whether it spreads from one `target`. One that takes several foes does, unless it is stronger against one."""
    several = on_a_foe and effect.aim is Aim.FOE and effect.targets and not effect.lone_save_modifier
    return bool(several or effect.area or effect.hit_dice or effect.hit_dice_per_level)


def _aimed_at(
    named: Sequence[Fighter], user: Fighter, effects: Sequence[Effect], source: Source, combat: Combat
) -> Effect | None:
    """The effect that suits those named or, if none can take them, the first for their side that gets there."""
    foes, reaches = combat.foes_of(user).fighters, reach_of(user, user.order, combat)
    if chosen := choose(effects, source, named, user.camp.fighters, foes, reaches):
        return chosen[0]
    meant = (each for each in effects if (each.aim is Aim.FOE) == (named[0] in foes))
    return next((effect for effect in meant if any(reaches(effect, each) for each in named)), None)


def _narrowed(
    reaches: Reach,
    named: Sequence[Fighter],
    user: Fighter,
    effects: Sequence[Effect],
    source: Source,
    combat: Combat,
) -> Reach:
    """Keep an effect within its radius of one who is seen: the first named, its user, or a foe whom it could harm."""
    foes = combat.foes_of(user).fighters
    chosen = choose(effects, source, named, user.camp.fighters, foes, reaches)
    if not (chosen and (radius := chosen[0].radius)):
        return reaches
    used, caught = chosen[0], [each for each in (named or combat.everyone) if each in chosen[1]]
    if not named:
        caught.sort(
            key=lambda each: (is_wasted_on(each, used, source), each.standing is not Standing.FIGHTING)
        )
        first = user if used.aim is Aim.ALLY else combat.target_of(user)
        caught.sort(key=lambda each: each is not first)
    caught = [each for each in named[:1] if reaches(used, each)] + caught
    centre = min(caught, key=lambda each: not combat.sees(user, each))
    near: set[Creature] = {each for each in combat.everyone if combat.gap(centre, each) <= radius}
    return lambda effect, other: (not effect.radius or other in near) and reaches(effect, other)


def _is_open_to(foe: Fighter, effect: Effect, source: Source, reaches: Reach) -> bool:
    """Whether an effect could take a foe whom no order singles out, and would not be wasted on it."""
    takes = is_in_the_way(foe, effect) and works_on(foe, effect, source) and reaches(effect, foe)
    return takes and not is_wasted_on(foe, effect, source)


def _best_of(
    group: list[Fighter], effects: Sequence[Effect], source: Source, reaches: Reach
) -> list[Fighter]:
    """Those of a group of foes whom it would take with no target, or else those who still fight."""
    fighting = [each for each in group if each.standing is Standing.FIGHTING]
    open_to_it = [
        each
        for each in dict.fromkeys(fighting + group)
        if any(_is_open_to(each, effect, source, reaches) for effect in effects if effect.aim is Aim.FOE)
    ]
    return open_to_it or fighting or group


def wields_a_weapon(fighter: Fighter) -> bool:
    """Whether it strikes with more than a fist, a claw or a bite."""
    entry = fighter.kit.entry
    if fighter.monster and not (entry.weapon or entry.damage):
        return any(each.form is AttackForm.WEAPON for each in fighter.monster.attacks)
    return fighter.kit.usual.attack.armed


def _to_be_armed(friends: Sequence[Fighter], effects: Sequence[Effect], reaches: Reach) -> list[Fighter]:
    """If it enchants one weapon, the first who could strike with it and lacks it."""
    kind = ConditionKind.STRIKING
    return [
        friend
        for effect in effects[:1]
        if effect.condition and effect.condition.kind is kind
        if effect.aim is Aim.ALLY and not (effect.area or effect.targets)
        for friend in friends
        if friend.standing is Standing.FIGHTING and friend.can(Deed.MELEE) and not friend.has(kind)
        if wields_a_weapon(friend) and reaches(effect, friend)
    ][:1]


def work_magic(user: Fighter, effects: Sequence[Effect], source: Source, combat: Combat) -> None:
    """Let a spell or an item loose on its user's targets. An area around a `target` takes in those of its side."""
    if source.level and user.has(ConditionKind.ANTI_MAGIC):
        combat.play.explain("bx.condition", "sealed", spell=source.name)
        return
    if any(each.revives for each in effects):  # one who has just died is back in its own form
        combat.reshape()
    allies, reaches, target = user.camp.fighters, reach_of(user, user.order, combat), combat.target_of(user)
    foes = sorted(combat.foes_of(user).fighters, key=lambda each: each is not target)
    named = _still_meant(user.targets, user, effects)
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
        named = _best_of(named, effects, source, reaches)
    if aimed and not spreads and any(each.heal for each in effects):
        named.sort(key=lambda each: int(each.hp) - int(each.max_hp))
    if aimed or not user.targets:
        named = _to_be_armed(named if aimed else [user, *allies], effects, reaches) or named
    if user.targets and not named:  # its foe has fallen, so it goes to another, and never to a friend
        effects = [each for each in effects if each.aim is Aim.FOE] or effects
    centred = aimed and (spreads or len(user.targets) == 1)
    if user.spell and not user.order and target and target.present():
        centred = any(each.aim is Aim.FOE for each in effects)
        named = [target] * centred
    effect = _aimed_at(named, user, effects, source, combat) if centred and named else None
    several = not user.order and user.spell is not None and user.spell.targets > 1
    if effect and (several or _takes_those_around(effect, named[0] in foes)):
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
        effects = sorted(effects, key=lambda each: not _is_open_to(target, each, source, reaches))
    if combat.placed and any(each.radius for each in effects) and not (user.order and user.order.targets):
        reaches = _narrowed(reaches, named, user, effects, source, combat)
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
    chosen = choose(helps, Source(_THE_SPELL, user), user.targets, allies, (), reaches)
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
        if not ((foe.conditions or caster.conditions) and _is_hidden(foe, caster, effect, False, combat))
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
        play.explain("bx.effect", "unaffected", who=foe.label, cause=_THE_SPELL)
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


def is_within_power(cleric: Fighter, undead: Fighter) -> bool:
    """Whether a cleric has any chance of turning it."""
    return turning_cell(cleric.level(), read_hit_dice(undead.hit_dice())) is not None


def _resistance_to_turning(undead: Fighter) -> tuple[int, float]:
    return turning_column(read_hit_dice(undead.hit_dice())), undead.nature.hit_dice


def undead_facing(cleric: Fighter, combat: Combat) -> list[Fighter]:
    """The undead of one kind that it would turn: its target's, or else the easiest to turn.

    If none of those named is known to be undead, one that has only hit dice is taken for it.
    A helpless one cannot flee, but can be destroyed.
    """
    meant = [each for each in cleric.targets if each.side != cleric.side]
    named = [each for each in meant if each.standing is Standing.FIGHTING] + [
        each
        for each in meant
        if each.helpless() and turning_cell(cleric.level(), read_hit_dice(each.hit_dice())) == "D"
    ]
    facing = [
        each for each in named or combat.foes_of(cleric).fighting if not combat.is_cut_off(cleric, each)
    ]
    undead = [each for each in facing if CreatureKind.UNDEAD in each.nature.kinds]
    undead = undead or [each for each in facing if named and each.entry.hit_dice]
    if not undead:
        return []
    target = None if named else combat.target_of(cleric)
    if target and target in undead and is_within_power(cleric, target):
        undead.sort(key=lambda each: each is not target)
        weakest = target
    else:
        weakest = min(undead, key=_resistance_to_turning)
    others = combat.foes_of(cleric).fighting if named else ()
    alike = [
        each
        for each in others
        if each.monster and each.monster == weakest.monster and not combat.is_cut_off(cleric, each)
    ]
    return [each for each in dict.fromkeys(undead + alike) if each.hit_dice() == weakest.hit_dice()]


def turn(cleric: Fighter, combat: Combat) -> None:
    """Turn undead. Those turned are routed."""
    play, undead = combat.play, undead_facing(cleric, combat)
    play.explain("bx.turn-undead", "named", who=cleric.label, any=bool(undead))
    result = None
    if undead:
        if cleric.targets and not set(cleric.targets).intersection(undead):
            target, foe = cleric.targets[0].label, undead[0].label
            play.explain("bx.round-actions", "other-target", who=cleric.label, target=target, foe=foe)
        level, hit_dice = cleric.level(), undead[0].hit_dice()
        attempt = unchecked_copy(_ANY_TURNING, level=level, hit_dice=hit_dice, count=len(undead))
        result = turn_undead.rule(attempt, play)
        cleric.turning_failed = not result.affected
    affected = undead[: result.affected] if result else []
    combat.dice_left -= 4
    combat.deeds.append(Phrase("turns", who=cleric.label, success=bool(affected)))
    for each in affected:
        if result and result.outcome is Turning.DESTROYED:
            kill(each, play)
        else:
            each.stand(Standing.ROUTED)
            play.explain("bx.effect", "removed", who=each.label)
