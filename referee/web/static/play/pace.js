// When the stand-ins move, and how long each move stays in sight.

/** @import {Entry, Game, GameEvent} from "./types.js" */

const GLANCE_MS = 300;
const CARD_MS = 800;
const SENTENCE_MS = 900;
const LONGEST_MS = 3600;
const PACES = { slow: 1.7, normal: 1, fast: 0.4 };
const UNTOLD = ["passed", "bid-made", "turn-started", "cards-named"];

/** The events that are worth a sentence. The seats show the others. */
export const told = (/** @type {GameEvent[]} */ events) =>
  events.filter(({ type }) => !UNTOLD.includes(type));

/** A trick's reason takes the place of the bare news of who won it. */
export const sentencesOf = (/** @type {Entry} */ { events, trick }) =>
  told(events).map(({ type, message }) =>
    trick && type.startsWith("trick-") ? trick.reason.message : message,
  );

/** The stand-ins wait while the player has a choice, so that none goes from under a finger. */
export const isWatching = (/** @type {Game} */ { seat, unreadScores }) =>
  !seat.choices.length && !seat.view.winners.length && !unreadScores;

export const pauseMs = (/** @type {Game} */ game, /** @type {keyof PACES} */ pace) =>
  readingMs(game.log.at(-1) ?? { events: [] }) * PACES[pace];

function readingMs(/** @type {Entry} */ { events, trick }) {
  if (trick) return LONGEST_MS;
  if (events.at(-1)?.type === "card-played") return CARD_MS;
  return Math.min(GLANCE_MS + told(events).length * SENTENCE_MS, LONGEST_MS);
}
