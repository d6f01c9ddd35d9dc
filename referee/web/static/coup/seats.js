// The players: coins, cards, side, and who is awaited.

import { card, cardBack } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { emblem } from "../lib/emblems.js";
import { counted, label } from "../lib/words.js";

export function seatsView({ state, next, winners }) {
  const status = ({ name, cards }) => {
    if (winners.includes(name)) return "Winner";
    if (!cards.length) return "Out";
    if (next.some(({ player }) => player === name)) return state.pending ? "Awaited" : "To act";
    return name === state.turn ? "On turn" : null;
  };
  const seat = (player) =>
    h(
      "li.seat",
      { "data-status": status(player) },
      h("h3", {}, player.name),
      h(
        "p.coins",
        {},
        emblem("coin"),
        player.coins,
        h("span.unseen", {}, player.coins === 1 ? " coin" : " coins"),
      ),
      h(
        "div.hand",
        {},
        player.cards.map(() => cardBack("Face-down card")),
        player.revealed.map((name) => card(name ?? "unknown")),
      ),
      h(
        "p.status",
        {},
        [player.allegiance && label(player.allegiance), status(player)].filter(Boolean).join("\n"),
      ),
      // On a phone the cards are too small for their captions.
      player.revealed.some(Boolean) &&
        h("p.lost", { "aria-hidden": true }, player.revealed.filter(Boolean).map(label).join(", ")),
    );
  return h(
    "section.panel.felt.table",
    {},
    h("h2.unseen", {}, "The table"),
    h("ul.seats", {}, state.players.map(seat)),
    state.options.reformation && h("p.reserve", {}, `Reserve: ${counted(state.reserve, "coin")}`),
  );
}
