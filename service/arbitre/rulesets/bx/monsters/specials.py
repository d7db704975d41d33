"""What makes a monster itself in a fight. The round calls these, and makes the attack rolls."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import NamedTuple

from arbitre.engine import Play
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.combat.attack_input import MELEE_REACH
from arbitre.rulesets.bx.effects.afflictions import relieve
from arbitre.rulesets.bx.effects.conditions import Condition, ConditionKind
from arbitre.rulesets.bx.effects.creature import LARGER_THAN_HUMAN, Creature, Harm, Source
from arbitre.rulesets.bx.effects.effect import CreatureKind, Effect
from arbitre.rulesets.bx.effects.inflict import can_take, inflict
from arbitre.rulesets.bx.effects.targets import unleash
from arbitre.rulesets.bx.effects.wounds import heal, hurt, kill
from arbitre.rulesets.bx.monsters.attacks import AttackForm, Eyes, MonsterAttack, MonsterPower, Rider, Routine
from arbitre.rulesets.bx.monsters.immunities import is_immune
from arbitre.rulesets.bx.monsters.monster import MOST_COUNTED, MOST_FOES, Monster, Trait
from arbitre.rulesets.bx.states import Deed, Standing

SPECIAL_RULES = ruleset.rule_ids("named-monsters monster-attacks monster-immunities regeneration")
CHARGE_METERS = 18
HP_PER_HEAD = 8
TRAMPLE_BONUS = 4
TRAIT_BONUS = 2
SMALLEST_PACK = 4
# Against a monster with a gaze: what each way of looking adds to one's attacks, and to the monster's.
LOOKING = {Eyes.OPEN: (0, 0), Eyes.AVERTED: (-4, 2), Eyes.MIRROR: (-1, 0)}
_MAGICAL = (AttackForm.MAGIC, AttackForm.GAZE, AttackForm.SONG)
_VOICED = {AttackForm.SONG: Deed.SPEAK, AttackForm.MAGIC: Deed.CAST}
_EFFORTLESS = (AttackForm.AURA, AttackForm.GAZE)
_SHELTERS = (ConditionKind.SWALLOWED, ConditionKind.WALLED_OFF)
_ANY_WEAPON = MonsterAttack()

Hits = Sequence[tuple[MonsterAttack, Creature]]
# Whether an attack could do anything to those whom it would fall on.
OfUse = Callable[[MonsterAttack], bool]


def _monster(me: Creature) -> Monster:
    assert me.monster
    return me.monster


class Gaps(NamedTuple):
    """How far off a monster's foes are, in metres."""

    nearest: float
    to: Callable[[Creature], float]
    scale: int
    """What the open air multiplies a missile's range by. It does not widen a breath or an aura."""

    def in_range(self, attack: MonsterAttack) -> bool:
        """Whether an attack reaches the nearest foe."""
        return self.nearest <= max(attack.meters * self.scale, MELEE_REACH)

    def caught(self, power: MonsterPower, foes: Sequence[Creature]) -> list[Creature]:
        """The foes whom a power reaches. A belly or a wall shelters from it."""
        reach = inf if power.effect.meters is None else max(power.effect.meters, MELEE_REACH)
        near = (foe for foe in foes if foe.present() and self.to(foe) <= reach)
        return [foe for foe in near if can_take(power.effect, foe) and not any(map(foe.has, _SHELTERS))]


