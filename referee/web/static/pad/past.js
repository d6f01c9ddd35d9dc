// Past games. A game that makes way for another is put here, finished or not.

import { confirmed } from "../lib/confirm.js";
import { t } from "../lib/language.js";

/** @import {Game, Pad} from "./types.js" */

/**
 * The change that puts `game` on the pad, or clears it for null.
 * @param {Pad} pad
 * @param {Game | null} game
 * @returns {Partial<Pad>}
 */
export function switchedTo(pad, game) {
  const past = game ? without(pad.past, game) : { ...pad.past };
  if (pad.game) past[pad.game.started] = pad.game;
  return { setup: null, game, past };
}

/**
 * A new game's form is not kept among the past games, so it is asked about, unless it is empty or
 * only repeats one of them.
 * @param {Pad} pad
 */
export async function mayLeaveForm({ setup, past }) {
  if (!setup?.names?.some((name) => name.trim())) return true;
  const typed = JSON.stringify([setup.names, setup.options]);
  if (Object.values(past).some(({ names, options }) => JSON.stringify([names, options]) === typed))
    return true;
  const question = t("The new game has not been started. Drop its players and rules?");
  return confirmed(question, t("Drop them"), t("Go back"));
}

/**
 * @param {Pad["past"]} past
 * @param {Game} game
 */
export function without(past, game) {
  const rest = { ...past };
  delete rest[game.started];
  return rest;
}

/**
 * The time for a game that starts now. It is the game's key, so it is later than every other
 * game's, even on a phone whose clock was set back.
 * @param {Pad} pad
 */
export const startTime = ({ game, past }) =>
  Math.max(Date.now(), ...[game, ...Object.values(past)].map((each) => (each?.started ?? 0) + 1));
