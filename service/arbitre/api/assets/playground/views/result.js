// A result's fields, as a tree that opens on demand.

import { h } from "../dom.js";
import { fieldLabel, term } from "../labels.js";
import { number, t } from "../language.js";
import { fieldsOf, shapeOf } from "../service.js";
import { folded } from "../widgets.js";
import { fieldName } from "./field-notes.js";

export function resultTree(shape, object) {
  const row = ([name, field]) => fieldRow(fieldLabel(name, shape.name), field, object[name]);
  return h("div", { class: "tree" }, fieldsOf(shape).map(row));
}

export function scalarText(shape, value) {
  if (value === null || value === undefined) return "—";
  if (typeof value === "boolean") return value ? t.yes : t.no;
  if (typeof value === "number") return number(value, 4);
  return shape.enum?.includes(value) ? term(value, shape.name) : value;
}

function fieldRow(label, shape, value) {
  const name = fieldName(label, shape.description);
  const leaf = (text) => h("div", { class: "leaf" }, name, h("b", {}, text));
  if (value === null || typeof value !== "object") return leaf(scalarText(shape, value));
  if (shape.name === "Duration") return leaf(t.duration(value.amount, value.unit));
  if (shape.type === "object") return folded(name, () => resultTree(shape, value));
  if (!shape.items) return folded(name, () => h("pre", {}, JSON.stringify(value, null, 2)));
  const item = shapeOf(shape.items);
  if (value.every((each) => typeof each !== "object"))
    return leaf(value.map((each) => scalarText(item, each)).join(", ") || "—");
  const rows = () =>
    h(
      "div",
      { class: "tree" },
      value.map((each, index) => fieldRow(String(index + 1), item, each)),
    );
  return folded([name, h("small", {}, value.length)], rows);
}
