// The cards that were played, and what the API says of them.

import { card } from "../lib/cards.js";
import { button } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { cardTitle } from "../lib/titles.js";
import { bonusesView } from "./bonuses.js";
import { plankView, secondCardView } from "./choices.js";

export function playedView({ cards, answer, isStale, selected }, select) {
  const result = isStale ? null : answer?.result;
  const played = (name, index) => {
    const wins = index === result?.winner_index;
    return h(
      "li",
      { class: wins ? "winner" : index === result?.plank_index && "gone" },
      button(
        "button.bare",
        {
          "aria-label": t("Card {number}: {card}", { number: index + 1, card: cardTitle(name) }),
          "aria-pressed": index === selected,
          onclick: () => select(index),
        },
        card(name),
      ),
      h("span.place", { "aria-hidden": true }, index + 1),
    );
  };
  return [
    h("h2.unseen", FOCUS, t("The trick")),
    cards.length > 0 && h("ol.played", {}, cards.map(played)),
  ];
}

export function verdictView(view, change) {
  const isWaiting = view.isStale && view.cards.length > 0 && view.selected === null;
  return [
    // Above the verdict, since a long one would hide them.
    h(
      "div.trick-choices",
      {},
      view.selected === null && [secondCardView(view, change), plankView(view, change)],
    ),
    h(
      "div.verdict",
      { role: "status", class: isWaiting && "waiting", "data-waiting": t("Asking the referee…") },
      content(view),
    ),
  ];
}

function content({ cards, answer, selected, houseRules }) {
  const say = (headline, ...rest) => [h("p.headline", {}, headline), rest];
  if (selected !== null) {
    return say(t("Tap the card that replaces card {number}", { number: selected + 1 }));
  }
  if (answer?.refusal) {
    const help = cards.length > 0 && t("Tap a played card to replace it or take it back.");
    return say(t("This trick cannot be judged"), h("p", {}, answer.refusal), h("p.soft", {}, help));
  }
  if (!cards.length) {
    return say(
      t("Tap the cards in order"),
      h("p", {}, t("Start with the card that was led.")),
      h("p.soft", {}, t("Tap a played card to replace it or take it back.")),
    );
  }
  return answer?.result && verdict(answer, houseRules);
}

function verdict({ result }, houseRules) {
  const { winner_index: winner, next_leader_index: leader } = result;
  const headline =
    winner === null
      ? t("No winner: card {number} leads next", { number: leader + 1 })
      : t("Card {number} wins", { number: winner + 1 });
  const leadSuit = {
    green: t("The lead suit is green."),
    yellow: t("The lead suit is yellow."),
    purple: t("The lead suit is purple."),
    black: t("The lead suit is black."),
  }[result.lead_suit];
  const asides = [
    leadSuit ?? t("There is no lead suit."),
    houseRules.length > 0 && t("House rules: {rules}", { rules: houseRules.join(" · ") }),
  ];
  return [
    h("p.headline", {}, headline),
    h("p", {}, result.reason.message),
    bonusesView(result),
    h("p.soft", {}, asides.filter(Boolean).join(" ")),
  ];
}
