"""Odds as a bar chart for the terminal."""

from arbitre.engine import Locale, Odds, Outcome

BAR_WIDTH = 32
MOST_ROWS = 60
LONGEST_FRACTION = 15

_WORDS = {
    Locale.EN: {
        "headings": "value|chance|fraction|at least|at most",
        "exact": "exact",
        "sampled": "estimated from {:,} samples",
        "mean": "mean",
        "deviation": "standard deviation",
        "percentiles": "percentiles",
        "residual": "cut off",
        "hidden": "{} rarer values are not shown; --json lists them all",
    },
    Locale.FR: {
        "headings": "valeur|chance|fraction|au moins|au plus",
        "exact": "exact",
        "sampled": "estimé sur {} tirages",
        "mean": "moyenne",
        "deviation": "écart type",
        "percentiles": "centiles",
        "residual": "tronqué",
        "hidden": "{} valeurs plus rares sont masquées ; --json les donne toutes",
    },
}


def chart(odds: Odds, locale: Locale) -> str:
    """A row for each outcome, then the summary."""
    words = _WORDS[locale]
    outcomes = odds.outcomes
    likeliest = {each.value for each in sorted(outcomes, key=lambda each: -each.probability)[:MOST_ROWS]}
    shown = [each for each in outcomes if each.value in likeliest]
    has_fractions = all(0 < len(each.fraction or "") <= LONGEST_FRACTION for each in shown)
    rows = [words["headings"].split("|"), *(_cells(each, has_fractions) for each in shown)]
    widths = {
        column: max(len(row[column]) for row in rows)
        for column in range(5)
        if any(row[column] for row in rows[1:])
    }
    tallest = max((each.probability for each in shown), default=1)
    bars = ["", *("█" * round(BAR_WIDTH * each.probability / tallest) for each in shown)]
    lines = [
        "  ".join([*(row[column].rjust(width) for column, width in widths.items()), bar]).rstrip()
        for row, bar in zip(rows, bars, strict=True)
    ]
    if len(shown) < len(outcomes):
        lines.append(words["hidden"].format(len(outcomes) - len(shown)))
    return "\n".join([*lines, *_summary(odds, words)])


def _cells(outcome: Outcome, has_fractions: bool) -> list[str]:
    margin = "" if outcome.margin is None else f" ±{outcome.margin:.2%}"
    return [
        outcome.value,
        f"{outcome.probability:.2%}{margin}",
        (has_fractions and outcome.fraction) or "",
        *("" if share is None else f"{share:.2%}" for share in (outcome.at_least, outcome.at_most)),
    ]


def _summary(odds: Odds, words: dict[str, str]) -> list[str]:
    facts = [words["sampled"].format(odds.samples) if odds.samples else words["exact"]]
    if odds.residual:
        facts.append(f"{words['residual']} {odds.residual:.0e}")
    if odds.mean is None:
        return [", ".join(facts)]
    margin = "" if odds.mean_margin is None else f" ±{odds.mean_margin:.2f}"
    facts += f"{words['mean']} {odds.mean:.2f}{margin}", f"{words['deviation']} {odds.standard_deviation:.2f}"
    percentiles = ", ".join(f"{each.percent}%: {each.value:.10g}" for each in odds.percentiles)
    return [", ".join(facts), f"{words['percentiles']} {percentiles}"]
