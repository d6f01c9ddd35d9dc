// Skull King's table: each seat's tricks against its bid, and the trick in the middle.

import { card } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { optionTitle } from "../lib/titles.js";
import { figure } from "../lib/words.js";
import { choicesView, handView } from "./hand.js";
import { sentencesOf, unreadScores } from "./pace.js";
import { scoresView, standingsView, totalsChart } from "./scores.js";
import { fromOwnSeat, seatView } from "./seats.js";
import { endView, promptView, tableView } from "./table.js";
import { trickView } from "./trick.js";

/** @import {Game, Screen, SkullKingPlayer, SkullKingView} from "./types.js" */

const LOG_LINES = 80;

/** @param {Screen<SkullKingView>} screen */
export function skullKingScreen(screen) {
  const { game } = screen;
  const { player, view } = game.seat;
  const { graybeard, undealt } = view.state;
  const scores = unreadScores(game);
  const isOver = view.winners.length > 0 && !scores;
  const [own, ...others] = fromOwnSeat(view.state.players, player);
  const ghost = graybeard && !scores && seatView(game, "Graybeard", tally(graybeard.won, null));
  const hand = [
    promptView(screen),
    choicesView(screen, own.hand),
    playerSeat(game, own),
    handView(screen, own.hand),
  ];
  return tableView(screen, {
    others: [...others.map((each) => playerSeat(game, each)), ghost].filter(Boolean),
    middle: isOver
      ? [endView(screen), standingsView(game), totalsChart(game)]
      : [h("p.round", {}, roundText(game)), (scores || view.phase !== "bid") && trickView(game)],
    own: scores ? scoresView(screen, scores) : !isOver && hand,
    side: [
      undealt &&
        !scores &&
        h(
          "section.panel",
          {},
          h("h3", {}, t("The undealt cards")),
          h(
            "div.undealt",
            {},
            undealt.map((name) => card(name)),
          ),
        ),
      !isOver && h("section.panel", {}, h("h2", {}, t("Standings")), standingsView(game)),
      logView(game),
    ],
  });
}

/** @param {Game<SkullKingView>} game */
function roundText(game) {
  const { state, phase } = game.seat.view;
  if (unreadScores(game)) return null;
  const values = { number: state.round, last: state.options.schedule.length, name: state.leader };
  return [
    h(
      "b",
      {},
      values.number > values.last
        ? t("Round {number}", values)
        : t("Round {number} of {last}", values),
    ),
    phase === "bid" && h("span", {}, t("{name} leads.", values)),
  ];
}

/**
 * While a round's points are shown the view is already the next round's, so they give the figures.
 * @param {Game<SkullKingView>} game
 * @param {SkullKingPlayer} player
 */
function playerSeat(game, player) {
  const { name, score, has_bid, cannonball, wager } = player;
  const { bid, won } = unreadScores(game)?.find((line) => line.name === name) ?? player;
  const isOver = game.seat.view.winners.length > 0 && !unreadScores(game);
  return seatView(
    game,
    name,
    h("p.score", {}, h("span.unseen", {}, t("Total")), " ", figure(score)),
    !isOver &&
      (bid === null ? h("p.tally.soft", {}, has_bid ? t("Bid made") : "…") : tally(won, bid)),
    cannonball && h("small", {}, optionTitle("cannonball")),
    wager > 0 && h("small", {}, t("Wager: {points}", { points: wager })),
  );
}

/**
 * A ring for each trick that was bid, which a trick fills.
 * @param {number} won
 * @param {number | null} bid
 */
function tally(won, bid) {
  const label =
    bid === null ? t("Tricks won: {won}", { won }) : t("Bid {bid}, won {won}", { bid, won });
  const pips = Array.from({ length: Math.max(won, bid ?? 0) }, (_, index) =>
    h("i", { class: index < won && (index < (bid ?? won) ? "won" : "extra") }),
  );
  return h(
    "p.tally",
    { role: "img", "aria-label": label, title: label },
    h("b", {}, bid === null ? won : `${won}/${bid}`),
    h("span.pips", {}, pips),
  );
}

/** @param {Game} game */
function logView({ log }) {
  const lines = log.flatMap(sentencesOf).slice(-LOG_LINES).reverse();
  return h(
    "details.panel",
    {},
    h("summary", {}, t("The story so far")),
    h(
      "ol.log",
      { tabindex: 0, "aria-label": t("Events, newest first") },
      lines.map((line) => h("li", {}, line)),
    ),
  );
}
