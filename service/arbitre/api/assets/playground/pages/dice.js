// The first page: a dice box, its odds, and where to go next.

import { fill, h, latestOnly } from "../dom.js";
import { t } from "../language.js";
import { callIn, callLink, link, showLink } from "../links.js";
import { arbitre, service } from "../service.js";
import { codeCard } from "../views/code.js";
import { diceOfRoll } from "../views/dice.js";
import { notationProblem } from "../views/notation.js";
import { oddsChart } from "../views/odds-chart.js";
import { replayLine } from "../views/answer.js";
import { button, card, form, problem, select } from "../widgets.js";

const EXAMPLES = ["4d6kh3", "2d20kh1+5", "8d6", "3d6!", "6d10>=8", "1d20+5>=15", "4dF"];
const DIALECTS = [
  ["STANDARD", "Standard"],
  ["ROLL20", "Roll20"],
  ["FOUNDRY", "Foundry"],
  ["AVRAE", "Avrae"],
];
const TYPING_PAUSE_MS = 400;

export function dicePage({ parameters, signal }) {
  const linked = callIn(parameters);
  const [nextRoll, nextOdds] = [latestOnly(signal), latestOnly(signal)];
  const outcome = h("div", { class: "outcome", "aria-live": "polite" });
  const mistake = h("div", { id: "mistake" });
  const chart = h("div");
  const code = h("div");
  let pause;
  let charted;

  const notation = h("input", {
    class: "notation",
    value: linked?.input.notation ?? EXAMPLES[0],
    "aria-label": t.notation,
    "aria-describedby": "mistake",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
    oninput: preview,
  });
  const dialect = select(DIALECTS, linked?.input.dialect, preview, { "aria-label": t.dialect });
  const typed = () => ({ notation: notation.value, ...(dialect.selectedIndex ? { dialect: dialect.value } : {}) });

  function report(error, input) {
    notation.ariaInvalid = Boolean(error);
    fill(mistake, error && notationProblem(error, input.notation));
  }

  function preview() {
    nextRoll();
    nextOdds();
    clearTimeout(pause);
    outcome.classList.add("stale");
    pause = setTimeout(() => showOdds(typed()), TYPING_PAUSE_MS);
  }

  async function showOdds(input, total) {
    const signal = nextOdds();
    const text = JSON.stringify(input);
    chart.classList.add("stale");
    try {
      if (charted?.text !== text) charted = { text, odds: await arbitre.odds("roll", input, "total", { signal }) };
      fill(chart, oddsChart(charted.odds, { actual: total }));
      chart.classList.remove("stale");
      report(null);
    } catch (error) {
      if (signal.aborted) return;
      if (error.code === "BAD_NOTATION") report(error, input);
      else fill(chart, problem(error)).classList.remove("stale");
    }
  }

  async function roll({ input, ...envelope } = { input: typed() }, { isWanted = true } = {}) {
    const signal = nextRoll();
    clearTimeout(pause);
    try {
      const answer = await arbitre.resolve("roll", input, { ...envelope, signal });
      const call = { input, ...envelope, seed: answer.seed ?? undefined };
      if (isWanted) showLink(callLink("", call));
      fill(
        outcome,
        h("div", { class: "tray" }, h("output", { class: "total" }, answer.result.total), diceOfRoll(answer)),
        h("p", { class: "spoken" }, answer.text),
        replayLine(answer, callLink("", call), h("a", { href: callLink("rules/roll", call) }, t.moreOptions)),
      ).classList.remove("stale");
      fill(code, codeCard(service.operations.get("roll"), call));
      report(null);
      await showOdds(input, answer.result.total);
    } catch (error) {
      if (signal.aborted) return;
      nextOdds();
      for (const part of [outcome, chart]) part.classList.add("stale");
      report(error, input);
    }
  }

  function tryExample(text) {
    notation.value = text;
    dialect.selectedIndex = 0;
    roll();
  }

  if (linked !== null) roll(linked, { isWanted: Boolean(linked) });
  else report({ message: t.brokenLink }, {});

  const box = card(
    null,
    form({ class: "dice-box" }, () => roll(), notation, dialect, h("button", { class: "primary" }, t.roll)),
    h(
      "div",
      { class: "chips" },
      EXAMPLES.map((text) => button(text, () => tryExample(text))),
    ),
    mistake,
    outcome,
  );
  return h(
    "div",
    { class: "home" },
    h("div", { class: "hero" }, h("h1", {}, t.headline), h("p", { class: "lead" }, t.pitch(service.operations.size))),
    h("div", { class: "pair" }, box, card(t.odds, chart)),
    tour(),
    code,
  );
}

function tour() {
  const stops = Object.entries(t.tour).filter(([name]) => name === "room" || service.operations.has(name));
  return h(
    "div",
    { class: "tiles" },
    stops.map(([name, [title, text]]) =>
      h(
        "a",
        { class: "tile", href: link(name === "room" ? name : `rules/${name}`) },
        h("strong", {}, title),
        h("span", {}, text),
      ),
    ),
  );
}
