"""Times exact odds beside icepool's: `make bench-odds`.

Each timing is the first call in a fresh process, after imports and an unrelated roll, so no cache helps
either side. It ends with the distribution and its mean, and only arbitre has text to read first. Off the
clock, the two must also agree on the standard deviation and percentiles. The status is 1 if a target is missed.
"""

import argparse
import math
import multiprocessing
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import icepool
from icepool import d

import arbitre
from arbitre.engine.odds.report import PERCENTILES


class Race(NamedTuple):
    notation: str
    with_icepool: Callable[[], Any]
    target: int = 1
    """How many times faster than icepool it should be."""


# icepool's explosions are cut at the first depth that leaves under 1e-9, which is less deep than ours.
RACES = [
    Race("3d6", lambda: 3 @ d(6)),
    Race("4d6kh3", lambda: d(6).highest(4, 3)),
    Race("2d20kh1+5", lambda: d(20).highest(2, 1) + 5),
    Race("8d6ro<=2", lambda: 8 @ d(6).reroll([1, 2], depth=1)),
    Race("12d10>=8", lambda: 12 @ (d(10) >= 8)),
    Race("20d10kh5", lambda: d(10).highest(20, 5)),
    Race("3d6!", lambda: 3 @ d(6).explode(depth=12)),
    Race("6d10!!kh3", lambda: d(10).explode(depth=9).highest(6, 3)),
    Race("(1d20)d6", lambda: d(20) @ d(6)),
    Race("100d6", lambda: 100 @ d(6), target=10),
    Race("50d20", lambda: 50 @ d(20), target=10),
    Race("300d6", lambda: 300 @ d(6), target=10),
]


def ours(notation: str) -> tuple[float, list[float]]:
    """The seconds of processor time that it takes, and the figures."""
    start = time.process_time()
    odds = arbitre.roll.odds({"notation": notation}, "total")
    mean = odds.mean
    seconds = time.process_time() - start
    if odds.method != "EXACT" or mean is None or odds.standard_deviation is None:
        raise SystemExit(f"{notation} was not computed exactly")
    return seconds, [mean, odds.standard_deviation, *(percentile.value for percentile in odds.percentiles)]


def theirs(build: Callable[[], Any]) -> tuple[float, list[float]]:
    start = time.process_time()
    die = build()
    mean = die.mean()
    seconds = time.process_time() - start
    return seconds, [float(mean), die.standard_deviation(), *map(die.quantile_low, PERCENTILES)]


def first_call(index: int, is_ours: bool) -> tuple[float, list[float]]:
    race = RACES[index]
    if is_ours:
        ours("2d3kh1+2d3+1")
        return ours(race.notation)
    theirs(lambda: d(3).highest(2, 1) + 2 @ d(3) + 1)
    return theirs(race.with_icepool)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--runs", type=int, default=5, help="fresh processes for each timing; the best counts"
    )
    runs = parser.parse_args().runs
    print(f"{'expression':<12}{'arbitre':>12}{'icepool ' + icepool.__version__:>16}{'ratio':>9}{'target':>8}")
    missed = 0
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for index, race in enumerate(RACES):
            (own, own_figures), (other, other_figures) = (
                min(pool.apply(first_call, (index, is_ours)) for _ in range(runs))
                for is_ours in (True, False)
            )
            if not all(
                math.isclose(*pair, rel_tol=1e-6) for pair in zip(own_figures, other_figures, strict=True)
            ):
                raise SystemExit(f"{race.notation}: {own_figures} here, but {other_figures} in icepool")
            is_missed = other < own * race.target
            missed += is_missed
            times = f"{own * 1000:>9.2f} ms{other * 1000:>13.2f} ms"
            print(f"{race.notation:<12}{times}{other / own:>8.1f}x{race.target:>7}x{'  MISSED' * is_missed}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
