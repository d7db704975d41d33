// The call that gave an answer, to copy in one of four languages.

import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { SNIPPETS } from "../snippets.js";
import { copyButton, switcher } from "../widgets.js";

let chosen = "curl";

export function codeCard(operation, call) {
  const code = h("pre", { tabindex: 0 });
  const show = (language) => fill(code, SNIPPETS[(chosen = language)](operation, call));
  const languages = switcher(
    t.code,
    Object.keys(SNIPPETS).map((name) => [name, name]),
    chosen,
    show,
  );
  const heading = h(
    "div",
    { class: "heading" },
    h("h2", {}, t.code),
    languages,
    copyButton(t.copy, () => code.textContent),
  );
  return h("section", { class: "card code" }, heading, show(chosen));
}
