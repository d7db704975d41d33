// An operation's input, edited as fields or as JSON.

import { fill, h } from "./dom.js";
import { objectFields } from "./fields.js";
import { locale, t } from "./language.js";
import { fieldsOf, shapeOf, valueAt } from "./service.js";
import { switcher, ticked } from "./widgets.js";

export function inputForm(shape, initial) {
  const body = h("div");
  const json = h("textarea", { class: "json", rows: 18, spellcheck: "false", "aria-label": "JSON", oninput: readJson });
  let input = structuredClone(initial);
  let view = "fields";

  function readJson() {
    try {
      const parsed = JSON.parse(json.value);
      if (parsed?.constructor !== Object) throw new TypeError("{ … }");
      input = parsed;
      json.setCustomValidity("");
    } catch (error) {
      json.setCustomValidity(t.notJson(error.message));
    }
  }

  function draw() {
    json.value = JSON.stringify(input, null, 2);
    json.setCustomValidity("");
    // Fields could not show, or let anyone mend, what has another shape than theirs.
    fill(body, view === "json" || !fits(shape, input) ? json : objectFields(shape, input, []));
  }

  /** Bounds are left to the server, which words them well. Only what cannot be sent at all stops here. */
  function isReadable() {
    const controls = [...body.querySelectorAll("input, textarea")];
    const unreadable = controls.find(({ validity }) => validity.badInput || validity.customError);
    if (unreadable) reveal(unreadable).reportValidity();
    return !unreadable;
  }

  function show(chosen) {
    if (!isReadable()) return false;
    view = chosen;
    return draw();
  }

  function mark(path) {
    for (const marked of body.querySelectorAll("[aria-invalid]")) marked.ariaInvalid = null;
    const field = path && body.querySelector(`[data-path="${CSS.escape(withinInput(path))}"]`);
    if (field) reveal(field).ariaInvalid = true;
  }

  draw();
  const views = switcher(
    t.input,
    [
      ["fields", t.fields],
      ["json", "JSON"],
    ],
    view,
    show,
  );
  const onchange = (event) => body.classList.toggle("described", event.target.checked);
  const describer = h("p", { class: "describer" }, ticked(t.descriptions, h("input", { type: "checkbox", onchange })));
  return {
    element: h(
      "div",
      {},
      h("div", { class: "heading" }, h("h2", {}, t.input), views),
      locale === "FR" && describer,
      body,
    ),
    read: () => structuredClone(input),
    write(value) {
      input = structuredClone(value);
      draw();
    },
    textAt: (path) => path && valueAt(input, withinInput(path)),
    isReadable,
    mark,
  };
}

const withinInput = (path) => path.replace(/^input\./, "");

function reveal(element) {
  for (let around = element; around; around = around.parentElement) {
    if (around instanceof HTMLDetailsElement) around.open = true;
  }
  return element;
}

function fits(shape, value) {
  if (value === null || !shape.type) return true;
  if (shape.type === "array") return Array.isArray(value) && value.every((item) => fits(shapeOf(shape.items), item));
  if (shape.enum) return shape.enum.includes(value);
  if (shape.type !== "object") return typeof value === shape.type.replace("integer", "number");
  const isKnown = value.constructor === Object && Object.keys(value).every((name) => name in shape.properties);
  return isKnown && fieldsOf(shape).every(([name, field]) => fits(field, value[name] ?? null));
}
