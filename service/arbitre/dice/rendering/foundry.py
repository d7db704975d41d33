"""A roll as the data that Foundry VTT's `Roll.fromData` takes.

Foundry parses the formula but rolls nothing again: it shows the stored faces and totals. What its
notation lacks is rewritten with terms that it has, and a die's `count` carries what the die is worth.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from arbitre.dice.evaluation.line import DieOutcome
from arbitre.dice.evaluation.outcomes import die_outcomes, every_term
from arbitre.dice.evaluation.roller import Rolled, Term
from arbitre.dice.tree.arithmetic import POWER, SIGNED_REMAINDER, operate
from arbitre.dice.tree.modifiers import RELATIONS, Clamp, Condition, Effect, Exact, Rank, Reroll, Select
from arbitre.dice.tree.nodes import (
    COIN_FACES,
    FATE_FACES,
    TENS_FACES,
    Call,
    Chain,
    Dialect,
    Dice,
    Group,
    MergedGroup,
    Number,
    RolledModifiers,
    Suffix,
)

_Object = dict[str, Any]

_DEEPEST = 12
"""Deeper terms are given as their value, so that the JSON stays within what parsers nest."""
_MARKUP = re.compile(r"""[\[\]{}<>&@$"]""")
_COUNTS = {
    Effect.SUCCESS: "cs",
    Effect.FAILURE: "cf",
    Effect.CANCEL: "df",
    Effect.DEDUCT: "df",
    Effect.SUBTRACT: "sf",
}
_SPECIAL_DICE = {FATE_FACES: ("FateDie", "F"), COIN_FACES: ("Coin", "c")}
_AS_FUNCTIONS = {POWER: "pow", "&&": "and", "||": "or"}


@dataclass(slots=True)
class _Piece:
    """Terms that stand side by side in one roll."""

    terms: list[_Object]
    formula: str
    value: Exact
    dice: list[_Object]
    """Every dice term at any depth of `terms`."""
    depth: int = 0


def foundry_roll(rolls: Sequence[Rolled]) -> _Object:
    """One Foundry roll. Repeated rolls are the members of a pool."""
    writer = _Writer()
    whole = writer.rounded(rolls[0]) if len(rolls) == 1 else writer.pool([*map(writer.rounded, rolls)])
    roll = _roll(whole)
    roll["dice"] = writer.loose_dice
    if comment := rolls[0].expression.comment:
        roll["options"] = _flavor(comment)
    return roll


def _json_number(value: Exact) -> int | float:
    return value.numerator if value.denominator == 1 and -(2**53) <= value <= 2**53 else float(value)


def _flavor(words: str | None) -> _Object:
    """Foundry puts a flavor back into formulas and into HTML, so it holds no markup of either."""
    return {"flavor": _MARKUP.sub("", words)} if words else {}


def _roll(piece: _Piece) -> _Object:
    return {
        "class": "Roll",
        "options": {},
        "dice": [],
        "formula": piece.formula,
        "terms": piece.terms,
        "total": _json_number(piece.value),
        "evaluated": True,
    }


def _number(value: Exact) -> _Piece:
    number = _json_number(value)
    # Foundry's grammar has no exponent.
    formula = f"{number}" if isinstance(number, int) else f"{number:.15f}".rstrip("0").rstrip(".")
    return _Piece(
        [{"class": "NumericTerm", "options": {}, "evaluated": True, "number": number}], formula, value, []
    )


def _joined(left: _Piece, operator: str, right: _Piece, value: Exact) -> _Piece:
    return _Piece(
        [
            *left.terms,
            {"class": "OperatorTerm", "options": {}, "evaluated": True, "operator": operator},
            *right.terms,
        ],
        f"{left.formula} {operator} {right.formula}",
        value,
        left.dice + right.dice,
        max(left.depth, right.depth),
    )


def _condition(condition: Condition | Rank) -> str | None:
    spelled = isinstance(condition, Condition) and condition.relation in ("=", "<", "<=", ">", ">=")
    if isinstance(condition, Rank) or not spelled or condition.target < 0:
        return None
    return f"{condition.relation}{condition.target}"


