"""Attacks in a round: whom they fall on, what conditions change of them, and what follows a hit."""

from dataclasses import replace
from functools import partial

from arbitre.engine import Play
from arbitre.rulesets.bx.characters.equipment import WEAPONS, Weapon
from arbitre.rulesets.bx.combat.attack_input import MELEE_REACH, USUAL_DAMAGE, Range
from arbitre.rulesets.bx.combat.attack_modifiers import RANGE_MODIFIERS
from arbitre.rulesets.bx.combat.attacker import Attack, under_conditions
from arbitre.rulesets.bx.combat.defense import Defense, armor_class_under, harms
from arbitre.rulesets.bx.combat.strike import Roll, damage_of_hit, roll_to_hit
from arbitre.rulesets.bx.effects.afflictions import relieve
from arbitre.rulesets.bx.effects.conditions import Condition, Element, haste_of
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.creature import Harm, Source
from arbitre.rulesets.bx.effects.effect import CreatureKind
from arbitre.rulesets.bx.effects.inflict import can_take
from arbitre.rulesets.bx.effects.resistance import is_warded
from arbitre.rulesets.bx.effects.targets import HINDERING, is_wasted_on
from arbitre.rulesets.bx.effects.wounds import hurt, kill, set_alight
from arbitre.rulesets.bx.fights.combat import TOUCH, Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.fights.round.foes import choose_foe, foes_within, idle, range_of, within
from arbitre.rulesets.bx.fights.sides import RUNNING, Action
from arbitre.rulesets.bx.fights.stats import DICE_FOR_A_BLOW, Stats, missile_of, range_of_shot
from arbitre.rulesets.bx.items.item import arms_for, in_use
from arbitre.rulesets.bx.items.use import after_attack
from arbitre.rulesets.bx.magic.spells import SPELLS
from arbitre.rulesets.bx.monsters.attacks import AttackForm, Eyes, MonsterAttack
from arbitre.rulesets.bx.monsters.immunities import ignores, is_harmed
from arbitre.rulesets.bx.monsters.specials import (
    after_attacks,
    after_hit,
    attack_bonus,
    blows_left,
    can_make,
    displacement,
    gaze_modifiers,
    take_turn,
    weapon_bonus,
)
from arbitre.rulesets.bx.states import Deed, Standing

# What is not counted die by die: the save and the duration that may follow a monster's power.
_DICE_FOR_A_VICTIM = 3
# A torch deals it 1d4, even where weapons have no die of their own.
_MOULD = "yellow-mould"
_SURE_HIT = Roll(0, 0, 0, 0, True)
_HELPLESS = Defense(0, helpless=True)
_HARMS = {
    (magical, silver, missile): Harm(magical=magical, silver=silver, missile=missile, weapon=True)
    for magical in (False, True)
    for silver in (False, True)
    for missile in (False, True)
}


def _explain_attack(attacker: Fighter, foe: Fighter, roll: Roll, play: Play) -> None:
    play.explain(
        "bx.attack-roll", "named", who=attacker.label, foe=foe.label,
        face=roll.face, modifier=roll.modifier, needed=roll.needed, hit=roll.hit,
    )  # fmt: skip


def _bane(attacker: Fighter, foe: Fighter) -> int:
    """What a magic weapon adds against this kind of foe, over its usual bonus."""
    sheet, monster, weapon = attacker.sheet, foe.monster, attacker.stats.weapon
    if not (sheet and sheet.items and monster) or attacker.entry.weapon_bonus:
        return 0
    words = [
        monster.id or monster.name,
        monster.people(),
        *monster.kinds,
        *["regenerating"] * bool(monster.regeneration),
    ]
    return sheet.enchantment(weapon, words) - sheet.enchantment(weapon)


