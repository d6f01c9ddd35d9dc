// The names of those who have left the table, which can be mended like any other.

import { Refusal } from "../lib/api.js";
import { checkNames, LONGEST_NAME } from "../lib/checks.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { absentFrom } from "./roster.js";

/** @import {Game, Seat, Spelling} from "./types.js" */

/**
 * @param {Spelling[]} spellings
 * @param {string} was
 */
export const spelt = (spellings, was) => spellings.find((each) => each.was === was)?.name ?? was;

/**
 * Throws a `Refusal` if a new spelling is empty, or is another player's name.
 * @param {Game} game
 * @param {Seat[]} seats
 * @param {Spelling[]} spellings
 */
export function checkLeavers(game, seats, spellings) {
  const leavers = absentFrom(game, seats).map((was) => ({ was, name: spelt(spellings, was) }));
  for (const leaver of leavers.filter(({ was, name }) => name !== was)) {
    const name = leaver.name.trim();
    if (!name) throw new Refusal(t("The name of {name} cannot be empty.", { name: leaver.was }));
    for (const other of [...seats, ...leavers])
      if (other !== leaver) checkNames([other.name.trim(), name]);
  }
}

/** @param {string} name */
export const renameNote = (name) =>
  h("small", {}, t("This renames {name}, and keeps their score.", { name }));

/**
 * @param {string[]} leavers
 * @param {Spelling[]} spellings
 * @param {(spellings: Spelling[]) => void} set
 * @param {(was: string) => unknown} [beside] Draws a control beside each name.
 */
export function leaversView(leavers, spellings, set, beside) {
  const row = (/** @type {string} */ was) => {
    const name = spelt(spellings, was);
    const field = h("input", {
      type: "text",
      "aria-label": t("Name of {name}", { name: was }),
      autocomplete: "off",
      autocapitalize: "words",
      maxlength: LONGEST_NAME,
      value: name,
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        set([...spellings.filter((each) => each.was !== was), { was, name: target.value }]),
    });
    const note = name.trim() !== was.trim() && renameNote(was);
    return h("li", { key: was }, h("div.leaver", {}, field, beside?.(was)), note);
  };
  return (
    leavers.length > 0 &&
    h(
      "div.stack",
      {},
      h(
        "div",
        {},
        h("h3", {}, t("Not at the table")),
        h("p.soft", {}, t("Whoever leaves keeps their total, but cannot win.")),
      ),
      h("ul.roster", {}, leavers.map(row)),
    )
  );
}
