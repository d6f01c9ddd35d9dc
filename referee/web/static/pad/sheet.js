// A game as a sheet of the API, and back.

import { withOption } from "../lib/options.js";
import { asDraft, blankDraft, hasBids, newGame } from "./pad.js";
import { everyone, namesIn, reseated, roster } from "./roster.js";
import { sameRules } from "./round-rules.js";
import { scoreSheet } from "./scorer.js";

/** @import {Draft, Game, Line, Player, ReadSheet, Round, Rules, Sheet} from "./types.js" */

/**
 * The saved rounds.
 * @param {Game} game
 * @returns {import("./types.js").SheetRequest}
 */
export function sheetOf(game) {
  const { rounds, options, ended } = game;
  return { rounds, options, players: roster(game), ...(ended && { ended }) };
}

/**
 * The saved rounds, and the one being played if they do not already tell all about it.
 * @param {Rules} rules
 * @param {Game} game
 */
export function wholeSheetOf(rules, game) {
  const { names, rounds, draft } = game;
  // A file gives each listed player a row, so only those with more than a name are listed.
  const players = roster(game).filter((player) => Object.keys(player).length > 1);
  const seats = seating(rounds, players).filter((name) => names.includes(name));
  const isSetUp = JSON.stringify([seats, draft]) !== JSON.stringify([names, blankDraft(names)]);
  // A sheet with an open round has no winner, so only bids are worth that once the game is over.
  const isOpen = isOver(rules, game) ? game.ended && hasBids(draft) : isSetUp;
  return { ...sheetOf(game), players, rounds: isOpen ? [...rounds, asOpenRound(draft)] : rounds };
}

/**
 * Everyone on a sheet, in the order that it implies: as in its last round, and then the others.
 * @param {Round[]} rounds
 * @param {Player[]} players
 */
function seating(rounds, players) {
  const names = [...(rounds.at(-1)?.players ?? []), ...players].map(({ name }) => name);
  return everyone({ names, rounds });
}

/**
 * A 0 that may only be untouched is left blank, which is what keeps a sheet's round open.
 * @param {Draft} draft
 * @returns {Round}
 */
function asOpenRound(draft) {
  const { step, players, cards_dealt, options } = draft;
  const lines = players.map((line) => ({
    ...line,
    bid: step === "bid" ? line.bid || null : line.bid,
    won: line === lineLeftBlank(draft) ? null : line.won || null,
  }));
  return { players: lines, cards_dealt, options };
}

/**
 * A round with no blank would count as saved, so if it has no 0 the last line's tricks give way.
 * @param {Draft} draft
 */
export const lineLeftBlank = ({ step, players }) =>
  players.every(({ bid, won }) => won > 0 && (bid > 0 || step === "won")) && players.at(-1);

/**
 * A file has no dealer, so the deal is taken to have gone round from the first seat.
 * @param {Pick<Game, "rounds" | "draft">} game
 */
export const leaderOnImport = ({ rounds, draft }) =>
  /** @type {string} */ (namesIn(draft)[rounds.length % draft.players.length]);

/**
 * Whether no round is left to play. An earlier one may still have a gap.
 * @param {Rules} rules
 * @param {Game} game
 * @param {Sheet} sheet
 */
export function isOver(rules, game, sheet = scoreSheet(rules, sheetOf(game))) {
  const isDue = game.rounds.length < sheet.options.schedule.length || !sheet.open_rounds.length;
  return sheet.finished || game.ended || !isDue;
}

/**
 * The round on the screen as a request to POST /score, or null when there is none left to play.
 * @param {Rules} rules
 * @param {Game} game
 * @param {Sheet} sheet
 */
export function roundInHand(rules, game, sheet) {
  const { rounds, correction, draft } = game;
  if (!correction && isOver(rules, game, sheet)) return null;
  const { players, cards_dealt } = correction ?? draft;
  const round = (correction?.index ?? rounds.length) + 1;
  const next = correction ? sheet : scoreSheet(rules, { ...game, rounds: [...rounds, draft] });
  const due = [...next.rounds, ...next.open_rounds].find((each) => each.round === round);
  const options = (rounds[round - 1] ?? draft).options ?? game.options;
  return { round, cards_dealt: cards_dealt ?? due?.cards_dealt ?? 1, players, options };
}

/**
 * The game in the API's reading of a file. A last round that is open is the one being played.
 * @param {Rules} rules
 * @param {ReadSheet} sheet
 * @param {number} started
 * @returns {Game}
 */
export function gameFrom(rules, sheet, started) {
  // The pad keeps only the options that differ from the edition's.
  const options = withOption(rules, sheet.options, "edition", sheet.options.edition);
  const scored = sheet.rounds.map((round) => ({ ...round, players: asWritten(round) }));
  const rounds = [...scored, ...sheet.open_rounds]
    .sort((one, other) => one.round - other.round)
    .map(({ cards_dealt, players, options: own }) => ({
      cards_dealt,
      players,
      ...(!sameRules(rules, own, options) && { options: own }),
    }));
  const all = seating(rounds, sheet.players);
  const staying = all.filter((name) => !sheet.left.includes(name));
  const names = staying.length ? staying : namesIn(rounds.at(-1) ?? { players: [] });
  const open = sheet.open_rounds.at(-1)?.round === rounds.length ? rounds.pop() : null;
  const joinsLater = (/** @type {string} */ name) =>
    sheet.players.some((each) => each.name === name && (each.joins_at ?? 1) > rounds.length + 1);
  const playing = open && new Set([...namesIn(open), ...names.filter((name) => !joinsLater(name))]);
  const begun = /** @type {Draft} */ (open ? { ...open, ...asDraft(open) } : blankDraft(names));
  const draft = playing ? reseated(begun, [...playing]) : begun;
  return {
    ...newGame(names, options, started),
    leader: leaderOnImport({ rounds, draft }),
    starting_scores: sheet.players.map(({ name, starting_score: points = 0 }) => ({
      name,
      points,
    })),
    rounds,
    draft,
    ended: sheet.ended,
  };
}

/**
 * A scored round's lines without their points, and with captured cards apart from other bonuses.
 * @param {ReadSheet["rounds"][number]} round
 * @returns {Line[]}
 */
function asWritten({ players, captures }) {
  return players.map((line, index) => {
    const { name, bid, won, bid_change, adjustment, wager, cannonball, allies } = line;
    const taken = captures.find(({ player_index }) => player_index === index);
    const bonuses = { bonus: (taken ?? line).bonus, captured: taken?.captured };
    return { name, bid, won, bid_change, ...bonuses, adjustment, wager, cannonball, allies };
  });
}
