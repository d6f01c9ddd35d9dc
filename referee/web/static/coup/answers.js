// The answers to an action or a block. At a table a block is called at the same moment as a
// challenge, so both are offered together. Once all have passed, no one is asked again to block.

import { allPass } from "./questions.js";

/** @import {Move, Table} from "./table.js" */

/**
 * The moves of "No one objects".
 * @param {Table} table
 */
export const noOneObjects = ({ position, afterPass }) =>
  afterPass ? [allPass(position), allPass(afterPass)] : [allPass(position)];

/**
 * What a player can still answer. Each `step` is all the moves that one tap stands for.
 * @param {Table} table
 * @param {string} name
 * @returns {{answer: Move, step: Move[]}[]}
 */
export function answersOf(table, name) {
  const { position, afterPass } = table;
  const movesIn = (/** @type {Table["afterPass"]} */ window) =>
    window?.next.find(({ player }) => player === name)?.moves ?? [];
  const isLast = position.next.length === 1;
  const blocks = movesIn(afterPass).filter(({ type }) => type === "block");
  return [
    ...movesIn(position).map((answer) => ({
      answer,
      step: answer.type === "pass" && isLast ? noOneObjects(table) : [answer],
    })),
    ...blocks.map((answer) => ({ answer, step: [allPass(position), answer] })),
  ];
}
