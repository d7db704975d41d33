"""Dice: the seeded stream, the notation, and exact distributions."""

from arbitre.dice.evaluation import DiceSource, Rolled, evaluate
from arbitre.dice.parser import parse
from arbitre.dice.syntax import Dialect, Expression

__all__ = ["Dialect", "DiceSource", "Expression", "Rolled", "evaluate", "parse"]
