// What a table's options leave of the actions and characters that the API lists.

/** @import {Options} from "../lib/answers.js" */
/** @import {CoupRules} from "./table.js" */

/** @param {Options} options */
const isOn =
  (options) =>
  (/** @type {{option?: string | null}} */ { option }) =>
    !option || Boolean(options[option]);

/**
 * A variant's row for an action replaces the earlier one.
 * @param {CoupRules} rules
 * @param {Options} options
 */
export function actionsInPlay(rules, options) {
  const rows = rules.actions.filter(isOn(options));
  return [...new Map(rows.map((action) => [action.name, action])).values()];
}

/**
 * @param {CoupRules} rules
 * @param {Options} options
 */
export function charactersInPlay(rules, options) {
  const used = actionsInPlay(rules, options).flatMap((each) => [each.claim, ...each.blocked_by]);
  return rules.cards.map(({ name }) => name).filter((name) => used.includes(name));
}
