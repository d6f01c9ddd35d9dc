// Coup's actions, with what each claims and costs as `/rules` has it.

import { actionsInPlay } from "../coup/in-play.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { smallCard, standingFor } from "./choices.js";

/** @import {Action} from "../coup/table.js" */
/** @import {CoupPlayer, CoupView, Screen} from "./types.js" */

/**
 * An action that the player cannot take is there too, and a tap on it asks the referee why.
 * @param {Screen<CoupView>} screen
 * @param {CoupPlayer} own
 */
export function actionsView(screen, own) {
  const { rules, game } = screen;
  const { choices, view } = game.seat;
  const rival = view.state.players.find(({ name, cards }) => name !== own.name && cards.length);
  /** @param {Action & {needs_target?: boolean}} action */
  const tile = ({ name, title, claim, claims_none, cost, own_cost, gain, needs_target }) => {
    const legal = choices.filter(({ move }) => move.type === name);
    const attempt = { type: name, player: own.name, ...(needs_target && { target: rival?.name }) };
    const isBluff = legal.length > 0 && claim && own.cards.includes(claim) === claims_none;
    const facts = [
      cost > 0 && tn("Costs {count} coin", "Costs {count} coins", own_cost ?? cost),
      gain > 0 && tn("Takes {count} coin", "Takes {count} coins", gain),
    ];
    return button(
      "button",
      standingFor(screen, legal, attempt),
      claim && !claims_none && smallCard(claim),
      h("span", {}, title, " ", h("small", {}, facts, " ", isBluff && h("em", {}, t("Bluff")))),
    );
  };
  return h(
    "div.choices.actions",
    { key: "actions" },
    actionsInPlay(rules, view.state.options).map(tile),
  );
}
