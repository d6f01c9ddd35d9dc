// The rules that a table looks up, as the API words them for its options.

import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { changes } from "../lib/titles.js";

/** @import {CoupRules, Table} from "./table.js" */

/** The page itself asks for every proof and sends every pass. */
export const NO_BEARING = ["challenges"];

// In reading order. The rest are about hosting a game.
const LOOKED_UP = [
  "set-up",
  "draft",
  "income",
  "foreign-aid",
  "tax",
  "exchange",
  "steal",
  "assassinate",
  "coup",
  "forced-coup",
  "challenge",
  "blocking",
  "costs",
  "inquisitor",
  "examine",
  "factions",
  "convert",
  "embezzle",
];

/**
 * @param {CoupRules} rules
 * @param {Table} table
 */
export function rulesView(rules, { position, ruleTexts }) {
  const { options } = position.state;
  const found = LOOKED_UP.flatMap((wanted) => ruleTexts.filter(({ id }) => id === wanted));
  const own = rules.options
    .filter(({ group = "" }) => !NO_BEARING.includes(group))
    .filter(({ name, default: usual }) => options[name] !== usual)
    .map(({ name }) => [name, options[name]]);
  return h(
    "details.panel",
    {},
    h("summary", {}, t("The rules")),
    h(
      "ul.rules",
      {},
      own.length > 0 && h("li", {}, h("b", {}, changes(Object.fromEntries(own)).join(" · "))),
      found.map(({ text }) => h("li", {}, text)),
    ),
  );
}

/**
 * For a table that needs more cards than the box's usual deck. Otherwise nothing.
 * @param {CoupRules} rules
 * @param {number} players
 */
export function largerDeckNote({ decks }, players) {
  const deck = decks.filter((each) => each.players <= players).at(-1);
  if (!deck || deck.copies === decks[0].copies) return null;
  const text = tn(
    "For this many players, the deck needs {count} card of each character.",
    "For this many players, the deck needs {count} cards of each character.",
    deck.copies,
  );
  return h("p.note", {}, text);
}
