// The rules that hold at this table, which the API words for its options.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";

// These are about hosting a game or keeping its score, not about playing it.
const LEFT_OUT = `seats no-move-after-end card-in-hand card-supply card-count secrets step windows
  window-number variants forfeit leaving revoke score-sheet tricks-won house-rules`.split(/\s+/);

/** @param {import("./types.js").Screen} screen */
export function rulesView({ tableRules }) {
  const shown = tableRules.filter(({ id, in_play }) => in_play && !LEFT_OUT.includes(id));
  return h(
    "details.panel",
    {},
    h("summary", {}, t("The rules")),
    h(
      "ul.log",
      { tabindex: 0, "aria-label": t("The rules") },
      shown.map(({ text }) => h("li", {}, text)),
    ),
  );
}
