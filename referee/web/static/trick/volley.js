// The Last Volley's second card. Who played it decides the next seat, and only the table knows
// whether there was one: a round's last trick has none.

import { t } from "../lib/language.js";

export const LAST_VOLLEY = "last-volley";

/**
 * Whether the last card could be the Volley's second. One player alone makes no trick.
 * @param {string[]} cards
 */
export const mayHaveSecondCard = (cards) =>
  cards.length > 2 && cards.slice(0, -1).includes(LAST_VOLLEY);

/**
 * Who played each card, or null if each had a player of its own.
 * @param {import("./trick.js").Trick} trick
 */
export function playersOf({ cards, secondCard }) {
  if (!secondCard || !mayHaveSecondCard(cards)) return null;
  const seats = cards.slice(0, -1).map((_, seat) => t("Player {number}", { number: seat + 1 }));
  return [...seats, seats[cards.indexOf(LAST_VOLLEY)]];
}
