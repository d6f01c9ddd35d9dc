// The score pad as it is stored, and the changes that are made to it. types.d.ts has the fields.

import { isSetup } from "../lib/setup.js";
import { isListOf, isObject, isText } from "../lib/store.js";
import { afterLeader } from "./roster.js";

export const blankLines = (names) => names.map((name) => ({ name, bid: 0, won: 0 }));

export const blankDraft = (names) => ({ step: "bid", players: blankLines(names) });

export function newGame(names, options, started) {
  return {
    started,
    names,
    leader: names[0],
    starting_scores: [],
    options,
    rounds: [],
    draft: blankDraft(names),
    correction: null,
    ended: false,
    notes: [],
  };
}

export const openRound = (game) => game.correction ?? game.draft;

export const hasBids = ({ step, players }) =>
  step === "won" || players.some(({ bid, won, cannonball }) => bid || won || cannonball);

export const isBegun = (game) => game.rounds.length > 0 || hasBids(game.draft);

export function withOpenRound(game, change) {
  const which = game.correction ? "correction" : "draft";
  return { ...game, [which]: { ...game[which], ...change } };
}

/** A round as it goes on the screen, where a figure that it lacks starts at 0. */
export function asDraft({ players }) {
  return {
    step: players.every(({ bid }) => bid != null) ? "won" : "bid",
    players: players.map((line) => ({ ...line, bid: line.bid ?? 0, won: line.won ?? 0 })),
  };
}

export function withCorrection(game, index) {
  return { ...game, correction: { index, ...asDraft(game.rounds[index]) } };
}

export function hasUnsavedCorrection({ correction, rounds }) {
  if (!correction) return false;
  const saved = asDraft(rounds[correction.index]).players;
  return "cards_dealt" in correction || JSON.stringify(correction.players) !== JSON.stringify(saved);
}

/** The round keeps its number of cards, whatever becomes of the schedule or the table. */
export function withRoundSaved(game, cardsDealt) {
  const { rounds, correction, names } = game;
  const { players, options } = openRound(game);
  const saved = { cards_dealt: cardsDealt, players, ...(options && { options }) };
  if (!correction) {
    const leader = afterLeader(game, names);
    return { ...game, rounds: [...rounds, saved], draft: blankDraft(names), leader };
  }
  const corrected = (round, index) => (index === correction.index ? { ...round, ...saved } : round);
  return { ...game, rounds: rounds.map(corrected), correction: null };
}

export function isGame(game) {
  const isLine = (line) =>
    isText(line.name) &&
    [line.bid ?? 0, line.won ?? 0, line.bonus ?? 0].every(Number.isInteger) &&
    isObject(line.captured ?? {}) &&
    isListOf(line.allies ?? [], isText);
  const isRound = (round) => isListOf(round.players, isLine);
  const isOpen = (round) => isRound(round) && ["bid", "won"].includes(round.step);
  return (
    isSetup(game) &&
    isListOf(game.rounds, isRound) &&
    isListOf(game.notes, isText) &&
    isListOf(game.starting_scores, ({ points }) => Number.isInteger(points)) &&
    isOpen(game.draft) &&
    (game.correction === null || (isOpen(game.correction) && game.correction.index in game.rounds))
  );
}
