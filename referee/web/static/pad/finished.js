// The players' form of a game that is over. It only corrects: no one joins, leaves or changes seats,
// since that would change who won. Another table is another game.

import { checkNames } from "../lib/checks.js";
import { button } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { absentFrom, everyone, seatsOf } from "./roster.js";
import { nameField, startField, withSeat } from "./seats.js";
import { leaversView, renameNote } from "./spellings.js";

/** @import {Game, Seat, Settings} from "./types.js" */

/**
 * The game's own seats, with what the form says of each. A stored form may have other rows.
 * @param {Game} game
 * @param {Seat[]} seats
 */
export const sameSeats = (game, seats) =>
  seatsOf(game).map((seat) => seats.find(({ was }) => was === seat.was) ?? seat);

/**
 * Throws a `Refusal` if a row has another player's name, which would hand over a score.
 * @param {Game} game
 * @param {Seat[]} seats
 */
export function checkSpellings(game, seats) {
  for (const { name, was } of seats.filter(({ name, was }) => name !== was))
    for (const other of everyone(game)) if (other !== was) checkNames([other, name.trim()]);
}

/** @param {{newGame: () => void}} actions */
export const otherPlayersButton = ({ newGame }) =>
  button("button", { onclick: newGame }, t("Rematch with other players"));

/**
 * @param {Game} game
 * @param {Settings} form
 * @param {(change: Partial<Settings>) => void} edit
 * @param {{newGame: () => void}} actions
 */
export function spellingsView(game, form, edit, actions) {
  const seats = sameSeats(game, form.seats);
  const set = (/** @type {Seat[]} */ seats) => edit({ seats });
  /**
   * @param {Seat} seat
   * @param {number} index
   */
  const row = ({ name, was }, index) =>
    h(
      "li",
      {},
      h("div.seat-name", {}, nameField(seats, index, set)),
      startField(game, seats, index, (points) => set(withSeat(seats, index, { points }))),
      was && was !== name.trim() && renameNote(was),
    );
  return h(
    "section.panel",
    {},
    h("h2", FOCUS, t("Correct this game")),
    h("p.note", {}, t("This game is over. A change here rewrites its result.")),
    otherPlayersButton(actions),
    h("ol.roster", {}, seats.map(row)),
    leaversView(absentFrom(game, seats), form.spellings ?? [], (spellings) => edit({ spellings })),
  );
}
