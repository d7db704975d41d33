// The API's descriptions, whose only markup is `code`.

import { h } from "../dom.js";

export function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
}
