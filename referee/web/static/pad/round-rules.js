// Rules that change in the middle of a game. The game's options are those of the rounds to come,
// and a round that is played by others has its own.

import { inFull } from "../lib/options.js";

/** @import {Game, Options, Round, Rules} from "./types.js" */

const OF_THE_WHOLE_GAME = ["schedule", "tie"];
const PLAYERS_WITH_GRAYBEARD = 2;

/**
 * Whether a round is played alike under both.
 * @param {Rules} rules
 * @param {Options} one
 * @param {Options} other
 */
export function sameRules(rules, one, other) {
  const [these, those] = [inFull(rules, one), inFull(rules, other)];
  return rules.options.every(
    ({ name }) => OF_THE_WHOLE_GAME.includes(name) || String(these[name]) === String(those[name]),
  );
}

/**
 * @param {Rules} rules
 * @param {Options} options
 */
export const mostPlayers = (rules, options) =>
  inFull(rules, options).graybeard ? PLAYERS_WITH_GRAYBEARD : rules.max_players;

/**
 * The game with `options` from the round at index `first` on. Earlier rounds keep their rules.
 * @param {Rules} rules
 * @param {Game} game
 * @param {Options} options
 * @param {number} first
 * @returns {Game}
 */
export function withRules(rules, game, options, first) {
  /**
   * @template {Round} Any
   * @param {Any} round
   * @param {number} index
   * @returns {Any}
   */
  const ruled = (round, index) => {
    const before = inFull(rules, round.options ?? game.options);
    // In full, because a round's own options replace the sheet's and are not added to them.
    const own = index < first ? before : inFull(rules, options);
    // Graybeard fills a seat, so a round that had another number of players keeps what it had.
    if (round.players.length !== game.names.length)
      own.graybeard = before.graybeard && round.players.length <= PLAYERS_WITH_GRAYBEARD;
    return { ...round, options: sameRules(rules, own, options) ? undefined : own };
  };
  const { rounds, draft } = game;
  return { ...game, options, rounds: rounds.map(ruled), draft: ruled(draft, rounds.length) };
}
