// All that the page asks about a game. A host with real players makes the same calls on its own
// server, keeps `state` there, and sends each player only their item of `seats`.

import { post } from "../lib/api.js";

/** @import {Options} from "../lib/answers.js" */
/** @import {Game, Move} from "./types.js" */

/**
 * @param {string} name `skull-king` or `coup`.
 * @param {string} player The one of `players` who is no stand-in.
 * @param {string[]} players
 * @param {Options} options
 */
export async function newGame(name, player, players, options) {
  const { state } = await post(`/v1/${name}/new`, { players, options });
  const answer = await post(`/v1/${name}/host`, { seats: [{ player }], state });
  return /** @type {Game} */ ({ name, state: answer.state, seat: answer.seats[0], log: [] });
}

/** If the move is illegal, the seat has a `violation` and nothing else has changed. */
export const makeMove = (/** @type {Game} */ game, /** @type {Move} */ move) =>
  host(game, { move, sender: game.seat.player, step: game.seat.view.step });

/** With no `count`, they play until none of them is awaited. */
export function playStandIns(/** @type {Game} */ game, /** @type {number=} */ count) {
  const { player, view } = game.seat;
  const names = view.state.players.map(({ name }) => name);
  return host(game, { stand_ins: names.filter((name) => name !== player), max_moves: count });
}

/** Words the prompt and the choices again, in the language that the page now has. */
export const reconnect = (/** @type {Game} */ game) => host(game, {});

/**
 * @param {Game} game
 * @param {object} request
 * @returns {Promise<Game>}
 */
async function host({ name, state, seat: { player }, log }, request) {
  const body = { seats: [{ player }], max_moves: 1, ...request, state };
  const answer = await post(`/v1/${name}/host`, body);
  const { events, outcomes, ...seat } = answer.seats[0];
  const { trick, scores } = outcomes.at(-1) ?? {};
  const news = events.length ? [{ events, trick, scores }] : [];
  return { name, state: answer.state, seat, log: [...log, ...news], unreadScores: scores };
}
