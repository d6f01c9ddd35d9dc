// What the tables of both games have: their layout, the prompt, and the panels at the side.

import { button, segments } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { isWatching, openChoices } from "./pace.js";
import { rulesView } from "./rules.js";

/** @import {Screen, Setup} from "./types.js" */

/**
 * @param {Screen} screen
 * @param {{others: unknown[], middle: unknown, own: unknown, side: unknown}} parts
 */
export function tableView(screen, { others, middle, own, side }) {
  const { game, setup, refusal, actions } = screen;
  const paces = [
    ["slow", t("Slow")],
    ["normal", t("Normal")],
    ["fast", t("Fast")],
  ];
  const setPace = (/** @type {Setup["pace"]} */ pace) => actions.editSetup({ pace });
  return h(
    "div.game",
    { key: "game" },
    h(
      "section.board.felt",
      { "aria-label": t("The table"), "data-to-move": openChoices(game).length > 0 },
      h("ul.others", { class: others.length > 3 && "many" }, others),
      h(
        "div.middle",
        {},
        middle,
        isWatching(game) && button("button.skip", { onclick: actions.skip }, t("Skip")),
      ),
      refusal && h("p.refusal", { key: refusal }, refusal),
      h("div.own", {}, own),
    ),
    h(
      "div.stack",
      {},
      side,
      rulesView(screen),
      h(
        "section.panel",
        {},
        h("h3", {}, t("Pace of the stand-ins")),
        segments(t("Pace of the stand-ins"), paces, setup.pace, setPace),
        button("button", { onclick: () => actions.showSetup(true) }, t("New game")),
      ),
    ),
  );
}

/**
 * What the player is to do, or whom they wait for.
 * @param {Screen} screen
 */
export const promptView = ({ game }) => h("h2.prompt", FOCUS, game.seat.prompt);

/** @param {Screen} screen */
export function endView({ game, actions }) {
  return h(
    "div.end",
    {},
    h("h2", FOCUS, game.seat.prompt),
    button("button.primary", { onclick: actions.rematch }, t("Rematch")),
  );
}
