// A player's place at the table.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { figure } from "../lib/words.js";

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

/**
 * Its colour goes by the place from the player's own, which a rematch does not change.
 * @param {Game} game
 * @param {string} name
 */
export function avatar({ seat }, name) {
  const players = fromOwnSeat(seat.view.state.players, seat.player);
  const place = players.findIndex((each) => each.name === name);
  return h(`span.avatar.seat-${place}`, { "aria-hidden": true }, [...name][0]);
}

/** @param {{name: string, rank: number, total?: number}[]} standings */
export function standingsView(standings) {
  const rows = standings.map(({ name, rank, total }) =>
    h(
      "li",
      {},
      h("span.rank", { class: rank === 1 && "first" }, rank),
      h("span.name", {}, name),
      total !== undefined && h("b.total", {}, figure(total)),
    ),
  );
  return h("ol.standings", { "aria-label": t("Standings") }, rows);
}
