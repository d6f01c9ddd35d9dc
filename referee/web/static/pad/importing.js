// Makes a game of a file, with notes on what the players should know about it.

import { t } from "../lib/language.js";
import { listed } from "../lib/words.js";
import { askSheet, inRound, readFile } from "./questions.js";
import { dealer } from "./roster.js";
import { gameFrom, isOver, sheetOf } from "./sheet.js";

/** @import {Game, Layout, ReadSheet, Rules, Upload, Warning} from "./types.js" */

/**
 * A `Refusal` may have a `layout` too.
 * @param {Rules} rules
 * @param {Upload} upload
 * @param {number} started
 * @returns {Promise<{game: Game, layout: Layout | null}>}
 */
export async function importGame(rules, upload, started) {
  const sheet = await readFile(rules, upload);
  const game = gameFrom(rules, sheet, started);
  const notes = [...(await aboutFile(sheet, game)), ...assumed(rules, sheet, game)];
  return { game: { ...game, notes }, layout: sheet.layout };
}

/**
 * Warnings about the file itself cannot be had again from the rounds, so they are kept.
 * @param {ReadSheet} sheet
 * @param {Game} game
 */
async function aboutFile(sheet, game) {
  /** @type {Warning[]} */
  const lasting = (await askSheet(sheetOf(game), { background: true })).warnings;
  const isAboutFile = (/** @type {Warning} */ { code, reason, round }) =>
    code !== "round-not-finished" &&
    !lasting.some((each) => each.reason === reason && each.round === round);
  return sheet.warnings.filter(isAboutFile).map(({ round, message }) => inRound(round, message));
}

/**
 * What the round being played needs and the file does not say.
 * @param {Rules} rules
 * @param {ReadSheet} sheet
 * @param {Game} game
 */
function assumed(rules, sheet, game) {
  if (isOver(rules, game)) return [];
  const number = game.rounds.length + 1;
  const lines = sheet.open_rounds.find(({ round }) => round === number)?.players ?? [];
  const blank = lines.filter(({ won }) => won == null).map(({ name }) => name);
  const notes = [
    t("A file does not say who deals. The pad has chosen {name}.", { name: dealer(game) }),
  ];
  if (blank.length === lines.length) return notes;
  const tricks = t("Check the tricks won by {names} in round {number}: the file has none.", {
    names: listed(blank),
    number,
  });
  return [tricks, ...notes];
}
