"""The damage that a target can expect from an area, over all of its dice."""

from collections import Counter
from functools import lru_cache

from arbitre.engine import Play
from arbitre.rulesets.srd35.dry_run import DryRun, dry
from arbitre.rulesets.srd35.saves.saving_throws import SaveRoll, take_damage
from arbitre.rulesets.srd35.spells.damage import SpellDamage, dice_of
from arbitre.rulesets.srd35.spells.metamagic import with_feats
from arbitre.rulesets.srd35.spells.spell import Spell, deals_damage
from arbitre.rulesets.srd35.targets.immunity import effects_meant_for, immunity_to
from arbitre.rulesets.srd35.targets.outcomes import first_save, main_save, meet_resistance, saver_of
from arbitre.rulesets.srd35.targets.release import DamageRoll, ReleasedSpell
from arbitre.rulesets.srd35.targets.target import Target, as_met_by
from arbitre.rulesets.srd35.targets.wounds import (
    INCORPOREAL_CHANCE,
    dice_against,
    harm_to,
    may_pass_through,
    most_damage,
)


class LoadedDie(DryRun):
    """A dry run in which every die shows the same face."""

    face = 1

    def dice(self, count: int, sides: int, purpose: str) -> list[int]:
        """That face."""
        return [self.face] * count


def _each_d20(play: Play) -> list[Play]:
    runs = [LoadedDie(play.rulings, play.limits) for _ in range(20)]
    for face, run in enumerate(runs, 1):
        run.face = face
    return list(runs)


@lru_cache(maxsize=16)
def _sums(count: int, sides: int) -> list[float]:
    """The chance of each sum of some dice, from the lowest up."""
    chances = [1.0]
    for _ in range(count):
        window = range(len(chances) + sides - 1)
        chances = [sum(chances[max(end - sides + 1, 0) : end + 1]) / sides for end in window]
    return chances


def _totals(dice: SpellDamage | None, release: ReleasedSpell) -> list[tuple[int, float]]:
    """Each total of some damage, with its chance."""
    if dice is None:
        return [(0, 1.0)]
    count, flat = dice_of(dice, release.caster_level)
    feats, highest = release.feats if count else (), count * dice.sides + flat
    return [
        (max(with_feats(total, highest, feats), 0), chance)
        for total, chance in enumerate(_sums(count, dice.sides), count + flat)
    ]


def _past_resistance(release: ReleasedSpell, spell: Spell, target: Target, runs: list[Play]) -> float:
    return sum(meet_resistance(release, spell, target, "", run).overcome for run in runs) / 20


def expected_damage(release: ReleasedSpell, target: Target, play: Play) -> float:
    """The mean damage to a target that the area reaches and can affect, by the same rules as a real casting."""
    spell, quiet, runs = as_met_by(release.spell, target), dry(play), _each_d20(play)
    if not deals_damage(spell):
        return 0
    saver = saver_of(spell, target, "", quiet)
    struck = _past_resistance(release, spell, target, runs)
    struck *= sum(not first_save(release, spell, target, saver, run).success for run in runs) / 20
    struck *= 1 - INCORPOREAL_CHANCE / 100 * may_pass_through(spell, target)
    saves = (main_save(release, spell, target, saver, run) for run in runs)
    part, dice, _ = dice_against(spell, target, release.caster_level)
    most = most_damage(spell, target)
    mean = sum(total * chance for total, chance in _totals(spell.plain_damage, release))
    for (rolled, success), faces in Counter((each.roll is not None, each.success) for each in saves).items():
        save = SaveRoll(roll=20 if rolled else None, success=success)
        lesser = spell.partial_damage if success else None
        for total, chance in _totals(lesser or dice, release):
            roll = DamageRoll(release, "", False, quiet, {part: total, "partial": total, "plain": 0})
            harm = harm_to(spell, target, False, roll, "", quiet)
            taken = take_damage(saver, save, harm, quiet)
            mean += (taken if most is None else min(taken, most)) * chance * faces / 20
    return mean * struck


def can_harm(release: ReleasedSpell, target: Target, play: Play) -> bool:
    """Whether any roll leaves damage or an effect on a target that the area reaches and can affect."""
    spell = as_met_by(release.spell, target)
    effects = effects_meant_for(spell, target, release.caster_level)
    only_if_it_saves = spell.partial_damage and not spell.damage
    if not only_if_it_saves and all(immunity_to(each, spell, target) for each in effects):
        return expected_damage(release, target, play) > 0
    return _past_resistance(release, spell, target, _each_d20(play)) > 0
