// The player's own part of Skull King's table: the hand, the bids and any other choice.

import { card } from "../lib/cards.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { optionTitle } from "../lib/titles.js";
import { labelledButtons, standingFor } from "./choices.js";

/** @import {Actions, Choice, Screen, SkullKingView} from "./types.js" */

const MOST_IN_A_PHONE_ROW = 7;

/**
 * @param {Screen<SkullKingView>} screen
 * @param {string[]} hand
 */
export function handView(screen, hand) {
  const { rules, game, picked, actions } = screen;
  const { player, view, choices } = game.seat;
  const isToPlay = choices.some(({ move }) => move.type === "play");
  const isToDiscard = choices.some(({ move }) => move.type === "discard");
  const inBox = (/** @type {string} */ name) => rules.cards.findIndex((each) => each.name === name);

  /** @param {string} name */
  function toPlay(name) {
    const faces = rules.cards[inBox(name)].played_as?.map((each) => each.name) ?? [name];
    const legal = choices.filter(({ move }) => [name, ...faces].includes(move.card ?? ""));
    return standingFor(screen, legal, { type: "play", player, card: faces[0] ?? name });
  }

  /** @param {number} place */
  function toPick(place) {
    const isPicked = picked.includes(place);
    const count = choices.find(({ move }) => move.cards)?.move.cards?.length ?? 0;
    const next = isPicked ? picked.filter((each) => each !== place) : [...picked, place];
    return { "aria-pressed": isPicked, onclick: () => actions.pick(next.slice(-count)) };
  }

  const idle = { off: true, onclick() {} };
  const cards = hand
    .map((name, place) => ({ name, place }))
    .sort((one, other) => inBox(one.name) - inBox(other.name))
    .map(({ name, place }) =>
      button(
        "button.bare",
        isToPlay ? toPlay(name) : isToDiscard ? toPick(place) : idle,
        card(name),
      ),
    );
  return h(
    "div.held",
    {
      key: view.state.round,
      role: "group",
      "aria-label": t("Your hand"),
      style: evenRows(hand.length),
    },
    cards,
  );
}

/**
 * The choices that are not made by a tap on a card. A discard is offered once its cards are picked.
 * @param {Screen} screen
 * @param {string[]} hand
 */
export function choicesView(screen, hand) {
  const { game, offered, picked, actions } = screen;
  const choices = game.seat.choices.filter(({ move }) => move.type !== "play");
  const bids = choices.filter(({ move }) => move.type === "bid");
  const pickedCards = String(picked.map((place) => hand[place]).sort());
  const isPicked = (/** @type {Choice} */ { move }) =>
    !move.cards || String([...move.cards].sort()) === pickedCards;
  if (!bids.length) return labelledButtons(screen, offered ?? choices.filter(isPicked));
  const plain = bids.filter(({ move }) => !move.cannonball);
  const cannonballs = bids.filter(({ move }) => move.cannonball);
  return h(
    "div.bidding",
    {},
    bidButtons(plain, actions),
    cannonballs.length > 0 && [
      h("h3", {}, optionTitle("cannonball")),
      bidButtons(cannonballs, actions),
    ],
  );
}

/**
 * @param {Choice[]} bids
 * @param {Actions} actions
 */
function bidButtons(bids, actions) {
  const bidButton = (/** @type {Choice} */ { move, label }) =>
    button("button", { "aria-label": label, onclick: () => actions.play(move) }, move.bid);
  return h("div.bids", { style: evenRows(bids.length) }, bids.map(bidButton));
}

/** @param {number} count */
function evenRows(count) {
  const rows = Math.ceil(count / MOST_IN_A_PHONE_ROW);
  return { "--columns": Math.ceil(count / rows) || 1 };
}
