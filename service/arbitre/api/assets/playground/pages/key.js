// Asking for the API key of a server that has some.

import { h } from "../dom.js";
import { t } from "../language.js";
import { link, showLink } from "../links.js";
import { apiKey } from "../memory.js";
import { card, form, labelled, problem } from "../widgets.js";

export function keyPage({ wasRefused }) {
  // A header cannot hold any other characters.
  const key = h("input", { type: "password", autocomplete: "off", autofocus: true, pattern: "[ -~]*" });
  const save = () => {
    apiKey.set(key.value.trim());
    if (!wasRefused) showLink(link(""));
    location.reload();
  };
  return h(
    "div",
    { class: "narrow" },
    h("h1", {}, t.apiKey),
    h("p", { class: "lead" }, t.keyNeeded),
    wasRefused && apiKey.get() && problem({ message: t.keyRefused }),
    card(null, form({ class: "row" }, save, labelled(t.apiKey, key), h("button", { class: "primary" }, t.useKey))),
  );
}
