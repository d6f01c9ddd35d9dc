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
 * @returns {Promise<Game>}
 */
export async function newGame(name, player, players, options) {
  const { state } = await post(`/v1/${name}/new`, { players, options });
  const { seats, ...answer } = await post(`/v1/${name}/host`, { state, seats: [{ player }] });
  return { state: answer.state, seat: seats[0], log: [] };
}

/**
 * Makes one move: the player's if one is given, or else that of a stand-in who is awaited.
 * @param {string} name
 * @param {Game} game
 * @param {Move} [move]
 * @returns {Promise<{game: Game, refusal: string | null}>}
 */
export async function advance(name, game, move) {
  const { player, view } = game.seat;
  const { state, seats } = await post(`/v1/${name}/host`, {
    seats: [{ player }],
    stand_ins: view.state.players.map((each) => each.name).filter((each) => each !== player),
    max_moves: 1,
    ...(move && { move, sender: player, step: view.step }),
    state: game.state,
  });
  const { events, outcomes, violation, ...seat } = seats[0];
  const logged = events.length ? { log: [...game.log, { events, ...outcomes[0] }] } : game;
  return { game: { ...logged, state, seat }, refusal: violation?.message ?? null };
}

/** @param {Game} game */
export const awaitsStandIn = ({ seat }) =>
  seat.view.next.some(({ player }) => player !== seat.player);