def _leaders(group: int, me: Creature, able: Iterable[Creature]) -> list[Creature]:
    """Of monsters that attack by groups, the first of each whole group acts for it."""
    if group == 1:
        return [me]
    alike = [each for each in able if _monster(me).fights_like(each.monster)]
    return alike[::group][: len(alike) // group]


def _leads(me: Creature, form: AttackForm, group: int, able: Iterable[Creature]) -> bool:
    """Whether it makes a whole group with others who are in none yet this round. If so, they are now in its own.

    It takes those who have its target, and from the rear, which leaves the front rank to lead other groups.
    """
    if group == 1:
        return True
    free = [
        each for each in able if (form, group) not in each.joined and _monster(me).fights_like(each.monster)
    ]
    if me not in free or len(free) < group:
        return False
    free.sort(key=lambda each: (each is not me, not me.aims_like(each), -each.rank))
    for each in free[:group]:
        each.joined += ((form, group),)
    return True


def _blows_led(
    me: Creature, attacks: Iterable[MonsterAttack], able: Sequence[Creature], gaps: Gaps
) -> list[MonsterAttack]:
    """The attacks in range that it makes, alone or for a pack that is at hand."""
    attacks = list(filter(gaps.in_range, attacks))
    packs = dict.fromkeys((each.form, each.group) for each in attacks if each.group > 1)
    if not packs:
        return attacks
    near = [each for each in able if each.is_attacking() and gaps.to(each) <= 2 * MELEE_REACH]
    led = [pack for pack in packs if _leads(me, *pack, near)]
    return [each for each in attacks if each.group == 1 or (each.form, each.group) in led]


def shares_a_power(user: Creature, other: Creature) -> bool:
    """Whether a charm or a stench is also that other's, as it is when monsters bring it about together."""
    monster = user.monster
    return (
        monster is not None
        and monster.fights_like(other.monster)
        and any(power.once or power.group > 1 for power in monster.all_powers())
    )


def recover(me: Creature, play: Play) -> None:
    """At the start of a round, close its wounds, or get it up again."""
    healing, state = _monster(me).regeneration, me.state
    room = me.max_hp - state.lasting_damage - me.hp
    if healing is None or me.has(ConditionKind.PETRIFIED) or not (me.present() or state.rises_in):
        return
    rounds = min(MOST_COUNTED, state.rounds_hurt + 1) if room > 0 else 0
    rises_in = state.rises_in - 1 if state.rises_in and me.standing is Standing.DEAD else None
    me.state = state.changed(rounds_hurt=rounds, rises_in=rises_in or None)
    if rises_in == 0 and room > 0:
        me.hp, me.subdual_damage, me.conditions = min(room, rounds * healing.hp), 0, ()
        me.state = me.state.changed(rounds_hurt=rounds if me.hp < room else 0)
        me.stand(Standing.FIGHTING)
        play.explain("bx.regeneration", "rises", who=me.label, hp=me.hp)
    elif me.present() and rounds >= healing.after_rounds:
        play.explain("bx.regeneration", who=me.label)
        heal(me, min(room, healing.hp), play)


def _bound_to(me: Creature, effect: Effect, *, stench: bool = False) -> Effect:
    """An effect whose charm, or stench, ends with this monster."""
    condition = effect.condition
    if condition and condition.kind in (ConditionKind.CHARMED, *[ConditionKind.SICKENED] * stench):
        return effect.model_copy(update={"condition": condition.changed(by=me.name)})
    return effect


def _source(power: MonsterPower, me: Creature) -> Source:
    return Source(_monster(me).worded(), me, magical=power.form in _MAGICAL)


def _shrugs_off(foe: Creature, power: MonsterPower, me: Creature) -> bool:
    return is_immune(foe, power.effect, _source(power, me))


def _single_out(me: Creature, victims: Sequence[Creature], effect: Effect, source: Source) -> Creature:
    """The foe opposite, among those who still fight and are not immune, while there are any."""
    fighting = [each for each in victims if each.standing is Standing.FIGHTING] or victims
    foes = [each for each in fighting if not is_immune(each, effect, source)] or fighting
    return foes[me.rank % len(foes)]


def _use(
    power: MonsterPower,
    me: Creature,
    hp: int,
    victims: Sequence[Creature],
    play: Play,
    *,
    meant: Sequence[Creature] = (),
) -> None:
    effect = _bound_to(me, power.effect, stench=power.form is AttackForm.AURA and power.once)
    if power.damage_is_hp:
        effect = effect.model_copy(update={"damage": str(int(hp))})
    play.explain("bx.monster-attacks", "power", who=me.label, form=power.form)
    source = _source(power, me)
    if not power.takes_several():
        victims = [victims[0] if victims[0] in meant else _single_out(me, victims, effect, source)]
    unleash([effect], source, victims, (), victims, play)


def _newcomers(me: Creature, allies: Sequence[Creature], foes: Sequence[Creature]) -> list[Creature]:
    """The foes who have not yet faced a power that works once. All monsters of its kind take note of them."""
    if all(foe.place in me.state.faced_by for foe in foes):
        return []
    alike = [ally for ally in allies if _monster(me).fights_like(ally.monster)]
    faced = {place for ally in alike for place in ally.state.faced_by if place < MOST_FOES}
    fresh = [foe for foe in foes if foe.place not in faced]
    for ally in alike:
        ally.state = ally.state.changed(faced_by=tuple(sorted(faced.union(foe.place for foe in fresh))))
    return fresh


def _is_hindered(form: AttackForm, me: Creature) -> bool:
    """A song takes a voice, and magic all that a spell does."""
    if form not in _VOICED:
        return False
    shelled = form is AttackForm.MAGIC and me.has(ConditionKind.ANTI_MAGIC)
    return bool(shelled) or not me.can_still(_VOICED[form])


def _users(power: MonsterPower, me: Creature, able: Iterable[Creature]) -> list[Creature]:
    """Those who use a power, each for itself or for a whole group."""
    return _leaders(power.group, me, (each for each in able if not _is_hindered(power.form, each)))


def _partners(me: Creature, able: Iterable[Creature]) -> Iterable[Creature]:
    """Those who spend their round as it does, and so may join in its power."""
    return (each for each in able if each.is_attacking() and each.ordered_attack() is me.ordered_attack())


def _can_join(power: MonsterPower, me: Creature, able: Iterable[Creature]) -> bool:
    """Whether there are enough to use a power, or its round has already gone into one."""
    return (power.form, power.group) in me.joined or bool(_users(power, me, _partners(me, able)))


def _is_awake(creature: Creature) -> bool:
    return not any(map(creature.has, (ConditionKind.ASLEEP, ConditionKind.UNCONSCIOUS)))


def _gives_off(form: AttackForm, me: Creature, off_guard: bool) -> bool:
    """An aura takes no effort, nor does a gaze while the eyes are open. The surprised and the fleeing use no other."""
    if me.standing is Standing.FIGHTING:
        return form in _EFFORTLESS or (not off_guard and me.can_still(_VOICED.get(form, Deed.MELEE)))
    return me.helpless() and (form is AttackForm.AURA or (form is AttackForm.GAZE and _is_awake(me)))


def _bystanders(power: MonsterPower, me: Creature, allies: Sequence[Creature], gaps: Gaps) -> list[Creature]:
    """The friends whom an aura wounds, as it does all who are near."""
    effect = power.effect
    if (
        not (power.form is AttackForm.AURA and effect.area and effect.damage)
        or power.once
        or me.has(ConditionKind.SWALLOWED)
    ):
        return []
    return [
        each for each in gaps.caught(power, allies) if each is not me and not _shrugs_off(each, power, me)
    ]


def radiate(
    me: Creature,
    allies: Sequence[Creature],
    foes: Sequence[Creature],
    gaps: Gaps,
    play: Play,
    *,
    off_guard: bool,
) -> None:
    """Let its gazes and auras work on the foes in their reach, but for those already exposed this round."""
    for index, power in enumerate(_monster(me).powers):
        able = (each for each in allies if each.standing is Standing.FIGHTING)
        if not (_gives_off(power.form, me, off_guard) and me in _users(power, me, able)):
            continue
        if not power.takes_several() and any(each == index for each, _ in me.exposed):
            continue
        victims = [foe for foe in gaps.caught(power, foes) if (index, foe.place) not in me.exposed]
        victims = [foe for foe in victims if _perceives(foe, me, power)]
        victims = _newcomers(me, allies, victims) if power.once else victims
        friends = [
            each for each in _bystanders(power, me, allies, gaps) if (index, ~each.place) not in me.exposed
        ]
        if victims or friends:
            me.exposed.update((index, foe.place) for foe in victims)
            me.exposed.update((index, ~each.place) for each in friends)
            _use(power, me, me.hp, victims + friends, play)
            if power.form not in _EFFORTLESS:
                relieve(me, [each for each in me.conditions if each.kind is ConditionKind.INVISIBLE], play)


def gaze_modifiers(viewer: Creature, other: Creature) -> tuple[int, int]:
    """What looking away from a monster's gaze adds to the viewer's attacks on it, and to its own on the viewer."""
    gazes = other.monster and any(power.form is AttackForm.GAZE for power in other.monster.all_powers())
    return LOOKING[viewer.eyes] if gazes else (0, 0)


def _perceives(foe: Creature, me: Creature, power: MonsterPower) -> bool:
    """A gaze must be seen, and a song heard. A spell must be aimed, and stops at an anti-magic shell."""
    if power.form is AttackForm.MAGIC:
        return me.can_aim(power.effect, foe) and not foe.has(ConditionKind.ANTI_MAGIC)
    if power.form is AttackForm.GAZE:
        sees = foe.has_sight() and not (foe.has(ConditionKind.DARKENED) or me.has(ConditionKind.DARKENED))
        return sees and foe.eyes is Eyes.OPEN and foe.spots(me)
    return power.form is not AttackForm.SONG or _is_awake(foe)


def _open_to(power: MonsterPower, me: Creature, foes: Sequence[Creature], gaps: Gaps) -> list[Creature]:
    """Those on whom it could use a power. Only an area catches the invisible."""
    if _is_hindered(power.form, me):
        return []
    caught = [foe for foe in gaps.caught(power, foes) if _perceives(foe, me, power)]
    return caught if power.effect.area else list(filter(me.spots, caught))


def _times_used(me: Creature, index: int) -> int:
    index += me.uses_from
    return me.state.used[index] if index < len(me.state.used) else 0


def can_make(me: Creature, attack: MonsterAttack) -> bool:
    """Whether no wind, water or belly keeps it from an attack."""
    return not attack.meters or me.can_still(Deed.MISSILE)


def strikes_with(monster: Monster, form: AttackForm) -> bool:
    """Whether it has a melee attack of this form."""
    return any(each.form is form and not each.meters for each in monster.all_attacks())


def _has_a_mark(me: Creature, attack: MonsterAttack, foes: Sequence[Creature], gaps: Gaps) -> bool:
    """Whether it can make an attack from where it is. A shot takes a foe in range whom it sees."""
    seen = (foe for foe in foes if gaps.to(foe) <= attack.meters * gaps.scale and me.spots(foe))
    return gaps.in_range(attack) and can_make(me, attack) and (gaps.nearest <= MELEE_REACH or any(seen))


def _open_routines(
    me: Creature, foes: Sequence[Creature], gaps: Gaps, wanted: AttackForm | None, of_use: OfUse
) -> list[tuple[int, Routine]]:
    """Its alternatives that have a use left, and can reach a foe. Only an order or a chance calls for vain blows."""
    return [
        (index, routine)
        for index, routine in enumerate(_monster(me).alternatives)
        if _times_used(me, index) < (routine.uses or inf)
        and (
            any(_has_a_mark(me, each, foes, gaps) for each in routine.attacks)
            or (routine.power and _open_to(routine.power, me, foes, gaps))
        )
        and (
            routine.power or routine.chance or wanted in routine.forms() or any(map(of_use, routine.attacks))
        )
    ]


def can_reach(me: Creature, foes: Sequence[Creature], gaps: Gaps, of_use: OfUse) -> bool:
    """Whether it has any attack to make from where it is. If not, or if every foe is immune, it should close."""
    wanted = me.ordered_attack()
    if not wanted and (powers := _monster(me).all_powers()):
        foes = [foe for foe in foes if not all(_shrugs_off(foe, power, me) for power in powers)]
    return any(map(gaps.in_range, _monster(me).attacks)) or bool(
        _open_routines(me, foes, gaps, wanted, of_use)
    )


def _marks(foes: Sequence[Creature], meant: Sequence[Creature]) -> Sequence[Creature]:
    """Those for whom it spends an alternative unbidden: its targets and those who still fight, while any do."""
    return [foe for foe in foes if foe.standing is Standing.FIGHTING or foe in meant] or foes


def _choose(
    me: Creature,
    able: Sequence[Creature],
    foes: Sequence[Creature],
    gaps: Gaps,
    wanted: AttackForm | None,
    charging: bool,
    around: Sequence[Creature],
    of_use: OfUse,
    play: Play,
) -> tuple[int, Routine] | None:
    """The alternative that it uses this round. None: its usual attacks."""
    usual = list(filter(gaps.in_range, _monster(me).attacks))
    busy = bool(usual) and all(blows_left(me, attack, around) <= 0 for attack in usual)
    routines = [
        (index, routine)
        for index, routine in _open_routines(me, foes, gaps, wanted, of_use)
        if (_can_join(routine.power, me, able) if routine.power else not busy)
    ]
    if any(attack.form is wanted or (charging and attack.charge and not wanted) for attack in usual):
        return None
    if ordered := [each for each in routines if wanted in each[1].forms()]:
        return ordered[0]
    if wanted:
        play.explain("bx.monster-attacks", "cannot", who=me.label, form=wanted)
    for index, routine in routines:
        if routine.opens and not _times_used(me, index):
            return index, routine
    if not usual and _monster(me).attacks:
        return routines[0] if routines else None
    for index, routine in routines:
        if routine.chance and play.die(routine.chance_die, "attack-pattern") <= routine.chance:
            return index, routine
    return None if usual else next((each for each in routines if not each[1].chance), None)


def _grips(conditions: Iterable[Condition | None]) -> list[tuple[object, ...]]:
    """The figures of each hold, which tell the attack that made it."""
    holds = (each for each in conditions if each and each.kind is ConditionKind.GRABBED)
    return [(each.damage_each_round, each.element, each.attack) for each in holds]


def blows_left(me: Creature, attack: MonsterAttack, around: Sequence[Creature]) -> int:
    """How many of an attack's blows are not taken up with holding someone."""
    own = _grips(rider.effect.condition for rider in attack.riders)
    if not own:
        return attack.count
    holds = _grips(each for other in around for each in other.conditions if each.by == me.name)
    monster = _monster(me)
    blows = monster.all_attacks()
    known = _grips(rider.effect.condition for blow in blows for rider in blow.riders)
    return attack.count - sum(grip in own or grip not in known for grip in holds)


def take_turn(
    me: Creature,
    able: Sequence[Creature],
    foes: Sequence[Creature],
    gaps: Gaps,
    play: Play,
    *,
    wanted: AttackForm | None = None,
    meant: Sequence[Creature] = (),
    around: Sequence[Creature],
    of_use: OfUse,
    ran: float,
    hp: int,
    times: int,
) -> list[MonsterAttack]:
    """Choose its routine, use any power in it on `foes`, and give the blows to roll, one entry a blow.

    `wanted` is the attack that it was ordered to use, `meant` its targets, and `ran` how far it has come this round.
    `able` are those of its side who fight and `hp` its hit points, as they were before any blow struck at once.
    `around` are all whom it may be holding. Haste repeats its blows so many `times`, while they have uses left.
    """
    monster, charging = _monster(me), ran >= CHARGE_METERS
    attacks = monster.attacks
    if (monster.alternatives or wanted) and (
        chosen := _choose(
            me, able, foes if wanted else _marks(foes, meant), gaps, wanted, charging, around, of_use, play
        )
    ):
        index, routine = chosen
        counted = range(-me.uses_from, len(monster.alternatives))
        if routine.uses and not routine.power:
            times = min(times, routine.uses - _times_used(me, index))
        spent = 1 if routine.power else times
        used = [_times_used(me, each) + spent * (each == index) for each in counted]
        me.state = me.state.changed(used=tuple(min(MOST_COUNTED, each) for each in used))
        attacks, power = routine.attacks, routine.power
        victims = _open_to(power, me, foes, gaps) if power else []
        partners = (each for each in _partners(me, able) if power and not _is_hindered(power.form, each))
        if power and victims and _leads(me, power.form, power.group, partners):
            _use(power, me, hp, victims, play, meant=meant)
            if missed := [each.label for each in meant if each not in victims]:
                play.explain("bx.effect", "spared", who=missed, cause=monster.worded())
        elif not power:
            play.explain("bx.monster-attacks", "power", who=me.label, form=attacks[0].form)
    lost_heads = max(0, int(me.max_hp - hp)) // HP_PER_HEAD if Trait.MANY_HEADED in monster.traits else 0
    blows = []
    for attack in _blows_led(me, attacks, able, gaps):
        blow = attack
        if attack.charge and charging:
            play.explain("bx.monster-attacks", "charge", who=me.label)
            blow = attack.model_copy(update={"damage": f"({attack.damage})*2"})
        blows += [blow] * (blows_left(me, attack, around) if attack.riders else attack.count)
    return blows[lost_heads:] * times


def attack_bonus(me: Creature, attack: MonsterAttack, foe: Creature, hits: Hits) -> int:
    """What it adds to the roll of one blow, given its `hits` so far this round. A dive is then spent."""
    traits, kinds = _monster(me).traits, foe.nature.kinds
    bonus = attack.modifier
    if attack.form is AttackForm.TRAMPLE and foe.kinds().isdisjoint(LARGER_THAN_HUMAN):
        bonus += TRAMPLE_BONUS
    if not traits:
        return bonus
    grip = next((each.form for each in _monster(me).attacks), None)
    pinned = attack.form is not grip and any(victim is foe and hit.form is grip for hit, victim in hits)
    if dives := Trait.DIVES in traits and not me.state.has_attacked:
        me.state = me.state.changed(has_attacked=True)
    return bonus + TRAIT_BONUS * (
        (Trait.RAGE in traits and CreatureKind.PERSON in kinds) + dives + (Trait.PINS in traits and pinned)
    )


def weapon_bonus(me: Creature, foe: Creature) -> int:
    """What it adds to the roll of a weapon, or of damage dice, that its combatant is given."""
    own = (each for each in _monster(me).attacks if each.form is AttackForm.WEAPON)
    return attack_bonus(me, next(own, _ANY_WEAPON), foe, ())


def displacement(me: Creature, attacker: Creature) -> int:
    """The penalty to attacks on it. One that owes this to invisibility is plain to those who see the invisible."""
    monster = _monster(me)
    seen = Trait.UNSEEN in monster.traits and attacker.has(ConditionKind.SEES_INVISIBLE)
    return 0 if seen else monster.displacement


def has_paralyzed(me: Creature, foe: Creature) -> bool:
    """Whether a foe lies paralysed by a monster of its kind, which then turns on others."""
    causes = (each.cause for each in foe.conditions if each.kind is ConditionKind.PARALYZED)
    return me.monster is not None and me.monster.name in causes


def pack_morale(side: Sequence[Creature]) -> int:
    """What their numbers add to the morale of a side of pack hunters."""
    pack = [each for each in side if each.monster and Trait.PACK in each.monster.traits]
    fighting = sum(each.standing is Standing.FIGHTING for each in pack)
    return TRAIT_BONUS if len(pack) == len(side) >= SMALLEST_PACK and 2 * fighting >= len(pack) else 0


def _follows(rider: Rider, face: int, margin: int, play: Play) -> bool:
    if rider.on_face or rider.on_margin:
        high = rider.on_face is not None and face >= rider.on_face
        if not (high or (rider.on_margin is not None and margin >= rider.on_margin)):
            return False
    return rider.one_in == 1 or play.die(rider.one_in, "rider") == 1


def after_hit(me: Creature, attack: MonsterAttack, foe: Creature, face: int, margin: int, play: Play) -> None:
    """Apply what rides on a hit, once its damage is dealt. A helpless foe is hit with a `face` and `margin` of 0."""
    monster = _monster(me)
    for rider in attack.riders:
        if foe.present() and _follows(rider, face, margin, play):
            inflict(_bound_to(me, rider.effect), Source(monster.worded(), me, magical=False), foe, play)
    if Trait.DIES_ON_HIT in monster.traits and me.present():
        kill(me, play)


def after_attacks(me: Creature, hits: Hits, play: Play, *, subdual: bool = False) -> None:
    """End its turn of blows: hug a foe whom every blow of one attack has hit, or in haste each such set."""
    for place, (attack, foe) in enumerate(hits):
        landed = attack.hug and sum(hit is attack and victim is foe for hit, victim in hits[: place + 1])
        if attack.hug and landed and not landed % attack.count and foe.present():
            play.explain("bx.monster-attacks", "hug", who=me.label, foe=foe.label)
            damage = max(0, play.roll(attack.hug, "damage")) * (2 if me.has(ConditionKind.ENLARGED) else 1)
            hurt(foe, damage, Harm(mighty=me.is_mighty()), play, subdual=subdual)
