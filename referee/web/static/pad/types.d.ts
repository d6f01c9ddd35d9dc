// The shapes that the score pad's modules share. Those from the API keep its field names.

import type { Card as AnyCard, Rules as AnyRules, Options } from "../lib/answers.js";

export type { Options };

/** Every option with its value. Those that the pad calculates with are named. */
export interface AllOptions extends Options {
  edition: string;
  schedule: number[];
  highest_number: number;
  trick_points: number;
  miss_points: number;
  zero_bid_points: number;
  zero_bid_per: "card" | "round" | "bid";
  loot_points: number;
}

/** GET /rules. */
export interface Rules extends AnyRules {
  cards: Card[];
  bonuses: Bonus[];
  wagers: number[];
  figures: { rascal_points: number; cannonball_points: number };
}

export interface Card extends AnyCard {
  removed_by: string | null;
}

export interface Bonus {
  title: string;
  captured: string;
  cards: string[];
  option: string | null;
  points: number;
  needs_exact_bid: boolean;
}

/** What a player did in a round. A round that lacks a `bid` or a `won` is open. */
export interface Line {
  name: string;
  bid?: number | null;
  won?: number | null;
  bid_change?: number;
  bonus?: number;
  captured?: Record<string, number>;
  adjustment?: number;
  wager?: number;
  cannonball?: boolean;
  allies?: string[];
}

export interface FullLine extends Line {
  bid: number;
  won: number;
}

export interface ScoredLine extends FullLine {
  bonus: number;
  bid_points: number;
  bonus_points: number;
  alliance_points: number;
  wager_points: number;
  points: number;
}

export interface Round {
  players: Line[];
  cards_dealt?: number | null;
  options?: Options | null;
}

export interface Player {
  name: string;
  joins_at?: number | null;
  leaves_after?: number | null;
  starting_score?: number;
}

/** POST /score. */
export interface ScoreRequest {
  cards_dealt: number;
  round?: number | null;
  players: FullLine[];
  options?: Options | null;
}

/** POST /sheet. */
export interface SheetRequest {
  rounds: Round[];
  players?: Player[] | null;
  options?: Options | null;
  ended?: boolean;
}

export interface Standing {
  name: string;
  total: number;
  rank: number;
}

/** The answer to POST /sheet, as far as the pad can work it out alone. */
export interface Sheet {
  rounds: { round: number; cards_dealt: number; players: (ScoredLine & { total: number })[] }[];
  open_rounds: { round: number; cards_dealt: number; players: Line[] }[];
  standings: Standing[];
  left: string[];
  finished: boolean;
  winners: string[];
  options: AllOptions;
}

/** The API's answer to a file, with what it takes to write the sheet out again. */
export interface ReadSheet {
  rounds: (Sheet["rounds"][number] & {
    options: Options;
    captures: { player_index: number; bonus: number; captured: Record<string, number> }[];
  })[];
  open_rounds: (Sheet["open_rounds"][number] & { options: Options })[];
  players: Player[];
  left: string[];
  ended: boolean;
  options: Options;
  warnings: Warning[];
  layout: Layout | null;
}

export interface Warning {
  code: string;
  reason: string;
  round: number | null;
  message: string;
}

/** How the API read a file. */
export interface Layout {
  tab: string | null;
  skipped_rows: number[];
  columns: LayoutItem[];
  rows: LayoutItem[];
}

export interface LayoutItem {
  column?: string;
  row?: number;
  heading: string | null;
  player: string | null;
  field: string | null;
}

/** A file, the rules for it if it names none, and the field that the players gave each heading. */
export interface Upload {
  file: File;
  options: Options;
  headings: Map<string, string>;
}

/** The last import. It is not stored. */
export interface Reading extends Upload {
  layout: Layout | null;
  /** Why the file was refused, if it was. */
  refusal?: string;
  /** The fields that were chosen since, and are not yet among `headings`. */
  changes: Map<string, string>;
  /** The game that was made of the file, if there is one. */
  game?: Game;
}

/** A round on the screen. */
export interface Draft {
  step: "bid" | "won";
  players: FullLine[];
  cards_dealt?: number;
  options?: Options;
}

/** A saved round that is on the screen again. */
export interface Correction extends Draft {
  index: number;
}

export interface Game {
  /** When it began, in milliseconds. It is also its key among the past games. */
  started: number;
  /** Who plays the rounds to come, in playing order. The `draft` may still have others. */
  names: string[];
  /** Who leads the round being played. */
  leader: string;
  starting_scores: { name: string; points: number }[];
  options: Options;
  rounds: Round[];
  draft: Draft;
  correction: Correction | null;
  ended: boolean;
  notes: string[];
}

/** A row of the settings form. `was` is the player who sat there when the form opened. */
export interface Seat {
  name: string;
  was: string | null;
  points: number;
  deals: boolean;
}

/** What is typed over the name of a player who has left. */
export interface Spelling {
  was: string;
  name: string;
}

/** The form in the middle of a game. */
export interface Settings {
  seats: Seat[];
  spellings?: Spelling[];
  options: Options;
}

/** The form: with `names` for a new game, and otherwise the game's settings. */
export interface Setup extends Partial<Settings> {
  names?: string[];
  options: Options;
}

/** Puts one value back: the keys that lead to it, and what it was. */
export interface Reversal {
  path: string[];
  value?: unknown;
}

/** All that is stored. */
export interface Pad {
  setup: Setup | null;
  game: Game | null;
  past: Record<string, Game>;
  undo: Reversal[][];
}