def _modifiers(suffix: Suffix) -> list[str]:
    """The modifiers that Foundry can spell. The results carry the effect of the others."""
    spelled = []
    for modifier in suffix.modifiers:
        if isinstance(modifier, Clamp):
            if modifier.bound >= 0:
                spelled.append(f"{'min' if modifier.raises else 'max'}{modifier.bound}")
        elif isinstance(modifier, Select):
            if len(modifier.picks) == 1 and isinstance(rank := modifier.picks[0], Rank):
                spelled.append(f"{'k' if modifier.keep else 'd'}{'h' if rank.highest else 'l'}{rank.count}")
        else:
            once, repeating = ("r", "rr") if isinstance(modifier, Reroll) else ("xo", "x")
            name = (repeating if modifier.repeats else once) + str(modifier.limit or "")
            spelled += [name + condition for condition in map(_condition, modifier.picks) if condition]
    for count in suffix.counts:
        if count.condition.relation == "parity":
            spelled.append("odd" if count.condition.target else "even")
        elif condition := _condition(count.condition):
            spelled.append(_COUNTS[count.effect] + condition)
    return spelled


def _result(die: DieOutcome, face: Exact, counted: bool) -> _Object:
    result: _Object = {"result": face, "active": die.kept}
    if not die.kept:
        result["rerolled" if die.rerolled else "discarded"] = True
    elif counted or die.points != face:
        result["count"] = _json_number(die.points)
    if die.exploded:
        result["exploded"] = True
    if die.success is not None:
        result["success" if die.success else "failure"] = True
    return result


