"""What ties one sheet to another: grapples, Entraves, a Gardien's challenge, and feats lent by voice.

A tie ends when either character is out of action. The one who falls drops it at once, and the other as soon as both
sheets are in one call, even if the first has been saved by then.
"""

from collections.abc import Iterable
from itertools import permutations
from typing import NamedTuple

from arbitre.engine import BadInput, Phrase, Play
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.picks import Loan
from arbitre.rulesets.sixtheme.health.counters import Body
from arbitre.rulesets.sixtheme.rolls.action_dice import STANCE_KNACKS
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.scene import MOST_NAMES

TIE_RULES = ruleset.rule_ids("grapple-round feat.entraves feat.gardien feat.atout-de-groupe")


class Tie(NamedTuple):
    """A kind of tie. The scene holds the first name in `field`, and any others in `also_` followed by `field`."""

    field: str
    rule: str

    def names(self, actor: Actor) -> list[str]:
        """Those to whom a character is tied."""
        first, others = (getattr(actor.sheet.scene, field) for field in (self.field, f"also_{self.field}"))
        return [first, *others] if first else [*others]

    def joins(self, actor: Actor, other: Actor) -> bool:
        return any(map(other.answers_to, self.names(actor)))

    def add(self, actor: Actor, other: Actor) -> None:
        if not self.joins(actor, other):
            self.set(actor, [*self.names(actor), other.name])

    def remove(self, actor: Actor, other: Actor) -> None:
        self.set(actor, [name for name in self.names(actor) if not other.answers_to(name)])

    def end(self, actor: Actor, other: Actor) -> None:
        """Remove the tie if there is one, and say so."""
        if self.joins(actor, other):
            self.remove(actor, other)
            actor.note(self.rule, Phrase("free-of", other=other.name))

    def set(self, actor: Actor, names: list[str]) -> None:
        first, others = next(iter(names), None), names[1:]
        if len(others) > MOST_NAMES:
            raise BadInput("", f"the scene of {actor.name} would pass what a sheet can hold")
        actor.set_scene(**{self.field: first, f"also_{self.field}": tuple(others)})


GRAPPLING = Tie("grappling", "sixtheme.grapple-round")
BOUND_BY = Tie("bound_by", Feat.ENTRAVES.rule)
CHALLENGED_BY = Tie("challenged_by", Feat.GARDIEN.rule)
TIES = (GRAPPLING, BOUND_BY, CHALLENGED_BY)


def set_loans(actor: Actor, loans: Iterable[Loan]) -> None:
    """Change the feats that a character borrows. A stance or a grip ends with the feat that allowed it."""
    actor.change(loans=tuple(loans))
    actor.check_grips()
    stance = actor.sheet.scene.stance
    if stance and not actor.traits.grant(STANCE_KNACKS[stance]):
        actor.set_scene(stance=None)


def bind(caster: Actor, foe: Actor) -> None:
    """Hold a foe with Entraves."""
    BOUND_BY.add(foe, caster)
    scene = caster.sheet.scene
    if scene.rescued and not any(map(foe.answers_to, scene.bound_since_rescue)):
        caster.set_scene(bound_since_rescue=(*scene.bound_since_rescue, foe.name)[-MOST_NAMES:])
    end_ties_of_the_fallen(foe.company)


def _end_loans(actor: Actor, lender: Actor) -> None:
    loans = actor.sheet.loans
    kept = [loan for loan in loans if loan.by_item or not lender.answers_to(loan.lender)]
    if len(kept) < len(loans):
        set_loans(actor, kept)
        actor.note(Feat.ATOUT_DE_GROUPE.rule, Phrase("loan-ends", lender=lender.name))


def _forget(actor: Actor, fallen: Actor) -> None:
    for tie in TIES:
        tie.end(actor, fallen)
    scene = actor.sheet.scene
    if fallen.answers_to(scene.challenging):
        actor.set_scene(challenging=None)
    if fallen.sheet.body is Body.DEAD:
        actor.set_scene(lending_to=tuple(name for name in scene.lending_to if not fallen.answers_to(name)))


def end_ties_of_the_fallen(company: list[Actor]) -> None:
    """End every hold and challenge to or from a character who is out of action."""
    for fallen in company:
        if fallen.sheet.out_of_action:
            for tie in TIES:
                tie.set(fallen, [])
            fallen.set_scene(challenging=None, lending_to=())
            for actor in company:
                _forget(actor, fallen)


def end_loans_of_the_fallen(company: list[Actor]) -> None:
    """End the feats lent by those who are out of action. This opens and closes a call, and never interrupts one."""
    for lender, actor in permutations(company, 2):
        if lender.sheet.out_of_action:
            _end_loans(actor, lender)


def _end_what_was_dropped(actor: Actor, other: Actor) -> None:
    if not GRAPPLING.joins(other, actor):
        GRAPPLING.end(actor, other)
    if not actor.answers_to(other.sheet.scene.challenging):
        CHALLENGED_BY.end(actor, other)


def end_one_sided_ties(company: list[Actor]) -> None:
    """End a grapple or a challenge that the other sheet has dropped, as after a Rappel."""
    for actor, other in permutations(company, 2):
        _end_what_was_dropped(actor, other)


def _end_ties_from_before_a_rescue(actor: Actor, rescued: Actor) -> None:
    """The rescued dropped every tie when it fell, so only those on its own sheet are newer."""
    scene = rescued.sheet.scene
    _end_what_was_dropped(actor, rescued)
    if rescued.answers_to(actor.sheet.scene.challenging) and not CHALLENGED_BY.joins(rescued, actor):
        actor.set_scene(challenging=None)
    if not any(map(actor.answers_to, scene.bound_since_rescue)):
        BOUND_BY.end(actor, rescued)
    if not any(map(actor.answers_to, scene.lending_to)):
        _end_loans(actor, rescued)


def give_back_recalled_items(company: list[Actor]) -> None:
    """Take an Objet merveilleux from whoever still holds it, if its maker has it again or has handed it on."""
    for actor, maker in permutations(company, 2):
        given_to = maker.sheet.item_given_to
        holders = [maker, *(other for other in company if other is not actor and other.answers_to(given_to))]
        held = (loan for holder in holders for loan in holder.sheet.loans)
        recalled = [loan for loan in held if loan.by_item and maker.answers_to(loan.lender)]
        if any(loan in recalled for loan in actor.sheet.loans):
            set_loans(actor, (loan for loan in actor.sheet.loans if loan not in recalled))
            actor.note(Feat.OBJET_MERVEILLEUX.rule, Phrase("item-recalled", lender=maker.name))


def meet(actor: Actor, newcomer: Actor) -> Actor:
    """Bring another character into the call."""
    actor.company.append(newcomer)
    newcomer.company = actor.company
    end_ties_of_the_fallen(actor.company)
    end_loans_of_the_fallen(actor.company)
    for one, other in permutations(actor.company, 2):
        if other.sheet.scene.rescued:
            _end_ties_from_before_a_rescue(one, other)
        elif other.sheet.marks:  # it may have left a grapple by Rappel
            _end_what_was_dropped(one, other)
    return newcomer


def together(sheets: Iterable[Character], play: Play) -> list[Actor]:
    """The characters of one call."""
    first, *others = (Actor(sheet, play) for sheet in sheets)
    return [first, *(meet(first, other) for other in others)]
