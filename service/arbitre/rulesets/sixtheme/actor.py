"""A sheet in play: it changes as the call goes on, and explains what its feats do."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic.alias_generators import to_camel

from arbitre.engine import BadInput, Phrase, Play
from arbitre.errors import NotAllowed
from arbitre.rulesets.sixtheme.abilities import ENERGY, HIT_POINTS, Characteristic, CounterKind
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.roster import feat_giving
from arbitre.rulesets.sixtheme.gear import Gear
from arbitre.rulesets.sixtheme.sheet import Body, Character, Mind
from arbitre.rulesets.sixtheme.spelling import folded
from arbitre.rulesets.sixtheme.traits import Grant, Term, Traits, total

T = TypeVar("T")
WORK_PER_CHANGE = 20
Plans = dict[Hashable, Any]


ABILITY_RULES = cited("serious-wound mental-shock knockout surprise feat.que-d-un-oeil")
"""The rules that can stop a character from acting at all."""


def refusal(rule: str, reason: Phrase) -> NotAllowed:
    """The error for a move that `rule` forbids, for a reason that several rules can share."""
    return ruleset.forbids(rule, "because", reason=reason)


def tell_apart(field: str, characters: Iterable[Character]) -> None:
    """Refuse two sheets with one name."""
    names = [folded(character.name) for character in characters]
    if len(set(names)) < len(names):
        raise BadInput(field, "every character in a call needs a name of its own")


class Memory(NamedTuple):
    """A duellist's first traits, and its plans in each state that it has been in. Odds keep it between runs."""

    traits: Traits
    plans: dict[Hashable, Plans]


