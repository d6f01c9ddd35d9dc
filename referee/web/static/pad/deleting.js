// Takes saved rounds off the end of a game: the last one, or those that were never due.

import { button } from "../lib/controls.js";
import { FOCUS, h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { hasBids } from "./pad.js";
import { namesIn, seatsOn } from "./roster.js";
import { scoreSheet } from "./scorer.js";
import { sheetOf } from "./sheet.js";

/** @import {Game, Rules, Sheet} from "./types.js" */

/**
 * The game with only its first `count` rounds. The round being played keeps what it has.
 * @param {Game} game
 * @param {number} count
 * @returns {Game}
 */
export function withFirstRounds(game, count) {
  const { rounds, draft, leader, correction, ended } = game;
  return {
    ...game,
    rounds: rounds.slice(0, count),
    leader: hasBids(draft) ? leader : seatsOn(namesIn(draft), leader, count - rounds.length),
    correction: correction && correction.index < count ? correction : null,
    ended: ended && count > 0,
  };
}

/**
 * The round that decided the game, if others were saved after it: a correction can do away with
 * the tie that they were played for.
 * @param {Rules} rules
 * @param {Game} game
 * @param {Sheet} sheet
 */
function decidedEarly(rules, game, sheet) {
  const whole = sheetOf({ ...game, ended: false });
  for (let count = sheet.options.schedule.length; count < game.rounds.length; count++)
    if (scoreSheet(rules, { ...whole, rounds: game.rounds.slice(0, count) }).finished) return count;
  return null;
}

/**
 * @param {{rules: Rules, game: Game, sheet: Sheet}} view
 * @param {{keepRounds: (count: number) => void}} actions
 */
export function extraRoundsNote({ rules, game, sheet }, { keepRounds }) {
  const number = !game.correction && decidedEarly(rules, game, sheet);
  if (!number) return null;
  const extra = game.rounds.length - number;
  const text = tn(
    "The game was over after round {number}, but {count} more round is saved and still counts.",
    "The game was over after round {number}, but {count} more rounds are saved and still count.",
    extra,
    { number },
  );
  const drop = t("Drop everything after round {number}", { number });
  return h(
    "section.note.stack",
    {},
    h("p", FOCUS, text),
    button("button", { onclick: () => keepRounds(number) }, drop),
  );
}
