// The trick on Skull King's table: who is winning it, and then why it was won.

import { card } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { cardTitle } from "../lib/titles.js";
import { signed } from "../lib/words.js";
import { told } from "./pace.js";

/** @import {Entry, Game, GameEvent, SkullKingView} from "./types.js" */

// The table shows these in its own way.
const DRAWN = /^(card-played|trick-|round-|game-won)/;

/**
 * The cards on the table. A finished trick stays, with its result, until the next is led.
 * @param {Entry[]} log
 */
function lastTrick(log) {
  /** @type {GameEvent[]} */
  let plays = [];
  /** @type {Entry["trick"]} */
  let result = null;
  for (const { events, trick } of log) {
    const play = events.find(({ type }) => type === "card-played");
    const isNewRound = events.some(({ type }) => type === "bids-shown");
    if (isNewRound || (play && result)) [plays, result] = [[], null];
    if (play) plays.push(play);
    result ??= trick;
  }
  return { plays, result };
}

/**
 * @param {Game<SkullKingView>} game
 * @param {number} places How many to lay out while the trick is played.
 */
export function trickView({ log, seat }, places = 0) {
  const { plays, result } = lastTrick(log);
  const players = plays.map(({ player }) => player);
  const winning = result ? result.winner_index : players.lastIndexOf(seat.view.winning ?? "");
  const played = plays.map(({ player, card: name }, index) =>
    h(
      "li",
      {
        key: name,
        class: index === winning ? "winning" : index === result?.plank_index && "planked",
        "data-own": player === seat.player,
      },
      card(name),
      index === winning && h("span.badge", {}, result ? t("Wins") : t("Winning")),
      h("span.by", {}, player),
    ),
  );
  const empty = Array.from({ length: result ? 0 : places - plays.length }, () =>
    h("li.empty", { "aria-hidden": true }),
  );
  const bonuses = result?.bonuses
    .map((bonus) => `${signed(bonus.points)} (${cardTitle(bonus.card)})`)
    .join(", ");
  const news = told(log.at(-1)?.events ?? []).filter(({ type }) => !DRAWN.test(type));
  return [
    h("ol.trick", { class: result && "finished" }, played, empty),
    h(
      "p.why-won",
      {},
      result && h("span", {}, result.reason.message),
      bonuses && h("b", {}, t("Bonus: {points}", { points: bonuses })),
      news.map(({ message }) => h("span", {}, message)),
    ),
  ];
}
