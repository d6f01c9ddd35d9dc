// Reads the pad from the browser's storage, and writes it there. Every field that was added to the
// format has a default, so a pad that was stored without it opens whole.

import { isSetup } from "../lib/setup.js";
import { isListOf, isObject, isText, openStore } from "../lib/store.js";
import { isGame, newGame } from "./pad.js";
import { seatsOf } from "./roster.js";
import { isUndoStep } from "./undo.js";

/** @import {Game, Pad, Rules, Seat} from "./types.js" */

/**
 * @param {Rules} rules
 * @param {(pad: Pad) => void} onNewer Takes the pad as another tab has left it.
 */
export function openPad(rules, onNewer) {
  const store = openStore(
    "score-pad",
    (data) => isPad(rules, inFull(data)),
    (data) => onNewer(inFull(data)),
  );
  return {
    /** @returns {Pad | null} */
    load() {
      const data = store.load();
      return data && inFull(data);
    },
    /** @param {Pad} pad */
    save(pad) {
      // When room is short, the games matter more than the steps to undo.
      if (!store.save(pad)) store.save({ ...pad, undo: [] });
    },
  };
}

/**
 * @param {any} data
 * @returns {Pad}
 */
function inFull({ setup, game: stored, past = {}, undo = [] }) {
  const game = stored && gameInFull(stored);
  if (!game || !setup || setup.seats) return { setup, game, past, undo };
  const seats = seatsOf(game).map((seat, index) => ({ ...seat, name: setup.names[index] }));
  return { setup: { seats, options: setup.options }, game, past, undo };
}

/**
 * @param {any} game
 * @returns {Game}
 */
function gameInFull(game) {
  const { names, options, rounds, draft, correction, notes } = game;
  const leader = names[rounds.length % names.length];
  return { ...newGame(names, options, Date.now()), leader, ...game, draft, correction, notes };
}

/**
 * @param {Rules} rules
 * @param {Pad} pad
 */
function isPad(rules, { setup, game, past, undo }) {
  /** @type {unknown[]} */
  const editions = [undefined, ...rules.editions.map(({ name }) => name)];
  const isPlayable = game && isGame(game) && editions.includes(game.options.edition);
  const isSeat = (/** @type {Seat} */ seat) => isText(seat.name);
  const isSettings = setup === null || (isListOf(setup.seats, isSeat) && isObject(setup.options));
  return (
    (game === null ? isSetup(setup) : isPlayable && isSettings) &&
    Object.values(past).every(isGame) &&
    isListOf(undo, isUndoStep)
  );
}
