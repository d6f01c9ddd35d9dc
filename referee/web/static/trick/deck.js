// The cards to tap: a block for each suit, and one for the rest.

import { card, numbered } from "../lib/cards.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { label } from "../lib/words.js";

export function deckView(deck, left, play) {
  const suitOf = (name) => numbered(name)?.suit;
  const tile = (name) =>
    button("button.bare", { off: !left.includes(name), onclick: () => play(name) }, card(name));
  const block = (suit) =>
    h(
      suit ? "div.suit" : "div.specials",
      { role: "group", "aria-label": suit ? label(suit) : "Special cards" },
      deck.filter((name) => suitOf(name) === suit).map(tile),
    );
  const suits = [...new Set(deck.map(suitOf))].filter(Boolean);
  return h("section.deck", { "aria-label": "The deck" }, block(undefined), suits.map(block));
}
