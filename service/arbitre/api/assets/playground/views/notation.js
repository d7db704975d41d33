// A refusal, with the place in the dice text that caused it.

import { h } from "../dom.js";
import { problem } from "../widgets.js";

export function notationProblem(error, text) {
  const element = problem(error);
  if (error.code === "BAD_NOTATION" && typeof text === "string") {
    // The server counts characters, not UTF-16 units.
    const characters = [...text];
    const [before, after] = [characters.slice(0, error.position), characters.slice(error.position + 1)];
    const mark = h("mark", {}, characters[error.position] ?? " ");
    element.prepend(h("p", { class: "pinpoint" }, before.join(""), mark, after.join("")));
  }
  return element;
}
