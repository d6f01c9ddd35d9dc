// The box that this browser's owner chose. One that came with someone's link is not it.

import { optionFault } from "../lib/checks.js";
import { keep, readKept } from "../lib/kept.js";
import { inFull } from "../lib/options.js";

/** @import {Options, Rules} from "../lib/answers.js" */

const KEY = "referee.box";

/**
 * @param {Rules} rules
 * @param {Options} options
 */
const isValid = (rules, options) =>
  Object.hasOwn(options, "edition") &&
  Object.keys(options).every((key) => rules.options.some(({ name }) => name === key)) &&
  !rules.options.some((option) => optionFault(rules, options, option));

/**
 * Null if there is none, or if this server has no such box.
 * @param {Rules} rules
 * @returns {Options | null}
 */
export function rememberedBox(rules) {
  const options = readKept(KEY) ?? {};
  return isValid(rules, options) ? options : null;
}

/**
 * A box with a fault leaves the one before it in place.
 * @param {Rules} rules
 * @param {Options} options
 */
export function rememberBox(rules, options) {
  if (isValid(rules, options)) keep(KEY, options);
}

/**
 * Whether remembering this box would change anything.
 * @param {Rules} rules
 * @param {Options} options
 */
export function couldBeRemembered(rules, options) {
  const remembered = rememberedBox(rules);
  const text = (/** @type {Options} */ box) => JSON.stringify(inFull(rules, box));
  return isValid(rules, options) && (!remembered || text(remembered) !== text(options));
}
