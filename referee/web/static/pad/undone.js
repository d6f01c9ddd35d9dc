// Says what Undo took back. It is read from the two pads, so steps need no names in storage.

import { t } from "../lib/language.js";
import { openRound } from "./pad.js";
import { namesIn } from "./roster.js";

/** @import {Draft, FullLine, Game, Pad} from "./types.js" */

/**
 * @param {unknown} one
 * @param {unknown} other
 */
const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

/**
 * @param {Pad} was The pad when Undo was tapped.
 * @param {Pad} now
 */
export function undoneText(was, now) {
  const [pastWas, pastNow] = [Object.keys(was.past), Object.keys(now.past)];
  if (was.game?.started !== now.game?.started) return t("Undone: changing to another game.");
  if (pastNow.length > pastWas.length) return t("Undone: deleting a past game.");
  if (was.setup || !was.game || !now.game) return t("Undone: a change in this form.");
  return inGame(was.game, now.game);
}

/**
 * @param {Game} was
 * @param {Game} now
 */
function inGame(was, now) {
  const [had, has] = [was.rounds.length, now.rounds.length];
  if (had > has) return t("Undone: saving round {number}.", { number: had });
  if (had < has) return t("Undone: deleting round {number}.", { number: had + 1 });
  if (was.ended && !now.ended) return t("Undone: ending the game.");
  if (now.ended && !was.ended) return t("Undone: playing on.");
  if (differ(was.notes, now.notes)) return t("Undone: closing the notes on the file.");
  if (was.correction?.index !== now.correction?.index) return inCorrections(was, now);
  /** @param {Game} game */
  const table = ({ names, leader, starting_scores, options, rounds, draft }) => {
    return [names, leader, starting_scores, options, rounds, namesIn(draft), draft.options];
  };
  const number = (now.correction?.index ?? has) + 1;
  const text = !differ(table(was), table(now)) && inRound(openRound(was), openRound(now), number);
  return text || t("Undone: the change of players or rules.");
}

/**
 * @param {Game} was
 * @param {Game} now
 */
function inCorrections(was, now) {
  const number = ((was.correction ?? now.correction)?.index ?? 0) + 1;
  if (was.correction) return t("Undone: opening round {number}.", { number });
  return differ(was.rounds, now.rounds)
    ? t("Undone: saving round {number}.", { number })
    : t("Undone: closing round {number}.", { number });
}

/**
 * @param {Draft} was
 * @param {Draft} now
 * @param {number} number
 */
function inRound(was, now, number) {
  if (differ(namesIn(was), namesIn(now)))
    return t("Undone: who played round {number}.", { number });
  if (was.cards_dealt !== now.cards_dealt) return t("Undone: the number of cards dealt.");
  if (was.step !== now.step)
    return was.step === "won"
      ? t("Undone: closing the bids.")
      : t("Undone: going back to the bids.");
  const seat = now.players.findIndex((line, each) => differ(line, was.players[each]));
  const [before, line] = [was.players[seat], now.players[seat]];
  return before && line && inLine(before, line);
}

/**
 * @param {FullLine} was
 * @param {FullLine} now
 */
function inLine(was, { name, bid, won, cannonball }) {
  if (was.bid !== bid) return t("Undone: the bid by {name} is {bid} again.", { name, bid });
  if (was.won !== won) return t("Undone: tricks won by {name} are {won} again.", { name, won });
  if (was.cannonball !== cannonball) return t("Undone: the cannonball for {name}.", { name });
  return t("Undone: a bonus for {name}.", { name });
}
