// What the tables of both games have: their layout, the prompt, the end and the panels at the side.

import { button, segments } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { isWatching } from "./pace.js";

/** @import {Screen, Setup} from "./types.js" */

// These are about hosting a game or keeping its score, not about playing it.
const HOSTS_RULES =
  `seats no-move-after-end card-in-hand card-supply card-count secrets step windows
  window-number variants forfeit leaving revoke score-sheet tricks-won house-rules`.split(/\s+/);

/**
 * @param {Screen} screen
 * @param {{others: unknown[], middle: unknown, own: unknown, side?: unknown}} parts
 */
export function tableView({ game, tableRules, setup, refusal, actions }, parts) {
  const rules = tableRules.filter(({ id, in_play }) => in_play && !HOSTS_RULES.includes(id));
  const texts = rules.map(({ text }) => text);
  const paces = Object.entries({ slow: t("Slow"), normal: t("Normal"), fast: t("Fast") });
  const setPace = (/** @type {Setup["pace"]} */ pace) => actions.editSetup({ pace });
  const skip = isWatching(game) && button("button.skip", { onclick: actions.skip }, t("Skip"));
  const board = h(
    "section.board.felt",
    { "aria-label": t("The table"), "data-to-move": game.seat.choices.length > 0 },
    h("ul.others", { class: parts.others.length > 3 && "many" }, parts.others),
    h("div.middle", {}, parts.middle, skip, refusal && h("p.refusal", { key: refusal }, refusal)),
    h("div.own", {}, parts.own),
  );
  const pace = h(
    "section.panel.pace",
    {},
    h("h3", {}, t("Pace of the stand-ins")),
    segments(t("Pace of the stand-ins"), paces, setup.pace, setPace),
  );
  const side = h("div.stack", {}, parts.side, pace, foldedList(t("The rules"), texts));
  return h("div.game", { key: "game" }, board, side);
}

/** What the player is to do, or whom they wait for. */
export const promptView = (/** @type {Screen} */ { game }) =>
  h("h2.prompt", FOCUS, game.seat.prompt);

export function endView(/** @type {Screen} */ { game, actions }) {
  const rematch = button("button.primary", { onclick: actions.rematch }, t("Rematch"));
  return h("div.end", {}, h("h2", FOCUS, game.seat.prompt), rematch);
}

/**
 * @param {string} title
 * @param {string[]} lines
 */
export function foldedList(title, lines, label = title) {
  const items = lines.map((line) => h("li", {}, line));
  const list = h("ul.log", { tabindex: 0, "aria-label": label }, items);
  return h("details.panel", {}, h("summary", {}, title), list);
}
