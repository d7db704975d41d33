"""What follows from the lasting part of a sheet: ranks, gear, and the effects of feats."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from arbitre.rulesets.sixtheme.characters.characteristics import Characteristic, Characteristics, Degrees
from arbitre.rulesets.sixtheme.characters.classes import MOST_FREE_FEATS
from arbitre.rulesets.sixtheme.characters.skills import FAMILIES, SURVIVAL, Skill, Training, skill_named
from arbitre.rulesets.sixtheme.equipment.gear import ARMS, HEAVY, LIGHT, Gear, Item, Kind
from arbitre.rulesets.sixtheme.feats.adventure import PRESTIGE_SKILLS
from arbitre.rulesets.sixtheme.feats.catalogue import FEATS
from arbitre.rulesets.sixtheme.feats.effects import Bonus, Boost, Effect, Knack, Stat
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.origin import PEOPLES
from arbitre.rulesets.sixtheme.feats.picks import FeatPick, Loan, with_inborn
from arbitre.rulesets.sixtheme.rolls.terms import Term, total

BASE_CAPACITY = 3


class Grant(NamedTuple):
    """A knack's source, and the energy dice that one use costs."""

    rule: str
    energy_dice: int


class BoundBonus(NamedTuple):
    """A feat's bonus with the player's choices filled in. A roll needs one tag of each set."""

    term: Term
    needs: tuple[frozenset[Hashable], ...]
    as_equipment: bool