def attack_now(attacker: Fighter, foe: Fighter, attack: Attack, bonus: int) -> Attack:
    """An attack, with what conditions on either side change of it."""
    bane = _bane(attacker, foe) if foe.monster and attacker.sheet else 0
    if foe.conditions:
        bonus -= is_warded(foe, attacker)
    if foe.monster:
        bonus += bane - (foe.monster.displacement and displacement(foe, attacker))
    if foe.sheet and foe.sheet.items and not attack.missile:
        bonus -= max((item.displacement for item in in_use(foe.sheet.items)), default=0)
    if attacker.eyes is not Eyes.OPEN or foe.eyes is not Eyes.OPEN:
        bonus += gaze_modifiers(attacker, foe)[0] + gaze_modifiers(foe, attacker)[1]
    if bonus or bane:
        attack = replace(attack, to_hit=attack.to_hit + bonus, to_damage=attack.to_damage + bane)
    return under_conditions(attack, attacker.conditions) if attacker.conditions else attack


def _defense_now(attacker: Fighter, foe: Fighter, missile: bool, combat: Combat) -> Defense:
    defense = foe.stats.defense
    if foe.standing is Standing.DISABLED and not missile and foe.helpless():
        combat.play.explain("bx.helpless-target", "named", who=attacker.label, foe=foe.label)
        return _HELPLESS
    if foe.conditions:
        rings = foe.sheet.magic_protection() if foe.sheet and foe.sheet.items and not foe.form else 0
        armor_class = armor_class_under(defense.armor_class, foe.conditions, missile=missile, rings=rings)
        unshielded = armor_class_under(
            defense.armor_class + defense.shield, foe.conditions, missile=missile, rings=rings
        )
        defense = defense._replace(armor_class=armor_class, shield=unshielded - armor_class)
    if foe.action in RUNNING and _turns_its_back(foe, missile, combat):
        return defense._replace(retreating=True)
    return defense


def _turns_its_back(fugitive: Fighter, missile: bool, combat: Combat) -> bool:
    """Whether one who means to run is retreating from a melee. A shot at one who was already clear gains nothing."""
    if combat.is_surprised(fugitive.side) or not fugitive.can(Deed.MOVE):
        return False
    return not missile or fugitive.broke_off or combat.gap_to_foes(fugitive) <= MELEE_REACH


def _replace_condition(fighter: Fighter, old: Condition, **changes: object) -> None:
    new = old.model_copy(update=changes)
    fighter.conditions = tuple(new if each is old else each for each in fighter.conditions)
    fighter.fresh[:] = [new if each is old else each for each in fighter.fresh]


def reveal(fighter: Fighter, play: Play) -> None:
    """An attack or a spell ends invisibility."""
    relieve(fighter, [each for each in fighter.conditions if each.kind is Kind.INVISIBLE], play)


def _break_ward(attacker: Fighter, ward: Condition, play: Play) -> None:
    """A ward that is cast on an area breaks for all who share it."""
    spell = SPELLS.find(ward.cause) if ward.cause else None
    shared = spell and any(effect.area for effect in spell.effects)
    for friend in attacker.camp.fighters if shared else [attacker]:
        for each in friend.conditions:
            if each.kind is Kind.WARDED and each.cause == ward.cause:
                _replace_condition(friend, each, kind=Kind.WARD_BROKEN)
    play.explain("bx.condition", "ward-broken", who=attacker.label)


def aim(attacker: Fighter, foe: Fighter, attack: Attack, combat: Combat) -> Roll | None:
    """Make the attack roll, and give it if it hits. A hit that takes no roll has a face of 0."""
    play = combat.play
    if attacker.conditions:
        reveal(attacker, play)
        ward = attacker.has(Kind.WARDED)
        if ward and not attack.missile and CreatureKind.ENCHANTED in foe.nature.kinds:
            _break_ward(attacker, ward, play)
    if foe.conditions and (images := foe.has(Kind.MIRRORED)):
        play.explain("bx.condition", "image", who=attacker.label, foe=foe.label, left=images.count - 1)
        if images.count > 1:
            _replace_condition(foe, images, count=images.count - 1)
        else:
            relieve(foe, [images], play)
        return None
    if foe.monster and foe.monster.armor_class is None and foe.kit.entry.armor_class is None:
        play.explain("bx.helpless-target", "named", who=attacker.label, foe=foe.label)
        return _SURE_HIT
    roll = roll_to_hit(attack, _defense_now(attacker, foe, attack.missile, combat), play)
    if roll is None:
        return _SURE_HIT
    combat.dice_left -= 1
    play.explain_later(_explain_attack, attacker, foe, roll)
    return roll if roll.hit else None


