"""Rolls dice text with given faces, and with every face in turn."""

from collections import Counter
from fractions import Fraction

from arbitre.dice import Dialect, distribution, evaluate, parse
from arbitre.errors import BadNotation, LimitExceeded
from arbitre.limits import DEFAULT_LIMITS, Budget


class OutOfFaces(Exception):
    pass


class Faces:
    """A dice source that deals the faces it was given, and notes what it was asked for."""

    def __init__(self, faces):
        self.left = list(faces)
        self.asked = []

    def dice(self, count, sides, purpose):
        self.asked.append((count, sides, purpose))
        if count > len(self.left):
            raise OutOfFaces(sides)
        drawn, self.left = self.left[:count], self.left[count:]
        assert all(1 <= face <= sides for face in drawn)
        return drawn


def rolled(text, faces, dialect="STANDARD", **variables):
    """Roll with exactly these faces."""
    source = Faces(faces)
    roll = evaluate(parse(text, Dialect(dialect), tuple(variables.items())), source)
    assert not source.left
    return roll


def by_brute_force(expression, most_rolls=3000):
    """The chance of each value or error, shortest rolls first, and the chance of what was not reached."""
    chances = Counter()
    waiting = [((), 1)]
    for place, (faces, ways) in enumerate(waiting):
        if place == most_rolls or ways > 10**9:
            return chances, 1 - sum(chances.values())
        try:
            chances[evaluate(expression, Faces(faces)).exact] += Fraction(1, ways)
        except OutOfFaces as need:
            sides = need.args[0]
            waiting += [((*faces, face), ways * sides) for face in range(1, sides + 1)]
        except (BadNotation, LimitExceeded) as error:
            chances[error.code] += Fraction(1, ways)
    return chances, 0


def computed(expression):
    """The chance of each value or error, and the residual."""
    odds = distribution(expression, Budget(DEFAULT_LIMITS.odds_work))
    weights = odds.weights | odds.failures
    assert all(weight > 0 for weight in weights.values())
    chances = {outcome: Fraction(weight, odds.denominator) for outcome, weight in weights.items()}
    return chances, 1 - sum(chances.values())