def _dice(term: Term, node: Dice, merged: MergedGroup | None) -> _Piece:
    counted, tens, sides = bool((merged or node).suffix.counts), node.faces == TENS_FACES, len(node.faces)
    kind, name = _SPECIAL_DICE.get(node.faces, ("Die", sides))
    modifiers, results = _modifiers(node.suffix), []
    value: Exact = 0
    for die in die_outcomes(term, merged):
        results.append(_result(die, die.face // 10 + 1 if tens else die.face, counted))
        value += die.points
    dice = {
        "class": kind,
        "options": _flavor(term.label),
        "evaluated": True,
        "number": node.count,
        "faces": sides,
        "modifiers": modifiers,
        "results": results,
    }
    return _Piece([dice], f"{node.count}d{name}{''.join(modifiers)}", value, [dice])


class _Writer:
    def __init__(self) -> None:
        self.loose_dice: list[_Object] = []
        """Dice that were rolled, but stand in no term: Foundry shows them all the same."""

    def rounded(self, rolled: Rolled) -> _Piece:
        piece = self.piece(rolled.root)
        # Foundry itself keeps the fraction of a total.
        if piece.value == rolled.total or rolled.expression.dialect is Dialect.FOUNDRY:
            return piece
        return self.function("floor" if rolled.total < piece.value else "ceil", [piece], rolled.total)

    def piece(self, term: Term, merged: MergedGroup | None = None) -> _Piece:
        node = term.node
        if type(node) is Dice:
            if term.parts:
                self.set_aside(term.parts)
            return self.past_margin(_dice(term, node, merged), node.suffix)
        if type(node) is Chain:
            piece = self.piece(term.parts[0])
            for place, link in enumerate(node.links, 1):
                piece = self.operated(piece, link.operator, self.piece(term.parts[place]))
            return piece
        if type(node) is Number:
            piece = _number(term.value)
        elif isinstance(node, RolledModifiers):
            self.set_aside(term.parts[:-1])
            piece = self.piece(term.parts[-1])
        elif isinstance(node, MergedGroup):
            piece = self.merged_group(term, node)
        elif isinstance(node, Group):
            members = [self.piece(part) for part in term.parts]
            pool = self.pool(members, die_outcomes(term), _modifiers(node.suffix))
            piece = self.past_margin(pool, node.suffix)
        else:
            assert isinstance(node, Call)
            piece = self.call(node.function, [self.piece(part) for part in term.parts], term.value)
        piece.terms[0]["options"] = _flavor(term.label)
        return piece

    def set_aside(self, parts: Sequence[Term]) -> None:
        for part in parts:
            self.loose_dice += [
                _dice(inner, inner.node, around).terms[0]
                for inner, around in every_term(part)
                if isinstance(inner.node, Dice)
            ]

    def merged_group(self, term: Term, node: MergedGroup) -> _Piece:
        piece, *others = [self.piece(part, node) for part in term.parts]
        if node.bonus and not node.suffix.counts:
            others.append(_number(node.bonus))
        for other in others:
            piece = self.operated(piece, "+", other)
        return self.pool([piece])

    def call(self, function: str, arguments: list[_Piece], value: Exact) -> _Piece:
        if function == "-":
            if arguments[0].terms[0]["class"] == "NumericTerm":
                return _number(value)
            return self.pool([_joined(_number(0), "-", arguments[0], value)])
        # Brackets become a pool of one: Foundry 12 rebuilds the rolls in a pool, and not those in brackets.
        return self.function(function, arguments, value) if function else self.pool(arguments)

    def past_margin(self, piece: _Piece, suffix: Suffix) -> _Piece:
        if suffix.margin is None:
            return piece
        target = _number(suffix.margin.target)
        left, right = (target, piece) if "<" in suffix.margin.relation else (piece, target)
        return self.pool([self.operated(left, "-", right)])

    def operated(self, left: _Piece, operator: str, right: _Piece) -> _Piece:
        value = operate(operator, left.value, right.value, 0)
        if operator in RELATIONS:
            gap = _joined(
                left, "-", self.pool([right]) if right.terms[1:] else right, left.value - right.value
            )
            if operator == "!=":
                gap, operator = self.function("abs", [gap], max(gap.value, -gap.value)), ">"
            test = DieOutcome(gap.value, gap.value, value, kept=True, success=bool(value) or None)
            return self.pool([gap], [test], [f"cs{operator}0"])
        if operator in _AS_FUNCTIONS:
            return self.function(_AS_FUNCTIONS[operator], [left, right], value)
        if operator == "//":
            return self.function(
                "floor", [_joined(left, "/", right, Fraction(left.value, right.value))], value
            )
        if operator == "%" and value and (left.value < 0) != (right.value < 0):
            # JavaScript's remainder has the sign of the dividend, one divisor away from ours.
            remainder = _joined(left, "%", right, value - right.value)
            return self.pool([_joined(remainder, "+", _number(right.value), value)])
        return _joined(left, "%" if operator == SIGNED_REMAINDER else operator, right, value)

    def function(self, name: str, arguments: list[_Piece], value: Exact) -> _Piece:
        formulas = [argument.formula for argument in arguments]
        rolls = [_roll(argument) for argument in arguments]
        term: _Object = {
            "class": "FunctionTerm",
            "options": {},
            "evaluated": True,
            "fn": name,
            "terms": formulas,
        }
        term |= {"rolls": rolls, "result": _json_number(value)}
        return self.around(term, f"{name}({', '.join(formulas)})", arguments, value)

    def pool(
        self, members: list[_Piece], outcomes: Sequence[DieOutcome] = (), modifiers: Sequence[str] = ()
    ) -> _Piece:
        formulas = [member.formula for member in members]
        counted = any(modifier.startswith("c") for modifier in modifiers)
        results = [
            _result(each, each.face, counted) | {"result": _json_number(each.face)} for each in outcomes
        ] or [{"result": _json_number(member.value), "active": True} for member in members]
        rolls = [_roll(member) for member in members]
        term: _Object = {"class": "PoolTerm", "options": {}, "evaluated": True, "terms": formulas}
        term |= {"modifiers": list(modifiers), "rolls": rolls, "results": results}
        value = (
            sum(outcome.points for outcome in outcomes)
            if outcomes
            else sum(member.value for member in members)
        )
        return self.around(term, f"{{{','.join(formulas)}}}{''.join(modifiers)}", members, value)

    def around(self, term: _Object, formula: str, inside: list[_Piece], value: Exact) -> _Piece:
        dice = [each for piece in inside for each in piece.dice]
        depth = 1 + max(piece.depth for piece in inside)
        if depth <= _DEEPEST:
            return _Piece([term], formula, value, dice, depth)
        self.loose_dice += dice
        return _number(value)
