// What the cards alone do not say about a trick. Each answer stays on show, so it can be changed.

import { checkbox, field, segments } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { LAST_VOLLEY, mayHaveSecondCard } from "./volley.js";

/** @import {Trick} from "./trick.js" */
/** @typedef {(changed: Partial<Trick>) => void} Change */

/**
 * @param {Trick & {pirates: number[]}} view `pirates` are the indexes of those who could walk.
 * @param {Change} change
 */
export function plankView({ plank, pirates }, change) {
  const question = t("Which pirate walks the plank?");
  const choices = pirates.map((index) => [index, t("Card {number}", { number: index + 1 })]);
  const walk = (/** @type {number} */ index) => change({ plank: index });
  const isAnswered = plank !== null && pirates.includes(plank);
  return (
    pirates.length > 0 &&
    h(
      "div.plank",
      {},
      h(isAnswered ? "p.soft" : "p.headline", {}, question),
      segments(question, choices, plank, walk),
    )
  );
}

/**
 * @param {Trick} trick
 * @param {Change} change
 */
export function secondCardView({ cards, secondCard }, change) {
  if (!cards.includes(LAST_VOLLEY)) return null;
  if (!mayHaveSecondCard(cards))
    return h("p.soft", {}, t("If the Last Volley adds a second card, tap that one last."));
  return field(
    t("Card {number} is the Last Volley's second card", { number: cards.length }),
    null,
    checkbox(secondCard, (/** @type {boolean} */ isSecond) => change({ secondCard: isSecond })),
  );
}
