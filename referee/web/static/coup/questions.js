// What the Coup table asks the API.

import { post, Refusal } from "../lib/api.js";
import { rulesAt } from "../lib/titles.js";

const API = "/v1/coup";

/** The cards are on the real table, so none is dealt, and a challenged player always chooses. */
export async function askStart(players, options) {
  const { state } = await post(`${API}/new`, {
    players,
    options: { ...options, auto_reveal: false },
    deal: false,
  });
  return state;
}

/** The table's move, for everyone who has not answered yet. */
export const allPass = ({ state }) => ({ type: "pass", window: state.window });

/**
 * The `position` after the moves, and their `events`. At a table, a block is called at the same
 * moment as a challenge would be, so `afterPass` is the chance to block that follows, if any.
 */
export async function askAfter(state, moves) {
  const { events, ...position } = await post(`${API}/replay`, { state, moves });
  if (!position.legal) throw new Refusal(position.violation.message);
  let afterPass = null;
  if (position.phase === "challenge") {
    const request = { state: position.state, move: allPass(position) };
    afterPass = await post(`${API}/judge`, request, { background: true });
  }
  return {
    position,
    events,
    afterPass: afterPass?.phase === "block" ? afterPass : null,
    whyNot: await askWhyNot(position),
  };
}

/** Why the move that a table expects is not among the choices, in the API's words. */
async function askWhyNot({ state, phase, next: [awaited] }) {
  const type = { action: "income", prove: "prove" }[phase];
  if (!type || awaited.moves.some((move) => move.type === type)) return null;
  const request = { state, move: { type, player: awaited.player } };
  return (await post(`${API}/judge`, request, { background: true })).violation.message;
}

/** The rules that hold for a game, worded for its options. */
export async function askRuleTexts({ options }) {
  return (await rulesAt("coup", options)).rules.filter(({ in_play }) => in_play);
}