class Traits:
    """Worked out once for a sheet, and shared by every roll made from it."""

    def __init__(
        self,
        characteristics: Characteristics,
        degrees: Degrees,
        skills: tuple[Training, ...],
        feats: tuple[FeatPick, ...],
        loans: tuple[Loan, ...],
        gear: tuple[Gear, ...],
        level: int,
        virtual_levels: int,
    ) -> None:
        self.scores = {name: characteristics.of(name) for name in Characteristic}
        self.degrees = degrees
        self.training = {skill_named(training.skill): training for training in skills}
        self.feats = feats
        self.gear = gear
        self.level = level
        self.virtual_levels = virtual_levels
        self.picks: dict[Feat, list[FeatPick]] = {}
        self.bonuses: list[BoundBonus] = []
        self._boosts: dict[tuple[Stat, Hashable], list[Term]] = defaultdict(list)
        self._grants: dict[tuple[Knack, Hashable], Grant] = {}
        for pick in with_inborn(feats):
            self._take(pick)
        # A feat lent by voice is no second copy, so items count first.
        for loan in sorted(loans, key=lambda loan: not loan.by_item):
            copies = FEATS[loan.feat.feat].copies
            most = copies.most + copies.as_free_feat + copies.per_ten_free_feats * MOST_FREE_FEATS // 10
            if self._copies_like(loan.feat) < (most if loan.by_item else 1):
                self._take(self._without_overlap(loan.feat))
        self.armor, self.shield = (next(iter(self.in_use(kind)), None) for kind in (Kind.ARMOR, Kind.SHIELD))
        self.weapons = self.in_use(Kind.WEAPON)
        self.proficiency = LIGHT + self.boost(Stat.PROFICIENCY)
        self.load = sum(map(self.load_of, gear))
        self.overload = self._excess_load()
        companions = {pick.key for pick in self.copies(Feat.COMPAGNON)}
        self.familiar_is_companion = any(pick.key in companions for pick in self.copies(Feat.FAMILIER))

    def _copies_like(self, pick: FeatPick) -> int:
        per_choice = FEATS[pick.feat].copies.per_choice
        return sum(not per_choice or held.subject == pick.subject for held in self.copies(pick.feat))

    def _without_overlap(self, pick: FeatPick) -> FeatPick:
        """Habilité helps a skill only once, whoever's copy it is."""
        if pick.feat is not Feat.HABILITE:
            return pick
        helped = {skill for held in self.copies(pick.feat) for skill in held.chosen_skills}
        skills = tuple(name for name in pick.skills if skill_named(name) not in helped)
        return pick.model_copy(update={"skills": skills})

    def _take(self, pick: FeatPick) -> None:
        feat = pick.feat
        row = FEATS[feat]
        effects = row.second if row.second is not None and feat in self.picks else row.effects
        self.picks.setdefault(feat, []).append(pick)
        for effect in effects:
            self._bind(effect, pick, feat.rule)
        if pick.people:
            for effect in PEOPLES[pick.people].effects:
                self._bind(effect, pick, pick.people.rule)

    def _bind(self, effect: Effect, pick: FeatPick, rule: str) -> None:
        if isinstance(effect, Bonus):
            rolls = frozenset(tag for wanted in effect.on for tag in pick.tags(wanted))
            needs = (rolls, *(frozenset(pick.tags(wanted)) for wanted in effect.when))
            self.bonuses.append(
                BoundBonus(Term(rule, effect.amount, effect.dice), needs, effect.as_equipment)
            )
            return
        for scope in pick.tags(effect.scope):
            if isinstance(effect, Boost):
                self._boosts[effect.stat, scope].append(Term(rule, effect.amount))
            else:
                self._grants.setdefault((effect.knack, scope), Grant(rule, effect.energy_dice))

    def copies(self, feat: Feat) -> list[FeatPick]:
        return self.picks.get(feat, [])

    def boosts(self, stat: Stat, scope: Hashable = None) -> list[Term]:
        return self._boosts.get((stat, scope), [])

    def boost(self, stat: Stat, scope: Hashable = None) -> int:
        return total(self.boosts(stat, scope))

    def grant(self, knack: Knack, scope: Hashable = None) -> Grant | None:
        return self._grants.get((knack, scope))

    def ranks(self, skill: Skill) -> int:
        training = self.training.get(skill)
        return training.ranks if training else 0

    def characteristic_of(self, skill: Skill) -> Characteristic:
        training = self.training.get(skill)
        return (training and training.characteristic) or FAMILIES[skill.family][1]

    def level_for(self, skill: Skill) -> int:
        """The level that sets a skill's rank modifier."""
        prestigious = skill in PRESTIGE_SKILLS or skill.family in PRESTIGE_SKILLS
        return self.level + (self.virtual_levels if prestigious else 0)

    def in_use(self, kind: Kind) -> list[Gear]:
        return [piece for piece in self.gear if piece.listing.kind is kind and not piece.stowed]

    @property
    def can_grip_two_handed(self) -> bool:
        return not self.shield and any(weapon.item is Item.BASTARD_SWORD for weapon in self.weapons)

    @property
    def can_grip_to_parry(self) -> bool:
        """Whether a main gauche is at hand, with a weapon for the other hand and no shield."""
        strong = self.grant(Knack.ONE_HANDED_HEAVY)
        handy = sum(weapon.quantity for weapon in self.weapons if strong or weapon.listing.grade < HEAVY)
        return (
            not self.shield and handy > 1 and any(weapon.item is Item.MAIN_GAUCHE for weapon in self.weapons)
        )

    def is_cumbersome(self, piece: Gear) -> bool:
        """Whether it is an armour or a shield that the character was not taught to wear."""
        return piece.listing.kind in (Kind.ARMOR, Kind.SHIELD) and piece.listing.grade > self.proficiency

    def load_of(self, piece: Gear) -> float:
        return piece.load * (2 if self.is_cumbersome(piece) else 1)

    @property
    def mount_capacity(self) -> int:
        return sum(mount.listing.value * mount.quantity for mount in self.in_use(Kind.MOUNT))

    @property
    def capacity(self) -> int:
        body = self.scores[Characteristic.STRENGTH] + self.scores[Characteristic.CONSTITUTION]
        return BASE_CAPACITY + body + self.ranks(SURVIVAL) + self.boost(Stat.CAPACITY) + self.mount_capacity

    def _excess_load(self) -> int:
        arms = sum(self.load_of(piece) for piece in self.gear if piece.listing.kind in ARMS)
        spared = min(arms, self.boost(Stat.ARMS_CAPACITY)) + min(
            self.load - arms, self.boost(Stat.SUPPLY_CAPACITY)
        )
        return max(0, int(self.load - spared - self.capacity))


# Every derived field of a sheet reads its traits, so equal sheets share them.
traits_of = lru_cache(maxsize=256)(Traits)
