// The actions of the player on turn, each with what it claims and costs.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { emblem } from "../lib/emblems.js";
import { t, tn } from "../lib/language.js";
import { cardTitle } from "../lib/titles.js";
import { actionsInPlay } from "./in-play.js";

/** @import {Action, CoupRules, Move, Play, Table} from "./table.js" */

/**
 * An action that the player cannot take is there too, turned off, so that its cost can be seen.
 * @param {CoupRules} rules
 * @param {Table} table
 * @param {Play} play
 */
export function actionsView(rules, { position, whyNot: onlyCoup }, play) {
  const { options, players } = position.state;
  const legal = position.next.flatMap(({ moves }) => moves);
  const movesOf = (/** @type {Action} */ { name }) => legal.filter(({ type }) => type === name);
  const actions = actionsInPlay(rules, options).filter((each) => !onlyCoup || movesOf(each).length);
  const isAimed = (/** @type {Action} */ action) => movesOf(action).some(({ target }) => target);

  /** @param {Action} action */
  function single(action) {
    const [move] = movesOf(action);
    // Changing one's own side is the cheaper way to convert, and may be all that is left of it.
    const cost = action.own_cost ?? action.cost;
    const title = move && action.own_cost ? t("Change own side") : action.title;
    const props = { off: !move, onclick: () => play([move]), ...described(title, action, cost) };
    return button("button.action", props, title, terms(action, cost));
  }

  /**
   * @param {Action} action
   * @param {Move} move
   */
  function target(action, move) {
    const name = move.target;
    if (!name) return single(action);
    const label = t("{action}: {name}", { action: action.title, name });
    const coins = players.find((player) => player.name === name)?.coins;
    return button(
      "button",
      { onclick: () => play([move]), ...described(label, action, action.cost) },
      name,
      " ",
      h("small.purse", {}, emblem("coin"), coins),
    );
  }

  /** @param {Action} action */
  const aimed = (action) =>
    h(
      "div.aimed",
      { role: "group", "aria-label": action.title },
      h("p", {}, h("b", {}, action.title), terms(action, action.cost)),
      h(
        "div.row",
        {},
        movesOf(action).map((move) => target(action, move)),
      ),
    );

  const plain = actions.filter((action) => !isAimed(action));
  const canTake = plain.filter((action) => movesOf(action).length);
  const cannotTake = plain.filter((action) => !canTake.includes(action));
  return [
    onlyCoup && h("p.note", {}, onlyCoup),
    canTake.length > 0 && h("div.moves", {}, canTake.map(single)),
    actions.filter(isAimed).map(aimed),
    cannotTake.length > 0 && h("div.moves", {}, cannotTake.map(single)),
  ];
}

/**
 * @param {string} label
 * @param {Action} action
 * @param {number} cost
 */
const described = (label, action, cost) => ({
  "aria-label": label,
  "aria-description": facts(action, cost).join(". "),
});

/**
 * @param {Action} action
 * @param {number} cost
 */
const terms = (action, cost) => facts(action, cost).map((fact) => h("small", {}, fact));

/**
 * @param {Action} action
 * @param {number} cost
 */
export function facts({ claim, claims_none, gain }, cost) {
  const card = cardTitle(claim ?? "");
  return [
    claim && (claims_none ? t("Claim: no {card}", { card }) : t("Claim: {card}", { card })),
    cost && tn("Costs {count} coin", "Costs {count} coins", cost),
    gain && tn("Takes {count} coin", "Takes {count} coins", gain),
  ].filter(Boolean);
}
