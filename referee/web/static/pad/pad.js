// The score pad as it is stored, and the changes that are made to it.
//
//   setup       {names, options} while the players' form is open, else null
//   game        null before the first game, else:
//     names, options
//     rounds      as POST /sheet takes them
//     draft       {step, players}: the round being played; its step is "bid" or "won"
//     correction  null, or {index, step, players}: an earlier round that is open again
//     notes       what an import had to say about its file

import { isSetup } from "../lib/setup.js";
import { isListOf, isObject, isText } from "../lib/store.js";

export const blankLines = (names) => names.map((name) => ({ name, bid: 0, won: 0 }));

const blankDraft = (names) => ({ step: "bid", players: blankLines(names) });

export function newGame(names, options) {
  return { names, options, rounds: [], draft: blankDraft(names), correction: null, notes: [] };
}

export const openRound = (game) => game.correction ?? game.draft;

export function withOpenRound(game, change) {
  const which = game.correction ? "correction" : "draft";
  return { ...game, [which]: { ...game[which], ...change } };
}

export function withCorrection(game, index) {
  return { ...game, correction: { index, step: "won", players: game.rounds[index].players } };
}

export function withRoundSaved(game) {
  const { rounds, correction, draft, names } = game;
  if (!correction)
    return { ...game, rounds: [...rounds, { players: draft.players }], draft: blankDraft(names) };
  const { index, players } = correction;
  return { ...game, rounds: rounds.with(index, { ...rounds[index], players }), correction: null };
}

/** The same game under new names, seat for seat, and new options. */
export function withSettings(game, names, options) {
  const rename = (name) => names[game.names.indexOf(name)] ?? name;
  const line = (old) => ({
    ...old,
    name: rename(old.name),
    ...(old.allies && { allies: old.allies.map(rename) }),
  });
  const round = (old) => old && { ...old, players: old.players.map(line) };
  return {
    ...game,
    names,
    options,
    rounds: game.rounds.map(round),
    draft: round(game.draft),
    correction: round(game.correction),
  };
}

/** A game from the API's reading of a CSV file. */
export function importedGame(sheet, options) {
  const line = ({ name, bid, won, bonus, wager, cannonball, allies }) => ({
    name,
    bid,
    won,
    bonus,
    wager,
    cannonball,
    allies,
  });
  const rounds = sheet.rounds.map(({ cards_dealt, players }) => ({
    cards_dealt,
    players: players.map(line),
  }));
  const names = [...new Set(rounds.flatMap(({ players }) => players.map(({ name }) => name)))];
  return { ...newGame(names, options), rounds };
}

export function isPad({ setup, game }) {
  if (game === null) return isSetup(setup);
  const isLine = (line) =>
    isText(line.name) &&
    [line.bid, line.won, line.bonus ?? 0].every(Number.isInteger) &&
    isObject(line.captured ?? {}) &&
    isListOf(line.allies ?? [], isText);
  const isRound = (round) => isListOf(round.players, isLine);
  const isOpen = (round) => isRound(round) && ["bid", "won"].includes(round.step);
  return (
    (setup === null || isSetup(setup)) &&
    isSetup(game) &&
    isListOf(game.rounds, isRound) &&
    isListOf(game.notes, isText) &&
    isOpen(game.draft) &&
    (game.correction === null || (isOpen(game.correction) && game.correction.index in game.rounds))
  );
}
