// Which box is on the table. The page asks once, and the answer can be changed at any time.

import { button } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { editionsView } from "../lib/editions.js";
import { t } from "../lib/language.js";
import { optionsForm } from "../lib/settings.js";
import { changes, choiceTitle } from "../lib/titles.js";

/** @import {Options, Rules} from "../lib/answers.js" */

// These groups and options shape a round or a game, and change nothing about one trick.
const NO_BEARING = [
  "game",
  "cannonball",
  "frees_suit",
  "trick_points",
  "miss_points",
  "zero_bid_points",
  "zero_bid_per",
  "rascal_after_last_trick",
];

/**
 * @param {Rules} rules
 * @param {(options: Options) => void} set
 */
export function boxQuestion(rules, set) {
  return h(
    "section.panel.boxes",
    {},
    h("h2", FOCUS, t("Which box is on the table?")),
    editionsView(rules, null, (edition) => set({ edition })),
    h("p.soft", {}, t("You can add cards and house rules next, and change the box at any time.")),
  );
}

/**
 * @param {Rules} rules
 * @param {Options} options
 * @param {(options: Options) => void} set
 * @param {unknown} note Drawn above the form.
 */
export function boxPanel(rules, options, set, note) {
  const edition = choiceTitle("edition", String(options.edition));
  return h(
    "details.panel.box",
    {},
    h(
      "summary",
      {},
      h("span", {}, edition, h("small", {}, t("Change the box, add cards or house rules"))),
    ),
    note,
    optionsForm(rules, options, set, NO_BEARING),
  );
}

/** @param {() => void} remember */
export const borrowedBoxNote = (remember) =>
  h(
    "div.spread.note",
    {},
    h("p", {}, t("This box came with the link.")),
    button("button", { onclick: remember }, t("Make it my box")),
  );

/**
 * The rules that differ from the box's own. An added card is not one: it speaks for itself.
 * @param {Rules} rules
 * @param {Options} options
 * @returns {string[]}
 */
export function houseRules(rules, options) {
  const printed = rules.editions.find(({ name }) => name === options.edition)?.options ?? {};
  const own = Object.entries(options).filter(
    ([name, value]) =>
      String(value) !== String(printed[name]) &&
      !(value === true && rules.cards.some(({ option }) => option === name)),
  );
  return changes(Object.fromEntries(own));
}
