// Coup's table: each seat's coins and cards, and the claims and challenges in the middle.

import { coinsView } from "../coup/seats.js";
import { card, cardBack } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { cardTitle } from "../lib/titles.js";
import { labelledButtons, smallCard } from "./choices.js";
import { actionsView } from "./coup-actions.js";
import { told } from "./pace.js";
import { avatar, fromOwnSeat, seatView, standingsView } from "./seats.js";
import { endView, promptView, tableView } from "./table.js";

/** @import {CoupPlayer, CoupView, Game, GameEvent, Screen} from "./types.js" */

/** @param {Screen<CoupView>} screen */
export function coupScreen(screen) {
  const { game, offered } = screen;
  const { player, view, choices } = game.seat;
  const { players, options, reserve } = view.state;
  const [own, ...others] = fromOwnSeat(players, player);
  const isToAct = view.phase === "action" && choices.length > 0 && !offered;
  return tableView(screen, {
    others: others.map((each) => playerSeat(screen, each)),
    middle: [
      options.reformation &&
        h("p.round", {}, tn("Reserve: {count} coin", "Reserve: {count} coins", reserve)),
      storyView(game),
    ],
    own: [
      view.winners.length ? [endView(screen), standingsView(ranked(game))] : promptView(screen),
      isToAct ? actionsView(screen, own) : labelledButtons(screen, offered ?? choices),
      playerSeat(screen, own),
    ],
  });
}

/**
 * @param {Screen} screen
 * @param {CoupPlayer} player
 */
function playerSeat({ rules, game }, { name, coins, cards, revealed, drawn, shown, allegiance }) {
  const side = rules.sides.find((each) => each.name === allegiance);
  const isOut = !cards.length && revealed.length > 0;
  const faceDown = (/** @type {string | null} */ each) =>
    each ? card(each) : cardBack(t("Face-down card"));
  return seatView(
    game,
    name,
    side && h("small.side", { "data-side": side.name }, side.title),
    isOut ? h("p.out", {}, t("Out")) : coinsView(coins),
    h(
      "div.influence",
      {},
      [...cards, ...drawn].map(faceDown),
      revealed.map((each) =>
        h("span.lost", { role: "group", "aria-label": t("Lost") }, card(each)),
      ),
    ),
    shown && h("small.shown", {}, t("Shown: {card}", { card: cardTitle(shown) })),
  );
}

/** The winner, and then the others, the last one out first. */
function ranked(/** @type {Game} */ { log, seat }) {
  const out = log.flatMap(({ events }) => events).filter(({ type }) => type === "eliminated");
  const names = [...seat.view.winners, ...out.map(({ player = "" }) => player).reverse()];
  return names.map((name, index) => ({ name, rank: index + 1 }));
}

/**
 * Reads like a conversation, with the newest turn at the foot.
 * @param {Game} game
 */
function storyView(game) {
  /** @type {GameEvent[][]} */
  const turns = [[]];
  for (const event of game.log.flatMap(({ events }) => events)) {
    if (event.type === "turn-started") turns.push([]);
    else if (event.type !== "game-won") turns.at(-1)?.push(...told([event]));
  }
  /** @param {GameEvent} event */
  const line = ({ type, player, challenger, claim, card: named, cards, message }) => {
    const faces = challenger ? [] : (cards ?? [claim ?? named]);
    const speaker = player ?? challenger;
    return h(
      "p",
      { "data-event": type },
      speaker && avatar(game, speaker),
      h("span.said", {}, message),
      faces.map((face) => face && smallCard(face)),
    );
  };
  return h(
    "div.story",
    { role: "region", tabindex: 0, "aria-label": t("The story so far") },
    h(
      "ol",
      {},
      turns.filter((turn) => turn.length).map((turn) => h("li", {}, turn.map(line))),
    ),
  );
}
