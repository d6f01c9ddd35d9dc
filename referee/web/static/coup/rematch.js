// The form for the game after this one.

/** @import {Game, Position, Setup} from "./table.js" */

/**
 * The same circle without those who left, and the winner to start, as the rulebook has it.
 * @param {Setup} setup
 * @param {Game} game
 * @param {Position["winners"]} winners
 * @returns {Setup}
 */
export function nextSetup(setup, { start, steps }, [winner]) {
  const forfeits = steps.flat().filter(({ type }) => type === "forfeit");
  const hasLeft = (/** @type {string} */ name) => forfeits.some(({ player }) => player === name);
  const stayed = start.players.map(({ name }) => name).filter((name) => !hasLeft(name));
  const names = stayed.length > 1 ? stayed : [...stayed, ""];
  return { ...setup, names, starter: winner ?? setup.starter, winner };
}
