// What the score pad asks the API.

import { post, Refusal, upload } from "../lib/api.js";
import { t } from "../lib/language.js";
import { inFull } from "../lib/options.js";
import { namesIn } from "./roster.js";
import { sheetOf, wholeSheetOf } from "./sheet.js";

const API = "/v1/skull-king";

export const askSheet = (request, { background } = {}) =>
  post(`${API}/sheet`, request, { background }).catch(nameTheRound);

/** With the round being played and the next, so that their players are checked too. */
export function askIfPlayable(game) {
  const blank = (players, options) => ({
    cards_dealt: 1,
    players: players.map((name) => ({ name })),
    options,
  });
  const toCome = [blank(namesIn(game.draft), game.draft.options), blank(game.names)];
  return askSheet({ ...sheetOf(game), rounds: [...game.rounds, ...toCome] }, { background: true });
}

export const askScore = (request) => post(`${API}/score`, request);

export const askCsv = (rules, game) =>
  post(`${API}/sheet`, wholeSheetOf(rules, game), { accept: "text/csv" });

/** The sheet in a file, under the file's own rules, or under `options` if it names none. */
export async function readFile(rules, { file, options, headings }) {
  const read = (chosen) => {
    const query = new URLSearchParams(chosen);
    for (const [heading, field] of headings) query.append("heading", `${heading}:${field}`);
    return upload(`${API}/sheet?${query}`, file, "application/octet-stream");
  };
  const plain = await read({}).catch((error) => {
    if (!error.isFinal) throw error;
  });
  const defaults = inFull(rules, {});
  const isDefault = ([name, value]) => String(value) === String(defaults[name]);
  if (plain && !Object.entries(plain.options).every(isDefault)) return withRounds(plain);
  const chosen = await read(options);
  const overrode = chosen.warnings.some(({ reason }) => reason === "options-overridden");
  return withRounds(plain && overrode ? plain : chosen);
}

function withRounds(sheet) {
  if (sheet.rounds.length || sheet.open_rounds.length) return sheet;
  throw Object.assign(new Refusal(t("This file has no round to import.")), { layout: sheet.layout });
}

export const inRound = (round, message) =>
  round ? t("Round {round}: {message}", { round, message }) : message;

function nameTheRound(error) {
  const [, index] = /^\/rounds\/(\d+)/.exec(error.pointer ?? "") ?? [];
  if (index) error.message = inRound(Number(index) + 1, error.message);
  throw error;
}
