// A field's name and the note under it. The API describes its fields in English only.

import { h } from "../dom.js";
import { locale, number } from "../language.js";
import { bounds } from "../words/fr.js";
import { prose } from "./prose.js";

export function fieldName(label, description) {
  return h("span", { lang: "en", title: description }, h("span", { lang: locale.toLowerCase() }, label));
}

/** The English description ends with its bounds. French has the bounds alone, until the description is asked for. */
export function fieldHint(shape, attributes) {
  if (locale === "EN") return h("small", attributes, prose(shape.description));
  return h("small", attributes, boundsOf(shape), h("span", { class: "english", lang: "en" }, prose(shape.description)));
}

function boundsOf(shape) {
  const between = (least, most, written) => {
    if (most === undefined) return least ? bounds.atLeast(written(least)) : null;
    if (least === most) return written(most);
    return least === undefined ? bounds.atMost(written(most)) : bounds.between(number(least), written(most));
  };
  if (shape.type === "array") return between(shape.minItems || undefined, shape.maxItems, bounds.items);
  if (shape.type === "string") return between(shape.minLength || undefined, shape.maxLength, bounds.characters);
  if ("exclusiveMinimum" in shape) return bounds.above(number(shape.exclusiveMinimum), shape.maximum);
  return between(shape.minimum, shape.maximum, number);
}
