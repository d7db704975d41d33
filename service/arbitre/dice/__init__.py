"""Dice: the seeded stream, the notation, and exact distributions."""

from arbitre.dice.evaluation import DiceSource, Rolled, evaluate
from arbitre.dice.odds import distribution
from arbitre.dice.parser import parse
from arbitre.dice.syntax import Dialect, Expression
from arbitre.dice.weights import Distribution

__all__ = [
    "Dialect",
    "DiceSource",
    "Distribution",
    "Expression",
    "Rolled",
    "distribution",
    "evaluate",
    "parse",
]
