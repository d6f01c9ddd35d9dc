// What the score pad asks the API.

import { get, post, Refusal, upload } from "../lib/api.js";
import { blankLines, importedGame } from "./pad.js";

const API = "/v1/skull-king";
const BACKGROUND = { background: true };

export const askRules = () => get(`${API}/rules`);

/** All that the page shows of a game: `sheet`, the next round's `cardsDealt`, `deck` and `wagers`. */
export async function askAbout(game, known, { background } = {}) {
  const { rounds, options } = game;
  const sheet = await post(`${API}/sheet`, { rounds, options }, { background }).catch(nameTheRound);
  const sameDeck = JSON.stringify(known?.sheet.options) === JSON.stringify(sheet.options);
  const hasWagers =
    sheet.options.pirate_abilities ||
    rounds.some(({ players }) => players.some(({ wager }) => wager));
  const [cardsDealt, deck, wagers] = await Promise.all([
    sheet.finished ? null : askCardsDealt(game),
    sameDeck ? known.deck : askDeck(options),
    hasWagers ? (known?.wagers ?? askWagers()) : null,
  ]);
  return { sheet, cardsDealt, deck, wagers };
}

export function askScore(cardsDealt, players, options) {
  return post(`${API}/score`, { cards_dealt: cardsDealt, players, options });
}

export function askCsv({ rounds, options }) {
  return post(`${API}/sheet`, { rounds, options }, { accept: "text/csv" });
}

/** The game in a CSV file, and the warnings that the file gave. */
export async function readCsv(file, options) {
  const sheet = await upload(`${API}/sheet?${new URLSearchParams(options)}`, file, "text/csv");
  if (!sheet.rounds.length) throw new Refusal("This file has no finished round to import.");
  return { game: importedGame(sheet, options), warnings: sheet.warnings };
}

/** A sheet with one more round says how many cards that round deals. */
async function askCardsDealt({ names, rounds, options }) {
  const request = { rounds: [...rounds, { players: blankLines(names) }], options };
  return (await post(`${API}/sheet`, request, BACKGROUND)).rounds.at(-1).cards_dealt;
}

async function askDeck(options) {
  return (await post(`${API}/playable`, { hand: [null], trick: [], options }, BACKGROUND)).playable;
}

async function askWagers() {
  const contract = await get("/openapi.json", BACKGROUND);
  return contract.components.schemas.SkullKingEntry.properties.wager.enum;
}

function nameTheRound(error) {
  const [, index] = /^\/rounds\/(\d+)/.exec(error.pointer ?? "") ?? [];
  if (index) error.message = `Round ${Number(index) + 1}: ${error.message}`;
  throw error;
}
