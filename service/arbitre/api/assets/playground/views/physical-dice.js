// Asking the table for the dice that a call needs next.

import { h } from "../dom.js";
import { t } from "../language.js";
import { button, card, form } from "../widgets.js";

const MOST_AT_ONCE = 12;

export function diceRequest({ count, sides, label }, call, play) {
  const boxes = Array.from({ length: Math.min(count, MOST_AT_ONCE) }, (_, index) =>
    h("input", {
      type: "number",
      inputmode: "numeric",
      min: 1,
      max: sides,
      required: true,
      "aria-label": t.nthDie(index + 1, sides),
    }),
  );
  const send = () => play({ ...call, faces: [...call.faces, ...boxes.map((box) => box.valueAsNumber)] });
  const finish = () => play({ ...call, seed: crypto.getRandomValues(new Uint32Array(4)).join("-") });
  return card(
    t.yourDice,
    h("p", { class: "verdict" }, t.pleaseRoll(`${count}d${sides}`), label !== `${count}d${sides}` && ` (${label})`),
    call.faces.length > 0 && h("p", { class: "hint" }, t.facesSoFar(call.faces.join(", "))),
    form(
      { class: "row faces" },
      send,
      boxes,
      h("button", { class: "primary" }, t.next),
      button(t.rollTheRest, finish, { class: "plain" }),
    ),
  );
}
