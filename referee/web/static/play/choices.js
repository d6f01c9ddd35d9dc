// The player's legal moves as buttons. Any move can be made by its label alone.

import { card } from "../lib/cards.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { avatar } from "./seats.js";

/** @import {Choice, Move, Screen} from "./types.js" */

/**
 * @param {Screen} screen
 * @param {Choice[]} choices
 */
export function labelledButtons({ game, offered, actions }, choices) {
  const choiceButton = (/** @type {Choice} */ { move, label }) =>
    button(
      "button",
      { key: label, "data-move": move.type, onclick: () => actions.play(move) },
      move.target && avatar(game, move.target),
      (move.cards ?? [move.card]).map((name) => name && smallCard(name)),
      h("span", {}, label),
    );
  return (
    choices.length > 0 &&
    h(
      "div.choices",
      { key: "labelled" },
      choices.map(choiceButton),
      offered && button("button.quiet", { onclick: () => actions.offer(null) }, t("Cancel")),
    )
  );
}

/**
 * The props of a card or an action, which may stand for one legal move, for several, or for none.
 * @param {Screen} screen
 * @param {Choice[]} legal
 * @param {Move} attempt Is sent if there is none, so that the referee says why.
 */
export function standingFor({ actions }, legal, attempt) {
  return {
    class: legal.length ? "legal" : "illegal",
    "aria-description": legal.length ? null : t("Not allowed now. Press it to hear why."),
    onclick: () =>
      legal.length > 1 ? actions.offer(legal) : actions.play(legal[0]?.move ?? attempt),
  };
}

/**
 * A card's emblem, beside words that name it.
 * @param {string} name
 */
export const smallCard = (name) => h("span.small-card", { "aria-hidden": true }, card(name));
