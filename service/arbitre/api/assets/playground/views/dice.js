// Dice, drawn in the outline of their kind.

import { classes, h, svg } from "../dom.js";
import { t } from "../language.js";

const MOST_DRAWN = 60;
const SQUARE = "6,6 42,6 42,42 6,42";
const OUTLINES = {
  4: "24,3 46,42 2,42",
  8: "24,2 46,24 24,46 2,24",
  10: "24,2 45,21 45,28 24,46 3,28 3,21",
  12: "24,3 46,19 38,44 10,44 2,19",
  20: "24,2 43,13 43,35 24,46 5,35 5,13",
  100: "15,3 33,3 45,15 45,33 33,45 15,45 3,33 3,15",
};

function die({ sides, face, supplied, kept = true, exploded, success, failure }) {
  const marks = { supplied, dropped: !kept, exploded, success, failure };
  const label = [
    `d${sides}: ${face}`,
    ...Object.keys(marks)
      .filter((mark) => marks[mark])
      .map((mark) => t.marks[mark]),
  ].join(", ");
  return svg(
    "svg",
    { class: classes({ die: true, ...marks }), viewBox: "0 0 48 48", role: "img", "aria-label": label },
    svg("title", {}, label),
    svg("polygon", { points: OUTLINES[sides] ?? SQUARE }),
    svg("text", { x: 24, y: sides === 4 ? 30 : 25, "font-size": Math.min(19, 52 / String(face).length) }, face),
  );
}

function handfuls(groups) {
  let room = MOST_DRAWN;
  const drawn = groups.map(({ label, dice }) => {
    const shown = dice.slice(0, Math.max(room, 0));
    room -= dice.length;
    return shown.length > 0 && h("figure", {}, h("div", {}, shown.map(die)), h("figcaption", {}, label));
  });
  return (
    groups.length > 0 && h("div", { class: "dice" }, drawn, room < 0 && h("p", { class: "hint" }, t.moreDice(-room)))
  );
}

/** Dice in the order drawn, neighbours with one purpose together. */
export function diceDrawn(draws) {
  const groups = [];
  for (const draw of draws) {
    const label = draw.label.includes(`d${draw.sides}`) ? draw.label : `${draw.label} · d${draw.sides}`;
    if (groups.at(-1)?.label !== label) groups.push({ label, dice: [] });
    groups.at(-1).dice.push(draw);
  }
  return handfuls(groups);
}

/** The dice of a `roll`, which also says what became of each. Dice from the table keep their mark instead. */
export function diceOfRoll({ result, draws }) {
  if (!result?.terms || draws.some((draw) => draw.supplied)) return diceDrawn(draws);
  const isKept = (term) => term.kept && (term.parent === null || isKept(result.terms[term.parent]));
  const groups = result.terms
    .filter((term) => term.dice.length)
    .map((term) => ({
      label: [term.notation, term.label].filter(Boolean).join(" "),
      dice: term.dice.map((each) => ({
        ...each,
        sides: term.sides,
        kept: isKept(term) && (each.kept || each.compoundedInto !== null),
      })),
    }));
  return handfuls(groups);
}
