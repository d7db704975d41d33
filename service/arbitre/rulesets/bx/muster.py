"""Turn the sides of a fight into the running state that its rounds change, and back."""

from dataclasses import dataclass, field
from typing import NamedTuple

from arbitre.engine import Phrase, Play
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.profiles import Profile, profile_of
from arbitre.rulesets.bx.sides import Action, Battle, BattleSpell, Combatant, Side, Standing


@dataclass(slots=True, eq=False)
class Fighter:
    """One creature, as the fight goes."""

    entry: Combatant
    profile: Profile
    side: int
    place: int
    label: str | Phrase
    bruises: int
    standing: Standing
    action: Action
    spell: BattleSpell | None
    hp: int = 0
    rank: int = 0
    disturbed: bool = False


@dataclass(slots=True, eq=False)
class Force:
    """One side, as the fight goes."""

    entry: Side
    fighters: list[Fighter]
    checks_passed: int
    first_death_checked: bool
    half_checked: bool
    fighting: list[Fighter] = field(default_factory=list)
    """Those still in the fight, front rank first."""
    front: list[Fighter] = field(default_factory=list)
    """Those of them who can be reached in melee."""
    dead: int = 0
    fallen: int = 0
    """How many are out of the fight, other than by retreating."""

    def close_ranks(self, abreast: int) -> None:
        """Let those behind step up."""
        for rank, fighter in enumerate(self.fighting):
            fighter.rank = rank
        self.front = self.fighting[:abreast]

    def lose(self, fighter: Fighter, standing: Standing) -> None:
        """Take one fighter out of the fight."""
        fighter.standing = standing
        self.fighting.remove(fighter)
        if fighter in self.front:
            self.front.remove(fighter)
        self.dead += standing is Standing.DEAD
        self.fallen += standing is not Standing.RETREATED


def _hit_points(fighter: Fighter, play: Play) -> int:
    bonus, dice, sides = fighter.profile.vitality
    if not dice:
        return bonus
    hp = (play.die(sides, "hit-points") if dice == 1 else play.sum(dice, sides, "hit-points")) + bonus
    if bonus < 0:
        hp = max(1, hp)
    if play.keeps_steps:
        rule = "bx.monster-hit-points" if fighter.entry.hit_dice else "bx.starting-hit-points"
        play.explain(rule, "named", who=fighter.label, hp=hp)
    return hp


def _label(entry: Combatant, side: int, place: int, copy: int) -> str | Phrase:
    name = entry.name or (entry.character.name if entry.character else None)
    if name is None:
        return Phrase("monster" if side else "adventurer", number=place + 1)
    return f"{name[:76]} {copy}" if entry.count > 1 else name


class Recruit(NamedTuple):
    """One creature before any die is drawn: the first fields of its `Fighter`."""

    entry: Combatant
    profile: Profile
    side: int
    place: int
    label: str | Phrase
    bruises: int
    standing: Standing
    action: Action
    spell: BattleSpell | None


def _recruits(side: Side, index: int, battle: Battle) -> list[Recruit]:
    recruits: list[Recruit] = []
    for entry in side.combatants:
        if side.cornered and entry.action in (Action.WITHDRAW, Action.RETREAT):
            raise ruleset.forbids("bx.fighting-withdrawal")
        profile = profile_of(entry, battle)
        action = entry.action or (Action.CAST if entry.spell else profile.arms.usual_action())
        for copy in range(1, entry.count + 1):
            place = len(recruits)
            label = _label(entry, index, place, copy)
            recruits.append(
                Recruit(
                    entry, profile, index, place, label, entry.subdual_damage, entry.standing, action, entry.spell
                )
            )  # fmt: skip
    return recruits


def _force(side: Side, recruits: list[Recruit], play: Play) -> Force:
    fighters = [Fighter(*recruit) for recruit in recruits]
    force = Force(
        side, fighters, side.checks_passed, side.first_death_checked, side.half_checked, fighters[:]
    )
    for fighter in fighters:
        fighter.hp = _hit_points(fighter, play)
        if fighter.standing is not Standing.FIGHTING:
            force.lose(fighter, fighter.standing)
        elif fighter.hp <= fighter.bruises:
            force.lose(fighter, Standing.SUBDUED if fighter.hp else Standing.DEAD)
    return force


def muster(battle: Battle, play: Play) -> tuple[Force, Force]:
    """Check both sides, then roll the hit points that are not given."""
    party, monsters = play.once(
        "recruits", lambda: (_recruits(battle.party, 0, battle), _recruits(battle.monsters, 1, battle))
    )
    play.spend(len(party) + len(monsters))
    return _force(battle.party, party, play), _force(battle.monsters, monsters, play)


def _after_the_round(fighter: Fighter, deadly: bool, play: Play) -> Combatant:
    entry, hp = fighter.entry, int(fighter.hp)
    bruises = min(hp, int(fighter.bruises))
    keeps_at_it = entry.action in (Action.MELEE, Action.MISSILE) or fighter.action is entry.action

    worn = entry.character.equipment if entry.character else None
    exposed = deadly and entry.standing is Standing.FIGHTING
    reveals = exposed and worn is not None and worn.is_cursed() and not worn.curse_revealed
    if reveals:
        play.explain("bx.cursed-armour", revealed=True)

    def written_down() -> Combatant:
        play.spend(60)
        sheet = entry.character
        if sheet and reveals:
            sheet = sheet.changed(equipment=sheet.equipment.changed(curse_revealed=True))
        return entry.changed(
            name=fighter.label if isinstance(fighter.label, str) else None,
            count=1,
            character=sheet and sheet.changed(hp=hp),
            hp=None if entry.character else hp,
            action=entry.action if keeps_at_it else None,
            spell=fighter.spell,
            subdual_damage=bruises,
            standing=fighter.standing,
        )

    # The name holds everything that the dice can change, so odds validate each state only once.
    state = (
        fighter.side,
        fighter.place,
        hp,
        bruises,
        keeps_at_it,
        reveals,
        fighter.spell is None,
        fighter.standing.name,
    )
    return play.once(repr(state), written_down)


def stand_down(force: Force, play: Play, *, deadly: bool) -> Side:
    """The side as a caller sends it into the next round. A `deadly` round shows cursed armour for what it is."""
    combatants = [_after_the_round(fighter, deadly, play) for fighter in force.fighters]
    play.spend(20 + 6 * len(combatants))
    # Validating the side would validate each combatant again, which is most of the work of a round.
    return force.entry.model_copy(
        update={
            "combatants": tuple(combatants),
            "checks_passed": force.checks_passed,
            "first_death_checked": force.first_death_checked,
            "half_checked": force.half_checked,
            "surprised": False,
        }
    )
