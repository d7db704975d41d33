"""A character during one call: its sheet as it changes, and the steps that say what its feats do."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from pydantic import ValidationError
from pydantic.alias_generators import to_camel

from arbitre.engine import BadInput, Phrase, Play
from arbitre.errors import NotAllowed
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.characteristics import Characteristic
from arbitre.rulesets.sixtheme.characters.traits import Grant
from arbitre.rulesets.sixtheme.equipment.gear import Gear, Item, Kind
from arbitre.rulesets.sixtheme.feats.catalogue import feat_giving
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.health.counters import Body, CounterKind
from arbitre.rulesets.sixtheme.health.states import Deed, State, obstacle
from arbitre.rulesets.sixtheme.rolls.terms import Term, total
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.spelling import folded

T = TypeVar("T")


ABILITY_RULES = ruleset.rule_ids(
    "serious-wound mental-shock knockout surprise grapple-round feat.que-d-un-oeil"
)
"""The rules that can stop a character from acting."""


def refusal(rule: str, reason: Phrase) -> NotAllowed:
    """The error for a move that `rule` forbids, for a reason that several rules can share."""
    return ruleset.forbids(rule, "because", reason=reason)


def require_distinct_names(field: str, characters: Iterable[Character]) -> None:
    """Refuse two sheets with one name."""
    names = [folded(character.name) for character in characters]
    if len(set(names)) < len(names):
        raise BadInput(
            field,
            "every character in a call needs a name of its own",
            french="deux personnages ne peuvent pas porter le même nom",
        )


class Actor:
    """One character during one call. `sheet` is always its present state."""

    def __init__(self, sheet: Character, play: Play) -> None:
        self.sheet = sheet
        self.traits = sheet.traits
        self.name = sheet.name
        self.play = play
        self.company: list[Actor] = [self]
        """Everyone in the call, itself included."""
        self.energy_spent = 0
        self.charms_used: set[int] = set()
        """Their numbers on the sheet as it was sent."""
        self.main_weapon: Callable[[], Gear | None] = lambda: None
        """Finds the weapon that it now fights with, when the call says which."""
        self.explained: set[Hashable] = set()
        """Rolls already broken down in the steps, which a long fight need not repeat."""

    def score(self, characteristic: Characteristic) -> int:
        return self.traits.scores[characteristic]

    def answers_to(self, name: str | None) -> bool:
        return name is not None and folded(name) == folded(self.name)

    def change(self, **fields: object) -> None:
        """Change the sheet, within its bounds."""
        try:
            self.sheet = self.sheet.changed(**fields)
        except ValidationError as error:
            fault = error.errors()[0]
            if isinstance(cause := fault.get("ctx", {}).get("error"), BadInput):
                raise cause from error
            field = to_camel(str(fault["loc"][0]))
            raise BadInput("", f"the {field} of {self.name} would pass what a sheet can hold") from error
        self.traits = self.sheet.traits

    def set_fields(self, **fields: object) -> None:
        """Set fields that need no check, and that `traits` does not read."""
        self.sheet = self.sheet.model_copy(update=fields)

    def set_scene(self, **fields: object) -> None:
        self.set_fields(scene=self.sheet.scene.model_copy(update=fields))

    def set_counter(self, kind: CounterKind, **fields: int) -> None:
        self.set_fields(**{kind.lower(): self.sheet.counter(kind).model_copy(update=fields)})

    def explained_once(self, key: Hashable, rule: Callable[..., T], *arguments: object) -> T:
        """Apply `rule(self, *arguments)`. In a duel, `DuelActor` does not repeat its steps at every turn."""
        return rule(self, *arguments)

    def change_gear(self, piece: Gear, **fields: object) -> None:
        gear = list(self.sheet.gear)
        gear[gear.index(piece)] = piece.changed(**fields)
        self.change(gear=tuple(gear))

    def change_one(self, piece: Gear, **fields: object) -> None:
        """Change one item, which leaves its line. The others stay as they are, but only one armour is worn."""
        gear = list(self.sheet.gear)
        place = gear.index(piece)
        stowed = piece.stowed or piece.listing.kind is Kind.ARMOR
        others = [piece.changed(quantity=piece.quantity - 1, stowed=stowed)] if piece.quantity > 1 else []
        gear[place : place + 1] = [piece.changed(quantity=1, **fields), *others]
        self.change(gear=tuple(gear))

    def put_away(self, weapon: Gear) -> None:
        """Stow one weapon. The others of its line stay at hand, without the grip that it had."""
        gear = list(self.sheet.gear)
        place = gear.index(weapon)
        others = [weapon.changed(quantity=weapon.quantity - 1)] if weapon.quantity > 1 else []
        gear[place : place + 1] = [*others, weapon.changed(quantity=1, stowed=True)]
        self.change(gear=tuple(gear))
        self.check_grips(weapon.item)

    def check_grips(self, lost: Item | None = None) -> None:
        """End a grip whose weapon is `lost`, or that the hands no longer allow."""
        scene, traits = self.sheet.scene, self.traits
        self.set_scene(
            two_handed=scene.two_handed and lost is not Item.BASTARD_SWORD and traits.can_grip_two_handed,
            parrying_dagger=scene.parrying_dagger
            and lost is not Item.MAIN_GAUCHE
            and traits.can_grip_to_parry,
        )

    def tell(self, rule: str, variant: str = "", /, **values: object) -> None:
        """Add a step about this character."""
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

    def uses_once(self, knack: Knack) -> bool:
        """The same, for a limit that comes up several times in a call and needs only one step."""
        if ("used", knack) in self.explained:
            return self.traits.grant(knack) is not None
        self.explained.add(("used", knack))
        return self.uses(knack)

    def lacks(self, feat: Feat) -> NotAllowed:
        return refusal(feat.rule, Phrase("feat-lacking", who=self.name))

    def require(self, knack: Knack) -> Grant:
        """Refuse a move that no feat of the character opens."""
        grant = self.traits.grant(knack)
        if grant is None:
            raise self.lacks(feat_giving(knack))
        return grant

    def can(self, deed: Deed) -> bool:
        """Whether its state allows a deed."""
        if obstacle(self.sheet, deed):
            return False
        if self.sheet.scene.asleep and deed in (Deed.RESIST, Deed.REACT):
            self.uses_once(Knack.LIGHT_SLEEP)
        return True

    def must(self, *deeds: Deed) -> None:
        """Refuse a deed that its state forbids."""
        for deed in deeds:
            if not self.can(deed):
                raise self._refusal(obstacle(self.sheet, deed))

    def _refusal(self, state: State | None) -> NotAllowed:
        body, mind = self.sheet.body, self.sheet.mind
        if state is State.DEAD:
            return self.forbidden("sixtheme.serious-wound", "dead")
        if state is State.SURPRISED:
            return self.forbidden("sixtheme.surprise")
        if state is State.HELD:
            return self.forbidden("sixtheme.grapple-round", "held")
        if state is not State.OUT_OF_ACTION:
            return refusal(Feat.QUE_D_UN_OEIL.rule, Phrase("asleep", who=self.name))
        if body is Body.ABLE:
            return refusal("sixtheme.mental-shock", Phrase("cannot-act", who=self.name, state=mind))
        rule = "sixtheme.knockout" if body is Body.UNCONSCIOUS else "sixtheme.serious-wound"
        return refusal(rule, Phrase("cannot-act", who=self.name, state=body))

    def will_spend_energy(self) -> bool:
        """Whether it goes through with an optional cost that it declared. A duellist may think better of it."""
        return True

    def spend_destiny(self, points: int, rule: str) -> None:
        if self.sheet.destiny < points:
            raise refusal(
                rule, Phrase("short-of-destiny", who=self.name, cost=points, left=self.sheet.destiny)
            )
        self.set_fields(destiny=self.sheet.destiny - points)
        self.note(rule, Phrase("destiny-spent", cost=points, left=self.sheet.destiny))
