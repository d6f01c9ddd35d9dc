// The cards that were played, and what the API says of them.

import { card } from "../lib/cards.js";
import { button } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { capital, cardTitle, listed, signed } from "../lib/words.js";

export function trickView(cards, result, remove) {
  const played = (name, index) =>
    h(
      "li",
      { class: index === result?.winner_index && "winner" },
      button(
        "button.bare",
        {
          "aria-label": `Take back card ${index + 1}, ${cardTitle(name)}`,
          onclick: () => remove(index),
        },
        card(name),
      ),
      h("span.place", { "aria-hidden": true }, index === result?.winner_index ? "Wins" : index + 1),
    );
  return h(
    "section.panel.felt.trick",
    {},
    h("h2.unseen", FOCUS, "The trick"),
    h("ol.played", {}, cards.length ? cards.map(played) : h("li.empty", {}, "Lead")),
    h(
      "div.verdict",
      { role: "status" },
      result ? verdict(cards, result) : !cards.length && invitation(),
    ),
  );
}

const invitation = () => [
  h("p.headline", {}, "Tap the cards in order"),
  h("p", {}, "Start with the card that was led. Tap a played card to take it back."),
];

function verdict(cards, result) {
  const { winner_index: winner, next_leader_index: leader } = result;
  const headline =
    winner === null ? "No one wins" : `Card ${winner + 1} wins: ${cardTitle(result.winning_card)}`;
  const facts = [
    result.bonuses.length > 0 &&
      `Bonus ${signed(result.bonus)}: ` +
        result.bonuses
          .map((bonus) => `${cardTitle(bonus.card)} ${signed(bonus.points)}`)
          .join(", "),
    result.ally_indexes.length > 0 &&
      `Allied with ${listed(result.ally_indexes.map((index) => `card ${index + 1}`))}`,
    leader !== winner && `Card ${leader + 1} leads next`,
    result.lead_suit ? `Lead suit: ${result.lead_suit}` : "No lead suit",
    `${result.options.edition} edition`,
  ];
  return [
    h("p.headline", {}, headline),
    h("p", {}, reason(cards, result)),
    h(
      "ul.facts",
      {},
      facts.filter(Boolean).map((fact) => h("li", {}, fact)),
    ),
  ];
}

/** The API's sentence, less the opening that the headline has, and with cards called by title. */
function reason(cards, result) {
  const why = result.reason.message.replace(/^[^:]* wins: /, "");
  return capital(
    why.replace(/\w+-\w+/g, (word) => (cards.includes(word) ? cardTitle(word) : word)),
  );
}
