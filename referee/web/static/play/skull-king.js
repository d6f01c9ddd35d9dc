// Skull King's table: each seat's tricks against its bid, and the trick in the middle.

import { card, cardBack } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { optionTitle } from "../lib/titles.js";
import { figure } from "../lib/words.js";
import { choicesView, handView } from "./hand.js";
import { sentencesOf } from "./pace.js";
import { scoresView } from "./scores.js";
import { fromOwnSeat, seatView, standingsView } from "./seats.js";
import { endView, foldedList, promptView, tableView } from "./table.js";
import { trickView } from "./trick.js";

/** @import {Game, Screen, SkullKingPlayer, SkullKingView} from "./types.js" */

const LOG_LINES = 80;

/** @param {Screen<SkullKingView>} screen */
export function skullKingScreen(screen) {
  const { game } = screen;
  const { player, view } = game.seat;
  const { players, graybeard, undealt } = view.state;
  const [own, ...others] = fromOwnSeat(players, player);
  const seats = others.map((each) => playerSeat(game, each));
  const standings = standingsView(view.standings);
  const lines = game.log.flatMap(sentencesOf).slice(-LOG_LINES).reverse();
  const story = foldedList(t("The story so far"), lines, t("Events, newest first"));
  const side = [h("section.panel", {}, h("h2", {}, t("Standings")), standings), story];
  if (game.unreadScores) {
    const scores = scoresView(screen, game.unreadScores);
    return tableView(screen, { others: seats, middle: trickView(game), own: scores, side });
  }
  if (view.winners.length) {
    const middle = [endView(screen), standings];
    return tableView(screen, { others: [], middle, own: null, side: story });
  }
  if (graybeard) seats.push(seatView(game, "Graybeard", tally(graybeard.won, null)));
  return tableView(screen, {
    others: seats,
    middle: [
      h("p.round", {}, roundText(game)),
      view.phase !== "bid" && trickView(game, seats.length + 1),
    ],
    own: [
      promptView(screen),
      choicesView(screen, own.hand),
      playerSeat(game, own),
      handView(screen, own.hand),
    ],
    side: [undealt && undealtView(undealt), side],
  });
}

/** @param {string[]} names */
function undealtView(names) {
  const cards = names.map((name) => card(name));
  return h("section.panel", {}, h("h3", {}, t("The undealt cards")), h("div.undealt", {}, cards));
}

/** @param {Game<SkullKingView>} game */
function roundText(game) {
  const { state, phase } = game.seat.view;
  const values = { number: state.round, last: state.options.schedule.length, name: state.leader };
  const isExtra = values.number > values.last;
  return [
    h("b", {}, isExtra ? t("Round {number}", values) : t("Round {number} of {last}", values)),
    phase === "bid" && h("span", {}, t("{name} leads.", values)),
  ];
}

/**
 * @param {Game} game
 * @param {SkullKingPlayer} player
 */
function playerSeat(game, player) {
  const scored = game.unreadScores?.find(({ name }) => name === player.name);
  const { name, bid, won, cannonball, wager } = scored ?? player;
  const isFanned = !scored && name !== game.seat.player;
  const hasBid = h("span", { role: "img", "aria-label": t("Bid made") }, "✓");
  const backs = player.hand.map(() => cardBack(""));
  return seatView(
    game,
    name,
    bid === null ? h("p.tally.soft", {}, player.has_bid ? hasBid : "…") : tally(won, bid),
    h("p.score", {}, h("span.unseen", {}, t("Total")), " ", figure(player.score)),
    cannonball && h("small", {}, optionTitle("cannonball")),
    wager > 0 && h("small", {}, t("Wager: {points}", { points: wager })),
    isFanned && h("div.backs", { "aria-hidden": true }, backs),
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
