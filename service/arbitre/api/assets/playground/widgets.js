// The controls that several pages share.

import { fill, h } from "./dom.js";
import { t } from "./language.js";

export function button(label, onclick, attributes) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

export function card(title, ...children) {
  return h("section", { class: "card" }, title && h("h2", {}, title), children);
}

export function labelled(label, control) {
  return h("label", { class: "labelled" }, h("span", {}, label), control);
}

export function ticked(label, checkbox) {
  return h("label", { class: "ticked" }, checkbox, label);
}

export function form(attributes, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { ...attributes, onsubmit }, children);
}

/** `options` are pairs of a value and its label. */
export function select(options, chosen, choose, attributes) {
  const onchange = (event) => choose(event.target.value);
  const choices = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", { onchange, ...attributes }, choices);
}

/** A row of buttons of which one is pressed. `choose` may return false to refuse the change. */
export function switcher(label, options, chosen, choose) {
  const press = (value, pressed) => {
    if (choose(value) === false) return;
    for (const each of buttons) each.setAttribute("aria-pressed", each === pressed);
  };
  const buttons = options.map(([value, text]) =>
    button(text, (event) => press(value, event.currentTarget), { "aria-pressed": value === chosen }),
  );
  return h("div", { class: "switcher", role: "group", "aria-label": label }, buttons);
}

export function copyButton(label, textNow) {
  const copy = async () => {
    // A page served over plain HTTP has no clipboard.
    const copied = await navigator.clipboard?.writeText(textNow()).then(
      () => true,
      () => false,
    );
    if (!copied) return void prompt(label, textNow());
    fill(control, t.copied);
    setTimeout(() => fill(control, label), 1500);
  };
  const control = button(label, copy, { class: "quiet", "aria-live": "polite" });
  return control;
}

export function problem(error) {
  const message = error.code === "NETWORK" ? t.noAnswer : error.message;
  return h(
    "div",
    { class: "problem", role: "alert" },
    h("p", {}, message),
    error.hint && h("p", { class: "hint" }, error.hint),
    error.receipt && h("p", { class: "hint" }, t.recordedAs(error.receipt.index)),
    error.rule && h("code", { class: "rule" }, error.rule),
  );
}

/** A `details` whose content is built when it is first opened. */
export function folded(summary, content, attributes) {
  const details = h("details", attributes, h("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(content()), { once: true });
  return details;
}

/** Wide content that a keyboard can scroll too. */
export function scrolling(label, content) {
  return h("div", { class: "scrolling", tabindex: 0, role: "region", "aria-label": label }, content);
}
