/** The page's sentences, all of which are in the catalog. */

import { language, languages, patterns, phoneLanguage, problems } from "./catalog.js";

/** @typedef {Record<string, string | number>} Values */

const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
const plurals = new Intl.PluralRules(language);
document.documentElement.lang = language;

/**
 * Loads the page afresh if it is in the wrong language. Under an English board, a parent reads the phone's own.
 * @type {(boards: string | undefined, isForAChild: boolean) => void}
 */
export function followLanguage(boards, isForAChild) {
  const wanted = boards === "en" && !isForAChild ? phoneLanguage : boards;
  if (!wanted || wanted === language || !languages.includes(wanted)) return;
  const cookie = `slipperboard.language=${wanted}`;
  document.cookie = `${cookie};path=/;max-age=31536000;samesite=strict`;
  if (document.cookie.includes(cookie)) location.reload();
}

/** Returns the message `id` or `id.attribute`, filled in. @type {(key: string, values?: Values) => string} */
export const t = (key, values) => tIfKnown(key, values) ?? key;

/** @type {(key: string, values?: Values) => string | undefined} */
export const tIfKnown = (key, values = {}) => (Object.hasOwn(patterns, key) ? fill(patterns[key], values) : undefined);

/** Translates a refusal or a fault, which the board words in English. What the catalog lacks stays as it is. */
export const translated = (english = "") =>
  problems.reduce(
    (text, [id, expression]) => text.replace(new RegExp(expression, "g"), (...found) => t(id, Object(found.at(-1)))),
    english,
  );

/** Words a date or a time as the phone's region does. @type {(date: string | number, style: Intl.DateTimeFormatOptions) => string} */
export const dateText = (date, style) => new Date(date).toLocaleString(locale, style);

/** @type {(pattern: import("./catalog.js").Pattern, values: Values) => string} */
function fill(pattern, values) {
  const parts = pattern.map((part) => {
    if (typeof part === "string") return part;
    const { variable, variants, otherwise = "" } = part;
    const value = values[variable];
    if (!variants) return value;
    const keys = [String(value), typeof value === "number" ? plurals.select(value) : otherwise];
    return fill(variants[keys.find((key) => Object.hasOwn(variants, key)) ?? otherwise], values);
  });
  return parts.join("");
}
