// The page's language, and how names and numbers read in it.

import { language } from "./memory.js";
import english from "./words/en.js";
import french from "./words/fr.js";

export const locale = (language.get() ?? navigator.language).toUpperCase().startsWith("FR") ? "FR" : "EN";
export const t = locale === "FR" ? french : english;

const ACRONYMS = /\b(ac|dc|esp|gp|hd|hp|thac0|xp)\b/gi;

// Without the rulesets' own terms, values keep their English names.
const terms = locale === "FR" ? await frenchTerms().catch(() => ({})) : {};

async function frenchTerms() {
  const response = await fetch(new URL("french-terms.json", import.meta.url));
  return response.ok ? response.json() : {};
}

/** armorClass, MIND_BLANK and matrix-a as words. */
export function spelled(name) {
  const words = /[a-z]/.test(name) ? name.replace(/[A-Z]/g, " $&").trim() : name;
  const plain = words.replace(/_|(?<=\D)-(?=\D)/g, " ").toLowerCase();
  return capitalised(
    plain.replace(ACRONYMS, (word) => word.toUpperCase()).replace(/ [a-z]$/, (last) => last.toUpperCase()),
  );
}

/** An enum's value. `type` is that enum's name in the schema, which starts with its ruleset's id. */
export function term(value, type = "") {
  const book = Object.keys(terms).find((id) => type.toLowerCase().startsWith(id));
  const known = terms[book]?.[type.slice(book.length)];
  const french = known?.[value];
  // Some terms are worded for a sentence, and do not tell their values apart.
  const isDistinct = french && Object.values(known).filter((each) => each === french).length === 1;
  return isDistinct ? capitalised(french) : (t.values[value] ?? spelled(value));
}

export function number(value, digits = 2) {
  return value.toLocaleString(locale, { maximumFractionDigits: digits });
}

/** A chance that is neither 0 nor 1 never reads as either. */
export function percent(share) {
  const written = (value) => value.toLocaleString(locale, { style: "percent", maximumFractionDigits: 2 });
  if (share > 0 && share < 0.0001) return `< ${written(0.0001)}`;
  return share < 1 && share > 0.9999 ? `> ${written(0.9999)}` : written(share);
}

const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