class Actor:
    """One character during one call. `sheet` is always its present state."""

    def __init__(self, sheet: Character, play: Play, memory: Memory | None = None) -> None:
        self.state = sheet
        """The sheet, but for the points left in its counters, which change too often to copy it each time."""
        self.points = {HIT_POINTS: sheet.hit_points.current, ENERGY: sheet.energy.current}
        self.changes = self._written = 0
        self.memory = memory
        self.quiet = memory is not None and not play.keeps_steps
        """Whether it fights a duel whose steps no one reads."""
        self.traits = memory.traits if memory else sheet.traits
        self.name = sheet.name
        self.play = play
        self.energy_spent = 0
        self.main_weapon: tuple[str, ...] = ()
        """The names of the weapon that it fights with, when the call says which."""
        self.plans = self._recall()
        """What has been worked out since the last change that was not a loss of points."""
        self.told: set[Hashable] = set()
        """Rolls already broken down in the steps, which a long fight need not repeat."""

    @property
    def sheet(self) -> Character:
        if self._written != self.changes:
            self._written = self.changes
            for kind, points in self.points.items():
                if self.state.counter(kind).current is not points:
                    self._write(kind, current=points)
        return self.state

    def _write(self, kind: CounterKind, **fields: int) -> None:
        counter = self.state.counter(kind).model_copy(update=fields)
        self.state = self.state.model_copy(update={kind.lower(): counter})

    def _recall(self) -> Plans:
        if self.memory is None:
            return {}
        self.play.spend(WORK_PER_CHANGE)
        state = self.state
        key = self.traits, state.scene, state.hit_points.injuries, state.energy.injuries
        return self.memory.plans.setdefault(key, {})

    def score(self, characteristic: Characteristic) -> int:
        return self.traits.scores[characteristic]

    def answers_to(self, name: str | None) -> bool:
        return name is not None and folded(name) == folded(self.name)

    def change(self, **fields: object) -> None:
        """Change the sheet, within its bounds."""
        try:
            self.state = self.sheet.changed(**fields)
        except ValidationError as error:
            fault = error.errors()[0]
            if isinstance(cause := fault.get("ctx", {}).get("error"), BadInput):
                raise cause from error
            field = to_camel(str(fault["loc"][0]))
            raise BadInput("", f"the {field} of {self.name} would pass what a sheet can hold") from error
        self.traits = self.state.traits
        self.changes += 1
        self.plans = self._recall()

    def mark(self, **fields: object) -> None:
        """Change fields that `traits` does not read and that need no check, as a fight does at every blow."""
        self.state = self.state.model_copy(update=fields)
        self.changes += 1
        self.plans = self._recall()

    def mark_scene(self, **fields: object) -> None:
        self.mark(scene=self.state.scene.model_copy(update=fields))

    def mark_counter(self, kind: CounterKind, **fields: int) -> None:
        self._write(kind, **fields)
        self.mark_points(kind, fields.get("current", self.points[kind]))
        if "injuries" in fields:
            self.plans = self._recall()

    def mark_points(self, kind: CounterKind, points: int) -> None:
        self.points[kind] = points
        self.changes += 1

    def planned(self, key: Hashable, plan: Callable[..., T], *arguments: object) -> T:
        """`plan(self, *arguments)`, worked out and explained once for as long as only points are lost.

        A plan that spends or changes anything is never kept.
        """
        found: T | None = self.plans.get(key)
        if found is None:
            before = self.changes
            found = plan(self, *arguments)
            if self.changes == before:
                self.plans[key] = found
        return found

    def change_gear(self, piece: Gear, **fields: object) -> None:
        gear = list(self.sheet.gear)
        gear[gear.index(piece)] = piece.changed(**fields)
        self.change(gear=tuple(gear))

    def put_away(self, weapon: Gear) -> None:
        """Stow one weapon. The others of its line stay at hand."""
        self.change_gear(weapon, quantity=1, stowed=True)
        if weapon.quantity > 1:
            self.change(gear=(weapon.changed(quantity=weapon.quantity - 1), *self.sheet.gear))

    def tell(self, rule: str, variant: str = "", /, **values: object) -> None:
        """Add a step about this character."""
        if not self.quiet:
            self.play.explain(rule, variant, who=self.name, **values)

    def forbidden(self, rule: str, variant: str = "", /, **values: object) -> NotAllowed:
        """The error for a move that this character cannot make."""
        return ruleset.forbids(rule, variant, who=self.name, **values)

    def note(self, rule: str, effect: Phrase | Knack) -> None:
        """Add a step that names a feat or a rule, then says what it does here."""
        self.tell(rule, "effect", effect=effect)

    def note_terms(self, terms: Iterable[Term], subject: object) -> None:
        """Add a step for each term of a roll or a figure."""
        for term in terms:
            self.note(term.rule, Phrase("term", amount=term.amount, dice=term.dice, subject=subject))

    def boost(self, stat: Stat, scope: Hashable = None) -> int:
        """What feats add to a figure."""
        terms = self.traits.boosts(stat, scope)
        self.note_terms(terms, stat)
        return total(terms)

    def uses(self, knack: Knack, scope: Hashable = None) -> bool:
        """Whether a feat lifts this limit. Ask only when the limit applies."""
        grant = self.traits.grant(knack, scope)
        if grant:
            self.note(grant.rule, knack)
        return grant is not None

    def lacks(self, feat: Feat) -> NotAllowed:
        return refusal(feat.rule, Phrase("feat-lacking", who=self.name))

    def require(self, knack: Knack) -> Grant:
        """Refuse a move that no feat of the character opens."""
        grant = self.traits.grant(knack)
        if grant is None:
            raise self.lacks(feat_giving(knack))
        return grant

    def must_stand(self) -> None:
        """Refuse a character whose body or mind has given way."""
        if self.sheet.body is not Body.ABLE:
            rule = "sixtheme.knockout" if self.sheet.body is Body.UNCONSCIOUS else "sixtheme.serious-wound"
            raise refusal(rule, Phrase("cannot-act", who=self.name, state=self.sheet.body))
        if self.sheet.mind is not Mind.SOUND:
            raise refusal("sixtheme.mental-shock", Phrase("cannot-act", who=self.name, state=self.sheet.mind))

    def must_be_able(self) -> None:
        """Refuse a character who is out of action or asleep."""
        self.must_stand()
        if self.sheet.scene.asleep:
            raise refusal(Feat.QUE_D_UN_OEIL.rule, Phrase("asleep", who=self.name))

    def must_be_ready(self) -> None:
        """Refuse an important action to a character who cannot take one this turn."""
        self.must_be_able()
        if self.sheet.scene.surprised:
            raise self.forbidden("sixtheme.surprise")

    def must_live(self) -> None:
        if self.sheet.body is Body.DEAD:
            raise self.forbidden("sixtheme.serious-wound", "dead")

    def spend_destiny(self, points: int, rule: str) -> None:
        if self.sheet.destiny < points:
            raise refusal(
                rule, Phrase("short-of-destiny", who=self.name, cost=points, left=self.sheet.destiny)
            )
        self.mark(destiny=self.sheet.destiny - points)
        self.note(rule, Phrase("destiny-spent", cost=points, left=self.sheet.destiny))
