// A distribution: columns for numbers, bars for anything else, and the same figures as a table.

import { classes, fill, h } from "../dom.js";
import { number, percent, t } from "../language.js";
import { folded, scrolling, switcher } from "../widgets.js";
import { scalarText } from "./result.js";

const MOST_COLUMNS = 60;
const MOST_TICKS = 10;
const MOST_BARS = 20;
const MOST_ROWS = 2000;
const THIN_TAIL = 0.0005;
const LITERALS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);

export function oddsChart(odds, { actual, shape = {} }) {
  const isActual = (outcome) => actual !== undefined && outcome.value === String(actual);
  const name = ({ value }) => scalarText(shape, LITERALS.has(value) ? LITERALS.get(value) : value);
  const numbers = odds.outcomes.filter((outcome) => outcome.atLeast !== null);
  const hasColumns = numbers.length > 2;
  const others = odds.outcomes.filter((outcome) => !hasColumns || outcome.atLeast === null);
  return h(
    "div",
    { class: "chart" },
    hasColumns && columnChart(numbers, actual, odds),
    others.length > 0 && barChart(others, name, isActual),
    folded(
      odds.method === "EXACT" ? t.exactFigures : t.sampledFigures(number(odds.samples)),
      () => figures(odds, name),
      { class: "more" },
    ),
  );
}

function barChart(outcomes, name, isActual) {
  const likeliest = new Set(outcomes.toSorted((one, other) => other.probability - one.probability).slice(0, MOST_BARS));
  const bar = (outcome) =>
    h(
      "li",
      { class: classes({ actual: isActual(outcome) }), "--share": outcome.probability },
      h("span", {}, name(outcome)),
      h("i"),
      h(
        "b",
        {},
        percent(outcome.probability),
        outcome.margin !== null && h("small", {}, ` ± ${percent(outcome.margin)}`),
      ),
    );
  return [
    h("ul", { class: "bars" }, outcomes.filter((outcome) => likeliest.has(outcome)).map(bar)),
    outcomes.length > MOST_BARS && h("p", { class: "hint" }, t.moreOutcomes(outcomes.length - MOST_BARS)),
  ];
}

/** Columns of one width. Over a wide range, the tails that hardly ever come up are left out. */
function columnsOf(outcomes, actual) {
  const all = outcomes.map((outcome) => ({ ...outcome, value: Number(outcome.value) }));
  const isSeen = (each) => Math.min(each.atLeast, each.atMost) >= THIN_TAIL || each.value === actual;
  const seen =
    all.at(-1).value - all[0].value > MOST_COLUMNS / 2 && all.filter(isSeen).length > 1 ? all.filter(isSeen) : all;
  const isWhole = all.every((each) => Number.isInteger(each.value));
  const step = roundStep(Math.max((seen.at(-1).value - seen[0].value) / (MOST_COLUMNS - 2), Number(isWhole)));
  // The margin keeps 0.3 in the fourth tenth, where plain division would put it in the third.
  const stepsTo = (value) => Math.floor(value / step + 1e-9);
  const first = stepsTo(seen[0].value);
  const place = (value) => stepsTo(value) - first;
  const columns = Array.from({ length: place(seen.at(-1).value) + 1 }, (_, index) => {
    const from = (first + index) * step;
    const label = isWhole && step === 1 ? number(from) : `${number(from)} … ${number(from + step - Number(isWhole))}`;
    return { from, label, exactly: 0, isActual: typeof actual === "number" && place(actual) === index };
  });
  for (const each of all) {
    if (columns[place(each.value)]) columns[place(each.value)].exactly += each.probability;
  }
  for (const [index, column] of columns.entries()) {
    column.atLeast = all.find((each) => place(each.value) >= index).atLeast;
  }
  return columns;
}

/** The least of 1, 2, 5, 10, 20 and so on that is wide enough. */
function roundStep(width) {
  const power = 10 ** Math.floor(Math.log10(width));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => step >= width);
}

function columnChart(outcomes, actual, { mean, meanMargin, standardDeviation, samples }) {
  const columns = columnsOf(outcomes, actual);
  const plot = h("div", { class: "plot", role: "img", "aria-label": t.oddsChart, onpointerleave: () => readActual() });
  const readout = h("p", { class: "readout" });
  const tickEvery = Math.ceil((columns.length * Math.max(2, number(columns.at(-1).from, 0).length)) / (3 * MOST_TICKS));

  function read(label, exactly, atLeast) {
    const chance = (share) => (samples ? `≈ ${percent(share)}` : percent(share));
    fill(readout, h("b", {}, label), " ", t.chanceOf(chance(exactly), chance(atLeast)));
  }

  function readActual() {
    const outcome = outcomes.find((each) => Number(each.value) === actual);
    if (outcome) read(number(actual), outcome.probability, outcome.atLeast);
    else fill(readout);
  }

  function draw(measure) {
    const tallest = Math.max(...columns.map((column) => column[measure]));
    const bar = (column, index) =>
      h(
        "div",
        {
          class: classes({ column: true, actual: column.isActual }),
          "--share": column[measure] / tallest,
          onpointerenter: () => read(column.label, column.exactly, column.atLeast),
        },
        h("i"),
        index % tickEvery === 0 && h("span", {}, number(column.from, 1)),
      );
    fill(plot, h("span", { class: "ceiling" }, percent(tallest)), columns.map(bar));
  }

  draw("exactly");
  readActual();
  const summary = t.meanAndSpread(
    number(mean) + (meanMargin ? ` ± ${number(meanMargin)}` : ""),
    number(standardDeviation),
  );
  const measures = switcher(
    t.odds,
    [
      ["exactly", t.exactly],
      ["atLeast", t.atLeast],
    ],
    "exactly",
    draw,
  );
  return [h("div", { class: "heading" }, h("p", { class: "hint" }, summary), measures), plot, readout];
}

function figures({ outcomes, residual }, name) {
  const row = (outcome) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name(outcome)),
      h("td", {}, percent(outcome.probability)),
      h("td", {}, outcome.atLeast === null ? "—" : percent(outcome.atLeast)),
      h("td", {}, outcome.fraction ?? `± ${percent(outcome.margin)}`),
    );
  const headings = [t.value, t.exactly, t.atLeast, outcomes[0].fraction ? t.fraction : t.margin].map((text) =>
    h("th", { scope: "col" }, text),
  );
  const table = scrolling(
    t.odds,
    h(
      "table",
      { class: "book" },
      h("thead", {}, h("tr", {}, headings)),
      h("tbody", {}, outcomes.slice(0, MOST_ROWS).map(row)),
    ),
  );
  table.classList.add("windowed");
  return h(
    "div",
    {},
    table,
    outcomes.length > MOST_ROWS && h("p", { class: "hint" }, t.moreOutcomes(outcomes.length - MOST_ROWS)),
    residual > 0 && h("p", { class: "hint" }, t.residual(percent(residual))),
  );
}
