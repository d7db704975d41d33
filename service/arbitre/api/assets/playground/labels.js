// What the API's names read as. One that has no French label is spelled out in English.

import { locale } from "./language.js";

const ACRONYMS = /\b(ac|dc|esp|gp|hd|hp|thac0|xp)\b/gi;
const ROMAN_NUMERAL = /^[IVX]+$/;

const [titles, fields, values, terms] = await Promise.all(
  ["words/fr-titles.json", "words/fr-fields.json", "words/fr-values.json", "french-terms.json"].map(frenchFile),
);

async function frenchFile(path) {
  if (locale !== "FR") return new Map();
  const entries = await fetch(new URL(path, import.meta.url))
    .then((response) => (response.ok ? response.json() : {}))
    .catch(() => ({}));
  return new Map(Object.entries(entries));
}

/** `id` is an operation's name or a table's id, and `shortName` its last part. */
export function titleOf(id, shortName) {
  return titles.get(id) ?? spelled(shortName);
}

/** A field or a column. `owner` is its type's name, its table's id or its ruleset's. */
export function fieldLabel(name, owner = "") {
  return fields.get(`${owner}.${name}`) ?? fields.get(`${bookOf(owner)}.${name}`) ?? fields.get(name) ?? spelled(name);
}

/** An enum's value. `type` is that enum's name in the schema. */
export function term(value, type = "") {
  const book = bookOf(type);
  const spoken = distinctTerm(terms.get(book)?.[type.slice(book.length)], value);
  return values.get(`${type}.${value}`) ?? spoken ?? values.get(value) ?? spelled(value);
}

/** A table's constant that belongs to no enum of the schema. */
export function looseTerm(value, book) {
  const spoken = Object.values(terms.get(book) ?? {}).map((known) => distinctTerm(known, value));
  return values.get(`${book}.${value}`) ?? values.get(value) ?? spoken.find(Boolean) ?? spelled(value);
}

/** A table's free text, which may be a plain word or the name of a field. */
export function wordLabel(word) {
  return values.get(word) ?? fields.get(word) ?? word;
}

export function optionLabel(rulingId, option) {
  return values.get(`${rulingId}.${option}`) ?? option;
}

/** Some terms are worded for a sentence, and do not tell their values apart. */
function distinctTerm(known, value) {
  const french = known?.[value];
  const isDistinct = french && Object.values(known).filter((each) => each === french).length === 1;
  return isDistinct ? capitalised(french) : undefined;
}

/** The ruleset's id that starts Srd35Area and srd35.ranges. */
function bookOf(name) {
  return /^.?[a-z0-9]*/.exec(name)[0].toLowerCase();
}

/** armorClass, MIND_BLANK and matrix-a as words. */
function spelled(name) {
  if (ROMAN_NUMERAL.test(name)) return name;
  const words = /[a-z]/.test(name) ? name.replace(/[A-Z]/g, " $&").trim() : name;
  const plain = words.replace(/_|(?<=\D)-(?=\D)/g, " ").toLowerCase();
  return capitalised(
    plain.replace(ACRONYMS, (word) => word.toUpperCase()).replace(/ [a-z]$/, (last) => last.toUpperCase()),
  );
}

function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