def _slays_sleeper(attacker: Fighter, foe: Fighter, harm: Harm) -> bool:
    weapon = attacker.stats.weapon
    bladed = weapon is not None and "blunt" not in WEAPONS[weapon].qualities and weapon is not Weapon.TORCH
    if harm.missile or not (bladed and foe.has(Kind.ASLEEP)):
        return False
    return not foe.monster or is_harmed(foe.monster, harm._replace(mighty=attacker.is_mighty()))


def _glances_off(foe: Fighter, attack: Attack, form: AttackForm = AttackForm.WEAPON) -> bool:
    """Whether it is a small missile that would do nothing at all, and so bring no venom."""
    small = attack.missile and not attack.magical and form is not AttackForm.ROCK
    return small and bool(foe.has(Kind.MISSILE_PROOF))


def _burns(attacker: Fighter, weapon: Weapon | None, foe: Fighter) -> bool:
    """Whether it strikes with fire. Against one whom that cannot hurt, a flaming weapon is one like any other."""
    items = attacker.sheet.items if attacker.sheet else ()
    if not (items and any(item.flaming for item in arms_for(weapon, items))):
        return weapon is Weapon.TORCH
    return not (foe.monster and ignores(foe.monster, Element.FIRE, magical=True))


def _defense_against(weapon: Weapon | None, foe: Fighter) -> Defense:
    """A torch needs no magic against a monster that is open to fire."""
    if weapon is Weapon.TORCH and foe.monster and Element.FIRE in foe.monster.harmed_only_by:
        return foe.stats.defense._replace(immunity=foe.kit.entry.immunity)
    return foe.stats.defense


def can_wound(attacker: Fighter, foe: Fighter, stats: Stats | None = None) -> bool:
    """Whether a hit with the weapon in hand, or with those `stats`, would wound."""
    stats = stats or attacker.stats
    blow = under_conditions(stats.attack, attacker.conditions) if attacker.conditions else stats.attack
    return not _glances_off(foe, blow) and _gets_through(attacker, foe, blow, stats.weapon)


def _gets_through(attacker: Fighter, foe: Fighter, blow: Attack, weapon: Weapon | None) -> bool:
    """Whether a hit gets past a named monster's immunities."""
    if not foe.monster:
        return True
    harm = _HARMS[blow.magical, blow.silver, blow.missile]
    if _burns(attacker, weapon, foe):
        harm = harm._replace(element=Element.FIRE)
    immunity = _defense_against(weapon, foe).immunity
    enchanted = blow.magical or blow.mighty
    return harms(immunity, silver=blow.silver, magical=enchanted) and is_harmed(foe.monster, harm)


def _ready_for(blow: MonsterAttack, me: Fighter) -> Attack:
    """A monster's figures for one of its blows or shots."""
    ready, kit = me.stats.attack, me.kit if blow.form is AttackForm.WEAPON else me.kit.without_its_weapon
    if blow.meters or ready.missile or kit is not me.kit:
        ready = kit.stats(Action.MISSILE if blow.meters else Action.MELEE).attack
    return replace(ready, armed=False) if me.conditions and blow.form is not AttackForm.WEAPON else ready


def _tells_on(blow: MonsterAttack, ready: Attack, me: Fighter, foe: Fighter) -> bool:
    """Whether a monster's blow would do anything to a foe, by its damage or by what rides on it."""
    assert me.monster
    ready = under_conditions(ready, me.conditions) if me.conditions else ready
    if _glances_off(foe, ready, blow.form):
        return False
    if blow.damage and _gets_through(me, foe, ready, None):
        return True
    source = Source(me.monster.worded(), me, magical=False)
    already = HINDERING.intersection(each.kind for each in foe.conditions)
    effects = (each.effect for each in blow.riders)
    effects = (
        each for each in effects if each.damage or not (each.condition and each.condition.kind in already)
    )
    return any(can_take(effect, foe) and not is_wasted_on(foe, effect, source) for effect in effects)


