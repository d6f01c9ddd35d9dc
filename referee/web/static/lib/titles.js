// What cards and options are called in the page's language, as the game's `/rules` has it.

import { get } from "./api.js";
import { freshOrKept } from "./kept.js";
import { language, t } from "./language.js";

/** @import {Option, Options, Rules} from "./answers.js" */

/** @type {Map<string, string>} */
const cards = new Map();
/** @type {Map<string, Option>} */
const options = new Map();

/**
 * Fetches a game's rules, or takes the browser's copy of them, and learns their titles.
 * @param {string} game
 */
export async function loadRules(game) {
  const asking = get(`/v1/${game}/rules?lang=${language()}`);
  const isUsable = (/** @type {Partial<Rules>} */ copy) => copy.cards && copy.options;
  const rules = await freshOrKept(`referee.${game}-rules`, asking, isUsable);
  learnTitles(rules);
  return rules;
}

/**
 * A game's rules as they stand at a table with these options.
 * @param {string} game
 * @param {Options} options
 * @returns {Promise<Rules>}
 */
export function rulesAt(game, options) {
  const values = Object.entries({ ...options, lang: language() });
  const query = new URLSearchParams(values.map(([name, value]) => [name, String(value)]));
  return get(`/v1/${game}/rules?${query}`, { background: true });
}

/** @param {Rules} rules */
export function learnTitles(rules) {
  for (const card of rules.cards) {
    for (const { name, title } of [card, ...(card.played_as ?? [])]) cards.set(name, title);
  }
  for (const option of rules.options) options.set(option.name, option);
}

/** @param {string} name */
export const cardTitle = (name) => cards.get(name) ?? name;

/** @param {string} name */
export const optionTitle = (name) => options.get(name)?.title ?? name;

/**
 * @param {string} name The option's.
 * @param {string} choice
 */
export const choiceTitle = (name, choice) => options.get(name)?.choice_titles?.[choice] ?? choice;

/**
 * The options that differ from the edition's, in a few words each.
 * @param {Options} changed
 */
export function changes(changed) {
  return Object.entries(changed)
    .filter(([name]) => name !== "edition")
    .map(([name, value]) => {
      const option = optionTitle(name);
      if (value === true) return option;
      if (value === false) return t("{option}: off", { option });
      const text = [value].flat().join(", ");
      return t("{option}: {value}", { option, value: choiceTitle(name, text) });
    });
}
