// Writes the game to a file, and says what a file has no place for.

import { choose } from "../lib/confirm.js";
import { download } from "../lib/handover.js";
import { t } from "../lib/language.js";
import { hasUnsavedCorrection } from "./pad.js";
import { askCsv } from "./questions.js";
import { dealer } from "./roster.js";
import { isOver, leaderOnImport, lineLeftBlank } from "./sheet.js";

/** @import {Game, Rules} from "./types.js" */

/**
 * @param {Rules} rules
 * @param {Game} game
 */
export async function exportGame(rules, game) {
  download("skull-king.csv", await askCsv(rules, game));
  const lost = notCarried(rules, game);
  if (lost.length) await choose(lost.join(" "), [], t("Got it"));
}

/**
 * @param {Rules} rules
 * @param {Game} game
 */
function notCarried(rules, game) {
  const { draft, rounds, correction, leader } = game;
  const blank = (game.ended || !isOver(rules, game)) && lineLeftBlank(draft);
  const hasOtherDealer = !isOver(rules, game) && leader !== leaderOnImport(game);
  return [
    hasOtherDealer && t("The file does not say that {name} deals.", { name: dealer(game) }),
    blank &&
      t("To keep round {number} open, the file leaves out the tricks won by {name} ({won}).", {
        number: rounds.length + 1,
        name: blank.name,
        won: blank.won,
      }),
    correction &&
      hasUnsavedCorrection(game) &&
      t("Your changes to round {number} are not saved, so they are not in the file.", {
        number: correction.index + 1,
      }),
  ].filter(Boolean);
}
