// Coup's actions, with what each claims and costs as `/rules` has it.

import { facts } from "../coup/actions.js";
import { actionsInPlay } from "../coup/in-play.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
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
  function tile(action) {
    const { name, title, claim, claims_none, cost, own_cost, needs_target } = action;
    const legal = choices.filter(({ move }) => move.type === name);
    const attempt = { type: name, player: own.name, ...(needs_target && { target: rival?.name }) };
    const isBluff = legal.length > 0 && claim && own.cards.includes(claim) === claims_none;
    const terms = facts(action, own_cost ?? cost).map((fact) => h("small", {}, fact));
    return button(
      "button",
      standingFor(screen, legal, attempt),
      claim && !claims_none && smallCard(claim),
      h("span", {}, title, " ", isBluff && h("em", {}, t("Bluff")), terms),
    );
  }
  return h(
    "div.choices.actions",
    { key: "actions" },
    actionsInPlay(rules, view.state.options).map(tile),
  );
}
