// The parts of the API's answers that the Coup table reads, and what the page makes of them.

import type { Options, Rules, Titled } from "../lib/answers.js";

export interface Action extends Titled {
  claim: string | null;
  claims_none: boolean;
  cost: number;
  own_cost: number | null;
  gain: number;
  blocked_by: string[];
  option: string | null;
}

export interface CoupRules extends Rules {
  actions: Action[];
  sides: Titled[];
  decks: { players: number; copies: number }[];
}

export interface Move {
  type: string;
  player?: string;
  target?: string | null;
  card?: string | null;
  cards?: (string | null)[];
}

export interface Player {
  name: string;
  coins: number;
  cards: null[];
  allegiance: string | null;
}

export interface Position {
  phase: string;
  state: { options: Options; turn: string; players: Player[]; window: number };
  winners: string[];
  next: { player: string; moves: Move[] }[];
}

export interface Table {
  position: Position;
  events: { type: string; message: string }[];
  /** The chance to block that follows if no one challenges. */
  afterPass: Position | null;
  /** Why a coup is the only action, or why the claim cannot be proved. */
  whyNot: string | null;
  ruleTexts: Rules["rules"];
}

export interface Game {
  start: Position["state"];
  steps: Move[][];
}

export interface Setup {
  names: string[];
  options: Options;
  starter?: string;
  side?: string;
  /** Of the game before. */
  winner?: string;
}

/** Makes the moves that one tap stands for. */
export type Play = (step: Move[]) => void;
