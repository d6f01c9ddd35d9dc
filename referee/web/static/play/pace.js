// How long each move stays in sight before a stand-in makes the next.

import { awaitsStandIn } from "./host.js";

/** @import {Entry, Game, GameEvent, Setup} from "./types.js" */

const GLANCE_MS = 300;
const CARD_MS = 800;
const SENTENCE_MS = 1400;
const LONGEST_MS = 3600;
const PACES = { slow: 1.7, normal: 1, fast: 0.4 };
const UNTOLD = ["passed", "bid-made", "turn-started", "cards-named"];

/**
 * The events that are worth a sentence. The seats show the others.
 * @param {GameEvent[]} events
 */
export const told = (events) => events.filter(({ type }) => !UNTOLD.includes(type));

/**
 * A move in words. A trick's reason takes the place of the bare news of who won it.
 * @param {Entry} entry
 */
export const sentencesOf = ({ events, trick }) =>
  told(events).map(({ type, message }) =>
    trick && type.startsWith("trick-") ? trick.reason.message : message,
  );

/**
 * A round's points, which stay until the player has read them.
 * @param {Game} game
 */
export const unreadScores = ({ log, isRead }) => (isRead ? null : log.at(-1)?.scores);

/** @param {Game} game */
export const isWatching = (game) => awaitsStandIn(game) && !unreadScores(game);

/**
 * The player's choices wait until the stand-ins have moved, so that none goes from under a finger.
 * @param {Game} game
 */
export const openChoices = (game) =>
  awaitsStandIn(game) || unreadScores(game) ? [] : game.seat.choices;

/**
 * @param {Game} game
 * @param {Setup["pace"]} pace
 */
export const pauseMs = (game, pace) => readingMs(game) * PACES[pace];

/** @param {Game} game */
function readingMs({ log, isRead }) {
  const last = log.at(-1);
  if (!last || isRead) return GLANCE_MS;
  if (last.trick) return LONGEST_MS;
  if (last.events.at(-1)?.type === "card-played") return CARD_MS;
  return Math.min(told(last.events).length * SENTENCE_MS || GLANCE_MS, LONGEST_MS);
}
