// The odds of whichever result field the reader picks.

import { fill, h, latestOnly } from "../dom.js";
import { t } from "../language.js";
import { arbitre, shapeAt, valueAt } from "../service.js";
import { problem, select } from "../widgets.js";
import { oddsChart } from "./odds-chart.js";

const TELLING_FIELDS = ["winner", "damage", "outcome", "success", "hit", "total", "valueGp", "target.condition"];

export function oddsCard(operation, pageSignal) {
  const paths = operation.oddsPaths.filter((path) => !path.endsWith("formatVersion"));
  const nextOdds = latestOnly(pageSignal);
  const chart = h("div");
  let path = TELLING_FIELDS.find((each) => paths.includes(each)) ?? paths.find((each) => !each.includes(".")) ?? paths[0];
  let latest;
  let known;

  async function draw() {
    const signal = nextOdds();
    const { input, rulings, result } = latest;
    const question = JSON.stringify([input, rulings, path]);
    try {
      if (known?.question !== question) {
        fill(chart, h("p", { class: "hint waiting" }, t.counting));
        known = { question, odds: await arbitre.odds(operation.name, input, path, { rulings, signal }) };
      }
      fill(chart, oddsChart(known.odds, { actual: valueAt(result, path) ?? null, shape: shapeAt(operation.result, path) }));
    } catch (error) {
      if (!signal.aborted) fill(chart, problem(error));
    }
  }

  const choose = (chosen) => {
    path = chosen;
    draw();
  };
  const picker = select(paths.map((each) => [each, each]), path, choose, { "aria-label": t.oddsOf });
  const element = h("section", { class: "card odds" }, h("div", { class: "heading" }, h("h2", {}, t.odds), picker), chart);

  // Odds can cost the server seconds, so they wait until they are in sight.
  const watcher = new IntersectionObserver((sightings) => {
    if (!sightings.some((sighting) => sighting.isIntersecting)) return;
    watcher.disconnect();
    draw();
  });
  pageSignal.addEventListener("abort", () => watcher.disconnect());

  return {
    /** Nothing, for an answer that drew no die and so could not have been otherwise. */
    show({ input, rulings }, { result, draws }) {
      nextOdds();
      watcher.disconnect();
      if (!draws.length) return null;
      latest = { input, rulings, result };
      fill(chart, h("p", { class: "hint waiting" }, t.counting));
      watcher.observe(element);
      return element;
    },
  };
}
