// The form for a new game: the player's name, the number of seats, the box and the options.

import { checkOptions, LONGEST_NAME } from "../lib/checks.js";
import { button, field, segments } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { optionsForm } from "../lib/settings.js";

/** @import {Options, Rules} from "../lib/answers.js" */
/** @import {Screen, Setup} from "./types.js" */

const STAND_INS = ["Ada", "Bo", "Cleo", "Dex", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo"];
// These are for a table with real cards.
const NO_BEARING = ["implied_passes", "on_revoke"];

/**
 * Four seats, and the newest box.
 * @param {Rules} rules
 * @returns {Setup}
 */
export function firstSetup({ editions }) {
  const edition = editions.at(-1)?.name;
  return { name: "", seats: 4, options: edition ? { edition } : {}, pace: "normal" };
}

/**
 * The players' names, the real one's first.
 * @param {Rules} rules
 * @param {Setup} setup
 */
export function seating(rules, setup) {
  checkOptions(rules, setup.options, setup.seats);
  const own = setup.name.trim() || t("Guest");
  const others = STAND_INS.filter((name) => name.toLowerCase() !== own.toLowerCase());
  return [own, ...others].slice(0, setup.seats);
}

/** @param {Screen} screen */
export function setupScreen({ rules, setup, game, actions }) {
  const { seats } = setup;
  const isUnderWay = game.log.length > 0 && !game.seat.view.winners.length;
  const counts = Array.from({ length: rules.max_players + 1 }, (_, count) => [count, count]);
  const name = h("input", {
    type: "text",
    autocomplete: "nickname",
    maxlength: LONGEST_NAME,
    placeholder: t("Guest"),
    value: setup.name,
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      actions.editSetup({ name: target.value }),
  });
  const setSeats = (/** @type {number} */ count) => actions.editSetup({ seats: count });
  const setOptions = (/** @type {Options} */ options) => actions.editSetup({ options });
  return h(
    "div.columns.setup",
    { key: "setup" },
    h(
      "section.panel",
      {},
      h("h2", FOCUS, t("New game")),
      field(t("Your name"), null, name),
      h("h3", {}, t("Number of players")),
      segments(t("Number of players"), counts.slice(rules.min_players), seats, setSeats),
    ),
    h(
      "div.stack",
      {},
      h(
        "section.panel",
        {},
        h("h2", {}, t("Rules")),
        optionsForm(rules, setup.options, setOptions, NO_BEARING, seats),
      ),
      h(
        "div.start",
        {},
        isUnderWay && h("small", {}, t("A new game replaces the one that you are playing.")),
        button("button", { onclick: () => actions.showSetup(false) }, t("Back to the game")),
        button("button.primary", { onclick: actions.start }, t("Start the game")),
      ),
    ),
  );
}
