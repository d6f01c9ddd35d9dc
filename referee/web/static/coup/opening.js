// Who starts, and on which side.

import { field, segments } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { typedNames } from "../lib/setup.js";

/** @import {CoupRules, Position, Setup} from "./table.js" */

/**
 * @param {CoupRules} rules
 * @param {Setup} setup
 * @param {(setup: Setup) => void} set
 */
export function openingForm({ sides }, setup, set) {
  /** @type {string[]} */
  const names = typedNames(setup);
  const [starter] = fromStarter(names, setup);
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => set({ ...setup, starter: target.value });
  const sideTitle = t("The side of the player who starts");
  return [
    names.length > 0 &&
      field(
        t("Who starts?"),
        setup.winner === starter && t("{name} won the last game.", { name: starter }),
        h(
          "select",
          { key: names.join("\n"), name: "starter", value: starter, onchange },
          names.map((name) => h("option", { value: name }, name)),
        ),
      ),
    Boolean(setup.options.reformation) &&
      h(
        "div.titled",
        {},
        h("h3", {}, sideTitle),
        segments(
          sideTitle,
          sides.map(({ name, title }) => [name, title]),
          setup.side ?? sides[0].name,
          (/** @type {string} */ side) => set({ ...setup, side }),
        ),
      ),
  ];
}

/**
 * The same circle of players, beginning with the one who starts.
 * @param {string[]} names
 * @param {Setup} setup
 */
export function fromStarter(names, { starter = "" }) {
  const seat = Math.max(0, names.indexOf(starter));
  return [...names.slice(seat), ...names.slice(0, seat)];
}

/**
 * The API's first state, with the two sides swapped if the starter chose the other one.
 * @param {CoupRules} rules
 * @param {Position["state"]} state
 * @param {Setup} setup
 */
export function withFirstSide({ sides }, state, { side }) {
  const given = state.players[0].allegiance;
  if (!given || !side || side === given) return state;
  const players = state.players.map((player) => ({
    ...player,
    allegiance: sides.find(({ name }) => name !== player.allegiance)?.name,
  }));
  return { ...state, players };
}