def is_of_use(me: Fighter, forced: Fighter | None, combat: Combat, blow: MonsterAttack) -> bool:
    """Whether a monster's blow would tell on its target or, with none in reach, on any foe who is."""
    reach, target = blow.meters * combat.scale, forced or combat.target_of(me)
    aimed = target and target.present() and (forced or within(me, target, reach, combat))
    foes = [target] if target and aimed else foes_within(me, reach, combat) or combat.prey_of(me)
    return any(_tells_on(blow, _ready_for(blow, me), me, foe) for foe in foes)


def _wound(attacker: Fighter, foe: Fighter, attack: Attack, dice: str, combat: Combat) -> None:
    play, subdual = combat.play, attack.can_subdue and attacker.camp.entry.subduing
    weapon = attacker.stats.weapon
    defense, burns = _defense_against(weapon, foe), _burns(attacker, weapon, foe)
    if weapon is Weapon.TORCH and foe.monster and foe.monster.id == _MOULD and dice == USUAL_DAMAGE:
        dice = WEAPONS[weapon].damage
    damage = damage_of_hit(attack, dice, defense, play)
    if damage is None:
        if burns:
            set_alight(foe, play)
        return
    harm = _HARMS[attack.magical, attack.silver, attack.missile]
    if burns:
        harm = harm._replace(element=Element.FIRE)
    if foe.conditions and not subdual and _slays_sleeper(attacker, foe, harm):
        play.explain("bx.condition", "slain-asleep", who=foe.label)
        healing = foe.monster and foe.monster.regeneration
        kill(foe, play, for_good=bool(healing and harm.element in healing.stopped_by))
        return
    hurt(foe, damage, harm, play, subdual=subdual)


def range_bonus(attacker: Fighter, foe: Fighter, combat: Combat) -> int:
    weapon = attacker.stats.weapon
    if not (combat.placed and weapon and attacker.stats.attack.missile) or attacker.entry.range:
        return 0
    ends = zip(Range, WEAPONS[weapon].reach, strict=True)
    band = next((band for band, end in ends if combat.gap(attacker, foe) <= end * combat.scale), Range.LONG)
    if RANGE_MODIFIERS[band]:
        combat.play.explain("bx.missile-range", band=band, modifier=RANGE_MODIFIERS[band])
    return RANGE_MODIFIERS[band]


def attack(attacker: Fighter, combat: Combat, *, foe: Fighter | None = None) -> None:
    """Make each of a fighter's attacks, at `foe` if that is forced on it."""
    stats, times = attacker.stats, haste_of(attacker.conditions) if attacker.conditions else 1
    if attacker.monster and not (attacker.kit.entry.damage or stats.weapon):
        _monster_attacks(attacker, times, foe, combat)
        return
    reach = range_of(stats.weapon, combat) if stats.attack.missile else 0
    hurts = can_wound if combat.has_immune else None
    for dice in stats.damage_dice * times:
        victim = foe or choose_foe(attacker, reach, combat, hurts)
        if victim is None or not victim.present():
            idle(attacker, combat)
            return
        bonus = range_bonus(attacker, victim, combat) + (
            weapon_bonus(attacker, victim) if attacker.monster else 0
        )
        blow = attack_now(attacker, victim, attacker.stats.attack, bonus)
        if aim(attacker, victim, blow, combat):
            victim.struck = True
            if _glances_off(victim, blow):
                combat.play.explain("bx.invulnerability", "immune")
            else:
                _wound(attacker, victim, blow, dice.text, combat)
            combat.dice_left -= dice.dice
        if attacker.sheet and attacker.sheet.items:
            after = after_attack(attacker.sheet, stats.weapon, combat.play)
            if after is not attacker.sheet:
                attacker.sheet = after
                attacker.take_sheet(attacker.as_sheet())


def _wanted(me: Fighter, combat: Combat) -> AttackForm | None:
    """The attack that a monster has declared, unless it is a shot and the foe is upon it."""
    assert me.monster
    wanted = me.ordered_attack()
    if me.action is Action.MISSILE and me.action is (me.order.action if me.order else me.plan):
        return wanted or missile_of(me.monster)
    if wanted and range_of_shot(me.monster, wanted) and combat.is_too_close(me):
        combat.play.explain("bx.orders", "caught", who=me.label)
        return None
    return wanted


