// A player's place at the table.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { figure } from "../lib/words.js";
import { swatch } from "../pad/chart.js";

/** @import {Game} from "./types.js" */

/**
 * The player's own seat, and the others in playing order from it.
 * @template {{name: string}} Player
 * @param {Player[]} players
 * @param {string} own
 */
export function fromOwnSeat(players, own) {
  const place = players.findIndex(({ name }) => name === own);
  return [...players.slice(place), ...players.slice(0, place)];
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {...unknown} details
 */
export function seatView(game, name, ...details) {
  const { player, view } = game.seat;
  const isAwaited = !game.unreadScores && view.next.some((each) => each.player === name);
  const isWinner = view.winners.includes(name);
  return h(
    name === player ? "div.seat" : "li.seat",
    { "data-status": isWinner ? "winner" : isAwaited && "awaited" },
    h("h3", {}, avatar(game, name), h("span", {}, name)),
    (isWinner || isAwaited) && h("span.unseen", {}, isWinner ? t("Winner") : t("Awaited")),
    details,
  );
}

export const avatar = (/** @type {Game} */ game, /** @type {string} */ name) =>
  h(`span.avatar.seat-${placeOf(game, name)}`, { "aria-hidden": true }, [...name][0]);

const placeOf = (/** @type {Game} */ { seat }, /** @type {string} */ name) =>
  seat.view.state.players.findIndex((each) => each.name === name);

/**
 * @param {Game} game
 * @param {{name: string, rank: number, total?: number}[]} standings
 */
export function standingsView(game, standings) {
  const rows = standings.map(({ name, rank, total }) =>
    h(
      "li",
      {},
      h("span.rank", { class: rank === 1 && "first" }, rank),
      h("span.name", {}, name),
      total !== undefined && [swatch(placeOf(game, name)), h("b.total", {}, figure(total))],
    ),
  );
  return h("ol.standings", { "aria-label": t("Standings") }, rows);
}
