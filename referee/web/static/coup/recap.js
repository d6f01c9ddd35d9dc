// What has just happened, above the choices. One sentence shows, so that the choices stay on a
// small screen, and a tap unfolds the rest of the turn.

import { h } from "../lib/dom.js";
import { told, turnsOf } from "./story.js";

/** @param {import("./table.js").Table} table */
export function recapView({ position, events, ruleTexts }) {
  if (position.phase === "draft")
    return h("p.recap", {}, ruleTexts.find(({ id }) => id === "draft")?.text);
  const turn = turnsOf(events).at(-1) ?? [];
  if (turn.length < 2) return h("p.recap", {}, turn);
  // Who went out says more than where their coins went.
  const outcomes = told(events.filter(({ type }) => type !== "coins-returned"));
  // A block answers the action, whatever challenge came between.
  const sentence = position.phase === "block" ? turn[0] : outcomes.at(-1);
  return h(
    "details.recap",
    { key: events.length },
    h("summary", {}, h("span", {}, sentence)),
    h("p.soft", {}, turn.join(" ")),
  );
}