def _in_its_path(me: Fighter, wanted: AttackForm | None, combat: Combat) -> list[Fighter]:
    """Whom a monster's alternatives may fall on: its target first, or just those whom its order lists."""
    assert me.monster
    listed = me.order and me.order.targets and me.targets
    if listed and any(each.power and each.power.form is wanted for each in me.monster.alternatives):
        foes = [each for each in me.targets if each.present() and each is not me]
    else:
        target = combat.target_of(me)
        side = target.camp if target and target.present() else combat.foes_of(me)
        foes = [each for each in side.fighters if each.present() and each is not me]
        foes.sort(key=lambda each: (each is not target, each.standing is not Standing.FIGHTING))
    combat.dice_left -= _DICE_FOR_A_VICTIM * len(foes)
    return combat.open_to(me, foes)


def _is_kept_off(me: Fighter, combat: Combat) -> bool:
    """Whether all the foes at hand are hidden or warded from its blows."""
    front = combat.foes_of(me).front
    at_hand = [foe for foe in front if not combat.placed or combat.gap(me, foe) <= MELEE_REACH]
    return bool(at_hand) and not (foes_within(me, 0, combat) or combat.mark_of(me))


def _monster_attacks(me: Fighter, times: int, forced: Fighter | None, combat: Combat) -> None:
    play, foes, gaps = combat.play, combat.sides[1 - me.side].fighters, combat.gaps_of(me)
    wanted = _wanted(me, combat) if me.order or me.plan else None
    meant: list[Fighter] = []
    around = combat.open_to_holds(me)
    if forced:
        foes, gaps = [forced], gaps._replace(nearest=0)
    elif me.monster and me.monster.alternatives:
        foes = _in_its_path(me, wanted, combat)
        if not wanted and _is_kept_off(me, combat):  # it has its powers left, and its shots if there is room
            gaps = gaps._replace(nearest=float("inf") if combat.is_too_close(me) else TOUCH)
        if target := combat.target_of(me):
            listed = bool(me.order and me.order.targets)
            meant = [each for each in me.targets if (listed or each.present()) and each is not me] or [target]
    used = me.state.used
    before = combat.hp_at_once
    able = [each for each in before if each.side == me.side] if before else me.camp.fighting
    hp = before.get(me, me.hp)
    blows = take_turn(
        me,
        able,
        foes,
        gaps,
        play,
        wanted=wanted,
        meant=meant,
        around=around,
        of_use=partial(is_of_use, me, forced, combat),
        ran=me.moved,
        hp=hp,
        times=times,
    )
    if me.conditions and me.state.used != used:  # a breath is an attack too
        reveal(me, play)
    hits: list[tuple[MonsterAttack, Fighter]] = []
    standing, aimed = me.standing, False
    for blow in blows:
        if me.standing is not standing:  # a bee dies of its sting
            break
        if (times > 1 and blows_left(me, blow, around) <= 0) or not can_make(me, blow):
            continue
        ready = _ready_for(blow, me)
        foe = forced or choose_foe(me, blow.meters * combat.scale, combat, partial(_tells_on, blow, ready))
        if foe is None or not foe.present():
            continue
        aimed, ready = True, attack_now(me, foe, ready, attack_bonus(me, blow, foe, hits))
        if roll := aim(me, foe, ready, combat):
            foe.struck = True
            if _glances_off(foe, ready, blow.form):
                play.explain("bx.invulnerability", "immune")
                continue
            hits.append((blow, foe))
            if blow.damage:
                _wound(me, foe, ready, blow.damage, combat)
            combat.dice_left -= DICE_FOR_A_BLOW * (1 + len(blow.riders))
            after_hit(me, blow, foe, roll.face, roll.face + roll.modifier - roll.needed, play)
    if not aimed and (blows or (me.state.used == used and gaps.nearest > MELEE_REACH)):
        idle(me, combat)
    after_attacks(me, hits, play, subdual=me.camp.entry.subduing)


def touch(caster: Fighter, foe: Fighter, combat: Combat) -> bool:
    """The melee attack roll that some spells take."""
    return aim(caster, foe, attack_now(caster, foe, caster.kit.touch, 0), combat) is not None
