// The page's language. English is the key to each translation, and stands in for a missing one.

import { giveUpAfter } from "./patience.js";
import { addressOf } from "./root.js";

const PATIENCE_MS = 5_000;

/** @typedef {Record<string, string | number>} Values */

/** @type {import("./answers.js").Words} */
let words = { language: "en", languages: [], messages: {} };

/** The code of the language in use, such as `de`. */
export const language = () => words.language;

/**
 * `t("{name} wins", {name})`. The English must be a literal, so that it is found for translators.
 * @param {string} english
 * @param {Values} values
 */
export function t(english, values = {}) {
  const found = words.messages[english];
  return filled(typeof found === "string" ? found : english, values);
}

/**
 * `tn("{count} card", "{count} cards", count)`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} values
 */
export function tn(singular, plural, count, values = {}) {
  const found = words.messages[singular];
  const form = new Intl.PluralRules(language()).select(count);
  const translated = typeof found === "object" ? (found[form] ?? found.other) : found;
  return filled(translated ?? (Math.abs(count) === 1 ? singular : plural), { count, ...values });
}

/**
 * In one pass, so a player called `{count}` keeps that name.
 * @param {string} text
 * @param {Values} values
 */
const filled = (text, values) =>
  text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));

/**
 * The words of a language, or of the browser's own for null. Throws if they cannot be had.
 * @param {string | null} code
 * @param {RequestCache} cache
 * @returns {Promise<import("./answers.js").Words>}
 */
export async function fetchWords(code, cache = "default") {
  const query = code ? `?${new URLSearchParams({ lang: code })}` : "";
  const signal = giveUpAfter(PATIENCE_MS);
  const response = await fetch(addressOf(`/words.json${query}`), { cache, signal });
  if (!response.ok) throw new Error(`words.json was answered with ${response.status}.`);
  return response.json();
}

/** @param {import("./answers.js").Words} fetched */
export function learnWords(fetched) {
  words = fetched;
}
