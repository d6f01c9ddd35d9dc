// A round's points in Skull King, with the rule that gave them.

import { button } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { signed } from "../lib/words.js";
import { avatar, fromOwnSeat } from "./seats.js";

/** @import {ScoreLine, Screen} from "./types.js" */

/**
 * @param {Screen} screen
 * @param {ScoreLine[]} scores
 */
export function scoresView({ game, tableRules, actions }, scores) {
  const { player, view } = game.seat;
  const scored = game.log.at(-1)?.events.find(({ type }) => type === "round-scored");
  const number = scored?.round ?? "";
  const lines = fromOwnSeat(scores, player);
  const ruleIds = lines.map(
    ({ name }) => scored?.scores?.find((each) => each.player === name)?.rule,
  );
  /**
   * A rule is quoted once, under the first line that it scored.
   * @param {ScoreLine} line
   * @param {number} index
   */
  const row = (line, index) =>
    h(
      "li",
      {},
      avatar(game, line.name),
      h("p", {}, h("b", {}, line.name), " ", h("small", {}, parts(line).join(" · "))),
      h(
        "b.points",
        { class: line.points < 0 ? "bad" : line.points > 0 && "good" },
        signed(line.points),
      ),
      ruleIds.indexOf(ruleIds[index]) === index &&
        h("small.why", {}, tableRules.find(({ id }) => id === ruleIds[index])?.text),
    );
  const onward = view.winners.length ? t("Final standings") : t("Next round");
  return h(
    "div.scores",
    {},
    h(
      "div.spread",
      {},
      h("h2", FOCUS, t("Round {number}", { number })),
      button("button.primary", { onclick: actions.nextRound }, onward),
    ),
    h("ul", {}, lines.map(row)),
  );
}

/** @param {ScoreLine} line */
function parts({ bid, won, bonus_points, alliance_points, wager_points }) {
  const bonus = bonus_points - alliance_points - wager_points;
  return [
    t("Bid {bid}, won {won}", { bid, won }),
    bonus && t("Bonus: {points}", { points: signed(bonus) }),
    alliance_points && t("Alliance: {points}", { points: signed(alliance_points) }),
    wager_points && t("Wager: {points}", { points: signed(wager_points) }),
  ].filter(Boolean);
}
